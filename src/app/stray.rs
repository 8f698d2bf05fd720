//! Tab leaves the editor, and someone who meant to type a tab may well type on without a look.
//!
//! Their first letters are commands in the next tab, as they are for anyone. But once a letter
//! comes that is no command there, it is plain that they are writing. From then on nothing that
//! they type is run, and it all goes back to the editor with them.

use std::time::Duration;

use super::notice::Notice;
use super::{App, Game};
use crate::ui::input::{Input, Key};

/// After this much silence, they have looked up, and letters are commands again.
const PAUSE: Duration = Duration::from_secs(2);

pub struct StrayTyping {
    editor: Game,
    text: String,
    is_writing: bool,
    silence: Duration,
}

impl StrayTyping {
    pub fn after_leaving(editor: Game) -> Self {
        Self { editor, text: String::new(), is_writing: false, silence: Duration::ZERO }
    }

    pub fn advance(&mut self, elapsed: Duration) {
        self.silence += elapsed;
    }
}

impl App {
    /// Says whether the key has been kept as text.
    pub(super) fn keep_stray_typing(&mut self, key: Key) -> bool {
        let is_typing_here = self.dialog().is_some() || self.tab_takes_text();
        if is_typing_here || self.stray.as_ref().is_none_or(|stray| stray.silence >= PAUSE) {
            return false;
        }
        let is_command = self.action(key).is_some() || self.tab_knows(key);
        let (Some(stray), Some(typed)) = (&mut self.stray, key.typed()) else { return false };
        stray.text.push(typed);
        stray.silence = Duration::ZERO;
        stray.is_writing |= !is_command;
        if stray.is_writing {
            self.notice = Some(Notice::outlasting_typing(
                "Shift+Tab goes back to Words with what you typed. There Ctrl+T types a tab."
                    .into(),
            ));
        }
        stray.is_writing
    }

    /// The tab in view has just changed.
    pub(super) fn bring_back_stray_typing(&mut self) {
        let current = self.current;
        if let Some(stray) = self.stray.take_if(|stray| stray.editor == current)
            && stray.is_writing
        {
            self.tabs[current.index()]
                .handle(&Input::Paste(format!("\t{}", stray.text)), &mut self.out);
        }
    }
}
