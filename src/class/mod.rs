//! The week's work: a class set is opened or generated, verified, printed, practised and graded.

mod aside;
mod book;
mod checksums;
#[cfg(feature = "serve")]
mod collect;
mod drill;
mod earlier;
mod make;
mod mark;
mod open;
mod print;
mod save;
#[cfg(feature = "scan")]
mod scan;
mod select;
mod source;
#[cfg(feature = "record")]
mod term;
mod typed;
mod verify;

use std::sync::Arc;

pub(crate) use aside::with_old_file_aside;
pub(crate) use drill::Terminal;
pub(crate) use print::Format;
pub use print::Printing;
#[cfg(feature = "scan")]
pub(crate) use scan::ScanFiles;
pub(crate) use select::Selection;
pub(crate) use source::Source;
#[cfg(feature = "record")]
pub(crate) use term::Recording;
pub(crate) use typed::{Typed, typed_exercises};
pub(crate) use verify::{Finding, Tally};

use crate::worksheet::{SheetFile, Worksheet};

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

    pub(crate) fn lead(&self) -> &Worksheet {
        &crate::worksheet::lead(self.files.iter().map(|file| &**file)).sheet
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
