//! Whole documents: every copy of a worksheet, or every key.

use std::collections::BTreeMap;

use minijinja::Value;
use serde::Serialize;

use super::diagram::Look;
use super::key::KeyView;
use super::page::{DiagramView, Markup, Page};
use super::student::{in_coordinates, pieces_used};
use super::templates::Templates;
use super::text::link;
use crate::catalog::Lang;
use crate::explain::Voice;
use crate::problem::Error;
use crate::rules::{Kind, Piece, Side};
use crate::words::Choice;
use crate::worksheet::{Exercise, SheetFile, Style, Worksheet};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Audience {
    Student,
    Teacher,
}

/// The choices that override each sheet's own.
#[derive(Default)]
pub(crate) struct Renderer {
    pub(crate) templates: Templates,
    pub(crate) lang: Option<Lang>,
    pub(crate) style: Style,
    /// Empty check records to add to the student's copy.
    pub(crate) blank_forms: usize,
}

/// A page's text and, for Markdown, its pictures by relative path.
pub(crate) struct Document {
    pub(crate) text: String,
    pub(crate) pictures: Vec<(String, String)>,
}

#[derive(Serialize)]
struct DocumentView<E> {
    is_key: bool,
    copies: Vec<CopyView<E>>,
}

#[derive(Serialize)]
struct CopyView<E> {
    #[serde(flatten)]
    heading: Heading,
    intro: Option<Value>,
    legend: Vec<LegendItem>,
    sources: Vec<SourceView>,
    example: Option<KeyView>,
    exercises: Vec<E>,
    blank_forms: Vec<E>,
}

/// What every page about one sheet can see.
#[derive(Serialize)]
pub(super) struct Heading {
    pub(super) title: String,
    student: Option<String>,
    sheet: String,
    code: String,
    lang: &'static str,
    dir: &'static str,
    layout: &'static str,
    paper: &'static str,
    black_and_white: bool,
    words: Value,
}

#[derive(Serialize)]
pub(super) struct LegendItem {
    pictures: Vec<Value>,
    /// The same in characters or letters, for a page without pictures.
    symbols: String,
    name: String,
}

#[derive(Serialize)]
struct SourceView {
    text: String,
    url: Option<String>,
}

impl Renderer {
    pub(crate) fn lang_of(&self, sheet: &Worksheet) -> Lang {
        self.lang.or(sheet.lang).unwrap_or_default()
    }

    pub(crate) fn voice(&self, sheet: &Worksheet) -> Voice<'_> {
        let lang = self.lang_of(sheet);
        Voice { words: self.templates.catalog(lang), notation: self.style.or(sheet.style).notation_for(lang) }
    }

    pub(super) fn page(&self, sheet: &Worksheet, markup: Markup) -> Page<'_> {
        let style = self.style.or(sheet.style);
        Page {
            voice: self.voice(sheet),
            look: Look::new(style, self.lang_of(sheet)),
            layout: style.layout.unwrap_or_default(),
            markup,
        }
    }

    /// `words` keeps each language's catalog as a template value, to be shared between copies.
    pub(super) fn heading(&self, file: &SheetFile, words: &mut BTreeMap<Lang, Value>) -> Heading {
        let (sheet, page) = (&file.sheet, self.page(&file.sheet, Markup::Html));
        let catalog = page.voice.words;
        Heading {
            title: page.plain(&sheet.title).unwrap_or_else(|| catalog.word("page", "untitled").to_owned()),
            student: sheet.student.clone(),
            sheet: file.stem.clone(),
            code: sheet.code(),
            lang: catalog.lang.name(),
            dir: if catalog.lang.right_to_left() { "rtl" } else { "ltr" },
            layout: page.layout.name(),
            paper: self.style.or(sheet.style).paper.unwrap_or_default().name(),
            black_and_white: page.look.black_and_white,
            words: words
                .entry(catalog.lang)
                .or_insert_with(|| minijinja::value::Serde(&catalog.sections).into())
                .clone(),
        }
    }

    /// One exercise's board as an SVG file.
    pub(crate) fn diagram(&self, exercise: &Exercise, answered: bool) -> String {
        let page = self.page(&Worksheet::default(), Markup::Html);
        format!("{}\n", page.diagram(exercise, &exercise.questions, answered, String::new()).svg)
    }

    /// `stem` is the document's file name, after which its folder of pictures is named.
    pub(crate) fn document(
        &self,
        files: &[SheetFile],
        audience: Audience,
        markup: Markup,
        stem: &str,
    ) -> Result<Document, Error> {
        let job = Job { renderer: self, files, audience, markup, stem };
        match audience {
            Audience::Teacher => job.run(
                |page, sheet, path| {
                    sheet.exercises.iter().zip(1..).map(|(it, place)| page.for_key(it, path(place))).collect()
                },
                |view| &view.exercise.diagram,
            ),
            Audience::Student => job.run(
                |page, sheet, path| {
                    let blank = Exercise::default();
                    let blanks = std::iter::repeat_n((&blank, true), self.blank_forms);
                    let exercises =
                        sheet.exercises.iter().zip(in_coordinates(sheet, page.voice.notation)).chain(blanks);
                    exercises
                        .zip(1..)
                        .map(|((it, plain), place)| page.for_student(sheet, it, plain, path(place)))
                        .collect()
                },
                |view| &view.diagram,
            ),
        }
    }
}

struct Job<'a> {
    renderer: &'a Renderer,
    files: &'a [SheetFile],
    audience: Audience,
    markup: Markup,
    stem: &'a str,
}

impl Job<'_> {
    fn run<E: Serialize>(
        &self,
        exercises: impl Fn(Page, &Worksheet, &dyn Fn(usize) -> String) -> Vec<E>,
        diagram: fn(&E) -> &DiagramView,
    ) -> Result<Document, Error> {
        let is_key = self.audience == Audience::Teacher;
        let mut words = BTreeMap::new();
        let copy = |(file, number): (&SheetFile, usize)| {
            let (sheet, page) = (&file.sheet, self.renderer.page(&file.sheet, self.markup));
            let prefix = if self.files.len() > 1 { format!("{number:02}-") } else { String::new() };
            let path = |place: usize| format!("{}-diagrams/{prefix}{place:02}.svg", self.stem);
            let mut exercises = exercises(page, sheet, &path);
            let sources = sheet.sources.iter().filter(|_| is_key);
            CopyView {
                heading: self.renderer.heading(file, &mut words),
                intro: page.rich(&sheet.intro),
                legend: legend(page, sheet, is_key),
                sources: sources.map(|text| SourceView { text: text.clone(), url: link(text) }).collect(),
                example: sheet.example.as_ref().map(|example| page.for_example(example, path(0))),
                blank_forms: exercises.split_off(sheet.exercises.len()),
                exercises,
            }
        };
        let view = DocumentView { is_key, copies: self.files.iter().zip(1..).map(copy).collect() };
        let diagrams = view.copies.iter().filter(|_| self.markup == Markup::Markdown).flat_map(|copy| {
            let example = copy.example.iter().map(|example| &example.exercise.diagram);
            example.chain(copy.exercises.iter().map(diagram))
        });
        let pictures = diagrams.map(|diagram| (diagram.path.clone(), format!("{}\n", diagram.svg))).collect();
        let name = format!("{}.{}", if is_key { "key" } else { "worksheet" }, self.markup.extension());
        let items = self
            .files
            .iter()
            .map(|file| 5 + self.renderer.blank_forms + file.sheet.questions().count())
            .sum();
        Ok(Document { text: self.renderer.templates.render(&name, &view, items)?, pictures })
    }
}

impl Markup {
    pub(crate) fn extension(self) -> &'static str {
        if self == Self::Html { "html" } else { "md" }
    }
}

pub(super) fn legend(page: Page, sheet: &Worksheet, is_key: bool) -> Vec<LegendItem> {
    let words = page.voice.words;
    let symbol = |piece: &Piece| match page.look.pieces {
        crate::worksheet::PieceSet::Letters => piece.kind.letter(),
        set => piece.character(set == crate::worksheet::PieceSet::Traditional),
    };
    let item = |(kind, pieces): (Kind, Vec<Piece>)| {
        let mut symbols: Vec<char> = pieces.iter().map(symbol).collect();
        symbols.dedup();
        LegendItem {
            pictures: pieces.iter().map(|piece| Value::from_safe_string(page.look.piece(*piece))).collect(),
            symbols: crate::words::join(symbols, " "),
            name: words.word("kind", kind.code()).to_owned(),
        }
    };
    let picture = |svg: String, name: &str| LegendItem {
        pictures: vec![Value::from_safe_string(svg)],
        symbols: String::new(),
        name: name.to_owned(),
    };
    let sides = Side::ALL.iter().map(|side| picture(page.look.disc(*side), words.word(side.code(), "side")));
    let marks = if is_key || sheet.example.is_some() {
        &["mover", "target", "via", "blocker"][..]
    } else {
        &["mover", "target"]
    };
    let marks =
        marks.iter().map(|mark| picture(page.look.mark(mark), words.word("page", &format!("mark-{mark}"))));
    sides.chain(pieces_used(sheet).into_iter().map(item)).chain(marks).collect()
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
        Ok(renderer.document(&[SheetFile::unnamed(self.clone())], audience, Markup::Html, "")?.text)
    }
}
