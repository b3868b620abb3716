use std::{mem::take, path::PathBuf};

use egui::{CentralPanel, Context, Event, Frame, Id, Key, Rect, ScrollArea, Ui, ViewportCommand};

use super::{
    bars, keyboard,
    layout::{SMALLEST_SCREEN, ShellLayout},
    window::{SystemWindow, title_of},
};
use crate::{
    document::{Document, Edit, Opened},
    game::Row,
    solver::Seeded,
    ui::{
        kit::{form::Form, layout::card, theme},
        screens::{Screen, screen_of},
        session::Session,
        state::{
            command::Command,
            mode::Mode,
            request::{Request, Source},
            scene::{Action, Scene},
            settings::Settings,
            workspace::Workspace,
        },
        views::{editor::Editor, shorter_row::offer_ways_out},
    },
};

const ZOOM_STEP: f32 = 0.125;

pub struct App {
    pub workspace: Workspace,
    pub settings: Settings,
    pub session: Session,
    pub mode: Mode,
    pub window: SystemWindow,
    form: Form,
    /// In the order of the modes.
    screens: [Box<dyn Screen>; Mode::ALL.len()],
    editor: Editor,
    random: Seeded,
    /// Commands from clicks, to be given with the next frame's keys.
    queued: Vec<Command>,
    /// What had the keyboard in the last frame.
    focused: Option<Id>,
    was_menu_open: bool,
    /// The game's file when it was last put among the recent ones.
    recent_file: Option<PathBuf>,
}

impl App {
    /// With no `data_folder`, nothing is remembered.
    pub fn new(context: &Context, data_folder: Option<PathBuf>, named: Option<Opened>, seed: u64) -> Self {
        theme::install(context);
        let settings = Settings::load(data_folder.as_deref());
        let (session, workspace) = Session::start(data_folder, named);
        Self {
            workspace,
            settings,
            session,
            mode: Mode::default(),
            window: SystemWindow::default(),
            form: Form::Desk,
            screens: Mode::ALL.map(screen_of),
            editor: Editor::default(),
            random: Seeded::new(seed),
            queued: Vec::new(),
            focused: None,
            was_menu_open: false,
            recent_file: None,
        }
    }

    fn screen(&mut self) -> &mut dyn Screen {
        &mut *self.screens[self.mode as usize]
    }

    pub fn show(&mut self, ui: &mut Ui) {
        let context = &ui.ctx().clone();
        theme::apply(context, self.settings.theme.into(), self.settings.zoom, self.form);
        let mut commands = take(&mut self.queued);
        if !self.session.has_dialog(context) {
            commands.extend(keyboard::take_commands(context));
            self.take_other_input(context, &mut commands);
        }
        commands.retain(|&command| !self.run(command, context));
        if let Some(remark) = self.workspace.remark.take() {
            self.editor.reset(self.workspace.shown().row(), remark);
        }

        let frame = Frame::new().fill(theme::palette(ui).desk);
        let actions = CentralPanel::default().frame(frame).show(ui, |ui| {
            let size = ui.available_size();
            let scrolls = [size.x < SMALLEST_SCREEN.x, size.y < SMALLEST_SCREEN.y];
            let screen = ScrollArea::new(scrolls).show(ui, |ui| {
                let (_, rect) = ui.allocate_space(ui.available_size().min(size).max(SMALLEST_SCREEN));
                self.show_screen(ui, rect, &commands)
            });
            screen.inner
        });
        for action in actions.inner {
            self.apply(action, context);
        }
        self.session.update(context, &mut self.workspace);
        self.end_frame(context);
    }

    fn show_screen(&mut self, ui: &mut Ui, rect: Rect, commands: &[Command]) -> Vec<Action> {
        let (screen, document) = (&mut self.screens[self.mode as usize], self.workspace.shown());
        let surround = screen.surround();
        let scene = &mut Scene {
            document,
            solution: if surround.ignores_rules { document.usual_solution() } else { document.solution() },
            is_scratch: self.workspace.is_scratch(),
            form: self.form,
            reading: self.workspace.reading(),
            answers: self.workspace.answers(),
            commands,
            seed: self.random.below(usize::MAX) as u64,
            actions: Vec::new(),
        };

        let layout = ShellLayout::new(rect, self.form, surround.has_editor);
        if let Some(rect) = layout.menu_bar {
            bars::menu_bar(ui, rect, scene, self.mode, &self.settings.recent_files);
        }
        if let Some(rect) = layout.row_bar {
            bars::row_bar(ui, rect, scene, self.mode, &mut self.editor, surround);
        }
        if let Some(rect) = layout.sidebar {
            self.editor.show_sidebar(ui, rect, scene);
        }
        match document.obstacle().filter(|_| !surround.ignores_rules) {
            Some(obstacle) => offer_ways_out(ui, card(ui, layout.screen), obstacle, scene),
            None => screen.show(ui, layout.screen, scene),
        }
        if scene.was_given(Command::NewRow) && !surround.makes_own_rows {
            self.editor.new_random_row(scene);
        }
        take(&mut scene.actions)
    }

    /// Escape, a paste outside any box, and a dropped file.
    fn take_other_input(&mut self, context: &Context, commands: &mut Vec<Command>) {
        let is_idle = self.focused.is_none() && !self.was_menu_open;
        if self.form == Form::Projector && is_idle && context.input(|input| input.key_pressed(Key::Escape)) {
            commands.push(Command::Present);
        }
        let is_typing = context.text_edit_focused();
        let source = context.input(|input| {
            let dropped = input.raw.dropped_files.first().map(|file| Source::File(file.path().into()));
            let pasted = input.events.iter().find_map(|event| match event {
                Event::Paste(text) if !is_typing => Some(Source::Text(text.as_str().into())),
                _ => None,
            });
            dropped.or(pasted)
        });
        if let Some(source) = source {
            self.session.request(Request::read(source));
        }
    }

    pub fn apply(&mut self, action: Action, context: &Context) {
        match action {
            Action::Edit(edit, gesture) => {
                if let Err(limit) = self.workspace.change(|document| document.edit(edit, gesture)) {
                    self.session.notices.announce(format!("The row was not changed: {limit}."));
                }
            }
            Action::EndGesture => self.workspace.change(Document::end_gesture),
            Action::GoTo(step) => self.workspace.change(|document| document.go_to(step)),
            Action::Scratch(row) => self.workspace.try_row(row),
            Action::Reveal(range) => self.workspace.reveal(range),
            Action::ChooseReading(reading) => self.workspace.chosen_reading = reading,
            Action::Command(command) => self.queued.push(command),
            Action::Announce(words) => self.session.notices.announce(words),
            Action::File(request) => self.session.request(request),
        }
        context.request_repaint();
    }

    pub fn switch_to(&mut self, mode: Mode) {
        if mode != self.mode {
            self.workspace.drop_scratch();
            self.screen().pause();
            self.mode = mode;
        }
    }

    /// Returns false for a command that is left to the mode.
    fn run(&mut self, command: Command, context: &Context) -> bool {
        if let Some(mode) = Mode::ALL.into_iter().find(|mode| mode.command() == command) {
            self.switch_to(mode);
            return true;
        }
        match command {
            Command::Undo | Command::Redo => {
                self.workspace.change(if command == Command::Undo { Document::undo } else { Document::redo });
                self.editor.reset(self.workspace.shown().row(), Default::default());
                self.screen().pause();
                let game = self.workspace.shown();
                if command == Command::Undo && !game.can_undo() && game.has_forgotten_steps() {
                    self.session
                        .notices
                        .announce("Undo goes no further: the earlier steps took too much memory to keep.");
                }
            }
            Command::Reverse => self.apply(Action::Edit(Edit::Reverse, None), context),
            Command::Clear => {
                self.apply(Action::Edit(Edit::Row(Row::default()), None), context);
                self.editor.reset(self.workspace.shown().row(), Default::default());
            }
            Command::Rules if self.mode != Mode::Explore => {
                self.switch_to(Mode::Explore);
                return false;
            }
            Command::BackToGame => self.workspace.drop_scratch(),
            Command::KeepScratch => self.workspace.keep_scratch(),
            Command::HideAnswers => self.workspace.toggle_answers(),
            Command::RevealDiagonal => self.workspace.reveal_diagonal(),
            Command::SwitchTheme => self.settings.theme = self.settings.theme.other(),
            Command::ZoomIn => self.settings.set_zoom(self.settings.zoom + ZOOM_STEP),
            Command::ZoomOut => self.settings.set_zoom(self.settings.zoom - ZOOM_STEP),
            Command::ResetZoom => self.settings.set_zoom(1.0),
            Command::Present => {
                self.form = if self.form == Form::Projector { Form::Desk } else { Form::Projector };
                context.send_viewport_cmd(ViewportCommand::Fullscreen(self.form == Form::Projector));
            }
            _ if self.session.run(command, &self.workspace) => {}
            _ => return false,
        }
        context.request_repaint();
        true
    }

    fn end_frame(&mut self, context: &Context) {
        let focused = context.memory(|memory| memory.focused());
        if focused != self.focused || context.input(|input| input.pointer.any_pressed()) {
            self.workspace.change(Document::end_gesture);
        }
        self.focused = focused;
        self.was_menu_open = egui::Popup::is_any_open(context);

        if let Some(path) =
            self.workspace.game.path().filter(|&path| self.recent_file.as_deref() != Some(path))
        {
            self.settings.add_recent(path);
            self.recent_file = Some(path.into());
        }
        let hides_name = self.screen().surround().hides_name || !self.workspace.answers().shows_all();
        self.window.update(
            context,
            title_of(&self.workspace.game, hides_name),
            self.form,
            &mut self.settings,
        );
    }
}

impl eframe::App for App {
    fn ui(&mut self, ui: &mut Ui, _frame: &mut eframe::Frame) {
        self.show(ui);
    }

    /// This runs even while the window is minimised, when it can still be closed.
    fn logic(&mut self, context: &Context, _frame: &mut eframe::Frame) {
        self.session.watch(context, &self.workspace.game, &self.settings);
    }

    fn on_exit(&mut self, _graphics: Option<&eframe::glow::Context>) {
        self.session.finish(&self.workspace.game, &self.settings);
    }
}
