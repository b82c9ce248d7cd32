//! Whole documents: every copy of a worksheet, or every key. A copy's view is made when the
//! template reaches it and dropped after, so memory does not grow with the class.

use std::collections::HashMap;
use std::io::Write;
use std::sync::{Arc, Mutex, OnceLock};

use minijinja::value::{Enumerator, Object, ObjectRepr, Serde, Value};
use rayon::prelude::*;
use serde::Serialize;

use super::grid::{KeyCell, PagesView};
use super::key::KeyView;
use super::link::PracticeLink;
use super::page::{LegendItem, Markup, Page};
use super::renderer::{Heading, Renderer, Survey};
use super::student::in_coordinates;
use super::text::{escape_url, link};
use crate::base::catalog::Lang;
use crate::base::diagnostic::Error;
use crate::base::job::locked;
use crate::render::{explain, grid};
use crate::sheet::grid::Setup;
use crate::sheet::worksheet::{Exercise, PublicNames, SheetFile, Worksheet};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Audience {
    Student,
    Teacher,
}

#[derive(Clone, Debug)]
pub(crate) struct Document {
    pub(super) renderer: Renderer,
    pub(super) files: Vec<Arc<SheetFile>>,
    pub(super) audience: Audience,
    markup: Markup,
    /// Where a Markdown document's pictures are, from the document.
    pub(super) picture_folder: String,
    /// Each copy's practice page, by its file's name, where there are any.
    practice_pages: Vec<String>,
    names: PublicNames,
    surveys: Vec<Survey>,
    /// Whether `files` are one book's chapters, and not a class's copies.
    is_of_chapters: bool,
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
struct Copies {
    document: Arc<Document>,
    all: Vec<Vec<usize>>,
    /// The bodies of the next few, by their places in `all`.
    ready: Mutex<HashMap<usize, Value>>,
}

#[derive(Debug)]
struct CopyView {
    copies: Arc<Copies>,
    place: usize,
    heading: Value,
    body: OnceLock<Value>,
}

#[derive(Default, Serialize)]
struct BodyView<'a> {
    intro: Option<Value>,
    /// Which way the boards run, and whether they are partial.
    conventions: String,
    logo: Option<Value>,
    practice: Option<PracticeLink>,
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
pub(super) struct SourceView<'a> {
    text: &'a str,
    url: Option<String>,
}

impl<'a> SourceView<'a> {
    pub(super) fn all_of(sheet: &'a Worksheet) -> Vec<Self> {
        sheet.sources.iter().map(|text| Self { text, url: link(text) }).collect()
    }
}

impl Document {
    pub(crate) fn html(renderer: Renderer, files: Vec<Arc<SheetFile>>, audience: Audience) -> Self {
        Self {
            names: files.iter().filter_map(|file| file.sheet.owner()).collect(),
            surveys: files.iter().map(|file| Survey::of(&file.sheet)).collect(),
            renderer,
            files,
            audience,
            markup: Markup::Html,
            picture_folder: String::new(),
            practice_pages: Vec::new(),
            is_of_chapters: false,
        }
    }

    /// The same for a book's chapters.
    pub(super) fn of_chapters(&self) -> Self {
        let book = &self.files[0];
        let chapter = |it| Arc::new(book.with(book.sheet.sheet_of(it)));
        Self {
            files: book.sheet.chapters.iter().map(chapter).collect(),
            surveys: vec![self.surveys[0]; book.sheet.chapters.len()],
            practice_pages: Vec::new(),
            is_of_chapters: true,
            ..self.clone()
        }
    }

    pub(crate) fn in_markdown(self, picture_folder: String) -> Self {
        Self { markup: Markup::Markdown, picture_folder, ..self }
    }

    /// For some of a class's copies: namesakes need their ids even when only one is printed.
    #[cfg(feature = "serve")]
    pub(crate) fn among(self, names: PublicNames) -> Self {
        Self { names, ..self }
    }

    pub(crate) fn with_practice_pages(self, practice_pages: Vec<String>) -> Self {
        Self { practice_pages, ..self }
    }

    pub(crate) fn write(&self, out: &mut dyn Write) -> Result<(), Error> {
        let is_key = self.audience == Audience::Teacher;
        let stem = if is_key { "key" } else { "worksheet" };
        let name = format!("{stem}.{}", self.markup.extension());
        let size = |sheet: &Worksheet| 5 + self.renderer.blank_forms + sheet.questions().count();
        let items = self.files.iter().map(|file| size(&file.sheet)).sum();
        let copies = Value::from_object(Copies::of(Arc::new(self.clone()), self.copies()));
        let gridded =
            self.files.iter().enumerate().filter(|_| !is_key && self.markup == Markup::Html);
        for (index, file) in gridded {
            grid::require_room_in_grid(&self.renderer, file, self.practice_link(index).is_some())?;
        }
        let view = DocumentView { is_key, duplex: self.renderer.duplex && !is_key, copies };
        match self.files.iter().any(|file| self.setup(&file.sheet).is_some()) {
            true => self.renderer.templates.for_grid().render(&name, &view, items, out),
            false => self.renderer.templates.render(&name, &view, items, out),
        }
    }

    fn setup(&self, sheet: &Worksheet) -> Option<Setup> {
        grid::setup(&self.renderer, sheet).filter(|_| self.markup == Markup::Html)
    }

    /// A variant's grid key is printed once, however many students have it.
    fn copies(&self) -> Vec<Vec<usize>> {
        let mut copies = Vec::<Vec<usize>>::new();
        let mut places = HashMap::new();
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

    /// A picture of one copy's.
    pub(super) fn picture_path(&self, index: usize, name: &str) -> String {
        let copy = if self.files.len() > 1 { format!("{:02}-", index + 1) } else { String::new() };
        format!("{}/{copy}{name}", self.picture_folder)
    }

    /// The example has place 0.
    pub(super) fn board_path(&self, index: usize, place: usize) -> String {
        self.picture_path(index, &format!("{place:02}.svg"))
    }

    pub(super) fn page(&self, index: usize) -> Page<'_> {
        let sheet = &self.files[index].sheet;
        let is_linked = self.markup == Markup::Markdown;
        Page {
            pinyin: self.audience == Audience::Student && self.renderer.has_pinyin(sheet),
            picture_folder: is_linked.then_some(&self.picture_folder),
            ..self.renderer.surveyed_page(sheet, self.surveys[index], self.markup)
        }
    }

    pub(super) fn heading(&self, index: usize) -> Heading {
        match self.audience {
            Audience::Teacher => self.renderer.heading(&self.files[index]),
            Audience::Student => self.renderer.childs_heading(&self.files[index], &self.names),
        }
    }

    pub(super) fn practice_link(&self, index: usize) -> Option<PracticeLink> {
        let folder_url = self.renderer.practice_url.as_ref()?;
        let page = self.practice_pages.get(index).filter(|_| self.audience == Audience::Student)?;
        PracticeLink::new(folder_url, page, &self.picture_path(index, "practice.svg"))
    }

    /// What an `img` or a Markdown picture shows the logo by.
    pub(super) fn logo(&self, index: usize) -> Option<Value> {
        let picture = self.files[index].sheet.logo.as_ref()?.picture.as_ref()?;
        let path = self.picture_path(index, &format!("logo.{}", picture.extension));
        Some(Value::from_safe_string(match self.markup {
            Markup::Html => picture.data_url(),
            Markup::Markdown => escape_url(&path, ""),
        }))
    }

    /// One copy, as a template sees it.
    pub(super) fn copy(self: &Arc<Self>, sheets: Vec<usize>) -> Value {
        Arc::new(Copies::of(Arc::clone(self), vec![sheets])).view(0)
    }

    fn body(&self, sheets: &[usize]) -> BodyView<'_> {
        let index = sheets[0];
        let sheet = &self.files[index].sheet;
        let is_key = self.audience == Audience::Teacher;
        let page = self.page(index);
        let owners = sheets.iter().filter_map(|at| self.heading(*at).owner);
        let common = BodyView {
            intro: page.rule_of(&sheet.intro),
            conventions: explain::conventions(page.explainer, sheet),
            logo: self.logo(index),
            practice: self.practice_link(index),
            legend: page.legend(sheet, is_key),
            owners: owners.collect(),
            ..BodyView::default()
        };
        match self.setup(sheet) {
            Some(setup) if is_key => {
                return BodyView { grid_key: grid::grid_key(page, sheet, setup), ..common };
            }
            Some(setup) => {
                let owner = common.owners.first().map_or("", String::as_str);
                let has_link = common.practice.is_some();
                let grid = grid::grid_pages(
                    &self.renderer,
                    page,
                    &self.files[index],
                    setup,
                    owner,
                    has_link,
                );
                return BodyView { grid: Some(grid), ..common };
            }
            None => {}
        }
        let view = |((exercise, plain_moves), place)| match self.board_path(index, place) {
            path if is_key => Serde(page.for_key(exercise, &path)).into(),
            path => page.for_student(exercise, plain_moves, &path),
        };
        let exercises =
            in_coordinates(sheet, page.explainer.notation).into_iter().zip(1..).map(view);
        let blank_form =
            || page.for_student(&Exercise::default(), true, &self.picture_path(index, "blank.svg"));
        let example = |it| page.for_example(it, &self.board_path(index, 0));
        BodyView {
            sources: if is_key { SourceView::all_of(sheet) } else { Vec::new() },
            example: sheet.example.as_ref().map(example),
            exercises: exercises.collect(),
            blank_forms: (0..self.blank_forms(index)).map(|_| blank_form()).collect(),
            ..common
        }
    }

    /// A book's blank forms follow its last chapter.
    pub(super) fn blank_forms(&self, index: usize) -> usize {
        let is_wanted = !self.is_of_chapters || index + 1 == self.files.len();
        if is_wanted && self.audience == Audience::Student { self.renderer.blank_forms } else { 0 }
    }
}

impl Copies {
    fn of(document: Arc<Document>, all: Vec<Vec<usize>>) -> Self {
        Self { document, all, ready: Mutex::default() }
    }

    fn view(self: &Arc<Self>, place: usize) -> Value {
        let heading = Serde(self.document.heading(self.all[place][0])).into();
        Value::from_object(CopyView {
            copies: Arc::clone(self),
            place,
            heading,
            body: OnceLock::new(),
        })
    }

    /// A template goes through them in order, so a few are made at a time, on all cores.
    fn body(&self, place: usize) -> Value {
        const AT_A_TIME: usize = 16;
        if let Some(body) = locked(&self.ready).remove(&place) {
            return body;
        }
        let make = |place: usize| (place, Serde(self.document.body(&self.all[place])).into());
        let next = place..self.all.len().min(place + AT_A_TIME);
        let mut made: HashMap<usize, Value> = next.into_par_iter().map(make).collect();
        let body = made.remove(&place).unwrap_or_default();
        *locked(&self.ready) = made;
        body
    }
}

impl Object for Copies {
    fn repr(self: &Arc<Self>) -> ObjectRepr {
        ObjectRepr::Seq
    }

    fn enumerate(self: &Arc<Self>) -> Enumerator {
        Enumerator::Seq(self.all.len())
    }

    fn get_value(self: &Arc<Self>, key: &Value) -> Option<Value> {
        key.as_usize().filter(|place| *place < self.all.len()).map(|place| self.view(place))
    }
}

impl CopyView {
    fn body(&self) -> &Value {
        self.body.get_or_init(|| self.copies.body(self.place))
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
        let file = Arc::new(SheetFile::unnamed(self.clone()));
        let mut html = Vec::new();
        Document::html(renderer, vec![file], audience).write(&mut html)?;
        Ok(String::from_utf8_lossy(&html).into_owned())
    }
}
