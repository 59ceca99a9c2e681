//! Bytes from a file or standard input.

use std::fs::File;
use std::io::{self, BufRead, BufReader, IsTerminal, Read, Write};
use std::path::Path;

use encoding_rs_io::DecodeReaderBytesBuilder;
use numbersnake::{Budget, MAX_TEXT_BYTES, Moves, Reading, decode_text, read};

use crate::failure::Failure;
use crate::language::say;
use crate::picture;
use crate::print::text;
use crate::timing::timed;

/// UTF-16 takes two bytes for a character, and two for its byte-order mark.
const MAX_TEXT_FILE_BYTES: usize = 2 * MAX_TEXT_BYTES + 2;
const MAX_PICTURE_FILE_BYTES: usize = 200 << 20;

/// A file, or standard input.
pub(crate) struct Input {
    name: Option<String>,
    reader: Box<dyn BufRead>,
}

impl Input {
    /// `-` is standard input.
    pub(crate) fn open(path: &Path) -> Result<Self, Failure> {
        if path == Path::new("-") {
            return Ok(Self { name: None, reader: Box::new(io::stdin().lock()) });
        }
        let name = Some(path.display().to_string());
        match File::open(path) {
            Ok(file) => Ok(Self { name, reader: Box::new(BufReader::new(file)) }),
            Err(cause) => Err(Failure::Input { name, cause }),
        }
    }

    /// For [`Input::line`]. UTF-16 cannot be cut into lines as bytes, so it comes out as UTF-8.
    pub(crate) fn open_lines(path: &Path) -> Result<Self, Failure> {
        let Self { name, reader } = Self::open(path)?;
        let decoded = DecodeReaderBytesBuilder::new().utf8_passthru(true).build(reader);
        Ok(Self { name, reader: Box::new(BufReader::new(decoded)) })
    }

    /// Up to the next line break, but no more than one byte past `limit`. Empty at the end.
    pub(crate) fn line(&mut self, limit: usize) -> Result<Vec<u8>, Failure> {
        let mut bytes = Vec::new();
        let read = (&mut self.reader).take(limit as u64 + 1).read_until(b'\n', &mut bytes);
        read.map(|_| bytes).map_err(|cause| self.failure(cause))
    }

    /// All of it, unless it is past the limit for a text or for a picture.
    pub(crate) fn bytes(mut self) -> Result<Vec<u8>, Failure> {
        let mut bytes = Vec::new();
        if !self.read_within(MAX_TEXT_FILE_BYTES, &mut bytes)? {
            if !picture::is_picture(&bytes) {
                return Err(Failure::TooLong);
            } else if !self.read_within(MAX_PICTURE_FILE_BYTES, &mut bytes)? {
                return Err(Failure::PictureTooLong { megabytes: MAX_PICTURE_FILE_BYTES >> 20 });
            }
        }
        Ok(bytes)
    }

    /// Says whether the input ended before `bytes` grew past `limit`.
    fn read_within(&mut self, limit: usize, bytes: &mut Vec<u8>) -> Result<bool, Failure> {
        let read = (&mut self.reader).take((limit + 1 - bytes.len()) as u64).read_to_end(bytes);
        read.map(|_| bytes.len() <= limit).map_err(|cause| self.failure(cause))
    }

    fn failure(&self, cause: io::Error) -> Failure {
        Failure::Input { name: self.name.clone(), cause }
    }
}

/// The puzzle that a command's operand stands for: a file's, standard input's, or a share code's.
/// Also gives the time that making it out took, since choosing the moves is a search.
pub(crate) fn reading(
    operand: Option<&Path>,
    moves: Option<Moves>,
) -> Result<(Reading, u64), Failure> {
    let (bytes, budget) = (operand_bytes(operand)?, Budget::default());
    let (reading, micros) = timed(|| -> Result<_, Failure> {
        if !picture::is_picture(&bytes) {
            return Ok(read(&decode_text(&bytes), moves, &budget)?);
        }
        let scan = picture::scan(&bytes)?;
        let _ = text::doubts(&mut io::stderr(), &scan);
        Ok(Reading::of_rows(scan.rows(), moves, &budget)?)
    });
    Ok((reading?, micros))
}

fn operand_bytes(operand: Option<&Path>) -> Result<Vec<u8>, Failure> {
    let path = operand.unwrap_or(Path::new("-"));
    if operand.is_none() && io::stdin().is_terminal() {
        let _ = writeln!(io::stderr(), "{}", say!("terminal-paste"));
    }
    match path.to_str() {
        Some(word) if looks_shared(word) && !path.exists() => Ok(word.into()),
        _ => Input::open(path)?.bytes(),
    }
}

/// Loose, so that a mangled code is told so by the reader and is not called a missing file.
fn looks_shared(word: &str) -> bool {
    let word = word.to_ascii_lowercase();
    let has_version = |rest: &str| {
        rest.split_once('-').is_some_and(|(version, _)| version.parse::<u32>().is_ok())
    };
    word.contains("numbersnake:") || word.strip_prefix("ns").is_some_and(has_version)
}
