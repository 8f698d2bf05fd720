//! What a report of `check any` says round its checks, or in their place.

use anyhow::{Result, bail};

use super::options::{Like, Options};
use super::pairing::{ONLY_YOURS, Pairing, UNLIKE, UNMADE};
use super::script::{Compared, Pair, Role, Subject};
use super::teacher::Teacher;
use super::{suggest, tests_file};
use crate::check::finding::{Check, Likeness};
use crate::program::classes::{is_same_name, simple_name};

fn is_telling(pair: &Pair) -> bool {
    pair.compared != Compared::Nothing || pair.kinds.iter().any(|kind| kind != kind.innermost())
}

/// It is an error if a pass would mean nothing. A teacher's method that is lacking rules one out.
pub fn require_use(class: &str, pairing: &Pairing, teacher: &Teacher) -> Result<()> {
    let Pairing { pairs, left_out, lacking, .. } = pairing;
    let has = |role| pairs.iter().any(|pair| pair.role == role);
    let has_objects = pairs.iter().any(|pair| pair.role != Role::Static);
    let left_out_as = |why| left_out.iter().find(|it| it.1 == why).map(|it| &it.0);
    let methods = left_out.iter().map(|it| &it.0).chain(pairs.iter().map(|it| &it.own.name));
    let like = suggest::like(class, &methods.map(String::as_str).collect::<Vec<_>>());
    let theirs = &teacher.class;
    let cure = match left_out_as(UNLIKE).filter(|_| !pairs.is_empty()) {
        Some(method) => format!("{method} takes other arguments there, so name a solution"),
        None => format!("try {like}, or a solution's file"),
    };
    if pairs.is_empty() {
        bail!("none of its methods is one that {theirs} has ({cure} after --like)");
    } else if !lacking.is_empty() && !teacher.is_library {
        return Ok(());
    } else if has_objects && !has(Role::Makes) {
        bail!("it cannot be made (give it a constructor that takes nothing, or a capacity)");
    } else if has_objects
        && !has(Role::Adds)
        && (teacher.is_library || left_out_as(UNMADE).is_some())
    {
        bail!("no method that adds an item is one that {theirs} has ({cure} after --like)");
    } else if !pairs.iter().any(is_telling) {
        bail!("no paired method gives anything to compare (add one, such as size)");
    }
    Ok(())
}

/// Says where a pass means less than it seems to.
pub fn remark_on(check: &mut Check, pairs: &[Pair]) {
    let pairs: Vec<_> = pairs.iter().filter(|pair| pair.check == check.name).collect();
    let remark = match pairs[..] {
        [pair] if pair.compared == Compared::Printed && pair.is_unordered => {
            "the items that it prints are right; their order is free"
        }
        [pair] if pair.gives_node => {
            "of the object that it gives, all that is compared is that there is one"
        }
        [pair] if pair.changes() || pair.role == Role::Makes || is_telling(pair) => return,
        [_] => "it gives nothing to compare, so only a crash would show",
        _ => return,
    };
    check.fault.message = remark.into();
}

pub fn likeness(
    subject: &Subject,
    left_out: Vec<(String, &'static str)>,
    teacher: &Teacher,
    options: &Options,
) -> Likeness {
    let described = |Pair { own, right, .. }: &Pair| match is_same_name(&own.name, &right.name) {
        true => own.name.clone(),
        false => format!("{}={}", own.name, right.name),
    };
    let methods = subject.pairs.iter().filter(|pair| pair.role != Role::Makes);
    let mut paired: Vec<_> = methods.clone().map(described).collect();
    paired.dedup();
    let only_yours = left_out.iter().filter(|it| it.1 == ONLY_YOURS).map(|it| it.0.as_str());
    let is_free = |name: &str| {
        teacher.methods.iter().any(|it| it.name == name)
            && methods.clone().all(|it| it.right.name != name)
    };
    Likeness {
        class: simple_name(subject.class).into(),
        like: match &options.like.value {
            Like::Library(class) => class.clone(),
            Like::Path(path) => path.display().to_string(),
        },
        paired,
        hint: suggest::pairs(&only_yours.collect::<Vec<_>>(), is_free),
        left_out,
        import: tests_file::import_of(subject),
    }
}
