//! The files and folders that match a path as it is being typed.

use std::path::{MAIN_SEPARATOR, PathBuf, is_separator};

use super::Way;

/// The path that typed text means: `~` is the home folder.
pub fn expand(typed: &str) -> PathBuf {
    let below_home =
        typed.strip_prefix('~').filter(|rest| rest.is_empty() || rest.starts_with(is_separator));
    match (below_home, std::env::home_dir()) {
        (Some(rest), Some(home)) => home.join(rest.trim_start_matches(is_separator)),
        _ => typed.into(),
    }
}

#[derive(Debug, Default)]
pub struct Matches {
    /// The typed text up to its last separator, once that folder has been listed.
    folder: Option<String>,
    /// All that the folder holds. A folder's name ends in a separator.
    listing: Vec<String>,
    pub names: Vec<String>,
    pub chosen: Option<usize>,
}

impl Matches {
    pub fn update(&mut self, typed: &str) {
        let typed = if typed == "~" { "~/" } else { typed };
        let (folder, start) = typed.split_at(typed.rfind(is_separator).map_or(0, |at| at + 1));
        if self.folder.as_deref() != Some(folder) {
            self.listing = list(folder);
            self.folder = Some(folder.into());
        }
        let start = start.to_lowercase();
        let matches = |name: &&String| {
            name.to_lowercase().starts_with(&start)
                && (!name.starts_with('.') || start.starts_with('.'))
        };
        self.names = self.listing.iter().filter(matches).cloned().collect();
        self.chosen = None;
    }

    pub fn choose(&mut self, way: Way) {
        let Some(last) = self.names.len().checked_sub(1) else { return };
        self.chosen = match (self.chosen, way) {
            (None, Way::Forward) => Some(0),
            (None, Way::Back) => Some(last),
            (Some(at), Way::Forward) => (at < last).then_some(at + 1),
            (Some(at), Way::Back) => at.checked_sub(1),
        };
    }

    /// The chosen path, or else as much as all the matches have in common.
    pub fn completion(&self) -> Option<String> {
        let mut name = self.names.get(self.chosen.unwrap_or(0))?.as_str();
        if self.chosen.is_none() {
            for other in &self.names {
                let shared = name.chars().zip(other.chars()).take_while(|(a, b)| a == b);
                name = &name[..shared.map(|(c, _)| c.len_utf8()).sum()];
            }
        }
        Some(format!("{}{name}", self.folder.as_deref()?))
    }
}

fn list(folder: &str) -> Vec<String> {
    let entries = expand(if folder.is_empty() { "." } else { folder }).read_dir();
    let name = |entry: std::fs::DirEntry| {
        let mut name = entry.file_name().into_string().ok()?;
        let kind = entry.file_type().ok()?;
        if kind.is_dir() || kind.is_symlink() && entry.path().is_dir() {
            name.push(MAIN_SEPARATOR);
        }
        Some(name)
    };
    let mut names: Vec<String> = entries.into_iter().flatten().flatten().filter_map(name).collect();
    names.sort_by_cached_key(|name| (name.to_lowercase(), name.clone()));
    names
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_leading_tilde_is_home() {
        assert_eq!(expand("~/a.txt"), std::env::home_dir().unwrap().join("a.txt"));
        assert_eq!(expand("~a/~"), PathBuf::from("~a/~"));
    }
}
