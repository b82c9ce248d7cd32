//! Reading a class set's answers from pictures of its pages.

use std::path::{Path, PathBuf};

use super::ClassSet;
use super::earlier::Earlier;
use crate::base::catalog::Lang;
use crate::base::diagnostic::{Error, FileProblem, Problem};
use crate::base::files::{Bundle, has_extension, shown};
use crate::base::job::Job;
use crate::mark::scan::Scan;
use crate::render::{AnswerTable, AnswerTableRow, Renderer};
use crate::sheet_set::SetProblem;

/// Where a scan's results go.
pub(crate) struct ScanFiles<'a> {
    /// A `.csv` or `.xlsx` file.
    pub(crate) table: Option<&'a Path>,
    pub(crate) review: Option<&'a Path>,
    pub(crate) replace: bool,
}

impl ClassSet {
    /// Reads files of pictures, and folders of them. A bad one is among the result's `unread`.
    /// `keeps_crops` is for showing the doubtful questions afterwards.
    pub(crate) fn scan(
        &self,
        pictures: &[PathBuf],
        keeps_crops: bool,
        job: &Job,
    ) -> Result<Scan, Error> {
        Scan::of(&self.files, pictures, keeps_crops, job)
    }

    /// Says what would keep the files from being saved, which is worth knowing before a long scan.
    pub(crate) fn check_scan_files(&self, files: &ScanFiles) -> Result<(), Error> {
        let obstacle = |path: &Path, flag, example, extensions: &[&'static str]| {
            let is_empty_table =
                || files.table == Some(path) && Earlier::is_empty_table(self, path);
            let nearest = path.ancestors().skip(1).find(|above| above.exists());
            if !has_extension(path, extensions) {
                let extensions = extensions.to_vec();
                return Some(
                    SetProblem::NeedsExtension { flag, example, extensions }.in_file(&shown(path)),
                );
            }
            let problem = if path.is_dir() {
                FileProblem::CannotWrite { cause: std::io::ErrorKind::IsADirectory.to_string() }
            } else if nearest.is_some_and(Path::is_file) {
                FileProblem::CannotWrite { cause: std::io::ErrorKind::NotADirectory.to_string() }
            } else if !files.replace && path.symlink_metadata().is_ok() && !is_empty_table() {
                FileProblem::AlreadyExists
            } else {
                return None;
            };
            Some(problem.in_file(&shown(path)))
        };
        let table =
            files.table.and_then(|it| obstacle(it, "--out", "answers.csv", &["csv", "xlsx"]));
        let review =
            files.review.and_then(|it| obstacle(it, "--review", "review.html", &["html", "htm"]));
        Error::unless(table.into_iter().chain(review).collect(), ())
    }

    pub(crate) fn save_scan(
        &self,
        scan: &Scan,
        files: &ScanFiles,
        renderer: &Renderer,
        job: &Job,
    ) -> Result<(), Error> {
        // Someone may have typed in the table meanwhile.
        self.check_scan_files(files)?;
        let mut bundle = Bundle::default();
        let lang = renderer.lang_of(self.lead());
        if let Some(path) = files.table {
            let is_workbook = has_extension(path, &["xlsx"]);
            let rows =
                AnswerTableRow::scanned(scan, if is_workbook { lang } else { Lang::English });
            let table = AnswerTable::new(self.with_earlier_answers(rows, path, job));
            let bytes = match is_workbook {
                true => table
                    .workbook(lang)
                    .map_err(|it| FileProblem::CannotWrite { cause: it.to_string() })?,
                false => table.csv().into_bytes(),
            };
            bundle.add(path.into(), move || bytes.clone());
        }
        if let Some(path) = files.review {
            let table = files.table.map(shown);
            bundle.stream(path.into(), move |out| renderer.review(scan, table.as_deref(), out));
        }
        bundle.save(true, job)
    }
}
