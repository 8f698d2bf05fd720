//! What the app does for every game that plays by itself: its hints, its bar, its operations.

use ratatui::layout::Rect;
use ratatui::widgets::LineGauge;

use super::keys::{Action, PLAYBACK};
use crate::lessons::{Command, Inside, Stepper};
use crate::ui::keys::{Hint, Priority};
use crate::ui::picker::{Entry, Picker};
use crate::ui::{Surface, styled, theme, width_of};

pub fn hints(stepper: &Stepper, inside: Inside, has_operations: bool) -> Vec<Hint> {
    let is_at_end = stepper.is_at_end(inside);
    PLAYBACK.hints(|action, hint| match action {
        Action::Play(Command::PlayOrPause) if is_at_end => Some(hint.with_label("replay")),
        Action::Play(Command::PlayOrPause) if !stepper.is_playing() => {
            Some(hint.with_label("play"))
        }
        Action::ListOperations if !has_operations => None,
        Action::Play(Command::Skip(_)) | Action::ListOperations if inside == Inside::Open => {
            Some(hint.with_priority(Priority::Common))
        }
        Action::Play(Command::Restart) if stepper.place(inside) == 0 && !stepper.is_playing() => {
            None
        }
        Action::Play(Command::End) if is_at_end => None,
        _ => Some(hint),
    })
}

/// Draws the bar with its label before it, and returns the column of the status line where that is.
pub fn draw_bar(status: &mut Surface, bar: Rect, stepper: &Stepper, inside: Inside) -> i32 {
    let symbol = match (stepper.is_at_end(inside), stepper.is_playing()) {
        (true, _) => "■",
        (false, true) => "▶",
        (false, false) => "‖",
    };
    let label = format!("{symbol} {}", stepper.speed_name());
    let start = i32::from(bar.x) - width_of(&label) - 1;
    let gauge = LineGauge::default()
        .ratio(stepper.share())
        .label(styled(&label, theme::STRONG))
        .filled_symbol("━")
        .filled_style(theme::ACCENT)
        .unfilled_style(theme::FAINT);
    status.part(start, 0, i32::from(bar.right()) - start, 1).render(gauge);
    start
}

/// What a click or a drag at this column of the bar asks for.
pub fn seek(bar: Rect, column: u16) -> Command {
    Command::Seek((f32::from(column) - f32::from(bar.x)) / f32::from(bar.width.max(2) - 1))
}

/// The list of operations, with the present one chosen. It answers with an operation's first event.
pub fn operations(stepper: &Stepper, inside: Inside) -> Picker {
    let script = stepper.script();
    let entry = |event| Some(Entry::new(script.title(event)?, event));
    let entries: Vec<_> = (0..script.event_count()).filter_map(entry).collect();
    let begun = entries.partition_point(|entry| entry.value <= stepper.place(inside));
    Picker::new("Go to an operation", "go", entries).starting_at(begun.saturating_sub(1))
}
