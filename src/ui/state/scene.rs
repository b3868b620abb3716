use std::sync::Arc;

use egui::{Id, Response, Ui};

use super::command::Command;
use super::learning::Learning;
use super::request::Request;
use crate::solver::{Reading, Solution};
use crate::table::Curtain;
use crate::ui::kit::form::Form;
use crate::workspace::notebook::{CheckOptions, Notebook};
use crate::workspace::{Desk, Document, Edit, Event, Gesture, Workspace};

/// What a view asks the app to do.
#[allow(clippy::large_enum_variant, reason = "a frame makes a few at most")]
pub enum Action {
    Apply(Event),
    /// Ticks a step of the Lesson or an exercise of Code, unless it is a class that has passed it.
    Pass(&'static str),
    DeclineLesson,
    /// Opens this page of the notebook in Code.
    OpenPage(usize),
    WriteCode {
        page: usize,
        text: Arc<str>,
    },
    CheckWith(CheckOptions),
    NamePython(String),
    Command(Command),
    /// A few words in a corner.
    Announce(String),
    File(Request),
}

/// What the views of one frame can see, and what they have asked for.
pub struct Scene<'a> {
    pub workspace: &'a Workspace,
    /// The one on screen. The next two are its own.
    pub desk: &'a Desk,
    pub curtain: &'a Curtain,
    pub document: &'a Document,
    /// The document's, unless the screen ignores its rules.
    pub solution: &'a Arc<Solution>,
    pub learning: &'a Learning,
    pub notebook: &'a Notebook,
    /// As the user has named it, or else empty.
    pub python: &'a str,
    /// Open and Save are about the program, and not the game.
    pub is_about_a_program: bool,
    pub form: Form,
    pub reading: Reading,
    /// This frame's commands that are the mode's to act on.
    pub commands: &'a [Command],
    /// New in each frame, for whatever is random.
    pub seed: u64,
    pub actions: Vec<Action>,
}

impl Scene<'_> {
    pub fn is_presenting(&self) -> bool {
        self.workspace.class().is_some()
    }

    pub fn is_projected(&self) -> bool {
        self.form == Form::Projector
    }

    pub fn hides_answers(&self) -> bool {
        self.curtain.is_down()
    }

    pub fn was_given(&self, command: Command) -> bool {
        self.commands.contains(&command)
    }

    /// Whether the clicker was pressed just before this frame.
    pub fn was_pressed(&self) -> bool {
        self.was_given(Command::Advance) || self.was_given(Command::Retreat)
    }

    /// Shows something about another game than the one on screen.
    pub fn about<Outcome>(
        &mut self,
        document: &Document,
        show: impl FnOnce(&mut Scene<'_>) -> Outcome,
    ) -> Outcome {
        let mut other = Scene { document, solution: document.solution(), actions: Vec::new(), ..*self };
        let outcome = show(&mut other);
        self.actions.append(&mut other.actions);
        outcome
    }

    pub fn act(&mut self, action: Action) {
        self.actions.push(action);
    }

    pub fn apply(&mut self, event: Event) {
        self.act(Action::Apply(event));
    }

    /// An edit that is an undo step of its own.
    pub fn edit(&mut self, edit: Edit) {
        self.apply(Event::Edit(edit, None));
    }

    /// An edit that belongs with the others of one drag, or one spell of typing, in `widget`.
    pub fn edit_in(&mut self, widget: Id, edit: Edit) {
        self.apply(Event::Edit(edit, Some(Gesture(widget.value()))));
    }

    pub fn go_to(&mut self, step: usize) {
        if step != self.document.step() {
            self.apply(Event::GoTo(step));
        }
    }

    /// A button that gives `command`.
    pub fn button(&mut self, ui: &mut Ui, command: Command) {
        let response = ui.button(command.name());
        self.bind(response, command);
    }

    /// Makes a click on a widget give `command`, and shows the command's key as its tooltip.
    pub fn bind(&mut self, response: Response, command: Command) {
        let keys = command.keys(&response.ctx, 1);
        let response =
            if keys.is_empty() { response } else { response.on_hover_text(format!("Key: {keys}")) };
        if response.clicked() {
            self.act(Action::Command(command));
        }
    }
}
