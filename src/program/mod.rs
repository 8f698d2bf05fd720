//! A student's program: found, compiled, confined and run. It knows no exercise.

pub mod classes;
pub mod confine;
pub mod heap;
mod outline;
pub mod protocol;
mod sources;
