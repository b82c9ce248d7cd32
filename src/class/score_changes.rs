//! Every verb that can change a score goes through `change_marks`, which lists what it changed.

use std::sync::Arc;

use super::Class;
use crate::base::catalog::Lang;
use crate::base::diagnostic::{Error, Phrase};
use crate::class::ClassProblem;
use crate::class::store::Store;
use crate::mark::grade::{
    Assignment, AssignmentKey, Holder, Paper, PaperQuestion, PaperState, Score, StudentKey,
};
use crate::sheet::question::Response;
use crate::sheet::worksheet::Student;

pub(crate) struct ScoreChange {
    pub(crate) key: StudentKey,
    /// With no more of an id than tells namesakes apart, since a phone may be told.
    student: Student,
    pub(crate) before: Score,
    pub(crate) after: Score,
    /// The questions that had an answer, and have another.
    labels: Vec<String>,
}

pub(super) struct Changed {
    pub(super) now: Arc<Assignment>,
    pub(super) changes: Vec<ScoreChange>,
}

impl ScoreChange {
    /// Whether anything was known of the paper before.
    pub(crate) fn is_revision(&self) -> bool {
        !matches!(self.before.state, PaperState::NotGiven | PaperState::NotMarked)
    }

    pub(crate) fn note(&self, lang: Lang) -> ClassProblem {
        let labels = Some(self.labels.clone()).filter(|labels| !labels.is_empty());
        ClassProblem::ScoreChanged {
            name: self.student.to_string().into(),
            before: self.before.text(lang.catalog()),
            after: self.after.text(lang.catalog()),
            questions: labels.map(|labels| Phrase::InQuestions { labels }),
        }
    }

    /// In the order of the class.
    pub(super) fn between(before: &Assignment, after: &Assignment) -> Vec<Self> {
        let names = after.public_names();
        let mut changes = Vec::new();
        for enrolment in after.students.iter() {
            let holder = Holder::Student(enrolment.key);
            let labels = match (before.papers.get(&holder), after.papers.get(&holder)) {
                (Some(old), Some(new)) if Arc::ptr_eq(old, new) => continue,
                (Some(old), Some(new)) => changed_questions(old, new),
                (None, None) => continue,
                _ => Vec::new(),
            };
            let change = Self {
                key: enrolment.key,
                student: names.of(&enrolment.student),
                before: before.score_of(enrolment.key),
                after: after.score_of(enrolment.key),
                labels,
            };
            if change.before != change.after || !change.labels.is_empty() {
                changes.push(change);
            }
        }
        changes
    }
}

fn changed_questions(before: &Paper, after: &Paper) -> Vec<String> {
    if before.copy != after.copy || !after.score.state.has_score() {
        return Vec::new();
    }
    let has_changed = |(old, new): &(PaperQuestion, PaperQuestion)| {
        let was = old.standing().response();
        was != Response::Unknown && old.tells_apart(&was, &new.standing().response())
    };
    let changed = before.questions().zip(after.questions()).filter(has_changed);
    changed.map(|(old, _)| old.question.label.clone()).collect()
}

impl Class {
    pub(super) fn change_marks(
        &self,
        key: AssignmentKey,
        work: impl FnOnce(&Store, &Assignment) -> Result<(), Error>,
    ) -> Result<Vec<ScoreChange>, Error> {
        self.change_assignment(key, |store, before| {
            work(store, before)?;
            Ok(ScoreChange::between(before, &*self.assignment_in(store, key)?))
        })
    }

    /// The same for a phone or a child's device. The teacher may not be at her screen, so a marked
    /// paper's earlier score is kept until she has seen it.
    pub(super) fn change_marks_unwatched(
        &self,
        key: AssignmentKey,
        work: impl FnOnce(&Store, &Assignment) -> Result<(), Error>,
    ) -> Result<Changed, Error> {
        self.change_assignment(key, |store, before| {
            work(store, before)?;
            let now = self.assignment_in(store, key)?;
            let changes = ScoreChange::between(before, &now);
            for change in changes.iter().filter(|it| it.before.state.is_marked()) {
                store.add_earlier_score(key, change.key, change.before)?;
            }
            Ok(Changed { now, changes })
        })
    }

    /// Those that a phone or a device has made, and the teacher has not yet seen.
    pub(crate) fn unseen_changes(
        &self,
        assignment: &Assignment,
    ) -> Result<Vec<ScoreChange>, Error> {
        let names = assignment.public_names();
        let change = |(key, before)| {
            let student = names.of(&assignment.student(key).ok()?.student);
            let after = assignment.score_of(key);
            (after != before).then(|| ScoreChange {
                key,
                student,
                before,
                after,
                labels: Vec::new(),
            })
        };
        let earlier = self.read(|store| store.earlier_scores(assignment.key))?;
        Ok(earlier.into_iter().filter_map(change).collect())
    }

    pub(crate) fn dismiss_change(
        &self,
        key: AssignmentKey,
        student: StudentKey,
    ) -> Result<(), Error> {
        self.change(|store| store.forget_earlier_score(key, student))
    }
}
