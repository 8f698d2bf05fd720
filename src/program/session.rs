//! Calls into a program's classes, from a fresh start.

use std::time::Duration;

use anyhow::Result;

use super::driver::{Driver, Heard};
use super::heap::Heap;
use super::protocol::{Op, Reply, Request, Value};
use super::run::{InputFile, Run, Trouble};
use super::{Program, crash, without_colour};

/// The runtime's own start does not count against a short `--timeout`.
const START_LIMIT: Duration = Duration::from_secs(10);

pub struct Session<'a> {
    pub program: &'a Program<'a>,
    /// None once its process is over.
    driver: Option<Driver>,
    pub heap: Heap,
}

pub struct Answer {
    pub reply: Reply,
    pub run: Run,
    /// Whether any object that was known before has changed.
    pub has_changed: bool,
}

impl<'a> Session<'a> {
    /// The answer says whether the classes could be loaded.
    pub fn start(
        program: &'a Program,
        file: Option<&InputFile>,
        typed: &str,
    ) -> Result<(Self, Answer)> {
        let driver = Some(program.ready_driver(file)?);
        let mut session = Self { program, driver, heap: Heap::default() };
        let answer = session.ask(Op::Reset, typed, &[])?;
        Ok((session, answer))
    }

    pub fn ask(&mut self, op: Op, name: &str, arguments: &[Value]) -> Result<Answer> {
        let ended = |run| Ok(Answer { reply: Reply::default(), run, has_changed: false });
        let Some(mut driver) = self.driver.take() else {
            return ended(Run::after_hangs());
        };
        let time = self.program.setup.time;
        let limit = if op == Op::Reset { time.max(START_LIMIT) } else { time };
        let (mut reply, printed) = match driver.ask(&Request::new(op, name, arguments), limit)? {
            Heard::Reply(reply, printed) => (reply, printed),
            Heard::End(finished) => {
                let mut run = self.program.read(finished, &driver.copy);
                if op != Op::Main {
                    run.trouble.get_or_insert(Trouble::Exited);
                }
                return ended(run);
            }
        };
        let own_file = |name: &_| self.program.own_file(name, &driver.copy);
        let crash = crash::of_thrown(&reply.thrown, reply.is_out_of_input, own_file);
        let run = Run {
            output: without_colour(&printed),
            trouble: crash.map(Trouble::Crashed),
            complaint: crash::complaint(&reply.errors),
            ..Run::default()
        };
        let has_changed = self.heap.update(std::mem::take(&mut reply.objects));
        self.driver = Some(driver);
        Ok(Answer { reply, run, has_changed })
    }

    pub fn is_over(&self) -> bool {
        self.driver.is_none()
    }
}

impl Drop for Session<'_> {
    fn drop(&mut self) {
        self.program.idle_drivers().extend(self.driver.take());
    }
}
