//! Every claim, held against the rules.

use std::collections::HashSet;

use rayon::prelude::*;

use super::ClassSet;
use crate::base::diagnostic::{Diagnostic, Error};
use crate::sheet::worksheet::{Exercise, Mismatch, SheetFile};

/// For one file. The rest are only counted, so that a huge file of wrong claims fits in memory.
pub(super) const MOST_FINDINGS: usize = 10_000;

/// Proves the puzzles among some exercises on every core. Whatever then asks for an answer finds it kept.
pub(super) fn prove_all<'a>(exercises: impl Iterator<Item = &'a Exercise>) {
    let puzzle = |it: &'a Exercise| Some((it.questions.first()?.task.puzzle()?, &it.position));
    let puzzles = HashSet::<_>::from_iter(exercises.filter_map(puzzle));
    if puzzles.len() > 1 {
        Vec::from_iter(puzzles)
            .into_par_iter()
            .with_max_len(1)
            .for_each(|(it, on)| drop(it.proof(on)));
    }
}

impl ClassSet {
    /// Fails with each claim that the rules contradict.
    pub fn verify(&self) -> Result<(), Error> {
        prove_all(self.sheets().flat_map(|sheet| sheet.all_boards()));
        let wrong = |file: &SheetFile| -> Vec<Diagnostic> {
            let placed = |mismatch: Mismatch| {
                let origin = mismatch.exercise.origin.as_ref();
                mismatch.explained().in_file(origin.map_or(&file.path, |it| &it.file))
            };
            let all = file.sheet.all_boards().flat_map(Exercise::mismatches);
            all.take(MOST_FINDINGS).map(placed).collect()
        };
        Error::unless(self.files.iter().flat_map(|file| wrong(file)).collect(), ())
    }
}
