//! How the reference and the students' classes are found, and kept apart.

use anyhow::{Result, anyhow, ensure};

use super::options::{Like, Options};
use super::suggest;
use crate::files::{folder_of, real_path};
use crate::program::classes::simple_name;
use crate::program::{Program, Setup, Sought, Wanted};

/// For the reference. The student's is made from it.
pub fn reference_setup(options: &Options, setup: Setup) -> Setup {
    let methods = suggest::usual_methods().map(String::from).collect();
    let sought = Sought { hints: options.main.iter().cloned().collect(), methods, class: None };
    let wanted = Wanted { sought: Some(sought), ..Wanted::default() };
    Setup { wanted, compiles_driver: true, ..setup }
}

/// It finds a class like the reference, and keeps the reference's files out of reach.
pub fn student_setup(options: &Options, reference: &Setup) -> Result<Setup> {
    let mut methods: Vec<_> = options.pairs.iter().map(|pair| pair.value.0.clone()).collect();
    let (name, hidden) = match &options.like.value {
        Like::Library(class) => {
            methods.extend(suggest::usual_methods().map(String::from));
            (simple_name(class).to_owned(), Vec::new())
        }
        Like::Path(path) => {
            let (place, real) = (&options.like.place, real_path(path));
            ensure!(
                !reference.confinement.leaves_open(&real),
                "{place}: every program may read {} \
                 (move it out of the system's folders, and of those that --allow names)",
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
    let &Setup { time, keeps_compiler, .. } = reference;
    Ok(Setup { time, keeps_compiler, hidden, jdk: reference.jdk.clone(), ..setup })
}
