//! Inside explains, and changes nothing.

use super::{Driver, FULL_TABS, SETTLED, TIES, largest_file};
use crate::app::Game;
use crate::dice::Dice;

#[test]
fn steps_forward_and_as_many_back_give_the_same_screen() {
    let mut dice = Dice::new(1);
    // The keys that lead to the first step, and how many steps there are at least.
    let runs = [
        (Game::Escape, "F2", 440),
        (Game::Tournament, "F2", 200),
        (Game::Dungeon, "F2 Space F7*30", 23),
        (Game::Words, "F2 a Space b F7*9", 4),
    ];
    for (game, keys, steps) in runs {
        for _ in 0..20 {
            let mut app = Driver::new(game);
            let before = dice.index(steps - 1);
            let there_and_back = 1 + dice.index(steps - before - 1);
            let frame = app.press(keys).press(&format!("F7 F8*{before}")).wait(SETTLED).frame();
            assert_ne!(app.press(&format!("F8*{there_and_back}")).wait(100).frame(), frame);
            assert_eq!(app.press(&format!("F7*{there_and_back}")).frame(), frame, "{game:?}");
        }
    }
}

#[test]
fn it_never_changes_a_result_the_text_or_what_a_seed_gives() {
    let scripts = [
        "→ ↓ → End",
        "a Space b Ctrl+P c ← Space Backspace Ctrl+Z d",
        "→ n ↓ End",
        "Space w Space u Space d",
        "→ ↓ a v End",
    ];
    for (game, script) in FULL_TABS.into_iter().zip(scripts) {
        let mut plain = Driver::still(game);
        let mut watched = Driver::still(game);
        for key in script.split(' ') {
            watched.press("F2 F7 F8 F8 F7 F2").press(key);
        }
        assert_eq!(
            watched.press("F2 F2").frame(),
            plain.press(script).press("F2 F2").frame(),
            "{game:?}"
        );
    }
}

#[test]
fn it_stays_open_across_tabs_with_all_of_its_parts() {
    let mut app = Driver::still(Game::Escape);
    app.press("i");
    while app.app.current != Game::Lab {
        app.shows("Inside ·").shows("step 1 of 1").shows("▶").shows("O(").press("Tab");
    }
    app.lacks("Inside ·").press("i 1").shows("Inside ·");
}

#[test]
fn it_shows_why_the_lead_passes_from_bob_to_ann() {
    let mut app = Driver::on(Game::Escape, TIES);
    app.press("i ↓*19").shows("Cy (10) goes into the first empty slot").shows("? Bob 50");
    app.press("→*4").shows("That carries Ann past Bob (50)").shows("what \"not stable\" means");
    app.press("→*4")
        .shows("Bob led with the same score")
        .shows("3 comparisons · 1 swap")
        .shows("★ Ann");
}

#[test]
fn a_tie_in_points_is_settled_by_strength() {
    // Animals this weak often lose with the same few points.
    let roster: String = (0..16)
        .map(|n| format!("A{n}, Moth, {}\n", if n % 2 == 0 { 100 } else { 1 + n % 3 }))
        .collect();
    let mut app = Driver::on(Game::Tournament, roster);
    app.press("i End ↑ ↑");
    assert!((0..200).any(|_| app.press("→").words().contains("so strength settles it")));
}

#[test]
fn words_shows_each_kind_of_link_change() {
    let mut app = Driver::still(Game::Words);
    app.press("F2").type_text("one").press("F7*9").shows("[one]. The list is empty");
    app.press("Ctrl+P")
        .shows("print: take a node out")
        .shows("the list is empty")
        .press("Ctrl+Z")
        .shows("undo: add a node");
    app.press("← Space")
        .shows("split a node")
        .press("Backspace")
        .shows("join two nodes")
        .press("End x")
        .shows("join two nodes");
    app.paste(&" word".repeat(1000))
        .shows("paste: add a node, 3 of 1,000")
        .shows("997 more went the same way")
        .shows("4,000 in all");
}

#[test]
fn an_operation_plays_through_by_itself_and_then_sleeps() {
    let mut app = Driver::new(Game::Dungeon);
    app.press("i w")
        .shows("step 1 of 6")
        .wait(900)
        .shows("step 2 of 6")
        .wait(9000)
        .shows("step 6 of 6");
    assert_eq!(app.app.wake_in(), None);
}

#[test]
fn a_large_structure_shows_the_part_in_play() {
    let mut app = Driver::on(Game::Escape, largest_file(Game::Escape));
    app.press("Esc i End ↑*501 →*300")
        .shows("500 of 500 slots")
        .shows("299 comparisons")
        .shows("▲i")
        .shows("▲j")
        .shows("┊");
    Driver::on(Game::Dungeon, largest_file(Game::Dungeon))
        .press("i w")
        .shows("[199]")
        .shows("saved");
}

#[test]
fn escape_marks_the_seat_that_inside_is_at() {
    let mut app = Driver::still(Game::Escape);
    app.press("g").type_text("enqueue dell").press("Enter");
    app.shows("seats[18] holds Dell").shows("Dell is going from seat 18").lacks("Chris leaves");
    app.press("→*4").shows("18 Dell").shows("6 waiting");
    app.press("→").shows("Dell leaves seat 18").lacks("18 Dell").shows("7 waiting");
}

#[test]
fn the_results_move_with_the_sort() {
    let mut app = Driver::still(Game::Tournament);
    app.resize((140, 40)).press("g").type_text("sort").press("Enter");
    // At the left, a name is last seen in the Results pane.
    let is_above = |app: &mut Driver, upper: &str, lower: &str| {
        let screen = app.screen();
        let rows: Vec<String> =
            screen.lines().take(38).map(|row| row.chars().take(60).collect()).collect();
        let row_of = |name| rows.iter().rposition(|row| row.contains(name)).unwrap();
        row_of(upper) < row_of(lower)
    };
    assert!(is_above(app.press("→*4").shows("ranks above Fred"), "Fred", "Grass Lover"));
    assert!(is_above(app.press("→").shows("Fred (99) moves right"), "Grass Lover", "Fred"));
}

#[test]
fn the_dungeon_is_shuffled_only_as_far_as_inside_has_got() {
    let mut app = Driver::still(Game::Dungeon);
    app.resize((140, 40)).press("i Space F7*23").shows("step 1 of 24").shows("Shuffling…");
    // Only cell 24 has been swapped so far.
    app.shows("Ogre level 5 (0, 4)").lacks("Ogre level 3 (4, 4)").shows("Vampire level 5 (0, 0)");
    app.press("F8*23").shows("Shuffled:").lacks("Vampire level 5 (0, 0)");
}

#[test]
fn a_small_screen_has_the_dungeons_grid_once() {
    let times_shown = |app: &mut Driver| app.screen().matches("D-9").count();
    let mut app = Driver::still(Game::Dungeon);
    assert_eq!(times_shown(&mut app), 1);
    assert_eq!(times_shown(app.press("i")), 1);
    assert_eq!(times_shown(app.resize((140, 40))), 2);
}

#[test]
fn the_shuffles_cells_show_the_numbers_that_its_sentence_uses() {
    let mut app = Driver::still(Game::Dungeon);
    app.press("i Space F7*6").shows("Cell 7 swaps with cell 3");
    app.shows("0 1 2 3 4").shows("5 6 7 ✓ 8 ✓ 9 ✓");
}

#[test]
fn closing_and_opening_it_keeps_the_step() {
    // The Lab, which is last, has no such pane.
    let scripts = ["F2 ↓*11 →*3", "F2 a Space b F7*2", "F2 ↓ →*2", "F2 Space F7*9"];
    for (game, keys) in FULL_TABS.into_iter().zip(scripts) {
        let mut app = Driver::new(game);
        let before = app.press(keys).wait(SETTLED).frame();
        app.press("F2").lacks("Inside ·").wait(SETTLED);
        assert_eq!(app.press("F2").frame(), before, "{game:?}");
    }
}

#[test]
fn the_list_of_operations_goes_straight_to_one() {
    let mut app = Driver::still(Game::Tournament);
    app.press("g").type_text("SORT").lacks("Quarterfinal 1:").press("Enter");
    app.shows("Inside · insertion sort").shows("step 1 of");
    app.press("g").shows("▸ insertion sort").press("↓ Enter").shows("Inside · binary search");
    app.press("g").type_text("no such").shows("Nothing has those words").press("Enter Esc");
    app.shows("Inside · binary search");

    app.press("g").type_text("final").press("Enter").shows("Inside · Final");

    let row = app.press("g").screen().lines().position(|row| row.contains("Semifinal 2:"));
    app.click(20, row.unwrap() as u16).shows("Inside · Semifinal 2").shows("step 1 of");
}

#[test]
fn what_inside_has_sorted_or_found_does_not_move_again() {
    let runs = [(Game::Escape, "dequeue frank"), (Game::Tournament, "search")];
    // The rows above Inside, and right of the room.
    let results = |app: &mut Driver| -> Vec<String> {
        app.screen().lines().take(8).map(|row| row.chars().skip(54).collect()).collect()
    };
    for (game, next_operation) in runs {
        let mut app = Driver::new(game);
        app.press("Space g").type_text(next_operation).press("Enter ← ← →");
        assert_eq!(results(app.wait(50)), results(app.wait(SETTLED)), "{game:?}");
    }
    Driver::new(Game::Tournament).press("Space F2 End ← →").shows("44; nearest: Fang");
}
