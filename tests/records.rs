//! Data files as people save them: each gives the clean file's result, or one clear error.

#[path = "support/plain.rs"]
mod plain;

use plain::run_on;
use rand::rngs::Xoshiro256PlusPlus as Rng;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};

const NAMES: [&str; 10] = [
    "Ann",
    "Mary Jane",
    "Zoë",
    "O'Brien",
    "Agent 7",
    "Smith, Jo",
    "Al \"Big\" Bo",
    "R2D2",
    "李雷",
    "Аня 😀",
];

fn pick<T: Copy>(rng: &mut Rng, choices: &[T]) -> T {
    *choices.choose(rng).unwrap()
}

/// The game, its columns as a header may name them, and some records.
fn random_table(rng: &mut Rng) -> (&'static str, Vec<&'static str>, Vec<Vec<String>>) {
    let mut names = NAMES;
    let game = pick(rng, &["escape", "tournament", "dungeon"]);
    names.shuffle(rng);
    let header: &[&[&str]] = match game {
        "escape" => &[&["name", "player"], &["ranking", "rank"], &["seat", "seat number"]],
        "tournament" => {
            &[&["name", "animal"], &["species", "type"], &["min", "strength"], &["max"]]
        }
        _ => &[&["x", "col", "column"], &["y", "row"], &["name", "monster"], &["level"]],
    };
    let header = header.iter().map(|names| pick(rng, names)).collect();
    let count = rng.random_range(2..8);
    let record = |(index, name): (usize, &&str)| {
        let name = name.to_string();
        let place = index.to_string();
        let number = rng.random_range(1..50).to_string();
        match game {
            "escape" => vec![name, number, place],
            "tournament" => vec![
                name,
                pick(rng, &["Grizzly Bear", "Dog", "Llama", "Moth"]).into(),
                number,
                "60".into(),
            ],
            _ => vec![place, "3".into(), name, number],
        }
    };
    (game, header, names[..count].iter().enumerate().map(record).collect())
}

fn quoted(field: &str) -> String {
    format!("\"{}\"", field.replace('"', "\"\""))
}

fn in_random_style(rng: &mut Rng, header: &[&str], records: &[Vec<String>]) -> Vec<u8> {
    let separator = pick(rng, &[" ", "   ", "\t", ",", ";", "|"]);
    let spaced = separator.starts_with(' ');
    let has_header = rng.random_bool(0.6);
    let padding = pick(rng, &["", "", " "]);
    let trailing = if rng.random_bool(0.3) { separator } else { "" };
    // One past the last column is the extra one.
    let mut order: Vec<_> =
        (0..header.len() + usize::from(has_header && rng.random_bool(0.4))).collect();
    if has_header && rng.random_bool(0.6) {
        order.shuffle(rng);
    }
    let row = |fields: Vec<String>| {
        format!("{padding}{}{trailing}", fields.join(&format!("{padding}{separator}{padding}")))
    };

    let mut lines = Vec::new();
    if has_header {
        lines.extend(
            ["Spring term, 2024", "Period 3"]
                .map(String::from)
                .into_iter()
                .take(rng.random_range(0..3)),
        );
        let case = pick(rng, &[str::to_uppercase as fn(&str) -> String, str::to_lowercase]);
        lines.push(row(order
            .iter()
            .map(|&column| case(header.get(column).unwrap_or(&"id")))
            .collect()));
    }
    for record in records {
        let noise = ["", "  ", "# a comment, with; all| \"sorts\t1 2", &separator.repeat(3)];
        lines.extend(rng.random_bool(0.3).then(|| pick(rng, &noise).to_owned()));
        let field = |&column: &usize| {
            let field = match record.get(column).map_or("17", String::as_str) {
                "Grizzly Bear" => {
                    pick(rng, &["Grizzly Bear", "grizzlybear", "GRIZZLY BEAR"]).into()
                }
                number if number.parse::<u8>().is_ok() && rng.random_bool(0.2) => {
                    format!("{number}.0")
                }
                other => other.to_owned(),
            };
            let needs_quotes = if spaced { field == "Agent 7" } else { field.contains(separator) };
            if needs_quotes || rng.random_bool(0.2) { quoted(&field) } else { field }
        };
        lines.push(row(order.iter().map(field).collect()));
    }
    let line_end = pick(rng, &["\n", "\r\n", "\r"]);
    let text = lines.join(line_end) + pick(rng, &["", line_end]);

    let with_bom = format!("\u{FEFF}{text}");
    match rng.random_range(0..5) {
        0 => with_bom.into_bytes(),
        1 => with_bom.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        2 => with_bom.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        _ => text.into_bytes(),
    }
}

#[test]
fn random_records_in_random_styles_give_the_clean_result() {
    for seed in 0..500 {
        let rng = &mut Rng::seed_from_u64(seed);
        let (game, header, records) = random_table(rng);
        let clean: String = records.iter().map(|record| record.join("\t") + "\n").collect();
        let expected = run_on(game, clean);
        let styled = in_random_style(rng, &header, &records);
        assert_eq!((expected.code, expected.stderr.as_str()), (0, ""));
        assert!(
            game == "dungeon" || records.iter().all(|record| expected.stdout.contains(&record[0]))
        );
        let mut outcome = run_on(game, &styled);
        outcome.stderr = outcome
            .stderr
            .lines()
            .filter(|note| !note.ends_with("skipped as a title"))
            .filter(|note| !note.to_lowercase().ends_with("left out the column \"id\""))
            .collect();
        assert_eq!(outcome, expected, "seed {seed}:\n{}", String::from_utf8_lossy(&styled));
    }
}

#[test]
fn random_bytes_never_panic() {
    let rng = &mut Rng::seed_from_u64(1);
    let pieces = [
        "\"",
        "\"\"",
        "“",
        "”",
        " ",
        "\t",
        ",",
        ";",
        "|",
        "\n",
        "\r",
        "#",
        "-",
        ".",
        "0",
        "7",
        "99999999999",
        "name",
        "rank",
        "seat",
        "species",
        "min",
        "max",
        "Dog",
        "grizzly",
        "bear",
        "é",
        "李",
        "\u{FEFF}",
        "\u{A0}",
        "\x1a",
    ];
    for round in 0..30_000 {
        let text: String = (0..rng.random_range(0..30)).map(|_| pick(rng, &pieces)).collect();
        for outcome in [algocade::escape::run(&text), algocade::tournament::run(&text, 1)] {
            assert!(
                outcome.err().is_none_or(|why| why.to_string().ends_with(')')),
                "no cure for {text:?}"
            );
        }
        if round % 100 == 0 {
            let mut bytes =
                pick(rng, &[&b""[..], b"\xFF\xFE", b"\xFE\xFF", b"\xEF\xBB\xBF", text.as_bytes()])
                    .to_vec();
            bytes.extend((0..rng.random_range(0..200)).map(|_| rng.random::<u8>()));
            let outcome = run_on(pick(rng, &["escape", "tournament", "dungeon"]), bytes);
            assert!(outcome.code <= 1, "{outcome:?}");
        }
    }
}

#[test]
fn particular_forms_give_the_clean_result() {
    let players = "Bella 54 13\nDell 6 18";
    let roster = "Jack, Grizzly Bear\nOld Rex, Dog, 9, 9";
    let cases = [
        ("escape", players, "Player Ranking Seat Number\nBella 54 13\nDell 6 18", ""),
        ("escape", players, "Bella\t\t54\t13 # late\nDell\t6 18\x1a", ""),
        ("escape", players, "#,Name,Rank,Seat\n1,Bella,54,13\n#,a comment\n2,Dell,6,18", ""),
        ("escape", players, "Full Name Ranking Seat\nBella 54 13\nDell 6 18", ""),
        ("tournament", roster, "Jack\t\tGrizzly Bear\nOld Rex\t\tDog\t9", ""),
        (
            "tournament",
            roster,
            "Name,Type,Min,Top\nJack,Grizzly Bear\nOld Rex,Dog,9,20",
            "note: f:1: left out the column \"top\"\n",
        ),
        ("escape", players, ",,,\n,Bella,54,13\n,Dell,6,18", ""),
        ("escape", players, "Bella;54,0;13\nDell;+6;18", ""),
        ("escape", players, "Name,Notes,Rank,Seat #\nBella,\"two\nlines\",54,13\nDell,,6,18", ""),
        ("escape", players, "sep=;\nClass list\nName;Rank;Seat;\nBella;54;13;late\nDell;6;18;", ""),
        (
            "escape",
            players,
            "#name ranking seat\nBella\u{A0}54 13\n#from the second period\nDell 6 18",
            "",
        ),
        ("escape", "\"Smith, Jo\",54,13", "Smith, Jo 54 13", ""),
        ("escape", "\"\"\"Big\"\" Al\",54,13", "\"Big\" Al,54,13", ""),
        ("escape", "\"Jo “JJ” Wu\",54,13", "Jo “JJ” Wu 54 13", ""),
        ("escape", "Agent 7,54,13", "“Agent 7” 54 13", ""),
        (
            "tournament",
            roster,
            "Name Type Min Strength Max Strength\nJack Grizzly Bear\nOld Rex Dog 9 9",
            "",
        ),
        ("tournament", roster, "Jack grizzly bear\nOld Rex DOG 9", ""),
        ("tournament", roster, "Jack,\tGrizzlyBear\nOld Rex,\tDog,\t9", ""),
        (
            "tournament",
            roster,
            "Animals, spring\nType,Name,Strength\nGrizzly Bear,Jack\nDog,Old Rex,9",
            "",
        ),
    ];
    for (game, clean, saved, note) in cases {
        let outcome = run_on(game, saved);
        assert_eq!(
            (outcome.stdout, outcome.stderr.as_str()),
            (run_on(game, clean).stdout, note),
            "{saved:?}"
        );
    }
}

#[test]
fn each_mistake_gets_one_message_with_its_line_and_cure() {
    let crowd: String = (0..65).map(|n| format!("A{n}, Dog\n")).collect();
    let long_line = format!("A 1 1\r\n{}", "“a ".repeat(100_000));
    let (wide, tall) = ("1,".repeat(300_000), "0 0 Imp 1\n".repeat(100_001));
    let dense = format!("{}\n", "1,".repeat(1000)).repeat(501);
    let long_name = format!("{} 1 1", "n".repeat(101));
    let wordy = format!("A 1 1\n{}2 2", "b ".repeat(99));
    let cases: &[(&str, &[u8], &str)] = &[
        ("escape", b"A 1 3\n\nB 2 3", "f:3: B wants seat 3, but A has it, on line 1 (give"),
        (
            "escape",
            b"A 1 1\nB 2 x",
            "f:2: seat \"x\" is not a whole number (expected: name ranking seat)",
        ),
        ("escape", b"A,1,1\nB,2", "f:2: the seat is missing from \"B,2\" (expected"),
        ("escape", b"A,1,1\nB,,2", "f:2: the ranking is missing from"),
        ("escape", b"A,1,1\nB,2,2,2", "f:2: there is an extra field"),
        ("escape", b"Bella 54 13 7", "f:1: the name \"Bella 54\" holds a number, so quote it"),
        ("escape", b"A,5.45E+01,1", "f:1: ranking \"5.45E+01\" is not a whole number"),
        ("escape", b"A,1E+10,1", "f:1: ranking \"1E+10\" is outside"),
        ("escape", b"A 1.5 1", "f:1: ranking \"1.5\" is not a whole number"),
        ("escape", b"A;1.000;1", "f:1: ranking \"1.000\" could be 1 or 1000"),
        ("escape", b"A 1 500", "f:1: there is no seat 500 (use a seat from 0 to 499)"),
        ("escape", b"A,1,1\n\"B,2,2\nC,3,3", "f:2: a quote is not closed"),
        ("escape", b"name,rank,seat,seat\nA,1,1,2", "f:1: the header has two \"seat\" columns"),
        ("escape", b"A 1 1\nname rank seat\nB 2 2", "f:1: \"A 1 1\" is above the header"),
        (
            "escape",
            b"My class\nA 1 1",
            "f:1: ranking \"class\" is not a whole number. If this is a header",
        ),
        ("escape", b"Ann 54 1 (new)", "f:1: seat \"(new)\" is not a whole number"),
        ("escape", b"- Ann 54 1", "f:1: \"- Ann 54 1\" has a bullet"),
        ("escape", b"1. Ann 54 1", "f:1: \"1. Ann 54 1\" has a bullet or a line number"),
        ("escape", b"1) Ann 54 1", "f:1: \"1) Ann 54 1\" has a bullet or a line number"),
        (
            "escape",
            b"name,rank,seat,notes\nA,1,1,\"a\nB,2,2,\"b\nC,3,3",
            "f:2: a quote is not closed",
        ),
        ("escape", b"name\trank\tseat\nAgent 7\t\t3", "f:2: the ranking is missing"),
        ("escape", dense.as_bytes(), "f:501: there are over 500,000 cells"),
        ("escape", wide.as_bytes(), "f:1: the line is over 20,000 bytes"),
        (
            "escape",
            wordy.as_bytes(),
            "f:2: \"b b b b b b b b b b b b b b b b b b b b…\" has over 100 words",
        ),
        ("dungeon", tall.as_bytes(), "f:100001: there are over 100,000 rows"),
        ("escape", b"# nothing\n", "f: there are no players in it"),
        ("escape", long_name.as_bytes(), "f:1: the name \"nnn"),
        ("escape", b"Zo\xC3\xAB 1 1\nRen\xE9 2 2", "f:2: this line's encoding is not UTF-8 (save"),
        ("escape", b"PK\x03\x04\0\0", "f is binary"),
        (
            "tournament",
            b"Jack, Grizly Bear\nRex, Dog",
            "f:1: the species \"Grizly Bear\" is unknown, so use one of",
        ),
        ("tournament", b"Jack, Dog, strong\nRex, Dog", "f:1: min \"strong\" is not a whole number"),
        ("tournament", b"A, Dog\nB, Dog\nC Dog", "f:3: the species is missing"),
        ("tournament", b"A, Dog, 0\nB, Dog", "f:1: a strength of 0 is out of range (use 1 to 100)"),
        (
            "tournament",
            b"A, Dog\nB, Dog, 5, 101",
            "f:2: a strength of 101 is out of range (use 1 to 100)",
        ),
        ("tournament", b"A, Dog, 9, 5\nB, Dog", "f:1: min 9 is above max 5"),
        ("tournament", b"A, Dog\nA, Llama", "f:2: the name A is taken, on line 1"),
        ("tournament", b"A, Dog", "f: there is only one animal (a roster has 2 to 64"),
        (
            "tournament",
            crowd.as_bytes(),
            "f:65: there are 65 animals, and the limit is 64 (take 1 out)",
        ),
        (
            "tournament",
            b"Dog,60,70\nLlama,30,40",
            "f:1: there is a number, 60, where the species belongs",
        ),
        ("escape", b"A,1,1\n#N/A,7,9", "f:2: the name is a spreadsheet's error, #N/A"),
        ("dungeon", b"0,0,Bat,1\n#REF!,1,Imp,2", "f:2: x \"#REF!\" is not a whole number"),
        ("escape", b"Pupil,Seat,Rank\nA,1,2", "f:1: this header has no \"name\" column"),
        ("dungeon", b"Row Column Name Lvl\n0 3 Bat 5", "f:1: this header has no \"level\" column"),
        ("dungeon", b"Bat 0 3 5", "f:1: x \"Bat\" is not a whole number"),
        ("escape", b"name,rank,seat\nA,1,x\nname,rank,seat\nB,2,2", "f:2: seat \"x\" is not"),
        ("escape", long_line.as_bytes(), "f:2: the line is over 20,000 bytes"),
        ("dungeon", b"0 0 Bat -1", "f:1: level -1 is below 0"),
        (
            "dungeon",
            b"0 0 Bat 1\n200 0 Imp 1",
            "f:2: (200, 0) needs a dungeon over the limit of 200x200",
        ),
    ];
    for &(game, contents, message) in cases {
        let outcome = run_on(game, contents);
        assert!(outcome.stderr.starts_with(&format!("error: {message}")), "{message}\n{outcome:?}");
        assert_eq!(
            (outcome.code, outcome.stdout.as_str(), outcome.stderr.lines().count()),
            (1, "", 1)
        );
    }
}

#[test]
fn what_is_no_data_file_gets_a_plain_error() {
    let endless = cfg!(unix).then_some(("/dev/zero", "over 4 MB"));
    for (path, message) in
        [(".", "it is a folder"), ("missing", "no such file")].into_iter().chain(endless)
    {
        for command in
            [&["escape"][..], &["tournament"], &["dungeon"], &["scan", "--delimiter", ","]]
        {
            let outcome = plain::run(&[command, &[path]].concat(), "");
            assert!(outcome.code == 1 && outcome.stderr.contains(message), "{outcome:?}");
        }
    }
}
