//! Escape's steps, drawn and put into words.

mod hash;
mod results;

use super::game::{Escape, Look};
use super::script::Operation;
use super::view::seats;
use crate::text::{count, cut};
use crate::ui::Surface;
use crate::ui::inside::Lesson;
use crate::ui::playback::Zoom;

const SCAN: &[&str] = &[
    "for i in 0..seats.length:",
    "  if seats[i] != null:",
    "    queue.offer(seats[i])",
    "    seats[i] = null",
    "// the queue is ready",
];

/// The list's own steps, line for line, in the words of a queue.
const OFFER: &[&str] = &[
    "node = new Node(player)",
    "node.prev = tail",
    "node.next = null",
    "if tail: tail.next = node",
    "else: head = node",
    "// the back of the queue:",
    "tail = node",
];
const REMOVE: &[&str] = &[
    "node = head",
    "// the front of the queue:",
    "head = node.next",
    "if head: head.prev = null",
    "else: tail = null",
    "free(node)",
];

pub fn draw(surface: &mut Surface, game: &Escape, zoom: &Zoom<Operation>) {
    let (step, steps, progress) = (zoom.step, zoom.trace.steps, zoom.motion.progress());
    match &zoom.trace.detail {
        Operation::Scan { looks, offer: Some(offer) } if step >= looks.len() => {
            let own_step = step - looks.len();
            let lesson = offer.lesson(format!("queue.offer({})", cut(offer.label(), 16)), own_step);
            offer.draw(
                &mut Lesson { code: OFFER, step, steps, ..lesson }.draw(surface),
                own_step,
                progress,
            );
        }
        Operation::Scan { looks, .. } => draw_scan(surface, game, looks.get(step), zoom),
        Operation::Dequeue(relink) => {
            let lesson =
                relink.lesson(format!("queue.remove(): {}", cut(relink.label(), 16)), step);
            relink.draw(&mut Lesson { code: REMOVE, ..lesson }.draw(surface), step, progress);
        }
        Operation::Hash { player, steps } => {
            hash::draw(surface, &game.players[*player], steps, step)
        }
        Operation::Results { before, offered, steps } => {
            results::Replayed::new(game, before, *offered, steps, step).draw(surface, progress);
        }
    }
}

fn draw_scan(surface: &mut Surface, game: &Escape, look: Option<&Look>, zoom: &Zoom<Operation>) {
    let (seats, is_opening) = (game.seats.len(), zoom.trace.events.start == 0);
    let (line, visited, sentence) = match look {
        Some(&Look { seat, found: None }) => {
            (1, seat + 1, format!("seats[{seat}] is null: nobody sits there."))
        }
        Some(&Look { seat, found: Some(player) }) => {
            let name = cut(game.name(player), 20);
            (2, seat + 1, format!("seats[{seat}] holds {name}, who goes to the back of the queue."))
        }
        None if is_opening => {
            (0, 0, format!("The seats are an array of {seats}, to be visited in order."))
        }
        None => (4, seats, format!("All {seats} seats are visited: the queue is in seat order.")),
    };
    let lesson = Lesson {
        title: "scan the seats".into(),
        code: SCAN,
        line,
        sentence,
        counts: vec![format!("{} visited", count(visited, "seat"))],
        cost: "O(n)",
        step: zoom.step,
        steps: zoom.trace.steps,
    };
    let seat = look.map(|look| look.seat);
    seats::draw_grid(&mut lesson.draw(surface), game, seat.unwrap_or(visited), seat);
}
