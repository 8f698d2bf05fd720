//! The `mark` command: its arguments, and whether it opens the screen or only prints.

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use clap::Args;

use super::likeness::{LikeOptions, Target, TargetParser};
use super::options::{Options, RunOptions};
use crate::app::{App, Game};
use crate::check::{USUAL_SEED, progress_bar};
use crate::console::{tell, tell_notes};
use crate::mark::screen::MarksTab;
use crate::mark::{Job, Marker, Marking, summary, write_all};
use crate::program::interrupt;
use crate::text::safe;

const POLL: Duration = Duration::from_millis(20);
const STOPPED: &str = "not all are marked yet. To go on, run the same command again";

#[derive(Args)]
#[command(after_help = "Examples:
  algocade mark escape submissions.zip --out marks
  algocade mark dungeon submissions.zip --out marks --starter given \\
      --gradebook grades.csv --column 'Lab 8'
  algocade mark ./exercise.toml class --out marks

FOLDER gets:
  marks.csv            a row for each student
  feedback/            a file for each student, to attach to a comment or send
  summary.txt          whom to look at, the commonest mistakes, and what each part is worth
  the gradebook        a copy to upload, in which only that column has changed
  moodle-feedback.zip  for Moodle's \"Upload multiple feedback files in a zip\"

Marks are out of the exercise's own points, and are scaled for the gradebook. One mistake costs its
points once: a check that only `follows` from it costs nothing. Nor does lateness.

A student whose work cannot be judged is flagged, and their gradebook cell stays as it was. To give
a mark or a comment, press e or c on the screen, or change `points` or `comment` in marks.csv. Or
else unpack the download, and mend their files. Then run the command again: it marks only what has
changed, goes on after Ctrl+C, and keeps your edits, which it scales if you change the weights.

An exercise file marks any other class, beside a solution or one of the JDK's classes:
  like = \"solution/Bst.java\"
  [points]
  insert = 2
  remove = 3

Exit codes: 0 the files are written, whoever is flagged; 1 they could not be.")]
pub struct MarkArguments {
    /// The exercise, or a .toml file that describes one
    #[arg(value_parser = TargetParser { takes_any: false })]
    exercise: Target,

    /// The zip or folder from Canvas, Moodle, Blackboard or GitHub Classroom, or a folder that has
    /// a folder for each student
    download: PathBuf,

    /// Where the marks go. No file of yours in it is replaced
    #[arg(long, value_name = "FOLDER")]
    out: PathBuf,

    /// The files that the course gave out. They replace changed copies, but no class that
    /// students write
    #[arg(long, value_name = "FOLDER")]
    starter: Option<PathBuf>,

    /// Canvas's export, Moodle's grading worksheet or Blackboard's download. It is only read
    #[arg(long, value_name = "FILE")]
    gradebook: Option<PathBuf>,

    /// The gradebook's column for these marks, if it has several. They are scaled to its points
    #[arg(long, value_name = "NAME", requires = "gradebook")]
    column: Option<String>,

    /// Other weights than the exercise's own, as lines such as `shuffle = 4`. summary.txt
    /// names the parts
    #[arg(long, value_name = "FILE")]
    points: Option<PathBuf>,

    #[command(flatten)]
    running: RunOptions,
}

pub fn run(options: &Options, arguments: &MarkArguments, out: &mut impl Write) -> Result<ExitCode> {
    let MarkArguments { exercise, running, .. } = arguments;
    let task = LikeOptions::default().task(exercise, running.main.as_ref(), running.encoding())?;
    let task = task.expect("only `any` can lack a reference");
    let job = Job {
        exercise: task.name(),
        request: running.request(task, options),
        download: arguments.download.clone(),
        output: arguments.out.clone(),
        starter: arguments.starter.clone(),
        points: arguments.points.clone(),
        gradebook: arguments.gradebook.clone(),
        column: arguments.column.clone(),
    };
    let marking = match options.has_screen() {
        true => on_the_screen(options, job)?,
        false => interrupt::held_back(|| in_silence(job))??,
    };
    let mut class = marking.class();
    let notes = write_all(&mut class)?;
    write!(out, "{}", summary(&class))?;
    writeln!(out, "These are in {}.", safe(&arguments.out.to_string_lossy()))?;
    out.flush()?;
    tell_notes(&notes);
    if class.waiting().next().is_some() {
        tell("note", STOPPED);
    }
    Ok(ExitCode::SUCCESS)
}

fn on_the_screen(options: &Options, job: Job) -> Result<Arc<Marking>> {
    let marker = interrupt::held_back(|| Marker::start(job))??;
    let marking = Arc::clone(&marker.marking);
    let start = options.start(options.seed.unwrap_or(USUAL_SEED));
    let tab = MarksTab::new(start.settings, marker);
    options.run(App::with_extra(start, Game::Marks, Box::new(tab))?)?;
    Ok(marking)
}

fn in_silence(job: Job) -> Result<Arc<Marking>> {
    let mut marker = Marker::start(job)?;
    let waiting = || marker.marking.class().waiting().count();
    let (total, progress) = (waiting(), progress_bar(waiting()));
    while marker.is_busy() {
        progress.set_position((total - waiting()) as u64);
        std::thread::sleep(POLL);
    }
    progress.finish_and_clear();
    if interrupt::check().is_err() {
        tell("note", STOPPED);
    }
    marker.finish()?;
    Ok(Arc::clone(&marker.marking))
}
