//! Reading children's marks from pictures of the grid layout's pages.
#![allow(clippy::result_large_err, reason = "a result is moved a few times a page")]

mod copy;
mod guard;
mod json;
mod page;
mod pile;
mod problem;
mod source;
mod spool;

pub(crate) use self::problem::ScanProblem;

use std::fmt;
use std::path::PathBuf;
use std::sync::Arc;

pub(crate) use copy::{ScannedAnswer, ScannedCopy, Sighting};
pub(crate) use spool::Crop;

use self::spool::Spool;
use crate::base::diagnostic::{Diagnostic, Error, Problem};
use crate::base::job::Job;
use crate::sheet::worksheet::{SheetFile, Student};

/// What a pile of pictures says. It needs none of their files any more.
pub(crate) struct Scan {
    /// Each copy of which a page was read, in the class's order.
    pub(crate) copies: Vec<ScannedCopy>,
    /// The students of whose copies none was.
    pub(crate) unseen: Vec<Student>,
    /// In the order of the files and their pages.
    pub(crate) unread: Vec<(PictureOrigin, ScanProblem)>,
}

/// Where a picture came from.
#[derive(Clone)]
pub(crate) struct PictureOrigin {
    pub(crate) file: String,
    /// From 1.
    pub(crate) page: usize,
    pub(crate) is_one_of_many: bool,
    /// The picture with the page outlined, where that page was seen and not read, and pictures are kept.
    pub(crate) pointed_out: Option<Crop>,
}

impl fmt::Display for PictureOrigin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.file)?;
        if self.is_one_of_many { write!(f, ", page {}", self.page) } else { Ok(()) }
    }
}

impl PictureOrigin {
    pub(crate) fn note(&self, problem: ScanProblem) -> Diagnostic {
        problem.in_file(&self.to_string()).into_note()
    }
}

impl Scan {
    pub(crate) fn of(
        files: &[Arc<SheetFile>],
        pictures: &[PathBuf],
        keeps_crops: bool,
        job: &Job,
    ) -> Result<Self, Error> {
        let spool = keeps_crops.then(Spool::new).transpose()?;
        let mut seen = Vec::from_iter(files.iter().map(|_| Vec::new()));
        let mut unread = Vec::new();
        for (origin, picture) in pile::read(files, pictures, spool.as_ref(), job)? {
            match picture {
                Ok(page) => seen[page.sheet].push((origin, page)),
                Err(problem) => unread.push((origin, problem)),
            }
        }
        let mut copies = Vec::new();
        let mut unseen = Vec::new();
        for (file, pages) in files.iter().zip(seen) {
            match ScannedCopy::merged(file, &pages, job) {
                Some(copy) => copies.push(copy),
                None => unseen.extend(file.sheet.owner()),
            }
        }
        Ok(Self { copies, unseen, unread })
    }

    /// Each reason once, since a pile may have hundreds of blank backs. Those come last.
    pub(crate) fn unread_by_reason(&self) -> Vec<(&ScanProblem, Vec<&PictureOrigin>)> {
        let mut groups: Vec<(&ScanProblem, Vec<&PictureOrigin>)> = Vec::new();
        for (origin, problem) in &self.unread {
            match groups.iter_mut().find(|(known, _)| *known == problem) {
                Some((_, origins)) => origins.push(origin),
                None => groups.push((problem, vec![origin])),
            }
        }
        groups.sort_by_key(|(problem, _)| **problem == ScanProblem::BlankPage);
        groups
    }
}
