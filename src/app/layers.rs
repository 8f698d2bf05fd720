//! The stack of layers, and who waits for each one's answer.

use ratatui::layout::Rect;

use super::notes::Notes;
use crate::ui::layer::Layer;

/// Who opened a layer, and so gets its answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Asker {
    /// The tab in view, which cannot change while a dialog is open.
    Tab,
    /// The app, which wants a file for the tab.
    OpenFile,
    /// The app, which wants an operation for Inside to go to.
    GoTo,
    /// The app, which wants a theme.
    Theme,
    Nobody,
}

pub struct Opened {
    pub layer: Box<dyn Layer>,
    pub asker: Asker,
}

/// The last is on top.
#[derive(Default)]
pub struct Layers(Vec<Opened>);

impl Layers {
    pub fn push(&mut self, layer: Box<dyn Layer>, asker: Asker) {
        self.0.push(Opened { layer, asker });
    }

    /// Notes lie below any dialog, and take the place of earlier ones.
    pub fn show_notes(&mut self, notes: &[String]) {
        self.close_panes();
        self.0.insert(0, Opened { layer: Box::new(Notes::new(notes)), asker: Asker::Nobody });
    }

    pub fn pop(&mut self) {
        self.0.pop();
    }

    /// Closes what stands beside the tab, and not over it.
    pub fn close_panes(&mut self) {
        self.0.retain(|opened| opened.layer.is_dialog());
    }

    pub fn close_dialogs(&mut self) {
        self.0.retain(|opened| !opened.layer.is_dialog());
    }

    pub fn top_mut(&mut self) -> Option<&mut Opened> {
        self.0.last_mut()
    }

    /// The layer that covers the tab, if any.
    pub fn dialog(&self) -> Option<&Opened> {
        self.0.last().filter(|opened| opened.layer.is_dialog())
    }

    pub fn bottom_up(&self) -> impl Iterator<Item = &dyn Layer> {
        self.0.iter().map(|opened| &*opened.layer)
    }

    /// Returns the part of `body` that is left for the tab.
    pub fn layout(&mut self, body: Rect) -> Rect {
        let mut left = body;
        for opened in &mut self.0 {
            left = left.intersection(opened.layer.layout(body));
        }
        left
    }
}
