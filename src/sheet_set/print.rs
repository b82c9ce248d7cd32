//! Rendering a class set: the students' files and the teacher's, in separate folders.

use std::collections::{BTreeSet, HashMap};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::ClassSet;
use crate::base::catalog::Lang;
use crate::base::diagnostic::{Error, FileProblem, Problem};
use crate::base::files::{Bundle, unwritable};
use crate::base::job::{Job, folder_of};
use crate::mark::tables::TableProblem;
use crate::render;
use crate::render::{
    Audience, Book, Browser, Document, Edition, Markup, Renderer, answer_csv, pages_of_places,
};
use crate::sheet::worksheet::{
    Layout, MOST_STUDENTS, ProsePart, PublicNames, SheetFile, Text, Worksheet, blocks,
};
use crate::sheet_set::SetProblem;

/// How a class set is rendered. The default is HTML, with each sheet's own language and look.
#[derive(Clone, Debug)]
pub struct Printing {
    pub(crate) renderer: Renderer,
    pub(crate) formats: Vec<Format>,
    pub(crate) browser: Option<PathBuf>,
    /// Where the `student`, `teacher` and `practice` folders go.
    pub(crate) out: PathBuf,
}

impl Default for Printing {
    fn default() -> Self {
        Self {
            renderer: Renderer::default(),
            formats: vec![Format::Html],
            browser: None,
            out: PathBuf::new(),
        }
    }
}

impl Printing {
    /// With large boards and tick boxes, on pages that can be scanned.
    #[must_use]
    pub fn in_grid(mut self) -> Self {
        self.renderer.style.layout = Some(Layout::Grid);
        self
    }

    /// In this language, whatever the sheets' own.
    #[must_use]
    pub fn in_lang(mut self, lang: Lang) -> Self {
        self.renderer.lang = Some(lang);
        self
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "keys", derive(clap::ValueEnum))]
pub(crate) enum Format {
    Html,
    Md,
    /// Needs Chrome, Chromium or Edge
    Pdf,
    /// Word files, to change and pass on
    Docx,
    /// A self-checking page, which holds its answers
    Practice,
    /// Where the grid layout's boxes are, as JSON
    Boxes,
    /// Questions to import into Moodle
    Moodle,
    /// One file for the big screen, on which the boards are answered together
    Screen,
}

/// Writes a page. A book's is told on which page of its PDF each chapter starts, if that is known.
type WritePage<'a> = Arc<dyn Fn(PageOf, &mut dyn Write) -> Result<(), Error> + Send + Sync + 'a>;
type PageOf<'a> = &'a dyn Fn(&str) -> Option<usize>;

/// In the language that has the most.
fn boards_in(text: &Text) -> usize {
    let count =
        |version| blocks(version).iter().filter(|it| matches!(it, ProsePart::Board(_))).count();
    text.versions().map(count).max().unwrap_or(0)
}

impl ClassSet {
    /// The copies, their keys and an empty answer table, unless a sheet has a wrong claim.
    pub fn render<'a>(&'a self, printing: &'a Printing, job: &'a Job) -> Result<Bundle<'a>, Error> {
        if self.files.len() > MOST_STUDENTS {
            return Err(TableProblem::ClassTooLarge.in_file(&self.name).into());
        }
        self.refuse_too_many_boards(&printing.formats)?;
        self.verify()?;
        let renderer = &printing.renderer;
        let has_grid = self.sheets().any(|sheet| render::asks_for_grid(renderer, sheet));
        if let Some(path) = renderer.templates.own_path("layout-grid.html").filter(|_| has_grid) {
            return Err(SetProblem::OwnGrid.in_file(path).into());
        }
        self.refuse_book_in_grid(renderer)?;
        if !self.is_workbook(renderer) {
            self.document(renderer, Audience::Student).require_links()?;
        }
        let mut bundle = Bundle::default();
        let wants = |format: Format| printing.formats.contains(&format);
        let pages = self.html_pages(renderer);
        for (path, page) in pages.iter().filter(|_| wants(Format::Html)).cloned() {
            bundle.stream(path.with_added_extension("html"), move |out| page(&|_| None, out));
        }
        if wants(Format::Md) {
            bundle.append(self.markdown_files(renderer));
        }
        if wants(Format::Pdf) {
            bundle.append(self.pdf_files(pages, printing, job)?);
        }
        if wants(Format::Docx) {
            bundle.append(self.word_files(renderer)?);
        }
        if wants(Format::Practice) || renderer.practice_url.is_some() {
            let names: Arc<PublicNames> =
                Arc::new(self.sheets().filter_map(Worksheet::owner).collect());
            for file in &self.files {
                let names = Arc::clone(&names);
                bundle.stream(Path::new("practice").join(self.practice_page(file)), move |out| {
                    render::practice_page(renderer, file, &names, out)
                });
            }
        }
        if wants(Format::Boxes) {
            if self.is_book() {
                return Err(SetProblem::BookInGrid.in_file(&self.files[0].path).into());
            }
            if let Some(file) =
                self.files.iter().find(|file| render::setup(renderer, &file.sheet).is_none())
            {
                return Err(SetProblem::BoxesNeedGrid.in_file(&file.path).into());
            }
            let path = Path::new("teacher").join(format!("{}-boxes.json", self.name));
            bundle.stream(path, |out| render::boxes(renderer, &self.files, out));
        }
        if wants(Format::Moodle) {
            let path = Path::new("teacher").join(format!("{}-moodle.xml", self.name));
            bundle.stream(path, |out| render::moodle(renderer, &self.name, &self.files, out));
        }
        if wants(Format::Screen) {
            let path = Path::new("teacher").join(format!("{}-screen.html", self.name));
            bundle.stream(path, |out| render::screen(renderer, &self.files[0], None, out));
        }
        // Its numbers start again each week, so each week is marked as a sheet of its own.
        if self.is_workbook(renderer) {
            return Ok(bundle.under(&printing.out));
        }
        let tables = self.table_paths();
        bundle.add(tables[0].clone(), || answer_csv(&self.files));
        #[cfg(feature = "spreadsheets")]
        bundle.stream(tables[1].clone(), |out| {
            let workbook =
                crate::render::answer_workbook(&self.files, renderer.lang_of(self.lead()));
            out.write_all(
                &workbook.map_err(|it| FileProblem::CannotWrite { cause: it.to_string() })?,
            )
            .map_err(unwritable)
        });
        Ok(bundle.under(&printing.out))
    }

    /// One of the HTML files that `render` writes.
    pub(crate) fn write_html(
        &self,
        renderer: &Renderer,
        edition: Edition,
        out: &mut dyn Write,
    ) -> Result<(), Error> {
        self.refuse_book_in_grid(renderer)?;
        let mut pages = self.html_pages(renderer).into_iter();
        pages
            .find(|it| it.0 == self.path_of(edition))
            .map_or(Ok(()), |(_, page)| page(&|_| None, out))
    }

    fn refuse_book_in_grid(&self, renderer: &Renderer) -> Result<(), Error> {
        let is_refused = self.is_workbook(renderer) && !self.lead().is_course();
        let problem = is_refused.then(|| SetProblem::BookInGrid.in_file(&self.files[0].path));
        Error::unless(Vec::from_iter(problem), ())
    }

    /// A sheet's boards are all in memory while it is laid out.
    pub(crate) fn refuse_too_many_boards(&self, formats: &[Format]) -> Result<(), Error> {
        const MOST_BOARDS: usize = 10_000;
        let draws_each_question = formats
            .iter()
            .any(|it| matches!(it, Format::Practice | Format::Screen | Format::Moodle));
        let mut count = 0;
        for file in &self.files {
            // These have every sheet's boards in memory at once.
            if !formats.iter().any(|it| matches!(it, Format::Moodle | Format::Docx)) {
                count = 0;
            }
            count += boards_in(&file.sheet.intro);
            for exercise in file.sheet.all_boards() {
                let drawings = if draws_each_question { exercise.questions.len() } else { 1 };
                count +=
                    drawings * (1 + exercise.texts().into_iter().map(boards_in).sum::<usize>());
            }
            if count > MOST_BOARDS {
                return Err(SetProblem::TooManyBoards { count }.in_file(&file.path).into());
            }
        }
        Ok(())
    }

    pub(super) fn table_paths(&self) -> [PathBuf; 2] {
        ["csv", "xlsx"].map(|extension| {
            Path::new("teacher").join(format!("{}-answers.{extension}", self.name))
        })
    }

    fn is_book(&self) -> bool {
        self.files[0].sheet.is_book()
    }

    fn is_workbook(&self, renderer: &Renderer) -> bool {
        self.is_book() && render::asks_for_grid(renderer, self.lead())
    }

    fn practice_page(&self, file: &SheetFile) -> String {
        match self.is_folder {
            true => format!("{}-{}.html", self.name, file.stem),
            false => format!("{}.html", self.name),
        }
    }

    /// With no extension.
    fn path_of(&self, edition: Edition) -> PathBuf {
        match edition {
            Edition::Exercises => Path::new("student").join(&self.name),
            Edition::Answers => Path::new("teacher").join(format!("{}-key", self.name)),
            Edition::Whole => Path::new("teacher").join(format!("{}-book", self.name)),
        }
    }

    fn marking_grid_path(&self) -> PathBuf {
        Path::new("teacher").join(format!("{}-grid", self.name))
    }

    fn document(&self, renderer: &Renderer, audience: Audience) -> Document {
        let practice_pages = self.files.iter().map(|file| self.practice_page(file)).collect();
        Document::html(renderer.clone(), self.files.clone(), audience)
            .with_practice_pages(practice_pages)
    }

    /// The copies, the key and, for a class, the marking grid; or a book's three editions.
    fn html_pages<'a>(&'a self, renderer: &'a Renderer) -> Vec<(PathBuf, WritePage<'a>)> {
        const EDITIONS: [Edition; 3] = [Edition::Exercises, Edition::Answers, Edition::Whole];
        if self.is_workbook(renderer) {
            let page = |edition| -> (PathBuf, WritePage) {
                let write = move |_: PageOf, out: &mut dyn Write| {
                    render::workbook(renderer, &self.files[0], edition, out)
                };
                (self.path_of(edition), Arc::new(write))
            };
            return EDITIONS.map(page).into();
        }
        let students = self.document(renderer, Audience::Student);
        let teachers = self.document(renderer, Audience::Teacher);
        if self.is_book() {
            let book = Arc::new(Book::new(students, teachers, Markup::Html));
            let page = |edition| -> (PathBuf, WritePage) {
                let book = Arc::clone(&book);
                (
                    self.path_of(edition),
                    Arc::new(move |page_of, out| book.write_html(edition, page_of, out)),
                )
            };
            return EDITIONS.map(page).into();
        }
        let mut pages: Vec<(PathBuf, WritePage)> = vec![
            (self.path_of(Edition::Exercises), Arc::new(move |_, out| students.write(out))),
            (self.path_of(Edition::Answers), Arc::new(move |_, out| teachers.write(out))),
        ];
        if self.is_folder {
            let grid: WritePage =
                Arc::new(|_, out| renderer.marking_grid(&self.files, Markup::Html, out));
            pages.push((self.marking_grid_path(), grid));
        }
        pages
    }

    fn markdown_files<'a>(&'a self, renderer: &'a Renderer) -> Bundle<'a> {
        let mut bundle = Bundle::default();
        let document = |audience, folder: &str| {
            self.document(renderer, audience).in_markdown(folder.to_owned())
        };
        if self.is_book() {
            let students = document(Audience::Student, "diagrams");
            let teachers = document(Audience::Teacher, "key-diagrams");
            let book = Arc::new(Book::new(students, teachers, Markup::Markdown));
            for edition in [Edition::Exercises, Edition::Whole] {
                bundle.append(book.markdown_files(edition).under(self.path_of(edition)));
            }
            return bundle;
        }
        for (audience, edition) in
            [(Audience::Student, Edition::Exercises), (Audience::Teacher, Edition::Answers)]
        {
            let path = self.path_of(edition);
            let stem = path.file_name().unwrap_or_default().display();
            let document = Arc::new(document(audience, &format!("{stem}-diagrams")));
            bundle.append(document.pictures().under(folder_of(&path)));
            bundle.stream(path.with_added_extension("md"), move |out| document.write(out));
        }
        if self.is_folder {
            bundle.stream(self.marking_grid_path().with_added_extension("md"), |out| {
                renderer.marking_grid(&self.files, Markup::Markdown, out)
            });
        }
        bundle
    }

    #[cfg(feature = "word")]
    fn word_files(&self, renderer: &Renderer) -> Result<Bundle<'static>, Error> {
        let mut bundle = Bundle::default();
        for (audience, edition) in
            [(Audience::Student, Edition::Exercises), (Audience::Teacher, Edition::Answers)]
        {
            let document = self.document(renderer, audience);
            bundle.stream(self.path_of(edition).with_added_extension("docx"), move |out| {
                out.write_all(&render::word_file(document.clone())?).map_err(unwritable)
            });
        }
        Ok(bundle)
    }

    #[cfg(not(feature = "word"))]
    fn word_files(&self, _: &Renderer) -> Result<Bundle<'static>, Error> {
        FileProblem::NeedsFeature { what: "Word files".into(), feature: "word" }.fail()
    }

    fn pdf_files<'a>(
        &'a self,
        pages: Vec<(PathBuf, WritePage<'a>)>,
        printing: &Printing,
        job: &'a Job,
    ) -> Result<Bundle<'a>, Error> {
        let browser = Browser::find(printing.browser.as_deref())?;
        let langs: BTreeSet<_> = self.sheets().map(|it| printing.renderer.lang_of(it)).collect();
        langs.into_iter().for_each(|lang| Browser::note_missing_font(lang, job));
        let mut bundle = Bundle::default();
        for (path, page) in pages {
            let browser = browser.clone();
            let folder = Path::new(".").join(&printing.out);
            let has_contents = self.is_book()
                && !self.is_workbook(&printing.renderer)
                && path != self.path_of(Edition::Answers);
            bundle.stream(path.with_added_extension("pdf"), move |out| {
                let mut places = HashMap::new();
                if has_contents {
                    let mut draft = Vec::new();
                    browser.print(&|html| page(&|_| None, html), &folder, &mut draft, job)?;
                    places = pages_of_places(draft)?;
                }
                browser.print(&|html| page(&|it| places.get(it).copied(), html), &folder, out, job)
            });
        }
        Ok(bundle)
    }
}
