//! The pane of choices. Each shows its key, and can be clicked.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Position, Rect, Size};
use ratatui::style::Style;

use crate::lab::catalogue::Algorithm;
use crate::lab::keys::Action;
use crate::lab::questions::spaced;
use crate::lab::setup::{Setup, View};
use crate::lessons::Topic;
use crate::text::wrap;
use crate::ui::{Surface, Way, theme, width_of};

const HEIGHT: u16 = 4;
/// In a smaller area, the picture needs all the room.
const SHOWN_FROM: Size = Size::new(76, 16);
/// More numbers than these would not fit any row.
const NUMBERS_SHOWN: usize = 100;

/// A piece of text that a click acts on.
struct Chip {
    text: String,
    style: Style,
    action: Action,
}

#[derive(Default)]
pub struct Header {
    /// Empty on a small screen.
    pub area: Rect,
    /// What it leaves for the view.
    pub rest: Rect,
    chips: Vec<(Rect, Chip)>,
}

/// Such as `Topic (t):`.
fn heading(name: &str, key: char, action: Action) -> Chip {
    Chip { text: format!(" {name} ({key}): "), style: theme::ACCENT, action }
}

/// Brackets show the chosen ones without colour.
fn option(name: &str, is_chosen: bool, action: Action) -> Chip {
    if is_chosen {
        Chip { text: format!("[{name}]"), style: theme::GOOD, action }
    } else {
        Chip { text: format!(" {name} "), style: theme::TEXT, action }
    }
}

fn width(chips: &[Chip]) -> u16 {
    chips.iter().map(|chip| width_of(&chip.text) as u16).sum()
}

impl Header {
    pub fn new(whole: Rect, setup: &Setup) -> Self {
        if whole.width < SHOWN_FROM.width || whole.height < SHOWN_FROM.height {
            return Self { rest: whole, ..Self::default() };
        }
        let [area, rest] = Layout::vertical([Length(HEIGHT), Fill(1)]).areas(whole);
        let mut header = Self { area, rest, chips: Vec::new() };
        let (left, right) = (area.x + 1, area.right() - 1);

        header.place(left, area.y, topics(setup));
        let views = views(setup);
        header.place(right - width(&views), area.y, views);
        header.place(left, area.y + 1, algorithms(setup));
        let inputs = inputs(setup);
        let room = right - left - width(&inputs);
        header.place(left + room, area.y + 2, inputs);
        header.place(left, area.y + 2, numbers(setup, room));
        header
    }

    fn place(&mut self, mut x: u16, y: u16, chips: Vec<Chip>) {
        for chip in chips {
            let width = width_of(&chip.text) as u16;
            self.chips.push((Rect::new(x, y, width, 1), chip));
            x += width;
        }
    }

    pub fn action_at(&self, at: Position) -> Option<Action> {
        self.chips.iter().find(|(area, _)| area.contains(at)).map(|(_, chip)| chip.action)
    }

    pub fn draw(&self, surface: &mut Surface) {
        surface.within(self.area).border(theme::FAINT);
        for (area, chip) in &self.chips {
            surface.within(*area).put(0, 0, &chip.text, chip.style);
        }
    }
}

fn topics(setup: &Setup) -> Vec<Chip> {
    let mut chips = vec![heading("Topic", 't', Action::TurnTopic(Way::Forward))];
    let chosen = setup.experiment.topic;
    chips.extend(
        Topic::ALL.map(|topic| option(topic.name(), topic == chosen, Action::Topic(topic))),
    );
    chips
}

fn views(setup: &Setup) -> Vec<Chip> {
    let mut chips = vec![heading("View", 'v', Action::TurnView(Way::Forward))];
    chips.extend(View::ALL.map(|view| option(view.name(), view == setup.view, Action::View(view))));
    chips
}

fn algorithms(setup: &Setup) -> Vec<Chip> {
    let turn = Action::TurnAlgorithm(Way::Forward);
    let mut chips = vec![heading("Algorithm", 'a', turn)];
    if !turn.works_in(setup) {
        chips[0].text = " Algorithms: ".into();
    }
    for &algorithm in Algorithm::of(setup.experiment.topic) {
        let is_shown = setup.algorithms().contains(&algorithm);
        let mut chip = option(algorithm.name(), is_shown, Action::Algorithm(algorithm));
        // In a race, all have brackets.
        chip.text.push(' ');
        chips.push(chip);
    }
    chips
}

fn numbers(setup: &Setup, room: u16) -> Vec<Chip> {
    let mut chips = vec![heading("Numbers", 'n', Action::AskNumbers)];
    let text = if setup.is_a_chart() {
        "step through your own numbers".into()
    } else {
        let numbers = setup.experiment.numbers(setup.algorithms());
        spaced(&numbers[..numbers.len().min(NUMBERS_SHOWN)])
    };
    let room = usize::from(room.saturating_sub(width(&chips) + 1));
    // No number is cut in two.
    let text = match wrap(&text, room.max(1))[..] {
        [all] => all.into(),
        _ => format!("{}…", wrap(&text, room.max(2) - 1)[0]),
    };
    chips.push(Chip { text, style: theme::TEXT, action: Action::AskNumbers });
    chips
}

/// What else decides the input, as far as it matters here.
fn inputs(setup: &Setup) -> Vec<Chip> {
    let experiment = &setup.experiment;
    let is_given = experiment.given.is_some() && !setup.is_a_chart();
    let kind = if is_given { "your own" } else { experiment.pattern.name() };
    let mut chips = Vec::new();
    let mut add = |name: &str, key: char, action: Action, text: &dyn Fn() -> String| {
        if action.works_in(setup) {
            chips.extend([
                heading(name, key, action),
                Chip { text: text(), style: theme::TEXT, action },
            ]);
        }
    };
    add("Find", 'f', Action::AskTarget, &|| format!("{} ", experiment.target()));
    add("Kind", 'k', Action::TurnPattern(Way::Forward), &|| format!("{kind} "));
    add("Count", 'c', Action::AskCount, &|| format!("{} ", experiment.count()));
    chips
}
