//! Calls into a program's classes, from a fresh start.

use std::time::{Duration, Instant};

use anyhow::Result;

use super::driver::{Driver, Heard};
use super::heap::Heap;
use super::process::{End, Finished};
use super::protocol::{Op, Reply, Request, Value, lines_of};
use super::run::{InputFile, Run, Trouble};
use super::{Program, crash, without_colour};

/// The runtime's own start does not count against a short `--timeout`.
const START_LIMIT: Duration = Duration::from_secs(10);
/// The wait for a call that is likely to hang.
pub const HASTE: Duration = Duration::from_millis(300);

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
        let keeps = program.can_keep_classes().then_some(true.into());
        let answer = session.ask(Op::Reset, typed, keeps.as_slice())?;
        Ok((session, answer))
    }

    pub fn ask(&mut self, op: Op, name: &str, arguments: &[Value]) -> Result<Answer> {
        if let Some(driver) = &mut self.driver {
            driver.send(Request::new(op, name, arguments))?;
        }
        let time = self.program.setup.time;
        let mut answer =
            self.hear(op, if op == Op::Reset { time.max(START_LIMIT) } else { time }, false)?;
        self.name_crash(&mut answer);
        Ok(answer)
    }

    /// Makes the requests without waiting for each answer, which is many times faster. The listener
    /// says whether it wants more. An exception is left in the reply, until it is [named].
    ///
    /// Together they have the time of one run. With `haste` each has that, and no hang is counted.
    ///
    /// [named]: Self::name_crash
    pub fn ask_all(
        &mut self,
        requests: &[Request],
        haste: Option<Duration>,
        mut listen: impl FnMut(&Self, Answer) -> bool,
    ) -> Result<()> {
        let lines = lines_of(requests)?;
        let writer = self.driver.as_mut().map(|driver| driver.process.type_in(lines));
        let deadline = Instant::now() + self.program.setup.time;
        let mut is_wanted = true;
        for request in requests {
            // What has gone wrong may well hang afterwards, and that is not worth the wait.
            let haste = if is_wanted { haste } else { Some(HASTE) };
            let limit = haste.unwrap_or(deadline.saturating_duration_since(Instant::now()));
            let answer = self.hear(request.op, limit, haste.is_some())?;
            is_wanted = is_wanted && listen(self, answer);
            if self.is_over() {
                return Ok(());
            }
        }
        if let (Some(driver), Some(writer)) = (&mut self.driver, writer) {
            driver.process.stdin = writer.join().ok().flatten();
        }
        Ok(())
    }

    /// Makes what it has thrown its trouble. That reads the student's files.
    pub fn name_crash(&self, Answer { reply, run, .. }: &mut Answer) {
        if let Some(driver) = &self.driver {
            let own_file = |name: &_| self.program.own_file(name, &driver.copy);
            let crash = crash::of_thrown(&reply.thrown, reply.is_out_of_input, own_file);
            run.trouble = crash.map(Trouble::Crashed);
        }
    }

    fn hear(&mut self, op: Op, limit: Duration, is_hasty: bool) -> Result<Answer> {
        let ended = |run| Ok(Answer { reply: Reply::default(), run, has_changed: false });
        let Some(mut driver) = self.driver.take() else {
            return ended(Run::after_hangs());
        };
        let (mut reply, printed) = match driver.hear(limit)? {
            Heard::Reply(reply, printed) => (reply, printed),
            Heard::End(Finished { end: End::TimedOut, .. }) if is_hasty => {
                return ended(Run { trouble: Some(Trouble::Hung(limit)), ..Run::default() });
            }
            Heard::End(finished) => {
                let mut run = self.program.read(finished, &driver.copy);
                if op != Op::Main {
                    run.trouble.get_or_insert(Trouble::Exited);
                }
                return ended(run);
            }
        };
        let complaint = crash::complaint(&reply.errors);
        let run = Run { output: without_colour(&printed), complaint, ..Run::default() };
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
