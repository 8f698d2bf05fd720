//! Lays out Escape's four panes, and carries a player from one to the next.

mod board;
mod figures;
mod queue;
mod room;
mod seats;

use std::borrow::Cow;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use super::game::{Event, PlayerId};
use super::scene::{REACHES_THE_DOOR, Scene};
use crate::text::cut_middle;
use crate::ui::{Scroll, Surface, framed, inner, phase, theme};

/// A name is cut to this many cells where it shares a line with others.
const NAME_WIDTH: usize = 14;
/// What the leaderboard needs besides a name, and how wide names may make it.
const BOARD_AROUND_NAME: usize = 20;
const WIDEST_BOARD_FOR_NAMES: usize = 32;
/// Heights of panes: for a row of names, for the smallest people, and for the room's door.
const NAMES: u16 = 3;
const SMALL_QUEUE: u16 = 6;
const SMALL_ROOM: u16 = 7;

/// Only beside Inside, or below 80x24, is any of them empty.
struct Panes {
    seats: Rect,
    queue: Rect,
    room: Rect,
    board: Rect,
}

impl Panes {
    fn new(area: Rect, scene: &Scene) -> Self {
        let for_names = (BOARD_AROUND_NAME + scene.game.longest_name).min(WIDEST_BOARD_FOR_NAMES);
        let board_width = (area.width * 2 / 7).max(for_names as u16).min(area.width * 2 / 5);
        let beside_board = Layout::horizontal([Fill(1), Length(board_width)]);
        // The heights of the seats and of the queue, for each size of their pictures.
        let (seats, queue) = match (area.width, area.height) {
            (146.., 44..) => (14, 10),
            (130.., 32..) => (10, 10),
            (94.., 27..) => (10, 7),
            (72.., 21..) => (8, SMALL_QUEUE),
            (_, 30..) => {
                let rows = [Length(7), Length(SMALL_QUEUE), Length(SMALL_ROOM), Fill(1)];
                let [seats, queue, room, board] = Layout::vertical(rows).areas(area);
                return Self { seats, queue, room, board };
            }
            _ => {
                let [left, board] = beside_board.areas(area);
                let [seats, queue, room] = low_panes(left, scene);
                return Self { seats, queue, room, board };
            }
        };
        let [seats, below] = Layout::vertical([Length(seats), Fill(1)]).areas(area);
        let [left, board] = beside_board.areas(below);
        let [queue, room] = Layout::vertical([Length(queue), Fill(1)]).areas(left);
        Self { seats, queue, room, board }
    }
}

/// The seats, the queue and the room. With no room for three, the two that are at work stay.
fn low_panes(area: Rect, scene: &Scene) -> [Rect; 3] {
    let is_queueing = matches!(scene.event, Event::Seated | Event::Queued(_));
    let rows = match area.height {
        19.. => [Fill(1), Length(SMALL_QUEUE), Length(SMALL_ROOM)],
        13.. => [Fill(1), Length(NAMES), Length(SMALL_ROOM)],
        10.. => [Length(NAMES), Length(NAMES), Fill(1)],
        _ if is_queueing => [Fill(1), Length(NAMES), Length(0)],
        _ => [Length(0), Length(NAMES), Fill(1)],
    };
    Layout::vertical(rows).areas(area)
}

fn short_name<'a>(scene: &'a Scene, player: PlayerId) -> Cow<'a, str> {
    cut_middle(scene.game.name(player), NAME_WIDTH)
}

pub fn layout_board(scroll: &mut Scroll, area: Rect, scene: &Scene) {
    scroll.resize(scene.standings().len(), inner(Panes::new(area, scene).board).height.into());
}

/// Brings the leaderboard's row in play into view.
pub fn follow_board(scroll: &mut Scroll, scene: &Scene) {
    scroll.reveal(board::row_in_play(scene, &scene.standings()).unwrap_or(0));
}

pub fn draw(surface: &mut Surface, scene: &Scene, scroll: &Scroll) {
    let area = surface.area();
    let panes = Panes::new(area, scene);

    // Each pane says where the player in play is, or was, within it.
    let seat = seats::draw(surface, panes.seats, scene);
    let queue = queue::draw(surface, panes.queue, scene);
    let room = room::draw(surface, panes.room, scene);
    let row = board::draw(surface, panes.board, scene, scroll);

    let out_of_the_door = phase(scene.progress, REACHES_THE_DOOR, 1.0);
    let (player, way, progress): (_, Vec<_>, _) = match *scene.event {
        Event::Queued(player) => (player, seat.into_iter().chain(queue).collect(), scene.progress),
        Event::Entered(player) => (player, queue.into_iter().chain(room).collect(), scene.progress),
        Event::Offered { player, .. } if out_of_the_door > 0.0 => {
            (player, room.into_iter().chain(row).collect(), out_of_the_door)
        }
        _ => return,
    };
    let name = short_name(scene, player);
    figures::draw_walk(&mut surface.within(framed(area)), player, &name, &way, progress);
    // The walker passes behind the titles.
    for (pane, title) in
        [(panes.queue, queue::TITLE), (panes.room, room::TITLE), (panes.board, board::TITLE)]
    {
        surface.within(pane).put(1, 0, &format!(" {title} "), theme::STRONG);
    }
}
