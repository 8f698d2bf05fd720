//! Where a path leads.

use std::fs;
use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;

/// As many as Linux follows before it reports a loop.
const MOST_LINKS: usize = 40;
/// Windows takes 260 characters without `\\?\`. This leaves room for a temporary file's name.
const LONGEST_USUAL_PATH: usize = 240;

/// Where a path leads, whether or not a file is there yet.
pub fn real_path(path: &Path) -> PathBuf {
    let mut path = path.to_path_buf();
    for _ in 0..MOST_LINKS {
        let Ok(target) = fs::read_link(&path) else { break };
        path = folder_of(&path).join(target);
    }
    // Where case does not matter, this also gives the name as the disk has it.
    if let Ok(real) = path.canonicalize() {
        return usual_form(real);
    }
    match (folder_of(&path).canonicalize(), path.file_name()) {
        (Ok(folder), Some(name)) => usual_form(folder.join(name)),
        _ => std::path::absolute(&path).unwrap_or(path),
    }
}

/// Windows's real paths begin with `\\?\`, which nobody types, and after which `/` is no separator.
fn usual_form(real: PathBuf) -> PathBuf {
    let short = real.to_str().filter(|text| text.len() <= LONGEST_USUAL_PATH);
    let Some(rest) = short.and_then(|text| text.strip_prefix(r"\\?\")) else { return real };
    match rest.strip_prefix(r"UNC\") {
        Some(share) => format!(r"\\{share}").into(),
        None if rest.get(1..3) == Some(r":\") => rest.into(),
        None => real,
    }
}

pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Where this program keeps what it remembers between runs.
pub fn state_folder() -> Option<PathBuf> {
    let platform = etcetera::choose_base_strategy().ok()?;
    Some(platform.state_dir().unwrap_or_else(|| platform.data_dir()).join("algocade"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_windows_path_keeps_its_prefix_only_if_it_needs_it() {
        assert_eq!(usual_form(r"\\?\C:\notes.txt".into()), Path::new(r"C:\notes.txt"));
        assert_eq!(usual_form(r"\\?\UNC\school\ann\a".into()), Path::new(r"\\school\ann\a"));
        for path in [&format!(r"\\?\C:\{}", "a".repeat(250)), r"\\?\Volume{1}\a", "/notes.txt"] {
            assert_eq!(usual_form(path.into()), Path::new(path));
        }
    }

    #[test]
    fn a_file_has_one_real_path_before_it_is_made_and_by_any_name_that_finds_it() {
        let folder = tempfile::tempdir().unwrap();
        let [file, capitals] = ["notes.txt", "NOTES.TXT"].map(|name| folder.path().join(name));
        let before = real_path(&file);
        fs::write(&file, "").unwrap();
        assert_eq!(real_path(&file), before);
        assert_eq!(real_path(&capitals) == before, capitals.exists());
    }
}
