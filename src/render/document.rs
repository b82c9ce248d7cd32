//! Whole documents: every copy of a worksheet, or every key. A copy's view is made when the
//! template reaches it and dropped after, so memory does not grow with the class.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use minijinja::value::{Enumerator, Object, ObjectRepr, Serde, Value};
use serde::Serialize;

use super::key::KeyView;
use super::page::{LegendItem, Markup};
use super::renderer::Renderer;
use super::student::in_coordinates;
use super::text::link;
use crate::catalog::Lang;
use crate::diagnostic::Error;
use crate::files::Bundle;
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
    copies: Value,
}

#[derive(Debug)]
struct CopyView {
    document: Arc<Document>,
    index: usize,
    heading: Value,
    body: OnceLock<Value>,
}

#[derive(Serialize)]
struct BodyView<'a> {
    intro: Option<Value>,
    legend: Vec<LegendItem>,
    sources: Vec<SourceView<'a>>,
    example: Option<KeyView>,
    exercises: Vec<Value>,
    blank_forms: Vec<Value>,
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
        let view = DocumentView { is_key, copies: Value::from_object(self.clone()) };
        self.renderer.templates.render(&name, &view, items, out)
    }

    /// The example has place 0.
    fn picture_path(&self, index: usize, place: usize) -> String {
        let copy = if self.files.len() > 1 { format!("{:02}-", index + 1) } else { String::new() };
        format!("{}-diagrams/{copy}{place:02}.svg", self.stem)
    }

    fn body(&self, index: usize) -> BodyView<'_> {
        let (sheet, is_key) = (&self.files[index].sheet, self.audience == Audience::Teacher);
        let page = self.renderer.page(sheet, self.markup);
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
            intro: page.rich(&sheet.intro),
            legend: page.legend(sheet, is_key),
            sources: sources.map(|text| SourceView { text, url: link(text) }).collect(),
            example: sheet.example.as_ref().map(example),
            blank_forms: exercises.split_off(sheet.exercises.len()),
            exercises,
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

/// To a template, a document is the list of its copies.
impl Object for Document {
    fn repr(self: &Arc<Self>) -> ObjectRepr {
        ObjectRepr::Seq
    }

    fn enumerate(self: &Arc<Self>) -> Enumerator {
        Enumerator::Seq(self.files.len())
    }

    fn get_value(self: &Arc<Self>, key: &Value) -> Option<Value> {
        let index = key.as_usize()?;
        let heading = Serde(self.renderer.heading(self.files.get(index)?)).into();
        let copy = CopyView { document: Arc::clone(self), index, heading, body: OnceLock::new() };
        Some(Value::from_object(copy))
    }
}

impl CopyView {
    fn body(&self) -> &Value {
        self.body.get_or_init(|| Serde(self.document.body(self.index)).into())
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
