//! Sheets with no class file: they are opened or generated, verified, printed, practised and graded.

mod aside;
mod book;
mod checksums;
mod course;
mod drill;
mod earlier;
mod from_games;
mod from_puzzles;
mod make;
mod mark;
mod open;
mod print;
mod problem;
#[cfg(feature = "scan")]
mod rescan;
#[cfg(feature = "record")]
mod review;
mod save;
#[cfg(feature = "scan")]
mod scan;
mod select;
mod source;
#[cfg(feature = "keys")]
mod tally;
mod typed;
mod verify;

pub(crate) use self::course::write_lesson;
pub(crate) use self::make::yaml_of;
pub(crate) use self::problem::SetProblem;

use std::sync::Arc;

pub(crate) use self::from_puzzles::{PuzzleChoice, sheet_of_puzzles};
pub(crate) use aside::with_old_file_aside;
pub(crate) use course::Course;
pub(crate) use drill::Terminal;
#[cfg(feature = "record")]
pub(crate) use from_games::sheet_of;
pub(crate) use print::Format;
pub use print::Printing;
#[cfg(feature = "scan")]
pub(crate) use scan::ScanFiles;
pub(crate) use select::Selection;
pub(crate) use source::SheetSource;
#[cfg(feature = "keys")]
pub(crate) use tally::{ClaimFinding, Tally};
pub(crate) use typed::{Typed, typed_exercises};

use crate::base::diagnostic::{Error, Problem};
use crate::sheet::worksheet::{SheetFile, Style, Worksheet};

/// One worksheet, or a sheet for each student of a class. It is never empty.
#[derive(Clone, Debug)]
pub struct ClassSet {
    /// What its pages are named after.
    name: String,
    /// Whether it is, or will be, a folder of sheets.
    is_folder: bool,
    pub(crate) files: Vec<Arc<SheetFile>>,
}

impl ClassSet {
    /// The worksheets, in order.
    pub fn sheets(&self) -> impl Iterator<Item = &Worksheet> {
        self.files.iter().map(|file| &file.sheet)
    }

    pub(crate) fn of_files(name: &str, files: Vec<Arc<SheetFile>>) -> Result<Self, Error> {
        if files.is_empty() {
            return SetProblem::NoStudents.fail();
        }
        Ok(Self { name: name.to_owned(), is_folder: true, files })
    }

    pub(crate) fn name(&self) -> &str {
        &self.name
    }

    /// With these print choices in place of the sheets' own.
    pub(crate) fn styled(mut self, style: Style) -> Self {
        for file in &mut self.files {
            let sheet = Worksheet { style: style.or(file.sheet.style), ..file.sheet.clone() };
            *file = Arc::new(file.with(sheet));
        }
        self
    }

    pub(crate) fn lead(&self) -> &Worksheet {
        &crate::sheet::worksheet::lead(self.files.iter().map(|file| &**file)).sheet
    }
}

impl From<Arc<SheetFile>> for ClassSet {
    fn from(file: Arc<SheetFile>) -> Self {
        Self { name: "worksheet".to_owned(), is_folder: false, files: vec![file] }
    }
}

impl From<Worksheet> for ClassSet {
    fn from(sheet: Worksheet) -> Self {
        Arc::new(SheetFile::unnamed(sheet)).into()
    }
}
