//! The class that is known to be right: the JDK's or a teacher's. It has drivers of its own, so
//! that no student's program ever shares a process or a folder with it.

use anyhow::{Result, bail, ensure};

use super::kind::Kind;
use super::options::{Like, Options};
use super::script::{Model, Outcome, Pair, Role, Step};
use super::writing::plain_call;
use super::{learn, pairing};
use crate::program::classes::{Class, is_same_name, simple_name};
use crate::program::protocol::{Op, Reply, Request, Signature};
use crate::program::session::Session;
use crate::program::{Program, Setup};

/// What a class does where it runs out of room is no rule.
const EXHAUSTED: [&str; 4] =
    ["StackOverflowError", "OutOfMemoryError", "RecursionError", "MemoryError"];
const ACCIDENTS: [&str; 4] =
    ["ArrayIndexOutOfBoundsException", "NullPointerException", "ArithmeticException", "IndexError"];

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
                // The error would quote its source.
                let cure = if program.is_java() {
                    "compile (javac says why)"
                } else {
                    "run (python says why)"
                };
                ensure!(program.broken.is_none(), "{place}: {} does not {cure}", path.display());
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
            "{place}: no {class} can be made (name a class that has a constructor, such as java.util.ArrayList)"
        );
        let is_generic = reply.type_parameters > 0;
        let mut teacher = Self { program, class, is_library, is_generic, methods };
        if !teacher.program.is_java() {
            learn::python_parameters(&mut teacher)?;
        }
        Ok(teacher)
    }

    /// Each step's reply, and for those that are `watched`, whether it changed the object.
    pub fn play(
        &self,
        pairs: &[Pair],
        steps: &[Step],
        watched: impl Fn(usize) -> bool,
    ) -> Result<Vec<(Reply, bool)>> {
        let mut requests = Vec::new();
        for (at, step) in steps.iter().enumerate() {
            let pair = &pairs[step.pair];
            let is_watched = !matches!(pair.role, Role::Makes | Role::Static) && watched(at);
            let look = is_watched.then(|| Request::new(Op::Look, "", &[step.object()]));
            requests
                .extend(look.clone().into_iter().chain([step.request(&pair.right)]).chain(look));
        }
        let mut replies: Vec<(Reply, bool)> = Vec::new();
        let mut ops = requests.iter().map(|request| request.op);
        let (mut last, mut trouble) = (Op::Look, None);
        let mut session = Session::start(&self.program, None, "")?.0;
        session.ask_all(&requests, None, |_, answer| {
            let op = ops.next().unwrap_or(Op::Look);
            trouble = answer.run.trouble;
            match replies.len().checked_sub(1) {
                _ if trouble.is_some() => return false,
                _ if op == Op::Apply => replies.push((answer.reply, false)),
                Some(at) if last == Op::Apply && watched(at) => replies[at].1 = answer.has_changed,
                _ => {}
            }
            last = op;
            // With no object, there is nothing to go on with.
            !(replies.len() == 1
                && pairs[steps[0].pair].role == Role::Makes
                && !replies[0].0.thrown.is_empty())
        })?;
        if let (Some(trouble), Some(step)) = (trouble, steps.get(replies.len())) {
            let (name, call) =
                (&pairs[step.pair].own.name, plain_call(&pairs[step.pair].right, step));
            bail!(
                "in {call}, the reference {trouble} (mend it, or leave that out with --pair {name}=)"
            );
        }
        Ok(replies)
    }
}

impl Model for Teacher<'_> {
    fn outcomes(&self, pairs: &[Pair], steps: &[Step]) -> Result<Vec<Outcome>> {
        let is_open = |reply: &Reply, role| {
            reply.thrown.first().is_some_and(|thrown| {
                let name = thrown.simple_name();
                // Such as a fixed array's overflowing. A student who does better is not wrong.
                let is_accident = ACCIDENTS.contains(&name)
                    && !self.is_library
                    && !self.program.has_meant(thrown);
                role == Role::Makes
                    || EXHAUSTED.contains(&name)
                    || role == Role::Adds && is_accident
            })
        };
        let replies = self.play(pairs, steps, |_| false)?;
        let settled = replies
            .iter()
            .zip(steps)
            .take_while(|((reply, _), step)| !is_open(reply, pairs[step.pair].role));
        Ok(settled.map(|((reply, _), _)| Outcome::of(reply)).collect())
    }

    fn is_damaged(&self, pairs: &[Pair], steps: &[Step], outcomes: &[Outcome]) -> Result<bool> {
        let has_thrown = |at: usize| at + 1 < steps.len() && outcomes[at].has_thrown;
        Ok(!self.is_library
            && (0..steps.len()).any(has_thrown)
            && self.play(pairs, steps, has_thrown)?.iter().any(|&(_, has_changed)| has_changed))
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
