//! A class set and its class file: recording the marks, and reviewing what the term has shown.

use std::path::Path;
use std::sync::Arc;

use rayon::prelude::*;

use super::ClassSet;
use crate::diagnostic::{Error, Problem};
use crate::files::shown;
use crate::generate::review;
use crate::grade::{Pupil, Results, Term};
use crate::job::Job;
use crate::record::{Access, ClassFile, Date};
use crate::worksheet::{SheetFile, Student};

const REVIEW_EXERCISES: usize = 3;

/// Where answers are recorded, and as what.
pub(crate) struct Recording<'a> {
    pub(crate) file: &'a Path,
    /// By default, the class set's.
    pub(crate) name: Option<&'a str>,
    pub(crate) date: Option<&'a Date>,
}

impl ClassSet {
    /// Records results, and hands them to `then` diagnosed from the whole file. If that fails,
    /// nothing is recorded.
    pub(crate) fn record<T>(
        &self,
        results: Results,
        recording: &Recording,
        job: &Job,
        then: impl FnOnce(Results) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let name = recording.name.unwrap_or(&self.name);
        let (recorded, outcome) = ClassFile::with(recording.file, Access::Create, |file| {
            job.protect(recording.file);
            let recorded = file.record(name, recording.date, &self.files, &results)?;
            let results = file.term(&Term::default())?.rediagnosed(results, &recorded.pupils);
            Ok((recorded, then(results)?))
        })?;
        let names = |all: &[Student]| all.iter().map(|it| it.to_string().into()).collect();
        let notes = [
            (!recorded.replaced.is_empty()).then(|| Problem::AnswersReplaced {
                name: name.into(),
                students: names(&recorded.replaced),
            }),
            (!recorded.joined.is_empty())
                .then(|| Problem::NewStudents { students: names(&recorded.joined) }),
        ];
        notes.into_iter().flatten().for_each(|note| job.note(note.in_file(&shown(recording.file))));
        Ok(outcome)
    }

    /// Gives the sheets of `pupils`, in order, a few exercises on what each still gets wrong. With
    /// `keeps_length`, they take the places of as many of the shortest.
    pub(crate) fn with_review(
        mut self,
        term: &Term,
        pupils: &[&Pupil],
        keeps_length: bool,
    ) -> Result<Self, Error> {
        let reviewed = |(file, pupil): (&mut Arc<SheetFile>, &&Pupil)| {
            let (mut sheet, findings) = (file.sheet.clone(), term.diagnosis(pupil.key).findings);
            let room =
                if keeps_length { sheet.exercises.len().div_ceil(2) - 1 } else { usize::MAX };
            let extra =
                review(&sheet, &pupil.student, &findings, REVIEW_EXERCISES.min(room.max(1)))?;
            if extra.is_empty() {
                return Ok(());
            }
            for _ in 0..extra.len().min(room) * usize::from(keeps_length) {
                let shortest = (0..sheet.exercises.len())
                    .rev()
                    .min_by_key(|at| sheet.exercises[*at].questions.len());
                sheet.exercises.remove(shortest.unwrap_or(0));
            }
            sheet.exercises.extend(extra);
            let origin =
                file.origin.as_ref().map(|it| format!("{it}, with review from the class file"));
            *file = Arc::new(SheetFile { origin, ..file.with(sheet.renumbered()) });
            Ok::<_, Error>(())
        };
        self.files.par_iter_mut().zip(pupils).try_for_each(reviewed)?;
        Ok(self)
    }
}
