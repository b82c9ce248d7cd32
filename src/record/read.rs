//! From a class file to a term, with every paper marked again.

use std::collections::{BTreeMap, HashMap};
use std::path::Path;
use std::sync::Arc;

use rayon::prelude::*;
use rusqlite::{Params, Row};

use super::{Access, ClassFile, Stored};
use crate::diagnostic::{Error, Problem};
use crate::grade::{Assignment, Handout, Key, Paper, Pupil, StudentResult, Term};
use crate::job::Job;
use crate::load::read_stored;
use crate::question::Response;
use crate::words::stable_hash;
use crate::worksheet::{SheetFile, Student, Worksheet};

/// A copy's key, checksum, owner, stem and unclaimed cells.
type CopyRow = (Key, i64, Option<Key>, String, Option<String>);

pub(super) fn checksum(worksheet: &str) -> i64 {
    stable_hash(worksheet).cast_signed()
}

impl Term {
    pub(crate) fn open(path: &Path, job: &Job) -> Result<Self, Error> {
        job.protect(path);
        ClassFile::with(path, Access::Read, |file| file.term(&Self::default()))
    }
}

impl ClassFile {
    pub(super) fn rows<T>(&self, query: &str, values: impl Params) -> Stored<Vec<T>>
    where
        T: for<'a> TryFrom<&'a Row<'a>, Error = rusqlite::Error>,
    {
        let mut statement = self.0.prepare_cached(query)?;
        Ok(statement.query_map(values, |row| T::try_from(row))?.collect::<Result<_, _>>()?)
    }

    pub(crate) fn pupils(&self) -> Stored<Vec<Pupil>> {
        let rows = self.rows("SELECT key, name, id, has_left FROM student ORDER BY key", [])?;
        let pupil =
            |(key, name, id, has_left)| Pupil { key, student: Student { name, id }, has_left };
        Ok(rows.into_iter().map(pupil).collect())
    }

    /// Whatever has not changed since `earlier` is taken from it, and not marked again.
    pub(crate) fn term(&self, earlier: &Term) -> Stored<Term> {
        let pupils = self.pupils()?;
        let students = HashMap::from_iter(pupils.iter().map(|it| (it.key, &it.student)));
        let rows = self.rows("SELECT key, name, date FROM assignment ORDER BY date, key", [])?;
        let assignment = |(key, name, date): (Key, String, String)| {
            let earlier = earlier.assignments.iter().find(|it| it.key == key);
            let copies = self.copies(key, earlier)?;
            let papers = self.papers(key, &copies, &students, earlier)?;
            let query =
                "SELECT copy, label FROM doubt JOIN copy ON copy.key = copy WHERE assignment = ?";
            Ok(Assignment { key, name, date, copies, papers, doubts: self.rows(query, [key])? })
        };
        let assignments = rows.into_iter().map(assignment).collect::<Stored<_>>()?;
        Ok(Term { pupils, assignments })
    }

    fn copies(&self, assignment: Key, earlier: Option<&Assignment>) -> Stored<Vec<Handout>> {
        let known: HashMap<_, _> = earlier
            .iter()
            .flat_map(|it| &it.copies)
            .map(|it| ((it.key, it.checksum), &it.file))
            .collect();
        let query = "SELECT key, checksum, owner, stem, unclaimed FROM copy WHERE assignment = ? ORDER BY key";
        let rows: Vec<CopyRow> = self.rows(query, [assignment])?;
        let mut texts: HashMap<Key, String> = HashMap::new();
        for (key, ..) in rows.iter().filter(|it| !known.contains_key(&(it.0, it.1))) {
            texts.extend(self.rows("SELECT key, worksheet FROM copy WHERE key = ?", [key])?);
        }
        let handout = |(key, sum, owner, stem, cells): CopyRow| {
            let read = || {
                let text = texts.get(&key).filter(|text| checksum(text) == sum)?;
                let sheet = Worksheet::from_yaml(&stem, text).ok()?;
                Some(Arc::new(SheetFile {
                    is_built_in: false,
                    path: format!("{stem}.yaml"),
                    stem,
                    origin: None,
                    sheet,
                }))
            };
            let file = known.get(&(key, sum)).map(|it| Arc::clone(it)).or_else(read)?;
            let unclaimed =
                cells.map(|cells| responses(&file, &cells).ok_or(())).transpose().ok()?;
            Some(Handout { key, owner, checksum: sum, unclaimed, file })
        };
        let copies: Option<_> = rows.into_par_iter().map(handout).collect();
        Ok(copies.ok_or(Problem::DamagedClassFile)?)
    }

    fn papers(
        &self,
        assignment: Key,
        copies: &[Handout],
        students: &HashMap<Key, &Student>,
        earlier: Option<&Assignment>,
    ) -> Stored<BTreeMap<Key, Paper>> {
        let rows =
            self.rows("SELECT student, copy, cells FROM paper WHERE assignment = ?", [assignment])?;
        let paper = |(pupil, copy, cells): (Key, Key, String)| {
            let (student, file) =
                (*students.get(&pupil)?, &copies.iter().find(|it| it.key == copy)?.file);
            let is_same = |it: &&Paper| {
                it.cells == cells
                    && it.result.student == *student
                    && Arc::ptr_eq(&it.result.file, file)
            };
            let known = earlier.and_then(|it| it.papers.get(&pupil)).filter(is_same);
            let marked = || {
                Some(Arc::new(StudentResult::new(student.clone(), file, responses(file, &cells)?)))
            };
            let result = known.map(|it| Arc::clone(&it.result)).or_else(marked)?;
            Some((pupil, Paper { copy, cells, result }))
        };
        let papers: Option<_> = rows.into_par_iter().map(paper).collect();
        Ok(papers.ok_or(Problem::DamagedClassFile)?)
    }
}

fn responses(file: &SheetFile, cells: &str) -> Option<Vec<Response>> {
    let cells: HashMap<String, String> = serde_json::from_str(cells).ok()?;
    file.sheet
        .questions()
        .map(|(_, it)| read_stored(cells.get(&it.label)?, it.task.shape()))
        .collect()
}
