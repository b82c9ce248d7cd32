//! One picture: whose page it is, and what is marked on it.
//!
//! The QR code names the page. The corner marks and then the boards' own lines say where each
//! millimetre of it lies, however it is bent. The child's ink is what the page did not print.

mod align;
mod boxes;
mod circles;
mod filters;
mod mapping;
mod marks;
mod patch;
mod printed;
mod qr;
mod strays;

use std::collections::HashMap;
use std::sync::Arc;

use image::GrayImage;

use self::mapping::Mapping;
use self::patch::Patch;
use crate::paper::{Cell, Choice, Rect, Setup, Stamp};
use crate::question::{Answer, Points, Shape, Verdict};
use crate::worksheet::SheetFile;

type Xy = (f32, f32);

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Reading {
    Blank,
    Given(Answer),
    Doubtful,
}

/// Why a picture is nobody's answers.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Unread {
    Blank,
    /// Something else, or a page whose QR code is hidden or too blurred.
    NoCode,
    /// Printed by a later release.
    NewerLayout,
    OtherSheet {
        code: String,
    },
    /// These questions, but for a student or a file that the class set does not have.
    OtherCopy {
        code: String,
    },
    /// Its code was read, but the rest is not where it should be.
    NotAligned {
        sheet: usize,
        page: usize,
    },
}

/// A page that was recognised.
pub(crate) struct Sighting {
    /// The sheet's place in the class set.
    pub(crate) sheet: usize,
    /// From 1.
    pub(crate) page: usize,
    pub(crate) setup: Setup,
    pub(crate) cells: Vec<CellSighting>,
}

pub(crate) struct CellSighting {
    /// Each question's label and what was marked.
    pub(crate) readings: Vec<(String, Reading)>,
    /// The cell, straightened.
    pub(crate) picture: GrayImage,
}

/// Reads the pages of one class set.
pub(crate) struct PageReader<'a> {
    files: &'a [Arc<SheetFile>],
    by_code: HashMap<String, Vec<usize>>,
}

impl<'a> PageReader<'a> {
    pub(crate) fn new(files: &'a [Arc<SheetFile>]) -> Self {
        let mut by_code: HashMap<String, Vec<usize>> = HashMap::new();
        for (place, file) in files.iter().enumerate() {
            by_code.entry(file.sheet.code()).or_default().push(place);
        }
        Self { files, by_code }
    }

    /// The picture is best between 1,500 and 3,000 pixels long.
    pub(crate) fn read(&self, picture: &GrayImage) -> Result<Sighting, Unread> {
        let overview = marks::Overview::of(picture).ok_or(Unread::NoCode)?;
        let squares = overview.squares();
        let unknown = || if overview.is_blank() { Unread::Blank } else { Unread::NoCode };
        let code = qr::find(picture, &squares).ok_or_else(unknown)?;
        let stamp = Stamp::read(&code.text).ok_or(Unread::NewerLayout)?;
        let (sheet, page, setup) = (self.whose(&stamp)?, stamp.page, stamp.setup);
        let not_aligned = Unread::NotAligned { sheet, page };
        let pages = setup.pages(&self.files[sheet].sheet);
        let cells = pages.get(page - 1).ok_or(not_aligned.clone())?;
        let mapping = align::align(picture, setup, cells, &code, &squares).ok_or(not_aligned)?;
        Ok(Sighting { sheet, page, setup, cells: read_cells(picture, &mapping, cells) })
    }

    /// A file may have been renamed since, so its name counts only between equals.
    fn whose(&self, stamp: &Stamp) -> Result<usize, Unread> {
        let code = || stamp.code.clone();
        let sheets =
            self.by_code.get(&stamp.code).ok_or_else(|| Unread::OtherSheet { code: code() })?;
        let own = |place: &usize| Stamp::new(&self.files[*place], stamp.setup, stamp.page);
        let mut sheets =
            Vec::from_iter(sheets.iter().copied().filter(|it| own(it).owner == stamp.owner));
        if sheets.len() > 1 {
            sheets.retain(|it| own(it) == *stamp);
        }
        if let [only] = sheets[..] { Ok(only) } else { Err(Unread::OtherCopy { code: code() }) }
    }
}

/// What a cell's picture shows: marks spill over its edges.
pub(super) fn pictured(cell: &Cell) -> Rect {
    let Rect { x, y, w, h } = cell.area;
    Rect { x: x - 2.0, y: y - 1.0, w: w + 4.0, h: h + 2.0 }
}

fn read_cells(picture: &GrayImage, mapping: &Mapping, cells: &[Cell]) -> Vec<CellSighting> {
    let straighten = |cell: &Cell| {
        let area = pictured(cell);
        let straight = mapping.straighten(picture, area, patch::SCALE);
        (Patch::new(&straight, area, cell), straight)
    };
    let patches = Vec::from_iter(cells.iter().map(straighten));
    let marks = Vec::from_iter(cells.iter().zip(&patches).flat_map(|(cell, it)| it.0.marks(cell)));
    // With no mark to go by, it may be a hard pencil.
    let pen = if marks.is_empty() { 0.25 } else { quantile(marks, 0.45) };
    let ghost = quantile(patches.iter().map(|it| it.0.show_through()), 0.45);
    let read = |(cell, (mut patch, straight)): (&Cell, (Patch, GrayImage))| {
        patch.set_pen(pen, ghost);
        read_cell(cell, &patch, straight)
    };
    cells.iter().zip(patches).map(read).collect()
}

fn read_cell(cell: &Cell, patch: &Patch, straight: GrayImage) -> CellSighting {
    let ticked = boxes::ticked(patch, cell);
    let circled = if cell.is_circled() {
        circles::circled(patch, cell, ticked.iter().any(|it| it.flatten().is_some()))
    } else {
        Some(Points::new())
    };
    let reading = |shape: Shape, ticked: Option<Option<Choice>>| {
        let (ticked, circled) = (ticked?, circled.clone()?);
        Some(Reading::Given(match (ticked, circled.is_empty(), shape) {
            (None, true, _) => return Some(Reading::Blank),
            (None, false, _) | (Some(_), true, Shape::Points) => Answer::Points(circled),
            (Some(_), false, _) => return None,
            (Some(Choice::Passes(passes)), ..) => {
                Answer::Verdict(Verdict { passes: Some(passes), ..Verdict::default() })
            }
            (Some(Choice::Number(count)), ..) => Answer::Moves(Some(count)),
            (Some(_), ..) => Answer::Moves(None),
        }))
    };
    let readings = cell.questions.iter().zip(ticked).map(|(question, ticked)| {
        (
            question.label.clone(),
            reading(question.task.shape(), ticked).unwrap_or(Reading::Doubtful),
        )
    });
    CellSighting { readings: readings.collect(), picture: straight }
}

fn distance(a: Xy, b: Xy) -> f32 {
    ((a.0 - b.0).powi(2) + (a.1 - b.1).powi(2)).sqrt()
}

/// The value that this share of them lie below; 0 if there are none.
fn quantile(values: impl IntoIterator<Item = f32>, share: f32) -> f32 {
    let mut values = Vec::from_iter(values);
    let place = (values.len() as f32 * share) as usize;
    if place < values.len() { *values.select_nth_unstable_by(place, f32::total_cmp).1 } else { 0.0 }
}
