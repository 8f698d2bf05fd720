//! Looks the options' names up in the reference, since a misspelt one would do nothing.

use anyhow::{Result, bail, ensure};

use super::options::{Given, Options};
use super::pairing::{self, CONSTRUCTOR_CHECK};
use super::teacher::{Teacher, kinds_of};
use crate::check::sheet::MOST_TYPOS;
use crate::program::classes::{is_same_name, simple_name};

pub fn methods(options: &mut Options, teacher: &Teacher) -> Result<()> {
    let methods = || teacher.methods.iter().filter(|it| pairing::is_ordinary(it));
    let find = |name: &str, place: &str, cure: &str| {
        let mut named = methods().filter(|it| is_same_name(&it.name, name));
        if let Some(method) = named.find(|it| kinds_of(it).is_some()) {
            return Ok(method.name.clone());
        }
        let is_there = teacher.methods.iter().any(|it| is_same_name(&it.name, name));
        ensure!(!is_there, "{place}: {name} cannot be compared (take it out)");
        let near = methods().find(|it| strsim::osa_distance(&it.name, name) <= MOST_TYPOS);
        let cure = near.map_or(cure.into(), |near| format!("is {} meant?", near.name));
        bail!("{place}: {} has no method {name} ({cure})", simple_name(&teacher.class))
    };
    for Given { value: (own, right), place } in &options.pairs {
        if !right.is_empty() {
            find(right, place, "the student's name comes first, as in enqueue=offer")?;
        } else if !teacher.methods.iter().any(|it| is_same_name(&it.name, own)) {
            find(own, place, "only its methods need leaving out")?;
        }
    }
    let pairs = options.clone();
    for points in &mut options.points {
        let name = &points.value.0;
        ensure!(
            !pairs.leaves_out(name),
            "{}: {name} is left out (give it no points)",
            points.place
        );
        if name != CONSTRUCTOR_CHECK && pairs.pair_of(name).is_none() {
            points.value.0 = find(name, &points.place, "check its name, or pair it")?;
        }
    }
    Ok(())
}

/// Python's names cannot be looked up.
pub fn forbidden(options: &mut Options, teacher: &Teacher) -> Result<()> {
    let has = |name: &str| -> Result<bool> {
        let (class, method) = name.rsplit_once('.').unwrap_or_default();
        let has_method = |class| {
            anyhow::Ok(
                teacher
                    .program
                    .methods_of(class)?
                    .is_some_and(|it| it.signatures.iter().any(|it| it.name == method)),
            )
        };
        Ok(method == "*" || teacher.program.methods_of(name)?.is_some() || has_method(class)?)
    };
    for given in options.forbidden.iter_mut().filter(|_| teacher.program.is_java()) {
        let name = &given.value;
        let is_pythons =
            teacher.is_library && !name.starts_with("java") && name.starts_with(char::is_lowercase);
        let mut wholes =
            ["", "java.util.", "java.lang."].map(|package| format!("{package}{name}")).into_iter();
        match wholes.find_map(|whole| has(&whole).map(|is| is.then_some(whole)).transpose()) {
            Some(whole) => given.value = whole?,
            None if is_pythons => {}
            None => {
                bail!("{}: the JDK has no class or method {name} (check its name)", given.place)
            }
        }
    }
    Ok(())
}
