//! Adding a few exercises on what each student still gets wrong.

use std::sync::Arc;

use rayon::prelude::*;

use super::ClassSet;
use crate::base::diagnostic::Error;
use crate::generate::review;
use crate::mark::grade::{Enrolment, Term};
use crate::sheet::worksheet::SheetFile;

const REVIEW_EXERCISES: usize = 3;

impl ClassSet {
    /// Gives the sheets of `students`, in order, a few exercises on what each still gets wrong. With
    /// `keeps_length`, they take the places of as many of the shortest.
    pub(crate) fn with_review(
        mut self,
        term: &Term,
        students: &[Enrolment],
        keeps_length: bool,
    ) -> Result<Self, Error> {
        let reviewed = |(file, enrolment): (&mut Arc<SheetFile>, &Enrolment)| {
            let mut sheet = file.sheet.clone();
            let findings = term.diagnosis(enrolment.key).findings;
            let room =
                if keeps_length { sheet.exercises.len().div_ceil(2) - 1 } else { usize::MAX };
            let extra =
                review(&sheet, &enrolment.student, &findings, REVIEW_EXERCISES.min(room.max(1)))?;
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
        self.files.par_iter_mut().zip(students).try_for_each(reviewed)?;
        Ok(self)
    }
}
