//! Tells one student's files from another's, where a course's system has put all in one folder.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::LazyLock;

use anyhow::{Result, bail};
use regex_lite::Regex;

use super::folder::Folder;

/// The part of a file's name that is the same throughout one submission.
static OWNER: LazyLock<Regex> = LazyLock::new(|| {
    let canvas = r"([^A-Z]*?(?:_LATE)?_\d+)_\d+_|(anon_[^_]+)_";
    let moodle = r"(.+_\d+)_assignsubmission_";
    let blackboard = r"(.+_attempt_[\d-]+)[_.]";
    Regex::new(&format!("^(?:{moodle}|{blackboard}|{canvas})")).expect("it is a valid pattern")
});

fn owner(path: &Path) -> Option<String> {
    let name = path.iter().next()?.to_string_lossy();
    let part = OWNER.captures(&name)?.iter().skip(1).flatten().next()?;
    Some(part.as_str().replace("_LATE", ""))
}

/// If the folder holds several submissions, keeps only the files of the `named` file's.
pub fn keep_one(folder: &mut Folder, named: Option<&Path>) -> Result<()> {
    let is_code = |path: &&Path| path.extension().is_some_and(|end| end == "java" || end == "py");
    let code = folder.files.iter().map(|file| file.path.as_path()).filter(is_code);
    let owners: BTreeMap<_, _> = code.filter_map(|path| Some((owner(path)?, path))).collect();
    match (named, owners.first_key_value(), owners.keys().last()) {
        _ if owners.len() < 2 => {}
        (None, Some((first, file)), Some(last)) => bail!(
            "it holds {} students' files, from {first} to {last} ({})",
            owners.len(),
            cure(file)
        ),
        _ => folder.files.retain(|file| owner(&file.path) == named.and_then(owner)),
    }
    Ok(())
}

/// What to type instead, going by one student's file.
fn cure(file: &Path) -> String {
    if file.iter().count() > 1 {
        return "name each student's folder, as in FOLDER/*".into();
    }
    let name = file.to_string_lossy();
    let own_name = name.rsplit('_').next().unwrap_or_default();
    format!("name one file of each, as in FOLDER/*_{own_name}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_cure_fits_a_flat_download_or_one_with_folders() {
        assert!(cure("mossada_41_700_WordNode.java".as_ref()).ends_with("FOLDER/*_WordNode.java"));
        assert!(cure("Ada_12_assignsubmission_file/A.java".as_ref()).ends_with("FOLDER/*"));
    }

    #[test]
    fn the_owner_is_read_from_the_names_that_courses_systems_give() {
        for (name, right) in [
            ("mossada_41_700_Player-1.java", Some("mossada_41")),
            ("mossada_LATE_41_701_Game_7_2_final.java", Some("mossada_41")),
            ("Ada Moss_12_assignsubmission_file_Player.java", Some("Ada Moss_12")),
            (
                "A7_amoss_attempt_2026-01-02-03-04-05_Player.java",
                Some("A7_amoss_attempt_2026-01-02-03-04-05"),
            ),
            ("Lab_7_2_Player.java", None),
            ("Player.java", None),
        ] {
            assert_eq!(owner(name.as_ref()).as_deref(), right, "{name}");
        }
    }
}
