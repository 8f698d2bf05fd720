//! Lays out Escape's panes, and carries names from one to the next.

pub mod board;
pub mod figures;
mod podium;
mod queue;
mod room;
mod seats;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Constraint, Layout, Rect};

use super::game::Event;
use super::scene::Scene;
use crate::lessons::{Inside, Moment};
use crate::text::cut;
use crate::ui::{Scroll, Surface, ease, inner, theme};

/// A name is cut to this many cells where it shares a line with others.
const NAME_WIDTH: usize = 14;

/// From this height on, seats, queue and room stand one above the other.
const TALL_FROM: u16 = 17;
/// From this width on, the leaderboard has a column of its own.
const WIDE_FROM: u16 = 72;
/// From this width on, a low stage has the queue beside the room.
const QUEUE_AND_ROOM_FROM: u16 = 48;
/// A pane of two rows, for a line of names.
const STRIP_HEIGHT: u16 = 4;
/// What the leaderboard needs besides a name, and how wide names may make it.
const BOARD_AROUND_NAME: usize = 20;
const NARROWEST_BOARD: usize = 26;
const WIDEST_BOARD_FOR_NAMES: usize = 32;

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
        let [stage, board] = stage_and_board(area, scene);
        let none = Self { board, ..Self::default() };
        let is_tall = stage.height >= TALL_FROM;
        let is_queueing = matches!(scene.event, Event::Seated | Event::Queued(_));
        if scene.removed > 0 {
            let strip = if is_tall { STRIP_HEIGHT } else { 0 };
            let [podium, results] = Layout::vertical([Fill(1), Length(strip)]).areas(stage);
            Self { podium, results, ..none }
        } else if is_tall {
            let [seats, queue, room] = Layout::vertical(tall_stage(stage.height)).areas(stage);
            Self { seats, queue, room, ..none }
        } else if is_queueing && area.height < TALL_FROM {
            // The leaderboard is still empty, so the queue has its place.
            Self { seats: stage, queue: board, ..Self::default() }
        } else if is_queueing {
            let [seats, queue] = Layout::vertical([Fill(1), Length(STRIP_HEIGHT)]).areas(stage);
            Self { seats, queue, ..none }
        } else if stage.width >= QUEUE_AND_ROOM_FROM {
            let [queue, room] = Layout::horizontal([Fill(1), Fill(1)]).areas(stage);
            Self { queue, room, ..none }
        } else {
            Self { room: stage, ..none }
        }
    }
}

/// The stage is where every pane but the leaderboard goes.
fn stage_and_board(area: Rect, scene: &Scene) -> [Rect; 2] {
    if area.width >= WIDE_FROM {
        let for_names = BOARD_AROUND_NAME + scene.game.longest_name;
        let for_names = for_names.clamp(NARROWEST_BOARD, WIDEST_BOARD_FOR_NAMES) as u16;
        let share = (area.width * 3 / 8).saturating_sub(4);
        Layout::horizontal([Fill(1), Length(share.max(for_names))]).areas(area)
    } else if area.height >= TALL_FROM {
        Layout::vertical([Fill(2), Fill(1)]).areas(area)
    } else {
        Layout::horizontal([Fill(4), Fill(3)]).areas(area)
    }
}

/// The heights of the seats, the queue and the room.
fn tall_stage(height: u16) -> [Constraint; 3] {
    // Five rows of seats in a border: as boxes, as spaced lines, or as lines.
    const BOXED_SEATS: u16 = 17;
    const SPACED_SEATS: u16 = 11;
    const TIGHT_SEATS: u16 = 7;
    const BOXED_QUEUE: u16 = 6;
    match height {
        34.. => [Length(BOXED_SEATS), Length(BOXED_QUEUE), Fill(1)],
        27.. => [Length(SPACED_SEATS), Length(STRIP_HEIGHT), Fill(1)],
        _ => [Length(TIGHT_SEATS), Length(STRIP_HEIGHT), Fill(1)],
    }
}

pub fn layout_board(scroll: &mut Scroll, area: Rect, scene: &Scene) {
    scroll.resize(scene.standings().len(), inner(Panes::new(area, scene).board).height.into());
}

/// Brings the leaderboard's row in play into view.
pub fn follow_board(scroll: &mut Scroll, scene: &Scene) {
    scroll.reveal(board::row_in_play(scene, &scene.standings()).unwrap_or(0));
}

pub fn draw(surface: &mut Surface, scene: &Scene, scroll: &Scroll, moment: &Moment) {
    // With Inside open, a newcomer has been on the leaderboard since the sort began.
    let was_followed =
        moment.inside == Inside::Open && matches!(scene.event, Event::Offered { .. });
    let progress = if was_followed { 1.0 } else { moment.progress };
    let panes = Panes::new(surface.area(), scene);
    // Each pane says where the name in play is, or was, within it.
    let seat = seats::draw(surface, panes.seats, scene);
    let queue = queue::draw(surface, panes.queue, scene, progress);
    let room = room::draw(surface, panes.room, scene, moment.progress);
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
    if let Some(to) = to
        && progress < 1.0
    {
        let from = from.unwrap_or(to);
        let name = cut(scene.game.name(player), NAME_WIDTH);
        // A long name must not fly over the frame at the edge of the screen.
        let mut within_frame = surface.part(1, 0, surface.width - 2, surface.height);
        within_frame.travel(
            from,
            to,
            ease(progress),
            &name,
            theme::identity(player).bold().reversed(),
        );
    }
}
