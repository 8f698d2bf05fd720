//! Draws, sleeps until there is input or a frame is due, and handles all that is waiting.

use std::io;
use std::panic::{self, AssertUnwindSafe};
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow, bail};

use super::screen::Screen;
use super::wake::{Ending, Wake, Wakers};
use crate::app::App;
use crate::console::tell;

/// Even under an endless burst of input, a frame is drawn this often.
const LONGEST_BURST: Duration = Duration::from_millis(100);

pub fn run(mut app: App) -> Result<()> {
    let unusable = |why| anyhow!("cannot use the terminal: {why} (--plain needs none)");
    let wakers = Wakers::new().map_err(unusable)?;
    let mut screen = Screen::take().map_err(unusable)?;
    wakers.read_keys();

    let ending = panic::catch_unwind(AssertUnwindSafe(|| play(&mut app, &mut screen, &wakers)));
    let rescued = app.rescue();
    drop(screen);
    if let Err(why) = rescued {
        tell("error", why);
    }
    let ending = match ending {
        Ok(ending) => ending.map_err(unusable)?,
        Err(panic) => panic::resume_unwind(panic),
    };
    match ending {
        None => Ok(()),
        // Dying of the signal, now that all is in order, tells the parent what happened.
        #[cfg(unix)]
        Some(Ending::Signal(signal)) => {
            signal_hook::low_level::emulate_default_handler(signal).map_err(unusable)
        }
        Some(Ending::Closed) => bail!("the terminal was closed"),
    }
}

/// Returns what ended it, unless the user quit.
fn play(app: &mut App, screen: &mut Screen, wakers: &Wakers) -> io::Result<Option<Ending>> {
    let mut now = Instant::now();
    while wakers.overdue_ending().is_none() {
        screen.draw(app)?;
        let first = match app.wake_in() {
            Some(wait) => wakers.receiver.recv_timeout(wait.saturating_sub(now.elapsed())).ok(),
            None => wakers.receiver.recv().ok(),
        };
        let before = now;
        now = Instant::now();
        app.advance(now - before);

        for wake in first.into_iter().chain(wakers.receiver.try_iter()) {
            match wake {
                Wake::Input(input) => app.handle(input),
                // The next frame takes the new size.
                Wake::Resized => {}
                Wake::End(ending) => return Ok(Some(ending)),
            }
            if app.is_done() {
                return Ok(None);
            }
            if now.elapsed() > LONGEST_BURST {
                break;
            }
        }
    }
    Ok(wakers.overdue_ending())
}
