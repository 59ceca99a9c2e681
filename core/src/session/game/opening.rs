//! From an id or a grid to a game.

use std::sync::Arc;

use super::{Game, GameError, Saving};
use crate::daily::Day;
use crate::drawing::Look;
use crate::generator::{generate, generate_custom, practice};
use crate::grid::{Moves, Puzzle};
use crate::notation::decode;
use crate::play::{GameId, ResultId, SaveSlot, Snapshot};
use crate::screens::tutorial_puzzle;
use crate::session::Progress;
use crate::solver::{Budget, Verdict, solve};
use crate::stats::{Dailies, opening_of, result_on};
use crate::store::{GameResult, SlotHandle};
use crate::words::{Words, say};

impl Game {
    /// A game that is not saved.
    ///
    /// # Errors
    /// Unless the puzzle has exactly one solution.
    pub fn new(puzzle: Puzzle, look: Look) -> Result<Self, GameError> {
        let opening = solved(puzzle, look.words())?;
        Ok(Self::start(GameId::Saved(SaveSlot::Imported), opening, look, None))
    }
}

impl Progress {
    /// Goes on with a game, or starts it; `seed` picks the puzzle where a new one is needed.
    /// Ids come from views, and look like `daily/side/2026-12-25`, `level/king/hard` or `tutorial`.
    ///
    /// # Errors
    /// If the id names no game, or a daily that is still to come.
    pub fn open_game(&self, id: &str, seed: u64, look: Look) -> Result<Game, GameError> {
        match ResultId::parse(id) {
            Some(id) => self.show_result(id, look),
            None => {
                self.start(GameId::parse(id, look.words()).map_err(GameError)?, true, seed, look)
            }
        }
    }

    /// As [`Progress::open_game`], but a level's or a custom game in progress gives way to a new one.
    ///
    /// # Errors
    /// The same.
    pub fn new_game(&self, id: &str, seed: u64, look: Look) -> Result<Game, GameError> {
        match GameId::parse(id, look.words()) {
            Ok(id @ GameId::Saved(SaveSlot::Level(..) | SaveSlot::Custom(_))) => {
                self.start(id, false, seed, look)
            }
            _ => self.open_game(id, seed, look),
        }
    }

    fn start(&self, id: GameId, resumes: bool, seed: u64, look: Look) -> Result<Game, GameError> {
        let (saving, saved) = match id {
            GameId::Saved(slot) => {
                (Saving::InSlot(SlotHandle::new(&self.store, slot)), self.store.load(slot))
            }
            _ => (Saving::Off, None),
        };
        // A link that was opened before a restart may lead to a game that is solved by now.
        if let (GameId::Saved(slot @ SaveSlot::Shared(_)), None) = (&id, &saved)
            && let Some(result) = self.store.with_results(|results| results.first(*slot).cloned())
        {
            return self.show_result(result.id(), look);
        }
        let saved = saved.filter(|_| resumes);
        let snapshot = saved.map_or_else(|| self.opening(&id, seed, look.words()), Ok)?;
        Ok(Game::start(id, snapshot, look, Some((Arc::clone(&self.store), saving))))
    }

    fn show_result(&self, id: ResultId, look: Look) -> Result<Game, GameError> {
        let result = result_on(&self.store, id.fingerprint, |it| it.order == id.order);
        let (result, opening) = with_opening(result, look.words())?;
        let (id, snapshot) = (GameId::Saved(result.slot), result.finish(opening));
        Ok(Game::start(
            id,
            snapshot,
            look,
            Some((Arc::clone(&self.store), Saving::Recorded(result))),
        ))
    }

    fn opening(&self, id: &GameId, seed: u64, words: Words) -> Result<Snapshot, GameError> {
        match id {
            GameId::Saved(SaveSlot::Daily(moves, day)) => self.daily_opening(*moves, *day, words),
            GameId::Saved(SaveSlot::Level(moves, level)) => {
                let made = generate(*moves, *level, seed);
                Ok(Snapshot::opening(made.puzzle, made.solution))
            }
            GameId::Saved(SaveSlot::Imported | SaveSlot::ExtraImported(_)) => {
                Err(GameError(say!(words, "game-nothing-imported")))
            }
            GameId::Saved(SaveSlot::Replay(fingerprint)) => {
                Ok(with_opening(result_on(&self.store, *fingerprint, |_| true), words)?.1)
            }
            GameId::Saved(SaveSlot::Custom(choice)) => {
                let made = generate_custom(*choice, seed);
                let made = made.map_err(|error| GameError(error.describe(words)))?;
                Ok(Snapshot::opening(made.puzzle, made.solution))
            }
            GameId::Saved(SaveSlot::Shared(_)) => Err(GameError(say!(words, "game-gone"))),
            GameId::Tutorial => {
                solved(tutorial_puzzle().map_err(|error| GameError(error.describe(words)))?, words)
            }
            GameId::Practice { .. } => {
                let unknown = || GameError(say!(words, "game-unknown", id = id.to_string()));
                let made = practice(id.lesson().ok_or_else(unknown)?, seed);
                Ok(Snapshot::opening(made.puzzle, made.solution))
            }
            GameId::WalkThrough { code } => {
                solved(decode(code).map_err(|error| GameError(error.describe(words)))?, words)
            }
        }
    }

    /// A daily that has a result opens finished.
    fn daily_opening(&self, moves: Moves, day: Day, words: Words) -> Result<Snapshot, GameError> {
        if !Dailies::new(&self.store, moves).is_playable(day) {
            let [date, first] = [day, Day::FIRST_DAILY].map(|day| day.describe_with_year(words));
            return Err(GameError(say!(words, "game-closed", date = date, first = first)));
        }
        Ok(self.daily_game(moves, day))
    }
}

/// A result, with its puzzle before the first move.
fn with_opening(
    result: Option<GameResult>,
    words: Words,
) -> Result<(GameResult, Snapshot), GameError> {
    let opening = result.as_ref().and_then(|result| opening_of(result, &Budget::default()));
    result.zip(opening).ok_or_else(|| GameError(say!(words, "game-gone")))
}

fn solved(puzzle: Puzzle, words: Words) -> Result<Snapshot, GameError> {
    let cause = match solve(&puzzle) {
        Verdict::Unique(solution) => return Ok(Snapshot::opening(puzzle, solution)),
        Verdict::Multiple(..) => say!(words, "game-several-solutions"),
        Verdict::None(_) => say!(words, "game-no-solution"),
        Verdict::Undecided(_) => say!(words, "game-undecided"),
    };
    Err(GameError(cause))
}
