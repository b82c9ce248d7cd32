//! Every picture in the files and folders given, read on all cores. None outlives its reading.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use rayon::prelude::*;

use super::page::{Miss, PageReader, Reading, Sighting, Unread, pictured, pointed_out};
use super::source::PictureFile;
use super::spool::Spool;
use super::{Crop, PictureOrigin};
use crate::base::diagnostic::{Error, FileProblem};
use crate::base::files::{all_files_in, shown};
use crate::base::job::{Job, Stage};
use crate::mark::scan::ScanProblem;
use crate::sheet::grid::{Cell, Rect, Setup};
use crate::sheet::worksheet::SheetFile;

/// What is kept of a page that was recognised.
pub(super) struct ReadPage {
    pub(super) sheet: usize,
    pub(super) number: usize,
    pub(super) setup: Setup,
    /// By each question's label.
    pub(super) readings: Vec<(String, Reading, Option<Crop>)>,
}

type PageOutcome = (PictureOrigin, Result<ReadPage, ScanProblem>);

/// In the order of the files and their pages.
pub(super) fn read(
    sheets: &[Arc<SheetFile>],
    paths: &[PathBuf],
    spool: Option<&Spool>,
    job: &Job,
) -> Result<Vec<PageOutcome>, Error> {
    let reader = PageReader::new(sheets);
    let files = files(paths);
    job.start(Stage::Scanning, files.len());
    // A file is opened only when a core is free for it, so few are open at once.
    let pictures = files.into_iter().flat_map(|(path, problem)| {
        let source = problem.map_or_else(|| PictureFile::open(&path).map(Arc::new), Err);
        let pages = source.as_ref().map_or(1, |source| source.pages().max(1));
        source.iter().for_each(|_| job.protect(&path));
        job.add_steps(pages - 1);
        let origin = move |page| PictureOrigin {
            file: shown(&path),
            page,
            is_one_of_many: pages > 1,
            pointed_out: None,
        };
        (1..=pages).map(move |page| (origin(page), source.clone()))
    });
    let look = |(order, (origin, source)): (
        usize,
        (PictureOrigin, Result<Arc<PictureFile>, ScanProblem>),
    )| {
        job.unless_stopped()?;
        let mut pages = Vec::new();
        match source.and_then(|source| source.page(origin.page - 1)) {
            Err(problem) => pages.push((origin, Err(problem))),
            Ok(picture) => {
                for sighting in reader.read(&picture) {
                    pages.push(match sighting {
                        Ok(sighting) => (origin.clone(), Ok(kept(sighting, sheets, spool)?)),
                        Err(Miss { why, outline }) => {
                            let keep = |(spool, outline): (&Spool, _)| {
                                spool.put(pointed_out(&picture.grey, outline).into(), None)
                            };
                            let pointed_out = spool.zip(outline).map(keep).transpose()?;
                            (
                                PictureOrigin { pointed_out, ..origin.clone() },
                                Err(explained(why, sheets)),
                            )
                        }
                    });
                }
            }
        }
        job.step();
        Ok((order, pages))
    };
    let mut read =
        pictures.enumerate().par_bridge().map(look).collect::<Result<Vec<_>, Error>>()?;
    read.sort_by_key(|(order, _)| *order);
    Ok(read.into_iter().flat_map(|(_, pages)| pages).collect())
}

/// Each file once, and each folder that gives none, with the reason.
fn files(paths: &[PathBuf]) -> Vec<(PathBuf, Option<ScanProblem>)> {
    let is_litter = |path: &Path| {
        let name = path.file_name().unwrap_or_default();
        ["Thumbs.db", "desktop.ini"].iter().any(|litter| name.eq_ignore_ascii_case(litter))
    };
    let inside = |path: &PathBuf| match path.is_dir().then(|| all_files_in(path)) {
        None => vec![(path.clone(), None)],
        Some(Err(error)) => {
            let cause = match error.problem() {
                Some(FileProblem::CannotRead { cause }) => cause.clone(),
                _ => error.message(),
            };
            vec![(error.file().into(), Some(ScanProblem::CannotRead { cause }))]
        }
        Some(Ok(files)) if files.iter().all(|it| is_litter(it)) => {
            vec![(path.clone(), Some(ScanProblem::NoPictures))]
        }
        Some(Ok(files)) => files.into_iter().map(|it| (it, None)).collect(),
    };
    let mut seen = HashSet::new();
    let mut is_new = |path: &PathBuf| seen.insert(path.canonicalize().unwrap_or(path.clone()));
    paths.iter().flat_map(inside).filter(|(path, _)| !is_litter(path) && is_new(path)).collect()
}

fn board_in_picture(cell @ Cell { board, .. }: &Cell) -> Rect {
    let Rect { x, y, w, h } = pictured(cell);
    Rect { x: (board.x - x) / w, y: (board.y - y) / h, w: board.w / w, h: board.h / h }
}

fn kept(
    sighting: Sighting,
    sheets: &[Arc<SheetFile>],
    spool: Option<&Spool>,
) -> Result<ReadPage, Error> {
    let mut readings = Vec::new();
    let pages = sighting.setup.pages(&sheets[sighting.sheet].sheet);
    for (cell, printed) in sighting.cells.into_iter().zip(&pages[sighting.page - 1]) {
        let crop = spool
            .map(|it| {
                it.put(cell.picture.into(), Some((printed.window, board_in_picture(printed))))
            })
            .transpose()?;
        readings.extend(
            cell.readings.into_iter().map(|(label, reading)| (label, reading, crop.clone())),
        );
    }
    Ok(ReadPage { sheet: sighting.sheet, number: sighting.page, setup: sighting.setup, readings })
}

fn explained(unread: Unread, sheets: &[Arc<SheetFile>]) -> ScanProblem {
    match unread {
        Unread::Blank => ScanProblem::BlankPage,
        Unread::NoCode => ScanProblem::NoPageCode,
        Unread::AnotherPage => ScanProblem::AnotherPage,
        Unread::NewerLayout => ScanProblem::NewerPage,
        Unread::OtherSheet { code } => ScanProblem::PageOfOtherSheet { code },
        Unread::OtherCopy { code } => ScanProblem::PageOfOtherCopy { code },
        Unread::NotAligned { sheet, page } => {
            ScanProblem::PageNotAligned { page, whose: super::copy::whose(&sheets[sheet]).into() }
        }
    }
}
