//! Runs one process within a time limit and an output limit, and leaves nothing of it running.

use std::io::{self, ErrorKind, Read, Write};
use std::path::Path;
use std::process::{Command, ExitStatus, Stdio};
use std::sync::Mutex;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow};
use process_wrap::std::{ChildWrapper, CommandWrap};

use super::Interrupt;
use crate::check::run::OUTPUT_LIMIT_MB;

/// How often a process is asked whether it has ended.
const POLL: Duration = Duration::from_millis(2);
/// How long to wait for the last output, in case something that got away still holds the pipe.
const LAST_WORDS: Duration = Duration::from_secs(1);
const CHUNK: usize = 64 * 1024;
const CHUNKS_IN_FLIGHT: usize = 16;
/// A run's processes all inherit this variable, by which those that leave the group are found.
const MARK: &str = "ALGOCADE_RUN";

pub enum End {
    Exited(ExitStatus),
    TimedOut,
    Flooded,
}

pub struct Finished {
    pub end: End,
    pub stdout: String,
    pub stderr: String,
}

/// `folder` must be this run's own.
pub fn run(
    mut command: Command,
    folder: &Path,
    typed: &str,
    limit: Duration,
    interrupt: &Interrupt,
) -> Result<Finished> {
    interrupt.check()?;
    command.current_dir(folder).env("PWD", folder).env(MARK, folder);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let name = command.get_program().display().to_string();
    let child = spawn(command).map_err(|why| match why.kind() {
        ErrorKind::NotFound => anyhow!("cannot run {name}: no such program (check its name)"),
        _ => anyhow!("cannot run {name}: {why}"),
    })?;
    let mut group = Group { child, folder };

    // Each pipe has a thread, since a program may block on one while we wait on another.
    if let Some(mut stdin) = group.child.stdin().take() {
        let typed = typed.to_owned();
        thread::spawn(move || stdin.write_all(typed.as_bytes()));
    }
    let (sender, chunks) = mpsc::sync_channel(CHUNKS_IN_FLIGHT);
    forward(group.child.stdout().take(), Stream::Stdout, sender.clone());
    forward(group.child.stderr().take(), Stream::Stderr, sender);
    let mut output = Output { chunks, stdout: Vec::new(), stderr: Vec::new() };

    let began = Instant::now();
    let mut end = loop {
        interrupt.check()?;
        if output.hear(POLL) == Err(RecvTimeoutError::Disconnected) {
            thread::sleep(POLL);
        }
        if let Some(status) = group.child.inner_mut().try_wait()? {
            break End::Exited(status);
        } else if output.is_full() {
            break End::Flooded;
        } else if began.elapsed() > limit {
            break End::TimedOut;
        }
    };
    drop(group);

    let ended = Instant::now();
    while !output.is_full() && output.hear(LAST_WORDS.saturating_sub(ended.elapsed())).is_ok() {}
    if output.is_full() {
        end = End::Flooded;
    }
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    Ok(Finished { end, stdout: text(&output.stdout), stderr: text(&output.stderr) })
}

fn spawn(command: Command) -> io::Result<Box<dyn ChildWrapper>> {
    const TRIES: usize = 100;
    static SPAWNING: Mutex<()> = Mutex::new(());
    // On macOS, another thread's child could inherit a new pipe, and keep it from ending.
    let _turn = cfg!(target_os = "macos").then(|| SPAWNING.lock());
    let mut command = CommandWrap::from(command);
    // A session is a process group that has no terminal, so the program cannot write to ours.
    #[cfg(unix)]
    command.wrap(process_wrap::std::ProcessSession);
    #[cfg(windows)]
    command.wrap(process_wrap::std::JobObject);

    // A program that has just been copied is busy while another thread's child inherits the file.
    for _ in 1..TRIES {
        match command.spawn() {
            Err(why) if why.kind() == ErrorKind::ExecutableFileBusy => thread::sleep(POLL),
            spawned => return spawned,
        }
    }
    command.spawn()
}

/// A process and all that it has started. They end when this is dropped, on every way out.
struct Group<'a> {
    child: Box<dyn ChildWrapper>,
    folder: &'a Path,
}

impl Drop for Group<'_> {
    fn drop(&mut self) {
        // These fail only if there is nothing left to end.
        let _ = self.child.start_kill();
        let _ = self.child.inner_mut().wait();
        end_strays(self.folder);
    }
}

/// Ends the processes of this run that have moved to a group of their own.
#[cfg(target_os = "linux")]
fn end_strays(folder: &Path) {
    use std::os::unix::ffi::OsStrExt;

    use rustix::process::{Pid, Signal, kill_process};

    let mark = [MARK.as_bytes(), b"=", folder.as_os_str().as_bytes()].concat();
    for entry in std::fs::read_dir("/proc").into_iter().flatten().flatten() {
        let number = entry.file_name().to_str().and_then(|name| name.parse().ok());
        if let Some(process) = number.and_then(Pid::from_raw)
            && let Ok(variables) = std::fs::read(entry.path().join("environ"))
            && variables.split(|&byte| byte == 0).any(|variable| variable == mark)
        {
            let _ = kill_process(process, Signal::KILL);
        }
    }
}

#[cfg(not(target_os = "linux"))]
fn end_strays(_: &Path) {}

#[derive(Clone, Copy)]
enum Stream {
    Stdout,
    Stderr,
}

type Chunk = (Stream, Vec<u8>);

fn forward(pipe: Option<impl Read + Send + 'static>, stream: Stream, sender: SyncSender<Chunk>) {
    let Some(mut pipe) = pipe else { return };
    thread::spawn(move || {
        let mut buffer = vec![0; CHUNK];
        while let Ok(length @ 1..) = pipe.read(&mut buffer) {
            if sender.send((stream, buffer[..length].to_vec())).is_err() {
                break;
            }
        }
    });
}

struct Output {
    chunks: Receiver<Chunk>,
    stdout: Vec<u8>,
    stderr: Vec<u8>,
}

impl Output {
    fn hear(&mut self, wait: Duration) -> Result<(), RecvTimeoutError> {
        match self.chunks.recv_timeout(wait)? {
            (Stream::Stdout, bytes) => self.stdout.extend(bytes),
            (Stream::Stderr, bytes) => self.stderr.extend(bytes),
        }
        Ok(())
    }

    fn is_full(&self) -> bool {
        self.stdout.len() + self.stderr.len() > OUTPUT_LIMIT_MB << 20
    }
}
