//! The pane of `check --show`: what a student's program gave, beside the right value.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use crate::ui::input::KeyCode::Esc;
use crate::ui::input::{Input, key};
use crate::ui::keys::Hint;
use crate::ui::layer::{Answer, Layer, Response};
use crate::ui::{Surface, Xy, inner, prose_height, signed, theme, width_of};

const LABELS: [&str; 2] = ["✓ right ", "✗ yours "];
const GAP: i32 = 3;
/// With less room than this beside the values, the message stands above them.
const NARROWEST_MESSAGE: i32 = 26;
/// The pane takes at most one row in this many.
const SHARE_OF_ROWS: u16 = 3;

pub struct Comparison {
    pub check: &'static str,
    pub message: String,
    /// Each may have several lines, as a grid does.
    pub right_and_yours: Option<(String, String)>,
}

/// It stays while the user steps, until Esc or another tab.
pub struct ComparisonPane {
    comparison: Comparison,
    area: Rect,
}

/// Where the parts go, within the pane.
struct Plan {
    message_width: i32,
    /// Of the right value's label, and of the program's.
    values: [Xy; 2],
    height: i32,
}

impl ComparisonPane {
    pub fn new(comparison: Comparison) -> Self {
        Self { comparison, area: Rect::default() }
    }

    fn values(&self) -> Option<[&str; 2]> {
        self.comparison.right_and_yours.as_ref().map(|(right, yours)| [right.as_str(), yours])
    }

    fn plan(&self, width: i32) -> Plan {
        let message_height = |width| prose_height(&self.comparison.message, width);
        let Some(values) = self.values() else {
            return Plan {
                message_width: width,
                values: [(0, 0); 2],
                height: message_height(width),
            };
        };
        let widths = values
            .map(|value| width_of(LABELS[0]) + value.lines().map(width_of).max().unwrap_or(0));
        let heights = values.map(|value| signed(value.lines().count()));
        // Single lines are easiest to compare one above the other, and grids side by side.
        let (second, block) = match heights {
            [1, 1] => ((0, 1), (widths[0].max(widths[1]), 2)),
            _ => ((widths[0] + GAP, 0), (widths[0] + GAP + widths[1], heights[0].max(heights[1]))),
        };
        let beside = width - block.0 - GAP;
        let (message_width, (x, y)) = if beside >= NARROWEST_MESSAGE {
            let used = beside.min(width_of(&self.comparison.message));
            (used, (used + GAP, 0))
        } else {
            (width, (0, message_height(width)))
        };
        Plan {
            message_width,
            values: [(x, y), (x + second.0, y + second.1)],
            height: message_height(message_width).max(y + block.1),
        }
    }
}

impl Layer for ComparisonPane {
    fn handle(&mut self, input: &Input) -> Response {
        if *input == Input::Key(key(Esc)) {
            Response::Answered(Answer::Cancelled)
        } else {
            Response::Unused
        }
    }

    fn hints(&self) -> Vec<Hint> {
        Vec::new()
    }

    fn is_dialog(&self) -> bool {
        false
    }

    fn layout(&mut self, body: Rect) -> Rect {
        let rows = self.plan(inner(body).width.into()).height as u16 + 2;
        let height = rows.min(body.height / SHARE_OF_ROWS);
        let [area, rest] = Layout::vertical([Length(height), Fill(1)]).areas(body);
        self.area = area;
        rest
    }

    fn draw(&self, surface: &mut Surface) -> Option<Xy> {
        let title = format!("Your program · {}", self.comparison.check);
        let mut pane = surface.pane(self.area, &title, "Esc closes");
        let plan = self.plan(pane.width);
        pane.part(0, 0, plan.message_width, plan.height).prose(
            0,
            &self.comparison.message,
            theme::TEXT,
        );
        let parts = LABELS.into_iter().zip([theme::GOOD, theme::BAD]).zip(plan.values);
        for (((label, style), (x, y)), value) in parts.zip(self.values()?) {
            let x = pane.put(x, y, label, style);
            for (y, line) in (y..).zip(value.lines()) {
                pane.put_cut(x, y, pane.width - x, line, theme::STRONG);
            }
        }
        None
    }
}
