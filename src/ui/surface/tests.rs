use ratatui::widgets::{Block, BorderType};

use super::*;
use crate::dice::Dice;

fn drawn(width: u16, height: u16, draw: impl FnOnce(&mut Surface)) -> Vec<String> {
    let mut buffer = Buffer::empty(Rect::new(0, 0, width, height));
    draw(&mut Surface::new(&mut buffer));
    let row = |y| (0..width).map(|x| buffer[(x, y)].symbol()).collect();
    (0..height).map(row).collect()
}

#[test]
fn text_is_clipped_and_never_leaves_half_a_wide_character() {
    let rows = drawn(8, 2, |surface| {
        surface.part(1, 0, 4, 1).put(-1, 0, "abcd李", theme::TEXT);
        surface.put(0, 1, "李雷\x1b", theme::TEXT);
        surface.put(1, 1, "|", theme::TEXT);
        surface.put(0, 9, "below", theme::TEXT);
    });
    assert_eq!(rows, [" bcd    ", " |雷 ␛   "]);
}

#[test]
fn a_widget_may_be_partly_out_of_view() {
    let rows = drawn(4, 3, |surface| {
        surface.put(0, 0, "under", theme::TEXT);
        surface.part(-2, -1, 5, 3).border(theme::TEXT);
        surface.part(1, 2, 9, 1).render("ab李");
    });
    assert_eq!(rows, ["un│e", "──╯ ", " ab "]);
}

#[test]
fn a_border_looks_like_one_whole_block_at_any_size() {
    for width in 0..5 {
        for height in 0..5 {
            let by_edges = drawn(6, 6, |surface| {
                surface.part(1, 1, width, height).border(theme::TEXT);
            });
            let whole = drawn(6, 6, |surface| {
                let block = Block::bordered().border_type(BorderType::Rounded);
                surface.part(1, 1, width, height).render(block);
            });
            assert_eq!(by_edges, whole, "{width}x{height}");
        }
    }
}

#[test]
fn no_widget_can_show_a_hidden_character() {
    let rows = drawn(6, 2, |surface| {
        surface.part(0, 0, 6, 1).render(styled("a\x1b\u{202E}b", theme::TEXT));
        surface.part(0, 1, 6, 1).render("a\x1b\u{202E}b");
    });
    assert_eq!(rows, ["a␛�b  ", "ab    "]);
}

#[test]
fn prose_stays_in_its_area_and_loses_nothing() {
    for seed in 0..3000 {
        let mut dice = Dice::new(seed);
        let pieces = ["a", "bc", " ", " ", "李", "e\u{301}", "👩‍👩‍👧"];
        let text: String = (0..dice.index(30)).map(|_| *dice.choose(&pieces)).collect();
        let width = 3 + signed(dice.index(12));
        let rows = drawn(20, 60, |surface| {
            surface.part(0, 0, width, 60).prose(0, &text, theme::TEXT);
        });
        assert_eq!(rows.concat().replace(' ', ""), text.replace(' ', ""), "{text:?} in {width}");
        for row in &rows {
            let last = clusters(row).nth(width as usize - 1).unwrap();
            let beyond: String = clusters(row).skip(width as usize).collect();
            assert!(width_of(last) == 1 && beyond.trim().is_empty(), "{text:?} in {width}");
        }
    }
}
