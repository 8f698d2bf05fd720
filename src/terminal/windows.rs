//! Listens to the Windows console, which sends whole events.

use std::io;
use std::time::Duration;

use crossterm::event::{self, Event};

use super::translate;
use super::wake::Wake;

pub struct Listener;

impl Listener {
    pub fn new() -> io::Result<Self> {
        Ok(Self)
    }

    /// Waits for at most `limit`, and returns what has come. That may be nothing, even sooner.
    pub fn listen(&mut self, limit: Option<Duration>) -> io::Result<Vec<Wake>> {
        if let Some(limit) = limit
            && !event::poll(limit)?
        {
            return Ok(Vec::new());
        }
        let wake = match event::read()? {
            Event::Resize(..) => Some(Wake::Resized),
            other => {
                let event = terminput_crossterm::to_terminput(other).ok();
                event.and_then(translate::input).map(Wake::Input)
            }
        };
        Ok(wake.into_iter().collect())
    }
}
