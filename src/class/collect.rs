//! Adding scanned pages and answer tables to an assignment that a class file already has.

use std::sync::Arc;

use super::ClassSet;
use crate::diagnostic::{Error, Problem};
use crate::grade::{Assignment, Handout, Mark, Results, Term};
use crate::job::Job;
use crate::question::Response;
use crate::record::{ClassFile, Stored};
use crate::scan::{Copy, Outcome, Scan};
use crate::worksheet::SheetFile;

impl Assignment {
    fn set(&self, files: impl Iterator<Item = Arc<SheetFile>>) -> ClassSet {
        ClassSet { name: self.name.clone(), is_folder: true, files: files.collect() }
    }

    /// Every copy that may have been printed.
    pub(crate) fn printed(&self) -> ClassSet {
        self.set(self.copies.iter().map(|it| Arc::clone(&it.file)))
    }

    /// The copies to print now: the latest of each, and none for a student who has left.
    pub(crate) fn to_print(&self, term: &Term) -> ClassSet {
        let is_latest = |copy: &&Handout| {
            !self.copies.iter().any(|it| it.key > copy.key && it.file.stem == copy.file.stem)
        };
        let is_wanted = |copy: &&Handout| {
            !term.pupils.iter().any(|it| it.has_left && Some(it.key) == copy.owner)
        };
        let mut set = self.set(
            self.copies.iter().filter(is_latest).filter(is_wanted).map(|it| Arc::clone(&it.file)),
        );
        set.files.sort_by(|a, b| a.stem.cmp(&b.stem));
        set
    }

    /// Each student's copy under their present name, as an answer table knows it.
    pub(crate) fn to_mark(&self, term: &Term) -> ClassSet {
        let named = term.pupils.iter().filter_map(|pupil| {
            Some(self.copy_of(pupil.key)?.file.for_student(Some(pupil.student.clone())))
        });
        self.set(named.map(Arc::new))
    }
}

impl ClassFile {
    /// Records results that were marked against `to_mark`, and returns how many.
    pub(crate) fn add_table(&self, assignment: &Assignment, results: &Results) -> Stored<usize> {
        let rows = Vec::from_iter(results.students().iter().filter(|it| it.has_answers()));
        for (result, pupil) in rows.iter().zip(self.keys_of(rows.iter().map(|it| &it.student))?) {
            let copy = assignment.copies.iter().rfind(|it| {
                it.file.stem == result.file.stem && it.file.sheet.code() == result.file.sheet.code()
            });
            let copy = copy.ok_or(Problem::UnknownStudent { name: result.name().into() })?;
            self.undo(assignment, pupil)?;
            self.answer(
                assignment.key,
                Some(pupil),
                copy,
                &Vec::from_iter(result.responses().map(|it| it.1.clone())),
            )?;
        }
        Ok(rows.len())
    }

    /// Adds what was read of `printed`. It fills in what is unknown, and changes no known answer.
    pub(crate) fn add_scan(&self, assignment: &Assignment, scan: &Scan, job: &Job) -> Stored<()> {
        let mut merged = std::collections::HashMap::new();
        for read in &scan.copies {
            let is_read = |it: &&Handout| {
                it.file.stem == read.file.stem
                    && it.file.sheet.owner() == read.file.sheet.owner()
                    && it.file.sheet.code() == read.file.sheet.code()
            };
            let Some(copy) = assignment.copies.iter().find(is_read) else { continue };
            let whose = copy.owner.ok_or(copy.key);
            let paper = copy.owner.and_then(|it| assignment.papers.get(&it));
            let used =
                paper.and_then(|paper| assignment.copies.iter().find(|it| it.key == paper.copy));
            let (held, answers) = merged.entry(whose).or_insert_with(|| {
                let unknown = || copy.file.sheet.questions().map(|_| Response::Unknown).collect();
                (used.unwrap_or(copy), assignment.answers_on(copy).unwrap_or_else(unknown))
            });
            // A twin that was made for a new name is the same paper.
            if held.file.stem == copy.file.stem && held.file.sheet.code() == copy.file.sheet.code()
            {
                self.merge(assignment, held, answers, read)?;
                self.answer(assignment.key, copy.owner, held, answers)?;
            } else {
                job.note(Problem::SecondCopy { whose: read.whose().into() });
            }
        }
        Ok(())
    }

    fn merge(
        &self,
        assignment: &Assignment,
        copy: &Handout,
        answers: &mut [Response],
        read: &Copy,
    ) -> Stored<()> {
        let questions = copy.file.sheet.questions().zip(read.questions()).zip(&read.crops);
        for ((((exercise, question), (_, outcome)), crop), known) in questions.zip(answers) {
            let seen = match outcome {
                Outcome::Missing(_) => continue,
                Outcome::Doubtful(_) => Response::Unknown,
                Outcome::Blank => Response::Unanswered,
                Outcome::Given(answer) => Response::Given(answer.clone()),
            };
            // A clear picture does not overrule a doubtful one, which may show a later correction.
            let is_open = assignment.doubts.contains(&(copy.key, question.label.clone()));
            let is_doubtful = match (&*known, &seen) {
                (Response::Unknown, Response::Unknown) => true,
                (Response::Unknown, _) if !is_open => {
                    *known = seen;
                    false
                }
                (Response::Unknown, _) | (_, Response::Unknown) => false,
                (Response::Marked(is_right), _) => {
                    *is_right != Mark::new(exercise, question, seen, true).is_right()
                }
                _ => *known != seen,
            };
            if let Some(crop) = crop.as_ref().filter(|_| is_doubtful) {
                let jpeg = crop
                    .jpeg()
                    .map_err(|it| Error::from(Problem::CannotRead { cause: it.to_string() }))?;
                self.set_doubt(copy.key, &question.label, Some(&jpeg))?;
            }
        }
        Ok(())
    }
}
