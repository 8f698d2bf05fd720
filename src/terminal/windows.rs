//! Listens to the Windows console, which sends whole events.

use std::io;
use std::time::{Duration, Instant};

use crossterm::event::{self, Event};

use super::translate;
use super::wake::{Heard, Wake};

pub struct Listener;

impl Listener {
    pub fn new() -> io::Result<Self> {
        Ok(Self)
    }

    /// Waits for at most `limit`, and returns what has come. That may be nothing, even sooner.
    pub fn listen(&mut self, limit: Option<Duration>) -> io::Result<Heard> {
        let began = Instant::now();
        let has_event = limit.map_or(Ok(true), event::poll)?;
        let event = if has_event { Some(event::read()?) } else { None };
        let mut heard = Heard { silence: began.elapsed(), ..Heard::default() };
        match event {
            Some(Event::Resize(..)) => heard.others.push(Wake::Resized),
            Some(other) => {
                let event = terminput_crossterm::to_terminput(other).ok();
                heard.inputs.extend(event.and_then(translate::input));
            }
            None => {}
        }
        Ok(heard)
    }
}
