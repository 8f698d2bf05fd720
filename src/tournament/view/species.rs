//! Which picture an animal has.

use crate::tournament::game::{AnimalId, Tournament};
use crate::ui::art::{BEAR, CRITTER, CROCODILE, DOG, LLAMA, Sheet, Sprite};

/// In the order of the built-in species, and then one for any other.
static SHEETS: [&Sheet; 5] = [&BEAR, &CROCODILE, &DOG, &LLAMA, &CRITTER];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pose {
    Stand,
    Strike,
    Hit,
    Faint,
    Win,
}

impl Pose {
    fn name(self) -> &'static str {
        match self {
            Self::Stand => "stand",
            Self::Strike => "strike",
            Self::Hit => "hit",
            Self::Faint => "faint",
            Self::Win => "win",
        }
    }
}

/// The size at which any species fits in so many pixels, so that all keep their proportions.
pub fn size_within(width: i32, height: i32) -> Option<Sprite> {
    // The llama is the tallest, and the crocodile is a quarter wider than it.
    LLAMA.fitting(Pose::Stand.name(), width * 4 / 5, height)
}

/// It faces right, and wears a scarf in its own colour.
pub fn picture(game: &Tournament, animal: AnimalId, pose: Pose, size: Sprite) -> Sprite {
    let sheet = SHEETS[game.animals[animal].entrant.kind.min(SHEETS.len() - 1)];
    sheet.matching(pose.name(), size).with_identity(animal)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_species_has_every_pose_in_every_size() {
        for sheet in SHEETS {
            for pose in [Pose::Stand, Pose::Strike, Pose::Hit, Pose::Faint, Pose::Win] {
                assert_eq!(sheet.sizes(pose.name()).len(), LLAMA.sizes("stand").len());
            }
        }
    }
}
