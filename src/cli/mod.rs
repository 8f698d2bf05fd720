//! The command line: its arguments, and what each command launches.

mod arguments;
mod checking;
mod lab;
mod launch;
mod likeness;
mod marking;
mod options;
mod practice;
mod puzzle;
mod tracing;

pub use launch::run;
