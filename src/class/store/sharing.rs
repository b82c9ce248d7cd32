//! The rows that let a share go on after a restart: its link, each child's device, and their turns.

use rusqlite::params;

use super::Store;
use crate::base::diagnostic::Error;
use crate::mark::grade::{AssignmentKey, EntryKey, StudentKey};

#[derive(Clone, PartialEq)]
pub(crate) struct Link {
    /// With its port.
    pub(crate) address: String,
    pub(crate) secret: String,
}

/// Which child a device is, for sheets and games alike.
pub(crate) struct Seat {
    pub(crate) student: StudentKey,
    /// The device's secret.
    pub(crate) device: String,
    /// Whether no other device may pick the name. It holds for the day, since tablets change hands.
    pub(crate) is_locked: bool,
}

/// A child's latest turn at a shared sheet.
#[derive(Clone)]
pub(crate) struct Turn {
    pub(crate) student: StudentKey,
    /// The secret of the device that it was on.
    pub(crate) device: String,
    /// The last entry before the device picked the name.
    pub(crate) since: EntryKey,
    pub(crate) is_handed_in: bool,
    /// Whether any device may go on with the sheet.
    pub(crate) is_unlocked: bool,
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

    pub(crate) fn seats(&self) -> Result<Vec<Seat>, Error> {
        let query = "SELECT student, device, locked_on IS date('now', 'localtime') FROM seat";
        let rows = self.rows(query, [])?.into_iter();
        Ok(rows.map(|(student, device, is_locked)| Seat { student, device, is_locked }).collect())
    }

    /// It ends any other seat of that child's or that device's.
    pub(crate) fn set_seat(&self, student: StudentKey, device: &str) -> Result<(), Error> {
        let query = "REPLACE INTO seat VALUES (?, ?, date('now', 'localtime'))";
        self.execute(query, params![student, device]).map(drop)
    }

    /// The device can go on until another picks the name.
    pub(crate) fn unlock_seat(&self, student: StudentKey) -> Result<(), Error> {
        self.execute("UPDATE seat SET locked_on = NULL WHERE student = ?", [student]).map(drop)
    }

    pub(crate) fn end_seat(&self, student: StudentKey) -> Result<(), Error> {
        self.execute("DELETE FROM seat WHERE student = ?", [student]).map(drop)
    }

    pub(crate) fn turns(&self, assignment: AssignmentKey) -> Result<Vec<Turn>, Error> {
        let query = "SELECT student, device, since, is_handed_in, is_unlocked
                     FROM turn WHERE assignment = ?";
        let turn = |(student, device, since, is_handed_in, is_unlocked)| Turn {
            student,
            device,
            since,
            is_handed_in,
            is_unlocked,
        };
        Ok(self.rows(query, [assignment])?.into_iter().map(turn).collect())
    }

    pub(crate) fn set_turn(&self, assignment: AssignmentKey, turn: &Turn) -> Result<(), Error> {
        let Turn { student, device, since, is_handed_in, is_unlocked } = turn;
        let values = params![assignment, student, device, since, is_handed_in, is_unlocked];
        self.execute("REPLACE INTO turn VALUES (?, ?, ?, ?, ?, ?)", values).map(drop)
    }

    pub(crate) fn end_turn(
        &self,
        assignment: AssignmentKey,
        student: StudentKey,
    ) -> Result<(), Error> {
        let query = "DELETE FROM turn WHERE assignment = ? AND student = ?";
        self.execute(query, params![assignment, student]).map(drop)
    }

    pub(crate) fn last_entry(&self) -> Result<EntryKey, Error> {
        self.last_key("entry").map(EntryKey)
    }

    /// A backup may be passed on, and must let nobody in.
    pub(crate) fn forget_sharing(&self) -> Result<(), Error> {
        Ok(self.0.execute_batch("DELETE FROM link; DELETE FROM seat; DELETE FROM turn")?)
    }
}
