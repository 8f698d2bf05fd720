//! Where an input goes: to the top layer, to the app's own keys, or to the tab.

use std::time::Duration;

use ratatui::layout::Position;

use super::help::Help;
use super::keys::{Action, EVERYWHERE, LETTERS, PLAYBACK};
use super::layers::Asker;
use super::menu::{Menu, THEMES, themes};
use super::notice::Notice;
use super::regions::has_room;
use super::{App, Game, playback};
use crate::files::{UTF_8, require_regular};
use crate::lessons::{Command, Inside};
use crate::tab::Switch;
use crate::ui::Way;
use crate::ui::input::{Input, Key, Mouse};
use crate::ui::layer::{Answer, Layer, Response};
use crate::ui::prompt::Prompt;

#[derive(Clone, Copy)]
pub enum Held {
    ProgressBar,
    Tab(Position),
}

impl App {
    /// Offers an input to the top layer, then to the app's own keys, and then to the tab.
    pub fn handle(&mut self, input: Input) {
        self.take_back_a_tab_key(&input);
        let input = match input {
            Input::Mouse(Mouse::Press, at) if self.regions.footer.contains(at) => {
                let Some(key) = self.footer().key_at(at.x) else { return };
                Input::Key(key)
            }
            other => other,
        };
        if !matches!(input, Input::Mouse(Mouse::Drag | Mouse::Wheel(_) | Mouse::SideWheel(_), _)) {
            self.let_go();
        }
        // A tab that gets input before its first frame needs no greeting.
        self.greet();
        self.notice.take_if(|notice| !notice.outlasts(&input));

        let arrangement = (self.current, self.inside());

        let response = match self.layers.top_mut() {
            Some(top) => top.layer.handle(&input),
            None => Response::Unused,
        };
        match response {
            Response::Used => {}
            Response::Answered(answer) => self.deliver(answer),
            Response::Unused => self.handle_below_layers(&input),
            Response::GaveWay => {
                self.deliver(Answer::Cancelled);
                self.handle_below_layers(&input);
                // Enter is often pressed only to be rid of the notes, so it starts no game.
                if !self.is_in_a_mode() {
                    self.out.switch = None;
                }
            }
            Response::Pressed(key) => {
                self.deliver(Answer::Cancelled);
                self.handle_below_layers(&Input::Key(key));
            }
        }
        if arrangement.0 != self.current {
            self.layers.close_panes();
            self.tab_key.has_just_arrived = true;
        } else if !matches!(input, Input::Mouse(Mouse::Release, _)) {
            self.tab_key.has_just_arrived = false;
        }
        self.empty_outbox();

        // The next key of a burst may move by rows before any frame has been drawn.
        if arrangement != (self.current, self.inside()) {
            self.layout(self.screen);
        }
    }

    /// Hands the top layer's answer to whoever asked, and closes the layer unless it is refused.
    fn deliver(&mut self, answer: Answer) {
        let Some(top) = self.layers.top_mut() else { return };
        let slot = &mut self.slots[self.current.index()];
        let taken = match (top.asker, answer) {
            (Asker::Tab, answer) => slot.shown_mut().answer(answer, &mut self.out),
            (Asker::OpenFile, Answer::Path(path)) => {
                // Waiting on a pipe would freeze the screen.
                require_regular(&path).and_then(|()| slot.main.open(&path, UTF_8, &mut self.out))
            }
            (Asker::GoTo, Answer::Picked(event)) => {
                if slot.main.fixed_inside().is_none() {
                    self.chosen_inside = Inside::Open;
                }
                slot.shown_mut().stepper_mut().obey(Command::Begin(event), Inside::Open);
                Ok(())
            }
            (Asker::Theme, Answer::Picked(index)) => {
                self.chosen_theme = Some(THEMES[index].0);
                Ok(())
            }
            _ => Ok(()),
        };
        match taken {
            Ok(()) => self.layers.pop(),
            Err(why) => top.layer.refuse(&why),
        }
        // This tab is ready to quit, but another may still have something to ask.
        if std::mem::take(&mut self.out.quit) {
            self.quit();
        }
    }

    /// Opens the notes and the dialog that the tab has asked for. With nothing else to answer, a
    /// document gets its turn to ask.
    pub(super) fn empty_outbox(&mut self) {
        if let Some(switch) = self.out.switch.take() {
            self.switch(switch);
        }
        if self.dialog().is_none() && self.out.dialog.is_none() {
            self.quitting = false;
            let slot = &mut self.slots[self.current.index()];
            if !slot.shows_mode
                && let Some(document) = slot.main.document()
            {
                document.shown(&mut self.out);
            }
        }
        if !self.out.notes.is_empty() && !self.out.quit {
            self.layers.show_notes(&std::mem::take(&mut self.out.notes));
        }
        if let Some(dialog) = self.out.dialog.take() {
            self.open_dialog(dialog, Asker::Tab);
        }
    }

    /// On too small a screen a dialog would only trap keys, so it stays shut. The exception is a
    /// question about typed text, without which one could neither save nor quit.
    pub(super) fn open_dialog(&mut self, dialog: Box<dyn Layer>, asker: Asker) {
        let is_saving = self.slot_mut().main.document().is_some_and(|it| it.is_asking());
        let is_about_text = asker == Asker::Tab && (is_saving || self.quitting);
        if has_room(self.screen) || is_about_text {
            self.layers.push(dialog, asker);
        }
    }

    fn handle_below_layers(&mut self, input: &Input) {
        // In a burst, no frame has yet made the steps of the move before this key.
        if let Input::Key(key) = *input
            && let Some(Action::Play(_)) = EVERYWHERE.action(key)
        {
            let inside = self.inside();
            self.tab_mut().stepper_mut().prepare(inside);
        }
        let action = match *input {
            Input::Key(key) => self.action(key),
            _ => None,
        };
        match (action, input) {
            (Some(action @ (Action::Quit | Action::Repaint)), _) => self.act(action),
            (_, &Input::Key(key)) if self.dialog().is_some() && key.is_shortcut() => {
                self.notice = Some(Notice::does_nothing_in_a_dialog(key));
            }
            _ if self.dialog().is_some() => {}
            (Some(action), _) => self.act(action),
            (None, &Input::Mouse(mouse, at)) => self.mouse(mouse, at),
            (None, &Input::Key(key)) if key.is_shortcut() && !self.tab_knows(key) => {
                self.notice = Some(Notice::does_nothing(key));
            }
            (None, _) => self.give_to_tab(input),
        }
    }

    pub(super) fn give_to_tab(&mut self, input: &Input) {
        self.slots[self.current.index()].shown_mut().handle(input, &mut self.out);
    }

    pub(super) fn tab_knows(&self, key: Key) -> bool {
        self.tab().keys().help.iter().any(|line| line.keys.contains(&key))
    }

    /// Whether `q`, `i` and the like are commands just now, and not text.
    pub(super) fn letters_work(&self) -> bool {
        !self.tab_takes_text() && !self.dialog().is_some_and(Layer::takes_text)
    }

    fn action(&self, key: Key) -> Option<Action> {
        if self.dialog().is_none() && self.tab().claims(key) {
            return None;
        }
        let by_letter = if self.letters_work() { LETTERS.action(key) } else { None };
        let by_playback = if self.has_playback() { PLAYBACK.action(key) } else { None };
        EVERYWHERE.action(key).or(by_letter).or(by_playback).filter(|&action| self.works(action))
    }

    /// Whether the action has anything to act on in this tab.
    pub(super) fn works(&self, action: Action) -> bool {
        let shown_step = || self.tab().stepper().shown_step(self.inside());
        match action {
            Action::Show(game) => game != self.current,
            Action::Inside => self.can_show_inside(),
            // A mode has its own data, and Your turn would give away how a fight ends.
            Action::Open | Action::YourTurn | Action::ToTheLab if self.is_in_a_mode() => false,
            Action::YourTurn | Action::ToTheLab | Action::Practice
                if Some(self.current) == self.extra =>
            {
                false
            }
            Action::Open => self.current.info().opens_files,
            Action::ToTheLab => self.current != Game::Lab,
            Action::ListOperations => self.has_operations(),
            Action::Play(_) => {
                self.has_playback() || shown_step().is_some_and(|step| step.count > 1)
            }
            _ => true,
        }
    }

    fn act(&mut self, action: Action) {
        match action {
            Action::Turn(way) => {
                if self.current == Game::Words
                    && way == Way::Forward
                    && !self.tab_key.has_just_arrived
                {
                    self.tab_key.since_leaving_words = Some(Duration::ZERO);
                }
                self.current = self.games()[way.cycle(self.current.index(), self.slots.len())];
            }
            Action::Show(game) => self.current = game,

            Action::Inside if self.shows_inside() => self.chosen_inside = Inside::Shut,
            Action::Inside => self.chosen_inside = Inside::Open,
            Action::Play(command) => self.play(command),
            Action::YourTurn => self.take_a_turn(),
            Action::Practice => self.practise(),
            Action::ToTheLab => self.take_to_the_lab(),

            Action::ListOperations => {
                let list = playback::operations(self.tab().stepper(), self.inside());
                self.open_dialog(Box::new(list), Asker::GoTo);
            }
            Action::Open => {
                let question = format!(
                    "A file for {}. ↑ and ↓ choose, and Tab completes.",
                    self.current.info().name
                );
                self.open_dialog(
                    Box::new(Prompt::new("Open", question).for_path()),
                    Asker::OpenFile,
                );
            }
            Action::Help => self.open_dialog(Box::new(Help::new(self)), Asker::Nobody),
            Action::Menu => self.open_dialog(Box::new(Menu::new(self.menu_items())), Asker::Nobody),
            Action::Theme => self.open_dialog(Box::new(themes()), Asker::Theme),
            Action::Repaint => self.wants_repaint = true,
            Action::Quit => self.quit(),
        }
    }

    fn play(&mut self, command: Command) {
        let inside = self.inside();
        self.tab_mut().stepper_mut().obey(command, inside);
    }

    /// Quits, unless a tab has something to ask first.
    fn quit(&mut self) {
        // Asking afresh would let a letter answer again.
        if self.quitting && self.dialog().is_some() {
            return;
        }
        self.layers.close_dialogs();
        for game in Game::ALL {
            if let Some(document) = self.slots[game.index()].main.document() {
                document.before_quit(&mut self.out);
            }
            if self.out.dialog.is_some() {
                self.current = game;
                self.switch(Switch::Leave);
                self.quitting = true;
                return;
            }
        }
        self.out.quit = true;
    }

    fn mouse(&mut self, mouse: Mouse, at: Position) {
        let bar = self.regions.progress;
        let label = self.regions.tab_bar.labels.iter().position(|label| label.contains(at));
        match (mouse, label) {
            (Mouse::Press, Some(index)) => self.current = self.games()[index],
            (Mouse::Press, None) => {
                self.held = Some(if bar.contains(at) { Held::ProgressBar } else { Held::Tab(at) })
            }
            _ => {}
        }
        match (self.held, mouse) {
            (Some(Held::ProgressBar), Mouse::Press | Mouse::Drag) if !bar.is_empty() => {
                self.play(playback::seek(bar, at.x))
            }
            (Some(Held::Tab(_)), _) | (_, Mouse::Wheel(_) | Mouse::SideWheel(_)) => {
                self.give_to_tab(&Input::Mouse(mouse, at))
            }
            _ => {}
        }
    }

    /// Ends a drag. A key does so too, since it may hide the tab from the button's release.
    fn let_go(&mut self) {
        if let Some(Held::Tab(at)) = self.held.take() {
            self.give_to_tab(&Input::Mouse(Mouse::Release, at));
        }
    }
}
