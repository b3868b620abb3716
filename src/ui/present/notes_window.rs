//! The second window of Present, for the laptop: all that the class must not see.

use egui::{
    CentralPanel, Context, Frame, Key, RichText, ScrollArea, Ui, Vec2, ViewportBuilder, ViewportClass,
    ViewportId, vec2,
};

use crate::figures::{Font, GAP};
use crate::formats::Mode;
use crate::table::Reveal;
use crate::teaching::lesson::STEPS;
use crate::teaching::practice::Feedback;
use crate::teaching::wording::sentences;
use crate::text::quoted;
use crate::ui::keyboard::{self, KeyRules};
use crate::ui::kit::direction::users_words;
use crate::ui::kit::text_box::MOST_LETTERS;
use crate::ui::kit::theme;
use crate::ui::state::command::Command;
use crate::ui::state::scene::Scene;
use crate::workspace::{Class, Edit, Event, Stage};

/// In the system's points, whatever the zoom of the projector.
const SIZE: Vec2 = vec2(560.0, 520.0);
const HEADING_TEXT: f32 = 15.0;
const BODY_TEXT: f32 = 19.0;
const WARNING: &str =
    "Drag this window to a screen that the class cannot see. It will show the notes and the answers.";

#[derive(Default)]
pub struct NotesWindow {
    is_open: bool,
    /// The teacher has said that the class cannot see it.
    is_uncovered: bool,
}

/// What the clicker's next press will do.
fn next_press(scene: &Scene<'_>, class: &Class) -> Option<String> {
    let (solution, table) = (scene.solution, scene.document.table(scene.reading));
    let name = |cell| if table.game().is_some() { table.name(cell).to_lowercase() } else { table.name(cell) };
    let words = || STEPS[scene.desk.place().step].words(solution);
    Some(match scene.workspace.next_press(0) {
        Some(Event::Reveal(Reveal::Question(cell))) => format!("Asks for {}.", name(cell)),
        Some(Event::Reveal(Reveal::Cell(cell))) => format!("Shows {}: {}.", name(cell), table.value(cell)?),
        Some(Event::Reveal(Reveal::Through(cell))) => match table.fill_order().turn_of(cell)?.stage {
            0 => "Shows the base cases.".into(),
            _ => format!("Fills in the table as far as {}, by {}s.", name(cell), table.fill_order().noun()),
        },
        Some(Event::Reveal(Reveal::Verdict)) => "Shows the result.".into(),
        Some(Event::ShowLines(_)) if scene.desk.mode() == Mode::Practice => "Shows the recurrence.".into(),
        Some(Event::ShowLines(lines)) => {
            format!("Shows the line {}", scene.document.recurrence(scene.reading)?.line_text(lines - 1))
        }
        Some(Event::GoTo(step)) if !scene.document.is_the_game() => {
            format!("Shows the choice “{}”.", scene.document.tables()?.steps().get(step - 1)?.label)
        }
        Some(Event::GoTo(step)) => {
            let made = scene.document.game().move_at(step - 1)?;
            format!("{} {}.", made.before.mover, sentences::taking(made, solution.setup()))
        }
        Some(Event::Edit(Edit::Line(_), _)) => {
            let position = scene.document.game_so_far()?.end();
            let best = sentences::piles_taken(solution.decision_at(position)?.best());
            match scene.desk.seats()[position.mover] {
                None => format!("Makes a best move for {}: {best}.", position.mover),
                Some(strategy) => format!("{} moves for {}.", strategy.title(), position.mover),
            }
        }
        Some(Event::Practise(_)) => {
            let (Feedback::Advice(answer) | Feedback::Right(answer) | Feedback::Wrong(answer)) =
                scene.desk.exercise().ok()?.give_away()?;
            format!("Gives the answer. {answer}")
        }
        Some(Event::MoveInStep(place)) => match place.stage {
            Stage::Demonstration => "Goes on with the demonstration.".into(),
            Stage::Question => format!("Asks: {}", words().quiz.question),
            Stage::Answer => format!("Answers: {}", words().answer),
        },
        Some(Event::ChooseStep(place)) => format!("Opens the step “{}”.", STEPS[place.step].title),
        Some(Event::GoBack) => "Goes back to the prepared game.".into(),
        Some(_) => match class.next_title() {
            Some("") => "Opens the next game.".into(),
            Some(title) => format!("Opens the next game, {}.", quoted(title)),
            None => "Shows the closing card.".into(),
        },
        None => "Nothing more. Escape leaves Present.".into(),
    })
}

/// Headings, each with its text.
fn sections(scene: &Scene<'_>, class: &Class) -> Vec<(&'static str, String)> {
    let (solution, prepared) = (scene.solution, scene.desk.own());
    let answer = match scene.document.obstacle() {
        Some(obstacle) => obstacle.to_string(),
        None if let Some(hindrance) = scene.desk.hindrance() => hindrance.to_string(),
        None if let Some(tables) = scene.document.tables().filter(|_| !scene.document.is_the_game()) => {
            tables.worked().answer.to_string()
        }
        None => {
            format!("{}. {}", sentences::result(solution.optimal_game()), sentences::first_move(solution))
        }
    };
    let words = |text: &str| text.chars().take(MOST_LETTERS).collect::<String>();
    let sections = [
        ("Next press", next_press(scene, class).unwrap_or_default()),
        ("Answer", answer),
        ("Notes", words(prepared.notes())),
        ("Question", words(prepared.question())),
        ("Title", words(prepared.title())),
    ];
    sections.into_iter().filter(|(_, text)| !text.is_empty()).collect()
}

impl NotesWindow {
    pub fn toggle(&mut self) {
        *self = Self { is_open: !self.is_open, is_uncovered: false };
    }

    /// Returns the commands given there, since a clicker types into whichever window is in front.
    pub fn show(&mut self, context: &Context, scene: &Scene<'_>, keys: KeyRules) -> Vec<Command> {
        let Some(class) = scene.workspace.class().filter(|_| self.is_open) else {
            *self = Self::default();
            return Vec::new();
        };
        let (zoom, id) = (context.zoom_factor(), ViewportId::from_hash_of("notes"));
        let title = class.place_in_words().map_or("Notes".into(), |place| format!("Notes, {place}"));
        // The size is kept, since any change to it would undo the teacher's own.
        let size = context.data_mut(|data| *data.get_temp_mut_or(id.0, SIZE / zoom));
        let window =
            ViewportBuilder::default().with_title(format!("{title} - Stone Game")).with_inner_size(size);
        let sections = sections(scene, class);
        context.show_viewport_immediate(id, window, |ui, kind| {
            // With no window of its own it would stand on the projector.
            if kind == ViewportClass::EmbeddedWindow {
                return vec![Command::NotesWindow];
            }
            let frame = Frame::new().fill(theme::palette(ui).card).inner_margin(12);
            CentralPanel::default().frame(frame).show(ui, |ui| self.show_notes(ui, &sections, zoom));
            let mut commands = keyboard::take_commands(ui.ctx(), keys);
            if ui.input(|input| input.viewport().close_requested() || input.key_pressed(Key::Escape)) {
                commands.push(Command::NotesWindow);
            }
            commands
        })
    }

    fn show_notes(&mut self, ui: &mut Ui, sections: &[(&str, String)], zoom: f32) {
        // It may well open on the projector.
        if !self.is_uncovered {
            ui.label(RichText::new(WARNING).size(BODY_TEXT / zoom));
            self.is_uncovered = ui.button("Show them").clicked();
            return;
        }
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            let (font, colour) =
                (theme::font(Font::Bold, HEADING_TEXT / zoom), theme::palette(ui).highlight_ink);
            for (heading, text) in sections {
                ui.label(RichText::new(*heading).font(font.clone()).color(colour));
                ui.label(users_words(ui, text, Font::Regular, BODY_TEXT / zoom, ui.available_width()));
                ui.add_space(GAP / zoom);
            }
        });
    }
}
