//! What `verify` finds in some files and folders.

use std::collections::HashSet;
use std::path::PathBuf;

use serde::Serialize;

use super::book::Binder;
use super::open::{FoundSheet, find, on_each};
use super::verify::{MOST_FINDINGS, prove_all};
use crate::base::diagnostic::{Diagnostic, Error, Problem};
use crate::base::files::{shown, tracked_files_in};
use crate::base::job::Job;
use crate::sheet::load::{ExerciseSink, is_other_yaml};
use crate::sheet::worksheet::{Exercise, Mismatch};
use crate::sheet_set::SetProblem;

/// What `verify` found. It takes exercises as they are read and keeps none.
#[derive(Default, Serialize)]
pub(crate) struct Tally {
    pub(crate) files: usize,
    /// YAML files in a folder that are no worksheets.
    pub(crate) passed_over: usize,
    /// Whether any question stands on the standard rules.
    #[serde(skip)]
    pub(crate) knows_check: bool,
    pub(crate) checked: usize,
    pub(crate) wrong: usize,
    pub(crate) unclaimed: usize,
    pub(crate) mismatches: Vec<ClaimFinding>,
    /// Listed only when every question must have a claim.
    pub(crate) unclaimed_questions: Vec<ClaimFinding>,
    /// Puzzles wait here until there are enough to prove on every core.
    #[serde(skip)]
    waiting: Vec<Exercise>,
    /// Puzzles that are past the search's budget, and notes on those with a second solution.
    #[serde(skip)]
    unsettled: Vec<Diagnostic>,
    #[serde(skip)]
    notes: Vec<Diagnostic>,
}

#[derive(Serialize)]
pub(crate) struct ClaimFinding {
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

impl ClaimFinding {
    /// Its file is empty unless the exercise came into a book from another.
    fn new(exercise: &Exercise, line: usize, label: String, message: String) -> Self {
        let file = exercise.origin.as_ref().map(|it| it.file.clone()).unwrap_or_default();
        Self { file, line, label, claim: None, message }
    }

    fn wrong(mismatch: &Mismatch) -> Self {
        let (claim, truth) = &mismatch.wrong[0];
        let claimed = claim.claimed.to_string();
        let actual = truth.to_string();
        let claim = Some(WrongClaim { key: truth.key(), claimed, actual });
        let label = mismatch.exercise.label_in_file(mismatch.question);
        let message = mismatch.explained().message();
        Self { claim, ..Self::new(mismatch.exercise, mismatch.line(), label, message) }
    }
}

impl ExerciseSink for Tally {
    const ARE_KEPT: bool = false;
}

impl Extend<Exercise> for Tally {
    fn extend<I: IntoIterator<Item = Exercise>>(&mut self, exercises: I) {
        const PUZZLES_AT_ONCE: usize = 1_000;
        for exercise in exercises {
            if !exercise.needs_proof() {
                self.count(&exercise);
                continue;
            }
            self.waiting.push(exercise);
            if self.waiting.len() == PUZZLES_AT_ONCE {
                self.count_waiting();
            }
        }
    }
}

impl Tally {
    fn count_waiting(&mut self) {
        let puzzles = std::mem::take(&mut self.waiting);
        prove_all(puzzles.iter());
        puzzles.iter().for_each(|exercise| self.count(exercise));
    }

    fn count(&mut self, exercise: &Exercise) {
        self.knows_check |= exercise.knows_check();
        let placed = |it: Diagnostic| match &exercise.origin {
            Some(origin) => it.in_file(&origin.file),
            None => it,
        };
        let mut mismatches = exercise.mismatches().peekable();
        if mismatches.peek().is_none() && self.notes.len() < MOST_FINDINGS {
            self.notes.extend(exercise.other_solutions().map(placed));
        }
        for mismatch in mismatches {
            if mismatch.is_unsettled() {
                self.unsettled.push(placed(mismatch.explained()));
                continue;
            }
            self.wrong += 1;
            self.mismatches
                .extend((self.wrong <= MOST_FINDINGS).then(|| ClaimFinding::wrong(&mismatch)));
        }
        for question in &exercise.questions {
            if question.is_claimed() {
                self.checked += 1;
                continue;
            }
            self.unclaimed += 1;
            if self.unclaimed <= MOST_FINDINGS {
                let label = exercise.label_in_file(question);
                self.unclaimed_questions.push(ClaimFinding::new(
                    exercise,
                    question.line,
                    label,
                    String::new(),
                ));
            }
        }
    }

    /// Verifies what can be read, and returns the problems in the rest too.
    pub(crate) fn of(paths: &[PathBuf], strict: bool, job: &Job) -> (Self, Vec<Diagnostic>) {
        let mut all = Self::default();
        let mut problems = Vec::new();
        let found = paths
            .iter()
            .flat_map(|path| find(path, tracked_files_in).map_err(|it| problems.push(it)));
        let found: Vec<FoundSheet> = found.flatten().collect();
        let names: HashSet<String> = found.iter().map(|it| shown(&it.path)).collect();
        // A book meets its chapters' problems too, and each is to be told once.
        let mut told = HashSet::new();
        let mut is_new = |it: &Diagnostic| told.insert((it.place(), it.message()));
        let tallies = on_each(&found, |found| Self::of_file(found, &names, job));
        for (found, tally) in found.iter().zip(tallies) {
            match tally {
                Ok((mut tally, notes)) => {
                    let file = shown(&found.path);
                    let placed =
                        |it: Diagnostic| if it.file().is_empty() { it.in_file(&file) } else { it };
                    problems.extend(tally.unsettled.drain(..).map(placed));
                    let notes = notes.into_iter().chain(tally.notes.drain(..).map(placed));
                    notes.filter(&mut is_new).for_each(|note| job.note(note));
                    all.add(tally, &file, strict);
                }
                Err(_) if found.is_in_folder && is_other(found, job) => all.passed_over += 1,
                Err(error) => problems.extend(error.0.into_iter().filter(&mut is_new)),
            }
        }
        if all.files == 0 && problems.is_empty() {
            problems
                .extend(paths.iter().map(|path| SetProblem::NoWorksheets.in_file(&shown(path))));
        }
        (all, problems)
    }

    /// A book's exercises are counted unless their own files, among `others`, are verified too.
    fn of_file(
        found: &FoundSheet,
        others: &HashSet<String>,
        job: &Job,
    ) -> Result<(Self, Vec<Diagnostic>), Error> {
        let loaded = found.load::<Self>(job)?;
        let mut tally = loaded.exercises;
        let mut binder = Binder::new(job);
        let sheet = binder.bind(&found.path, loaded.sheet, loaded.chapters)?;
        let is_counted_here =
            |it: &&Exercise| it.origin.iter().all(|it| !others.contains(&it.file));
        tally.extend(sheet.all_boards().filter(is_counted_here).cloned());
        tally.count_waiting();
        Ok((tally, [loaded.notes, binder.notes].concat()))
    }

    fn add(&mut self, mut one: Self, file: &str, strict: bool) {
        self.files += 1;
        self.knows_check |= one.knows_check;
        self.checked += one.checked;
        self.wrong += one.wrong;
        self.unclaimed += one.unclaimed;
        let placed = |finding: ClaimFinding| match finding.file.is_empty() {
            true => ClaimFinding { file: file.to_owned(), ..finding },
            false => finding,
        };
        one.mismatches.sort_by_key(|finding| (finding.file.clone(), finding.line));
        self.mismatches.extend(one.mismatches.into_iter().map(placed));
        for finding in one.unclaimed_questions.into_iter().filter(|_| strict) {
            let note = Diagnostic::from(SetProblem::Unclaimed { label: finding.label.clone() });
            self.unclaimed_questions
                .push(placed(ClaimFinding { message: note.message(), ..finding }));
        }
    }
}

fn is_other(found: &FoundSheet, job: &Job) -> bool {
    found.bytes(job).is_ok_and(|bytes| is_other_yaml(&bytes, job.decoding))
}
