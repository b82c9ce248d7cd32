//! Recording photos and scans of printed copies.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::Arc;

use super::{Class, ScoreChange};
use crate::base::catalog::Lang;
use crate::base::diagnostic::Error;
use crate::base::job::Job;
use crate::class::ClassProblem;
use crate::class::store::NewAnswer;
use crate::mark::grade::{Assignment, AssignmentKey, CopyKey, Holder, SheetCopy, Way};
use crate::mark::scan::{Crop, Scan, ScannedAnswer, ScannedCopy};
use crate::sheet::question::Response;
use crate::sheet::worksheet::{SheetFile, Student};
use crate::sheet_set::ClassSet;

/// What came of the copies in some pictures.
#[derive(Default)]
pub(crate) struct Pile {
    /// Each with the pages that were seen.
    pub(crate) recorded: Vec<(Holder, Vec<usize>)>,
    /// Those of them that showed nothing for the first time.
    pub(crate) read_before: Vec<Holder>,
    pub(crate) left_out: Vec<ClassProblem>,
    /// Of the papers that had a score already.
    pub(crate) changes: Vec<ScoreChange>,
}

impl Class {
    /// Records files and folders of pictures of the grid layout, and returns how many copies they
    /// showed. They fill in what is missing, and change no known answer. Each picture that cannot
    /// be read, and each score that changes, is a note of the job.
    pub fn record_photos(
        &self,
        assignment: AssignmentKey,
        pictures: &[PathBuf],
        job: &Job,
    ) -> Result<usize, Error> {
        let (scan, pile) = self.record_scan(assignment, pictures, job)?;
        for (origin, problem) in scan.unread {
            job.note(origin.note(problem));
        }
        pile.left_out.into_iter().for_each(|problem| job.note(problem));
        pile.changes.iter().for_each(|change| job.note(change.note(Lang::English)));
        Ok(pile.recorded.len())
    }

    /// The class is free for others until the last step.
    pub(crate) fn record_scan(
        &self,
        key: AssignmentKey,
        pictures: &[PathBuf],
        job: &Job,
    ) -> Result<(Scan, Pile), Error> {
        let assignment = self.assignment(key)?;
        let printed = all_printed(&assignment);
        let files = printed.iter().map(|(file, _)| Arc::clone(file)).collect();
        let scan = ClassSet::of_files(&assignment.name, files)?.scan(pictures, true, job)?;
        let with_key = |scanned: &'_ ScannedCopy| {
            let found = printed.iter().find(|(file, _)| Arc::ptr_eq(file, &scanned.file));
            found.map(|(_, copy)| copy.key)
        };
        let copies = Vec::from_iter(scan.copies.iter().filter_map(|it| Some((with_key(it)?, it))));
        job.unless_stopped()?;
        let pile = self.record_scanned(key, &copies)?;
        Ok((scan, pile))
    }

    /// The name of the latest assignment that has a sheet with this code. Older pages do not turn up.
    pub(crate) fn assignment_with_code(&self, code: &str) -> Result<Option<String>, Error> {
        const MOST_SEARCHED: usize = 16;
        for heading in self.headings()?.iter().rev().take(MOST_SEARCHED) {
            let assignment = self.assignment(heading.key)?;
            if assignment.copies.iter().any(|it| it.file.sheet.code() == code) {
                return Ok(Some(assignment.name.clone()));
            }
        }
        Ok(None)
    }

    /// A long scan may have been overtaken by a correction, or by a spare's being given, so whose
    /// each copy is is settled here.
    pub(super) fn record_scanned(
        &self,
        key: AssignmentKey,
        copies: &[(CopyKey, &ScannedCopy)],
    ) -> Result<Pile, Error> {
        let mut pile = Pile::default();
        let changed = self.change_marks_unwatched(key, |store, now| {
            let mut used: HashMap<Holder, &SheetCopy> = HashMap::new();
            let mut answers = Vec::new();
            for (copy, scanned) in copies {
                let Some(copy) = now.copy(*copy) else { continue };
                let holder = Holder::new(copy.owner, copy.key);
                let handed_in = now.papers.get(&holder).filter(|paper| paper.has_work());
                let handed_in = handed_in.and_then(|paper| now.copy(paper.copy));
                let held = *used.entry(holder).or_insert(handed_in.unwrap_or(copy));
                if held.file.stem == copy.file.stem
                    && held.file.sheet.code() == copy.file.sheet.code()
                {
                    answers.extend(answers_on(now, holder, held, scanned)?);
                    pile.read_before
                        .extend(is_repeat(now, holder, held, scanned).then_some(holder));
                    pile.recorded.push((holder, scanned.pages.clone()));
                } else {
                    pile.left_out.push(ClassProblem::SecondCopy { whose: scanned.whose().into() });
                }
            }
            store.drop_clear_pictures(key)?;
            store.add_entry(key, Way::Photo, &answers)
        })?;
        pile.changes = changed.changes.into_iter().filter(ScoreChange::is_revision).collect();
        Ok(pile)
    }
}

/// Every copy, under each name that it may have been printed with.
fn all_printed(assignment: &Assignment) -> Vec<(Arc<SheetFile>, &SheetCopy)> {
    let identity = |name: &Student| (name.name_key(), name.id_key());
    let mut printed = Vec::new();
    let mut stamps = std::collections::HashSet::new();
    for copy in &assignment.copies {
        let made_for = copy.file.sheet.owner();
        let owner =
            copy.owner.filter(|_| !copy.is_spare()).and_then(|key| assignment.student(key).ok());
        let later_names = owner.into_iter().flat_map(|it| it.names().cloned().map(Some));
        for name in [made_for].into_iter().chain(later_names) {
            if stamps.insert((&copy.file.stem, copy.file.sheet.code(), name.as_ref().map(identity)))
            {
                printed.push((Arc::new(copy.file.for_student(name)), copy));
            }
        }
    }
    printed
}

fn is_repeat(
    assignment: &Assignment,
    holder: Holder,
    copy: &SheetCopy,
    scanned: &ScannedCopy,
) -> bool {
    let mut questions = assignment.questions(holder, copy).into_iter().zip(scanned.questions());
    questions.all(|(question, (_, seen))| {
        matches!(seen, ScannedAnswer::Missing(_))
            || question.history.iter().any(|it| it.way == Way::Photo)
    })
}

fn answers_on(
    assignment: &Assignment,
    holder: Holder,
    copy: &SheetCopy,
    scanned: &ScannedCopy,
) -> Result<Vec<NewAnswer>, Error> {
    let mut answers = Vec::new();
    let seen = scanned.questions().zip(&scanned.crops);
    for (question, ((_, seen), crop)) in assignment.questions(holder, copy).into_iter().zip(seen) {
        let response = match seen {
            ScannedAnswer::Missing(_) => continue,
            ScannedAnswer::Doubtful(_) => Response::Unknown,
            ScannedAnswer::Blank => Response::Unanswered,
            ScannedAnswer::Given(answer) => Response::Given(answer.clone()),
        };
        let answer = NewAnswer::new(holder, copy.key, &question.question.label, &response);
        answers.push(match seen {
            _ if question.would_doubt(&response) => {
                let views = match seen {
                    ScannedAnswer::Doubtful(views) => {
                        Vec::from_iter(views.iter().flat_map(|it| &it.crop))
                    }
                    _ => Vec::from_iter(crop),
                };
                answer.with_doubtful_picture(Crop::side_by_side(&views)?)
            }
            ScannedAnswer::Given(_) if !question.history.iter().any(|it| it.has_picture) => {
                answer.with_clear_picture(Crop::side_by_side(&Vec::from_iter(crop))?)
            }
            _ => answer,
        });
    }
    Ok(answers)
}
