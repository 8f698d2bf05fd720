//! `cargo bench`: drives the release program in a pseudo-terminal, beside the editors that are
//! installed, and prints one table. `docs/performance.md` gives the method.

#[cfg(unix)]
mod bare;
#[cfg(unix)]
mod checking;
#[cfg(unix)]
mod editors;
#[cfg(unix)]
mod files;
#[cfg(unix)]
mod games;
#[cfg(unix)]
mod lab;
#[cfg(unix)]
mod marking;
#[cfg(unix)]
mod playing;
#[cfg(unix)]
mod probe;
#[cfg(unix)]
#[path = "../../tests/support/pty.rs"]
mod pty;
#[cfg(unix)]
mod revising;
#[cfg(unix)]
mod table;
#[cfg(unix)]
mod tracing;

#[cfg(unix)]
fn main() -> std::io::Result<()> {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    match &arguments[..] {
        [flag, file] if flag == bare::FLAG => bare::run(file)?,
        // `cargo test --all-targets` runs this too, on a build that is not worth timing.
        _ if !arguments.iter().any(|argument| argument == "--bench") => {}
        _ => {
            // `cargo bench -- check` runs that part alone.
            let named: Vec<_> = arguments.iter().filter(|name| !name.starts_with('-')).collect();
            let is_wanted = |part: &str| named.is_empty() || named.iter().any(|&name| name == part);
            let mut table = table::Table { programs: vec!["algocade"], rows: Vec::new() };
            // The games' part has ratios to figures of this one.
            if is_wanted("words") || is_wanted("games") {
                table = editors::compare();
                revising::measure(&mut table);
            }
            if is_wanted("games") {
                games::measure(&mut table);
            }
            if is_wanted("play") {
                playing::measure(&mut table);
            }
            if is_wanted("lab") {
                lab::measure(&mut table);
            }
            if is_wanted("files") {
                files::measure(&mut table);
            }
            if is_wanted("check") {
                checking::measure(&mut table);
            }
            if is_wanted("mark") {
                marking::measure(&mut table);
            }
            if is_wanted("trace") {
                tracing::measure(&mut table);
            }
            table.print();
        }
    }
    Ok(())
}

#[cfg(not(unix))]
fn main() {
    eprintln!("The benchmark needs a Unix pseudo-terminal.");
}
