//! Pairs the student's methods with the reference's, by name and parameters.

use super::kind::{Kind, declaration, short_type};
use super::options::Options;
use super::script::{Compared, Pair, Role};
use super::teacher::{Teacher, kinds_of};
use crate::check::finding::{Check, Fault};
use crate::check::sheet::MOST_TYPOS;
use crate::program::classes::{is_same_name, simple_name};
use crate::program::protocol::{Reply, Signature};

pub const CONSTRUCTOR_CHECK: &str = "constructor";
pub const ONLY_YOURS: &str = "only yours";
pub const UNMADE: &str = "its arguments cannot be made up";
pub const UNLIKE: &str = "the reference's takes other arguments";
const FREE_FORM: [&str; 5] = ["toString", "hashCode", "__str__", "__repr__", "__hash__"];
const NOT_ORDINARY: [&str; 6] = ["main", "equals", "clone", "finalize", "__next__", "__del__"];
const INDEXES: [&str; 5] = ["i", "index", "idx", "pos", "position"];
const ITEMS: [&str; 8] = ["value", "val", "data", "item", "key", "element", "target", "x"];
/// The JDK's results of these are often left out.
const CHANGING: [&str; 6] = ["add", "offer", "push", "put", "set", "remove"];
/// Only a library's order is known from its type. The rest is learnt.
const UNORDERED: [&str; 2] = ["java.util.Set", "java.util.Map"];

pub struct Pairing {
    pub pairs: Vec<Pair>,
    /// What type parameters stand for.
    pub item: Kind,
    /// Each method's name, and why.
    pub left_out: Vec<(String, &'static str)>,
    /// For methods that the student must have, and has not, or not with their result.
    pub lacking: Vec<Check>,
}

pub fn is_ordinary(method: &Signature) -> bool {
    let name = method.name.as_str();
    !(method.is_constructor() || FREE_FORM.contains(&name) || NOT_ORDINARY.contains(&name))
}

pub fn pair(student: &Reply, is_java: bool, teacher: &Teacher, options: &Options) -> Pairing {
    let (pairs, left_out, lacking) = Default::default();
    let mut pairing = Pairing { pairs, item: Kind::Text, left_out, lacking };
    let theirs = teacher.methods.iter().filter(|it| is_ordinary(it) || it.is_constructor());
    let theirs: Vec<_> = theirs.filter(|it| !options.leaves_out(&it.name)).collect();
    let is_generic = student.type_parameters > 0;
    for own in student.signatures.iter().filter(|own| !own.is_private && own.name != "main") {
        let name = options.pair_of(&own.name).map_or(own.name.as_str(), |pair| &pair.1);
        let mut namesakes = theirs.iter().filter(|right| is_same_name(&right.name, name));
        let fitting =
            namesakes.clone().filter(|right| right.is_static == own.is_static).filter_map(
                |right| Some((right, shared_kinds(own, right, is_java, is_generic, teacher)?)),
            );
        if let Some((right, kinds)) = fitting.min_by_key(|(right, _)| distance(own, right)) {
            pairing.add(Pair::new(options.check_of(&own.name, &right.name), own, right, kinds));
        } else if !own.is_constructor() {
            let why = match namesakes.next() {
                _ if FREE_FORM.contains(&name) => "its form is free",
                _ if options.leaves_out(&own.name) => "as asked",
                Some(right) if kinds_of(right).is_none() => UNMADE,
                Some(_) => UNLIKE,
                None => ONLY_YOURS,
            };
            pairing.left_out.push((own.name.clone(), why));
        }
    }
    pairing.settle_constructors(student, teacher);
    pairing.settle_kinds(is_java, teacher);

    if teacher.is_library {
        // Of the JDK's many methods, only those that the exercise names must be there.
        let is_absent = |check: &&str| pairing.pairs.iter().all(|pair| pair.check != *check);
        let absent: Vec<_> = options.named_checks().filter(is_absent).collect();
        absent.into_iter().for_each(|check| pairing.lack(check, check, check));
        return pairing;
    }
    let has_objects = theirs.iter().any(|right| is_ordinary(right) && !right.is_static);
    for right in theirs.into_iter().filter(|right| has_objects || right.is_static) {
        let has_name = student.signatures.iter().any(|own| is_same_name(&own.name, &right.name));
        let is_paired = pairing.pairs.iter().any(|pair| pair.right.key == right.key);
        if !(is_paired || has_name && kinds_of(right).is_none()) {
            let check = options.check_of(&right.name, &right.name);
            let name = if right.is_constructor() { simple_name(&teacher.class) } else { check };
            pairing.lack(check, name, &declaration(name, right));
        }
    }
    pairing
}

impl Pairing {
    fn add(&mut self, mut pair: Pair) {
        pair.is_unordered = UNORDERED.iter().any(|family| pair.right.returns.starts_with(family));
        let Pair { own, right, .. } = &pair;
        if pair.is_like_library() && !returns_alike(own, right) {
            pair.compared = Compared::Nothing;
        } else if own.returns == "void" && !["void", ""].contains(&right.returns.as_str()) {
            let (method, returns) = (declaration(&own.name, own), short_type(&right.returns));
            let fault = Fault::new(format!("`{method}` should return {returns}, but is void."));
            self.lacking.push(Check::fail(pair.check, fault));
            pair.compared = Compared::Nothing;
        }
        self.pairs.push(pair);
    }

    fn lack(&mut self, check: &'static str, name: &str, declaration: &str) {
        let remark = self.left_out.iter().find_map(|(own, why)| match *why {
            UNLIKE if is_same_name(own, name) => {
                Some("Yours takes other arguments, or differs in `static`.".into())
            }
            ONLY_YOURS if strsim::osa_distance(own, name) <= MOST_TYPOS => {
                Some(format!("Is `{own}` meant to be it?"))
            }
            _ => None,
        });
        let lack = Check::unwritten(check, declaration);
        self.lacking.push(remark.into_iter().fold(lack, |lack, remark| lack.adding(&remark)));
    }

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
                let is_named =
                    pair.right.names.get(place).is_some_and(|it| INDEXES.contains(&it.as_str()));
                let is_no_item = teacher.is_generic
                    && pair.role == Role::Looks
                    && !is_any(pair.right.parameters.get(place));
                let is_index = *kind == Kind::Whole
                    && (is_named || is_no_item || is_range && place + 2 >= count);
                *kind = if is_index { Kind::Index } else { kind.with_any_as(&self.item) };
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
    let is_any = |kind: &Kind| *kind.innermost() == Kind::Any;
    let share = |(own, right): (&Kind, &Kind)| match (is_any(own), is_any(right)) {
        (true, false) if teacher.is_generic => None,
        (false, true) if is_generic => None,
        _ => own.shared_with(right),
    };
    kinds_of(own)?.iter().zip(&theirs).map(share).collect()
}

/// Tells overloads apart, such as `remove(int)` and `remove(T)`. Where types cannot, names may.
fn distance(own: &Signature, right: &Signature) -> usize {
    let cost = |(place, right): (usize, &String)| {
        let unfitting: &[_] = if right == "int" { &ITEMS } else { &INDEXES };
        let is_misnamed =
            own.names.get(place).is_some_and(|name| unfitting.contains(&name.as_str()));
        1 + usize::from(own.parameters.get(place) != Some(right)) + 2 * usize::from(is_misnamed)
    };
    let is_typed = !["void", ""].contains(&own.returns.as_str());
    let parameters: usize = right.parameters.iter().enumerate().map(cost).sum();
    parameters + 4 * usize::from(is_typed && !returns_alike(own, right))
}

/// Courses leave out results that the JDK has, as that of `add`, or give a truth for an item.
fn returns_alike(own: &Signature, right: &Signature) -> bool {
    let is_changing = CHANGING.iter().any(|start| right.name.starts_with(start));
    match own.returns.as_str() {
        "void" => false,
        "" => right.parameters.is_empty() || !is_changing,
        "java.lang.Boolean" => true,
        returns => (returns == "boolean") == (right.returns == "boolean"),
    }
}
