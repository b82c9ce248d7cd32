//! Which device answers for which child. A name belongs to the first device that picks it, so that
//! no child sees another's marks.

use std::collections::HashMap;
use std::sync::Mutex;

use serde::Serialize;

use crate::grade::StudentKey;
use crate::job::locked;
use crate::serve::guard::is_same;

#[derive(Default)]
pub(in crate::serve) struct Seats(Mutex<HashMap<StudentKey, Seat>>);

enum Seat {
    /// The teacher has let any device take it.
    Unlocked,
    /// With the device's secret.
    Working(String),
    HandedIn(String),
}

/// What the teacher's list says of a child.
#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(in crate::serve) enum SeatState {
    Working,
    HandedIn,
    /// They have answers from before this share.
    Locked,
}

impl Seats {
    pub(super) fn state(&self, student: StudentKey, has_paper: bool) -> Option<SeatState> {
        match locked(&self.0).get(&student) {
            Some(Seat::Working(_)) => Some(SeatState::Working),
            Some(Seat::HandedIn(_)) => Some(SeatState::HandedIn),
            Some(Seat::Unlocked) => None,
            None => has_paper.then_some(SeatState::Locked),
        }
    }

    /// `None` unless the seat is this device's.
    pub(super) fn state_for(&self, student: StudentKey, device: &str) -> Option<SeatState> {
        match locked(&self.0).get(&student)? {
            Seat::Working(own) if is_same(own, device) => Some(SeatState::Working),
            Seat::HandedIn(own) if is_same(own, device) => Some(SeatState::HandedIn),
            _ => None,
        }
    }

    /// Returns whether the seat is now the device's.
    pub(super) fn take(&self, student: StudentKey, device: &str, has_paper: bool) -> bool {
        let mut seats = locked(&self.0);
        let is_free = match seats.get(&student) {
            None => !has_paper,
            Some(Seat::Unlocked) => true,
            Some(Seat::Working(own)) => is_same(own, device),
            Some(Seat::HandedIn(_)) => false,
        };
        if is_free {
            seats.insert(student, Seat::Working(device.to_owned()));
        }
        is_free
    }

    pub(super) fn hand_in(&self, student: StudentKey, device: &str) {
        locked(&self.0).insert(student, Seat::HandedIn(device.to_owned()));
    }

    pub(in crate::serve) fn unlock(&self, student: StudentKey) {
        locked(&self.0).insert(student, Seat::Unlocked);
    }

    /// As if the child had never begun.
    pub(in crate::serve) fn clear(&self, student: StudentKey) {
        locked(&self.0).remove(&student);
    }
}
