//! Paints a terminal's screen as pixels, in DejaVu Sans Mono.

use std::collections::HashMap;
use std::fs::File;
use std::path::Path;

use anyhow::Result;
use fontdue::{Font, FontSettings};

const FONT_SIZE: f32 = 15.0;
const CELL: (usize, usize) = (9, 18);
const BASELINE: i32 = 14;
const MARGIN: usize = 10;
/// The steps between paper and ink at the edge of a letter.
const SHADES: u32 = 7;

/// A terminal's own two colours.
#[derive(Clone, Copy)]
pub struct Look {
    paper: u32,
    ink: u32,
}

pub const DARK: Look = Look { paper: 0x16_1821, ink: 0xd8_dae4 };
pub const LIGHT: Look = Look { paper: 0xff_ffff, ink: 0x20_2020 };

/// Red, green and blue.
pub type Pixel = [u8; 3];

pub struct Painter {
    look: Look,
    /// Regular and bold.
    fonts: [Font; 2],
    /// How much ink each pixel of a cell has, from 0 to `SHADES`.
    glyphs: HashMap<(char, bool), Vec<u32>>,
}

impl Painter {
    pub fn new(look: Look) -> Self {
        let fonts = [dejavu::sans_mono::regular(), dejavu::sans_mono::bold()];
        let fonts = fonts.map(|bytes| Font::from_bytes(bytes, FontSettings::default()).unwrap());
        Self { look, fonts, glyphs: HashMap::new() }
    }

    pub fn size(screen: &vt100::Screen) -> (u16, u16) {
        let (rows, columns) = screen.size();
        (
            columns.get() * CELL.0 as u16 + 2 * MARGIN as u16,
            rows.get() * CELL.1 as u16 + 2 * MARGIN as u16,
        )
    }

    pub fn save_png(&mut self, screen: &vt100::Screen, path: &Path) -> Result<()> {
        let pixels = self.paint(screen);
        let (width, height) = Self::size(screen);
        let mut encoder = png::Encoder::new(File::create(path)?, width.into(), height.into());
        encoder.set_color(png::ColorType::Rgb);
        encoder.set_compression(png::Compression::High);
        Ok(encoder.write_header()?.write_image_data(pixels.as_flattened())?)
    }

    pub fn paint(&mut self, screen: &vt100::Screen) -> Vec<Pixel> {
        let (width, height) = Self::size(screen);
        let (rows, columns) = screen.size();
        let mut pixels = vec![
            blend(self.look.paper, self.look.ink, 0);
            usize::from(width) * usize::from(height)
        ];
        for (row, column) in
            (0..rows.get()).flat_map(|row| (0..columns.get()).map(move |column| (row, column)))
        {
            let Some(cell) = screen.cell(row, column) else { continue };
            let mut ink = rgb(cell.fgcolor(), self.look.ink);
            let mut paper = rgb(cell.bgcolor(), self.look.paper);
            if cell.inverse()
                != (!screen.hide_cursor() && screen.cursor_position() == (row, column))
            {
                std::mem::swap(&mut ink, &mut paper);
            }
            let shades: Vec<_> = (0..=SHADES).map(|shade| blend(paper, ink, shade)).collect();
            let c = cell.contents().chars().next().unwrap_or(' ');
            let bold = cell.bold();
            // The bold face has no lines for boxes.
            let font = &self.fonts
                [usize::from(bold && self.fonts[1].has_glyph(c) && !('─'..='▟').contains(&c))];
            let glyph = self
                .glyphs
                .entry((c, bold))
                .or_insert_with(|| block(c).unwrap_or_else(|| letter(font, c)));
            for (at, &shade) in glyph.iter().enumerate() {
                let x = MARGIN + usize::from(column) * CELL.0 + at % CELL.0;
                let y = MARGIN + usize::from(row) * CELL.1 + at / CELL.0;
                pixels[y * usize::from(width) + x] = shades[shade as usize];
            }
        }
        pixels
    }
}

fn rgb(colour: vt100::Color, default: u32) -> u32 {
    match colour {
        vt100::Color::Rgb(red, green, blue) => u32::from_be_bytes([0, red, green, blue]),
        _ => default,
    }
}

fn blend(paper: u32, ink: u32, shade: u32) -> Pixel {
    [16, 8, 0].map(|shift| {
        (((paper >> shift & 0xff) * (SHADES - shade) + (ink >> shift & 0xff) * shade) / SHADES)
            as u8
    })
}

/// Block elements fill their cell exactly, as a terminal draws them, so that they join up.
fn block(c: char) -> Option<Vec<u32>> {
    let eighths = |full: char| (8 - (c as usize).abs_diff(full as usize)) as f32 / 8.0;
    let (right, top, bottom, shade) = match c {
        '▀' => (1.0, 0.0, 0.5, SHADES),
        '▁'..='█' => (1.0, 1.0 - eighths('█'), 1.0, SHADES),
        '▉'..='▏' => (eighths('█'), 0.0, 1.0, SHADES),
        '░' => (1.0, 0.0, 1.0, 2),
        '▒' => (1.0, 0.0, 1.0, 4),
        _ => return None,
    };
    let inked = |at: usize| {
        ((at % CELL.0) as f32) < right * CELL.0 as f32
            && (top..bottom).contains(&((at / CELL.0) as f32 / CELL.1 as f32))
    };
    Some((0..CELL.0 * CELL.1).map(|at| if inked(at) { shade } else { 0 }).collect())
}

fn letter(font: &Font, c: char) -> Vec<u32> {
    let (metrics, coverage) = font.rasterize(c, FONT_SIZE);
    let shade = |at: usize| {
        let x = usize::try_from((at % CELL.0) as i32 - metrics.xmin)
            .ok()
            .filter(|&x| x < metrics.width)?;
        let y =
            usize::try_from((at / CELL.0) as i32 - BASELINE + metrics.ymin + metrics.height as i32)
                .ok()?;
        Some((u32::from(*coverage.get(y * metrics.width + x)?) * SHADES + 127) / 255)
    };
    (0..CELL.0 * CELL.1).map(|at| shade(at).unwrap_or(0)).collect()
}
