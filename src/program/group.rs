//! A process and all that it has started, which end together.

use std::io::{self, ErrorKind};
use std::process::Command;
use std::sync::Mutex;
use std::time::Duration;

use process_wrap::std::{ChildWrapper, CommandWrap};

use super::confine::{MOST_MEMORY_GB, MOST_PROCESSES};

/// They end when this is dropped, on every way out.
pub struct Group {
    pub child: Box<dyn ChildWrapper>,
    has_ended: bool,
}

impl Group {
    pub fn spawn(command: Command) -> io::Result<Self> {
        const TRIES: usize = 100;
        static SPAWNING: Mutex<()> = Mutex::new(());
        // On macOS, another thread's child could inherit a new pipe, and keep it from ending.
        let _turn = cfg!(target_os = "macos").then(|| SPAWNING.lock());
        let mut command = CommandWrap::from(command);
        // A session is a process group that has no terminal, so the program cannot write to ours.
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessSession);
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);

        // A program just copied is busy while another thread's child inherits the file.
        for _ in 1..TRIES {
            match command.spawn() {
                Err(why) if why.kind() == ErrorKind::ExecutableFileBusy => {
                    std::thread::sleep(Duration::from_millis(2));
                }
                spawned => return spawned.map(|child| Self { child, has_ended: false }),
            }
        }
        command.spawn().map(|child| Self { child, has_ended: false })
    }

    /// What they do too much of, taken together. Only Linux tells.
    pub fn excess(&self) -> Option<String> {
        let group = self.child.id().to_string();
        let kilobytes_of_member = |entry: std::fs::DirEntry| {
            entry.file_name().to_str()?.parse::<u32>().ok()?;
            let status = std::fs::read_to_string(entry.path().join("status")).ok()?;
            let field = |name| status.split_once(name)?.1.split_whitespace().next();
            (field("\nNSpgid:")? == group).then(|| field("\nRssAnon:")?.parse::<u64>().ok())?
        };
        let members: Vec<_> =
            std::fs::read_dir("/proc").ok()?.flatten().filter_map(kilobytes_of_member).collect();
        if members.len() as u64 > MOST_PROCESSES {
            return Some(format!("started over {MOST_PROCESSES} processes"));
        }
        let is_too_large = members.iter().sum::<u64>() > MOST_MEMORY_GB << 20;
        is_too_large.then(|| format!("took over {MOST_MEMORY_GB} GB of memory"))
    }

    pub fn end(&mut self) {
        // Only once, since the group's number may then go to another.
        if !std::mem::replace(&mut self.has_ended, true) {
            // These fail only if there is nothing left to end.
            let _ = self.child.start_kill();
            let _ = self.child.inner_mut().wait();
        }
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        self.end();
    }
}
