//! All that the user has chosen in the Lab, and how each choice changes the others.

use super::catalogue::Algorithm;
use super::experiment::{Experiment, Given};
use super::patterns::Pattern;
use crate::dice::Dice;
use crate::lessons::Topic;
use crate::ui::Way;

/// A race needs this many.
const FEWEST_RIVALS: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum View {
    Step,
    Race,
    Growth,
}

impl View {
    pub const ALL: [Self; 3] = [Self::Step, Self::Race, Self::Growth];

    pub fn name(self) -> &'static str {
        match self {
            Self::Step => "Step",
            Self::Race => "Race",
            Self::Growth => "Growth",
        }
    }
}

pub struct Setup {
    pub experiment: Experiment,
    pub view: View,
    /// The one that Step shows.
    pub stepped: Algorithm,
    /// Those that Race and Growth show.
    rivals: Vec<Algorithm>,
}

/// The one beside `now`. After the last comes the first.
pub fn beside<T: Copy + PartialEq>(all: &[T], now: T, way: Way) -> T {
    let place = all.iter().position(|&other| other == now).unwrap_or(0);
    all[way.cycle(place, all.len())]
}

impl Setup {
    /// With several algorithms it opens on their race; with none, on the exercise's own.
    pub fn new(experiment: Experiment, chosen: &[Algorithm]) -> Self {
        let all = Algorithm::of(experiment.topic);
        let is_a_race = chosen.len() >= FEWEST_RIVALS;
        Self {
            experiment,
            view: if is_a_race { View::Race } else { View::Step },
            stepped: *chosen.first().unwrap_or(&all[0]),
            rivals: if is_a_race { chosen } else { all }.to_vec(),
        }
    }

    /// Those that are in view.
    pub fn algorithms(&self) -> &[Algorithm] {
        match self.view {
            View::Step => std::slice::from_ref(&self.stepped),
            View::Race | View::Growth => &self.rivals,
        }
    }

    /// The chart makes its own numbers, of every size.
    pub fn is_a_chart(&self) -> bool {
        self.view == View::Growth && self.experiment.topic != Topic::Shuffle
    }

    /// With only two, a race could neither add one nor drop one.
    pub fn has_choice_of_algorithm(&self) -> bool {
        self.view == View::Step || Algorithm::of(self.experiment.topic).len() > FEWEST_RIVALS
    }

    pub fn choose_topic(&mut self, topic: Topic) {
        let experiment = Experiment { topic, ..self.experiment.clone() };
        *self = Self { view: self.view, ..Self::new(experiment, &[]) };
    }

    /// In Step, shows it. Else adds or drops it, unless too few would be left.
    pub fn choose_algorithm(&mut self, algorithm: Algorithm) -> Result<(), &'static str> {
        if self.view == View::Step {
            self.stepped = algorithm;
        } else if !self.rivals.contains(&algorithm) {
            self.rivals.push(algorithm);
            self.rivals.sort_unstable();
        } else if self.rivals.len() > FEWEST_RIVALS {
            self.rivals.retain(|&other| other != algorithm);
        } else {
            return Err("It takes two to compare. Add another before you drop this one.");
        }
        Ok(())
    }

    /// From given numbers, it goes back to the pattern that was chosen last.
    pub fn turn_pattern(&mut self, way: Way) {
        if self.is_a_chart() || self.experiment.given.take().is_none() {
            self.experiment.pattern = beside(&Pattern::ALL, self.experiment.pattern, way);
        }
    }

    /// A chart could not show them, so it gives way to Step.
    pub fn give(&mut self, numbers: Vec<i64>, about: String) {
        self.experiment.given = Some(Given { numbers, about });
        self.experiment.target = None;
        if self.is_a_chart() {
            self.view = View::Step;
        }
    }

    pub fn choose_count(&mut self, count: usize) {
        self.experiment =
            Experiment { given: None, count: Some(count), target: None, ..self.experiment };
    }

    /// A shuffle keeps its numbers, and gets new rolls.
    pub fn draw_again(&mut self) {
        self.experiment.seed = Dice::stream(self.experiment.seed, b"labdraws").seed();
        if self.experiment.topic != Topic::Shuffle {
            self.experiment.given = None;
            self.experiment.target = None;
        }
    }
}
