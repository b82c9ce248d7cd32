//! `SHEET:IDS`: a sheet, or some of its exercises.

use std::path::{Path, PathBuf};

use crate::base::diagnostic::{Diagnostic, Problem};
use crate::base::words::{comparable, items};
use crate::sheet::worksheet::Exercise;
use crate::sheet_set::SetProblem;

/// A file or a built-in sheet, and ids or ranges such as `2,4-6`. With none, the whole sheet.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct SheetSource {
    pub(crate) sheet: PathBuf,
    pub(crate) ids: Option<String>,
}

impl From<&str> for SheetSource {
    fn from(text: &str) -> Self {
        Self::within(Path::new(""), text)
    }
}

impl SheetSource {
    /// Reads `SHEET[:IDS]`. A colon in a drive or in the name of a file that exists starts no ids.
    pub(super) fn within(folder: &Path, text: &str) -> Self {
        let is_drive = |sheet: &str| cfg!(windows) && sheet.len() == 1;
        let split = text.rsplit_once([':', '：']).filter(|(sheet, ids)| {
            !(sheet.is_empty()
                || is_drive(sheet)
                || ids.contains(['/', '\\'])
                || folder.join(text).exists())
        });
        let (sheet, ids) = split.unzip();
        Self { sheet: sheet.unwrap_or(text).into(), ids: ids.map(str::to_owned) }
    }
}

/// The places of the exercises with these ids, in the order asked for. A range runs in the order
/// of the sheet, and an id may itself hold a dash.
pub(super) fn places_of(all: &[Exercise], ids: Option<&str>) -> Result<Vec<usize>, Diagnostic> {
    let Some(ids) = ids else { return Ok((0..all.len()).collect()) };
    let known = Vec::from_iter(all.iter().map(|it| comparable(&it.id)));
    let place = |id: &str| known.iter().position(|it| it == id.trim());
    let unknown = |text: &str| {
        let ids = all.iter().take(30).map(|it| it.id.clone());
        let ids = ids.chain((all.len() > 30).then(|| "…".to_owned())).collect();
        SetProblem::NoSuchExercise { text: text.into(), ids }
    };
    let mut places = Vec::new();
    for item in items(ids) {
        let text = comparable(item);
        let range = |(at, _)| place(&text[..at]).zip(place(&text[at + 1..]));
        let ends =
            place(&text).map(|at| (at, at)).or_else(|| text.match_indices('-').find_map(range));
        let (from, to) = ends.ok_or_else(|| unknown(item))?;
        if from > to {
            let first = (&all[to].id).into();
            let last = (&all[from].id).into();
            return SetProblem::BackwardRange { text: item.into(), first, last }.fail();
        }
        places.extend(from..=to);
    }
    if places.is_empty() { unknown(ids).fail() } else { Ok(places) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_drives_colon_starts_no_ids() {
        let source = |sheet: &str, ids: Option<&str>| SheetSource {
            sheet: sheet.into(),
            ids: ids.map(Into::into),
        };
        assert_eq!(SheetSource::from(r"C:\x\mine.yaml:3"), source(r"C:\x\mine.yaml", Some("3")));
        assert_eq!(SheetSource::from(r"C:\x\mine.yaml"), source(r"C:\x\mine.yaml", None));
        assert_eq!(SheetSource::from("C:/mine.yaml"), source("C:/mine.yaml", None));
        assert_eq!(SheetSource::from("cannon：2，4-6"), source("cannon", Some("2，4-6")));
    }
}
