//! The searches as a student's Java would have them.

use crate::lessons::CodeLine;

pub const MIDDLE: CodeLine = CodeLine::named("middle", "  mid = (low + high) / 2;");
pub const RAISE_LOW: CodeLine = CodeLine::named("raise low", "    low = mid + 1;");
pub const LOWER_HIGH: CodeLine = CodeLine::named("lower high", "    high = mid;");
pub const CHECK: CodeLine = CodeLine::named("check", "if (low < n && list[low] == x)");
pub const FOUND: CodeLine = CodeLine::named("found", "  return low;");
pub const MISSED: CodeLine = CodeLine::named("missed", "return -1;");

const fn halving(test: &'static str, afterwards: CodeLine) -> [CodeLine; 10] {
    [
        CodeLine::other("low = 0;"),
        CodeLine::other("high = n;"),
        CodeLine::other("while (low < high) {"),
        MIDDLE,
        CodeLine::other(test),
        RAISE_LOW,
        CodeLine::other("  else"),
        LOWER_HIGH,
        CodeLine::other("}"),
        afterwards,
    ]
}

pub const HALVING: &[CodeLine] =
    &halving("  if (list[mid].points > x)", CodeLine::other("// now find the closest"));
pub const BINARY: &[CodeLine] = {
    let [a, b, c, d, e, f, g, h, i, j] = halving("  if (list[mid] < x)", CHECK);
    &[a, b, c, d, e, f, g, h, i, j, FOUND, MISSED]
};
pub const LINEAR: &[CodeLine] = &[
    CodeLine::other("for (i = 0; i < n; i++)"),
    CHECK.reworded("  if (list[i] == x)"),
    FOUND.reworded("    return i;"),
    MISSED,
];

pub const CHOOSE_RIGHT: CodeLine = CodeLine::named("choose right", "best = Math.min(low, n - 1);");
pub const CHOOSE_LEFT: CodeLine = CodeLine::named("choose left", "  best = low - 1;");
pub const LOOK_BACK: CodeLine = CodeLine::named("look back", "    list[best - 1].points");
pub const STEP_BACK: CodeLine = CodeLine::named("step back", "  best--;");
pub const CHOOSING: &[CodeLine] = &[
    CodeLine::other("// away(i) is"),
    CodeLine::other("// Math.abs(list[i].points - x)"),
    CHOOSE_RIGHT,
    CodeLine::other("if (low > 0 &&"),
    CodeLine::other("    away(low - 1) <= away(best))"),
    CHOOSE_LEFT,
    CodeLine::other("while (best > 0 &&"),
    LOOK_BACK,
    CodeLine::other("    == list[best].points)"),
    STEP_BACK,
];
