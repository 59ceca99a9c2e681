//! The language of this run, which `--lang` chooses.

use std::sync::OnceLock;

use numbersnake::Words;

static CHOSEN: OnceLock<Words> = OnceLock::new();

/// To be called once, before anything is worded.
pub(crate) fn choose(locale: &str) {
    CHOSEN.get_or_init(|| Words::for_locale(locale));
}

pub(crate) fn words() -> Words {
    *CHOSEN.get_or_init(|| Words::for_locale("en"))
}

/// `say!("terminal-wrote", file = name)` formats a message of the core's `locales` folder.
macro_rules! say {
    ($($message:tt)*) => {
        numbersnake::say!($crate::language::words(), $($message)*)
    };
}
pub(crate) use say;
