//! `algocade mark`: from a class's download to its gradebook.

mod download;
mod gradebook;
mod sheet;
