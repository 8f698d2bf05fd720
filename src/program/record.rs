//! Runs a program with a recorder in its driver, and passes on its steps as they come.

use std::path::Path;
use std::time::Duration;

use anyhow::{Result, ensure};
use memchr::memmem;

use super::folder::Scratch;
use super::process::{End, Finished, Output, Process};
use super::protocol::{END, Op, Reply, Request, STEP, Step, Thrown, lines_of};
use super::run::Trouble;
use super::{Launch, Program, SourceFile, without_colour};

/// What a recorded program has done, in the order of doing it.
pub enum Heard {
    Printed(String),
    Step(Step),
}

pub enum Outcome {
    Exit,
    /// The exception and then its causes, and whether it came of reading past the end of stdin.
    Crash(Vec<Thrown>, bool),
    /// It was stopped from outside, or died without an exception.
    Trouble(Trouble),
    /// The listener has had enough.
    Dismissed,
}

impl Outcome {
    /// An error of ours, such as a full disk.
    pub fn failed(why: &anyhow::Error) -> Self {
        Self::Trouble(Trouble::NotRun(why.to_string()))
    }
}

impl Program<'_> {
    /// The file that a recorder or an exception calls by this name.
    pub fn source_named(&self, name: &str) -> Option<SourceFile> {
        if !self.is_java() {
            let path = self.folder.paths().find(|&path| path == Path::new(name))?;
            return SourceFile::read(&self.folder.root, path, self.setup.encoding).ok();
        }
        let in_package = |file: &SourceFile| {
            [&file.outline.package[..], &[file.java_name()]].concat().join("/") == name
        };
        let mut files = self.files.iter();
        files
            .clone()
            .find(|file| in_package(file))
            .or(files.find(|file| file.java_name() == name))
            .cloned()
    }

    /// The request that runs the whole of it.
    pub fn main_request(&self) -> Result<Request> {
        let name = match &self.launch {
            Launch::Java { main, .. } => main.clone(),
            Launch::Python { main, .. } => main.as_ref().map(|path| path.display().to_string()),
            Launch::Command(_) => None,
        };
        ensure!(name.is_some(), "no class in it has a main method (add one that makes some calls)");
        Ok(Request::new(Op::Main, &name.unwrap_or_default(), &[]))
    }

    /// Makes the requests, with only the method `within` recorded unless that is empty. The
    /// listener says whether it wants more. It is also called now and then with nothing.
    pub fn record(
        &self,
        typed: &str,
        within: &str,
        requests: &[Request],
        limit: Duration,
        mut listen: impl FnMut(Vec<Heard>) -> bool,
    ) -> Result<Outcome> {
        let copy = Scratch::new()?;
        self.folder.copy_to(&copy, None, &self.paths)?;
        let is_whole = requests.iter().any(|request| request.op == Op::Main);
        let mut process = Process::start(self.driver_command(&copy, is_whole, true)?, &copy)?;
        let start = [Request::new(Op::Reset, typed, &[]), Request::new(Op::Record, within, &[])];
        // The driver ends when its stdin does.
        process.type_in(lines_of(&[&start, requests].concat())?);

        let mut last_reply = Reply::default();
        let mut hear = |output: &mut Output| {
            if let Some(reply) = last_reply_in(&output.stderr) {
                last_reply = serde_json::from_slice(reply).unwrap_or_default();
                output.stderr.clear();
            }
            !listen(take_steps(&mut output.stdout))
        };
        let Some(Finished { end, stdout, stderr }) = process.wait(limit, &mut hear)? else {
            return Ok(Outcome::Dismissed);
        };
        let mut rest = Output { stdout: stdout.into(), stderr: stderr.into() };
        if hear(&mut rest) {
            return Ok(Outcome::Dismissed);
        }
        let [printed, stderr] = [rest.stdout, rest.stderr].map(|bytes| text_of(&bytes));
        // A step may have been cut short.
        listen(vec![Heard::Printed(printed.split(STEP).next().unwrap_or_default().into())]);
        Ok(match end {
            End::Exited(_) if !last_reply.thrown.is_empty() => {
                Outcome::Crash(last_reply.thrown, last_reply.is_out_of_input)
            }
            End::Exited(status) if status.code().is_some() => Outcome::Exit,
            end => {
                let run = self.read(Finished { end, stdout: printed, stderr }, &copy);
                match run.trouble {
                    Some(Trouble::Hung(_)) => Outcome::Trouble(Trouble::Hung(limit)),
                    trouble => trouble.map_or(Outcome::Exit, Outcome::Trouble),
                }
            }
        })
    }
}

/// The runtime's own warnings may come before it.
fn last_reply_in(stderr: &[u8]) -> Option<&[u8]> {
    let last_line = stderr.strip_suffix(b"\n")?.rsplit(|&byte| byte == b'\n').next()?;
    last_line.starts_with(b"{").then_some(last_line)
}

/// Takes the whole steps, and what was printed before each.
fn take_steps(stdout: &mut Vec<u8>) -> Vec<Heard> {
    let mut heard = Vec::new();
    let mut taken = 0;
    while let Some(printed) = memmem::find(&stdout[taken..], STEP.as_bytes())
        && let json = taken + printed + STEP.len()
        && let Some(length) = memchr::memchr(b'\n', &stdout[json..])
    {
        if printed > 0 {
            heard.push(Heard::Printed(text_of(&stdout[taken..taken + printed])));
        }
        heard.extend(serde_json::from_slice(&stdout[json..json + length]).map(Heard::Step));
        taken = json + length + 1;
    }
    stdout.drain(..taken);
    heard
}

fn text_of(printed: &[u8]) -> String {
    without_colour(&String::from_utf8_lossy(printed).replace(END, ""))
}
