//! `numbersnake solve`.

use std::io::Write;

use numbersnake::{Budget, Puzzle, Reading, Verdict, repairs};

use crate::arguments::Solve;
use crate::batch::{self, Record};
use crate::failure::{Failure, Status};
use crate::language::say;
use crate::print::{self, Answer, json, sheets, text};
use crate::timing::timed;

pub(crate) fn solve(arguments: Solve, out: &mut impl Write) -> Result<Status, Failure> {
    let Solve { source, repair, sheets } = arguments;
    if let Some(path) = &source.batch {
        return match sheets.destination() {
            Some(_) => Err(Failure::BatchSheets),
            None => batch::run(path, source.moves, out, |record| solve_record(record, repair)),
        };
    }
    if source.json && sheets.take_the_output() {
        return Err(Failure::OutputTaken);
    }
    let (reading, reading_micros) = source.read(out)?;
    let ((answer, side), micros) = timed(|| answers(&reading, repair));
    if source.json {
        let line = json::Solved::new(source.id(), &answer, reading_micros + micros);
        print::json_line(out, &line.read_as(&reading, side.as_ref()))?;
    } else if !sheets.take_the_output() {
        text::solved(out, &reading, &answer, side.as_ref())?;
    }
    if let Some(destination) = sheets.destination() {
        let name =
            source.file.as_ref().filter(|file| file.is_file()).and_then(|file| file.file_stem());
        let title =
            name.map_or_else(|| say!("terminal-untitled").into(), |name| name.to_string_lossy());
        sheets::write(&[sheets::Entry::of_answer(&title, &answer)], destination, out)?;
    }
    Ok((&answer.verdict).into())
}

/// The answer, and the one for side moves where the grid may be a mistyped Numbrix.
fn answers(reading: &Reading, repair: bool) -> (Answer, Option<Answer>) {
    let verdict = reading.solve(&Budget::default());
    let side = reading.suspected_side(&verdict);
    let side = side.map(|(puzzle, verdict)| answer(puzzle.clone(), verdict.clone(), repair));
    (answer(reading.puzzle().clone(), verdict, repair), side)
}

fn answer(puzzle: Puzzle, verdict: Verdict, repair: bool) -> Answer {
    let is_faulty = matches!(verdict, Verdict::None(_) | Verdict::Multiple(..));
    let repairs =
        repair.then(|| if is_faulty { repairs(&puzzle, &Budget::default()) } else { Vec::new() });
    Answer { puzzle, verdict, repairs }
}

fn solve_record(Record { id, reading, micros }: Record, repair: bool) -> json::Solved {
    let (answer, solving_micros) =
        timed(|| answer(reading.puzzle().clone(), reading.solve(&Budget::default()), repair));
    json::Solved::new(id, &answer, micros + solving_micros)
}
