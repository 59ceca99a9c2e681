//! The folder in which the terminal keeps games, results and streaks.

use std::env;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use numbersnake::{Look, Progress, Theme};
use tempfile::TempDir;

use crate::language::words;
use crate::today::Today;

pub(super) struct Saves {
    /// First, so that its last writes are done before the folder is given up.
    pub progress: Progress,
    hold: Hold,
}

/// A folder has one writer. A second game at the same time gets a folder that is thrown away.
enum Hold {
    Locked { _lock: File },
    Temporary { _folder: TempDir },
}

impl Saves {
    pub(super) fn open(today: &Today) -> io::Result<Self> {
        let locked = folder().and_then(|folder| Some((lock(&folder).ok()?, folder)));
        let (hold, folder) = if let Some((lock, folder)) = locked {
            (Hold::Locked { _lock: lock }, folder)
        } else {
            let temporary = TempDir::new()?;
            let folder = temporary.path().to_owned();
            (Hold::Temporary { _folder: temporary }, folder)
        };
        Ok(Self { progress: Progress::open(folder, today.day, today.utc_offset_minutes), hold })
    }

    pub(super) fn are_kept(&self) -> bool {
        matches!(self.hold, Hold::Locked { .. })
    }

    pub(super) fn look(&self) -> Look {
        let dark = self.progress.preferences().theme != Theme::Light;
        Look { locale: words().tag().to_owned(), dark, screen_reader: false }
    }

    pub(super) fn switch_theme(&self) {
        let mut preferences = self.progress.preferences();
        preferences.theme = if self.look().dark { Theme::Light } else { Theme::Dark };
        self.progress.set_preferences(preferences);
    }
}

fn folder() -> Option<PathBuf> {
    let chosen = env::var_os("NUMBERSNAKE_DATA").filter(|folder| !folder.is_empty());
    chosen.map(PathBuf::from).or_else(|| Some(dirs::data_dir()?.join("numbersnake")))
}

fn lock(folder: &Path) -> io::Result<File> {
    fs::create_dir_all(folder)?;
    let file = File::create(folder.join("terminal.lock"))?;
    file.try_lock()?;
    Ok(file)
}
