//! The mistakes that have names. Each exercise's `mistakes.rs` says how they are recognised.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    UnsignedShift,
    Mod100,
    NoAbs,
    NameOnly,
    SeatForRanking,
    NoOverflow,
    SkipsFirstSeat,
    SkipsLastSeat,
    FileOrder,
    LowestFirst,
    LeaderIsNewest,
    XySwapped,
    DirectionsSwapped,
    NoWrap,
    SquareOnly,
    NoBoundsCheck,
    Overwrites,
    ShuffleDoesNothing,
    ShuffleLosesMonsters,
    ShuffleMissesCells,
    ShuffleBiased,
    UndoTakesOldest,
    PrintTakesNewest,
    FaintsAtZero,
    SortedAscending,
}

impl Cause {
    /// As reports and the manual give it. Scripts depend on these.
    pub fn name(self) -> &'static str {
        match self {
            Self::UnsignedShift => "unsigned-shift",
            Self::Mod100 => "mod-100",
            Self::NoAbs => "no-abs",
            Self::NameOnly => "name-only",
            Self::SeatForRanking => "seat-for-ranking",
            Self::NoOverflow => "no-overflow",
            Self::SkipsFirstSeat => "skips-first-seat",
            Self::SkipsLastSeat => "skips-last-seat",
            Self::FileOrder => "file-order",
            Self::LowestFirst => "lowest-first",
            Self::LeaderIsNewest => "leader-is-newest",
            Self::XySwapped => "x-y-swapped",
            Self::DirectionsSwapped => "directions-swapped",
            Self::NoWrap => "no-wrap",
            Self::SquareOnly => "square-only",
            Self::NoBoundsCheck => "no-bounds-check",
            Self::Overwrites => "overwrites",
            Self::ShuffleDoesNothing => "shuffle-does-nothing",
            Self::ShuffleLosesMonsters => "shuffle-loses-monsters",
            Self::ShuffleMissesCells => "shuffle-misses-cells",
            Self::ShuffleBiased => "shuffle-biased",
            Self::UndoTakesOldest => "undo-takes-oldest",
            Self::PrintTakesNewest => "print-takes-newest",
            Self::FaintsAtZero => "faints-at-zero",
            Self::SortedAscending => "sorted-ascending",
        }
    }

    /// What follows "Likely cause:".
    pub fn advice(self) -> &'static str {
        match self {
            Self::UnsignedShift => {
                "all your scores are what an unsigned shift, `>>>`, gives. The hash uses \
                 `>>`, which keeps the sign."
            }
            Self::Mod100 => {
                "all your scores are what `% 100` gives. Scores run from 0 to 100, so it is \
                 `% 101`."
            }
            Self::NoAbs => {
                "all your scores are what the hash gives without `Math.abs`. Take that before \
                 `% 101`."
            }
            Self::NameOnly => {
                "all your scores are hashes of the name alone. The key is the name and then \
                 the ranking."
            }
            Self::SeatForRanking => {
                "all your scores are hashes of the name and the seat. The key is the name and \
                 the ranking."
            }
            Self::NoOverflow => {
                "all your scores are what a number wider than 32 bits gives. The hash is an \
                 `int`, which overflows."
            }
            Self::SkipsFirstSeat => {
                "your scan of the seats begins at 1. Seats are numbered from 0."
            }
            Self::SkipsLastSeat => {
                "your scan of the seats stops before 24. It must look at all 25."
            }
            Self::FileOrder => {
                "your players always go in the order of the file. They must go in the order \
                 of their seats."
            }
            Self::LowestFirst => {
                "your priority queue gives the lowest score first. Check `compareTo`, and \
                 which end `remove` takes from."
            }
            Self::LeaderIsNewest => {
                "your leader is always the newest player. It must be what `peek` gives after \
                 the sort."
            }
            Self::XySwapped => {
                "x and y are swapped. x is the column and y the row, so a cell is \
                 `grid[y][x]`."
            }
            Self::DirectionsSwapped => {
                "your shifts work, but on the wrong keys. w is up, a is left, s is down and d \
                 is right."
            }
            Self::NoWrap => {
                "your shifts do not wrap. A monster that leaves one edge must come back at \
                 the other."
            }
            Self::SquareOnly => {
                "this works on every square grid, and only there. Somewhere the width stands \
                 for the height, or the height for the width."
            }
            Self::NoBoundsCheck => {
                "x and y are used as indexes unchecked. Skip the monster unless x < width and \
                 y < height."
            }
            Self::Overwrites => {
                "the later monster always replaces the earlier one. Place it only if the cell \
                 is empty."
            }
            Self::ShuffleDoesNothing => {
                "no shuffle moved anything. Check that the swap changes the grid, and not \
                 only two variables."
            }
            Self::ShuffleLosesMonsters => {
                "your shuffle writes over monsters. Swap two cells through a temporary \
                 variable."
            }
            Self::ShuffleMissesCells => {
                "some cells are never picked. `nextInt(n)` gives 0 to n - 1 already, so it \
                 needs no `- 1`."
            }
            Self::ShuffleBiased => {
                "some arrangements come up more often than others. In Fisher–Yates, cell i \
                 swaps with one of the cells 0 to i."
            }
            Self::UndoTakesOldest => {
                "your undo always takes the oldest word, at the head. It must take the \
                 newest, at the tail."
            }
            Self::PrintTakesNewest => {
                "your print always takes the newest word, at the tail. It must take the \
                 oldest, at the head."
            }
            Self::FaintsAtZero => {
                "your animals faint when health is 0 or less. Test for `health < 0`."
            }
            Self::SortedAscending => {
                "your results always run from the fewest points to the most. Turn the \
                 comparison round."
            }
        }
    }
}
