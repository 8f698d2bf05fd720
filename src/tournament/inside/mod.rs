//! The tournament's steps, drawn and put into words.

mod fight;
mod search;
mod sort;

use super::fight::WINNERS_BONUS;
use super::game::{AnimalId, Event, STRENGTHS, Tournament};
use super::script::Operation;
use super::view::colour;
use crate::text::cut;
use crate::ui::Surface;
use crate::ui::bars::{Bar, Bars};
use crate::ui::inside::Lesson;
use crate::ui::playback::Zoom;

const OUTLINE: &[&str] = &[
    "for animal in roster:",
    "  strength = roll(min, max)",
    "while two or more are left:",
    "  the first may get a bye",
    "  neighbours fight",
    "champion = the one left",
    "sort, then search",
];

pub fn draw(surface: &mut Surface, game: &Tournament, zoom: &Zoom<Operation>) {
    let (step, progress) = (zoom.step, zoom.motion.progress());
    match &zoom.trace.detail {
        Operation::Announcement(event) => draw_announcement(surface, game, *event),
        Operation::Fight { fight, steps } => {
            fight::draw(surface, game, &game.fights[*fight], steps, step, progress)
        }
        Operation::Sort(steps) => sort::draw(surface, game, steps, step, progress),
        Operation::Search(steps) => search::draw(surface, game, steps, step),
    }
}

fn draw_announcement(surface: &mut Surface, game: &Tournament, event: Event) {
    let (animals, places) = (game.animals.len(), game.bracket[0].len());
    let (title, line, pointer, sentence) = match event {
        Event::Bye(id) => {
            let sentence = format!(
                "{animals} animals do not fill a bracket of {places}, so {} goes on without a \
                 fight, and earns nothing.",
                name(game, id)
            );
            ("a bye", 3, Some((id, "bye")), sentence)
        }
        Event::Champion(id) => {
            let sentence = format!(
                "{} is the one left. The bars are points, not yet in order: damage done, and \
                 {WINNERS_BONUS} for a win.",
                name(game, id)
            );
            ("the champion", 5, Some((id, "champion")), sentence)
        }
        _ => ("the draw", 1, None, "Each animal has drawn a strength from its range.".into()),
    };
    let counts = vec![format!("{animals} animals")];
    let lesson = Lesson {
        title: title.into(),
        code: OUTLINE,
        line,
        sentence,
        counts,
        cost: "O(n)",
        step: 0,
        steps: 1,
    };
    let mut bars = points_bars(game, (0..animals).map(Some), pointer.into_iter().collect());
    if !matches!(event, Event::Champion(_)) {
        bars.tallest = *STRENGTHS.end();
        bars.slots
            .iter_mut()
            .flatten()
            .zip(&game.animals)
            .for_each(|(bar, animal)| bar.value = animal.strength);
    }
    bars.draw(&mut lesson.draw(surface));
}

fn name(game: &Tournament, animal: AnimalId) -> String {
    cut(game.name(animal), 14).into_owned()
}

/// `Jack (431)`.
fn with_points(game: &Tournament, animal: AnimalId) -> String {
    format!("{} ({})", name(game, animal), game.animals[animal].points)
}

fn points_bars<'a>(
    game: &'a Tournament,
    order: impl Iterator<Item = Option<AnimalId>>,
    pointers: Vec<(usize, &'static str)>,
) -> Bars<'a> {
    let bar = |id: AnimalId| Bar {
        value: game.animals[id].points,
        label: game.name(id),
        style: colour(game, id),
        faded: false,
    };
    Bars {
        slots: order.map(|id| id.map(bar)).collect(),
        tallest: game.most_points(),
        pointers,
        ..Bars::default()
    }
}
