//! All that can wake the app, in the order in which it came.

use std::collections::VecDeque;
use std::io;
use std::time::{Duration, Instant};

use super::system::Listener;
use super::tabs::PastedTabs;
use crate::ui::input::Input;
use crate::ui::soonest;
#[cfg(unix)]
use crate::ui::theme::Background;

pub enum Wake {
    Input(Input),
    Resized,
    /// The terminal has said what its background is.
    #[cfg(unix)]
    Background(Background),
    #[cfg(unix)]
    Suspend,
    /// After a stop that could not be caught. Others may have written on the screen meanwhile.
    #[cfg(unix)]
    Continued,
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

/// What one wait on the system brought.
#[derive(Default)]
pub struct Heard {
    /// How long the wait was. The time in which the app is busy is no silence: input may be waiting.
    pub silence: Duration,
    pub inputs: Vec<Input>,
    pub others: Vec<Wake>,
}

pub struct Wakes {
    pub listener: Listener,
    tabs: PastedTabs,
    waiting: VecDeque<Wake>,
}

impl Wakes {
    pub fn new() -> io::Result<Self> {
        Ok(Self {
            listener: Listener::new()?,
            tabs: PastedTabs::default(),
            waiting: VecDeque::new(),
        })
    }

    /// Sleeps until there is one, but for at most `limit`.
    pub fn next(&mut self, limit: Option<Duration>) -> io::Result<Option<Wake>> {
        let began = Instant::now();
        let left = || limit.map(|limit| limit.saturating_sub(began.elapsed()));
        while self.waiting.is_empty() {
            self.listen(left())?;
            if left() == Some(Duration::ZERO) {
                break;
            }
        }
        Ok(self.waiting.pop_front())
    }

    /// Comes before the terminal is given back, so that no reply to us reaches the shell.
    pub fn wait_for_replies(&mut self) {
        #[cfg(unix)]
        self.waiting.extend(self.listener.wait_for_replies());
    }

    fn listen(&mut self, limit: Option<Duration>) -> io::Result<()> {
        let heard = self.listener.listen(soonest([limit, self.tabs.due_in()]))?;
        let mut inputs = Vec::new();
        self.tabs.advance(heard.silence, &mut inputs);
        for input in heard.inputs {
            self.tabs.feed(input, &mut inputs);
        }
        self.waiting.extend(inputs.into_iter().map(Wake::Input));
        self.waiting.extend(heard.others);
        Ok(())
    }
}
