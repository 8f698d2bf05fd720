//! Ctrl+C while programs run. They are in process groups of their own, so it does not reach them:
//! it sets a flag, every run sees that and cleans up, and only then does algocade die of it.

use std::io;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock};

use anyhow::{Result, ensure};
use signal_hook::consts::TERM_SIGNALS;
use signal_hook::{flag, low_level};

#[cfg(unix)]
const HANG_UP: &[i32] = &[signal_hook::consts::SIGHUP];
#[cfg(not(unix))]
const HANG_UP: &[i32] = &[];

/// The signal's number, or 0 while none has come.
static SIGNAL: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);
static IS_STOPPED: AtomicBool = AtomicBool::new(false);

/// Does the work. If a signal came meanwhile, it then ends the process as that signal would have.
pub fn held_back<T>(work: impl FnOnce() -> T) -> io::Result<T> {
    let mut handlers = Vec::new();
    for &number in TERM_SIGNALS.iter().chain(HANG_UP) {
        handlers.push(flag::register_usize(number, Arc::clone(&SIGNAL), number as usize)?);
    }
    let result = work();
    for handler in handlers {
        low_level::unregister(handler);
    }
    if let number @ 1.. = SIGNAL.load(Ordering::SeqCst) {
        low_level::emulate_default_handler(number as i32)?;
    }
    Ok(result)
}

/// After [`held_back`], signals are ignored. This lets them end the process again.
pub fn end_at_once() -> io::Result<()> {
    for &number in TERM_SIGNALS.iter().chain(HANG_UP) {
        flag::register_conditional_default(number, Arc::new(true.into()))?;
    }
    Ok(())
}

/// Has every program ended, and no other started, since the user has quit.
pub fn stop() {
    IS_STOPPED.store(true, Ordering::SeqCst);
}

pub fn check() -> Result<()> {
    ensure!(
        SIGNAL.load(Ordering::SeqCst) == 0 && !IS_STOPPED.load(Ordering::SeqCst),
        "it was interrupted"
    );
    Ok(())
}
