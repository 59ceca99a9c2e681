//! The output for people.

use std::io::{self, Write};

use anstyle::Style;
use numbersnake::{Explanation, Explanations, Mistake, Position, Puzzle, Reading, Scan, Verdict};

use super::grid::Grid;
use super::{Answer, Made, is_full};
use crate::language::{say, words};

const HEADING: Style = Style::new().bold();
/// The tier of a number that is given away.
const REVEAL: u8 = 6;

pub(crate) fn as_read(out: &mut impl Write, reading: &Reading) -> io::Result<()> {
    writeln!(out, "{}\n\n{}", reading.describe(None, words()), Grid::of_clues(reading.puzzle()))
}

pub(crate) fn solved(
    out: &mut impl Write,
    reading: &Reading,
    answer: &Answer,
    side: Option<&Answer>,
) -> io::Result<()> {
    let mistaken = answer.verdict.mistakes().iter().flat_map(Mistake::positions);
    let grid = Grid::of_clues(reading.puzzle()).marking(mistaken);
    writeln!(out, "{}\n\n{grid}", reading.describe(Some(&answer.verdict), words()))?;
    [answer].into_iter().chain(side).try_for_each(|answer| findings(out, answer))?;
    code(out, &answer.puzzle)
}

fn findings(out: &mut impl Write, Answer { puzzle, verdict, repairs }: &Answer) -> io::Result<()> {
    let (moves, title) = (puzzle.moves().to_string(), verdict_after_colon(verdict));
    writeln!(
        out,
        "{HEADING}{}{HEADING:#}",
        say!("terminal-verdict", moves = moves, verdict = title)
    )?;
    verdict.describe(words()).map_or(Ok(()), |detail| writeln!(out, "{detail}"))?;
    for mistake in verdict.mistakes() {
        writeln!(out, "- {}{}", mistake.describe(words()), places(&mistake.positions()))?;
    }
    let mut differing = Vec::new();
    if let Verdict::Multiple(one, other) = verdict {
        differing = one.differences(other);
        writeln!(out, "{}", say!("terminal-two-differ"))?;
    }
    for solution in verdict.solutions() {
        write!(
            out,
            "\n{}",
            Grid::with_path(puzzle, solution.to_rows()).marking(differing.clone())
        )?;
    }
    writeln!(out)?;
    match repairs.as_deref() {
        _ if matches!(verdict, Verdict::Unique(_) | Verdict::Undecided(_)) => Ok(()),
        None => Ok(()),
        Some([]) => writeln!(out, "{}\n", say!("terminal-no-repair")),
        Some(repairs) => {
            writeln!(out, "{HEADING}{}{HEADING:#}", say!("terminal-repairs"))?;
            repairs
                .iter()
                .try_for_each(|repair| writeln!(out, "- {}", repair.describe(words())))?;
            writeln!(out)
        }
    }
}

/// Only the first letter is lowered, as German nouns keep their capitals.
pub(super) fn verdict_after_colon(verdict: &Verdict) -> String {
    let title = verdict.title(words());
    let mut letters = title.chars();
    letters.next().into_iter().flat_map(char::to_lowercase).chain(letters).collect()
}

pub(crate) fn doubts(out: &mut impl Write, scan: &Scan) -> io::Result<()> {
    let name = |&value: &i32| match value {
        0 => say!("terminal-empty"),
        ..0 => say!("terminal-blocked"),
        clue => clue.to_string(),
    };
    writeln!(out, "{}", scan.describe(words()))?;
    scan.doubtful().try_for_each(|(at, readings)| {
        let either = |list: String, item: String| say!("list-or", list = list, item = item);
        let readings = readings.iter().map(name).reduce(either).unwrap_or_default();
        writeln!(out, "- {}: {readings}", place(at))
    })
}

fn place(Position { row, column }: Position) -> String {
    say!("place", row = row + 1, column = column + 1)
}

/// A long list would say less than the marks on the grid do.
fn places(cells: &[Position]) -> String {
    const MOST: usize = 4;
    if cells.is_empty() || cells.len() > MOST {
        return String::new();
    }
    format!(" ({})", cells.iter().copied().map(place).collect::<Vec<_>>().join("; "))
}

fn code(out: &mut impl Write, puzzle: &Puzzle) -> io::Result<()> {
    writeln!(out, "{}", say!("terminal-share-code", code = puzzle.share_code()))
}

/// With `boards`, the puzzle and the board before the step, the proof is in symbols.
pub(crate) fn step(
    out: &mut impl Write,
    step: &Explanation,
    as_hint: bool,
    boards: Option<(&Puzzle, &Puzzle)>,
) -> io::Result<()> {
    let Explanation { number, technique_name, tier, .. } = step;
    let heading = say!("terminal-step", number = number, place = place(step.position));
    let technique = match *tier {
        REVEAL => technique_name.clone(),
        _ => say!("terminal-technique", name = technique_name, tier = tier),
    };
    writeln!(out, "{HEADING}{heading}{HEADING:#} ({technique})")?;
    let Some((puzzle, board)) = boards else {
        if as_hint {
            return step.cards.iter().try_for_each(|card| writeln!(out, "  {}", card.spoken));
        }
        return writeln!(out, "  {}", step.spoken);
    };
    for frame in if as_hint { &step.cards } else { &step.frames } {
        let symbols = frame.symbols.iter().map(|(at, symbol)| (*at, symbol.to_string()));
        let ghosts = frame.ghosts.iter().map(|(at, number)| (*at, number.to_string()));
        let grid = Grid::with_path(puzzle, board.to_rows()).labelling(symbols.chain(ghosts));
        writeln!(out, "{}\n\n{grid}", frame.text)?;
    }
    Ok(())
}

pub(crate) fn explained(
    out: &mut impl Write,
    puzzle: &Puzzle,
    steps: &Explanations,
) -> io::Result<()> {
    let ending =
        say!(if is_full(steps.board()) { "terminal-solved" } else { "terminal-reasons-end" });
    let numbers = steps.board().to_rows();
    write!(out, "\n{HEADING}{ending}{HEADING:#}\n\n{}", Grid::with_path(puzzle, numbers))
}

pub(crate) fn made(out: &mut impl Write, made: &Made, follows_another: bool) -> io::Result<()> {
    let puzzle = &made.generated.puzzle;
    let gap = if follows_another { "\n" } else { "" };
    let moves = say!("terminal-moves", moves = puzzle.moves().to_string());
    writeln!(out, "{gap}{HEADING}{}{HEADING:#} ({moves})\n\n{puzzle}\n", made.title)?;
    code(out, puzzle)
}
