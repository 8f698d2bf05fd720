//! Divides the screen, for drawing and for the mouse alike.

use ratatui::layout::Constraint::{Fill, Length, Percentage};
use ratatui::layout::{Layout, Rect, Size};

use super::App;

pub const SMALLEST: Size = Size::new(44, 12);
pub const LOGO: &str = " algocade ";
/// The tab bar has the logo if that leaves room for a subject such as `sample · seed 123456`.
const FREE_BESIDE_LOGO: u16 = 24;
/// What a tab's label has besides its name: `[]`.
const BRACKETS: usize = 2;
const PROGRESS_BAR_FROM: u16 = 60;
const LONGEST_PROGRESS_BAR: u16 = 40;
/// What the play symbol and the speed take of the progress bar's quarter of the row.
const PROGRESS_LABEL: u16 = 8;
/// From this size of the body on, Inside stands beside the game.
const INSIDE_BESIDE_FROM: Size = Size::new(120, 24);
/// From this height on, it is below the game again, and no higher than its parts need.
const INSIDE_BELOW_FROM: u16 = 44;
const INSIDE_BAND: u16 = 25;
/// Room for ten rows of picture and two of sentence.
const INSIDE_FULL_HEIGHT: u16 = 14;
/// Above Inside, the game keeps a third of the rows, but within these limits.
const FEWEST_GAME_ROWS: u16 = 3;
const MOST_GAME_ROWS: u16 = 7;

pub fn has_room(screen: Rect) -> bool {
    screen.width >= SMALLEST.width && screen.height >= SMALLEST.height
}

/// The tab bar, the body, the status line and the footer.
fn rows(screen: Rect) -> [Rect; 4] {
    Layout::vertical([Length(1), Fill(1), Length(1), Length(1)]).areas(screen)
}

/// Where the game, Inside and the layers go. On too small a screen, layers have all there is.
pub fn body(screen: Rect) -> Rect {
    if has_room(screen) { rows(screen)[1] } else { screen }
}

/// All are empty on too small a screen.
#[derive(Default)]
pub struct Regions {
    pub tab_bar: TabBar,
    pub game: Rect,
    pub inside: Rect,
    pub status: Rect,
    pub progress: Rect,
    pub footer: Rect,
}

impl Regions {
    /// `main` is the part of the body that the game and Inside share.
    pub fn new(app: &App, main: Rect) -> Self {
        if !has_room(app.screen) {
            return Self::default();
        }
        let [tab_bar, _, status, footer] = rows(app.screen);
        let [game, inside] =
            if app.shows_inside() { share_with_inside(main) } else { [main, Rect::default()] };
        let has_bar = app.has_playback() && status.width >= PROGRESS_BAR_FROM;
        let bar = if has_bar { status.width / 4 - PROGRESS_LABEL } else { 0 };
        let bar = bar.min(LONGEST_PROGRESS_BAR);
        let progress = Rect::new(status.right() - 1 - bar, status.y, bar, 1);
        let names: Vec<_> = app.games().iter().map(|game| game.info().name).collect();
        Self { tab_bar: TabBar::new(tab_bar, &names), game, inside, status, progress, footer }
    }
}

/// The game's part, and Inside's.
fn share_with_inside(main: Rect) -> [Rect; 2] {
    if main.width >= INSIDE_BESIDE_FROM.width && main.height >= INSIDE_BELOW_FROM {
        return Layout::vertical([Fill(1), Length(INSIDE_BAND.min(main.height / 2))]).areas(main);
    }
    if main.width >= INSIDE_BESIDE_FROM.width && main.height >= INSIDE_BESIDE_FROM.height {
        return Layout::horizontal([Percentage(45), Fill(1)]).areas(main);
    }
    let for_game = (main.height / 3).clamp(FEWEST_GAME_ROWS, MOST_GAME_ROWS);
    let wanted = (main.height / 2).max(INSIDE_FULL_HEIGHT);
    Layout::vertical([Fill(1), Length(wanted.min(main.height.saturating_sub(for_game)))])
        .areas(main)
}

#[derive(Default)]
pub struct TabBar {
    pub labels: Vec<Rect>,
    /// The columns between two labels.
    pub gap: u16,
    pub has_logo: bool,
    /// Longer ones are cut, if there are more tabs than a narrow bar holds.
    pub longest_name: usize,
}

impl TabBar {
    /// The fullest form that fits.
    fn new(bar: Rect, names: &[&str]) -> Self {
        let lined_up = |mut x: u16, gap: u16, longest_name: usize| {
            let mut labels = Vec::new();
            for name in names {
                let width = (name.len().min(longest_name) + BRACKETS) as u16;
                labels.push(Rect::new(x, bar.y, width, 1));
                x += width + gap;
            }
            Self { labels, gap, has_logo: false, longest_name }
        };
        let with_logo = lined_up(LOGO.len() as u16, 1, usize::MAX);
        if with_logo.area().right() + FREE_BESIDE_LOGO <= bar.width {
            return Self { has_logo: true, ..with_logo };
        }
        let mut forms = [1, 0].into_iter().map(|gap| lined_up(0, gap, usize::MAX));
        let equal_share = usize::from(bar.width) / names.len() - BRACKETS;
        forms
            .find(|form| form.area().right() <= bar.width)
            .unwrap_or_else(|| lined_up(0, 0, equal_share))
    }

    /// From the first label to the last.
    pub fn area(&self) -> Rect {
        self.labels.iter().copied().reduce(Rect::union).unwrap_or_default()
    }
}
