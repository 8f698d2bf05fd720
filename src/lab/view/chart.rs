//! Growth's chart. The list beside it is in the order of the lines, so it reads without colour.

use ratatui::style::Style;
use ratatui::symbols::Marker;
use ratatui::widgets::{Axis, Chart, Dataset, GraphType};

use super::race::colour_of;
use crate::lab::experiment::MOST_NUMBERS;
use crate::lab::growth::{Curve, Growth};
use crate::lessons::Topic;
use crate::text::grouped;
use crate::ui::{Surface, prose_height, signed, theme, width_of};

/// The chart keeps this many rows, and two thirds of all, whatever is to be said below it.
const LOWEST_CHART: i32 = 12;
/// The chart spreads them evenly.
const MARKS_OF_N: [&str; 3] = ["0", "500", "1,000"];
/// How many dots a reference has.
const DOTS: usize = 25;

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
            Self::Log => {
                let half = 10_f64.powi((power + 1) / 2);
                (half * half, vec![1.0, half, half * half])
            }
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

/// A curve or a reference.
struct Trace {
    name: &'static str,
    style: Style,
    points: Vec<(f64, f64)>,
    kind: GraphType,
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

fn traces(growth: &Growth) -> Vec<Trace> {
    let mut traces = Vec::new();
    for reference in growth.references() {
        let sizes = (1..=DOTS).map(|dot| (dot * MOST_NUMBERS / DOTS) as f64);
        let points = sizes.map(|n| (n, (reference.of)(n))).collect();
        traces.push(Trace {
            name: reference.name,
            style: theme::FAINT,
            points,
            kind: GraphType::Scatter,
        });
    }
    for Curve { algorithm, points } in growth.ranking().into_iter().rev() {
        let points = points.iter().map(|&(n, count)| (n as f64, count)).collect();
        traces.push(Trace {
            name: algorithm.name(),
            style: colour_of(*algorithm),
            points,
            kind: GraphType::Line,
        });
    }
    traces
}

fn draw_chart(surface: &mut Surface, growth: &Growth, scale: Scale) {
    let mut traces = traces(growth);
    let (top, marks) = scale.axis(traces.iter().map(Trace::end).fold(0.0, f64::max));
    let name_width = traces.iter().map(|trace| width_of(trace.name)).max().unwrap_or(0);
    let width = surface.width - name_width - width_of(&grouped(top as usize)) - 3;

    let scaled = |&(n, count): &(f64, f64)| (n, scale.height_of(count));
    let points: Vec<Vec<_>> =
        traces.iter().map(|trace| trace.points.iter().map(scaled).collect()).collect();
    let datasets = traces.iter().zip(&points).map(|(trace, points)| {
        Dataset::default()
            .marker(Marker::Braille)
            .graph_type(trace.kind)
            .style(trace.style)
            .data(points)
    });
    let across = Axis::default().bounds([0.0, MOST_NUMBERS as f64]).labels(MARKS_OF_N);
    let up =
        Axis::default().bounds([0.0, scale.height_of(top)]).labels(marks.into_iter().map(short));
    let chart = Chart::new(datasets.collect())
        .x_axis(across.style(theme::FAINT))
        .y_axis(up.title("comparisons").style(theme::FAINT));
    let bottom = surface.height - 1;
    surface.part(0, 0, width, bottom).render(chart);
    surface.part(0, bottom, width, 1).centre(0, "n: how many numbers", theme::TEXT);

    traces.sort_by(|a, b| b.end().total_cmp(&a.end()));
    let first_row = ((bottom - signed(traces.len())) / 2).max(1);
    surface.right(surface.width, first_row - 1, "at the end:", theme::FAINT);
    for (trace, y) in traces.iter().zip(first_row..) {
        surface.put(width + 2, y, trace.name, trace.style.bold());
        surface.right(surface.width, y, &grouped(trace.end().round() as usize), trace.style);
    }
}

/// `500k`, or `1M`.
fn short(count: f64) -> String {
    match count {
        1e6.. => format!("{}M", count / 1e6),
        1e3.. => format!("{}k", count / 1e3),
        _ => count.to_string(),
    }
}
