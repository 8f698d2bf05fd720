//! The files that marking leaves: the table, the feedback, the summary, and those to upload.

mod feedback;
mod folder;
mod summary;
mod table;

use std::collections::BTreeMap;
use std::io::{Cursor, Write};

use anyhow::Result;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

pub use self::feedback::feedback;
pub use self::folder::Folder;
pub use self::summary::summary;
pub use self::table::take_edits;
use super::class::Class;
use super::row::Row;
use crate::check::report::TEXT_WIDTH;
use crate::text::{safe, wrap};

const MARKS: &str = "marks.csv";
const SUMMARY: &str = "summary.txt";
const FEEDBACK: &str = "feedback";
const MOODLE_ZIP: &str = "moodle-feedback.zip";

/// Returns a note on each file that was left as somebody has changed it.
pub fn write_all(class: &mut Class) -> Result<Vec<String>> {
    take_edits(class)?;
    // An old gradebook must not be uploaded for the new one.
    if let Some(name) = class.gradebook.as_ref().map(|gradebook| &gradebook.file_name)
        && class.folder.before_change(name).is_some()
    {
        let aside = class.folder.put_aside(name)?;
        class.notes.push(format!("You changed {name}. Yours is now {aside}, and does not count."));
    }
    let (class, mut notes) = (&*class, Vec::new());
    let mut write = |name: &str, bytes: &[u8]| {
        if !class.folder.write(name, bytes)? {
            let path = class.folder.path.join(name);
            let cure = "delete it, for an up-to-date one";
            notes.push(format!("{} has your changes, so it was left ({cure})", path.display()));
        }
        anyhow::Ok(())
    };
    write(MARKS, &table::marks(class)?)?;
    write(SUMMARY, summary(class).as_bytes())?;
    for row in class.rows.iter().filter(|row| row.result.is_some()) {
        write(&feedback_file(row), feedback(class, row).as_bytes())?;
    }
    if class.is_from_moodle {
        write(MOODLE_ZIP, &moodle_zip(class)?)?;
    }
    if let Some(gradebook) = &class.gradebook {
        write(&gradebook.file_name, &gradebook.filled(&cells(class), class.scheme.out_of()))?;
    }
    Ok(notes)
}

fn feedback_file(row: &Row) -> String {
    format!("{FEEDBACK}/{}", row.file_name)
}

/// The gradebook's rows that have a mark.
fn cells(class: &Class) -> BTreeMap<usize, f64> {
    let cell = |row: &Row| {
        let place = class.gradebook.as_ref()?.row_to_fill(&row.student).ok()?;
        Some((place, row.settled_points(class.scheme.out_of())?))
    };
    class.rows.iter().filter_map(cell).collect()
}

/// It has the files as they are on the disk, where the teacher may have added to them.
fn moodle_zip(class: &Class) -> Result<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for row in class.rows.iter().filter(|row| row.result.is_some()) {
        let name = format!("{}/feedback.txt", row.student.folder);
        zip.start_file(name, SimpleFileOptions::default())?;
        zip.write_all(&std::fs::read(class.folder.path.join(feedback_file(row)))?)?;
    }
    Ok(zip.finish()?.into_inner())
}

/// All its lines but the first have the indent.
fn paragraph(text: &str, indent: usize) -> String {
    let text = safe(text);
    let lines = wrap(&text, TEXT_WIDTH - indent);
    lines.join(&format!("\n{}", " ".repeat(indent))) + "\n"
}
