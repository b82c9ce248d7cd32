//! `render`: the students' files and the teacher's, in separate folders.

use std::path::{Path, PathBuf};

use super::Outcome;
use super::console::{print, tell};
use super::input::{Sheets, load_sheets, shown};
use super::options::{Drawing, choice};
use super::output::Batch;
use super::pdf::{Browser, warn_of_missing_fonts};
use super::verify::has_wrong_claims;
use crate::problem::Error;
use crate::render::{Audience, Markup, Renderer, empty_answer_table};
use crate::words::Choice;
use crate::worksheet::{Layout, Paper};

/// Write a worksheet, its answer key and an empty answer table
#[derive(clap::Args)]
#[command(after_help = "Examples:
  xqsheet render horse-leg
  xqsheet render horse-leg --lang zh-Hans --layout grid --black-and-white
  xqsheet render horse-leg --format practice")]
pub(super) struct Args {
    /// A file, a folder of them, - or a built-in name
    sheet: PathBuf,
    /// Where the student/, teacher/ and practice/ folders go
    #[arg(long, value_name = "DIR", default_value = "out")]
    out: PathBuf,
    /// What to write
    #[arg(long, value_enum, value_delimiter = ',', default_value = "html,md", ignore_case = true)]
    format: Vec<Format>,
    /// How the page is arranged [default: standard]
    #[arg(long, value_parser = choice::<Layout>(), ignore_case = true)]
    layout: Option<Layout>,
    /// The paper size [default: a4]
    #[arg(long, value_parser = choice::<Paper>(), ignore_case = true)]
    paper: Option<Paper>,
    #[command(flatten)]
    drawing: Drawing,
    /// A folder of templates that replace built-in ones of the same name
    #[arg(long, value_name = "DIR")]
    templates: Option<PathBuf>,
    /// Add empty check records, for positions of the student's own; implies --layout record
    #[arg(long, value_name = "N", default_value_t = 0, value_parser = clap::value_parser!(u8).range(..=30))]
    blank_forms: u8,
    /// The browser that makes PDFs [default: the first one found]
    #[arg(long, value_name = "PATH", env = "XQSHEET_BROWSER")]
    browser: Option<PathBuf>,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Format {
    Html,
    #[value(alias = "markdown")]
    Md,
    /// Needs Chrome, Chromium or Edge
    Pdf,
    /// A self-checking page, which holds its answers
    Practice,
}

impl Args {
    pub(super) fn run(self) -> Result<Outcome, Error> {
        let sheets = load_sheets(&self.sheet)?;
        let renderer = self.renderer()?;
        if has_wrong_claims(&sheets.files) {
            return Ok(Outcome::Wrong);
        }
        note_missing_translations(&renderer, &sheets);
        let wants = |format: Format| self.format.contains(&format);
        let documents = |markup: Markup, wanted: bool| {
            if wanted { self.documents(&renderer, &sheets, markup) } else { Ok(Vec::new()) }
        };
        let html = documents(Markup::Html, wants(Format::Html) || wants(Format::Pdf))?;
        let mut batch = Batch::default();
        batch.extend(documents(Markup::Markdown, wants(Format::Md))?);
        for file in sheets.files.iter().filter(|_| wants(Format::Practice)) {
            let name =
                if sheets.is_folder { format!("{}-{}", sheets.name, file.stem) } else { file.stem.clone() };
            batch.add(self.out.join("practice").join(name + ".html"), renderer.practice_page(file)?);
        }
        let pdfs = if wants(Format::Pdf) { self.pdfs(&html) } else { Ok(Vec::new()) };
        // Without a PDF, the HTML is what there is to print.
        if wants(Format::Html) || pdfs.is_err() {
            batch.extend(html);
        }
        let outcome = pdfs.map(|pdfs| batch.extend(pdfs));
        self.add_answer_table(&mut batch, &sheets);
        batch.write()?;
        print(&listing(&batch))?;
        outcome.map(|()| Outcome::Success)
    }

    fn renderer(&self) -> Result<Renderer, Error> {
        let mut renderer = self.drawing.renderer(self.templates.as_deref())?;
        renderer.blank_forms = self.blank_forms.into();
        renderer.style.paper = self.paper;
        renderer.style.layout = match (self.blank_forms, self.layout) {
            (0, layout) => layout,
            (_, None | Some(Layout::Record)) => Some(Layout::Record),
            _ => {
                return Err(Error::new(
                    "--blank-forms",
                    "only the record layout has forms",
                    "leave --layout out",
                ));
            }
        };
        Ok(renderer)
    }

    /// The worksheet, the key and, for a class, the marking grid, with any pictures.
    fn documents(
        &self,
        renderer: &Renderer,
        sheets: &Sheets,
        markup: Markup,
    ) -> Result<Vec<(PathBuf, String)>, Error> {
        let (name, extension) = (&sheets.name, markup.extension());
        let (student, key) = rayon::join(
            || renderer.document(&sheets.files, Audience::Student, markup, name),
            || renderer.document(&sheets.files, Audience::Teacher, markup, &format!("{name}-key")),
        );
        let mut files = Vec::new();
        for (folder, suffix, document) in [("student", "", student?), ("teacher", "-key", key?)] {
            let folder = self.out.join(folder);
            files.push((folder.join(format!("{name}{suffix}.{extension}")), document.text));
            files.extend(document.pictures.into_iter().map(|(path, svg)| (folder.join(path), svg)));
        }
        if sheets.is_folder {
            let path = self.out.join("teacher").join(format!("{name}-grid.{extension}"));
            files.push((path, renderer.marking_grid(&sheets.files, markup)?));
        }
        Ok(files)
    }

    fn pdfs(&self, pages: &[(PathBuf, String)]) -> Result<Vec<(PathBuf, Vec<u8>)>, Error> {
        let browser = Browser::find(self.browser.as_deref().filter(|path| !path.as_os_str().is_empty()))?;
        warn_of_missing_fonts(&pages[0].1);
        pages
            .iter()
            .map(|(path, html)| Ok((path.with_extension("pdf"), browser.print(html, &self.out)?)))
            .collect()
    }

    fn add_answer_table(&self, batch: &mut Batch, sheets: &Sheets) {
        let path = self.out.join("teacher").join(format!("{}-answers.csv", sheets.name));
        let table = empty_answer_table(&sheets.files);
        let is_untouched = |old: Vec<u8>| crate::render::is_untouched(&old, &table);
        if path.exists() && !super::input::read_bytes(&path).is_ok_and(is_untouched) {
            let help = "to get an empty one, move this one away and render again";
            return tell(&format!(
                "{}: note: kept, because it may have been typed in\n  help: {help}",
                shown(&path)
            ));
        }
        batch.add(path, table);
    }
}

fn note_missing_translations(renderer: &Renderer, sheets: &Sheets) {
    for file in &sheets.files {
        let (sheet, lang) = (&file.sheet, renderer.lang_of(&file.sheet));
        let texts = sheet
            .example_and_exercises()
            .flat_map(|it| [&it.title, &it.wording, &it.lesson, &it.explanation]);
        let missing = texts.chain([&sheet.title, &sheet.intro]).filter(|text| text.lacks(lang)).count();
        if missing > 0 {
            tell(&format!(
                "{}: note: texts with no `{}` version, shown in another language: {missing}",
                file.path,
                lang.name()
            ));
        }
    }
}

/// What was written, with one line for each folder of pictures.
fn listing(batch: &Batch) -> String {
    let line = |path: &Path| match path.parent().filter(|_| path.extension().is_some_and(|it| it == "svg")) {
        Some(folder) => format!("{}{}\n", shown(folder), std::path::MAIN_SEPARATOR),
        None => shown(path) + "\n",
    };
    let lines: std::collections::BTreeSet<String> = batch.paths().map(line).collect();
    lines.into_iter().collect()
}
