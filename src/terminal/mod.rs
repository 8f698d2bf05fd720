//! The real terminal: its modes, its signals, its input, and the loop that runs the app on it.
//!
//! No other module names crossterm.

mod event_loop;
mod screen;
mod translate;
mod wake;

pub use event_loop::run;
