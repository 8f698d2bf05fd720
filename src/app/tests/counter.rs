//! The smallest tab that works. A new one can begin as a copy of all but the test.

use std::rc::Rc;

use ratatui::layout::Rect;

use crate::lessons::{EmptyScript, Inside, Stepper};
use crate::tab::{Captions, Keys, MainTab, Outbox, Settings, Tab};
use crate::ui::input::{Input, letter};
use crate::ui::keys::{KeyTable, Priority, bind};
use crate::ui::{Surface, Xy, theme};

#[derive(Clone, Copy)]
enum Action {
    Add,
    Reset,
}

const KEYS: KeyTable<Action> = KeyTable(&[
    bind(&[(letter('a'), Action::Add)], "add one").hint("add", Priority::Main),
    bind(&[(letter('r'), Action::Reset)], "go back to 0").hint("reset", Priority::Common),
]);

pub struct CounterTab {
    count: usize,
    /// With a script of its own in place of the empty one, the tab gets Inside.
    stepper: Stepper,
}

impl CounterTab {
    pub fn new(settings: Settings) -> Self {
        Self { count: 0, stepper: Stepper::new(Rc::new(EmptyScript), settings.animation) }
    }
}

impl Tab for CounterTab {
    fn keys(&self) -> Keys {
        Keys::of("It counts.", &KEYS, |action| matches!(action, Action::Add) || self.count > 0)
    }

    fn captions(&self, _: Inside) -> Captions {
        Captions { subject: String::new(), status: format!("Counted to {}.", self.count) }
    }

    fn handle(&mut self, input: &Input, _: &mut Outbox) {
        let Input::Key(key) = *input else { return };
        match KEYS.action(key) {
            Some(Action::Add) => self.count += 1,
            Some(Action::Reset) => self.count = 0,
            None => {}
        }
    }

    fn layout(&mut self, _: Rect, _: Inside) {}

    fn draw(&self, surface: &mut Surface, _: Inside) -> Option<Xy> {
        let mut pane = surface.pane(surface.area(), "Counter", "");
        pane.centre(pane.height / 2, &self.count.to_string(), theme::STRONG);
        None
    }

    fn stepper(&self) -> &Stepper {
        &self.stepper
    }

    fn stepper_mut(&mut self) -> &mut Stepper {
        &mut self.stepper
    }
}

impl MainTab for CounterTab {}

#[test]
fn the_app_does_the_rest() {
    let mut app = super::Driver::still(crate::app::Game::Dungeon);
    app.press("i");
    app.app.slot_mut().main = Box::new(CounterTab::new(app.app.arcade.settings));
    app.lacks("r reset").press("F2 F8 a a").shows("Counted to 2.").shows("r reset").lacks("Inside");
    app.assert_is_whole("the counter");
    app.press("?").shows("It counts.").shows("go back to 0").press("Esc");
    app.press("y").shows("Practice");
}
