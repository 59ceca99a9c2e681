//! Collects the sentences of each card together with the evidence that they point at.
//!
//! A cell gets its name from here, and that puts it on the card's overlay. So no sentence can use a
//! symbol that is not on the board.

use fluent_bundle::FluentValue;

use crate::drawing::Overlay;
use crate::grid::{Cell, Number, Puzzle, Shape};
use crate::logic::{Gap, Placement};
use crate::words::{Words, say};

/// One idea, and what is drawn for it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Card {
    pub text: String,
    /// Names rows and columns in place of symbols.
    pub spoken: String,
    pub overlay: Overlay,
}

/// Without I and O, which look like digits, and X, which looks like the cross.
const LETTERS: &str = "ABCDEFGHJKLMNPQRSTUVWYZ";
/// A symbol keeps its meaning through a hint, unless there are this many when a card begins.
const MOST_SYMBOLS: usize = 13;

/// How a sentence refers to a cell.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum CellNames {
    Symbols,
    RowsAndColumns,
}

pub(super) struct CardWriter<'a> {
    words: Words,
    board: &'a Puzzle,
    names: CellNames,
    /// Of all cards so far.
    symbols: Vec<(Cell, char)>,
    /// Numbers that each new card shows as supposed.
    supposed: Vec<(Cell, Number)>,
    finished: Vec<(String, Overlay)>,
    sentences: Vec<String>,
    pub overlay: Overlay,
}

impl<'a> CardWriter<'a> {
    pub(super) fn new(board: &'a Puzzle, answer: Cell, words: Words, names: CellNames) -> Self {
        Self {
            words,
            board,
            names,
            symbols: vec![(answer, Overlay::STAR)],
            supposed: Vec::new(),
            finished: Vec::new(),
            sentences: Vec::new(),
            overlay: Overlay::default(),
        }
    }

    pub(super) fn words(&self) -> Words {
        self.words
    }

    /// Without the numbers that are supposed.
    pub(super) fn board(&self) -> &'a Puzzle {
        self.board
    }

    pub(super) fn shape(&self) -> &'a Shape {
        self.board.shape()
    }

    pub(super) fn add(&mut self, sentence: &str) {
        let mut letters = sentence.chars();
        let capital = letters.next().into_iter().flat_map(char::to_uppercase);
        self.sentences.push(capital.chain(letters).collect());
    }

    /// Whether the hint's opening is all that has been said, so that "it" is the answer.
    pub(super) fn has_just_answered(&self) -> bool {
        self.finished.is_empty() && self.sentences.len() == 1
    }

    /// Does nothing on a card that is still blank.
    pub(super) fn next_card(&mut self) {
        if self.sentences.is_empty() {
            return;
        }
        let blank = Overlay { supposed: self.supposed.clone(), ..Overlay::default() };
        let overlay = std::mem::replace(&mut self.overlay, blank);
        self.finished.push((self.words.sentences(self.sentences.drain(..)), overlay));
        if self.symbols.len() >= MOST_SYMBOLS {
            // The first card names the choices, which later ones come back to.
            let first = &self.finished[0].1.symbols;
            self.symbols.retain(|named| first.contains(named));
        }
    }

    /// The text and the overlay of each card.
    pub(super) fn finish(mut self) -> Vec<(String, Overlay)> {
        self.next_card();
        self.finished
    }

    /// Shows the number on this card and the following ones, until its case ends.
    pub(super) fn suppose(&mut self, placement: Placement) {
        self.supposed.push((placement.cell, placement.number));
        self.overlay.supposed.push((placement.cell, placement.number));
    }

    /// Shows a number that follows on this card: as an answer, unless it rests on a supposition.
    pub(super) fn show(&mut self, Placement { number, cell }: Placement) {
        let Overlay { answers, supposed, .. } = &mut self.overlay;
        let numbers = if self.supposed.is_empty() { answers } else { supposed };
        if !numbers.contains(&(cell, number)) {
            numbers.push((cell, number));
        }
    }

    /// Has `write` fill cards of their own, and then forgets what it supposed.
    pub(super) fn case(&mut self, write: impl FnOnce(&mut Self)) {
        self.next_card();
        let outer = self.supposed.len();
        write(self);
        self.supposed.truncate(outer);
        self.next_card();
        self.overlay.supposed.clone_from(&self.supposed);
    }

    /// The cell's name in a sentence. It gets the next letter if it has no symbol yet.
    pub(super) fn cell(&mut self, cell: Cell) -> String {
        let letter = LETTERS.chars().find(|&letter| !self.is_taken(letter));
        self.name(cell, letter.unwrap_or(Overlay::CROSS))
    }

    pub(super) fn cells(&mut self, cells: &[Cell], join: Join) -> String {
        let mut named: Vec<_> =
            cells.iter().map(|&cell| (self.cell(cell), self.symbol(cell))).collect();
        named.sort_by_key(|&(_, symbol)| (symbol != Some(Overlay::STAR), symbol));
        named.dedup();
        self.list(named.into_iter().map(|(name, _)| name).collect(), join)
    }

    /// The name of cells where something goes wrong: the cross, unless other cells have it.
    pub(super) fn crosses(&mut self, cells: &[Cell]) -> String {
        if !self.is_taken(Overlay::CROSS) {
            for &cell in cells {
                self.name(cell, Overlay::CROSS);
            }
        }
        self.cells(cells, Join::Or)
    }

    /// Shades a pocket that the last sentence spoke of. A listener is told where it is.
    pub(super) fn pocket(&mut self, cells: &[Cell]) {
        self.overlay.region.extend(cells);
        if let (CellNames::RowsAndColumns, Some(&first)) = (self.names, cells.first()) {
            let place = self.shape().position(first).spoken(self.words);
            self.add(&say!(self.words, "hint-pocket-place", place = place));
        }
    }

    /// The number, for a sentence. It is ringed if it is really on the board.
    pub(super) fn placed(&mut self, placed: Placement) -> Number {
        if self.board.clue(placed.cell).is_some() && !self.overlay.rings.contains(&placed.cell) {
            self.overlay.rings.push(placed.cell);
        }
        placed.number
    }

    /// The numbers by which a gap is named: its placed ends, or else 1 or N.
    pub(super) fn gap(&mut self, gap: &Gap) -> (Number, Number) {
        let from = gap.before.map_or(gap.first, |end| self.placed(end));
        (from, gap.after.map_or(gap.last, |end| self.placed(end)))
    }

    /// "12, 14 or 31", from the lowest.
    pub(super) fn numbers(&self, numbers: impl IntoIterator<Item = Number>) -> String {
        let mut numbers: Vec<Number> = numbers.into_iter().collect();
        numbers.sort();
        numbers.dedup();
        self.list(numbers.iter().map(Number::to_string).collect(), Join::Or)
    }

    /// "8–10 and 26".
    pub(super) fn ranges<'g>(&self, gaps: impl IntoIterator<Item = &'g Gap>) -> String {
        let range = |gap: &Gap| match gap.len() {
            1 => gap.first.to_string(),
            _ => say!(self.words, "range", first = gap.first, last = gap.last),
        };
        self.list(gaps.into_iter().map(range).collect(), Join::And)
    }

    /// Of 1 and N, those that are not on the board.
    pub(super) fn missing_ends(&self) -> Vec<Number> {
        let is_missing = |end: &Number| self.board.clues().all(|(_, number)| number != *end);
        let is_supposed = |end: &Number| self.supposed.iter().any(|(_, number)| number == end);
        let ends = [Number::new(1), self.shape().last()].into_iter();
        ends.filter(|end| is_missing(end) && !is_supposed(end)).collect()
    }

    pub(super) fn list(&self, mut items: Vec<String>, join: Join) -> String {
        let closing = items.pop().unwrap_or_default();
        if items.is_empty() {
            return closing;
        }
        let id = if join == Join::And { "list-and" } else { "list-or" };
        say!(
            self.words,
            id,
            list = self.words.list(items),
            item = FluentValue::try_number(&closing)
        )
    }

    fn name(&mut self, cell: Cell, if_new: char) -> String {
        let symbol = self.symbol(cell).unwrap_or_else(|| {
            self.symbols.push((cell, if_new));
            if_new
        });
        if !self.overlay.symbols.contains(&(cell, symbol)) {
            self.overlay.symbols.push((cell, symbol));
        }
        match self.names {
            CellNames::Symbols => symbol.to_string(),
            CellNames::RowsAndColumns => self.shape().position(cell).spoken(self.words),
        }
    }

    fn symbol(&self, cell: Cell) -> Option<char> {
        self.symbols.iter().find(|(named, _)| *named == cell).map(|&(_, symbol)| symbol)
    }

    fn is_taken(&self, symbol: char) -> bool {
        self.symbols.iter().any(|&(_, taken)| taken == symbol)
    }
}

/// The word between the items of a list.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Join {
    And,
    Or,
}

/// `sentence!(writer, "id", name = value)` adds a message as a sentence.
macro_rules! sentence {
    ($writer:expr, $($message:tt)*) => {{
        let words = $writer.words();
        let sentence = $crate::words::say!(words, $($message)*);
        $writer.add(&sentence);
    }};
}
pub(super) use sentence;
