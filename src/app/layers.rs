//! The stack of layers, and who waits for each one's answer.

use crate::ui::layer::Layer;

/// Who opened a layer, and so gets its answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Asker {
    /// The tab in view, which cannot change while a dialog is open.
    Tab,
    /// The app, which wants a file for the tab.
    OpenFile,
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

    pub fn pop(&mut self) {
        self.0.pop();
    }

    pub fn close_dialogs(&mut self) {
        self.0.clear();
    }

    pub fn top_mut(&mut self) -> Option<&mut Opened> {
        self.0.last_mut()
    }

    /// The layer that covers the tab, if any.
    pub fn dialog(&self) -> Option<&Opened> {
        self.0.last()
    }
}
