//! The picture files that a Markdown document links to.

use std::path::PathBuf;
use std::sync::Arc;

use super::document::{Audience, Document};
use super::page::{Page, start_path};
use super::prose::{board_file, boards_in};
use super::student::in_coordinates;
use crate::base::files::Bundle;
use crate::sheet::question::Showing;
use crate::sheet::worksheet::{Exercise, Text, Worksheet};

impl Document {
    /// Their paths start from the document's folder.
    pub(crate) fn pictures(self: &Arc<Self>) -> Bundle<'static> {
        let mut bundle = Bundle::default();
        for (index, file) in self.files.iter().enumerate() {
            self.add_boards(index, &mut bundle);
            self.add_prose_boards(index, self.prose_texts(&file.sheet), &mut bundle);
            self.add_heading_pictures(index, &mut bundle);
        }
        bundle.drop_repeats();
        bundle
    }

    pub(super) fn add_cover_pictures(self: &Arc<Self>, bundle: &mut Bundle) {
        self.add_prose_boards(0, [&self.files[0].sheet.intro].into_iter(), bundle);
        self.add_heading_pictures(0, bundle);
    }

    fn add_prose_boards<'a>(
        self: &Arc<Self>,
        index: usize,
        texts: impl Iterator<Item = &'a Text>,
        bundle: &mut Bundle,
    ) {
        let lang = self.renderer.lang_of(&self.files[index].sheet);
        for position in texts.filter_map(|text| text.get(lang)).flat_map(boards_in) {
            let path = PathBuf::from(&self.picture_folder).join(board_file(&position));
            let document = Arc::clone(self);
            bundle.add(path, move || document.page(index).board_picture(&position));
        }
    }

    /// A board in an explanation is the key's alone.
    fn prose_texts<'a>(&self, sheet: &'a Worksheet) -> impl Iterator<Item = &'a Text> {
        let is_key = self.audience == Audience::Teacher;
        let solved = sheet.example.iter().chain(sheet.exercises.iter().filter(move |_| is_key));
        let questions = sheet.example_and_exercises().map(|it| &it.wording);
        let intro = Some(&sheet.intro).filter(|_| !is_key);
        questions.chain(solved.map(|it| &it.explanation)).chain(intro)
    }

    fn add_heading_pictures(&self, index: usize, bundle: &mut Bundle) {
        let logo = self.files[index].sheet.logo.as_ref().and_then(|it| it.picture.clone());
        if let Some(picture) = logo {
            let path = self.picture_path(index, &format!("logo.{}", picture.extension));
            bundle.add(path.into(), move || picture.bytes.clone());
        }
        if let Some(link) = self.practice_link(index) {
            bundle
                .add(self.picture_path(index, "practice.svg").into(), move || link.svg.to_string());
        }
    }

    fn add_boards(self: &Arc<Self>, index: usize, bundle: &mut Bundle) {
        let sheet = &self.files[index].sheet;
        let example = sheet.example.iter().map(|it| (0, (it, false)));
        let exercises = (1..).zip(in_coordinates(sheet, self.page(index).explainer.notation));
        for (place, (exercise, plain_moves)) in example.chain(exercises) {
            let path = self.board_path(index, place);
            let board = BoardFile { document: Arc::clone(self), index, place, plain_moves };
            if exercise.shows_start {
                let board = board.clone();
                bundle.add(start_path(&path).into(), move || board.start());
            }
            bundle.add(path.into(), move || board.picture());
        }
        if self.blank_forms(index) > 0 {
            let document = Arc::clone(self);
            bundle.add(self.picture_path(index, "blank.svg").into(), move || {
                let form = Exercise::default();
                let page = document.page(index).for_board(&form, true, Showing::Questions);
                format!("{}\n", page.diagram(&form, Showing::Questions, "").svg)
            });
        }
    }
}

/// One exercise of one copy, to be drawn when its file is written. The example has place 0.
#[derive(Clone)]
struct BoardFile {
    document: Arc<Document>,
    index: usize,
    place: usize,
    plain_moves: bool,
}

impl BoardFile {
    fn exercise(&self) -> Exercise {
        let sheet = &self.document.files[self.index].sheet;
        match sheet.example.as_ref().filter(|_| self.place == 0) {
            Some(example) => self.document.page(self.index).named_example(example),
            None => sheet.exercises[self.place - 1].clone(),
        }
    }

    fn showing(&self) -> Showing {
        let is_solved = self.place == 0 || self.document.audience == Audience::Teacher;
        if is_solved { Showing::Answers } else { Showing::Questions }
    }

    fn page(&self, exercise: &Exercise) -> Page<'_> {
        self.document.page(self.index).for_board(exercise, self.plain_moves, self.showing())
    }

    fn picture(&self) -> String {
        let exercise = self.exercise();
        format!("{}\n", self.page(&exercise).diagram(&exercise, self.showing(), "").svg)
    }

    fn start(&self) -> String {
        let exercise = self.exercise();
        let diagram = self.page(&exercise).start_diagram(&exercise, "");
        diagram.map(|it| format!("{}\n", it.svg)).unwrap_or_default()
    }
}
