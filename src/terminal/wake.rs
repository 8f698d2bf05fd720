//! One channel for all that can wake the app, fed by threads that each block on one thing.

use std::io;
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, OnceLock};
use std::thread;
use std::time::{Duration, Instant};

use crossterm::event::{self, Event};

use super::translate;
use crate::ui::input::Input;

pub enum Wake {
    Input(Input),
    Resized,
    End(Ending),
}

#[derive(Clone, Copy)]
pub enum Ending {
    #[cfg(unix)]
    Signal(i32),
    /// The terminal has gone, or can no longer be read.
    Closed,
}

/// How long the keys before an ending may hold it up.
const GRACE: Duration = Duration::from_millis(300);

#[derive(Clone)]
struct Feed {
    sender: Sender<Wake>,
    ending: Arc<OnceLock<(Ending, Instant)>>,
}

impl Feed {
    fn end(&self, ending: Ending) {
        self.ending.get_or_init(|| (ending, Instant::now()));
        // If nobody listens, the program is ending already.
        let _ = self.sender.send(Wake::End(ending));
    }
}

pub struct Wakers {
    feed: Feed,
    pub receiver: Receiver<Wake>,
}

impl Wakers {
    /// Catches signals from now on, so that none can leave the terminal half taken over.
    pub fn new() -> io::Result<Self> {
        let (sender, receiver) = mpsc::channel();
        let feed = Feed { sender, ending: Arc::default() };
        #[cfg(unix)]
        unix::watch(&feed)?;
        Ok(Self { feed, receiver })
    }

    /// An ending that has waited long enough behind a backlog of keys.
    pub fn overdue_ending(&self) -> Option<Ending> {
        self.feed
            .ending
            .get()
            .filter(|(_, since)| since.elapsed() > GRACE)
            .map(|&(ending, _)| ending)
    }

    /// The terminal must be in raw mode by now.
    pub fn read_keys(&self) {
        let feed = self.feed.clone();
        thread::spawn(move || {
            let _ = std::panic::catch_unwind(|| {
                while let Ok(event) = event::read() {
                    let wake = match event {
                        Event::Resize(..) => Some(Wake::Resized),
                        other => translate::input(other).map(Wake::Input),
                    };
                    if let Some(wake) = wake
                        && feed.sender.send(wake).is_err()
                    {
                        break;
                    }
                }
            });
            feed.end(Ending::Closed);
        });
    }
}

#[cfg(unix)]
mod unix {
    use std::{io, thread};

    use rustix::event::{PollFd, PollFlags, poll};
    use rustix::io::retry_on_intr;
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXFSZ};
    use signal_hook::iterator::Signals;

    use super::{Ending, Feed};

    pub fn watch(feed: &Feed) -> io::Result<()> {
        let mut signals = Signals::new([SIGTERM, SIGINT, SIGHUP, SIGQUIT, SIGXFSZ])?;
        let on_signal = feed.clone();
        thread::spawn(move || {
            // Once SIGXFSZ is caught, a file-size limit fails the save and not the whole program.
            for signal in signals.forever().filter(|&signal| signal != SIGXFSZ) {
                on_signal.end(Ending::Signal(signal));
            }
        });

        // crossterm's read never returns from a closed terminal, and SIGHUP may never come.
        let on_hang_up = feed.clone();
        thread::spawn(move || {
            let stdout = io::stdout();
            let mut terminal = [PollFd::new(&stdout, PollFlags::HUP)];
            let polled = retry_on_intr(|| poll(&mut terminal, None));
            if polled.is_ok() && terminal[0].revents().intersects(PollFlags::HUP | PollFlags::ERR) {
                on_hang_up.end(Ending::Closed);
            }
        });
        Ok(())
    }
}
