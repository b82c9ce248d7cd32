//! The lessons, and the teacher's own worksheet files.

use std::path::PathBuf;
use std::sync::{Arc, LazyLock};

use super::{Folder, ListedFile, aside, before_deletion, text};
use crate::app::error::Result;
use crate::base::files::{Existing, move_to_new, write_durably};
use crate::base::job::{Job, locked};
use crate::sheet::load::BUILT_IN;
use crate::sheet::worksheet::{SheetFile, Worksheet};
use crate::sheet_set::ClassSet;

pub(super) const SHEETS: &[&str] = &["yaml", "yml"];

/// The built-in lessons, in teaching order.
pub(in crate::app) static LESSONS: LazyLock<Vec<Arc<SheetFile>>> = LazyLock::new(|| {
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

impl Folder {
    /// Addresses call each by its file, whose extension sets it apart from the lessons.
    pub(in crate::app) fn worksheets(&self) -> Vec<ListedFile> {
        self.list(SHEETS)
    }

    pub(in crate::app) fn worksheet_path(&self, file: &str) -> Result<PathBuf> {
        self.path_of(file, &self.worksheets())
    }

    /// A lesson, by its name, or one of the teacher's own worksheets, by its file.
    pub(in crate::app) fn sheet(&self, name: &str, job: &Job) -> Result<ClassSet> {
        match LESSONS.iter().find(|lesson| lesson.stem == name) {
            Some(lesson) => Ok(ClassSet::from(Arc::clone(lesson))),
            None => Ok(ClassSet::open(self.worksheet_path(name)?, job)?),
        }
    }

    /// Returns its file.
    pub(in crate::app) fn add_worksheet(&self, name: &str, sheet: &Worksheet) -> Result<String> {
        let _changing = locked(&self.changing_sheets);
        let path = self.new_path(name, "yaml")?;
        write_durably(&path, sheet.to_yaml().as_bytes(), Existing::Refuse)?;
        Ok(text(path.file_name()))
    }

    /// `check` sees what the file holds at that moment, and may refuse.
    pub(in crate::app) fn replace_worksheet(
        &self,
        file: &str,
        sheet: &Worksheet,
        check: impl FnOnce(&[u8]) -> Result<()>,
    ) -> Result<()> {
        let _changing = locked(&self.changing_sheets);
        let path = self.worksheet_path(file)?;
        check(&Job::default().read(&path)?)?;
        Ok(write_durably(&path, sheet.to_yaml().as_bytes(), Existing::Replace)?)
    }

    /// It keeps its extension.
    pub(in crate::app) fn rename_worksheet(&self, file: &str, name: &str) -> Result<()> {
        let _changing = locked(&self.changing_sheets);
        let from = self.worksheet_path(file)?;
        if text(from.file_stem()) == name {
            return Ok(());
        }
        Ok(move_to_new(&from, &self.free_path(name, &text(from.extension()), Some(&from))?)?)
    }

    /// Only sets its file aside.
    pub(in crate::app) fn delete_worksheet(&self, file: &str) -> Result<()> {
        let _changing = locked(&self.changing_sheets);
        let from = self.worksheet_path(file)?;
        Ok(move_to_new(&from, &aside(&from))?)
    }

    pub(in crate::app) fn deleted_worksheets(&self) -> Vec<ListedFile> {
        self.list_deleted(SHEETS)
    }

    pub(in crate::app) fn bring_back_worksheet(&self, file: &str, name: &str) -> Result<()> {
        let _changing = locked(&self.changing_sheets);
        let from = self.path_of(file, &self.deleted_worksheets())?;
        let extension = text(before_deletion(&from).extension());
        Ok(move_to_new(&from, &self.new_path(name, &extension)?)?)
    }
}
