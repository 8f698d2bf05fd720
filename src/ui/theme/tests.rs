use anstyle::{Ansi256Color, RgbColor};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Color;

use super::paint::Palette;
use super::{Background, Depth, Paint, Role, Theme};
use crate::ui::Surface;
use crate::ui::art::{Canvas, Sheet};

const BLACK: RgbColor = RgbColor(0, 0, 0);
const SOLARIZED_DARK: RgbColor = RgbColor(0x00, 0x2b, 0x36);
const WHITE: RgbColor = RgbColor(255, 255, 255);
const SOLARIZED_LIGHT: RgbColor = RgbColor(0xfd, 0xf6, 0xe3);
const FILLS: [Role; 2] = [Role::MarkedFill, Role::GoldFill];

/// Each form of the theme at each depth, with a name and the backgrounds that it is made for.
fn forms() -> Vec<(String, Theme, [RgbColor; 2])> {
    let mut forms = Vec::new();
    for (background, papers) in
        [(Background::Dark, [BLACK, SOLARIZED_DARK]), (Background::Light, [WHITE, SOLARIZED_LIGHT])]
    {
        for depth in [Depth::Bits24, Depth::Colours256] {
            forms.push((
                format!("{background:?} {depth:?}"),
                Theme::new(background, depth),
                papers,
            ));
        }
    }
    forms
}

fn rgb(theme: &Theme, role: Role) -> RgbColor {
    match theme.colour_of(role) {
        Color::Rgb(red, green, blue) => RgbColor(red, green, blue),
        // The first 16 differ from one terminal to the next.
        Color::Indexed(number @ 16..) => {
            anstyle_lossy::xterm_to_rgb(Ansi256Color(number), Default::default())
        }
        other => panic!("{role:?} is {other:?}, whose look is not known"),
    }
}

fn linear(RgbColor(red, green, blue): RgbColor) -> [f64; 3] {
    [red, green, blue].map(|part| {
        let part = f64::from(part) / 255.0;
        if part <= 0.04045 { part / 12.92 } else { ((part + 0.055) / 1.055).powf(2.4) }
    })
}

/// As WCAG 2 defines it.
fn contrast(first: RgbColor, second: RgbColor) -> f64 {
    let [first, second] = [first, second].map(|colour| {
        let [red, green, blue] = linear(colour);
        0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05
    });
    first.max(second) / first.min(second)
}

/// CIE76: about 2 can just be seen, and 25 is plainly another colour.
fn difference(first: RgbColor, second: RgbColor) -> f64 {
    let [first, second] = [first, second].map(|colour| {
        let [r, g, b] = linear(colour);
        let [x, y, z] = [
            (0.4124 * r + 0.3576 * g + 0.1805 * b) / 0.9505,
            0.2126 * r + 0.7152 * g + 0.0722 * b,
            (0.0193 * r + 0.1192 * g + 0.9505 * b) / 1.089,
        ]
        .map(|part| if part > 0.008856 { part.cbrt() } else { 7.787 * part + 16.0 / 116.0 });
        [116.0 * y, 500.0 * (x - y), 200.0 * (y - z)]
    });
    first.iter().zip(second).map(|(a, b)| (a - b).powi(2)).sum::<f64>().sqrt()
}

fn on_the_background() -> impl Iterator<Item = Role> {
    Role::ALL.into_iter().filter(|role| !FILLS.contains(role) && *role != Role::OnFill)
}

#[test]
fn the_measures_give_their_known_values() {
    assert!((contrast(BLACK, WHITE) - 21.0).abs() < 0.01);
    assert!((contrast(RgbColor(0x76, 0x76, 0x76), WHITE) - 4.54).abs() < 0.01);
    assert!((difference(BLACK, WHITE) - 100.0).abs() < 0.1);
}

#[test]
fn all_text_has_enough_contrast() {
    for (name, theme, papers) in forms() {
        for (role, paper) in on_the_background().flat_map(|role| papers.map(|paper| (role, paper)))
        {
            let least = if role == Role::Faint { 3.0 } else { 4.5 };
            let ratio = contrast(rgb(&theme, role), paper);
            assert!(ratio >= least, "{name}: {role:?} on {paper:?} has {ratio:.2}");
        }
        for fill in FILLS {
            let ratio = contrast(rgb(&theme, Role::OnFill), rgb(&theme, fill));
            assert!(ratio >= 4.5, "{name}: text on {fill:?} has {ratio:.2}");
        }
    }
}

#[test]
fn on_an_unknown_background_every_role_shows_on_both_black_and_white() {
    let theme = Theme::new(Background::Unknown, Depth::Bits24);
    assert_eq!(theme.colour_of(Role::Text), Color::Reset);
    for role in on_the_background().filter(|&role| role != Role::Text) {
        let [on_black, on_white] = [BLACK, WHITE].map(|paper| contrast(rgb(&theme, role), paper));
        assert!(on_black >= 4.5 && on_white >= 2.5, "{role:?}: {on_black:.2}, {on_white:.2}");
    }
}

#[test]
fn eight_identities_can_be_told_apart() {
    for (name, theme, _) in forms() {
        for (place, &first) in Role::IDENTITIES.iter().enumerate() {
            for &second in &Role::IDENTITIES[..place] {
                let apart = difference(rgb(&theme, first), rgb(&theme, second));
                assert!(apart >= 25.0, "{name}: {first:?} is {apart:.0} from {second:?}");
            }
        }
    }
}

#[test]
fn a_role_is_found_by_its_number_and_a_scarf_matches_its_name() {
    assert!(Role::ALL.into_iter().enumerate().all(|(place, role)| role as usize == place));
    for (identity, role) in Role::IDENTITIES.into_iter().enumerate() {
        let scarf = Paint::lettered(b'S', identity).entry().unwrap().shades;
        assert_eq!((scarf.dark, scarf.basic), (role.shades().dark, role.shades().basic));
    }
}

#[test]
fn pixels_become_half_blocks_in_each_theme() {
    // White is ink, and black is paper.
    static SHEET: Sheet = Sheet::new("test", ": all\nww.wk.\nw.wkw.\n");
    let cells = |theme: Theme| {
        let mut frame = Buffer::empty(Rect::new(0, 0, 6, 1));
        let mut surface = Surface::new(&mut frame);
        let mut canvas = Canvas::over(&surface);
        canvas.draw(SHEET.sprite("all"), 0, 0);
        canvas.show(&mut surface);
        theme.apply(&mut frame);
        let symbols: String = frame.content.iter().map(|cell| cell.symbol()).collect();
        (symbols, frame.content.iter().map(|cell| cell.bg).collect::<Vec<_>>())
    };
    let (none, white, black) = (Color::Reset, Color::Gray, Color::Black);
    assert_eq!(
        cells(Theme::basic()),
        (" ▀▄▀▀ ".into(), vec![white, none, none, black, white, none])
    );
    assert_eq!(cells(Theme::colourless()), ("█▀▄▀▄ ".into(), vec![none; 6]));
    assert_eq!(cells(Theme::new(Background::Dark, Depth::Colours256)).1[0], Color::Indexed(231));
}

#[test]
fn a_fault_in_the_palette_names_its_line() {
    let fault = Palette::read("# paints\nb 985c2 985c24 red ink").err().unwrap().to_string();
    assert!(fault.starts_with("line 2: write it like"), "{fault}");
}
