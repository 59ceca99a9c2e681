//! Everything that is kept on the device, as a front end sees it.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::{Arc, Mutex};

use crate::daily::{Day, LocalDate, daily};
use crate::drawing::Look;
use crate::generator::CustomChoice;
use crate::grid::Moves;
use crate::help::{PageView, page_with_ticks};
use crate::notice::Notice;
use crate::play::{GameId, SaveSlot, Snapshot};
use crate::screens::{
    CalendarView, ChosenDay, CustomView, HistoryView, HomeView, Reminder, StatisticsCard,
    WidgetDay, store_notices,
};
use crate::stats::{self, Dailies};
use crate::store::{BackupError, Preferences, Store, lock, open_store};

/// Games in progress, results, streaks and settings, kept in one folder.
///
/// Changes are written by a thread of its own; the last of them are written when it and every game
/// and editor opened through it have been dropped. Several on one folder in one process share all
/// that they hold. In a second process it saves nothing, and has a notice that says so.
pub struct Progress {
    pub(super) store: Arc<Store>,
    /// Today's dailies, which take milliseconds to make.
    dailies: Mutex<BTreeMap<Moves, (Day, Snapshot)>>,
}

impl Progress {
    /// Reads the folder, which need not exist yet. A fault in it is no error: play goes on, and
    /// [`Progress::take_notices`] says what happened.
    pub fn open(folder: impl Into<PathBuf>, today: Day, utc_offset_minutes: i32) -> Self {
        let progress = Self { store: open_store(folder.into(), today), dailies: Mutex::default() };
        progress.set_today(today, utc_offset_minutes);
        progress
    }

    /// To be called on resume, at midnight, and when the clock or the time zone changes.
    pub fn set_today(&self, today: Day, utc_offset_minutes: i32) {
        stats::set_today(&self.store, LocalDate { day: today, utc_offset_minutes });
    }

    /// As [`page`](crate::page), with a tick on each lesson that was practised.
    pub fn page(&self, id: &str, look: &Look) -> Option<PageView> {
        page_with_ticks(id, &self.store.practised(), look)
    }

    /// The game to open at launch in place of the home screen: the tutorial, until it has been
    /// finished or [left](super::Game::leave).
    pub fn first_game(&self) -> Option<String> {
        (!self.preferences().tutorial_seen).then(|| GameId::Tutorial.to_string())
    }

    /// The home screen. The first call of a day makes that day's puzzles.
    pub fn home(&self, look: &Look) -> HomeView {
        HomeView::new(&self.store, |moves| self.daily_game(moves, self.store.today()), look)
    }

    /// The month that lies `months_back` before today's, or else one near it that has dailies.
    /// Begin with 0, and go on with the view's `earlier` or `later`.
    /// `first_weekday` is 1 for Monday to 7 for Sunday.
    pub fn calendar(
        &self,
        moves: Moves,
        months_back: i32,
        first_weekday: i32,
        look: &Look,
    ) -> CalendarView {
        CalendarView::new(&Dailies::new(&self.store, moves), months_back, first_weekday, look)
    }

    /// What the calendar shows of the date that is chosen.
    pub fn calendar_day(&self, moves: Moves, day: Day, look: &Look) -> ChosenDay {
        let dailies = Dailies::new(&self.store, moves);
        let game = dailies.is_playable(day).then(|| self.daily_game(moves, day));
        ChosenDay::new(&dailies, day, game.as_ref(), look)
    }

    /// A page of finished puzzles. Begin with a `skip` of 0, and go on with the view's `next`.
    pub fn history(&self, skip: i32, look: &Look) -> HistoryView {
        HistoryView::new(&self.store, skip, look)
    }

    /// The daily, then the four levels, then each kind of custom puzzle that has been solved.
    pub fn statistics(&self, moves: Moves, look: &Look) -> Vec<StatisticsCard> {
        StatisticsCard::all(&self.store, moves, look)
    }

    /// The choice of a custom puzzle, as it was last made.
    pub fn custom(&self, look: &Look) -> CustomView {
        CustomView::new(&self.store, look)
    }

    /// Remembers a choice. The view has it as the controls should show it.
    pub fn set_custom(&self, choice: CustomChoice, look: &Look) -> CustomView {
        self.store.change_profile(|profile| profile.set_custom(choice));
        self.custom(look)
    }

    /// Gives up a game in progress, without a result. An id that names none does nothing.
    pub fn remove_game(&self, id: &str) {
        id.parse().into_iter().for_each(|slot| self.store.remove(slot));
    }

    /// The widget for today and the next 13 days. To be fetched again after anything is played.
    pub fn widget(&self, look: &Look) -> Vec<WidgetDay> {
        WidgetDay::ahead(&self.store, look)
    }

    /// The reminders of today and the next 13 days, without the silent ones; none while the
    /// reminder is off. To be fetched again after anything is played, and after a setting changes.
    pub fn reminders(&self, look: &Look) -> Vec<Reminder> {
        Reminder::ahead(&self.store, look)
    }

    /// The settings.
    pub fn preferences(&self) -> Preferences {
        self.store.preferences()
    }

    /// Replaces the settings.
    pub fn set_preferences(&self, preferences: Preferences) {
        // Someone who has found the reminder needs no offer of it.
        let reminder_offered = preferences.reminder_offered || preferences.reminder;
        self.store.set_preferences(Preferences { reminder_offered, ..preferences });
    }

    /// What the player has not yet been told about damaged files or a full disk.
    pub fn take_notices(&self, look: &Look) -> Vec<Notice> {
        store_notices(&self.store, look.words())
    }

    /// Waits until every change is on the disk, or has failed to get there and left a notice.
    pub fn flush(&self) {
        self.store.flush();
    }

    /// Removes all games, results and settings. Other files in the folder stay. A
    /// [`Game`](super::Game) that is open is saved again by its next move.
    pub fn erase_all(&self) {
        self.store.erase();
    }

    /// The results and the games in progress, as one file of UTF-8 text.
    pub fn export_backup(&self) -> Vec<u8> {
        self.store.export()
    }

    /// Merges a backup, and says what it added. It never lowers a streak or drops a result, and
    /// importing it again adds nothing. A [`Game`](super::Game) that it overtakes says so in
    /// its next view.
    ///
    /// # Errors
    /// If the bytes are not a whole backup that this version can read. Nothing has then changed.
    /// The error's own text is English: see [`BackupError::describe`].
    pub fn import_backup(&self, bytes: &[u8], look: &Look) -> Result<String, BackupError> {
        let summary = self.store.import(bytes)?;
        stats::after_import(&self.store, summary.made);
        self.flush();
        Ok(summary.describe(look.words()))
    }

    /// A daily as far as it is played, whether or not its date has come.
    pub(super) fn daily_game(&self, moves: Moves, day: Day) -> Snapshot {
        let slot = SaveSlot::Daily(moves, day);
        match self.store.result(slot) {
            Some(result) => result.finish(self.daily(moves, day)),
            None => self.store.load(slot).unwrap_or_else(|| self.daily(moves, day)),
        }
    }

    fn daily(&self, moves: Moves, day: Day) -> Snapshot {
        if let Some((_, opening)) = lock(&self.dailies).get(&moves).filter(|(on, _)| *on == day) {
            return opening.clone();
        }
        let made = daily(moves, day);
        let opening = Snapshot::opening(made.puzzle, made.solution);
        if day == self.store.today() {
            lock(&self.dailies).insert(moves, (day, opening.clone()));
        }
        opening
    }
}

#[cfg(test)]
mod tests;
