//! Where questions come from, and the course that follows one run from decision to decision.

use std::rc::Rc;

use crate::dice::Dice;
use crate::lessons::{Examples, Question, Script, Skill, Walkthrough};

/// A question, and the walkthrough whose steps answer it.
pub struct Drill {
    pub walkthrough: Rc<dyn Walkthrough>,
    pub question: Question,
}

/// How one question went.
#[derive(Clone, Copy)]
pub struct Mark {
    pub skill: Skill,
    pub is_right: bool,
}

pub trait Course {
    fn name(&self) -> &'static str;

    /// How many questions there are, if that is known beforehand.
    fn length(&self) -> Option<usize>;

    /// `marks` are those of this run so far. The first call of a run always gives one.
    fn next(&mut self, marks: &[Mark]) -> Option<Drill>;

    /// Begins another run, on fresh data. `marks` are those of the one that has ended.
    fn again(&mut self, marks: &[Mark]);

    /// What a learner should know of where the data is from.
    fn remark(&self) -> &'static str;
}

/// A script's questions, in order. Each is made only when it is asked for.
pub struct Decisions {
    script: Rc<dyn Script>,
    next_event: usize,
    walkthrough: Option<Rc<dyn Walkthrough>>,
    next_step: usize,
}

impl Decisions {
    /// From the start of the operation that this event is part of.
    pub fn new(script: Rc<dyn Script>, event: usize) -> Self {
        Self { script, next_event: event, walkthrough: None, next_step: 0 }
    }
}

impl Iterator for Decisions {
    type Item = Drill;

    fn next(&mut self) -> Option<Drill> {
        loop {
            if let Some(walkthrough) = &self.walkthrough {
                let mut steps = self.next_step..walkthrough.step_count();
                if let Some(question) = steps.find_map(|step| walkthrough.question(step)) {
                    self.next_step = question.steps.end() + 1;
                    return Some(Drill { walkthrough: walkthrough.clone(), question });
                }
            }
            if self.next_event == self.script.event_count() {
                return None;
            }
            let operation = self.script.operation(self.next_event);
            self.next_event = operation.events.end;
            self.walkthrough = Some(operation.walkthrough.into());
            self.next_step = 0;
        }
    }
}

/// Every decision of what a tab shows, from where it stands.
pub struct WholeRun {
    decisions: std::iter::Peekable<Decisions>,
    examples: Examples,
    dice: Dice,
    remark: &'static str,
}

impl WholeRun {
    /// With no decision left it starts from the beginning, and with none to be made, on an example.
    pub fn new(script: Rc<dyn Script>, event: usize, examples: Examples, dice: Dice) -> Self {
        let mut decisions = Decisions::new(script.clone(), event).peekable();
        if decisions.peek().is_none() && event > 0 {
            decisions = Decisions::new(script, 0).peekable();
        }
        let remark = "You make the algorithm's moves. Stop when you like, and see your score.";
        let mut run = Self { decisions, examples, dice, remark };
        let why_not = match run.decisions.peek() {
            None => "There was nothing to decide in the tab, so this is on fresh data.",
            Some(first) if first.question.scene.picture.has_too_many_numbers() => {
                "The tab has too many numbers to choose from, so this is on a few fresh ones."
            }
            Some(_) => return run,
        };
        run.again(&[]);
        run.remark = why_not;
        run
    }
}

impl Course for WholeRun {
    fn name(&self) -> &'static str {
        "Your turn"
    }

    fn length(&self) -> Option<usize> {
        None
    }

    fn next(&mut self, _: &[Mark]) -> Option<Drill> {
        self.decisions.next()
    }

    fn again(&mut self, _: &[Mark]) {
        self.remark = "You make the algorithm's moves, on fresh data.";
        loop {
            self.decisions = Decisions::new((self.examples)(&mut self.dice), 0).peekable();
            if self.decisions.peek().is_some() {
                return;
            }
        }
    }

    fn remark(&self) -> &'static str {
        self.remark
    }
}
