//! A cursor on a game that has already been played: play, pause, step both ways, seek.

use std::ops::Range;
use std::time::Duration;

use super::input::KeyCode::{Down, End, Home, Left, Right, Up};
use super::input::{key, letter};
use super::keys::Priority::{Common, Main, Occasional, Rare};
use super::keys::{Hint, KeyTable, bind};
use super::{Animation, Motion, Way, soonest};

/// Each speed in quarters, and its name.
const SPEEDS: [(u32, &str); 7] =
    [(1, "¼×"), (2, "½×"), (4, "1×"), (8, "2×"), (16, "4×"), (32, "8×"), (64, "16×")];
const NORMAL_SPEED: usize = 2;
/// The pace of Inside's steps.
pub const STEP: Beat = Beat::millis(350, 450);

/// How long an event takes at 1×: a movement, and then a rest in which to read it.
#[derive(Clone, Copy, Debug)]
pub struct Beat {
    pub movement: Duration,
    pub rest: Duration,
}

impl Beat {
    pub const fn millis(movement: u64, rest: u64) -> Self {
        Self { movement: Duration::from_millis(movement), rest: Duration::from_millis(rest) }
    }

    pub fn total(self) -> Duration {
        self.movement + self.rest
    }
}

/// A game's events. The first is the opening scene, and is an operation of its own.
pub trait Script {
    /// What Inside needs to draw one operation.
    type Detail;

    fn event_count(&self) -> usize;

    fn beat(&self, event: usize) -> Beat;

    /// Whether ↑ and ↓ stop here.
    fn starts_chapter(&self, event: usize) -> bool;

    /// Runs the operation that this event is part of again, on a copy, with an observer.
    fn trace(&self, event: usize) -> Trace<Self::Detail>;
}

/// One operation, in the fine steps that Inside shows.
pub struct Trace<D> {
    pub detail: D,
    pub steps: usize,
    pub events: Range<usize>,
    /// For each of those events, the step at which the game's own panes show it.
    pub landings: Vec<usize>,
}

impl<D> Trace<D> {
    /// An operation whose one event shows when its last step is done.
    pub fn of_one(event: usize, steps: usize, detail: D) -> Self {
        Self { detail, steps, events: event..event + 1, landings: vec![steps - 1] }
    }

    fn event_at(&self, step: usize) -> usize {
        self.events.start + self.landings.partition_point(|&landing| landing <= step) - 1
    }
}

/// The place within an operation.
pub struct Zoom<D> {
    pub trace: Trace<D>,
    pub step: usize,
    pub motion: Motion,
}

/// What the status line shows of a playback.
pub struct Transport {
    pub symbol: &'static str,
    pub speed: &'static str,
    pub share: f32,
}

#[derive(Clone, Copy, Debug)]
pub enum Action {
    PlayOrPause,
    Step(Way),
    Skip(Way),
    Faster,
    Slower,
    Restart,
    End,
}

pub const KEYS: KeyTable<Action> = KeyTable(&[
    bind(&[(letter(' '), Action::PlayOrPause)], "play or pause").hint("Space", "pause", Main),
    bind(
        &[(key(Left), Action::Step(Way::Back)), (key(Right), Action::Step(Way::Forward))],
        "step back or forward",
    )
    .hint("←→", "step", Common),
    bind(
        &[(key(Up), Action::Skip(Way::Back)), (key(Down), Action::Skip(Way::Forward))],
        "skip a player or fight; with Inside, an operation",
    )
    .hint("↑↓", "skip", Rare),
    bind(
        &[
            (letter('+'), Action::Faster),
            (letter('='), Action::Faster),
            (letter('-'), Action::Slower),
        ],
        "play faster or slower",
    )
    .hint("+-", "speed", Common),
    bind(&[(letter('r'), Action::Restart), (key(Home), Action::Restart)], "restart")
        .hint("r", "restart", Occasional),
    bind(&[(key(End), Action::End)], "jump to the result").hint("End", "result", Rare),
]);

pub struct Playback<S: Script> {
    script: S,
    /// The latest event that the game's panes show, and its movement.
    event: usize,
    motion: Motion,
    /// Kept while Inside is shut, until the cursor moves, so that reopening loses no place.
    zoom: Option<Zoom<S::Detail>>,
    inside: bool,
    /// The event when `take_moved` was last asked.
    followed: Option<usize>,
    /// Stays true at the end, so that a restart plays again.
    playing: bool,
    until_next: Duration,
    speed: usize,
    animation: Animation,
}

impl<S: Script> Playback<S> {
    pub fn new(script: S, animation: Animation) -> Self {
        Self {
            until_next: script.beat(0).total(),
            script,
            event: 0,
            motion: Motion::default(),
            zoom: None,
            inside: false,
            followed: None,
            playing: animation == Animation::On,
            speed: NORMAL_SPEED,
            animation,
        }
    }

    /// Starts another game, at the same speed.
    pub fn load(&mut self, script: S) {
        (self.script, self.playing, self.followed) =
            (script, self.animation == Animation::On, None);
        self.jump(0);
    }

    pub fn script(&self) -> &S {
        &self.script
    }

    pub fn event(&self) -> usize {
        self.event
    }

    /// How far the latest event's movement has got, from 0 to 1.
    pub fn progress(&self) -> f32 {
        self.motion.progress()
    }

    /// Whether the event has changed since this was last asked. Lists then scroll to follow it,
    /// and until then they are the user's to scroll.
    pub fn take_moved(&mut self) -> bool {
        self.followed.replace(self.event) != Some(self.event)
    }

    pub fn zoom(&self) -> Option<&Zoom<S::Detail>> {
        self.zoom.as_ref().filter(|_| self.inside)
    }

    pub fn set_inside(&mut self, open: bool) {
        self.inside = open;
        if open && self.zoom.is_none() {
            let trace = self.script.trace(self.event);
            let next_landing = trace.landings.get(self.event + 1 - trace.events.start);
            let step = next_landing.unwrap_or(&trace.steps) - 1;
            self.zoom = Some(Zoom { trace, step, motion: Motion::default() });
        }
    }

    pub fn act(&mut self, action: Action) {
        match action {
            Action::PlayOrPause if self.is_at_end() => {
                self.playing = true;
                self.jump(0);
            }
            Action::PlayOrPause => self.playing = !self.playing,
            Action::Step(way) => {
                self.playing = false;
                match way {
                    Way::Back => self.back(),
                    Way::Forward => self.forward(),
                }
            }
            Action::Skip(way) => self.skip(way),
            Action::Faster => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
            Action::Slower => self.speed = self.speed.saturating_sub(1),
            Action::Restart => self.jump(0),
            Action::End => self.jump(self.last_event()),
        }
    }

    pub fn seek(&mut self, share: f32) {
        self.jump((self.last_event() as f32 * share.clamp(0.0, 1.0)).round() as usize);
    }

    /// Plays on by the clock, so that a slow terminal drops frames and not speed.
    pub fn advance(&mut self, elapsed: Duration) {
        let mut left = elapsed * SPEEDS[self.speed].0 / 4;
        while self.is_running() && left >= self.until_next {
            left -= self.until_next;
            self.elapse(self.until_next);
            self.forward();
        }
        self.elapse(left);
    }

    pub fn wake_in(&self) -> Option<Duration> {
        let next = self.is_running().then(|| self.until_next * 4 / SPEEDS[self.speed].0);
        let moving =
            soonest([self.motion.wake_in(), self.zoom().and_then(|zoom| zoom.motion.wake_in())]);
        moving.or(next.map(|wait| wait.max(super::FRAME)))
    }

    pub fn transport(&self) -> Transport {
        let symbol = match (self.is_at_end(), self.playing) {
            (true, _) => "■",
            (false, true) => "▶",
            (false, false) => "‖",
        };
        Transport {
            symbol,
            speed: SPEEDS[self.speed].1,
            share: self.event as f32 / self.last_event() as f32,
        }
    }

    pub fn hints(&self) -> Vec<Hint> {
        KEYS.hints(|action, hint| match action {
            Action::PlayOrPause if self.is_at_end() => Some(hint.saying("replay")),
            Action::PlayOrPause if !self.playing => Some(hint.saying("play")),
            Action::Skip(_) if self.inside => Some(Hint { priority: Common, ..hint }),
            Action::Restart if self.is_at_start() && !self.playing => None,
            Action::End if self.is_at_end() => None,
            _ => Some(hint),
        })
    }

    fn last_event(&self) -> usize {
        self.script.event_count() - 1
    }

    fn is_at_start(&self) -> bool {
        self.event == 0 && self.zoom().is_none_or(|zoom| zoom.trace.events.start == 0)
    }

    fn is_at_end(&self) -> bool {
        self.event == self.last_event()
            && self.zoom().is_none_or(|zoom| zoom.step + 1 == zoom.trace.steps)
    }

    fn is_running(&self) -> bool {
        self.playing && !self.is_at_end()
    }

    fn elapse(&mut self, time: Duration) {
        self.until_next = self.until_next.saturating_sub(time);
        self.motion.advance(time);
        self.zoom.iter_mut().for_each(|zoom| zoom.motion.advance(time));
    }

    /// Lands on an event with nothing left of what was moving.
    fn jump(&mut self, event: usize) {
        (self.event, self.motion, self.zoom) = (event, Motion::default(), None);
        self.until_next = self.script.beat(event).total();
        self.set_inside(self.inside);
    }

    fn start_movement(&mut self) {
        let beat = self.script.beat(self.event);
        (self.motion, self.until_next) =
            (Motion::start(beat.movement, self.animation), beat.total());
    }

    fn forward(&mut self) {
        if self.is_at_end() {
            return;
        }
        let before = self.event;
        match self.zoom.take().filter(|_| self.inside) {
            None => self.event += 1,
            Some(zoom) if zoom.step + 1 < zoom.trace.steps => {
                self.zoom_to(zoom.trace, zoom.step + 1)
            }
            Some(zoom) => self.zoom_to(self.script.trace(zoom.trace.events.end), 0),
        }
        self.zoom
            .iter_mut()
            .for_each(|zoom| zoom.motion = Motion::start(STEP.movement, self.animation));
        if self.event != before {
            self.start_movement();
        }
        if self.inside {
            self.until_next = self.until_next.max(STEP.total());
        }
    }

    fn back(&mut self) {
        match self.zoom.take().filter(|_| self.inside) {
            None => self.jump(self.event.saturating_sub(1)),
            Some(zoom) if zoom.step > 0 => self.zoom_to(zoom.trace, zoom.step - 1),
            Some(zoom) => self.jump(zoom.trace.events.start.saturating_sub(1)),
        }
    }

    fn zoom_to(&mut self, trace: Trace<S::Detail>, step: usize) {
        (self.event, self.motion, self.until_next) =
            (trace.event_at(step), Motion::default(), STEP.total());
        self.zoom = Some(Zoom { trace, step, motion: Motion::default() });
    }

    fn skip(&mut self, way: Way) {
        let starts_chapter = |&event: &usize| self.script.starts_chapter(event);
        let target = match (self.zoom(), way == Way::Forward) {
            (None, true) => (self.event + 1..=self.last_event()).find(starts_chapter),
            (None, false) => Some((0..self.event).rfind(starts_chapter).unwrap_or(0)),
            (Some(zoom), true) => {
                Some(zoom.trace.events.end).filter(|&next| next <= self.last_event())
            }
            (Some(zoom), false) => {
                Some(zoom.trace.events.start.saturating_sub(usize::from(zoom.step == 0)))
            }
        };
        match target {
            None => self.jump(self.last_event()),
            Some(event) if self.inside => self.zoom_to(self.script.trace(event), 0),
            Some(event) => {
                self.jump(event);
                self.start_movement();
            }
        }
    }
}
