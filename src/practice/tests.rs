//! Every kind of question, answered rightly and in every wrong way.

use std::collections::BTreeSet;

use clap::ValueEnum;

use super::course::{Course, Drill, Mark};
use super::mixed::{Mixed, QUESTIONS, Subject};
use super::quiz::{Phase, Quiz};
use crate::lessons::picture::{Hand, Picture};
use crate::lessons::{Skill, Step};
use crate::ui::Animation;

const SEEDS: u64 = 25;
const SKILLS: usize = 14;

fn drills(subject: Subject, seed: u64) -> Vec<Drill> {
    let mut course = Mixed::new(Some(subject), seed);
    std::iter::from_fn(|| course.next(&[])).collect()
}

fn all_drills() -> impl Iterator<Item = Drill> {
    let subjects = Subject::value_variants().iter();
    subjects.flat_map(|&subject| (0..SEEDS).flat_map(move |seed| drills(subject, seed)))
}

/// Asks one question, as often as it is told to.
struct Repeat(Drill);

#[rustfmt::skip]
impl Course for Repeat {
    fn name(&self) -> &'static str { "" }
    fn length(&self) -> Option<usize> { None }
    fn again(&mut self, _: &[Mark]) {}
    fn remark(&self) -> &'static str { "" }
    fn next(&mut self, _: &[Mark]) -> Option<Drill> {
        Some(Drill { walkthrough: self.0.walkthrough.clone(), question: self.0.question.clone() })
    }
}

fn right_place(quiz: &Quiz) -> usize {
    let Phase::Asking { drill, .. } = &quiz.phase else { panic!("nothing is asked") };
    drill.question.right_place()
}

#[test]
fn of_every_kind_one_answer_scores_and_each_other_is_refused_with_a_reason() {
    let mut skills = BTreeSet::new();
    for drill in all_drills() {
        let question = drill.question.clone();
        skills.insert(question.skill.name());
        let mut quiz = Quiz::new(Box::new(Repeat(drill)), Animation::Off);
        for (place, choice) in question.choices.iter().enumerate() {
            quiz.answer(place);
            assert_eq!(quiz.marks[place].is_right, choice.objection.is_none());
            assert!(choice.objection.as_ref().is_none_or(|objection| objection.ends_with('.')));
            assert!(question.choices[..place].iter().all(|other| other.text != choice.text));
            quiz.go_on();
        }
        assert_eq!(quiz.score(), 1, "{}", question.scene.sentence);
    }
    assert_eq!(skills.len(), SKILLS);
}

fn values(step: &Step) -> Vec<Option<i64>> {
    step.bars().slots.iter().map(|bar| bar.map(|bar| bar.item.value)).collect()
}

/// Works each answer out afresh, from the picture that the learner sees or from the real steps.
#[test]
fn the_right_answer_is_what_the_algorithm_does() {
    for Drill { walkthrough, question } in all_drills() {
        let (scene, right) = (&question.scene, question.right());
        let after = walkthrough.step(*question.steps.end());
        let expected = match question.skill {
            Skill::Smallest => {
                let values = values(scene);
                (scene.pointer("i")..values.len()).min_by_key(|&slot| values[slot]).unwrap()
            }
            Skill::PivotSlot => {
                let (values, pivot) = (values(scene), scene.pointer("pivot"));
                let low = question.choices[0].spot.unwrap();
                low + (low..pivot).filter(|&slot| values[slot] <= values[pivot]).count()
            }
            Skill::NextMerged => {
                let [left, right] = ["left", "right"].map(|name| scene.pointer(name));
                if values(scene)[right] < values(scene)[left] { right } else { left }
            }
            Skill::RisingChild => {
                let family = question.choices.iter().map(|choice| choice.spot.unwrap());
                family.rev().max_by_key(|&slot| values(scene)[slot]).unwrap()
            }
            Skill::RisingItem => {
                let (values, mut slot) = (values(scene), scene.pointer("c"));
                let new = values[slot];
                while slot > 0 && values[(slot - 1) / 2] < new {
                    slot = (slot - 1) / 2;
                }
                slot
            }
            Skill::Landing => {
                let Hand::Holding(held, _) = scene.bars().hand else { panic!("nothing is held") };
                after.bars().items().position(|item| item.id == held).unwrap()
            }
            Skill::Probe => after.pointer("mid"),
            Skill::Closest => after.pointer("best"),
            Skill::Stop => after.pointer("i"),
            Skill::Roll => {
                assert!(after.sentence.contains(&format!("0 to {},", right.spot.unwrap())));
                continue;
            }
            Skill::Faint => {
                assert_eq!(
                    right.text == "faints",
                    after.sentence.ends_with("faints."),
                    "{}",
                    after.sentence
                );
                continue;
            }
            Skill::Pointer => {
                let Picture::Links(links) = &after.picture else { panic!("no links") };
                let made = links.assignments.iter().find(|made| made.when.is_eq()).unwrap();
                assert_eq!(
                    right.text.trim_matches(['[', ']']),
                    made.value.trim_matches(['[', ']'])
                );
                continue;
            }
            Skill::NextSeat => {
                let Picture::Array(array) = &scene.picture else { panic!("no seats") };
                array.slots.iter().position(Option::is_some).unwrap()
            }
            Skill::Wrap => {
                let (before, after) = (scene.cells(), &after.cells().grid);
                let (x, y) = before.moves[0].from;
                let (x, y, _) =
                    after.items().find(|item| Some(item.2) == before.grid.get(x, y)).unwrap();
                y * after.width() + x
            }
        };
        assert_eq!(right.spot, Some(expected), "{:?}: {}", question.skill, scene.sentence);
    }
}

#[test]
fn right_answers_get_full_marks_on_ten_different_kinds() {
    for seed in 0..SEEDS {
        let mut quiz = Quiz::new(Box::new(Mixed::new(None, seed)), Animation::Off);
        while !matches!(quiz.phase, Phase::Done) {
            quiz.answer(right_place(&quiz));
            quiz.go_on();
        }
        assert_eq!([quiz.score(), quiz.streak(), quiz.by_skill().len()], [QUESTIONS; 3]);
    }
}

#[test]
fn a_missed_kind_comes_back_after_one_other_and_first_in_the_next_run() {
    for seed in 0..SEEDS {
        let mut quiz = Quiz::new(Box::new(Mixed::new(None, seed)), Animation::Off);
        for number in 0..QUESTIONS {
            let right = right_place(&quiz);
            quiz.answer(if [0, 9].contains(&number) { usize::from(right == 0) } else { right });
            quiz.go_on();
        }
        let skills: Vec<_> = quiz.marks.iter().map(|mark| mark.skill).collect();
        assert_eq!(
            (0..QUESTIONS).filter(|&number| skills[number] == skills[0]).collect::<Vec<_>>(),
            [0, 2]
        );
        quiz.go_on();
        quiz.answer(0);
        assert_eq!(quiz.marks[0].skill, skills[9]);
    }
}

#[test]
fn a_run_of_misses_is_still_a_mix() {
    let mut quiz = Quiz::new(Box::new(Mixed::new(None, 7)), Animation::Off);
    while !matches!(quiz.phase, Phase::Done) {
        quiz.answer(usize::from(right_place(&quiz) == 0));
        quiz.go_on();
    }
    assert_eq!(quiz.score(), 0);
    assert!(quiz.by_skill().iter().all(|(_, answers)| answers.len() <= 2));
}
