//! Keeps a student's program from harming the machine, and from reading what is not its own.
//!
//! The program is started through a second algocade, which shuts itself in and then becomes it.
//! Doing so between fork and exec would take `unsafe`.

#[cfg(target_os = "linux")]
#[path = "linux.rs"]
mod system;
#[cfg(not(target_os = "linux"))]
#[path = "seatbelt.rs"]
mod system;
mod toolchain;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};

use anyhow::{Result, anyhow, ensure};

use self::system::is_available;
use crate::console::tell;
use crate::files::{explain, real_path};

pub const MOST_MEMORY_GB: u64 = 2;
pub const MOST_PROCESSES: u64 = 64;
/// How the second algocade begins its error, if it could not become the program.
pub const FAILURE: &str = "algocade cannot start ";
const FLAG: &str = "--confined";
/// How the names of variables end that say where tools are. Others may hold a teacher's secrets,
/// which a program could print into its report.
const TOOL_VARIABLES: [&str; 7] =
    ["PATH", "HOME", "ROOT", "PREFIX", "_DIR", "_VERSION", "VIRTUAL_ENV"];
const LOCALE_VARIABLES: [&str; 4] = ["LANG", "LC_ALL", "LC_CTYPE", "TZ"];

/// How far the user has loosened it.
#[derive(Clone, Debug)]
pub struct Permissions {
    /// What programs may read, beside their own files.
    pub allowed: Vec<PathBuf>,
    /// The names of further environment variables that they get.
    pub variables: Vec<String>,
    pub is_unconfined: bool,
}

impl Permissions {
    /// For so many programs.
    pub fn confinement(&self, programs: usize) -> Result<Confinement> {
        if self.is_unconfined || programs == 0 {
            return Ok(Confinement::Off);
        } else if is_available() {
            return Confinement::allowing(&self.allowed, &self.variables);
        }
        ensure!(
            programs == 1,
            "this system cannot confine programs, so these {programs} could do all that you can \
             (check them in a virtual machine, or add --unconfined if you trust them)"
        );
        tell("note", "this system cannot confine the program, so it can do all that you can");
        Ok(Confinement::Off)
    }
}

#[derive(Clone)]
pub enum Confinement {
    Off,
    On {
        /// What every program may read, beside the system's folders.
        readable: Vec<PathBuf>,
        environment: Vec<(OsString, OsString)>,
    },
}

impl Confinement {
    fn allowing(paths: &[PathBuf], variables: &[String]) -> Result<Self> {
        let mut readable = toolchain::on_search_path();
        for path in paths {
            let cannot = |why| anyhow!("cannot allow {}: {}", path.display(), explain(&why));
            readable.push(path.canonicalize().map_err(cannot)?);
        }
        let is_passed = |name: &str| {
            TOOL_VARIABLES.iter().any(|end| name.ends_with(end))
                || LOCALE_VARIABLES.contains(&name)
                || variables.iter().any(|variable| variable == name)
        };
        let passed = std::env::vars_os().filter(|(name, _)| name.to_str().is_some_and(is_passed));
        Ok(Self::On { readable, environment: passed.collect() })
    }

    /// Whether every confined program can read it. The path is a real one.
    pub fn leaves_open(&self, path: &Path) -> bool {
        let Self::On { readable, .. } = self else { return false };
        let is_allowed = readable.iter().any(|open| path.starts_with(real_path(open)));
        is_allowed || path.ancestors().any(system::is_systems)
    }

    /// The command for a program that may write only in `scratch`, and may read `inputs` too.
    pub fn command(&self, program: &Path, scratch: &Path, inputs: &[&Path]) -> Result<Command> {
        let Self::On { readable, environment } = self else { return Ok(Command::new(program)) };
        let mut command = Command::new(std::env::current_exe()?);
        command.env_clear().envs(environment.iter().cloned());
        command.arg(FLAG).arg(scratch).args(readable).args(inputs);
        command.args(toolchain::of(program)).arg("--").arg(program);
        Ok(command)
    }
}

/// Does the second algocade's part, if this is one. It ends only if that fails.
pub fn become_program() -> Option<ExitCode> {
    let arguments: Vec<OsString> = std::env::args_os().skip(1).collect();
    let (paths, words) = arguments.split_at(arguments.iter().position(|word| word == "--")?);
    let ([flag, scratch, readable @ ..], [_, program, arguments @ ..]) = (paths, words) else {
        return None;
    };
    (flag == FLAG).then(|| {
        let Err(why) = system::exec(scratch, readable, program, arguments);
        eprintln!("{FAILURE}{}: {why}", program.display());
        ExitCode::FAILURE
    })
}
