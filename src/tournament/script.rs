//! A tournament as the stepper sees it: the pace of each event, and the walkthrough behind it.

use super::fight::{FightMove, WINNERS_BONUS, fight};
use super::game::{AnimalId, Event, Fight, STRENGTHS, Tournament};
use super::walkthrough::Fighting;
use crate::lessons::picture::{Bars, Picture};
use crate::lessons::search::{Search, Searching};
use crate::lessons::sort::{Criteria, Method, Sorting};
use crate::lessons::{
    Beat, CodeLine, Item, Label, Labels, Operation, Script, ScriptKind, Step, Unit,
};
use crate::ui::theme;

const ANIMALS: Unit = Unit { one: "animal", many: "animals" };

const DRAW: CodeLine = CodeLine::named("draw", "  a.strength = a.min + random");
const BYE: CodeLine = CodeLine::named("bye", "left = giveByes(roster);");
const CHAMPION: CodeLine = CodeLine::named("champion", "champion = left.get(0);");
const OUTLINE: &[CodeLine] = &[
    CodeLine::other("for (Animal a : roster)"),
    DRAW,
    CodeLine::other("      .nextInt(a.max - a.min + 1);"),
    BYE,
    CodeLine::other("while (left.size() > 1)"),
    CodeLine::other("  left = playRound(left);"),
    CHAMPION,
];

impl Script for Tournament {
    fn kind(&self) -> ScriptKind {
        ScriptKind::WholeGame
    }

    fn event_count(&self) -> usize {
        self.events.len()
    }

    fn beat(&self, event: usize) -> Beat {
        match self.events[event] {
            Event::Drawn => Beat::millis(0, 1200),
            Event::Bye(_) => Beat::millis(450, 250),
            Event::Fight { step, .. } => match step.what {
                FightMove::Met => Beat::millis(500, 1000),
                FightMove::Fainted { .. } => Beat::millis(400, 400),
                FightMove::Won { .. } => Beat::millis(800, 500),
                _ => Beat::millis(600, 150),
            },
            Event::Champion(_) => Beat::millis(2000, 400),
            Event::Sorted => Beat::millis(1000, 900),
            Event::Consoled => Beat::millis(1200, 0),
        }
    }

    fn starts_chapter(&self, event: usize) -> bool {
        match self.events[event] {
            Event::Fight { step, .. } => step.what == FightMove::Met,
            Event::Bye(_) => false,
            _ => true,
        }
    }

    fn title(&self, event: usize) -> Option<String> {
        Some(match self.events[event] {
            Event::Drawn => "the draw".into(),
            Event::Bye(animal) => format!("a bye for {}", self.name(animal)),
            Event::Fight { fight, step } if step.what == FightMove::Met => {
                let fight = &self.fights[fight];
                let [first, second] = fight.animals.map(|animal| self.name(animal));
                format!("{}: {first} fights {second}", self.fight_name(fight))
            }
            Event::Fight { .. } => return None,
            Event::Champion(_) => "the champion".into(),
            Event::Sorted => "insertion sort of the results".into(),
            Event::Consoled => "binary search for the consolation prize".into(),
        })
    }

    fn operation(&self, event: usize) -> Operation {
        match self.events[event] {
            Event::Drawn => Operation::of_one(event, self.draw_step()),
            Event::Bye(animal) => Operation::of_one(event, self.bye_step(animal)),
            Event::Fight { fight, .. } => self.fighting(self.fights[fight].clone()),
            Event::Champion(_) => Operation::of_one(event, self.champion_step()),
            Event::Sorted => Operation::of_one(event, self.sorting()),
            Event::Consoled => Operation::of_one(event, self.searching()),
        }
    }
}

impl Tournament {
    fn label(&self, animal: AnimalId) -> Label {
        Label { text: self.name(animal).into(), style: theme::identity(animal) }
    }

    fn labels(&self) -> Labels {
        (0..self.animals.len()).map(|animal| self.label(animal)).collect()
    }

    fn by_points(&self, order: impl Iterator<Item = AnimalId>) -> Vec<Item> {
        order.map(|id| Item { id, value: self.animals[id].points.into() }).collect()
    }

    fn strength_bars(&self) -> Bars {
        let item = |id: AnimalId| Item { id, value: self.animals[id].strength.into() };
        let items: Vec<_> = (0..self.animals.len()).map(item).collect();
        Bars { tallest: (*STRENGTHS.end()).into(), ..Bars::new(&items, &self.labels()) }
    }

    /// A step of the tournament's outline, with no algorithm behind it.
    fn announcement(&self, title: &str, line: CodeLine, sentence: String, bars: Bars) -> Step {
        Step {
            title: title.into(),
            code: OUTLINE,
            line: line.name,
            sentence,
            counts: vec![ANIMALS.count(self.animals.len())],
            cost: "O(n)",
            picture: Picture::Bars(bars),
        }
    }

    fn draw_step(&self) -> Step {
        let sentence = "Each animal has drawn a strength from its range.".into();
        self.announcement("the draw", DRAW, sentence, self.strength_bars())
    }

    fn bye_step(&self, animal: AnimalId) -> Step {
        let sentence = format!(
            "{} animals do not fill a bracket of {}, so {} goes on without a fight, and earns \
             nothing.",
            self.animals.len(),
            self.bracket[0].len(),
            self.label(animal).name()
        );
        let bars = Bars { pointers: vec![(animal, "bye")], ..self.strength_bars() };
        self.announcement("a bye", BYE, sentence, bars)
    }

    fn champion_step(&self) -> Step {
        let sentence = format!(
            "{} is the one left. The bars are points, not yet in order: damage done, and \
             {WINNERS_BONUS} for a win.",
            self.label(self.champion).name()
        );
        let mut bars = Bars::new(&self.by_points(0..self.animals.len()), &self.labels());
        bars.pointers = vec![(self.champion, "champion")];
        self.announcement("the champion", CHAMPION, sentence, bars)
    }

    fn fighting(&self, mut copy: Fight) -> Operation {
        let mut steps = Vec::new();
        fight(&mut copy.fighters, &mut copy.dice, &mut steps);
        let landings = (0..steps.len()).filter(|&step| steps[step].is_event()).collect();
        let fighting = Fighting {
            title: self.fight_name(&copy),
            labels: copy.animals.map(|animal| self.label(animal)),
            most_points: self.most_points(),
            steps,
        };
        Operation { walkthrough: Box::new(fighting), events: copy.events, landings }
    }

    fn sorting(&self) -> Sorting {
        let mut steps = Vec::new();
        self.sort(&mut steps);
        let tie_values = self.animals.iter().map(|animal| animal.strength.into()).collect();
        let criteria = Criteria { unit: "points", tie_break: "strength", tie_values };
        let before = self.by_points(0..self.animals.len());
        Sorting::new(Method::Insertion(Some(criteria)), before, self.labels(), steps)
    }

    fn searching(&self) -> Searching {
        let list = self.by_points(self.results.iter().copied());
        Searching::new(Search::Closest, list, self.labels(), self.consolation_number.into())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lessons::tests::steps_of;
    use crate::tournament::{file, sample};

    #[test]
    fn every_walkthrough_lands_on_its_events() {
        let roster = file::read(&sample()).unwrap().value;
        for seed in 0..14 {
            // Some of these sizes need byes.
            let game = Tournament::play(&roster[..2 + seed as usize % 7], seed);
            for (index, event) in game.events.iter().enumerate() {
                let operation = game.operation(index);
                let step = &steps_of(&*operation.walkthrough)[operation.landing_of(index)];
                match (*event, &step.picture) {
                    (Event::Fight { step: real, .. }, Picture::Records(shown)) => {
                        for (record, fighter) in shown.records.iter().zip(real.fighters) {
                            let [_, health, points] = record.fields.map(|field| field.value);
                            assert_eq!(
                                [health, points],
                                [fighter.health.max(0), fighter.points as i32]
                            );
                        }
                    }
                    (Event::Drawn, Picture::Bars(bars)) => {
                        assert!(
                            bars.items()
                                .all(|item| item.value == i64::from(game.animals[item.id].strength))
                        );
                    }
                    (Event::Bye(animal), _) => assert_eq!(step.pointer("bye"), animal),
                    (Event::Champion(animal), _) => assert_eq!(step.pointer("champion"), animal),
                    (Event::Sorted, Picture::Bars(bars)) => {
                        assert_eq!(
                            bars.items().map(|item| item.id).collect::<Vec<_>>(),
                            game.results
                        );
                    }
                    (Event::Consoled, _) => {
                        assert_eq!(game.results[step.pointer("best")], game.consoled)
                    }
                    _ => panic!("{event:?} has the wrong kind of picture"),
                }
            }
        }
    }
}
