//! Escape's five classes, as the sheet prescribes them.

use crate::check::finding::RUNS;
use crate::check::sheet::{DECLARED, OWN_CODE, Sheet, is_library_sort, not_private};
use crate::program::Program;
use crate::program::classes::{Call, Class};

pub const MOVE: &str = "EscapeGameController.movePlayerIntoEscapeGame|movePlayersIntoEscapeGame";
pub const SIMULATE: &str = "EscapeGameController.simulateGame|simulateEscapeGame";
pub const DISPLAY: &str = "EscapeGameController.displayResults";
pub const HASH: &str = "EscapeRoom.hash";
pub const SCORE: &str = "EscapeRoom.tryToEscape";
pub const OFFER: &str = "PriorityQueue.offer";
pub const SORT: &str = "PriorityQueue.selectionSort";

pub const SHEET: Sheet = Sheet {
    checks: &[
        (
            "player",
            &[
                "Player.Player",
                "Player.getName",
                "Player.getRanking",
                "Player.getSeat",
                "Player.getScore",
            ],
        ),
        ("set-score", &["Player.setScore"]),
        ("compare", &["Player.compareTo"]),
        ("scores", &[SCORE]),
        ("hash", &[HASH]),
        ("new-queue", &["PriorityQueue.PriorityQueue"]),
        ("is-empty", &["PriorityQueue.isEmpty"]),
        ("offer", &[OFFER]),
        ("sort", &[SORT]),
        ("peek", &["PriorityQueue.peek"]),
        ("remove", &["PriorityQueue.remove"]),
        (
            "waiting",
            &[
                "EscapeGame.addPlayerToWaitingQueue",
                "EscapeGame.removePlayerFromWaitingQueue",
                "EscapeGame.isWaitingQueueEmpty",
            ],
        ),
        (
            "standings",
            &[
                "EscapeGame.addPlayerToResultsQueue",
                "EscapeGame.removePlayerFromResultsQueue",
                "EscapeGame.isResultsQueueEmpty",
                "EscapeGame.peekResultsQueue",
            ],
        ),
        ("game-score", &["EscapeGame.tryToEscape"]),
        ("seats", &[MOVE]),
        ("end-seats", &[MOVE]),
        ("simulate", &[SIMULATE]),
        ("leader", &[SIMULATE]),
        ("results", &[DISPLAY]),
        ("ties", &[DISPLAY]),
        ("one-player", &["EscapeGameController"]),
        ("full-house", &["EscapeGameController"]),
        (OWN_CODE, &["PriorityQueue"]),
        (DECLARED, &["Player"]),
    ],
    // The sheet gives no points.
    parts: &[
        ("Player", 1, &["player"]),
        ("setScore", 1, &["set-score"]),
        ("compareTo", 1, &["compare"]),
        ("EscapeRoom", 1, &["scores", "hash"]),
        ("PriorityQueue", 1, &["new-queue"]),
        ("isEmpty", 1, &["is-empty"]),
        ("offer", 1, &["offer"]),
        ("selectionSort", 1, &["sort", OWN_CODE]),
        ("peek", 1, &["peek"]),
        ("remove", 1, &["remove"]),
        ("waitingQueue", 1, &["waiting"]),
        ("resultsQueue", 1, &["standings"]),
        ("tryToEscape", 1, &["game-score"]),
        ("movePlayers", 1, &["seats", "end-seats"]),
        ("simulateGame", 1, &["simulate"]),
        ("leader", 1, &["leader"]),
        ("displayResults", 1, &["results"]),
        ("main", 1, &[RUNS, "one-player", "full-house"]),
    ],
    for_the_teacher: "style and comments",
    supplied: &[],
    needs_main: true,
};

pub fn is_banned(call: &Call) -> bool {
    let is_javas = ["java.util.PriorityQueue", "java.util.concurrent.PriorityBlockingQueue"]
        .contains(&&*call.class);
    is_javas || call.class.is_empty() && call.name == "heappush" || is_library_sort(call)
}

pub fn differences(program: &Program) -> Vec<String> {
    let fields = program.classes.named("Player").into_iter().flat_map(|player| &player.fields);
    let open: Vec<_> = fields
        .filter(|field| !field.is_private && !field.is_static)
        .map(|field| &*field.name)
        .collect();
    let fields =
        (!open.is_empty()).then(|| format!("Player's {} should be private.", open.join(", ")));
    let is_comparable =
        |player: &Class| player.interfaces.iter().any(|name| name == "java.lang.Comparable");
    let compares = !program.classes.methods("Player", "compareTo").is_empty();
    let plain = program.classes.named("Player").filter(|player| compares && !is_comparable(player));
    let plain = plain.map(|_| "Player should implement Comparable.".into());
    [fields, plain, not_private(program, HASH), not_private(program, SORT)]
        .into_iter()
        .flatten()
        .collect()
}
