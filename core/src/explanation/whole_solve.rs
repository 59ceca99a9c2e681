//! A whole solve in words, for callers outside the game.

use std::fmt;

use super::cards::{cards, title};
use super::clearest::clearest;
use super::nudge::nudge;
use super::writer::Card;
use crate::grid::{Cell, Position, Puzzle, Solution};
use crate::logic::{self, Lesson, NextSteps, Proof, Reason, Step, Steps, Technique};
use crate::notation::Reading;
use crate::solver::{self, Budget, Mistake, Verdict};
use crate::words::{Words, say};

/// Solves a puzzle in the order in which it is graded, with a reason for each number.
///
/// Where no reason is found, a puzzle with exactly one solution goes on with a reveal, and any
/// other stops. Every reason holds in all solutions.
///
/// ```
/// use numbersnake::{Moves, Puzzle, explain};
///
/// let puzzle = Puzzle::from_rows(Moves::Side, &[[1, 0], [4, 0]])?;
/// let first = explain(&puzzle)?.next().unwrap();
/// assert_eq!(first.text, "2 goes at ★. It is the only empty cell next to 1.");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If the solver finds no solution.
pub fn explain(puzzle: &Puzzle) -> Result<Explanations, ExplainError> {
    explain_within(puzzle, &Budget::default())
}

/// As [`explain`], with a budget for the search that comes before the first step.
///
/// # Errors
/// The same.
pub fn explain_within(puzzle: &Puzzle, budget: &Budget) -> Result<Explanations, ExplainError> {
    explain_verdict(puzzle, solver::solve_within(puzzle, budget))
}

impl Reading {
    /// As [`explain_within`]. A search that reading has made is not made again.
    ///
    /// # Errors
    /// If the solver finds no solution.
    pub fn explain(&self, budget: &Budget) -> Result<Explanations, ExplainError> {
        explain_verdict(self.puzzle(), self.solve(budget))
    }
}

fn explain_verdict(puzzle: &Puzzle, verdict: Verdict) -> Result<Explanations, ExplainError> {
    let (solution, is_unique) = match verdict {
        Verdict::Unique(solution) => (solution, true),
        Verdict::Multiple(solution, _) | Verdict::Undecided(Some(solution)) => (solution, false),
        Verdict::None(mistakes) => return Err(ExplainError::NoSolution(mistakes)),
        Verdict::Undecided(None) => return Err(ExplainError::Undecided),
    };
    let order = StepOrder::Grading(logic::steps(puzzle, &solution));
    Ok(Explanations { board: puzzle.clone(), solution, is_unique, order, words: Words::english() })
}

/// Why a puzzle cannot be explained.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum ExplainError {
    /// It has no solution. These are its plain mistakes, if it has any.
    #[error("{}", say!(Words::english(), "explain-no-solution"))]
    NoSolution(Vec<Mistake>),
    /// The solver's budget ended before it found a solution.
    #[error("{}", say!(Words::english(), "explain-undecided"))]
    Undecided,
}

/// The steps of a solve. Each is found when it is asked for.
pub struct Explanations {
    board: Puzzle,
    solution: Solution,
    is_unique: bool,
    order: StepOrder,
    words: Words,
}

enum StepOrder {
    Grading(Steps),
    Hints { last_cell: Option<Cell> },
}

impl Explanations {
    /// Goes on as the game's Hint button would: with the clearest proof on each board, which may be
    /// one that grading does not know.
    #[must_use]
    pub fn into_hints(self) -> Self {
        Self { order: StepOrder::Hints { last_cell: None }, ..self }
    }

    /// Goes on in another language. The steps are the same in each.
    #[must_use]
    pub fn with_words(self, words: Words) -> Self {
        Self { words, ..self }
    }

    /// The clues, and the numbers that have been explained so far.
    pub fn board(&self) -> &Puzzle {
        &self.board
    }
}

impl fmt::Debug for Explanations {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Explanations").field("board", &self.board).finish_non_exhaustive()
    }
}

impl Iterator for Explanations {
    type Item = Explanation;

    fn next(&mut self) -> Option<Explanation> {
        let (proof, tier, technique) = match &mut self.order {
            StepOrder::Grading(steps) => {
                let Step { technique, proof } = steps.next()?;
                (proof, technique.tier(), technique.id())
            }
            StepOrder::Hints { last_cell } => {
                let NextSteps { tier, proofs } =
                    logic::next_steps(&self.board, &self.solution, *last_cell)?;
                let proof = clearest(proofs, &self.board, *last_cell)?;
                *last_cell = Some(proof.placement.cell);
                let id = Lesson::of(&proof).map_or(Technique::Reveal.id(), Lesson::id);
                (proof, tier, id)
            }
        };
        if proof.reason == Reason::Unknown && !self.is_unique {
            self.order = StepOrder::Grading(Box::new(std::iter::empty()));
            return None;
        }
        let explanation = Explanation::new(&proof, tier, technique, &self.board, self.words);
        self.board.set_clue(proof.placement.cell, Some(proof.placement.number));
        Some(explanation)
    }
}

/// One number, its cell and the reason.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Explanation {
    /// The cell.
    pub position: Position,
    /// The number that goes there.
    pub number: i32,
    /// The lowest tier that has a step on this board, from 1 to 5, or 6 if none has.
    pub tier: u8,
    /// The technique's id, such as `dead-end`.
    pub technique: &'static str,
    /// The technique's name, such as "Dead end".
    pub technique_name: String,
    /// The whole proof. If it has one frame, it uses that frame's symbols; if not, it is `spoken`.
    pub text: String,
    /// The whole proof with rows and columns in place of symbols.
    pub spoken: String,
    /// The proof as it is shown beside a board: one frame, or one for each link of a long what-if.
    pub frames: Vec<ExplanationFrame>,
    /// The proof as the game shows it, one idea to a card. The first gives the number and its cell.
    pub cards: Vec<ExplanationFrame>,
    /// Where to look, in one line that does not give the number.
    pub nudge: String,
}

/// Some sentences of a proof, and what to put on the board beside them.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ExplanationFrame {
    /// Names cells by their symbols.
    pub text: String,
    /// Names cells by row and column.
    pub spoken: String,
    /// ★ for the answer, × for trouble, and letters.
    pub symbols: Vec<(Position, char)>,
    /// Numbers that are only supposed. A cell may have a symbol as well.
    pub ghosts: Vec<(Position, i32)>,
}

impl Explanation {
    fn new(proof: &Proof, tier: u8, technique: &'static str, board: &Puzzle, words: Words) -> Self {
        let cards = cards(proof, board, words).into_iter();
        let cards: Vec<_> = cards.map(|card| ExplanationFrame::new(card, board)).collect();
        let whole = ExplanationFrame::merged(&cards, words);
        let is_long = tier == Technique::LongWhatIf.tier() && cards.len() > 1;
        Self {
            position: board.shape().position(proof.placement.cell),
            number: proof.placement.number.into(),
            tier,
            technique,
            technique_name: title(proof, words),
            text: if is_long { whole.spoken.clone() } else { whole.text.clone() },
            spoken: whole.spoken.clone(),
            frames: if is_long { cards.clone() } else { vec![whole] },
            cards,
            nudge: nudge(proof, board, words).text,
        }
    }
}

impl ExplanationFrame {
    fn new(Card { text, spoken, overlay }: Card, board: &Puzzle) -> Self {
        let at = |cell| board.shape().position(cell);
        let symbols = overlay.symbols.iter().map(|&(cell, symbol)| (at(cell), symbol));
        let ghosts = overlay.supposed.iter().map(|&(cell, number)| (at(cell), number.into()));
        Self { text, spoken, symbols: symbols.collect(), ghosts: ghosts.collect() }
    }

    /// Without ghosts, since those of different cards contradict each other.
    fn merged(cards: &[Self], words: Words) -> Self {
        let all = |part: fn(&Self) -> &String| words.sentences(cards.iter().map(part).cloned());
        let mut symbols = Vec::new();
        for named in cards.iter().flat_map(|card| &card.symbols) {
            if !symbols.contains(named) {
                symbols.push(*named);
            }
        }
        let (text, spoken) = (all(|card| &card.text), all(|card| &card.spoken));
        Self { text, spoken, symbols, ghosts: Vec::new() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_reading_that_has_been_solved_is_explained_without_another_search() {
        let reading = Reading::of_rows(&[[1, 0], [4, 0]], None, &Budget::default()).unwrap();
        let spent = Budget::of_steps(0);
        assert_eq!(explain_within(reading.puzzle(), &spent).unwrap_err(), ExplainError::Undecided);
        assert_eq!(reading.explain(&spent).unwrap().count(), 2);
    }
}
