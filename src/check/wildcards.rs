//! Expands `class/*`, which the shells of Windows pass on as it is.

use std::path::{Component, Path, PathBuf};

use regex_lite::Regex;

const WILDCARDS: [char; 2] = ['*', '?'];

/// The paths that match, in order. A path that exists, or that matches nothing, stays as it is.
pub fn expand(path: &Path) -> Vec<PathBuf> {
    if path.exists() {
        return vec![path.into()];
    }
    let mut found = vec![PathBuf::new()];
    for part in path.components() {
        match pattern_of(part) {
            Some(pattern) => {
                found = found.iter().flat_map(|folder| matches_in(folder, &pattern)).collect();
            }
            None => found.iter_mut().for_each(|path| path.push(part)),
        }
    }
    found.retain(|path| path.exists());
    found.sort();
    if found.is_empty() { vec![path.into()] } else { found }
}

fn pattern_of(part: Component) -> Option<Regex> {
    let Component::Normal(name) = part else { return None };
    let name = name.to_str().filter(|name| name.contains(WILDCARDS))?;
    let pattern = regex_lite::escape(name).replace(r"\*", ".*").replace(r"\?", ".");
    Regex::new(&format!("(?i)^{pattern}$")).ok()
}

/// Hidden names are left out, as a shell leaves them out.
fn matches_in(folder: &Path, pattern: &Regex) -> Vec<PathBuf> {
    let entries = Path::new(".").join(folder).read_dir().into_iter().flatten().flatten();
    let is_match = |name: &str| !name.starts_with('.') && pattern.is_match(name);
    entries
        .map(|entry| entry.file_name())
        .filter(|name| is_match(&name.to_string_lossy()))
        .map(|name| folder.join(name))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_matches_in_any_part_and_keeps_what_matches_nothing() {
        let class = tempfile::tempdir().unwrap();
        for folder in ["bo (2)/src", "ann/src", "cy", ".git/src"] {
            std::fs::create_dir_all(class.path().join(folder)).unwrap();
        }
        for (pattern, names) in [
            ("*", &["ann", "bo (2)", "cy"][..]),
            ("*/src", &["ann/src", "bo (2)/src"]),
            ("B* (?)", &["bo (2)"]),
            ("z*", &["z*"]),
            ("absent", &["absent"]),
        ] {
            let paths: Vec<_> = names.iter().map(|name| class.path().join(name)).collect();
            assert_eq!(expand(&class.path().join(pattern)), paths);
        }
    }

    #[test]
    #[cfg(target_os = "linux")]
    fn a_name_that_is_not_utf_8_is_not_left_out() {
        use std::os::unix::ffi::OsStrExt;
        let class = tempfile::tempdir().unwrap();
        let zoe = class.path().join(std::ffi::OsStr::from_bytes(b"Zo\xEB"));
        std::fs::create_dir(&zoe).unwrap();
        assert_eq!(expand(&class.path().join("*")), [zoe]);
    }
}
