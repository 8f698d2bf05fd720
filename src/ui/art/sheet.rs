//! One file of pictures. Each is a line `: name`, and then a row of paints' letters a line.

use std::sync::OnceLock;

use anyhow::{Context, Result, bail, ensure};

use super::sprite::{Drawing, Sprite};
use crate::ui::theme::{Paint, content_lines};

/// A name may have several drawings, from the smallest to the largest.
pub struct Sheet {
    file: &'static str,
    text: &'static str,
    drawings: OnceLock<Vec<Drawing>>,
}

impl Sheet {
    pub const fn new(file: &'static str, text: &'static str) -> Self {
        Self { file, text, drawings: OnceLock::new() }
    }

    /// The smallest drawing of that name.
    pub fn sprite(&'static self, name: &str) -> Sprite {
        self.sizes(name)[0]
    }

    pub fn largest(&'static self, name: &str) -> Sprite {
        let sizes = self.sizes(name);
        sizes[sizes.len() - 1]
    }

    /// The largest drawing that fits in so many pixels, enlarged as far as it still fits.
    pub fn fitting(&'static self, name: &str, width: i32, height: i32) -> Option<Sprite> {
        let fits = |sprite: &Sprite| sprite.width() <= width && sprite.height() <= height;
        Some(self.sizes(name).into_iter().rfind(fits)?.enlarged_within(width, height))
    }

    /// From the smallest to the largest. There is at least one.
    pub fn sizes(&'static self, name: &str) -> Vec<Sprite> {
        let named = self.drawings().iter().filter(|drawing| drawing.name == name);
        let sizes: Vec<_> =
            named.enumerate().map(|(size, drawing)| Sprite::new(drawing, size)).collect();
        assert!(!sizes.is_empty(), "assets/art/{} needs a picture `: {name}`", self.file);
        sizes
    }

    /// A picture of this sheet that goes with another: of the same size, and enlarged as much.
    pub fn matching(&'static self, name: &str, model: Sprite) -> Sprite {
        let sizes = self.sizes(name);
        sizes[model.size.min(sizes.len() - 1)].enlarged(model.scale())
    }

    /// The art is part of the program, so a fault in it is a bug, which the tests find.
    pub(super) fn drawings(&self) -> &[Drawing] {
        self.drawings.get_or_init(|| {
            read(self.text).unwrap_or_else(|fault| panic!("assets/art/{}, {fault:#}", self.file))
        })
    }
}

pub(super) fn read(text: &'static str) -> Result<Vec<Drawing>> {
    let mut drawings = Vec::new();
    for (number, line) in content_lines(text) {
        if let Some(name) = line.strip_prefix(':') {
            drawings.push(Drawing { name: name.trim(), rows: Vec::new() });
            continue;
        }
        let drawing = drawings
            .last_mut()
            .with_context(|| format!("line {number}: put a line `: name` above the picture"))?;
        let is_known = |letter: char| {
            letter == '.' || letter.is_ascii() && Paint::lettered(letter as u8, 0) != Paint::CLEAR
        };
        if let Some(letter) = line.chars().find(|&letter| !is_known(letter)) {
            bail!("line {number}: add `{letter}` to palette.txt, or use a letter that is there");
        }
        let width = drawing.rows.first().map_or(line.len(), |first| first.len());
        ensure!(line.len() == width, "line {number}: make it {width} wide, like the row above");
        drawing.rows.push(line.as_bytes());
    }
    if let Some(empty) = drawings.iter().find(|drawing| drawing.rows.is_empty()) {
        bail!("`: {}` needs rows of pixels below it", empty.name);
    }
    Ok(drawings)
}
