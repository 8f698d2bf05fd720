//! A dialog in which a class types its names down a list, as in a spreadsheet.

use std::cell::RefCell;
use std::rc::Rc;

use anyhow::{Result, ensure};
use ratatui::layout::{Position, Rect};

use crate::files::checked_name;
use crate::text::count;
use crate::tournament::game::{Entrant, ROSTER_SIZES, SPECIES, SPECIES_STRENGTHS};
use crate::ui::dialog::DialogBox;
use crate::ui::field::Field;
use crate::ui::input::KeyCode::{Down, Enter, Esc, Tab, Up};
use crate::ui::input::{Input, Mouse, ctrl, key};
use crate::ui::keys::Priority::{Always, Common, Main};
use crate::ui::keys::{Hint, KeyTable, UP_DOWN, bind};
use crate::ui::layer::{Answer, Layer, Response};
use crate::ui::{Scroll, Surface, Way, Xy, signed, theme, width_of};

const ADVICE: &str = "Type a name over each, and press Enter. The last row adds more.";
/// A line of advice and a heading, or an error.
const ABOVE_LIST: u16 = 2;
const NUMBER_WIDTH: i32 = 5;
/// `Grizzly Bear`, and then a range such as ` 100–100`.
const SPECIES_WIDTH: i32 = 13;
const RANGE_WIDTH: i32 = 8;

#[derive(Clone, Copy)]
pub enum Action {
    Next,
    Rows(isize),
    Species(Way),
    Remove,
    Undo,
    Save,
    Close,
}

pub const KEYS: KeyTable<Action> = KeyTable(&[
    bind(&[(key(Enter), Action::Next)], "keep the name, and go to the next row")
        .hint("next", Always),
    bind(&[(key(Up), Action::Rows(-1)), (key(Down), Action::Rows(1))], "choose a row")
        .hint_showing(UP_DOWN, "row", Common),
    bind(
        &[
            (key(Tab), Action::Species(Way::Forward)),
            (key(Tab).with_shift(), Action::Species(Way::Back)),
        ],
        "next or previous species, with its strengths",
    )
    .hint("species", Main),
    bind(&[(ctrl('x'), Action::Remove)], "remove the animal").hint("remove", Main),
    bind(&[(ctrl('z'), Action::Undo)], "undo").hint("undo", Common),
    bind(&[(ctrl('s'), Action::Save)], "close, and save the roster").hint("save", Main),
    bind(&[(key(Esc), Action::Close)], "close, and play with these animals").hint("done", Always),
]);

pub struct RosterEditor {
    animals: Rc<RefCell<Vec<Entrant>>>,
    /// The roster and the row before each change.
    undo: Vec<(Vec<Entrant>, usize)>,
    /// The one after the last animal's is for a new one.
    row: usize,
    name: Field,
    error: Option<String>,
    dialog: DialogBox,
    scroll: Scroll,
}

impl RosterEditor {
    pub fn new(animals: Rc<RefCell<Vec<Entrant>>>) -> Self {
        let mut editor = Self {
            animals,
            undo: Vec::new(),
            row: 0,
            name: Field::default(),
            error: None,
            dialog: DialogBox::default(),
            scroll: Scroll::default(),
        };
        editor.go_to(0);
        editor
    }

    fn animal_count(&self) -> usize {
        self.animals.borrow().len()
    }

    fn go_to(&mut self, row: usize) {
        self.row = row.min(self.animal_count());
        self.name.set(self.animals.borrow().get(self.row).map_or("", |animal| &animal.name));
        self.name.select_all();
    }

    fn change(&mut self, change: impl FnOnce(&mut Vec<Entrant>, usize)) {
        let mut animals = self.animals.borrow_mut();
        self.undo.push((animals.clone(), self.row));
        change(&mut animals, self.row);
    }

    /// Puts what has been typed into the roster. An empty line changes nothing.
    fn keep_name(&mut self) -> Result<()> {
        let typed = self.name.text().trim();
        if typed.is_empty() {
            return Ok(());
        }
        let name = checked_name(typed, "name")?;
        let bearer = self.animals.borrow().iter().position(|animal| animal.name == name);
        if bearer == Some(self.row) {
            return Ok(());
        }
        ensure!(bearer.is_none(), "{name} is taken (add an initial, say)");
        let most = *ROSTER_SIZES.end();
        ensure!(self.row < most, "the limit is {most} animals, so {name} is not added");
        self.change(|animals, row| match animals.get_mut(row) {
            Some(animal) => animal.name = name,
            None => animals.push(of_species(name, row % SPECIES.len())),
        });
        Ok(())
    }

    fn is_on_an_animal(&self) -> bool {
        self.row < self.animal_count()
    }

    fn act(&mut self, action: Action) -> Result<Response> {
        match action {
            Action::Next | Action::Rows(_) => {
                self.keep_name()?;
                let rows = if let Action::Rows(rows) = action { rows } else { 1 };
                self.go_to(self.row.saturating_add_signed(rows));
            }
            Action::Species(way) => {
                self.keep_name()?;
                ensure!(self.is_on_an_animal(), "type a name first");
                self.change(|animals, row| {
                    let kind = way.cycle(animals[row].kind.min(SPECIES.len() - 1), SPECIES.len());
                    animals[row] = of_species(animals[row].name.clone(), kind);
                });
            }
            Action::Remove => {
                if self.is_on_an_animal() {
                    ensure!(
                        self.animal_count() > *ROSTER_SIZES.start(),
                        "a tournament needs two animals"
                    );
                    self.change(|animals, row| drop(animals.remove(row)));
                }
                self.go_to(self.row);
            }
            Action::Undo => {
                // What is being typed counts as the latest change. If it will not do, it just goes.
                if self.keep_name().is_ok()
                    && let Some((animals, row)) = self.undo.pop()
                {
                    *self.animals.borrow_mut() = animals;
                    self.row = row;
                }
                self.go_to(self.row);
            }
            Action::Save => {
                self.keep_name()?;
                return Ok(Response::Pressed(ctrl('s')));
            }
            Action::Close => {
                self.keep_name()?;
                return Ok(Response::Answered(Answer::Cancelled));
            }
        }
        Ok(Response::Used)
    }

    /// A name to a line, as from a spreadsheet's column.
    fn paste_names(&mut self, text: &str) -> Result<Response> {
        for line in text.split(['\r', '\n']).filter(|line| !line.trim().is_empty()) {
            self.name.handle(&Input::Paste(line.into()));
            self.act(Action::Next).map_err(|why| why.context("the paste stopped here"))?;
        }
        Ok(Response::Used)
    }

    fn click(&mut self, at: Position) -> Result<Response> {
        let list = self.list_area();
        if list.contains(at) {
            self.keep_name()?;
            self.go_to(self.scroll.visible().start + usize::from(at.y - list.y));
        }
        Ok(Response::Used)
    }

    fn list_area(&self) -> Rect {
        let text = self.dialog.text;
        Rect { y: text.y + ABOVE_LIST, height: text.height.saturating_sub(ABOVE_LIST), ..text }
    }

    /// Returns where the caret is, if this row has it.
    fn draw_row(&self, surface: &mut Surface, row: usize) -> Option<Xy> {
        let animals = self.animals.borrow();
        let name_end = surface.width - SPECIES_WIDTH - RANGE_WIDTH - 1;
        let (number, name, style) = match animals.get(row) {
            Some(animal) => {
                let style = theme::identity(row);
                surface.put_cut(name_end + 1, 0, SPECIES_WIDTH, &animal.species, style);
                let range = format!("{}–{}", animal.strengths.start(), animal.strengths.end());
                surface.right(surface.width, 0, &range, theme::FAINT);
                ((row + 1).to_string(), animal.name.as_str(), style.bold())
            }
            None => ("+".into(), "a new animal", theme::FAINT),
        };
        surface.right(NUMBER_WIDTH - 1, 0, &number, theme::FAINT);
        if row != self.row {
            surface.put_cut(NUMBER_WIDTH, 0, name_end - NUMBER_WIDTH, name, style);
            return None;
        }
        surface.put(0, 0, "▸", theme::ACCENT);
        self.name.draw(&mut surface.part(0, 0, name_end, 1), NUMBER_WIDTH)
    }
}

fn of_species(name: String, kind: usize) -> Entrant {
    Entrant {
        name,
        species: SPECIES[kind].into(),
        kind,
        strengths: SPECIES_STRENGTHS[kind].clone(),
    }
}

impl Layer for RosterEditor {
    fn handle(&mut self, input: &Input) -> Response {
        let had_error = match input {
            Input::Mouse(Mouse::Release | Mouse::Drag, _) => return Response::Used,
            _ => self.error.take().is_some(),
        };
        let action = match *input {
            Input::Key(key) => KEYS.action(key),
            Input::Mouse(Mouse::Wheel(rows), _) => Some(Action::Rows(rows)),
            _ => None,
        };
        let outcome = match (action, input) {
            // The name that was refused is given up, or there would be no way out.
            (Some(Action::Close), _) if had_error => Ok(Response::Answered(Answer::Cancelled)),
            (Some(action), _) => self.act(action),
            (_, Input::Paste(text)) if text.trim().contains(['\r', '\n']) => self.paste_names(text),
            (_, Input::Mouse(Mouse::Press, at)) => self.click(*at),
            _ if self.name.handle(input) => Ok(Response::Used),
            _ => {
                // It may be the key that quits, which a name that will not do must not hold up.
                let _ = self.keep_name();
                Ok(Response::Unused)
            }
        };
        outcome.unwrap_or_else(|why| {
            self.error = Some(format!("{why:#}"));
            Response::Used
        })
    }

    fn hints(&self) -> Vec<Hint> {
        KEYS.hints(|action, hint| match action {
            Action::Species(_) | Action::Remove => self.is_on_an_animal().then_some(hint),
            Action::Undo => (!self.undo.is_empty()).then_some(hint),
            _ => Some(hint),
        })
    }

    fn takes_text(&self) -> bool {
        true
    }

    fn status(&self) -> Option<&'static str> {
        Some("Neighbours in the list meet first. A list of names can be pasted.")
    }

    fn layout(&mut self, body: Rect) -> Rect {
        let rows = self.animal_count() + 1;
        let width = DialogBox::text_width(body, width_of(ADVICE));
        self.dialog = DialogBox::new(body, width, i32::from(ABOVE_LIST) + signed(rows));
        self.scroll.resize(rows, self.list_area().height.into());
        self.scroll.keep_in_view(self.row);
        body
    }

    fn draw(&self, surface: &mut Surface) -> Option<Xy> {
        let title = format!("Roster of {}", count(self.animal_count(), "animal"));
        let mut inside = self.dialog.draw(surface, &title);
        let mut above = inside.part(0, 0, inside.width, ABOVE_LIST.into());
        if let Some(error) = &self.error {
            above.prose(0, error, theme::BAD);
        } else {
            above.prose(0, ADVICE, theme::TEXT);
            above.right(above.width, 1, "strength", theme::FAINT);
        }
        let mut list = surface.within(self.list_area());
        let mut cursor = None;
        for (y, row) in (0..).zip(self.scroll.visible()) {
            cursor = cursor.or(self.draw_row(&mut list.part(0, y, list.width, 1), row));
        }
        surface.scrollbar(self.dialog.border, &self.scroll);
        cursor
    }
}
