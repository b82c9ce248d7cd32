//! What has been uploaded to an assignment, and what the teacher has yet to see of it.

use rusqlite::params;
use serde::Serialize;

use super::Store;
use crate::base::diagnostic::Error;
use crate::class::ClassProblem;
use crate::mark::grade::{AssignmentKey, EntryKey, Score, StudentKey};

/// One holder's part in a table or a pile of photos.
pub(crate) struct UploadRow {
    pub(crate) entry: EntryKey,
    pub(crate) way: String,
    /// In local time.
    pub(crate) at: String,
    pub(crate) student: Option<StudentKey>,
}

#[derive(Serialize)]
pub(crate) struct UnreadNote {
    key: i64,
    said: String,
}

impl Store {
    /// The latest first.
    pub(crate) fn uploads(&self, assignment: AssignmentKey) -> Result<Vec<UploadRow>, Error> {
        let query = "SELECT DISTINCT entry, way, strftime('%Y-%m-%d %H:%M', at, 'localtime'), student
                     FROM entry JOIN counting_answer ON counting_answer.entry = entry.key
                     WHERE assignment = ? AND way IN ('photo', 'table') ORDER BY entry DESC, student";
        let rows = self.rows(query, [assignment])?.into_iter();
        Ok(rows.map(|(entry, way, at, student)| UploadRow { entry, way, at, student }).collect())
    }

    pub(crate) fn earlier_scores(
        &self,
        assignment: AssignmentKey,
    ) -> Result<Vec<(StudentKey, Score)>, Error> {
        let query =
            "SELECT student, score FROM earlier_score WHERE assignment = ? ORDER BY student";
        let read = |(student, score): (StudentKey, String)| {
            Ok((student, serde_json::from_str(&score).map_err(|_| ClassProblem::DamagedClassFile)?))
        };
        self.rows(query, [assignment])?.into_iter().map(read).collect()
    }

    /// One that the teacher has not seen yet stays.
    pub(crate) fn add_earlier_score(
        &self,
        assignment: AssignmentKey,
        student: StudentKey,
        score: Score,
    ) -> Result<(), Error> {
        let query = "INSERT OR IGNORE INTO earlier_score VALUES (?, ?, ?)";
        let score = serde_json::json!(score).to_string();
        self.execute(query, params![assignment, student, score]).map(drop)
    }

    pub(crate) fn forget_earlier_score(
        &self,
        assignment: AssignmentKey,
        student: StudentKey,
    ) -> Result<(), Error> {
        let query = "DELETE FROM earlier_score WHERE assignment = ? AND student = ?";
        self.execute(query, params![assignment, student]).map(drop)
    }

    pub(crate) fn unread(&self, assignment: AssignmentKey) -> Result<Vec<UnreadNote>, Error> {
        let query = "SELECT key, said FROM unread WHERE assignment = ? ORDER BY key";
        let rows = self.rows(query, [assignment])?.into_iter();
        Ok(rows.map(|(key, said)| UnreadNote { key, said }).collect())
    }

    pub(crate) fn add_unread(&self, assignment: AssignmentKey, said: &str) -> Result<(), Error> {
        let query = "INSERT OR IGNORE INTO unread (assignment, said) VALUES (?, ?)";
        self.execute(query, params![assignment, said]).map(drop)
    }

    pub(crate) fn delete_unread(&self, assignment: AssignmentKey, key: i64) -> Result<(), Error> {
        let query = "DELETE FROM unread WHERE assignment = ? AND key = ?";
        self.execute(query, params![assignment, key]).map(drop)
    }
}
