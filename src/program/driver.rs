//! One process that runs a driver, and serves one session after another.

use std::io::Write;
use std::time::Duration;

use anyhow::{Context, Result};

use super::folder::Scratch;
use super::process::{Finished, Output, Process};
use super::protocol::{END, Reply, Request};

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
    pub fn ask(&mut self, request: &Request, limit: Duration) -> Result<Heard> {
        let line = serde_json::to_string(request)? + "\n";
        if let Some(stdin) = &mut self.process.stdin {
            // If it has ended, the wait says how.
            let _ = stdin.write_all(line.as_bytes());
        }
        let has_replied = |output: &mut Output| {
            reply_in(&output.stderr).is_some()
                && memchr::memmem::rfind(&output.stdout, END.as_bytes()).is_some()
        };
        if let Some(finished) = self.process.wait(limit, has_replied)? {
            return Ok(Heard::End(finished));
        }
        let Output { stdout, stderr } = std::mem::take(&mut self.process.output);
        let reply = reply_in(&stderr).and_then(|line| serde_json::from_slice(line).ok());
        let printed = String::from_utf8_lossy(&stdout).replace(END, "");
        Ok(Heard::Reply(reply.context("its driver's reply cannot be read")?, printed))
    }
}

/// The runtime's own warnings may come before it.
pub fn reply_in(stderr: &[u8]) -> Option<&[u8]> {
    let last_line = stderr.strip_suffix(b"\n")?.rsplit(|&byte| byte == b'\n').next()?;
    last_line.starts_with(b"{").then_some(last_line)
}
