//! Makes a new file like the one that it is to replace, in all but what it holds.

use std::fs::File;
use std::io;

/// Copies the owner, the extended attributes and the permissions. On Linux, an ACL is an attribute.
#[cfg(target_os = "linux")]
pub fn make_like(new: &File, old: &File) -> io::Result<()> {
    use std::os::unix::fs::{MetadataExt, fchown};

    use xattr::FileExt;

    let wanted = old.metadata()?;
    if wanted.nlink() > 1 {
        return Err(io::Error::other("a new file would not have the old one's other names"));
    }
    let made = new.metadata()?;
    if (made.uid(), made.gid()) != (wanted.uid(), wanted.gid()) {
        fchown(new, Some(wanted.uid()), Some(wanted.gid()))?;
    }

    let names_of = |file: &File| match file.list_xattr() {
        Err(why) if why.kind() == io::ErrorKind::Unsupported => Ok(Vec::new()),
        listed => listed.map(Iterator::collect),
    };
    // The new file may have an ACL from its folder, which the old one has not.
    for name in [names_of(new)?, names_of(old)?].concat() {
        match old.get_xattr(&name)? {
            value if value == new.get_xattr(&name)? => {}
            Some(value) => new.set_xattr(&name, &value)?,
            None => new.remove_xattr(&name)?,
        }
    }
    new.set_permissions(wanted.permissions())
}

#[cfg(not(target_os = "linux"))]
pub fn make_like(_new: &File, _old: &File) -> io::Result<()> {
    Err(io::Error::other("an ACL cannot be copied on this system"))
}
