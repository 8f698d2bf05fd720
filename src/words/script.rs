//! The latest change of links, as the stepper sees it.

use super::changes::{Changes, Effect};
use crate::lessons::linking::{self, Linking};
use crate::lessons::{Label, Operation, Question, Script, Step, Unit, Walkthrough};
use crate::text::grouped;
use crate::ui::theme;

const LINKS_IN_ALL: Unit = Unit { one: "in all", many: "in all" };

impl Script for Changes {
    fn operation(&self, event: usize) -> Operation {
        if self.kept.is_empty() {
            let sentence = "No link has changed yet. Type a new word, undo or print, and each \
                            pointer shows here as it changes.";
            return Operation::of_one(event, linking::at_rest(sentence));
        }
        let mut kept = Vec::new();
        for (effect, relink) in &self.kept {
            let mut title = format!("{}: {}", self.operation, effect_name(*effect, relink.run));
            if self.relinks > 1 {
                title += &format!(", {} of {}", kept.len() + 1, grouped(self.relinks));
            }
            let relink = relink.map(|word| Label { text: word.clone(), style: theme::TEXT });
            kept.push((*effect, Linking::anywhere(title, relink)));
        }
        Operation::of_one(event, Editing { kept, relinks: self.relinks, links: self.links })
    }
}

fn effect_name(effect: Effect, run: usize) -> &'static str {
    match effect {
        Effect::Remove if run > 1 => "take several nodes out",
        Effect::Add => "add a node",
        Effect::Remove => "take a node out",
        Effect::Split => "split a node",
        Effect::Join => "join two nodes",
    }
}

/// The first few relinks of an edit, one after another.
struct Editing {
    kept: Vec<(Effect, Linking)>,
    /// In the whole edit.
    relinks: usize,
    links: usize,
}

impl Editing {
    /// Which relink a step belongs to, and its index within that.
    fn locate(&self, mut index: usize) -> (usize, usize) {
        let mut relink = 0;
        while index >= self.kept[relink].1.step_count() {
            index -= self.kept[relink].1.step_count();
            relink += 1;
        }
        (relink, index)
    }
}

impl Walkthrough for Editing {
    fn step_count(&self) -> usize {
        self.kept.iter().map(|(_, linking)| linking.step_count()).sum()
    }

    fn step(&self, index: usize) -> Step {
        let (relink, own_index) = self.locate(index);
        let (effect, linking) = &self.kept[relink];
        let done = self.kept[..relink].iter();
        let links_before: usize = done.map(|(_, done)| done.links_changed(done.step_count())).sum();

        let mut step = linking.step(own_index);
        let links = links_before + linking.links_changed(own_index + 1);
        step.counts = vec![linking::LINKS_CHANGED.count(links)];
        if self.relinks > 1 {
            step.counts.push(LINKS_IN_ALL.count(self.links));
            step.cost = "O(1) a node";
        }
        let cause = match (own_index, effect) {
            (0, Effect::Split) => "White space has split a word. ",
            (0, Effect::Join) => "The left node has taken this one's text. ",
            _ => "",
        };
        step.sentence.insert_str(0, cause);
        let not_kept = self.relinks - self.kept.len();
        if index + 1 == self.step_count() && not_kept > 0 {
            step.sentence += &format!(" {} more went the same way.", grouped(not_kept));
        }
        step
    }

    fn question(&self, index: usize) -> Option<Question> {
        let (relink, own_index) = self.locate(index);
        Some(self.kept[relink].1.question(own_index)?.later_by(index - own_index))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lessons::linking::LINKS_CHANGED;
    use crate::lessons::tests::steps_of;
    use crate::words::editor::Editor;

    #[test]
    fn an_edit_counts_four_links_for_a_node_in_and_two_for_a_node_out() {
        let last_step = |editor: &Editor| {
            steps_of(&*editor.list().changes.operation(0).walkthrough).pop().unwrap()
        };
        let mut editor = Editor::new(String::new());
        assert_eq!(last_step(&editor).count(LINKS_CHANGED), 0);
        editor.paste("one two three").unwrap();
        assert_eq!(last_step(&editor).count(LINKS_CHANGED), 3 * 4);
        editor.paste(" four five six seven").unwrap();
        assert_eq!(last_step(&editor).count(LINKS_IN_ALL), 4 * 4);
        editor.print();
        assert_eq!(last_step(&editor).count(LINKS_CHANGED), 2);
    }
}
