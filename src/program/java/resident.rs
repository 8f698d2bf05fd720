//! Compilers that stay running, since most of javac's time goes on starting it.
//!
//! Each is a driver that only compiles, and so runs nothing of a student's. It is confined to a
//! folder that holds one program at a time.

use std::ffi::OsString;
use std::path::Path;
use std::sync::{Mutex, MutexGuard, PoisonError};

use anyhow::Result;

use super::jdk::{COMPILE_LIMIT, JAVAC_OPTIONS, Jdk};
use crate::program::confine::Confinement;
use crate::program::driver::{Driver, Heard};
use crate::program::folder::Scratch;
use crate::program::process::Process;
use crate::program::protocol::{Op, Request, Value};

/// Or else the rubbish of one program after another fills all the memory that Java may have.
const SMALL_HEAP: [&str; 3] = ["-Xms24m", "-Xmn16m", "-XX:SoftRefLRUPolicyMSPerMB=0"];

/// Those that are idle.
#[derive(Default)]
pub struct Residents(Mutex<Vec<Driver>>);

impl Residents {
    /// As [`Jdk::javac`]. It gives `None` if the compiler itself has gone wrong, as it may for
    /// want of memory: a fresh one then has the last word.
    pub fn javac(
        &self,
        jdk: &Jdk,
        build: &Scratch,
        arguments: &[OsString],
        confinement: &Confinement,
    ) -> Result<Option<(bool, String)>> {
        let idle = self.idle().pop();
        let mut compiler = idle.map_or_else(|| start(jdk, confinement), Ok)?;
        let own = arguments.iter().map(|argument| argument.to_string_lossy());
        let words = JAVAC_OPTIONS.map(Value::from).into_iter().chain(own.map(|it| (&*it).into()));

        move_all(&build.work(), &compiler.copy.work())?;
        compiler.send(Request::new(Op::Compile, "", &words.collect::<Vec<_>>()))?;
        let heard = compiler.hear(COMPILE_LIMIT)?;
        move_all(&compiler.copy.work(), &build.work())?;

        let Heard::Reply(reply, said) = heard else { return Ok(None) };
        // 1 stands for errors in the program, and any more for the compiler's own.
        let Value::Whole(code @ (0 | 1)) = reply.value else { return Ok(None) };
        self.idle().push(compiler);
        Ok(Some((code == 0, said)))
    }

    fn idle(&self) -> MutexGuard<'_, Vec<Driver>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn start(jdk: &Jdk, confinement: &Confinement) -> Result<Driver> {
    let (copy, classes) = (Scratch::new()?, &jdk.driver(confinement, || None)?.build);
    let mut command = jdk.java(&copy, &[classes.top()], confinement)?;
    command.args(SMALL_HEAP).arg("-cp").arg(classes.work()).arg("algocade.Driver");
    Ok(Driver { process: Process::start(command, &copy)?, copy })
}

fn move_all(from: &Path, to: &Path) -> Result<()> {
    for entry in std::fs::read_dir(from)?.collect::<Result<Vec<_>, _>>()? {
        std::fs::rename(entry.path(), to.join(entry.file_name()))?;
    }
    Ok(())
}
