//! Saving changes a file's text and nothing else about it.

#![cfg(unix)]

#[path = "support/arcade.rs"]
mod arcade;
#[path = "support/plain.rs"]
mod plain;
#[path = "support/pty.rs"]
mod pty;

use std::fs::{self, Permissions};
use std::os::unix::fs::{MetadataExt, PermissionsExt, chown};
use std::path::Path;

use pty::Session;
use tempfile::tempdir;

const NOBODY: u32 = 65534;

/// Linux's form of `user::rw- user:nobody:r-- group::--- mask::r-- other::---`.
#[cfg(target_os = "linux")]
fn acl_that_lets_nobody_read() -> Vec<u8> {
    let entries: [(u16, u16, u32); 5] = [
        (0x01, 6, u32::MAX),
        (0x02, 4, NOBODY),
        (0x04, 0, u32::MAX),
        (0x10, 4, u32::MAX),
        (0x20, 0, u32::MAX),
    ];
    let mut acl = 2_u32.to_le_bytes().to_vec();
    for (tag, rights, id) in entries {
        acl.extend([&tag.to_le_bytes()[..], &rights.to_le_bytes(), &id.to_le_bytes()].concat());
    }
    acl
}

/// Puts `new ` before the file's text.
fn edit(mut session: Session, file: &Path) {
    session.wait_for("quit");
    session.send("new \x13\x11");
    assert!(session.wait_for_exit().success());
    assert_eq!(fs::read_to_string(file).unwrap(), "new old");
}

#[test]
#[cfg(target_os = "linux")]
fn acls_and_attributes_stay_as_they_are() {
    const ACL: &str = "system.posix_acl_access";
    const FOLDERS_ACL: &str = "system.posix_acl_default";
    let folder = tempdir().unwrap();
    let [shared, private] = ["shared", "private"].map(|name| folder.path().join(name));
    for file in [&shared, &private] {
        fs::write(file, "old").unwrap();
    }
    let acl = acl_that_lets_nobody_read();
    let prepared =
        xattr::set(&shared, ACL, &acl).and_then(|()| xattr::set(&shared, "user.tag", b"red"));
    if let Err(why) = prepared {
        return eprintln!("skipped: the temporary folder takes no attributes ({why})");
    }
    xattr::set(folder.path(), FOLDERS_ACL, &acl).unwrap();

    edit(arcade::start(folder.path(), &["words", "shared"]), &shared);
    assert_eq!(xattr::get(&shared, ACL).unwrap(), Some(acl));
    assert_eq!(xattr::get(&shared, "user.tag").unwrap().unwrap(), b"red");
    edit(arcade::start(folder.path(), &["words", "private"]), &private);
    assert_eq!(xattr::get(&private, ACL).unwrap(), None);
}

/// Root may do anything, so root runs the program as another user, from a copy that that one can reach.
fn start_without_privilege(home: &Path, file: &str) -> Session {
    if !rustix::process::geteuid().is_root() {
        return arcade::start(home, &["words", file]);
    }
    chown(home, Some(NOBODY), Some(NOBODY)).unwrap();
    let line = format!(
        "cp \"$0\" copy && exec setpriv --reuid {NOBODY} --regid {NOBODY} --clear-groups ./copy words {file}"
    );
    arcade::start_shell(home, &line)
}

#[test]
#[ignore = "needs setpriv when run by root"]
fn a_file_keeps_its_owner_and_is_saved_in_a_folder_that_takes_no_new_file() {
    for folder_mode in [0o777, 0o555] {
        let home = tempdir().unwrap();
        let folder = home.path().join("class");
        let file = folder.join("notes");
        fs::create_dir(&folder).unwrap();
        fs::write(&file, "old").unwrap();
        fs::set_permissions(&file, Permissions::from_mode(0o666)).unwrap();
        fs::set_permissions(&folder, Permissions::from_mode(folder_mode)).unwrap();
        let owner = fs::metadata(&file).unwrap().uid();

        edit(start_without_privilege(home.path(), "class/notes"), &file);
        assert_eq!(fs::metadata(&file).unwrap().uid(), owner);
        fs::set_permissions(&folder, Permissions::from_mode(0o755)).unwrap();
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_write_in_place_has_a_draft_behind_it_and_a_full_disk_spares_the_old_text() {
    let folder = tempdir().unwrap();
    let file = folder.path().join("notes");
    // With its byte order mark the file passes a limit of 1,024 bytes, which the draft does not.
    let old = format!("\u{FEFF}{}", "x".repeat(1020));
    fs::write(&file, &old).unwrap();
    fs::hard_link(&file, folder.path().join("twin")).unwrap();
    // A block is 512 bytes.
    let mut session = arcade::start_shell(folder.path(), "ulimit -f 2; exec \"$0\" words notes");
    session.wait_for("quit");
    session.send("new \x13");
    session.wait_for("the disk is full");
    assert_eq!(fs::read_to_string(&file).unwrap(), old);
    assert!(fs::read_to_string(&arcade::drafts(folder.path())[0]).unwrap().starts_with("new xxx"));
}

#[test]
fn word_prompts_that_run_at_once_lose_no_line() {
    let folder = tempdir().unwrap();
    let words = |writer: usize| (0..60).map(move |n| format!("w{writer}-{n}"));
    std::thread::scope(|scope| {
        for writer in 0..3 {
            let folder = folder.path();
            scope.spawn(move || {
                for word in words(writer) {
                    assert_eq!(plain::run_in(folder, &["words", "f"], word).code, 0);
                }
            });
        }
    });
    let text = fs::read_to_string(folder.path().join("f")).unwrap();
    let mut lines: Vec<&str> = text.lines().collect();
    let mut written: Vec<String> = (0..3).flat_map(words).collect();
    lines.sort_unstable();
    written.sort_unstable();
    assert_eq!(lines, written);
}

#[test]
fn a_reader_that_leaves_early_does_not_cut_the_file_short() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("in"), "word :print\n".repeat(50_000)).unwrap();
    let line = "\"$0\" words f < in | head -1";
    assert!(arcade::start_shell(folder.path(), line).wait_for_exit().success());
    assert_eq!(fs::read_to_string(folder.path().join("f")).unwrap().split(' ').count(), 50_000);
}
