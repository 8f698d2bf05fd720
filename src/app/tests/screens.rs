//! Snapshots. After a change that is meant, `INSTA_UPDATE=always cargo test` rewrites them.

use insta::assert_snapshot;
use ratatui::style::{Color, Modifier};

use super::{Driver, FULL_TABS, SETTLED, TIES, largest_file};
use crate::app::Game;
use crate::ui::theme::{Role, Theme};

#[test]
fn each_tab_at_both_sizes() {
    for (width, height) in [(80, 24), (140, 40)] {
        let name = |screen| format!("{screen}_{width}x{height}");
        let mut app = Driver::still(Game::Escape);
        app.resize((width, height));
        assert_snapshot!(name("escape"), app.press("↓*12 → →").snapshot());
        assert_snapshot!(name("escape_end"), app.press("End").snapshot());
        app.press("Tab")
            .type_text("Hello John. Every word that you type here becomes one node of a list.");
        assert_snapshot!(name("words"), app.press("Ctrl+P").type_text(" Bye").snapshot());
        assert_snapshot!(name("tournament"), app.press("Tab ↓*5 → →").snapshot());
        assert_snapshot!(name("tournament_end"), app.press("End").snapshot());
        assert_snapshot!(name("dungeon"), app.press("Tab w").snapshot());
    }
}

#[test]
fn the_middle_of_each_motion() {
    let motions = [
        ("seat_to_queue", Game::Escape, "↓*3", 230),
        ("queue_to_room", Game::Escape, "↓*10", 250),
        ("score_counts_up", Game::Escape, "↓*9 →", 250),
        ("door_opens", Game::Escape, "↓*9 →", 620),
        ("rows_make_way", Game::Escape, "↓*12 → →", 700),
        ("confetti", Game::Escape, "End ← →", 900),
        ("animals_enter", Game::Tournament, "↓ ↓", 300),
        ("hit_lands", Game::Tournament, "↓ →", 330),
        ("health_drains", Game::Tournament, "↓ →", 420),
        ("winner_advances", Game::Tournament, "↓ ↓ ← ← →", 650),
        ("champion", Game::Tournament, "↓*8", 900),
        ("results_sort", Game::Tournament, "↓*9", 400),
        ("monsters_wrap", Game::Dungeon, "a", 110),
        ("monsters_fly", Game::Dungeon, "Space", 280),
        ("bars_swap", Game::Escape, "↓*10 → i ↓ →*3", 140),
        ("link_grows", Game::Words, "a Space b F2 F7*9 F8*4", 175),
    ];
    for (name, game, keys, millis) in motions {
        let mut app = Driver::new(game);
        // Paused, so that only this one thing moves.
        app.press(if matches!(game, Game::Escape | Game::Tournament) { "Space" } else { "" })
            .press(keys);
        let first = app.frame();
        let middle = app.wait(millis).frame();
        assert_snapshot!(format!("motion_{name}"), app.snapshot());
        assert!(middle != first && middle != app.wait(SETTLED).frame(), "{name} does not move");
    }
}

#[test]
fn inside_in_each_tab() {
    assert_snapshot!("inside_hash", Driver::on(Game::Escape, TIES).press("i ↓*18 →").snapshot());
    assert_snapshot!(
        "inside_not_stable",
        Driver::on(Game::Escape, TIES).press("i ↓*19 →*4").snapshot()
    );
    assert_snapshot!(
        "inside_split",
        Driver::on(Game::Words, "one twothree four").press("F2 →*7 Space F7").snapshot()
    );
    assert_snapshot!("inside_fight", Driver::still(Game::Tournament).press("i ↓ →*6").snapshot());
    assert_snapshot!(
        "inside_sort",
        Driver::still(Game::Tournament).press("i End ↑ ↑ →*13").snapshot()
    );
    assert_snapshot!(
        "inside_search",
        Driver::still(Game::Tournament).resize((140, 40)).press("i End ↑ →").snapshot()
    );
    assert_snapshot!("inside_shift", Driver::still(Game::Dungeon).press("i w F7*3").snapshot());
    assert_snapshot!(
        "inside_shuffle",
        Driver::still(Game::Dungeon).press("i Space F7*12").snapshot()
    );
}

#[test]
fn help_scrolls_to_its_last_key() {
    let mut app = Driver::still(Game::Tournament);
    assert_snapshot!("help", app.press("?").snapshot());
    app.lacks("Ctrl+Q").press("PageDown").shows("q Ctrl+Q Ctrl+C quit").press("?").lacks("Help");
}

#[test]
fn no_name_pushes_a_border() {
    for game in FULL_TABS {
        let mut app = Driver::on(game, largest_file(game));
        for keys in ["Esc Esc", "F8*3", "↓*510 F8*5", "F2 F8*9", "End", "F2"] {
            for size in [(80, 24), (140, 40)] {
                app.press(keys).resize(size).assert_is_whole(&format!("{game:?} after {keys:?}"));
            }
        }
    }
}

#[test]
fn without_colour_what_is_marked_is_reversed() {
    let mut app = Driver::still(Game::Dungeon);
    let coloured = app.resize((140, 40)).press("w i").frame().0;
    let mut plain = coloured.clone();
    Theme::colourless().apply(&mut plain);
    for (plain, coloured) in plain.content.iter().zip(&coloured.content) {
        assert_eq!((plain.fg, plain.bg), (Color::Reset, Color::Reset));
        let is_filled = Role::of(coloured.bg).is_some();
        assert!(!is_filled || plain.modifier.contains(Modifier::REVERSED));
    }
}
