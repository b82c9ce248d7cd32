//! Whole documents: every copy of a worksheet, or every key. A copy's view is made when the
//! template reaches it and dropped after, so memory does not grow with the class.

use std::collections::HashMap;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use minijinja::value::{Enumerator, Object, ObjectRepr, Serde, Value};
use serde::Serialize;

use super::grid::{KeyCell, PagesView};
use super::key::KeyView;
use super::page::{LegendItem, Markup};
use super::renderer::Renderer;
use super::student::in_coordinates;
use super::text::link;
use crate::catalog::Lang;
use crate::diagnostic::Error;
use crate::files::Bundle;
use crate::paper::Setup;
use crate::worksheet::{Exercise, SheetFile, Worksheet};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Audience {
    Student,
    Teacher,
}

#[derive(Clone, Debug)]
pub(crate) struct Document {
    pub(crate) renderer: Renderer,
    pub(crate) files: Vec<Arc<SheetFile>>,
    pub(crate) audience: Audience,
    pub(crate) markup: Markup,
    /// The file's name, after which its folder of pictures is named.
    pub(crate) stem: String,
}

#[derive(Serialize)]
struct DocumentView {
    is_key: bool,
    duplex: bool,
    copies: Value,
}

/// To a template, the list of a document's copies. Each is some sheets' places in `files`: several
/// where they share a key.
#[derive(Debug)]
struct Copies(Arc<Document>, Vec<Vec<usize>>);

#[derive(Debug)]
struct CopyView {
    document: Arc<Document>,
    sheets: Vec<usize>,
    heading: Value,
    body: OnceLock<Value>,
}

#[derive(Default, Serialize)]
struct BodyView<'a> {
    intro: Option<Value>,
    legend: Vec<LegendItem>,
    sources: Vec<SourceView<'a>>,
    example: Option<KeyView>,
    exercises: Vec<Value>,
    blank_forms: Vec<Value>,
    grid: Option<PagesView>,
    grid_key: Vec<Vec<Option<KeyCell>>>,
    /// The students whose key it is.
    owners: Vec<String>,
}

#[derive(Serialize)]
struct SourceView<'a> {
    text: &'a str,
    url: Option<String>,
}

impl Document {
    pub(crate) fn write(&self, out: &mut dyn Write) -> Result<(), Error> {
        let is_key = self.audience == Audience::Teacher;
        let stem = if is_key { "key" } else { "worksheet" };
        let name = format!("{stem}.{}", self.markup.extension());
        let size = |sheet: &Worksheet| 5 + self.renderer.blank_forms + sheet.questions().count();
        let items = self.files.iter().map(|file| size(&file.sheet)).sum();
        let copies = Value::from_object(Copies(Arc::new(self.clone()), self.copies()));
        let view = DocumentView { is_key, duplex: self.renderer.duplex && !is_key, copies };
        match self.files.iter().any(|file| self.setup(&file.sheet).is_some()) {
            true => self.renderer.templates.for_grid().render(&name, &view, items, out),
            false => self.renderer.templates.render(&name, &view, items, out),
        }
    }

    fn setup(&self, sheet: &Worksheet) -> Option<Setup> {
        self.renderer.setup(sheet).filter(|_| self.markup == Markup::Html)
    }

    /// A variant's grid key is printed once, however many students have it.
    fn copies(&self) -> Vec<Vec<usize>> {
        let (mut copies, mut places) = (Vec::<Vec<usize>>::new(), HashMap::new());
        for (index, SheetFile { sheet, .. }) in self.files.iter().map(|it| &**it).enumerate() {
            let place = match self.setup(sheet).filter(|_| self.audience == Audience::Teacher) {
                Some(setup) => *places
                    .entry((sheet.code(), self.renderer.lang_of(sheet), setup.has_example))
                    .or_insert(copies.len()),
                None => copies.len(),
            };
            copies.resize_with(copies.len().max(place + 1), Vec::new);
            copies[place].push(index);
        }
        copies
    }

    /// The example has place 0.
    fn picture_path(&self, index: usize, place: usize) -> String {
        let copy = if self.files.len() > 1 { format!("{:02}-", index + 1) } else { String::new() };
        format!("{}-diagrams/{copy}{place:02}.svg", self.stem)
    }

    fn body(&self, sheets: &[usize]) -> BodyView<'_> {
        let index = sheets[0];
        let (sheet, is_key) = (&self.files[index].sheet, self.audience == Audience::Teacher);
        let page = if is_key {
            self.renderer.page(sheet, self.markup)
        } else {
            self.renderer.childs_page(sheet, self.markup)
        };
        let owners = sheets.iter().filter_map(|at| self.files[*at].sheet.owner());
        let (owners, legend) =
            (owners.map(|it| it.to_string()).collect(), page.legend(sheet, is_key));
        let common =
            BodyView { intro: page.rich(&sheet.intro), legend, owners, ..BodyView::default() };
        match self.setup(sheet) {
            Some(setup) if is_key => {
                return BodyView { grid_key: page.grid_key(sheet, setup), ..common };
            }
            Some(setup) => {
                return BodyView {
                    grid: Some(self.renderer.grid_pages(page, &self.files[index], setup)),
                    ..common
                };
            }
            None => {}
        }
        let view = |((exercise, plain_moves), place)| match self.picture_path(index, place) {
            path if is_key => Serde(page.for_key(exercise, &path)).into(),
            path => page.for_student(exercise, plain_moves, &path),
        };
        let blank = Exercise::default();
        let blanks = vec![(&blank, true); if is_key { 0 } else { self.renderer.blank_forms }];
        let exercises = in_coordinates(sheet, page.voice.notation).into_iter();
        let mut exercises: Vec<Value> = exercises.chain(blanks).zip(1..).map(view).collect();
        let sources = sheet.sources.iter().filter(|_| is_key);
        let example = |it| page.for_example(it, &self.picture_path(index, 0));
        BodyView {
            sources: sources.map(|text| SourceView { text, url: link(text) }).collect(),
            example: sheet.example.as_ref().map(example),
            blank_forms: exercises.split_off(sheet.exercises.len()),
            exercises,
            ..common
        }
    }

    /// The pictures that a Markdown document links to. `renderer` and `files` are this document's.
    pub(crate) fn pictures<'a>(
        &self,
        renderer: &'a Renderer,
        files: &'a [Arc<SheetFile>],
        folder: &Path,
    ) -> Bundle<'a> {
        let (mut bundle, is_key) = (Bundle::default(), self.audience == Audience::Teacher);
        for (index, SheetFile { sheet, .. }) in files.iter().map(|file| &**file).enumerate() {
            let path = |place: usize| -> PathBuf { folder.join(self.picture_path(index, place)) };
            let page = renderer.page(sheet, Markup::Markdown);
            if let Some(example) = &sheet.example {
                bundle.add(path(0), move || page.picture(&page.named_example(example), true));
            }
            let exercises = in_coordinates(sheet, page.voice.notation).into_iter();
            for ((exercise, plain_moves), place) in exercises.zip(1..) {
                let page = if is_key { page } else { page.labelled_for(exercise, plain_moves) };
                bundle.add(path(place), move || page.picture(exercise, is_key));
            }
        }
        bundle
    }
}

impl Object for Copies {
    fn repr(self: &Arc<Self>) -> ObjectRepr {
        ObjectRepr::Seq
    }

    fn enumerate(self: &Arc<Self>) -> Enumerator {
        Enumerator::Seq(self.1.len())
    }

    fn get_value(self: &Arc<Self>, key: &Value) -> Option<Value> {
        let (document, sheets) = (Arc::clone(&self.0), self.1.get(key.as_usize()?)?.clone());
        let heading = Serde(document.renderer.heading(&document.files[sheets[0]])).into();
        let copy = CopyView { document, sheets, heading, body: OnceLock::new() };
        Some(Value::from_object(copy))
    }
}

impl CopyView {
    fn body(&self) -> &Value {
        self.body.get_or_init(|| Serde(self.document.body(&self.sheets)).into())
    }
}

impl Object for CopyView {
    fn enumerate(self: &Arc<Self>) -> Enumerator {
        let parts = [&self.heading, self.body()];
        Enumerator::Values(parts.into_iter().flat_map(Value::try_iter).flatten().collect())
    }

    fn get_value(self: &Arc<Self>, key: &Value) -> Option<Value> {
        let field = |part: &Value| part.as_object()?.get_value(key);
        field(&self.heading).or_else(|| field(self.body()))
    }
}

impl Worksheet {
    /// The student's copy as one HTML file that loads nothing.
    pub fn to_html(&self, lang: Lang) -> Result<String, Error> {
        self.html_for(Audience::Student, lang)
    }

    /// The answer key as one HTML file. Its answers are computed, whatever the sheet claims.
    pub fn to_key_html(&self, lang: Lang) -> Result<String, Error> {
        self.html_for(Audience::Teacher, lang)
    }

    fn html_for(&self, audience: Audience, lang: Lang) -> Result<String, Error> {
        let renderer = Renderer { lang: Some(lang), ..Renderer::default() };
        let (files, mut html) = (vec![Arc::new(SheetFile::unnamed(self.clone()))], Vec::new());
        Document { renderer, files, audience, markup: Markup::Html, stem: String::new() }
            .write(&mut html)?;
        Ok(String::from_utf8_lossy(&html).into_owned())
    }
}
