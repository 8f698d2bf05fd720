//! The List pane: the real nodes at the head, round the caret and at the tail.

use ratatui::layout::Rect;

use crate::text::grouped;
use crate::ui::{Surface, cells, theme, width_of};
use crate::words::editor::Editor;
use crate::words::list::{Spot, WordList, label};

const LINK: &str = " ⇄ ";
/// In bytes. A word further off than this is not worth walking to for each frame.
const LONGEST_WALK: usize = 100_000;

pub fn draw(surface: &mut Surface, area: Rect, editor: &Editor) {
    let list = editor.list();
    let mut pane = surface.pane(area, "List", "");
    let boxed = pane.height >= 5;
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
    let added = editor.next_undo().filter(|edit| !edit.inserted.trim_end().is_empty());
    let is_near = |at: &usize| {
        [0, editor.caret(), list.len()].iter().any(|known| known.abs_diff(*at) < LONGEST_WALK)
    };
    let undo = added
        .map(|edit| edit.at + edit.inserted.trim_end().len() - 1)
        .filter(is_near)
        .and_then(|at| list.spot(at));
    let print = if list.has_word(head) { Some(head) } else { list.next(head) };
    let strip = Strip { list, width: pane.width, padding: if boxed { 4 } else { 2 } };

    let mut x = 0;
    let mut previous = None;
    let mut free_from = [0, 0];
    for spot in strip.choose([Some(caret), Some(head), Some(tail), undo]) {
        x = pane.put(x, middle, &between(previous.replace(spot), spot), theme::FAINT);
        let word = strip.word(spot);
        let width = strip.node_width(spot);
        let (edge, style) = if spot == caret {
            (theme::ACCENT, theme::ACCENT)
        } else {
            (theme::FAINT, theme::TEXT)
        };
        if boxed {
            pane.part(x, middle - 1, width, 3).border(edge);
            pane.put(x + 2, middle, &word, style);
        } else {
            pane.put_all(x, middle, &[("[", edge), (&word, style), ("]", edge)]);
        }
        let marks = [
            (Some(head), 0, "head"),
            (Some(tail), 0, "tail"),
            (print, 1, "print"),
            (undo, 1, "undo"),
        ];
        for (_, row, name) in marks.into_iter().filter(|(marked, ..)| *marked == Some(spot)) {
            let (y, style) = [(0, theme::STRONG), (pane.height - 1, theme::GOOD.not_bold())][row];
            free_from[row] =
                pane.put(x.min(pane.width - width_of(name)).max(free_from[row]), y, name, style)
                    + 1;
        }
        x += width;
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
            self.width / cells(self.list.word_count().max(1)) - self.padding - width_of(LINK);
        label(self.list.text(spot), fair_share.max(self.width / 9).clamp(4, 30) as usize)
    }

    fn node_width(&self, spot: Spot) -> i32 {
        width_of(&self.word(spot)) + self.padding
    }

    /// As many nodes as fit, in list order: the wanted ones, and then their neighbours in turn.
    fn choose(&self, wanted: [Option<Spot>; 4]) -> Vec<Spot> {
        let mut waiting: std::collections::VecDeque<_> = wanted.into_iter().flatten().collect();
        let (mut chosen, mut used): (Vec<Spot>, i32) = (Vec::new(), 0);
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
