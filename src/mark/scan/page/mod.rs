//! One picture: whose pages it shows, and what is marked on each.
//!
//! The QR code names a page. The corner marks and then the boards' own lines say where each
//! millimetre of it lies, however it is bent. The child's ink is what the page did not print.

mod align;
mod boxes;
mod cells;
mod circles;
mod filters;
mod habits;
mod mapping;
mod marks;
mod modules;
mod network;
mod patch;
mod photo;
mod placed;
mod pointing;
mod printed;
mod qr;
mod strays;
mod window;

use std::collections::HashMap;
use std::sync::Arc;

use image::GrayImage;
use rayon::prelude::*;

pub(super) use self::cells::pictured;
use self::marks::{Overview, Square};
use self::photo::Photo;
use self::placed::{Placed, encloses, other_pages, round};
pub(super) use self::pointing::pointed_out;
use self::qr::QrCode;
use super::source::Decoded;
use crate::sheet::grid::{Setup, Stamp};
use crate::sheet::question::Answer;
use crate::sheet::worksheet::SheetFile;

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
    /// Something else, or a page of which too little shows.
    NoCode,
    /// Corner marks show a page, whose QR code is hidden or too blurred.
    AnotherPage,
    /// Printed by a later release.
    NewerLayout,
    OtherSheet {
        code: String,
    },
    /// These questions, but for a student or a file that the class set does not have.
    OtherCopy {
        code: String,
    },
    /// Its code was read, but the rest is covered, or not where it should be.
    NotAligned {
        sheet: usize,
        page: usize,
    },
}

/// What could not be read, and its outline in the picture if it is a page.
pub(crate) struct Miss {
    pub(crate) why: Unread,
    pub(crate) outline: Option<[Xy; 4]>,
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
    /// Each file's, as a stamp has it.
    owners: Vec<u64>,
}

impl<'a> PageReader<'a> {
    pub(crate) fn new(files: &'a [Arc<SheetFile>]) -> Self {
        let mut by_code: HashMap<String, Vec<usize>> = HashMap::new();
        for (place, file) in files.iter().enumerate() {
            by_code.entry(file.sheet.code()).or_default().push(place);
        }
        Self { files, by_code, owners: files.iter().map(|it| Stamp::owner_of(it)).collect() }
    }

    /// An entry for each page, from the top of the picture down. There is at least one.
    pub(crate) fn read(&self, picture: &Decoded) -> Vec<Result<Sighting, Miss>> {
        let nothing = |why| vec![Err(Miss { why, outline: None })];
        let photo = Photo::of(picture);
        let Some(overview) = Overview::of(&photo) else { return nothing(Unread::NoCode) };
        let squares = overview.squares();
        let place_all = |codes: &[QrCode]| -> Vec<_> {
            codes.par_iter().map(|code| self.place(&photo, code, &squares)).collect()
        };
        let mut codes = qr::beside_marks(&photo, &overview, &squares);
        let mut pages = place_all(&codes);
        if codes.is_empty() && overview.is_blank() {
            return nothing(Unread::Blank);
        }
        let mut others = other_pages(&codes, &pages, &overview, &squares);
        if codes.is_empty() || !others.is_empty() {
            qr::anywhere(&photo, &mut codes, |codes| {
                pages.extend(place_all(&codes[pages.len()..]));
                others = other_pages(codes, &pages, &overview, &squares);
                others.is_empty()
            });
        }
        if codes.is_empty() && others.is_empty() {
            return nothing(Unread::NoCode);
        }
        let mut pages = Vec::from_iter(codes.iter().zip(pages));
        pages.sort_by(|a, b| a.0.centre().1.total_cmp(&b.0.centre().1));
        let read = |(own, placed): (&QrCode, Result<Placed, Unread>)| {
            let placed = placed?;
            let Placed { sheet, page, setup, .. } = placed;
            let edges = placed.outline(-8.0);
            // Nothing shows through a page, so a code within its edges is on one that lies over it.
            let lies_over = |other: &QrCode| {
                other.is_mirrored == own.is_mirrored
                    && !own.covers(other.centre())
                    && encloses(&edges, other.centre())
            };
            if codes.iter().any(lies_over) {
                return Err(Unread::NotAligned { sheet, page });
            }
            let printed = &setup.pages(&self.files[sheet].sheet)[page - 1];
            let cells = cells::read(&photo, placed.step, &placed.mapping, setup, printed);
            Ok(Sighting { sheet, page, setup, cells })
        };
        let pointing = |(code, placed): (&QrCode, _)| {
            read((code, placed)).map_err(|why| Miss {
                why,
                outline: Some(round([code.centre()].into_iter(), code.side())),
            })
        };
        let others = others
            .into_par_iter()
            .map(|it| Err(Miss { why: Unread::AnotherPage, outline: Some(it) }));
        pages.into_par_iter().map(pointing).chain(others).collect()
    }

    fn place(&self, photo: &Photo, code: &QrCode, squares: &[Square]) -> Result<Placed, Unread> {
        let stamp = Stamp::read(&code.text).ok_or(Unread::NewerLayout)?;
        let sheet = self.whose(&stamp)?;
        let page = stamp.page;
        let setup = stamp.setup;
        let not_aligned = Unread::NotAligned { sheet, page };
        let pages = setup.pages(&self.files[sheet].sheet);
        let cells = pages.get(page - 1).ok_or(not_aligned.clone())?;
        let step = code.scale() / patch::SCALE;
        let (grey, pixel) = photo.grey_for(step);
        let shrunk = |(x, y): Xy| (x / pixel, y / pixel);
        let square = |it: &Square| Square { centre: shrunk(it.centre), side: it.side / pixel };
        let squares = Vec::from_iter(squares.iter().map(square));
        let mapping = align::align(grey, setup, cells, code.finders.map(shrunk), &squares);
        Ok(Placed { sheet, page, setup, step, pixel, mapping: mapping.ok_or(not_aligned)? })
    }

    /// A file may have been renamed since, so its name counts only between equals.
    fn whose(&self, stamp: &Stamp) -> Result<usize, Unread> {
        let code = || stamp.code.clone();
        let sheets =
            self.by_code.get(&stamp.code).ok_or_else(|| Unread::OtherSheet { code: code() })?;
        let is_own =
            |place: &usize| self.owners[*place] == stamp.owner && stamp.fits_class(&self.owners);
        let mut sheets = Vec::from_iter(sheets.iter().copied().filter(is_own));
        if sheets.len() > 1 {
            sheets.retain(|it| Stamp::name_of(&self.files[*it]) == stamp.file);
        }
        if let [only] = sheets[..] { Ok(only) } else { Err(Unread::OtherCopy { code: code() }) }
    }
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
