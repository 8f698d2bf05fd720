//! A student's trace, which is recorded on request and then takes the screen until Esc.

use std::sync::Arc;
use std::thread::{self, JoinHandle};

use anyhow::Result;

use super::keys::{Action, KEYS};
use crate::mark::marker::{Marking, joined};
use crate::program::interrupt;
use crate::tab::{Keys, Outbox, Settings, Tab};
use crate::trace::{Feed, Finding, TraceTab};
use crate::ui::input::Input;

pub struct Tracing {
    settings: Settings,
    /// It gives the trace's title too.
    recorder: Option<JoinHandle<Result<(String, Feed, Finding)>>>,
    pub tab: Option<TraceTab>,
}

impl Tracing {
    pub fn new(settings: Settings) -> Self {
        Self { settings, recorder: None, tab: None }
    }

    pub fn start(&mut self, marking: &Arc<Marking>, row: usize) {
        let marking = Arc::clone(marking);
        self.recorder.get_or_insert_with(|| thread::spawn(move || marking.trace(row)));
    }

    pub fn is_busy(&self) -> bool {
        self.recorder.is_some()
    }

    /// Opens it, once it is whole.
    pub fn take_recording(&mut self) -> Result<()> {
        if let Some(recorder) = self.recorder.take_if(|recorder| recorder.is_finished()) {
            let (title, feed, finding) = joined(recorder)?;
            self.tab = Some(TraceTab::new(self.settings, title, feed).with_finding(finding));
        }
        Ok(())
    }

    pub fn keys(&self) -> Option<Keys> {
        let mut keys = self.tab.as_ref()?.keys();
        keys.hints.extend(KEYS.hint_for(Action::Back));
        Some(keys)
    }

    /// Whether the input was the trace's.
    pub fn handle(&mut self, input: &Input, out: &mut Outbox) -> bool {
        let Some(tab) = &mut self.tab else { return false };
        match *input {
            Input::Key(key) if KEYS.action(key) == Some(Action::Back) => self.tab = None,
            _ => tab.handle(input, out),
        }
        true
    }
}

impl Drop for Tracing {
    fn drop(&mut self) {
        if let Some(recorder) = self.recorder.take() {
            interrupt::stop();
            // Only then are its scratch folders gone.
            let _ = recorder.join();
        }
    }
}
