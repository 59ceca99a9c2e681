//! One file that takes results and games in progress to another device.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::access::Store;
use super::envelope::{self, Format, MAX_FILE_BYTES, UnsealError};
use super::formats::{AsText, ClockFile};
use super::game::{SavedGame, fingerprint};
use super::profile::Profile;
use super::results::{GameResult, Results};
use super::state::StoreState;
use super::sync::lock;
use crate::daily::{Day, LocalDate};
use crate::notation::decode_text;
use crate::play::{Board, SaveSlot, Snapshot};
use crate::words::{Words, say};

/// The size of the largest backup that is read. A caller need read no more than one byte past it.
pub const MAX_BACKUP_BYTES: usize = MAX_FILE_BYTES;

/// Why a backup was refused. Nothing has changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.describe(Words::english()))]
#[non_exhaustive]
pub enum BackupError {
    /// It is longer than [`MAX_BACKUP_BYTES`].
    TooLarge,
    /// It is some other kind of file.
    NotABackup,
    /// A newer version made it.
    Newer,
    /// It was cut short or changed.
    Damaged,
}

/// What an import brought.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct ImportSummary {
    pub results: usize,
    pub games: usize,
    /// Games that were left out, because another puzzle is in progress in their slot.
    pub left_out: usize,
    /// The clock when the backup was made. Version 1 did not say.
    pub made: Option<LocalDate>,
}

#[derive(Serialize, Deserialize)]
struct Backup {
    results: Results,
    games: BTreeMap<AsText<SaveSlot>, Arc<SavedGame>>,
    clock: Option<ClockFile>,
    #[serde(default)]
    profile: Profile,
}

impl Format for Backup {
    const KIND: &str = "backup";
}

impl Store {
    pub(crate) fn export(&self) -> Vec<u8> {
        self.read_all_games();
        let state = lock(&self.state);
        let kept = state.games.iter().filter(|(slot, game)| is_exported(**slot, game));
        let games = kept.map(|(&slot, game)| (AsText(slot), Arc::clone(game))).collect();
        let backup = Backup {
            results: state.results.clone(),
            games,
            clock: state.last_seen.map(ClockFile::of),
            profile: state.profile.portable(),
        };
        drop(state);
        envelope::seal(&backup, 0)
    }

    /// Adds what the backup has and this device lacks.
    pub(crate) fn import(&self, bytes: &[u8]) -> Result<ImportSummary, BackupError> {
        if bytes.len() > MAX_BACKUP_BYTES {
            return Err(BackupError::TooLarge);
        }
        let Backup { results, games, clock, profile } = open(bytes)?;
        self.read_all_games();
        let only_ours = self.with_results(Results::clone).without(&results);
        let mut summary = ImportSummary {
            results: self.merge_results(results),
            made: clock.map(|clock| clock.seen()),
            ..ImportSummary::default()
        };
        for (AsText(slot), theirs) in games {
            if !is_solved_in_any_solver_slot(&only_ours, slot, &theirs) {
                self.merge_game(slot, theirs, &mut summary);
            }
        }
        self.change_profile(|ours| ours.merge(profile));
        Ok(summary)
    }

    fn read_all_games(&self) {
        let unread = lock(&self.state).unread.clone();
        for slot in unread {
            self.read_game(slot);
        }
    }

    /// Returns how many solved puzzles were new.
    fn merge_results(&self, theirs: Results) -> usize {
        let mut state = lock(&self.state);
        let new = theirs.without(&state.results);
        let count = new.solved.iter().filter(|result| new.stands(result)).count();
        let finished = state.games.iter().filter(|&(&slot, game)| {
            new.has_finished(slot, game) || is_solved_in_any_solver_slot(&new, slot, game)
        });
        let finished: Vec<_> = finished.map(|(&slot, game)| (slot, game.begun)).collect();
        self.add_results_locked(&mut state, new);
        for (slot, begun) in finished {
            self.keep_earlier_beginning(&mut state, slot, begun);
            self.set_game(&mut state, slot, None);
        }
        count
    }

    /// A daily that was begun on one device and solved on another counts from the earlier date.
    /// Results are only ever added to, so it gets a second one.
    fn keep_earlier_beginning(&self, state: &mut StoreState, slot: SaveSlot, begun: Day) {
        let result = state.daily_result(slot);
        if let Some(result) = result.filter(|it| (Day::FIRST_DAILY..it.begun).contains(&begun)) {
            let solved = [GameResult { begun, ..result }].into();
            self.add_results_locked(state, Results { solved, ..Results::default() });
        }
    }

    /// Of two games on one puzzle, the one with more progress is kept.
    fn merge_game(&self, from: SaveSlot, mut theirs: Arc<SavedGame>, summary: &mut ImportSummary) {
        let mut state = lock(&self.state);
        if state.results.has_finished(from, &theirs) {
            self.keep_earlier_beginning(&mut state, from, theirs.begun);
            return;
        }
        let slot = if from.is_from_solver() { solver_slot(&state, from, &theirs) } else { from };
        if slot != from {
            Arc::make_mut(&mut theirs).turn = state.results.next_turn(slot);
        }
        let has_moves = theirs.snapshot.has_moves();
        match state.games.get(&slot) {
            Some(ours) if ours.snapshot.puzzle == theirs.snapshot.puzzle => {
                let is_further = has_moves && how_far(&theirs.snapshot) > how_far(&ours.snapshot);
                let merged = Arc::new(SavedGame {
                    begun: ours.begun.min(theirs.begun),
                    turn: ours.turn.min(theirs.turn),
                    ..SavedGame::clone(if is_further { &theirs } else { ours })
                });
                if is_further {
                    summary.games += 1;
                    self.set_game(&mut state, slot, Some(merged));
                } else if merged != *ours {
                    self.write_game(&mut state, slot, Some(merged));
                }
            }
            Some(ours) if ours.snapshot.has_moves() => summary.left_out += 1,
            _ => {
                // No screen shows a daily as in progress before its first move.
                summary.games += usize::from(has_moves || !matches!(slot, SaveSlot::Daily(..)));
                self.set_game(&mut state, slot, Some(theirs));
            }
        }
    }
}

/// Before its first move, a daily holds the date of its beginning, and a puzzle from outside
/// could not be had again.
fn is_exported(slot: SaveSlot, game: &SavedGame) -> bool {
    game.snapshot.has_moves()
        || matches!(slot, SaveSlot::Daily(..) | SaveSlot::Shared(_) | SaveSlot::ExtraImported(_))
}

/// Where another device's game from the solver goes: to the game on its puzzle, or else to a slot
/// in which it ends no other.
fn solver_slot(state: &StoreState, from: SaveSlot, theirs: &SavedGame) -> SaveSlot {
    let puzzle = &theirs.snapshot.puzzle;
    let mut games = state.games.iter().filter(|(slot, _)| slot.is_from_solver());
    if let Some((&slot, _)) = games.find(|(_, ours)| ours.snapshot.puzzle == *puzzle) {
        return slot;
    }
    let (mut slot, mut key) = (from, fingerprint(puzzle));
    while state.games.get(&slot).is_some_and(|ours| is_exported(slot, ours)) {
        (slot, key) = (SaveSlot::ExtraImported(key), key.wrapping_add(1));
    }
    slot
}

/// Two devices may hold one game from the solver in different slots, whose turns do not compare.
/// `unseen` are the results that the game's own device lacks.
fn is_solved_in_any_solver_slot(unseen: &Results, slot: SaveSlot, game: &SavedGame) -> bool {
    slot.is_from_solver() && {
        let puzzle = fingerprint(&game.snapshot.puzzle);
        unseen.solved.iter().any(|it| it.slot.is_from_solver() && it.fingerprint == puzzle)
    }
}

/// The right numbers on the board come first, then all numbers, and time only among equals.
fn how_far(game: &Snapshot) -> impl Ord + use<> {
    let board = Board::replay(&game.puzzle, &game.history);
    let entries: Vec<_> = board.iter().flat_map(Board::entries).collect();
    let right = entries.iter().filter(|&&(cell, it)| game.solution.filled().clue(cell) == Some(it));
    (right.count(), entries.len(), game.has_moves(), game.elapsed_ms, game.history.moves.len())
}

/// Whether a text begins as a backup does, whole or not.
pub(crate) fn is_backup(text: &str) -> bool {
    text.trim_start().starts_with(&envelope::heading(Backup::KIND))
}

/// A mail program or an editor may change the encoding and the line breaks, and nothing else.
fn open(bytes: &[u8]) -> Result<Backup, UnsealError> {
    let unseal = |bytes: &[u8]| envelope::unseal(bytes).map(|file| file.value);
    unseal(bytes).or_else(|_| {
        let text = decode_text(bytes);
        let mut lines = text.trim().split(['\r', '\n']).map(str::trim);
        let tidy = format!("{}\n{}\n", lines.next().unwrap_or_default(), lines.collect::<String>());
        // The checksum covers the last line break, if the file was written with one.
        unseal(tidy.as_bytes()).or_else(|_| unseal(tidy.trim_end().as_bytes()))
    })
}

impl ImportSummary {
    pub(crate) fn describe(self, words: Words) -> String {
        let Self { results, games, left_out, .. } = self;
        let added = match (results, games) {
            (0, 0) => say!(words, "backup-nothing-new"),
            _ => say!(words, "backup-added", results = results, games = games),
        };
        match left_out {
            0 => added,
            _ => say!(words, "backup-left-out", added = added, games = left_out),
        }
    }
}

impl BackupError {
    /// The cause, in a language.
    pub fn describe(self, words: Words) -> String {
        match self {
            Self::TooLarge => say!(words, "backup-too-large", limit = MAX_BACKUP_BYTES >> 20),
            Self::NotABackup => say!(words, "backup-foreign"),
            Self::Newer => say!(words, "backup-newer"),
            Self::Damaged => say!(words, "backup-damaged"),
        }
    }
}

impl From<UnsealError> for BackupError {
    fn from(error: UnsealError) -> Self {
        match error {
            UnsealError::Foreign => Self::NotABackup,
            UnsealError::Newer => Self::Newer,
            UnsealError::Damaged => Self::Damaged,
        }
    }
}
