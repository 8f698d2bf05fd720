//! The Leaderboard pane.

use ratatui::layout::Rect;

use super::figures::Stop;
use crate::escape::game::{Escape, Event, HIGHEST_SCORE, PlayerId};
use crate::escape::scene::Scene;
use crate::ui::art::{PEOPLE, Sprite};
use crate::ui::{Scroll, Surface, ease, lerp, phase, signed, theme, width_of};

pub const TITLE: &str = "Leaderboard";
/// The most rows that an entry takes.
const TALLEST_ENTRY: i32 = 6;
/// From this many rows to an entry on, its bar has a row of its own.
const BAR_BELOW_FROM: i32 = 3;
/// A space and three digits.
const SCORE_WIDTH: i32 = 4;
/// A space, and the least that is worth showing as a bar.
const NARROWEST_BAR: i32 = 6;
/// The share of an arrival after which the others make way.
const MAKING_WAY: f32 = 0.6;

/// The row of the player whom this event brings, or takes out of the priority queue.
pub fn row_in_play(scene: &Scene, standings: &[(u32, PlayerId)]) -> Option<usize> {
    let (Event::Offered { player, .. } | Event::Removed { player, .. }) = *scene.event else {
        return None;
    };
    standings.iter().position(|&(_, other)| other == player)
}

/// Returns where the player in play goes.
pub fn draw(surface: &mut Surface, area: Rect, scene: &Scene, scroll: &Scroll) -> Option<Stop> {
    let progress = scene.progress;
    let standings = scene.standings();
    let players = scene.game.players.len();
    let note = if scene.removed == players {
        "final".into()
    } else if scene.is_sorting() {
        "sorting".into()
    } else {
        format!("{} of {players}", standings.len() - usize::from(scene.is_on_the_way_in()))
    };
    let mut pane = surface.pane(area, TITLE, &note);
    let pitch = ((pane.height + 1) / signed(players)).clamp(1, TALLEST_ENTRY);
    let spare_rows = pane.height + 1 - pitch * signed(players);
    let top = (spare_rows / 2).max(0);
    let y_of = |row: usize| top + (signed(row) - signed(scroll.visible().start)) * pitch;
    let columns = Columns::new(scene.game, pane.width, pitch);
    let in_play = row_in_play(scene, &standings);
    let arriving = matches!(scene.event, Event::Offered { .. });
    let earlier = if arriving { scene.earlier_standings() } else { Vec::new() };

    // Faint places wait for those still to come.
    for row in (standings.len()..players).take(pane.height as usize) {
        pane.right(columns.place_end, y_of(row), &(row + 1).to_string(), theme::FAINT);
        pane.repeat(columns.name, y_of(row), pane.width - columns.name, "┄", theme::FAINT);
    }
    for row in scroll.visible() {
        let (score, player) = standings[row];
        let was = earlier.iter().position(|&(_, other)| other == player).unwrap_or(row);
        let y = lerp(y_of(was), y_of(row), ease(phase(progress, MAKING_WAY, 1.0)));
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
        let place_style = if waiting { theme::FAINT } else { place_style };
        pane.right(columns.place_end, y_of(row), &place, place_style);

        if landing && arriving {
            continue;
        }

        let name = scene.game.name(player);
        let score_style = if waiting { style } else { theme::STRONG };
        pane.put_cut(columns.name, y, columns.name_width, name, style.bold());
        pane.right(columns.score_end, y, &score.to_string(), score_style);
        if let Some(figure) = columns.figure {
            figure.with_identity(player).show(&mut pane, columns.place_end + 1, y);
        }
        let (x, y) =
            if columns.stacked { (columns.name, y + 1) } else { (columns.score_end + 1, y) };
        let share = score as f32 / HIGHEST_SCORE as f32;
        if pitch > 1 {
            pane.bar(x, y, pane.width - x, share, style);
        } else {
            // Thinner, or the rows would run together.
            pane.repeat(x, y, lerp(0, pane.width - x, share), "■", style);
        }
    }
    let spot = in_play.filter(|row| scroll.visible().contains(row)).map(|row| Stop {
        at: pane.on_screen(columns.name + columns.name_width / 2, y_of(row)),
        size: Some(PEOPLE.sprite("stand")),
    });
    surface.scrollbar_with_count(area, scroll);
    spot
}

struct Columns {
    place_end: i32,
    /// The player's picture, if an entry has room for it.
    figure: Option<Sprite>,
    name: i32,
    name_width: i32,
    score_end: i32,
    /// The bar has a line of its own.
    stacked: bool,
}

impl Columns {
    fn new(game: &Escape, width: i32, pitch: i32) -> Self {
        let stacked = pitch >= BAR_BELOW_FROM;
        let place_end = width_of(&game.players.len().to_string());
        let figure = PEOPLE.fitting("face", width / 4, 2 * (pitch - 1));
        let name = place_end + 1 + figure.map_or(0, |figure| figure.width() + 1);
        let after_name = if stacked { SCORE_WIDTH } else { SCORE_WIDTH + NARROWEST_BAR };
        let name_width = signed(game.longest_name).min(width - name - after_name);
        Self {
            place_end,
            figure,
            name,
            name_width,
            score_end: name + name_width + SCORE_WIDTH,
            stacked,
        }
    }
}
