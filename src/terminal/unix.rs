//! Listens to a Unix terminal and to signals, with one `poll`.
//!
//! crossterm's own reader is not used: it waits for ever on an unfinished sequence.

use std::fs::File;
use std::io::{self, ErrorKind, IsTerminal, Read, Write};
use std::os::fd::{AsFd, AsRawFd};
use std::os::unix::net::UnixStream;
use std::time::{Duration, Instant};

use filedescriptor::{POLLIN, poll, pollfd};
use rustix::process::getpgrp;
use rustix::termios::tcgetpgrp;
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH, SIGXFSZ};
use signal_hook::iterator::backend::SignalDelivery;
use signal_hook::iterator::exfiltrator::SignalOnly;
use signal_hook::low_level::emulate_default_handler;

use super::decode::{Decoder, QUESTION};
use super::heard::{Ending, Heard};
use crate::ui::soonest;

/// As much as a terminal holds.
const READ_SIZE: usize = 4096;
/// A terminal that has not replied this long after the question is taken never to reply.
const LONGEST_REPLY_WAIT: Duration = Duration::from_secs(2);

pub struct Listener {
    terminal: File,
    signals: SignalDelivery<UnixStream, SignalOnly>,
    decoder: Decoder,
    asked_at: Option<Instant>,
}

impl Listener {
    /// Catches signals from now on, so that none can leave the terminal half taken over.
    pub fn new() -> io::Result<Self> {
        let terminal = if io::stdin().is_terminal() {
            io::stdin().as_fd().try_clone_to_owned()?.into()
        } else {
            File::open("/dev/tty")?
        };
        let (reader, writer) = UnixStream::pair()?;
        // Once SIGXFSZ is caught, a file-size limit fails the save and not the whole program.
        let caught = [SIGTERM, SIGINT, SIGHUP, SIGQUIT, SIGWINCH, SIGTSTP, SIGCONT, SIGXFSZ];
        let signals = SignalDelivery::with_pipe(reader, writer, SignalOnly, caught)?;
        Ok(Self { terminal, signals, decoder: Decoder::default(), asked_at: None })
    }

    /// Does not wait: the answer is heard later, if it comes at all.
    pub fn ask_for_background(&mut self) -> io::Result<()> {
        self.asked_at = Some(Instant::now());
        self.decoder.awaits_replies = true;
        io::stdout().write_all(QUESTION)?;
        io::stdout().flush()
    }

    /// Reads the replies that are still on their way, which the shell would take for typing.
    pub fn wait_for_replies(&mut self, heard: &mut Heard) {
        while self.decoder.awaits_replies
            && heard.ending.is_none()
            && let Some(left) =
                self.asked_at.and_then(|at| LONGEST_REPLY_WAIT.checked_sub(at.elapsed()))
        {
            if self.listen(Some(left), heard).is_err() {
                return;
            }
        }
    }

    /// Waits for at most `limit`, and adds what has come. That may be nothing, even sooner.
    pub fn listen(&mut self, limit: Option<Duration>, heard: &mut Heard) -> io::Result<()> {
        let began = Instant::now();
        let [has_bytes, has_signal] = self.poll(soonest([limit, self.decoder.due_in()]))?;
        // The time in which the app is busy is no silence: input may be waiting.
        self.decoder.advance(began.elapsed());

        if has_bytes {
            let mut bytes = [0; READ_SIZE];
            match self.terminal.read(&mut bytes) {
                Ok(count @ 1..) => self.decoder.feed(&bytes[..count], heard),
                Err(why)
                    if matches!(why.kind(), ErrorKind::Interrupted | ErrorKind::WouldBlock) => {}
                _ => heard.ending = heard.ending.or(Some(Ending::Closed)),
            }
        } else {
            self.decoder.expire(heard);
        }
        if has_signal {
            self.take_signals(heard);
        }
        if heard.ending.is_some() {
            self.decoder.give_up(heard);
        }
        Ok(())
    }

    /// Stops the process until it is in the foreground again, or is told to end.
    pub fn stop(&mut self, heard: &mut Heard) -> io::Result<()> {
        while heard.ending.is_none() {
            emulate_default_handler(SIGTSTP)?;
            self.take_signals(heard);
            // After `bg`, the terminal is still the shell's.
            if !tcgetpgrp(&self.terminal).is_ok_and(|group| group != getpgrp()) {
                break;
            }
        }
        Ok(())
    }

    /// Whether the terminal, and the signals' pipe, have something to read or have closed.
    fn poll(&self, limit: Option<Duration>) -> io::Result<[bool; 2]> {
        let watched = [self.terminal.as_raw_fd(), self.signals.get_read().as_raw_fd()];
        let mut watched = watched.map(|fd| pollfd { fd, events: POLLIN, revents: 0 });
        // It counts whole milliseconds, and would spin on what is left of one.
        let limit =
            limit.map(|limit| Duration::from_millis(limit.as_micros().div_ceil(1000) as u64));
        loop {
            match poll(&mut watched, limit) {
                Ok(_) => return Ok(watched.map(|one| one.revents != 0)),
                Err(filedescriptor::Error::Poll(why) | filedescriptor::Error::Io(why))
                    if why.kind() == ErrorKind::Interrupted => {}
                Err(why) => return Err(io::Error::other(why)),
            }
        }
    }

    fn take_signals(&mut self, heard: &mut Heard) {
        for signal in self.signals.pending() {
            match signal {
                SIGWINCH => heard.is_resized = true,
                SIGTSTP => heard.must_suspend = true,
                SIGCONT => heard.has_continued = true,
                SIGXFSZ => {}
                _ => heard.ending = Some(Ending::Signal(signal)),
            }
        }
    }
}
