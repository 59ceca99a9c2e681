//! The board as a list of cells, for screen readers and the terminal.

use super::{Diagram, Look, Overlay, body_color};
use crate::grid::{Cell, Position};
use crate::words::{Words, say};

/// One cell of a board.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[non_exhaustive]
pub struct CellView {
    /// Where it is.
    pub position: Position,
    /// What it holds.
    pub kind: CellKind,
    /// The clue or entry.
    pub number: Option<i32>,
    /// What it shows: its number, a preview, a hint's symbol, or nothing.
    pub text: String,
    /// The snake's colour, where its body passes through.
    pub body_color: Option<i32>,
    /// Whether keys act on it.
    pub selected: bool,
    /// Whether it breaks a rule.
    pub broken: bool,
    /// Whether a hint or an answer points at it.
    pub highlighted: bool,
    /// What it holds and where it is, in words. A screen reader adds whether it is selected.
    pub spoken: String,
}

/// What a cell holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
pub enum CellKind {
    /// It is no part of the puzzle.
    Blocked,
    /// No number yet.
    Empty,
    /// A given number.
    Clue,
    /// A number that the player wrote or the solver found.
    Entry,
}

impl Diagram<'_> {
    /// Every cell in reading order, blocked ones included.
    pub(crate) fn cells(&self, look: &Look) -> Vec<CellView> {
        let words = look.words();
        self.puzzle.shape().cells().map(|cell| self.cell(cell, look.dark, words)).collect()
    }

    fn cell(&self, cell: Cell, dark: bool, words: Words) -> CellView {
        let number = self.numbers.clue(cell);
        let text = number.map(|number| number.to_string());
        let text = text.or_else(|| self.symbol(cell).map(String::from));
        let text = text.or_else(|| self.supposed(cell).map(|number| number.to_string()));
        let on_body = number.filter(|&number| self.is_on_body(cell, number));
        CellView {
            position: self.puzzle.shape().position(cell),
            kind: self.kind(cell),
            number: number.map(i32::from),
            text: text.unwrap_or_default(),
            body_color: on_body.map(|number| body_color(self.share(number), dark)),
            selected: self.selected == Some(cell),
            broken: self.broken.contains(&cell),
            highlighted: self.overlay.points_at(cell),
            spoken: self.spoken(cell, words),
        }
    }

    fn kind(&self, cell: Cell) -> CellKind {
        match (self.puzzle.clue(cell), self.numbers.clue(cell)) {
            (Some(_), _) => CellKind::Clue,
            (None, Some(_)) => CellKind::Entry,
            (None, None) if self.puzzle.shape().is_open(cell) => CellKind::Empty,
            (None, None) => CellKind::Blocked,
        }
    }

    /// The content comes first, for a listener who is sweeping across the board. Selection is left
    /// to the screen reader's own word for it.
    fn spoken(&self, cell: Cell, words: Words) -> String {
        let shape = self.puzzle.shape();
        let content = match (self.kind(cell), self.numbers.clue(cell)) {
            (CellKind::Clue, Some(number)) => say!(words, "cell-clue", number = number),
            (_, Some(number)) => number.to_string(),
            (CellKind::Blocked, None) => say!(words, "cell-blocked"),
            (_, None) => say!(words, "cell-empty"),
        };
        let mut parts = vec![content, shape.position(cell).spoken(words)];
        if self.broken.contains(&cell) {
            parts.push(say!(words, "cell-broken"));
        }
        if let Some(number) = self.preview(cell) {
            parts.push(say!(words, "cell-preview", number = number));
        }
        if self.symbol(cell) == Some(Overlay::STAR) {
            parts.push(say!(words, "cell-starred"));
        } else if self.overlay.points_at(cell) {
            parts.push(say!(words, "cell-marked"));
        }
        for &(one, other) in
            self.pencil_lines.iter().filter(|ends| ends.0 == cell || ends.1 == cell)
        {
            let far_end = shape.position(if one == cell { other } else { one });
            parts.push(say!(words, "cell-pencil-line", place = far_end.spoken(words)));
        }
        words.list(parts)
    }
}
