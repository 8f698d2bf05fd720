//! Takes the terminal over, and puts it back as it was however the program ends.

use std::io::{self, BufWriter, Stdout, Write};
use std::mem::ManuallyDrop;
use std::num::NonZeroU16;
use std::sync::atomic::{AtomicBool, Ordering};

use arboard::Clipboard;
use crossterm::clipboard::CopyToClipboard;
use crossterm::cursor::{MoveTo, Show};
use crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use crossterm::terminal::{
    Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen, disable_raw_mode, enable_raw_mode,
};
use crossterm::{execute, queue};
use ratatui::Terminal;
use ratatui::backend::CrosstermBackend;
use ratatui::buffer::{Buffer, CellDiffOption, CellWidth};

use super::colours::Colours;
use crate::app::App;
use crate::ui::theme::Theme;

/// Large enough for a whole frame to go out in one write.
const FRAME_BYTES: usize = 1 << 16;

/// crossterm asks for every movement of the mouse (mode 1003), and each would wake the process.
const MOVEMENT_ONLY_IN_DRAGS: &[u8] = b"\x1b[?1003l\x1b[?1002h";

/// In bytes. Terminals and tmux drop a longer one, or stall on it.
const LONGEST_OSC_52: usize = 512 * 1024;

/// GNU screen has no alternate screen by default, so the arcade and the shell share one.
const WIPE: Clear = Clear(ClearType::All);

static TAKEN: AtomicBool = AtomicBool::new(false);

pub struct Screen {
    /// Dropping it prints if the terminal has gone, and that print panics.
    terminal: ManuallyDrop<Terminal<CrosstermBackend<BufWriter<Stdout>>>>,
    colours: Colours,
    theme: Theme,
    /// On X11, what was copied lasts only as long as this does.
    clipboard: Option<Clipboard>,
}

impl Screen {
    pub fn take(colours: Colours) -> io::Result<Self> {
        // Left alone, crossterm would obey NO_COLOR even against `--theme`.
        crossterm::style::force_color_output(true);
        let backend = CrosstermBackend::new(BufWriter::with_capacity(FRAME_BYTES, io::stdout()));
        let mut screen = Self {
            terminal: ManuallyDrop::new(Terminal::new(backend)?),
            theme: colours.theme(),
            colours,
            clipboard: None,
        };
        // The message of a panic belongs on the screen that stays.
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            restore();
            report(panic);
        }));

        screen.set_modes()?;
        Ok(screen)
    }

    pub fn change_colours(&mut self, change: impl FnOnce(&mut Colours)) {
        change(&mut self.colours);
        self.theme = self.colours.theme();
    }

    #[cfg(unix)]
    pub fn retake(&mut self) -> io::Result<()> {
        self.set_modes()?;
        self.forget_what_is_shown()
    }

    /// Clears the screen, so that the next frame is drawn in full.
    pub fn forget_what_is_shown(&mut self) -> io::Result<()> {
        // `Terminal::clear` would ask where the cursor is, and read the answer from under us.
        let size = self.terminal.size()?;
        self.terminal.resize(size.into())
    }

    /// Says whether the system's clipboard is known to have the text. The terminal is asked too
    /// (OSC 52), which works over ssh, but it never says whether it has obeyed.
    pub fn copy_to_clipboard(&mut self, text: &str) -> bool {
        if text.len() <= LONGEST_OSC_52 {
            let _ = execute!(self.terminal.backend_mut(), CopyToClipboard::to_clipboard_from(text));
        }
        self.clipboard = self.clipboard.take().or_else(|| Clipboard::new().ok());
        self.clipboard.as_mut().is_some_and(|clipboard| clipboard.set_text(text).is_ok())
    }

    fn set_modes(&mut self) -> io::Result<()> {
        enable_raw_mode()?;
        TAKEN.store(true, Ordering::SeqCst);
        let out = self.terminal.backend_mut();
        queue!(out, EnterAlternateScreen, WIPE, EnableBracketedPaste, EnableMouseCapture)?;
        if cfg!(unix) {
            out.write_all(MOVEMENT_ONLY_IN_DRAGS)?;
        }
        out.flush()
    }

    pub fn draw(&mut self, app: &mut App) -> io::Result<()> {
        let drawn = self.terminal.draw(|frame| {
            app.layout(frame.area());
            if let Some(cursor) = app.draw(frame.buffer_mut()) {
                frame.set_cursor_position(cursor);
            }
            self.theme.apply(frame.buffer_mut());
            steady_emoji(frame.buffer_mut());
        });
        drawn.map(drop)
    }
}

/// Terminals disagree on whether an emoji such as ❤️ is one cell wide or two, so ratatui 0.30.2 also
/// writes its second cell. It does not move the cursor there first, and that shifts the rest of the
/// row. Here the emoji erases its own cells instead, and ratatui then places whatever comes next.
fn steady_emoji(frame: &mut Buffer) {
    const EMOJI_FORM: char = '\u{FE0F}';
    for cell in &mut frame.content {
        if cell.symbol().len() > EMOJI_FORM.len_utf8()
            && cell.symbol().contains(EMOJI_FORM)
            && let Some(width) = NonZeroU16::new(cell.cell_width())
        {
            let erase = format!("\x1b[{width}X");
            cell.set_symbol(&(erase + cell.symbol()));
            cell.set_diff_option(CellDiffOption::ForcedWidth(width));
        }
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        restore();
    }
}

/// Gives the terminal back, as far as it can: if that has gone, there is nobody to tell.
pub fn restore() {
    if TAKEN.swap(false, Ordering::SeqCst) {
        let _ = execute!(
            io::stdout(),
            DisableMouseCapture,
            DisableBracketedPaste,
            WIPE,
            MoveTo(0, 0),
            LeaveAlternateScreen,
            Show
        );
        let _ = disable_raw_mode();
    }
}
