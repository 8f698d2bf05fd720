//! Playing, stepping and seeking in Escape and Tournament.

use super::{Driver, SETTLED, TIES, largest_file};
use crate::app::Game;
use crate::lessons::Inside;
use crate::ui::input::Mouse;

#[test]
fn the_sample_takes_under_a_minute_and_then_sleeps() {
    let mut app = Driver::new(Game::Escape);
    app.wait(40_000).lacks("wins").wait(8000).shows("Dell wins with 88!");
    assert_eq!(app.app.wake_in(), None);
}

#[test]
fn time_is_kept_by_the_clock_and_not_by_frames() {
    let mut smooth = Driver::new(Game::Tournament);
    let mut slow = Driver::new(Game::Tournament);
    let mut fast = Driver::new(Game::Tournament);
    for _ in 0..1000 {
        smooth.wait(16);
    }
    assert_eq!(smooth.frame(), slow.wait(16_000).frame());
    assert_eq!(
        smooth.frame(),
        fast.press("+*9").shows("16×").wait(1000).press("-*9").shows("¼×").press("+ +").frame()
    );
}

#[test]
fn a_tab_plays_only_while_it_is_in_view() {
    let mut app = Driver::new(Game::Escape).without_greeting();
    let before = app.wait(2000).frame();
    assert_eq!(app.press("4").wait(9000).press("1 ?").wait(9000).press("Esc").frame(), before);
}

#[test]
fn restarting_in_mid_motion_leaves_nothing_of_the_old_run() {
    for game in [Game::Escape, Game::Tournament] {
        let mut app = Driver::new(game).without_greeting();
        assert_eq!(app.frame(), app.wait(9100).press("r").frame());
    }
}

#[test]
fn a_held_key_builds_no_backlog() {
    let mut app = Driver::new(Game::Escape);
    assert_eq!(app.press("→*20").wait(800).app.wake_in(), None);
    assert_eq!(app.press("4 d*50").wait(250).app.wake_in(), None);
}

#[test]
fn without_animation_it_starts_paused_and_steps_land_at_once() {
    let mut still = Driver::still(Game::Escape);
    let mut moving = Driver::new(Game::Escape);
    assert_eq!(still.app.wake_in(), None);
    assert_eq!(still.press("→*12").frame(), moving.press("→*12").wait(SETTLED).frame());
}

#[test]
fn the_progress_bar_seeks() {
    Driver::still(Game::Escape).click(78, 22).shows("Dell wins").click(67, 22).shows("8 seated");
}

#[test]
fn a_drag_seeks_only_if_it_began_on_the_bar() {
    let mut app = Driver::still(Game::Escape);
    app.mouse(Mouse::Press, 20, 10).mouse(Mouse::Drag, 78, 22).shows("8 seated");
    app.mouse(Mouse::Press, 70, 22).mouse(Mouse::Drag, 79, 10).shows("Dell wins");
    app.mouse(Mouse::Release, 79, 10).mouse(Mouse::Drag, 67, 22).shows("Dell wins");
}

#[test]
fn a_change_of_order_among_ties_is_pointed_out() {
    Driver::on(Game::Escape, TIES)
        .press("↓*12 → →")
        .shows("Cy's 10 upsets a tie: Ann passes Bob, both on 50.");
}

#[test]
fn an_added_player_takes_the_first_free_seat_and_the_game_starts_again() {
    let mut app = Driver::still(Game::Escape);
    app.press("End a")
        .type_text("Zoë seven")
        .press("Enter")
        .shows("\"seven\" is not a whole number");
    app.press("Ctrl+W 7 Enter")
        .resize((140, 40))
        .shows("0 Zoë")
        .shows("9 seated")
        .press("End")
        .shows("Zoë 36");
}

#[test]
fn the_tab_and_the_transcript_agree_on_a_seed() {
    let mut app = Driver::still(Game::Tournament);
    let transcript = include_str!("../../../tests/cases/tournament-seed-7.out");
    let told = |line: &&str| line.contains(" hits ") || line.ends_with("tournament!");
    for line in transcript.lines().filter(told) {
        assert!(
            (0..5).any(|_| app.press("→").app.tab().captions(Inside::Shut).status == line),
            "{line}"
        );
    }
}

#[test]
fn a_new_draw_shows_a_seed_that_the_first_decides() {
    let draw = || Driver::still(Game::Tournament).press("n").lacks("seed 7 ").press("End").frame();
    assert_eq!(draw(), draw());
}

#[test]
fn long_lists_follow_the_action_and_scroll() {
    let players: String = (0..500).map(|n| format!("P{n} 1 {n}\n")).collect();
    let mut app = Driver::on(Game::Escape, players);
    app.press("↓*300").shows("300 P300").shows("more P299").press("End").shows("1–11 of 500");
    app.press("PageDown").shows("12–22 of 500").mouse(Mouse::Wheel(-3), 70, 9).shows("9–19 of 500");

    let mut app = Driver::on(Game::Tournament, largest_file(Game::Tournament));
    for _ in 0..63 {
        assert_eq!(app.press("↓").screen().matches('▸').count(), 2, "{}", app.screen());
    }
    app.press("End PageDown*9").shows("57–64 of 64");
}
