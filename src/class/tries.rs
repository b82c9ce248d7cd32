//! Children answering on their own devices.

use super::{Class, Sitter};
use crate::base::diagnostic::{Error, Problem};
use crate::class::ClassProblem;
use crate::class::store::{NewAnswer, Store, Turn};
use crate::mark::grade::{
    Assignment, AssignmentKey, Attempt, GradeProblem, Holder, StudentKey, Way,
};
use crate::mark::tables::read_stored;
use crate::render::Sitting;
use crate::sheet::question::Response;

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
        let mut is_right = false;
        self.change_marks_unwatched(assignment, |store, assignment| {
            let place = assignment.own_copy(student)?.place_of(label)?;
            let attempt = add_try(store, assignment, student, place, answer)?;
            is_right = attempt.tries().last().is_some_and(|mark| mark.is_right());
            Ok(())
        })?;
        Ok(is_right)
    }

    /// `tries_before` is how many the device knew of, so that a try which is sent twice counts once.
    pub(crate) fn try_on_device(
        &self,
        key: AssignmentKey,
        sitter: Sitter,
        (place, tries_before): (usize, usize),
        answer: &str,
    ) -> Result<Sitting, Error> {
        let changed = self.change_marks_unwatched(key, |store, assignment| {
            sitter.open_turn(store, key)?.ok_or(ClassProblem::SeatTaken)?;
            let sitting = sitting(assignment, sitter.student)?;
            let attempt = sitting.attempts.get(place).ok_or(GradeProblem::NotInClass)?;
            if attempt.tries().len() == tries_before {
                add_try(store, assignment, sitter.student, place, answer)?;
            }
            Ok(())
        })?;
        sitting(&changed.now, sitter.student)
    }

    /// The questions that the student has not tried count as left blank. It may come twice.
    pub(crate) fn hand_in(&self, key: AssignmentKey, sitter: Sitter) -> Result<(), Error> {
        let holder = Holder::Student(sitter.student);
        self.change_assignment(key, |store, assignment| {
            let turn = sitter.turn(store, key)?.ok_or(ClassProblem::SeatTaken)?;
            let copy = assignment.own_copy(sitter.student)?;
            let mut untried = assignment.questions(holder, copy);
            untried.retain(|it| it.standing().counted.is_none());
            let blank =
                |label: &str| NewAnswer::new(holder, copy.key, label, &Response::Unanswered);
            let blanks = Vec::from_iter(untried.iter().map(|it| blank(&it.question.label)));
            store.add_entry(key, Way::Device, &blanks)?;
            // The child may go on to a game on another device.
            store.unlock_seat(sitter.student)?;
            store.set_turn(key, &Turn { is_handed_in: true, is_unlocked: false, ..turn })
        })
    }
}

/// A try at a question that is finished is left out.
fn add_try(
    store: &Store,
    assignment: &Assignment,
    student: StudentKey,
    place: usize,
    answer: &str,
) -> Result<Attempt, Error> {
    let mut attempt = sitting(assignment, student)?.attempts.swap_remove(place);
    let holder = Holder::Student(student);
    let copy = assignment.own_copy(student)?;
    let asked = assignment.questions(holder, copy)[place];
    let response = read_stored(answer, asked.question.task.shape())
        .filter(|it| matches!(it, Response::Given(_)))
        .ok_or(ClassProblem::NotAnAnswer { text: answer.into() })?;
    if !attempt.is_finished() {
        let answer = NewAnswer::new(holder, copy.key, &asked.question.label, &response);
        store.add_entry(assignment.key, Way::Device, &[answer])?;
        attempt.add(asked.mark(response, false));
    }
    Ok(attempt)
}

/// A student's copy, with their tries so far.
pub(crate) fn sitting(assignment: &Assignment, student: StudentKey) -> Result<Sitting, Error> {
    let enrolment = assignment.student(student)?;
    if enrolment.has_left {
        return GradeProblem::NotInClass.fail();
    }
    let copy = assignment.own_copy(student)?;
    let questions = assignment.questions(Holder::Student(student), copy);
    let attempts: Vec<Attempt> = questions.into_iter().map(|it| it.attempt()).collect();
    let file = copy.file.for_student(Some(enrolment.student.clone()));
    Ok(Sitting {
        file,
        attempts,
        score: assignment.score_of(student),
        name: format!("{}/{student}", assignment.key),
    })
}
