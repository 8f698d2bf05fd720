//! What lists and trees share: which nodes matter most, and how a node and a link are styled.

use std::collections::HashSet;

use ratatui::style::Style;

use super::View;
use crate::program::protocol::Id;
use crate::shapes::{Linked, Node, Slot};
use crate::ui::theme;

impl View<'_> {
    /// The indexes of the nodes where something happens, the most telling first.
    pub(super) fn node_focus(&self, linked: &Linked) -> Vec<usize> {
        let (scene, nodes) = (self.scene, &linked.nodes);
        let among = |ids: &HashSet<Id>| -> Vec<usize> {
            (0..nodes.len()).filter(|&at| ids.contains(&nodes[at].id)).collect()
        };
        let faulty = scene.faulty.iter().map(Slot::object).collect();
        let mut focus = [among(&faulty), among(&scene.touched), among(&scene.made)].concat();
        // An arc needs both its ends.
        let targets = focus.iter().flat_map(|&at| nodes[at].targets.iter().flatten());
        let targets = among(&targets.copied().collect());
        focus.extend(among(&scene.in_hand));
        focus.extend(targets);
        focus.extend((0..nodes.len()).filter(|&at| !nodes[at].labels.is_empty()));
        focus.extend(nodes.iter().position(|node| node.is_lost));
        focus
    }

    pub(super) fn has_faulty_link(&self, node: &Node) -> bool {
        self.scene.faulty.iter().any(|slot| slot.object() == node.id)
    }

    pub(super) fn text_style(&self, linked: &Linked, node: &Node) -> Style {
        let is_its_data = |slot: &Slot| match slot {
            Slot::Field(id, name) => *id == node.id && !linked.links.contains(name),
            Slot::Item(..) => false,
        };
        if node.is_lost {
            theme::FAINT.crossed_out()
        } else if node.is_sentinel {
            theme::FAINT
        } else if self.scene.made.contains(&node.id) || self.scene.lit.iter().any(is_its_data) {
            theme::MARKED
        } else {
            theme::STRONG
        }
    }

    /// The style of a link, and how much of its way it has come.
    pub(super) fn stroke(&self, node: &Node, link: &str) -> (Style, f32) {
        let slot = Slot::Field(node.id, link.into());
        if self.scene.faulty.contains(&slot) {
            (theme::BAD, 1.0)
        } else if node.is_lost {
            (theme::FAINT, 1.0)
        } else if self.scene.lit.contains(&slot) {
            (theme::ACCENT, self.progress)
        } else {
            (theme::TEXT, 1.0)
        }
    }
}
