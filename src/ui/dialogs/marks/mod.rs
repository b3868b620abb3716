//! Marks a whole class: who has handed in what, what the task was, and the verdicts as they come.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};

use egui::{Context, Ui};
use itertools::Itertools;

use super::reply::{Reply, cancel_button};
use crate::marking::{Examination, Gradebook, Halt, HandIn, Mark, Terms, naming};
use crate::platform::{self, Job, Marking, Tables};
use crate::text::{counted, grouped};
use crate::ui::kit::controls::action;
use crate::ui::kit::overlay::modal;
use crate::ui::kit::progress::{show_progress, waker};
use crate::ui::state::request::{MarkedClass, Output, Purpose, Request};
use task::TaskForm;

mod list;
mod task;

const WIDTH: f32 = 940.0;
const WARNING: &str = "The programs run with your rights. Python may not write files, start processes or use the network, but that guards only against accidents. Mark only programs that you trust.";

/// What the session has read or written for this dialog.
pub enum ForMarks {
    Download(Vec<HandIn>),
    Gradebook(PathBuf, Gradebook),
    Saved { notes: Vec<String> },
}

pub struct MarksDialog {
    form: TaskForm,
    python: String,
    students: Vec<(HandIn, Option<Mark>)>,
    job: Option<Job<Result<(), Halt>>>,
    /// It outlives a job that is stopped, which still hands over the marks that it has made.
    arriving: Option<Receiver<Mark>>,
    notes: Vec<String>,
    is_saved: bool,
}

impl MarksDialog {
    pub fn new(terms: Terms, function: String, python: String) -> Self {
        let (students, notes) = Default::default();
        Self {
            form: TaskForm::new(terms, function),
            python,
            students,
            job: None,
            arriving: None,
            notes,
            is_saved: false,
        }
    }

    pub fn take(&mut self, news: ForMarks) {
        match news {
            ForMarks::Download(hand_ins) => {
                self.students = hand_ins.into_iter().map(|own| (own, None)).collect()
            }
            ForMarks::Gradebook(path, sheet) => self.form.use_gradebook(path, sheet),
            ForMarks::Saved { notes } => {
                let left = self.unmarked().map(|hand_in| hand_in.author.name.clone()).collect_vec();
                (self.notes, self.is_saved) =
                    (notes.into_iter().chain(naming("Not marked", &left)).collect(), true);
            }
        }
    }

    pub fn has_unsaved_marks(&self) -> bool {
        self.job.is_some() || self.marks().next().is_some() && !self.is_saved
    }

    fn marks(&self) -> impl Iterator<Item = &Mark> {
        self.students.iter().filter_map(|(_, mark)| mark.as_ref())
    }

    fn unmarked(&self) -> impl Iterator<Item = &HandIn> {
        self.students.iter().filter(|(_, mark)| mark.is_none()).map(|(hand_in, _)| hand_in)
    }

    pub(super) fn show(&mut self, context: &Context) -> Reply {
        self.poll();
        modal(context, "Mark a class", WIDTH, |ui| {
            let (mut reply, has_begun) = (Reply::Stay, self.job.is_some() || self.marks().next().is_some());
            if has_begun {
                ui.label(self.form.terms().in_words());
            } else {
                self.show_download(ui, &mut reply);
            }
            if !self.students.is_empty() {
                if !has_begun {
                    self.form.show_task(ui);
                }
                let authors = self.students.iter().map(|(hand_in, _)| &hand_in.author).collect_vec();
                self.is_saved &= !self.form.show_grading(ui, &authors, &mut reply);
                self.show_state(ui, has_begun);
                list::show(ui, &self.students, self.form.grading.points, has_begun);
            }
            ui.horizontal_wrapped(|ui| self.show_buttons(ui, has_begun, &mut reply));
            reply
        })
    }

    fn show_download(&self, ui: &mut Ui, reply: &mut Reply) {
        if self.students.is_empty() {
            let languages =
                if platform::IS_A_DESKTOP { "Python, notebooks, C, C++, Java" } else { "Python, notebooks" };
            ui.label(format!(
                "Choose the download as Canvas, Moodle, Gradescope, GitHub Classroom or Google Classroom gives it. It may hold {languages} and formulas. Nothing runs until you have seen the list."
            ));
        }
        ui.horizontal_wrapped(|ui| {
            for (label, is_folder) in [("Choose a zip…", false), ("Choose a folder…", true)] {
                if ui.button(label).clicked() {
                    *reply = Reply::Keep(Request::Pick(Purpose::Download { is_folder }, String::new()));
                }
            }
        });
    }

    fn show_state(&self, ui: &mut Ui, has_begun: bool) {
        let (all, marks) = (counted(self.students.len(), "student"), self.marks().cloned().collect_vec());
        let count = format!("{} of {all} marked", grouped(marks.len()));
        match &self.job {
            Some(job) => show_progress(ui, job, &count),
            None if has_begun => drop(ui.strong(format!("{count}: {}", Mark::summary(&marks)))),
            None => drop(ui.label(format!("{all}. {WARNING}"))),
        }
        for note in &self.notes {
            ui.label(note);
        }
    }

    fn show_buttons(&mut self, ui: &mut Ui, has_begun: bool, reply: &mut Reply) {
        if self.job.is_some() {
            self.job.take_if(|_| action(ui, "Stop", true).clicked());
            return;
        }
        let left = self.unmarked().count();
        let label =
            if has_begun { "Mark the rest".into() } else { format!("Mark {}", counted(left, "student")) };
        if left > 0 && action(ui, &label, true).clicked() {
            self.start(ui.ctx());
        }
        if has_begun && action(ui, "Save marks and feedback…", left == 0).clicked() {
            let class = MarkedClass {
                marks: self.marks().cloned().collect(),
                terms: self.form.terms(),
                grading: self.form.grading.clone(),
                gradebook: self.form.gradebook_path.clone(),
            };
            *reply =
                Reply::Keep(Request::Pick(Purpose::Write(Output::Marks(Arc::new(class))), "marks".into()));
        }
        if has_begun
            && ui.button("Change the task").on_hover_text("The class is then marked afresh.").clicked()
        {
            self.students.iter_mut().for_each(|(_, mark)| *mark = None);
            (self.arriving, self.notes) = (None, Vec::new());
        }
        cancel_button(ui, if self.has_unsaved_marks() { "Discard the marks" } else { "Close" }, reply);
    }

    fn start(&mut self, context: &Context) {
        let (hand_ins, terms) = (self.unmarked().cloned().collect_vec(), self.form.terms());
        let (python, function) = (self.python.clone(), self.form.function.trim().to_owned());
        let (sender, arriving) = mpsc::channel();
        let job = Job::start_waiting(waker(context), async move |progress| {
            let (examination, function) =
                (&Examination::new(terms), Some(&*function).filter(|name| !name.is_empty()));
            let marking =
                Marking { examination, python: &python, function, tables: Tables::OnTheFailingRow, progress };
            marking.mark_all(&hand_ins, |_, mark| drop(sender.send(mark))).await
        });
        (self.job, self.arriving, self.notes) = (Some(job), Some(arriving), Vec::new());
    }

    fn poll(&mut self) {
        if let Some(ending) = self.job.as_mut().and_then(Job::poll) {
            let ending = ending.map_err(|failure| failure.to_string());
            self.notes.extend(ending.and_then(|own| own.map_err(|halt| halt.to_string())).err());
            self.job = None;
        }
        for mark in self.arriving.iter().flat_map(Receiver::try_iter) {
            if let Some((_, own)) = self.students.iter_mut().find(|(hand_in, _)| mark.is_for(hand_in)) {
                (*own, self.is_saved) = (Some(mark), false);
            }
        }
    }
}
