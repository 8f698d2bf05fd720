//! Turns terminput's events into the app's input, and takes out the differences between terminals.

use ratatui::layout::Position;
use terminput::{self as raw, KeyModifiers, MouseButton, MouseEventKind, ScrollDirection};

use crate::ui::input::{Input, Key, KeyCode, Mouse, ctrl, key, letter};

/// How far one notch of the wheel scrolls.
const WHEEL_ROWS: isize = 3;

/// `None` for what the app has no use for, such as the release of a key.
pub fn input(event: raw::Event) -> Option<Input> {
    match event {
        raw::Event::Key(event) => pressed_key(event).map(Input::Key),
        raw::Event::Paste(text) => Some(Input::Paste(text)),
        raw::Event::Mouse(event) => {
            Some(Input::Mouse(mouse(event)?, Position::new(event.column, event.row)))
        }
        raw::Event::Resize { .. } | raw::Event::FocusGained | raw::Event::FocusLost => None,
    }
}

fn pressed_key(event: raw::KeyEvent) -> Option<Key> {
    let known_modifiers = KeyModifiers::CTRL | KeyModifiers::ALT | KeyModifiers::SHIFT;
    let is_known = known_modifiers.contains(event.modifiers) && is_used(event.code);
    if event.kind == raw::KeyEventKind::Release || !is_known {
        return None;
    }
    let pressed = Key {
        code: event.code,
        ctrl: event.modifiers.contains(KeyModifiers::CTRL),
        alt: event.modifiers.contains(KeyModifiers::ALT),
        shift: event.modifiers.contains(KeyModifiers::SHIFT),
    };
    Some(normalised(pressed))
}

fn is_used(code: KeyCode) -> bool {
    use KeyCode::*;
    matches!(code, Char(_) | F(_) | Backspace | Delete | Enter | Esc | Tab)
        || matches!(code, Left | Right | Up | Down | Home | End | PageUp | PageDown)
}

fn normalised(pressed: Key) -> Key {
    let only_ctrl = pressed.ctrl && !pressed.alt;
    // Windows reports AltGr as Ctrl and Alt together. Elsewhere that is Esc before a control key.
    let alt_gr = cfg!(windows) && pressed.ctrl && pressed.alt;
    match pressed.code {
        // The bytes 0x08 and 0x0A. Some terminals send 0x08 for Backspace, so it cannot delete a
        // word, though many send it for Ctrl+Backspace.
        KeyCode::Char('h') if only_ctrl => key(KeyCode::Backspace),
        KeyCode::Char('j') if only_ctrl => key(KeyCode::Enter),
        // The Linux console sends Shift+Tab as ESC and Tab.
        KeyCode::Tab if pressed.alt => key(KeyCode::Tab).with_shift(),
        KeyCode::Char(c) if only_ctrl => ctrl(c.to_ascii_lowercase()),
        KeyCode::Char(c) if alt_gr && !c.is_ascii_alphabetic() => letter(c),
        KeyCode::Char(_) | KeyCode::Backspace | KeyCode::Enter => Key { shift: false, ..pressed },
        _ => pressed,
    }
}

fn mouse(event: raw::MouseEvent) -> Option<Mouse> {
    let sideways = event.modifiers.contains(KeyModifiers::SHIFT);
    Some(match event.kind {
        MouseEventKind::Down(MouseButton::Left) => Mouse::Press,
        MouseEventKind::Drag(MouseButton::Left) => Mouse::Drag,
        MouseEventKind::Up(MouseButton::Left) => Mouse::Release,
        MouseEventKind::Scroll(ScrollDirection::Up) if sideways => Mouse::SideWheel(-WHEEL_ROWS),
        MouseEventKind::Scroll(ScrollDirection::Down) if sideways => Mouse::SideWheel(WHEEL_ROWS),
        MouseEventKind::Scroll(ScrollDirection::Up) => Mouse::Wheel(-WHEEL_ROWS),
        MouseEventKind::Scroll(ScrollDirection::Down) => Mouse::Wheel(WHEEL_ROWS),
        MouseEventKind::Scroll(ScrollDirection::Left) => Mouse::SideWheel(-WHEEL_ROWS),
        MouseEventKind::Scroll(ScrollDirection::Right) => Mouse::SideWheel(WHEEL_ROWS),
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn press(code: KeyCode, modifiers: KeyModifiers) -> Key {
        pressed_key(raw::KeyEvent::new(code).modifiers(modifiers)).unwrap()
    }

    #[test]
    fn terminals_that_differ_give_the_same_key() {
        use KeyCode::Char;
        assert_eq!(press(Char('j'), KeyModifiers::CTRL), key(KeyCode::Enter));
        assert_eq!(press(Char('Z'), KeyModifiers::CTRL | KeyModifiers::SHIFT), ctrl('z'));
        assert_eq!(press(Char('W'), KeyModifiers::SHIFT), letter('W'));
        let alt_gr = press(Char('@'), KeyModifiers::CTRL | KeyModifiers::ALT);
        assert_eq!(alt_gr.typed(), cfg!(windows).then_some('@'));
        assert_eq!(press(Char('x'), KeyModifiers::ALT).typed(), None);
    }

    #[test]
    fn a_release_is_no_press() {
        let mut release = raw::KeyEvent::from(KeyCode::Enter);
        release.kind = raw::KeyEventKind::Release;
        assert_eq!(pressed_key(release), None);
    }

    #[test]
    fn shift_turns_the_wheel_sideways_and_other_buttons_do_nothing() {
        let translated =
            |kind, modifiers| mouse(raw::MouseEvent { kind, column: 0, row: 0, modifiers });
        assert_eq!(
            translated(MouseEventKind::Scroll(ScrollDirection::Up), KeyModifiers::NONE),
            Some(Mouse::Wheel(-3))
        );
        assert_eq!(
            translated(MouseEventKind::Scroll(ScrollDirection::Down), KeyModifiers::SHIFT),
            Some(Mouse::SideWheel(3))
        );
        assert_eq!(translated(MouseEventKind::Down(MouseButton::Right), KeyModifiers::NONE), None);
    }
}
