//! The insertion sort, with the held animal and the gap.

use super::{name, points_bars, with_points};
use crate::structures::SortStep;
use crate::text::count;
use crate::tournament::game::{AnimalId, Tournament};
use crate::tournament::view::colour;
use crate::ui::inside::Lesson;
use crate::ui::{Surface, theme};

const CODE: &[&str] = &[
    "for i in 1..n:",
    "  held = list[i]; gap = i",
    "  while gap > 0 and held",
    "      beats list[gap-1]:",
    "    list[gap] = list[gap-1]",
    "    gap -= 1",
    "  list[gap] = held",
];

pub fn draw(
    surface: &mut Surface,
    game: &Tournament,
    steps: &[SortStep],
    step: usize,
    progress: f32,
) {
    let mut list: Vec<_> = (0..game.animals.len()).map(Some).collect();
    let (mut held, mut reached, mut comparisons, mut shifts) = (0, 0, 0, 0);
    for done in &steps[..=step] {
        match *done {
            SortStep::Held { gap } => (held, reached) = (list[gap].take().unwrap_or(held), gap),
            SortStep::Compared { .. } => comparisons += 1,
            SortStep::Shifted { gap } => {
                list.swap(gap, gap + 1);
                shifts += 1;
            }
            SortStep::Dropped { gap } => list[gap] = Some(held),
            _ => {}
        }
    }

    let at = |slot: usize| list[slot].unwrap_or(held);
    let who = with_points(game, held);
    let (line, pointers, sentence) = match steps[step] {
        SortStep::Held { gap } => {
            (1, vec![(gap, "gap")], format!("{who} is held, which leaves a gap at {gap}."))
        }
        SortStep::Compared { slot: gap, goes_before, .. } => (
            3,
            vec![(gap - 1, "?"), (gap, "gap")],
            comparison(game, held, at(gap - 1), goes_before),
        ),
        SortStep::Shifted { gap } => (
            4,
            vec![(gap, "gap")],
            format!(
                "{} moves right, so the gap moves left to {gap}.",
                with_points(game, at(gap + 1))
            ),
        ),
        SortStep::Dropped { gap }
        | SortStep::PassBegan { slot: gap }
        | SortStep::Swapped { slot: gap, .. } => (
            6,
            vec![(gap, "held")],
            format!("{who} drops into the gap. The first {} are now in order.", reached + 1),
        ),
    };
    let counts = vec![count(comparisons, "comparison"), count(shifts, "shift")];
    let lesson = Lesson {
        title: "insertion sort".into(),
        code: CODE,
        line,
        sentence,
        counts,
        cost: "O(n²)",
        step,
        steps: steps.len(),
    };

    let mut bars = points_bars(game, list.iter().copied(), pointers);
    bars.slots.iter_mut().skip(reached + 1).flatten().for_each(|bar| bar.faded = true);
    if let SortStep::Shifted { gap } = steps[step] {
        (bars.moves, bars.progress) = (vec![(gap, gap + 1)], progress);
    }
    let mut picture = lesson.draw(surface);
    bars.draw(&mut picture.part(0, 1, picture.width, picture.height - 1));
    if !matches!(steps[step], SortStep::Dropped { .. }) {
        let (animal, x) = (&game.animals[held], picture.put(0, 0, " held ", theme::MARKED) + 1);
        let x = picture.put(x, 0, &name(game, held), colour(game, held).bold());
        picture.put_cut(
            x,
            0,
            picture.width - x,
            &format!(" {} points, {} Strength", animal.points, animal.strength),
            theme::TEXT,
        );
    }
}

fn comparison(game: &Tournament, held: AnimalId, other: AnimalId, goes_before: bool) -> String {
    let (ours, theirs) = (&game.animals[held], &game.animals[other]);
    let verdict = if goes_before { "beats" } else { "does not beat" };
    if ours.points != theirs.points {
        return format!("{} {verdict} {}.", with_points(game, held), with_points(game, other));
    }
    let (points, held, other) = (ours.points, name(game, held), name(game, other));
    format!(
        "Both have {points} points, so strength settles it: {held} ({}) {verdict} {other} ({}).",
        ours.strength, theirs.strength
    )
}
