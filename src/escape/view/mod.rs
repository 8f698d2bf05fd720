//! Lays out Escape's panes, and carries names from one to the next.

pub mod board;
mod figures;
mod line;
mod podium;
mod queue;
mod room;
mod seats;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use super::game::Event;
use super::scene::Scene;
use crate::lessons::{Inside, Moment};
use crate::text::cut_middle;
use crate::ui::{Scroll, Surface, ease, framed, inner, lerp, theme, width_of};

/// A name is cut to this many cells where it shares a line with others.
const NAME_WIDTH: usize = 14;

/// From this width on, the leaderboard stands beside the room, and else from this height below it.
const WIDE_FROM: u16 = 72;
const BOARD_BELOW_FROM: u16 = 22;
/// The queue's pane: for names alone, and for small, large and doubled people.
const NAMES_STRIP: u16 = 3;
const SMALL_STRIP: u16 = 7;
const LARGE_STRIP: u16 = 10;
const DOUBLED_STRIP: u16 = 17;
/// The widths at which eight of the larger people fit in it.
const LARGE_PEOPLE_FROM: u16 = 90;
const DOUBLED_PEOPLE_FROM: u16 = 178;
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
    /// Only the panes in which something is going on have room: the queue at the bottom, and
    /// above it first the seats, then the room, and last the podium.
    fn new(area: Rect, scene: &Scene) -> Self {
        let is_queueing = matches!(scene.event, Event::Seated | Event::Queued(_));
        let strip_height = match area.height {
            48.. if area.width >= DOUBLED_PEOPLE_FROM => DOUBLED_STRIP,
            27.. if area.width >= LARGE_PEOPLE_FROM => LARGE_STRIP,
            19.. => SMALL_STRIP,
            9.. => NAMES_STRIP,
            _ => 0,
        };
        let [above, strip] = Layout::vertical([Fill(1), Length(strip_height)]).areas(area);
        let [stage, board] = stage_and_board(above, scene);
        if is_queueing && strip.is_empty() {
            Self { seats: stage, queue: board, ..Self::default() }
        } else if is_queueing {
            Self { seats: above, queue: strip, ..Self::default() }
        } else if scene.removed == 0 {
            Self { room: stage, board, queue: strip, ..Self::default() }
        } else if matches!(scene.event, Event::Finished) {
            let [podium, board] = stage_and_board(area, scene);
            Self { podium, board, ..Self::default() }
        } else {
            Self { podium: stage, board, results: strip, ..Self::default() }
        }
    }
}

/// The stage is where the room or the podium goes.
fn stage_and_board(area: Rect, scene: &Scene) -> [Rect; 2] {
    if area.width >= WIDE_FROM {
        let for_names = BOARD_AROUND_NAME + scene.game.longest_name;
        let for_names = for_names.clamp(NARROWEST_BOARD, WIDEST_BOARD_FOR_NAMES) as u16;
        let share = (area.width * 3 / 8).saturating_sub(4);
        Layout::horizontal([Fill(1), Length(share.max(for_names))]).areas(area)
    } else if area.height >= BOARD_BELOW_FROM {
        Layout::vertical([Fill(3), Fill(2)]).areas(area)
    } else {
        Layout::horizontal([Fill(4), Fill(3)]).areas(area)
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
    let results = queue::draw_results(surface, panes.results, scene, progress);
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
        let name = cut_middle(scene.game.name(player), NAME_WIDTH);
        // A long name must not fly over the frame at the edge of the screen.
        let mut within_frame = surface.part(1, 0, surface.width - 2, surface.height);
        let strip = framed(panes.queue);
        if matches!(scene.event, Event::Queued(_))
            && let Some(size) = line::person_size(strip.width.into(), strip.height.into())
        {
            let person = figures::walking(player, size, progress).mirrored();
            let (left, top) = within_frame.on_screen(0, 0);
            let x = lerp(from.0, to.0, ease(progress)) + (width_of(&name) - person.width()) / 2;
            // Not over the top border, if they come from the back row.
            let y = (lerp(from.1, to.1, ease(progress)) - person.rows()).max(top + 1);
            person.show(&mut within_frame, x - left, y - top);
        }
        within_frame.travel(
            from,
            to,
            ease(progress),
            &name,
            theme::identity(player).bold().reversed(),
        );
    }
}
