//! The JDK, and our driver as it compiles it.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail};

use super::resident::Residents;
use crate::program::confine::Confinement;
use crate::program::folder::{Scratch, write};
use crate::program::process::{self, End};

const HOW_TO_GET_A_JDK: &str = "install one: `winget install Microsoft.OpenJDK.21` on Windows, \
    `brew install --cask temurin` on macOS, `sudo apt install default-jdk` on Debian or Ubuntu";
pub const COMPILE_LIMIT: Duration = Duration::from_secs(50);
const OPTIONS: [&str; 10] = [
    // These make a short run start a third sooner, and leave no file in the system's folders.
    "-XX:+IgnoreUnrecognizedVMOptions",
    "-XX:TieredStopAtLevel=1",
    "-XX:+UseSerialGC",
    "-XX:-UsePerfData",
    "-Xmx512m",
    "-Duser.language=en",
    "-Dfile.encoding=UTF-8",
    "-Dstderr.encoding=UTF-8",
    "-Djava.awt.headless=true",
    // Java 22 to 24 would give `System.console()` the driver's own stdin.
    "-Djdk.console=java.base",
];
pub const JAVAC_OPTIONS: [&str; 7] = [
    "-encoding",
    "UTF-8",
    "-proc:none",
    "-nowarn",
    "-g",
    "-parameters",
    // Joining strings in the newer way is slow each time that a class is loaded again.
    "-XDstringConcat=inline",
];
pub const PACKAGE: &str = "algocade";
const DRIVER: [(&str, &str); 6] = [
    ("Driver.java", include_str!("../../../assets/drivers/Driver.java")),
    ("Heap.java", include_str!("../../../assets/drivers/Heap.java")),
    ("Json.java", include_str!("../../../assets/drivers/Json.java")),
    ("Methods.java", include_str!("../../../assets/drivers/Methods.java")),
    ("Recorder.java", include_str!("../../../assets/drivers/Recorder.java")),
    ("Streams.java", include_str!("../../../assets/drivers/Streams.java")),
];

pub struct Jdk {
    pub javac: PathBuf,
    java: PathBuf,
    // They must end before the driver's classes are deleted.
    pub residents: Residents,
    driver: OnceLock<Result<Driver, String>>,
}

pub struct Driver {
    pub build: Scratch,
    /// Such as `javac 17.0.15`.
    pub version: String,
}

impl Jdk {
    pub fn find() -> Result<Self> {
        let home = std::env::var_os("JAVA_HOME").filter(|home| !home.is_empty());
        let in_home = home.and_then(|home| process::find(&Path::new(&home).join("bin/javac")).ok());
        let javac =
            in_home.or_else(|| process::find("javac".as_ref()).ok()).with_context(|| {
                format!("running Java needs a JDK, and there is no javac ({HOW_TO_GET_A_JDK})")
            })?;
        // The `java` that comes first on the PATH may be too old for this compiler's classes.
        let beside = |javac: &Path| process::find(&javac.with_file_name("java"));
        let java = beside(&javac.canonicalize()?).or_else(|_| beside(&javac));
        let java = java.or_else(|_| bail!("javac has no java beside it ({HOW_TO_GET_A_JDK})"))?;
        Ok(Self { javac, java, residents: Residents::default(), driver: OnceLock::new() })
    }

    /// It is compiled once, for all programs. `along` may do that, in a run of javac that is needed
    /// anyway. It then gives the folder of classes, and what javac said.
    pub fn driver(
        &self,
        confinement: &Confinement,
        along: impl FnOnce() -> Option<(PathBuf, String)>,
    ) -> Result<&Driver> {
        let compile = || -> Result<Driver> {
            let build = Scratch::new()?;
            let (has_compiled, said) = match along() {
                Some((classes, said)) => {
                    std::fs::rename(classes.join(PACKAGE), build.work().join(PACKAGE))?;
                    (true, said)
                }
                None => {
                    let arguments = [vec!["-d", "."], write_driver(&build)?].concat();
                    self.javac(&build, &arguments, confinement)?
                }
            };
            let version = said.lines().find(|line| line.starts_with("javac"));
            match version.filter(|_| has_compiled) {
                Some(version) => Ok(Driver { build, version: version.into() }),
                // A Mac without a JDK has a `javac` that only says so.
                None => bail!(
                    "{} does not work: {} (if there is no JDK 8 or later, {HOW_TO_GET_A_JDK})",
                    self.javac.display(),
                    said.lines().take(2).collect::<Vec<_>>().join(" ")
                ),
            }
        };
        let driver = self.driver.get_or_init(|| compile().map_err(|why| why.to_string()));
        driver.as_ref().map_err(|why| anyhow!("{why}"))
    }

    /// Whether it succeeded, and what it said.
    pub fn javac(
        &self,
        build: &Scratch,
        arguments: &[impl AsRef<std::ffi::OsStr>],
        confinement: &Confinement,
    ) -> Result<(bool, String)> {
        let mut command = in_utf_8(confinement.command(&self.javac, build.top(), &[])?);
        command.args(OPTIONS.map(|option| format!("-J{option}"))).env_remove("CLASSPATH");
        command.args(JAVAC_OPTIONS).args(arguments);
        let finished = process::run(command, build, "", COMPILE_LIMIT)?;
        match finished.end {
            End::Exited(status) => Ok((status.success(), finished.stdout + &finished.stderr)),
            _ => bail!("javac did not end within {} s, or its limits", COMPILE_LIMIT.as_secs()),
        }
    }

    pub fn java(
        &self,
        scratch: &Scratch,
        inputs: &[&Path],
        confinement: &Confinement,
    ) -> Result<Command> {
        let mut command = in_utf_8(confinement.command(&self.java, scratch.top(), inputs)?);
        command.args(OPTIONS).arg(format!("-Djava.io.tmpdir={}", scratch.top().display()));
        Ok(command)
    }
}

/// Returns the arguments that have javac compile it, and say its version.
pub fn write_driver(build: &Scratch) -> Result<Vec<&'static str>> {
    DRIVER.iter().try_for_each(|(name, text)| write(&build.work().join(name), text))?;
    Ok(DRIVER.iter().map(|file| file.0).chain(["-version"]).collect())
}

/// Java takes the encoding of file names from the locale, and from no option.
fn in_utf_8(mut command: Command) -> Command {
    command.env("LC_ALL", "C.UTF-8");
    command
}
