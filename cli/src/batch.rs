//! `--batch`: a record in and a line of JSON out, in order, on one thread.

use std::io::Write;
use std::path::Path;

use numbersnake::{Budget, MAX_TEXT_BYTES, Moves, Reading, decode_text};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::failure::{Failure, Status};
use crate::input::Input;
use crate::language::say;
use crate::print::{self, json};
use crate::timing::timed;

/// A line that runs on for so many times the limit is taken as endless, and ends the run.
const MOST_SKIPPED_CHUNKS: usize = 16;

pub(crate) struct Record {
    pub id: Value,
    pub reading: Reading,
    /// The time that choosing the moves took, which is a search. 0 if they were stated.
    pub micros: u64,
}

/// Only these fields are read, so the others cost no memory.
#[derive(Deserialize)]
struct Fields {
    #[serde(default)]
    id: Value,
    moves: Option<String>,
    grid: Vec<Vec<i32>>,
}

#[derive(Default, Deserialize)]
struct OnlyId {
    id: Value,
}

/// `moves` serves the records that have none.
pub(crate) fn run<T: Serialize>(
    path: &Path,
    moves: Option<Moves>,
    out: &mut impl Write,
    answer: impl Fn(Record) -> T,
) -> Result<Status, Failure> {
    let mut input = Input::open_lines(path)?;
    for line in 1.. {
        let bytes = input.line(MAX_TEXT_BYTES)?;
        if bytes.is_empty() {
            break;
        } else if is_cut(&bytes) {
            print::json_line(
                out,
                &json::Refusal::new(Value::Null, &Failure::LineTooLong { line }),
            )?;
            skip_rest(&mut input, line)?;
        } else if let text = decode_text(&bytes).replace('\0', "")
            && !text.trim().is_empty()
        {
            match parse(&text, moves) {
                Ok(record) => print::json_line(out, &answer(record))?,
                Err(cause) => {
                    let OnlyId { id } = serde_json::from_str(&text).unwrap_or_default();
                    let cause = say!("terminal-bad-record", line = line, cause = cause.to_string());
                    print::json_line(out, &json::Refusal::new(id, &cause))?;
                }
            }
        }
        out.flush()?;
    }
    Ok(Status::Done)
}

fn is_cut(bytes: &[u8]) -> bool {
    bytes.len() > MAX_TEXT_BYTES && !bytes.ends_with(b"\n")
}

fn skip_rest(input: &mut Input, line: usize) -> Result<(), Failure> {
    for _ in 0..MOST_SKIPPED_CHUNKS {
        if !is_cut(&input.line(MAX_TEXT_BYTES)?) {
            return Ok(());
        }
    }
    Err(Failure::LineTooLong { line })
}

fn parse(text: &str, fallback: Option<Moves>) -> Result<Record, Failure> {
    if !text.trim_start().starts_with('{') {
        return Err(Failure::NoRecord);
    }
    let Fields { id, moves, grid } = serde_json::from_str(text.trim_end()).map_err(|error| {
        Failure::Json(error.to_string().replace("at line 1 column", "at column"))
    })?;
    let moves = moves.map(|name| name.parse()).transpose()?.or(fallback);
    let (reading, micros) = timed(|| Reading::of_rows(&grid, moves, &Budget::default()));
    Ok(Record { id, reading: reading?, micros: if moves.is_none() { micros } else { 0 } })
}
