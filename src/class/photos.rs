//! Recording photos and scans of printed copies.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::Arc;

use super::Class;
use crate::class_set::ClassSet;
use crate::diagnostic::{Error, Problem};
use crate::grade::{Assignment, AssignmentKey, Holder, SheetCopy, Way};
use crate::job::Job;
use crate::question::Response;
use crate::scan::{Scan, ScannedCopy, Seen};
use crate::store::NewAnswer;
use crate::worksheet::{SheetFile, Student};

impl Class {
    /// Records files and folders of pictures of the grid layout, and returns how many copies they
    /// showed. They fill in what is missing, and change no known answer. Each picture that cannot
    /// be read is a note of the job.
    pub fn record_photos(
        &self,
        assignment: AssignmentKey,
        pictures: &[PathBuf],
        job: &Job,
    ) -> Result<usize, Error> {
        let scan = self.record_scan(assignment, pictures, job)?;
        for (origin, problem) in scan.unread {
            job.note(origin.note(problem));
        }
        Ok(scan.copies.len())
    }

    /// The class is free for others until the last step.
    pub(crate) fn record_scan(
        &self,
        key: AssignmentKey,
        pictures: &[PathBuf],
        job: &Job,
    ) -> Result<Scan, Error> {
        let assignment = self.assignment(key)?;
        let printed = assignment.all_printed();
        let files = printed.iter().map(|(file, _)| Arc::clone(file)).collect();
        let scan = ClassSet::of_files(&assignment.name, files)?.scan(pictures, true, job)?;

        // A long scan may have been overtaken by a correction, or by a spare's being given.
        let now = self.assignment(key)?;
        let mut used: HashMap<Holder, &SheetCopy> = HashMap::new();
        let mut answers = Vec::new();
        for scanned in &scan.copies {
            let found = printed.iter().find(|(file, _)| Arc::ptr_eq(file, &scanned.file));
            let Some(copy) = found.and_then(|(_, copy)| now.copy(copy.key)) else { continue };
            let holder = Holder::new(copy.owner, copy.key);
            let handed_in = now.papers.get(&holder).and_then(|paper| now.copy(paper.copy));
            let held = *used.entry(holder).or_insert(handed_in.unwrap_or(copy));
            if held.file.stem == copy.file.stem && held.file.sheet.code() == copy.file.sheet.code()
            {
                answers.extend(answers_on(&now, holder, held, scanned)?);
            } else {
                job.note(Problem::SecondCopy { whose: scanned.whose().into() });
            }
        }
        job.unless_stopped()?;
        self.change(|store| store.add_entry(key, Way::Photo, &answers))?;
        Ok(scan)
    }
}

impl Assignment {
    /// Every copy, under each name that it may have been printed with.
    fn all_printed(&self) -> Vec<(Arc<SheetFile>, &SheetCopy)> {
        let identity = |name: &Student| (name.name_key(), name.id_key());
        let mut printed = Vec::new();
        let mut stamps = std::collections::HashSet::new();
        for copy in &self.copies {
            let made_for = copy.file.sheet.owner();
            let owner =
                copy.owner.filter(|_| !copy.is_spare()).and_then(|key| self.student(key).ok());
            let later_names = owner.into_iter().flat_map(|it| it.names().cloned().map(Some));
            for name in [made_for].into_iter().chain(later_names) {
                if stamps.insert((
                    &copy.file.stem,
                    copy.file.sheet.code(),
                    name.as_ref().map(identity),
                )) {
                    printed.push((Arc::new(copy.file.for_student(name)), copy));
                }
            }
        }
        printed
    }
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
            Seen::Missing(_) => continue,
            Seen::Doubtful(_) => Response::Unknown,
            Seen::Blank => Response::Unanswered,
            Seen::Given(answer) => Response::Given(answer.clone()),
        };
        let crop = crop.as_ref().filter(|_| question.would_doubt(&response));
        let picture = crop.map(|crop| crop.jpeg()).transpose();
        answers.push(NewAnswer {
            student: holder.student(),
            copy: copy.key,
            label: question.question.label.clone(),
            response,
            picture: picture.map_err(|it| Problem::CannotRead { cause: it.to_string() })?,
        });
    }
    Ok(answers)
}
