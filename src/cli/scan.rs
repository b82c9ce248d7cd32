//! `scan`: an answer table from pictures of the pages that children marked.

use std::path::PathBuf;

use super::Outcome;
use super::console::print_json;
use crate::class::ClassSet;
use crate::diagnostic::{Error, Problem};
use crate::job::Job;

/// Read children's answers from scans or photos of the grid layout
#[derive(clap::Args)]
pub(super) struct Args {
    /// The sheet, or the class's folder
    sheet: PathBuf,
    /// JPEG, PNG, TIFF and PDF files, or folders of them, in any order and any way up
    #[arg(required = true)]
    pictures: Vec<PathBuf>,
    #[arg(long, value_parser = ["json"])]
    format: Option<String>,
}

impl Args {
    pub(super) fn run(&self, job: &Job) -> Result<Outcome, Error> {
        let scan = ClassSet::open(&self.sheet, job)?.scan(&self.pictures, false, job)?;
        print_json(&scan)?;
        if scan.copies.is_empty() { Problem::NoPageRead.fail() } else { Ok(Outcome::Success) }
    }
}
