//! A grid that was read from a picture, with what a person needs to check it.

use std::collections::BTreeMap;
use std::fmt;

use super::choice::Interpretation;
use super::outline::SeenGrid;
use super::picture::{GreyPicture, Pyramid};
use crate::grid::Position;
use crate::words::{Words, say};

/// The straightened picture has about this many pixels on its longer side.
const PICTURE_SIDE: usize = 720;

/// What [`scan`](crate::scan) made of a picture. It displays as a short account.
#[derive(Clone, Debug)]
pub struct Scan {
    rows: Vec<Vec<i32>>,
    /// Each doubtful cell's likely readings, the chosen one first.
    pub(crate) doubts: BTreeMap<Position, Vec<i32>>,
    /// Straightened, and cut to the grid.
    pub(crate) picture: GreyPicture,
}

impl Scan {
    pub(super) fn new(pyramid: &Pyramid, seen: &SeenGrid, chosen: Interpretation) -> Self {
        let width = seen.width;
        let position =
            |at: usize| Position { row: (at / width) as i32, column: (at % width) as i32 };
        Self {
            rows: chosen.values.chunks(width).map(<[i32]>::to_vec).collect(),
            doubts: chosen
                .doubts
                .into_iter()
                .map(|(at, readings)| (position(at), readings))
                .collect(),
            picture: straightened(pyramid, seen),
        }
    }

    /// The rows, spelled as for [`Puzzle::from_rows`](crate::Puzzle::from_rows).
    pub fn rows(&self) -> &[Vec<i32>] {
        &self.rows
    }

    /// The cells that a person should check, in reading order. Each comes with its likely
    /// readings, of which the first is the one in [`Scan::rows`].
    pub fn doubtful(&self) -> impl Iterator<Item = (Position, &[i32])> {
        self.doubts.iter().map(|(&position, readings)| (position, &readings[..]))
    }

    /// The size that was read and how many cells are doubtful, in a language.
    pub fn describe(&self, words: Words) -> String {
        let (width, height, count) = (self.rows[0].len(), self.rows.len(), self.doubts.len());
        say!(words, "scan-account", width = width, height = height, count = count)
    }
}

impl fmt::Display for Scan {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.describe(Words::english()))
    }
}

fn straightened(pyramid: &Pyramid, seen: &SeenGrid) -> GreyPicture {
    let (columns, rows) = (seen.width, seen.sites.len() / seen.width);
    let side = PICTURE_SIDE / columns.max(rows);
    let mut pixels = Vec::with_capacity(seen.sites.len() * side * side);
    for sites in seen.sites.chunks(columns) {
        let crops: Vec<_> =
            sites.iter().map(|&site| pyramid.crop(seen.warp.frame(site), side)).collect();
        for y in 0..side {
            pixels.extend(
                crops.iter().flat_map(|crop| &crop[y * side..][..side]).map(|&it| it as u8),
            );
        }
    }
    GreyPicture { width: (columns * side) as i32, height: (rows * side) as i32, pixels }
}
