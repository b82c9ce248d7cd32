//! The teacher's own marks, which no table or photo undoes.

use super::Class;
use crate::diagnostic::{Error, Problem};
use crate::grade::{AnswerKey, AssignmentKey, CopyKey, Holder, StudentKey, Way};
use crate::load::read_stored;
use crate::question::Response;
use crate::store::{NewAnswer, Store};

impl Class {
    /// Marks one of a student's questions right or wrong.
    pub fn correct(
        &self,
        assignment: AssignmentKey,
        student: StudentKey,
        label: &str,
        is_right: bool,
    ) -> Result<(), Error> {
        let copy = self.assignment(assignment)?.own_copy(student)?.key;
        self.correct_all(assignment, student, copy, &[(label, is_right)])
    }

    /// `copy` is the one whose key the teacher was looking at.
    pub(crate) fn correct_all(
        &self,
        key: AssignmentKey,
        student: StudentKey,
        copy: CopyKey,
        marks: &[(&str, bool)],
    ) -> Result<(), Error> {
        self.change_assignment(key, |store, assignment| {
            let own = assignment.own_copy(student)?;
            if own.key != copy {
                return Problem::NotInClass.fail();
            }
            let mut answers = Vec::new();
            for (label, is_right) in marks {
                own.place_of(label)?;
                answers.push(NewAnswer {
                    student: Some(student),
                    copy,
                    label: (*label).to_owned(),
                    response: Response::Marked(*is_right),
                    picture: None,
                });
            }
            add_taps(store, key, &answers)
        })
    }

    /// Says what the child meant in a photo that is in doubt, in the codes of an answer table.
    pub(crate) fn settle(
        &self,
        key: AssignmentKey,
        photo: AnswerKey,
        meant: &str,
    ) -> Result<(), Error> {
        self.change_assignment(key, |store, assignment| {
            for (holder, paper) in &assignment.papers {
                let mut questions = paper.questions();
                let Some(found) = questions.find(|it| it.history.iter().any(|it| it.key == photo))
                else {
                    continue;
                };
                let response = read_stored(meant, found.question.task.shape());
                let answer = NewAnswer {
                    student: Holder::student(*holder),
                    copy: paper.copy,
                    label: found.question.label.clone(),
                    response: response
                        .filter(|it| *it != Response::Unknown)
                        .ok_or(Problem::NotAnAnswer { text: meant.into() })?,
                    picture: None,
                };
                return add_taps(store, key, &[answer]);
            }
            Problem::NotInClass.fail()
        })
    }

    /// A JPEG of a question that is in doubt.
    pub(crate) fn picture(&self, photo: AnswerKey) -> Result<Vec<u8>, Error> {
        Ok(self.read(|store| store.picture(photo))?.ok_or(Problem::NotInClass)?)
    }

    /// Forgets all of a student's answers to an assignment.
    pub(crate) fn undo_hand_in(
        &self,
        assignment: AssignmentKey,
        student: StudentKey,
    ) -> Result<(), Error> {
        self.change(|store| {
            store.delete_seat(assignment, student)?;
            store.delete_answers_of(assignment, student)
        })
    }
}

fn add_taps(store: &Store, assignment: AssignmentKey, answers: &[NewAnswer]) -> Result<(), Error> {
    answers.iter().try_for_each(|answer| store.drop_pictures(answer))?;
    store.add_entry(assignment, Way::Tap, answers)
}
