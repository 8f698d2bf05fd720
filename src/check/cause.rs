//! The mistakes that have names. Each exercise says how its own are recognised.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cause {
    /// As reports and the manual give it. Scripts depend on it.
    pub name: &'static str,
    /// What follows "Likely cause:".
    pub advice: &'static str,
}

pub const ABSOLUTE_PATH: Cause = Cause {
    name: "absolute-path",
    advice: "that path is absolute, and exists on one computer only. Open the file by its name \
             alone.",
};

pub const UNSIGNED_SHIFT: Cause = Cause {
    name: "unsigned-shift",
    advice: "all your scores are what an unsigned shift, `>>>`, gives. The hash uses `>>`, which \
             keeps the sign.",
};
pub const MOD_100: Cause = Cause {
    name: "mod-100",
    advice: "all your scores are what `% 100` gives. Scores run from 0 to 100, so it is `% 101`.",
};
pub const NO_ABS: Cause = Cause {
    name: "no-abs",
    advice: "all your scores are what the hash gives without `Math.abs`. Take that before `% 101`.",
};
pub const NAME_ONLY: Cause = Cause {
    name: "name-only",
    advice: "all your scores are hashes of the name alone. The key is the name and then the \
             ranking.",
};
pub const SEAT_FOR_RANKING: Cause = Cause {
    name: "seat-for-ranking",
    advice: "all your scores are hashes of the name and the seat. The key is the name and the \
             ranking.",
};
pub const NO_OVERFLOW: Cause = Cause {
    name: "no-overflow",
    advice: "all your scores are what a number wider than 32 bits gives. The hash is an `int`, \
             which overflows.",
};
pub const SKIPS_FIRST_SEAT: Cause = Cause {
    name: "skips-first-seat",
    advice: "your scan of the seats begins at 1. Seats are numbered from 0.",
};
pub const SKIPS_LAST_SEAT: Cause = Cause {
    name: "skips-last-seat",
    advice: "your scan of the seats stops before 24. It must look at all 25.",
};
pub const FILE_ORDER: Cause = Cause {
    name: "file-order",
    advice: "your players always go in the order of the file. They must go in the order of their \
             seats.",
};
pub const LOWEST_FIRST: Cause = Cause {
    name: "lowest-first",
    advice: "your priority queue gives the lowest score first. Check `compareTo`, and which end \
             `remove` takes from.",
};
pub const LEADER_IS_NEWEST: Cause = Cause {
    name: "leader-is-newest",
    advice: "your leader is always the newest player. It must be what `peek` gives after the sort.",
};

pub const X_Y_SWAPPED: Cause = Cause {
    name: "x-y-swapped",
    advice: "x and y are swapped. x is the column and y the row, so a cell is `grid[y][x]`.",
};
pub const DIRECTIONS_SWAPPED: Cause = Cause {
    name: "directions-swapped",
    advice: "your shifts work, but on the wrong keys. w is up, a is left, s is down and d is \
             right.",
};
pub const NO_WRAP: Cause = Cause {
    name: "no-wrap",
    advice: "your shifts do not wrap. A monster that leaves one edge must come back at the other.",
};
pub const SQUARE_ONLY: Cause = Cause {
    name: "square-only",
    advice: "this works on every square grid, and only there. Somewhere the width stands for the \
             height, or the height for the width.",
};
pub const NO_BOUNDS_CHECK: Cause = Cause {
    name: "no-bounds-check",
    advice: "x and y are used as indexes unchecked. Skip the monster unless x < width and y < \
             height.",
};
pub const OVERWRITES: Cause = Cause {
    name: "overwrites",
    advice: "the later monster always replaces the earlier one. Place it only if the cell is \
             empty.",
};
pub const SHUFFLE_DOES_NOTHING: Cause = Cause {
    name: "shuffle-does-nothing",
    advice: "no shuffle moved anything. Check that the swap changes the grid, and not only two \
             variables.",
};
pub const SHUFFLE_LOSES_MONSTERS: Cause = Cause {
    name: "shuffle-loses-monsters",
    advice: "your shuffle writes over monsters. Swap two cells through a temporary variable.",
};
pub const SHUFFLE_NOT_RANDOM: Cause = Cause {
    name: "shuffle-not-random",
    advice: "no chance goes into it. Pick the cells to swap with a `Random` that has no fixed seed.",
};
pub const SHUFFLE_MISSES_CELLS: Cause = Cause {
    name: "shuffle-misses-cells",
    advice: "some cells are never picked. `nextInt(n)` gives 0 to n - 1 already, so it needs no \
             `- 1`.",
};
pub const SHUFFLE_BIASED: Cause = Cause {
    name: "shuffle-biased",
    advice: "some arrangements come up more often than others. In Fisher–Yates, cell i swaps with \
             one of the cells 0 to i.",
};

pub const UNDO_TAKES_OLDEST: Cause = Cause {
    name: "undo-takes-oldest",
    advice: "your undo always takes the oldest word, at the head. It must take the newest, at the \
             tail.",
};
pub const PRINT_TAKES_NEWEST: Cause = Cause {
    name: "print-takes-newest",
    advice: "your print always takes the newest word, at the tail. It must take the oldest, at \
             the head.",
};

pub const FAINTS_AT_ZERO: Cause = Cause {
    name: "faints-at-zero",
    advice: "your animals faint when health is 0 or less. Test for `health < 0`.",
};
pub const SORTED_ASCENDING: Cause = Cause {
    name: "sorted-ascending",
    advice: "your results always run from the fewest points to the most. Turn the comparison \
             round.",
};
