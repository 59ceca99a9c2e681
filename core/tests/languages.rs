//! Uses the whole app in every language. In a test build, a message that cannot be worded panics.
#![cfg(test)]

use std::fmt::Debug;

use numbersnake::{
    Day, Editor, EditorEvent, Game, GameEvent, Level, Look, Moves, Progress, Received, Target,
    Words, explain, generate,
};
use tempfile::TempDir;

const KINDS: [Moves; 2] = [Moves::Side, Moves::King];
/// In these, English that has slipped past the messages stands out.
const OTHER_SCRIPTS: [&str; 4] = ["ja", "ko", "ru", "zh-Hans"];
const NAMES: [&str; 10] = [
    "Number Snake",
    "Numbrix",
    "Hidato",
    "Backspace",
    "Zip",
    "PNG",
    "JPEG",
    "CSV",
    "Android",
    "iPhone",
];

/// A phone in one language, which checks all that it is shown.
struct Phone {
    progress: Progress,
    look: Look,
    _folder: TempDir,
}

fn phones() -> impl Iterator<Item = Phone> {
    Words::all().map(|words| {
        let folder = TempDir::new().unwrap();
        let progress = Progress::open(folder.path(), Day::new(2026, 12, 25).unwrap(), 0);
        let look = Look { locale: words.tag().to_owned(), ..Look::default() };
        Phone { progress, look, _folder: folder }
    })
}

impl Phone {
    /// Checks each text of a view, however deep in it.
    fn show<T: Debug>(&self, view: T) -> T {
        let tag = self.look.locale.as_str();
        for text in format!("{view:?}").replace("\\\"", "").split('"').skip(1).step_by(2) {
            let is_id =
                text.is_ascii() && !text.contains(' ') && !text.starts_with(char::is_uppercase);
            if is_id {
                continue;
            }
            assert!(!text.contains("  ") && text.trim() == text, "{tag}: “{text}”");
            let before_link = text.split("numbersnake://").next().unwrap().to_owned();
            let prose = NAMES.iter().fold(before_link, |text, name| text.replace(name, ""));
            let is_english = |word: &str| word.len() > 2;
            let mut words =
                prose.split("\\u{").flat_map(|it| it.split(|c: char| !c.is_ascii_alphabetic()));
            assert!(!OTHER_SCRIPTS.contains(&tag) || !words.any(is_english), "{tag}: “{text}”");
        }
        view
    }

    /// Asks for a nudge and a hint at each step, and turns every card. Gives the number of cards.
    fn solve_by_hints(&self, id: &str) -> (Game, usize) {
        let mut game = self.progress.open_game(id, 7, self.look.clone()).unwrap();
        self.show((game.view(), game.cells()));
        game.send(GameEvent::ShowRules { on: false }, 0);
        let mut cards = 0;
        while game.view().finish.is_none() {
            let mut press = |event| self.show(game.send(event, 0).and_then(|view| view.notice));
            press(GameEvent::Nudge);
            let mut card = press(GameEvent::Hint);
            while let Some(notice) = card {
                cards += 1;
                let next = notice.pager.and_then(|pager| pager.next);
                card = next.and_then(|next| press(GameEvent::Choose { id: next.id }));
            }
            press(GameEvent::Hint);
        }
        self.show(game.view());
        (game, cards)
    }

    fn work(&self, editor: &mut Editor, event: EditorEvent) {
        self.show(editor.send(event));
        while let Some(job) = editor.take_job() {
            self.show(editor.finish(job.run()));
        }
    }
}

#[test]
fn whole_games_have_as_many_hint_cards_in_every_language() {
    let cards = |phone: Phone| {
        let ids = KINDS
            .into_iter()
            .flat_map(|it| ["medium", "expert"].map(|level| format!("level/{it}/{level}")));
        ids.map(|id| phone.solve_by_hints(&id).1).collect::<Vec<_>>()
    };
    let counts: Vec<_> = phones().map(cards).collect();
    assert!(counts[0].iter().all(|&count| count > 10), "{counts:?}");
    assert!(counts.iter().all(|it| *it == counts[0]), "{counts:?}");
}

#[test]
fn the_rarer_reasons_of_many_expert_puzzles_are_worded() {
    let made =
        KINDS.into_iter().flat_map(|it| (0..6).map(move |seed| generate(it, Level::Expert, seed)));
    let puzzles: Vec<_> = made.map(|it| it.puzzle).collect();
    for phone in phones() {
        for puzzle in &puzzles {
            let steps =
                || explain(puzzle).unwrap().with_words(Words::for_locale(&phone.look.locale));
            phone.show(
                steps().chain(steps().into_hints()).filter(|it| it.tier > 1).collect::<Vec<_>>(),
            );
        }
    }
}

#[test]
fn every_page_and_the_games_that_it_offers_are_worded() {
    for phone in phones() {
        let (mut waiting, mut seen) = (vec!["learn".to_owned(), "solver".to_owned()], Vec::new());
        while let Some(id) = waiting.pop() {
            let page = phone.show(phone.progress.page(&id, &phone.look).unwrap());
            seen.push(id);
            for offer in page.sections.into_iter().flat_map(|section| section.offers) {
                match offer.target {
                    Target::Page { id } if seen.contains(&id) || waiting.contains(&id) => {}
                    Target::Page { id } => waiting.push(id),
                    Target::Game { id } => {
                        phone.show(
                            phone.progress.open_game(&id, 1, phone.look.clone()).unwrap().view(),
                        );
                    }
                }
            }
        }
        assert!(seen.len() > 20, "{seen:?}");
    }
}

#[test]
fn the_tabs_the_widget_and_the_reminder_are_worded() {
    for phone in phones() {
        let Phone { progress, look, .. } = &phone;
        let mut preferences = progress.preferences();
        preferences.reminder = true;
        progress.set_preferences(preferences);
        phone.solve_by_hints("daily/side/2026-12-25");
        phone.show((progress.home(look), progress.custom(look), progress.history(0, look)));
        phone.show((progress.statistics(Moves::Side, look), progress.widget(look)));
        assert!(!phone.show(progress.reminders(look)).is_empty());
        for months_back in 0..12 {
            phone.show(progress.calendar(Moves::Side, months_back, 1, look));
        }
        phone.show(progress.import_backup(&progress.export_backup(), look).unwrap());
        for id in ["?", "daily/side/2027-01-01", "imported"] {
            phone.show(progress.open_game(id, 0, look.clone()).err().unwrap());
        }
    }
}

#[test]
fn the_solvers_verdicts_and_repairs_are_worded() {
    for phone in phones() {
        let mut editor = phone.progress.open_editor(phone.look.clone());
        let examples = (0..4).map(|index| EditorEvent::Example { index });
        let grids =
            ["1 1 9\n. # .", "1 . .\n. .", "?"].map(|it| EditorEvent::Paste { text: it.into() });
        for event in examples.chain(grids) {
            phone.work(&mut editor, event);
            phone.work(&mut editor, EditorEvent::Solve);
            if let Some(choice) = editor.view().notice.choices.last() {
                phone.work(&mut editor, EditorEvent::Choose { id: choice.id });
            }
        }
    }
}

#[test]
fn a_message_that_is_shared_in_any_language_opens_in_english() {
    let english = phones().next().unwrap();
    for phone in phones() {
        let (game, _) = phone.solve_by_hints("level/king/easy");
        phone.show(game.share().picture);
        for text in [game.share().text, game.invitation()] {
            let received = english.progress.receive(text.as_bytes(), &english.look);
            assert!(matches!(received, Ok(Received::Game { .. })), "{text}: {received:?}");
        }
    }
}

#[test]
fn the_board_is_the_same_in_every_language() {
    let puzzle = generate(Moves::King, Level::Hard, 1).puzzle;
    let drawing = |locale: &str| {
        let look = Look { locale: locale.to_owned(), ..Look::default() };
        Game::new(puzzle.clone(), look).unwrap().view().drawing
    };
    for locale in Words::all().map(Words::tag).chain(["ar-EG-u-nu-arab", "zh-CN-u-nu-hanidec"]) {
        assert_eq!(drawing(locale), drawing("en"), "{locale}");
    }
}

#[test]
fn dates_follow_the_language() {
    let dates = |tag: &str| {
        let Phone { progress, look, _folder } = phones().find(|it| it.look.locale == tag).unwrap();
        [progress.home(&look).date, progress.calendar(Moves::Side, 0, 1, &look).title]
    };
    assert_eq!(dates("en"), ["Friday 25 December", "December 2026"]);
    assert_eq!(dates("en-US"), ["Friday, December 25", "December 2026"]);
    assert_eq!(dates("de"), ["Freitag, 25.\u{a0}Dezember", "Dezember 2026"]);
    assert_eq!(dates("ru"), ["Пятница, 25 декабря", "Декабрь 2026"]);
    assert_eq!(dates("ja"), ["12月25日（金）", "2026年12月"]);
}
