//! `marks.csv`, and what a teacher has changed in it.

use std::collections::HashMap;

use anyhow::{Result, anyhow, bail};
use indexmap::IndexSet;

use super::MARKS;
use crate::check::report::{as_cell, for_a_spreadsheet};
use crate::files::cells::decimal;
use crate::files::{Limit, UTF_8, read_regular};
use crate::mark::class::Class;
use crate::mark::row::Row;
use crate::mark::sheet::Sheet;
use crate::text::count;

const COLUMNS: [&str; 9] =
    ["id", "name", "late", "verdict", "points", "out_of", "flagged", "note", "comment"];

pub fn marks(class: &Class) -> Result<Vec<u8>> {
    let checks = class.rows.iter().flat_map(Row::checks);
    let checks: IndexSet<_> = checks.map(|check| check.name.as_str()).collect();
    let mut table = csv::Writer::from_writer(Vec::new());
    // The Tournament has a check that is called `points`.
    let title = |name: &&str| match COLUMNS.contains(name) {
        true => format!("{name}-check"),
        false => name.to_string(),
    };
    table.write_record(COLUMNS.map(String::from).into_iter().chain(checks.iter().map(title)))?;
    let out_of = class.scheme.out_of();
    let yes_or_no = |is: bool| if is { "yes" } else { "no" };
    for row in class.in_order() {
        let cells = [
            as_cell(&row.student.id),
            as_cell(&row.student.name),
            row.student.is_late.map_or("", yes_or_no).into(),
            row.verdict().name().into(),
            row.points(out_of).map_or(String::new(), |points| points.to_string()),
            out_of.to_string(),
            yes_or_no(row.flag().is_some()).into(),
            as_cell(&note(row)),
            as_cell(&row.edit.comment),
        ];
        let status = |name: &&str| {
            row.checks().iter().find(|check| check.name == *name).map_or("", |it| it.status_name())
        };
        table.write_record(cells.iter().map(String::as_str).chain(checks.iter().map(status)))?;
    }
    Ok(for_a_spreadsheet(table)?)
}

fn note(row: &Row) -> String {
    let remark = match (row.flag(), row.edit.mark) {
        (Some(_), _) => row.score().map(|it| format!("The checks give {} so far.", it.points)),
        (None, mark) => mark.map(|_| "The mark is yours.".into()),
    };
    let parts = [row.finding()].into_iter().chain(remark.as_deref());
    parts.chain(row.notes().map(String::as_str)).collect::<Vec<_>>().join(" ").trim().into()
}

/// Points and comments that were changed in the file count as edits. The file may have other
/// changes too, so it is kept under another name.
pub fn take_edits(class: &mut Class) -> Result<()> {
    let Some(written) = class.folder.before_change(MARKS) else { return Ok(()) };
    let path = class.folder.path.join(MARKS);
    let (name, present) = (path.display(), read_regular(&path, Limit::DOCUMENT)?);
    let [before, now] = [&written, &present].map(|bytes| Sheet::read(bytes, UTF_8));
    let (Some(before), Some(now)) = (editable(&before), editable(&now)) else {
        bail!("{name}:1: it has lost its id, points or comment (move the file away)");
    };

    // Excel may have saved it in another encoding, which does no harm to the other columns.
    let is_garbled = |text: &str| text.contains(char::REPLACEMENT_CHARACTER);
    let garbled = now.iter().filter(|(id, row)| is_garbled(id) || is_garbled(row.comment));
    if let Some(line) = garbled.map(|(_, row)| row.line).min() {
        bail!("{name}:{line}: this line's encoding is not UTF-8 (save the file as CSV UTF-8)");
    }

    let mut edits = Vec::new();
    for (index, row) in class.rows.iter().enumerate() {
        let id = as_cell(&row.student.id);
        let id = id.trim();
        // A spreadsheet drops these from the start of an id.
        let bare = id.trim_start_matches(['\'', '0']);
        let now = now.get(id).or(now.get(bare).filter(|_| !before.contains_key(bare)));
        if let (Some(before), Some(now)) = (before.get(id), now) {
            let is_same = before.points == now.points
                || decimal(before.points).is_some_and(|points| Some(points) == decimal(now.points));
            let mark = (!is_same).then(|| class.read_mark(index, now.points)).transpose();
            let mark = mark.map_err(|why| anyhow!("{name}:{}: {why}", now.line))?;
            let comment = (before.comment != now.comment).then_some(now.comment);
            edits.extend((mark.is_some() || comment.is_some()).then_some((index, mark, comment)));
        }
    }
    let changed = count(edits.len(), "student");
    for (index, mark, comment) in edits {
        class.edit(index, |edit| {
            edit.mark = mark.unwrap_or(edit.mark);
            edit.comment = comment.unwrap_or(&edit.comment).into();
        })?;
    }
    let aside = class.folder.put_aside(MARKS)?;
    let note =
        format!("You changed {MARKS}: the edits for {changed} count, and it is now {aside}.");
    class.notes.push(note);
    Ok(())
}

struct Editable<'a> {
    line: usize,
    points: &'a str,
    comment: &'a str,
}

fn editable(sheet: &Sheet) -> Option<HashMap<&str, Editable<'_>>> {
    let (id, points, comment) =
        (sheet.column("id")?, sheet.column("points")?, sheet.column("comment")?);
    let read = |row| {
        let (points, comment) = (sheet.text(row, points), sheet.text(row, comment));
        (sheet.text(row, id), Editable { line: row + 1, points, comment })
    };
    Some((1..sheet.rows.len()).map(read).collect())
}
