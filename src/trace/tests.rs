//! Recordings of made-up programs, which change their objects at random.

use std::collections::HashMap;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::cursor::Cursor;
use super::ending::{Ending, Limit};
use super::keys::KEYS;
use super::recording::Recording;
use super::source::{IndexUse, Source};
use super::{Feed, TraceTab};
use crate::dice::Dice;
use crate::lessons::{Command, Inside};
use crate::program::protocol::{self, Event, Id, Object, Value};
use crate::tab::{Outbox, Settings, Tab};
use crate::ui::input::Input;
use crate::ui::layer::Answer;
use crate::ui::{Animation, FRAME, Surface, Way};

const CALL: Id = 0;
const CODE: &str = "p[i] = q[i][j] # 漢\n\tprint('''a\n\x1b''')\n";

fn object(class: &str, fields: &[(&str, Value)], items: Option<Vec<Value>>) -> Object {
    let fields = fields.iter().map(|(name, value)| (name.to_string(), value.clone())).collect();
    Object { class: class.into(), fields, items, ..Object::default() }
}

fn add(recording: &mut Recording, objects: HashMap<Id, Object>) {
    let line = recording.steps.len() as u32 % 3 + 1;
    let step = protocol::Step {
        event: Event::Line,
        value: Value::Null,
        kept: 0,
        calls: vec![(Value::Object { id: CALL }, "a.py".into(), line)],
        statics: Vec::new(),
        objects,
        errors: "é\n".into(),
    };
    recording.add(step, |key| Source::new(key, key, CODE, false));
}

/// Also gives all the objects of each step. An object's class follows from its number.
fn random_recording(dice: &mut Dice) -> (Recording, Vec<HashMap<Id, Object>>) {
    let count = *dice.choose(&[8, 16, 200]);
    let mut recording = Recording::default();
    let mut states = vec![HashMap::new()];
    for step in 0..25 {
        let mut changed = HashMap::new();
        for id in (0..count).filter(|id| step == 0 || (id + step) % 3 == 0) {
            let mut of_class = |class: Id| match dice.index(5) {
                0 => Value::Null,
                _ => Value::Object {
                    id: (dice.index(count as usize / 8 - 1) as Id * 8 + class).max(1),
                },
            };
            let own = [of_class(id % 8), of_class(id % 8), of_class(id % 8)];
            let others = [1, 2, 3, 4, 5, 6, 7].map(of_class);
            let data = match dice.index(4) {
                0 => Value::Text("漢\x1b字 and a long text after it".into()),
                _ => Value::Whole(i64::from(dice.roll(0..=40)) - 9),
            };
            let length = dice.index(count as usize);
            let links = ["x", "y", "z"].into_iter().zip(own).take(id as usize % 8);
            let made = match id % 8 {
                0 => {
                    let mut variables: Vec<_> = "a b c d p q r".split(' ').zip(others).collect();
                    variables.extend([("i", data.clone()), ("j", data)]);
                    object("Owner", &variables[..9 - step as usize % 2], None)
                }
                1..=3 => {
                    let fields: Vec<_> = links.chain([("v", data)]).collect();
                    object(&format!("Node{}", id % 8), &fields, None)
                }
                4 => object("Pet", &[("v", data), ("w", others[3].clone())], None),
                5 => object("list", &[], Some((0..length as i64).map(Value::Whole).collect())),
                6 => object("list", &[], Some(vec![others[4].clone(); length])),
                _ => object("list", &[], Some(others[..length.min(7)].into())),
            };
            changed.insert(id, made);
        }
        states.push(states[step as usize].clone().into_iter().chain(changed.clone()).collect());
        add(&mut recording, changed);
    }
    recording.ending = Some(Ending::Limit(Limit::Time));
    states.remove(0);
    (recording, states)
}

#[test]
fn a_cursor_has_each_steps_objects_from_wherever_it_comes() {
    let dice = &mut Dice::new(1);
    for _ in 0..10 {
        let (recording, states) = random_recording(dice);
        let mut cursor = Cursor::default();
        for _ in 0..40 {
            let step = dice.index(states.len() - 1);
            cursor.seek(&recording, step);
            assert!(states[step].iter().all(|(&id, right)| cursor.heap[id] == *right));
        }
    }
}

#[test]
fn any_objects_can_be_drawn_at_any_size_and_keys_keep_the_step_in_range() {
    let dice = &mut Dice::new(2);
    let keys: Vec<_> = KEYS.help().into_iter().flat_map(|line| line.keys).collect();
    for _ in 0..40 {
        let feed = Feed::of(random_recording(dice).0);
        let mut tab =
            TraceTab::new(Settings { seed: 0, animation: Animation::On }, "".into(), feed);
        for _ in 0..40 {
            let out = &mut Outbox::default();
            tab.handle(&Input::Key(*dice.choose(&keys)), out);
            if out.dialog.is_some() {
                tab.answer(Answer::Picked(0), out).unwrap();
            }
            tab.stepper_mut().obey(Command::Step(Way::Forward), Inside::Shut);
            tab.stepper_mut().advance(FRAME * dice.roll(0..=9), Inside::Shut);
            let area = Rect::new(0, 0, dice.roll(44..=160) as u16, dice.roll(9..=50) as u16);
            let mut buffer = Buffer::empty(area);
            tab.layout(area, Inside::Shut);
            tab.draw(&mut Surface::new(&mut buffer), Inside::Shut);
            let screen: String = buffer.content.iter().map(|cell| cell.symbol()).collect();
            assert!(screen.contains(" of 25 ") && !screen.contains('\x1b'), "{screen}");
        }
    }
}

#[test]
fn a_step_keeps_only_what_has_changed_and_too_much_of_that_is_a_limit() {
    let array = |from: i64, step: i64| {
        let items = (0..1000).map(|at| Value::Whole(if at >= from { step } else { 0 }));
        HashMap::from([(1, object("int[]", &[], Some(items.collect())))])
    };
    let mut recording = Recording::default();
    (0..3).for_each(|step| add(&mut recording, array(999, step)));
    assert!(recording.steps[2].changes.iter().map(|change| change.bytes()).sum::<usize>() < 300);
    let is_full = |step| {
        add(&mut recording, array(0, step));
        matches!(recording.limit_reached(), Some(Limit::Memory))
    };
    assert!((3..3000).any(is_full));
}

#[test]
fn indexes_are_read_from_the_code() {
    let code = "a[j + 1] = g[r][c]; t[self.n] = b[k[m]]; l.get(x); z[p + q]; g[0][y--]";
    let source = Source::new("", "", code, true);
    let shown = |used: &IndexUse| {
        format!("{}{}{}", used.array, if used.is_column { "," } else { ":" }, used.index)
    };
    let found: Vec<_> = source.indexes.iter().map(shown).collect();
    assert_eq!(found, ["a:j", "g:0", "g,c", "g:r", "g,y", "k:m", "l:x", "t:n"]);
}

/// The upper pane at 80x24, at the last step. A node is its number, its value and its links.
fn picture(steps: &[&[(Id, i64, &[Id])]]) -> String {
    let pointer = |id: Id| if id == CALL { Value::Null } else { Value::Object { id } };
    let mut recording = Recording::default();
    for nodes in steps {
        let node = |&(id, value, targets): &(Id, i64, &[Id])| {
            let links = ["x", "y"].into_iter().zip(targets.iter().copied().map(pointer));
            let fields: Vec<_> = links.chain([("v", value.into())]).collect();
            (id, object("Node", &fields, None))
        };
        let call = (CALL, object("f", &[("top", pointer(1))], None));
        add(&mut recording, nodes.iter().map(node).chain([call]).collect());
    }
    recording.ending = Some(Ending::Exit);
    let settings = Settings { seed: 0, animation: Animation::Off };
    let mut tab = TraceTab::new(settings, "".into(), Feed::of(recording));
    tab.stepper_mut().obey(Command::End, Inside::Shut);
    let mut buffer = Buffer::empty(Rect::new(0, 0, 80, 21));
    tab.layout(buffer.area, Inside::Shut);
    tab.draw(&mut Surface::new(&mut buffer), Inside::Shut);
    let row = |y| (0..80).map(|x| buffer[(x, y)].symbol()).collect::<String>() + "\n";
    (0..12).map(row).collect()
}

#[test]
fn a_cycle_a_loss_a_fold_and_a_tree_are_drawn_as_they_are() {
    let list: &[(Id, i64, &[Id])] = &[(1, 10, &[2]), (2, 20, &[3]), (3, 30, &[4]), (4, 40, &[0])];
    let links: Vec<_> = (1..=50).map(|id| [(id + 1) % 51]).collect();
    let long: Vec<_> = (1..).zip(&links).map(|(id, next)| (id, id.into(), &next[..])).collect();
    let pictures = [
        picture(&[list, &[(4, 40, &[2])]]),
        picture(&[list, &[(1, 10, &[4])]]),
        picture(&[&[(1, 1, &[2, 0]), (2, 2, &[3, 1]), (3, 3, &[0, 2])], &[(3, 3, &[0, 1])]]),
        picture(&[&long, &[(25, 99, &[26])]]),
        picture(&[&[(1, 5, &[2, 3]), (2, 2, &[0, 4]), (3, 8, &[0, 0]), (4, 3, &[0, 0])]]),
    ];
    insta::assert_snapshot!(pictures.concat());
}
