//! Everything that is kept on the device.

use numbersnake::{
    CalendarView, ChosenDay, CustomChoice, CustomView, Day, HistoryView, HomeView, Look, Moves,
    Notice, PageView, Preferences, Received, Reminder, StatisticsCard, WidgetDay, Words,
};

use crate::error::{CoreError, Result};
use crate::shared::Shared;
use crate::{Editor, Game};

/// The device's local date, in the Gregorian calendar.
#[derive(uniffi::Record)]
pub struct Today {
    /// Such as 2026.
    pub year: i32,
    /// From 1.
    pub month: i32,
    /// From 1.
    pub day: i32,
    /// East of Greenwich is positive.
    pub utc_offset_minutes: i32,
}

impl Today {
    fn date(&self) -> Result<Day> {
        Ok(Day::new(self.year, self.month, self.day)?)
    }
}

/// Games in progress, results, streaks and settings. Several on one folder share them.
#[derive(uniffi::Object)]
pub struct Progress(numbersnake::Progress);

#[uniffi::export]
impl Progress {
    /// Reads the disk. A fault in the files is no error: see `take_notices`.
    #[uniffi::constructor]
    pub fn new(folder: String, today: Today) -> Result<Self> {
        Ok(Self(numbersnake::Progress::open(folder, today.date()?, today.utc_offset_minutes)))
    }

    /// To be called on resume, at midnight, and when the clock or the zone changes.
    pub fn set_today(&self, today: Today) -> Result<()> {
        self.0.set_today(today.date()?, today.utc_offset_minutes);
        Ok(())
    }

    /// The game to open at launch in place of the home screen, if there is one.
    pub fn first_game(&self) -> Result<Option<String>> {
        Ok(self.0.first_game())
    }

    /// As the function `page`, with a tick on each lesson that was practised.
    pub fn page(&self, id: String, look: Look) -> Result<Option<PageView>> {
        Ok(self.0.page(&id, &look))
    }

    /// The home screen. The first call of a day makes its puzzles.
    pub fn home(&self, look: Look) -> Result<HomeView> {
        Ok(self.0.home(&look))
    }

    /// The month that lies `months_back` before today's: 0, or a view's `earlier` or `later`.
    /// `first_weekday` is 1 for Monday to 7 for Sunday.
    pub fn calendar(
        &self,
        moves: Moves,
        months_back: i32,
        first_weekday: i32,
        look: Look,
    ) -> Result<CalendarView> {
        Ok(self.0.calendar(moves, months_back, first_weekday, &look))
    }

    /// What the calendar shows of the chosen date, which is a `DayView`'s.
    pub fn calendar_day(&self, moves: Moves, date: String, look: Look) -> Result<ChosenDay> {
        Ok(self.0.calendar_day(moves, date.parse()?, &look))
    }

    /// A page of finished puzzles. `skip` is 0, or a view's `next`.
    pub fn history(&self, skip: i32, look: Look) -> Result<HistoryView> {
        Ok(self.0.history(skip, &look))
    }

    /// The daily, then the four levels, then each kind of custom puzzle that has been solved.
    pub fn statistics(&self, moves: Moves, look: Look) -> Result<Vec<StatisticsCard>> {
        Ok(self.0.statistics(moves, &look))
    }

    /// The choice of a custom puzzle, as it was last made.
    pub fn custom(&self, look: Look) -> Result<CustomView> {
        Ok(self.0.custom(&look))
    }

    /// Remembers a choice. The view has it as the controls should show it.
    pub fn set_custom(&self, choice: CustomChoice, look: Look) -> Result<CustomView> {
        Ok(self.0.set_custom(choice, &look))
    }

    /// The widget for today and the next 13 days.
    pub fn widget(&self, look: Look) -> Result<Vec<WidgetDay>> {
        Ok(self.0.widget(&look))
    }

    /// The reminders of today and the next 13 days, without the silent ones.
    pub fn reminders(&self, look: Look) -> Result<Vec<Reminder>> {
        Ok(self.0.reminders(&look))
    }

    /// The settings.
    pub fn preferences(&self) -> Result<Preferences> {
        Ok(self.0.preferences())
    }

    /// Replaces the settings.
    pub fn set_preferences(&self, preferences: Preferences) -> Result<()> {
        self.0.set_preferences(preferences);
        Ok(())
    }

    /// Goes on with a game, or starts it; `seed` picks the puzzle where a new one is needed.
    /// Ids come from views, and look like `daily/side/2026-12-25`, `level/king/hard` or `tutorial`.
    pub fn open_game(&self, id: String, seed: i64, look: Look) -> Result<Game> {
        Ok(Game(Shared::new(self.0.open_game(&id, seed as u64, look)?)))
    }

    /// As `open_game`, but a level's or a custom game in progress gives way to a new one.
    pub fn new_game(&self, id: String, seed: i64, look: Look) -> Result<Game> {
        Ok(Game(Shared::new(self.0.new_game(&id, seed as u64, look)?)))
    }

    /// Gives up a game in progress, without a result.
    pub fn remove_game(&self, id: String) -> Result<()> {
        self.0.remove_game(&id);
        Ok(())
    }

    /// Says where a link, a pasted message or a file leads. It may take a second or two.
    pub fn receive(&self, bytes: Vec<u8>, look: Look) -> Result<Received> {
        Ok(self.0.receive(&bytes, &look)?)
    }

    /// The solver screen, with the grid that it last had.
    pub fn open_editor(&self, look: Look) -> Result<Editor> {
        Ok(Editor(Shared::new(self.0.open_editor(look))))
    }

    /// What the player has not yet been told about damaged files or a full disk.
    pub fn take_notices(&self, look: Look) -> Result<Vec<Notice>> {
        Ok(self.0.take_notices(&look))
    }

    /// Waits until everything is on the disk.
    pub fn flush(&self) -> Result<()> {
        self.0.flush();
        Ok(())
    }

    /// Removes all games, results and settings.
    pub fn erase_all(&self) -> Result<()> {
        self.0.erase_all();
        Ok(())
    }

    /// The bytes of a backup file, which is UTF-8 text.
    pub fn export_backup(&self) -> Result<Vec<u8>> {
        Ok(self.0.export_backup())
    }

    /// Merges a backup and says what it added. A bad file changes nothing.
    pub fn import_backup(&self, bytes: Vec<u8>, look: Look) -> Result<String> {
        let imported = self.0.import_backup(&bytes, &look);
        imported
            .map_err(|error| CoreError::Refused(error.describe(Words::for_locale(&look.locale))))
    }
}

/// Reading one byte more than this from a file is enough for `import_backup` to refuse it.
#[uniffi::export]
pub fn max_backup_bytes() -> Result<i32> {
    Ok(numbersnake::MAX_BACKUP_BYTES as i32)
}
