//! Where to look for a step, in one line that never names its number.

use super::writer::Card;
use crate::drawing::Overlay;
use crate::grid::{Cell, Position, Puzzle, Shape};
use crate::logic::{Choices, ForcedLines, Gap, Placement, Proof, Reason};
use crate::words::{Words, say};

/// What a nudge lights up.
enum Focus<'a> {
    Number(Placement),
    Gap(&'a Gap),
    Cell(Cell),
    Cells(&'a [Cell]),
}

pub(crate) fn nudge(proof: &Proof, board: &Puzzle, words: Words) -> Card {
    let (id, focus) = focus(proof);
    let (shape, mut overlay) = (board.shape(), Overlay::default());
    let text = match focus {
        Focus::Number(placed) => {
            overlay.rings.push(placed.cell);
            say!(words, id, placed = placed.number)
        }
        Focus::Gap(gap) => {
            let ends: Vec<Placement> = gap.before.into_iter().chain(gap.after).collect();
            overlay.rings.extend(ends.iter().map(|end| end.cell));
            match ends[..] {
                [from, to] => say!(words, id, from = from.number, to = to.number),
                [placed] => say!(words, "nudge-open-gap", placed = placed.number),
                _ => say!(words, "nudge-anywhere"),
            }
        }
        Focus::Cell(cell) => {
            overlay.region.push(cell);
            match grid_corner(shape, cell) {
                Some(corner) => say!(words, "nudge-corner", corner = corner),
                None => say!(words, id),
            }
        }
        Focus::Cells(cells) => {
            overlay.region.extend(cells);
            say!(words, id)
        }
    };
    let place = overlay.region.first().map(|&cell| shape.position(cell).spoken(words));
    let place = place.map(|place| say!(words, "nudge-place", place = place));
    let spoken = words.sentences([text.clone()].into_iter().chain(place));
    Card { text, spoken, overlay }
}

fn focus(proof: &Proof) -> (&'static str, Focus<'_>) {
    let Placement { number, cell } = proof.placement;
    let lines = |first: &ForcedLines| match first.number {
        Some(number) => ("nudge-needs-both", Focus::Number(Placement { number, cell: first.cell })),
        None => ("nudge-two-ways", Focus::Cell(first.cell)),
    };
    match &proof.reason {
        &Reason::Neighbour(placed) => ("nudge-neighbour", Focus::Number(placed)),
        Reason::Bridge(gap) => ("nudge-bridge", Focus::Gap(gap)),
        Reason::Straight { gap, .. } => ("nudge-count", Focus::Gap(gap)),
        Reason::OnlyHome { beside, .. } => ("nudge-direction", Focus::Number(*beside)),
        Reason::Routes { must_cover, .. } if !must_cover.is_empty() => {
            ("nudge-reach", Focus::Cell(must_cover[0]))
        }
        Reason::Routes { gap, .. } => ("nudge-routes", Focus::Gap(gap)),
        Reason::DeadEnd(_) | Reason::OnlyExit { .. } => ("nudge-two-ways", Focus::Cell(cell)),
        Reason::OnlyNumber { .. } | Reason::Detour { .. } => ("nudge-reach", Focus::Cell(cell)),
        Reason::Pair { cells, .. } => ("nudge-pair", Focus::Cells(cells)),
        Reason::Cases { choices: Choices::Homes(homes), .. } => {
            let mut ends = homes.gap.before.into_iter().chain(homes.gap.after);
            match ends.find(|end| end.number.gap(number) == 1) {
                Some(placed) => ("nudge-try-cells", Focus::Number(placed)),
                None => ("nudge-count", Focus::Gap(&homes.gap)),
            }
        }
        Reason::Cases { .. } => ("nudge-try-numbers", Focus::Cell(cell)),
        Reason::LineTo { forced, .. } | Reason::Lines { forced, .. } => lines(&forced[0]),
        Reason::Pocket { cells, .. } => ("nudge-pocket", Focus::Cells(cells)),
        Reason::CutOff { gap, .. } => ("nudge-cut-off", Focus::Gap(gap)),
        Reason::Unknown => ("nudge-reveal", Focus::Cells(&[])),
    }
}

/// Which corner of the whole grid the cell is, as a message's variant.
fn grid_corner(shape: &Shape, cell: Cell) -> Option<&'static str> {
    let Position { row, column } = shape.position(cell);
    let (bottom, right) = (shape.height() as i32 - 1, shape.width() as i32 - 1);
    let corners = [
        ((0, 0), "top-left"),
        ((0, right), "top-right"),
        ((bottom, 0), "bottom-left"),
        ((bottom, right), "bottom-right"),
    ];
    let corner = corners.into_iter().find(|&(place, _)| place == (row, column));
    corner.filter(|_| bottom > 0 && right > 0).map(|(_, name)| name)
}
