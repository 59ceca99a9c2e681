//! The game screen: the board, and beside or below it the message and the tools.

use numbersnake::{CellView, Finish, GameEvent, GameView, Notice, Tone};
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Flex, Layout, Rect, Size};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Widget, Wrap};
use unicode_width::UnicodeWidthStr;

use super::action::Action;
use super::board::BoardWidget;
use super::colors::Colors;
use super::panel::{Button, ClickTargets, Panel, padded};
use super::viewport::Viewport;
use crate::language::{say, words};

const SMALLEST: Size = Size::new(20, 8);
const PANEL_WIDTH: std::ops::RangeInclusive<u16> = 26..=38;
/// Below the board: room for a hint and a row of buttons.
const PANEL_HEIGHT: u16 = 6;
const GUTTER: u16 = 2;
/// Shorter labels are padded, so that buttons stand in columns.
const LABEL_WIDTH: usize = 7;

pub(super) struct Screen<'a> {
    pub view: &'a GameView,
    pub cells: &'a [CellView],
    pub clock: &'a str,
    pub is_saved: bool,
    pub colors: &'a Colors,
}

impl Screen<'_> {
    /// `viewport` is where the board was, and then where it is. It is nothing if there is no room.
    pub(super) fn paint(
        &self,
        room: Rect,
        viewport: &mut Option<Viewport>,
        buffer: &mut Buffer,
    ) -> ClickTargets {
        if room.width < SMALLEST.width || room.height < SMALLEST.height {
            *viewport = None;
            Paragraph::new(say!("terminal-too-small"))
                .wrap(Wrap { trim: true })
                .render(room, buffer);
            return ClickTargets::new();
        }
        let (pitch, [header, board, panel]) = self.arrange(room);
        let pointed = |cell: &&CellView| cell.highlighted && cell.text == "★";
        let focus = self
            .cells
            .iter()
            .find(pointed)
            .or_else(|| self.cells.iter().find(|cell| cell.selected));
        let placed =
            Viewport::new(self.grid(), pitch, board, focus.map(|cell| cell.position), *viewport);
        *viewport = Some(placed);
        self.paint_header(header, buffer);
        BoardWidget { cells: self.cells, viewport: placed, colors: self.colors }.paint(buffer);
        self.panel(panel).paint(0, panel, buffer)
    }

    fn grid(&self) -> Size {
        Size::new(self.view.drawing.width as u16, self.view.drawing.height as u16)
    }

    /// The largest cells that fit, and the areas of the header, the board and the panel.
    fn arrange(&self, room: Rect) -> (Size, [Rect; 3]) {
        let grid = self.grid();
        let pitches = Viewport::pitches(self.cells.len().to_string().len() as u16);
        let size = |pitch: Size| Size::new(grid.width * pitch.width, grid.height * pitch.height);
        let fits_beside = |board: Size| {
            board.width + GUTTER + PANEL_WIDTH.start() <= room.width
                && board.height + 2 <= room.height
        };
        let fits_below = |board: Size| {
            board.width <= room.width && board.height + 2 + PANEL_HEIGHT <= room.height
        };
        let fitting =
            pitches.into_iter().find(|&pitch| fits_beside(size(pitch)) || fits_below(size(pitch)));
        let pitch = fitting.unwrap_or(pitches[pitches.len() - 1]);
        let board = size(pitch);
        let is_beside =
            fits_beside(board) || fitting.is_none() && room.width > 2 * PANEL_WIDTH.end();
        (pitch, if is_beside { side_by_side(room, board) } else { stacked(room, board) })
    }

    fn paint_header(&self, area: Rect, buffer: &mut Buffer) {
        let (colors, view) = (self.colors, self.view);
        let quiet = colors.ink(colors.palette.soft_ink);
        let clock = if view.timed { format!(" {} ", self.clock) } else { String::new() };
        let unsaved =
            if self.is_saved { String::new() } else { format!("  {}", say!("terminal-not-saved")) };
        let title = Span::styled(&view.title, colors.ink(colors.palette.ink).bold());
        Line::from(vec![title, Span::styled(format!("  {}{unsaved}", view.subtitle), quiet)])
            .render(area, buffer);
        Line::from(Span::styled(clock, quiet)).right_aligned().render(area, buffer);
    }

    fn panel(&self, area: Rect) -> Panel<'_> {
        let mut panel = Panel::new(area.width, self.colors);
        if let Some(finish) = &self.view.finish {
            self.add_finish(&mut panel, finish);
        } else {
            if let Some(notice) = &self.view.notice {
                add_notice(&mut panel, notice);
            }
            // The buttons keep their place while messages come and go.
            let mut tools = Panel::new(area.width, self.colors);
            self.add_tools(&mut tools);
            if self.view.notice.as_ref().is_none_or(|notice| notice.tone == Tone::Plain) {
                self.add_keys(&mut panel, area.height.saturating_sub(tools.height()));
            }
            while panel.height() + tools.height() < area.height {
                panel.gap();
            }
            self.add_tools(&mut panel);
        }
        panel
    }

    /// If they fit above line `end`.
    fn add_keys(&self, panel: &mut Panel, end: u16) {
        const ROOM: u16 = 8;
        if panel.height() + ROOM <= end {
            if panel.height() > 0 {
                panel.gap();
            }
            panel.text(&say!("terminal-keys"), self.colors.ink(self.colors.palette.soft_ink));
        }
    }

    fn add_tools(&self, panel: &mut Panel) {
        let view = self.view;
        for (key, id, event, is_enabled) in [
            ("H", "terminal-hint", GameEvent::Hint, true),
            ("?", "terminal-nudge", GameEvent::Nudge, true),
            ("⌫", "terminal-erase", GameEvent::Erase, view.can_erase),
            ("U", "terminal-undo", GameEvent::Undo, view.can_undo),
            ("R", "terminal-redo", GameEvent::Redo, view.can_redo),
            ("X", "terminal-restart", GameEvent::Restart, view.can_restart),
        ] {
            let label = &padded(&say!(id), LABEL_WIDTH);
            panel.button(Button { key, label, action: is_enabled.then_some(Action::Send(event)) });
        }
        // Both labels are as wide, so that the next buttons keep their place.
        let counts = |step: &str| say!("terminal-counts", step = step);
        let label =
            view.direction.as_ref().map_or_else(|| say!("terminal-flip"), |it| counts(&it.label));
        let action = view.direction.is_some().then_some(Action::Send(GameEvent::Flip));
        panel.button(Button { key: "F", label: &padded(&label, counts("+1").width()), action });
        add_exits(panel);
    }

    fn add_finish(&self, panel: &mut Panel, finish: &Finish) {
        let (colors, palette) = (self.colors, &self.colors.palette);
        panel.text(&finish.headline, colors.on(palette.accent, palette.accent_fill).bold());
        for tally in &finish.tallies {
            panel.text(
                &format!("{:>6}  {}", tally.value, tally.label),
                colors.on(palette.ink, palette.accent_fill),
            );
        }
        for line in [&finish.milestone, &finish.comparison].into_iter().flatten() {
            panel.text(line, colors.on(palette.ink, palette.accent_fill));
        }
        let techniques = words().list(finish.techniques.iter().map(|offer| offer.label.clone()));
        if !techniques.is_empty() {
            panel.text(
                &say!("terminal-needed", techniques = techniques),
                colors.ink(palette.soft_ink),
            );
        }
        panel.gap();
        if let Some(next) = &finish.next {
            panel.button(Button {
                key: "Enter",
                label: &next.label,
                action: Action::next_game(self.view),
            });
        }
        add_exits(panel);
    }
}

fn add_exits(panel: &mut Panel) {
    let games = padded(&say!("terminal-games"), LABEL_WIDTH);
    panel.button(Button { key: "N", label: &games, action: Some(Action::ToggleMenu) });
    panel.button(Button { key: "Q", label: &say!("terminal-quit"), action: Some(Action::Quit) });
}

fn add_notice(panel: &mut Panel, notice: &Notice) {
    let (colors, palette) = (panel.colors, &panel.colors.palette);
    let (accent, fill) = match notice.tone {
        Tone::Plain => (palette.ink, palette.card),
        Tone::Hint => (palette.hint, palette.hint_fill),
        Tone::Error => (palette.error, palette.error_fill),
        Tone::Success => (palette.accent, palette.accent_fill),
    };
    if let Some(title) = &notice.title {
        panel.text(title, colors.on(accent, fill).bold());
    }
    panel.text(&notice.text, colors.on(palette.ink, fill));
    for (choice, key) in notice.choices.iter().rev().zip(["Enter", "Tab", "⇧Tab"]) {
        let action = Some(Action::Send(GameEvent::Choose { id: choice.id }));
        panel.button(Button { key, label: &choice.label, action });
    }
    if !notice.choices.is_empty() {
        panel.gap();
    }
}

fn side_by_side(room: Rect, board: Size) -> [Rect; 3] {
    /// A small board still leaves the panel this many lines.
    const SHORTEST_BODY: u16 = 16;
    let panel_width = room
        .width
        .saturating_sub(board.width + GUTTER + 2)
        .clamp(*PANEL_WIDTH.start(), *PANEL_WIDTH.end());
    let board_width = board.width.min(room.width - panel_width - GUTTER);
    let (width, height) = (board_width + GUTTER + panel_width, board.height.max(SHORTEST_BODY) + 2);
    let area = room.centered(Constraint::Length(width), Constraint::Length(height));
    let [header, body] =
        Layout::vertical([Constraint::Length(1), Constraint::Fill(1)]).spacing(1).areas(area);
    let [left, panel] = Layout::horizontal([board_width, panel_width]).spacing(GUTTER).areas(body);
    [header, Rect { height: board.height.min(left.height), ..left }, panel]
}

fn stacked(room: Rect, board: Size) -> [Rect; 3] {
    let board_height =
        board.height.min(room.height.saturating_sub(2 + PANEL_HEIGHT).max(room.height / 2));
    let area =
        room.centered_horizontally(Constraint::Length(board.width.max(*PANEL_WIDTH.end() + 12)));
    let rows = [
        Constraint::Length(2),
        Constraint::Length(board_height),
        Constraint::Max(2 * PANEL_HEIGHT),
    ];
    let [header, board, panel] = Layout::vertical(rows).flex(Flex::Center).areas(area);
    [Rect { height: 1, ..header }, board, panel]
}

#[cfg(test)]
mod tests {
    use numbersnake::{Game, Level, Look, Moves, generate};

    use super::*;

    #[test]
    fn at_any_size_the_hinted_cell_is_in_sight_or_the_window_is_called_too_small() {
        let mut game =
            Game::new(generate(Moves::King, Level::Hard, 1).puzzle, Look::default()).unwrap();
        let (view, colors) = (game.send(GameEvent::Hint, 0).unwrap(), Colors::new(true));
        let cells = game.cells();
        let star = cells.iter().find(|cell| cell.text == "★").unwrap().position;
        let screen =
            Screen { view: &view, cells: &cells, clock: "0:00", is_saved: true, colors: &colors };
        for width in [0, 1, 2, 19, 20, 21, 39, 40, 41, 68, 77, 78, 80, 200] {
            for height in [0, 1, 2, 7, 8, 9, 12, 13, 22, 24, 40] {
                let (room, mut viewport) = (Rect::new(0, 0, width, height), None);
                screen.paint(room, &mut viewport, &mut Buffer::empty(room));
                let is_in_sight = viewport.and_then(|viewport| viewport.cell(star)).is_some();
                assert_eq!(is_in_sight, width >= 20 && height >= 8, "{room}");
            }
        }
    }
}
