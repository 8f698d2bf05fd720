//! The binary search, closing in on the consolation number.

use super::{name, points_bars, with_points};
use crate::structures::SearchStep;
use crate::text::count;
use crate::tournament::game::Tournament;
use crate::ui::Surface;
use crate::ui::inside::Lesson;

const CODE: &[&str] = &[
    "low = 0; high = n",
    "while low < high:",
    "  mid = (low + high) / 2",
    "  if list[mid] > number:",
    "    low = mid + 1",
    "  else: high = mid",
    "best = the nearer neighbour",
    "go back over equal scores",
];

pub fn draw(surface: &mut Surface, game: &Tournament, steps: &[SearchStep], step: usize) {
    let (number, results) = (game.consolation_number, &game.results);
    let who = |slot: usize| with_points(game, results[slot]);
    let (line, open, pointers, sentence) = match steps[step] {
        SearchStep::Probed { low, mid, high, above } => {
            let (line, verdict) = match above {
                true => (
                    4,
                    format!(
                        "is above {number}. Scores fall to the right, so low will move to {}",
                        mid + 1
                    ),
                ),
                false => (
                    5,
                    format!(
                        "is not above {number}. Scores rise to the left, so high will move to {mid}"
                    ),
                ),
            };
            (
                line,
                low..high,
                vec![(low, "low"), (mid, "mid"), (high, "high")],
                format!("{} {verdict}.", who(mid)),
            )
        }
        SearchStep::Chose { low, best } => {
            let neighbours = low.saturating_sub(1)..(low + 1).min(results.len());
            let away = |slot: usize| {
                format!(
                    "{} is {} away",
                    who(slot),
                    game.animals[results[slot]].points.abs_diff(number)
                )
            };
            let reason = match neighbours.len() {
                1 => format!("low has met high at the end of the list, where {}", away(best)),
                _ => {
                    format!("low has met high. From {number}, {} and {}", away(low - 1), away(low))
                }
            };
            (
                6,
                neighbours,
                vec![(best, "best"), (low, "low")],
                format!("{reason}: {} is the best.", name(game, results[best])),
            )
        }
        SearchStep::LookedBack { best, is_equal } => (
            7,
            best - 1..best + 1,
            vec![(best, "best")],
            format!("{} is {}as close.", who(best - 1), if is_equal { "" } else { "not " }),
        ),
    };
    let probes =
        steps[..=step].iter().filter(|step| matches!(step, SearchStep::Probed { .. })).count();
    let (title, counts) =
        (format!("binary search for {number}"), vec![count(probes, "comparison")]);
    let lesson = Lesson {
        title,
        code: CODE,
        line,
        sentence,
        counts,
        cost: "O(log n)",
        step,
        steps: steps.len(),
    };

    // One slot past the end, for `high` to point at.
    let mut bars = points_bars(game, results.iter().copied().map(Some).chain([None]), pointers);
    for (slot, bar) in bars.slots.iter_mut().flatten().enumerate() {
        bar.faded = !open.contains(&slot);
    }
    bars.draw(&mut lesson.draw(surface));
}
