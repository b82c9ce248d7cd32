//! A book: a cover, contents and chapters, and the answers alone or at the back.

use std::io::Write;
use std::path::PathBuf;
use std::sync::{Arc, OnceLock};

use minijinja::Value;
use serde::Serialize;

use super::document::{Audience, Document, SourceView};
use super::link::PracticeLink;
use super::page::Markup;
use super::renderer::Heading;
use crate::base::diagnostic::Error;
use crate::base::files::{Bundle, unwritable};
use crate::render::legend::LegendItem;
use crate::sheet::question::Showing;
use crate::sheet::worksheet::Chapter;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Edition {
    Exercises,
    Answers,
    /// The exercises, with the answers at the back.
    Whole,
}

/// One book in one markup. Its editions share their chapters, so each is laid out once.
pub(crate) struct Book {
    exercises: Half,
    answers: Half,
    markup: Markup,
}

struct Half {
    /// The book as one sheet, for what its cover says.
    whole: Arc<Document>,
    chapters: Arc<Document>,
    laid_out: OnceLock<Result<Vec<Value>, Error>>,
}

#[derive(Serialize)]
struct BookView<'a> {
    #[serde(flatten)]
    heading: Heading,
    has_exercises: bool,
    has_answers: bool,
    logo: Option<Value>,
    /// A picture for the cover.
    board: Value,
    intro: Option<Value>,
    conventions: String,
    legend: Vec<LegendItem>,
    practice: Option<PracticeLink>,
    sources: Vec<SourceView<'a>>,
    chapters: Vec<ChapterView>,
    /// The page on which the answers start, where that is known.
    answers_page: Option<usize>,
}

#[derive(Serialize)]
struct ChapterView {
    number: usize,
    title: String,
    /// Its exercises' numbers, such as `11–20`.
    numbers: String,
    page: Option<usize>,
    /// Its name in a Markdown book.
    file: String,
    exercises: Option<Value>,
    answers: Option<Value>,
}

#[derive(Serialize)]
struct ChapterBodyView {
    copy: Value,
    number: usize,
    is_key: bool,
}

impl Half {
    fn new(whole: Document) -> Self {
        Self {
            chapters: Arc::new(whole.of_chapters()),
            whole: Arc::new(whole),
            laid_out: OnceLock::new(),
        }
    }

    fn write_chapter(
        &self,
        index: usize,
        markup: Markup,
        out: &mut dyn Write,
    ) -> Result<(), Error> {
        let is_key = self.chapters.audience == Audience::Teacher;
        let view =
            ChapterBodyView { copy: self.chapters.copy(vec![index]), number: index + 1, is_key };
        let items = 35 + self.chapters.files[index].sheet.questions().count();
        let name = format!("book-chapter.{}", markup.extension());
        self.chapters.renderer.templates.render_part(&name, &view, items, out)
    }

    fn laid_out(&self, markup: Markup) -> Result<&[Value], Error> {
        let chapter = |index| {
            let mut text = Vec::new();
            self.write_chapter(index, markup, &mut text)?;
            Ok(Value::from_safe_string(String::from_utf8_lossy(&text).into_owned()))
        };
        let all =
            self.laid_out.get_or_init(|| (0..self.chapters.files.len()).map(chapter).collect());
        all.as_deref().map_err(Error::clone)
    }
}

impl Book {
    /// Each document holds the one sheet that is the book.
    pub(crate) fn new(students: Document, teachers: Document, markup: Markup) -> Self {
        Self { exercises: Half::new(students), answers: Half::new(teachers), markup }
    }

    /// `page_of` says where a named place fell when the book was last printed.
    pub(crate) fn write_html(
        &self,
        edition: Edition,
        page_of: &dyn Fn(&str) -> Option<usize>,
        out: &mut dyn Write,
    ) -> Result<(), Error> {
        let mut view = self.view(edition);
        if view.has_exercises {
            let laid_out = self.exercises.laid_out(self.markup)?.iter().cloned();
            view.chapters.iter_mut().zip(laid_out).for_each(|(it, text)| it.exercises = Some(text));
        }
        if view.has_answers {
            let laid_out = self.answers.laid_out(self.markup)?.iter().cloned();
            view.chapters.iter_mut().zip(laid_out).for_each(|(it, text)| it.answers = Some(text));
        }
        for chapter in &mut view.chapters {
            chapter.page = page_of(&format!("chapter-{}", chapter.number));
        }
        view.answers_page = page_of("answers");
        self.render("book.html", &view, out)
    }

    /// A folder that mdBook builds.
    pub(crate) fn markdown_files(self: &Arc<Self>, edition: Edition) -> Bundle<'static> {
        let mut bundle = self.exercises.chapters.pictures();
        self.exercises.whole.add_cover_pictures(&mut bundle);
        let frame = [
            ("index.md", "book-cover.md"),
            ("SUMMARY.md", "book-summary.md"),
            ("book.toml", "book.toml"),
        ];
        for (file, template) in frame {
            let book = Arc::clone(self);
            bundle.stream(file.into(), move |out| book.render(template, &book.view(edition), out));
        }
        self.add_chapters(Audience::Student, &mut bundle);
        if edition == Edition::Whole {
            bundle.append(self.answers.chapters.pictures());
            self.add_chapters(Audience::Teacher, &mut bundle);
        }
        bundle.drop_repeats();
        bundle
    }

    fn add_chapters(self: &Arc<Self>, audience: Audience, bundle: &mut Bundle) {
        for index in 0..self.exercises.chapters.files.len() {
            let prefix = if audience == Audience::Teacher { "answers-" } else { "" };
            let path = PathBuf::from(format!("{prefix}{}", chapter_file(index)));
            let book = Arc::clone(self);
            bundle.stream(path, move |out| {
                let half =
                    if audience == Audience::Teacher { &book.answers } else { &book.exercises };
                write!(out, "{}", half.laid_out(book.markup)?[index]).map_err(unwritable)
            });
        }
    }

    fn render(&self, template: &str, view: &BookView, out: &mut dyn Write) -> Result<(), Error> {
        let whole = &self.exercises.whole;
        let items = whole.files[0].sheet.questions().count();
        whole.renderer.templates.render(template, view, items, out)
    }

    fn view(&self, edition: Edition) -> BookView<'_> {
        let has_exercises = edition != Edition::Answers;
        let has_answers = edition != Edition::Exercises;
        let whole = if has_exercises { &self.exercises.whole } else { &self.answers.whole };
        let sheet = &whole.files[0].sheet;
        let page = whole.page(0);
        let chapter = |(index, chapter): (usize, &Chapter)| {
            let first = chapter.places.start + 1;
            let last = chapter.places.end;
            let untitled = || page.explainer.words.word("page", "untitled").to_owned();
            ChapterView {
                number: index + 1,
                title: page.plain(&chapter.title).unwrap_or_else(untitled),
                numbers: page.explainer.words.isolate(match first == last {
                    true => first.to_string(),
                    false => format!("{first}–{last}"),
                }),
                page: None,
                file: chapter_file(index),
                exercises: None,
                answers: None,
            }
        };
        BookView {
            heading: whole.heading(0),
            has_exercises,
            has_answers,
            logo: whole.logo(0),
            board: page.cover_board().svg,
            intro: page.rule_of(&sheet.intro),
            conventions: page.conventions(sheet),
            legend: page
                .legend(sheet, if has_answers { Showing::Answers } else { Showing::Questions }),
            practice: whole.practice_link(0),
            sources: if has_answers { SourceView::all_of(sheet) } else { Vec::new() },
            chapters: sheet.chapters.iter().enumerate().map(chapter).collect(),
            answers_page: None,
        }
    }
}

fn chapter_file(index: usize) -> String {
    format!("{:02}.md", index + 1)
}
