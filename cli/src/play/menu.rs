//! The list of games to go to.

use numbersnake::{GameCard, HomeView};
use ratatui::buffer::Buffer;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::{Constraint, Rect};
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::action::Action;
use super::colors::Colors;
use super::panel::{Button, ClickTargets, Panel, padded};
use crate::language::say;

/// Of a game's title, its detail and its action, where no text needs more.
const LEAST_COLUMNS: [usize; 3] = [14, 31, 9];

pub(super) struct Menu {
    date: String,
    items: Vec<Item>,
    cursor: usize,
    /// Why the last choice did not open.
    pub fault: Option<String>,
}

struct Item {
    section: String,
    card: GameCard,
}

impl Menu {
    pub(super) fn new(home: HomeView) -> Self {
        let dailies = home.dailies.into_iter().map(|daily| {
            let mut card = daily.card;
            if daily.streak.current > 0 {
                card.detail =
                    say!("terminal-with-streak", detail = card.detail, days = daily.streak.current);
            }
            Item { section: say!("terminal-today"), card }
        });
        let levels = home
            .levels
            .into_iter()
            .map(|card| Item { section: say!("moves-name", moves = card.moves.to_string()), card });
        Self { date: home.date, items: dailies.chain(levels).collect(), cursor: 0, fault: None }
    }

    pub(super) fn action(&self, key: KeyCode) -> Option<Action> {
        match key {
            KeyCode::Up | KeyCode::BackTab => Some(Action::Move(-1)),
            KeyCode::Down | KeyCode::Tab => Some(Action::Move(1)),
            KeyCode::Enter => Some(Action::Open(self.items.get(self.cursor)?.card.id.clone())),
            KeyCode::Esc => Some(Action::ToggleMenu),
            _ => None,
        }
    }

    pub(super) fn move_cursor(&mut self, by: isize) {
        self.cursor = self.cursor.saturating_add_signed(by).min(self.items.len().saturating_sub(1));
    }

    fn columns(&self) -> [usize; 3] {
        std::array::from_fn(|column| {
            let widths = self.items.iter().map(|item| item.texts()[column].width() + 1);
            widths.fold(LEAST_COLUMNS[column], usize::max)
        })
    }

    pub(super) fn paint(&self, room: Rect, colors: &Colors, buffer: &mut Buffer) -> ClickTargets {
        let columns = self.columns();
        let width = (columns.iter().sum::<usize>() as u16 + 4).min(room.width);
        let palette = &colors.palette;
        let mut panel = Panel::new(width, colors);
        panel.text("Number Snake", colors.ink(palette.ink).bold());
        panel.text(&self.date, colors.ink(palette.soft_ink));
        let mut cursor_line = 0;
        for (index, item) in self.items.iter().enumerate() {
            if index == 0 || self.items[index - 1].section != item.section {
                panel.gap();
                panel.text(&item.section, colors.ink(palette.accent).bold());
            }
            panel.row(
                item.line(index == self.cursor, columns, colors),
                Action::Open(item.card.id.clone()),
            );
            if index == self.cursor {
                cursor_line = panel.height();
            }
        }
        panel.gap();
        if let Some(fault) = &self.fault {
            panel.text(fault, colors.on(palette.error, palette.error_fill));
        }
        for (key, id, action) in [
            ("Esc", "terminal-back", Action::ToggleMenu),
            ("T", "terminal-theme", Action::SwitchTheme),
            ("Q", "terminal-quit", Action::Quit),
        ] {
            panel.button(Button { key, label: &say!(id), action: Some(action) });
        }
        let area = room.centered(Constraint::Length(width), Constraint::Length(panel.height()));
        panel.paint(cursor_line.saturating_sub(area.height), area, buffer)
    }
}

impl Item {
    fn texts(&self) -> [&str; 3] {
        [&self.card.title, &self.card.detail, &self.card.action]
    }

    fn line(&self, has_cursor: bool, columns: [usize; 3], colors: &Colors) -> Line<'static> {
        let (palette, [title, detail, action]) = (&colors.palette, self.texts());
        let (pointer, fill) =
            if has_cursor { ('›', palette.accent_fill) } else { (' ', palette.card) };
        Line::from(vec![
            Span::styled(
                format!(" {pointer} {}", padded(title, columns[0])),
                colors.ink(palette.ink),
            ),
            Span::styled(
                padded(detail, columns[1] + columns[2] - action.width()),
                colors.ink(palette.soft_ink),
            ),
            Span::styled(action.to_owned(), colors.ink(palette.accent)),
        ])
        .style(colors.on(palette.ink, fill))
    }
}
