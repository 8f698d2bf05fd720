//! Listens to the Windows console, which sends whole events.

use std::io;
use std::time::Duration;

use crossterm::event::{self, Event};

use super::heard::Heard;
use super::translate;

pub struct Listener;

impl Listener {
    pub fn new() -> io::Result<Self> {
        Ok(Self)
    }

    /// Waits for at most `limit`, and adds what has come. That may be nothing, even sooner.
    pub fn listen(&mut self, limit: Option<Duration>, heard: &mut Heard) -> io::Result<()> {
        let mut has_event = limit.map_or(Ok(true), event::poll)?;
        while has_event {
            match event::read()? {
                Event::Resize(..) => heard.is_resized = true,
                other => {
                    let event = terminput_crossterm::to_terminput(other).ok();
                    heard.inputs.extend(event.and_then(translate::input));
                }
            }
            has_event = event::poll(Duration::ZERO)?;
        }
        Ok(())
    }
}
