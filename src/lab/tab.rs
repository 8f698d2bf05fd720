//! The Lab's state, and what each action does to it.

use std::path::Path;
use std::rc::Rc;
use std::time::Duration;

use anyhow::{Result, anyhow, ensure};
use ratatui::layout::Rect;

use super::catalogue::Algorithm;
use super::experiment::{Experiment, MOST_NUMBERS};
use super::file::{NumberFile, Part};
use super::keys::{Action, KEYS};
use super::questions::Asked;
use super::script::example;
use super::setup::{Setup, View, beside};
use super::stage::Stage;
use super::view::{self, Header, Scale};
use crate::files::{Encoding, Source, typed_numbers, whole_number};
use crate::lessons::{EmptyScript, Examples, Inside, Stepper, Topic};
use crate::tab::{Captions, Keys, MainTab, Outbox, Settings, Tab, Timed};
use crate::text::grouped;
use crate::ui::input::{Input, Mouse};
use crate::ui::keys::Priority;
use crate::ui::layer::Answer;
use crate::ui::{Surface, Xy};

const ABOUT: &str = "\
    The exercises' algorithms and their rivals, on any numbers. Step shows one of them line by \
    line, Race runs several side by side, and Growth charts their work as the list grows. Equal \
    numbers are lettered, so that their order shows.";

pub struct LabTab {
    setup: Setup,
    stage: Stage,
    stepper: Stepper,
    scale: Scale,
    header: Header,
    asked: Option<Asked>,
}

impl LabTab {
    pub fn new(settings: Settings, experiment: Experiment, chosen: &[Algorithm]) -> Self {
        let setup = Setup::new(experiment, chosen);
        let mut tab = Self {
            stage: Stage::new(&setup),
            setup,
            stepper: Stepper::new(Rc::new(EmptyScript), settings.animation),
            scale: Scale::Plain,
            header: Header::default(),
            asked: None,
        };
        tab.work();
        tab
    }

    /// Follows a change of the setup. Most are ready after the first slice.
    fn start_again(&mut self) {
        self.stage = Stage::new(&self.setup);
        self.work();
    }

    /// Does a few milliseconds of a long job.
    fn work(&mut self) {
        self.stage.work(self.setup.view);
        self.stepper.load(self.stage.script());
    }

    fn act(&mut self, action: Action, out: &mut Outbox) {
        let setup = &mut self.setup;
        if !action.works_in(setup) {
            return;
        }
        let topic = setup.experiment.topic;
        match action {
            Action::AskNumbers => return self.ask(Asked::Numbers, out),
            Action::AskCount => return self.ask(Asked::Count, out),
            Action::AskTarget => return self.ask(Asked::Target, out),
            Action::TurnAlgorithm(_) if setup.view != View::Step => {
                return self.ask(Asked::Rival, out);
            }
            Action::SwitchScale => return self.scale.switch(),
            Action::TurnTopic(way) => setup.choose_topic(beside(&Topic::ALL, topic, way)),
            Action::Topic(topic) => setup.choose_topic(topic),
            Action::TurnView(way) => setup.view = beside(&View::ALL, setup.view, way),
            Action::View(view) => setup.view = view,
            Action::TurnAlgorithm(way) => {
                setup.stepped = beside(Algorithm::of(topic), setup.stepped, way)
            }
            Action::Algorithm(algorithm) => {
                if let Err(why) = setup.choose_algorithm(algorithm) {
                    return out.notes.push(why.to_string());
                }
            }
            Action::TurnPattern(way) => setup.turn_pattern(way),
            Action::DrawAgain => setup.draw_again(),
        }
        self.start_again();
    }

    fn ask(&mut self, asked: Asked, out: &mut Outbox) {
        out.dialog = Some(asked.dialog(&self.setup));
        self.asked = Some(asked);
    }

    /// Takes the numbers, or asks which of them.
    fn load(&mut self, source: &Source, about: String, out: &mut Outbox) -> Result<()> {
        let file = NumberFile::read(source)?;
        if let [only] = file.parts[..] {
            take(&mut self.setup, &file, only, about, out)?;
            self.start_again();
        } else {
            self.ask(Asked::Column { file, about }, out);
        }
        Ok(())
    }
}

fn take(
    setup: &mut Setup,
    file: &NumberFile,
    part: Part,
    about: String,
    out: &mut Outbox,
) -> Result<()> {
    let loaded = file.numbers(part)?;
    setup.give(loaded.value, about);
    out.notes = loaded.notes;
    Ok(())
}

impl Tab for LabTab {
    fn keys(&self) -> Keys {
        let hints = KEYS.hints(|action, hint| match action {
            _ if !action.works_in(&self.setup) => None,
            Action::SwitchScale if self.scale == Scale::Log => Some(hint.with_label("plain scale")),
            // Without the header, only the footer can tell of them.
            Action::TurnTopic(_) | Action::TurnView(_) if self.header.area.is_empty() => {
                Some(hint.with_priority(Priority::Main))
            }
            _ => Some(hint),
        });
        Keys { hints, ..Keys::of(ABOUT, &KEYS, |action| action.works_in(&self.setup)) }
    }

    fn captions(&self, inside: Inside) -> Captions {
        Captions {
            subject: format!("seed {}", self.setup.experiment.seed),
            status: view::status(&self.setup, &self.stage, self.stepper.place(inside)),
        }
    }

    fn handle(&mut self, input: &Input, out: &mut Outbox) {
        let action = match input {
            Input::Key(key) => KEYS.action(*key),
            Input::Mouse(Mouse::Press, at) => self.header.action_at(*at),
            Input::Paste(text) => {
                if let Err(why) = self.load(&Source::new("the paste", text), "pasted".into(), out) {
                    out.notes.push(why.to_string());
                }
                None
            }
            _ => None,
        };
        if let Some(action) = action {
            self.act(action, out);
        }
    }

    fn answer(&mut self, answer: Answer, out: &mut Outbox) -> Result<()> {
        let setup = &mut self.setup;
        match (&self.asked, answer) {
            (Some(Asked::Numbers), Answer::Text(typed)) => {
                setup.give(typed_numbers(&typed, MOST_NUMBERS)?, "typed".into());
            }
            (Some(Asked::Count), Answer::Text(typed)) => {
                let count = usize::try_from(whole_number(&typed, "the count")?).unwrap_or(0);
                ensure!(
                    (1..=MOST_NUMBERS).contains(&count),
                    "give a count from 1 to {}",
                    grouped(MOST_NUMBERS)
                );
                setup.choose_count(count);
            }
            (Some(Asked::Target), Answer::Text(typed)) => {
                setup.experiment.target = Some(whole_number(&typed, "the value")?.into());
            }
            (Some(Asked::Rival), Answer::Picked(place)) => {
                let algorithm = Algorithm::of(setup.experiment.topic)[place];
                setup.choose_algorithm(algorithm).map_err(|why| anyhow!(why))?;
            }
            (Some(Asked::Column { file, about }), Answer::Picked(place)) => {
                let part = file.parts[place];
                take(setup, file, part, format!("{about}, {}", file.name_of(part)), out)?;
            }
            _ => return Ok(()),
        }
        self.start_again();
        Ok(())
    }

    fn layout(&mut self, area: Rect, inside: Inside) {
        self.header = Header::new(area, &self.setup);
        self.stage.follow(self.stepper.place(inside));
    }

    fn draw(&self, surface: &mut Surface, inside: Inside) -> Option<Xy> {
        self.header.draw(surface);
        let mut below = surface.within(self.header.rest);
        view::draw(&mut below, &self.stage, self.stepper.shown_step(inside), self.scale);
        None
    }

    fn stepper(&self) -> &Stepper {
        &self.stepper
    }

    fn stepper_mut(&mut self) -> &mut Stepper {
        &mut self.stepper
    }

    fn timed(&mut self) -> Option<&mut dyn Timed> {
        Some(self)
    }
}

impl MainTab for LabTab {
    fn open(&mut self, path: &Path, encoding: Encoding, out: &mut Outbox) -> Result<()> {
        let source = Source::open(path, encoding)?;
        self.load(&source, source.title(), out)
    }

    fn start_turn(&mut self) -> Option<Examples> {
        if self.setup.view != View::Step {
            self.setup.view = View::Step;
            self.start_again();
        }
        while self.stage.is_busy() {
            self.work();
        }
        let algorithm = self.setup.stepped;
        Some(Rc::new(move |dice| example(algorithm, dice)))
    }

    fn fixed_inside(&self) -> Option<Inside> {
        Some(if matches!(self.stage, Stage::Step(_)) { Inside::Open } else { Inside::Shut })
    }
}

impl Timed for LabTab {
    fn advance(&mut self, _: Duration) {
        if self.stage.is_busy() {
            self.work();
        }
    }

    fn wake_in(&self) -> Option<Duration> {
        self.stage.is_busy().then_some(Duration::ZERO)
    }
}
