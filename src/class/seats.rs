//! Which device answers for which child. A name belongs to the first device that picks it, and a
//! device has one name at a time, so that no child answers as another or sees their marks.

use super::Class;
use crate::diagnostic::{Error, Problem};
use crate::grade::{AssignmentKey, StudentKey};
use crate::store::{Link, Seat, SeatState, Store};
use crate::words::is_same_secret;

/// A device that says which child it answers for.
#[derive(Clone, Copy)]
pub(crate) struct Sitter<'a> {
    pub(crate) assignment: AssignmentKey,
    pub(crate) student: StudentKey,
    /// Its secret.
    pub(crate) device: &'a str,
}

impl Sitter<'_> {
    fn holds(self, seat: &Seat) -> bool {
        !self.device.is_empty() && is_same_secret(&seat.device, self.device)
    }

    /// `None` unless the seat is this device's.
    pub(super) fn seat(self, store: &Store) -> Result<Option<Seat>, Error> {
        let mut seats = store.seats(self.assignment)?.into_iter();
        Ok(seats.find(|seat| seat.student == self.student && self.holds(seat)))
    }

    pub(super) fn working_seat(self, store: &Store) -> Result<Option<Seat>, Error> {
        Ok(self.seat(store)?.filter(|seat| seat.state == SeatState::Working))
    }
}

impl Class {
    pub(crate) fn link(
        &self,
        assignment: Option<AssignmentKey>,
        purpose: &str,
    ) -> Result<Option<Link>, Error> {
        self.read(|store| store.link(assignment, purpose))
    }

    pub(crate) fn set_link(
        &self,
        assignment: Option<AssignmentKey>,
        purpose: &str,
        link: &Link,
    ) -> Result<(), Error> {
        self.change(|store| store.set_link(assignment, purpose, link))
    }

    pub(crate) fn seats(&self, assignment: AssignmentKey) -> Result<Vec<Seat>, Error> {
        self.read(|store| store.seats(assignment))
    }

    pub(crate) fn seat_state(&self, sitter: Sitter) -> Result<Option<SeatState>, Error> {
        Ok(self.read(|store| sitter.seat(store))?.map(|seat| seat.state))
    }

    /// A child who has answers already can be picked only once the teacher has unlocked the name.
    pub(crate) fn take_seat(&self, sitter: Sitter) -> Result<(), Error> {
        let Sitter { assignment: key, student, device } = sitter;
        self.change_assignment(key, |store, assignment| {
            assignment.sitting(student)?;
            if let Some(own) = sitter.working_seat(store)? {
                return store.set_seat(key, &Seat { is_unlocked: false, ..own });
            }
            let seats = store.seats(key)?;
            let taken = seats.iter().find(|seat| seat.student == student);
            if !Seat::is_free(taken, assignment.paper_of(student).is_some()) {
                return Problem::SeatTaken.fail();
            }
            for earlier in seats.into_iter().filter(|seat| sitter.holds(seat)) {
                vacate(store, key, earlier)?;
            }
            let seat = Seat {
                student,
                device: device.to_owned(),
                state: SeatState::Working,
                is_unlocked: false,
                since: store.last_entry()?,
            };
            store.set_seat(key, &seat)
        })
    }

    /// It is another child's turn on this device. The answers stay.
    pub(crate) fn leave_seat(&self, sitter: Sitter) -> Result<(), Error> {
        self.change(|store| match sitter.seat(store)? {
            Some(seat) => vacate(store, sitter.assignment, seat),
            None => Ok(()),
        })
    }

    /// The wrong name was picked. What this device answered under it is taken back.
    pub(crate) fn give_up_seat(&self, sitter: Sitter) -> Result<(), Error> {
        self.change(|store| {
            let Some(seat) = sitter.working_seat(store)? else { return Ok(()) };
            let had_answers = store.delete_tries(sitter.assignment, &seat)? > 0;
            let state = if had_answers { SeatState::GivenUp } else { SeatState::Away };
            // The name was open to be picked, and is so again.
            let free = Seat { device: String::new(), state, is_unlocked: true, ..seat };
            store.set_seat(sitter.assignment, &free)
        })
    }

    /// Lets any device pick a child's name.
    pub(crate) fn unlock(
        &self,
        assignment: AssignmentKey,
        student: StudentKey,
    ) -> Result<(), Error> {
        self.change(|store| {
            let known = store.seats(assignment)?.into_iter().find(|seat| seat.student == student);
            let seat = known.unwrap_or(Seat {
                student,
                device: String::new(),
                state: SeatState::Away,
                is_unlocked: true,
                since: store.last_entry()?,
            });
            store.set_seat(assignment, &Seat { is_unlocked: true, ..seat })
        })
    }
}

fn vacate(store: &Store, assignment: AssignmentKey, seat: Seat) -> Result<(), Error> {
    let state = if seat.state == SeatState::Working { SeatState::Away } else { seat.state };
    store.set_seat(assignment, &Seat { device: String::new(), state, ..seat })
}
