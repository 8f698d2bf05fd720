//! `dungeon --puzzle` and `tournament --odds`, through the real program.

#[path = "support/plain.rs"]
mod plain;

use plain::run;
use serde_json::Value;

fn json(arguments: &str) -> Value {
    let outcome = run(&arguments.split(' ').collect::<Vec<_>>(), "");
    assert_eq!(outcome.code, 0, "{}", outcome.stderr);
    serde_json::from_str(&outcome.stdout).unwrap()
}

#[test]
fn a_puzzles_json_is_solved_by_its_own_moves() {
    for name in ["1", "8", "24", "daily", "random --seed 7", "2028-02-29"] {
        let puzzle = json(&format!("dungeon --json --puzzle {name}"));
        let mut grid: Vec<Vec<Option<String>>> =
            serde_json::from_value(puzzle["start"].clone()).unwrap();
        let solution = puzzle["solution"].as_array().unwrap();
        for made in solution {
            let (key, line) =
                (made["key"].as_str().unwrap(), made["line"].as_u64().unwrap() as usize);
            let place = |nth| if "ad".contains(key) { (line, nth) } else { (nth, line) };
            let places: Vec<_> = (0..grid.len()).map(place).collect();
            let mut cells: Vec<_> = places.iter().map(|&(y, x)| grid[y][x].take()).collect();
            if "aw".contains(key) {
                cells.rotate_left(1)
            } else {
                cells.rotate_right(1)
            }
            for ((y, x), cell) in places.into_iter().zip(cells) {
                grid[y][x] = cell;
            }
        }
        assert_eq!(serde_json::to_value(grid).unwrap(), puzzle["target"], "{name}");
        assert_eq!(puzzle["par"], solution.len());
    }
}

#[test]
fn in_a_pipe_a_puzzle_is_printed() {
    let printed = "Home, Vampire (level 1), par 1\n\nStart   Lairs\n...     ...\nV..     .V.\n...     ...\n\nSolution: row 1 right\n";
    assert_eq!(run(&["dungeon", "--puzzle", "1"], "").stdout, printed);
}

#[test]
fn the_odds_are_for_the_strengths_in_that_seeds_transcript() {
    let transcript = run(&["tournament", "--seed", "7"], "").stdout;
    let table = run(&["tournament", "--seed", "7", "--odds"], "").stdout;
    let odds = json("tournament --odds --json --seed 7");
    let animals = odds["animals"].as_array().unwrap();
    assert_eq!((animals.len(), &animals[0]["name"]), (8, &"Jack".into()));
    let mut sum = 0.0;
    for animal in animals {
        let (name, chance) =
            (animal["name"].as_str().unwrap(), animal["title_chance"].as_f64().unwrap());
        let line_of = |text: &str| {
            text.lines()
                .rfind(|line| line.contains(&format!("{name} ")) && !line.contains("prize"))
                .unwrap()
                .to_owned()
        };
        assert!(line_of(&transcript).contains(&format!(" {} Strength", animal["strength"])));
        assert!(line_of(&table).ends_with(&format!(" {:.2}%", chance * 100.0)));
        sum += chance;
    }
    assert!((sum - 1.0).abs() < 1e-12);
}

#[test]
fn wrong_usage_says_what_would_do() {
    for (arguments, said) in [
        ("dungeon --puzzle 0", "a level from 1 to 24"),
        ("dungeon --puzzle 25", "a level from 1 to 24"),
        ("dungeon --puzzle 2027-02-29", "a date such as"),
        ("dungeon --json", "--puzzle"),
        ("dungeon --puzzle 1 --size 3x3", "cannot be used with"),
        ("tournament --json", "--odds"),
    ] {
        let outcome = run(&arguments.split(' ').collect::<Vec<_>>(), "");
        assert!(outcome.code == 2 && outcome.stderr.contains(said), "{outcome:?}");
    }
}
