//! The Log pane: the latest lines of the transcript.

use ratatui::layout::Rect;

use super::Scene;
use crate::tournament::plain;
use crate::ui::{Surface, prose_height, theme};

pub fn draw(surface: &mut Surface, area: Rect, scene: &Scene) {
    let mut pane = surface.pane(area, "Log", "");
    // Every event has a line, so no more than these can be in view.
    let first = (scene.index + 1).saturating_sub(pane.height as usize);
    let mut lines = Vec::new();
    for event in first..=scene.index {
        let is_news = event == scene.index && !scene.is_past_event();
        let style = if is_news { theme::STRONG } else { theme::FAINT };
        lines.extend(plain::lines(scene.game, event).into_iter().map(|line| (line, style)));
    }
    let rows: i32 = lines.iter().map(|(line, _)| prose_height(line, pane.width)).sum();
    let mut y = (pane.height - rows).min(0);
    for (line, style) in lines {
        y = pane.prose(y, &line, style);
    }
}
