//! Whole documents: every copy of a worksheet, or every key. A copy's view is made when the
//! template reaches it and dropped after, so memory does not grow with the class.

use std::collections::HashMap;
use std::io::Write;
use std::sync::{Arc, Mutex, OnceLock};

use minijinja::value::{Enumerator, Object, ObjectRepr, Serde, Value};
use rayon::prelude::*;
use serde::Serialize;

use super::diagram::Subjects;
use super::grid::{KeyCell, PagesView};
use super::key::KeyView;
use super::link::PracticeLink;
use super::page::{Markup, Page};
use super::renderer::{Heading, Renderer, Survey};
use super::student::in_coordinates;
use super::text::{escape_url, link};
use super::word::Gallery;
use crate::base::catalog::Lang;
use crate::base::diagnostic::{Error, Problem};
use crate::base::job::locked;
use crate::render::legend::LegendItem;
use crate::render::{RenderProblem, grid};
use crate::sheet::grid::{Setup, Stamp};
use crate::sheet::question::Showing;
use crate::sheet::window::PartSize;
use crate::sheet::worksheet::{Exercise, Extent, Layout, PublicNames, SheetFile, Worksheet};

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
    /// The size of each sheet's boards, where they are only parts.
    parts: Vec<Option<PartSize>>,
    /// Holds the pictures of a Word file until it is zipped.
    pub(super) gallery: Arc<Gallery>,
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
    /// What all of its puzzles ask.
    asks: Option<Value>,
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
    grid_key: Vec<Vec<KeyCell>>,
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
        let part_size = |file: &Arc<SheetFile>| {
            let is_part = renderer.style.or(file.sheet.style).window == Some(Extent::Part);
            is_part.then(|| PartSize::of(&file.sheet))
        };
        Self {
            names: files.iter().filter_map(|file| file.sheet.owner()).collect(),
            surveys: files.iter().map(|file| Survey::of(&file.sheet)).collect(),
            parts: files.iter().map(part_size).collect(),
            gallery: Arc::default(),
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
            parts: vec![self.parts[0]; book.sheet.chapters.len()],
            is_of_chapters: true,
            ..self.clone()
        }
    }

    pub(crate) fn in_markdown(self, picture_folder: String) -> Self {
        Self { markup: Markup::Markdown, picture_folder, ..self }
    }

    pub(super) fn in_word(self) -> Self {
        Self { markup: Markup::Word, gallery: Arc::default(), ..self }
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
        let items = self.items();
        let copies = self.all_copies();
        self.require_room()?;
        let view = DocumentView { is_key, duplex: self.renderer.duplex && !is_key, copies };
        match self.files.iter().any(|file| self.setup(&file.sheet).is_some()) {
            true => self.renderer.templates.for_grid().render(&name, &view, items, out),
            false => self.renderer.templates.render(&name, &view, items, out),
        }
    }

    /// Fails if words would be cut off on a child's page of the grid layout.
    pub(super) fn require_room(&self) -> Result<(), Error> {
        self.require_links()?;
        let has_places = self.audience == Audience::Student && self.markup == Markup::Html;
        for (index, file) in self.files.iter().enumerate().filter(|_| has_places) {
            grid::require_room_in_grid(&self.renderer, file, self.practice_link(index).is_some())?;
        }
        Ok(())
    }

    /// How many things a template has to lay out.
    pub(super) fn items(&self) -> usize {
        let size = |sheet: &Worksheet| 5 + self.renderer.blank_forms + sheet.questions().count();
        self.files.iter().map(|file| size(&file.sheet)).sum()
    }

    /// As a template sees them.
    pub(super) fn all_copies(&self) -> Value {
        Value::from_object(Copies::of(Arc::new(self.clone()), self.copies()))
    }

    fn setup(&self, sheet: &Worksheet) -> Option<Setup> {
        grid::setup(&self.renderer, sheet).filter(|_| self.markup == Markup::Html)
    }

    /// The files of each copy. In the grid layout and in Word, students who have one variant share a key.
    pub(super) fn copies(&self) -> Vec<Vec<usize>> {
        let mut copies = Vec::<Vec<usize>>::new();
        let mut places = HashMap::new();
        for (index, SheetFile { sheet, .. }) in self.files.iter().map(|it| &**it).enumerate() {
            let setup = self.setup(sheet);
            let is_shared =
                setup.is_some() || (self.markup == Markup::Word && !self.is_of_chapters);
            let place = if is_shared && self.audience == Audience::Teacher {
                let has_example = setup.map(|it| it.has_example);
                let variant = (sheet.code(), self.renderer.lang_of(sheet), has_example);
                *places.entry(variant).or_insert(copies.len())
            } else {
                copies.len()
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
        let mut page = Page {
            gallery: (self.markup == Markup::Word).then_some(&self.gallery),
            pinyin: self.audience == Audience::Student && self.renderer.has_pinyin(sheet),
            picture_folder: is_linked.then_some(&self.picture_folder),
            ..self.renderer.surveyed_page(sheet, self.surveys[index], self.markup)
        };
        page.explainer.on_paper = true;
        // The grid layout's words and boards have their places, and its key must match them.
        if page.layout != Layout::Grid {
            page.explainer.spells_out_results = true;
            page.part = self.parts[index];
            page.bottom = self.renderer.style.or(sheet.style).bottom.unwrap_or_default();
            page.look.bottom = page.at(&Exercise::default()).look.bottom;
        }
        if matches!(page.layout, Layout::Standard | Layout::Record) {
            page.look.subjects = Subjects::Named;
        }
        page
    }

    pub(super) fn heading(&self, index: usize) -> Heading {
        match self.audience {
            Audience::Teacher => self.renderer.heading(&self.files[index]),
            Audience::Student => self.renderer.childs_heading(&self.files[index], &self.names),
        }
    }

    fn wants_link(&self) -> bool {
        self.audience == Audience::Student && !self.is_of_chapters
    }

    pub(super) fn practice_link(&self, index: usize) -> Option<PracticeLink> {
        self.wants_link().then_some(())?;
        let path = self.picture_path(index, "practice.svg");
        let view_of = |code| self.page(index).view_of(code, &path);
        if self.renderer.links_copies {
            return PracticeLink::to_site(&self.renderer, &self.files[index], view_of);
        }
        let page = self.practice_pages.get(index)?;
        PracticeLink::to_page(self.renderer.practice_url.as_ref()?, page, view_of)
    }

    /// Fails if a copy was to have a link to the site, and is too large for one.
    pub(crate) fn require_links(&self) -> Result<(), Error> {
        let wanting = self
            .files
            .iter()
            .enumerate()
            .filter(|_| self.renderer.links_copies && self.wants_link());
        let too_large = wanting.filter(|(index, _)| self.practice_link(*index).is_none());
        let problem = |(_, file): (usize, &Arc<SheetFile>)| {
            RenderProblem::TooLargeForLink { count: file.sheet.exercises.len() }.in_file(&file.path)
        };
        Error::unless(too_large.map(problem).take(1).collect(), ())
    }

    /// What an `img` or a Markdown picture shows the logo by.
    pub(super) fn logo(&self, index: usize) -> Option<Value> {
        let picture = self.files[index].sheet.logo.as_ref()?.picture.as_ref()?;
        let path = self.picture_path(index, &format!("logo.{}", picture.extension));
        Some(Value::from_safe_string(match self.markup {
            Markup::Html => picture.data_url(),
            Markup::Markdown => escape_url(&path, ""),
            Markup::Word => self.gallery.logo(picture)?,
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
        let showing = if is_key { Showing::Answers } else { Showing::Questions };
        let mut page = self.page(index);
        let shared_question = page.shared_question(sheet);
        page.asks_once = shared_question.is_some();
        let owners = sheets.iter().filter_map(|at| self.heading(*at).owner);
        let common = BodyView {
            intro: page.rule_of(&sheet.intro),
            asks: shared_question.map(|text| page.paragraph(&text)),
            conventions: page.conventions(sheet),
            logo: self.logo(index),
            practice: self.practice_link(index),
            legend: page.legend(sheet, showing),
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
                    sheet,
                    &Stamp::new(&self.files, index, setup),
                    owner,
                    has_link,
                );
                return BodyView {
                    grid: Some(grid),
                    legend: page.scannable_legend(sheet),
                    ..common
                };
            }
            None => {}
        }
        let boards = in_coordinates(sheet, page.explainer.notation).into_iter();
        let view = |(((exercise, plain_moves), is_wide), place)| {
            let path = self.board_path(index, place);
            if is_key {
                return Serde(page.for_key(exercise, plain_moves, &path)).into();
            }
            let mut view = page.for_student(exercise, plain_moves, &path);
            view.is_wide = is_wide;
            Serde(view).into()
        };
        let exercises = boards.zip(wide_ones(sheet, page.layout)).zip(1..).map(view);
        let blank_form = || {
            Serde(page.for_student(
                &Exercise::default(),
                true,
                &self.picture_path(index, "blank.svg"),
            ))
            .into()
        };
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

/// Which exercises take a whole row of the standard layout: those with two boards or with a leg to
/// write for each move, and a last one with several moves that would stand alone.
fn wide_ones(sheet: &Worksheet, layout: Layout) -> Vec<bool> {
    let has_several = |it: &Exercise| it.proposals().count() > 1;
    let asks_via = |it: &Exercise| it.questions.iter().any(|it| it.task.shape().parts().via);
    let needs_row = |it: &Exercise| it.shows_start || (has_several(it) && asks_via(it));
    let mut wide = Vec::from_iter(
        sheet.exercises.iter().map(|it| layout == Layout::Standard && needs_row(it)),
    );
    let narrow_at_end = wide.iter().rev().take_while(|is_wide| !**is_wide).count();
    if let Some((last, is_wide)) = sheet.exercises.last().zip(wide.last_mut()) {
        *is_wide |= layout == Layout::Standard && narrow_at_end % 2 == 1 && has_several(last);
    }
    wide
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
