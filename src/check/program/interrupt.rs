//! Ctrl+C while programs run. They are in process groups of their own, so it does not reach them:
//! it sets a flag, every run sees that and cleans up, and only then does algocade die of it.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use anyhow::{Result, ensure};
use signal_hook::consts::TERM_SIGNALS;
use signal_hook::{SigId, flag, low_level};

#[cfg(unix)]
const HANG_UP: &[i32] = &[signal_hook::consts::SIGHUP];
#[cfg(not(unix))]
const HANG_UP: &[i32] = &[];

pub struct Interrupt {
    /// The signal's number, or 0 while none has come.
    signal: Arc<AtomicUsize>,
    handlers: Vec<SigId>,
}

impl Interrupt {
    pub fn watch() -> io::Result<Self> {
        let signal = Arc::new(AtomicUsize::new(0));
        let mut handlers = Vec::new();
        for &number in TERM_SIGNALS.iter().chain(HANG_UP) {
            handlers.push(flag::register_usize(number, Arc::clone(&signal), number as usize)?);
        }
        Ok(Self { signal, handlers })
    }

    pub fn check(&self) -> Result<()> {
        ensure!(self.signal.load(Ordering::SeqCst) == 0, "the check was interrupted");
        Ok(())
    }

    /// If a signal has come, ends the process as that signal would have.
    pub fn obey(self) -> io::Result<()> {
        for &handler in &self.handlers {
            low_level::unregister(handler);
        }
        match self.signal.load(Ordering::SeqCst) {
            0 => Ok(()),
            number => low_level::emulate_default_handler(number as i32),
        }
    }
}
