//! A student's program: found, compiled, confined and run. It knows no exercise.
//!
//! [`Program::run`] runs the whole of it, a [`session::Session`] calls its classes, and
//! [`Program::record`] does either line by line. All happen in a scratch copy of its folder.

pub mod classes;
mod command;
pub mod confine;
mod crash;
mod driver;
mod folder;
mod group;
pub mod heap;
pub mod interrupt;
mod java;
mod open;
mod outline;
mod process;
pub mod protocol;
pub mod record;
pub mod run;
pub mod session;
mod sought;
mod sources;
pub mod submissions;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus};
use std::sync::atomic::{AtomicU32, AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock, Mutex, MutexGuard, OnceLock, PoisonError};
use std::time::Duration;

use anyhow::{Result, anyhow, bail};
use regex_lite::Regex;

use self::classes::Classes;
use self::confine::Confinement;
use self::driver::Driver;
use self::folder::{Folder, Scratch};
pub use self::folder::{MOST_FILES, MOST_MEGABYTES, is_left_out};
use self::java::{Compiled, Jdk};
pub use self::outline::tokens;
use self::process::{End, Finished, Process};
use self::protocol::{Op, Reply, Thrown};
use self::run::{Input, InputFile, Run, Trouble};
use self::session::Session;
pub use self::sought::Sought;
pub use self::sources::{SourceFile, Wanted, has_extension, is_code};
use crate::files::{Encoding, UTF_8};
use crate::text::pattern;

pub const DOES_NOT_COMPILE: &str = "does not compile";
/// No more runs start once hung ones have taken this long, or the time of `FEWEST_HANGS` of them.
const PATIENCE: Duration = Duration::from_secs(30);
const USUAL_TIME: Duration = Duration::from_secs(10);
const FEWEST_HANGS: u32 = 3;
const PYTHON_DRIVER: [(&str, &str); 4] = [
    ("driver.py", include_str!("../../assets/drivers/driver.py")),
    ("algocade_heap.py", include_str!("../../assets/drivers/algocade_heap.py")),
    ("algocade_methods.py", include_str!("../../assets/drivers/algocade_methods.py")),
    ("algocade_recorder.py", include_str!("../../assets/drivers/algocade_recorder.py")),
];

static COLOUR_CODE: LazyLock<Regex> = LazyLock::new(|| pattern(r"\x1B\[[0-9;?]*[A-Za-z]"));

/// What holds for every program of one check.
pub struct Setup {
    pub wanted: Wanted,
    pub encoding: Encoding,
    /// For one run, or one call.
    pub time: Duration,
    /// How often Enter is pressed after the input, for a program that pauses for it.
    pub enters: usize,
    pub confinement: Confinement,
    /// Files and folders that are no part of a program, unless the whole of it lies in them.
    pub hidden: Vec<PathBuf>,
    /// One run of javac for the program and the driver is faster than two. A program could then
    /// change the driver, so it must be a trusted one, or the only one to use that.
    pub compiles_driver: bool,
    /// A compiler that stays running is slower for the first program, and faster for the rest.
    pub keeps_compiler: bool,
    /// It is looked for when a program first needs it.
    pub jdk: Arc<OnceLock<Result<Jdk, String>>>,
}

impl Setup {
    pub fn new(wanted: Wanted, encoding: Encoding, confinement: Confinement) -> Self {
        Self {
            wanted,
            encoding,
            time: USUAL_TIME,
            enters: 0,
            confinement,
            hidden: Vec::new(),
            compiles_driver: false,
            keeps_compiler: false,
            jdk: Arc::default(),
        }
    }

    /// Where the compiler really is, if there is one.
    pub fn javac(&self) -> Option<PathBuf> {
        self.jdk().ok()?.javac.canonicalize().ok()
    }

    fn jdk(&self) -> Result<&Jdk> {
        let jdk = self.jdk.get_or_init(|| Jdk::find().map_err(|why| why.to_string()));
        jdk.as_ref().map_err(|why| anyhow!("{why}"))
    }
}

pub struct Program<'a> {
    /// Its main file, or its command.
    pub title: String,
    /// The sources that were chosen. A command has none.
    pub files: Vec<SourceFile>,
    /// How many programs in its other subfolders were not chosen.
    pub passed_over: usize,
    pub classes: Classes,
    pub broken: Option<Broken>,
    /// The texts in its code that may be paths.
    pub paths: Vec<String>,
    pub setup: &'a Setup,
    // They must end before what they run is deleted.
    idle_drivers: Mutex<Vec<Driver>>,
    folder: Folder,
    launch: Launch<'a>,
    runs: AtomicUsize,
    hangs: AtomicU32,
}

/// Why a program does not compile.
pub struct Broken {
    pub message: String,
    /// The classes and methods that are not written yet, if nothing else is wrong.
    pub unwritten: Option<Vec<String>>,
}

enum Launch<'a> {
    Java { compiled: Compiled<'a>, resources: Vec<PathBuf>, main: Option<String> },
    Python { interpreter: OsString, main: Option<PathBuf> },
    Command(Vec<OsString>),
}

impl<'a> Program<'a> {
    fn new(title: String, folder: Folder, launch: Launch<'a>, setup: &'a Setup) -> Self {
        Self {
            title,
            files: Vec::new(),
            passed_over: 0,
            classes: Classes::default(),
            broken: None,
            paths: Vec::new(),
            setup,
            idle_drivers: Mutex::default(),
            folder,
            launch,
            runs: 0.into(),
            hangs: 0.into(),
        }
    }

    pub fn is_java(&self) -> bool {
        matches!(self.launch, Launch::Java { .. })
    }

    /// The sheets are for Java, so Python is held to their classes only if it has any of them.
    pub fn calls_classes(&self) -> bool {
        let Wanted { classes, sought, .. } = &self.setup.wanted;
        sought.is_some() || classes.iter().any(|class| self.is_java() || self.declares(class))
    }

    /// Whether its source has the class, be it one that compiles or not.
    pub fn declares(&self, class: &str) -> bool {
        self.files.iter().any(|file| file.has_class(class))
    }

    /// The reply to [`Op::Methods`], if there is such a class.
    pub fn methods_of(&self, class: &str) -> Result<Option<Reply>> {
        let answer = Session::start(self, None, "")?.0.ask(Op::Methods, class, &[])?;
        match (answer.run.trouble, answer.reply.thrown.first().map(Thrown::simple_name)) {
            (None, _) => Ok(Some(answer.reply)),
            (_, Some("ClassNotFoundException")) => Ok(None),
            (Some(trouble), _) => bail!("the methods of {class} cannot be listed: that {trouble}"),
        }
    }

    /// Whether it comes from a line of its own that names it, and so is no accident.
    pub fn has_meant(&self, thrown: &Thrown) -> bool {
        let line = thrown.frames.first().and_then(|(name, line)| {
            let is_it = |file: &&SourceFile| file.path.ends_with(name) || file.java_name() == *name;
            self.files.iter().find(is_it)?.text.lines().nth(usize::try_from(line - 1).ok()?)
        });
        let name = thrown.simple_name();
        name == "AssertionError" || line.is_some_and(|line| line.contains(name))
    }

    pub fn has_main(&self) -> bool {
        !matches!(self.launch, Launch::Java { main: None, .. } | Launch::Python { main: None, .. })
    }

    pub fn runs(&self) -> usize {
        self.runs.load(Ordering::Relaxed)
    }

    pub fn keeps_hanging(&self) -> bool {
        let hangs = self.hangs.load(Ordering::Relaxed);
        hangs >= FEWEST_HANGS && self.setup.time * hangs >= PATIENCE
    }

    /// An error is ours, such as a full disk. What the program does wrong is in the [`Run`].
    pub fn run(&self, input: &Input) -> Result<Run> {
        if self.keeps_hanging() {
            return Ok(Run::after_hangs());
        }
        let typed = input.typed.clone() + &"\n".repeat(self.setup.enters);
        let words = match &self.launch {
            Launch::Java { main: Some(main), .. } => {
                let (mut session, loaded) = Session::start(self, input.file.as_ref(), &typed)?;
                if let Some(trouble) = loaded.run.trouble {
                    bail!("java does not work: it {trouble}");
                }
                return Ok(session.ask(Op::Main, main, &[])?.run);
            }
            Launch::Python { interpreter, main: Some(main) } => {
                &vec![interpreter.clone(), Path::new(".").join(main).into()]
            }
            Launch::Command(words) => words,
            _ => bail!(
                "no class in it has a main method (add `public static void main(String[] args)`)"
            ),
        };
        self.runs.fetch_add(1, Ordering::Relaxed);
        let copy = Scratch::new()?;
        self.folder.copy_to(&copy, input.file.as_ref(), &self.paths)?;
        let command = command::in_copy(words, &self.folder, &copy, &self.setup.confinement)?;
        Ok(self.read(process::run(command, &copy, &typed, self.setup.time)?, &copy))
    }

    /// Loading them again is slow. What a jar's classes hold is not known.
    fn can_keep_classes(&self) -> bool {
        matches!(&self.launch, Launch::Java { compiled, .. } if !compiled.has_jars())
            && !self.classes.have_state()
    }

    fn idle_drivers(&self) -> MutexGuard<'_, Vec<Driver>> {
        self.idle_drivers.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// One that is idle, or else a new one, in a fresh copy of the folder.
    fn ready_driver(&self, file: Option<&InputFile>) -> Result<Driver> {
        self.runs.fetch_add(1, Ordering::Relaxed);
        let idle = self.idle_drivers().pop();
        if let Some(driver) = idle {
            self.folder.copy_to(&driver.copy, file, &self.paths)?;
            return Ok(driver);
        }
        let copy = Scratch::new()?;
        self.folder.copy_to(&copy, file, &self.paths)?;
        let command = self.driver_command(&copy, false, false)?;
        Ok(Driver { process: Process::start(command, &copy)?, copy })
    }

    /// For a program that is run `is_whole`, Python's driver loads no classes beforehand.
    fn driver_command(&self, copy: &Scratch, is_whole: bool, is_recorded: bool) -> Result<Command> {
        let confinement = &self.setup.confinement;
        match &self.launch {
            Launch::Java { compiled, resources, .. } => {
                compiled.driver(copy, resources, is_recorded, confinement)
            }
            Launch::Python { interpreter, .. } => {
                for (name, text) in PYTHON_DRIVER {
                    folder::write(&copy.top().join(name), text)?;
                }
                let mut command =
                    confinement.command(&process::find(interpreter.as_ref())?, copy.top(), &[])?;
                // A script that only uses the classes is not run for them.
                let is_called = |file: &&SourceFile| {
                    self.setup.wanted.sought.is_some() || !file.outline.classes.is_empty()
                };
                let with_classes = self.files.iter().filter(|_| !is_whole).filter(is_called);
                command.arg(copy.top().join(PYTHON_DRIVER[0].0));
                command.args(with_classes.rev().map(|file| &file.path));
                Ok(command)
            }
            Launch::Command(_) => bail!("a command has no classes to call"),
        }
    }

    /// The student's source file that a frame of a trace calls by this name.
    fn own_file(&self, name: &Path, copy: &Scratch) -> Option<SourceFile> {
        if self.is_java() {
            return self.files.iter().find(|file| name == Path::new(&file.java_name())).cloned();
        }
        let work = [copy.work(), copy.work().canonicalize().ok()?, ".".into()];
        let inner = work.iter().find_map(|work| name.strip_prefix(work).ok()).unwrap_or(name);
        // A library's file has a whole path, which is the end of none of ours.
        let path = self
            .folder
            .paths()
            .filter(|path| path.ends_with(inner))
            .min_by_key(|p| p.iter().count())?;
        SourceFile::read(&self.folder.root, path, UTF_8).ok()
    }

    fn read(&self, Finished { end, stdout, stderr }: Finished, copy: &Scratch) -> Run {
        let mut run = Run { output: without_colour(&stdout), ..Run::default() };
        match end {
            End::Flooded => run.trouble = Some(Trouble::Flooded),
            End::Excessive(excess) => run.trouble = Some(Trouble::Excessive(excess)),
            End::TimedOut => {
                self.hangs.fetch_add(1, Ordering::Relaxed);
                run.trouble = Some(Trouble::Hung(self.setup.time));
            }
            End::Exited(status) if status.success() => run.complaint = crash::complaint(&stderr),
            End::Exited(status) if is_quiet_exit(status, &stdout, &stderr) => {
                run.exit_code = status.code();
            }
            End::Exited(status) => {
                let ending = status.code().map_or(status.to_string(), |n| format!("exit code {n}"));
                let own_file = |name: &Path| self.own_file(name, copy);
                let crash = crash::of_stderr(&without_colour(&stderr), &ending, own_file);
                run.trouble = Some(Trouble::Crashed(crash));
            }
        }
        run
    }
}

/// Some programs quit with `System.exit(1)`, which is no crash.
fn is_quiet_exit(status: ExitStatus, stdout: &str, stderr: &str) -> bool {
    let is_by_choice = status.code().is_some_and(|code| (1..128).contains(&code));
    is_by_choice && stderr.trim().is_empty() && !stdout.trim().is_empty()
}

pub fn without_colour(text: &str) -> String {
    if text.contains('\x1B') { COLOUR_CODE.replace_all(text, "").into_owned() } else { text.into() }
}
