//! The end of a run: its score, and how each kind of question went.

use ratatui::layout::Rect;

use crate::practice::quiz::Quiz;
use crate::ui::art::PRIZES;
use crate::ui::{Surface, confetti, signed, theme, width_of};

/// The score, its bar, a remark, and an empty row after each.
const HEAD_ROWS: i32 = 6;
const SHORT_HEAD_ROWS: i32 = 2;
const WIDEST_BAR: i32 = 40;
/// One for each fifth of the answers that is right.
const STARS: i32 = 5;
/// With more answers of one kind than this, they are counted and not marked one by one.
const MOST_MARKS: usize = 10;

pub fn draw(surface: &mut Surface, quiz: &Quiz, content: Rect) {
    let (score, asked) = (quiz.score(), quiz.marks.len());
    surface.pane(surface.area(), &format!("{} · score", quiz.course.name()), "");
    let mut pane = surface.within(content);
    if score == asked {
        confetti(&mut pane, 1.0);
    }
    // The last row is the button's.
    let mut above = pane.part(0, 0, pane.width, pane.height - 1);
    let mut skills = quiz.by_skill();
    skills.sort_by_key(|(_, answers)| answers.iter().all(|&is_right| is_right));
    let is_roomy = above.height >= HEAD_ROWS + signed(skills.len());
    let head_rows = if is_roomy { HEAD_ROWS } else { SHORT_HEAD_ROWS };
    let name_width = skills.iter().map(|(skill, _)| width_of(skill.name())).max().unwrap_or(0);
    let width = (name_width + 2 + signed(MOST_MARKS)).max(WIDEST_BAR).min(above.width);
    let card_rows = head_rows + signed(skills.len());
    let star =
        PRIZES.fitting("star", above.width / (STARS + 1), 2 * (above.height - card_rows - 1));
    let star_rows = star.map_or(0, |star| star.rows() + 1);
    let mut whole = above.middle(above.width, star_rows + card_rows);
    if let Some(star) = star {
        let pitch = star.width() + star.scale();
        let left = (whole.width - STARS * pitch + star.scale()) / 2;
        for nth in 0..STARS {
            let is_won = signed(score) * STARS >= (nth + 1) * signed(asked.max(1));
            let shown = if is_won { star } else { PRIZES.matching("star-to-win", star) };
            shown.show(&mut whole, left + nth * pitch, 0);
        }
    }
    let mut card = whole.part((whole.width - width) / 2, star_rows, width, card_rows);
    card.clear();

    let style = if score == asked { theme::GOLD } else { theme::STRONG };
    card.centre(0, &format!(" {score} of {asked} right "), style);
    if is_roomy {
        card.repeat(0, 2, width, "░", theme::FAINT);
        card.bar(0, 2, width, score as f32 / asked.max(1) as f32, theme::GOOD);
        let remark = match quiz.best_streak() {
            _ if score == asked => "Full marks!".into(),
            0 | 1 => "It gets easier with practice.".into(),
            streak => format!("Your longest streak was {streak}."),
        };
        card.centre(4, &remark, theme::TEXT);
    }
    for (y, (skill, answers)) in (head_rows..).zip(skills) {
        card.put(0, y, skill.name(), theme::TEXT);
        if answers.len() > MOST_MARKS {
            let right = answers.iter().filter(|&&is_right| is_right).count();
            card.right(width, y, &format!(" {right} of {}", answers.len()), theme::STRONG);
            continue;
        }
        for (x, is_right) in (width - signed(answers.len())..).zip(answers) {
            let (mark, style) = if is_right { ("✓", theme::GOOD) } else { ("✗", theme::BAD) };
            card.put(x, y, mark, style);
        }
    }
}
