//! The lessons, and the teacher's own worksheet files.

use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock};

use super::{Folder, Listed, aside, before_deletion, text};
use crate::class_set::{ClassSet, Course};
use crate::diagnostic::Problem;
use crate::files::{Bundle, has_extension, move_to_new};
use crate::job::{Job, locked};
use crate::load::BUILT_IN;
use crate::serve::error::{AppError, Result};
use crate::store::OwnSheet;
use crate::worksheet::{SheetFile, Worksheet};

const SHEETS: &[&str] = &["yaml", "yml"];

/// The built-in lessons, in teaching order.
pub(in crate::serve) static LESSONS: LazyLock<Vec<Arc<SheetFile>>> = LazyLock::new(|| {
    let read = |(name, text): &(&str, &str)| {
        let sheet = Worksheet::from_yaml(name, text).ok()?;
        Some(Arc::new(SheetFile {
            path: (*name).into(),
            stem: (*name).into(),
            origin: None,
            is_built_in: true,
            sheet,
        }))
    };
    BUILT_IN.iter().filter_map(read).collect()
});

fn write(path: &Path, bytes: &[u8], replace: bool) -> Result<()> {
    let mut bundle = Bundle::default();
    bundle.add(path.to_owned(), || bytes);
    Ok(bundle.save(replace, &Job::default())?)
}

impl Folder {
    /// Addresses call each by its file, whose extension sets it apart from the lessons.
    pub(in crate::serve) fn worksheets(&self) -> Vec<Listed> {
        self.list(SHEETS)
    }

    pub(in crate::serve) fn worksheet_path(&self, file: &str) -> Result<PathBuf> {
        self.path_of(file, &self.worksheets())
    }

    /// A lesson, by its name, or one of the teacher's own worksheets, by its file.
    pub(in crate::serve) fn sheet(&self, name: &str, job: &Job) -> Result<ClassSet> {
        match LESSONS.iter().find(|lesson| lesson.stem == name) {
            Some(lesson) => Ok(ClassSet::from(Arc::clone(lesson))),
            None => Ok(ClassSet::open(self.worksheet_path(name)?, job)?),
        }
    }

    /// The teacher's own `course.yaml`, or else the built-in course.
    pub(in crate::serve) fn course(&self, job: &Job) -> Result<Course> {
        let own = self.path.join("course.yaml");
        match own.is_file().then(|| Course::open(&own, job)) {
            Some(Err(error)) if error.has(|it| *it == Problem::NotACourse) => {
                Ok(Course::built_in())
            }
            Some(opened) => Ok(opened?),
            None => Ok(Course::built_in()),
        }
    }

    /// Returns its file.
    pub(in crate::serve) fn add_worksheet(&self, name: &str, sheet: &Worksheet) -> Result<String> {
        let _changing = locked(&self.changing_sheets);
        let path = self.new_path(name, "yaml")?;
        write(&path, sheet.to_yaml().as_bytes(), false)?;
        Ok(text(path.file_name()))
    }

    /// `check` sees what the file holds at that moment, and may refuse.
    pub(in crate::serve) fn replace_worksheet(
        &self,
        file: &str,
        sheet: &Worksheet,
        check: impl FnOnce(&[u8]) -> Result<()>,
    ) -> Result<()> {
        let _changing = locked(&self.changing_sheets);
        let path = self.worksheet_path(file)?;
        check(&Job::default().read(&path)?)?;
        write(&path, sheet.to_yaml().as_bytes(), true)
    }

    /// It keeps its extension.
    pub(in crate::serve) fn rename_worksheet(&self, file: &str, name: &str) -> Result<()> {
        let _changing = locked(&self.changing_sheets);
        let from = self.worksheet_path(file)?;
        if text(from.file_stem()) == name {
            return Ok(());
        }
        Ok(move_to_new(&from, &self.free_path(name, &text(from.extension()), Some(&from))?)?)
    }

    /// Only sets its file aside.
    pub(in crate::serve) fn delete_worksheet(&self, file: &str) -> Result<()> {
        let _changing = locked(&self.changing_sheets);
        let from = self.worksheet_path(file)?;
        Ok(move_to_new(&from, &aside(&from))?)
    }

    pub(in crate::serve) fn deleted_worksheets(&self) -> Vec<Listed> {
        self.list_deleted(SHEETS)
    }

    pub(in crate::serve) fn bring_back_worksheet(&self, file: &str, name: &str) -> Result<()> {
        let _changing = locked(&self.changing_sheets);
        let from = self.path_of(file, &self.deleted_worksheets())?;
        let extension = text(before_deletion(&from).extension());
        Ok(move_to_new(&from, &self.new_path(name, &extension)?)?)
    }

    /// For a backup.
    pub(in crate::serve) fn own_sheets(&self) -> Result<Vec<OwnSheet>> {
        let read = |it: Listed| {
            Ok(OwnSheet { bytes: Job::default().read(&self.path.join(&it.file))?, name: it.file })
        };
        self.worksheets().into_iter().map(read).collect()
    }

    /// Adds a backup's sheets that the folder lacks, and returns how many. One whose name is in use
    /// gains a number.
    pub(in crate::serve) fn restore_sheets(&self, sheets: &[OwnSheet]) -> Result<usize> {
        let _changing = locked(&self.changing_sheets);
        let present = self.own_sheets()?;
        let is_new = |sheet: &&OwnSheet| present.iter().all(|it| it.bytes != sheet.bytes);
        let mut count = 0;
        for sheet in sheets.iter().filter(is_new) {
            let path = self.place_for(Path::new(&sheet.name)).ok_or_else(AppError::not_found)?;
            write(&path, &sheet.bytes, false)?;
            count += 1;
        }
        Ok(count)
    }

    /// The name comes from a backup, which may have come from anywhere.
    fn place_for(&self, file: &Path) -> Option<PathBuf> {
        let extension =
            if has_extension(file, SHEETS) { text(file.extension()) } else { "yaml".into() };
        let name = text(file.file_stem());
        let numbered = (2..100).map(|number| format!("{name} {number}"));
        let plain = (1..).map(|number| format!("sheet {number}"));
        let mut names = [name.clone()].into_iter().chain(numbered).chain(plain);
        names.find_map(|name| self.new_path(&name, &extension).ok())
    }
}
