//! Key tables. Dispatch, the footer and the help screen all read the same table.

use super::input::Key;

/// A key's entry in the footer.
#[derive(Clone, Copy, Debug)]
pub struct Hint {
    pub keys: &'static str,
    pub label: &'static str,
    /// When they do not all fit, the lowest goes first.
    pub weight: u8,
}

impl Hint {
    /// The weight of a hint that never goes.
    pub const ALWAYS: u8 = u8::MAX;

    pub fn saying(self, label: &'static str) -> Self {
        Self { label, ..self }
    }
}

/// Keys that belong together, such as ← and →, each with its action.
pub struct Binding<A: 'static> {
    keys: &'static [(Key, A)],
    help: &'static str,
    hint: Option<Hint>,
}

pub const fn bind<A>(keys: &'static [(Key, A)], help: &'static str) -> Binding<A> {
    Binding { keys, help, hint: None }
}

impl<A> Binding<A> {
    pub const fn hint(self, keys: &'static str, label: &'static str, weight: u8) -> Self {
        Self { hint: Some(Hint { keys, label, weight }), ..self }
    }
}

/// A line of the help screen.
pub struct KeyHelp {
    pub keys: Vec<Key>,
    pub text: &'static str,
}

impl KeyHelp {
    pub fn names(&self) -> String {
        self.keys.iter().map(Key::to_string).collect::<Vec<_>>().join(" ")
    }
}

pub struct KeyTable<A: 'static>(pub &'static [Binding<A>]);

impl<A: Copy> KeyTable<A> {
    pub fn action(&self, pressed: Key) -> Option<A> {
        let mut keys = self.0.iter().flat_map(|binding| binding.keys);
        keys.find(|(key, _)| *key == pressed).map(|&(_, action)| action)
    }

    /// The footer's hints. Given a binding's first action, `now` may reword or withhold its hint.
    pub fn hints(&self, now: impl Fn(A, Hint) -> Option<Hint>) -> Vec<Hint> {
        self.0.iter().filter_map(|binding| now(binding.keys[0].1, binding.hint?)).collect()
    }

    pub fn all_hints(&self) -> Vec<Hint> {
        self.hints(|_, hint| Some(hint))
    }

    pub fn help(&self) -> Vec<KeyHelp> {
        let line = |binding: &Binding<A>| KeyHelp {
            keys: binding.keys.iter().map(|&(key, _)| key).collect(),
            text: binding.help,
        };
        self.0.iter().map(line).collect()
    }
}
