//! Rendering a class set: the students' files and the teacher's, in separate folders.

use std::collections::BTreeSet;
use std::io::Write;
use std::path::{Path, PathBuf};

use super::ClassSet;
use super::earlier::Earlier;
use crate::diagnostic::{Error, Problem};
use crate::files::{Bundle, unwritable};
use crate::job::Job;
use crate::render::{Audience, Browser, Document, Markup, Renderer, answer_csv, answer_workbook};
use crate::words::Choice;
use crate::worksheet::MOST_STUDENTS;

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

#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub(crate) enum Format {
    Html,
    #[cfg_attr(feature = "cli", value(alias = "markdown"))]
    Md,
    /// Needs Chrome, Chromium or Edge
    Pdf,
    /// A self-checking page, which holds its answers
    Practice,
    /// Where the grid layout's boxes are, as JSON
    Boxes,
    /// Questions to import into Moodle
    Moodle,
}

type Page<'a> = Box<dyn Fn(&mut dyn Write) -> Result<(), Error> + Send + Sync + 'a>;

impl ClassSet {
    /// The copies, their keys and an empty answer table, unless a sheet has a wrong claim.
    pub fn render<'a>(&'a self, printing: &'a Printing, job: &'a Job) -> Result<Bundle<'a>, Error> {
        if self.files.len() > MOST_STUDENTS {
            return Err(Problem::ClassTooLarge.in_file(&self.name).into());
        }
        self.verify()?;
        let (renderer, mut bundle) = (&printing.renderer, Bundle::default());
        let wants = |format: Format| printing.formats.contains(&format);
        for (_, markup) in [(Format::Html, Markup::Html), (Format::Md, Markup::Markdown)]
            .into_iter()
            .filter(|it| wants(it.0))
        {
            for (path, page) in self.pages(renderer, markup, &mut bundle) {
                bundle.stream(path.with_added_extension(markup.extension()), page);
            }
        }
        if wants(Format::Pdf) {
            let browser = Browser::find(printing.browser.as_deref())?;
            let langs: BTreeSet<_> = self.sheets().map(|sheet| renderer.lang_of(sheet)).collect();
            langs.into_iter().for_each(|lang| Browser::note_missing_font(lang, job));
            for (path, page) in self.pages(renderer, Markup::Html, &mut bundle) {
                let (browser, folder) = (browser.clone(), Path::new(".").join(&printing.out));
                bundle.stream(path.with_added_extension("pdf"), move |out| {
                    browser.print(&page, &folder, out, job)
                });
            }
        }
        for file in self.files.iter().filter(|_| wants(Format::Practice)) {
            let name = if self.is_folder {
                format!("{}-{}", self.name, file.stem)
            } else {
                self.name.clone()
            };
            bundle.stream(Path::new("practice").join(name + ".html"), |out| {
                renderer.practice_page(file, out)
            });
        }
        if wants(Format::Boxes) {
            if let Some(file) = self.files.iter().find(|file| renderer.setup(&file.sheet).is_none())
            {
                return Err(match renderer.templates.own_grid() {
                    Some(path) => Problem::OwnGrid.in_file(path),
                    None => Problem::BoxesNeedGrid.in_file(&file.path),
                }
                .into());
            }
            let path = Path::new("teacher").join(format!("{}-boxes.json", self.name));
            bundle.stream(path, |out| renderer.boxes(&self.files, out));
        }
        if wants(Format::Moodle) {
            let path = Path::new("teacher").join(format!("{}-moodle.xml", self.name));
            bundle.stream(path, |out| renderer.moodle(&self.name, &self.files, out));
        }
        let [csv, xlsx] = self.table_paths();
        bundle.add(csv, || answer_csv(&self.files));
        bundle.stream(xlsx, |out| {
            let workbook = answer_workbook(&self.files, renderer.lang_of(self.lead()));
            out.write_all(&workbook.map_err(|it| Problem::CannotWrite { cause: it.to_string() })?)
                .map_err(unwritable)
        });
        Ok(bundle.under(&printing.out))
    }

    pub(super) fn table_paths(&self) -> [PathBuf; 2] {
        ["csv", "xlsx"].map(|extension| {
            Path::new("teacher").join(format!("{}-answers.{extension}", self.name))
        })
    }

    /// The worksheet, the key and, for a class, the marking grid. Their pictures go into `bundle`.
    fn pages<'a>(
        &'a self,
        renderer: &'a Renderer,
        markup: Markup,
        bundle: &mut Bundle<'a>,
    ) -> Vec<(PathBuf, Page<'a>)> {
        let mut pages: Vec<(PathBuf, Page)> = Vec::new();
        for (audience, folder, suffix) in
            [(Audience::Student, "student", ""), (Audience::Teacher, "teacher", "-key")]
        {
            let (folder, stem) = (Path::new(folder), format!("{}{suffix}", self.name));
            let document = Document {
                renderer: renderer.clone(),
                files: self.files.clone(),
                audience,
                markup,
                stem,
            };
            if markup == Markup::Markdown {
                bundle.append(document.pictures(renderer, &self.files, folder));
            }
            pages.push((folder.join(&document.stem), Box::new(move |out| document.write(out))));
        }
        if self.is_folder {
            let path = Path::new("teacher").join(format!("{}-grid", self.name));
            pages
                .push((path, Box::new(move |out| renderer.marking_grid(&self.files, markup, out))));
        }
        pages
    }

    /// Renders and saves. Where no PDF can be made the HTML is saved in its place, and the reason is
    /// returned beside the paths.
    pub(crate) fn print(
        &self,
        printing: &Printing,
        job: &Job,
    ) -> Result<(Vec<PathBuf>, Option<Error>), Error> {
        self.verify()?;
        self.note_missing_translations(&printing.renderer, job);
        self.note_unmet_choices(&printing.renderer, job);
        let earlier = Earlier::find(self, &printing.out);
        let save = |printing: &Printing| -> Result<Vec<PathBuf>, Error> {
            let mut bundle = self.render(printing, job)?;
            bundle.retain(|path| !earlier.kept.iter().any(|kept| kept == path));
            bundle.save(true, job)?;
            let written: Vec<PathBuf> = bundle.paths().map(Path::to_owned).collect();
            earlier.note_changes(&written, job);
            Ok(written)
        };
        match save(printing) {
            Err(error)
                if error.has(|it| matches!(it, Problem::NoBrowser | Problem::NoPdf { .. })) =>
            {
                let formats = printing
                    .formats
                    .iter()
                    .map(|it| if *it == Format::Pdf { Format::Html } else { *it });
                Ok((
                    save(&Printing { formats: formats.collect(), ..printing.clone() })?,
                    Some(error),
                ))
            }
            saved => Ok((saved?, None)),
        }
    }

    fn note_unmet_choices(&self, renderer: &Renderer, job: &Job) {
        let (templates, mut notes) = (&renderer.templates, Vec::new());
        let scans = self.sheets().any(|sheet| renderer.setup(sheet).is_some());
        if scans {
            notes
                .extend(templates.unused_by_grid().map(|path| Problem::UnusedByGrid.in_file(path)));
        } else {
            let is_grid = self.sheets().any(|sheet| renderer.asks_for_grid(sheet));
            notes.extend(
                templates.own_grid().filter(|_| is_grid).map(|path| Problem::OwnGrid.in_file(path)),
            );
            notes.extend(
                templates
                    .without_duplex()
                    .filter(|_| renderer.duplex)
                    .map(|path| Problem::NoDuplex.in_file(path)),
            );
        }
        if renderer.pinyin && !self.sheets().any(|sheet| renderer.has_pinyin(sheet)) {
            notes.push(Problem::PinyinNeedsChinese.in_file("--pinyin"));
        }
        notes.extend(self.files.iter().find_map(|file| {
            let places = renderer.too_long_for_grid(&file.sheet);
            (!places.is_empty())
                .then(|| Problem::TooLongForGrid { places: places.join(", ") }.in_file(&file.path))
        }));
        notes.into_iter().for_each(|note| job.note(note));
    }

    fn note_missing_translations(&self, renderer: &Renderer, job: &Job) {
        for file in &self.files {
            let (sheet, lang) = (&file.sheet, renderer.lang_of(&file.sheet));
            let texts = sheet
                .example_and_exercises()
                .flat_map(|it| [&it.title, &it.wording, &it.lesson, &it.explanation]);
            let count =
                texts.chain([&sheet.title, &sheet.intro]).filter(|text| text.lacks(lang)).count();
            if count > 0 {
                job.note(
                    Problem::MissingTranslations { lang: lang.name(), count }.in_file(&file.path),
                );
            }
        }
    }
}
