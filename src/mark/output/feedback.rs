//! What one student is told. It is made from their own row alone.

use super::paragraph;
use crate::check::points::{Award, Judged};
use crate::check::report::padded;
use crate::mark::class::Class;
use crate::mark::row::Row;
use crate::text::width;

const KEY: &str = "The checks (✓ passed, ! a warning, ? not judged, ✗ failed):";

pub fn feedback(class: &Class, row: &Row) -> String {
    let (scheme, out_of) = (&class.scheme, class.scheme.out_of());
    let mut text = paragraph(&format!("{}: {}", row.title(), class.exercise), 0);
    text += &match (row.settled_points(out_of), row.edit.mark) {
        (Some(points), Some(_)) => format!("{points} of {out_of} points, from your teacher.\n"),
        (Some(points), None) => format!("{points} of {out_of} points.\n"),
        (None, _) => "No mark yet: your teacher will look at your work.\n".into(),
    };
    if !row.edit.comment.is_empty() {
        text += "\n";
        text += &paragraph(&format!("Your teacher says: {}", row.edit.comment), 0);
    }
    let Some(checked) = row.checked() else { return text };
    let refusal = row.score().is_none().then_some(&checked.report).filter(|it| !it.is_empty());
    for note in refusal.into_iter().chain(&checked.notes) {
        text += "\n";
        text += &paragraph(note, 0);
    }
    let Some(score) = row.score() else { return text };

    text += &format!("\n{KEY}\n{}\nThe points that the checks give:\n", checked.report);
    let parts = scheme.parts.iter().zip(score.awards.iter().copied());
    let (whole, others): (Vec<_>, Vec<_>) =
        parts.partition(|&(part, award)| award == Award::Judged(part.points));
    let column = others.iter().map(|(part, _)| width(part.name)).max().unwrap_or(0);
    for (part, award) in others {
        let is_the_cause = |check: &&Judged| check.share < 1.0 && scheme.charges(part, check);
        let causes = checked.checks.iter().filter(is_the_cause);
        let causes: String = causes.map(|check| format!(", see `{}`", check.name)).collect();
        text += &format!("  {}  {}{causes}\n", padded(part.name, column), part.in_words(award));
    }
    if !whole.is_empty() {
        let whole = whole.iter().map(|(part, _)| format!("{} ({})", part.name, part.points));
        text += "  ";
        text += &paragraph(&format!("In full: {}", whole.collect::<Vec<_>>().join(", ")), 4);
    }
    text + "\n" + &paragraph(&format!("Not in these points: {}.", scheme.for_the_teacher), 0)
}
