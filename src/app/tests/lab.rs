//! The Lab, by its keys and clicks.

use insta::assert_snapshot;

use super::{Driver, largest_file};
use crate::app::Game;

fn with_numbers(numbers: &str) -> Driver {
    let mut app = Driver::still(Game::Lab);
    app.press("n").type_text(numbers).press("Enter");
    app
}

#[test]
fn each_view_at_both_sizes() {
    for (width, height) in [(80, 24), (140, 40)] {
        let name = |screen| format!("{screen}_{width}x{height}");
        let mut app = with_numbers("64 25 -12 25 11");
        app.resize((width, height));
        assert_snapshot!(name("step"), app.press("→*3").snapshot());
        assert_snapshot!(name("race"), app.press("v →*13").snapshot());
        assert_snapshot!(name("growth"), app.press("v s").let_it_work().snapshot());
        assert_snapshot!(name("maps"), app.press("T c 3 Enter").let_it_work().snapshot());
    }
}

#[test]
fn typed_numbers_get_sorted_and_the_end_tells_of_stability() {
    let mut app = with_numbers("5, 5, 1");
    app.press("End").shows("1 5b 5a").shows("3 comparisons and 1 swap").shows("is not stable");
    app.press("a End").shows("Insertion sort").shows("1 5a 5b").shows("this sort is stable");
}

#[test]
fn bad_numbers_keep_the_prompt_open_and_the_lab_as_it_was() {
    let mut app = with_numbers("3 1 2");
    app.press("n").type_text("4 five").press("Enter").shows("\"five\" is not a whole number");
    app.press("Esc c").type_text("1001").press("Enter").shows("from 1 to 1,000");
    app.press("Esc").paste("4\n5.5").shows("the paste:2:").shows("Numbers (n): 3 1 2");
}

#[test]
fn a_table_asks_for_its_column_and_a_bad_one_is_refused() {
    let mut app = Driver::still(Game::Lab);
    std::fs::write(app.path("f.txt"), "Name,Quiz,Final\nAnn,7,81\nBob,n/a,64\nCy,9,70\n").unwrap();
    app.press("o").type_path("f.txt").press("Enter");
    app.shows("Which column?").press("Enter").shows("f.txt:3: the value \"n/a\"");
    app.press("↓ Enter").shows("Numbers (n): 81 64 70").shows("f.txt, Final");
}

#[test]
fn a_binary_search_says_that_it_has_put_the_numbers_in_order() {
    let mut app = with_numbers("9 2 7");
    app.press("t").shows("Numbers (n): 2 7 9").shows("put in order");
    app.press("a f 7 Enter End").shows("Numbers (n): 9 2 7").shows("7 is in slot 2");
}

#[test]
fn the_header_answers_to_clicks_and_a_race_keeps_two() {
    let mut app = Driver::still(Game::Lab);
    app.click_on("Race").click_on("[insertion]").click_on("[merge]").click_on("[heap]");
    app.click_on("[quick]")
        .shows("It takes two")
        .press("End")
        .shows("1st quick")
        .shows("2nd selection");
    app.click_on("queue").click_on("Step").click_on("heap").press("↓*3").shows("Heap, offer");
}

#[test]
fn long_work_is_done_between_frames_and_then_the_loop_sleeps() {
    let mut app = Driver::on(Game::Lab, largest_file(Game::Lab));
    app.press("t t").shows("Counting");
    assert_eq!(app.app.wake_in(), Some(std::time::Duration::ZERO));
    // The sum of k(k - 1) / 2 for k up to 1,000.
    app.let_it_work().press("End").shows("166,666,500 comparisons");
    assert_eq!(app.app.wake_in(), None);
}

#[test]
fn every_game_hands_its_data_over() {
    Driver::on(Game::Escape, "Bella 54 13\nDell 6 18")
        .press("i l")
        .shows("[queue]")
        .shows("Numbers (n): 63 88");
    let mut words = Driver::still(Game::Words);
    words
        .press("F9")
        .shows("no numbers here")
        .type_text("a bb cccc")
        .press("F9")
        .shows("Numbers (n): 1 2 4");
    Driver::on(Game::Words, "30 -4\n12").press("F9").shows("[sort]").shows("Numbers (n): 30 -4 12");
    Driver::on(Game::Dungeon, "1 0 Imp 4\n0 0 Yeti 9")
        .press("l")
        .shows("[shuffle]")
        .shows("Numbers (n): 9 4");
    let mut tournament = Driver::still(Game::Tournament);
    tournament
        .press("l")
        .shows("[sort]")
        .press("3 End l")
        .shows("[search]")
        .shows("Tournament's points");
}

#[test]
fn heapsort_has_its_tree_growth_its_axes_and_the_header_whole_words() {
    let mut app = Driver::still(Game::Lab);
    app.shows("Topic (t):").shows("View (v):").shows("Algorithm (a):").shows("Numbers (n):");
    let screen = app.press("A → →").screen();
    assert_eq!(screen.matches('┴').count(), 3, "{screen}");
    let screen = app.press("V").let_it_work().shows("n: how many numbers").shows("1M").screen();
    assert!(screen.contains("│comparisons") && screen.contains(|c| ('⠁'..='⣿').contains(&c)));
}
