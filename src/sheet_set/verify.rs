//! Every claim, held against the rules.

use super::ClassSet;
use crate::base::catalog::Lang;
use crate::base::diagnostic::{Diagnostic, Error};
use crate::sheet::sentences::Explainer;
use crate::sheet::worksheet::{Exercise, Mismatch, SheetFile};

/// For one file. The rest are only counted, so that a huge file of wrong claims fits in memory.
pub(super) const MOST_FINDINGS: usize = 10_000;

pub(super) fn explained(mismatch: &Mismatch) -> Diagnostic {
    let explainer = Explainer::of(Lang::English.catalog());
    mismatch
        .diagnostic(mismatch.question.task.why(explainer, &mismatch.exercise.position).join(" "))
}

impl ClassSet {
    /// Fails with each claim that the rules contradict.
    pub fn verify(&self) -> Result<(), Error> {
        let wrong = |file: &SheetFile| -> Vec<Diagnostic> {
            let placed = |mismatch: Mismatch| {
                let origin = mismatch.exercise.origin.as_ref();
                explained(&mismatch).in_file(origin.map_or(&file.path, |it| &it.file))
            };
            let all = file.sheet.all_boards().flat_map(Exercise::mismatches);
            all.take(MOST_FINDINGS).map(placed).collect()
        };
        Error::unless(self.files.iter().flat_map(|file| wrong(file)).collect(), ())
    }
}
