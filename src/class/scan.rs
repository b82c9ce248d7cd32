//! Reading a class set's answers from pictures of its pages.

use std::path::PathBuf;

use super::ClassSet;
use crate::diagnostic::Error;
use crate::job::Job;
use crate::scan::Scan;

impl ClassSet {
    /// Reads files of pictures, and folders of them. A bad one is among the result's `unread`.
    /// `keeps_crops` is for showing the doubtful questions afterwards.
    pub(crate) fn scan(
        &self,
        pictures: &[PathBuf],
        keeps_crops: bool,
        job: &Job,
    ) -> Result<Scan, Error> {
        Scan::of(&self.files, pictures, keeps_crops, job)
    }
}
