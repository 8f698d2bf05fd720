//! One node being linked into or out of a doubly-linked list, or a run of them being linked out.

use super::picture::{Assignment, Link, Links, Picture};
use super::{Choice, CodeLine, Label, Question, Skill, Step, Unit, Walkthrough};
use crate::structures::{LinkStep, NodeId, Relink};
use crate::text::count;

pub const LINKS_CHANGED: Unit = Unit { one: "link changed", many: "links changed" };

const CREATE: CodeLine = CodeLine::named("create", "node = new Node(value);");
const OWN_PREV: CodeLine = CodeLine::named("own prev", "node.prev = left;");
const OWN_NEXT: CodeLine = CodeLine::named("own next", "node.next = right;");
const FROM_LEFT: CodeLine = CodeLine::named("from left", "  left.next = node;");
const HEAD: CodeLine = CodeLine::named("head", "else head = node;");
const FROM_RIGHT: CodeLine = CodeLine::named("from right", "  right.prev = node;");
const TAIL: CodeLine = CodeLine::named("tail", "else tail = node;");
const FIND: CodeLine = CodeLine::named("find", "left = node.prev;");
const FREE: CodeLine = CodeLine::named("free", "return node.value;");

const LINK_IN: &[CodeLine] = &[
    CodeLine::other("// between left and right"),
    CREATE,
    OWN_PREV,
    OWN_NEXT,
    CodeLine::other("if (left != null)"),
    FROM_LEFT,
    HEAD,
    CodeLine::other("if (right != null)"),
    FROM_RIGHT,
    TAIL,
];
const LINK_OUT: &[CodeLine] = &[
    FIND,
    CodeLine::other("right = node.next;"),
    CodeLine::other("if (left != null)"),
    FROM_LEFT.reworded("  left.next = right;"),
    HEAD.reworded("else head = right;"),
    CodeLine::other("if (right != null)"),
    FROM_RIGHT.reworded("  right.prev = left;"),
    TAIL.reworded("else tail = left;"),
    FREE,
];

const LINK_RUN_OUT: &[CodeLine] = &[
    FIND.reworded("left = first.prev;"),
    CodeLine::other("right = last.next;"),
    CodeLine::other("if (left != null)"),
    FROM_LEFT.reworded("  left.next = right;"),
    HEAD.reworded("else head = right;"),
    CodeLine::other("if (right != null)"),
    FROM_RIGHT.reworded("  right.prev = left;"),
    TAIL.reworded("else tail = left;"),
    FREE.reworded("size -= count;"),
];

// A queue links in at the tail and out at the head, so some of those lines never run.
const ENQUEUE: &[CodeLine] = &[
    CREATE,
    OWN_PREV.reworded("node.prev = tail;"),
    OWN_NEXT.reworded("node.next = null;"),
    CodeLine::other("if (tail != null)"),
    FROM_LEFT.reworded("  tail.next = node;"),
    HEAD,
    TAIL.reworded("tail = node;"),
];
const DEQUEUE: &[CodeLine] = &[
    FIND.reworded("node = head;"),
    HEAD.reworded("head = node.next;"),
    CodeLine::other("if (head != null)"),
    FROM_RIGHT.reworded("  head.prev = null;"),
    TAIL.reworded("else tail = null;"),
    FREE,
];

const LINK_FIELDS: CodeLine = CodeLine::named("link fields", "  Node prev, next;");
const CLASSES: &[CodeLine] = &[
    CodeLine::other("class Node {"),
    CodeLine::other("  String value;"),
    LINK_FIELDS,
    CodeLine::other("}"),
    CodeLine::other("class List {"),
    CodeLine::other("  Node head, tail;"),
    CodeLine::other("}"),
];

/// What a list is made of, for when no link has changed yet.
pub fn at_rest(sentence: &str) -> Step {
    Step {
        title: "a doubly-linked list".into(),
        code: CLASSES,
        line: LINK_FIELDS.name,
        sentence: sentence.into(),
        counts: vec![LINKS_CHANGED.count(0)],
        cost: "O(1)",
        picture: Picture::Node,
    }
}

pub struct Linking {
    title: String,
    code: &'static [CodeLine],
    /// What the code calls the nodes before and after the one in question.
    neighbour_names: [&'static str; 2],
    relink: Relink<Label>,
}

impl Linking {
    pub fn anywhere(title: String, relink: Relink<Label>) -> Self {
        let code = match relink.run {
            _ if relink.is_insertion() => LINK_IN,
            1 => LINK_OUT,
            _ => LINK_RUN_OUT,
        };
        Self { title, code, neighbour_names: ["left", "right"], relink }
    }

    /// The node must have gone in at the tail, or out at the head.
    pub fn in_a_queue(relink: Relink<Label>) -> Self {
        let name = relink.nodes[relink.subject].1.name().into_owned();
        let (title, code) = if relink.is_insertion() {
            (format!("queue.offer({name})"), ENQUEUE)
        } else {
            (format!("queue.remove(): {name}"), DEQUEUE)
        };
        Self { title, code, neighbour_names: ["", ""], relink }
    }

    /// How many links the first so many steps change.
    pub fn links_changed(&self, steps: usize) -> usize {
        self.relink.steps[..steps].iter().filter(|step| step.changes_a_link()).count()
    }

    /// `[word]`, or `null`.
    fn name(&self, node: Option<NodeId>) -> String {
        match self.relink.nodes.iter().find(|(id, _)| Some(*id) == node) {
            Some((_, label)) => format!("[{}]", label.name()),
            None => "null".into(),
        }
    }

    /// Of the left neighbour, of the node or run in question, and of the right neighbour.
    fn names(&self) -> [String; 3] {
        let name_at = |place: Option<usize>| {
            self.name(place.and_then(|place| self.relink.nodes.get(place)).map(|(id, _)| *id))
        };
        let (first, last) = (self.relink.subject, self.relink.last_subject());
        let mut subject = name_at(Some(first));
        if last != first {
            subject += &format!("…{}", name_at(Some(last)));
        }
        [name_at(first.checked_sub(1)), subject, name_at(Some(last + 1))]
    }

    /// The link that a step changes, what the code calls it, and its new target.
    fn change(&self, step: LinkStep) -> Option<(Link, String, Option<NodeId>)> {
        let node = self.relink.node();
        match step {
            LinkStep::Prev { of, to } => {
                let link = if of == node { Link::OwnPrev } else { Link::FromRight };
                Some((link, format!("{}.prev", self.name(Some(of))), to))
            }
            LinkStep::Next { of, to } => {
                let link = if of == node { Link::OwnNext } else { Link::FromLeft };
                Some((link, format!("{}.next", self.name(Some(of))), to))
            }
            LinkStep::Head(to) => Some((Link::FromLeft, "head".into(), to)),
            LinkStep::Tail(to) => Some((Link::FromRight, "tail".into(), to)),
            LinkStep::Created(_) | LinkStep::Found(_) | LinkStep::Freed(_) => None,
        }
    }

    fn picture(&self, index: usize) -> Links {
        let mut assignments = Vec::new();
        for (other, &step) in self.relink.steps.iter().enumerate() {
            if let Some((link, target, to)) = self.change(step) {
                assignments.push(Assignment {
                    link,
                    target,
                    value: self.name(to),
                    when: other.cmp(&index),
                });
            }
        }
        Links {
            nodes: self.relink.nodes.iter().map(|(_, label)| label.clone()).collect(),
            subject: self.relink.subject..=self.relink.last_subject(),
            between_ends: self.relink.run.saturating_sub(2),
            neighbour_names: self.neighbour_names,
            more_before: self.relink.more_before,
            more_after: self.relink.more_after,
            is_insertion: self.relink.is_insertion(),
            is_freed: matches!(self.relink.steps[index], LinkStep::Freed(_)),
            assignments,
        }
    }

    fn line(&self, step: LinkStep) -> CodeLine {
        let node = self.relink.node();
        match step {
            LinkStep::Created(_) => CREATE,
            LinkStep::Found(_) => FIND,
            LinkStep::Prev { of, .. } if of == node => OWN_PREV,
            LinkStep::Next { of, .. } if of == node => OWN_NEXT,
            LinkStep::Prev { .. } => FROM_RIGHT,
            LinkStep::Next { .. } => FROM_LEFT,
            LinkStep::Head(_) => HEAD,
            LinkStep::Tail(_) => TAIL,
            LinkStep::Freed(_) => FREE,
        }
    }

    fn sentence(&self, step: LinkStep) -> String {
        let [left, node, right] = self.names();
        let run = self.relink.run;
        let is_alone = self.relink.nodes.len() == 1;
        let goes_in = self.relink.is_insertion();
        match step {
            LinkStep::Created(_) if is_alone => {
                format!("A new node holds {node}. The list is empty: head and tail are both null.")
            }
            LinkStep::Created(_) => {
                format!("A new node holds {node}. It goes between {left} and {right}.")
            }
            LinkStep::Prev { of, .. } if of == self.relink.node() => {
                format!("{node}.prev is set to {left}.")
            }
            LinkStep::Next { of, .. } if of == self.relink.node() => {
                format!("{node}.next is set to {right}.")
            }
            LinkStep::Next { .. } if goes_in => {
                format!("{left}.next now points to {node}, no longer to {right}.")
            }
            LinkStep::Prev { .. } if goes_in => {
                format!("{right}.prev now points to {node}, no longer to {left}.")
            }
            LinkStep::Head(_) if goes_in => {
                format!("Nothing comes before {node}, so it is the new head.")
            }
            LinkStep::Tail(_) if goes_in => {
                format!("Nothing comes after {node}, so it is the new tail.")
            }

            LinkStep::Found(_) if run > 1 => format!(
                "{node} is a run of {} to remove, between {left} and {right}.",
                count(run, "node")
            ),
            LinkStep::Freed(_) if run > 1 => format!(
                "Nothing points into the run any more, so its {} go at once. The links between them never changed.",
                count(run, "node")
            ),
            LinkStep::Found(_) if is_alone => {
                format!("{node} is the only node: both head and tail point to it.")
            }
            LinkStep::Found(_) => {
                format!("{node} is the one to remove. Its prev is {left} and its next is {right}.")
            }
            LinkStep::Next { .. } => format!("{left}.next now skips {node} and points to {right}."),
            LinkStep::Prev { .. } => format!("{right}.prev now skips {node} and points to {left}."),
            LinkStep::Head(_) => format!("{node} was first, so head moves on to {right}."),
            LinkStep::Tail(_) => format!("{node} was last, so tail moves back to {left}."),
            LinkStep::Freed(_) if is_alone => format!("{node} is freed, and the list is empty."),
            LinkStep::Freed(_) => format!("Nothing points to {node} any more, so it is freed."),
        }
    }
}

impl Walkthrough for Linking {
    fn step_count(&self) -> usize {
        self.relink.steps.len()
    }

    fn step(&self, index: usize) -> Step {
        let step = self.relink.steps[index];
        Step {
            title: self.title.clone(),
            code: self.code,
            line: self.line(step).name,
            sentence: self.sentence(step),
            counts: vec![LINKS_CHANGED.count(self.links_changed(index + 1))],
            cost: "O(1)",
            picture: Picture::Links(self.picture(index)),
        }
    }

    fn question(&self, index: usize) -> Option<Question> {
        let (_, link, right) = self.change(self.relink.steps[index])?;
        let Relink { nodes, subject, .. } = &self.relink;
        let near = subject.saturating_sub(1)..nodes.len().min(self.relink.last_subject() + 2);
        let node_at = |spot: usize| nodes.get(spot).map(|&(id, _)| id);
        // The spot after the last node's is null.
        let spots: Vec<_> = near.chain([nodes.len()]).collect();
        let right_spot = *spots.iter().find(|&&spot| node_at(spot) == right)?;

        let [left, node, after] = self.names();
        let doing = if self.relink.is_insertion() { "added to" } else { "taken out of" };
        let order = if self.relink.is_insertion() {
            format!("Once it is in, the order is {left}, {node}, {after}")
        } else {
            format!(
                "The links must go past {node}, which has {left} before it and {after} after it"
            )
        };
        let text = |spot| self.name(node_at(spot));
        let objection =
            |spot| format!("{order}. So {link} must be {}, not {}.", text(right_spot), text(spot));
        let choices = Choice::among(spots, right_spot, text, objection);

        // The first step only makes or finds the node, so there is always one before this.
        let mut picture = self.picture(index - 1);
        for to_come in picture.assignments.iter_mut().filter(|made| made.when.is_gt()) {
            to_come.value = "?".into();
        }
        let scene = Step {
            code: &[],
            sentence: format!("{node} is being {doing} the list. Where must {link} point now?"),
            picture: Picture::Links(picture),
            ..self.step(index - 1)
        };
        Question::new(Skill::Pointer, scene, choices, index..=index)
    }
}
