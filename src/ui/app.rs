use std::{mem::take, path::PathBuf};

use egui::{CentralPanel, Context, Event, Frame, Id, Key, Rect, ScrollArea, Ui, Vec2, ViewportCommand, vec2};

use super::{
    bars,
    command::Command,
    editor::Editor,
    explore::Explore,
    filing::{Filing, Request, Source},
    keyboard,
    lesson::Lesson,
    play::Play,
    practice::Practice,
    scene::{Action, Scene},
    settings::{Settings, ThemeName},
    theme,
    widgets::layout::{Cut, GAP},
    workspace::{Mode, Workspace},
};
use crate::{
    cli::Opening,
    document::{Document, Edit},
    files::Choices,
    game::{Row, words::shortened},
    solver::Seeded,
};

/// In a smaller window, or at a larger zoom, the screen scrolls.
const SMALLEST_SCREEN: Vec2 = vec2(1000.0, 570.0);
const ZOOM_STEP: f32 = 0.125;

pub struct App {
    pub(super) workspace: Workspace,
    pub(super) settings: Settings,
    pub(super) filing: Filing,
    pub(super) mode: Mode,
    pub(super) is_presenting: bool,
    editor: Editor,
    explore: Explore,
    lesson: Lesson,
    play: Play,
    practice: Practice,
    random: Seeded,
    /// Commands from clicks, to be given with the next frame's keys.
    queued: Vec<Command>,
    /// What had the keyboard in the last frame.
    focused: Option<Id>,
    was_menu_open: bool,
    pub(super) window_title: String,
}

impl App {
    /// With no `data_folder`, nothing is remembered.
    pub fn new(context: &Context, data_folder: Option<PathBuf>, opening: Opening, seed: u64) -> Self {
        theme::install(context);
        let settings = Settings::load(data_folder.as_deref());
        let (filing, document) = Filing::start(data_folder, opening);
        let mut app = Self {
            workspace: Workspace::new(document),
            settings,
            filing,
            mode: Mode::default(),
            is_presenting: false,
            editor: Editor::default(),
            explore: Explore::default(),
            lesson: Lesson::default(),
            play: Play::default(),
            practice: Practice::default(),
            random: Seeded::new(seed),
            queued: Vec::new(),
            focused: None,
            was_menu_open: false,
            window_title: String::new(),
        };
        app.workspace.game.path().into_iter().for_each(|path| app.settings.add_recent(path));
        app
    }

    pub fn show(&mut self, ui: &mut Ui) {
        let context = &ui.ctx().clone();
        theme::apply(context, &self.settings, self.is_presenting);
        let mut commands = take(&mut self.queued);
        if !self.filing.has_dialog() {
            commands.extend(keyboard::take_commands(context));
            self.take_other_input(context, &mut commands);
        }
        commands.retain(|&command| !self.run(command, context));
        if let Some(remark) = self.filing.take_remark() {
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
        self.filing.update(context, &mut self.workspace, &mut self.settings);
        self.end_frame(context);
    }

    fn show_screen(&mut self, ui: &mut Ui, mut rect: Rect, commands: &[Command]) -> Vec<Action> {
        let scene = &mut Scene {
            document: self.workspace.shown(),
            is_scratch: self.workspace.is_scratch(),
            is_presenting: self.is_presenting,
            answers: self.workspace.answers(),
            commands,
            seed: self.random.below(usize::MAX) as u64,
            actions: Vec::new(),
        };
        if !self.is_presenting {
            bars::menu_bar(ui, rect.take_top(bars::HEIGHT), scene, self.mode, &self.settings.recent_files);
        }
        let has_sidebar = self.mode == Mode::Explore && !self.is_presenting;
        if !has_sidebar {
            let offers = if self.mode == Mode::Lesson { self.lesson.offered_rows() } else { &[] };
            bars::row_bar(ui, rect.take_top(bars::HEIGHT), scene, self.mode, &mut self.editor, offers);
        }
        rect = rect.shrink(GAP);
        if has_sidebar {
            self.editor.show_sidebar(ui, rect.cut_left((0.18 * rect.width()).clamp(232.0, 280.0)), scene);
        }
        match self.mode {
            Mode::Explore => self.explore.show(ui, rect, scene),
            Mode::Lesson => self.lesson.show(ui, rect, scene),
            Mode::Play => self.play.show(ui, rect, scene),
            Mode::Practice => self.practice.show(ui, rect, scene),
        }
        // Practice makes its own rows, of the chosen difficulty.
        if scene.was_given(Command::NewRow) && self.mode != Mode::Practice {
            self.editor.new_random_row(scene);
        }
        take(&mut scene.actions)
    }

    /// Escape, a paste outside any box, and a dropped file.
    fn take_other_input(&mut self, context: &Context, commands: &mut Vec<Command>) {
        let is_idle = self.focused.is_none() && !self.was_menu_open;
        if self.is_presenting && is_idle && context.input(|input| input.key_pressed(Key::Escape)) {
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
            self.filing.request(Request::Read(source, Choices::default()));
        }
    }

    pub fn apply(&mut self, action: Action, context: &Context) {
        match action {
            Action::Edit(edit, gesture) => {
                if let Err(limit) = self.workspace.change(|document| document.edit(edit, gesture)) {
                    self.filing.announce(format!("The row was not changed: {limit}."));
                }
            }
            Action::EndGesture => self.workspace.change(Document::end_gesture),
            Action::GoTo(step) => self.workspace.change(|document| document.go_to(step)),
            Action::Scratch(row) => self.workspace.try_row(row),
            Action::Reveal(range) => self.workspace.reveal(range),
            Action::Command(command) => self.queued.push(command),
            Action::File(request) => self.filing.request(request),
        }
        context.request_repaint();
    }

    pub fn switch_to(&mut self, mode: Mode) {
        if mode != self.mode {
            self.workspace.drop_scratch();
            self.play.pause();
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
                self.play.pause();
            }
            Command::Reverse => self.apply(Action::Edit(Edit::Reverse, None), context),
            Command::Clear => {
                self.apply(Action::Edit(Edit::Row(Row::default()), None), context);
                self.editor.reset(self.workspace.shown().row(), Default::default());
            }
            Command::BackToGame => self.workspace.drop_scratch(),
            Command::KeepScratch => self.workspace.keep_scratch(),
            Command::HideAnswers => self.workspace.toggle_answers(),
            Command::RevealDiagonal => self.workspace.reveal_diagonal(),
            Command::SwitchTheme => {
                self.settings.theme =
                    if self.settings.theme == ThemeName::Dark { ThemeName::Light } else { ThemeName::Dark };
            }
            Command::ZoomIn => self.settings.set_zoom(self.settings.zoom + ZOOM_STEP),
            Command::ZoomOut => self.settings.set_zoom(self.settings.zoom - ZOOM_STEP),
            Command::ResetZoom => self.settings.set_zoom(1.0),
            Command::Present => {
                self.is_presenting = !self.is_presenting;
                context.send_viewport_cmd(ViewportCommand::Fullscreen(self.is_presenting));
            }
            _ if self.filing.run(command, &self.workspace, self.explore.reading()) => {}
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

        let is_fullscreen =
            self.is_presenting || context.input(|input| input.viewport().fullscreen == Some(true));
        if !is_fullscreen {
            self.settings.window_size =
                (context.content_rect().size() * context.zoom_factor()).round().into();
        }
        // The size is clamped to the screen before the title bar is added, so it may still not fit.
        let monitor =
            context.input(|input| input.viewport().monitor_size).filter(|_| self.window_title.is_empty());
        if monitor.is_some_and(|monitor| (monitor - context.content_rect().size()).min_elem() < 60.0) {
            context.send_viewport_cmd(ViewportCommand::Maximized(true));
        }
        let title = self.title();
        if title != self.window_title {
            context.send_viewport_cmd(ViewportCommand::Title(title.clone()));
            self.window_title = title;
        }
    }

    fn title(&self) -> String {
        let game = &self.workspace.game;
        let file_name = game.path().and_then(|path| path.file_name()).map(|name| name.to_string_lossy());
        let name = match file_name.as_deref().unwrap_or(game.title()) {
            // A name such as "First can lose" is an answer too.
            _ if !self.workspace.answers().shows_all()
                || matches!(self.mode, Mode::Play | Mode::Practice) =>
            {
                "Game".into()
            }
            "" => "Untitled".into(),
            name => shortened(name, 60),
        };
        format!("{name}{} - Stone Game", if game.has_changed() { "*" } else { "" })
    }
}

impl eframe::App for App {
    fn ui(&mut self, ui: &mut Ui, _frame: &mut eframe::Frame) {
        self.show(ui);
    }

    /// This runs even while the window is minimised, when it can still be closed.
    fn logic(&mut self, context: &Context, _frame: &mut eframe::Frame) {
        self.filing.watch(context, &self.workspace.game, &self.settings);
    }

    fn on_exit(&mut self, _graphics: Option<&eframe::glow::Context>) {
        self.filing.finish(&self.workspace.game, &self.settings);
    }
}
