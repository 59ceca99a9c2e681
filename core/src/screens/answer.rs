//! What the solver screen says about its grid, and how it marks the grid to match.

use std::collections::BTreeSet;

use crate::drawing::Diagram;
use crate::editor::{EditorState, JobKind, Report, ReportAction, SolvePurpose};
use crate::generator::Level;
use crate::grid::{BLOCKED, Cell, EMPTY};
use crate::notice::{Choice, Notice, NoticeItem, Tone};
use crate::solver::{Mistake, Repair, Verdict};
use crate::words::{Words, say};

/// The page that says what each answer means.
const HELP_PAGE: &str = "solver";

/// There always is one, so that the screen does not jump as they come and go.
pub(super) fn notice(state: &EditorState, words: Words) -> Notice {
    let id = match (state.task(), state.report()) {
        (Some(JobKind::Read(_)), _) => "editor-reading",
        (Some(JobKind::Scan { .. }), _) => "scan-reading",
        (Some(JobKind::Solve(SolvePurpose::Answer)), _) => "editor-solving",
        (Some(JobKind::Solve(_)), _) => "editor-checking",
        (Some(JobKind::Repair { .. }), _) => "editor-repairing",
        (None, Some(report)) => return of_report(report, words),
        (None, None) if state.is_blocking() => "editor-guide-blocking",
        (None, None) => match state.doubtful_cells().len() {
            0 => "editor-guide",
            count => return Notice::new(Tone::Hint, say!(words, "scan-guide", count = count)),
        },
    };
    Notice::new(Tone::Plain, say!(words, id))
}

pub(super) fn mark<'a>(diagram: &mut Diagram<'a>, report: &'a Report) {
    if let Some(solution) = report.shown() {
        diagram.numbers = solution.filled();
    }
    match report {
        Report::Verdict {
            verdict: Verdict::Multiple(one, other),
            purpose: SolvePurpose::Answer,
            ..
        } => {
            diagram.overlay.region = one.differing_cells(other);
        }
        Report::Verdict { verdict: Verdict::None(mistakes), .. } => {
            diagram.broken = distinct(mistakes.iter().flat_map(Mistake::cells).copied());
        }
        Report::Repairs { repairs, .. } => {
            let edits = repairs.iter().flat_map(Repair::edits);
            let shape = diagram.puzzle.shape();
            diagram.overlay.region = distinct(edits.filter_map(|(at, _)| shape.cell_at(at)));
        }
        _ => {}
    }
}

fn of_report(report: &Report, words: Words) -> Notice {
    let mut notice = match report {
        Report::Refused(why) => titled(Tone::Error, "editor-refused", why.describe(words), words),
        Report::Read { reading, may_be_side } => {
            titled(Tone::Plain, "editor-read", reading.sentences(*may_be_side, words), words)
        }
        Report::Unread(why) => titled(Tone::Error, "editor-unread", why.describe(words), words),
        Report::Scanned(count) => {
            let tone = if *count == 0 { Tone::Plain } else { Tone::Hint };
            titled(tone, "scan-done", say!(words, "scan-guide", count = count), words)
        }
        Report::Unscanned(why) => titled(Tone::Error, "editor-unread", why.describe(words), words),
        Report::Readings(_) => {
            titled(Tone::Hint, "scan-readings", say!(words, "scan-readings-text"), words)
        }
        Report::Verdict { verdict, purpose, shows_second } => Notice {
            page: Some(HELP_PAGE.to_owned()),
            ..of_verdict(verdict, *purpose, *shows_second, words)
        },
        Report::Repairs { repairs, had_several, .. } => {
            let (tone, title, text) = match (repairs.is_empty(), had_several) {
                (false, false) => (Tone::Hint, "editor-typos", "editor-typos-text"),
                (false, true) => (Tone::Hint, "editor-clues", "editor-clues-text"),
                (true, false) => (Tone::Plain, "editor-no-typo", "editor-no-typo-text"),
                (true, true) => (Tone::Plain, "editor-no-clue", "editor-no-clue-text"),
            };
            titled(tone, title, say!(words, text), words)
        }
        Report::Repaired => {
            titled(Tone::Success, "verdict-unique", say!(words, "editor-mended-text"), words)
        }
        Report::Graded(level) => {
            let text = say!(words, "editor-graded-text", level = level_name(*level, words));
            titled(Tone::Success, "verdict-unique", text, words)
        }
    };
    for action in report.actions() {
        let choice = Choice { id: action.id(), label: label(action, words) };
        if let (ReportAction::Apply(index), Report::Repairs { repairs, .. }) = (action, report) {
            let text = repairs[index].describe(words);
            notice.items.push(NoticeItem { text, choice: Some(choice) });
        } else {
            notice.choices.push(choice);
        }
    }
    notice
}

fn of_verdict(
    verdict: &Verdict,
    purpose: SolvePurpose,
    shows_second: bool,
    words: Words,
) -> Notice {
    let (tone, text) = match verdict {
        Verdict::Unique(_) => (Tone::Success, Some(say!(words, "editor-unique-text"))),
        Verdict::Multiple(one, other) if purpose == SolvePurpose::Answer => {
            let (shown, cells) = (1 + i32::from(shows_second), one.differing_cells(other).len());
            (Tone::Hint, Some(say!(words, "editor-several-text", shown = shown, cells = cells)))
        }
        Verdict::Multiple(..) => (Tone::Hint, verdict.describe(words)),
        Verdict::None(_) => (Tone::Error, verdict.describe(words)),
        Verdict::Undecided(_) => (Tone::Plain, verdict.describe(words)),
    };
    let item = |it: &Mistake| NoticeItem { text: it.describe(words), choice: None };
    let items = verdict.mistakes().iter().map(item).collect();
    Notice {
        title: Some(verdict.title(words)),
        items,
        ..Notice::new(tone, text.unwrap_or_default())
    }
}

fn titled(tone: Tone, title: &str, text: String, words: Words) -> Notice {
    Notice { title: Some(say!(words, title)), ..Notice::new(tone, text) }
}

fn label(action: ReportAction, words: Words) -> String {
    let id = match action {
        ReportAction::SwitchSolution => "editor-switch",
        ReportAction::FindTypo => "editor-find-typo",
        ReportAction::FindClue => "editor-find-clue",
        ReportAction::UseSideMoves => "editor-use-side",
        ReportAction::Apply(_) => "editor-apply",
        ReportAction::UseReading(EMPTY) => "scan-reading-empty",
        ReportAction::UseReading(BLOCKED) => "scan-reading-blocked",
        ReportAction::UseReading(clue) => return clue.to_string(),
    };
    say!(words, id)
}

fn level_name(level: Option<Level>, words: Words) -> String {
    level.map_or_else(|| say!(words, "editor-beyond-levels"), |level| level.name(words))
}

fn distinct(cells: impl Iterator<Item = Cell>) -> Vec<Cell> {
    cells.collect::<BTreeSet<_>>().into_iter().collect()
}
