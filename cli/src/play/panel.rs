//! Lines of text with buttons among them, laid out for a width.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;
use unicode_width::UnicodeWidthStr;

use super::action::Action;
use super::colors::Colors;

/// Where a click does what.
pub(super) type ClickTargets = Vec<(Rect, Action)>;

pub(super) struct Panel<'a> {
    pub colors: &'a Colors,
    width: u16,
    lines: Vec<Line<'static>>,
    /// From the panel's top left.
    targets: ClickTargets,
    is_in_button_row: bool,
}

pub(super) struct Button<'a> {
    pub key: &'a str,
    pub label: &'a str,
    /// Nothing while it is disabled.
    pub action: Option<Action>,
}

impl<'a> Panel<'a> {
    pub(super) fn new(width: u16, colors: &'a Colors) -> Self {
        Self { colors, width, lines: Vec::new(), targets: Vec::new(), is_in_button_row: false }
    }

    pub(super) fn height(&self) -> u16 {
        self.lines.len() as u16
    }

    /// Wrapped, with the style across the whole width.
    pub(super) fn text(&mut self, text: &str, style: Style) {
        let lines = textwrap::wrap(text, usize::from(self.width.saturating_sub(2).max(1)));
        self.lines.extend(lines.iter().map(|line| Line::styled(format!(" {line}"), style)));
        self.is_in_button_row = false;
    }

    pub(super) fn gap(&mut self) {
        self.text("", Style::new());
    }

    /// A line that is one button.
    pub(super) fn row(&mut self, line: Line<'static>, action: Action) {
        self.targets.push((Rect::new(0, self.height(), self.width, 1), action));
        self.lines.push(line);
        self.is_in_button_row = false;
    }

    /// Beside the last button if there is room.
    pub(super) fn button(&mut self, Button { key, label, action }: Button) {
        let palette = &self.colors.palette;
        let (key_style, label_style) = match action {
            Some(_) => {
                (self.colors.on(palette.accent, palette.cell).bold(), self.colors.ink(palette.ink))
            }
            None => {
                (self.colors.ink(palette.soft_ink).dim(), self.colors.ink(palette.soft_ink).dim())
            }
        };
        let spans = [
            Span::styled(format!(" {key} "), key_style),
            Span::styled(format!(" {label}  "), label_style),
        ];
        let width = spans.iter().map(Span::width).sum::<usize>() as u16;
        let used = self.lines.last().map_or(0, |line| line.width() as u16);
        let fits = self.is_in_button_row && used + width <= self.width + 2;
        if !fits {
            self.lines.push(Line::default());
        }
        let place = Rect::new(if fits { used } else { 0 }, self.height() - 1, width, 1);
        self.targets.extend(action.map(|action| (place, action)));
        if let Some(line) = self.lines.last_mut() {
            line.spans.extend(spans);
        }
        self.is_in_button_row = true;
    }

    /// As many lines as fit, from line `first` on.
    pub(super) fn paint(self, first: u16, area: Rect, buffer: &mut Buffer) -> ClickTargets {
        for (line, row) in self.lines.iter().skip(first.into()).zip(area.rows()) {
            line.render(row, buffer);
        }
        let placed = |(target, action): (Rect, Action)| {
            let y = area.y + target.y.checked_sub(first)?;
            Some((Rect { x: area.x + target.x, y, ..target }.intersection(area), action))
        };
        self.targets.into_iter().filter_map(placed).collect()
    }
}

/// With spaces after it up to `columns`. A Chinese, Japanese or Korean character takes two.
pub(super) fn padded(text: &str, columns: usize) -> String {
    format!("{text}{}", " ".repeat(columns.saturating_sub(text.width())))
}
