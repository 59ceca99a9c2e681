//! `numbersnake generate` and `numbersnake daily`.

use std::io::{self, Write};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use numbersnake::{CustomChoice, CustomError, Level, Moves};
use rayon::prelude::*;

use crate::arguments::{Daily, Generate, Sheets};
use crate::failure::{Failure, Status};
use crate::language::say;
use crate::print::{self, Made, json, sheets, text};
use crate::timing::timed;
use crate::today;

/// The answers come after all the puzzles, so sheets are held in memory.
const MOST_ON_SHEETS: u64 = 10_000;
/// Enough that a core seldom waits for the slowest puzzle of a round.
const ROUND_PER_CORE: u64 = 32;
/// Fewer puzzles are done before a bar could be read.
const FEWEST_FOR_A_BAR: u64 = 20;

pub(crate) fn generate(arguments: &Generate, out: &mut impl Write) -> Result<Status, Failure> {
    let &Generate { level, moves, count, json, .. } = arguments;
    if arguments.sheets.svg && count > MOST_ON_SHEETS {
        return Err(Failure::TooManySheets { limit: MOST_ON_SHEETS });
    }
    let custom = custom_choice(arguments)?;
    let mut printer = Printer::new(out, json, &arguments.sheets)?;
    // Short enough to type again.
    let first_seed = arguments.seed.unwrap_or_else(|| rand::random::<u32>().into());
    let make = |index: u64| {
        let seed = first_seed.wrapping_add(index);
        custom.map_or_else(|| Ok(make(moves, level, seed)), |choice| make_custom(choice, seed))
    };
    if count == 1 {
        printer.print(vec![make(0)?])?;
        return printer.finish();
    }
    let bar = progress_bar(count);
    let round = ROUND_PER_CORE * rayon::current_num_threads() as u64;
    for start in (0..count).step_by(round as usize) {
        let indices = (start..count.min(start.saturating_add(round))).into_par_iter();
        let puzzles = indices.map(make).inspect(|_| bar.inc(1)).collect::<Result<_, _>>()?;
        bar.suspend(|| printer.print(puzzles))?;
    }
    drop(bar);
    printer.finish()
}

pub(crate) fn daily(arguments: &Daily, out: &mut impl Write) -> Result<Status, Failure> {
    let day = match arguments.date {
        Some(day) => day,
        None => today::now()?.day,
    };
    let moves = arguments.moves;
    let (generated, micros) = timed(|| numbersnake::daily(moves, day));
    let title = say!("terminal-daily", moves = moves.to_string(), date = day.to_string());
    let made =
        Made { id: format!("daily-{moves}-{day}"), title, level: Level::Hard, generated, micros };
    let mut printer = Printer::new(out, arguments.json, &arguments.sheets)?;
    printer.print(vec![made])?;
    printer.finish()
}

fn make(moves: Moves, level: Level, seed: u64) -> Made {
    let (generated, micros) = timed(|| numbersnake::generate(moves, level, seed));
    let title = say!(
        "terminal-puzzle",
        moves = moves.to_string(),
        level = level.to_string(),
        seed = seed.to_string()
    );
    Made { id: format!("{moves}-{level}-{seed}"), title, level, generated, micros }
}

/// Nothing for a level as it comes.
fn custom_choice(arguments: &Generate) -> Result<Option<CustomChoice>, CustomError> {
    let &Generate { level, moves, size, pattern, .. } = arguments;
    if size.is_none() && pattern.is_none() {
        return Ok(None);
    }
    let usual = CustomChoice::of_level(moves, level);
    let (width, height) = size.unwrap_or((usual.width, usual.height));
    let choice = CustomChoice { width, height, four_fold: pattern.is_some(), ..usual };
    choice.check().map(|()| Some(choice))
}

fn make_custom(choice: CustomChoice, seed: u64) -> Result<Made, CustomError> {
    let CustomChoice { moves, level, width, height, four_fold } = choice;
    let (generated, micros) = timed(|| numbersnake::generate_custom(choice, seed));
    let (in_id, message) =
        if four_fold { ("-four-fold", "terminal-four-fold") } else { ("", "terminal-custom") };
    let id = format!("{moves}-{level}-{width}x{height}{in_id}-{seed}");
    let title = say!(
        message,
        moves = moves.to_string(),
        level = level.to_string(),
        width = width,
        height = height,
        seed = seed.to_string()
    );
    Ok(Made { id, title, level, generated: generated?, micros })
}

/// It is drawn on the error stream, and only if that is a terminal.
fn progress_bar(count: u64) -> ProgressBar {
    if count < FEWEST_FOR_A_BAR {
        return ProgressBar::hidden();
    }
    let left = say!("terminal-time-left", time = "{eta}");
    let style =
        ProgressStyle::with_template(&format!("{{wide_bar:.green}} {{pos}}/{{len}}, {left}"));
    let style = style.unwrap_or_else(|_| ProgressStyle::default_bar());
    ProgressBar::new(count).with_style(style).with_finish(ProgressFinish::AndClear)
}

/// Prints puzzles as they come, and keeps those that are for sheets.
struct Printer<'a, W> {
    out: &'a mut W,
    is_json: bool,
    sheets: &'a Sheets,
    entries: Vec<sheets::Entry>,
    has_printed: bool,
}

impl<'a, W: Write> Printer<'a, W> {
    fn new(out: &'a mut W, is_json: bool, sheets: &'a Sheets) -> Result<Self, Failure> {
        if is_json && sheets.take_the_output() {
            return Err(Failure::OutputTaken);
        }
        Ok(Self { out, is_json, sheets, entries: Vec::new(), has_printed: false })
    }

    fn print(&mut self, round: Vec<Made>) -> io::Result<()> {
        for made in round {
            if self.is_json {
                print::json_line(self.out, &json::Made::new(&made))?;
            } else if !self.sheets.svg {
                text::made(self.out, &made, self.has_printed)?;
                self.has_printed = true;
            }
            if self.sheets.svg {
                self.entries.push(sheets::Entry::of_made(made));
            }
        }
        self.out.flush()
    }

    fn finish(self) -> Result<Status, Failure> {
        if let Some(destination) = self.sheets.destination() {
            sheets::write(&self.entries, destination, self.out)?;
        }
        Ok(Status::Done)
    }
}
