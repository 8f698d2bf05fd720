//! What a parameter takes, and the items that are given to it.

use crate::program::classes::simple_name;
use crate::program::protocol::{Signature, Value};

/// In alphabetical order. None is a word that a banner or a prompt might have.
pub const WORDS: [&str; 16] = [
    "acorn", "birch", "cedar", "daisy", "elder", "fern", "gorse", "hazel", "iris", "kelp", "lilac",
    "maple", "olive", "poppy", "rowan", "tulip",
];
/// Its multiples collide in a table of 11 or 16 slots, and are too large for Java's cache.
const SPREAD: i64 = 176;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A type parameter, or `Object`. Pairing gives it one of the others.
    Any,
    /// It may be an item or an index.
    Whole,
    Index,
    Fraction,
    Letter,
    Truth,
    Text,
    /// A comparator: the natural order, or its reverse.
    Order,
    /// A capacity that the script must not fill.
    Room,
    /// An array or a list.
    Many(Box<Kind>),
}

/// Which items a script has.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Palette {
    /// 0, 1, 2, or words. There are only 16 of those.
    Plain,
    /// The same numbers, or as many texts as are needed.
    Long,
    /// Numbers that are negative, large and collide. The texts' hash codes have both signs.
    Wide,
}

impl Kind {
    /// Of a type as a driver names it. We cannot make a student's own objects.
    pub fn of(name: &str) -> Option<Self> {
        let many = |part| Some(Self::Many(Self::of(part)?.into()));
        if let Some(part) = name.strip_suffix("[]") {
            return many(part);
        }
        let (raw, part) = name.split_once(['<', '[']).unwrap_or((name, "T>"));
        Some(match raw.trim_start_matches("java.lang.").trim_start_matches("java.util.") {
            "T" => Self::Any,
            "int" | "Integer" | "long" | "Long" | "Number" => Self::Whole,
            "double" | "Double" | "float" | "Float" => Self::Fraction,
            "char" | "Character" => Self::Letter,
            "boolean" | "Boolean" | "bool" => Self::Truth,
            "String" | "CharSequence" | "str" => Self::Text,
            "Comparator" => Self::Order,
            "List" | "ArrayList" | "Collection" | "Iterable" | "list" | "typing.List" => {
                return many(part.strip_suffix(['>', ']'])?);
            }
            _ => return None,
        })
    }

    /// What both take.
    pub fn shared_with(&self, other: &Self) -> Option<Self> {
        match (self, other) {
            (Self::Many(one), Self::Many(other)) => {
                Some(Self::Many(one.shared_with(other)?.into()))
            }
            (Self::Any, Self::Many(_) | Self::Order) | (Self::Many(_) | Self::Order, Self::Any) => {
                None
            }
            (Self::Any, kind) | (kind, Self::Any) => Some(kind.clone()),
            _ => (self == other).then(|| self.clone()),
        }
    }

    /// Its own, or that of an array's items.
    pub fn innermost(&self) -> &Self {
        if let Self::Many(part) = self { part.innermost() } else { self }
    }

    pub fn with_any_as(&self, item: &Self) -> Self {
        match self {
            Self::Any => item.clone(),
            Self::Many(part) => Self::Many(part.with_any_as(item).into()),
            _ => self.clone(),
        }
    }

    /// A higher rank gives a larger item, as far as the kind has that many.
    pub fn item(&self, rank: usize, palette: Palette) -> Value {
        let word = WORDS[rank % WORDS.len()];
        let number =
            if palette == Palette::Wide { (rank as i64 - 3) * SPREAD } else { rank as i64 };
        match self {
            Self::Any | Self::Text if palette == Palette::Plain => word.into(),
            Self::Any | Self::Text => Value::Text(format!("{rank:03}-{word}")),
            Self::Whole | Self::Index | Self::Room => number.into(),
            Self::Fraction => Value::Fraction(number as f64 + 0.5),
            Self::Letter => Value::Text(char::from(b'a' + (rank % 26) as u8).into()),
            Self::Truth | Self::Order => (rank % 2 == 1).into(),
            Self::Many(part) => Value::List(vec![part.item(rank, palette)]),
        }
    }

    /// As a type argument in Java.
    pub fn boxed(&self) -> &'static str {
        match self {
            Self::Whole => "Integer",
            Self::Fraction => "Double",
            Self::Letter => "Character",
            Self::Truth => "Boolean",
            _ => "String",
        }
    }
}

/// `List<String>` of `java.util.List<java.lang.String>`.
pub fn short_type(name: &str) -> String {
    name.split_inclusive('<').map(simple_name).collect()
}

/// Such as `add(int, T)`.
pub fn declaration(name: &str, method: &Signature) -> String {
    let types = method.parameters.iter().map(|name| short_type(name));
    let is_java = !method.returns.is_empty();
    let parameters: Vec<_> = if is_java { types.collect() } else { method.names.clone() };
    let is_static = method.is_static && is_java;
    format!("{}{name}({})", if is_static { "static " } else { "" }, parameters.join(", "))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn types_of_both_languages_are_read() {
        let many = |part: Kind| Some(Kind::Many(part.into()));
        assert_eq!(Kind::of("java.util.List<java.lang.Integer>"), many(Kind::Whole));
        assert_eq!(Kind::of("typing.List[str]"), many(Kind::Text));
        assert_eq!(Kind::of("char[][]"), many(many(Kind::Letter).unwrap()));
        assert_eq!(Kind::of("java.util.Comparator<T>"), Some(Kind::Order));
        assert_eq!([Kind::of("Tree$Node<T>"), Kind::of("list["), Kind::of("")], [None, None, None]);
    }
}
