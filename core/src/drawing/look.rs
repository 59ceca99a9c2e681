//! How the player sees and hears the game.

use super::Palette;
use crate::words::Words;

/// What a view needs to know about the device.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct Look {
    /// A language tag such as `de-AT`. A language without a translation gets English.
    pub locale: String,
    /// Whether the dark theme is on.
    pub dark: bool,
    /// Whether a screen reader is on. A typed number then waits for more digits without a limit.
    pub screen_reader: bool,
}

impl Look {
    pub(crate) fn words(&self) -> Words {
        Words::for_locale(&self.locale)
    }

    pub(crate) fn palette(&self) -> Palette {
        Palette::new(self.dark)
    }
}
