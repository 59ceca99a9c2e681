//! How a run ends.

use std::path::PathBuf;
use std::{fmt, io};

use numbersnake::{
    CustomError, DateError, GameError, GridError, MAX_TEXT_BYTES, MovesError, ReadError, ScanError,
    Verdict,
};

use crate::language::{say, words};

/// The exit codes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Status {
    Done = 0,
    NoSolution = 1,
    /// Also what clap exits with on a bad argument.
    Refused = 2,
    Undecided = 3,
}

impl From<&Verdict> for Status {
    fn from(verdict: &Verdict) -> Self {
        match verdict {
            Verdict::Unique(_) | Verdict::Multiple(..) => Self::Done,
            Verdict::None(_) => Self::NoSolution,
            Verdict::Undecided(_) => Self::Undecided,
        }
    }
}

/// Why a command did not do its work.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Failure {
    /// Standard input has no name.
    Input {
        name: Option<String>,
        cause: io::Error,
    },
    TooLong,
    LineTooLong {
        line: usize,
    },
    NoRecord,
    /// What is wrong with a record's JSON.
    Json(String),
    Moves(#[from] MovesError),
    Read(#[from] ReadError),
    PictureTooLong {
        megabytes: usize,
    },
    Scan(#[from] ScanError),
    Grid(#[from] GridError),
    Date(#[from] DateError),
    Custom(#[from] CustomError),
    Game(#[from] GameError),
    NoTerminal,
    Terminal(io::Error),
    NoFolder(io::Error),
    TooManySheets {
        limit: u64,
    },
    OutputTaken,
    BatchSheets,
    Sheet {
        path: PathBuf,
        cause: io::Error,
    },
    Output(#[from] io::Error),
}

impl fmt::Display for Failure {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text_megabytes = MAX_TEXT_BYTES >> 20;
        out.write_str(&match self {
            Self::Input { name: Some(name), cause } => {
                say!("terminal-cannot-read", file = name, cause = cause.to_string())
            }
            Self::Input { name: None, cause } => {
                say!("terminal-cannot-read-input", cause = cause.to_string())
            }
            Self::TooLong => say!("read-too-long", megabytes = text_megabytes),
            Self::LineTooLong { line } => {
                say!("terminal-line-too-long", line = line, megabytes = text_megabytes)
            }
            Self::NoRecord => say!("terminal-no-record"),
            Self::Json(cause) => cause.clone(),
            Self::Moves(error) => error.describe(words()),
            Self::Read(error) => error.describe(words()),
            Self::PictureTooLong { megabytes } => {
                say!("terminal-picture-too-long", megabytes = megabytes)
            }
            Self::Scan(error) => error.describe(words()),
            Self::Grid(error) => error.describe(words()),
            Self::Date(error) => error.describe(words()),
            Self::Custom(error) => error.describe(words()),
            // It is in the language of the game that was asked for.
            Self::Game(error) => error.to_string(),
            Self::NoTerminal => say!("terminal-none"),
            Self::Terminal(cause) => say!("terminal-failed", cause = cause.to_string()),
            Self::NoFolder(cause) => say!("terminal-no-folder", cause = cause.to_string()),
            Self::TooManySheets { limit } => say!("terminal-too-many-sheets", limit = limit),
            Self::OutputTaken => say!("terminal-output-taken"),
            Self::BatchSheets => say!("terminal-batch-sheets"),
            Self::Sheet { path, cause } => {
                say!(
                    "terminal-cannot-write",
                    file = path.to_string_lossy(),
                    cause = cause.to_string()
                )
            }
            Self::Output(cause) => say!("terminal-cannot-write-output", cause = cause.to_string()),
        })
    }
}

impl Failure {
    /// A reader that has seen enough, such as `head`, is no fault.
    pub(crate) fn is_closed_pipe(&self) -> bool {
        matches!(self, Self::Output(cause) if cause.kind() == io::ErrorKind::BrokenPipe)
    }
}

#[cfg(test)]
mod tests {
    use numbersnake::{Budget, Moves, Puzzle, solve_within};

    use super::*;

    #[test]
    fn a_search_that_runs_out_exits_with_3() {
        let puzzle = Puzzle::from_rows(Moves::King, &[[0; 9]; 9]).unwrap();
        assert_eq!(Status::from(&solve_within(&puzzle, &Budget::of_steps(0))) as u8, 3);
    }
}
