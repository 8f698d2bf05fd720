//! A line of players with a label below each, as the queue and the priority queue show it.

use super::figures::{draw_hall, size_within, walking};
use crate::escape::game::PlayerId;
use crate::ui::art::{Canvas, Sprite};
use crate::ui::{Surface, lerp, signed, theme, width_of};

/// Room for `… 499 more`.
const GAP_WIDTH: i32 = 11;

/// For a line of so many columns and rows, the last of which has the labels.
pub fn person_size(columns: i32, rows: i32) -> Option<Sprite> {
    size_within(columns / 2, 2 * (rows - 1))
}

/// Someone in the line.
pub struct Place {
    pub player: PlayerId,
    pub label: String,
    /// The columns that are theirs.
    pub x: i32,
    pub width: i32,
    /// How far they have got on their way here, from 0 to 1, and from how far to the right.
    arrival: (f32, i32),
    /// The place is kept, but nobody is in it yet.
    pub is_awaited: bool,
}

impl Place {
    pub fn label_x(&self) -> i32 {
        self.x + (self.width - width_of(&self.label)) / 2
    }
}

/// The front is at the left. If not all fit, the one at the back still shows, after a gap.
pub struct Line {
    pub places: Vec<Place>,
    hidden: usize,
    /// Of a person, if there is room for people.
    size: Option<Sprite>,
    /// The columns that someone with a short label takes.
    pitch: i32,
}

impl Line {
    /// `capacity` is how many there can be at most, so that no place moves when one is added.
    pub fn new(
        surface: &Surface,
        players: &[PlayerId],
        capacity: usize,
        label: impl Fn(PlayerId) -> String,
    ) -> Self {
        let share = surface.width / signed(capacity.max(1));
        let size = person_size(surface.width, surface.height);
        let pitch = size.map_or(0, |size| share.clamp(size.width(), 2 * size.width()));
        let mut line = Self { places: Vec::new(), hidden: 0, size, pitch };

        let mut x = 0;
        for &player in players {
            let place = line.place(player, label(player), x);
            x += place.width;
            if x > surface.width && players.len() > 1 {
                let last = players[players.len() - 1];
                let mut back = line.place(last, label(last), 0);
                back.x = (surface.width - back.width).max(GAP_WIDTH);
                line.places.retain(|place| place.x + place.width <= back.x - GAP_WIDTH);
                line.places.push(back);
                line.hidden = players.len() - line.places.len();
                break;
            }
            line.places.push(place);
        }
        line
    }

    pub fn place(&self, player: PlayerId, label: String, x: i32) -> Place {
        let width = (width_of(&label) + 2).max(self.pitch);
        Place { player, label, x, width, arrival: (1.0, 0), is_awaited: false }
    }

    pub fn label_row(&self, surface: &Surface) -> i32 {
        if self.size.is_some() { surface.height - 1 } else { surface.height / 2 }
    }

    /// Everyone moves up from so many columns further back.
    pub fn move_up(&mut self, columns: i32, progress: f32) {
        let moving = self.places.len() - usize::from(self.hidden > 0);
        for place in &mut self.places[..moving] {
            place.arrival = (progress, columns);
        }
    }

    pub fn draw(&self, surface: &mut Surface) {
        let present = || self.places.iter().filter(|place| !place.is_awaited);
        let behind = |place: &Place| lerp(place.arrival.1, 0, place.arrival.0);
        if let Some(size) = self.size {
            let mut canvas = Canvas::new(surface.width, surface.height - 1);
            draw_hall(&mut canvas, size);
            for place in present() {
                let person = walking(place.player, size, place.arrival.0).mirrored();
                canvas.stand(person, place.x + place.width / 2 + behind(place), canvas.height);
            }
            canvas.show(surface);
        }
        let y = self.label_row(surface);
        for place in present() {
            let style = theme::identity(place.player).bold();
            surface.put(place.label_x() + behind(place), y, &place.label, style);
        }
        if let Some(back) = self.places.last().filter(|_| self.hidden > 0) {
            let more = format!("… {} more", self.hidden);
            surface.put(back.x - GAP_WIDTH + 1, y, &more, theme::FAINT);
        }
    }
}
