//! The mouse in the text: clicks, double and triple clicks, and drags that scroll at the edge.

use std::ops::Range;
use std::time::Duration;

use ratatui::layout::Position;

use super::editor::Editor;
use super::viewport::Viewport;

const BETWEEN_CLICKS: Duration = Duration::from_millis(450);
const BETWEEN_SCROLLS: Duration = Duration::from_millis(60);

/// What one, two and three clicks select. A drag goes on in the same unit.
#[derive(Clone, Copy)]
enum Unit {
    Place,
    Word,
    Line,
}

impl Unit {
    fn around(self, editor: &Editor, at: usize) -> Range<usize> {
        match self {
            Self::Place => at..at,
            Self::Word => editor.word_at(at),
            Self::Line => editor.line_at(at),
        }
    }
}

struct Click {
    at: Position,
    unit: Unit,
    age: Duration,
}

struct Drag {
    unit: Unit,
    /// What the press selected. It stays selected, whichever way the drag goes.
    origin: Range<usize>,
    at: Position,
    /// While the pointer is above or below the text, and there is more text that way.
    until_scroll: Option<Duration>,
}

#[derive(Default)]
pub struct Pointer {
    latest: Option<Click>,
    drag: Option<Drag>,
}

impl Pointer {
    pub fn press(&mut self, editor: &mut Editor, viewport: &mut Viewport, at: Position) {
        let before =
            self.latest.take().filter(|click| click.at == at && click.age < BETWEEN_CLICKS);
        let unit = match before.map(|click| click.unit) {
            Some(Unit::Place) => Unit::Word,
            Some(Unit::Word) => Unit::Line,
            Some(Unit::Line) | None => Unit::Place,
        };
        let origin = unit.around(editor, viewport.point_at(editor, at));
        editor.select(origin.start, origin.end);
        self.latest = Some(Click { at, unit, age: Duration::ZERO });
        self.drag = Some(Drag { unit, origin, at, until_scroll: None });
    }

    pub fn drag_to(&mut self, editor: &mut Editor, viewport: &mut Viewport, at: Position) {
        let Some(drag) = &mut self.drag else { return };
        drag.at = at;
        let is_beyond = viewport.rows_beyond(at) != 0;
        drag.until_scroll = is_beyond.then(|| drag.until_scroll.unwrap_or_default());
        drag.select(editor, viewport);
    }

    pub fn release(&mut self) {
        self.drag = None;
    }

    pub fn advance(&mut self, editor: &mut Editor, viewport: &mut Viewport, elapsed: Duration) {
        if let Some(click) = &mut self.latest {
            click.age += elapsed;
        }
        let Some(drag) = &mut self.drag else { return };
        drag.until_scroll = drag.until_scroll.map(|wait| wait.saturating_sub(elapsed));
        if drag.until_scroll == Some(Duration::ZERO) {
            let top = |viewport: &Viewport| viewport.rows().first().map(|row| row.bytes.start);
            let before = top(viewport);
            viewport.scroll(editor, viewport.rows_beyond(drag.at));
            drag.select(editor, viewport);
            drag.until_scroll = (top(viewport) != before).then_some(BETWEEN_SCROLLS);
        }
    }

    pub fn wake_in(&self) -> Option<Duration> {
        self.drag.as_ref()?.until_scroll
    }
}

impl Drag {
    fn select(&self, editor: &mut Editor, viewport: &mut Viewport) {
        // Above the text is the start of its first row, and below it the end of its last.
        let x = match viewport.rows_beyond(self.at) {
            ..0 => 0,
            0 => self.at.x,
            1.. => u16::MAX,
        };
        let reached =
            self.unit.around(editor, viewport.point_at(editor, Position { x, ..self.at }));
        if reached.start < self.origin.start {
            editor.select(self.origin.end, reached.start);
        } else {
            editor.select(self.origin.start, reached.end.max(self.origin.end));
        }
    }
}
