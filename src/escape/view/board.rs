//! The Leaderboard pane.

use ratatui::layout::Rect;

use crate::escape::game::{Event, PlayerId};
use crate::escape::scene::Scene;
use crate::ui::{Scroll, Surface, Xy, cells, ease, lerp, phase, theme, width_of};

/// The row of the player whom this event brings, or takes out of the priority queue.
pub fn row_in_play(scene: &Scene, standings: &[(u32, PlayerId)]) -> Option<usize> {
    let (Event::Offered { player, .. } | Event::Removed { player, .. }) = *scene.event else {
        return None;
    };
    standings.iter().position(|&(_, other)| other == player)
}

/// Returns where the name in the row in play goes.
pub fn draw(
    surface: &mut Surface,
    area: Rect,
    scene: &Scene,
    scroll: &Scroll,
    progress: f32,
) -> Option<Xy> {
    let standings = scene.standings();
    let players = scene.game.players.len();
    let note = if scene.removed == players {
        "final".into()
    } else if scene.is_sorting() {
        "sorting".into()
    } else {
        format!("{} of {players}", standings.len())
    };
    let mut pane = surface.pane(area, "Leaderboard", &note);
    let pitch = ((pane.height + 1) / cells(players)).clamp(1, 4);
    let top = if pitch > 1 { ((pane.height + 1 - pitch * cells(players)) / 2).min(2) } else { 0 };
    let y_of = |row: usize| top + (cells(row) - cells(scroll.visible().start)) * pitch;
    let columns = Columns::new(pane.width, players, cells(scene.game.longest_name), pitch >= 3);
    let in_play = row_in_play(scene, &standings);
    let arriving = matches!(scene.event, Event::Offered { .. });
    let earlier = if arriving { scene.earlier_standings() } else { Vec::new() };

    // Faint places wait for those still to come.
    for row in (standings.len()..players).take(pane.height as usize) {
        pane.right(columns.name - 1, y_of(row), &(row + 1).to_string(), theme::FAINT);
        pane.put(columns.name, y_of(row), "·", theme::FAINT);
    }
    for row in scroll.visible() {
        let (score, player) = standings[row];
        let was = earlier.iter().position(|&(_, other)| other == player).unwrap_or(row);
        let y = lerp(y_of(was), y_of(row), ease(phase(progress, 0.0, 0.6)));
        let landing = in_play == Some(row) && progress < 1.0;
        let waiting = scene.removed > 0 && (row >= scene.removed || landing);
        let style = if waiting { theme::FAINT } else { theme::identity(player) };
        let (place, place_style) = if scene.is_sorting() {
            ("?".into(), theme::FAINT)
        } else if row == 0 {
            ("★".into(), theme::GOLD)
        } else {
            ((row + 1).to_string(), theme::TEXT)
        };
        pane.right(
            columns.name - 1,
            y_of(row),
            &place,
            if waiting { theme::FAINT } else { place_style },
        );

        let grown = if landing && arriving { ease(phase(progress, 0.6, 1.0)) } else { 1.0 };
        if !(landing && arriving) {
            pane.put_cut(
                columns.name,
                y,
                columns.name_width,
                scene.game.name(player),
                style.bold(),
            );
            pane.right(
                columns.score_end,
                y,
                &score.to_string(),
                if waiting { style } else { theme::STRONG },
            );
        }
        let (x, y) =
            if columns.stacked { (columns.name, y + 1) } else { (columns.score_end + 1, y) };
        let share = score as f32 / 100.0 * grown;
        if pitch > 1 {
            pane.bar(x, y, pane.width - x, share, style);
        } else {
            // Thinner, or the rows would run together.
            pane.repeat(x, y, lerp(0, pane.width - x, share), "■", style);
        }
    }
    let name_at = in_play
        .filter(|row| scroll.visible().contains(row))
        .map(|row| pane.on_screen(columns.name, y_of(row)));
    surface.scrollbar_with_count(area, scroll);
    name_at
}

struct Columns {
    name: i32,
    name_width: i32,
    score_end: i32,
    /// The bar has a line of its own.
    stacked: bool,
}

impl Columns {
    fn new(width: i32, players: usize, longest_name: i32, stacked: bool) -> Self {
        let name = width_of(&players.to_string()) + 1;
        let name_width = longest_name.min(width - name - if stacked { 4 } else { 10 });
        Self { name, name_width, score_end: name + name_width + 4, stacked }
    }
}
