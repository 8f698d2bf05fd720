//! Replaces many matches as one edit, in one walk along the list.

use std::ops::Range;

use anyhow::Result;

use super::Editor;
use super::edit::{EditKind, Patch};

impl Editor {
    /// The matches are in order, and do not overlap. The caret stays with the text around it.
    pub fn replace_all(
        &mut self,
        matches: impl ExactSizeIterator<Item = Range<usize>> + Clone,
        with: &str,
    ) -> Result<()> {
        let count = matches.len();
        if count == 0 {
            return Ok(());
        }
        self.check_room(matches.clone().map(|found| found.len()).sum(), count * with.len())?;
        let caret = place_after(self.caret, matches.clone(), with);
        let mut edit = self.new_edit(EditKind::ReplaceAll(count), Vec::new(), caret);
        self.list.changes.begin("replace all");

        let old_len = self.list.len();
        let mut matches = matches.peekable();
        while let Some(first) = matches.next() {
            // Nothing after the latest patch has changed, so it is as far from the end as it was.
            let now = |old: usize| self.list.len() - (old_len - old);
            let at = now(first.start);
            let mut inserted = String::from(with);
            let mut end = now(first.end);
            // Matches in one node share a patch, or a huge word would be rewritten for each.
            while let Some(next) = matches.next_if(|next| now(next.start) <= self.end_of_node(end))
            {
                inserted.extend(self.list.runs(end..now(next.start)));
                inserted += with;
                end = now(next.end);
            }
            let patch = Patch { at, removed: self.list.slice(at..end), inserted };
            self.swap(at, &patch.removed, &patch.inserted);
            edit.patches.push(patch);
        }
        self.move_to(caret);
        self.done.push(edit);
        Ok(())
    }

    fn end_of_node(&self, at: usize) -> usize {
        self.list.spot(at).map_or(at, |spot| self.list.end(spot))
    }
}

/// Where a place will be once all are replaced. From within a match, it goes to the match's end.
fn place_after(at: usize, matches: impl Iterator<Item = Range<usize>>, with: &str) -> usize {
    let mut moved = at;
    for found in matches.take_while(|found| found.start < at) {
        moved = moved + with.len() - (found.end.min(at) - found.start);
    }
    moved
}
