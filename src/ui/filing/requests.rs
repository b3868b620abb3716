use std::path::{Path, PathBuf};

use egui::{Context, ViewportCommand};

use super::{Filing, Source, Successor, tasks::Task};
use crate::{
    document::Document,
    export::{
        Format, Subject,
        worksheets::{Order, files_in_the_way},
    },
    files::{self, Choices, class_list, examples::EXAMPLES},
    game::{Row, words::quoted},
    ui::{
        dialogs::{Dialog, FilePicker, Purpose, Question},
        editor::Remark,
        settings::Settings,
        workspace::Workspace,
    },
};

/// A step that the user has asked for, or has agreed to in a dialog.
#[derive(Clone)]
pub enum Request {
    New,
    Example(usize),
    /// The next or the previous game.
    Neighbour(isize),
    Read(Source, Choices),
    Quit,
    Save,
    SaveAs,
    /// Lets the successor take the open game's place, whether or not that is saved.
    Proceed,
    /// Asks where, and then whether to replace what is there.
    Pick(Purpose, String),
    Picked(Purpose, PathBuf),
    /// Writes with no further question.
    Write(Output, PathBuf),
    CopyPicture(Subject),
    RestoreOrphan,
    DeleteOrphan,
}

#[derive(Clone)]
pub enum Output {
    Game,
    Figure(Subject, Format),
    Worksheets(Order),
}

pub(super) fn file_name(path: &Path) -> String {
    quoted(&path.file_name().unwrap_or(path.as_os_str()).to_string_lossy())
}

impl Filing {
    pub(super) fn handle(
        &mut self,
        request: Request,
        context: &Context,
        workspace: &mut Workspace,
        settings: &mut Settings,
    ) {
        match request {
            Request::New => {
                self.propose_game(Document::from_row(Row::default()), Remark::default(), workspace)
            }
            Request::Example(index) => {
                self.propose_game(Document::new(EXAMPLES[index].clone(), None), Remark::default(), workspace)
            }
            Request::Neighbour(direction) => self.open_neighbour(direction, &workspace.game),
            Request::Read(source, choices) => self.task = Some(Task::read(context, source, choices)),
            Request::Quit => self.propose(Successor::Nothing, workspace),
            Request::Save => match workspace.game.origin() {
                Some(origin) => {
                    self.task =
                        Some(Task::save(context, &workspace.game, origin.path.clone(), Some(origin.clone())))
                }
                None => self.request(Request::SaveAs),
            },
            Request::SaveAs => self.pick(Purpose::Write(Output::Game), &suggested_name(&workspace.game)),
            Request::Proceed => self.proceed(context, workspace, settings),
            Request::Pick(purpose, name) => self.pick(purpose, &name),
            Request::Picked(purpose, path) => self.use_picked(purpose, path),
            Request::Write(output, path) => {
                self.task = Some(match output {
                    Output::Game => Task::save(context, &workspace.game, path, None),
                    Output::Figure(subject, format) => Task::export(context, subject, format, path),
                    Output::Worksheets(order) => Task::worksheets(context, order, path),
                });
            }
            Request::CopyPicture(subject) => self.task = Some(Task::picture(context, subject)),
            Request::RestoreOrphan => {
                if let Some(orphan) = self.offered.take() {
                    let document = Box::new(orphan.snapshot.restore());
                    self.propose(
                        Successor::Game { document, remark: Remark::default(), slot: Some(orphan.slot) },
                        workspace,
                    );
                }
            }
            Request::DeleteOrphan => self.offered.take().into_iter().for_each(|orphan| orphan.slot.remove()),
        }
    }

    pub(super) fn pick(&mut self, purpose: Purpose, name: &str) {
        self.dialogs.push(Dialog::FilePicker(FilePicker::new(purpose, self.folder.clone(), name)));
    }

    pub(super) fn ask(&mut self, question: Question) {
        self.dialogs.push(Dialog::Question(question));
    }

    fn use_picked(&mut self, purpose: Purpose, path: PathBuf) {
        self.folder = path.parent().map(Path::to_owned);
        match purpose {
            Purpose::OpenGame => self.request(Request::Read(Source::File(path), Choices::default())),
            Purpose::ClassList => {
                let bytes = files::read_file(&path).map_err(|error| error.to_string());
                match (
                    bytes.and_then(|bytes| class_list::read(&bytes).map_err(|error| error.to_string())),
                    self.dialogs.last_mut(),
                ) {
                    (Ok(list), Some(Dialog::Worksheets(dialog))) => dialog.class_list = Some(list),
                    (Ok(_), _) => {}
                    (Err(cause), _) => self.ask(Question::message("The class list could not be read", cause)),
                }
            }
            Purpose::Write(output) => {
                let in_the_way = match output {
                    Output::Worksheets(_) => files_in_the_way(&path).into_iter().next(),
                    _ => path.exists().then(|| path.clone()),
                };
                let write = Request::Write(output, path);
                match in_the_way {
                    Some(old) => self.ask(
                        Question::new("Replace it?", format!("{} already exists.", old.display()))
                            .or("Replace", write),
                    ),
                    None => self.request(write),
                }
            }
        }
    }

    pub(super) fn propose_game(&mut self, document: Document, remark: Remark, workspace: &Workspace) {
        self.propose(Successor::Game { document: Box::new(document), remark, slot: None }, workspace);
    }

    /// Nothing unsaved is dropped without a question.
    fn propose(&mut self, successor: Successor, workspace: &Workspace) {
        self.successor = Some(successor);
        if workspace.game.has_changed() {
            let name = workspace.game.path().map_or_else(|| "This game".into(), file_name);
            let question =
                Question::new("Save the changes?", format!("{name} has changes that are not saved."));
            self.ask(question.or("Save", Request::Save).or("Don't save", Request::Proceed));
        } else {
            self.requests.push_front(Request::Proceed);
        }
    }

    /// Lets the successor, if there is one, take the open game's place.
    pub(super) fn proceed(&mut self, context: &Context, workspace: &mut Workspace, settings: &mut Settings) {
        match self.successor.take() {
            Some(Successor::Game { document, remark, slot }) => {
                document.path().into_iter().for_each(|path| settings.add_recent(path));
                self.note_opened(&document, remark);
                if let Some(autosave) = &mut self.autosave {
                    autosave.restart(slot);
                }
                workspace.open(*document);
            }
            Some(Successor::Nothing) => {
                if workspace.game.has_changed() {
                    workspace.game.discard_changes();
                }
                self.is_quitting = true;
                context.send_viewport_cmd(ViewportCommand::Close);
            }
            None => {}
        }
    }

    pub(super) fn note_opened(&mut self, document: &Document, remark: Remark) {
        self.folder = document.path().and_then(Path::parent).map(Path::to_owned).or(self.folder.take());
        self.example = EXAMPLES
            .iter()
            .position(|example| example.title == document.title() && example.row == *document.row());
        self.remark = Some(remark);
    }

    /// Walks through the open file's folder, or through the examples.
    fn open_neighbour(&mut self, direction: isize, game: &Document) {
        let request = match (game.path(), self.example) {
            (Some(path), _) => {
                let from = self
                    .unreadable
                    .take()
                    .filter(|file| file.parent() == path.parent())
                    .unwrap_or_else(|| path.into());
                let games = files::games_in(path.parent().unwrap_or(path));
                let next = games
                    .iter()
                    .position(|game| *game == from)
                    .map_or(Some(0), |index| index.checked_add_signed(direction));
                next.and_then(|index| games.get(index))
                    .map(|path| Request::Read(Source::File(path.clone()), Choices::default()))
            }
            (None, Some(index)) => index
                .checked_add_signed(direction)
                .filter(|&index| index < EXAMPLES.len())
                .map(Request::Example),
            (None, None) => {
                return self.announce("Open a saved game first, to walk through its folder.".into());
            }
        };
        match request {
            Some(request) => self.request(request),
            None => {
                self.announce(format!("This is the {} game.", if direction > 0 { "last" } else { "first" }))
            }
        }
    }
}

fn suggested_name(game: &Document) -> String {
    if let Some(name) = game.path().and_then(Path::file_name) {
        return name.to_string_lossy().into();
    }
    let words: Vec<&str> = game
        .title()
        .split(|letter: char| !letter.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .take(8)
        .collect();
    let stem: String = words.join("-").to_lowercase().chars().take(60).collect();
    format!("{}.ron", if stem.is_empty() { "game" } else { &stem })
}
