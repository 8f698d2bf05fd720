//! One node being linked into or out of a list, as Inside records and explains it.

mod diagram;

use ratatui::style::Style;

use super::inside::Lesson;
use crate::structures::{LinkStep, NodeId};
use crate::text::{count, cut};

const LINK_IN: &[&str] = &[
    "node = new Node(value)",
    "node.prev = left",
    "node.next = right",
    "if left: left.next = node",
    "else: head = node",
    "if right: right.prev = node",
    "else: tail = node",
];

const LINK_OUT: &[&str] = &[
    "left, right = node's links",
    "if left: left.next = right",
    "else: head = right",
    "if right: right.prev = left",
    "else: tail = left",
    "free(node)",
];

/// How a node is shown.
#[derive(Clone, Debug)]
pub struct Card {
    pub label: String,
    pub style: Style,
}

pub type Relink = crate::structures::Relink<Card>;

impl Relink {
    pub fn label(&self) -> &str {
        &self.nodes[self.subject].1.label
    }

    pub fn links_changed(&self, through_step: usize) -> usize {
        self.steps
            .iter()
            .take(through_step.saturating_add(1))
            .filter(|step| step.changes_a_link())
            .count()
    }

    pub fn lesson(&self, title: String, step: usize) -> Lesson {
        let (line, sentence) = self.explain(self.steps[step]);
        Lesson {
            title,
            code: if self.is_insertion() { LINK_IN } else { LINK_OUT },
            line,
            sentence,
            counts: vec![format!("{} changed", count(self.links_changed(step), "link"))],
            cost: "O(1)",
            step,
            steps: self.steps.len(),
        }
    }

    fn name(&self, node: Option<NodeId>) -> String {
        let card = self.nodes.iter().find(|(id, _)| Some(*id) == node);
        card.map_or("null".into(), |(_, card)| format!("[{}]", cut(&card.label, 14)))
    }

    /// The line of pseudocode, and the sentence.
    fn explain(&self, step: LinkStep) -> (usize, String) {
        let node = self.name(Some(self.node()));
        let neighbour = |place: usize| self.name(self.nodes.get(place).map(|(id, _)| *id));
        let (left, right) = (neighbour(self.subject.wrapping_sub(1)), neighbour(self.subject + 1));
        let alone = self.nodes.len() == 1;
        match (self.is_insertion(), step) {
            (_, LinkStep::Created(_)) if alone => (
                0,
                format!("A new node holds {node}. The list is empty: head and tail are both null."),
            ),
            (_, LinkStep::Created(_)) => {
                (0, format!("A new node holds {node}. It goes between {left} and {right}."))
            }
            (true, LinkStep::Prev { of, .. }) if of == self.node() => {
                (1, format!("{node}.prev is set to {left}."))
            }
            (true, LinkStep::Next { of, .. }) if of == self.node() => {
                (2, format!("{node}.next is set to {right}."))
            }
            (true, LinkStep::Next { .. }) => {
                (3, format!("{left}.next now points to {node}, no longer to {right}."))
            }
            (true, LinkStep::Head(_)) => {
                (4, format!("Nothing comes before {node}, so it is the new head."))
            }
            (true, LinkStep::Prev { .. }) => {
                (5, format!("{right}.prev now points to {node}, no longer to {left}."))
            }
            (true, LinkStep::Tail(_)) => {
                (6, format!("Nothing comes after {node}, so it is the new tail."))
            }
            (_, LinkStep::Found(_)) if alone => {
                (0, format!("{node} is the only node: both head and tail point to it."))
            }
            (_, LinkStep::Found(_)) => (
                0,
                format!("{node} is the one to remove. Its prev is {left} and its next is {right}."),
            ),
            (false, LinkStep::Next { .. }) => {
                (1, format!("{left}.next now skips {node} and points to {right}."))
            }
            (false, LinkStep::Head(_)) => {
                (2, format!("{node} was first, so head moves on to {right}."))
            }
            (false, LinkStep::Prev { .. }) => {
                (3, format!("{right}.prev now skips {node} and points to {left}."))
            }
            (false, LinkStep::Tail(_)) => {
                (4, format!("{node} was last, so tail moves back to {left}."))
            }
            (_, LinkStep::Freed(_)) if alone => {
                (5, format!("{node} is freed, and the list is empty."))
            }
            (_, LinkStep::Freed(_)) => {
                (5, format!("Nothing points to {node} any more, so it is freed."))
            }
        }
    }
}
