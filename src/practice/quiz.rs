//! A run of questions: what is asked, what was answered, and the score. It needs no screen.

use std::time::Duration;

use super::course::{Course, Drill, Mark};
use crate::lessons::{Skill, Step};
use crate::ui::{Animation, FRAME, Motion, Way, soonest};

const LONGEST_STEP: Duration = Duration::from_millis(800);
/// The real steps hurry, so as to take no longer than this together.
const LONGEST_PLAYBACK: Duration = Duration::from_secs(3);

pub enum Phase {
    /// `chosen` is a place among the choices.
    Asking {
        drill: Drill,
        chosen: usize,
    },
    Told {
        drill: Drill,
        given: usize,
        playback: Box<Playback>,
    },
    Done,
}

/// The real steps of a decision, as they play after the answer.
pub struct Playback {
    pub index: usize,
    pub step: Step,
    pub motion: Motion,
    /// `None` once it has stopped.
    until_next: Option<Duration>,
}

pub struct Quiz {
    pub course: Box<dyn Course>,
    pub phase: Phase,
    pub marks: Vec<Mark>,
    animation: Animation,
}

fn step_length(drill: &Drill) -> Duration {
    LONGEST_STEP.min(LONGEST_PLAYBACK / drill.question.steps.clone().count() as u32)
}

impl Playback {
    fn at(drill: &Drill, index: usize, plays_on: bool, animation: Animation) -> Self {
        let length = step_length(drill);
        Self {
            index,
            step: drill.walkthrough.step(index),
            motion: Motion::start(length / 2, animation),
            until_next: (plays_on && index < *drill.question.steps.end()).then_some(length),
        }
    }
}

impl Quiz {
    pub fn new(course: Box<dyn Course>, animation: Animation) -> Self {
        let mut quiz = Self { course, phase: Phase::Done, marks: Vec::new(), animation };
        quiz.ask();
        quiz
    }

    fn ask(&mut self) {
        self.phase = match self.course.next(&self.marks) {
            Some(drill) => Phase::Asking { drill, chosen: 0 },
            None => Phase::Done,
        };
    }

    /// `given` is a place among the choices.
    pub fn answer(&mut self, given: usize) {
        self.phase = match std::mem::replace(&mut self.phase, Phase::Done) {
            Phase::Asking { drill, .. } => {
                let question = &drill.question;
                let is_right = question.choices[given].objection.is_none();
                self.marks.push(Mark { skill: question.skill, is_right });
                let first = match self.animation {
                    Animation::On => *question.steps.start(),
                    Animation::Off => *question.steps.end(),
                };
                let playback = Box::new(Playback::at(&drill, first, true, self.animation));
                Phase::Told { drill, given, playback }
            }
            other => other,
        };
    }

    /// Gives the chosen answer, or goes to the next question, or begins a new run.
    pub fn go_on(&mut self) {
        match self.phase {
            Phase::Asking { chosen, .. } => self.answer(chosen),
            Phase::Told { .. } => self.ask(),
            Phase::Done => {
                self.course.again(&std::mem::take(&mut self.marks));
                self.ask();
            }
        }
    }

    /// To the choice beside the chosen one, or through the real steps.
    pub fn turn(&mut self, way: Way) {
        match &mut self.phase {
            Phase::Asking { drill, chosen } => {
                *chosen = way.cycle(*chosen, drill.question.choices.len())
            }
            Phase::Told { drill, playback, .. } => {
                let steps = &drill.question.steps;
                let (index, animation) = match way {
                    Way::Back => {
                        (playback.index.saturating_sub(1).max(*steps.start()), Animation::Off)
                    }
                    Way::Forward if playback.index == *steps.end() => return,
                    Way::Forward => (playback.index + 1, self.animation),
                };
                **playback = Playback::at(drill, index, false, animation);
            }
            Phase::Done => {}
        }
    }

    /// To the choice in the row above or below. A picture of one row has none, so it is a turn.
    pub fn turn_by_row(&mut self, way: Way) {
        let Phase::Asking { drill, chosen } = &mut self.phase else { return self.turn(way) };
        let choices = &drill.question.choices;
        let row = drill.question.scene.picture.row_length();
        let wanted = choices[*chosen].spot.filter(|_| row > 1).and_then(|spot| match way {
            Way::Back => spot.checked_sub(row),
            Way::Forward => Some(spot + row),
        });
        match choices.iter().position(|choice| wanted.is_some() && choice.spot == wanted) {
            Some(place) => *chosen = place,
            None if row == 1 => self.turn(way),
            None => {}
        }
    }

    /// To the choice that ends in this number, or else in one that begins so. Says if there is any.
    pub fn choose_number(&mut self, typed: &str) -> bool {
        let Phase::Asking { drill, chosen } = &mut self.phase else { return false };
        let numbers = || {
            let last_words =
                drill.question.choices.iter().map(|choice| choice.text.rsplit(' ').next());
            last_words.map(|word| word.unwrap_or_default().trim_matches(['(', ')']))
        };
        let exact = numbers().position(|number| number == typed);
        let place = exact.or_else(|| numbers().position(|number| number.starts_with(typed)));
        *chosen = place.unwrap_or(*chosen);
        place.is_some()
    }

    pub fn advance(&mut self, elapsed: Duration) {
        let Phase::Told { drill, playback, .. } = &mut self.phase else { return };
        playback.motion.advance(elapsed);
        let Some(until_next) = playback.until_next else { return };
        match elapsed.checked_sub(until_next) {
            None => playback.until_next = Some(until_next - elapsed),
            Some(beyond) => {
                let skipped = beyond.div_duration_f32(step_length(drill)) as usize;
                let index = (playback.index + 1 + skipped).min(*drill.question.steps.end());
                **playback = Playback::at(drill, index, true, self.animation);
            }
        }
    }

    pub fn wake_in(&self) -> Option<Duration> {
        let Phase::Told { playback, .. } = &self.phase else { return None };
        soonest([playback.motion.wake_in(), playback.until_next.map(|wait| wait.max(FRAME))])
    }

    pub fn score(&self) -> usize {
        self.marks.iter().filter(|mark| mark.is_right).count()
    }

    pub fn streak(&self) -> usize {
        self.marks.iter().rev().take_while(|mark| mark.is_right).count()
    }

    pub fn best_streak(&self) -> usize {
        self.marks.split(|mark| !mark.is_right).map(<[Mark]>::len).max().unwrap_or(0)
    }

    /// For each skill, in the order in which they came, whether each answer was right.
    pub fn by_skill(&self) -> Vec<(Skill, Vec<bool>)> {
        let mut skills: Vec<(Skill, Vec<bool>)> = Vec::new();
        for mark in &self.marks {
            match skills.iter_mut().find(|(skill, _)| *skill == mark.skill) {
                Some((_, answers)) => answers.push(mark.is_right),
                None => skills.push((mark.skill, vec![mark.is_right])),
            }
        }
        skills
    }
}
