//! What an exercise's sheet prescribes, and what a program lacks of it.

use super::finding::{Check, Fault, RUNS, Status};
use crate::program::Program;
use crate::program::classes::{CONSTRUCTOR, Call, Class, Member, is_same_name, simple_name};

/// Fails a program that uses the library for what the exercise is about.
pub const OWN_CODE: &str = "own-code";
/// Warns of members that work, and are not declared as the sheet says.
pub const DECLARED: &str = "declared";
pub const MOST_TYPOS: usize = 2;

pub struct Sheet {
    /// Each check but `runs`, in the order of a report, with the methods that it judges.
    ///
    /// `Player.Player` is a constructor, `Player` alone is the class, and `|` stands between two
    /// right spellings.
    pub checks: &'static [(&'static str, &'static [&'static str])],
    /// What earns points: its name, its points, and the checks that it must not fail.
    pub parts: &'static [(&'static str, u8, &'static [&'static str])],
    pub for_the_teacher: &'static str,
    /// Our stand-ins for the sources that the course gives out.
    pub supplied: &'static [&'static str],
    pub needs_main: bool,
}

/// `Player.getName` as its class and its name.
pub fn parts(method: &str) -> (&str, &str) {
    method.split_once('.').unwrap_or((method, method))
}

pub fn first_spelling(method: &str) -> &str {
    method.split('|').next().unwrap_or(method)
}

impl Sheet {
    pub fn methods(&self) -> impl Iterator<Item = &'static str> {
        self.checks.iter().flat_map(|(_, methods)| methods.iter().copied())
    }

    pub fn classes(&self) -> Vec<String> {
        let mut classes: Vec<_> = self.methods().map(|method| parts(method).0.to_owned()).collect();
        classes.sort();
        classes.dedup();
        classes
    }

    /// `runs`, if the program does not compile or has no `main` to run.
    pub fn without_running(&self, program: &Program) -> Option<Check> {
        let Some(broken) = &program.broken else {
            return (!program.has_main()).then(|| match self.needs_main {
                true => Check::unwritten(RUNS, "main")
                    .adding("One that uses none of these classes does not count."),
                false => Check::pass(RUNS),
            });
        };
        let is_prescribed =
            |name: &String| self.methods().any(|m| m.split(['.', '|']).any(|own| own == name));
        Some(match &broken.unwritten {
            Some(names) if names.iter().all(is_prescribed) && self.lacks_any(program) => {
                Check::unchecked(RUNS, &broken.message)
            }
            _ => Check::fail(RUNS, Fault::new(&broken.message)),
        })
    }

    fn lacks_any(&self, program: &Program) -> bool {
        self.methods().any(|method| {
            lacking(RUNS, method, program).is_some_and(|c| c.fault.unwritten.is_some())
        })
    }
}

/// The check as it is left, if the program has no such method to call.
pub fn lacking(check: &'static str, method: &str, program: &Program) -> Option<Check> {
    let (class, names) = parts(method);
    let class = program.setup.wanted.spelling_of(class);
    if program.classes.named(class).is_none() {
        return Some(match program.broken.is_some() && program.declares(class) {
            true => Check::unchecked(check, format!("Not judged until `{class}` compiles.")),
            false => {
                let classes = program.classes.0.iter().map(|own| simple_name(&own.name));
                with_guess(Check::unwritten(check, &format!("class {class}")), class, classes)
            }
        });
    }
    // Python has attributes in place of getters and setters.
    let is_implied = !program.is_java()
        && ["get", "set", "toString"].iter().any(|start| names.starts_with(start));
    let is_there = |name| !program.classes.methods(class, name).is_empty();
    let is_there = is_implied || names == parts(method).0 || names.split('|').any(is_there);
    let name = first_spelling(names);
    (!is_there).then(|| {
        let methods = program.classes.named(class).into_iter().flat_map(|class| &class.methods);
        let check = Check::unwritten(check, &format!("{class}.{name}"));
        with_guess(check, name, methods.map(|method| method.name.as_str()))
    })
}

/// Points out one of the program's `own` names that may be a misspelling of the `wanted` one.
fn with_guess<'a>(check: Check, wanted: &str, mut own: impl Iterator<Item = &'a str>) -> Check {
    // `setScore` is no misspelling of `getScore`.
    let is_misspelt = |name: &&str| {
        name.get(..1) == wanted.get(..1) && strsim::osa_distance(name, wanted) <= MOST_TYPOS
    };
    match own.find(is_misspelt) {
        Some(name) => check.adding(&format!("Is `{name}` meant to be it?")),
        None => check,
    }
}

/// Whether one method calls another, however indirectly.
pub fn reaches(program: &Program, caller: &str, callee: &str) -> bool {
    let name_of = |method| match parts(method) {
        (class, name) if class == name => (class, CONSTRUCTOR),
        other => other,
    };
    let [(class, name), (callee_class, callee)] = [caller, callee].map(name_of);
    program.classes.reached_from(class, name).iter().any(|(owner, method)| {
        is_same_name(simple_name(&owner.name), callee_class) && is_same_name(&method.name, callee)
    })
}

pub fn is_library_sort(call: &Call) -> bool {
    let is_library = call.class.is_empty() || call.class.starts_with("java.util.");
    is_library && ["sort", "sorted", "parallelSort"].contains(&call.name.as_str())
}

/// `own-code`, for these methods. `instead` says what the sheet asks for.
pub fn own_code<'a>(
    methods: impl IntoIterator<Item = (&'a Class, &'a Member)>,
    program: &Program,
    is_banned: fn(&Call) -> bool,
    instead: &str,
) -> Check {
    let is_banned = |call: &Call| is_banned(call) && !program.classes.may_own(call);
    let found = uses_forbidden(methods, is_banned, instead);
    found.unwrap_or(Check::pass(OWN_CODE))
}

/// A failed `own-code`, if one of these methods makes such a call.
pub fn uses_forbidden<'a>(
    methods: impl IntoIterator<Item = (&'a Class, &'a Member)>,
    is_banned: impl Fn(&Call) -> bool,
    instead: &str,
) -> Option<Check> {
    methods.into_iter().find_map(|(class, method)| {
        let call = method.calls.iter().find(|call| is_banned(call))?;
        let class = simple_name(&class.name);
        let method =
            format!("{class}.{}", if method.name.starts_with('<') { class } else { &method.name });
        let used = format!("{}.{}", call.class, call.name).replace(".<init>", "");
        let message = format!(
            "{method} uses {}, which the exercise forbids. {instead}",
            used.trim_matches('.')
        );
        Some(Check::fail(OWN_CODE, Fault { method: Some(method), ..Fault::new(message) }))
    })
}

/// `declared`, with a sentence for each member that differs. Python has no such declarations.
pub fn declared(program: &Program, differences: Vec<String>) -> Check {
    match differences.is_empty() || !program.is_java() {
        true => Check::pass(DECLARED),
        false => Check::new(DECLARED, Status::Warn, Fault::new(differences.join(" "))),
    }
}

pub fn not_private(program: &Program, method: &str) -> Option<String> {
    let (class, name) = parts(method);
    let methods = program.classes.methods(class, name);
    let is_open = !methods.is_empty() && methods.iter().all(|(_, method)| !method.is_private);
    is_open.then(|| format!("{method} should be private."))
}
