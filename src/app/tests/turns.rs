//! Your turn and practice, by their keys and clicks.

use insta::assert_snapshot;

use super::{Driver, FULL_TABS, SETTLED};
use crate::app::Game;

fn on_five_numbers() -> Driver {
    let mut app = Driver::still(Game::Lab);
    app.paste("64 25 12 22 11").press("y");
    app
}

#[test]
fn a_question_a_verdict_and_a_score() {
    let mut app = on_five_numbers();
    assert_snapshot!("question", app.press("← Enter Enter →").snapshot());
    assert_snapshot!("verdict", app.press("→ Enter").snapshot());
    assert_snapshot!("score", app.press("Enter → Enter Enter Enter Enter").snapshot());
}

#[test]
fn a_click_on_the_picture_answers() {
    let mut app = on_five_numbers();
    app.click_on("11").shows("✓ Right: 11").click_on("go on").shows("slot 1?");
    app.click_on("22").shows("22 is not the smallest from slot 1 on: 12 is below it");
    app.press("Esc")
        .shows("1 of 2 right")
        .press("Enter")
        .shows("on fresh data")
        .shows("question 1");
    app.press("Esc").shows("Numbers (n): 64 25 12 22 11");
}

#[test]
fn it_never_changes_a_result_the_text_or_what_a_seed_gives() {
    let scripts = [
        "→ ↓ → End",
        "a Space b Ctrl+P c ← Space Ctrl+Z",
        "→ n ↓ End",
        "Space w Space u",
        "→ d ↓ a End",
    ];
    for (game, script) in FULL_TABS.into_iter().zip(scripts) {
        let mut tested = Driver::still(game);
        let mut plain = Driver::still(game);
        for key in script.split(' ') {
            tested
                .press("F4 → Enter")
                .shows("Your turn")
                .press("Esc Enter Enter Esc Esc")
                .press(key);
            assert_eq!(tested.frame(), plain.press(key).frame(), "{game:?} after {key}");
        }
    }
}

#[test]
fn it_covers_all_that_could_give_the_answer_away() {
    let mut app = Driver::still(Game::Dungeon);
    let status = app.press("w").screen().lines().nth(22).unwrap().trim().to_owned();
    app.press("y").shows("Your turn").lacks(&status).lacks("Dungeon 5x5");
}

#[test]
fn the_real_steps_play_after_an_answer_and_then_the_loop_sleeps() {
    let mut app = Driver::new(Game::Lab);
    app.paste("64 25 12 22 11").press("y Enter").shows("The smallest so far is 64");
    for _ in 0..SETTLED / 50 + 10 {
        app.wait(50);
    }
    app.shows("11 and 64 swap").press("←").shows("Step 5 of 6: 11 is below 12");
    assert_eq!(app.app.wake_in(), None);
}

#[test]
fn a_practice_run_has_ten_questions_and_a_score() {
    let mut app = Driver::still(Game::Escape);
    app.press("p Enter*19").shows("question 10 of 10").press("Enter").shows("of 10 right");
    app.press("Enter").shows("question 1 of 10");
}

#[test]
fn a_typed_number_chooses() {
    on_five_numbers().type_text("11").press("Enter").shows("✓ Right: 11");
    on_five_numbers().type_text("922").press("Enter").shows("22 is not the smallest");
}

#[test]
fn a_long_list_gives_way_to_a_short_one() {
    Driver::still(Game::Lab).press("c 3 1 Enter y").shows("too many numbers");
    Driver::still(Game::Lab).press("c 3 0 Enter y").lacks("too many numbers");
}

#[test]
fn the_next_player_is_in_view_when_asked_about() {
    Driver::on(Game::Escape, "Ann 1 5").press("y").shows("From which seat").shows("Ann");
    Driver::on(Game::Escape, "Ann 1 20").press("y").lacks("From which seat");
}
