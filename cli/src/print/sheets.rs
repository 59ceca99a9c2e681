//! Deals puzzles and their answers onto pages, and writes the pages.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use numbersnake::{Puzzle, Solution};

use super::svg::{self, Figure, Page};
use super::{Answer, Made, printable, text};
use crate::failure::Failure;
use crate::language::say;

const PUZZLES_A_PAGE: usize = 6;
const ANSWERS_A_PAGE: usize = 12;

pub(crate) struct Entry {
    title: String,
    puzzle: Puzzle,
    solutions: Vec<Solution>,
}

impl Entry {
    pub(crate) fn of_made(made: Made) -> Self {
        Self {
            title: made.title,
            puzzle: made.generated.puzzle,
            solutions: vec![made.generated.solution],
        }
    }

    pub(crate) fn of_answer(title: &str, Answer { puzzle, verdict, .. }: &Answer) -> Self {
        let solutions = verdict.solutions().into_iter().cloned().collect();
        Self {
            title: format!("{title}: {}", text::verdict_after_colon(verdict)),
            puzzle: puzzle.clone(),
            solutions,
        }
    }
}

/// To `out` if `destination` is `-`. A folder gets files named `puzzles`.
pub(crate) fn write(
    entries: &[Entry],
    destination: &Path,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let (puzzles, answers) = figures(entries);
    let rules =
        entries.first().map(|it| say!("terminal-rules", moves = it.puzzle.moves().to_string()));
    let (rules, answers_heading) = (rules.unwrap_or_default(), say!("terminal-answers"));
    let puzzle_pages = Page::all("Number Snake", &rules, &puzzles, PUZZLES_A_PAGE);
    let answer_pages = Page::all(&answers_heading, "", &answers, ANSWERS_A_PAGE);
    if destination == Path::new("-") {
        return Ok(svg::write(out, &[puzzle_pages, answer_pages].concat())?);
    }
    let first =
        if destination.is_dir() { destination.join("puzzles.svg") } else { destination.to_owned() };
    for (suffix, pages) in [("", puzzle_pages), ("-answers", answer_pages)] {
        for (page, number) in pages.into_iter().zip(1..) {
            let path = page_path(&first, suffix, number);
            let mut bytes = Vec::new();
            svg::write(&mut bytes, &[page])?;
            fs::write(&path, bytes)
                .map_err(|cause| Failure::Sheet { path: path.clone(), cause })?;
            let _ = writeln!(
                io::stderr(),
                "{}",
                say!("terminal-wrote", file = printable(&path.to_string_lossy()))
            );
        }
    }
    Ok(())
}

/// The puzzles and the answers. Several are numbered, so that an answer is quickly found.
fn figures(entries: &[Entry]) -> (Vec<Figure<'_>>, Vec<Figure<'_>>) {
    let (mut puzzles, mut answers) = (Vec::new(), Vec::new());
    for (Entry { title, puzzle, solutions }, number) in entries.iter().zip(1..) {
        let caption = if entries.len() > 1 { format!("{number}. {title}") } else { title.clone() };
        let figure = |solution| Figure { caption: caption.clone(), puzzle, solution };
        puzzles.push(figure(None));
        answers.extend(solutions.iter().map(Some).map(figure));
    }
    (puzzles, answers)
}

/// `sheet.svg`, `sheet-2.svg`, … and `sheet-answers.svg`, `sheet-answers-2.svg`, …
fn page_path(first: &Path, suffix: &str, number: usize) -> PathBuf {
    if suffix.is_empty() && number == 1 {
        return first.to_owned();
    }
    let mut name = first.file_stem().unwrap_or_default().to_owned();
    name.push(if number == 1 { format!("{suffix}.svg") } else { format!("{suffix}-{number}.svg") });
    first.with_file_name(name)
}
