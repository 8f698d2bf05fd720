//! Pairs the student's methods with the reference's, by name and parameters.

use super::kind::{Kind, declaration};
use super::options::Options;
use super::script::{Pair, Role};
use super::teacher::{Teacher, kinds_of};
use crate::check::finding::Check;
use crate::program::classes::{is_same_name, simple_name};
use crate::program::protocol::{Reply, Signature};

pub const CONSTRUCTOR_CHECK: &str = "constructor";
pub const ONLY_YOURS: &str = "only yours";
pub const UNMADE: &str = "its arguments cannot be made up";
const FREE_FORM: [&str; 5] = ["toString", "hashCode", "__str__", "__repr__", "__hash__"];
const NOT_ORDINARY: [&str; 6] = ["main", "equals", "clone", "finalize", "__next__", "__del__"];
const INDEXES: [&str; 5] = ["i", "index", "idx", "pos", "position"];
/// Only a library's order is known from its type. The rest is learnt.
const UNORDERED: [&str; 2] = ["java.util.Set", "java.util.Map"];

pub struct Pairing {
    pub pairs: Vec<Pair>,
    /// What type parameters stand for.
    pub item: Kind,
    /// Each method's name, and why.
    pub left_out: Vec<(String, &'static str)>,
    /// For methods that the student must have, and has not.
    pub lacking: Vec<Check>,
}

pub fn is_ordinary(method: &Signature) -> bool {
    let name = method.name.as_str();
    !(method.is_constructor() || FREE_FORM.contains(&name) || NOT_ORDINARY.contains(&name))
}

pub fn pair(student: &Reply, is_java: bool, teacher: &Teacher, options: &Options) -> Pairing {
    let mut pairing =
        Pairing { pairs: Vec::new(), item: Kind::Text, left_out: Vec::new(), lacking: Vec::new() };
    let theirs = || teacher.methods.iter().filter(|it| is_ordinary(it) || it.is_constructor());
    let theirs = || theirs().filter(|it| !options.leaves_out(&it.name));
    let is_generic = student.type_parameters > 0;
    for own in student.signatures.iter().filter(|own| !own.is_private && own.name != "main") {
        let name = options.pair_of(&own.name).map_or(own.name.as_str(), |pair| &pair.1);
        let fitting = theirs()
            .filter(|right| is_same_name(&right.name, name) && right.is_static == own.is_static);
        let fitting = fitting.filter_map(|right| {
            Some((right, shared_kinds(own, right, is_java, is_generic, teacher)?))
        });
        if let Some((right, kinds)) = fitting.min_by_key(|(right, _)| distance(own, right)) {
            let mut pair = Pair::new(options.check_of(&own.name, &right.name), own, right, kinds);
            pair.is_unordered = UNORDERED.iter().any(|family| right.returns.starts_with(family));
            pair.is_result_compared &= !teacher.is_library || returns_alike(own, right);
            pairing.pairs.push(pair);
        } else if !own.is_constructor() {
            let namesake = theirs().find(|right| is_same_name(&right.name, name));
            let why = match namesake {
                _ if FREE_FORM.contains(&name) => "its form is free",
                _ if options.leaves_out(&own.name) => "as asked",
                Some(right) if kinds_of(right).is_none() => UNMADE,
                Some(_) => "the reference's takes other arguments",
                None => ONLY_YOURS,
            };
            pairing.left_out.push((own.name.clone(), why));
        }
    }
    pairing.settle_constructors(student, teacher);
    pairing.settle_kinds(is_java, teacher);

    let has_objects = theirs().any(|right| is_ordinary(right) && !right.is_static);
    for right in theirs().filter(|right| !teacher.is_library && (has_objects || right.is_static)) {
        let is_like = |own: &Signature| is_same_name(&own.name, &right.name);
        let is_there = pairing.pairs.iter().any(|pair| pair.right.key == right.key)
            || kinds_of(right).is_none()
                && (right.is_constructor() || student.signatures.iter().any(is_like));
        if !is_there {
            let check = options.check_of(&right.name, &right.name);
            let name = if right.is_constructor() { simple_name(&teacher.class) } else { check };
            let mut lack = Check::unwritten(check, &declaration(name, right));
            let is_misspelt = |(own, why): &&(String, &str)| {
                *why == ONLY_YOURS && strsim::osa_distance(own, name) <= 2
            };
            if let Some((own, _)) = pairing.left_out.iter().find(is_misspelt) {
                lack = lack.adding(&format!("Is `{own}` meant to be it?"));
            }
            pairing.lacking.push(lack);
        }
    }
    // Of the JDK's many methods, only those that the exercise names must be there.
    for check in options.named_checks().filter(|_| teacher.is_library) {
        if !pairing.pairs.iter().any(|pair| pair.check == check) {
            pairing.lacking.push(Check::unwritten(check, check));
        }
    }
    pairing
}

impl Pairing {
    /// To the JDK a capacity is only a hint. If the student's must be given, it may be a limit.
    fn settle_constructors(&mut self, student: &Reply, teacher: &Teacher) {
        let is_maker = |pair: &Pair| pair.role == Role::Makes;
        if teacher.is_library {
            let is_number = |kind: &Kind| matches!(kind, Kind::Whole | Kind::Fraction);
            self.pairs.retain(|pair| !(is_maker(pair) && pair.kinds.iter().any(is_number)));
            let has_plain = self.pairs.iter().any(|pair| is_maker(pair) && pair.kinds.is_empty());
            let mut own = student.signatures.iter().filter(|it| it.is_constructor());
            let mut right = teacher.methods.iter().filter(|it| it.is_constructor());
            if let Some(own) = own.find(|it| it.parameters == ["int"] || it.parameters == [""])
                && let Some(right) = right.find(|it| it.parameters.is_empty())
            {
                let capacity = if has_plain { Kind::Whole } else { Kind::Room };
                self.pairs.push(Pair::new(CONSTRUCTOR_CHECK, own, right, vec![capacity]));
            }
        }
        self.pairs.sort_by_key(|pair| (!is_maker(pair), pair.check, pair.kinds.len()));
        let needs_object = self.pairs.iter().any(|pair| pair.role == Role::Looks);
        self.pairs.retain(|pair| needs_object || !is_maker(pair));
    }

    /// The items are texts, unless one side has a type of its own where the other has `T`.
    fn settle_kinds(&mut self, is_java: bool, teacher: &Teacher) {
        let is_any = |name: Option<&String>| {
            name.and_then(|name| Kind::of(name)).is_some_and(|kind| *kind.innermost() == Kind::Any)
        };
        let chosen = self.pairs.iter().find_map(|pair| {
            let is_chosen = |&(place, kind): &(usize, &Kind)| {
                let has_any = is_any(pair.own.parameters.get(place)) && is_java
                    || is_any(pair.right.parameters.get(place));
                has_any && *kind.innermost() != Kind::Any
            };
            pair.kinds.iter().enumerate().find(is_chosen).map(|(_, kind)| kind.innermost().clone())
        });
        self.item = chosen.unwrap_or(if is_java { Kind::Text } else { Kind::Whole });
        for pair in &mut self.pairs {
            let is_range = matches!(pair.kinds[..], [Kind::Many(_), .., Kind::Whole, Kind::Whole]);
            let count = pair.kinds.len();
            for (place, kind) in pair.kinds.iter_mut().enumerate() {
                let is_index = is_range && place + 2 >= count
                    || teacher.is_generic
                        && pair.role == Role::Looks
                        && !is_any(pair.right.parameters.get(place))
                    || pair
                        .right
                        .names
                        .get(place)
                        .is_some_and(|name| INDEXES.contains(&name.as_str()));
                *kind = if *kind == Kind::Whole && is_index {
                    Kind::Index
                } else {
                    kind.with_any_as(&self.item)
                };
            }
        }
    }
}

/// A `T` goes with another type only if that class has no `T` of its own. Else `add(T, int)` would
/// go with `add(int, T)`.
fn shared_kinds(
    own: &Signature,
    right: &Signature,
    is_java: bool,
    is_generic: bool,
    teacher: &Teacher,
) -> Option<Vec<Kind>> {
    let theirs = kinds_of(right)?;
    let least = own.parameters.len();
    if !(least..=least + own.optional).contains(&theirs.len()) {
        return None;
    } else if !is_java {
        return Some(theirs).filter(|kinds| !kinds.contains(&Kind::Order));
    }
    let share = |(own, right): (&Kind, &Kind)| match [own, right]
        .map(|kind| *kind.innermost() == Kind::Any)
    {
        [true, false] if teacher.is_generic => None,
        [false, true] if is_generic => None,
        _ => own.shared_with(right),
    };
    kinds_of(own)?.iter().zip(&theirs).map(share).collect()
}

/// Tells overloads apart, such as `remove(int)` and `remove(T)`.
fn distance(own: &Signature, right: &Signature) -> usize {
    let differs = |(place, right): &(usize, &String)| match own.names.get(*place) {
        Some(name) => INDEXES.contains(&name.as_str()) != (*right == "int"),
        None => own.parameters.get(*place) != Some(right),
    };
    let is_typed = !["void", ""].contains(&own.returns.as_str());
    let count = right.parameters.iter().enumerate().filter(differs).count();
    count + right.parameters.len() + 2 * usize::from(is_typed && !returns_alike(own, right))
}

/// Courses leave out results that the JDK has, as that of `add`, or give a truth for an item.
fn returns_alike(own: &Signature, right: &Signature) -> bool {
    match own.returns.as_str() {
        "void" => false,
        "" => {
            right.parameters.is_empty()
                || !["add", "offer", "push", "put", "set", "remove"]
                    .iter()
                    .any(|start| right.name.starts_with(start))
        }
        returns => {
            returns.eq_ignore_ascii_case("boolean") == (right.returns == "boolean")
                || returns == "java.lang.Boolean"
        }
    }
}
