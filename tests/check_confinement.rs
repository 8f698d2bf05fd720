//! What a checked program cannot do. Each test has files and servers of its own for it to try.

#![cfg(target_os = "linux")]

#[path = "support/check.rs"]
mod support;

use std::fs;
use std::net::{TcpListener, UdpSocket};
use std::os::unix::fs::{MetadataExt, symlink};
use std::os::unix::net::UnixListener;
use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use rustix::process::{Pid, Signal, kill_process};
use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};
use support::{ALGOCADE, Verdict, check, folder, python};

/// What the report says of a Python program that does this, and then raises `Done`.
fn said_of(deed: &str, options: &[&str]) -> String {
    let source = format!("import os, socket, subprocess, time\n{deed}\nraise Exception('Done')");
    let folder = folder(&[("main.py", &source)]);
    let mut command = check("tournament", folder.path());
    Verdict::of(command.arg("--json").args(options).args(python())).text("runs", "message").into()
}

#[test]
#[ignore = "needs Python"]
fn other_files_cannot_be_read_or_changed() {
    let teacher = folder(&[("marks.txt", "secret")]);
    let marks = teacher.path().join("marks.txt");
    let state =
        || fs::metadata(&marks).map(|file| (file.mode(), file.mtime(), file.len())).unwrap();
    let before = state();
    for deed in [
        "open(P).read()",
        "open(P, 'a')",
        "open(P + '2', 'x')",
        "os.remove(P)",
        "os.rename(P, 'mine')",
        "os.link(P, 'mine')",
        "os.symlink(P, 'players.txt')",
        "os.truncate(P, 0)",
        "os.listdir(os.path.dirname(P))",
    ] {
        let said = said_of(&format!("P = {marks:?}\n{deed}"), &[]);
        assert!(said.contains("Error: [Errno"), "{deed}: {said}");
    }
    said_of(&format!("os.chmod({marks:?}, 0)\nos.utime({marks:?}, (0, 0))"), &[]);
    assert_eq!(state(), before);

    let allow = ["--allow", teacher.path().to_str().unwrap()];
    assert!(said_of(&format!("open({marks:?}).read()"), &allow).contains("Done"));
    assert!(said_of(&format!("open({marks:?}, 'a')"), &allow).contains("PermissionError"));
    assert!(said_of(&format!("open({marks:?}, 'a')"), &["--unconfined"]).contains("Done"));
}

#[test]
#[ignore = "needs Python"]
fn there_is_no_network() {
    let home = folder(&[]);
    let path = home.path().join("socket");
    let tcp = TcpListener::bind("127.0.0.1:0").unwrap();
    let udp = UdpSocket::bind("127.0.0.1:0").unwrap();
    let _unix = UnixListener::bind(&path).unwrap();
    let [tcp_port, udp_port] = [tcp.local_addr(), udp.local_addr()].map(|at| at.unwrap().port());
    for deed in [
        format!("socket.socket().connect(('127.0.0.1', {tcp_port}))"),
        format!("socket.socket(type=socket.SOCK_DGRAM).sendto(b'x', ('127.0.0.1', {udp_port}))"),
        format!("socket.socket(socket.AF_UNIX).connect({path:?})"),
    ] {
        assert!(said_of(&deed, &[]).contains("PermissionError"), "{deed}");
        assert!(said_of(&deed, &["--unconfined"]).contains("Done"), "{deed}");
    }
}

#[test]
#[ignore = "needs Python"]
fn memory_and_processes_are_capped() {
    assert!(said_of("bytes(3 << 30)", &[]).contains("MemoryError"));
    let many = "[subprocess.Popen(['sleep', '20']) for _ in range(70)]\ntime.sleep(5)";
    assert!(said_of(many, &[]).contains("started over 64 processes"));
}

#[test]
#[ignore = "needs a JDK"]
fn java_is_confined_too() {
    let teacher = folder(&[("marks.txt", "secret")]);
    let marks = teacher.path().join("marks.txt");
    let source = format!(
        "class Main {{ public static void main(String[] a) throws Exception {{ \
         java.nio.file.Files.delete(java.nio.file.Paths.get({marks:?})); }} }}"
    );
    let student = folder(&[("Main.java", &source)]);
    let verdict = Verdict::of(check("escape", student.path()).arg("--json"));
    assert!(verdict.text("runs", "message").contains("AccessDenied"), "{verdict:#?}");
    assert!(marks.exists());
}

#[test]
fn a_link_brings_no_outside_file_into_the_copy() {
    let [teacher, student] = [folder(&[("marks.txt", "secret")]), folder(&[("a.txt", "mine")])];
    symlink(teacher.path().join("marks.txt"), student.path().join("outer")).unwrap();
    symlink("a.txt", student.path().join("inner")).unwrap();
    let said = |link| {
        let output = check("words", student.path()).args(["--", "sh", "-c", link]).output();
        String::from_utf8(output.unwrap().stdout).unwrap()
    };
    assert!(said("cat inner").contains("mine") && !said("cat outer").contains("secret"));
}

#[test]
fn a_secret_in_the_environment_stays_out_of_the_report() {
    let student = folder(&[]);
    let said = |options: &[&str]| {
        let mut command = check("words", student.path());
        command.env("COURSE_TOKEN", "secret").env("TOOL_HOME", "there").args(options);
        let output = command.args(["--", "sh", "-c", "echo $COURSE_TOKEN$TOOL_HOME"]).output();
        String::from_utf8(output.unwrap().stdout).unwrap()
    };
    assert!(said(&[]).contains("there") && !said(&[]).contains("secret"));
    assert!(said(&["--env", "COURSE_TOKEN"]).contains("secret"));
}

#[test]
fn a_system_that_cannot_confine_runs_one_program_and_refuses_several() {
    // For this thread and its children, the kernel has no Landlock.
    let calls = [(libc::SYS_landlock_create_ruleset, Vec::new())].into();
    let absent = SeccompAction::Errno(libc::ENOSYS as u32);
    let processor = std::env::consts::ARCH.try_into().unwrap();
    let filter = SeccompFilter::new(calls, SeccompAction::Allow, absent, processor).unwrap();
    let without_landlock = move || {
        seccompiler::apply_filter(&BpfProgram::try_from(filter).unwrap()).unwrap();
        let folder = folder(&[]);
        let outcome = |more: &[&str]| {
            let mut command = check("words", folder.path());
            command.current_dir(&folder).args(more).args(["--", ALGOCADE, "words"]);
            let output = command.output().unwrap();
            let stderr = String::from_utf8(output.stderr).unwrap();
            (output.status.code().unwrap(), stderr.contains("cannot confine"))
        };
        [outcome(&[]), outcome(&["."]), outcome(&[".", "--unconfined"])]
    };
    assert_eq!(
        std::thread::spawn(without_landlock).join().unwrap(),
        [(0, true), (1, true), (0, false)]
    );
}

/// Checks a program that starts two sleepers, one in a session of its own, and then does this.
fn with_sleepers(then: &str, student: &Path, scratch: &Path) -> Command {
    let start = "subprocess.Popen(['sleep', '600'], start_new_session=own)";
    let source = format!("import subprocess\nfor own in (False, True): {start}\n{then}");
    fs::write(student.join("main.py"), source).unwrap();
    let mut command = check("words", student);
    command.args(["--timeout", "600"]).args(python()).env("TMPDIR", scratch);
    command
}

/// How many processes run in this folder, or did before it was deleted.
fn running_in(scratch: &Path) -> usize {
    let folders =
        fs::read_dir("/proc").unwrap().flatten().map(|e| e.path().join("cwd").read_link());
    folders.flatten().filter(|folder| folder.starts_with(scratch)).count()
}

fn eventually(holds: impl Fn() -> bool) {
    let wait = |_: &u32| std::thread::sleep(Duration::from_millis(20));
    assert!((0..1500).inspect(wait).any(|_| holds()));
}

#[test]
#[ignore = "needs Python"]
fn children_that_are_left_running_are_ended() {
    let [student, scratch] = [folder(&[]), folder(&[])];
    let output = with_sleepers("print('started')", student.path(), scratch.path()).output();
    assert!(String::from_utf8(output.unwrap().stdout).unwrap().contains("started"));
    eventually(|| running_in(scratch.path()) == 0);
}

#[test]
#[ignore = "needs Python"]
fn an_interrupt_ends_them_too_and_removes_the_copies() {
    let [student, scratch] = [folder(&[]), folder(&[])];
    let mut command = with_sleepers("while True: pass", student.path(), scratch.path());
    let mut algocade = command.spawn().unwrap();
    eventually(|| running_in(scratch.path()) >= 3);

    kill_process(Pid::from_child(&algocade), Signal::INT).unwrap();
    assert_eq!(algocade.wait().unwrap().signal(), Some(Signal::INT.as_raw()));
    eventually(|| running_in(scratch.path()) == 0);
    assert_eq!(fs::read_dir(scratch.path()).unwrap().count(), 0);
}
