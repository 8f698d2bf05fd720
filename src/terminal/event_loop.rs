//! Draws, sleeps until there is input or a frame is due, and handles all that is waiting.

use std::io;
use std::panic::{self, AssertUnwindSafe};
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow, ensure};

use super::colours::Colours;
use super::heard::{Ending, Heard};
use super::screen::{self, Screen};
use super::system::Listener;
use crate::app::App;
use crate::console::{tell, tell_notes};
use crate::ui::theme::ThemeChoice;

/// Even under an endless burst of input, a frame is drawn this often.
const LONGEST_BURST: Duration = Duration::from_millis(100);
/// With this many inputs at once, the terminal may have had no room for the rest.
const FULL_READ: usize = 250;
const BETWEEN_READS: Duration = Duration::from_millis(10);

pub fn run(mut app: App, choice: ThemeChoice) -> Result<()> {
    ensure!(
        std::env::var_os("TERM").is_none_or(|term| term != "dumb"),
        "TERM is dumb, so this terminal cannot show the arcade (name a game, with --plain)"
    );
    let unusable = |why| anyhow!("cannot use the terminal: {why} (--plain needs none)");
    let mut listener = Listener::new().map_err(unusable)?;
    let colours = Colours::new(choice, &termprofile::Env);
    // The Windows console would pass the reply on as typed keys.
    #[cfg(unix)]
    let should_ask = colours.should_ask_for_background();
    let mut screen = Screen::take(colours).map_err(unusable)?;
    #[cfg(unix)]
    if should_ask {
        listener.ask_for_background().map_err(unusable)?;
    }

    let ending =
        panic::catch_unwind(AssertUnwindSafe(|| play(&mut app, &mut screen, &mut listener)));
    leave(&mut app, &mut listener, &mut Heard::default());
    // A traced program is ended with it, which dying of a signal would not do.
    drop(app);
    let ending = match ending {
        Ok(ending) => ending.map_err(unusable)?,
        Err(panic) => panic::resume_unwind(panic),
    };
    match ending {
        Ending::Quit => Ok(()),
        // Dying of the signal, now that all is in order, tells the parent what happened.
        Ending::Signal(signal) => {
            signal_hook::low_level::emulate_default_handler(signal).map_err(unusable)
        }
        Ending::Closed => Err(anyhow!("the terminal was closed")),
    }
}

fn play(app: &mut App, screen: &mut Screen, listener: &mut Listener) -> io::Result<Ending> {
    let mut now = Instant::now();
    loop {
        if app.take_repaint() {
            screen.forget_what_is_shown()?;
        }
        if let Some(choice) = app.take_theme() {
            screen.change_colours(|colours| colours.choice = choice);
        }
        app.hand_over_copied(|text| screen.copy_to_clipboard(text));
        // This blocks while the terminal takes no output, so drafts and signals wait for it.
        screen.draw(app)?;
        let limit = app.wake_in().map(|wait| wait.saturating_sub(now.elapsed()));
        #[cfg_attr(not(unix), expect(unused_mut))]
        let mut heard = sleep(listener, limit)?;
        let before = now;
        now = Instant::now();
        app.advance(now - before);

        if heard.esc_was_false {
            app.take_back_an_esc_key();
        }
        app.handle_all(&heard.inputs);
        if app.is_done() {
            return Ok(Ending::Quit);
        }
        #[cfg(unix)]
        if heard.must_suspend && heard.ending.is_none() {
            leave(app, listener, &mut heard);
            listener.stop(&mut heard)?;
            if heard.ending.is_none() {
                screen.retake()?;
            }
            now = Instant::now();
        }
        if let Some(ending) = heard.ending {
            return Ok(ending);
        }
        if let Some(background) = heard.background {
            screen.change_colours(|colours| colours.background = background);
        }
        if heard.has_continued {
            screen.forget_what_is_shown()?;
        }
    }
}

/// Sleeps until something is heard, but for at most `limit`.
fn sleep(listener: &mut Listener, limit: Option<Duration>) -> io::Result<Heard> {
    let mut heard = Heard::default();
    let began = Instant::now();
    let left = || limit.map(|limit| limit.saturating_sub(began.elapsed()));
    listener.listen(limit, &mut heard)?;
    while heard == Heard::default() && left() != Some(Duration::ZERO) {
        listener.listen(left(), &mut heard)?;
    }
    // A paste that is not marked may come in many reads, and must be seen whole.
    let began = Instant::now();
    let mut count = 0;
    while heard.inputs.len() > count && began.elapsed() < LONGEST_BURST {
        count = heard.inputs.len();
        let wait = if count < FULL_READ { Duration::ZERO } else { BETWEEN_READS };
        listener.listen(Some(wait), &mut heard)?;
    }
    Ok(heard)
}

/// Keeps what is unsaved, and gives the terminal back.
#[cfg_attr(not(unix), expect(unused_variables))]
fn leave(app: &mut App, listener: &mut Listener, heard: &mut Heard) {
    let rescued = app.rescue();
    #[cfg(unix)]
    listener.wait_for_replies(heard);
    screen::restore();
    tell_notes(app.parting_notes());
    if let Err(why) = rescued {
        tell("error", why);
    }
}
