//! Which probes a method gets, and where.

use std::collections::HashMap;

use cafebabe::MethodInfo;
use cafebabe::attributes::{AttributeData, CodeData, LineNumberEntry, LocalVariableEntry};
use cafebabe::bytecode::Opcode;
use cafebabe::descriptors::{FieldDescriptor, FieldType, ReturnDescriptor};

use super::code::short_jump;
use super::pairs;
use super::pool::Pool;
use crate::program::classes::CONSTRUCTOR;

const ACONST_NULL: u8 = 0x01;
const ICONST_0: u8 = 0x03;
const SIPUSH: u8 = 0x11;
const LDC_W: u8 = 0x13;
/// The loads of a long, a float, a double and an object follow it.
const ILOAD: u8 = 0x15;
const DUP: u8 = 0x59;
const DUP2: u8 = 0x5c;
const INVOKESTATIC: u8 = 0xb8;
const ATHROW: u8 = 0xbf;
const WIDE: u8 = 0xc4;

/// Each is keyed by the offset of the method's own instruction.
#[derive(Default)]
pub struct Probes {
    /// The first instruction that is watched. Before a constructor has called its parent's, Java
    /// lets nothing touch the object.
    pub first: usize,
    /// It comes before the first instruction, and no jump leads to it.
    pub entry: Vec<u8>,
    pub before: HashMap<usize, Vec<u8>>,
    pub after: HashMap<usize, Vec<u8>>,
    /// It catches whatever leaves the method, and throws it on.
    pub handler: Vec<u8>,
}

pub fn instructions<'a>(code: &'a CodeData) -> &'a [(usize, Opcode<'a>)] {
    code.bytecode.as_ref().map_or(&[], |bytecode| &bytecode.opcodes)
}

pub fn lines<'a>(code: &'a CodeData) -> impl Iterator<Item = &'a LineNumberEntry> {
    code.attributes.iter().flat_map(|attribute| match &attribute.data {
        AttributeData::LineNumberTable(lines) => &lines[..],
        _ => &[],
    })
}

pub fn variables<'a>(code: &'a CodeData) -> impl Iterator<Item = &'a LocalVariableEntry<'a>> {
    code.attributes.iter().flat_map(|attribute| match &attribute.data {
        AttributeData::LocalVariableTable(variables) => &variables[..],
        _ => &[],
    })
}

fn visible_at<'a>(code: &'a CodeData, at: usize) -> Vec<&'a LocalVariableEntry<'a>> {
    let is_visible = |variable: &&LocalVariableEntry| {
        let start = usize::from(variable.start_pc);
        (start..start + usize::from(variable.length)).contains(&at)
    };
    variables(code).filter(is_visible).collect()
}

impl Probes {
    pub fn of(
        method: &MethodInfo,
        code: &CodeData,
        file: &str,
        name: &str,
        pool: &mut Pool,
    ) -> Self {
        let all = instructions(code);
        let skipped = if method.name == CONSTRUCTOR { up_to_parents_constructor(all) } else { 0 };
        let watched = &all[skipped..];
        let mut probes = Self { first: watched[0].0, ..Self::default() };
        let mut write = Writer(pool);

        let mut entry = [write.string(file), write.string(name)].concat();
        entry.extend(write.recorder("enter", "Ljava/lang/String;Ljava/lang/String;"));
        entry.extend(visible_at(code, 0).into_iter().flat_map(|parameter| write.set(parameter)));
        probes.entry = entry;
        probes.handler = [vec![DUP], write.recorder("unwind", "Ljava/lang/Throwable;")].concat();
        probes.handler.push(ATHROW);

        let jumps = watched.iter().filter_map(|&(at, _)| Some((at, short_jump(code.code, at)?)));
        let loops: Vec<_> = jumps.filter(|(at, to)| to <= at).map(|(_, to)| to).collect();
        let line_starts: HashMap<usize, _> =
            lines(code).map(|line| (line.start_pc.into(), line.line_number)).collect();
        let mut line = 0;
        for (index, (at, opcode)) in all.iter().enumerate() {
            line = line_starts.get(at).copied().unwrap_or(line);
            if index < skipped {
                continue;
            }
            let before = probes.before.entry(*at).or_default();
            // A constructor that the student has not written has nothing more than its return.
            let is_first = index == skipped && watched.len() > 1;
            if is_first || line_starts.contains_key(at) || loops.contains(at) {
                before.extend(write.line(line, loops.contains(at), &visible_at(code, *at)));
            }
            use Opcode::*;
            match opcode {
                Return | Ireturn | Lreturn | Freturn | Dreturn | Areturn => {
                    before.extend(write.leave(&method.descriptor.return_type));
                }
                // Only what has just been stored is loaded, so none is read before it is set.
                Istore(slot)
                | Lstore(slot)
                | Fstore(slot)
                | Dstore(slot)
                | Astore(slot)
                | Iinc(slot, _) => {
                    let visible = visible_at(code, all[index + 1].0);
                    if let Some(variable) = visible.iter().find(|known| known.index == *slot) {
                        probes.after.insert(*at, write.set(variable));
                    }
                }
                Putstatic(field) => {
                    let mut probe = with_number(LDC_W, write.0.class(&field.class_name));
                    probe.extend(write.recorder("setStatic", "Ljava/lang/Class;"));
                    probes.after.insert(*at, probe);
                }
                _ => {}
            }
        }
        probes
    }
}

/// How many instructions that is. Each `new` on the way has a constructor of its own.
fn up_to_parents_constructor(instructions: &[(usize, Opcode)]) -> usize {
    let mut unfinished = 1;
    let finishes = |(_, opcode): &(usize, Opcode)| {
        match opcode {
            Opcode::New(_) => unfinished += 1,
            Opcode::Invokespecial(to) if to.name_and_type.name == CONSTRUCTOR => unfinished -= 1,
            _ => {}
        }
        unfinished == 0
    };
    instructions.iter().position(finishes).map_or(0, |index| index + 1)
}

fn with_number(opcode: u8, number: u16) -> Vec<u8> {
    [vec![opcode], pairs(&[number])].concat()
}

/// The class that boxes a value of this type, and the instruction that loads one.
fn box_and_load(kind: &FieldDescriptor) -> (Option<&'static str>, u8) {
    match kind.field_type {
        _ if kind.dimensions > 0 => (None, ILOAD + 4),
        FieldType::Object(_) => (None, ILOAD + 4),
        FieldType::Boolean => (Some("Boolean"), ILOAD),
        FieldType::Char => (Some("Character"), ILOAD),
        FieldType::Byte => (Some("Byte"), ILOAD),
        FieldType::Short => (Some("Short"), ILOAD),
        FieldType::Integer => (Some("Integer"), ILOAD),
        FieldType::Long => (Some("Long"), ILOAD + 1),
        FieldType::Float => (Some("Float"), ILOAD + 2),
        FieldType::Double => (Some("Double"), ILOAD + 3),
    }
}

/// Makes instructions, and adds the constants that they need.
struct Writer<'a>(&'a mut Pool);

impl Writer<'_> {
    fn string(&mut self, text: &str) -> Vec<u8> {
        with_number(LDC_W, self.0.string(text))
    }

    fn recorder(&mut self, method: &str, parameters: &str) -> Vec<u8> {
        let descriptor = format!("({parameters})V");
        with_number(INVOKESTATIC, self.0.method("algocade/Recorder", method, &descriptor))
    }

    /// Makes an object of the value on the stack.
    fn boxed(&mut self, kind: &FieldDescriptor) -> Vec<u8> {
        let (Some(name), _) = box_and_load(kind) else { return Vec::new() };
        let class = format!("java/lang/{name}");
        with_number(INVOKESTATIC, self.0.method(&class, "valueOf", &format!("({kind})L{class};")))
    }

    fn line(&mut self, line: u16, is_loop: bool, visible: &[&LocalVariableEntry]) -> Vec<u8> {
        let names: String = visible.iter().map(|variable| format!("{} ", variable.name)).collect();
        [
            with_number(SIPUSH, line),
            vec![ICONST_0 + u8::from(is_loop)],
            self.string(&format!(" {names}")),
            self.recorder("line", "IZLjava/lang/String;"),
        ]
        .concat()
    }

    fn set(&mut self, variable: &LocalVariableEntry) -> Vec<u8> {
        [
            vec![WIDE],
            with_number(box_and_load(&variable.descriptor).1, variable.index),
            self.boxed(&variable.descriptor),
            self.string(&variable.name),
            self.recorder("set", "Ljava/lang/Object;Ljava/lang/String;"),
        ]
        .concat()
    }

    fn leave(&mut self, result: &ReturnDescriptor) -> Vec<u8> {
        let copy = match result {
            ReturnDescriptor::Void => vec![ACONST_NULL],
            ReturnDescriptor::Return(kind) => {
                let is_wide = matches!(box_and_load(kind).0, Some("Long" | "Double"));
                [vec![if is_wide { DUP2 } else { DUP }], self.boxed(kind)].concat()
            }
        };
        [copy, self.recorder("leave", "Ljava/lang/Object;")].concat()
    }
}
