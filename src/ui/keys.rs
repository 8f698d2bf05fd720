//! Key tables. Dispatch, the footer, the menu and the help screen all read the same table.

use super::input::KeyCode::{Down, Left, Right, Up};
use super::input::{Key, key};

pub const LEFT_RIGHT: &[Key] = &[key(Left), key(Right)];
pub const UP_DOWN: &[Key] = &[key(Up), key(Down)];

/// An entry of the footer: one key or a few, and what they do.
#[derive(Clone, Copy, Debug)]
pub struct Hint {
    keys: &'static [Key],
    pub label: &'static str,
    pub priority: Priority,
}

/// When the hints do not all fit, the lowest goes first; among equals, the one furthest right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Priority {
    Rare,
    Occasional,
    Common,
    /// What one came to this screen to do.
    Main,
    /// The way into a tab's game, which is drawn to catch the eye.
    Invitation,
    /// A way on, or a way out.
    Always,
    /// What a newcomer could not do without: Tab, help, quit, undo and the Dungeon's moves.
    Essential,
}

impl Hint {
    pub const fn new(keys: &'static [Key], label: &'static str, priority: Priority) -> Self {
        Self { keys, label, priority }
    }

    pub fn keys(self) -> impl Iterator<Item = Key> {
        self.keys.iter().copied()
    }

    pub fn with_priority(self, priority: Priority) -> Self {
        Self { priority, ..self }
    }

    pub fn with_label(self, label: &'static str) -> Self {
        Self { label, ..self }
    }
}

/// Keys that belong together, such as ← and →, each with its action.
pub struct Binding<A: 'static> {
    keys: &'static [(Key, A)],
    help: &'static str,
    hint: Option<Hint>,
    /// For the menu, what each key does. With none, they all do what the help says.
    descriptions: &'static [&'static str],
}

pub const fn bind<A>(keys: &'static [(Key, A)], help: &'static str) -> Binding<A> {
    Binding { keys, help, hint: None, descriptions: &[] }
}

impl<A> Binding<A> {
    /// Gives each key an entry of its own in the menu.
    pub const fn each(self, descriptions: &'static [&'static str]) -> Self {
        assert!(descriptions.len() == self.keys.len());
        Self { descriptions, ..self }
    }

    /// Puts its first key in the footer.
    pub const fn hint(self, label: &'static str, priority: Priority) -> Self {
        let first = std::slice::from_ref(&self.keys[0].0);
        self.hint_showing(first, label, priority)
    }

    /// A click on the label presses the last of the keys.
    pub const fn hint_showing(
        self,
        keys: &'static [Key],
        label: &'static str,
        priority: Priority,
    ) -> Self {
        Self { hint: Some(Hint::new(keys, label, priority)), ..self }
    }
}

impl<A: Copy> Binding<A> {
    /// The first key's action, which stands for them all.
    fn action(&self) -> A {
        self.keys[0].1
    }

    fn help(&self) -> KeyHelp {
        KeyHelp { keys: self.keys.iter().map(|&(key, _)| key).collect(), text: self.help }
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

/// One key that works just now, for the menu.
#[derive(Clone, Copy)]
pub struct MenuItem {
    pub key: Key,
    pub description: &'static str,
    /// It has a hint, and so comes early.
    pub is_major: bool,
}

pub struct KeyTable<A: 'static>(pub &'static [Binding<A>]);

impl<A: Copy> KeyTable<A> {
    pub fn action(&self, pressed: Key) -> Option<A> {
        let mut keys = self.0.iter().flat_map(|binding| binding.keys);
        keys.find(|(key, _)| *key == pressed).map(|&(_, action)| action)
    }

    /// The footer's hints. Given a binding's first action, `now` may reword or withhold its hint.
    pub fn hints(&self, now: impl Fn(A, Hint) -> Option<Hint>) -> Vec<Hint> {
        self.0.iter().filter_map(|binding| now(binding.action(), binding.hint?)).collect()
    }

    pub fn menu(&self, works: impl Fn(A) -> bool) -> Vec<MenuItem> {
        let mut items = Vec::new();
        for binding in self.0 {
            for (index, &(key, action)) in binding.keys.iter().enumerate() {
                if works(action) {
                    let description = binding.descriptions.get(index).unwrap_or(&binding.help);
                    items.push(MenuItem { key, description, is_major: binding.hint.is_some() });
                }
            }
        }
        items
    }

    pub fn help(&self) -> Vec<KeyHelp> {
        self.0.iter().map(Binding::help).collect()
    }
}

impl<A: Copy + PartialEq> KeyTable<A> {
    pub fn hint_for(&self, action: A) -> Option<Hint> {
        self.binding_for(action)?.hint
    }

    /// The help, with the keys that `shorter` has for the same actions put first, and then its own.
    pub fn help_with(&self, shorter: &Self) -> Vec<KeyHelp> {
        let mut lines = self.help();
        for (line, binding) in lines.iter_mut().zip(self.0) {
            if let Some(short) = shorter.binding_for(binding.action()) {
                line.keys.splice(..0, short.help().keys);
            }
        }
        let own = shorter.0.iter().filter(|binding| self.binding_for(binding.action()).is_none());
        lines.extend(own.map(Binding::help));
        lines
    }

    fn binding_for(&self, action: A) -> Option<&Binding<A>> {
        self.0.iter().find(|binding| binding.action() == action)
    }
}
