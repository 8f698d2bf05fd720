use crate::support::{Variant, Verdict, assert_variants, check, folder};

fn assert_escape(variants: &[Variant]) -> Vec<Verdict> {
    assert_variants("escape", &["classes"], variants)
}

#[test]
#[ignore = "needs a JDK"]
fn right_programs_pass_in_any_design_and_wording() {
    assert_escape(&[
        (&[], ""),
        (&["Champion:  => Numero uno: ", "leaves seat  => was in chair #"], ""),
        (
            &[
                "int getRanking => int getRank",
                "player.getRanking => player.getRank",
                "void movePlayerInto => void movePlayersInto",
                "controller.movePlayerInto => controller.movePlayersInto",
                "void simulateGame => void simulateEscapeGame",
                "controller.simulateGame => controller.simulateEscapeGame",
                "return Math.abs(h); => return h;",
                "return hash(name + ranking) % => return Math.abs(hash(name + ranking)) %",
                "selectionSort(slots, size); => selectionSort(slots, size - 1);",
                "i < count - 1 => i < count",
                "j < count => j <= count",
            ],
            "",
        ),
        (&["private int seat; => int seat;"], "warn declared"),
    ]);
}

#[test]
#[ignore = "needs a JDK"]
fn each_mistake_in_the_player_or_the_room_is_put_down_to_its_method() {
    assert_escape(&[
        (&["this.ranking = ranking; => ranking = this.ranking;"], "fail player Player.Player"),
        (&["private int score; => private int score = 1;"], "fail player Player.Player"),
        (&["{ return name; } => { return name + seat; }"], "fail player Player.getName"),
        (&["{ return ranking; } => { return seat; }"], "fail player Player.getRanking"),
        (&["{ return seat; } => { return seat - 1; }"], "fail player Player.getSeat"),
        (&["{ return score; } => { return 0; }"], "fail set-score Player.getScore"),
        (&["private int score; => private static int score;"], "fail set-score Player.setScore"),
        (&["this.score = score; => this.score += score;"], "fail set-score Player.setScore"),
        (
            &["Integer.compare(score, other.score) => score - other.score"],
            "fail compare Player.compareTo",
        ),
        (
            &["h >> 6 => h >>> 6", "h >> 11 => h >>> 11"],
            "fail scores EscapeRoom.hash unsigned-shift",
        ),
        (&["% 101 => % 100"], "fail scores EscapeRoom.tryToEscape mod-100"),
    ]);
}

#[test]
#[ignore = "needs a JDK"]
fn each_mistake_in_the_queue_is_put_down_to_its_method() {
    let verdicts = assert_escape(&[
        (
            &["size == slots.length => size == 29", "isEmpty() ? null : slots[size - 1] => null"],
            "fail offer PriorityQueue.offer, fail peek PriorityQueue.peek",
        ),
        (&["new Player[30] => new Player[29]"], "fail new-queue PriorityQueue.PriorityQueue"),
        (&["return size == 0; => return size != 0;"], "fail is-empty PriorityQueue.isEmpty"),
        (&["isEmpty() ? null : =>"], "fail peek PriorityQueue.peek"),
        (&["if (size == slots.length) return false; =>"], "fail offer PriorityQueue.offer"),
        (&["selectionSort(slots, size); =>"], "fail offer PriorityQueue.offer"),
        (&["slots[size] = null; =>"], "fail remove PriorityQueue.remove"),
        (&["j < count => j < count - 1"], "fail sort PriorityQueue.selectionSort"),
        // With the swap in the inner loop, it still sorts what `offer` gives it.
        (
            &["least = j;\n            } => { least = j;", "= held; => = held; } }"],
            "fail sort PriorityQueue.selectionSort",
        ),
        (
            &["selectionSort(slots, size); => java.util.Arrays.sort(slots, 0, size);"],
            "fail own-code PriorityQueue.offer",
        ),
        (
            &[
                "PriorityQueue.java =>",
                "PriorityQueue results = new PriorityQueue() => \
            java.util.Queue<Player> results = new java.util.PriorityQueue<>(java.util.Collections.reverseOrder())",
            ],
            "no class PriorityQueue, fail own-code EscapeGame.EscapeGame",
        ),
    ]);
    let code = "PriorityQueue queue = new PriorityQueue();\nfor (int i = 0; i < 29; i++)\n    \
                queue.offer(new Player(\"Anya\", 54, 13));\n\
                System.out.println(queue.offer(new Player(\"Anya\", 54, 13)));\n";
    assert_eq!(
        ["input", "expected", "got"].map(|field| verdicts[0].text("offer", field)),
        [code, "true", "false"]
    );
}

#[test]
#[ignore = "needs a JDK"]
fn each_mistake_in_the_game_is_put_down_to_its_method() {
    assert_escape(&[
        (
            &["waiting.isEmpty() => results.isEmpty()"],
            "fail waiting EscapeGame.isWaitingQueueEmpty",
        ),
        (&["waiting.offer(player); =>"], "fail waiting EscapeGame.addPlayerToWaitingQueue"),
        (
            &["waiting.remove() => waiting.removeLast()"],
            "fail waiting EscapeGame.removePlayerFromWaitingQueue",
        ),
        (
            &["return results.isEmpty() => return waiting.isEmpty()"],
            "fail standings EscapeGame.isResultsQueueEmpty",
        ),
        (
            &["results.offer(player) => waiting.size()"],
            "fail standings EscapeGame.addPlayerToResultsQueue",
        ),
        (
            &["results.remove() => results.peek()"],
            "fail standings EscapeGame.removePlayerFromResultsQueue",
        ),
        (
            &["return results.peek() => return results.remove()"],
            "fail standings EscapeGame.peekResultsQueue",
        ),
        (
            &["room.tryToEscape(name, ranking) => room.tryToEscape(name, 0)"],
            "fail game-score EscapeGame.tryToEscape",
        ),
    ]);
}

#[test]
#[ignore = "needs a JDK"]
fn what_the_sheet_fixes_of_the_output_is_judged() {
    let moves = "EscapeGameController.movePlayerIntoEscapeGame";
    let blank = "+ game.peekResultsQueue().getName() => \
                 + (game.peekResultsQueue().getScore() > 0 ? game.peekResultsQueue().getName() : \"\")";
    let verdicts = assert_escape(&[
        (&["% 101 => * 0"], "fail scores EscapeRoom.tryToEscape"),
        (
            &["int i = 0; i < seats => int i = 1; i < seats"],
            &format!("fail end-seats {moves} skips-first-seat"),
        ),
        (&["seat \" + i => seat \" + (i + 1)"], &format!("fail seats {moves}")),
        (&["seat \" + i => a seat\""], &format!("fail seats {moves}")),
        (&["player.setScore(score); =>"], "fail simulate EscapeGameController.simulateGame"),
        (&[blank], "fail leader EscapeGameController.simulateGame"),
        (
            &["while (!game.isResultsQueueEmpty()) => while (game == null)"],
            "fail results EscapeGameController.displayResults",
        ),
        (&["controller.displayResults(game); =>"], "fail results"),
    ]);
    // They hold only because everyone scores 0.
    for check in ["leader", "results", "ties", "one-player", "full-house"] {
        assert_eq!(verdicts[0].text(check, "status"), "unchecked");
    }
    assert_eq!(verdicts[6].text("one-player", "status"), "unchecked");
}

#[test]
#[ignore = "needs a JDK"]
fn unfinished_work_is_judged_as_far_as_it_goes() {
    let verdicts = assert_escape(&[
        (
            &[
                "Main.java =>",
                "EscapeGame.java =>",
                "EscapeGameController.java =>",
                "EscapeRoom.java =>",
            ],
            "no main, no class EscapeRoom, no class EscapeGame, no class EscapeGameController",
        ),
        (&["Player peek() => Player peak()"], "no PriorityQueue.peek"),
        (&["Main.java =>"], "no main"),
        (&["return Math.abs(h); =>"], "fail runs"),
    ]);
    for verdict in &verdicts {
        assert_eq!(
            ["player", "offer", "remove"].map(|check| verdict.text(check, "status")),
            ["pass"; 3]
        );
    }
    assert_eq!(verdicts[1].verdict(), "unchecked");
    assert!(verdicts[1].text("peek", "message").contains("Is `peak` meant"));
    assert_eq!(verdicts[2].text("results", "status"), "pass");
    assert!(verdicts[3].text("runs", "message").contains("with javac "));
}

#[test]
#[ignore = "needs a JDK"]
fn a_misspelt_class_or_method_is_pointed_out() {
    let source =
        "class Player { String getNam() { return null; } } class PriorityQue { Player best; }";
    let folder = folder(&[("Player.java", source)]);
    let verdict = Verdict::of(check("escape", folder.path()).arg("--json"));
    assert!(verdict.text("peek", "message").ends_with("Is `PriorityQue` meant to be it?"));
    assert!(verdict.text("player", "message").ends_with("Is `getNam` meant to be it?"));
}
