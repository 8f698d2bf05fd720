//! A course's gradebook, and a copy of it that differs only in one column.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::sync::LazyLock;

use anyhow::{Context, Result, anyhow, bail, ensure};
use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE};
use regex_lite::Regex;

use super::download::{Download, Student};
use super::sheet::Sheet;
use crate::check::points::rounded;
use crate::files::cells::decimal;
use crate::files::{Encoding, Limit, decode, read_regular};
use crate::program::submissions::System;
use crate::text::pattern;

/// A student's folder may be named after any of these.
const ID_COLUMNS: [&str; 9] = [
    "ID",
    "SIS User ID",
    "SIS Login ID",
    "Username",
    "Student ID",
    "ID number",
    "github_username",
    "student_repository_name",
    "roster_identifier",
];
const NAME_COLUMNS: [&str; 7] =
    ["Student", "Full name", "Name", "Last Name", "First Name", "LastName", "FirstName"];
/// Canvas's words for a student who is excused, or was not set the work.
const NOT_TO_BE_MARKED: [&str; 2] = ["EX", "N/A"];
const MOST_LISTED: usize = 12;

/// Canvas's `Lab 7 (123)`, or Blackboard's `Lab 7 [Total Pts: 1,000 Score] |664617`.
static TITLE: LazyLock<Regex> = LazyLock::new(|| {
    let blackboard = r"\[[^\[:]*: (?<points>[\d.,]+) ?(?<shown>[^\]]*)\] ?\|\d+";
    pattern(&format!(r"^(?<name>.+?) (\(\d+\)|{blackboard})$"))
});

pub struct Gradebook {
    pub file_name: String,
    /// As UTF-8, if the file is UTF-16.
    bytes: Vec<u8>,
    utf_16: Option<Encoding>,
    sheet: Sheet,
    system: Option<System>,
    column: usize,
    /// None if it does not say, and then points are not scaled.
    possible: Option<f64>,
    has_decimal_comma: bool,
    rows_by_id: BTreeMap<String, Vec<usize>>,
    /// The rows that several submissions lead to.
    contested: BTreeSet<usize>,
}

impl Gradebook {
    /// With no `column`, there must be only one that marks can go in.
    pub fn open(
        path: &Path,
        column: Option<&str>,
        download: &Download,
        encoding: Encoding,
    ) -> Result<Self> {
        let (name, system) = (path.display().to_string(), download.system);
        let mut bytes = read_regular(path, Limit::DATA)?;
        let marked = encoding_rs::Encoding::for_bom(&bytes).map(|(encoding, _)| encoding);
        let utf_16 = marked.filter(|&marked| marked != UTF_8);
        if utf_16.is_some() {
            bytes = decode(bytes, UTF_8, &name, 1)?.into_bytes();
        }
        ensure!(!bytes.contains(&0), "{name} is not text (export the gradebook as CSV)");
        let sheet = Sheet::read(&bytes, if marked.is_some() { UTF_8 } else { encoding });

        let at_the_top = |why| anyhow!("{name}:1: {why}");
        let rows_by_id = rows_by_id(&sheet, system).map_err(at_the_top)?;
        let column = find_column(&sheet, column).map_err(at_the_top)?;
        let possible = points_possible(&sheet, column, system).map_err(at_the_top)?;
        let mut gradebook = Self {
            file_name: path.file_name().unwrap_or_default().to_string_lossy().into(),
            has_decimal_comma: possible.as_ref().is_some_and(|text| text.contains(',')),
            possible: possible.as_deref().and_then(decimal),
            bytes,
            utf_16,
            sheet,
            system,
            column,
            rows_by_id,
            contested: BTreeSet::new(),
        };
        let rows = download.submissions.iter().filter_map(|it| gradebook.row_of(&it.student).ok());
        let mut seen = BTreeSet::new();
        gradebook.contested = rows.filter(|&row| !seen.insert(row)).collect();
        Ok(gradebook)
    }

    /// The row whose cell is theirs to fill, or else why there is none.
    pub fn row_to_fill(&self, student: &Student) -> Result<usize, &'static str> {
        let row = self.row_of(student)?;
        if NOT_TO_BE_MARKED.contains(&self.sheet.text(row, self.column)) {
            return Err("The gradebook excuses them, so their cell is kept.");
        } else if self.contested.contains(&row) {
            return Err("Another folder is this student's too, so their cell is kept.");
        }
        Ok(row)
    }

    fn row_of(&self, student: &Student) -> Result<usize, &'static str> {
        let row = match self.rows_by_id.get(&student.id.to_lowercase()).map(Vec::as_slice) {
            Some(&[row]) if self.sheet.rows[row].len() > self.column => row,
            Some([_]) => return Err("Their row in the gradebook is too short."),
            Some(_) => return Err("Several rows of the gradebook have this id."),
            None => return Err("The gradebook has no row with this id."),
        };
        // Moodle names a team's folder by the team's number, which may be a stranger's id too.
        let is_named = |text: &str| {
            let ends = student.name.match_indices('-').map(|(at, _)| &student.name[at..]);
            ends.chain([student.name.as_str()]).any(|name| comparable(name) == comparable(text))
        };
        // When marking is blind, the word before the id is all the name there is.
        let word = self.sheet.text(row, 0).trim_end_matches(moodle_id(&self.sheet, row)).trim_end();
        let cells = self.sheet.rows[row][1..].iter().map(|cell| cell.text.as_str());
        let mut names = cells.chain([word]).filter(|text| !text.is_empty());
        if self.system == Some(System::Moodle) && !names.any(is_named) {
            return Err("The gradebook has another name for this id.");
        }
        Ok(row)
    }

    /// Fills in what the download does not say.
    pub fn describe(&self, student: &mut Student) {
        student.notes.extend(self.row_to_fill(student).err().map(String::from));
        let Ok(row) = self.row_of(student) else { return };
        let name = self.name_in(row);
        let is_readable = !name.is_empty() && !name.contains(char::REPLACEMENT_CHARACTER);
        if is_readable && matches!(self.system, None | Some(System::Canvas)) {
            student.name = name;
        }
        if let Some(status) =
            self.sheet.column("Status").filter(|_| self.system == Some(System::Moodle))
        {
            student.is_late =
                Some(self.sheet.text(row, status).split_whitespace().any(|word| word == "late"));
        }
    }

    fn name_in(&self, row: usize) -> String {
        let columns = NAME_COLUMNS.iter().filter_map(|title| self.sheet.column(title));
        columns.map(|column| self.sheet.text(row, column)).collect::<Vec<_>>().join(", ")
    }

    /// The names, or else the ids, of those who have a row and are not among these.
    pub fn absent<'a>(&self, students: impl Iterator<Item = &'a Student>) -> Vec<String> {
        let mut ids = BTreeMap::new();
        for (id, rows) in self.rows_by_id.iter().filter(|(id, _)| !id.is_empty()) {
            ids.extend(rows.iter().map(|&row| (row, id)));
        }
        for row in students.filter_map(|student| self.row_of(student).ok()) {
            ids.remove(&row);
        }
        let name = |(row, id): (usize, &String)| {
            Some(self.name_in(row)).filter(|name| !name.is_empty()).unwrap_or(id.clone())
        };
        ids.into_iter().map(name).collect()
    }

    /// How many of these rows have another mark already.
    pub fn replaced(&self, points: &BTreeMap<usize, f64>, out_of: f64) -> usize {
        let differs = |&(&row, &points): &(&usize, &f64)| {
            let old = decimal(self.sheet.text(row, self.column));
            old.is_some_and(|old| old != self.scaled(points, out_of))
        };
        points.iter().filter(differs).count()
    }

    fn scaled(&self, points: f64, out_of: f64) -> f64 {
        rounded(points * self.possible.unwrap_or(out_of) / out_of)
    }

    /// Such as `"Lab 7 (123)", scaled to 20`.
    pub fn target(&self) -> String {
        let title = self.sheet.text(0, self.column);
        match self.possible {
            Some(possible) => format!("\"{title}\", scaled to {possible}"),
            None => format!("\"{title}\", not scaled"),
        }
    }

    /// The file, with these rows' points in it.
    pub fn filled(&self, points: &BTreeMap<usize, f64>, out_of: f64) -> Vec<u8> {
        let (mut filled, mut copied) = (Vec::new(), 0);
        for (&row, points) in points {
            let mut text = self.scaled(*points, out_of).to_string();
            if self.has_decimal_comma {
                text = text.replace('.', ",");
            }
            let span = &self.sheet.rows[row][self.column].span;
            let was_quoted = self.bytes[span.clone()].starts_with(b"\"");
            if was_quoted || text.contains(char::from(self.sheet.separator)) {
                text = format!("\"{text}\"");
            }
            filled.extend(&self.bytes[copied..span.start]);
            filled.extend(text.bytes());
            copied = span.end;
        }
        filled.extend(&self.bytes[copied..]);

        let unit = match self.utf_16 {
            Some(encoding) if encoding == UTF_16LE => u16::to_le_bytes,
            Some(encoding) if encoding == UTF_16BE => u16::to_be_bytes,
            _ => return filled,
        };
        format!("\u{FEFF}{}", String::from_utf8_lossy(&filled))
            .encode_utf16()
            .flat_map(unit)
            .collect()
    }
}

/// Accents are left out, since the file's encoding may not be the one that we were told.
fn comparable(name: &str) -> String {
    if !name.contains(|c: char| c.is_ascii_alphabetic()) {
        return name.trim_start_matches('-').into();
    }
    name.chars().filter(char::is_ascii_alphanumeric).collect()
}

fn rows_by_id(sheet: &Sheet, system: Option<System>) -> Result<BTreeMap<String, Vec<usize>>> {
    let (columns, cure): (Vec<_>, _) = match system {
        Some(System::Canvas) => {
            (sheet.column("ID").into_iter().collect(), "Canvas's Grades, Export")
        }
        Some(System::Blackboard) => {
            (sheet.column("Username").into_iter().collect(), "Blackboard's Work Offline, Download")
        }
        // In any language, it comes first, and holds a word and a number.
        Some(System::Moodle) => {
            let is_id =
                |row| decimal(sheet.text(row, 0)).is_none() && !moodle_id(sheet, row).is_empty();
            let is_worksheet = (1..sheet.rows.len()).all(is_id);
            (is_worksheet.then_some(0).into_iter().collect(), "Moodle's Download grading worksheet")
        }
        None => (
            ID_COLUMNS.iter().filter_map(|title| sheet.column(title)).collect(),
            "a table whose column ID or Username has the names of the students' folders",
        ),
    };
    ensure!(!columns.is_empty(), "no column has the ids that the download has (use {cure})");
    let mut rows: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for row in 1..sheet.rows.len() {
        for &column in &columns {
            let is_moodle = system == Some(System::Moodle);
            let id = if is_moodle { moodle_id(sheet, row) } else { sheet.text(row, column) };
            let own = rows.entry(id.to_lowercase()).or_default();
            own.push(row);
            own.dedup();
        }
    }
    Ok(rows)
}

/// The number in `Participant 123`.
fn moodle_id(sheet: &Sheet, row: usize) -> &str {
    let text = sheet.text(row, 0);
    &text[text.trim_end_matches(|c: char| c.is_ascii_digit()).len()..]
}

fn find_column(sheet: &Sheet, wanted: Option<&str>) -> Result<usize> {
    let titles: Vec<_> = sheet.rows[0].iter().map(|cell| cell.text.as_str()).collect();
    let name_in = |title| TITLE.captures(title).and_then(|found| found.name("name"));
    let is_for_marks =
        |title| name_in(title).is_some() || ["Grade", "points_awarded"].contains(&title);
    let is_wanted = |title| match wanted.map(|wanted| wanted.trim().to_lowercase()) {
        Some(wanted) => [Some(title), name_in(title).map(|name| name.as_str())]
            .iter()
            .any(|name| name.is_some_and(|name| name.to_lowercase() == wanted)),
        None => is_for_marks(title),
    };
    // The first column always says who the student is.
    let found: Vec<_> = (1..titles.len()).filter(|&column| is_wanted(titles[column])).collect();
    if let [column] = found[..] {
        let mut own = ID_COLUMNS.iter().chain(&NAME_COLUMNS);
        let is_taken = own.any(|title| sheet.column(title) == Some(column));
        ensure!(!is_taken, "{} says who a student is (name the marks' column)", titles[column]);
        return Ok(column);
    }

    let mut offered: Vec<_> = found.iter().map(|&column| titles[column]).collect();
    if offered.is_empty() {
        let has_such = titles.iter().any(|title| is_for_marks(title));
        offered = titles[1..].iter().copied().filter(|it| !has_such || is_for_marks(it)).collect();
    }
    let more = if offered.len() > MOST_LISTED { ", …" } else { "" };
    let offered: Vec<_> = offered.iter().take(MOST_LISTED).map(|it| format!("\"{it}\"")).collect();
    let fault = match wanted {
        Some(wanted) if found.is_empty() => format!("no column is called {wanted}"),
        _ => "it is not clear which column is meant".into(),
    };
    bail!("{fault} (give --column one of {}{more})", offered.join(", "))
}

/// As the file writes them, if it does.
fn points_possible(sheet: &Sheet, column: usize, system: Option<System>) -> Result<Option<String>> {
    let title = sheet.text(0, column);
    let in_title = TITLE.captures(title).filter(|found| found.name("points").is_some());
    let canvas_row = (1..sheet.rows.len()).find(|&row| sheet.text(row, 0) == "Points Possible");
    let has_next = system == Some(System::Moodle) || title == "points_awarded";
    let text = if let Some(found) = in_title {
        let shown = &found["shown"];
        ensure!(
            ["", "Score"].contains(&shown),
            "{title} holds no score (set its display to Score, and download it again)"
        );
        match found["points"].rsplit_once(',') {
            Some((_, last)) if last.find('.').unwrap_or(last.len()) == 3 => {
                found["points"].replace(',', "")
            }
            _ => found["points"].into(),
        }
    } else if let Some(row) = canvas_row {
        sheet.text(row, column).into()
    } else if has_next && sheet.rows.len() > 1 {
        sheet.text(1, column + 1).into()
    } else {
        return Ok(None);
    };
    // A Classroom without automatic tests has no points of its own.
    let possible = decimal(&text).filter(|&points| points > 0.0);
    if possible.is_none() && title == "points_awarded" {
        return Ok(None);
    }
    let cure = "name a column that is marked in points, and has some";
    possible.with_context(|| format!("{title} has no points possible ({cure})"))?;
    Ok(Some(text))
}
