//! What the terminal and the system have said while the app slept.

use crate::ui::input::Input;
use crate::ui::theme::Background;

#[derive(Default, PartialEq)]
pub struct Heard {
    /// The Esc that was last handled has turned out to be the start of a sequence.
    pub esc_was_false: bool,
    pub inputs: Vec<Input>,
    /// The terminal's reply, when it was asked for its background.
    pub background: Option<Background>,
    pub is_resized: bool,
    pub must_suspend: bool,
    /// After a stop that could not be caught. Others may have written on the screen meanwhile.
    pub has_continued: bool,
    pub ending: Option<Ending>,
}

#[derive(Clone, Copy, PartialEq)]
#[cfg_attr(not(unix), expect(dead_code))]
pub enum Ending {
    Quit,
    Signal(i32),
    /// The terminal has gone, or can no longer be read.
    Closed,
}
