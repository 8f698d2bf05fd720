//! The real terminal: its modes, its signals, its input, and the loop that runs the app on it.
//!
//! No other module names crossterm.

mod colours;
#[cfg(unix)]
mod decode;
mod event_loop;
mod heard;
mod screen;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(not(unix), path = "windows.rs")]
mod system;
mod translate;

pub use event_loop::run;
