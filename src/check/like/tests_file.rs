//! `--junit`: each failure as a test for JUnit 5, or for pytest.

use std::hash::BuildHasher;
use std::io::ErrorKind;
use std::path::Path;

use anyhow::{Result, ensure};
use rustc_hash::FxBuildHasher;

use super::script::Subject;
use crate::check::finding::Report;
use crate::files::{Limit, read_regular, save};
use crate::program::classes::simple_name;

const MARK: &str = "Written by `algocade check`, which replaces it unless it is edited.";
const JUNIT: &str = "import static org.junit.jupiter.api.Assertions.*;

import java.time.Duration;
import org.junit.jupiter.api.Test;
";

/// The line by which a test gets at the class.
pub fn import_of(subject: &Subject) -> String {
    let (module, class) = (subject.program.files[0].stem(), simple_name(subject.class));
    let is_name = module.chars().all(|c| c.is_alphanumeric() || c == '_')
        && !module.starts_with(|c: char| c.is_ascii_digit());
    match subject.class.rsplit_once('.') {
        Some((package, _)) if subject.program.is_java() => format!("package {package};\n\n"),
        _ if subject.program.is_java() => String::new(),
        _ if is_name => {
            format!("from {module} import {}\n", if subject.is_module() { "*" } else { class })
        }
        _ => format!("globals().update(vars(__import__({module:?})))\n"),
    }
}

/// Returns how many tests there are. With none, nothing is written.
pub fn write(report: &Report, path: &Path) -> Result<usize> {
    let failed = report.checks.iter().filter(|check| check.has_failed());
    let tests: Vec<_> = failed
        .filter_map(|check| Some((check.name, check.fault.test.as_ref()?, check.fault.was_stopped)))
        .collect();
    let (Some(likeness), false) = (&report.likeness, tests.is_empty()) else { return Ok(0) };
    let is_java = report.files.first().is_some_and(|file| file.to_lowercase().ends_with(".java"));
    let (name, class) = (path.display(), path.file_stem().unwrap_or_default().to_string_lossy());
    let indented = |body: &str, indent: &str| {
        body.lines().map(|line| format!("{indent}{line}\n")).collect::<String>()
    };

    let mut text;
    if is_java {
        let is_name = class.starts_with(char::is_alphabetic)
            && class.chars().all(|c| c.is_alphanumeric() || c == '_');
        ensure!(
            is_name && class != likeness.class,
            "{name} cannot be the tests' class (name it {}Test.java)",
            likeness.class
        );
        text = format!("{}{JUNIT}\nclass {class} {{", likeness.import);
        for &(check, body, may_hang) in &tests {
            let body = match may_hang {
                true => format!(
                    "assertTimeoutPreemptively(Duration.ofSeconds(5), () -> {{\n{}}});",
                    indented(body, "    ")
                ),
                false => body.clone(),
            };
            text += &format!(
                "\n    @Test\n    void {check}IsRight() throws Exception {{\n{}    }}\n",
                indented(&body, "        ")
            );
        }
        text += "}\n";
    } else {
        text = format!("import pytest\n\n{}", likeness.import);
        for (check, body, _) in &tests {
            text +=
                &format!("\n\ndef test_{}():\n{}", check.trim_matches('_'), indented(body, "    "));
        }
    }

    // The first line has a hash of the rest, which shows whether anyone has worked on it since.
    let comment = if is_java { "//" } else { "#" };
    let signed =
        |body: &str| format!("{comment} {MARK} {:x}\n{body}", FxBuildHasher.hash_one(body));
    if !path.symlink_metadata().is_err_and(|why| why.kind() == ErrorKind::NotFound) {
        let old = String::from_utf8_lossy(&read_regular(path, Limit::DATA)?).into_owned();
        ensure!(
            old.split_once('\n').is_some_and(|(_, body)| signed(body) == old),
            "{name} has text that --junit did not write (name another file)"
        );
    }
    save(path, signed(&text).as_bytes(), || {})?;
    Ok(tests.len())
}
