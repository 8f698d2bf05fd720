//! Talks to one process, within limits on its time and its output.

use std::io::{Read, Write};
use std::path::{Path, PathBuf};
use std::process::{ChildStdin, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};

use super::folder::Scratch;
use super::group::Group;
use super::run::OUTPUT_LIMIT_MB;
use super::{confine, interrupt};

/// How often a process is asked whether it has ended.
const POLL: Duration = Duration::from_millis(2);
/// How often its memory and its children are counted.
const WATCH: Duration = Duration::from_millis(50);
/// How long to wait for the last output, in case something that got away still holds the pipe.
const LAST_WORDS: Duration = Duration::from_secs(1);
const CHUNK: usize = 64 * 1024;
const CHUNKS_IN_FLIGHT: usize = 16;
/// They would change a verdict, and Java announces them on stderr.
const JAVA_OPTIONS: [&str; 4] =
    ["JAVA_TOOL_OPTIONS", "_JAVA_OPTIONS", "JDK_JAVA_OPTIONS", "JDK_JAVAC_OPTIONS"];

pub enum End {
    Exited(ExitStatus),
    TimedOut,
    Flooded,
    /// What it did too much of.
    Excessive(String),
}

pub struct Finished {
    pub end: End,
    pub stdout: String,
    pub stderr: String,
}

/// What has come, and has not been taken yet.
#[derive(Default)]
pub struct Output {
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
}

pub struct Process {
    group: Group,
    pub stdin: Option<ChildStdin>,
    /// Whether each is from stdout, and its bytes.
    chunks: Receiver<(bool, Vec<u8>)>,
    pub output: Output,
    last_watched: Instant,
}

/// Runs a command to its end.
pub fn run(command: Command, scratch: &Scratch, typed: &str, limit: Duration) -> Result<Finished> {
    let mut process = Process::start(command, scratch)?;
    process.type_in(typed.into());
    Ok(process.wait(limit, |_| false)?.expect("nothing else ends the wait"))
}

/// Where a program is, as the shell would find it.
pub fn find(name: &Path) -> Result<PathBuf> {
    let found = which::which(name).ok().and_then(|path| std::path::absolute(path).ok());
    found
        .with_context(|| format!("cannot run {}: no such program (check its name)", name.display()))
}

impl Process {
    pub fn start(mut command: Command, scratch: &Scratch) -> Result<Self> {
        interrupt::check()?;
        command.current_dir(scratch.work()).env("PWD", scratch.work());
        command.env("TMPDIR", scratch.top()).env("XDG_CACHE_HOME", scratch.top());
        // So that Python writes no cache, loses no output when it is stopped, and speaks UTF-8.
        command.env("PYTHONDONTWRITEBYTECODE", "1").env("PYTHONUNBUFFERED", "1");
        command.env("PYTHONIOENCODING", "utf-8");
        for variable in JAVA_OPTIONS {
            command.env_remove(variable);
        }
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let name = command.get_program().display().to_string();
        let mut group = Group::spawn(command).or_else(|why| bail!("cannot run {name}: {why}"))?;

        let (sender, chunks) = mpsc::sync_channel(CHUNKS_IN_FLIGHT);
        forward(group.child.stdout().take(), true, sender.clone());
        forward(group.child.stderr().take(), false, sender);
        let stdin = group.child.stdin().take();
        Ok(Self { group, stdin, chunks, output: Output::default(), last_watched: Instant::now() })
    }

    /// It takes a thread, since a program may block on one pipe while we wait on another. Stdin
    /// ends after these bytes, unless it is taken back from the thread.
    pub fn type_in(&mut self, bytes: Vec<u8>) -> JoinHandle<Option<ChildStdin>> {
        let stdin = self.stdin.take();
        thread::spawn(move || {
            let mut stdin = stdin?;
            stdin.write_all(&bytes).ok().map(|()| stdin)
        })
    }

    /// Listens until the output `is_enough`, which gives `None`, or until the process is over.
    pub fn wait(
        &mut self,
        limit: Duration,
        mut is_enough: impl FnMut(&mut Output) -> bool,
    ) -> Result<Option<Finished>> {
        let began = Instant::now();
        let mut end = loop {
            interrupt::check()?;
            if self.hear(POLL) == Err(RecvTimeoutError::Disconnected) {
                thread::sleep(POLL);
            }
            if is_enough(&mut self.output) {
                return Ok(None);
            } else if let Some(status) = self.group.child.inner_mut().try_wait()? {
                break End::Exited(status);
            } else if self.is_full() {
                break End::Flooded;
            } else if began.elapsed() > limit {
                break End::TimedOut;
            } else if self.last_watched.elapsed() > WATCH {
                if let Some(excess) = self.group.excess() {
                    break End::Excessive(excess);
                }
                self.last_watched = Instant::now();
            }
        };
        self.group.end();

        let ended = Instant::now();
        while !self.is_full() && self.hear(LAST_WORDS.saturating_sub(ended.elapsed())).is_ok() {}
        if self.is_full() {
            end = End::Flooded;
        }
        let [stdout, stderr] = [&self.output.stdout, &self.output.stderr]
            .map(|bytes| String::from_utf8_lossy(bytes).into_owned());
        if let Some(why) = stderr.strip_prefix(confine::FAILURE) {
            bail!("cannot run {}", why.trim_end());
        }
        Ok(Some(Finished { end, stdout, stderr }))
    }

    fn hear(&mut self, wait: Duration) -> Result<(), RecvTimeoutError> {
        let (is_stdout, bytes) = self.chunks.recv_timeout(wait)?;
        let Output { stdout, stderr } = &mut self.output;
        if is_stdout { stdout } else { stderr }.extend(bytes);
        Ok(())
    }

    fn is_full(&self) -> bool {
        self.output.stdout.len() + self.output.stderr.len() > OUTPUT_LIMIT_MB << 20
    }
}

fn forward(
    pipe: Option<impl Read + Send + 'static>,
    is_stdout: bool,
    sender: SyncSender<(bool, Vec<u8>)>,
) {
    let Some(mut pipe) = pipe else { return };
    thread::spawn(move || {
        let mut buffer = vec![0; CHUNK];
        while let Ok(length @ 1..) = pipe.read(&mut buffer) {
            if sender.send((is_stdout, buffer[..length].to_vec())).is_err() {
                break;
            }
        }
    });
}
