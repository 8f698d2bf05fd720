//! The walkthrough of Escape's own rule: the scan of the seats, up to the next player.

use super::game::{Look, PlayerId};
use crate::lessons::linking::Linking;
use crate::lessons::picture::{Array, Picture};
use crate::lessons::{Choice, CodeLine, Labels, Question, Skill, Step, Unit, Walkthrough};

const SEATS_VISITED: Unit = Unit { one: "seat visited", many: "seats visited" };

/// A player who is further on might be off the screen, and so is not asked about.
const SEATS_IN_VIEW: usize = 6;

const LOOP: CodeLine = CodeLine::named("loop", "for (i = 0; i < seats.length; i++)");
const LOOK: CodeLine = CodeLine::named("look", "  if (seats[i] != null) {");
const OFFER: CodeLine = CodeLine::named("offer", "    queue.offer(seats[i]);");
const CODE: &[CodeLine] =
    &[LOOP, LOOK, OFFER, CodeLine::other("    seats[i] = null;"), CodeLine::other("  }")];

/// The seats as they are when a stretch of the scan begins.
pub struct Seats {
    pub seats: Vec<Option<PlayerId>>,
    pub labels: Labels,
}

impl Seats {
    pub fn before_the_scan(&self) -> Step {
        let sentence =
            format!("The seats are an array of {}, to be visited in order.", self.seats.len());
        self.step(LOOP, None, sentence)
    }

    /// `index` is the loop's `i`, once it has begun.
    fn step(&self, line: CodeLine, index: Option<usize>, sentence: String) -> Step {
        let visited = index.map_or(0, |index| self.seats.len().min(index + 1));
        Step {
            title: "scan the seats".into(),
            code: CODE,
            line: line.name,
            sentence,
            counts: vec![SEATS_VISITED.count(visited)],
            cost: "O(n)",
            picture: Picture::Array(Array {
                slots: self.seats.clone(),
                labels: self.labels.clone(),
                index,
                focus: None,
            }),
        }
    }
}

/// A look at each seat, and then either the player's joining the queue or the end of the loop.
pub struct Scan {
    pub seats: Seats,
    pub looks: Vec<Look>,
    pub joining: Option<Linking>,
}

impl Walkthrough for Scan {
    fn step_count(&self) -> usize {
        self.looks.len() + self.joining.as_ref().map_or(1, Linking::step_count)
    }

    fn step(&self, index: usize) -> Step {
        match (self.looks.get(index), &self.joining) {
            (Some(&Look { seat, found: None }), _) => self.seats.step(
                LOOK,
                Some(seat),
                format!("seats[{seat}] is null: nobody sits there."),
            ),
            (Some(&Look { seat, found: Some(player) }), _) => {
                let name = self.seats.labels.name(player);
                let sentence =
                    format!("seats[{seat}] holds {name}, who goes to the back of the queue.");
                self.seats.step(OFFER, Some(seat), sentence)
            }
            (None, Some(joining)) => joining.step(index - self.looks.len()),
            (None, None) => {
                let seats = self.seats.seats.len();
                let sentence =
                    format!("All {seats} seats are visited: the queue is in seat order.");
                self.seats.step(LOOP, Some(seats), sentence)
            }
        }
    }

    fn question(&self, index: usize) -> Option<Question> {
        if index > 0 {
            let own_index = index.checked_sub(self.looks.len())?;
            return Some(self.joining.as_ref()?.question(own_index)?.later_by(self.looks.len()));
        }
        let Seats { seats, labels } = &self.seats;
        let right = self.looks.last().filter(|look| look.found.is_some())?.seat;
        let name = |seat: usize| {
            seats[seat].map(|player| labels.name(player).into_owned()).unwrap_or_default()
        };
        let objection = |seat: usize| match seats[seat] {
            Some(_) => format!(
                "The scan comes to {} in seat {right} before {} in seat {seat}.",
                name(right),
                name(seat)
            ),
            None => format!("seats[{seat}] is null, so the scan goes past it."),
        };
        let from = self.looks[0].seat;
        if right >= from + SEATS_IN_VIEW {
            return None;
        }

        let choices =
            Choice::among(from..seats.len(), right, |seat| format!("seat {seat}"), objection);
        let sentence = format!(
            "The scan is at seat {from}. From which seat does the next player join the queue?"
        );
        // Without the code there is room for more seats.
        let mut scene = Step { code: &[], ..self.seats.step(LOOP, Some(from), sentence) };
        scene.picture.look_at(from);
        Question::new(Skill::NextSeat, scene, choices, 0..=self.looks.len() - 1)
    }
}
