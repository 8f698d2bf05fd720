//! The one cursor that moves through every game: play, pause, step both ways, seek.
//!
//! The cursor is on an *event* of a [`Script`], and the game's panes show that event. While Inside
//! is open it is also *zoomed* onto a step of an operation; it then moves by steps, and the event
//! follows from the step. That is why both panes always show the same moment.
//!
//! ```text
//! steps    0  1  2  3  4 | 0  1  2  3  4  5  6      two operations
//! events               A |    B        C     D      each *lands* with one of the steps
//! ```
//!
//! The zoom is made when Inside first needs it. It is kept while Inside is shut, until the cursor
//! moves. Whether Inside is open is the app's to know, so it is passed in.

use std::cell::OnceCell;
use std::rc::Rc;
use std::time::Duration;

use super::{Beat, Operation, Script, ScriptKind, ShownStep, Step};
use crate::ui::{Animation, FRAME, Motion, Way, soonest};

/// Each speed in quarters, and its name.
const SPEEDS: [(u32, &str); 7] =
    [(1, "¼×"), (2, "½×"), (4, "1×"), (8, "2×"), (16, "4×"), (32, "8×"), (64, "16×")];
const QUARTERS: u32 = 4;
const NORMAL_SPEED: usize = 2;
const STEP_BEAT: Beat = Beat::millis(350, 450);
/// The latest move hurries through its steps so as to take no longer than this.
const LONGEST_REPLAY: Duration = Duration::from_secs(20);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Inside {
    Shut,
    Open,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    PlayOrPause,
    Step(Way),
    /// By a chapter; with Inside, by an operation.
    Skip(Way),
    Faster,
    Slower,
    Restart,
    End,
    /// To a share of the events, from 0 to 1.
    Seek(f32),
    /// To the first step of the operation that begins with this event.
    Begin(usize),
}

/// What the game's own panes are to show.
pub struct Moment<'a> {
    /// The latest event to have landed.
    pub event: usize,
    /// How far its movement has got, from 0 to 1.
    pub progress: f32,
    /// Inside's step, if that is on the way to an event and does not land one.
    pub under_way: Option<&'a Step>,
    /// While it is open, the panes have followed its steps, so a landing need not repeat them.
    pub inside: Inside,
}

struct Zoom {
    operation: Operation,
    index: usize,
    motion: Motion,
    /// Made when it is first looked at, since a fast replay passes many steps between frames.
    step: OnceCell<Step>,
}

impl Zoom {
    fn new(operation: Operation, index: usize) -> Self {
        Self { operation, index, motion: Motion::default(), step: OnceCell::new() }
    }

    fn step(&self) -> &Step {
        self.step.get_or_init(|| self.operation.walkthrough.step(self.index))
    }

    fn step_count(&self) -> usize {
        self.operation.walkthrough.step_count()
    }

    fn is_at_end(&self) -> bool {
        self.index + 1 == self.step_count()
    }
}

pub struct Stepper {
    script: Rc<dyn Script>,
    event: usize,
    motion: Motion,
    zoom: Option<Zoom>,
    has_moved: bool,
    /// Stays true at the end, so that a restart plays again.
    playing: bool,
    until_next: Duration,
    speed: usize,
    animation: Animation,
}

impl Stepper {
    pub fn new(script: Rc<dyn Script>, animation: Animation) -> Self {
        Self {
            event: 0,
            motion: Motion::default(),
            zoom: None,
            has_moved: true,
            playing: animation == Animation::On,
            until_next: script.beat(0).total(),
            speed: NORMAL_SPEED,
            animation,
            script,
        }
    }

    /// Starts on another script, at the same speed.
    pub fn load(&mut self, script: Rc<dyn Script>) {
        *self = Self { speed: self.speed, ..Self::new(script, self.animation) };
        self.start_event_motion();
    }

    /// Takes a script that goes further than the one before, and plays on from this event.
    pub fn extend_script(&mut self, script: Rc<dyn Script>, event: usize) {
        self.script = script;
        self.playing = self.animation == Animation::On;
        self.jump(event);
        self.start_event_motion();
    }

    /// Takes a script that has the same steps under other labels, and keeps the place.
    pub fn relabel(&mut self, script: Rc<dyn Script>) {
        if let Some(zoom) = &mut self.zoom {
            zoom.operation = script.operation(zoom.operation.events.start);
            zoom.step.take();
        }
        self.script = script;
    }

    /// Pauses on a step of the operation that this event is part of. With none, on its last.
    pub fn pause_at(&mut self, event: usize, step: Option<usize>) {
        let operation = self.script.operation(event);
        let last = operation.walkthrough.step_count() - 1;
        self.playing = false;
        self.zoom_to(operation, step.map_or(last, |step| step.min(last)));
    }

    pub fn pause_on(&mut self, event: usize) {
        self.playing = false;
        self.jump(event);
    }

    pub fn script(&self) -> &Rc<dyn Script> {
        &self.script
    }

    pub fn moment(&self, inside: Inside) -> Moment<'_> {
        let between =
            self.zoom(inside).filter(|zoom| !zoom.operation.landings.contains(&zoom.index));
        Moment {
            event: self.event,
            progress: if between.is_some() { 1.0 } else { self.motion.progress() },
            under_way: between.map(Zoom::step),
            inside,
        }
    }

    /// What the Inside pane is to show.
    pub fn shown_step(&self, inside: Inside) -> Option<ShownStep<'_>> {
        self.zoom(inside).map(|zoom| ShownStep {
            step: zoom.step(),
            index: zoom.index,
            count: zoom.step_count(),
            progress: zoom.motion.progress(),
        })
    }

    /// The first event of the operation that Inside shows, or else the latest event.
    pub fn place(&self, inside: Inside) -> usize {
        self.zoom(inside).map_or(self.event, |zoom| zoom.operation.events.start)
    }

    /// Whether the cursor has moved since this was last asked. Lists then scroll to follow it, and
    /// until then they are the user's to scroll.
    pub fn take_moved(&mut self) -> bool {
        std::mem::take(&mut self.has_moved)
    }

    pub fn is_playing(&self) -> bool {
        self.playing
    }

    pub fn is_at_end(&self, inside: Inside) -> bool {
        self.event == self.last_event() && self.zoom(inside).is_none_or(Zoom::is_at_end)
    }

    /// Such as `2×`.
    pub fn speed_name(&self) -> &'static str {
        SPEEDS[self.speed].1
    }

    /// How much of the script has been played, from 0 to 1.
    pub fn share(&self) -> f64 {
        self.event as f64 / self.last_event().max(1) as f64
    }

    /// Makes the zoom, if Inside is open and there is none.
    pub fn prepare(&mut self, inside: Inside) {
        if inside == Inside::Shut || self.zoom.is_some() {
            return;
        }
        let operation = self.script.operation(self.event);
        let replays = self.script.kind() == ScriptKind::LatestMove && self.playing;
        let index = if replays { 0 } else { operation.landing_of(self.event) };
        self.zoom = Some(Zoom::new(operation, index));
        if replays {
            self.start_step_motion();
        }
    }

    pub fn obey(&mut self, command: Command, inside: Inside) {
        if self.script.kind() == ScriptKind::LatestMove && inside == Inside::Shut {
            return;
        }
        self.prepare(inside);
        match command {
            Command::PlayOrPause if self.is_at_end(inside) => {
                self.playing = true;
                self.jump(0);
            }
            Command::PlayOrPause => self.playing = !self.playing,
            Command::Step(way) => {
                self.playing = false;
                match way {
                    Way::Back => self.back(inside),
                    Way::Forward => self.forward(inside),
                }
            }
            Command::Skip(way) if inside == Inside::Open => self.skip_operation(way),
            Command::Skip(way) => self.skip_chapter(way),
            Command::Faster => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
            Command::Slower => self.speed = self.speed.saturating_sub(1),
            Command::Restart => self.jump(0),
            Command::End => self.jump(self.last_event()),
            Command::Seek(share) => {
                self.jump((self.last_event() as f32 * share.clamp(0.0, 1.0)).round() as usize);
            }
            Command::Begin(event) => self.zoom_to(self.script.operation(event), 0),
        }
        self.prepare(inside);
    }

    /// Plays on by the clock, so that a slow terminal drops frames and not speed.
    pub fn advance(&mut self, elapsed: Duration, inside: Inside) {
        self.prepare(inside);
        let mut left = elapsed * SPEEDS[self.speed].0 / QUARTERS;
        while self.is_running(inside) && left >= self.until_next {
            left -= self.until_next;
            self.elapse(self.until_next);
            self.forward(inside);
        }
        self.elapse(left);
    }

    /// When [`advance`](Self::advance) will next change something. `None` lets the loop sleep.
    pub fn wake_in(&self, inside: Inside) -> Option<Duration> {
        let until_next = (self.until_next * QUARTERS / SPEEDS[self.speed].0).max(FRAME);
        soonest([
            self.motion.wake_in(),
            self.zoom(inside).and_then(|zoom| zoom.motion.wake_in()),
            self.is_running(inside).then_some(until_next),
        ])
    }

    fn zoom(&self, inside: Inside) -> Option<&Zoom> {
        self.zoom.as_ref().filter(|_| inside == Inside::Open)
    }

    fn last_event(&self) -> usize {
        self.script.event_count() - 1
    }

    fn is_running(&self, inside: Inside) -> bool {
        self.playing && !self.is_at_end(inside)
    }

    fn elapse(&mut self, time: Duration) {
        self.until_next = self.until_next.saturating_sub(time);
        self.motion.advance(time);
        if let Some(zoom) = &mut self.zoom {
            zoom.motion.advance(time);
        }
    }

    /// Lands on an event, with nothing left of what was moving.
    fn jump(&mut self, event: usize) {
        self.event = event;
        self.motion = Motion::default();
        self.zoom = None;
        self.until_next = self.script.beat(event).total();
        self.has_moved = true;
    }

    /// Lands on a step, with nothing left of what was moving.
    fn zoom_to(&mut self, operation: Operation, index: usize) {
        self.jump(operation.event_at(index));
        self.until_next = STEP_BEAT.total();
        self.zoom = Some(Zoom::new(operation, index));
    }

    fn start_event_motion(&mut self) {
        let beat = self.script.beat(self.event);
        self.motion = Motion::start(beat.movement, self.animation);
        self.until_next = beat.total();
    }

    fn start_step_motion(&mut self) {
        let Some(zoom) = &mut self.zoom else { return };
        let mut length = STEP_BEAT.total();
        if self.script.kind() == ScriptKind::LatestMove && self.playing {
            length = length.min(LONGEST_REPLAY.div_f64(zoom.step_count() as f64));
        }
        zoom.motion = Motion::start(STEP_BEAT.movement.min(length), self.animation);
        self.until_next = length;
    }

    fn forward(&mut self, inside: Inside) {
        if self.is_at_end(inside) {
            return;
        }
        let before = self.event;
        match self.zoom.take().filter(|_| inside == Inside::Open) {
            None => self.jump(before + 1),
            Some(zoom) if zoom.is_at_end() => {
                self.zoom_to(self.script.operation(zoom.operation.events.end), 0);
            }
            Some(zoom) => self.zoom_to(zoom.operation, zoom.index + 1),
        }
        self.start_step_motion();
        if self.event != before {
            // The wait is for the step or for the event, whichever takes longer.
            let step_length = if self.zoom.is_some() { self.until_next } else { Duration::ZERO };
            self.start_event_motion();
            self.until_next = self.until_next.max(step_length);
        }
    }

    fn back(&mut self, inside: Inside) {
        match self.zoom.take().filter(|_| inside == Inside::Open) {
            None => self.jump(self.event.saturating_sub(1)),
            Some(zoom) if zoom.index == 0 && zoom.operation.events.start > 0 => {
                self.jump(zoom.operation.events.start - 1);
            }
            Some(zoom) => self.zoom_to(zoom.operation, zoom.index.saturating_sub(1)),
        }
    }

    fn skip_chapter(&mut self, way: Way) {
        let starts_chapter = |&event: &usize| self.script.starts_chapter(event);
        let target = match way {
            Way::Back => Some((0..self.event).rfind(starts_chapter).unwrap_or(0)),
            Way::Forward => (self.event + 1..=self.last_event()).find(starts_chapter),
        };
        self.jump(target.unwrap_or(self.last_event()));
        if target.is_some() {
            self.start_event_motion();
        }
    }

    fn skip_operation(&mut self, way: Way) {
        let Some(zoom) = &self.zoom else { return };
        let events = &zoom.operation.events;
        let target = match way {
            Way::Back if zoom.index == 0 => events.start.saturating_sub(1),
            Way::Back => events.start,
            Way::Forward => events.end,
        };
        if target > self.last_event() {
            self.jump(self.last_event());
        } else {
            self.zoom_to(self.script.operation(target), 0);
        }
    }
}
