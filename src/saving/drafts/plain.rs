//! `algocade drafts`.

use std::io::Write;

use anyhow::{Context, Result, anyhow};

use super::claim;
use super::entry::{Entry, State};
use super::store::{KEPT_DAYS, Store, usual_folder};
use crate::files::explain;
use crate::saving::Content;
use crate::text::{count, safe};

/// In cells.
const QUOTED_WIDTH: usize = 72;

fn entries() -> Result<Vec<Entry>> {
    let folder = usual_folder().context("there is no home folder to keep drafts in (set HOME)")?;
    Ok(Store::new(folder).entries())
}

pub fn list(out: &mut impl Write) -> Result<()> {
    let entries = entries()?;
    if entries.is_empty() {
        return Ok(writeln!(out, "There are no drafts.")?);
    }
    for entry in entries {
        let document = entry.document().map(|path| path.display().to_string());
        let document = document.unwrap_or(entry.fallback_name().into());
        let list = match entry.content() {
            Content::Text => String::new(),
            list => format!(" ({})", list.name()),
        };
        writeln!(out, "{}{list}: {}", safe(&document), entry.state_and_age())?;
        writeln!(out, "  {}", safe(&entry.quote(QUOTED_WIDTH)))?;
        writeln!(out, "  {}\n", safe(&entry.path.to_string_lossy()))?;
    }
    writeln!(out, "Ctrl+D in its tab restores one. Discarded ones go after {KEPT_DAYS} days.")?;
    Ok(())
}

/// Deletes the discarded ones.
pub fn clear(out: &mut impl Write) -> Result<()> {
    let mut discarded = entries()?;
    discarded.retain(|entry| entry.state == State::Discarded);
    for Entry { path, .. } in &discarded {
        claim::delete(path)
            .map_err(|why| anyhow!("cannot delete {}: {}", path.display(), explain(&why)))?;
    }
    Ok(writeln!(out, "Deleted {}.", count(discarded.len(), "discarded draft"))?)
}
