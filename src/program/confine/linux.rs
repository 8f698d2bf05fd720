//! Landlock guards the files and other processes, and seccomp what Landlock leaves open.

use std::convert::Infallible;
use std::ffi::{OsStr, OsString};
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use landlock::{
    ABI, Access, AccessFs, CompatLevel, Compatible, Ruleset, RulesetAttr, RulesetCreatedAttr,
    RulesetStatus, Scope, path_beneath_rules,
};
use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
use seccompiler::{BpfProgram, SeccompAction, SeccompFilter, TargetArch};

use super::MOST_MEMORY_GB;

const NEWEST: ABI = ABI::V9;
const SYSTEM: [&str; 14] = [
    "/bin",
    "/etc",
    "/lib",
    "/lib32",
    "/lib64",
    "/sbin",
    "/usr",
    "/proc",
    "/sys",
    "/nix/store",
    "/snap",
    "/home/linuxbrew",
    "/dev/random",
    "/dev/urandom",
];
const LARGEST_FILE: u64 = 256 << 20;
const MOST_THREADS: u64 = 2048;

/// Landlock's first versions know neither the network nor `truncate`.
const REFUSED: [i64; 4] =
    [libc::SYS_socket, libc::SYS_io_uring_setup, libc::SYS_truncate, libc::SYS_keyctl];
/// These succeed and do nothing. Landlock would let them change any file's mode, owner, times and
/// attributes, and a process that left its group would not be ended with it.
const IGNORED: [i64; 16] = [
    libc::SYS_fchmod,
    libc::SYS_fchmodat,
    FCHMODAT2,
    libc::SYS_fchown,
    libc::SYS_fchownat,
    libc::SYS_utimensat,
    libc::SYS_setxattr,
    libc::SYS_lsetxattr,
    libc::SYS_fsetxattr,
    SETXATTRAT,
    libc::SYS_removexattr,
    libc::SYS_lremovexattr,
    libc::SYS_fremovexattr,
    REMOVEXATTRAT,
    libc::SYS_setsid,
    libc::SYS_setpgid,
];
/// The older forms of those, which newer processors lack.
const ALSO_IGNORED: &[i64] = &[
    #[cfg(target_arch = "x86_64")]
    libc::SYS_chmod,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_chown,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_lchown,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_utime,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_utimes,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_futimesat,
];
// The libc crate lacks these for some processors. They are the same on all.
const FCHMODAT2: i64 = 452;
const SETXATTRAT: i64 = 463;
const REMOVEXATTRAT: i64 = 466;

pub fn is_available() -> bool {
    let ruleset = Ruleset::default().set_compatibility(CompatLevel::HardRequirement);
    TargetArch::try_from(std::env::consts::ARCH).is_ok()
        && ruleset.handle_access(AccessFs::from_all(ABI::V1)).and_then(Ruleset::create).is_ok()
}

pub fn is_systems(folder: &Path) -> bool {
    SYSTEM.iter().any(|own| folder == Path::new(own))
}

pub fn exec(
    scratch: &OsStr,
    readable: &[OsString],
    program: &OsStr,
    arguments: &[OsString],
) -> Result<Infallible> {
    limit_resources()?;
    limit_files(scratch, readable)?;
    filter(&REFUSED, libc::EACCES)?;
    filter(&[&IGNORED, ALSO_IGNORED].concat(), 0)?;
    Err(Command::new(program).args(arguments).exec().into())
}

fn limit_resources() -> Result<()> {
    // The limit is on all the user's threads, so those that run already are added to it.
    let load = std::fs::read_to_string("/proc/loadavg")?;
    let running: u64 = load.split([' ', '/']).nth(4).context("no count of threads")?.parse()?;
    for (resource, most) in [
        (Resource::Data, MOST_MEMORY_GB << 30),
        (Resource::Fsize, LARGEST_FILE),
        (Resource::Core, 0),
        (Resource::Nproc, running + MOST_THREADS),
    ] {
        let most = Some(most.min(getrlimit(resource).maximum.unwrap_or(most)));
        setrlimit(resource, Rlimit { current: most, maximum: most })?;
    }
    Ok(())
}

fn limit_files(scratch: &OsStr, readable: &[OsString]) -> Result<()> {
    // We write in the scratch folder too, and a link or a device there would lead us out of it.
    let special = AccessFs::MakeSym | AccessFs::MakeFifo | AccessFs::MakeChar | AccessFs::MakeBlock;
    let writing = AccessFs::from_all(NEWEST) & !special;
    let status = Ruleset::default()
        .handle_access(AccessFs::from_all(NEWEST))?
        .scope(Scope::from_all(NEWEST))?
        .create()?
        .add_rules(path_beneath_rules(SYSTEM, AccessFs::from_read(NEWEST)))?
        .add_rules(path_beneath_rules(readable, AccessFs::from_read(NEWEST)))?
        .add_rules(path_beneath_rules([scratch], writing))?
        .add_rules(path_beneath_rules(["/dev/null", "/dev/zero"], writing))?
        .restrict_self()?;
    ensure!(status.ruleset != RulesetStatus::NotEnforced, "Landlock is not in force");
    Ok(())
}

/// Makes these system calls return this error number, and do nothing.
fn filter(calls: &[i64], error: i32) -> Result<()> {
    let filter = SeccompFilter::new(
        calls.iter().map(|&call| (call, Vec::new())).collect(),
        SeccompAction::Allow,
        SeccompAction::Errno(error.cast_unsigned()),
        std::env::consts::ARCH.try_into()?,
    )?;
    Ok(seccompiler::apply_filter(&BpfProgram::try_from(filter)?)?)
}
