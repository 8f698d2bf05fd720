//! Writes seeded scripts that aim at where students go wrong. The short ones come first.

use super::kind::{Kind, Palette, WORDS};
use super::script::{Pair, Role, Script, Step};
use crate::dice::Dice;
use crate::program::protocol::Value;
use crate::structures::shuffled;

const SHORT_SCRIPTS: usize = 28;
/// An array of 16 grows twice for these, and a table is rehashed.
const SOME: usize = 40;
/// Just past 256, and few enough for Python to recurse through.
const MANY: usize = 260;
/// A capacity that no script fills.
const ROOM: i64 = 400;
/// For a static method that takes a text.
const TEXTS: [&str; 12] =
    ["", "a", "aa", "ab", "aba", "abba", "Abba", "a b", "()", ")(", "([])", "([)]"];

#[derive(Clone, Copy)]
enum Order {
    Sorted,
    Reversed,
    Shuffled,
    Repeating,
}
const ORDERS: [Order; 4] = [Order::Shuffled, Order::Repeating, Order::Sorted, Order::Reversed];

struct Author<'a> {
    pairs: &'a [Pair],
    dice: Dice,
    palette: Palette,
    /// The ranks of the items to add next, round and round.
    coming: Vec<usize>,
    /// Those that the object is likely to hold. A wrong guess only spoils the aim.
    held: Vec<usize>,
    calls: Vec<Step>,
    scripts: Vec<Script>,
}

pub fn scripts(pairs: &[Pair], seed: u64) -> Vec<Script> {
    let (dice, palette) = (Dice::stream(seed, b"chk-like"), Palette::Plain);
    let (coming, held, calls, scripts) = Default::default();
    let mut author = Author { pairs, dice, palette, coming, held, calls, scripts };
    for method in author.those(|pair| pair.role == Role::Static) {
        author.static_calls(method);
    }
    if pairs.iter().any(|pair| pair.role == Role::Makes) {
        author.tiny_scripts();
        let changers = author.those(Pair::changes);
        for (number, &focus) in
            changers.iter().cycle().take(SHORT_SCRIPTS.max(2 * changers.len())).enumerate()
        {
            author.tides(focus, 3 + number.min(SHORT_SCRIPTS));
        }
        // All that such an object holds comes from its constructor.
        for _ in (0..SHORT_SCRIPTS).filter(|_| changers.is_empty()) {
            (0..SHORT_SCRIPTS / 4).for_each(|_| author.look_at_all());
            author.end(false);
        }
        author.long_scripts();
    }
    author.scripts
}

impl Author<'_> {
    fn those(&self, test: impl Fn(&Pair) -> bool) -> Vec<usize> {
        (0..self.pairs.len()).filter(|&pair| test(&self.pairs[pair])).collect()
    }

    fn adders(&self) -> Vec<usize> {
        self.those(|pair| pair.role == Role::Adds)
    }

    fn shuffled(&mut self, numbers: &[usize]) -> Vec<usize> {
        shuffled(numbers, &mut self.dice).into_iter().copied().collect()
    }

    fn one_in(&mut self, chances: usize) -> bool {
        self.dice.index(chances - 1) == 0
    }

    /// Each method on an empty object and on one item, and then two objects at once.
    fn tiny_scripts(&mut self) {
        let adders = self.adders();
        self.begin(Order::Sorted, WORDS.len(), Palette::Plain);
        self.look_at_all();
        self.end(false);
        for method in [adders.clone(), self.those(|pair| pair.role == Role::Changes)].concat() {
            for first in [&[][..], &adders[..adders.len().min(1)]] {
                self.begin(Order::Sorted, WORDS.len(), Palette::Plain);
                for &call in first.iter().chain([&method]).chain(adders.first()) {
                    self.call(call);
                    self.look_at_all();
                }
                self.end(false);
            }
        }
        for is_other in [true, false] {
            self.begin(Order::Sorted, WORDS.len(), Palette::Plain);
            self.call_any(&adders);
            self.look_at_all();
            self.calls.iter_mut().skip(1).for_each(|step| step.is_other = is_other);
            self.calls.iter_mut().take(1).for_each(|step| step.is_other = !is_other);
            self.end(false);
        }
    }

    /// It fills and empties. Leaving some methods out lets the rest get further.
    fn tides(&mut self, focus: usize, length: usize) {
        let order = *self.dice.choose(&[&ORDERS[..], &ORDERS[..2]].concat());
        let palette = if self.one_in(3) { Palette::Wide } else { Palette::Plain };
        self.begin(order, WORDS.len(), palette);
        let [adders, changers] = [Role::Adds, Role::Changes].map(|role| {
            let all = self.shuffled(&self.those(|pair| pair.role == role));
            let mut some: Vec<_> = all.iter().copied().take(1 + self.dice.index(1)).collect();
            some.extend(all.contains(&focus).then_some(focus));
            some
        });
        let mut is_filling = true;
        for _ in 0..length {
            is_filling =
                self.held.is_empty() || is_filling != self.one_in(if is_filling { 7 } else { 4 });
            let adds = is_filling != self.one_in(5);
            self.call_any(if adds || changers.is_empty() { &adders } else { &changers });
            if length < 12 { self.look_at_all() } else { self.glance(2) }
        }
        self.scan();
        self.drain(&changers, 1);
        self.end(false);
    }

    fn long_scripts(&mut self) {
        let changers = self.shuffled(&self.those(|pair| pair.role == Role::Changes));
        let mut changers = changers.chunks(1).cycle();
        let mut adders = self.adders().into_iter().cycle();
        let count = self.those(Pair::changes).len().max(2 * ORDERS.len());
        let some = ORDERS.into_iter().cycle().take(count).map(|order| (order, SOME));
        let many = [Order::Sorted, Order::Reversed, Order::Shuffled].map(|order| (order, MANY));
        for (order, size) in some.chain(many) {
            let Some(adder) = adders.next() else { return };
            let adders = if self.one_in(3) { self.adders() } else { vec![adder] };
            let changers = changers.next().unwrap_or_default();
            let palette = if self.one_in(2) { Palette::Wide } else { Palette::Long };
            self.begin(order, size + size / 2, palette);
            // Taking a few out meanwhile has a ring grow while it is wrapped.
            let rarity = size / 10;
            for added in 0..size + size / 2 {
                self.call_any(&adders);
                if added >= size || added < SOME && self.one_in(6) {
                    self.call_any(changers);
                }
                if self.one_in(rarity) {
                    self.glance(1);
                }
            }
            self.scan();
            self.drain(changers, rarity);
            self.end(true);
        }
    }

    fn static_calls(&mut self, method: usize) {
        let small = (0..72).map(|number| number / 8);
        let has_array = self.pairs[method].kinds.iter().any(|kind| matches!(kind, Kind::Many(_)));
        let large = [17, SOME, MANY].into_iter().flat_map(|size| [size; 4]).filter(|_| has_array);
        let mut calls = Vec::new();
        for (number, size) in small.chain(large).enumerate() {
            let plain = if size > WORDS.len() { Palette::Long } else { Palette::Plain };
            let palette = if has_array && self.one_in(4) { Palette::Wide } else { plain };
            let order = if number % 8 < 4 { ORDERS[number % 4] } else { ORDERS[number % 2] };
            self.begin(
                if size > WORDS.len() { ORDERS[number % 4] } else { order },
                size + 1,
                palette,
            );
            self.held = self.coming[..size].to_vec();
            self.call(method);
            calls.append(&mut self.calls);
        }
        self.scripts.push(Script { constructor: None, has_other: false, calls });
    }

    fn begin(&mut self, order: Order, count: usize, palette: Palette) {
        let ranks: Vec<_> = (0..count).collect();
        self.coming = match order {
            Order::Sorted => ranks,
            Order::Reversed => ranks.into_iter().rev().collect(),
            Order::Shuffled => self.shuffled(&ranks),
            Order::Repeating => ranks.iter().map(|_| self.dice.index(count / 3)).collect(),
        };
        self.held.clear();
        self.palette = palette;
    }

    /// Each constructor has its turn. A capacity is small, so that it is soon reached.
    fn end(&mut self, is_long: bool) {
        let makers = self.those(|pair| pair.role == Role::Makes);
        let pair = makers[self.scripts.len() % makers.len()];
        let kinds = &self.pairs[pair].kinds;
        let argument = |kind: &Kind| match kind {
            Kind::Whole | Kind::Index if is_long && self.one_in(2) => ROOM.into(),
            Kind::Whole | Kind::Index => Value::Whole(self.dice.roll(1..=7).into()),
            Kind::Fraction => Value::Fraction(0.75),
            Kind::Many(part) => {
                let ranks = (0..self.dice.index(7)).map(|_| self.dice.index(WORDS.len() - 1));
                Value::List(ranks.map(|rank| part.item(rank, self.palette)).collect())
            }
            _ => kind.item(self.dice.index(WORDS.len() - 1), self.palette),
        };
        let constructor = Some(Step::new(pair, kinds.iter().map(argument).collect()));
        let has_other = self.calls.iter().any(|step| step.is_other);
        self.scripts.push(Script {
            constructor,
            has_other,
            calls: std::mem::take(&mut self.calls),
        });
    }

    fn look_at_all(&mut self) {
        self.those(Pair::looks).into_iter().for_each(|method| self.call(method));
    }

    fn glance(&mut self, times: usize) {
        let lookers = self.those(Pair::looks);
        (0..times).for_each(|_| self.call_any(&lookers));
    }

    /// A method such as `get` sees one place at a time, so it is asked more often.
    fn scan(&mut self) {
        self.look_at_all();
        for method in self.those(|pair| pair.looks() && !pair.kinds.is_empty()) {
            (0..self.held.len().min(SOME / 2)).for_each(|_| self.call(method));
        }
    }

    /// Empties it, and goes one further.
    fn drain(&mut self, changers: &[usize], rarity: usize) {
        for _ in 0..=self.held.len() {
            self.call_any(changers);
            if !changers.is_empty() && self.one_in(rarity) {
                self.glance(1);
            }
        }
        self.look_at_all();
    }

    fn call_any(&mut self, methods: &[usize]) {
        if !methods.is_empty() {
            let method = *self.dice.choose(methods);
            self.call(method);
        }
    }

    fn call(&mut self, method: usize) {
        let pair = &self.pairs[method];
        let place = self.place();
        let mut rank = match (pair.role, self.held.get(place).copied()) {
            (Role::Adds, _) => self.next_rank(),
            (_, Some(rank)) if !self.one_in(5) => rank,
            _ => self.dice.index(self.coming.len() - 1),
        };
        match pair.role {
            Role::Adds => self.held.push(rank),
            Role::Changes if place < self.held.len() => drop(self.held.remove(place)),
            _ => {}
        }
        let mut arguments = Vec::new();
        for kind in &pair.kinds {
            arguments.push(self.argument(pair, kind, rank));
            // A map's value differs from its key, and from the key's last value.
            if *kind != Kind::Index && !matches!(kind, Kind::Many(_)) {
                rank = self.dice.index(self.coming.len() - 1);
            }
        }
        // What a range that is no part of its array does is nobody's rule.
        if let [Value::List(items), .., Value::Whole(from), Value::Whole(to)] = &mut arguments[..] {
            let Some(last) = items.len().checked_sub(1) else { return };
            let ends =
                if self.one_in(2) { [0, last] } else { [0; 2].map(|_| self.dice.index(last)) };
            (*from, *to) = (ends[0].min(ends[1]) as i64, ends[0].max(ends[1]) as i64);
        }
        self.calls.push(Step::new(method, arguments));
    }

    fn next_rank(&mut self) -> usize {
        self.coming.rotate_left(1);
        self.coming[self.coming.len() - 1]
    }

    /// Of an item that is held. The oldest and the newest come often.
    fn place(&mut self) -> usize {
        let last = self.held.len().saturating_sub(1);
        let any = self.dice.index(last);
        *self.dice.choose(&[0, last, any, any, any])
    }

    fn argument(&mut self, pair: &Pair, kind: &Kind, rank: usize) -> Value {
        let is_index = match kind {
            Kind::Whole => pair.role != Role::Adds && self.one_in(2),
            _ => *kind == Kind::Index,
        };
        match kind {
            _ if is_index => {
                // The item that is being added, or taken, has been counted already.
                let size = self.held.len() as i64 + i64::from(pair.role == Role::Changes)
                    - i64::from(pair.role == Role::Adds);
                let ends = [-1, 0, size - 1, size, size, size + 1];
                let inside = self.dice.index((size as usize).saturating_sub(1)) as i64;
                if self.one_in(3) { *self.dice.choose(&ends) } else { inside }.into()
            }
            Kind::Many(part) => self.array(pair, part),
            Kind::Text if pair.role == Role::Static && pair.kinds.len() == 1 => {
                (*self.dice.choose(&TEXTS)).into()
            }
            Kind::Text | Kind::Whole if self.one_in(2) => {
                Value::Copy { copy: kind.item(rank, self.palette).into() }
            }
            _ => kind.item(rank, self.palette),
        }
    }

    fn array(&mut self, pair: &Pair, part: &Kind) -> Value {
        let mut ranks = match pair.role {
            Role::Static => self.held.clone(),
            _ => (0..self.dice.index(4)).map(|_| self.next_rank()).collect(),
        };
        // These are only defined on sorted input. Which of two equal items is found is open too.
        let name = format!("{} {}", pair.own.name, pair.right.name).to_lowercase();
        if (name.contains("binary") || name.contains("merge")) && !name.contains("sort") {
            ranks.sort_unstable();
            ranks.dedup();
        }
        let item = |&rank: &usize| match part {
            Kind::Many(cell) => {
                Value::List((rank..rank + 3).map(|at| cell.item(at, self.palette)).collect())
            }
            _ => part.item(rank, self.palette),
        };
        Value::List(ranks.iter().map(item).collect())
    }
}
