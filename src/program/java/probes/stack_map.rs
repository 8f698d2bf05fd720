//! The types at each target of a jump, which Java verifies. Probes change only their offsets.

use cafebabe::attributes::{AttributeData, CodeData, StackMapEntry, VerificationType};

use super::code::Offsets;
use super::pairs;
use super::pool::Pool;

const ONE_ON_THE_STACK: u8 = 247;
/// With fewer variables it is so much less, and with more so much greater.
const SAME: u8 = 251;
const FULL: u8 = 255;

/// The method's own frames, and then one for our `handler`.
pub fn frames(code: &CodeData, offsets: &Offsets, handler: u16, pool: &mut Pool) -> Vec<Vec<u8>> {
    let mut types = |types: &[VerificationType]| -> Vec<u8> {
        types.iter().flat_map(|kind| type_bytes(kind, offsets, pool)).collect()
    };
    let entries = code.attributes.iter().flat_map(|attribute| match &attribute.data {
        AttributeData::StackMapTable(entries) => &entries[..],
        _ => &[],
    });
    // An offset is counted from the byte after the previous frame's.
    let (mut old_from, mut new_from) = (0, 0);
    let mut frames = Vec::new();
    for entry in entries {
        let (delta, tag, contents) = match entry {
            StackMapEntry::Same { offset_delta } => (offset_delta, SAME, Vec::new()),
            StackMapEntry::SameLocals1StackItem { offset_delta, stack } => {
                (offset_delta, ONE_ON_THE_STACK, types(std::slice::from_ref(stack)))
            }
            StackMapEntry::Chop { offset_delta, chop_count } => {
                (offset_delta, SAME - *chop_count as u8, Vec::new())
            }
            StackMapEntry::Append { offset_delta, locals } => {
                (offset_delta, SAME + locals.len() as u8, types(locals))
            }
            StackMapEntry::FullFrame { offset_delta, locals, stack } => {
                let counted = [locals, stack].map(|of| [pairs(&[of.len() as u16]), types(of)]);
                (offset_delta, FULL, counted.concat().concat())
            }
        };
        let old = old_from + usize::from(*delta);
        let new = offsets.targets[&old] as u16;
        frames.push([vec![tag], pairs(&[new - new_from]), contents].concat());
        (old_from, new_from) = (old + 1, new + 1);
    }
    let thrown = types(&[VerificationType::Object { class_name: "java/lang/Throwable".into() }]);
    frames.push([vec![FULL], pairs(&[handler - new_from, 0, 1]), thrown].concat());
    frames
}

fn type_bytes(kind: &VerificationType, offsets: &Offsets, pool: &mut Pool) -> Vec<u8> {
    match kind {
        VerificationType::Top => vec![0],
        VerificationType::Integer => vec![1],
        VerificationType::Float => vec![2],
        VerificationType::Double => vec![3],
        VerificationType::Long => vec![4],
        VerificationType::Null => vec![5],
        VerificationType::UninitializedThis => vec![6],
        VerificationType::Object { class_name } => {
            [vec![7], pairs(&[pool.class(class_name)])].concat()
        }
        // It names the `new` itself, and not the probes before it.
        VerificationType::Uninitialized { code_offset } => {
            let new = offsets.instructions[&usize::from(*code_offset)];
            [vec![8], pairs(&[new as u16])].concat()
        }
    }
}
