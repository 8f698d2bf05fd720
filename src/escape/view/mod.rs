//! Lays out Escape's panes, and carries names from one to the next.

mod board;
mod figures;
mod podium;
mod queue;
mod room;
mod seats;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use super::game::Event;
use super::scene::Scene;
use crate::text::cut;
use crate::ui::{Scroll, Surface, ease, inner, theme};

/// A name is cut to this many cells where it shares a line with others.
const NAME_WIDTH: usize = 14;

/// A pane that has no room is empty.
#[derive(Default)]
struct Panes {
    seats: Rect,
    queue: Rect,
    room: Rect,
    podium: Rect,
    results: Rect,
    board: Rect,
}

impl Panes {
    fn new(area: Rect, scene: &Scene) -> Self {
        let mut panes = Self::default();
        let short = area.height < 17;
        let narrow = area.width < 72;
        // Long names take some of the stage's width.
        let for_names = (20 + scene.game.longest_name).clamp(26, 32) as u16;
        let board_width = (area.width * 3 / 8).saturating_sub(4).max(for_names);
        let stage;
        [stage, panes.board] = match (short, narrow) {
            (false, true) => Layout::vertical([Fill(2), Fill(1)]).areas(area),
            (true, true) => Layout::horizontal([Fill(4), Fill(3)]).areas(area),
            (_, false) => Layout::horizontal([Fill(1), Length(board_width)]).areas(area),
        };
        let queueing = matches!(scene.event, Event::Seated | Event::Queued(_));
        if scene.removed > 0 {
            let strip = if stage.height < 17 { 0 } else { 4 };
            [panes.podium, panes.results] = Layout::vertical([Fill(1), Length(strip)]).areas(stage);
        } else if stage.height >= 17 {
            let (seats, queue) = match stage.height {
                34.. => (17, 6),
                27.. => (11, 4),
                _ => (7, 4),
            };
            [panes.seats, panes.queue, panes.room] =
                Layout::vertical([Length(seats), Length(queue), Fill(1)]).areas(stage);
        } else if queueing && short {
            panes.seats = stage;
            panes.queue = panes.board;
            panes.board = Rect::default();
        } else if queueing {
            [panes.seats, panes.queue] = Layout::vertical([Fill(1), Length(4)]).areas(stage);
        } else if stage.width >= 48 {
            [panes.queue, panes.room] = Layout::horizontal([Fill(1), Fill(1)]).areas(stage);
        } else {
            panes.room = stage;
        }
        panes
    }
}

pub fn layout_board(scroll: &mut Scroll, area: Rect, scene: &Scene) {
    scroll.resize(scene.standings().len(), inner(Panes::new(area, scene).board).height.into());
}

/// Brings the leaderboard's row in play into view.
pub fn follow_board(scroll: &mut Scroll, scene: &Scene) {
    scroll.reveal(board::row_in_play(scene, &scene.standings()).unwrap_or(0));
}

pub fn draw(surface: &mut Surface, scene: &Scene, scroll: &Scroll, progress: f32) {
    let panes = Panes::new(surface.area(), scene);
    // Each pane says where the name in play is, or was, within it.
    let seat = seats::draw(surface, panes.seats, scene);
    let queue = queue::draw(surface, panes.queue, scene, progress);
    let room = room::draw(surface, panes.room, scene, progress);
    let results = podium::draw_results(surface, panes.results, scene);
    let podium = podium::draw(surface, panes.podium, scene, progress);
    let row = board::draw(surface, panes.board, scene, scroll, progress);

    let (player, from, to) = match *scene.event {
        Event::Queued(player) => (player, seat, queue),
        Event::Entered(player) => (player, queue, room),
        Event::Offered { player, .. } => (player, room, row),
        Event::Removed { player, .. } => (player, results, podium.or(row)),
        _ => return,
    };
    if let (true, Some(from), Some(to)) = (progress < 1.0, from.or(to), to) {
        let name = cut(scene.game.name(player), NAME_WIDTH);
        surface.travel(from, to, ease(progress), &name, theme::identity(player).bold().reversed());
    }
}
