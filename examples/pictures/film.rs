//! Records a running program, and saves it as a GIF.

use std::fs::File;
use std::path::Path;
use std::time::Duration;

use anyhow::Result;

use crate::paint::{DARK, Painter};
use crate::pty::Session;

/// In a GIF's hundredths of a second.
const FRAME: u16 = 5;
const TRANSPARENT: [u8; 4] = [0; 4];
/// From 1 to 30. It matters only for a frame of over 256 colours.
const QUANTISING_SPEED: i32 = 5;

pub struct Film {
    session: Session,
    screens: Vec<vt100::Screen>,
}

impl Film {
    pub fn new(session: Session) -> Self {
        Self { session, screens: Vec::new() }
    }

    /// Sends keys, and records for that many milliseconds.
    pub fn press(&mut self, keys: &str, millis: u16) -> &mut Self {
        self.session.send(keys);
        for _ in 0..millis / 10 / FRAME {
            self.session.run_for(Duration::from_millis(u64::from(FRAME) * 10 - 2));
            // Not in the middle of one of the program's frames.
            self.session.settle(Duration::from_millis(2));
            self.screens.push(self.session.screen().clone());
        }
        self
    }

    pub fn save_gif(&self, path: &Path) -> Result<()> {
        let mut painter = Painter::new(DARK);
        let mut frames = Vec::<gif::Frame>::new();
        let mut shown = Vec::new();
        let (width, height) = Painter::size(&self.screens[0]);
        for screen in &self.screens {
            let pixels = painter.paint(screen);
            match frames.last_mut() {
                Some(last) if pixels == shown => last.delay += FRAME,
                // What has not changed shows through from the frame before, which compresses well.
                _ => {
                    let mut changes = Vec::new();
                    for (at, pixel @ &[red, green, blue]) in pixels.iter().enumerate() {
                        let is_same = shown.get(at) == Some(pixel);
                        changes.extend(if is_same {
                            TRANSPARENT
                        } else {
                            [red, green, blue, u8::MAX]
                        });
                    }
                    let frame =
                        gif::Frame::from_rgba_speed(width, height, &mut changes, QUANTISING_SPEED);
                    frames.push(gif::Frame {
                        delay: FRAME,
                        dispose: gif::DisposalMethod::Keep,
                        ..frame
                    });
                }
            }
            shown = pixels;
        }
        let mut encoder = gif::Encoder::new(File::create(path)?, width, height, &[])?;
        encoder.set_repeat(gif::Repeat::Infinite)?;
        Ok(frames.iter().try_for_each(|frame| encoder.write_frame(frame))?)
    }
}
