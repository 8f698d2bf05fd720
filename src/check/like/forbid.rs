//! `own-code`: the class must do its own work, and use nothing that the teacher has forbidden.

use super::options::Options;
use super::script::{Pair, Role};
use super::teacher::Teacher;
use crate::check::finding::Check;
use crate::check::sheet::{OWN_CODE, uses_forbidden};
use crate::program::Program;
use crate::program::classes::{CONSTRUCTOR, Call};

const MAKING: [&str; 2] = [CONSTRUCTOR, "<clinit>"];

/// A `main` that tries the class out beside the library's is no use of it.
pub fn check(
    program: &Program,
    class: &str,
    pairs: &[Pair],
    teacher: &Teacher,
    options: &Options,
) -> Option<Check> {
    let classes = &program.classes;
    let reached = |test: fn(&Pair) -> bool| {
        let names = pairs.iter().filter(|pair| test(pair)).map(|pair| pair.own.name.as_str());
        names.chain(MAKING).flat_map(|name| classes.reached_from(class, name)).collect::<Vec<_>>()
    };
    // Only the library calls an iterator's methods.
    let inner =
        classes.all_methods().filter(|(owner, _)| owner.name.starts_with(&format!("{class}$")));
    let is_forbidden =
        |call: &Call| options.forbidden.iter().any(|name| names(&name.value, call, program));
    // A method may well return a collection of the library's, so not every use is wrapping.
    let is_wrapped = |call: &Call| {
        let is_paired =
            pairs.iter().any(|pair| pair.role == Role::Static && pair.right.name == call.name);
        teacher.is_library && call.class == teacher.class && (call.name == CONSTRUCTOR || is_paired)
    };
    let storing = reached(|pair| matches!(pair.role, Role::Adds | Role::Static));
    let found =
        uses_forbidden(storing, is_wrapped, "That is the class to be like, so write your own.")
            .or_else(|| {
                uses_forbidden(
                    reached(|_| true).into_iter().chain(inner),
                    is_forbidden,
                    "Do without it.",
                )
            });
    let has_rule = teacher.is_library && program.is_java() || !options.forbidden.is_empty();
    found.or(has_rule.then(|| Check::pass(OWN_CODE)))
}

fn names(name: &str, call: &Call, program: &Program) -> bool {
    if program.is_java() {
        let whole = format!("{}.{}.", call.class.replace('$', "."), call.name);
        return whole.starts_with(&format!("{}.", name.trim_end_matches(".*")));
    }
    let is_own = !call.is_on_data && program.classes.may_own(call);
    let is_imported = |line: &str| {
        let names = line.strip_prefix(&format!("from {name} import"));
        names.is_some_and(|names| names.split([' ', ',', '(', ')']).any(|own| own == call.name))
    };
    !is_own && name.rsplit('.').next() == Some(&call.name)
        || program.files.iter().any(|file| file.text.lines().any(is_imported))
}
