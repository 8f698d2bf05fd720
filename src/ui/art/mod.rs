//! Pixel art. A cell is two square pixels, one above the other.
//!
//! The pictures are text files in `assets/art`. A [`Sheet`] is one such file, a [`Sprite`] is one
//! of its pictures at some size, and a [`Canvas`] is where sprites are put together.

mod canvas;
mod sheet;
mod sprite;
#[cfg(test)]
mod tests;

pub use self::canvas::Canvas;
pub use self::sheet::Sheet;
pub use self::sprite::Sprite;

macro_rules! sheets {
    ($($name:ident: $file:literal),* $(,)?) => {
        $(pub static $name: Sheet =
            Sheet::new($file, include_str!(concat!("../../../assets/art/", $file)));)*
        #[cfg(test)]
        static ALL_SHEETS: &[&Sheet] = &[$(&$name),*];
    };
}

sheets! {
    BEAR: "bear.txt",
    CROCODILE: "crocodile.txt",
    DOG: "dog.txt",
    LLAMA: "llama.txt",
    CRITTER: "critter.txt",
    ARENA: "arena.txt",
    PEOPLE: "people.txt",
    ROOMS: "rooms.txt",
    MONSTERS: "monsters.txt",
    DUNGEON: "dungeon.txt",
    PRIZES: "prizes.txt",
    DIGITS: "digits.txt",
}
