//! What must be true of every frame, whatever led to it.

use ratatui::buffer::Buffer;

use super::{Driver, snapshot};

const SMALLEST: (u16, u16) = (44, 12);
const BORDER: &str = "│┃╭╮╰╯";

impl Driver {
    /// The tab bar names the tab, panes with unbroken borders fill the body, and the footer has
    /// keys. Where that does not fit, the screen asks for more room.
    #[track_caller]
    pub fn assert_is_whole(&mut self, context: &str) {
        let frame = self.frame().0;
        if let Err(fault) = self.find_fault(&frame) {
            panic!("{fault} at {:?}, {context}:\n{}", self.size, snapshot::symbols(&frame));
        }
    }

    fn find_fault(&self, frame: &Buffer) -> Result<(), &'static str> {
        let (width, height) = self.size;
        let row = |y: u16| (0..width).map(|x| frame[(x, y)].symbol()).collect::<String>();
        let require = |holds: bool, fault| if holds { Ok(()) } else { Err(fault) };

        let has_control = frame.content.iter().any(|cell| cell.symbol().contains(char::is_control));
        require(!has_control, "a cell holds a control character")?;
        if width < SMALLEST.0 || height < SMALLEST.1 {
            let ink: String = (0..height).map(row).collect::<String>().replace(' ', "");
            let shown: String = ink.chars().take("Needs44x12".len()).collect();
            let asks_for_room = !shown.is_empty() && "Needs44x12".starts_with(&shown);
            return require(asks_for_room || self.app.dialog().is_some(), "no size is asked for");
        }

        let marked = format!("[{}", &self.app.current.info().name[..2]);
        require(row(0).contains(&marked), "no tab is marked")?;
        let footer = row(height - 1);
        require(footer.trim().split("  ").count() <= 8, "the footer has over eight entries")?;
        if self.app.dialog().is_some() {
            require(
                footer.contains("quit") || footer.contains("Esc"),
                "the footer has no way out",
            )?;
        } else if width >= 80 {
            let needed = ["Tab ", " help"];
            require(needed.iter().all(|key| footer.contains(key)), "the footer lacks a key")?;
        }
        let top = 1;
        let bottom = height - 3;
        require(row(top).starts_with('╭') && row(top).ends_with('╮'), "the top is open")?;
        require(row(bottom).starts_with('╰') && row(bottom).ends_with('╯'), "the bottom is open")?;
        for y in top..=bottom {
            let edges = [0, width - 1].map(|x| frame[(x, y)].symbol());
            require(edges.iter().all(|edge| BORDER.contains(edge)), "a side is open")?;
        }
        Ok(())
    }

    /// Types a letter where there is a text cursor, and checks that it lands just before it.
    #[track_caller]
    pub fn assert_typing_follows_the_cursor(&mut self, context: &str) {
        if self.frame().1.is_none() {
            return;
        }
        let (frame, cursor) = self.type_text("¤").frame();
        let cursor = cursor.expect("typing keeps the cursor in view");
        let before = frame[(cursor.x - 1, cursor.y)].symbol();
        // The letter may end a row of the editor, which puts the cursor at the start of the next.
        let is_first_in_row = (2..cursor.x).all(|x| frame[(x, cursor.y)].symbol() == " ");
        let has_wrapped = is_first_in_row && self.app.dialog().is_none();
        // An accent after the caret joins the letter, and the cursor then stands on both.
        let has_joined = frame[cursor].symbol().starts_with('¤');
        assert!(
            before == "¤" || has_wrapped || has_joined,
            "the cursor is astray at {cursor}, {context}:\n{}",
            self.screen()
        );
        self.press("Backspace");
    }
}
