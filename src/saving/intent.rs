//! Why a save was asked for.

use std::path::PathBuf;

use super::drafts::Found;

/// What the user set out to do, which waits on the work being saved or given up.
pub enum Intent {
    Save,
    Finish,
    Quit,
    New,
    Open(PathBuf),
    Restore(Found),
}
