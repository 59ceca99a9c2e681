//! Pages in black and white. Lengths are millimetres, on A4 with room to print on US Letter.

use std::io::{self, Write};

use numbersnake::{Position, Puzzle, Solution};
use unicode_width::UnicodeWidthStr;

use super::{cells, printable};

const PAGE: (f64, f64) = (210.0, 297.0);
const MARGIN: f64 = 16.0;
/// From the top of the page: where the figures begin and end.
const BODY: (f64, f64) = (32.0, 276.0);
const GUTTER: f64 = 9.0;
/// Above a grid for its caption, and below it for its code.
const CAPTION_ROOM: f64 = 6.0;
const CODE_ROOM: f64 = 4.5;
const LARGEST_CELL: f64 = 18.0;
/// A cell's side in a grid's own units. Some viewers round small font sizes.
const UNIT: f64 = 100.0;
const GRID_LINE_WIDTH: f64 = 2.0;
/// A character's width as a share of the font's size, with a little to spare.
const GLYPH_WIDTH: f64 = 0.62;

pub(super) struct Figure<'a> {
    pub caption: String,
    pub puzzle: &'a Puzzle,
    /// Makes it an answer.
    pub solution: Option<&'a Solution>,
}

#[derive(Clone, Copy)]
pub(super) struct Page<'a> {
    heading: &'a str,
    subheading: &'a str,
    figures: &'a [Figure<'a>],
    /// Columns and rows of figures.
    slots: (usize, usize),
}

impl<'a> Page<'a> {
    /// Fewer figures than fill a page are drawn larger.
    pub(super) fn all(
        heading: &'a str,
        subheading: &'a str,
        figures: &'a [Figure],
        most: usize,
    ) -> Vec<Self> {
        let count = figures.len().min(most);
        let slots = [(1, 1), (1, 2), (2, 2), (2, 3)]
            .into_iter()
            .find(|(across, down)| across * down >= count);
        let slots = slots.unwrap_or((3, 4));
        figures.chunks(most).map(|figures| Self { heading, subheading, figures, slots }).collect()
    }

    fn write(&self, out: &mut impl Write) -> io::Result<()> {
        writeln!(
            out,
            r#"<text x="{MARGIN}" y="19" font-size="7" font-weight="bold">{}</text>"#,
            escaped(self.heading)
        )?;
        writeln!(
            out,
            r#"<text x="{MARGIN}" y="25.5" font-size="3.6">{}</text>"#,
            escaped(self.subheading)
        )?;
        let (across, down) = self.slots;
        let pitch = (
            (PAGE.0 - 2.0 * MARGIN + GUTTER) / across as f64,
            (BODY.1 - BODY.0 + GUTTER / 2.0) / down as f64,
        );
        for (index, figure) in self.figures.iter().enumerate() {
            let corner = (
                MARGIN + pitch.0 * (index % across) as f64,
                BODY.0 + pitch.1 * (index / across) as f64,
            );
            figure.write(out, corner, (pitch.0 - GUTTER, pitch.1 - GUTTER / 2.0))?;
        }
        Ok(())
    }
}

/// One picture, with the pages one below the other.
pub(super) fn write(out: &mut impl Write, pages: &[Page]) -> io::Result<()> {
    let (width, height) = (PAGE.0, PAGE.1 * pages.len().max(1) as f64);
    writeln!(
        out,
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}mm" height="{height}mm" viewBox="0 0 {width} {height}" font-family="Helvetica, Arial, sans-serif">"#
    )?;
    writeln!(out, r#"<rect width="{width}" height="{height}" fill="white"/>"#)?;
    for (index, page) in pages.iter().enumerate() {
        writeln!(out, r#"<g transform="translate(0 {})">"#, PAGE.1 * index as f64)?;
        page.write(out)?;
        writeln!(out, "</g>")?;
    }
    writeln!(out, "</svg>")
}

impl Figure<'_> {
    fn write(&self, out: &mut impl Write, corner: (f64, f64), room: (f64, f64)) -> io::Result<()> {
        let (columns, rows) = (self.puzzle.width() as f64, self.puzzle.height() as f64);
        let cell =
            (room.0 / columns).min((room.1 - CAPTION_ROOM - CODE_ROOM) / rows).min(LARGEST_CELL);
        let (left, top) = (corner.0 + (room.0 - cell * columns) / 2.0, corner.1 + CAPTION_ROOM);
        let fitting = (corner.0 + room.0 - left) / (self.caption.width() as f64 * GLYPH_WIDTH);
        let (y, size) = (top - 2.0, fitting.min(3.6));
        writeln!(
            out,
            r#"<text x="{left:.2}" y="{y:.2}" font-size="{size:.2}">{}</text>"#,
            escaped(&self.caption)
        )?;
        writeln!(
            out,
            r#"<g transform="translate({left:.2} {top:.2}) scale({:.4})" text-anchor="middle">"#,
            cell / UNIT
        )?;
        self.write_grid(out)?;
        writeln!(out, "</g>")?;
        if self.solution.is_none() {
            self.write_code(out, (left, top + cell * rows), cell * columns)?;
        }
        Ok(())
    }

    /// In lines as wide as the grid. A code that needs more than two is too long to type anyway.
    fn write_code(&self, out: &mut impl Write, (x, top): (f64, f64), width: f64) -> io::Result<()> {
        const SIZE: f64 = 2.3;
        let code = self.puzzle.share_code();
        let length = ((width / (SIZE * GLYPH_WIDTH)) as usize).max(1);
        let lines: Vec<_> = code.as_bytes().chunks(length).map(String::from_utf8_lossy).collect();
        for (line, place) in lines.iter().zip(1..).filter(|_| lines.len() <= 2) {
            let y = top + 0.6 + f64::from(place) * SIZE * 1.1;
            writeln!(
                out,
                r#"<text x="{x:.2}" y="{y:.2}" font-size="{SIZE}" font-family="monospace">{line}</text>"#
            )?;
        }
        Ok(())
    }

    fn write_grid(&self, out: &mut impl Write) -> io::Result<()> {
        let clues = self.puzzle.to_rows();
        let numbers = self.solution.map_or_else(|| clues.clone(), Solution::to_rows);
        for (at, value) in cells(&clues) {
            let ((x, y), fill) = (middle(at), if value < 0 { "black" } else { "none" });
            let (x, y) = (x - UNIT / 2.0, y - UNIT / 2.0);
            writeln!(
                out,
                r#"<rect x="{x}" y="{y}" width="{UNIT}" height="{UNIT}" fill="{fill}" stroke="black" stroke-width="{GRID_LINE_WIDTH}"/>"#
            )?;
        }
        let (width, height) =
            (self.puzzle.width() as f64 * UNIT, self.puzzle.height() as f64 * UNIT);
        writeln!(
            out,
            r#"<rect width="{width}" height="{height}" fill="none" stroke="black" stroke-width="6"/>"#
        )?;
        if self.solution.is_some() {
            write_path(out, &numbers)?;
        }
        let digits = numbers.concat().into_iter().max().unwrap_or(0).to_string().len().max(2);
        let size = 96.0 / digits as f64;
        for ((at, number), (_, clue)) in
            cells(&numbers).zip(cells(&clues)).filter(|((_, number), _)| *number > 0)
        {
            let ((x, y), weight) = (middle(at), if clue > 0 { "bold" } else { "normal" });
            let y = y + size * 0.36;
            writeln!(
                out,
                r#"<text x="{x}" y="{y:.0}" font-size="{size}" font-weight="{weight}">{number}</text>"#
            )?;
        }
        Ok(())
    }
}

fn middle(Position { row, column }: Position) -> (f64, f64) {
    ((f64::from(column) + 0.5) * UNIT, (f64::from(row) + 0.5) * UNIT)
}

/// A short stroke across the border between each number and the next, clear of their digits.
fn write_path(out: &mut impl Write, numbers: &[Vec<i32>]) -> io::Result<()> {
    const CLEARANCE: f64 = 0.35;
    let mut path: Vec<(Position, i32)> = cells(numbers).filter(|(_, number)| *number > 0).collect();
    path.sort_by_key(|&(_, number)| number);
    write!(out, r#"<path fill="none" stroke="black" stroke-width="7" stroke-linecap="round" d=""#)?;
    for step in path.windows(2) {
        let (from, to) = (middle(step[0].0), middle(step[1].0));
        let along =
            |share: f64| (from.0 + (to.0 - from.0) * share, from.1 + (to.1 - from.1) * share);
        let (start, end) = (along(CLEARANCE), along(1.0 - CLEARANCE));
        write!(out, "M{:.0} {:.0}L{:.0} {:.0}", start.0, start.1, end.0, end.1)?;
    }
    writeln!(out, r#""/>"#)
}

fn escaped(text: &str) -> String {
    printable(text).replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
