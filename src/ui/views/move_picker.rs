//! The ways to make a move: a button and a key for each, and a click on a pile.

use egui::{Button, Rect, RichText, Ui, vec2};

use crate::figures::{Cut, Font, GAP};
use crate::game::{Change, PileRange, Reach, Rules, Setup, Side, Take};
use crate::text::signed;
use crate::ui::kit::cache::Cache;
use crate::ui::kit::controls::sign_button;
use crate::ui::kit::form::Form;
use crate::ui::kit::layout::strip;
use crate::ui::kit::number_box::count_box;
use crate::ui::kit::theme;
use crate::ui::state::command::Command;
use crate::ui::state::scene::Scene;

const WIDEST_END_BUTTON: f32 = 300.0;
const COUNT_WIDTH: f32 = 146.0;
const BOTH_ENDS_WIDTH: f32 = 104.0;
const WIDTH_FOR_A_SENTENCE: f32 = 140.0;
const BUTTON_TEXT: f32 = 18.0;

/// A move that the user is on the way to making, or has made.
#[derive(Clone, Copy, Default)]
pub struct Picked {
    pub pointed: Option<Take>,
    pub chosen: Option<Take>,
}

#[derive(Default)]
pub struct MovePicker {
    /// How many piles the two end buttons take, for each range. It starts at one.
    count: Cache<PileRange, usize>,
}

/// The move that a click on `pile` makes: all the piles from the nearer end that can reach it.
pub fn take_through(setup: &Setup, range: PileRange, pile: usize) -> Option<Take> {
    let from_one_end = setup.takes(range).filter(|take| take.side().is_some());
    from_one_end
        .filter(|take| range.contains(pile) && !take.rest_of(range).contains(pile))
        .min_by_key(|take| take.piles())
}

/// The keys that make a move under `rules`, as a sentence.
pub fn keys_in_words(rules: Rules) -> String {
    let mut keys = vec![if rules.has(Change::LeftOnly) {
        "Left takes from the left"
    } else {
        "Left and Right take from that end"
    }];
    keys.extend((rules.reach() != Reach::ONE).then_some("Up and Down say how many piles"));
    keys.extend(rules.has(Change::BothEnds).then_some("X takes both ends"));
    keys.join(", ") + "."
}

impl MovePicker {
    /// A phone gives the buttons of longer moves a line of their own.
    pub fn phone_height(rules: Rules) -> f32 {
        let line = Form::Phone.control_height();
        if rules.takes_single_piles() { line } else { 2.0 * line + GAP }
    }
    pub fn show(
        &mut self,
        ui: &mut Ui,
        mut rect: Rect,
        setup: &Setup,
        range: PileRange,
        commands: &[Command],
    ) -> Picked {
        let rules = setup.rules();
        let most = rules.reach().within(range.len());
        let count = self.count.get(range, || 1);
        let (has_count, has_both) = (rules.reach() != Reach::ONE, rules.has(Change::BothEnds));
        let middle_width = [(has_count, COUNT_WIDTH), (has_both, BOTH_ENDS_WIDTH)]
            .iter()
            .filter(|(is_there, _)| *is_there)
            .map(|(_, width)| width + GAP)
            .sum::<f32>();
        let height = theme::control_height(ui);
        let own_line = (middle_width > 0.0 && rect.height() > 2.0 * height).then(|| rect.cut_bottom(height));
        let width = ((rect.width() - if own_line.is_some() { 0.0 } else { middle_width } - GAP) / 2.0)
            .min(WIDEST_END_BUTTON);
        let ends = [rect.take_left(width), rect.take_right(width)];
        let middle = own_line.unwrap_or(rect);
        let mut middle =
            Rect::from_center_size(middle.center(), vec2((middle_width - GAP).max(0.0), middle.height()));
        if has_count {
            show_count(ui, middle.cut_left(COUNT_WIDTH), count, most, commands);
        }
        *count = (*count).clamp(1, most);

        let mut picked = Picked::default();
        let mut offer = |place: Rect, label: String, name: &str, take: Take, key: Command| {
            let take = setup.legal(range, take);
            let size = Font::Regular.size_to_fit(&label, place.width() - 2.0 * GAP, BUTTON_TEXT);
            let button = Button::new(RichText::new(label).size(size)).truncate();
            let response =
                ui.add_enabled_ui(take.is_some(), |ui| ui.put(place, button)).inner.accessible_name(name);
            if response.hovered() || response.has_focus() {
                picked.pointed = take;
            }
            if response.clicked() || commands.contains(&key) {
                picked.chosen = take;
            }
        };
        for ((side, place), key) in Side::BOTH.into_iter().zip(ends).zip([Command::Back, Command::Forward]) {
            let pile = signed(setup.row().end(range, side));
            let what = match (*count, width < WIDTH_FOR_A_SENTENCE) {
                (1, false) => format!("Take the {pile}"),
                (piles, false) => format!("Take {piles} piles"),
                (_, true) => "Take".into(),
            };
            let label = if side == Side::Left { format!("◀  {what}") } else { format!("{what}  ▶") };
            if side == Side::Left || !rules.has(Change::LeftOnly) {
                offer(place, label, &format!("Take from the {side}"), Take::from_side(side, *count), key);
            }
        }
        if has_both {
            offer(middle, "Both ends".into(), Command::TakeBoth.name(), Take::BOTH_ENDS, Command::TakeBoth);
        }
        picked
    }
}

fn show_count(ui: &mut Ui, rect: Rect, count: &mut usize, most: usize, commands: &[Command]) {
    let ui = &mut strip(ui, rect, "pile count");
    if ui.add(sign_button(ui, "−")).accessible_name("Fewer piles").clicked()
        || commands.contains(&Command::Down)
    {
        *count = count.saturating_sub(1);
    }
    count_box(ui, count, 1..=most, "Piles to take");
    if ui.add(sign_button(ui, "+")).accessible_name("More piles").clicked() || commands.contains(&Command::Up)
    {
        *count += 1;
    }
}

/// A hint is an answer too.
pub fn hint_button(ui: &mut Ui, scene: &mut Scene<'_>) {
    let response = ui.add_enabled(!scene.hides_answers(), Button::new(Command::Hint.name()));
    scene.bind(response.on_disabled_hover_text("Hints are hidden with the answers."), Command::Hint);
}
