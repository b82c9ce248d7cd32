//! Marking as the library offers it.

use super::Marked;
use crate::load::AnswerReader;
use crate::problem::Error;
use crate::worksheet::{SheetFile, Worksheet};

impl Worksheet {
    /// Marks an answer table, CSV or xlsx, and gives each student's name and score. Each question
    /// is worth 1. `name` is what errors call the table.
    ///
    /// ```
    /// let yaml = "exercises: [{pieces: e4 rH, proposals: [e4-f6, e4-e6]}]";
    /// let sheet = xqsheet::Worksheet::from_yaml("legs.yaml", yaml)?;
    /// assert_eq!(sheet.scores("marks.csv", "student,wrong\nMei,1B")?, [("Mei".to_owned(), 1.0)]);
    /// # Ok::<(), xqsheet::Error>(())
    /// ```
    pub fn scores(&self, name: &str, table: impl AsRef<[u8]>) -> Result<Vec<(String, f64)>, Error> {
        let files = [SheetFile::unnamed(self.clone())];
        let mut reader = AnswerReader::new(&files, None);
        reader.read(name, table.as_ref());
        let marked = reader.finish(name)?.into_iter().map(|entry| Marked::new(entry, &files));
        Ok(marked.map(|marked| (marked.student.clone(), marked.score())).collect())
    }
}
