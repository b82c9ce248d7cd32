//! Children answering on their own devices.

use super::Class;
use crate::diagnostic::{Error, Problem};
use crate::grade::{Assignment, AssignmentKey, Attempt, Holder, StudentKey, Way};
use crate::load::read_stored;
use crate::question::Response;
use crate::render::Sitting;
use crate::store::NewAnswer;

impl Class {
    /// Records a student's try at a question, written as in an answer table, and returns whether
    /// it is right. There are two tries, and the first is the one that counts.
    pub fn try_answer(
        &self,
        assignment: AssignmentKey,
        student: StudentKey,
        label: &str,
        answer: &str,
    ) -> Result<bool, Error> {
        let place = self.assignment(assignment)?.own_copy(student)?.place_of(label)?;
        let sitting = self.add_try(assignment, student, place, None, answer)?;
        Ok(sitting.attempts[place].tries().last().is_some_and(|mark| mark.is_right()))
    }

    /// `tries_before` is how many the sender knew of, so that a try which is sent twice counts once.
    pub(crate) fn add_try(
        &self,
        key: AssignmentKey,
        student: StudentKey,
        place: usize,
        tries_before: Option<usize>,
        answer: &str,
    ) -> Result<Sitting, Error> {
        self.change_assignment(key, |store, assignment| {
            let mut sitting = assignment.sitting(student)?;
            let copy = assignment.own_copy(student)?;
            let questions = assignment.questions(Holder::Student(student), copy);
            let asked = questions.get(place).ok_or(Problem::NotInClass)?;
            let response = read_stored(answer, asked.question.task.shape())
                .filter(|it| matches!(it, Response::Given(_)))
                .ok_or(Problem::NotAnAnswer { text: answer.into() })?;
            let attempt = &mut sitting.attempts[place];
            let is_new = tries_before.is_none_or(|count| count == attempt.tries().len());
            if is_new && !attempt.is_finished() {
                attempt.add(asked.mark(response.clone(), false));
                let label = asked.question.label.clone();
                let answer = NewAnswer {
                    student: Some(student),
                    copy: copy.key,
                    label,
                    response,
                    picture: None,
                };
                store.add_entry(key, Way::Device, &[answer])?;
            }
            Ok(sitting)
        })
    }

    /// The questions that the student has not tried count as left blank.
    pub(crate) fn hand_in(&self, key: AssignmentKey, student: StudentKey) -> Result<(), Error> {
        self.change_assignment(key, |store, assignment| {
            let copy = assignment.own_copy(student)?;
            let mut untried = assignment.questions(Holder::Student(student), copy);
            untried.retain(|it| it.standing().counted.is_none());
            let blanks = untried.iter().map(|it| NewAnswer {
                student: Some(student),
                copy: copy.key,
                label: it.question.label.clone(),
                response: Response::Unanswered,
                picture: None,
            });
            store.add_entry(key, Way::Device, &blanks.collect::<Vec<_>>())
        })
    }
}

impl Assignment {
    /// A student's copy, with their tries so far.
    pub(crate) fn sitting(&self, student: StudentKey) -> Result<Sitting, Error> {
        let enrolment = self.student(student)?;
        if enrolment.has_left {
            return Problem::NotInClass.fail();
        }
        let copy = self.own_copy(student)?;
        let questions = self.questions(Holder::Student(student), copy);
        let attempts: Vec<Attempt> = questions.into_iter().map(|it| it.attempt()).collect();
        Ok(Sitting { file: copy.file.for_student(Some(enrolment.student.clone())), attempts })
    }
}
