//! Mixed questions, each on fresh data. A kind that was missed comes back.

use std::rc::Rc;

use clap::ValueEnum;

use super::course::{Course, Decisions, Drill, Mark};
use crate::dice::Dice;
use crate::lab::{self, Algorithm};
use crate::lessons::{Script, Skill, Topic};
use crate::structures::shuffled;
use crate::{dungeon, escape, tournament, words};

/// Unless another number is asked for.
pub const QUESTIONS: usize = 10;

/// A topic of the Lab, or a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Subject {
    Sort,
    Search,
    Queue,
    Shuffle,
    Escape,
    Words,
    Tournament,
    Dungeon,
}

impl Subject {
    /// A game has none.
    pub fn topic(self) -> Option<Topic> {
        match self {
            Self::Sort => Some(Topic::Sort),
            Self::Search => Some(Topic::Search),
            Self::Queue => Some(Topic::Queue),
            Self::Shuffle => Some(Topic::Shuffle),
            Self::Escape | Self::Words | Self::Tournament | Self::Dungeon => None,
        }
    }
}

#[derive(Clone, Copy)]
enum DataSource {
    Lab(Algorithm),
    Game(fn(&mut Dice) -> Rc<dyn Script>),
}

type QuestionKind = (Skill, DataSource);

fn kinds_of(subject: Subject) -> Vec<QuestionKind> {
    use DataSource::{Game, Lab};
    let from = |skills: &[Skill], source: DataSource| {
        skills.iter().map(|&skill| (skill, source)).collect()
    };
    match subject {
        Subject::Sort => vec![
            (Skill::Smallest, Lab(Algorithm::Selection)),
            (Skill::Landing, Lab(Algorithm::Insertion)),
            (Skill::NextMerged, Lab(Algorithm::Merge)),
            (Skill::PivotSlot, Lab(Algorithm::Quick)),
            (Skill::RisingChild, Lab(Algorithm::Heapsort)),
        ],
        Subject::Search => {
            vec![(Skill::Probe, Lab(Algorithm::Binary)), (Skill::Stop, Lab(Algorithm::Linear))]
        }
        Subject::Queue => vec![
            (Skill::RisingChild, Lab(Algorithm::Heap)),
            (Skill::RisingItem, Lab(Algorithm::Heap)),
            (Skill::Smallest, Lab(Algorithm::Resort)),
        ],
        Subject::Shuffle => Algorithm::of(Topic::Shuffle)
            .iter()
            .map(|&shuffle| (Skill::Roll, Lab(shuffle)))
            .collect(),
        Subject::Escape => {
            from(&[Skill::NextSeat, Skill::Pointer, Skill::Smallest], Game(escape::example))
        }
        Subject::Words => [words::typing, words::undoing, words::printing]
            .map(|example| (Skill::Pointer, Game(example)))
            .into(),
        Subject::Tournament => from(
            &[Skill::Faint, Skill::Landing, Skill::Probe, Skill::Closest],
            Game(tournament::example),
        ),
        Subject::Dungeon => from(&[Skill::Wrap, Skill::Roll], Game(dungeon::example)),
    }
}

/// One kind for each skill, but for the two that are only rules of a game.
fn all_kinds() -> Vec<QuestionKind> {
    use Subject::{Dungeon, Queue, Search, Sort, Tournament};
    // A link anywhere in a list, where the exercise changes only the ends.
    let links = vec![(Skill::Pointer, DataSource::Game(words::example))];
    let all = [
        kinds_of(Sort),
        kinds_of(Queue),
        kinds_of(Search),
        links,
        kinds_of(Dungeon),
        kinds_of(Tournament),
    ];
    let mut kinds: Vec<QuestionKind> = Vec::new();
    for kind in all.into_iter().flatten() {
        if kind.0 != Skill::Faint && kinds.iter().all(|known| known.0 != kind.0) {
            kinds.push(kind);
        }
    }
    kinds
}

pub struct Mixed {
    kinds: Vec<QuestionKind>,
    /// Places in `kinds` that are still to come before any is repeated. The last comes first.
    deck: Vec<usize>,
    /// The place of each question of this run.
    asked: Vec<usize>,
    length: usize,
    dice: Dice,
}

impl Mixed {
    /// With no subject, on all of them.
    pub fn new(subject: Option<Subject>, seed: u64) -> Self {
        let kinds = subject.map_or_else(all_kinds, kinds_of);
        let dice = Dice::stream(seed, b"practice");
        Self { kinds, deck: Vec::new(), asked: Vec::new(), length: QUESTIONS, dice }
    }

    /// On these algorithms alone. There is at least one.
    pub fn with(self, algorithms: &[Algorithm]) -> Self {
        let mut kinds: Vec<QuestionKind> =
            Subject::value_variants().iter().copied().flat_map(kinds_of).collect();
        kinds.retain(
            |kind| matches!(kind.1, DataSource::Lab(algorithm) if algorithms.contains(&algorithm)),
        );
        Self { kinds, ..self }
    }

    /// With so many questions, and at least one.
    pub fn of_length(self, length: usize) -> Self {
        Self { length, ..self }
    }

    /// The kinds whose latest question was missed, the longest ago first.
    fn missed(&self, marks: &[Mark]) -> Vec<usize> {
        let mut missed = Vec::new();
        for (&kind, mark) in self.asked.iter().zip(marks) {
            missed.retain(|&other| other != kind);
            if !mark.is_right {
                missed.push(kind);
            }
        }
        missed
    }

    fn deal(&mut self) -> usize {
        if self.deck.is_empty() {
            self.deck = shuffled(0..self.kinds.len(), &mut self.dice);
        }
        self.deck.pop().expect("every subject has a kind")
    }

    /// Some data has no such question, as in a fight with no close call, and then more is made.
    fn drill(&mut self, (skill, source): QuestionKind) -> Drill {
        loop {
            let script = match source {
                DataSource::Lab(algorithm) => lab::example(algorithm, &mut self.dice),
                DataSource::Game(example) => example(&mut self.dice),
            };
            let mut drills: Vec<_> =
                Decisions::new(script, 0).filter(|drill| drill.question.skill == skill).collect();
            if !drills.is_empty() {
                return drills.swap_remove(self.dice.index(drills.len() - 1));
            }
        }
    }
}

impl Course for Mixed {
    fn name(&self) -> &'static str {
        "Practice"
    }

    fn length(&self) -> Option<usize> {
        Some(self.length)
    }

    fn next(&mut self, marks: &[Mark]) -> Option<Drill> {
        if self.asked.len() == self.length {
            return None;
        }
        // Never at once, and once only, so that a bad start cannot fill the run with two kinds.
        let may_return = |kind: &usize| {
            let times = self.asked.iter().filter(|&asked| asked == kind).count();
            times == 1 && self.asked.last() != Some(kind)
        };
        let due = self.missed(marks).into_iter().find(may_return);
        let kind = due.unwrap_or_else(|| self.deal());
        self.asked.push(kind);
        Some(self.drill(self.kinds[kind]))
    }

    fn again(&mut self, marks: &[Mark]) {
        let missed = self.missed(marks);
        self.deck.retain(|kind| !missed.contains(kind));
        self.deck.extend(missed.into_iter().rev());
        self.asked.clear();
    }

    fn remark(&self) -> &'static str {
        "Each question has new data. A kind that you get wrong is asked again."
    }
}
