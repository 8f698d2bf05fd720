//! `check` on programs that have the exercises' own classes: right ones pass, and a mistake that is
//! planted in a method is put down to that method.

#[path = "../support/check.rs"]
mod support;

mod dungeon;
mod escape;
mod projects;
mod tournament;
mod words;
