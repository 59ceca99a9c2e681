//! The course, and each lesson of it: the idea, a worked board card by card, and practice.

use std::collections::BTreeSet;

use super::section::{LessonCard, PageSection, PageView};
use crate::drawing::{Diagram, DiagramStyle, Illustration, Look, Overlay};
use crate::explanation::{self, Card};
use crate::generator::{self, Generated};
use crate::grid::{Cell, Puzzle};
use crate::logic::{self, Lesson};
use crate::notice::{Offer, Pager, Target};
use crate::play::GameId;
use crate::words::{Words, say};

pub(super) const LESSON_PREFIX: &str = "lesson/";

pub(crate) fn lesson_page_id(lesson: Lesson) -> String {
    format!("{LESSON_PREFIX}{}", lesson.id())
}

pub(crate) fn lesson_offer(lesson: Lesson, words: Words) -> Offer {
    Offer::new(lesson.name(words), Target::Page { id: lesson_page_id(lesson) })
}

/// A section for each level. `practised` holds the ids of the lessons that get a tick.
pub(super) fn course(practised: &BTreeSet<String>, words: Words) -> Vec<PageSection> {
    let offer = |lesson: Lesson| Offer {
        done: practised.contains(lesson.id()),
        ..lesson_offer(lesson, words)
    };
    let section = |tier| PageSection {
        offers: Lesson::all().filter(|lesson| lesson.tier() == tier).map(offer).collect(),
        ..PageSection::of_messages(words, &format!("lessons-tier-{tier}"))
    };
    (1..=4).map(section).collect()
}

pub(super) fn page(lesson: Lesson, practised: &BTreeSet<String>, look: &Look) -> Option<PageView> {
    let words = look.words();
    let text = |part| vec![say!(words, &format!("lesson-{}-{part}", lesson.id()))];
    let practice =
        Target::Game { id: GameId::Practice { lesson: lesson.id().to_owned() }.to_string() };
    let practice = Offer {
        done: practised.contains(lesson.id()),
        ..Offer::new(say!(words, "lesson-practice"), practice)
    };
    let next = Lesson::all().find(|&next| next > lesson).map(|next| Offer {
        label: say!(words, "lesson-next", name = next.name(words)),
        ..lesson_offer(next, words)
    });
    let sections = vec![
        PageSection { paragraphs: text("idea"), ..PageSection::default() },
        worked_board(lesson, look)?,
        PageSection {
            heading: Some(say!(words, "lesson-practice-heading")),
            paragraphs: text("tip"),
            offers: [practice].into_iter().chain(next).collect(),
            ..PageSection::default()
        },
    ];
    Some(PageView { title: lesson.name(words), sections })
}

/// A question, and then the cards of the hint that answers it.
fn worked_board(lesson: Lesson, look: &Look) -> Option<PageSection> {
    let words = look.words();
    let Generated { puzzle: numbers, solution } = generator::example(lesson);
    let puzzle = generator::loose_ends(&numbers);
    let proof =
        explanation::clearest(logic::proofs_of(lesson, &numbers, &solution), &numbers, None)?;
    let mut cards = explanation::cards(&proof, &numbers, words);
    cards.insert(0, question(proof.placement.cell, &numbers, words));
    let spoken = read_out(&numbers, words);
    let illustration = |overlay| {
        let diagram = Diagram { overlay, ..Diagram::new(&puzzle, &numbers, DiagramStyle::Snake) };
        Illustration { drawing: diagram.drawing(look.palette()), spoken: spoken.clone() }
    };
    let text =
        |card: &Card| if look.screen_reader { card.spoken.clone() } else { card.text.clone() };
    let lesson_card = |(index, card): (usize, &Card)| LessonCard {
        text: text(card),
        illustration: illustration(card.overlay.clone()),
        label: Pager::label(index, cards.len(), words),
    };
    let symbols: BTreeSet<_> = cards.iter().flat_map(|card| card.overlay.symbols.clone()).collect();
    let lines = cards.iter().flat_map(|card| card.overlay.lines.clone()).collect();
    Some(PageSection {
        heading: Some(say!(words, "lesson-example-heading", moves = puzzle.moves().to_string())),
        paragraphs: cards.iter().map(text).collect(),
        illustration: Some(illustration(Overlay {
            symbols: Vec::from_iter(symbols),
            lines,
            ..Overlay::default()
        })),
        offers: Vec::new(),
        cards: cards.iter().enumerate().map(lesson_card).collect(),
    })
}

fn question(cell: Cell, board: &Puzzle, words: Words) -> Card {
    let names = [Overlay::STAR.to_string(), board.shape().position(cell).spoken(words)];
    let [text, spoken] = names.map(|name| say!(words, "lesson-example-question", cell = name));
    Card {
        text,
        spoken,
        overlay: Overlay { symbols: vec![(cell, Overlay::STAR)], ..Overlay::default() },
    }
}

fn read_out(puzzle: &Puzzle, words: Words) -> String {
    let empty = say!(words, "lesson-board-empty");
    let cell = |&value: &i32| if value > 0 { value.to_string() } else { empty.clone() };
    let row = |(index, values): (usize, &Vec<i32>)| {
        let cells = words.list(values.iter().map(cell));
        say!(words, "lesson-board-row", row = index + 1, cells = cells)
    };
    words.sentences(puzzle.to_rows().iter().enumerate().map(row))
}

#[cfg(test)]
mod tests {
    use std::fmt::Write;

    use super::*;
    use crate::logic::Technique;

    fn sections(lesson: Lesson, look: &Look) -> Vec<PageSection> {
        page(lesson, &BTreeSet::new(), look).unwrap().sections
    }

    #[test]
    fn the_worked_boards_read_as_they_should() {
        let mut all = String::new();
        for lesson in Lesson::all() {
            writeln!(all, "{}\n{}", lesson.id(), generator::example(lesson).puzzle).unwrap();
            for card in &sections(lesson, &Look::default())[1].cards[1..] {
                writeln!(all, "{}: {}", card.label, card.text).unwrap();
            }
            all.push('\n');
        }
        insta::assert_snapshot!(all);
    }

    #[test]
    fn a_lesson_asks_first_on_a_board_in_mid_game_and_leads_to_practice_and_the_next() {
        for (index, lesson) in Lesson::all().enumerate() {
            let position = generator::example(lesson).puzzle;
            assert!(generator::loose_ends(&position).clues().count() < position.clues().count());
            let [_, board, last] = &sections(lesson, &Look::default())[..] else { panic!() };
            assert!(board.cards[0].text.starts_with("What goes at ★?"));
            assert!(board.cards[0].illustration.spoken.starts_with("Row 1: "));
            let practice = Target::Game { id: format!("practice/{}", lesson.id()) };
            let next =
                Lesson::all().nth(index + 1).map(|next| Target::Page { id: lesson_page_id(next) });
            let targets = last.offers.iter().map(|offer| offer.target.clone());
            assert!(targets.eq([practice].into_iter().chain(next)));
        }
    }

    #[test]
    fn the_id_of_every_technique_with_a_reason_opens_a_lesson() {
        for technique in Technique::ALL {
            let page = crate::help::page(&format!("lesson/{}", technique.id()), &Look::default());
            assert_eq!(page.is_some(), technique != Technique::Reveal, "{technique:?}");
        }
    }

    #[test]
    fn a_screen_reader_gets_rows_and_columns_in_place_of_symbols() {
        let look = Look { screen_reader: true, ..Look::default() };
        for LessonCard { text, .. } in &sections(Lesson::RuleOut, &look)[1].cards {
            assert!(text.contains(", column ") && !text.contains(Overlay::STAR), "{text}");
        }
    }
}
