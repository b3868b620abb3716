use egui::{Color32, Id, Rect, Ui, vec2};

use crate::figures::{Cut, Drawing, Font, Palette, Text};
use crate::game::{Game, Player, Position};
use crate::marking::Verdict;
use crate::teaching::wording::sentences;
use crate::text::grouped;
use crate::ui::kit::form::Form;
use crate::ui::kit::painter::paint;
use crate::ui::kit::speech::aloud;
use crate::ui::kit::text::{fitted, soft_text};
use crate::ui::kit::theme;
use crate::ui::kit::theme::BODY;

const WIDTH_FOR_ONE_LINE: f32 = 620.0;

const HEADLINE_HEIGHT: f32 = 35.0;
const ABOVE_THE_BAR: f32 = 3.0;
/// A narrow card with no room for the remark.
pub const BRIEF_HEIGHT: f32 = 86.0;
pub const HEADLINE_ALONE: f32 = 56.0;

/// The height of a card that holds a verdict.
pub fn height(width: f32, form: Form) -> f32 {
    match form {
        _ if width >= WIDTH_FOR_ONE_LINE + 24.0 => 92.0,
        Form::Projector => 146.0,
        Form::Desk | Form::Phone => 130.0,
    }
}

/// Who wins and both scores, with a remark. `game` is `None` while the answer is hidden.
pub fn show(ui: &mut Ui, rect: Rect, game: Option<&Game>, remark: &str) {
    show_to(None, ui, rect, game, remark);
}

/// The same, addressed to a `person` who has played against the computer.
pub fn show_to(person: Option<Player>, ui: &mut Ui, mut rect: Rect, game: Option<&Game>, remark: &str) {
    let palette = theme::palette(ui);
    if let Some(game) = game {
        let bar = match rect.width() < WIDTH_FOR_ONE_LINE {
            true => {
                let bar = rect.take_bottom(28.0);
                rect.take_bottom(ABOVE_THE_BAR);
                bar
            }
            false => rect
                .cut_right((0.36 * rect.width()).min(440.0))
                .shrink2(vec2(0.0, (rect.height() - 36.0).max(0.0) / 2.0)),
        };
        show_scores(ui, bar, game.end());
    }
    let (headline, colour) = match game {
        Some(game) => {
            let words =
                person.map_or_else(|| sentences::verdict(game), |own| sentences::verdict_for(own, game));
            (words, palette.outcome(game.outcome()))
        }
        None => ("Who wins?".into(), palette.ink),
    };
    show_words(ui, rect, &headline, colour, remark);
}

pub fn show_words(ui: &mut Ui, mut rect: Rect, headline: &str, colour: Color32, remark: &str) {
    let ui = &mut aloud(ui);
    fitted(ui, rect.take_top(HEADLINE_HEIGHT), headline, Font::Bold, 28.0, colour);
    if rect.height() >= BODY {
        soft_text(ui, rect, remark, BODY + 1.0);
    }
}

/// A bar split between the players, as far as their labels allow.
fn show_scores(ui: &Ui, rect: Rect, end: Position) {
    let palette = theme::palette(ui);
    let labels = Player::BOTH.map(|player| format!("{player} {}", grouped(end.scores[player])));
    let size = Font::Bold.size_to_fit(&labels.concat(), rect.width() - 44.0, 17.0);
    let [first, second] = labels.each_ref().map(|label| Font::Bold.width(label, size) + 20.0);
    let stones = (end.scores.first.abs() + end.scores.second.abs()).max(1);
    let split = (rect.width() * (0.5 + 0.5 * end.margin() as f32 / stones as f32))
        .min(rect.width() - second)
        .max(first);
    let parts = rect.split_left_right_at_x(rect.left() + split);

    let mut drawing = Drawing::default();
    for ((player, label), part) in Player::BOTH.into_iter().zip(labels).zip([parts.0, parts.1]) {
        let colour = palette.players[player];
        drawing.fill(part.shrink2(vec2(1.0, 0.0)), 4.0, colour);
        drawing.describe(part, format!("{player} scores {}", grouped(end.scores[player])));
        drawing.text(Text::new(label, part.center(), size, Palette::ink_on(colour)).bold());
    }
    paint(ui, Id::unique("scores"), drawing, None);
}

/// Of the verdict on a program.
pub fn colour_of(verdict: Verdict, palette: &Palette) -> Color32 {
    match verdict {
        Verdict::Right => palette.good,
        Verdict::Slow | Verdict::Unread => palette.highlight_ink,
        Verdict::Wrong | Verdict::Error => palette.bad,
    }
}
