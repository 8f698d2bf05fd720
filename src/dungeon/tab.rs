//! The dungeon's state, and what each action does to it.

use std::path::Path;
use std::rc::Rc;

use anyhow::Result;
use ratatui::layout::Rect;

use super::file;
use super::game::{Dungeon, LONGEST_SIDE, Monster, Size, shuffling_dice};
use super::history::{History, Move, Placement};
use super::keys::{Action, KEYS};
use super::puzzle::PuzzleTab;
use super::replay::{self, DungeonReplay};
use super::scene::Scene;
use super::script::{Change, LatestMove};
use super::view::colour;
use super::view::{Travel, View};
use crate::dice::Dice;
use crate::files::{Encoding, Source};
use crate::lessons::{Examples, Inside, Label, Labels, Sample, Stepper};
use crate::structures::Direction::{self, Down, Left, Right, Up};
use crate::structures::Grid;
use crate::tab::{Arcade, Captions, Keys, MainTab, Outbox, REPLAY_TITLE, Settings, Switch, Tab};
use crate::text::count;
use crate::ui::input::{Input, Mouse};
use crate::ui::layer::Answer;
use crate::ui::prompt::Prompt;
use crate::ui::{Surface, Xy};

const ABOUT: &str = "\
    The dungeon is a two-dimensional array, grid[y][x]. A shift moves every monster one cell, \
    and those that leave an edge wrap round to the other. The shuffle is Fisher–Yates, which \
    makes every arrangement equally likely.";

pub struct DungeonTab {
    history: History,
    /// One for each monster, by its id.
    labels: Labels,
    title: String,
    seed: u64,
    dice: Dice,
    /// What the latest move did, and what to say while Inside is still showing it.
    message: String,
    message_under_way: String,
    view: View,
    stepper: Stepper,
}

impl DungeonTab {
    pub fn new(settings: Settings, size: Option<Size>, out: &mut Outbox) -> Result<Self> {
        let nothing_yet = LatestMove {
            change: Change::Loaded,
            after: Grid::new(0, 0),
            labels: Labels::default(),
        };
        let mut tab = Self {
            history: History::new(Vec::new(), Dungeon::new(size)),
            labels: Labels::default(),
            title: String::new(),
            seed: settings.seed,
            dice: shuffling_dice(settings.seed),
            message: String::new(),
            message_under_way: String::new(),
            view: View::default(),
            stepper: Stepper::new(Rc::new(nothing_yet), settings.animation),
        };
        tab.load(&super::sample(), out)?;
        Ok(tab)
    }

    pub fn replaying(settings: Settings, replay: &DungeonReplay) -> Result<Self> {
        let out = &mut Outbox::default();
        let mut tab = Self::new(settings, Some(replay.size), out)?;
        tab.load(&Source::new(REPLAY_TITLE, &replay.monsters), out)?;
        match replay.make {
            Some(replay::Move::Shift(direction)) => tab.act(Action::Shift(direction), out),
            Some(replay::Move::Shuffle) => tab.act(Action::Shuffle, out),
            None => {
                if let Some(skipped) = out.notes.pop() {
                    tab.message = skipped.replacen(&format!("{REPLAY_TITLE}:"), "Line ", 1);
                }
            }
        }
        tab.stepper.pause_at(0, None);
        Ok(tab)
    }

    fn load(&mut self, source: &Source, out: &mut Outbox) -> Result<()> {
        let loaded = file::read(source)?;
        let mut dungeon = Dungeon::new(self.history.dungeon.chosen);
        let skipped = dungeon.add(&loaded.value)?;
        let placed = count(loaded.value.len() - skipped.len(), "monster");
        out.notes = [loaded.notes, skipped].concat();

        let label =
            |monster: &Rc<Monster>| Label { text: monster.label(), style: colour(monster.kind) };
        self.labels = loaded.value.iter().map(label).collect();
        self.history = History::new(loaded.value, dungeon);
        self.title = source.title();
        self.view = View::new(self.labels.widest());
        self.message = format!("{placed} placed. Shift them with w, a, s and d.");
        self.show(Change::Loaded, Travel::None);
        Ok(())
    }

    /// Starts to show a move that has just been made. It overtakes whatever was moving, so that a
    /// held key builds no backlog.
    fn show(&mut self, change: Change, travel: Travel) {
        self.message_under_way = match change {
            Change::Shifted(direction) => format!("Shifting {}…", direction.name()),
            _ => "Shuffling…".into(),
        };
        let after = self.history.dungeon.grid.map(|monster| monster.id);
        self.stepper.load(Rc::new(LatestMove { change, after, labels: self.labels.clone() }));
        self.view.travel = travel;
    }

    fn show_shift(&mut self, direction: Direction) {
        self.show(Change::Shifted(direction), Travel::Slide(direction));
    }

    fn flight(&self) -> Travel {
        Travel::Flight(self.history.cells())
    }

    /// Places the loaded monsters afresh, and returns the notes on those that were skipped.
    fn place_again(
        &mut self,
        chosen: Option<Size>,
        as_move: fn(Placement) -> Move,
    ) -> Result<Vec<String>> {
        let flight = self.flight();
        let notes = self.history.place_again(chosen, as_move)?;
        let size = self.history.dungeon.size();
        self.message = format!("The monsters are back where they started, in a {size} dungeon.");
        self.show(Change::Placed, flight);
        Ok(notes)
    }

    fn works(&self, action: Action) -> bool {
        match action {
            Action::Undo | Action::Reset => !self.history.moves.is_empty(),
            Action::Pan { .. } => self.view.is_scrolling(),
            Action::Page(_) => self.view.has_pages(),
            _ => true,
        }
    }

    fn act(&mut self, action: Action, out: &mut Outbox) {
        match action {
            Action::Shift(direction) => {
                let wrapped = match direction {
                    Up => "the top row wrapped to the bottom",
                    Left => "the first column wrapped to the right",
                    Down => "the bottom row wrapped to the top",
                    Right => "the last column wrapped to the left",
                };
                self.message = format!("Shifted {}: {wrapped}.", direction.name());
                self.history.shift(direction);
                self.show_shift(direction);
            }
            Action::Shuffle => {
                let flight = self.flight();
                let dice_before = self.dice.clone();
                self.message = "Shuffled: every arrangement was equally likely.".into();
                self.history.shuffle(&mut self.dice);
                self.show(Change::Shuffled(dice_before), flight);
            }
            Action::Undo => self.undo(),
            Action::Puzzle => out.switch = Some(Switch::Enter),
            Action::Reset => {
                if let Err(why) = self.place_again(self.history.dungeon.chosen, Move::Reset) {
                    out.notes.push(why.to_string());
                }
            }
            Action::NewSize => {
                let question =
                    format!("Width and height, from 1x1 to {LONGEST_SIDE}x{LONGEST_SIDE}.");
                out.ask(
                    Prompt::new("New size", question)
                        .suggesting(&self.history.dungeon.size().to_string()),
                );
            }
            Action::Page(pages) => self.view.page(pages),
            Action::Pan { across, down } => self.view.pan(across, down),
        }
    }

    fn undo(&mut self) {
        let flight = self.flight();
        let Some(undone) = self.history.undo() else {
            self.message = "There is nothing to undo.".into();
            return;
        };
        let what = match undone {
            Move::Shift(direction) => format!("shift, by shifting {}", direction.opposite().name()),
            Move::Shuffle(_) => "shuffle".into(),
            Move::Reset(_) => "reset".into(),
            Move::Resize(_) => "new size".into(),
        };
        self.message = format!("Took back the {what}.");
        match undone {
            Move::Shift(direction) => self.show_shift(direction.opposite()),
            _ => self.show(Change::Placed, flight),
        }
    }
}

impl Tab for DungeonTab {
    fn keys(&self) -> Keys {
        let hints = KEYS.hints(|action, hint| {
            (matches!(action, Action::Undo) || self.works(action)).then_some(hint)
        });
        Keys { hints, ..Keys::of(ABOUT, &KEYS, |action| self.works(action)) }
    }

    fn captions(&self, inside: Inside) -> Captions {
        let status = match self.stepper.moment(inside).under_way {
            Some(_) => self.message_under_way.clone(),
            None => self.message.clone(),
        };
        Captions { subject: format!("{} · seed {}", self.title, self.seed), status }
    }

    fn handle(&mut self, input: &Input, out: &mut Outbox) {
        match *input {
            Input::Key(key) => {
                if let Some(action) = KEYS.action(key) {
                    self.act(action, out);
                }
            }
            Input::Mouse(Mouse::Press, at) => {
                if let Some(direction) = self.view.key_at(at) {
                    self.act(Action::Shift(direction), out);
                }
            }
            Input::Mouse(mouse, at) => self.view.mouse(mouse, at),
            _ => {}
        }
    }

    fn answer(&mut self, answer: Answer, out: &mut Outbox) -> Result<()> {
        if let Answer::Text(size) = answer {
            out.notes = self.place_again(Some(size.parse()?), Move::Resize)?;
        }
        Ok(())
    }

    fn layout(&mut self, area: Rect, inside: Inside) {
        // No step changes the size of the grid or the number of monsters.
        self.view.layout(area, &self.history.dungeon.grid, inside);
    }

    fn draw(&self, surface: &mut Surface, inside: Inside) -> Option<Xy> {
        let moment = self.stepper.moment(inside);
        let scene = Scene::of(&self.history.dungeon.grid, &self.history.monsters, &moment);
        self.view.draw(surface, &scene, &self.history.moves);
        None
    }

    fn stepper(&self) -> &Stepper {
        &self.stepper
    }

    fn stepper_mut(&mut self) -> &mut Stepper {
        &mut self.stepper
    }
}

impl MainTab for DungeonTab {
    fn open(&mut self, path: &Path, encoding: Encoding, out: &mut Outbox) -> Result<()> {
        self.load(&Source::open(path, encoding)?, out)
    }

    fn start_turn(&mut self) -> Option<Examples> {
        Some(Rc::new(super::example))
    }

    fn sample(&self, _: Inside) -> Option<Sample> {
        Some(super::example::sample(&self.history.dungeon.grid))
    }

    fn mode(&mut self, arcade: &Arcade, seeds: Dice) -> Option<Box<dyn Tab>> {
        Some(Box::new(PuzzleTab::new(arcade, None, seeds)))
    }
}
