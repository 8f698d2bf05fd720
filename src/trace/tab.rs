//! The trace as a tab: the stepper moves through its steps, and the keys jump among them.

use std::cell::Cell;
use std::rc::Rc;
use std::time::Duration;

use anyhow::Result;
use ratatui::layout::Rect;

use super::blame::{Blame, Finding, last_call};
use super::cursor::Cursor;
use super::feed::Feed;
use super::keys::{ABOUT, Action, KEYS};
use super::moves;
use super::scene::{Scene, Tone};
use super::view::View;
use crate::lessons::{Beat, Inside, Operation, Script, ScriptKind, Stepper};
use crate::shapes::Slot;
use crate::tab::{Captions, Keys, MainTab, Outbox, Settings, Tab, Timed};
use crate::ui::input::{Input, Key};
use crate::ui::layer::Answer;
use crate::ui::picker::Picker;
use crate::ui::{Surface, Way, Xy};

const BEAT: Beat = Beat::millis(300, 300);
/// While steps come in.
const REFRESH: Duration = Duration::from_millis(100);

/// Each step is an event. There are more as the recording goes on.
struct Steps(Cell<usize>);

impl Script for Steps {
    fn operation(&self, _: usize) -> Operation {
        unreachable!("the tab keeps Inside shut")
    }

    fn kind(&self) -> ScriptKind {
        ScriptKind::WholeGame
    }

    fn beat(&self, _: usize) -> Beat {
        BEAT
    }

    fn event_count(&self) -> usize {
        self.0.get()
    }
}

pub struct TraceTab {
    feed: Feed,
    title: String,
    steps: Rc<Steps>,
    stepper: Stepper,
    cursor: Cursor,
    scene: Scene,
    /// The step that the scene was made for, and whether the recording was still going on.
    scene_of: Option<(usize, bool)>,
    blame: Option<Blame>,
    finding: Option<Finding>,
    /// While the list of last changes is open, the slot and the step of each entry.
    offered: Vec<(Slot, usize)>,
}

impl TraceTab {
    pub fn new(settings: Settings, title: String, feed: Feed) -> Self {
        let steps = Rc::new(Steps(Cell::new(feed.read().steps.len())));
        let mut stepper = Stepper::new(steps.clone(), settings.animation);
        stepper.pause_on(0);
        Self {
            feed,
            title,
            steps,
            stepper,
            cursor: Cursor::default(),
            scene: Scene::default(),
            scene_of: None,
            blame: None,
            finding: None,
            offered: Vec::new(),
        }
    }

    /// Opens where the last of the check's calls went wrong. The recording must be whole.
    pub fn with_finding(mut self, finding: Finding) -> Self {
        self.finding = Some(finding);
        self.go_to_fault();
        self
    }

    fn step(&self) -> usize {
        self.stepper.moment(Inside::Shut).event
    }

    fn refresh(&mut self) {
        // This is asked first, so that no last steps slip in between.
        let now = (self.step(), self.feed.is_busy());
        let recording = self.feed.read();
        self.steps.0.set(recording.steps.len());
        if self.scene_of != Some(now) {
            self.scene = Scene::new(&recording, &mut self.cursor, now.0);
            self.scene_of = Some(now);
        }
        self.blame.take_if(|blame| blame.step != now.0);
    }

    fn point_out(&mut self, blame: Blame) {
        self.stepper.pause_on(blame.step);
        self.blame = Some(blame);
        // The cursor has been elsewhere.
        self.scene_of = None;
    }

    fn go_to_fault(&mut self) {
        let step = self.step();
        let blame = match &self.finding {
            Some(finding) => Some(Blame::of_finding(&self.feed.read(), &mut self.cursor, finding)),
            None => Blame::of_next_flaw(&self.feed.read(), &mut self.cursor, step),
        };
        blame.into_iter().for_each(|blame| self.point_out(blame));
    }

    fn works(&self, action: Action) -> bool {
        let recording = self.feed.read();
        match action {
            Action::NextFlaw if self.finding.is_some() => true,
            Action::NextFlaw => recording.flaws.as_ref().is_some_and(|flaws| !flaws.is_empty()),
            Action::Out => recording.place_of(self.step()).depth > 0,
            Action::Output => !recording.output_at(self.step()).is_empty(),
            _ => true,
        }
    }

    fn act(&mut self, action: Action, out: &mut Outbox) {
        let (recording, step) = (self.feed.read(), self.step());
        let place = recording.place_of(step);
        self.offered.clear();
        let target = match action {
            Action::Over(way) => moves::over(&recording, step, way),
            Action::Out => moves::at_depth(&recording, step, place.depth - 1, Way::Forward),
            Action::Again => {
                let visits = moves::next_visits(&recording, step);
                visits.get(&(place.file, place.line)).copied().unwrap_or(step)
            }
            Action::GoToLine => {
                let (lines, present) = moves::lines(&recording, step);
                out.ask(Picker::new("Go to a line's next visit", "go", lines).starting_at(present));
                step
            }
            Action::Output => {
                let lines = moves::printed(&recording, step);
                let last = lines.len() - 1;
                out.ask(Picker::new("Output so far", "go to its print", lines).starting_at(last));
                step
            }
            Action::NextFlaw => {
                drop(recording);
                return self.go_to_fault();
            }
            Action::LastChange => {
                let entries;
                (entries, self.offered) =
                    moves::last_changes(&recording, &self.cursor, &self.scene);
                out.ask(Picker::new("Who last changed it?", "go", entries));
                step
            }
        };
        if target != step || self.stepper.is_playing() {
            self.stepper.pause_on(target);
        }
    }
}

impl Tab for TraceTab {
    fn keys(&self) -> Keys {
        let mut keys = Keys::of(ABOUT, &KEYS, |action| self.works(action));
        if self.works(Action::NextFlaw) && self.finding.is_none() && !self.feed.read().has_break() {
            keys.hints[0] = keys.hints[0].with_label("dropped");
        }
        keys
    }

    fn captions(&self, _: Inside) -> Captions {
        Captions { subject: self.title.clone(), status: self.scene.status.clone() }
    }

    fn claims(&self, key: Key) -> bool {
        KEYS.action(key).is_some()
    }

    fn handle(&mut self, input: &Input, out: &mut Outbox) {
        // In a burst of keys, no frame has been made since the last one.
        self.refresh();
        if let Input::Key(key) = *input
            && let Some(action) = KEYS.action(key).filter(|&action| self.works(action))
        {
            self.act(action, out);
        }
    }

    fn answer(&mut self, answer: Answer, _: &mut Outbox) -> Result<()> {
        let Answer::Picked(value) = answer else { return Ok(()) };
        let Some((slot, step)) = self.offered.get(value).cloned() else {
            self.stepper.pause_on(value);
            return Ok(());
        };
        let blame = Blame::of_slot(&self.feed.read(), &mut self.cursor, &slot, step);
        self.point_out(blame);
        Ok(())
    }

    fn layout(&mut self, _: Rect, _: Inside) {
        self.refresh();
    }

    fn draw(&self, surface: &mut Surface, _: Inside) -> Option<Xy> {
        let recording = &*self.feed.read();
        let mut remarks = self.scene.remarks.clone();
        // A crash's own words say more than the check's.
        if let Some(Blame { sentence, place: Some(_), is_fault, .. }) = &self.blame {
            if !is_fault || self.finding.is_some() {
                remarks.clear();
            }
            let tone = if *is_fault { Tone::Fault } else { Tone::Plain };
            remarks.retain(|(own, _)| *own == tone);
            remarks.push((tone, sentence.clone()));
        }
        let finding = self.finding.as_ref().filter(|_| self.step() >= last_call(recording));
        let view = View {
            recording,
            scene: &self.scene,
            step: self.step(),
            progress: self.stepper.moment(Inside::Shut).progress,
            blamed: self.blame.as_ref().and_then(|blame| Some((blame.place?, blame.is_fault))),
            remarks,
            right: finding.and_then(|finding| finding.right.as_ref()),
        };
        view.draw(surface);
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

impl MainTab for TraceTab {
    fn fixed_inside(&self) -> Option<Inside> {
        Some(Inside::Shut)
    }
}

impl Timed for TraceTab {
    fn advance(&mut self, _: Duration) {
        self.steps.0.set(self.feed.read().steps.len());
    }

    fn wake_in(&self) -> Option<Duration> {
        self.scene_of.is_none_or(|(_, was_busy)| was_busy).then_some(REFRESH)
    }
}
