//! Where each part of a quiz goes, for drawing and for the mouse alike.

use std::borrow::Cow;

use ratatui::layout::Constraint::{Fill, Length, Max};
use ratatui::layout::{Layout, Position, Rect};

use crate::lessons::{Parts, Question, Step};
use crate::practice::quiz::{Phase, Playback, Quiz};
use crate::text::cut;
use crate::ui::{inner, prose_height, width_of};

/// A verdict and a step's sentence mostly fit these, so the picture keeps its size.
const ROWS_FOR_WORDS: i32 = 4;
/// The columns and rows of the score, at most.
const SCORE_CARD: (u16, u16) = (88, 28);
const ROOMY_FROM: u16 = 16;
const LONGEST_CHIP: usize = 22;
/// A mark at each side.
const AROUND_CHIP: u16 = 2;
const NEXT: &str = " go on ▸ ";
const AGAIN: &str = " a new run, on fresh data ▸ ";

/// A choice's part of the picture, on the screen.
pub struct ChoiceSpot {
    pub choice: usize,
    pub area: Rect,
    pub label_row: u16,
}

#[derive(Default)]
pub struct QuizLayout {
    pub area: Rect,
    /// On a large screen, it is only the middle of the area.
    pub content: Rect,
    pub parts: Parts,
    /// The question, or the verdict and the step's sentence.
    pub words: Rect,
    /// While asking: the question's scene, with the chosen spot in view.
    pub scene: Option<Step>,
    pub spots: Vec<ChoiceSpot>,
    /// The choices that are written out in a row, each with its place among all.
    pub chips: Vec<(Rect, usize)>,
    /// Where to show that there are more of them.
    pub more: Vec<Rect>,
    pub button: Rect,
    pub button_text: &'static str,
}

pub fn verdict(question: &Question, given: usize) -> String {
    match &question.choices[given].objection {
        None => format!("✓ Right: {}.", question.right().text),
        Some(objection) => format!("✗ {objection}"),
    }
}

/// Numbered, so that it is not read as part of the verdict.
pub fn real_step(question: &Question, playback: &Playback) -> String {
    match question.steps.clone().count() {
        1 => playback.step.sentence.clone(),
        count => format!(
            "Step {} of {count}: {}",
            playback.index + 1 - question.steps.start(),
            playback.step.sentence
        ),
    }
}

pub fn chip_text(question: &Question, place: usize) -> Cow<'_, str> {
    cut(&question.choices[place].text, LONGEST_CHIP)
}

impl QuizLayout {
    pub fn new(area: Rect, quiz: &Quiz) -> Self {
        let content = match &quiz.phase {
            Phase::Asking { drill, .. } | Phase::Told { drill, .. } => {
                Parts::centered_area(inner(area), &drill.question.scene)
            }
            Phase::Done => inner(area).centered(Max(SCORE_CARD.0), Max(SCORE_CARD.1)),
        };
        let [above, row] = Layout::vertical([Fill(1), Length(1)]).areas(content);
        let height_of = |text: &str| prose_height(text, above.width.into());
        let least = if above.height >= ROOMY_FROM { ROWS_FOR_WORDS } else { 0 };
        let mut layout = Self { area, content, ..Self::default() };
        match &quiz.phase {
            Phase::Asking { drill, chosen } => {
                let question = &drill.question;
                let mut scene = question.scene.clone();
                if let Some(spot) = question.choices[*chosen].spot {
                    scene.picture.look_at(spot);
                }
                layout.parts =
                    Parts::new(above, &scene, height_of(&scene.sentence).max(least) as u16);
                // The picture is what is asked about, so it is the code that gives way.
                if layout.parts.picture.is_empty() {
                    scene.code = &[];
                    layout.parts = Parts::new(above, &scene, height_of(&scene.sentence) as u16);
                }
                layout.place_words(height_of(&scene.sentence));
                layout.place_spots(&scene, question);
                layout.place_chips(row, question, *chosen);
                layout.scene = Some(scene);
            }
            Phase::Told { drill, given, playback } => {
                let question = &drill.question;
                let words = height_of(&verdict(question, *given))
                    + height_of(&real_step(question, playback));
                layout.parts = Parts::new(above, &playback.step, words.max(least) as u16);
                layout.place_words(words);
                let [row, button] =
                    Layout::horizontal([Fill(1), Length(width_of(NEXT) as u16)]).areas(row);
                (layout.button, layout.button_text) = (button, NEXT);

                layout.place_chips(row, question, question.right_place());
            }
            Phase::Done => {
                layout.button = row.centered_horizontally(Length(width_of(AGAIN) as u16));
                layout.button_text = AGAIN;
            }
        }
        layout
    }

    pub fn choice_at(&self, at: Position) -> Option<usize> {
        let spots = self.spots.iter().map(|spot| (spot.area, spot.choice));
        spots
            .chain(self.chips.iter().copied())
            .find(|(area, _)| area.contains(at))
            .map(|(_, choice)| choice)
    }

    /// With a row to spare, they stand clear of the picture.
    fn place_words(&mut self, rows: i32) {
        let room = self.parts.sentence;
        let gap = u16::from(i32::from(room.height) > rows);
        self.words = Rect { y: room.y + gap, height: room.height - gap, ..room };
    }

    fn place_spots(&mut self, scene: &Step, question: &Question) {
        let picture = self.parts.picture;
        let across = |x: i32| picture.x + x.clamp(0, picture.width.into()) as u16;
        let down = |y: i32| picture.y + y.clamp(0, picture.height.into()) as u16;
        for spot in scene.picture.spots(picture.width.into(), picture.height.into()) {
            if let Some(choice) =
                question.choices.iter().position(|choice| choice.spot == Some(spot.id))
            {
                let (x, y) = (across(spot.columns.start), down(spot.rows.start));
                let area = Rect::new(x, y, across(spot.columns.end) - x, down(spot.rows.end) - y);
                self.spots.push(ChoiceSpot { choice, area, label_row: down(spot.label_row) });
            }
        }
    }

    /// The page of choices that has `focus` in it.
    fn place_chips(&mut self, row: Rect, question: &Question, focus: usize) {
        let [before, row, after] = Layout::horizontal([Length(1), Fill(1), Length(1)]).areas(row);
        let mut x = row.x;
        for place in 0..question.choices.len() {
            let width = width_of(&chip_text(question, place)) as u16 + AROUND_CHIP;
            if x + width > row.right() && place > focus {
                self.more.push(Rect { x, ..after }.intersection(row.union(after)));
                break;
            } else if x + width > row.right() && place > 0 {
                self.chips.clear();
                self.more = vec![before];
                x = row.x;
            }
            self.chips.push((Rect { x, width, ..row }.intersection(row), place));
            x += width + 1;
        }
    }
}
