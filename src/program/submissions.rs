//! Tells one student's files from another's, by the names that courses' systems give them.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::LazyLock;

use anyhow::{Result, bail};
use regex_lite::Regex;

use super::folder::Folder;
use super::sources::is_code;
use crate::text::pattern;

/// The first that fits a name counts. Canvas's come last, since they say least.
static FORMS: LazyLock<Vec<(System, Regex)>> = LazyLock::new(|| {
    let late = "(?<late>LATE_|late_)?";
    let forms: [(_, String); 6] = [
        (System::Moodle, r"(?<name>.+?)(_(?<id>\d+))?_assignsubmission_[a-z]+_?".into()),
        (System::Blackboard, r"(?<name>.+?)_attempt_(?<sent>\d{4}(-\d\d){5})(_|\.txt$)".into()),
        (System::Canvas, format!(r"{late}(?<name>anon)_(?<id>[^_]+)_((?<sent>\d+)_)?")),
        (System::Canvas, r"(?<name>[^A-Z]*?)(?<id>\d+)_question_\d+_(?<sent>\d+)_".into()),
        (System::Canvas, format!(r"(?<name>[^A-Z]*?)_{late}(?<id>\d+)_(?<sent>\d+)_")),
        (
            System::Canvas,
            format!(r"(?<name>[^A-Z]*?)_{late}(?<id>\d+)_(?<file>(text|link)\.html)$"),
        ),
    ];
    forms.into_iter().map(|(system, form)| (system, pattern(&format!("^{form}")))).collect()
});

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum System {
    Canvas,
    Moodle,
    Blackboard,
}

/// What the name of a file or folder in a download says.
#[derive(Debug)]
pub struct Label<'a> {
    pub system: System,
    /// Blackboard's is the assignment's, and then the user name.
    pub name: &'a str,
    /// The name again, if there is none.
    pub id: &'a str,
    pub is_late: bool,
    /// Blackboard's time of the attempt, or Canvas's number for the file.
    pub sent: &'a str,
    /// The student's own name for it. It is empty for what the system has made.
    pub file: &'a str,
}

impl<'a> Label<'a> {
    pub fn read(text: &'a str) -> Option<Self> {
        let (system, found) =
            FORMS.iter().find_map(|(system, form)| Some((*system, form.captures(text)?)))?;
        let part = |name| found.name(name).map(|part| part.as_str());
        let name = part("name")?;
        Some(Self {
            system,
            name,
            id: part("id").unwrap_or(name),
            is_late: part("late").is_some(),
            sent: part("sent").unwrap_or_default(),
            file: part("file").unwrap_or(&text[found[0].len()..]),
        })
    }
}

/// The part of a file's name that is the same throughout one submission.
fn owner(path: &Path) -> Option<String> {
    let name = path.iter().next()?.to_string_lossy();
    let Label { system, name, id, sent, .. } = Label::read(&name)?;
    Some(match system {
        System::Blackboard => format!("{name}_attempt_{sent}"),
        _ => format!("{name}_{id}"),
    })
}

/// If the folder holds several submissions, keeps only the files of the `named` file's.
pub fn keep_one(folder: &mut Folder, named: Option<&Path>) -> Result<()> {
    let code = folder.files.iter().map(|file| file.path.as_path()).filter(|path| is_code(path));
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
