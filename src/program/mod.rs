//! A student's program: found, compiled, confined and run. It knows no exercise.

pub mod classes;
mod command;
pub mod confine;
mod crash;
mod driver;
mod folder;
mod group;
pub mod heap;
pub mod interrupt;
mod outline;
mod process;
pub mod protocol;
pub mod run;
mod sources;
mod submissions;
