//! The commands and their options.

use std::path::PathBuf;

use clap::builder::{PathBufValueParser, TypedValueParser};
use clap::{Parser, Subcommand};
use clap_complete::Shell;

use super::checking::CheckArguments;
use super::lab::LabArguments;
use super::marking::MarkArguments;
use super::options::{EncodingOption, Options};
use super::practice::PracticeArguments;
use super::puzzle::PuzzleName;
use super::tracing::TraceArguments;
use crate::check::Exercise;
use crate::dungeon::Size;

/// A terminal arcade of four data-structure exercises. With no command it opens on Escape.
#[derive(Parser)]
#[command(name = "algocade", version, propagate_version = true)]
#[command(after_help = "Examples:
  algocade                                    play all four games, on the built-in samples
  algocade dungeon --puzzle daily             solve today's puzzle
  algocade check escape                       check your own program, in this folder
  algocade trace MyList.java                  watch your own program's structures
  algocade mark escape class.zip --out marks  mark a class
  algocade lab sort 64 25 12 22 11            step through any algorithm, on your numbers
  algocade practice                           make the moves yourself, in ten questions
  algocade escape players.txt --plain         print a transcript")]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,

    #[command(flatten)]
    pub options: Options,
}

#[derive(Subcommand)]
pub enum Command {
    /// Players go through a queue and a hash into a priority queue
    #[command(after_help = "Examples:
  algocade escape players.txt
  algocade escape players.txt --plain")]
    Escape {
        /// One `name ranking seat` a line, or - for stdin [default: the sample]
        file: Option<PathBuf>,

        #[command(flatten)]
        input: EncodingOption,
    },

    /// An editor whose text is a doubly-linked list of words
    #[command(after_help = "Examples:
  algocade words notes.txt
  echo 'Hello Jane. :undo John.' | algocade words

With --plain, words come from stdin. :undo pops the newest, :print prints the oldest,
and :quit finishes. FILE then gets the words as one more line.")]
    Words {
        /// The document, which need not exist yet
        #[arg(value_parser = not_stdin())]
        file: Option<PathBuf>,

        #[command(flatten)]
        input: EncodingOption,
    },

    /// Animals fight through a bracket, and are sorted and searched
    #[command(after_help = "Examples:
  algocade tournament roster.csv
  algocade tournament --seed 7 --plain
  algocade tournament --seed 7 --odds")]
    Tournament {
        /// One `name, species[, min, max]` a line, or - for stdin [default: the sample]
        file: Option<PathBuf>,

        #[command(flatten)]
        input: EncodingOption,

        /// Print each animal's exact chance of the title, for the strengths that the seed draws
        #[arg(long)]
        odds: bool,

        /// Print those chances as JSON
        #[arg(long, requires = "odds")]
        json: bool,
    },

    /// A grid of monsters that shifts and shuffles
    #[command(after_help = "Examples:
  algocade dungeon monsters.txt --size 8x6
  algocade dungeon --puzzle daily
  echo 'a 5 5 b monsters.txt c w q' | algocade dungeon")]
    Dungeon {
        /// One `x y name level` a line
        #[arg(value_parser = not_stdin())]
        file: Option<PathBuf>,

        #[command(flatten)]
        input: EncodingOption,

        /// Up to 200x200 [default: 5x5, grown to hold the monsters]
        #[arg(long, value_name = "WxH")]
        size: Option<Size>,

        /// Play the puzzle: a level from 1 to 24, daily, random, or a date's daily
        #[arg(long, value_name = "LEVEL|daily|random", conflicts_with_all = ["file", "size"])]
        puzzle: Option<PuzzleName>,

        /// Print the puzzle, its par and a shortest solution as JSON
        #[arg(long, requires = "puzzle")]
        json: bool,
    },

    /// Step through, race and chart the algorithms and their alternatives, on any numbers
    Lab(LabArguments),

    /// Make the algorithms' moves yourself, in questions on fresh data
    Practice(PracticeArguments),

    /// Run your own program for an exercise, and see whether it is right, and why not
    Check(CheckArguments),

    /// Mark a class: from your course's download to points, feedback and its gradebook
    Mark(MarkArguments),

    /// Watch your own program's lists, trees and arrays, line by line
    Trace(TraceArguments),

    /// Write the inputs that `check` uses, and their right results, for your own tools
    #[command(after_help = "Examples:
  algocade cases escape escape-cases
  algocade cases dungeon dungeon-cases --seed 7")]
    Cases {
        /// The exercise
        game: Exercise,

        /// Where they go. No file in it is replaced
        folder: PathBuf,
    },

    /// List the drafts of texts, rosters and players: unsaved, or discarded in the last 7 days
    #[command(after_help = "Examples:
  algocade drafts
  algocade drafts --clear

To restore one, press Ctrl+D in its tab.")]
    Drafts {
        /// Delete the discarded ones now
        #[arg(long)]
        clear: bool,
    },

    /// Split text into tokens as java.util.Scanner does
    #[command(after_help = "Look-around, back-references and possessive repeats are not supported.

Examples:
  echo 'Line (0, 0) to (10, 20)' | algocade scan --delimiter '[^0-9]+'")]
    Scan {
        /// The pattern that useDelimiter would get
        #[arg(long, value_name = "REGEX", allow_hyphen_values = true)]
        delimiter: String,

        /// The text, or - for stdin
        #[arg(default_value = "-")]
        file: PathBuf,

        #[command(flatten)]
        input: EncodingOption,
    },

    /// Print a completion script for a shell
    #[command(after_help = "Examples:
  source <(algocade completions bash)
  algocade completions fish > ~/.config/fish/completions/algocade.fish")]
    Completions {
        /// The shell that will read it
        shell: Shell,
    },
}

fn not_stdin() -> impl TypedValueParser<Value = PathBuf> {
    let refusal = "this game reads its commands from stdin, so name a file (./- for one called -)";
    PathBufValueParser::new()
        .try_map(move |path| if path.as_os_str() == "-" { Err(refusal) } else { Ok(path) })
}
