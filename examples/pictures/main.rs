//! `cargo run --release --example pictures` remakes `docs/pictures` from the real program.

#[cfg(unix)]
mod film;
#[cfg(unix)]
mod paint;
#[cfg(unix)]
#[path = "../../tests/support/pty.rs"]
mod pty;
#[cfg(unix)]
mod scenes;

#[cfg(unix)]
fn main() -> anyhow::Result<()> {
    scenes::shoot_all()
}

#[cfg(not(unix))]
fn main() {
    eprintln!("Making the pictures needs a Unix pseudo-terminal.");
}
