//! The puzzle's state, and what each action does to it.

use std::rc::Rc;
use std::time::Duration;

use anyhow::Result;
use ratatui::layout::{Position, Rect};

use super::attempt::{self, Attempt, HINT_REACH};
use super::board::{Cell, Slide, beside};
use super::catalogue::{LEVELS, Puzzle, Which, levels};
use super::keys::{Action, KEYS};
use super::script::Search;
use super::view::{Scene, View, stars};
use crate::dice::Dice;
use crate::lessons::{Inside, Stepper};
use crate::scores::Measure;
use crate::structures::Direction;
use crate::tab::{Arcade, Captions, Keys, Outbox, Switch, Tab, Timed};
use crate::text::count;
use crate::ui::input::{Input, Key, Mouse};
use crate::ui::layer::Answer;
use crate::ui::picker::{Entry, Picker};
use crate::ui::question::{Choice, Question};
use crate::ui::{Motion, Surface, Xy, soonest};

const SLIDING: Duration = Duration::from_millis(160);
const CHEERING: Duration = Duration::from_millis(1800);
/// In the list of puzzles, where a level's value is its number.
const DAILY: usize = 0;
const ENDLESS: usize = LEVELS + 1;
const QUIT_OR_STAY: &[Choice] = &[Choice::yes("yes, quit"), Choice::no("no, play on")];

const ABOUT: &str = "\
    Slide rows and columns, which wrap round, until every monster is in a lair of its kind. A \
    drag slides too. In a small window, D[V] is a Dragon in a Vampire's lair. Par is the fewest \
    moves possible: Inside shows the search that finds it.";

pub struct PuzzleTab {
    arcade: Arcade,
    attempt: Attempt,
    mark: Cell,
    /// The mouse button went down on the grid, and is still down.
    is_dragging: bool,
    latest: Option<Slide>,
    sliding: Motion,
    cheering: Motion,
    /// Gives each endless puzzle its seed, so that `--seed` repeats those too.
    seeds: Dice,
    message: String,
    view: View,
    stepper: Stepper,
}

impl PuzzleTab {
    /// With none named, it opens on the level last played, or else the first that has no star.
    pub fn new(arcade: &Arcade, which: Option<Which>, mut seeds: Dice) -> Self {
        let last_played = arcade.scores.level().filter(|level| (1..=LEVELS).contains(level));
        let mut unsolved = (1..=LEVELS).map(Which::Level).filter(|&level| best(arcade, level) == 0);
        let which = which.or(last_played.map(Which::Level)).or_else(|| unsolved.next());
        let puzzle = Puzzle::new(which.unwrap_or_else(|| Which::Random(seeds.seed())));
        if let Which::Level(level) = puzzle.which {
            arcade.scores.remember_level(level);
        }
        let (start, target) = (puzzle.start, puzzle.target);
        let search = Search { from: start, target, most_positions: usize::MAX };
        Self {
            arcade: arcade.clone(),
            mark: first_misplaced(&puzzle),
            attempt: Attempt::new(puzzle),
            is_dragging: false,
            latest: None,
            sliding: Motion::default(),
            cheering: Motion::default(),
            seeds,
            message: "Slide the lit row or column, until each monster is in a lair with its name."
                .into(),
            view: View::default(),
            stepper: Stepper::new(Rc::new(search), arcade.settings.animation),
        }
    }

    fn go_to(&mut self, which: Which) {
        *self = Self::new(&self.arcade, Some(which), self.seeds.clone());
    }

    fn works(&self, action: Action) -> bool {
        let is_solved = self.attempt.is_solved();
        match action {
            Action::Next | Action::Share => is_solved,
            Action::Slide(_) | Action::Mark(_) | Action::Hint => !is_solved,
            Action::Undo => !is_solved && !self.attempt.moves.is_empty(),
            Action::Reset => !self.attempt.moves.is_empty(),
            Action::Quit => !is_solved,
            Action::Choose | Action::Leave => true,
        }
    }

    fn act(&mut self, action: Action, out: &mut Outbox) {
        let which = self.attempt.puzzle.which;
        match action {
            Action::Undo if self.attempt.moves.is_empty() => {
                self.message = "There is nothing to undo.".into()
            }
            _ if !self.works(action) => {}
            Action::Mark(direction) => {
                self.mark = beside(self.mark, direction, self.attempt.board.side())
            }
            Action::Slide(direction) => self.slide(direction, out),
            Action::Undo => {
                if let Some(back) = self.attempt.undo() {
                    self.message = format!("Took a move back: {}.", back.name());
                    self.show(back, out);
                }
            }
            Action::Hint => self.hint(out),
            Action::Reset if self.attempt.is_solved() => self.go_to(which),
            Action::Reset => {
                self.attempt.reset();
                self.mark = first_misplaced(&self.attempt.puzzle);
                self.latest = None;
                self.message = "The monsters are back at the start.".into();
            }
            Action::Next => {
                let next = match which {
                    Which::Level(number) if number < LEVELS => Which::Level(number + 1),
                    _ => Which::Random(self.seeds.seed()),
                };
                self.go_to(next);
            }
            Action::Share => {
                out.copied = Some(self.attempt.line_to_share());
                self.message =
                    format!("Copied, if the terminal allows: {}", self.attempt.line_to_share());
            }
            Action::Choose => {
                self.arcade.scores.refresh(&mut out.notes);
                out.ask(self.list_of_puzzles());
            }
            Action::Leave => out.switch = Some(Switch::Leave),
            Action::Quit => {
                let question = vec!["The puzzle is not solved yet. Quit algocade?".into()];
                out.ask(Question::new("Quit?", question, QUIT_OR_STAY, Answer::No));
            }
        }
    }

    fn slide(&mut self, direction: Direction, out: &mut Outbox) {
        let slide = Slide::at(self.mark, direction);
        self.message = if self.attempt.slide(slide) {
            format!("Slid {}.", slide.name())
        } else {
            "That line looks the same after a slide, so it is no move.".into()
        };
        self.show(slide, out);
    }

    fn hint(&mut self, out: &mut Outbox) {
        let from = self.attempt.board;
        let Some(hint) = self.attempt.hint() else { return };
        let (slide, message) = match hint {
            attempt::Hint::Forward(slide, left) => (
                slide,
                format!(
                    "Hint: slid {}. It can be done in {} more.",
                    slide.name(),
                    count(left, "move")
                ),
            ),
            attempt::Hint::Back(slide) => {
                (slide, "Hint: no short solution from here, so your last move is undone.".into())
            }
        };
        self.message = message;
        let most_positions =
            if matches!(hint, attempt::Hint::Back(_)) { HINT_REACH } else { usize::MAX };
        self.stepper.load(Rc::new(Search {
            from,
            target: self.attempt.puzzle.target,
            most_positions,
        }));
        self.show(slide, out);
    }

    /// Follows a slide that has been made. The mark rides on it.
    fn show(&mut self, slide: Slide, out: &mut Outbox) {
        let animation = self.arcade.settings.animation;
        self.mark = slide.carry(slide.nearest_to(self.mark), self.attempt.board.side());
        self.latest = Some(slide);
        self.sliding = Motion::start(SLIDING, animation);
        if self.attempt.is_solved() {
            self.cheering = Motion::start(CHEERING, animation);
            self.message = self.attempt.line_to_share();
            if let Which::Level(level) = self.attempt.puzzle.which {
                self.arcade.scores.remember_level(level + 1);
            }
            if let Some(name) = self.attempt.puzzle.which.score_name() {
                let stars = self.attempt.stars() as u32;
                self.arcade.scores.record(&name, Measure::Stars, stars, &mut out.notes);
            }
        }
    }

    fn list_of_puzzles(&self) -> Picker {
        let today = (self.arcade.today)();
        let earned = |which| stars(best(&self.arcade, which));
        let mut entries = vec![
            Entry::new(format!("daily: the puzzle of {today}"), DAILY)
                .with_aside(earned(Which::Daily(today))),
        ];
        entries.push(Entry::new("endless: a new random puzzle".into(), ENDLESS));
        for (number, level) in (1..).zip(levels()) {
            let side = level.start.side();
            let entry = Entry::new(format!("{number} {}", level.title), number);
            entries
                .push(entry.with_aside(format!("{side}×{side}  {}", earned(Which::Level(number)))));
        }
        let value = match self.attempt.puzzle.which {
            Which::Level(number) => number,
            Which::Daily(_) => DAILY,
            Which::Random(_) => ENDLESS,
        };
        let chosen = entries.iter().position(|entry| entry.value == value).unwrap_or(0);
        Picker::new("Go to a puzzle", "play", entries).starting_at(chosen)
    }

    fn mouse(&mut self, mouse: Mouse, at: Position, out: &mut Outbox) {
        match (mouse, self.view.cell_at(at)) {
            (Mouse::Press, Some(cell)) => {
                self.mark = cell;
                self.is_dragging = true;
            }
            (Mouse::Press, None) => {
                if let Some(direction) = self.view.key_at(self.mark, at) {
                    self.act(Action::Slide(direction), out);
                }
            }
            (Mouse::Drag, _) if self.is_dragging => self.drag_to(at, out),
            (Mouse::Release, _) => self.is_dragging = false,
            _ => {}
        }
    }

    /// The mark follows the pointer, a slide at a time. Past the edge it wraps once, and lets go.
    fn drag_to(&mut self, at: Position, out: &mut Outbox) {
        while let Some(direction) = self
            .view
            .way_to(self.mark, at)
            .filter(|_| self.is_dragging && !self.attempt.is_solved())
        {
            let before = self.mark;
            let is_going_back =
                self.attempt.moves.last() == Some(&Slide::at(before, direction.opposite()));
            self.act(if is_going_back { Action::Undo } else { Action::Slide(direction) }, out);
            self.is_dragging = before.0.abs_diff(self.mark.0) + before.1.abs_diff(self.mark.1) == 1;
        }
    }
}

/// Where the mark begins: on a monster that is not in a lair of its own.
fn first_misplaced(Puzzle { start, target, .. }: &Puzzle) -> Cell {
    let is_astray = |&cell: &Cell| start.get(cell).is_some() && start.get(cell) != target.get(cell);
    start.cells().find(is_astray).unwrap_or_default()
}

/// The most stars that this puzzle has earned, or 0.
fn best(arcade: &Arcade, which: Which) -> usize {
    which.score_name().and_then(|name| arcade.scores.best(&name, Measure::Stars)).unwrap_or(0)
        as usize
}

impl Tab for PuzzleTab {
    fn keys(&self) -> Keys {
        let hints = KEYS.hints(|action, hint| match action {
            Action::Undo => (!self.attempt.is_solved()).then_some(hint),
            _ => self.works(action).then_some(hint),
        });
        Keys { hints, ..Keys::of(ABOUT, &KEYS, |action| self.works(action)) }
    }

    fn claims(&self, key: Key) -> bool {
        // It lies beside `w` and `a`.
        matches!(KEYS.action(key), Some(Action::Quit)) && self.works(Action::Quit)
    }

    fn captions(&self, _: Inside) -> Captions {
        Captions { subject: self.attempt.puzzle.which.to_string(), status: self.message.clone() }
    }

    fn handle(&mut self, input: &Input, out: &mut Outbox) {
        match *input {
            Input::Key(key) => {
                if let Some(action) = KEYS.action(key) {
                    self.act(action, out);
                }
            }
            Input::Mouse(mouse, at) => self.mouse(mouse, at, out),
            _ => {}
        }
    }

    fn answer(&mut self, answer: Answer, out: &mut Outbox) -> Result<()> {
        out.quit = answer == Answer::Yes;
        let which = match answer {
            Answer::Picked(DAILY) => Which::Daily((self.arcade.today)()),
            Answer::Picked(ENDLESS) => Which::Random(self.seeds.seed()),
            Answer::Picked(number) => Which::Level(number),
            _ => return Ok(()),
        };
        // Choosing the open puzzle is no way to be rid of its hints.
        if which != self.attempt.puzzle.which || self.attempt.is_solved() {
            self.go_to(which);
        }
        Ok(())
    }

    fn layout(&mut self, area: Rect, _: Inside) {
        self.view = View::new(area, self.attempt.board.side());
    }

    fn draw(&self, surface: &mut Surface, _: Inside) -> Option<Xy> {
        let scene = Scene {
            attempt: &self.attempt,
            mark: self.mark,
            sliding: self.latest.map(|slide| (slide, self.sliding.progress())),
            cheering: self.cheering.progress(),
            best: best(&self.arcade, self.attempt.puzzle.which),
        };
        self.view.draw(surface, &scene);
        None
    }

    fn stepper(&self) -> &Stepper {
        &self.stepper
    }

    fn stepper_mut(&mut self) -> &mut Stepper {
        &mut self.stepper
    }

    fn timed(&mut self) -> Option<&mut dyn Timed> {
        Some(self)
    }
}

impl Timed for PuzzleTab {
    fn advance(&mut self, elapsed: Duration) {
        self.sliding.advance(elapsed);
        self.cheering.advance(elapsed);
    }

    fn wake_in(&self) -> Option<Duration> {
        soonest([self.sliding.wake_in(), self.cheering.wake_in()])
    }
}
