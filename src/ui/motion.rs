//! Time and easing. Nothing here reads a clock: the loop passes in how much time has gone by.

use std::time::Duration;

/// Motion has 30 frames a second. Things move by whole cells, so more would add little but work.
/// A key is drawn at once.
pub const FRAME: Duration = Duration::from_micros(33_334);

/// Off with `--no-animation`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Animation {
    #[default]
    On,
    Off,
}

/// Along steps, tabs or a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    Back,
    Forward,
}

impl Way {
    /// The index beside this one, among `count`. After the last comes the first.
    pub fn cycle(self, index: usize, count: usize) -> usize {
        match self {
            Self::Back => (index + count - 1) % count,
            Self::Forward => (index + 1) % count,
        }
    }
}

/// How far a movement has got. The default has already landed.
#[derive(Clone, Copy, Debug, Default)]
pub struct Motion {
    length: Duration,
    left: Duration,
}

impl Motion {
    pub fn start(length: Duration, animation: Animation) -> Self {
        match animation {
            Animation::On => Self { length, left: length },
            Animation::Off => Self::default(),
        }
    }

    pub fn advance(&mut self, elapsed: Duration) {
        self.left = self.left.saturating_sub(elapsed);
    }

    pub fn is_moving(self) -> bool {
        !self.left.is_zero()
    }

    pub fn elapsed(self) -> Duration {
        self.length - self.left
    }

    /// From 0 to 1, evenly in time.
    pub fn progress(self) -> f32 {
        if self.is_moving() { 1.0 - self.left.div_duration_f32(self.length) } else { 1.0 }
    }

    pub fn wake_in(self) -> Option<Duration> {
        self.is_moving().then_some(FRAME)
    }
}

/// The earliest of several wake-ups, if any is wanted.
pub fn soonest(waits: impl IntoIterator<Item = Option<Duration>>) -> Option<Duration> {
    waits.into_iter().flatten().min()
}

/// Starts and ends gently.
pub fn ease(t: f32) -> f32 {
    t * t * (3.0 - 2.0 * t)
}

/// Progress through the part of a motion that lies between `from` and `to`.
pub fn phase(t: f32, from: f32, to: f32) -> f32 {
    ((t - from) / (to - from)).clamp(0.0, 1.0)
}

pub fn lerp(from: i32, to: i32, t: f32) -> i32 {
    from + ((to - from) as f32 * t).round() as i32
}
