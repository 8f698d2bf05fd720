//! The folders that a compiler or an interpreter needs, wherever it was installed.

use std::path::{Path, PathBuf};

/// Beside `bin`. The whole of that folder could be the home folder.
const PARTS: [&str; 7] = ["bin", "lib", "lib64", "libexec", "include", "conf", "pyvenv.cfg"];

pub fn of(program: &Path) -> Vec<PathBuf> {
    let Ok(real) = program.canonicalize() else { return Vec::new() };
    let mut paths: Vec<_> =
        [program, &real].iter().filter_map(|p| p.parent()).flat_map(round).collect();
    // A JDK, and a conda environment, hold nothing else.
    let is_whole = |top: &&Path| top.join("jre").is_dir() || top.join("conda-meta").is_dir();
    paths.extend(real.ancestors().filter(is_whole).map(Path::to_owned));
    paths.push(real);
    paths
}

/// For a script that starts its interpreter by name.
pub fn on_search_path() -> Vec<PathBuf> {
    let search_path = std::env::var_os("PATH").unwrap_or_default();
    let folders = std::env::split_paths(&search_path).filter(|folder| folder.is_absolute());
    folders.flat_map(|folder| round(&folder)).collect()
}

/// What goes with a folder of programs.
fn round(programs: &Path) -> Vec<PathBuf> {
    match programs.parent() {
        Some(top) if programs.ends_with("bin") => PARTS.map(|part| top.join(part)).into(),
        // A version manager, such as pyenv, keeps the real programs beside its stand-ins.
        Some(top) if programs.ends_with("shims") => vec![top.into()],
        _ => Vec::new(),
    }
}
