use std::collections::VecDeque;
use std::mem::take;
use std::path::PathBuf;

use egui::{CentralPanel, Color32, Context, Frame, Id, OpenUrl, Rect, ScrollArea, Ui};

use super::commands;
use super::desk::DeskShell;
use super::phone::PhoneShell;
use super::window::SystemWindow;
use crate::figures::GAP;
use crate::formats::{Mode, has_program_extension};
use crate::platform;
use crate::solver::Seeded;
use crate::teaching::wording::glossary::GLOSSARY;
use crate::ui::keyboard::{self, KeyRules};
use crate::ui::kit::first_touch::FirstTouch;
use crate::ui::kit::form::Form;
use crate::ui::kit::glossary::explain_pointed_word;
use crate::ui::kit::speech::announce;
use crate::ui::kit::theme::{self, SMALLEST_SCREEN};
use crate::ui::present::{self, FullScreen, NotesWindow};
use crate::ui::screens::{Needs, Screens};
use crate::ui::session::Session;
use crate::ui::state::command::Command;
use crate::ui::state::portfolio;
use crate::ui::state::reader_notes::ReaderNotes;
use crate::ui::state::request::{Purpose, Request, Source};
use crate::ui::state::scene::{Action, Scene};
use crate::ui::state::work::Work;
use crate::ui::views::editor::Editor;
use crate::workspace::{Class, DeskNumber, Event, Opened};

const ZOOM_STEP: f32 = 0.125;
/// The least. A smaller screen is a phone's, on which a class is one column too.
const SHORT_SIDE_OF_A_PROJECTOR: f32 = 460.0;

pub struct App {
    pub work: Work,
    pub session: Session,
    pub window: SystemWindow,
    screens: Screens,
    editor: Editor,
    notes_window: NotesWindow,
    full_screen: FullScreen,
    /// What the screens and the editor are about.
    shown: Option<(DeskNumber, Mode)>,
    is_narrow: bool,
    is_pocket_sized: bool,
    is_blank: bool,
    random: Seeded,
    /// Commands that wait for the next frame.
    queued: VecDeque<Command>,
    /// Whether Escape had something to close in the last frame.
    had_something_open: bool,
    /// What had the keyboard in the last frame.
    focused: Option<Id>,
    /// The last thing that had it.
    left: Option<Id>,
}

impl App {
    /// With no `data_folder`, nothing is remembered.
    pub fn new(context: &Context, data_folder: Option<PathBuf>, named: Option<Opened>, seed: u64) -> Self {
        theme::install(context);
        context.add_plugin(FirstTouch::default());
        let (session, work) = Session::start(data_folder, named);
        Self {
            work,
            session,
            window: SystemWindow::default(),
            screens: Screens::default(),
            editor: Editor::default(),
            notes_window: NotesWindow::default(),
            full_screen: FullScreen::default(),
            shown: None,
            is_narrow: false,
            is_pocket_sized: false,
            is_blank: false,
            random: Seeded::new(seed),
            queued: VecDeque::new(),
            had_something_open: false,
            focused: None,
            left: None,
        }
    }

    fn is_presenting(&self) -> bool {
        self.work.workspace.class().is_some()
    }

    fn needs(&mut self) -> Needs {
        self.screens.of(self.work.workspace.shown().mode()).needs()
    }

    fn form(&self) -> Form {
        match self.work.workspace.class() {
            Some(_) if self.is_pocket_sized => Form::Phone,
            Some(_) => Form::Projector,
            None if self.is_narrow => Form::Phone,
            None => Form::Desk,
        }
    }

    fn key_rules(&mut self) -> KeyRules {
        KeyRules { form: self.form(), own_arrows: self.needs().own_arrows }
    }

    /// Whether anything that was asked for is still to come.
    #[cfg(test)]
    pub fn is_busy(&self) -> bool {
        let is_working =
            self.work.workspace.shown().document().typed().is_some_and(|typed| !typed.is_finished());
        self.session.is_busy() || !self.queued.is_empty() || is_working
    }

    pub fn show(&mut self, ui: &mut Ui) {
        let context = &ui.ctx().clone();
        let size = context.content_rect().size();
        self.is_narrow = size.x < SMALLEST_SCREEN.x;
        self.is_pocket_sized = size.min_elem() * context.zoom_factor() < SHORT_SIDE_OF_A_PROJECTOR;
        theme::apply(context, self.work.settings.theme.into(), self.work.settings.zoom, self.form());
        if self.is_blank {
            ui.painter().rect_filled(context.content_rect(), 0.0, Color32::BLACK);
            self.is_blank = !keyboard::has_woken(context);
            if !self.is_blank {
                context.request_repaint();
            }
            return;
        }
        if !self.session.has_dialog(context) {
            let rules = self.key_rules();
            self.queued.extend(keyboard::take_commands(context, rules));
            self.take_other_input(context);
            self.left.inspect(|&left| keyboard::tab_on_from(context, left));
        }
        // One command for each frame, so that each acts on what the one before has left.
        let command = if self.session.is_busy() { None } else { self.queued.pop_front() };
        command.inspect(|&command| self.run(command, context));
        let is_new_game = self.follow_workspace();

        let frame = Frame::new().fill(theme::palette(ui).desk);
        let actions = CentralPanel::default().frame(frame).show(ui, |ui| {
            // The style may just have changed with the form.
            ui.set_style(context.global_style());
            if self.form() == Form::Phone {
                return self.show_screen(ui, ui.max_rect(), command.as_slice(), is_new_game);
            }
            let size = ui.available_size();
            let scrolls = [size.x < SMALLEST_SCREEN.x, size.y < SMALLEST_SCREEN.y];
            let screen = ScrollArea::new(scrolls).show(ui, |ui| {
                let (_, rect) = ui.allocate_space(ui.available_size().min(size).max(SMALLEST_SCREEN));
                self.show_screen(ui, rect, command.as_slice(), is_new_game)
            });
            screen.inner
        });
        if context.input(|input| input.pointer.any_pressed()) {
            self.apply(Event::EndGesture);
        }
        self.act_on_all(context, actions.inner);
        if self.is_presenting() {
            announce(ui, Id::unique("presenting"), Rect::ZERO, "Present is on. Escape leaves it.");
        }
        if egui::Popup::is_any_open(context) {
            announce(ui, Id::unique("open menu"), Rect::ZERO, "A menu is open. Tab goes through it.");
        }
        self.session.update(context, &mut self.work);
        explain_pointed_word(context, GLOSSARY);
        self.end_frame(context);
    }

    fn act_on_all(&mut self, context: &Context, actions: Vec<Action>) {
        let drawn = self.work.workspace.shown().document().clone();
        for action in actions {
            // A replay's clock may tick in the very frame that brings another row.
            if matches!(action, Action::Apply(Event::GoTo(_) | Event::MoveInStep(_) | Event::Reveal(_)))
                && !self.work.workspace.shown().document().is_same_problem(&drawn)
            {
                continue;
            }
            // egui closes a menu only at a click of the pointer, and not at Enter or a screen reader's.
            if matches!(
                action,
                Action::Command(_)
                    | Action::File(_)
                    | Action::OpenPage(_)
                    | Action::Apply(Event::ChooseStep(_))
            ) {
                egui::Popup::close_all(context);
            }
            self.act(action);
            context.request_repaint();
        }
    }

    /// The screens keep only what is on its way, such as a replay that is playing, and that ends when
    /// they are left. Returns whether another game has come on screen.
    fn follow_workspace(&mut self) -> bool {
        let (workspace, desk) = (&self.work.workspace, self.work.workspace.shown());
        let before = self.shown.replace((workspace.desk_number(), desk.mode()));
        let is_new_game = before.is_none_or(|(number, _)| number != workspace.desk_number());
        if is_new_game {
            self.screens = Screens::default();
            if before.is_some() {
                self.screens.of(Mode::Play).pause();
            }
            self.editor.reset(desk.document().row(), ReaderNotes::default());
            self.editor.words.is_open = false;
        } else if let Some((_, mode)) = before.filter(|&(_, mode)| mode != desk.mode()) {
            self.screens.of(mode).pause();
        }
        if let Some(notes) = self.session.reader_notes.take() {
            self.editor.reset(desk.document().row(), notes);
        }
        is_new_game
    }

    fn show_screen(
        &mut self,
        ui: &mut Ui,
        rect: Rect,
        commands: &[Command],
        is_new_game: bool,
    ) -> Vec<Action> {
        let (form, keys, needs) = (self.form(), self.key_rules(), self.needs());
        let Work { workspace, settings, .. } = &self.work;
        let (desk, document) = (workspace.shown(), workspace.shown().document());
        let scene = &mut Scene {
            workspace,
            desk,
            curtain: desk.curtain(),
            document,
            solution: if needs.ignores_rules { document.usual_solution() } else { document.solution() },
            learning: &settings.learning,
            notebook: self.work.shown_notebook(),
            python: &settings.python,
            is_about_a_program: needs.is_about_a_program,
            form,
            reading: desk.reading(),
            commands,
            seed: self.random.below(usize::MAX) as u64,
            actions: Vec::new(),
        };
        let (screen, editor) = (self.screens.of(desk.mode()), &mut self.editor);
        let recent_files = settings.recent_files.as_slice();
        if workspace.class().is_some_and(Class::is_over) {
            present::show_closing_card(ui, rect.shrink(GAP), scene);
        } else if form == Form::Phone {
            PhoneShell { editor, recent_files, is_new_game }.show(ui, rect, screen, scene);
        } else {
            DeskShell { editor, recent_files }.show(ui, rect, screen, scene);
        }
        if scene.was_given(Command::NewRow) && !needs.makes_own_rows {
            self.editor.new_random_row(scene);
        }
        self.queued.extend(self.notes_window.show(ui.ctx(), scene, keys));
        take(&mut scene.actions)
    }

    /// Escape, a paste outside any box, and a dropped file.
    fn take_other_input(&mut self, context: &Context) {
        if self.is_presenting() && keyboard::has_escaped(context) && !self.had_something_open {
            self.queued.push_back(Command::Present);
        }
        if let Some(source) = Source::dropped_or_pasted(context) {
            self.receive(source);
        }
    }

    /// Something that was dropped on the window or pasted into it.
    pub fn receive(&mut self, source: Source) {
        match source {
            Source::File(path) if has_program_extension(&path) && !self.is_presenting() => {
                self.apply(Event::ChooseMode(Mode::Code));
                self.session.request(Request::Picked(Purpose::OpenProgram, path));
            }
            Source::File(path)
                if path.extension() == Some(portfolio::EXTENSION.as_ref()) && !self.is_presenting() =>
            {
                self.session.request(Request::Picked(Purpose::OpenPortfolio, path));
            }
            source => self.session.request(Request::read(source)),
        }
    }

    pub fn apply(&mut self, event: Event) {
        self.session.apply(event, &mut self.work);
    }

    fn act(&mut self, action: Action) {
        let (is_presenting, work) = (self.is_presenting(), &mut self.work);
        match action {
            Action::Apply(event) => self.apply(event),
            Action::Pass(_) if is_presenting => {}
            Action::Pass(name) => _ = work.settings.learning.passed.insert(name.into()),
            Action::DeclineLesson => work.settings.learning.has_declined_lesson = true,
            Action::OpenPage(page) => {
                work.change_notebook(|notebook| notebook.turn_to(page));
                self.apply(Event::ChooseMode(Mode::Code));
            }
            Action::WriteCode { page, text } => work.change_notebook(|notebook| notebook.write(page, text)),
            Action::CheckWith(options) => work.change_notebook(|notebook| notebook.options = options),
            Action::NamePython(name) => work.settings.python = name,
            Action::Command(command) => self.queued.push_back(command),
            Action::Announce(words) => self.session.notices.announce(words),
            Action::File(request) => self.session.request(request),
        }
    }

    /// The mode sees the command too, in this frame.
    fn run(&mut self, command: Command, context: &Context) {
        context.request_repaint();
        let (seed, is_presenting) = (self.random.below(usize::MAX) as u64, self.is_presenting());
        let is_about_a_program = self.needs().is_about_a_program && !is_presenting;

        let settings = &mut self.work.settings;
        match command {
            _ if let Some(event) = commands::event_of(command, &self.work.workspace, seed) => {
                self.screens.of(self.work.workspace.shown().mode()).pause();
                if matches!(event, Event::Press(..)) && is_presenting {
                    keyboard::forget_resting_pointer(context);
                }
                if matches!(event, Event::Undo | Event::Redo | Event::Edit(..) | Event::GoBack) {
                    self.session.reader_notes = Some(ReaderNotes::default());
                }
                self.apply(event);
            }
            Command::SwitchTheme => settings.theme = settings.theme.other(),
            Command::ZoomIn => settings.set_zoom(settings.zoom + ZOOM_STEP),
            Command::ZoomOut => settings.set_zoom(settings.zoom - ZOOM_STEP),
            Command::ResetZoom => settings.set_zoom(1.0),
            Command::OwnTab => {
                let (game, site) =
                    (self.work.workspace.shown().as_shown(), platform::own_site().unwrap_or_default());
                context.open_url(OpenUrl::new_tab(game.to_link(&site).unwrap_or(site)));
            }
            Command::Blank => self.is_blank = true,
            Command::NotesWindow if is_presenting && command.is_available() => self.notes_window.toggle(),
            Command::Open | Command::Save if is_about_a_program => {}
            _ => self.session.run(command, context, &mut self.work),
        }
    }

    fn end_frame(&mut self, context: &Context) {
        let focused = context.memory(|memory| memory.focused());
        if focused != self.focused && !context.input(|input| input.pointer.any_down()) {
            self.apply(Event::EndGesture);
        }
        (self.focused, self.left) = (focused, focused.or(self.left));
        self.had_something_open =
            focused.is_some() || egui::Popup::is_any_open(context) || self.session.has_dialog(context);
        if self.full_screen.follow(context, self.work.workspace.class().is_some()) {
            self.session.leave_class(&mut self.work);
        }
        // Work in the background asks for a frame itself, when it ends.
        if !self.queued.is_empty() && !self.session.is_busy() {
            context.request_repaint();
        }
        let hides_name = self.needs().hides_name
            || self.work.workspace.shown().curtain().is_down()
            || self.is_presenting();
        let (form, Work { workspace, settings, .. }) = (self.form(), &mut self.work);
        self.window.update(context, workspace.desk().own(), hides_name, form, settings);
    }
}

impl eframe::App for App {
    fn ui(&mut self, ui: &mut Ui, _frame: &mut eframe::Frame) {
        self.show(ui);
    }

    /// This runs even while the window is minimised, when it can still be closed.
    fn logic(&mut self, context: &Context, _frame: &mut eframe::Frame) {
        self.session.watch(context, &mut self.work);
    }

    fn on_exit(&mut self, _graphics: Option<&eframe::glow::Context>) {
        // There is nobody left to tell of a failure.
        let _ = self.session.keep(&self.work);
    }
}
