use ratatui::layout::Position;

use super::*;
use crate::dice::Dice;
use crate::ui::input::KeyCode::{Backspace, Delete, Enter, Esc, F, Left, Right, Tab, Up};
use crate::ui::input::{Mouse, ctrl, key, letter};
use crate::ui::theme::Background;

/// A decoder, and all that it has given.
#[derive(Default)]
struct Line {
    decoder: Decoder,
    heard: Heard,
}

impl Line {
    fn send(mut self, bytes: impl AsRef<[u8]>) -> Self {
        self.decoder.feed(bytes.as_ref(), &mut self.heard);
        self
    }

    fn pause(mut self, millis: u64) -> Self {
        self.decoder.advance(Duration::from_millis(millis));
        self.decoder.expire(&mut self.heard);
        self
    }
}

fn send(bytes: impl AsRef<[u8]>) -> Line {
    Line::default().send(bytes)
}

fn typed(text: &str) -> Vec<Input> {
    text.chars().map(|c| Input::Key(letter(c))).collect()
}

/// Bytes that terminals send, and what each means.
fn vocabulary() -> Vec<(&'static str, Option<Input>)> {
    let keys = [
        ("a", letter('a')),
        ("[", letter('[')),
        ("É", letter('É')),
        ("李", letter('李')),
        ("😀", letter('😀')),
        ("\r", key(Enter)),
        ("\t", key(Tab)),
        ("\x13", ctrl('s')),
        ("\x08", key(Backspace)),
        ("\x7f", key(Backspace)),
        ("\x1b[127;5u", key(Backspace).with_ctrl()),
        ("\x1b[C", key(Right)),
        ("\x1bOA", key(Up)),
        ("\x1b[1;5D", key(Left).with_ctrl()),
        ("\x1b[3~", key(Delete)),
        ("\x1b[18~", key(F(7))),
        ("\x1b[[B", key(F(2))),
        ("\x1b[Z", key(Tab).with_shift()),
        ("\x1b\t", key(Tab).with_shift()),
        ("\x1b\x1b[D", key(Left).with_alt()),
        ("\x1bb", letter('b').with_alt()),
        ("\x1bOM", key(Enter)),
        ("\x1b\x7f", key(Backspace).with_alt()),
        ("\x1b[3;5~", key(Delete).with_ctrl()),
        ("\x1b[1;2R", key(F(3)).with_shift()),
        ("\x1b[1;6C", key(Right).with_ctrl().with_shift()),
        ("\x1b[115;5u", ctrl('s')),
    ];
    let others = [
        ("\x1b[<0;5;7M", Input::Mouse(Mouse::Press, Position::new(4, 6))),
        ("\x1b[<32;200;7M", Input::Mouse(Mouse::Drag, Position::new(199, 6))),
        ("\x1b[<0;5;7m", Input::Mouse(Mouse::Release, Position::new(4, 6))),
        ("\x1b[M %'", Input::Mouse(Mouse::Press, Position::new(4, 6))),
        ("\x1b[200~\x1b[201~", Input::Paste(String::new())),
        (
            "\x1b[200~李\r\n\x1b[C\x1b[201\tq\x1b[201~",
            Input::Paste("李\r\n\x1b[C\x1b[201\tq".into()),
        ),
    ];
    let meaningless = [
        "\x1b[E",
        "\x1b[2~",
        "\x1b[I",
        "\x1b[99;99z",
        "\x1b[?62;22c",
        "\x1b[?2026;2$y",
        "\x1b[<0;0;0M",
        "\x1b[201~",
        "\x1bOk",
        "\x1b[7$",
        "\x1b[8^",
        "\x1b[a",
        "\x1bOd",
        "\x1bO5C",
        "\x1b]11;rgb:ffff/ffff/ffff\x07",
        "\x1bP>|xterm(388)\x1b\\",
        "\x1b_Gi=1;OK\x1b\\",
    ];
    let mut all: Vec<_> = keys.map(|(bytes, key)| (bytes, Some(Input::Key(key)))).into();
    all.extend(others.map(|(bytes, input)| (bytes, Some(input))));
    all.extend(meaningless.map(|bytes| (bytes, None)));
    all
}

#[test]
fn a_stream_cut_at_any_byte_gives_the_same_inputs() {
    let vocabulary = vocabulary();
    for seed in 0..4 {
        let mut dice = Dice::new(seed);
        let words: Vec<_> = (0..300).map(|_| dice.choose(&vocabulary)).collect();
        let stream: Vec<u8> = words.iter().flat_map(|(bytes, _)| bytes.bytes()).collect();
        let meant: Vec<Input> = words.iter().filter_map(|(_, input)| input.clone()).collect();
        assert_eq!(send(&stream).heard.inputs, meant);
        for at in 1..stream.len() {
            assert_eq!(
                send(&stream[..at]).pause(20).send(&stream[at..]).heard.inputs,
                meant,
                "cut at {at}"
            );
        }
        let mut dripping = Line::default();
        for &byte in &stream {
            dripping = dripping.send([byte]).pause(20);
        }
        assert_eq!(dripping.heard.inputs, meant);
    }
}

#[test]
fn after_any_bytes_and_a_pause_a_letter_arrives() {
    let pieces =
        ["\x1b", "\x1b[", "\x1bO", "\x1b]", "\x1bP", "\x1b[200~", "\x1b[<", "M", "0", "1;", "["];
    for seed in 0..30_000 {
        let mut dice = Dice::new(seed);
        let mut line = Line::default();
        for _ in 0..dice.index(12) {
            line = match dice.index(5) {
                0 => line.pause(dice.roll(0..=60).into()),
                1 | 2 => line.send([dice.roll(0..=255) as u8]),
                _ => line.send(dice.choose(&pieces)),
            };
        }
        let mut line = line.pause(1000);
        assert_eq!(line.decoder.due_in(), None, "seed {seed}");
        line.heard.inputs.clear();
        let c = char::from(*dice.choose(b"aAzZCMmOPu"));
        assert_eq!(line.send(c.to_string()).heard.inputs, typed(&c.to_string()), "seed {seed}");
    }
}

#[test]
fn a_lone_esc_acts_within_50_ms() {
    assert_eq!(send("\x1b").pause(45).heard.inputs, [Input::Key(key(Esc))]);
    assert_eq!(
        send("\x1b\x1b").pause(45).heard.inputs,
        [Input::Key(key(Esc)), Input::Key(key(Esc))]
    );
    assert_eq!(
        send("\x1b\x1b[200~x\x1b[201~").heard.inputs,
        [Input::Key(key(Esc)), Input::Paste("x".into())]
    );
}

#[test]
fn an_unfinished_sequence_eats_no_key() {
    for start in ["\x1b[", "\x1bO", "\x1b[1;", "\x1b[<0;", "\x1b[M", "\x1b]11;", "\x1b\x1b["] {
        assert_eq!(send(start).pause(45).send("123 go").heard.inputs, typed("123 go"), "{start:?}");
        // A control key is no part of any sequence, so it needs no pause.
        assert_eq!(send(start).send("\x13").heard.inputs, [Input::Key(ctrl('s'))], "{start:?}");
    }
    assert_eq!(send("\x1bPress").pause(45).heard.inputs[1..], typed("ress"));
    assert_eq!(send(b"\xE6\x9Da").heard.inputs, typed("a"));
}

#[test]
fn a_paste_that_never_ends_is_pasted_after_a_second() {
    let line = send("\x1b[200~first").pause(900).send(" line\x1b[2").pause(900);
    assert_eq!(line.heard.inputs, []);
    let line = line.pause(100);
    assert_eq!(line.heard.inputs, [Input::Paste("first line".into())]);
    assert_eq!(line.send("01~x").heard.inputs[1..], typed("x"));
}

#[test]
fn a_rest_that_comes_late_is_no_typing() {
    let late = |start: &str, rest: &str| send(start).pause(500).send(rest).heard.inputs;
    assert_eq!(late("\x1b", "[C"), [Input::Key(key(Right))]);
    assert_eq!(late("\x1b", "[200~x\x1b[201~"), [Input::Paste("x".into())]);
    let very_late = send("\x1b").pause(60_000).send("[200~x\x1b[201~");
    assert_eq!(very_late.heard.inputs, [Input::Paste("x".into())]);
    assert_eq!(late("\x1b[20", "0~x\x1b[201~"), [Input::Paste("x".into())]);
    assert_eq!(late("\x1b[<0;5", ";7M"), [Input::Mouse(Mouse::Press, Position::new(4, 6))]);
    assert_eq!(late("\x1b[", "C\x1b[C"), [Input::Key(key(Right)), Input::Key(key(Right))]);
    assert_eq!(late("\x1b]11;rgb:ff", "ff/ffff/ffff\x07"), []);
    assert_eq!(late("\x1b", "[x] done")[1..], typed("[x] done"));
    assert_eq!(send(b"\xE6").pause(5000).send(b"\x9D\x8E").heard.inputs, typed("李"));
}

#[test]
fn an_esc_that_the_app_has_had_is_called_false_only_if_it_was() {
    let is_false = |start: &str, rest: &str| {
        let handled = Line { heard: Heard::default(), ..send(start).pause(1000) };
        handled.send(rest).heard.esc_was_false
    };
    assert!(is_false("\x1b", "[C"));
    assert!(!is_false("\x1b", "\x1b[C"));
    assert!(!is_false("\x1b[200~x\x1b", "[201~"));
}

#[test]
fn replies_are_heard_and_never_typed_however_they_are_divided() {
    let replies = b"\x1b]11;rgb:fdfd/f6f6/e3e3\x1b\\\x1b[?62;22c";
    let length = replies.len();
    for (first, second) in (0..length).flat_map(|a| (a + 2..length).map(move |b| (a, b))) {
        let mut line = Line::default();
        line.decoder.awaits_replies = true;
        for part in [&replies[..first], &replies[first..second], &replies[second..], b"x"] {
            line = line.send(part).pause(300);
        }
        let context = format!("cut at {first} and {second}");
        assert_eq!(line.heard.background, Some(Background::Light), "{context}");
        assert!(!line.decoder.awaits_replies, "{context}");
        // A lone ESC or `ESC ]` has to be taken for a key, but neither types anything.
        line.heard.inputs.retain(|input| matches!(input, Input::Key(key) if key.typed().is_some()));
        assert_eq!(line.heard.inputs, typed("x"), "{context}");
    }
}

#[test]
fn a_background_is_read_with_any_number_of_digits() {
    let heard = |colour: &str| send(format!("\x1b]11;{colour}\x07")).heard.background;
    for dark in ["rgb:0000/2b2b/3636", "rgb:30/0a/24", "rgb:0/0/f", "rgba:0000/0000/0000/ffff"] {
        assert_eq!(heard(dark), Some(Background::Dark), "{dark}");
    }
    assert_eq!(heard("rgb:f/f/f"), Some(Background::Light));
    assert_eq!([heard("?"), heard("rgb:ff/ff"), heard("rgb:ff/ff/zz")], [None; 3]);
}
