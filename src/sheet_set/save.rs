//! Saving a rendering over an earlier one, or only comparing the two.

use std::path::{Path, PathBuf};

use rayon::prelude::*;

use super::checksums::Checksums;
use super::earlier::Earlier;
use super::{ClassSet, Format, Printing};
use crate::base::diagnostic::{Error, Problem};
use crate::base::files::{checksum_of, checksum_of_file};
use crate::base::job::Job;
use crate::base::words::{Choice, stable_hash};
use crate::render;
use crate::render::{RenderProblem, Renderer};
use crate::sheet::worksheet::{Bottom, Extent, Layout, Style};
use crate::sheet_set::SetProblem;

pub(crate) struct Printed {
    pub(crate) paths: Vec<PathBuf>,
    /// Why the HTML was saved in place of a PDF.
    pub(crate) no_pdf: Option<Error>,
}

/// A file that is not what `render` would write now.
pub(crate) struct Outdated {
    pub(crate) path: PathBuf,
    pub(crate) is_missing: bool,
}

impl ClassSet {
    /// Renders and saves. A file that was edited by hand stops it, unless `replaces_edits`.
    pub(crate) fn print(
        &self,
        printing: &Printing,
        replaces_edits: bool,
        job: &Job,
    ) -> Result<Printed, Error> {
        self.verify()?;
        self.note_missing_translations(&printing.renderer, job);
        self.note_unmet_choices(printing, job);
        match self.save(printing, replaces_edits, job) {
            Err(error)
                if error.has(|it| {
                    matches!(it, RenderProblem::NoBrowser | RenderProblem::NoPdf { .. })
                }) =>
            {
                let for_pdf = |it: &Format| if *it == Format::Pdf { Format::Html } else { *it };
                let formats = printing.formats.iter().map(for_pdf).collect();
                let paths =
                    self.save(&Printing { formats, ..printing.clone() }, replaces_edits, job)?;
                Ok(Printed { paths, no_pdf: Some(error) })
            }
            saved => Ok(Printed { paths: saved?, no_pdf: None }),
        }
    }

    fn save(
        &self,
        printing: &Printing,
        replaces_edits: bool,
        job: &Job,
    ) -> Result<Vec<PathBuf>, Error> {
        let earlier = Earlier::find(self, &printing.out);
        let mut bundle = self.render(printing, job)?;
        bundle.retain(|path| !earlier.kept.iter().any(|kept| kept == path));
        let tables = self.table_paths();
        let checksums = Checksums::read(&printing.out, &self.name, self.version(), &tables);
        if !replaces_edits {
            checksums.refuse_edited(&bundle)?;
        }
        checksums.save_with(&bundle, job)?;
        earlier.note_changes(job);
        Ok(bundle.paths().map(Path::to_owned).collect())
    }

    /// Changes whenever anything that the sheets say does.
    fn version(&self) -> u64 {
        let texts = self.files.par_iter().map(|file| {
            let chapters = file.sheet.chapters.iter().map(|it| (&it.title, &it.intro, &it.places));
            stable_hash(&format!(
                "{}{}{:?}",
                file.stem,
                file.sheet.to_yaml(),
                Vec::from_iter(chapters)
            ))
        });
        texts.reduce(|| 0, u64::wrapping_add)
    }

    /// Writes nothing. A PDF's bytes are the browser's and a table is there to be typed in, so
    /// neither is compared.
    pub(crate) fn outdated(&self, printing: &Printing, job: &Job) -> Result<Vec<Outdated>, Error> {
        let formats = printing.formats.iter().copied().filter(|it| *it != Format::Pdf).collect();
        let printing = Printing { formats, ..printing.clone() };
        let tables = self.table_paths().map(|path| printing.out.join(path));
        let mut bundle = self.render(&printing, job)?;
        bundle.retain(|path| !tables.iter().any(|table| table == path));
        if bundle.paths().next().is_none() {
            return Err(SetProblem::NothingToCompare.in_file("--check").into());
        }
        let compared = bundle.map_each(|path, make| {
            let wanted = checksum_of(make)?;
            let found = checksum_of_file(path);
            let outdated = || Outdated { path: path.to_owned(), is_missing: found.is_none() };
            Ok((found != Some(wanted)).then(outdated))
        })?;
        Ok(compared.into_iter().flatten().collect())
    }

    fn note_unmet_choices(&self, printing: &Printing, job: &Job) {
        let renderer = &printing.renderer;
        let templates = &renderer.templates;
        let mut notes = Vec::new();
        let scans = self.sheets().any(|sheet| render::setup(renderer, sheet).is_some());
        if scans {
            notes.extend(
                templates.unused_by_grid().map(|path| SetProblem::UnusedByGrid.in_file(path)),
            );
        }
        let styles = || self.sheets().map(|sheet| renderer.style.or(sheet.style));
        let is_reframed = |style: &Style| {
            style.window == Some(Extent::Part) || style.bottom.is_some_and(|it| it != Bottom::Red)
        };
        if styles().any(|it| it.layout == Some(Layout::Grid) && is_reframed(&it)) {
            notes.push(SetProblem::GridKeepsItsBoards.in_file(&self.files[0].path));
        }
        if styles().any(|it| it.per_page.is_some() && it.layout != Some(Layout::Puzzles))
            && renderer.style.layout.is_none()
        {
            notes.push(SetProblem::PerPageUnused.in_file(&self.files[0].path));
        }
        #[cfg(feature = "word")]
        if printing.formats.contains(&Format::Docx) {
            notes.extend(scans.then(|| SetProblem::WordDoesNotScan.in_file("--format")));
            let logo = self.lead().logo.as_ref();
            let logo = logo
                .filter(|it| it.picture.as_ref().is_some_and(|it| !render::is_word_picture(it)));
            notes.extend(logo.map(|it| SetProblem::LogoNotInWord.in_file(&it.path)));
        }
        if renderer.pinyin && !self.sheets().any(|sheet| renderer.has_pinyin(sheet)) {
            notes.push(SetProblem::PinyinNeedsChinese.in_file("--pinyin"));
        }
        notes.into_iter().for_each(|note| job.note(note));
    }

    fn note_missing_translations(&self, renderer: &Renderer, job: &Job) {
        for file in &self.files {
            let sheet = &file.sheet;
            let lang = renderer.lang_of(&file.sheet);
            let chapters = sheet.chapters.iter().flat_map(|it| [&it.title, &it.intro]);
            let texts = sheet.example_and_exercises().flat_map(|it| it.texts()).chain(chapters);
            let headings = [&sheet.title, &sheet.subtitle, &sheet.intro];
            let count = texts.chain(headings).filter(|text| text.lacks(lang)).count();
            if count > 0 {
                job.note(
                    SetProblem::MissingTranslations { lang: lang.name(), count }
                        .in_file(&file.path),
                );
            }
        }
    }
}
