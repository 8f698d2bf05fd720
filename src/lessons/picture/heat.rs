//! A heat map of where each item of a list has landed, over many shuffles.

use ratatui::style::Style;

use super::{Cells, Spot};
use crate::lessons::landings::{Landings, Verdict};
use crate::ui::{Surface, signed, theme, width_of};

const SHADES: [&str; 5] = ["·", "░", "▒", "▓", "█"];
const WIDEST_CELL: i32 = 12;
const HIGHEST_CELL: i32 = 4;
/// A cell of this width has room for `100%`.
const PERCENT_WIDTH: i32 = 4;
/// The strip of cells, and an empty row.
const STRIP_ROWS: i32 = 4;

#[derive(Clone)]
pub struct Heat {
    pub landings: Landings,
    /// A shuffle that is under way, above the map.
    pub strip: Option<Cells>,
}

impl Heat {
    pub fn spots(&self, width: i32) -> Vec<Spot> {
        self.strip.as_ref().map_or_else(Vec::new, |strip| strip.spots(width, STRIP_ROWS - 1))
    }

    pub fn draw(&self, surface: &mut Surface, progress: f32) {
        let mut top = 0;
        if let Some(strip) = &self.strip {
            strip.draw(&mut surface.part(0, 0, surface.width, STRIP_ROWS - 1), progress);
            top = STRIP_ROWS;
        }
        let orders = self.order_lines();
        let orders_width = orders.iter().map(|(line, _)| width_of(line)).max().unwrap_or(0);
        let (width, height) = (surface.width, surface.height - top);
        let bins = signed(self.landings.bins());
        let least_width = (bins + 1) * (PERCENT_WIDTH + 1);
        let lines = signed(orders.len());

        // The orders go below the map, or beside it, or are left out.
        let (map_width, map_height, corner) = if orders.is_empty() {
            (width, height, None)
        } else if height > bins + 1 + lines && width >= orders_width {
            (width, height - lines - 1, Some(((width - orders_width) / 2, height - lines)))
        } else if height >= lines && width > least_width + orders_width {
            (width - orders_width - 1, height, Some((width - orders_width, (height - lines) / 2)))
        } else {
            (width, height, None)
        };
        self.draw_map(&mut surface.part(0, top, map_width, map_height));
        if let Some((x, y)) = corner {
            for (row, (line, style)) in (top + y..).zip(&orders) {
                surface.put(x, row, line, *style);
            }
        }
    }

    /// Such as `1 3 2  18.6%  5/27`.
    fn order_lines(&self) -> Vec<(String, Style)> {
        let line =
            |order| (self.landings.order_line(order), style_of(self.landings.order_verdict(order)));
        self.landings.orders.iter().map(line).collect()
    }

    fn draw_map(&self, surface: &mut Surface) {
        let landings = &self.landings;
        let bins = landings.bins();
        let names: Vec<_> = (0..bins).map(|bin| landings.item_name(bin)).collect();
        let indent =
            names.iter().map(|name| width_of(name)).max().unwrap_or(0).min(surface.width / 3) + 1;
        let cell_width = ((surface.width - indent) / signed(bins)).clamp(1, WIDEST_CELL);
        // A cell has one row or three, so that its share is in the middle, and perhaps a gap below.
        let fits = |&rows: &i32| rows * signed(bins) < surface.height;
        let cell_height = [HIGHEST_CELL, 2].into_iter().find(fits).unwrap_or(1);
        let gap = i32::from(cell_width > 2);
        let mut map =
            surface.middle(indent + cell_width * signed(bins), 1 + cell_height * signed(bins));

        for (x, slot) in (0..).zip(0..bins) {
            let number = landings.first_of(slot).to_string();
            if width_of(&number) < cell_width || x % 3 == 0 {
                let spare = (cell_width - gap - width_of(&number)).max(0);
                map.put(indent + x * cell_width + spare / 2, 0, &number, theme::FAINT);
            }
        }
        for (y, item) in (0..).zip(0..bins) {
            let top = 1 + y * cell_height;
            let rows = (cell_height - 1).max(1);
            map.put_cut(0, top + (rows - 1) / 2, indent - 1, &names[item], theme::TEXT);
            for (x, slot) in (0..).zip(0..bins) {
                self.draw_cell(
                    &mut map.part(indent + x * cell_width, top, cell_width - gap, rows),
                    item,
                    slot,
                );
            }
        }
    }

    /// Both its shade and its colour show whether it is fair, and the shade deepens as it fills.
    fn draw_cell(&self, surface: &mut Surface, item: usize, slot: usize) {
        let landings = &self.landings;
        let verdict = landings.verdict(item, slot);
        let shade = match (landings.count(item, slot), verdict) {
            (0, _) => 0,
            (_, Verdict::TooRare) => 1,
            (_, Verdict::TooOften) if landings.is_half_done() => 4,
            (_, Verdict::TooOften) => 3,
            (_, Verdict::Fair) => 1 + usize::from(landings.is_half_done()),
        };
        let style = if landings.shuffles == 0 { theme::FAINT } else { style_of(verdict) };
        if shade == 0 {
            surface.centre((surface.height - 1) / 2, SHADES[0], style);
        } else {
            for y in 0..surface.height {
                surface.repeat(0, y, surface.width, SHADES[shade], style);
            }
        }
        if surface.width >= PERCENT_WIDTH && landings.shuffles > 0 {
            let percent = format!("{:.0}%", 100.0 * landings.share(item, slot));
            let is_solid = shade == SHADES.len() - 1;
            surface.centre(
                (surface.height - 1) / 2,
                &percent,
                if is_solid { style.reversed() } else { style.bold() },
            );
        }
    }
}

fn style_of(verdict: Verdict) -> Style {
    match verdict {
        Verdict::TooRare => theme::NUMBER,
        Verdict::Fair => theme::GOOD.not_bold(),
        Verdict::TooOften => theme::BAD.not_bold(),
    }
}
