//! The class that is known to be right: the JDK's or a teacher's. It has drivers of its own, so
//! that no student's program ever shares a process or a folder with it.

use std::fmt::Display;
use std::sync::LazyLock;

use anyhow::{Error, Result, anyhow, bail, ensure};
use regex_lite::Regex;

use super::kind::Kind;
use super::options::{Like, Options};
use super::phrases::plain_call;
use super::script::{Model, Outcome, Pair, Role, Step};
use super::{guess, pairing, suggest};
use crate::program::classes::{Class, is_same_name, simple_name};
use crate::program::protocol::{Op, Request, Signature, Value};
use crate::program::session::{Answer, Session};
use crate::program::{Program, Setup};
use crate::text::pattern;

/// What a class does where it runs out of room is no rule.
const EXHAUSTED: [&str; 4] =
    ["StackOverflowError", "OutOfMemoryError", "RecursionError", "MemoryError"];
const ACCIDENTS: [&str; 4] =
    ["ArrayIndexOutOfBoundsException", "NullPointerException", "ArithmeticException", "IndexError"];

static PLACE: LazyLock<Regex> = LazyLock::new(|| pattern(r"\S+\.(java|py):\d+"));

pub struct Teacher<'a> {
    pub program: Program<'a>,
    pub class: String,
    pub is_library: bool,
    pub is_generic: bool,
    pub methods: Vec<Signature>,
}

impl<'a> Teacher<'a> {
    pub fn open(options: &Options, setup: &'a Setup) -> Result<Self> {
        let place = &options.like.place;
        let (program, class) = match &options.like.value {
            Like::Library(class) => (Program::of_library(setup)?, class.clone()),
            Like::Path(path) => {
                let program = Program::from_sources(path, None, setup)?;
                if let Some(broken) = &program.broken {
                    // The whole error would quote its source.
                    let line = PLACE.find(&broken.message).map_or("a line", |line| line.as_str());
                    bail!("{place}: the solution has an error at {line} (mend it first)");
                }
                let Some(class) = main_class(&program, options.main.as_deref()) else {
                    bail!("{place}: {} has no class or function to call", path.display());
                };
                let class = class.name.clone();
                (program, class)
            }
        };
        let Some(reply) = program.methods_of(&class)? else {
            bail!("{place}: this JDK has no class {class} (check its name, and its capitals)");
        };
        let is_library = matches!(options.like.value, Like::Library(_));
        let mut methods = reply.signatures;
        // Where some are public, the rest are its own affair.
        let has_public = methods.iter().any(|it| it.is_public && pairing::is_ordinary(it));
        methods.retain(|it| {
            if has_public && !it.is_constructor() { it.is_public } else { !it.is_private }
        });
        let is_made = methods.iter().any(Signature::is_constructor);
        ensure!(
            is_made || methods.iter().all(|it| it.is_static || !pairing::is_ordinary(it)),
            "{place}: {class} has no constructor (try a class, as in {})",
            suggest::like(&class, &[])
        );
        let is_generic = reply.type_parameters > 0;
        let mut teacher = Self { program, class, is_library, is_generic, methods };
        if !teacher.program.is_java() {
            guess::parameters(&mut teacher)?;
        }
        Ok(teacher)
    }

    /// Each step's answer. Only of those that are `watched` does it say if the object has changed.
    pub fn play(
        &self,
        pairs: &[Pair],
        steps: &[Step],
        watched: impl Fn(usize) -> bool,
    ) -> Result<Vec<Answer>> {
        let (mut requests, mut is_after) = (Vec::new(), Vec::new());
        for (at, step) in steps.iter().enumerate() {
            let pair = &pairs[step.pair];
            let mut call = step.request(&pair.right);
            if let (true, Some(Value::Whole(end))) = (pair.is_inclusive, call.arguments.last_mut())
            {
                *end += 1;
            }
            if !matches!(pair.role, Role::Makes | Role::Static) && watched(at) {
                let look = Request::new(Op::Look, "", &[step.object()]);
                requests.extend([look.clone(), call, look]);
                is_after.push(requests.len() - 1);
            } else {
                requests.push(call);
            }
        }
        let mut all = Vec::new();
        Session::start(&self.program, None, "")?.0.ask_all(&requests, None, |_, answer| {
            all.push(answer);
            // With no object, there is nothing to go on with.
            pairs[steps[0].pair].role != Role::Makes || all[0].reply.thrown.is_empty()
        })?;

        let mut answers: Vec<Answer> = Vec::new();
        for (at, answer) in all.into_iter().enumerate() {
            if let Some(trouble) = &answer.run.trouble {
                return Err(broken(pairs, &steps[answers.len().min(steps.len() - 1)], trouble));
            } else if requests[at].op == Op::Apply {
                answers.push(answer);
            } else if let Some(call) = answers.last_mut().filter(|_| is_after.contains(&at)) {
                call.has_changed = answer.has_changed;
            }
        }
        Ok(answers)
    }

    /// A crash, such as a fixed array's overflowing, and no exception that it means to throw.
    pub fn has_had_accident(&self, answer: &Answer) -> bool {
        answer.reply.thrown.first().is_some_and(|thrown| {
            !self.is_library
                && ACCIDENTS.contains(&thrown.simple_name())
                && !self.program.has_meant(thrown)
        })
    }
}

/// The error of a reference that cannot answer this call.
pub fn broken(pairs: &[Pair], step: &Step, what: impl Display) -> Error {
    let Pair { own, right, .. } = &pairs[step.pair];
    let cure = format!("mend it, or leave that out with --pair {}=", own.name);
    anyhow!("in {}, the reference {what} ({cure})", plain_call(right, step))
}

impl Model for Teacher<'_> {
    fn outcomes(&self, pairs: &[Pair], steps: &[Step]) -> Result<Vec<Outcome>> {
        let mut outcomes = Vec::new();
        for (at, answer) in self.play(pairs, steps, |_| false)?.iter().enumerate() {
            let pair = &pairs[steps[at].pair];
            // A student who does better here is not wrong.
            if let Some(thrown) = answer.reply.thrown.first()
                && (pair.role == Role::Makes
                    || EXHAUSTED.contains(&thrown.simple_name())
                    || pair.role == Role::Adds && self.has_had_accident(answer))
            {
                break;
            }
            outcomes.push(Outcome::of(answer, pair, &steps[..=at]));
        }
        Ok(outcomes)
    }

    fn is_damaged(&self, pairs: &[Pair], steps: &[Step], outcomes: &[Outcome]) -> Result<bool> {
        let has_thrown = |at: usize| at + 1 < steps.len() && outcomes[at].has_thrown;
        Ok(!self.is_library
            && (0..steps.len()).any(has_thrown)
            && self.play(pairs, steps, has_thrown)?.iter().any(|answer| answer.has_changed))
    }
}

/// The classes of its first file that can be called, and in Python that file itself.
pub fn candidates<'a>(program: &'a Program) -> impl Iterator<Item = &'a Class> + Clone {
    let file = &program.files[0];
    program.classes.0.iter().filter(move |class| {
        !class.is_abstract && (file.has_class(&class.name) || class.name == file.stem())
    })
}

/// The one that is named, or that the file is named after, or else that has the most methods.
fn main_class<'a>(program: &'a Program, named: Option<&str>) -> Option<&'a Class> {
    let stem = program.files[0].stem();
    let rank = |class: &&Class| {
        let is_open = |name: &str| name != "main" && !name.starts_with(['<', '_']);
        let methods = class.methods.iter().filter(|it| !it.is_private && is_open(&it.name)).count();
        let name = simple_name(&class.name);
        let is_titled = methods > 0 && !class.is_module() && is_same_name(name, &stem);
        (Some(name) == named, is_titled, methods)
    };
    candidates(program).max_by_key(rank).filter(|class| !class.methods.is_empty())
}

/// What it takes, if we can make all of that.
pub fn kinds_of(method: &Signature) -> Option<Vec<Kind>> {
    method.parameters.iter().map(|name| Kind::of(name)).collect()
}
