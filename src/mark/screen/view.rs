//! The class as a table, above the chosen student's findings and the commonest mistakes.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;
use ratatui::text::Line as Spans;
use ratatui::widgets::{self, Cell, Table, TableState};

use super::listing::{Line, Listing};
use crate::check::Status;
use crate::check::report::symbol;
use crate::mark::class::Class;
use crate::mark::row::{Row, mistakes};
use crate::text::{count, cut, width};
use crate::ui::{Surface, inner, signed, styled, theme, width_of};

/// From this width on there is room for each check's symbol, and for the mistakes.
const WIDE: u16 = 110;
const LOWEST_WITH_PANES: u16 = 15;
const WIDEST_NAME: usize = 22;
const WIDEST_ID: usize = 12;
const MOST_SYMBOLS: usize = 30;
const MISTAKES_WIDTH: u16 = 44;
const BAR: i32 = 10;

#[derive(Clone, Copy, Default)]
pub struct Panes {
    class: Rect,
    student: Rect,
    mistakes: Rect,
}

impl Panes {
    pub fn new(area: Rect) -> Self {
        let below = if area.height < LOWEST_WITH_PANES { 0 } else { (area.height / 4).max(6) };
        let [class, below] = Layout::vertical([Fill(1), Length(below)]).areas(area);
        let beside = if area.width < WIDE { 0 } else { MISTAKES_WIDTH };
        let [student, mistakes] = Layout::horizontal([Fill(1), Length(beside)]).areas(below);
        Self { class, student, mistakes }
    }

    /// Where the table's lines are, below its header.
    pub fn lines(&self) -> Rect {
        Layout::vertical([Length(1), Fill(1)]).areas::<2>(inner(self.class))[1]
    }

    pub fn draw(&self, surface: &mut Surface, class: &Class, listing: &Listing) {
        let title = format!("{} · {}", class.exercise, count(class.rows.len(), "student"));
        let grouped = if listing.is_grouped { "grouped, " } else { "" };
        let order = format!("{grouped}{}", listing.order.in_words());
        draw_table(&mut surface.pane(self.class, &title, &order), class, listing, self.is_wide());
        surface.scrollbar_with_count(self.class, &listing.scroll);

        let row = &class.rows[listing.row()];
        let has_trace = row.checked().is_some_and(|checked| checked.has_trace);
        let keys = if has_trace { "t trace · v code" } else { "v code" };
        draw_student(&mut surface.pane(self.student, &row.title(), keys), row);
        draw_mistakes(&mut surface.pane(self.mistakes, "Commonest mistakes", ""), class);
    }

    fn is_wide(&self) -> bool {
        self.class.width >= WIDE
    }
}

fn style_of(status: Status) -> Style {
    match status {
        Status::Pass => theme::GOOD,
        Status::Warn => theme::ACCENT,
        Status::Unchecked => theme::FAINT,
        Status::Fail => theme::BAD,
    }
}

fn draw_table(pane: &mut Surface, class: &Class, listing: &Listing, is_wide: bool) {
    let widest = |title: &str, of: &dyn Fn(&Row) -> usize| {
        class.rows.iter().map(of).fold(title.len(), usize::max)
    };
    let out_of = class.scheme.out_of();
    let has_late = class.rows.iter().any(|row| row.student.is_late.is_some());
    let has_ids = class.rows.iter().any(|row| row.student.id != row.student.name);
    // A column with no width is left out.
    let columns = [
        ("", 1),
        ("name", widest("name", &|row| width(&row.student.name)).min(WIDEST_NAME)),
        ("id", usize::from(has_ids) * widest("id", &|row| width(&row.student.id)).min(WIDEST_ID)),
        ("late", usize::from(has_late) * "late".len()),
        ("points", widest("points", &|row| points_of(row, out_of).len())),
        (
            "checks",
            usize::from(is_wide) * widest("checks", &|row| row.checks().len()).min(MOST_SYMBOLS),
        ),
    ];
    let shown = || columns.iter().enumerate().filter(|(_, column)| column.1 > 0);
    let gap: u16 = if is_wide { 2 } else { 1 };
    let used: usize = shown().map(|(_, column)| column.1 + usize::from(gap)).sum();
    let rest = (pane.width as usize).saturating_sub(used);

    let line = |line: &Line| match line {
        Line::Heading(text) => {
            widgets::Row::new([Cell::new(styled(text, theme::ACCENT)).column_span(u16::MAX)])
        }
        &Line::Student { row, ref group } => {
            let row = &class.rows[row];
            let text = |text: &str, cells, style| Spans::from(styled(&cut(text, cells), style));
            let symbols =
                row.checks().iter().map(|it| styled(symbol(it.status), style_of(it.status)));
            let cells = [
                Spans::from(sign_of(row)),
                text(&row.student.name, columns[1].1, theme::TEXT),
                text(&row.student.id, columns[2].1, theme::TEXT),
                text(if row.student.is_late == Some(true) { "late" } else { "" }, 4, theme::TEXT),
                text(&points_of(row, out_of), columns[4].1, theme::STRONG).right_aligned(),
                symbols.collect(),
            ];
            let own = row.failures().find(|check| check.mistake() == *group);
            let finding = own.map_or(row.finding(), |check| &check.message);
            let style = if row.result.is_some() { theme::TEXT } else { theme::FAINT };
            let cells = shown().map(|(index, _)| cells[index].clone());
            widgets::Row::new(cells.chain([text(finding, rest, style)]))
        }
    };
    let visible = listing.scroll.visible();
    let widths = shown().map(|(_, column)| Length(column.1 as u16)).chain([Fill(1)]);
    let titles = shown().map(|(_, column)| column.0).chain(["finding"]);
    let table = Table::new(listing.lines[visible.clone()].iter().map(line), widths)
        .header(widgets::Row::new(titles).style(theme::FAINT))
        .column_spacing(gap)
        .row_highlight_style(theme::MARKED);
    let chosen = listing.chosen.checked_sub(visible.start);
    pane.render_with(table, TableState::new().with_selected(chosen));
}

fn sign_of(row: &Row) -> ratatui::text::Span<'static> {
    match row.result {
        None => styled("·", theme::FAINT),
        Some(_) if row.is_flagged() => styled("⚑", theme::GOLD),
        Some(_) => styled(symbol(row.verdict()), style_of(row.verdict())),
    }
}

/// The teacher's own mark has a star.
fn points_of(row: &Row, out_of: f64) -> String {
    let star = if row.edit.mark.is_some() { "*" } else { "" };
    row.points(out_of).map_or(String::new(), |points| format!("{star}{points}/{out_of}"))
}

fn draw_student(pane: &mut Surface, row: &Row) {
    let mut y = 0;
    let mut say = |text: &str, style| y = pane.prose(y, text, style);
    if row.flag().is_some() || row.score().is_none() {
        say(row.finding(), theme::STRONG);
    }
    if row.is_flagged() {
        let so_far = row.score().map(|score| format!(" The checks give {} so far.", score.points));
        say(&format!("⚑ Press e to give a mark.{}", so_far.unwrap_or_default()), theme::ACCENT);
    }
    if !row.edit.comment.is_empty() {
        say(&format!("Your comment: {}", row.edit.comment), theme::ACCENT);
    }
    let warnings = row.checks().iter().filter(|check| check.status == Status::Warn);
    for check in row.failures().chain(warnings).filter(|it| row.flag() != Some(&it.message)) {
        say(&format!("{} {}: {}", symbol(check.status), check.name, check.message), theme::TEXT);
    }
    if row.verdict() == Status::Pass {
        say(&format!("✓ All {} passed.", count(row.checks().len(), "check")), theme::GOOD);
    }
    row.notes().for_each(|note| say(note, theme::TEXT));
}

fn draw_mistakes(pane: &mut Surface, class: &Class) {
    let mistakes = mistakes(&class.rows);
    let Some(most) = mistakes.first().map(|mistake| mistake.rows.len()) else {
        pane.put(0, 0, "None so far.", theme::FAINT);
        return;
    };
    let after_number = BAR + 1 + width_of(&most.to_string());
    for (y, mistake) in (0..pane.height).zip(&mistakes) {
        let length = signed((BAR as usize * mistake.rows.len()).div_ceil(most));
        pane.repeat(0, y, length, "━", theme::BAD);
        pane.right(after_number, y, &mistake.rows.len().to_string(), theme::STRONG);
        let x = after_number + 1;
        pane.put_cut(x, y, pane.width - x, &mistake.name, theme::TEXT);
    }
}
