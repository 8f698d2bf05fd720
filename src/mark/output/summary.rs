//! The class as a whole, for the teacher.

use indexmap::IndexMap;

use super::{FEEDBACK, MARKS, MOODLE_ZIP, SUMMARY, cells, paragraph};
use crate::check::points::rounded;
use crate::mark::class::Class;
use crate::mark::row::mistakes;
use crate::text::count;

const INDENT: usize = 4;

pub fn summary(class: &Class) -> String {
    let (rows, scheme, out_of) = (class.in_order(), &class.scheme, class.scheme.out_of());
    let (students, source) = (count(rows.len(), "student"), class.source);
    let head = format!("{}: {students}, from {source}. {}.", class.exercise, class.tally());
    let mut text = paragraph(&head, 0);
    let points: Vec<_> = rows.iter().filter_map(|row| row.settled_points(out_of)).collect();
    if !points.is_empty() {
        let mean = rounded(points.iter().sum::<f64>() / points.len() as f64);
        text += &format!("The mean is {mean} of {out_of} points.\n");
    }
    let mut section = |title: &str, lines: Vec<String>| {
        if !lines.is_empty() {
            text += &format!("\n{title}:\n");
            text.extend(lines.iter().map(|line| format!("  {}", paragraph(line, INDENT))));
        }
    };

    let mut flagged: IndexMap<_, Vec<_>> = IndexMap::new();
    for row in rows.iter().filter(|row| row.is_flagged()) {
        flagged.entry(row.finding()).or_default().push(row.title());
    }
    let flagged = flagged.iter().map(|(why, names)| format!("{}: {why}", names.join("; ")));
    section("For you to look at", flagged.collect());
    let mistakes = mistakes(&class.rows).into_iter().map(|mistake| {
        format!("{} × {}. Such as: {}", mistake.rows.len(), mistake.name, mistake.example)
    });
    section("The commonest mistakes", mistakes.collect());
    let absent = class.gradebook.iter().map(|it| it.absent(rows.iter().map(|row| &row.student)));
    let absent = absent.filter(|names| !names.is_empty()).map(|names| names.join("; "));
    section("In the gradebook, with no work here, so their cells are kept", absent.collect());
    section("Unplaced files, which are no student's", class.unplaced.clone());
    let notes = rows.iter().flat_map(|row| row.notes().map(|it| format!("{}: {it}", row.title())));
    section("Notes", class.notes.iter().cloned().chain(notes).collect());
    let parts = scheme.parts.iter().map(|part| format!("{}={}", part.name, part.points));
    section("Points", vec![parts.collect::<Vec<_>>().join(", ")]);
    section("Left for you to mark", vec![scheme.for_the_teacher.into()]);

    let mut files =
        vec![format!("{MARKS}, {SUMMARY}, and {FEEDBACK}/ with a file for each student")];
    if let Some(gradebook) = &class.gradebook {
        let cells = cells(class);
        let (name, marks) = (&gradebook.file_name, count(cells.len(), "mark"));
        let replaced = match gradebook.replaced(&cells, out_of) {
            0 => String::new(),
            replaced => format!(". It replaces {} already there", count(replaced, "mark")),
        };
        files.push(format!("{name}, to upload: {marks} in {}{replaced}", gradebook.target()));
    }
    files
        .extend(class.is_from_moodle.then(|| format!("{MOODLE_ZIP}, to upload as feedback files")));
    let is_in_use =
        |name: &String| class.gradebook.as_ref().is_some_and(|it| it.file_name == *name);
    let old = class.folder.gradebooks().into_iter().filter(|name| !is_in_use(name));
    files.extend(old.map(|name| {
        format!("{name} is from an earlier run, and is not kept up without --gradebook")
    }));
    section("Files", files);
    text
}
