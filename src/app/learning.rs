//! The ways from any tab to Your turn, to practice and to the Lab.

use anyhow::Result;

use super::layers::Asker;
use super::{App, Game, Start};
use crate::dice::Dice;
use crate::lab::{Algorithm, Experiment, LabTab};
use crate::practice::{Mixed, WholeRun, YourTurn};

impl App {
    pub fn in_the_lab(start: Start, experiment: Experiment, chosen: &[Algorithm]) -> Result<Self> {
        let mut app = Self::new(start, Game::Lab, None)?.value;
        app.set_up_the_lab(experiment, chosen);
        Ok(app)
    }

    /// Opens on a practice run, over the Lab.
    pub fn practising(start: Start, course: Mixed) -> Result<Self> {
        let mut app = Self::new(start, Game::Lab, None)?.value;
        app.layers
            .push(Box::new(YourTurn::new(course, app.arcade.settings.animation)), Asker::Nobody);
        Ok(app)
    }

    pub(super) fn practise(&mut self) {
        let course = Mixed::new(None, self.quiz_seeds.seed());
        self.open_dialog(
            Box::new(YourTurn::new(course, self.arcade.settings.animation)),
            Asker::Nobody,
        );
    }

    pub(super) fn take_a_turn(&mut self) {
        let Some(examples) = self.slot_mut().main.start_turn() else { return self.practise() };
        let (tab, inside) = (self.tab(), self.inside());
        let (script, event) = (tab.stepper().script().clone(), tab.stepper().place(inside));
        let course = WholeRun::new(script, event, examples, Dice::new(self.quiz_seeds.seed()));
        self.open_dialog(
            Box::new(YourTurn::new(course, self.arcade.settings.animation)),
            Asker::Nobody,
        );
    }

    pub(super) fn take_to_the_lab(&mut self) {
        match self.slot().main.sample(self.inside()).filter(|sample| !sample.numbers.is_empty()) {
            Some(sample) => {
                self.set_up_the_lab(Experiment::on_sample(sample, self.arcade.settings.seed), &[])
            }
            None => self.out.notes.push("There are no numbers here to take to the Lab.".into()),
        }
    }

    fn set_up_the_lab(&mut self, experiment: Experiment, chosen: &[Algorithm]) {
        self.slots[Game::Lab.index()].main =
            Box::new(LabTab::new(self.arcade.settings, experiment, chosen));
        self.current = Game::Lab;
    }
}
