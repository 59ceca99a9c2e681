//! Why some text is no puzzle.

use crate::grid::{GridError, Number};
use crate::words::{Words, say};

/// The longest text that is read, in bytes.
pub const MAX_TEXT_BYTES: usize = 1 << 20;

/// Why a text could not be read. Its message names the cause, and the line where there is one.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.describe(Words::english()))]
pub struct ReadError(Cause);

/// Lines count from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Cause {
    TooLong,
    NotText,
    NoGrid,
    Grid(GridError),
    NoCell { line: usize, text: String },
    NumberTooLarge { line: usize, text: String },
    Ragged { line: usize, length: usize, other_line: usize, expected: usize },
    WrongSize { line: usize, width: usize, height: usize },
    Unclosed { line: usize },
    SecondPuzzle { line: usize },
    UnclearMark { line: usize, mark: String },
    UnclearEdge { line: usize },
    UnclearMargin { line: usize },
    LostCells { line: usize, cells: usize },
    OtherKind { line: usize, kind: OtherKind },
    CodeMangled,
    CodeNewer,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum OtherKind {
    Hexagonal,
    Sudoku,
    PuzzleALine,
    ClueList,
    Zip,
    FromZero,
}

impl From<Cause> for ReadError {
    fn from(cause: Cause) -> Self {
        Self(cause)
    }
}

impl ReadError {
    /// The cause, in a language.
    pub fn describe(&self, words: Words) -> String {
        match &self.0 {
            Cause::TooLong => say!(words, "read-too-long", megabytes = MAX_TEXT_BYTES >> 20),
            Cause::NotText => say!(words, "read-not-text"),
            Cause::NoGrid => say!(words, "read-no-grid"),
            Cause::Grid(error) => error.describe(words),
            Cause::NoCell { line, text } => {
                say!(words, "read-no-cell", line = line, text = quotable(text))
            }
            Cause::NumberTooLarge { line, text } => {
                let (text, limit) = (quotable(text), Number::LIMIT);
                say!(words, "read-number-too-large", line = line, text = text, limit = limit)
            }
            Cause::Ragged { line, length, other_line, expected } => say!(
                words,
                "read-ragged",
                line = line,
                length = length,
                other = other_line,
                expected = expected,
            ),
            Cause::WrongSize { line, width, height } => {
                say!(words, "read-wrong-size", line = line, width = width, height = height)
            }
            Cause::Unclosed { line } => say!(words, "read-unclosed", line = line),
            Cause::SecondPuzzle { line } => say!(words, "read-second-puzzle", line = line),
            Cause::UnclearMark { line, mark } => {
                say!(words, "read-unclear-mark", line = line, mark = mark_name(mark, words))
            }
            Cause::UnclearEdge { line } => say!(words, "read-unclear-edge", line = line),
            Cause::UnclearMargin { line } => say!(words, "read-unclear-margin", line = line),
            Cause::LostCells { line, cells } => {
                say!(words, "read-lost-cells", line = line, cells = cells)
            }
            Cause::OtherKind { line, kind } => match kind {
                OtherKind::Hexagonal => say!(words, "read-hexagonal", line = line),
                OtherKind::Sudoku => say!(words, "read-sudoku", line = line),
                OtherKind::PuzzleALine => say!(words, "read-puzzle-a-line", line = line),
                OtherKind::ClueList => say!(words, "read-clue-list", line = line),
                OtherKind::Zip => say!(words, "read-zip", line = line),
                OtherKind::FromZero => say!(words, "read-from-zero", line = line),
            },
            Cause::CodeMangled => say!(words, "code-mangled"),
            Cause::CodeNewer => say!(words, "code-newer"),
        }
    }
}

/// A mark as a sentence names it. The mark of a cell with nothing in it is the empty text.
pub(super) fn mark_name(mark: &str, words: Words) -> String {
    if mark.is_empty() {
        say!(words, "read-blank")
    } else {
        say!(words, "read-quoted", text = quotable(mark))
    }
}

/// The start of a user's text, with nothing in it that a terminal would act on. Tidying has
/// already removed the marks that break lines or steer their direction.
fn quotable(text: &str) -> String {
    const LONGEST: usize = 20;
    let printable = |symbol: char| if symbol.is_control() { '\u{fffd}' } else { symbol };
    let ellipsis = text.chars().nth(LONGEST).map(|_| '…');
    text.chars().take(LONGEST).map(printable).chain(ellipsis).collect()
}
