//! The Monsters and Moves panes.

use ratatui::layout::Rect;

use crate::dungeon::game::MonsterGrid;
use crate::dungeon::history::Move;
use crate::structures::Direction::{Down, Left, Right, Up};
use crate::text::grouped;
use crate::ui::{Scroll, Surface, cells, theme, width_of};

pub fn draw_monsters(surface: &mut Surface, area: Rect, grid: &MonsterGrid, scroll: &Scroll) {
    let total = grid.items().count();
    let mut pane = surface.pane(area, "Monsters", &grouped(total));
    let describe = |(x, y, monster)| (monster, format!("({x}, {y})"));
    let shown: Vec<_> = grid
        .items()
        .skip(scroll.visible().start)
        .take(scroll.visible().len())
        .map(describe)
        .collect();
    let cell_width = shown.iter().map(|(_, cell)| width_of(cell)).max().unwrap_or(0);
    let level_width =
        shown.iter().map(|(monster, _)| width_of(&monster.level.to_string())).max().unwrap_or(0)
            + 3;
    let name_width = (pane.width - cell_width - level_width - 2).max(4);
    let pitch = if 2 * cells(total) < pane.height { 2 } else { 1 };
    let top = i32::from(cells(total) + 1 < pane.height);
    for (row, (monster, cell)) in (0..).zip(&shown) {
        let y = top + row * pitch;
        pane.put_cut(0, y, name_width, &monster.name, theme::identity(monster.kind).bold());
        pane.put(name_width + 1, y, &format!("lv {}", monster.level), theme::TEXT);
        pane.put(name_width + level_width + 2, y, cell, theme::FAINT);
    }
    if total == 0 {
        pane.prose(top, "No monster is inside a dungeon of this size.", theme::FAINT);
    }
    surface.scrollbar_with_count(area, scroll);
}

/// The keypad, with the key of the latest move lit, and the trail of moves so far.
pub fn draw_moves(surface: &mut Surface, area: Rect, moves: &[Move]) {
    let mut pane = surface.pane(area, "Moves", &grouped(moves.len()));
    let boxed = pane.height >= 8;
    let (width, height) = if boxed { (7, 3) } else { (5, 1) };
    for (name, direction, column, row) in
        [("W", Up, 1, 0), ("A", Left, 0, 1), ("S", Down, 1, 1), ("D", Right, 2, 1)]
    {
        let lit = matches!(moves.last(), Some(Move::Shift(latest)) if *latest == direction);
        let mut key =
            pane.part((pane.width - 3 * width) / 2 + column * width, row * height, width, height);
        if boxed {
            key.border(if lit { theme::ACCENT } else { theme::FAINT });
        }
        let (face, style) =
            if lit { (format!("[{name}]"), theme::MARKED) } else { (name.into(), theme::STRONG) };
        key.centre(height / 2, &face, style);
    }

    let y = pane.height - 1;
    let latest = &moves[moves.len().saturating_sub((pane.width as usize).div_ceil(2))..];
    for (place, made) in latest.iter().enumerate() {
        let symbol = match made {
            Move::Shift(Up) => "↑",
            Move::Shift(Left) => "←",
            Move::Shift(Down) => "↓",
            Move::Shift(Right) => "→",
            Move::Shuffle(_) => "✱",
            Move::Reset(_) => "r",
            Move::Resize(_) => "n",
        };
        pane.put(
            cells(place) * 2,
            y,
            symbol,
            if place + 1 == latest.len() { theme::ACCENT } else { theme::TEXT },
        );
    }
    if moves.is_empty() {
        pane.centre(y, "no moves yet", theme::FAINT);
    }
}
