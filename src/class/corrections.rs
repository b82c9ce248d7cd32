//! The teacher's own marks, which no table or photo undoes.

use super::{Class, ScoreChange};
use crate::base::diagnostic::{Error, Problem};
use crate::class::ClassProblem;
use crate::class::store::{NewAnswer, Store};
use crate::mark::grade::{AnswerKey, AssignmentKey, GradeProblem, Holder, StudentKey, Way};
use crate::mark::tables::{read_stored, with_plain_move};
use crate::sheet::question::Response;

/// The teacher's reply about a photo that is in doubt.
#[derive(Clone, Copy)]
pub(crate) enum Settling<'a> {
    /// What the child meant, in the codes of an answer table.
    Meant(&'a str),
    /// What counted before the photo stands.
    KeepMark,
}

impl Class {
    /// Marks one of a student's questions right or wrong.
    pub fn correct(
        &self,
        assignment: AssignmentKey,
        student: StudentKey,
        label: &str,
        is_right: bool,
    ) -> Result<(), Error> {
        self.correct_all(assignment, student, &[(label, is_right)]).map(drop)
    }

    pub(crate) fn correct_all(
        &self,
        key: AssignmentKey,
        student: StudentKey,
        marks: &[(&str, bool)],
    ) -> Result<Vec<ScoreChange>, Error> {
        self.change_marks(key, |store, assignment| {
            let own = assignment.own_copy(student)?;
            let mut answers = Vec::new();
            for (label, is_right) in marks {
                own.place_of(label)?;
                let mark = Response::Marked(*is_right);
                answers.push(NewAnswer::new(Holder::Student(student), own.key, label, &mark));
            }
            add_taps(store, key, &answers)
        })
    }

    /// Any answer that comes later ends the absence.
    pub(crate) fn mark_absent(
        &self,
        key: AssignmentKey,
        student: StudentKey,
    ) -> Result<Vec<ScoreChange>, Error> {
        self.change_marks(key, |store, assignment| {
            if assignment.work_of(student).is_some() {
                let name = assignment.student(student)?.student.to_string().into();
                return ClassProblem::AbsenceNotRecorded { name }.fail();
            }
            let own = assignment.own_copy(student)?;
            store.add_entry(key, Way::Tap, &NewAnswer::absence(student, own.key, &own.file.sheet))
        })
    }

    pub(crate) fn settle(
        &self,
        key: AssignmentKey,
        photo: AnswerKey,
        settling: Settling,
    ) -> Result<Vec<ScoreChange>, Error> {
        self.change_marks(key, |store, assignment| {
            for (holder, paper) in &assignment.papers {
                let mut questions = paper.questions();
                let Some(found) = questions.find(|it| it.history.iter().any(|it| it.key == photo))
                else {
                    continue;
                };
                let response = match settling {
                    Settling::KeepMark => Response::Unknown,
                    Settling::Meant(text) => {
                        let task = found.question.task;
                        read_stored(
                            &with_plain_move(text, task, &found.exercise.position),
                            task.shape(),
                        )
                        .filter(|it| *it != Response::Unknown)
                        .ok_or(ClassProblem::NotAnAnswer { text: text.into() })?
                    }
                };
                let answer = NewAnswer::new(*holder, paper.copy, &found.question.label, &response);
                return add_taps(store, key, &[answer.settling(photo)]);
            }
            GradeProblem::NotInClass.fail()
        })
    }

    /// A JPEG of a question that is in doubt.
    pub(crate) fn picture(&self, photo: AnswerKey) -> Result<Vec<u8>, Error> {
        Ok(self.read(|store| store.picture(photo))?.ok_or(GradeProblem::NotInClass)?)
    }
}

fn add_taps(store: &Store, assignment: AssignmentKey, answers: &[NewAnswer]) -> Result<(), Error> {
    answers.iter().try_for_each(|answer| store.drop_pictures(answer))?;
    store.add_entry(assignment, Way::Tap, answers)
}
