//! A breadth-first search from both ends: one step for each position that leaves a queue.

use super::picture::{Frontiers, Picture};
use super::{CodeLine, ItemId, Labels, Step, Unit, Walkthrough};
use crate::structures::{End, FrontierStep, Grid, Observer, Position, shortest_path};
use crate::text::count;

pub const POSITIONS: Unit = Unit { one: "position seen", many: "positions seen" };
/// More than any picture has room for.
const QUEUE_SHOWN: usize = 16;

const BEGIN: CodeLine = CodeLine::named("begin", "a.add(start); b.add(goal);");
const TAKE: CodeLine = CodeLine::named("take", "  p = q.remove();");
const MEET: CodeLine = CodeLine::named("meet", "    if (other.saw(n)) stop;");
const ADD: CodeLine = CodeLine::named("add", "    if (isNew(n)) q.add(n);");
const CODE: &[CodeLine] = &[
    BEGIN,
    CodeLine::other("// until they meet:"),
    CodeLine::other("q = shorter(a, b);"),
    CodeLine::other("for (k = q.size(); k>0; k--)"),
    TAKE,
    CodeLine::other("  for (n : p.slides())"),
    MEET,
    ADD,
];

/// How things stand after a step. Each pair has the start's figure first.
#[derive(Clone, Copy)]
struct Tally {
    end: End,
    depths: [usize; 2],
    queued: [usize; 2],
    dequeued: [usize; 2],
}

pub struct TwoWaySearch<P> {
    /// All that each queue has ever held, in order.
    queued: [Vec<P>; 2],
    /// Where in that each depth begins.
    depth_starts: [Vec<usize>; 2],
    steps: Vec<Tally>,
    has_met: bool,
    as_grid: fn(P) -> Grid<ItemId>,
    labels: Labels,
}

impl<P: Position> TwoWaySearch<P> {
    pub fn new(
        start: P,
        goal: P,
        most_positions: usize,
        as_grid: fn(P) -> Grid<ItemId>,
        labels: Labels,
    ) -> Self {
        let first = Tally { end: End::Start, depths: [0; 2], queued: [0; 2], dequeued: [0; 2] };
        let mut search = Self {
            queued: [Vec::new(), Vec::new()],
            depth_starts: [vec![0], vec![0]],
            steps: vec![first],
            has_met: false,
            as_grid,
            labels,
        };
        search.has_met = shortest_path(start, goal, most_positions, &mut search).is_some();
        search
    }

    /// How many positions a search has found at each depth.
    fn layers(&self, tally: Tally, end: End) -> Vec<usize> {
        let side = end as usize;
        let starts = &self.depth_starts[side][..=tally.depths[side]];
        let ends = starts[1..].iter().chain([&tally.queued[side]]);
        starts.iter().zip(ends).map(|(start, end)| end - start).collect()
    }

    fn tell(&self, index: usize) -> (CodeLine, String) {
        let Tally { end, depths: [ahead, behind], queued, .. } = self.steps[index];
        let side = end as usize;
        if index == 0 {
            return (
                BEGIN,
                "Two searches begin, one at the start and one at the goal. Each has a queue."
                    .into(),
            );
        }
        let is_last = index + 1 == self.steps.len();
        if is_last && self.has_met {
            let [ahead, behind, all] =
                [ahead, behind, ahead + behind].map(|moves| count(moves, "move"));
            return (
                MEET,
                format!(
                    "They meet, {ahead} from the start and {behind} from the goal. No way is shorter than {all}."
                ),
            );
        }
        if is_last {
            return (
                TAKE,
                "The two have not met, and the search gives up: the goal is too far.".into(),
            );
        }
        let origin = if end == End::Start { "start" } else { "goal" };
        let away = count([ahead, behind][side] - 1, "move");
        let news = count(queued[side] - self.steps[index - 1].queued[side], "new one");
        (
            ADD,
            format!(
                "A position {away} from the {origin} leaves the front of its queue. It leads to {news}, for the back."
            ),
        )
    }
}

impl<P> Observer<FrontierStep<P>> for TwoWaySearch<P> {
    fn report(&mut self, step: FrontierStep<P>) {
        let last = self.steps.len() - 1;
        match step {
            FrontierStep::Deepened(end) => {
                self.depth_starts[end as usize].push(self.queued[end as usize].len());
            }
            FrontierStep::Dequeued(end) => {
                let depths = self.depth_starts.each_ref().map(|starts| starts.len() - 1);
                let mut next = Tally { end, depths, ..self.steps[last] };
                next.dequeued[end as usize] += 1;
                self.steps.push(next);
            }
            FrontierStep::Queued(end, position) | FrontierStep::Met(end, position) => {
                self.queued[end as usize].push(position);
                self.steps[last].queued[end as usize] += 1;
            }
        }
    }
}

impl<P: Position> Walkthrough for TwoWaySearch<P> {
    fn step_count(&self) -> usize {
        self.steps.len()
    }

    fn step(&self, index: usize) -> Step {
        let tally = self.steps[index];
        let last = self.steps[self.steps.len() - 1];
        let side = tally.end as usize;
        let waiting = &self.queued[side][tally.dequeued[side]..tally.queued[side]];
        let final_layers = [End::Start, End::Goal].map(|end| self.layers(last, end)).concat();
        let frontiers = Frontiers {
            layers: [End::Start, End::Goal].map(|end| self.layers(tally, end)),
            columns: final_layers.len(),
            tallest: final_layers.into_iter().max().unwrap_or(1),
            end: tally.end,
            has_met: self.has_met && index + 1 == self.steps.len(),
            waiting: waiting.len(),
            front: waiting
                .iter()
                .take(QUEUE_SHOWN)
                .map(|&position| (self.as_grid)(position))
                .collect(),
            labels: self.labels.clone(),
        };
        let (line, sentence) = self.tell(index);
        Step {
            title: "breadth-first search from both ends".into(),
            code: CODE,
            line: line.name,
            sentence,
            counts: vec![POSITIONS.count(tally.queued.iter().sum())],
            cost: "O(b^(d/2))",
            picture: Picture::Frontiers(frontiers),
        }
    }
}
