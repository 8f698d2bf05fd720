//! `check any`: opens the reference once, and makes each student's report.

use std::sync::OnceLock;

use anyhow::{Result, anyhow, bail, ensure};

use super::options::{Like, Options};
use super::pairing::{self, CONSTRUCTOR_CHECK, ONLY_YOURS, Pairing};
use super::script::{Pair, Role, Subject};
use super::teacher::{Teacher, candidates, kinds_of};
use super::{forbid, learn, search, suggest};
use crate::check::examiner::Examiner;
use crate::check::finding::{Check, Fault, Likeness, RUNS, Status};
use crate::check::sheet::OWN_CODE;
use crate::files::{folder_of, real_path};
use crate::program::classes::{Class, is_same_name, simple_name};
use crate::program::{Program, Setup, Sought, Wanted};

/// What the code calls an object, if its class's name has the word.
const VARIABLES: [&str; 10] =
    ["deque", "stack", "queue", "heap", "map", "table", "set", "tree", "list", "bag"];
const ONLY_CALLED: &str = "it gives nothing to compare, so only a crash would show";

/// For the reference. The student's is made from it.
pub fn reference_setup(options: &Options, setup: Setup) -> Setup {
    let methods = suggest::usual_methods().map(String::from).collect();
    let sought = Sought { hints: options.main.iter().cloned().collect(), methods, class: None };
    Setup { wanted: Wanted { sought: Some(sought), ..Wanted::default() }, ..setup }
}

/// It finds a class like the reference, and keeps the reference's files out of reach.
pub fn student_setup(options: &Options, reference: &Setup) -> Result<Setup> {
    let mut methods: Vec<_> = options.pairs.iter().map(|pair| pair.value.0.clone()).collect();
    let (name, hidden) = match &options.like.value {
        Like::Library(class) => {
            methods.extend(suggest::usual_methods().map(String::from).chain(["bubbleSort".into()]));
            (simple_name(class).to_owned(), Vec::new())
        }
        Like::Path(path) => {
            let (place, real) = (&options.like.place, real_path(path));
            ensure!(
                !reference.confinement.leaves_open(&real),
                "{place}: every program may read {} (move it out of the system's folders, and of those that --allow names)",
                real.display()
            );
            let file = Program::first_file(path, reference)
                .map_err(|why| anyhow!("{place}: cannot use {}: {why}", path.display()))?;
            methods.extend(file.outline.methods.iter().cloned());
            let folder = if path.is_dir() { real.clone() } else { folder_of(&real).into() };
            (file.stem(), vec![real, folder])
        }
    };
    let last_word = name[name.rfind(char::is_uppercase).unwrap_or(0)..].to_owned();
    let sought = Sought { class: options.main.clone(), hints: vec![name, last_word], methods };
    let wanted = Wanted { sought: Some(sought), ..Wanted::default() };
    let setup = Setup::new(wanted, reference.encoding, reference.confinement.clone());
    Ok(Setup { time: reference.time, hidden, jdk: reference.jdk.clone(), ..setup })
}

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
            look_up_methods(&mut options, &teacher)?;
            forbid::look_up(&mut options, &teacher)?;
            anyhow::Ok((teacher, options))
        };
        let opened = self.opened.get_or_init(|| open().map_err(|why| why.to_string()));
        opened.as_ref().map_err(|why| anyhow!("{why}"))
    }

    pub fn judge(&self, program: &Program, seed: u64) -> Result<(Vec<Check>, Likeness)> {
        let (teacher, options) = self.open()?;
        let runs = match &program.broken {
            None => Check::pass(RUNS),
            Some(broken) if broken.unwritten.is_some() && !program.classes.0.is_empty() => {
                Check::unchecked(RUNS, &broken.message)
            }
            Some(broken) => Check::fail(RUNS, Fault::new(&broken.message)),
        };
        let class = own_class(program, teacher, options);
        let (mut checks, mut likeness) = match class
            .filter(|it| program.broken.is_none() || !it.methods.is_empty())
        {
            Some(class) => compare(program, class, teacher, options, runs, seed)?,
            None if program.broken.is_some() => {
                (vec![Check::fail(RUNS, runs.fault)], Likeness::default())
            }
            None => {
                bail!("it has no class {}", options.main.as_deref().unwrap_or("that can be made"))
            }
        };
        for check in checks.iter_mut().filter(|check| check.status == Status::Pass) {
            check.fault.method = None;
        }
        likeness.points = points(&checks, options);
        Ok((checks, likeness))
    }
}

fn look_up_methods(options: &mut Options, teacher: &Teacher) -> Result<()> {
    let methods = || teacher.methods.iter().filter(|it| pairing::is_ordinary(it));
    let find = |name: &str, place: &str, cure: &str| {
        let mut named = methods().filter(|it| is_same_name(&it.name, name));
        if let Some(method) = named.find(|it| kinds_of(it).is_some()) {
            return Ok(method.name.clone());
        }
        let is_there = teacher.methods.iter().any(|it| is_same_name(&it.name, name));
        ensure!(!is_there, "{place}: {name} cannot be compared (take it out)");
        let near = methods().find(|it| strsim::osa_distance(&it.name, name) <= 2);
        let cure = near.map_or(cure.into(), |near| format!("is {} meant?", near.name));
        bail!("{place}: {} has no method {name} ({cure})", simple_name(&teacher.class))
    };
    for pair in options.pairs.iter().filter(|pair| !pair.value.1.is_empty()) {
        find(&pair.value.1, &pair.place, "the student's name comes first, as in enqueue=offer")?;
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

/// The one that is named, or has the reference's name, or else has most of its methods.
fn own_class<'a>(program: &'a Program, teacher: &Teacher, options: &Options) -> Option<&'a Class> {
    let names =
        teacher.methods.iter().map(|it| &it.name).chain(options.pairs.iter().map(|it| &it.value.0));
    let rank = |class: &&Class| {
        let name = simple_name(&class.name);
        let count = names
            .clone()
            .filter(|name| !program.classes.methods(&class.name, name).is_empty())
            .count();
        let is_namesake =
            count > 0 && !class.is_module() && is_same_name(name, simple_name(&teacher.class));
        (is_namesake, count, !class.is_module(), is_same_name(name, &program.files[0].stem()))
    };
    let is_named = |class: &&Class| {
        options
            .main
            .as_deref()
            .is_none_or(|main| main == class.name || main == simple_name(&class.name))
    };
    candidates(program).filter(is_named).max_by_key(rank)
}

fn compare(
    program: &Program,
    class: &Class,
    teacher: &Teacher,
    options: &Options,
    runs: Check,
    seed: u64,
) -> Result<(Vec<Check>, Likeness)> {
    let student = program.methods_of(&class.name)?.unwrap_or_default();
    let Pairing { mut pairs, item, left_out, lacking } =
        pairing::pair(&student, program.is_java(), teacher, options);
    learn::roles(teacher, &mut pairs)?;
    let own_code = forbid::check(program, &class.name, &pairs, teacher, options);
    let name = simple_name(&class.name);
    let methods: Vec<_> = student
        .signatures
        .iter()
        .filter(|it| !it.is_private && pairing::is_ordinary(it))
        .map(|it| it.name.as_str())
        .collect();
    if let Some(why) =
        why_useless(&pairs, teacher, &lacking, &left_out, &suggest::like(name, &methods))
            .filter(|_| !own_code.as_ref().is_some_and(Check::has_failed))
    {
        bail!("{why}");
    }

    let mut names: Vec<_> =
        pairs.iter().map(|pair| pair.check).chain(lacking.iter().map(|check| check.name)).collect();
    names.sort_by_key(|&name| (name != CONSTRUCTOR_CHECK, name));
    names.dedup();
    let mut examiner =
        Examiner::of(program, names.into_iter().chain(own_code.as_ref().map(|_| OWN_CODE)));
    [runs].into_iter().chain(own_code).chain(lacking).for_each(|check| examiner.add(check));
    let variable =
        VARIABLES.into_iter().find(|&word| name.to_lowercase().contains(word) && name != word);
    let (variable, type_parameters) = (variable.unwrap_or("mine"), student.type_parameters);
    let subject = Subject { program, class: &class.name, variable, type_parameters, item, pairs };
    search::judge(&mut examiner, &subject, teacher, seed)?;

    let mut checks = examiner.checks();
    for check in checks.iter_mut().filter(|check| check.status == Status::Pass) {
        let mut pairs = subject.pairs.iter().filter(|pair| pair.check == check.name).peekable();
        if pairs.peek().is_some()
            && pairs.all(|pair| !pair.changes() && pair.role != Role::Makes && !is_telling(pair))
        {
            check.fault.message = ONLY_CALLED.into();
        }
    }
    let only_yours: Vec<_> =
        left_out.iter().filter(|it| it.1 == ONLY_YOURS).map(|it| it.0.as_str()).collect();
    let is_free = |name: &str| {
        teacher.methods.iter().any(|it| it.name == name)
            && !subject.pairs.iter().any(|it| it.right.name == name)
    };
    let described = |pair: &Pair| match is_same_name(&pair.own.name, &pair.right.name) {
        true => pair.own.name.clone(),
        false => format!("{}={}", pair.own.name, pair.right.name),
    };
    let mut paired: Vec<_> =
        subject.pairs.iter().filter(|it| it.role != Role::Makes).map(described).collect();
    paired.dedup();
    let like = match &options.like.value {
        Like::Library(class) => class.clone(),
        Like::Path(path) => path.display().to_string(),
    };
    let hint = suggest::pairs(&only_yours, is_free);
    let import = super::tests_file::import_of(&subject);
    Ok((
        checks,
        Likeness { class: name.into(), like, paired, left_out, hint, import, points: None },
    ))
}

fn is_telling(pair: &Pair) -> bool {
    pair.is_result_compared || pair.kinds.iter().any(|kind| kind != kind.innermost())
}

/// Why a pass would mean nothing. A teacher's methods that are lacking keep it from being one.
fn why_useless(
    pairs: &[Pair],
    teacher: &Teacher,
    lacking: &[Check],
    left_out: &[(String, &str)],
    suggestion: &str,
) -> Option<String> {
    let has = |role| pairs.iter().any(|pair| pair.role == role);
    let has_objects = pairs.iter().any(|pair| pair.role != Role::Static);
    let may_add = teacher.is_library || left_out.iter().any(|it| it.1 == pairing::UNMADE);
    let cure = format!("(try {suggestion}, or a solution's file after --like)");
    if pairs.is_empty() {
        Some(format!("none of its methods is one that {} has {cure}", teacher.class))
    } else if !lacking.is_empty() && !teacher.is_library {
        None
    } else if has_objects && !has(Role::Makes) {
        Some("it cannot be made (give it a constructor that takes nothing, or a capacity)".into())
    } else if has_objects && !has(Role::Adds) && may_add {
        Some(format!("no method that adds an item is one that {} has {cure}", teacher.class))
    } else if !pairs.iter().any(is_telling) {
        Some("no paired method gives anything to compare (add one, such as size)".into())
    } else {
        None
    }
}

/// Earned, and possible. Code that is not the student's own earns none.
fn points(checks: &[Check], options: &Options) -> Option<(f64, f64)> {
    let status =
        |name: &str| checks.iter().find(|check| check.name == name).map(|check| check.status);
    let is_earned = |name: &str| {
        status(OWN_CODE) != Some(Status::Fail)
            && status(options.check_of(name, name)).is_some_and(|it| it <= Status::Warn)
    };
    let all = options.points.iter().map(|points| &points.value);
    let sum = |points: &mut dyn Iterator<Item = &(String, f64)>| {
        (points.fold(0.0, |sum, it| sum + it.1) * 1e6).round() / 1e6
    };
    (!options.points.is_empty())
        .then(|| (sum(&mut all.clone().filter(|it| is_earned(&it.0))), sum(&mut all.clone())))
}
