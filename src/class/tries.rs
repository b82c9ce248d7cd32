//! Children answering on their own devices.

use super::{Class, Sitter};
use crate::diagnostic::{Error, Problem};
use crate::grade::{Assignment, AssignmentKey, Attempt, Holder, StudentKey, Way};
use crate::load::read_stored;
use crate::question::Response;
use crate::render::Sitting;
use crate::store::{NewAnswer, Seat, SeatState, Store};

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
        self.change_assignment(assignment, |store, assignment| {
            let place = assignment.own_copy(student)?.place_of(label)?;
            let sitting = add_try(store, assignment, student, place, answer)?;
            Ok(sitting.attempts[place].tries().last().is_some_and(|mark| mark.is_right()))
        })
    }

    /// `tries_before` is how many the device knew of, so that a try which is sent twice counts once.
    pub(crate) fn try_on_device(
        &self,
        sitter: Sitter,
        place: usize,
        tries_before: usize,
        answer: &str,
    ) -> Result<Sitting, Error> {
        self.change_assignment(sitter.assignment, |store, assignment| {
            sitter.working_seat(store)?.ok_or(Problem::SeatTaken)?;
            let sitting = assignment.sitting(sitter.student)?;
            let attempt = sitting.attempts.get(place).ok_or(Problem::NotInClass)?;
            match attempt.tries().len() == tries_before {
                true => add_try(store, assignment, sitter.student, place, answer),
                false => Ok(sitting),
            }
        })
    }

    /// The questions that the student has not tried count as left blank. It may come twice.
    pub(crate) fn hand_in(&self, sitter: Sitter) -> Result<(), Error> {
        let Sitter { assignment: key, student, .. } = sitter;
        self.change_assignment(key, |store, assignment| {
            let seat = sitter.seat(store)?.ok_or(Problem::SeatTaken)?;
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
            store.add_entry(key, Way::Device, &blanks.collect::<Vec<_>>())?;
            store.set_seat(key, &Seat { state: SeatState::HandedIn, is_unlocked: false, ..seat })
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
) -> Result<Sitting, Error> {
    let mut sitting = assignment.sitting(student)?;
    let copy = assignment.own_copy(student)?;
    let asked = assignment.questions(Holder::Student(student), copy)[place];
    let response = read_stored(answer, asked.question.task.shape())
        .filter(|it| matches!(it, Response::Given(_)))
        .ok_or(Problem::NotAnAnswer { text: answer.into() })?;
    let attempt = &mut sitting.attempts[place];
    if !attempt.is_finished() {
        attempt.add(asked.mark(response.clone(), false));
        let label = asked.question.label.clone();
        let answer =
            NewAnswer { student: Some(student), copy: copy.key, label, response, picture: None };
        store.add_entry(assignment.key, Way::Device, &[answer])?;
    }
    Ok(sitting)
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
