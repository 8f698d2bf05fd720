//! `check any`: opens the reference once, and makes each student's report.

use std::sync::OnceLock;

use anyhow::{Result, anyhow, bail};

use super::options::{Given, Options};
use super::pairing::{self, CONSTRUCTOR_CHECK, Pairing};
use super::script::Subject;
use super::teacher::{Teacher, candidates};
use super::{blame, explain, forbid, learn, lookup, search};
use crate::check::examiner::Examiner;
use crate::check::finding::{Check, Fault, Likeness, RUNS, Status};
use crate::check::points::{Part, Scheme};
use crate::check::sheet::OWN_CODE;
use crate::program::classes::{Class, is_same_name, simple_name};
use crate::program::session::Session;
use crate::program::{Program, Setup};

/// What the code calls an object, if its class's name has the word.
const VARIABLES: [&str; 11] =
    ["deque", "stack", "queue", "heap", "map", "table", "set", "tree", "bst", "list", "bag"];

/// The reference is compiled while the first student's class is.
pub struct Reference<'a> {
    options: &'a Options,
    setup: &'a Setup,
    /// With the options as it has found them to be meant.
    opened: OnceLock<Result<(Teacher<'a>, Options), String>>,
}

impl<'a> Reference<'a> {
    pub fn new(options: &'a Options, setup: &'a Setup) -> Self {
        Self { options, setup, opened: OnceLock::new() }
    }

    pub fn open(&self) -> Result<&(Teacher<'a>, Options)> {
        let open = || {
            let teacher = Teacher::open(self.options, self.setup)?;
            let mut options = self.options.clone();
            lookup::methods(&mut options, &teacher)?;
            lookup::forbidden(&mut options, &teacher)?;
            anyhow::Ok((teacher, options))
        };
        let opened = self.opened.get_or_init(|| open().map_err(|why| why.to_string()));
        opened.as_ref().map_err(|why| anyhow!("{why}"))
    }

    pub fn judge(&self, program: &Program, seed: u64) -> Result<(Vec<Check>, Likeness)> {
        // Its driver starts while the reference's does.
        Session::start(program, None, "")?;
        let (teacher, options) = self.open()?;
        let runs = match &program.broken {
            None => Check::pass(RUNS),
            Some(broken) if broken.unwritten.is_some() && !program.classes.0.is_empty() => {
                Check::unchecked(RUNS, &broken.message)
            }
            Some(broken) => Check::fail(RUNS, Fault::new(&broken.message)),
        };
        match (own_class(program, teacher, options), &options.main) {
            (Some(class), _) => compare(program, &class.name, teacher, options, runs, seed),
            _ if program.broken.is_some() => {
                Ok((vec![Check::fail(RUNS, runs.fault)], Likeness::default()))
            }
            (None, Some(main)) => bail!("it has no class {main} (check the name after --main)"),
            (None, None) => bail!("it has no class that can be made (name the class's own file)"),
        }
    }

    /// All of it that a verdict depends on, as a text that is only for comparing.
    pub fn rules(&self) -> Result<String> {
        let (teacher, options) = self.open()?;
        let code: Vec<_> = teacher.program.files.iter().map(|file| &file.text).collect();
        let pairs: Vec<_> = options.pairs.iter().map(|given| &given.value).collect();
        let forbidden: Vec<_> = options.forbidden.iter().map(|given| &given.value).collect();
        let needed: Vec<_> = options.named_checks().collect();
        Ok(format!("{:?}", (&teacher.class, code, &options.main, pairs, forbidden, needed)))
    }

    /// Each method that has points is a part. Code that is not the student's own earns none.
    pub fn scheme(&self) -> Result<Scheme> {
        let (_, options) = self.open()?;
        let part = |Given { value: (name, points), .. }: &Given<(String, f64)>| {
            let name = options.check_of(name, name);
            Part { name, points: *points, checks: vec![name, OWN_CODE] }
        };
        let parts = options.points.iter().map(part).collect();
        Ok(Scheme { parts, for_the_teacher: "style, comments and speed" })
    }
}

/// The one that is named, or has the reference's name, or else has most of its methods.
fn own_class<'a>(program: &'a Program, teacher: &Teacher, options: &Options) -> Option<&'a Class> {
    let paired = options.pairs.iter().map(|pair| &pair.value.0);
    let names =
        teacher.methods.iter().filter(|it| !it.is_constructor()).map(|it| &it.name).chain(paired);
    let count = |class: &Class| {
        names.clone().filter(|it| !program.classes.methods(&class.name, it).is_empty()).count()
    };
    let rank = |class: &&Class| {
        let is_called =
            |name: &str| !class.is_module() && is_same_name(simple_name(&class.name), name);
        let is_namesake = count(class) > 0 && is_called(simple_name(&teacher.class));
        (is_namesake, count(class), is_called(&program.files[0].stem()), class.methods.len())
    };
    let is_named = |class: &&Class| {
        let names = [class.name.as_str(), simple_name(&class.name)];
        options.main.as_deref().is_none_or(|main| names.contains(&main))
    };
    // Of a file that does not compile, a node may be all that is left.
    let is_left = |class: &&Class| program.broken.is_none() || count(class) > 0;
    candidates(program).filter(is_named).filter(is_left).max_by_key(rank)
}

fn compare(
    program: &Program,
    class: &str,
    teacher: &Teacher,
    options: &Options,
    runs: Check,
    seed: u64,
) -> Result<(Vec<Check>, Likeness)> {
    let student = program.methods_of(class)?.unwrap_or_default();
    let mut pairing = pairing::pair(&student, program.is_java(), teacher, options);
    learn::roles(teacher, &mut pairing.pairs)?;
    learn::range_ends(program, &mut pairing.pairs)?;
    let own_code = forbid::check(program, class, &pairing.pairs, teacher, options);
    if !own_code.as_ref().is_some_and(Check::has_failed) {
        explain::require_use(class, &pairing, teacher)?;
    }

    let Pairing { pairs, item, left_out, lacking } = pairing;
    let mut names: Vec<_> = pairs.iter().map(|pair| pair.check).collect();
    names.extend(lacking.iter().map(|check| check.name));
    names.sort_by_key(|&name| (name != CONSTRUCTOR_CHECK, name));
    names.dedup();
    names.extend(own_code.iter().map(|check| check.name));
    let mut examiner = Examiner::of(program, names.into_iter());
    [runs].into_iter().chain(own_code).chain(lacking).for_each(|check| examiner.add(check));

    let name = simple_name(class);
    let fits = |word: &&str| name.to_lowercase().contains(word) && name != *word;
    let variable = VARIABLES.into_iter().find(fits).unwrap_or("mine");
    let type_parameters = student.type_parameters;
    let subject = Subject { program, class, variable, type_parameters, item, pairs };
    search::judge(&mut examiner, &subject, teacher, seed)?;

    let mut checks = examiner.checks();
    blame::mark_akin(&mut checks, &subject);
    let is_silent =
        |check: &&mut Check| check.status == Status::Pass && check.fault.message.is_empty();
    checks.iter_mut().filter(is_silent).for_each(|it| explain::remark_on(it, &subject.pairs));
    Ok((checks, explain::likeness(&subject, left_out, teacher, options)))
}
