//! The lines of JSON. Programs rely on them: a field may be added, but never changed or removed.
//! Rows and columns count from 1.

use numbersnake::{
    Explanation, Level, Moves, Position, Puzzle, Reading, Repair, Scan, Solution, Verdict,
};
use serde::Serialize;
use serde_json::Value;

use super::{Answer, is_full};
use crate::language::words;

type Rows = Vec<Vec<i32>>;

#[derive(Serialize)]
pub(crate) struct Refusal {
    id: Value,
    error: String,
}

impl Refusal {
    pub(crate) fn new(id: Value, cause: &impl ToString) -> Self {
        Self { id, error: cause.to_string() }
    }
}

#[derive(Serialize)]
pub(crate) struct Solved {
    id: Value,
    moves: Moves,
    grid: Rows,
    #[serde(flatten)]
    findings: Findings,
    micros: u64,
    code: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    reading: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    side: Option<Findings>,
}

impl Solved {
    pub(crate) fn new(id: Value, answer: &Answer, micros: u64) -> Self {
        let puzzle = &answer.puzzle;
        let (moves, grid, code) = (puzzle.moves(), puzzle.to_rows(), puzzle.share_code());
        Self { id, moves, grid, findings: answer.into(), micros, code, reading: None, side: None }
    }

    pub(crate) fn read_as(self, reading: &Reading, side: Option<&Answer>) -> Self {
        Self {
            reading: Some(reading.describe(None, words())),
            side: side.map(Findings::from),
            ..self
        }
    }
}

#[derive(Serialize)]
pub(crate) struct Scanned {
    id: Value,
    grid: Rows,
    doubtful: Vec<[i32; 2]>,
}

impl Scanned {
    pub(crate) fn new(id: Value, scan: &Scan) -> Self {
        let doubtful = scan.doubtful().map(|(at, _)| [at.row + 1, at.column + 1]).collect();
        Self { id, grid: scan.rows().to_vec(), doubtful }
    }
}

#[derive(Serialize)]
struct Findings {
    verdict: &'static str,
    solutions: Vec<Rows>,
    mistakes: Vec<Mistake>,
    #[serde(skip_serializing_if = "Option::is_none")]
    repairs: Option<Vec<Vec<Edit>>>,
}

impl From<&Answer> for Findings {
    fn from(Answer { verdict, repairs, .. }: &Answer) -> Self {
        let edits = |repair: &Repair| repair.edits().into_iter().map(Edit::new).collect();
        Self {
            verdict: verdict_name(verdict),
            solutions: verdict.solutions().into_iter().map(Solution::to_rows).collect(),
            mistakes: mistakes(verdict),
            repairs: repairs.as_ref().map(|repairs| repairs.iter().map(edits).collect()),
        }
    }
}

fn verdict_name(verdict: &Verdict) -> &'static str {
    match verdict {
        Verdict::Unique(_) => "unique",
        Verdict::Multiple(..) => "multiple",
        Verdict::None(_) => "none",
        Verdict::Undecided(_) => "undecided",
    }
}

#[derive(Serialize)]
struct Mistake {
    kind: &'static str,
    text: String,
    cells: Vec<[i32; 2]>,
}

fn mistakes(verdict: &Verdict) -> Vec<Mistake> {
    let line = |mistake: &numbersnake::Mistake| Mistake {
        kind: mistake.kind(),
        text: mistake.describe(words()),
        cells: mistake.positions().iter().map(|at| [at.row + 1, at.column + 1]).collect(),
    };
    verdict.mistakes().iter().map(line).collect()
}

#[derive(Serialize)]
struct Edit {
    row: i32,
    col: i32,
    number: i32,
}

impl Edit {
    fn new((Position { row, column }, number): (Position, i32)) -> Self {
        Self { row: row + 1, col: column + 1, number }
    }
}

#[derive(Serialize)]
pub(crate) struct Explained {
    id: Value,
    moves: Moves,
    grid: Rows,
    steps: Vec<Step>,
    ending: &'static str,
    mistakes: Vec<Mistake>,
}

#[derive(Serialize)]
struct Step {
    #[serde(flatten)]
    placement: Edit,
    tier: u8,
    technique: &'static str,
    text: String,
    spoken: String,
    symbols: Vec<Label>,
    #[serde(flatten)]
    hint: Option<Hint>,
    micros: u64,
}

#[derive(Serialize)]
struct Hint {
    nudge: String,
    cards: Vec<String>,
}

#[derive(Serialize)]
struct Label {
    row: i32,
    col: i32,
    symbol: char,
}

impl Explained {
    pub(crate) fn new(id: Value, puzzle: &Puzzle) -> Self {
        let (moves, grid) = (puzzle.moves(), puzzle.to_rows());
        Self { id, moves, grid, steps: Vec::new(), ending: "solved", mistakes: Vec::new() }
    }

    pub(crate) fn push(&mut self, step: Explanation, as_hint: bool, micros: u64) {
        let cards = || step.cards.iter().map(|card| card.text.clone()).collect();
        let hint = as_hint.then(|| Hint { nudge: step.nudge.clone(), cards: cards() });
        let Explanation { position, number, tier, technique, text, spoken, frames, .. } = step;
        // The text of a proof in several frames has no symbols.
        let symbols = if let [only] = &frames[..] { &only.symbols[..] } else { &[] };
        let symbol = |&(at, symbol): &(Position, char)| Label {
            row: at.row + 1,
            col: at.column + 1,
            symbol,
        };
        let (placement, symbols) =
            (Edit::new((position, number)), symbols.iter().map(symbol).collect());
        self.steps.push(Step { placement, tier, technique, text, spoken, symbols, hint, micros });
    }

    pub(crate) fn ended(self, board: &Puzzle) -> Self {
        Self { ending: if is_full(board) { "solved" } else { "stopped" }, ..self }
    }

    pub(crate) fn refused(self, verdict: &Verdict) -> Self {
        Self { ending: verdict_name(verdict), mistakes: mistakes(verdict), ..self }
    }
}

#[derive(Serialize)]
pub(crate) struct Made<'a> {
    id: &'a str,
    moves: Moves,
    level: Level,
    width: usize,
    height: usize,
    grid: Rows,
    solution: Rows,
    micros: u64,
    code: String,
}

impl<'a> Made<'a> {
    pub(crate) fn new(made: &'a super::Made) -> Self {
        let puzzle = &made.generated.puzzle;
        Self {
            id: &made.id,
            moves: puzzle.moves(),
            level: made.level,
            width: puzzle.width(),
            height: puzzle.height(),
            grid: puzzle.to_rows(),
            solution: made.generated.solution.to_rows(),
            micros: made.micros,
            code: puzzle.share_code(),
        }
    }
}
