//! A student's program: found, compiled, confined and run. It knows no exercise.

pub mod classes;
pub mod confine;
mod folder;
pub mod heap;
mod outline;
pub mod protocol;
pub mod run;
mod sources;
mod submissions;
