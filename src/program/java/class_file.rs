//! Reads what javac wrote.

use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow};
use cafebabe::attributes::{AttributeData, AttributeInfo};
use cafebabe::bytecode::Opcode;
use cafebabe::constant_pool::ConstantPoolItem;
use cafebabe::descriptors::{FieldDescriptor, FieldType};
use cafebabe::{ClassAccessFlags, ClassFile, FieldAccessFlags, MethodAccessFlags};
use walkdir::WalkDir;

use crate::program::classes::{CONSTRUCTOR, Call, Class, Classes, Member, simple_name};

const JAVA_25: u16 = 69;
const LAMBDA: &str = "<lambda>";

pub fn read_all(folder: &Path) -> Result<Classes> {
    let classes = paths_in(folder)?.into_iter().map(|path| read(&std::fs::read(path)?));
    Ok(Classes(classes.collect::<Result<_>>()?))
}

pub fn paths_in(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for entry in WalkDir::new(folder).sort_by_file_name() {
        let path = entry?.into_path();
        if path.extension().is_some_and(|extension| extension == "class") {
            paths.push(path);
        }
    }
    Ok(paths)
}

pub fn parse(bytes: &[u8]) -> Result<ClassFile<'_>> {
    cafebabe::parse_class(bytes).map_err(|why| anyhow!("cannot read a class: {why}"))
}

/// The name of its source file.
pub fn source_of(file: &ClassFile) -> String {
    let name = file.attributes.iter().find_map(|attribute| match &attribute.data {
        AttributeData::SourceFile(name) => Some(name.to_string()),
        _ => None,
    });
    name.unwrap_or_default()
}

fn read(bytes: &[u8]) -> Result<Class> {
    let file = parse(bytes)?;
    let mut class = Class {
        name: file.this_class.replace('/', "."),
        parent: file.super_class.as_deref().unwrap_or_default().replace('/', "."),
        interfaces: file.interfaces.iter().map(|name| name.replace('/', ".")).collect(),
        file: source_of(&file),
        is_abstract: file.access_flags.contains(ClassAccessFlags::ABSTRACT),
        allows_any_main: file.major_version >= JAVA_25,
        ..Class::default()
    };
    for field in
        file.fields.iter().filter(|f| !f.access_flags.contains(FieldAccessFlags::SYNTHETIC))
    {
        class.fields.push(Member {
            name: field.name.to_string(),
            is_private: field.access_flags.contains(FieldAccessFlags::PRIVATE),
            is_static: field.access_flags.contains(FieldAccessFlags::STATIC),
            is_final: field.access_flags.contains(FieldAccessFlags::FINAL),
            kind: type_name(&field.descriptor),
            ..Member::default()
        });
    }
    let outer = class.name.rsplit_once('$').map(|(outer, _)| simple_name(outer));
    for method in &file.methods {
        let mut parameters: Vec<_> = method.descriptor.parameters.iter().map(type_name).collect();
        // An inner class is also given its outer object, which the driver makes.
        if method.name == CONSTRUCTOR && parameters.first().is_some_and(|p| Some(&**p) == outer) {
            parameters.remove(0);
        }
        class.methods.push(Member {
            name: method.name.to_string(),
            is_private: method.access_flags.contains(MethodAccessFlags::PRIVATE),
            is_static: method.access_flags.contains(MethodAccessFlags::STATIC),
            is_final: method.access_flags.contains(MethodAccessFlags::FINAL),
            is_getter: method.attributes.iter().any(only_returns_a_field),
            parameters,
            kind: String::new(),
            calls: method.attributes.iter().flat_map(calls_in).collect(),
        });
    }

    // A lambda, or a reference such as `Arrays::sort`, is put down to each method that makes one.
    let handles = || {
        file.constantpool_iter().filter_map(|item| match item {
            ConstantPoolItem::MethodHandle(to) => Some(call(&to.class_name, &to.member_ref.name)),
            _ => None,
        })
    };
    for method in &mut class.methods {
        if method.calls.iter().any(|call| call.name == LAMBDA) {
            method.calls.extend(handles());
        }
    }
    Ok(class)
}

fn calls_in(attribute: &AttributeInfo) -> Vec<Call> {
    let AttributeData::Code(code) = &attribute.data else { return Vec::new() };
    let called = |(_, opcode): &(usize, Opcode)| match opcode {
        Opcode::Invokevirtual(to)
        | Opcode::Invokespecial(to)
        | Opcode::Invokestatic(to)
        | Opcode::Invokeinterface(to, _) => Some(call(&to.class_name, &to.name_and_type.name)),
        Opcode::Invokedynamic(_) => Some(call("java/lang/Object", LAMBDA)),
        _ => None,
    };
    code.bytecode.iter().flat_map(|bytecode| &bytecode.opcodes).filter_map(called).collect()
}

fn only_returns_a_field(attribute: &AttributeInfo) -> bool {
    let AttributeData::Code(code) = &attribute.data else { return false };
    code.bytecode.iter().any(|it| matches!(it.opcodes[..], [_, (_, Opcode::Getfield(_)), _]))
}

fn call(class: &str, name: &str) -> Call {
    Call { class: class.replace('/', "."), name: name.into(), is_on_data: false }
}

fn type_name(descriptor: &FieldDescriptor) -> String {
    let name = match &descriptor.field_type {
        FieldType::Object(class) => simple_name(&class.replace('/', ".")).into(),
        FieldType::Integer => "int".into(),
        primitive => format!("{primitive:?}").to_lowercase(),
    };
    name + &"[]".repeat(descriptor.dimensions.into())
}
