//! One process that runs a driver, and serves one session after another.

use std::io::Write;
use std::ops::Range;
use std::time::Duration;

use anyhow::{Context, Result};
use memchr::memmem;

use super::folder::Scratch;
use super::process::{Finished, Output, Process};
use super::protocol::{END, Reply, Request, lines_of};

pub struct Driver {
    // It must end before its folder is deleted.
    pub process: Process,
    pub copy: Scratch,
}

pub enum Heard {
    /// With what the student's code printed.
    Reply(Reply, String),
    /// The process is over.
    End(Finished),
}

impl Driver {
    pub fn send(&mut self, request: Request) -> Result<()> {
        let line = lines_of(&[request])?;
        if let Some(stdin) = &mut self.process.stdin {
            // If it has ended, the wait says how.
            let _ = stdin.write_all(&line);
        }
        Ok(())
    }

    /// The oldest reply that has not been heard.
    pub fn hear(&mut self, limit: Duration) -> Result<Heard> {
        let finished = match next_reply(&self.process.output) {
            Some(_) => None,
            None => self.process.wait(limit, |output| next_reply(output).is_some())?,
        };
        let Some((line, printed)) = next_reply(&self.process.output) else {
            return Ok(Heard::End(finished.expect("nothing else ends the wait")));
        };
        let Output { stdout, stderr } = &mut self.process.output;
        let reply = serde_json::from_slice(&stderr[line.clone()]);
        let text = String::from_utf8_lossy(&stdout[..printed]).into_owned();
        stderr.drain(..line.end);
        stdout.drain(..printed + END.len());
        Ok(Heard::Reply(reply.context("its driver's reply cannot be read")?, text))
    }
}

/// Where its line is, and how much was printed before it. The runtime's own warnings are passed.
fn next_reply(Output { stdout, stderr }: &Output) -> Option<(Range<usize>, usize)> {
    let start = if stderr.starts_with(b"{") { 0 } else { memmem::find(stderr, b"\n{")? + 1 };
    let length = memchr::memchr(b'\n', &stderr[start..])? + 1;
    Some((start..start + length, memmem::find(stdout, END.as_bytes())?))
}
