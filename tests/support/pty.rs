//! Runs a program in a pseudo-terminal. The tests, the benchmark and the pictures all use this.

#![allow(dead_code, reason = "each of them uses a different part")]

use std::ffi::OsStr;
use std::path::Path;
use std::process::{Child, ExitStatus};
use std::sync::Mutex;
use std::time::{Duration, Instant};

use pty_process::Size;
use pty_process::blocking::{Command, Pty};
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::Errno;
use rustix::process::{Pid, Signal, kill_process};
use rustix::termios::{LocalModes, tcgetattr};

/// How long to wait for something that should happen at once, on a machine that may be busy.
const LONGEST_WAIT: Duration = Duration::from_secs(60);
const LOCALE: &str = if cfg!(target_os = "macos") { "en_US.UTF-8" } else { "C.UTF-8" };

/// What a terminal sends for the keys that are not text.
pub mod keys {
    pub const CTRL_END: &str = "\x1b[1;5F";
    pub const CTRL_HOME: &str = "\x1b[1;5H";
    pub const DOWN: &str = "\x1b[B";
    pub const END: &str = "\x1b[F";
    pub const F2: &str = "\x1bOQ";
    pub const F7: &str = "\x1b[18~";
    pub const F8: &str = "\x1b[19~";
    pub const LEFT: &str = "\x1b[D";
    pub const PAGE_DOWN: &str = "\x1b[6~";
    pub const PAGE_UP: &str = "\x1b[5~";
    pub const PRINT: &str = "\x10";
    pub const RIGHT: &str = "\x1b[C";
    pub const UNDO: &str = "\x1a";
    pub const UP: &str = "\x1b[A";
}

/// The program's question about the background, which is among the first bytes that it writes.
const QUESTION: &[u8] = b"\x1b]11;?\x1b\\\x1b[c";
const QUESTION_WITHIN: usize = 4096;
pub const DARK: &str = "\x1b]11;rgb:1616/1818/2121\x1b\\\x1b[?62c";
pub const LIGHT: &str = "\x1b]11;rgb:ffff/ffff/ffff\x1b\\\x1b[?62c";

pub struct Session {
    /// `None` once the terminal has been closed.
    pty: Option<Pty>,
    child: Child,
    modes_before: String,
    parser: vt100::Parser,
    parsed: usize,
    unsent: Vec<u8>,
    /// All that the program has written.
    pub output: Vec<u8>,
    /// What the terminal replies, once, when it is asked for its background.
    pub reply: Option<&'static str>,
    pub started: Instant,
    pub last_output: Instant,
}

/// A command whose home, state and working folder are all `folder`.
pub fn command(program: impl AsRef<OsStr>, folder: &Path) -> Command {
    let command = Command::new(program).env_clear().current_dir(folder);
    command
        .env("PATH", std::env::var_os("PATH").unwrap_or_default())
        .env("HOME", folder)
        .env("XDG_STATE_HOME", folder.join("state"))
        .env("TERM", "xterm-256color")
        .env("COLORTERM", "truecolor")
        .env("LC_ALL", LOCALE)
}

impl Session {
    pub fn start(command: Command, (columns, rows): (u16, u16)) -> Self {
        static STARTING: Mutex<()> = Mutex::new(());
        // Another test's program could inherit a new terminal, and keep it from closing.
        let _turn = STARTING.lock();
        let (pty, pts) = pty_process::blocking::open().expect("a pseudo-terminal");
        pty.resize(Size::new(rows, columns)).unwrap();
        rustix::io::ioctl_fionbio(&pty, true).unwrap();
        let modes_before = modes(&pty);
        let started = Instant::now();
        Self {
            child: command.spawn(pts).expect("the program starts"),
            pty: Some(pty),
            modes_before,
            parser: vt100::Parser::new(rows.try_into().unwrap(), columns.try_into().unwrap(), 0),
            parsed: 0,
            unsent: Vec::new(),
            output: Vec::new(),
            reply: Some(DARK),
            started,
            last_output: started,
        }
    }

    /// Reads while it writes, so that neither side blocks.
    pub fn send(&mut self, keys: impl AsRef<[u8]>) {
        self.unsent.extend(keys.as_ref());
        self.wait_until("its input to be read", |session| session.unsent.is_empty());
    }

    pub fn paste(&mut self, text: &str) {
        self.send(format!("\x1b[200~{}\x1b[201~", text.replace('\n', "\r")));
    }

    pub fn resize(&mut self, (columns, rows): (u16, u16)) {
        self.screen();
        self.parser.screen_mut().set_size(rows.try_into().unwrap(), columns.try_into().unwrap());
        self.pty.as_ref().unwrap().resize(Size::new(rows, columns)).unwrap();
    }

    pub fn run_for(&mut self, time: Duration) {
        let end = Instant::now() + time;
        while let Some(left) = end.checked_duration_since(Instant::now()) {
            self.exchange(left);
        }
    }

    /// Runs until the program has written nothing for this long.
    pub fn settle(&mut self, quiet: Duration) {
        let start = Instant::now();
        while let Some(left) = quiet.checked_sub(self.last_output.max(start).elapsed()) {
            self.exchange(left);
            assert!(start.elapsed() < LONGEST_WAIT, "the program never fell quiet");
        }
    }

    pub fn screen(&mut self) -> &vt100::Screen {
        self.parser.process(&self.output[self.parsed..]);
        self.parsed = self.output.len();
        self.parser.screen()
    }

    #[track_caller]
    pub fn wait_for(&mut self, text: &str) {
        self.wait_until(text, |session| session.screen().contents().contains(text));
    }

    #[track_caller]
    pub fn wait_until(&mut self, what: &str, mut done: impl FnMut(&mut Self) -> bool) {
        let start = Instant::now();
        while !done(self) {
            assert!(
                start.elapsed() < LONGEST_WAIT,
                "waiting for {what:?}:\n{}",
                self.screen().contents()
            );
            self.exchange(Duration::from_millis(10));
        }
    }

    pub fn was_asked(&self) -> bool {
        let start = &self.output[..self.output.len().min(QUESTION_WITHIN)];
        start.windows(QUESTION.len()).any(|bytes| bytes == QUESTION)
    }

    pub fn has_ended(&mut self) -> bool {
        self.child.try_wait().unwrap().is_some()
    }

    pub fn wait_for_exit(&mut self) -> ExitStatus {
        self.wait_until("the program to end", Self::has_ended);
        self.settle(Duration::from_millis(20));
        self.child.wait().unwrap()
    }

    pub fn id(&self) -> u32 {
        self.child.id()
    }

    pub fn signal(&self, signal: Signal) {
        kill_process(Pid::from_child(&self.child), signal).unwrap();
    }

    /// Makes the screen blank, as if another program had wiped it.
    pub fn wipe_screen(&mut self) {
        self.screen();
        self.parser.process(b"\x1b[2J");
    }

    /// As closing the terminal's window does.
    pub fn close_terminal(&mut self) {
        self.pty = None;
    }

    /// Whether line modes, screen, cursor, mouse and paste are all as they were at the start.
    pub fn is_restored(&mut self) -> bool {
        let same_modes = self.pty.as_ref().map(modes).as_ref() == Some(&self.modes_before);
        let screen = self.screen();
        same_modes
            && !(screen.alternate_screen() || screen.hide_cursor() || screen.bracketed_paste())
            && screen.mouse_protocol_mode() == vt100::MouseProtocolMode::None
    }

    /// One file of each of the program's threads, from Linux's `/proc`.
    fn threads(&self, file: &str) -> Vec<String> {
        let threads = std::fs::read_dir(format!("/proc/{}/task", self.id())).into_iter().flatten();
        threads
            .filter_map(|thread| std::fs::read_to_string(thread.ok()?.path().join(file)).ok())
            .collect()
    }

    fn status_figures(&self, name: &str) -> Vec<u64> {
        let figure = |line: &str| line.split_once(name)?.1.split_whitespace().next()?.parse().ok();
        self.threads("status").concat().lines().filter_map(figure).collect()
    }

    pub fn wake_ups(&self) -> u64 {
        self.status_figures("ctxt_switches:").iter().sum()
    }

    pub fn peak_memory_kb(&self) -> u64 {
        self.status_figures("VmHWM:").into_iter().max().unwrap_or(0)
    }

    pub fn cpu_time(&self) -> Duration {
        let nanoseconds = |stats: &String| stats.split(' ').next()?.parse::<u64>().ok();
        Duration::from_nanos(self.threads("schedstat").iter().filter_map(nanoseconds).sum())
    }

    /// Waits until something can be read or written, or for `time`, and reads and writes it.
    fn exchange(&mut self, time: Duration) {
        let Some(pty) = &self.pty else { return std::thread::sleep(time) };
        let wanted =
            if self.unsent.is_empty() { PollFlags::IN } else { PollFlags::IN | PollFlags::OUT };
        let _ = poll(&mut [PollFd::new(pty, wanted)], Timespec::try_from(time).ok().as_ref());
        if !self.unsent.is_empty() {
            match rustix::io::write(pty, &self.unsent) {
                // macOS refuses keys once the program has ended, where Linux drops them.
                Err(Errno::IO) => self.unsent.clear(),
                written => drop(self.unsent.drain(..written.unwrap_or(0))),
            }
        }
        let mut buffer = [0; 1 << 14];
        match rustix::io::read(pty, &mut buffer) {
            Ok(count @ 1..) => {
                self.last_output = Instant::now();
                self.output.extend(&buffer[..count]);
                if self.reply.is_some() && self.was_asked() {
                    self.unsent.extend(self.reply.take().unwrap().bytes());
                }
            }
            Err(Errno::AGAIN) => {}
            // The program has ended, so the poll did not wait.
            _ => std::thread::sleep(time.min(Duration::from_millis(1))),
        }
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        let _ = self.child.kill();
        // On macOS a program does not end until its output has been read.
        while let Ok(None) = self.child.try_wait() {
            self.exchange(Duration::from_millis(1));
        }
    }
}

fn modes(pty: &Pty) -> String {
    let mut modes = tcgetattr(pty).unwrap();
    // macOS sets this by itself on the way back from raw mode.
    modes.local_modes.remove(LocalModes::PENDIN);
    format!("{modes:?}")
}
