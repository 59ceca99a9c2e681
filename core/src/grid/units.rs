//! The small values that everything else is made of.

use std::fmt;

use fluent_bundle::FluentValue;

use crate::words::{Words, say};

/// A cell's row and column, counted from 0 at the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct Position {
    /// From the top.
    pub row: i32,
    /// From the left.
    pub column: i32,
}

impl Position {
    pub(super) fn rows_and_columns_from(self, other: Self) -> (usize, usize) {
        (self.row.abs_diff(other.row) as usize, self.column.abs_diff(other.column) as usize)
    }

    /// "row 3, column 5", counted from 1 as people do.
    pub(crate) fn spoken(self, words: Words) -> String {
        say!(words, "place", row = self.row + 1, column = self.column + 1)
    }
}

/// A cell of one shape, open or blocked, as its index in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Cell(u16);

impl Cell {
    pub(crate) const fn new(index: usize) -> Self {
        Self(index as u16)
    }

    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }
}

/// A number that a puzzle gives, and its cell.
pub(crate) type Clue = (Cell, Number);

/// A number that a cell can hold, from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Number(u16);

impl Number {
    /// Far above any N, so that a mistyped clue can be held and then named.
    pub(crate) const LIMIT: usize = 9999;

    pub(crate) const fn new(value: usize) -> Self {
        debug_assert!(value >= 1 && value <= Self::LIMIT);
        Self(value as u16)
    }

    pub(crate) const fn get(self) -> usize {
        self.0 as usize
    }

    /// Its place along the path, from 0.
    pub(crate) const fn index(self) -> usize {
        self.get() - 1
    }

    /// The number `steps` further on, if that is from 1 to `last`.
    pub(crate) fn offset(self, steps: isize, last: Self) -> Option<Self> {
        let value = self.get().checked_add_signed(steps)?;
        (1..=last.get()).contains(&value).then(|| Self::new(value))
    }

    /// How many steps the path takes from one number to the other.
    pub(crate) fn gap(self, other: Self) -> usize {
        self.get().abs_diff(other.get())
    }
}

impl fmt::Display for Number {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(out)
    }
}

impl From<Number> for i32 {
    fn from(number: Number) -> Self {
        number.0.into()
    }
}

impl From<Number> for FluentValue<'_> {
    fn from(number: Number) -> Self {
        number.0.into()
    }
}
