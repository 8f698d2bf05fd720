//! The puzzle, through the keys and the mouse.

use insta::assert_snapshot;

use super::Driver;
use crate::app::Game;
use crate::ui::input::Mouse;
use crate::ui::theme::Paint;
use ratatui::buffer::Cell;

fn on_level(number: usize) -> Driver {
    let mut app = Driver::still(Game::Dungeon);
    app.press("Enter g").type_text(&format!("{number} ")).press("Enter");
    app.shows(&format!("Level {number} of 24"));
    app
}

#[test]
fn the_way_into_each_game_is_in_the_footer_at_every_width_and_esc_leaves_the_tab_as_it_was() {
    for (game, hint) in [
        (Game::Escape, "Enter join"),
        (Game::Tournament, "Enter bet"),
        (Game::Dungeon, "Enter puzzle"),
    ] {
        let mut app = Driver::still(game);
        app.press("→ ↓");
        for width in 80..=120 {
            app.resize((width, 24)).shows(hint).shows("q quit");
        }
        let before = app.frame();
        assert!(app.press("Enter").frame() != before && app.press("→ d Esc").frame() == before);
    }
}

#[test]
fn a_game_that_is_left_goes_on_where_it_was() {
    for (game, keys) in [
        (Game::Escape, "A l Space 5"),
        (Game::Tournament, "← Enter Enter"),
        (Game::Dungeon, "g ↓ ↓ ↓ Enter d s"),
    ] {
        let mut app = Driver::still(game);
        let first = app.press("Enter").frame();
        let left = app.press(keys).frame();
        assert!(left != first && app.press("Esc Enter").frame() == left, "{keys}");
    }
}

#[test]
fn a_win_is_kept_shared_and_leads_on() {
    let mut app = Driver::still(Game::Dungeon);
    app.press("Enter w s d").shows("Solved!").press("c");
    assert_eq!(app.app.out.copied.take().unwrap(), "algocade level 1: 3 moves, par 1 ★★");
    app.press("a").shows("Solved!").press("r d").shows("best ★★★").press("Enter").shows("Level 2");
    app.start_again(Game::Dungeon).press("Enter").shows("Level 2").press("g");
    app.shows("Home, Vampire 3×3 ★★★").shows("Up and down 3×3 ☆☆☆");
    app.type_text("daily")
        .press("Enter h*6")
        .shows("algocade daily 2026-12-25: 6 moves, par 6, 6 hints ★");
    assert_eq!(
        app.read("scores/scores.txt"),
        "algocade scores 1\ndaily-2026-12-25 stars 1\nlevel-1 stars 3\n"
    );
}

#[test]
fn undo_and_reset_take_moves_back_but_not_hints() {
    let mut app = on_level(7);
    app.press("s d").shows("· 2 moves").press("u").shows("· 1 move").press("h r");
    app.shows("· 0 moves").shows("★★☆").press("g Enter").shows("★★☆");
    on_level(2).press("s r w").shows("Solved!");
    assert_snapshot!("puzzle_80x24", on_level(13).press("→ s").snapshot());
}

#[test]
fn a_click_marks_and_a_drag_or_a_drawn_key_slides() {
    on_level(1).click(9, 11).mouse(Mouse::Press, 9, 11).mouse(Mouse::Drag, 25, 11).shows("Solved!");
    on_level(1).click_on("D ▶").shows("Solved!");
    on_level(1).click(9, 4).press("d").shows("it is no move").shows("· 0 moves");
    // Past the edge it wraps once, and going back is an undo.
    on_level(3).mouse(Mouse::Press, 9, 9).mouse(Mouse::Drag, 0, 9).shows("1 move, par 1");
    let mut app = on_level(4);
    app.mouse(Mouse::Press, 9, 4).mouse(Mouse::Drag, 40, 4).shows("· 2 moves");
    app.mouse(Mouse::Drag, 25, 4).shows("· 1 move");
    Driver::still(Game::Dungeon).click_on("A    S").shows("Shifted left");
}

#[test]
fn inside_shows_the_search_and_nothing_moves_for_ever() {
    on_level(8)
        .press("i")
        .shows("They meet")
        .shows("No way is shorter than 4 moves")
        .press("F7")
        .shows("queue has");
    let mut app = Driver::new(Game::Dungeon);
    assert!(app.press("Enter d").app.wake_in().is_some());
    assert_eq!(app.wait(2000).app.wake_in(), None);
}

#[test]
fn a_damaged_file_of_scores_is_noted_and_play_goes_on() {
    let mut app = Driver::still(Game::Dungeon);
    std::fs::create_dir(app.path("scores")).unwrap();
    std::fs::write(app.path("scores/scores.txt"), "algocade scores 9").unwrap();
    app.press("Enter").shows("from a later algocade").press("d").shows("Solved!");
}

#[test]
fn q_asks_first_and_the_level_last_played_opens_again() {
    let mut app = Driver::still(Game::Dungeon);
    app.press("Enter g 1 3 Enter q w a s d").shows("Quit algocade?").press("Enter").lacks("Quit?");
    assert!(!app.press("q n").app.is_done() && app.press("q y").app.is_done());
    app.start_again(Game::Dungeon).press("Enter").shows("Level 13 of 24");
    app.press("h*12").shows("Solved!");
    assert!(app.press("q").app.is_done());
    app.start_again(Game::Dungeon).press("Enter").shows("Level 14 of 24");
}

#[test]
fn a_5x5_puzzle_has_pictures_at_80x24_and_lairs_and_lines_show_at_every_size() {
    let mut app = on_level(22);
    let is_pixel = |cell: &&Cell| Paint::halves_of(cell).is_some();
    let dragon = Paint::lettered(b'D', 0);
    let frame = app.shows("✓ Dragon").shows("→Ghost").frame().0;
    let mut pixels = frame.content.iter().filter(is_pixel).filter_map(Paint::halves_of);
    assert!(pixels.any(|halves| halves.contains(&dragon)));

    for width in [44, 60, 72, 80, 100, 140, 200] {
        for height in [12, 16, 20, 23, 24, 25, 30, 40, 55] {
            let screen = app.resize((width, height)).screen();
            let count = |texts: &[&str]| {
                texts.iter().map(|text| screen.matches(text).count()).sum::<usize>()
            };
            assert_eq!([count(&["↔"]), count(&["↕"])], [4, 4], "{screen}");
            assert_eq!(count(&["Dragon", "[D]"]), 8, "{screen}");
        }
    }
}
