//! Puts calls to `Recorder.java` into compiled classes, so that they report their own lines.
//!
//! A *probe* is a few instructions that call the recorder, and leave the stack as they found it.
//! Working on classes and not on source, we need to know nothing of Java's grammar, and javac has
//! already said which variables can be seen where. The format is that of chapter 4 of the Java
//! Virtual Machine Specification.

mod code;
mod places;
mod pool;
mod stack_map;

use std::path::Path;

use anyhow::{Context, Result};
use cafebabe::attributes::AttributeData;
use cafebabe::{ClassAccessFlags, MethodAccessFlags};

use self::places::Probes;
use self::pool::Pool;
use super::class_file;
use crate::program::classes::{CONSTRUCTOR, simple_name};

/// Before a method's instructions: the attribute's name and length, two maximums and their count.
const CODE_HEADER: usize = 14;

/// Rewrites each of the student's classes in the folder.
pub fn add_to_all(folder: &Path) -> Result<()> {
    for path in class_file::paths_in(folder)? {
        let probed = with_probes(&std::fs::read(&path)?)?;
        std::fs::write(path, probed)?;
    }
    Ok(())
}

fn with_probes(bytes: &[u8]) -> Result<Vec<u8>> {
    let class = class_file::parse(bytes)?;
    let source = class_file::source_of(&class);
    if class.access_flags.contains(ClassAccessFlags::SYNTHETIC)
        || class.this_class.starts_with("algocade/")
    {
        return Ok(bytes.into());
    }
    let package = class.this_class.rfind('/').map_or("", |slash| &class.this_class[..=slash]);
    let file = format!("{package}{source}");

    let (mut pool, mut copied) = Pool::read(bytes).context("cannot read a class's constants")?;
    let mut rest = Vec::new();
    for method in &class.methods {
        let is_lambda = method.name.starts_with("lambda$");
        if method.access_flags.contains(MethodAccessFlags::SYNTHETIC) && !is_lambda {
            continue;
        }
        for attribute in &method.attributes {
            let AttributeData::Code(code) = &attribute.data else { continue };
            let name = call_name(&class.this_class, &method.name);
            let probes = Probes::of(method, code, &file, &name, &mut pool);
            // A method that would grow past Java's limits runs as it is, in one step.
            let Some(probed) = code::attribute(code, &probes, &mut pool) else { continue };
            let start = code.code.as_ptr().addr() - bytes.as_ptr().addr() - CODE_HEADER;
            let length = u32::from_be_bytes(bytes[start + 2..start + 6].try_into()?);
            rest.extend(&bytes[copied..start]);
            rest.extend(probed);
            copied = start + 6 + length as usize;
        }
    }
    rest.extend(&bytes[copied..]);
    Ok(pool.into_start_of_class().map_or_else(|| bytes.into(), |start| [start, rest].concat()))
}

/// As the list of calls shows it.
fn call_name(class: &str, method: &str) -> String {
    let class = class.replace('/', ".");
    let class = simple_name(&class);
    match method {
        CONSTRUCTOR => format!("new {class}"),
        "<clinit>" => format!("{class}.static"),
        _ if method.starts_with("lambda$") => format!("{class}.lambda"),
        _ => format!("{class}.{method}"),
    }
}

/// Class files have their numbers in two bytes, the high one first.
fn pairs(numbers: &[u16]) -> Vec<u8> {
    numbers.iter().flat_map(|number| number.to_be_bytes()).collect()
}
