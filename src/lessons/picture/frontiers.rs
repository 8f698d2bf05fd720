//! Two searches that grow towards each other, above the front of the queue that is being worked on.

use ratatui::style::Style;

use crate::lessons::{ItemId, Labels};
use crate::structures::{End, Grid};
use crate::text::grouped;
use crate::ui::{Surface, signed, theme};

/// The start's, and the goal's.
const STYLES: [Style; 2] = [theme::NUMBER, theme::GOOD.not_bold()];
/// A heading, two rows of bars, and their numbers.
const LOWEST_CHART: i32 = 4;
const TALLEST_CHART: i32 = 16;
const WIDEST_COLUMN: i32 = 9;
const GRID_GAP: i32 = 5;

#[derive(Clone)]
pub struct Frontiers {
    /// For the start's search and the goal's, how many positions it has found at each depth.
    pub layers: [Vec<usize>; 2],
    /// How many layers there will be, and the largest, so that the picture keeps its scale.
    pub columns: usize,
    pub tallest: usize,
    /// The search whose turn it is.
    pub end: End,
    pub has_met: bool,
    pub waiting: usize,
    /// The first of those that wait in its queue.
    pub front: Vec<Grid<ItemId>>,
    pub labels: Labels,
}

impl Frontiers {
    pub fn draw(&self, surface: &mut Surface) {
        let queue_height = 1 + self.front.first().map_or(0, |grid| signed(grid.height()));
        let spare = surface.height - queue_height;
        if spare < LOWEST_CHART {
            return self.draw_layers(surface);
        }
        let gap = i32::from(spare > 2 * LOWEST_CHART);
        let chart = (spare - gap).min(TALLEST_CHART);
        let width = surface.width;
        let mut whole = surface.middle(width, chart + gap + queue_height);
        self.draw_layers(&mut whole.part(0, 0, width, chart));
        self.draw_queue(&mut whole.part(0, chart + gap, width, queue_height));
    }

    fn draw_layers(&self, surface: &mut Surface) {
        let columns = signed(self.columns);
        let pitch = (surface.width / columns).clamp(1, WIDEST_COLUMN);
        surface.put(0, 0, "start ▶", STYLES[0].bold());
        surface.right(surface.width, 0, "◀ goal", STYLES[1].bold());
        if self.has_met {
            surface.centre(0, " they meet ", theme::GOLD);
        } else {
            surface.centre(0, "boards at each distance", theme::FAINT);
        }
        let mut chart = surface.middle(pitch * columns, surface.height);
        let rows = chart.height - 2;
        for (side, layers) in self.layers.iter().enumerate() {
            for (depth, &size) in (0..).zip(layers) {
                let x = pitch * if side == 0 { depth } else { columns - 1 - depth };
                let mut column = chart.part(x, 1, (pitch - 1).max(1), rows + 1);
                // Each layer is several times the one before, so the scale is logarithmic.
                let share = (size as f32).ln_1p() / (self.tallest as f32).ln_1p();
                let eighths = (share * (rows * 8) as f32).ceil() as i32;
                column.vertical_bar(rows, eighths, "█", STYLES[side]);
                column.centre(rows, &short(size, column.width), theme::TEXT);
            }
        }
    }

    fn draw_queue(&self, surface: &mut Surface) {
        let origin = if self.end == End::Start { "The start's" } else { "The goal's" };
        let heading = format!("{origin} queue has {}, front first:", grouped(self.waiting));
        surface.put_cut(0, 0, surface.width, &heading, STYLES[self.end as usize].bold());
        let mut x = 0;
        for grid in &self.front {
            let width = 2 * signed(grid.width()) - 1;
            if x + width > surface.width {
                break;
            }
            for row in 0..grid.height() {
                for column in 0..grid.width() {
                    let label = grid.get(column, row).map(|&id| self.labels.get(id));
                    let (text, style) =
                        label.map_or(("·", theme::FAINT), |label| (&label.text, label.style));
                    surface.put(x + 2 * signed(column), 1 + signed(row), text, style);
                }
            }
            surface.put(x + width + GRID_GAP / 2, 1 + signed(grid.height()) / 2, "◂", theme::FAINT);
            x += width + GRID_GAP;
        }
    }
}

/// `12,345`, or `12k` where that does not fit.
fn short(number: usize, width: i32) -> String {
    let whole = grouped(number);
    if signed(whole.len()) <= width || number < 1000 {
        whole
    } else {
        format!("{}k", (number + 500) / 1000)
    }
}
