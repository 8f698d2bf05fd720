//! One channel for all that can wake the app, fed by threads that each block on one thing.

use std::io;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use crossterm::event::{self, Event, MouseEventKind};

pub enum Input {
    Event(Event),
    #[cfg(unix)]
    Signal(i32),
    /// The terminal has gone, or can no longer be read.
    Closed,
}

pub struct Inputs {
    sender: Sender<Input>,
    pub receiver: Receiver<Input>,
}

impl Inputs {
    /// Catches signals from now on, so that none can leave the terminal half taken over.
    pub fn new() -> io::Result<Self> {
        let (sender, receiver) = mpsc::channel();
        #[cfg(unix)]
        unix::watch(&sender)?;
        Ok(Self { sender, receiver })
    }

    /// The terminal must be in raw mode by now.
    pub fn read_keys(&self) {
        let sender = self.sender.clone();
        thread::spawn(move || {
            let _ = std::panic::catch_unwind(|| {
                while let Ok(event) = event::read() {
                    let is_movement =
                        matches!(event, Event::Mouse(mouse) if mouse.kind == MouseEventKind::Moved);
                    if !is_movement && sender.send(Input::Event(event)).is_err() {
                        break;
                    }
                }
            });
            let _ = sender.send(Input::Closed);
        });
    }
}

#[cfg(unix)]
mod unix {
    use std::sync::mpsc::Sender;
    use std::{io, thread};

    use rustix::event::{PollFd, PollFlags, poll};
    use rustix::io::retry_on_intr;
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXFSZ};
    use signal_hook::iterator::Signals;

    use super::Input;

    pub fn watch(sender: &Sender<Input>) -> io::Result<()> {
        let (mut signals, on_signal) =
            (Signals::new([SIGTERM, SIGINT, SIGHUP, SIGQUIT, SIGXFSZ])?, sender.clone());
        thread::spawn(move || {
            // Once SIGXFSZ is caught, a file-size limit fails the save and not the whole program.
            let mut endings = signals.forever().filter(|&signal| signal != SIGXFSZ);
            endings.try_for_each(|signal| on_signal.send(Input::Signal(signal)))
        });

        // crossterm's read never returns from a closed terminal, and SIGHUP may never come.
        let on_hang_up = sender.clone();
        thread::spawn(move || {
            let stdout = io::stdout();
            let mut terminal = [PollFd::new(&stdout, PollFlags::HUP)];
            let polled = retry_on_intr(|| poll(&mut terminal, None));
            if polled.is_ok() && terminal[0].revents().intersects(PollFlags::HUP | PollFlags::ERR) {
                let _ = on_hang_up.send(Input::Closed);
            }
        });
        Ok(())
    }
}
