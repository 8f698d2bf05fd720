//! All that can wake the app, in the order in which it came.

use std::collections::VecDeque;
use std::io;
use std::time::{Duration, Instant};

use super::system::Listener;
use crate::ui::input::Input;

pub enum Wake {
    Input(Input),
    Resized,
    #[cfg(unix)]
    End(Ending),
}

#[derive(Clone, Copy)]
pub enum Ending {
    Quit,
    #[cfg(unix)]
    Signal(i32),
    /// The terminal has gone, or can no longer be read.
    #[cfg(unix)]
    Closed,
}

pub struct Wakes {
    listener: Listener,
    waiting: VecDeque<Wake>,
}

impl Wakes {
    pub fn new() -> io::Result<Self> {
        Ok(Self { listener: Listener::new()?, waiting: VecDeque::new() })
    }

    /// Sleeps until there is one, but for at most `limit`.
    pub fn next(&mut self, limit: Option<Duration>) -> io::Result<Option<Wake>> {
        let began = Instant::now();
        let left = || limit.map(|limit| limit.saturating_sub(began.elapsed()));
        while self.waiting.is_empty() {
            self.waiting.extend(self.listener.listen(left())?);
            if left() == Some(Duration::ZERO) {
                break;
            }
        }
        Ok(self.waiting.pop_front())
    }
}
