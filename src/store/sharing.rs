//! The rows that let a share go on after a restart: its link, and each child's device.

use rusqlite::params;
use serde::Serialize;

use super::Store;
use crate::diagnostic::{Error, Problem};
use crate::grade::{AssignmentKey, EntryKey, StudentKey};
use crate::words::Choice;

#[derive(Clone, PartialEq)]
pub(crate) struct Link {
    /// With its port.
    pub(crate) address: String,
    pub(crate) secret: String,
}

pub(crate) struct Seat {
    pub(crate) student: StudentKey,
    /// The device's secret, or nothing if none has the seat.
    pub(crate) device: String,
    pub(crate) state: SeatState,
    /// Whether any device may pick the name. Until one does, `device` can go on.
    pub(crate) is_unlocked: bool,
    /// The last entry before the device picked the name.
    pub(crate) since: EntryKey,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, strum::IntoStaticStr, strum::VariantArray)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum SeatState {
    Working,
    HandedIn,
    /// No device is answering for the child.
    Away,
    /// A device said "That is not me", and its answers were taken back.
    GivenUp,
}

impl Seat {
    /// Whether any device may pick the name of a child who has this seat, or none.
    pub(crate) fn is_free(seat: Option<&Self>, has_answers: bool) -> bool {
        match seat {
            Some(seat) if seat.is_unlocked => true,
            Some(seat) if seat.state == SeatState::Working => false,
            _ => !has_answers,
        }
    }
}

impl Store {
    pub(crate) fn link(
        &self,
        assignment: Option<AssignmentKey>,
        purpose: &str,
    ) -> Result<Option<Link>, Error> {
        let query = "SELECT address, secret FROM link WHERE assignment IS ? AND purpose = ?";
        let row = self.rows(query, params![assignment, purpose])?.pop();
        Ok(row.map(|(address, secret)| Link { address, secret }))
    }

    pub(crate) fn set_link(
        &self,
        assignment: Option<AssignmentKey>,
        purpose: &str,
        link: &Link,
    ) -> Result<(), Error> {
        self.execute(
            "DELETE FROM link WHERE assignment IS ? AND purpose = ?",
            params![assignment, purpose],
        )?;
        let query = "INSERT INTO link VALUES (?, ?, ?, ?)";
        self.execute(query, params![assignment, purpose, link.address, link.secret]).map(drop)
    }

    pub(crate) fn seats(&self, assignment: AssignmentKey) -> Result<Vec<Seat>, Error> {
        let query =
            "SELECT student, device, state, is_unlocked, since FROM seat WHERE assignment = ?";
        let seat = |(student, device, state, is_unlocked, since): (_, _, String, _, _)| {
            let state = SeatState::named(&state).ok_or(Problem::DamagedClassFile)?;
            Ok(Seat { student, device, state, is_unlocked, since })
        };
        self.rows(query, [assignment])?.into_iter().map(seat).collect()
    }

    pub(crate) fn set_seat(&self, assignment: AssignmentKey, seat: &Seat) -> Result<(), Error> {
        let Seat { student, device, state, is_unlocked, since } = seat;
        let values = params![assignment, student, device, state.name(), is_unlocked, since];
        self.execute("REPLACE INTO seat VALUES (?, ?, ?, ?, ?, ?)", values).map(drop)
    }

    pub(crate) fn delete_seat(
        &self,
        assignment: AssignmentKey,
        student: StudentKey,
    ) -> Result<(), Error> {
        let query = "DELETE FROM seat WHERE assignment = ? AND student = ?";
        self.execute(query, params![assignment, student]).map(drop)
    }

    pub(crate) fn last_entry(&self) -> Result<EntryKey, Error> {
        self.last_key("entry").map(EntryKey)
    }

    /// The answers that a seat's device has given.
    pub(crate) fn delete_tries(
        &self,
        assignment: AssignmentKey,
        seat: &Seat,
    ) -> Result<usize, Error> {
        let query = "DELETE FROM answer WHERE student = ? AND entry IN
                     (SELECT key FROM entry WHERE assignment = ? AND way = 'device' AND key > ?)";
        self.execute(query, params![seat.student, assignment, seat.since])
    }

    /// A backup may be passed on, and must let nobody in.
    pub(crate) fn forget_sharing(&self) -> Result<(), Error> {
        Ok(self.0.execute_batch("DELETE FROM link; DELETE FROM seat; DELETE FROM player")?)
    }
}
