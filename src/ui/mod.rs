//! What the tabs share. Nothing here knows of any one game.

pub mod bars;
mod confetti;
pub mod dialog;
pub mod input;
pub mod inside;
pub mod keys;
pub mod layer;
mod motion;
mod paths;
#[allow(dead_code)] // Until the list of operations uses it.
pub mod picker;
pub mod playback;
pub mod prompt;
pub mod question;
pub mod relink;
mod scroll;
mod sprite;
mod surface;
mod tab;
pub mod theme;

pub use confetti::confetti;
pub use motion::{Animation, FRAME, Motion, Way, ease, lerp, phase, soonest};
pub use scroll::Scroll;
pub use sprite::Sprite;
pub use surface::{Surface, Xy, cells, inner, prose_height, styled, width_of, wrapped_rows};
pub use tab::{Outbox, Settings, Tab};
