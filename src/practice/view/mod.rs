//! Draws a quiz: the picture with the learner's choice on it, the words, and the choices.

mod layout;
mod score;

use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;

pub use self::layout::QuizLayout;
use self::layout::{chip_text, real_step, verdict};
use super::quiz::{Phase, Quiz};
use crate::lessons::{Question, Skill};
use crate::ui::{Surface, theme};

/// Below this, the app's plea for more room is left in view.
const SMALLEST: (i32, i32) = (40, 8);
const FRAMED_FROM: u16 = 6;

pub fn draw(surface: &mut Surface, quiz: &Quiz, layout: &QuizLayout) {
    if surface.width < SMALLEST.0 || surface.height < SMALLEST.1 {
        return;
    }
    surface.clear();
    match &quiz.phase {
        Phase::Done => score::draw(surface, quiz, layout.content),
        Phase::Asking { drill, chosen } => {
            draw_frame(surface, quiz, &drill.question, quiz.marks.len() + 1);
            if let Some(scene) = &layout.scene {
                layout.parts.draw(surface, scene, 1.0);
                surface.within(layout.words).prose(0, &scene.sentence, theme::STRONG);
            }
            mark_on_picture(surface, layout, &drill.question, *chosen);
            draw_chips(surface, layout, &drill.question, |place| {
                if place == *chosen { ('▸', theme::GOLD) } else { (' ', theme::TEXT) }
            });
        }
        Phase::Told { drill, given, playback } => {
            let question = &drill.question;
            draw_frame(surface, quiz, question, quiz.marks.len());
            layout.parts.draw(surface, &playback.step, playback.motion.progress());
            let is_right = question.choices[*given].objection.is_none();
            let mut words = surface.within(layout.words);
            let below = words.prose(
                0,
                &verdict(question, *given),
                if is_right { theme::GOOD } else { theme::BAD },
            );
            words.prose(below, &real_step(question, playback), theme::TEXT);
            draw_chips(surface, layout, question, |place| {
                match question.choices[place].objection {
                    None => ('✓', theme::GOOD),
                    Some(_) if place == *given => ('✗', theme::BAD),
                    Some(_) => (' ', theme::FAINT),
                }
            });
        }
    }
    surface.within(layout.button).put(0, 0, layout.button_text, theme::MARKED);
}

fn draw_frame(surface: &mut Surface, quiz: &Quiz, question: &Question, number: usize) {
    let score = match (quiz.marks.len(), quiz.streak()) {
        (0, _) => String::new(),
        (answered, 0 | 1) => format!("{} of {answered} right", quiz.score()),
        (answered, streak) => format!("{} of {answered} right · streak {streak}", quiz.score()),
    };
    let title = format!("{} · {}", quiz.course.name(), question.scene.title);
    surface.pane_keeping_note(surface.area(), &title, &score);
    let of_all = quiz.course.length().map(|length| format!(" of {length}")).unwrap_or_default();
    surface.footnote(surface.area(), &format!("question {number}{of_all}"), theme::TEXT);
}

/// A roll's choice is a range of cells, from the first on.
fn mark_on_picture(surface: &mut Surface, layout: &QuizLayout, question: &Question, chosen: usize) {
    for spot in &layout.spots {
        if spot.choice == chosen || question.skill == Skill::Roll && spot.choice < chosen {
            let label = Rect { y: spot.label_row, height: 1, ..spot.area };
            // A wide spot has a frame or a margin, which is left as it is.
            let label = label.inner(Margin::new(u16::from(label.width >= FRAMED_FROM), 0));
            surface.within(label.intersection(layout.parts.picture)).restyle(theme::GOLD);
        }
    }
}

/// `look` gives the mark before a choice, and its style.
fn draw_chips(
    surface: &mut Surface,
    layout: &QuizLayout,
    question: &Question,
    look: impl Fn(usize) -> (char, Style),
) {
    for &(area, place) in &layout.chips {
        let (mark, style) = look(place);
        surface.within(area).put(0, 0, &format!("{mark}{} ", chip_text(question, place)), style);
    }
    for &more in &layout.more {
        surface.within(more).put(0, 0, "…", theme::FAINT);
    }
}
