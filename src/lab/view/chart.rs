//! Growth's chart. Each line is named where it ends, so that it reads without colour.

use std::cmp::Ordering;

use ratatui::style::Style;
use ratatui::symbols::Marker;
use ratatui::widgets::canvas::{Canvas, Context, Line};

use super::race::colour_of;
use crate::lab::experiment::MOST_NUMBERS;
use crate::lab::growth::{Curve, Growth};
use crate::lessons::Topic;
use crate::text::grouped;
use crate::ui::{Surface, lerp, prose_height, signed, theme, width_of};

/// The chart keeps this many rows, and two thirds of all, whatever is to be said below it.
const LOWEST_CHART: i32 = 7;
/// The axis, and its numbers.
const AXIS_ROWS: i32 = 2;
const MARKS_OF_N: [usize; 5] = [0, 250, 500, 750, 1000];
const NARROWEST_FOR_ALL_MARKS: i32 = 30;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scale {
    Plain,
    Log,
}

impl Scale {
    pub fn switch(&mut self) {
        *self = if *self == Self::Plain { Self::Log } else { Self::Plain };
    }

    fn height_of(self, count: f64) -> f64 {
        match self {
            Self::Plain => count,
            Self::Log => count.max(1.0).log10(),
        }
    }

    /// The top of the chart, and the counts to mark on its axis.
    fn axis(self, most: f64) -> (f64, Vec<f64>) {
        let power = most.max(1.0).log10().ceil() as i32;
        let whole = 10_f64.powi(power);
        match self {
            Self::Log => (whole, (0..=power).map(|power| 10_f64.powi(power)).collect()),
            Self::Plain => {
                let top = [whole / 5.0, whole / 2.0]
                    .into_iter()
                    .find(|&top| top >= most)
                    .unwrap_or(whole);
                (top, vec![0.0, top / 2.0, top])
            }
        }
    }
}

/// A curve or a yardstick.
struct Trace {
    name: &'static str,
    style: Style,
    points: Vec<(f64, f64)>,
    is_dotted: bool,
}

impl Trace {
    fn end(&self) -> f64 {
        self.points.last().map_or(0.0, |point| point.1)
    }
}

pub fn draw(surface: &mut Surface, growth: &Growth, scale: Scale) {
    let area = surface.area();
    let experiment = &growth.experiment;
    let title = match experiment.topic {
        Topic::Search => "Comparisons to find one of n numbers, on average".into(),
        Topic::Queue => {
            format!(
                "Comparisons to fill and empty a priority queue ({})",
                experiment.pattern.name()
            )
        }
        _ => format!("Comparisons to sort n numbers ({})", experiment.pattern.name()),
    };
    let mut pane = surface.pane(area, &title, if scale == Scale::Log { "log scale" } else { "" });

    let mut room = (pane.height - LOWEST_CHART).min(pane.height / 3);
    let mut remarks = remarks(growth);
    remarks.retain(|(text, _)| {
        room -= prose_height(text, pane.width);
        room >= 0
    });
    let rows: i32 = remarks.iter().map(|(text, _)| prose_height(text, pane.width)).sum();
    let mut y = pane.height - rows;
    draw_chart(&mut pane.part(0, 0, pane.width, y), growth, scale);
    for (text, style) in remarks {
        y = pane.prose(y, &text, style);
    }
}

/// The finding, and then why: of the best, of the worst, and of the others.
fn remarks(growth: &Growth) -> Vec<(String, Style)> {
    let mut ranking = growth.ranking();
    ranking[1..].rotate_right(1);
    let why = |curve: &&Curve| {
        let algorithm = curve.algorithm;
        (algorithm.idea(), colour_of(algorithm))
    };
    let mut remarks = vec![(growth.finding(), theme::STRONG)];
    remarks.extend(ranking.iter().map(why));
    remarks
}

fn traces(growth: &Growth, dots: usize) -> Vec<Trace> {
    let mut traces = Vec::new();
    for yardstick in growth.yardsticks() {
        let sizes = (1..=dots).map(|dot| (dot * MOST_NUMBERS) as f64 / dots as f64);
        let points = sizes.map(|n| (n, (yardstick.of)(n))).collect();
        traces.push(Trace { name: yardstick.name, style: theme::FAINT, points, is_dotted: true });
    }
    for Curve { algorithm, points } in growth.ranking().into_iter().rev() {
        let points = points.iter().map(|&(n, count)| (n as f64, count)).collect();
        traces.push(Trace {
            name: algorithm.name(),
            style: colour_of(*algorithm),
            points,
            is_dotted: false,
        });
    }
    traces
}

fn draw_chart(surface: &mut Surface, growth: &Growth, scale: Scale) {
    let mut traces = traces(growth, (surface.width / 2).max(1) as usize);
    let (top, marks) = scale.axis(traces.iter().map(Trace::end).fold(0.0, f64::max));
    let name_width = traces.iter().map(|trace| width_of(trace.name)).max().unwrap_or(0);
    let labels_width = name_width + width_of(&grouped(top as usize)) + 3;
    let left = marks.iter().map(|&mark| width_of(&short(mark))).max().unwrap_or(0) + 1;
    let (width, height) = (surface.width - left - labels_width, surface.height - AXIS_ROWS);
    if width < 2 || height < 2 {
        return;
    }
    let row_of = |count: f64| {
        let share = scale.height_of(count) / scale.height_of(top);
        (((1.0 - share) * f64::from(height)) as i32).clamp(0, height - 1)
    };

    for trace in traces.iter().filter(|trace| trace.is_dotted) {
        for &(n, count) in &trace.points {
            let x = lerp(0, width - 1, n as f32 / MOST_NUMBERS as f32);
            surface.put(left + x, row_of(count), "·", trace.style);
        }
    }
    // Braille would be finer, but it has one colour to a cell, and many fonts lack it.
    let canvas = Canvas::default()
        .marker(Marker::HalfBlock)
        .x_bounds([0.0, MOST_NUMBERS as f64])
        .y_bounds([0.0, scale.height_of(top)])
        .paint(|context| {
            traces
                .iter()
                .filter(|trace| !trace.is_dotted)
                .for_each(|trace| paint(context, trace, scale))
        });
    surface.part(left, 0, width, height).render(canvas);

    for y in 0..height {
        surface.put(left - 1, y, "│", theme::FAINT);
    }
    for &mark in &marks {
        let text = format!("{:>room$}", short(mark), room = left as usize - 1);
        surface.put_all(0, row_of(mark), &[(&text, theme::TEXT), ("┤", theme::FAINT)]);
    }
    draw_n_axis(&mut surface.part(left - 1, height, width + labels_width, AXIS_ROWS), width);

    traces.sort_by(|a, b| b.end().total_cmp(&a.end()));
    let rows = spread_out(
        traces.iter().map(|trace| row_of(trace.end())).collect(),
        height.max(signed(traces.len())),
    );
    for (trace, y) in traces.iter().zip(rows) {
        let style = if trace.is_dotted { theme::TEXT } else { trace.style.bold() };
        // A label that had to move points to where its curve ends.
        let pointer = match row_of(trace.end()).cmp(&y) {
            Ordering::Less => "↑",
            Ordering::Equal => " ",
            Ordering::Greater => "↓",
        };
        surface.put(left + width + 1, y, pointer, style);
        surface.put(left + width + 2, y, trace.name, style);
        surface.right(surface.width, y, &grouped(trace.end().round() as usize), style);
    }
}

fn paint(context: &mut Context, trace: &Trace, scale: Scale) {
    let color = trace.style.fg.unwrap_or_default();
    let points: Vec<_> =
        trace.points.iter().map(|&(n, count)| (n, scale.height_of(count))).collect();
    for pair in points.windows(2) {
        context.draw(&Line::new(pair[0].0, pair[0].1, pair[1].0, pair[1].1, color));
    }
}

fn draw_n_axis(surface: &mut Surface, width: i32) {
    surface.put(0, 0, "└", theme::FAINT);
    surface.repeat(1, 0, width, "─", theme::FAINT);
    let stride = if width >= NARROWEST_FOR_ALL_MARKS { 1 } else { MARKS_OF_N.len() - 1 };
    for n in MARKS_OF_N.into_iter().step_by(stride) {
        let text = if n == 0 { "n = 0".into() } else { grouped(n) };
        let x = signed(n) * width / signed(MOST_NUMBERS) - width_of(&text) / 2;
        surface.put(x.min(width - width_of(&text)).max(0), 1, &text, theme::TEXT);
    }
}

/// Moves labels apart until each has a row, and keeps their order.
fn spread_out(mut rows: Vec<i32>, height: i32) -> Vec<i32> {
    for index in 1..rows.len() {
        rows[index] = rows[index].max(rows[index - 1] + 1);
    }
    let mut limit = height;
    for row in rows.iter_mut().rev() {
        limit = (*row).min(limit - 1);
        *row = limit;
    }
    rows
}

/// `500k`, or `1M`.
fn short(count: f64) -> String {
    match count {
        1e6.. => format!("{}M", count / 1e6),
        1e3.. => format!("{}k", count / 1e3),
        _ => count.to_string(),
    }
}
