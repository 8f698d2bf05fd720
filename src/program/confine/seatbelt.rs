//! macOS confines through `sandbox-exec`. Other systems have no such program, and cannot.

use std::convert::Infallible;
use std::ffi::{OsStr, OsString};
use std::path::Path;
use std::process::Command;

use anyhow::Result;

const SANDBOX_EXEC: &str = "/usr/bin/sandbox-exec";
/// A later rule overrules an earlier one.
const PROFILE: &str = r#"(version 1) (deny default)
(allow process-exec process-fork sysctl-read file-read-metadata)
(allow signal process-info* (target same-sandbox))
(allow mach-lookup (global-name "com.apple.system.opendirectoryd.libinfo"))
(allow file-read* (literal "/") (subpath "/bin") (subpath "/sbin") (subpath "/usr")
    (subpath "/Library") (subpath "/Applications") (subpath "/System/Library")
    (subpath "/System/Volumes/Preboot") (subpath "/opt/homebrew") (subpath "/opt/local")
    (subpath "/private/etc") (subpath "/private/var/db") (subpath "/private/var/select")
    (literal "/dev/random") (literal "/dev/urandom"))
(allow file-read* file-write* (subpath (param "PATH0")) (literal "/dev/null"))
(deny file-write-create (vnode-type SYMLINK))"#;

pub fn is_available() -> bool {
    Path::new(SANDBOX_EXEC).is_file()
}

pub fn is_systems(folder: &Path) -> bool {
    PROFILE.contains(&format!("(subpath \"{}\")", folder.display()))
}

pub fn exec(
    scratch: &OsStr,
    readable: &[OsString],
    program: &OsStr,
    arguments: &[OsString],
) -> Result<Infallible> {
    let mut command = Command::new(SANDBOX_EXEC);
    let mut profile = PROFILE.to_owned();
    let readable = readable.iter().filter_map(|path| Path::new(path).canonicalize().ok());
    // As parameters, paths need no quoting.
    for (index, path) in
        [Path::new(scratch).canonicalize()?].into_iter().chain(readable).enumerate()
    {
        let mut parameter = OsString::from(format!("PATH{index}="));
        parameter.push(path);
        command.arg("-D").arg(parameter);
        profile += &format!("\n(allow file-read* (subpath (param \"PATH{index}\")))");
    }
    command.args(["-p", &profile]).arg(program).args(arguments);
    #[cfg(unix)]
    return Err(std::os::unix::process::CommandExt::exec(&mut command).into());
    #[cfg(not(unix))]
    anyhow::bail!("this system cannot confine a program")
}
