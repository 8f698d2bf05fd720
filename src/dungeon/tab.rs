//! The dungeon's state, and what each action does to it.

use std::path::Path;
use std::rc::Rc;
use std::time::Duration;

use anyhow::Result;
use ratatui::layout::Rect;

use super::game::{Dungeon, LONGEST_SIDE, Monster, Size, shuffling_dice};
use super::history::{History, Move, Snapshot};
use super::keys::{Action, KEYS};
use super::script::{Latest, Operation};
use super::view::{Travel, View};
use super::{file, inside};
use crate::dice::Dice;
use crate::files::Source;
use crate::structures::Direction::{Down, Left, Right, Up};
use crate::text::count;
use crate::ui::input::Input;
use crate::ui::inside::Replay;
use crate::ui::keys::{Hint, KeyHelp};
use crate::ui::layer::Answer;
use crate::ui::prompt::Prompt;
use crate::ui::{Outbox, Settings, Surface, Tab, Way, Xy, soonest};

pub struct DungeonTab {
    history: History,
    loaded: Vec<Rc<Monster>>,
    title: String,
    dice: Dice,
    settings: Settings,
    message: String,
    view: View,
    inside: bool,
    latest: Latest,
    /// Made from `latest` when Inside first needs it.
    replay: Option<(Operation, Replay)>,
}

impl DungeonTab {
    pub fn new(settings: Settings, size: Option<Size>, out: &mut Outbox) -> Result<Self> {
        let mut tab = Self {
            history: History::new(Dungeon::new(size)),
            loaded: Vec::new(),
            title: String::new(),
            dice: shuffling_dice(settings.seed),
            settings,
            message: String::new(),
            view: View::new(&[], settings.animation),
            inside: false,
            latest: Latest::Placed,
            replay: None,
        };
        tab.load(&super::sample(), out)?;
        Ok(tab)
    }

    fn load(&mut self, source: &Source, out: &mut Outbox) -> Result<()> {
        let loaded = file::read(source)?;
        let mut dungeon = Dungeon::new(self.history.dungeon.chosen);
        let skipped = dungeon.add(&loaded.value)?;
        let placed = count(loaded.value.len() - skipped.len(), "monster");
        out.notes = [loaded.notes, skipped].concat();
        (self.history, self.loaded, self.title) =
            (History::new(dungeon), loaded.value, source.title());
        self.view = View::new(&self.loaded, self.settings.animation);
        self.did(
            Latest::Placed,
            Travel::None,
            format!("{placed} placed. Shift them with w, a, s and d."),
        );
        Ok(())
    }

    fn did(&mut self, latest: Latest, travel: Travel, message: String) {
        (self.latest, self.replay, self.message) = (latest, None, message);
        self.view.start(travel);
    }

    fn flight(&self) -> Travel {
        Travel::from_cells(&self.history.dungeon.grid, self.loaded.len())
    }

    /// Places the loaded monsters afresh, and returns the notes on those that were skipped.
    fn place_again(
        &mut self,
        chosen: Option<Size>,
        as_move: fn(Snapshot) -> Move,
    ) -> Result<Vec<String>> {
        let mut dungeon = Dungeon::new(chosen);
        let (notes, flight) = (dungeon.add(&self.loaded)?, self.flight());
        let message = format!("The monsters are back as loaded, in a {} dungeon.", dungeon.size());
        self.history.replace(dungeon, as_move);
        self.did(Latest::Placed, flight, message);
        Ok(notes)
    }

    fn act(&mut self, action: Action, out: &mut Outbox) {
        match action {
            Action::Shift(direction) => {
                let message = match direction {
                    Up => "Shifted up: the top row wrapped to the bottom.",
                    Left => "Shifted left: the first column wrapped to the right.",
                    Down => "Shifted down: the bottom row wrapped to the top.",
                    Right => "Shifted right: the last column wrapped to the left.",
                };
                self.history.shift(direction);
                self.did(Latest::Shifted(direction), Travel::Slide(direction), message.into());
            }
            Action::Shuffle => {
                let (flight, latest) = (self.flight(), Latest::Shuffled(self.dice.clone()));
                self.history.shuffle(&mut self.dice);
                self.did(latest, flight, "Shuffled: every arrangement was equally likely.".into());
            }
            Action::Undo => self.undo(),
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
        let (latest, travel, what) = match self.history.undo() {
            None => return self.message = "There is nothing to undo.".into(),
            Some(Move::Shift(direction)) => (
                Latest::Shifted(direction.opposite()),
                Travel::Slide(direction.opposite()),
                "shift",
            ),
            Some(Move::Shuffle(_)) => (Latest::Placed, flight, "shuffle"),
            Some(Move::Reset(_)) => (Latest::Placed, flight, "reset"),
            Some(Move::Resize(_)) => (Latest::Placed, flight, "new size"),
        };
        self.did(latest, travel, format!("Took back the {what}."));
    }

    /// `None` while Inside is shut.
    fn replay(&mut self) -> Option<&mut Replay> {
        let run_again = || {
            let operation = Operation::run_again(&self.latest, &self.history.dungeon.grid);
            let replay = Replay::new(operation.step_count(), self.settings.animation);
            (operation, replay)
        };
        self.inside.then(|| &mut self.replay.get_or_insert_with(run_again).1)
    }
}

impl Tab for DungeonTab {
    fn about(&self) -> &'static str {
        "The dungeon is a two-dimensional array, monsters[y][x]. A shift moves every monster one \
         cell, and those that leave an edge wrap round to the other. The shuffle is Fisher–Yates, \
         which makes every arrangement equally likely."
    }

    fn help(&self) -> Vec<KeyHelp> {
        KEYS.help()
    }

    fn hints(&self) -> Vec<Hint> {
        KEYS.hints(|action, hint| match action {
            Action::Undo | Action::Reset => (!self.history.moves.is_empty()).then_some(hint),
            Action::Pan { .. } => self.view.is_scrolling().then_some(hint),
            _ => Some(hint),
        })
    }

    fn subject(&self) -> String {
        format!("{} · seed {}", self.title, self.settings.seed)
    }

    fn status(&self) -> String {
        self.message.clone()
    }

    fn open(&mut self, path: &Path, out: &mut Outbox) -> Result<()> {
        self.load(&Source::open(path)?, out)
    }

    fn handle(&mut self, input: &Input, out: &mut Outbox) {
        match *input {
            Input::Key(key) => {
                if let Some(action) = KEYS.action(key) {
                    self.act(action, out);
                }
            }
            Input::Mouse(mouse, at) => self.view.mouse(mouse, at),
            Input::Paste(_) => {}
        }
    }

    fn answer(&mut self, answer: Answer, out: &mut Outbox) -> Result<()> {
        if let Answer::Text(size) = answer {
            out.notes = self.place_again(Some(size.parse()?), Move::Resize)?;
        }
        Ok(())
    }

    fn step(&mut self, way: Way) {
        self.replay().into_iter().for_each(|replay| replay.step_by_hand(way));
    }

    fn set_inside(&mut self, open: bool) {
        (self.inside, self.replay) = (open, None);
    }

    fn advance(&mut self, elapsed: Duration) {
        self.view.advance(elapsed);
        self.replay.iter_mut().for_each(|(_, replay)| replay.advance(elapsed));
    }

    fn wake_in(&self) -> Option<Duration> {
        soonest([
            self.view.wake_in(),
            self.replay.as_ref().and_then(|(_, replay)| replay.wake_in()),
        ])
    }

    fn layout(&mut self, area: Rect) {
        self.replay();
        self.view.layout(area, &self.history.dungeon.grid);
    }

    fn draw(&self, surface: &mut Surface) -> Option<Xy> {
        self.view.draw(surface, &self.history);
        None
    }

    fn draw_inside(&self, surface: &mut Surface) {
        if let Some((operation, replay)) = &self.replay {
            inside::draw(surface, operation, replay, self.view.label_width);
        }
    }
}
