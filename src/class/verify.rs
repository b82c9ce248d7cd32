//! Every claim, held against the rules.

use std::path::PathBuf;

use serde::Serialize;

use super::ClassSet;
use super::open::{find, load_each};
use crate::catalog::Lang;
use crate::diagnostic::{Diagnostic, Error, Problem};
use crate::files::shown;
use crate::job::Job;
use crate::notation::Notation;
use crate::voice::Voice;
use crate::worksheet::{Exercise, Mismatch, SheetFile};

/// What `verify` found. It takes exercises as they are read and keeps none.
#[derive(Default, Serialize)]
pub(crate) struct Tally {
    pub(crate) files: usize,
    pub(crate) checked: usize,
    pub(crate) unclaimed: usize,
    pub(crate) mismatches: Vec<Finding>,
    /// Listed only when every question must have a claim.
    pub(crate) unclaimed_questions: Vec<Finding>,
    /// The line and label of each question with no claim, in one file.
    #[serde(skip)]
    without_claims: Vec<(usize, String)>,
}

#[derive(Serialize)]
pub(crate) struct Finding {
    pub(crate) file: String,
    pub(crate) line: usize,
    label: String,
    #[serde(flatten)]
    claim: Option<WrongClaim>,
    pub(crate) message: String,
}

#[derive(Serialize)]
struct WrongClaim {
    key: &'static str,
    claimed: String,
    actual: String,
}

fn explained(mismatch: &Mismatch) -> Diagnostic {
    let voice = Voice { words: Lang::English.catalog(), notation: Notation::Coordinates };
    mismatch.diagnostic(mismatch.question.task.why(voice, &mismatch.exercise.position).join(" "))
}

impl Finding {
    fn wrong(mismatch: Mismatch) -> Self {
        let (claim, truth) = &mismatch.wrong[0];
        let (claimed, actual) = (claim.claimed.to_string(), truth.to_string());
        let claim = Some(WrongClaim { key: truth.key(), claimed, actual });
        let (label, message) = (mismatch.label().to_owned(), explained(&mismatch).message());
        Self { file: String::new(), line: mismatch.line(), label, claim, message }
    }
}

impl Extend<Exercise> for Tally {
    fn extend<I: IntoIterator<Item = Exercise>>(&mut self, exercises: I) {
        for exercise in exercises {
            self.mismatches.extend(exercise.mismatches().map(Finding::wrong));
            self.checked += exercise.questions.iter().filter(|it| !it.claims.is_empty()).count();
            let unclaimed = exercise.questions.into_iter().filter(|it| it.claims.is_empty());
            self.without_claims.extend(unclaimed.map(|it| (it.line, it.label)));
        }
    }
}

impl Tally {
    /// Verifies what can be read, and returns the problems in the rest too.
    pub(crate) fn of(paths: &[PathBuf], strict: bool, job: &Job) -> (Self, Vec<Diagnostic>) {
        let (mut all, mut problems) = (Self::default(), Vec::new());
        let found = paths.iter().flat_map(|path| find(path).map_err(|it| problems.push(it)));
        let found: Vec<_> = found.flatten().collect();

        for (found, loaded) in load_each::<Self>(&found, job, &mut problems) {
            let (mut one, file) = (loaded.exercises, shown(&found.path));
            one.extend(loaded.sheet.example);
            one.mismatches.sort_by_key(|finding| finding.line);
            (all.files, all.checked) = (all.files + 1, all.checked + one.checked);
            all.unclaimed += one.without_claims.len();
            all.mismatches
                .extend(one.mismatches.into_iter().map(|it| Finding { file: file.clone(), ..it }));
            for (line, label) in one.without_claims.into_iter().filter(|_| strict) {
                let note = Diagnostic::from(Problem::Unclaimed { label: label.clone() });
                let (file, message) = (file.clone(), note.message());
                all.unclaimed_questions.push(Finding { file, line, label, claim: None, message });
            }
        }
        (all, problems)
    }
}

impl ClassSet {
    /// Fails with each claim that the rules contradict.
    pub fn verify(&self) -> Result<(), Error> {
        let wrong = |file: &SheetFile| -> Vec<Diagnostic> {
            file.sheet.mismatches().iter().map(|it| explained(it).in_file(&file.path)).collect()
        };
        Error::unless(self.files.iter().flat_map(|file| wrong(file)).collect(), ())
    }
}
