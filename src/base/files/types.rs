//! What a file's name says that it holds.

use std::path::Path;

use super::shown;
use crate::base::diagnostic::{Diagnostic, FileProblem, Problem};
use crate::base::words::fold;

/// `None` for a name that promises nothing, such as `marks.txt`.
pub(crate) fn type_of(path: &Path) -> Option<&'static str> {
    const KNOWN: &str = "csv tsv doc docx gif html jpeg jpg json ods odt pdf pgn png pptx svg webp xls xlsx xml yaml zip";
    match &*fold(path.extension()?.to_str()?).to_lowercase() {
        "htm" => Some("html"),
        "yml" => Some("yaml"),
        extension => KNOWN.split(' ').find(|known| *known == extension),
    }
}

pub(crate) fn require_type(path: Option<&Path>, actual: &'static str) -> Result<(), Diagnostic> {
    match path.and_then(|path| Some((path, type_of(path).filter(|named| *named != actual)?))) {
        Some((path, named)) => {
            Err(FileProblem::WrongFileType { named, actual }.in_file(&shown(path)))
        }
        None => Ok(()),
    }
}
