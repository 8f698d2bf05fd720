//! Writes a method's code with its probes, and moves every offset that they have made wrong.

use std::collections::HashMap;

use cafebabe::attributes::CodeData;

use super::places::{Probes, instructions, lines, variables};
use super::pool::Pool;
use super::{pairs, stack_map};

const TABLESWITCH: u8 = 0xaa;
const LOOKUPSWITCH: u8 = 0xab;
const GOTO_W: u8 = 0xc8;
/// The most that a probe puts on the stack.
const PROBE_STACK: u16 = 3;

/// Where the instruction jumps to, if it is an `if` or a `goto`.
pub fn short_jump(code: &[u8], at: usize) -> Option<usize> {
    let [0x99..=0xa7 | 0xc6 | 0xc7, high, low, ..] = code[at..] else { return None };
    at.checked_add_signed(i16::from_be_bytes([high, low]).into())
}

/// From the old offsets to the new ones.
#[derive(Default)]
pub struct Offsets {
    /// A jump to an instruction leads to the probes before it.
    pub targets: HashMap<usize, usize>,
    pub instructions: HashMap<usize, usize>,
    /// Where the entry's probe ends.
    watched_from: usize,
}

impl Offsets {
    fn target(&self, old: u16) -> u16 {
        self.targets[&old.into()] as u16
    }

    /// A range that began with the method also has the entry's probe.
    fn start(&self, old: u16) -> u16 {
        if old == 0 { 0 } else { self.target(old) }
    }

    fn distance(&self, from: usize, to: usize) -> i32 {
        self.targets[&to] as i32 - self.instructions[&from] as i32
    }
}

/// The whole `Code` attribute. None if the method, or a jump in it, has become too long.
pub fn attribute(code: &CodeData, probes: &Probes, pool: &mut Pool) -> Option<Vec<u8>> {
    let (mut bytes, offsets) = with_probes(code, probes)?;
    let handler = bytes.len() as u16;
    bytes.extend(&probes.handler);
    let length = u16::try_from(bytes.len()).ok()?;

    let mut body = pairs(&[code.max_stack + PROBE_STACK, code.max_locals, 0, length]);
    body.extend(bytes);
    body.extend(pairs(&[code.exception_table.len() as u16 + 1]));
    for entry in &code.exception_table {
        body.extend(pairs(&[
            offsets.target(entry.start_pc),
            offsets.target(entry.end_pc),
            offsets.target(entry.handler_pc),
            entry.catch_type.as_ref().map_or(0, |class| pool.class(class)),
        ]));
    }
    body.extend(pairs(&[offsets.watched_from as u16, handler, handler, 0]));

    let lines = lines(code).map(|line| pairs(&[offsets.start(line.start_pc), line.line_number]));
    // Java's message about a null names the variable from this table.
    let variables = variables(code).map(|variable| {
        let start = offsets.start(variable.start_pc);
        let length = offsets.target(variable.start_pc + variable.length) - start;
        let descriptor = pool.text(&variable.descriptor.to_string());
        pairs(&[start, length, pool.text(&variable.name), descriptor, variable.index])
    });
    let tables: [(_, Vec<_>); 3] = [
        ("LineNumberTable", lines.collect()),
        ("LocalVariableTable", variables.collect()),
        ("StackMapTable", stack_map::frames(code, &offsets, handler, pool)),
    ];
    body.extend(pairs(&[tables.len() as u16]));
    for (name, rows) in tables {
        body.extend(named(name, [pairs(&[rows.len() as u16]), rows.concat()].concat(), pool));
    }
    Some(named("Code", body, pool))
}

fn named(name: &str, body: Vec<u8>, pool: &mut Pool) -> Vec<u8> {
    [pairs(&[pool.text(name)]), (body.len() as u32).to_be_bytes().into(), body].concat()
}

fn with_probes(code: &CodeData, probes: &Probes) -> Option<(Vec<u8>, Offsets)> {
    let mut starts: Vec<usize> = instructions(code).iter().map(|&(at, _)| at).collect();
    starts.push(code.code.len());
    let mut bytes = Vec::new();
    let mut offsets = Offsets::default();
    for pair in starts.windows(2) {
        let (at, end) = (pair[0], pair[1]);
        if at == probes.first {
            bytes.extend(&probes.entry);
            offsets.watched_from = bytes.len();
        }
        offsets.targets.insert(at, bytes.len());
        bytes.extend(probes.before.get(&at).into_iter().flatten());
        offsets.instructions.insert(at, bytes.len());
        bytes.push(code.code[at]);
        if let TABLESWITCH | LOOKUPSWITCH = code.code[at] {
            bytes.resize(table_after(bytes.len() - 1), 0);
            bytes.extend(&code.code[table_after(at)..end]);
        } else {
            bytes.extend(&code.code[at + 1..end]);
        }
        bytes.extend(probes.after.get(&at).into_iter().flatten());
    }
    offsets.targets.insert(code.code.len(), bytes.len());

    for pair in starts.windows(2) {
        mend_jumps(code.code, pair[0], pair[1], &offsets, &mut bytes)?;
    }
    Some((bytes, offsets))
}

/// A switch's table begins at a multiple of four.
fn table_after(switch: usize) -> usize {
    (switch + 1).next_multiple_of(4)
}

fn mend_jumps(old: &[u8], at: usize, end: usize, offsets: &Offsets, new: &mut [u8]) -> Option<()> {
    let now = offsets.instructions[&at];
    if let Some(to) = short_jump(old, at) {
        let distance = i16::try_from(offsets.distance(at, to)).ok()?;
        new[now + 1..now + 3].copy_from_slice(&distance.to_be_bytes());
    } else if let TABLESWITCH | LOOKUPSWITCH = old[at] {
        let (table, _) = old[table_after(at)..end].as_chunks();
        // The default comes first. Then one kind has its bounds, and the other a count and keys.
        let stride = if old[at] == TABLESWITCH { 1 } else { 2 };
        for index in [0].into_iter().chain((3..table.len()).step_by(stride)) {
            let to = at.checked_add_signed(i32::from_be_bytes(table[index]) as isize)?;
            let place = table_after(now) + 4 * index;
            new[place..place + 4].copy_from_slice(&offsets.distance(at, to).to_be_bytes());
        }
    } else if old[at] == GOTO_W {
        // javac uses it only where the jumps are too long already.
        return None;
    }
    Some(())
}
