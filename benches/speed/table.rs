//! The results, as a Markdown table.

pub const FRAME: (&str, f64) = ("a 60 Hz frame", 1000.0 / 60.0);

pub struct Row {
    pub what: String,
    /// algocade's, and then the other programs'.
    pub figures: Vec<f64>,
    pub goal: &'static str,
    /// What the goal comes to in this run, if the program that it names is installed.
    pub bound: Option<f64>,
}

pub struct Table {
    pub programs: Vec<&'static str>,
    pub rows: Vec<Row>,
}

impl Table {
    pub fn add(&mut self, what: &str, figure: f64, (goal, bound): (&'static str, f64)) {
        self.rows.push(Row { what: what.into(), figures: vec![figure], goal, bound: Some(bound) });
    }

    /// Adds a figure that has no goal.
    pub fn report(&mut self, what: &str, figure: f64) {
        self.rows.push(Row { what: what.into(), figures: vec![figure], goal: "", bound: None });
    }

    pub fn ours(&self, what: &str) -> f64 {
        self.rows.iter().find(|row| row.what == what).expect("it has been measured").figures[0]
    }

    pub fn print(&self) {
        let mut lines = vec![
            [&[""], &self.programs[..], &["at most", "holds"]]
                .concat()
                .iter()
                .map(|&name| name.to_owned())
                .collect(),
        ];
        lines.extend(self.rows.iter().map(|row| self.cells(row)));
        let width = |column: usize| {
            lines.iter().map(|line: &Vec<String>| line[column].chars().count()).max().unwrap_or(0)
        };
        let widths: Vec<_> = (0..lines[0].len()).map(width).collect();
        lines.insert(1, widths.iter().map(|&width| "-".repeat(width)).collect());
        for line in lines {
            let padded: Vec<_> =
                line.iter().zip(&widths).map(|(cell, width)| format!("{cell:width$}")).collect();
            println!("| {} |", padded.join(" | "));
        }
    }

    fn cells(&self, row: &Row) -> Vec<String> {
        let figure = |column: usize| match row.figures.get(column) {
            None => String::new(),
            Some(&figure) if figure == figure.round() || figure >= 10.0 => format!("{figure:.0}"),
            Some(figure) => format!("{figure:.2}"),
        };
        let holds =
            row.bound.map_or("", |bound| if row.figures[0] <= bound { "yes" } else { "NO" });
        let figures = (0..self.programs.len()).map(figure);
        [row.what.clone()]
            .into_iter()
            .chain(figures)
            .chain([row.goal.into(), holds.into()])
            .collect()
    }
}
