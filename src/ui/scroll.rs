//! A window on something too long for its pane.

use crate::text::grouped;

#[derive(Clone, Copy, Debug, Default)]
pub struct Scroll {
    first: usize,
    page: usize,
    total: usize,
}

impl Scroll {
    /// A window that keeps no state: it is wherever it must be to show one item.
    pub fn around(item: usize, total: usize, page: usize) -> Self {
        let mut scroll = Self { first: 0, page, total };
        scroll.reveal(item);
        scroll
    }

    /// Says how many items there are, and how many can be seen at once.
    pub fn resize(&mut self, total: usize, page: usize) {
        self.total = total;
        self.page = page;
        self.by(0);
    }

    pub fn by(&mut self, items: isize) {
        self.first = self.first.saturating_add_signed(items).min(self.hidden());
    }

    pub fn by_pages(&mut self, pages: isize) {
        self.by(pages * self.page.max(1).cast_signed());
    }

    /// Shows an item: on the first page if it is there, and else in the middle. Where the window
    /// was does not matter, so stepping back gives the same screen as before.
    pub fn reveal(&mut self, item: usize) {
        self.start_at(if item < self.page { 0 } else { item - self.page / 2 });
    }

    /// Moves as little as shows the item.
    pub fn keep_in_view(&mut self, item: usize) {
        self.start_at(self.first.max((item + 1).saturating_sub(self.page)).min(item));
    }

    pub fn start_at(&mut self, item: usize) {
        self.first = item;
        self.by(0);
    }

    pub fn visible(&self) -> std::ops::Range<usize> {
        self.first..(self.first + self.page).min(self.total)
    }

    /// How many items are out of view.
    pub fn hidden(&self) -> usize {
        self.total.saturating_sub(self.page)
    }

    pub fn is_needed(&self) -> bool {
        self.total > self.page
    }

    /// `21–38 of 500`, or nothing when all is in view.
    pub fn label(&self) -> String {
        if !self.is_needed() {
            return String::new();
        }
        format!(
            "{}–{} of {}",
            grouped(self.first + 1),
            grouped(self.visible().end),
            grouped(self.total)
        )
    }
}
