//! Marking a class set from its answer tables.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use rayon::prelude::*;

use super::ClassSet;
use crate::base::diagnostic::{Error, Problem};
use crate::base::files::{all_files_in, has_extension, shown};
use crate::base::job::Job;
use crate::mark::grade::{Gaps, PaperState, Results, StudentResult};
use crate::mark::tables::{AnswerOptions, AnswerReader, StudentAnswers, TableProblem};
use crate::sheet::worksheet::{Student, Worksheet};
use crate::sheet_set::SetProblem;

impl ClassSet {
    /// Marks an answer table's bytes. `name` is what errors call the table.
    pub fn grade_table(&self, name: &str, table: &[u8], job: &Job) -> Result<Results, Error> {
        self.grade_tables(name, &[(name, table)], &AnswerOptions::default(), job)
    }

    /// Marks tables, each with its own name, as one.
    pub(crate) fn grade_tables(
        &self,
        name: &str,
        tables: &[(impl AsRef<str>, impl AsRef<[u8]>)],
        options: &AnswerOptions,
        job: &Job,
    ) -> Result<Results, Error> {
        let mut reader = AnswerReader::new(&self.files, options, job);
        tables
            .iter()
            .for_each(|(name, bytes)| reader.read(name.as_ref(), bytes.as_ref(), tables.len() > 1));
        self.marked(reader, name)
    }

    /// Marks an answer table, or a folder of them, unless a sheet has a wrong claim.
    pub(crate) fn grade(
        &self,
        answers: &Path,
        options: &AnswerOptions,
        job: &Job,
    ) -> Result<Results, Error> {
        self.verify()?;
        job.protect(answers);
        let is_table = |path: &PathBuf| {
            has_extension(path, &["csv", "tsv", "txt", "xlsx", "xlsm", "xls", "ods"])
        };
        let (tables, others) = match answers.is_dir() {
            true => all_files_in(answers)?.into_iter().partition(is_table),
            false => (vec![answers.to_owned()], Vec::new()),
        };
        others.iter().for_each(|other| job.note(SetProblem::NotATable.in_file(&shown(other))));
        let mut reader = AnswerReader::new(&self.files, options, job);
        for table in &tables {
            reader.read(&shown(table), &job.read(table)?, tables.len() > 1);
        }
        let twins = ["csv", "xlsx"].map(|extension| answers.with_extension(extension));
        let twin = twins.iter().find(|twin| *twin != answers && twin.is_file());
        self.marked(reader, &shown(answers)).map_err(|error| match twin {
            Some(twin) if error.has(|it| matches!(it, TableProblem::NoRows)) => {
                SetProblem::OtherTable { other: shown(twin) }.in_file(&shown(answers)).into()
            }
            _ => error,
        })
    }

    fn marked(&self, reader: AnswerReader, name: &str) -> Result<Results, Error> {
        let entries = reader.finish(name)?.into_par_iter();
        let mark = |it: StudentAnswers| {
            let if_empty = if it.is_absent { PaperState::Absent } else { PaperState::NotMarked };
            let gaps = Gaps { untried: 0, if_empty: Some(if_empty) };
            StudentResult::new(it.student, &self.files[it.sheet], it.responses, gaps)
        };
        let mut students: Vec<StudentResult> = entries.map(mark).collect();
        StudentResult::diagnose_together(&mut students);
        let mut rows: HashMap<String, Vec<&Student>> = HashMap::new();
        students
            .iter()
            .for_each(|it| rows.entry(it.student.name_key()).or_default().push(&it.student));
        let is_missing = |owner: &Student| {
            !rows.get(&owner.name_key()).into_iter().flatten().any(|it| it.may_be(owner))
        };
        let missing = self.sheets().filter_map(Worksheet::owner).filter(is_missing).collect();
        Ok(Results::new(students, missing))
    }
}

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
        let results =
            ClassSet::from(self.clone()).grade_table(name, table.as_ref(), &Job::default())?;
        Ok(results.students().iter().map(|it| (it.name().to_owned(), it.score())).collect())
    }
}
