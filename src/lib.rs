//! A terminal arcade of four data-structure exercises.
//!
//! [`run`] is the whole program. The [`structures`] that its games are built on, the
//! [word processor](words::WordProcessor), and the transcripts of [`escape`] and [`tournament`]
//! can be used without a terminal.

pub mod escape;
pub mod structures;
pub mod tournament;
pub mod words;

mod app;
mod check;
mod cli;
mod console;
mod dice;
mod dungeon;
mod files;
mod lab;
mod lessons;
mod mark;
mod practice;
mod program;
mod saving;
mod scan;
mod scores;
mod shapes;
mod tab;
mod terminal;
mod text;
mod trace;
mod ui;

pub use cli::run;
