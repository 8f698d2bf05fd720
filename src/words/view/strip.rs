//! The List pane: the real nodes at the head, round the caret or the selection, and at the tail.

use std::collections::VecDeque;

use ratatui::layout::Rect;
use ratatui::style::Style;

use crate::text::{count, grouped};
use crate::ui::{Surface, signed, theme, width_of};
use crate::words::editor::{Edit, Editor};
use crate::words::list::{Spot, WordList, label};

const LINK: &str = " ⇄ ";
/// In bytes. A word further off than this is not worth walking to for each frame.
const LONGEST_WALK: usize = 100_000;
/// With a row of marks above and below, nodes are drawn as boxes.
const BOX_HEIGHT: i32 = 3;
/// A word is cut so that this many would fit in a row, but within these limits, in cells.
const WORDS_IN_A_ROW: i32 = 9;
const NARROWEST_WORD: i32 = 4;
const WIDEST_WORD: i32 = 30;

pub fn draw(surface: &mut Surface, area: Rect, editor: &Editor) {
    let list = editor.list();
    let ends = editor.selected_nodes();
    let selected = ends.map(|(first, last)| first.index..last.index + 1);
    let note = selected.as_ref().map(|nodes| format!("{} selected", count(nodes.len(), "node")));
    let mut pane = surface.pane(area, "List", &note.unwrap_or_default());
    let boxed = pane.height >= BOX_HEIGHT + 2;
    let middle = pane.height / 2;
    let (Some(head), Some(tail), Some(caret)) =
        (list.head(), list.tail(), list.spot(editor.caret()))
    else {
        pane.put_all(
            0,
            middle,
            &[("head", theme::STRONG), (" → null ← ", theme::FAINT), ("tail", theme::STRONG)],
        );
        return;
    };
    // Undo takes a word only if the latest edit added one.
    let added = editor
        .next_undo()
        .map(Edit::last_patch)
        .filter(|patch| !patch.inserted.trim_end().is_empty());
    let is_near = |at: &usize| {
        [0, editor.caret(), list.len()].iter().any(|known| known.abs_diff(*at) < LONGEST_WALK)
    };
    let undo = added
        .map(|patch| patch.at + patch.inserted.trim_end().len() - 1)
        .filter(is_near)
        .and_then(|at| list.spot(at));
    let print = if list.has_word(head) { Some(head) } else { list.next(head) };
    let padding = width_of(if boxed { "│  │" } else { "[]" });
    let strip = Strip { list, width: pane.width, padding };

    let mut x = 0;
    let mut previous = None;
    let mut above = MarkRow { y: 0, style: theme::STRONG, free_from: 0 };
    let mut below = MarkRow { y: pane.height - 1, style: theme::GOOD.not_bold(), free_from: 0 };
    let wanted = match ends {
        Some((first, last)) => [Some(first), Some(last), Some(head), Some(tail)],
        None => [Some(caret), Some(head), Some(tail), undo],
    };
    for spot in strip.choose(wanted) {
        let is_selected =
            |spot: Spot| selected.as_ref().is_some_and(|nodes| nodes.contains(&spot.index));
        let is_within = previous.is_some_and(is_selected) && is_selected(spot);
        x = pane.put(
            x,
            middle,
            &between(previous, spot),
            if is_within { theme::ACCENT } else { theme::FAINT },
        );
        previous = Some(spot);
        let word = strip.word(spot);
        let width = strip.node_width(spot);
        let (edge, style) = if is_selected(spot) {
            (theme::ACCENT, theme::MARKED)
        } else if spot == caret && selected.is_none() {
            (theme::ACCENT, theme::ACCENT)
        } else {
            (theme::FAINT, theme::TEXT)
        };
        if boxed {
            pane.part(x, middle - 1, width, BOX_HEIGHT).border(edge);
            pane.put(x + 2, middle, &word, style);
        } else {
            pane.put_all(x, middle, &[("[", edge), (&word, style), ("]", edge)]);
        }
        for (marked, name) in [(head, "head"), (tail, "tail")] {
            if marked == spot {
                above.put(&mut pane, x, name);
            }
        }
        for (marked, name) in [(print, "print"), (undo, "undo")] {
            if marked == Some(spot) {
                below.put(&mut pane, x, name);
            }
        }
        x += width;
    }
}

/// A row of names for nodes, in which none covers another.
struct MarkRow {
    y: i32,
    style: Style,
    free_from: i32,
}

impl MarkRow {
    fn put(&mut self, pane: &mut Surface, x: i32, name: &str) {
        let x = x.min(pane.width - width_of(name)).max(self.free_from);
        self.free_from = pane.put(x, self.y, name, self.style) + 1;
    }
}

/// The link, and the count of any nodes that are left out.
fn between(previous: Option<Spot>, spot: Spot) -> String {
    match previous.map(|previous| spot.index - previous.index - 1) {
        None => String::new(),
        Some(0) => LINK.into(),
        Some(hidden) => format!("{LINK}… {} more …{LINK}", grouped(hidden)),
    }
}

struct Strip<'a> {
    list: &'a WordList,
    width: i32,
    padding: i32,
}

impl Strip<'_> {
    fn word(&self, spot: Spot) -> String {
        let fair_share =
            self.width / signed(self.list.word_count().max(1)) - self.padding - width_of(LINK);
        let width = fair_share.max(self.width / WORDS_IN_A_ROW);
        label(self.list.text(spot), width.clamp(NARROWEST_WORD, WIDEST_WORD) as usize)
    }

    fn node_width(&self, spot: Spot) -> i32 {
        width_of(&self.word(spot)) + self.padding
    }

    /// As many nodes as fit, in list order: the wanted ones, and then their neighbours in turn.
    fn choose(&self, wanted: [Option<Spot>; 4]) -> Vec<Spot> {
        let mut waiting: VecDeque<_> = wanted.into_iter().flatten().collect();
        let mut chosen: Vec<Spot> = Vec::new();
        let mut used = 0;
        while let Some(spot) = waiting.pop_front() {
            let Err(place) = chosen.binary_search_by_key(&spot.index, |spot| spot.index) else {
                continue;
            };
            let before = place.checked_sub(1).map(|place| chosen[place]);
            let after = chosen.get(place);
            let onward = after.map_or(0, |&after| {
                width_of(&between(Some(spot), after)) - width_of(&between(before, after))
            });
            let extra = width_of(&between(before, spot)) + self.node_width(spot) + onward;
            if used + extra <= self.width {
                used += extra;
                chosen.insert(place, spot);
                waiting.extend([self.list.prev(spot), self.list.next(spot)].into_iter().flatten());
            }
        }
        chosen
    }
}
