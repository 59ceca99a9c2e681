//! Why a picture gives no grid.

use crate::words::{Words, say};

/// The most pixels that a picture may have.
pub const MAX_PICTURE_PIXELS: u64 = 100_000_000;

/// Why a picture could not be read. Its message names the cause and what to try.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.describe(Words::english()))]
pub struct ScanError(pub(super) ScanFault);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum ScanFault {
    Broken,
    TooLarge,
    TooSmall,
    Blurred,
    NoGrid,
    NoNumbers,
    Hexagonal,
    Cancelled,
}

impl ScanError {
    /// The cause, in a language.
    pub fn describe(&self, words: Words) -> String {
        match self.0 {
            ScanFault::Broken => say!(words, "scan-broken"),
            ScanFault::TooLarge => {
                say!(words, "scan-too-large", megapixels = MAX_PICTURE_PIXELS / 1_000_000)
            }
            ScanFault::TooSmall => say!(words, "scan-too-small"),
            ScanFault::Blurred => say!(words, "scan-blurred"),
            ScanFault::NoGrid => say!(words, "scan-no-grid"),
            ScanFault::NoNumbers => say!(words, "scan-no-numbers"),
            ScanFault::Hexagonal => say!(words, "scan-hexagonal"),
            ScanFault::Cancelled => say!(words, "scan-cancelled"),
        }
    }
}
