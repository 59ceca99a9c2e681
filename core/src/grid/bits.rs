//! Bit sets whose size is known at compile time, so that small grids work in registers.
//!
//! Without the `inline` marks, incremental builds are several times slower.

#![allow(clippy::needless_bitwise_bool, reason = "inner loops avoid unpredictable branches")]

use std::marker::PhantomData;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, Not, Sub, SubAssign};
use std::{array, iter};

use super::units::Cell;

/// A set of values whose indices are below `64 * W`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct BitSet<const W: usize, T = usize>([u64; W], PhantomData<T>);

/// A set of cells, in reading order.
pub(crate) type CellSet<const W: usize> = BitSet<W, Cell>;

/// What a [`BitSet`] can hold.
pub(crate) trait BitIndex: Copy {
    fn from_bit(bit: usize) -> Self;
    fn bit(self) -> usize;
}

impl BitIndex for usize {
    #[inline]
    fn from_bit(bit: usize) -> Self {
        bit
    }

    #[inline]
    fn bit(self) -> usize {
        self
    }
}

impl BitIndex for Cell {
    #[inline]
    fn from_bit(bit: usize) -> Self {
        Self::new(bit)
    }

    #[inline]
    fn bit(self) -> usize {
        self.index()
    }
}

impl<const W: usize, T: BitIndex> BitSet<W, T> {
    pub(crate) const EMPTY: Self = Self([0; W], PhantomData);
    pub(crate) const CAPACITY: usize = 64 * W;

    #[inline]
    fn from_words(word_at: impl Fn(usize) -> u64) -> Self {
        Self(array::from_fn(word_at), PhantomData)
    }

    /// For the small sets, the remainder is cheaper than a bounds check.
    #[inline]
    fn word_of(value: T) -> usize {
        debug_assert!(value.bit() < Self::CAPACITY);
        if W <= 2 { value.bit() / 64 % W } else { value.bit() / 64 }
    }

    #[inline]
    pub(crate) fn of(value: T) -> Self {
        Self::from_words(|word| u64::from(word == Self::word_of(value)) << (value.bit() % 64))
    }

    /// The set of the indices at which `flags` is true.
    #[inline]
    pub(crate) fn from_flags(flags: &[bool]) -> Self {
        let word = |flags: &[bool]| flags.iter().rfold(0, |word, &it| word << 1 | u64::from(it));
        Self::from_words(|index| flags.chunks(64).nth(index).map_or(0, word))
    }

    /// The set whose first 64 bits are `word`.
    #[inline]
    pub(crate) fn from_word(word: u64) -> Self {
        Self::from_words(|index| if index == 0 { word } else { 0 })
    }

    #[inline]
    pub(crate) fn first_word(&self) -> u64 {
        self.0[0]
    }

    #[inline]
    pub(crate) fn insert(&mut self, value: T) {
        self.0[Self::word_of(value)] |= 1 << (value.bit() % 64);
    }

    #[inline]
    pub(crate) fn remove(&mut self, value: T) {
        self.0[Self::word_of(value)] &= !(1 << (value.bit() % 64));
    }

    #[inline]
    pub(crate) fn contains(&self, value: T) -> bool {
        self.0[Self::word_of(value)] >> (value.bit() % 64) & 1 == 1
    }

    #[inline]
    pub(crate) fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    #[inline]
    pub(crate) fn intersects(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    /// Taking one from all the words as a number clears the lowest bit. Word by word, the compiler
    /// would count the bits, which is slower.
    #[inline]
    pub(crate) fn has_several(&self) -> bool {
        let (mut borrow, mut rest) = (true, 0);
        for &word in &self.0 {
            let less;
            (less, borrow) = word.overflowing_sub(borrow.into());
            rest |= word & less;
        }
        rest != 0
    }

    #[inline]
    pub(crate) fn len(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    #[inline]
    pub(crate) fn first(&self) -> Option<T> {
        let word = self.0.iter().position(|&word| word != 0)?;
        Some(T::from_bit(word * 64 + self.0[word].trailing_zeros() as usize))
    }

    /// The value, if there is exactly one.
    #[inline]
    pub(crate) fn single(self) -> Option<T> {
        if self.has_several() { None } else { self.first() }
    }

    /// Lowest first.
    #[inline]
    pub(crate) fn iter(self) -> impl Iterator<Item = T> + Clone {
        let (mut word, mut rest) = (0, self.0[0]);
        iter::from_fn(move || {
            while rest == 0 {
                word += 1;
                rest = *self.0.get(word)?;
            }
            let bit = word * 64 + rest.trailing_zeros() as usize;
            rest &= rest - 1;
            Some(T::from_bit(bit))
        })
    }

    /// Like `iter`, but faster on large sets.
    #[inline]
    pub(crate) fn for_each(&self, mut visit: impl FnMut(T)) {
        for (index, &word) in self.0.iter().enumerate() {
            ones(word).for_each(|bit| visit(T::from_bit(index * 64 + bit)));
        }
    }

    /// The set itself or the empty one, without a branch to mispredict.
    #[inline]
    pub(crate) fn when(self, condition: bool) -> Self {
        let mask = u64::from(condition).wrapping_neg();
        Self::from_words(|word| self.0[word] & mask)
    }

    /// Adds `by`, which is below 64, to every index.
    #[inline]
    pub(crate) fn up(self, by: usize) -> Self {
        Self::from_words(|word| (self.two_words(word.wrapping_sub(1)) << (by % 64) >> 64) as u64)
    }

    /// Takes `by`, which is below 64, from every index.
    #[inline]
    pub(crate) fn down(self, by: usize) -> Self {
        Self::from_words(|word| (self.two_words(word) >> (by % 64)) as u64)
    }

    /// The word at `low` and the next, with zero for one that is not there.
    #[inline]
    fn two_words(&self, low: usize) -> u128 {
        let word = |index: usize| u128::from(self.0.get(index).copied().unwrap_or(0));
        word(low.wrapping_add(1)) << 64 | word(low)
    }
}

macro_rules! operator {
    ($name:ident::$method:ident, $combine:expr $(, $assign:ident::$assign_method:ident)?) => {
        impl<const W: usize, T: BitIndex> $name for BitSet<W, T> {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                Self::from_words(|word| $combine(self.0[word], other.0[word]))
            }
        }

        $(impl<const W: usize, T: BitIndex> $assign for BitSet<W, T> {
            #[inline]
            fn $assign_method(&mut self, other: Self) {
                *self = self.$method(other);
            }
        })?
    };
}
operator!(BitAnd::bitand, u64::bitand, BitAndAssign::bitand_assign);
operator!(BitOr::bitor, u64::bitor, BitOrAssign::bitor_assign);
operator!(BitXor::bitxor, u64::bitxor);
operator!(Sub::sub, |kept: u64, dropped: u64| kept.bitand(!dropped), SubAssign::sub_assign);

impl<const W: usize, T: BitIndex> Not for BitSet<W, T> {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self::from_words(|word| !self.0[word])
    }
}

impl<const W: usize, T: BitIndex> FromIterator<T> for BitSet<W, T> {
    #[inline]
    fn from_iter<I: IntoIterator<Item = T>>(values: I) -> Self {
        let mut set = Self::EMPTY;
        values.into_iter().for_each(|value| set.insert(value));
        set
    }
}

/// Evaluates `$body` with the constant `$w` set to a word count that holds `$bits` bits.
macro_rules! with_words_for {
    ($bits:expr, $w:ident => $body:expr) => {
        with_words_for!($bits, $w => $body; 1 2 3 5 10; $crate::grid::Shape::MAX_CELLS.div_ceil(64))
    };
    ($bits:expr, $w:ident => $body:expr; $($size:literal)*; $largest:expr) => {
        match usize::div_ceil($bits, 64) {
            $(words if words <= $size => { const $w: usize = $size; $body })*
            _ => { const $w: usize = $largest; $body }
        }
    };
}
pub(crate) use with_words_for;

/// The indices of a word's set bits, lowest first.
#[inline]
pub(crate) fn ones(word: impl Into<u64>) -> impl Iterator<Item = usize> {
    BitSet::<1>::from_word(word.into()).iter()
}

/// Counts up to two, for all values at once, how many of some sets hold each.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Overlap<const W: usize, T = Cell> {
    pub any: BitSet<W, T>,
    pub several: BitSet<W, T>,
}

impl<const W: usize, T: BitIndex> Overlap<W, T> {
    pub(crate) const ZERO: Self = Self { any: BitSet::EMPTY, several: BitSet::EMPTY };

    #[inline]
    pub(crate) fn with(self, set: BitSet<W, T>) -> Self {
        Self { any: self.any | set, several: self.several | (self.any & set) }
    }

    #[inline]
    pub(crate) fn once(self) -> BitSet<W, T> {
        self.any - self.several
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn set(values: &[usize]) -> BitSet<3> {
        values.iter().copied().collect()
    }

    #[test]
    fn values_shift_across_words() {
        assert_eq!(set(&[0, 63, 100]).up(50), set(&[50, 113, 150]));
        assert_eq!(set(&[0, 64, 150]).down(50).iter().collect::<Vec<_>>(), [14, 100]);
    }

    #[test]
    fn a_single_value_is_told_from_two_in_different_words() {
        assert_eq!(set(&[150]).single(), Some(150));
        assert_eq!(set(&[3, 150]).single(), None);
        assert_eq!(set(&[]).single(), None);
    }
}
