//! The list's link changes, drawn and put into words.

use super::script::{Changes, Effect};
use crate::text::{count, grouped};
use crate::ui::inside::{Lesson, Replay};
use crate::ui::{Surface, theme};

const NODE: &[&str] = &["class Node:", "  word", "  prev, next", "class List:", "  head, tail"];

pub fn draw(surface: &mut Surface, changes: &Changes, replay: &Replay) {
    let (mut step, mut links) = (replay.step, 0);
    for (place, (effect, relink)) in changes.kept.iter().enumerate() {
        let relink = relink
            .map(|label| crate::ui::relink::Card { label: label.clone(), style: theme::TEXT });
        if step >= relink.steps.len() {
            step -= relink.steps.len();
            links += relink.links_changed(usize::MAX);
            continue;
        }
        let (deed, cause) = match effect {
            Effect::Add => ("link a node in", ""),
            Effect::Remove => ("link a node out", ""),
            Effect::Split => ("split a node", "White space has split a word. "),
            Effect::Join => ("join two nodes", "The left node has taken this one's text. "),
        };
        let mut lesson = relink.lesson(format!("{}: {deed}", changes.operation), step);
        lesson.counts =
            vec![format!("{} changed", count(links + relink.links_changed(step), "link"))];
        if step == 0 {
            lesson.sentence.insert_str(0, cause);
        }
        if changes.nodes > 1 {
            lesson.title += &format!(", {} of {}", place + 1, grouped(changes.nodes));
            lesson.counts.push(format!("{} in all", grouped(changes.links)));
            lesson.cost = "O(1) a node";
        }
        if replay.step + 1 == changes.step_count() && changes.nodes > changes.kept.len() {
            lesson.sentence += &format!(
                " {} more went the same way.",
                grouped(changes.nodes - changes.kept.len())
            );
        }
        let lesson = Lesson { step: replay.step, steps: changes.step_count(), ..lesson };
        return relink.draw(&mut lesson.draw(surface), step, replay.motion.progress());
    }
    draw_waiting(surface);
}

fn draw_waiting(surface: &mut Surface) {
    let lesson = Lesson {
        title: "a doubly-linked list".into(),
        code: NODE,
        line: 2,
        sentence:
            "No link has changed yet. Type a new word, undo or print, and each pointer shows \
                   here as it changes."
                .into(),
        counts: vec!["0 links changed".into()],
        cost: "O(1)",
        step: 0,
        steps: 1,
    };
    let mut picture = lesson.draw(surface);
    let mut node = picture.part((picture.width - 30) / 2, (picture.height - 4) / 2, 30, 4);
    node.put(0, 2, "prev ◀──", theme::ACCENT);
    node.put(22, 1, "──▶ next", theme::ACCENT);
    let mut card = node.part(8, 0, 14, 4);
    card.border(theme::TEXT);
    card.centre(1, "one word", theme::STRONG);
    card.centre(2, "node", theme::FAINT);
}
