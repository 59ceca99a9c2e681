//! `numbersnake explain`.

use std::io::{self, Write};

use numbersnake::{Budget, ExplainError, Explanations, Puzzle, Reading, Verdict};
use serde_json::Value;

use crate::arguments::Explain;
use crate::batch::{self, Record};
use crate::failure::{Failure, Status};
use crate::language::words;
use crate::print::{self, Answer, json, text};
use crate::timing::timed;

pub(crate) fn explain(arguments: &Explain, out: &mut impl Write) -> Result<Status, Failure> {
    let (source, hints) = (&arguments.source, arguments.hints);
    let steps_of = |reading: &Reading| {
        let steps = reading.explain(&Budget::default()).map(|steps| steps.with_words(words()));
        if hints { steps.map(Explanations::into_hints) } else { steps }
    };
    if let Some(path) = &source.batch {
        return batch::run(path, source.moves, out, |Record { id, reading, .. }| {
            as_json(id, reading.puzzle(), steps_of(&reading), hints)
        });
    }
    let (reading, _) = source.read(out)?;
    let steps = steps_of(&reading);
    let status = steps.as_ref().map_or_else(|error| (&verdict_of(error)).into(), |_| Status::Done);
    if source.json {
        print::json_line(out, &as_json(source.id(), reading.puzzle(), steps, hints))?;
        return Ok(status);
    }
    match steps {
        Ok(steps) => {
            text::as_read(out, &reading)?;
            tell(out, reading.puzzle(), steps, arguments)?;
        }
        Err(error) => {
            let answer = Answer {
                puzzle: reading.puzzle().clone(),
                verdict: verdict_of(&error),
                repairs: None,
            };
            text::solved(out, &reading, &answer, None)?;
        }
    }
    Ok(status)
}

fn verdict_of(error: &ExplainError) -> Verdict {
    match error {
        ExplainError::NoSolution(mistakes) => Verdict::None(mistakes.clone()),
        _ => Verdict::Undecided(None),
    }
}

fn tell(
    out: &mut impl Write,
    puzzle: &Puzzle,
    mut steps: Explanations,
    arguments: &Explain,
) -> io::Result<()> {
    loop {
        let board = steps.board().clone();
        let Some(step) = steps.next() else { break };
        text::step(out, &step, arguments.hints, arguments.boards.then_some((puzzle, &board)))?;
        out.flush()?;
    }
    text::explained(out, puzzle, &steps)
}

fn as_json(
    id: Value,
    puzzle: &Puzzle,
    steps: Result<Explanations, ExplainError>,
    hints: bool,
) -> json::Explained {
    let mut explained = json::Explained::new(id, puzzle);
    match steps {
        Ok(mut steps) => {
            while let (Some(step), micros) = timed(|| steps.next()) {
                explained.push(step, hints, micros);
            }
            explained.ended(steps.board())
        }
        Err(error) => explained.refused(&verdict_of(&error)),
    }
}
