//! `mark`, on downloads that are made up in the forms that courses' systems give them.

#[path = "../support/pty.rs"]
#[cfg(unix)]
mod pty;
#[path = "../support/check.rs"]
mod support;

mod course;
mod downloads;
mod guards;
mod points;
mod running_again;
#[cfg(unix)]
mod screen;
