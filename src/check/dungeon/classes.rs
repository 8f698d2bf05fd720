//! The class `Dungeon`.
//!
//! The cases of a whole program are played on it as calls. Its array is then drawn as the menu
//! would print it, so that one judge serves both.

use anyhow::Result;

use super::cases::{self, Action, Case, Map, Mark, Monster};
use super::judge::wrong_map;
use super::{check_runs, drawn};
use crate::check::calls::{Calls, Played, Stop, require};
use crate::check::cause::X_Y_SWAPPED;
use crate::check::exam::TestCase;
use crate::check::examiner::Examiner;
use crate::check::finding::{Check, Fault, RUNS, Status};
use crate::check::sheet::{self, DECLARED, Sheet, not_private, reaches};
use crate::dungeon::{Size, letter_for};
use crate::program::Program;
use crate::program::classes::is_same_name;
use crate::program::protocol::Value;
use crate::program::run::Run;
use crate::shapes;

const PLACE: &str = "Dungeon.updateMonster";
const SHIFT: &str = "Dungeon.shift";
const SHUFFLE: &str = "Dungeon.shuffle";
const SWAP: &str = "Dungeon.swap";

pub const SHEET: Sheet = Sheet {
    checks: &[
        ("new-grid", &["Dungeon.Dungeon"]),
        ("placing", &[PLACE]),
        ("outside", &[PLACE]),
        ("taken", &[PLACE]),
        ("left-right", &[SHIFT]),
        ("up-down", &[SHIFT]),
        ("swap", &[SWAP]),
        ("shuffle", &[SHUFFLE]),
        ("fairness", &[SHUFFLE]),
        ("shapes", &["Dungeon", SHIFT, SHUFFLE]),
        ("print-info", &["Dungeon.printInfo"]),
        (DECLARED, &["Dungeon"]),
    ],
    parts: &[
        ("fields", 3, &[DECLARED]),
        ("Dungeon", 2, &["new-grid"]),
        ("updateMonster", 2, &["placing", "outside", "taken"]),
        ("shift", 2, &["left-right", "up-down", "shapes"]),
        ("shuffle", 2, &["shuffle"]),
        ("swap", 2, &["swap"]),
        ("printInfo", 2, &["print-info"]),
    ],
    for_the_teacher: "the five answers about Scanner (5 points), and style",
    supplied: &[include_str!("../../../assets/supplied/Monster.java")],
    needs_main: false,
};

pub fn check(program: &Program, seed: u64) -> Result<Vec<Check>> {
    let mut examiner = Examiner::new(program, &SHEET);
    let differences = differences(program);
    // The sheet has a point for each of the three fields. Any other difference costs one too.
    let share = Some(1.0 - differences.len().min(3) as f64 / 3.0);
    let mut declared = sheet::declared(program, differences);
    declared.fault.share = share.filter(|_| declared.status == Status::Warn);
    examiner.add(declared);
    let displays: Vec<_> = cases::all(seed)
        .into_iter()
        .filter(|case| case.action == Action::Display)
        .take(3)
        .collect();
    for case in &displays {
        examiner.once("new-grid", |calls| new_grid(calls, case.size))?;
    }
    if examiner.status_of("new-grid") == Some(Status::Pass) {
        let mut checks = check_runs(&|case| play(program, case), seed)?;
        if checks[0].has_failed() {
            // Placing is all that the first case does.
            checks = vec![Check { name: "placing", ..checks.remove(0) }];
        }
        checks.into_iter().filter(|check| check.name != RUNS).for_each(|check| examiner.add(check));
        examiner.once("outside", |calls| negative(calls, &displays[0]))?;
        for case in &displays {
            let monsters = std::slice::from_ref(&case.monsters);
            examiner.each("swap", monsters, |calls, monsters| swap(calls, case.size, monsters))?;
            examiner.each("print-info", monsters, |calls, monsters| {
                print_info(calls, case.size, monsters)
            })?;
        }
    }
    let runs = match SHEET.without_running(program) {
        Some(runs) => runs,
        None => menu(program, &displays[0])?,
    };
    let failed = examiner
        .failed_among(&["new-grid", "placing", "print-info"])
        .filter(|_| runs.has_failed() && program.broken.is_none());
    examiner.add(failed.map_or(runs, |failed| Check::waiting_for(RUNS, failed)));
    Ok(examiner.checks())
}

/// The course supplies the menu, so it only has to run.
fn menu(program: &Program, case: &Case) -> Result<Check> {
    let run = program.run(&case.input())?;
    let fault = Fault::of_trouble(&run, "It gets the menu's answers, one a line.");
    Ok(fault.map_or_else(
        || Check::ran([&run].into_iter()),
        |fault| Check::fail(RUNS, fault.on(case.input())),
    ))
}

fn differences(program: &Program) -> Vec<String> {
    let fields = program.classes.named("Dungeon").map_or(&[][..], |class| &class.fields);
    let field = |name| fields.iter().find(|field| field.name == name);
    let is_shared = |name| field(name).is_some_and(|field| field.is_static && !field.is_private);
    let has_both =
        [SWAP, SHUFFLE].iter().all(|method| sheet::lacking(RUNS, method, program).is_none());
    let sentences = [
        (field("monsters").is_some_and(|grid| !grid.is_private), "`monsters` should be private."),
        (
            !(is_shared("gridWidth") && is_shared("gridHeight")),
            "`gridWidth` and `gridHeight` should be public static fields.",
        ),
        (has_both && !reaches(program, SHUFFLE, SWAP), "`shuffle` should use `swap`."),
    ];
    let differing =
        sentences.into_iter().filter(|(differs, _)| *differs).map(|(_, sentence)| sentence.into());
    differing.chain(not_private(program, SWAP)).collect()
}

fn filled(calls: &mut Calls, size: Size, monsters: &[Monster]) -> Played<Value> {
    let dungeon = calls.make("dungeon", "Dungeon", &numbers([size.width, size.height]))?;
    for monster in monsters {
        place(calls, &dungeon, [monster.x as i64, monster.y as i64], monster)?;
    }
    Ok(dungeon)
}

fn place(calls: &mut Calls, dungeon: &Value, [x, y]: [i64; 2], monster: &Monster) -> Played {
    let monster =
        calls.make("", "Monster", &[monster.name.into(), i64::from(monster.level).into()])?;
    calls.call(dungeon, "updateMonster", &[x.into(), y.into(), monster]).map(drop)
}

fn numbers<const N: usize>(numbers: [usize; N]) -> [Value; N] {
    numbers.map(|number| Value::Whole(number as i64))
}

/// What its array holds. A monster is whatever has a text and a number.
fn map_of(calls: &Calls, dungeon: &Value) -> Played<Map> {
    let rows = shapes::grid(calls.heap(), dungeon).unwrap_or_default();
    let is_grid = rows
        .first()
        .is_some_and(|first| !first.is_empty() && rows.iter().all(|row| row.len() == first.len()));
    require(is_grid, || {
        "The dungeon should have a two-dimensional array of monsters, but has none, or a null one."
            .into()
    })?;
    let mut map = Map::new(rows[0].len(), rows.len());
    for (y, row) in rows.iter().enumerate() {
        for (x, cell) in row.iter().enumerate() {
            let is_filled = cell.is_object() || !calls.program().is_java();
            require(is_filled, || {
                format!("The cell ({x}, {y}) holds null. An empty one has a default Monster.")
            })?;
            let fields = || {
                let own = calls.heap().object(cell).into_iter().flat_map(|monster| &monster.fields);
                own.map(|(_, value)| value)
            };
            let initial = fields().find_map(|value| value.text()?.chars().next());
            let level = fields().find_map(|value| u32::try_from(value.number()?).ok());
            if let Some((initial, level)) = initial.zip(level) {
                map.place(x, y, Mark { initial, level }).expect("each cell comes once");
            }
        }
    }
    Ok(map)
}

fn require_map(calls: &Calls, dungeon: &Value, right: &Map, rule: &str) -> Played {
    let got = map_of(calls, dungeon)?;
    if got == *right { Ok(()) } else { Err(Stop::wrong(wrong_map(rule, right, &got))) }
}

fn new_grid(calls: &mut Calls, size: Size) -> Played {
    let dungeon = filled(calls, size, &[])?;
    calls.step("new-grid", |calls| {
        let rule = format!(
            "The array should have {} rows of {} default monsters, indexed [y][x].",
            size.height, size.width
        );
        require_map(calls, &dungeon, &Map::new(size.width, size.height), &rule)?;
        for (name, right) in [("gridWidth", size.width), ("gridHeight", size.height)] {
            let got = calls.heap().fields(&dungeon).find(|(own, _)| is_same_name(own, name));
            let got = got.and_then(|(_, value)| value.number()).unwrap_or(right as i64);
            require(got == right as i64, || {
                format!("{name} should be {right}, but yours is {got}.")
            })?;
        }
        Ok(())
    })
}

fn play(program: &Program, case: &Case) -> Result<Run> {
    if program.keeps_hanging() {
        return Ok(Run::after_hangs());
    }
    let mut calls = Calls::start(program, &[])?;
    let mut output = String::new();
    let mut play = |calls: &mut Calls| {
        let dungeon = filled(calls, case.size, &case.monsters)?;
        let times = if let Action::Shuffle { times } = case.action { times } else { 1 };
        for _ in 0..times {
            match case.action {
                Action::Display => Value::Null,
                Action::Shift(direction) => {
                    calls.call(&dungeon, "shift", &[Value::Text(letter_for(direction).into())])?
                }
                Action::Shuffle { .. } => calls.call(&dungeon, "shuffle", &[])?,
            };
            output += &format!("Grid\n{}\n", drawn(&map_of(calls, &dungeon)?));
        }
        print_grid(calls);
        Ok(())
    };
    let outcome = play(&mut calls);
    calls.into_run(output, outcome)
}

fn print_grid(calls: &mut Calls) {
    calls.code.push("dungeon.printInfo()".into(), None);
    calls.code.print_last();
}

/// The course's menu cannot give these, so a mistake with them is only warned of.
fn negative(calls: &mut Calls, case: &Case) -> Played {
    calls.needs(&["placing", "outside"])?;
    let dungeon = filled(calls, case.size, &[])?;
    let empty = map_of(calls, &dungeon)?;
    for cell in [[-1, 0], [0, -1]] {
        let placed = place(calls, &dungeon, cell, &case.monsters[0]);
        match placed.and_then(|()| require_map(calls, &dungeon, &empty, "")) {
            Err(Stop::Found(check)) if check.has_failed() => {
                let fault =
                    Fault::new("A negative x or y is outside the grid too, and should be skipped.");
                return Err(Check::warn("", fault).into());
            }
            outcome => outcome?,
        }
    }
    Ok(())
}

fn swap(calls: &mut Calls, size: Size, monsters: &[Monster]) -> Played {
    calls.needs(&["placing"])?;
    let dungeon = filled(calls, size, monsters)?;
    let mut right = map_of(calls, &dungeon)?;
    let (last_x, last_y) = (size.width - 1, size.height - 1);
    for [x1, y1, x2, y2] in [[1, 0, 0, 2], [last_x, 1, 0, last_y], [1, 1, 1, 1]] {
        calls.step("swap", |calls| {
            calls.call(&dungeon, "swap", &numbers([x1, y1, x2, y2]))?;
            let mut transposed = right.clone();
            right.swap(y1 * size.width + x1, y2 * size.width + x2);
            let is_transposed = size.width == size.height && {
                transposed.swap(x1 * size.width + y1, x2 * size.width + y2);
                map_of(calls, &dungeon)? == transposed
            };
            let rule = format!("swap should exchange the cells ({x1}, {y1}) and ({x2}, {y2}).");
            require_map(calls, &dungeon, &right, &rule).map_err(|stop| {
                print_grid(calls);
                stop.because(is_transposed.then_some(X_Y_SWAPPED))
            })
        })?;
    }
    Ok(())
}

/// The grid as its monsters describe themselves, which a student's own may do in any way.
fn described(calls: &mut Calls, dungeon: &Value) -> String {
    let grid = shapes::grid(calls.heap(), dungeon).unwrap_or_default();
    let rows: Vec<_> = grid.into_iter().map(<[Value]>::to_vec).collect();
    let (lines, method) = (calls.code.len(), calls.method.clone());
    let mut text = String::new();
    for row in rows {
        for cell in &row {
            let info = calls.call(cell, "getInfo", &[]).unwrap_or_default();
            text += info.text().unwrap_or_default();
        }
        text.push('\n');
    }
    // Unlike `aside`, this also forgets a call that failed.
    calls.code.truncate(lines);
    calls.method = method;
    text
}

fn print_info(calls: &mut Calls, size: Size, monsters: &[Monster]) -> Played {
    calls.needs(&["placing"])?;
    let dungeon = filled(calls, size, monsters)?;
    let right = drawn(&map_of(calls, &dungeon)?);
    calls.step("print-info", |calls| {
        let got = calls.call(&dungeon, "printInfo", &[])?;
        // Spacing, rules and headings are free.
        let rows = |text: &str| -> Vec<String> {
            let cells = |line: &str| {
                line.chars().filter(|&c| c.is_alphanumeric() || c == '*').collect::<String>()
            };
            text.lines().map(cells).filter(|row| !row.is_empty()).collect()
        };
        let got_rows = rows(got.text().unwrap_or_default());
        let has = |right: Vec<String>| {
            !right.is_empty() && got_rows.windows(right.len()).any(|rows| rows == right)
        };
        if has(rows(&right)) || has(rows(&described(calls, &dungeon))) {
            return Ok(());
        }
        calls.code.print_last();
        let got = got.text().map_or_else(|| calls.shown(&got), |text| text.replace('\t', " "));
        Err(Stop::wrong(
            Fault::new("printInfo should return the grid, a row to a line.").comparing(right, got),
        ))
    })
}
