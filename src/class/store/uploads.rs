//! What has been uploaded to an assignment, and what the teacher has yet to see of it.

use rusqlite::params;

use super::Store;
use crate::base::diagnostic::Error;
use crate::class::ClassProblem;
use crate::mark::grade::{Assignment, AssignmentKey, EntryKey, Score, StudentKey};

/// One holder's part in a table or a pile of photos.
pub(crate) struct UploadRow {
    pub(crate) entry: EntryKey,
    pub(crate) way: String,
    /// In local time.
    pub(crate) at: String,
    pub(crate) student: Option<StudentKey>,
}

/// Why a picture, or a page in it, was not read.
pub(crate) struct Unread {
    pub(crate) said: String,
    pub(crate) whose: PageOwner,
    /// A JPEG that points the page out.
    pub(crate) picture: Option<Vec<u8>>,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum PageOwner {
    /// It is no page of this assignment, as far as is known.
    Nobodys,
    /// It may be that of any student who is awaited.
    Unknown,
    Student(StudentKey),
}

/// The same as it is kept, without its picture.
pub(crate) struct UnreadNote {
    pub(crate) key: i64,
    pub(crate) said: String,
    pub(crate) whose: PageOwner,
    pub(crate) has_picture: bool,
}

impl UnreadNote {
    pub(crate) fn is_settled_in(&self, assignment: &Assignment) -> bool {
        match self.whose {
            PageOwner::Nobodys => false,
            PageOwner::Unknown => {
                assignment.awaited().next().is_none()
                    && assignment.copies.iter().any(|it| !it.is_spare())
            }
            PageOwner::Student(key) => assignment.awaited().all(|it| it.key != key),
        }
    }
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
        let query = "SELECT key, said, is_awaited, student, picture IS NOT NULL FROM unread
                     WHERE assignment = ? ORDER BY key";
        let note = |(key, said, is_awaited, student, has_picture): (_, _, bool, Option<_>, _)| {
            let whose = if is_awaited {
                student.map_or(PageOwner::Unknown, PageOwner::Student)
            } else {
                PageOwner::Nobodys
            };
            UnreadNote { key, said, whose, has_picture }
        };
        Ok(self.rows(query, [assignment])?.into_iter().map(note).collect())
    }

    pub(crate) fn unread_picture(
        &self,
        assignment: AssignmentKey,
        key: i64,
    ) -> Result<Option<Vec<u8>>, Error> {
        let query =
            "SELECT picture FROM unread WHERE assignment = ? AND key = ? AND picture IS NOT NULL";
        Ok(self.rows(query, params![assignment, key])?.pop().map(|(jpeg,)| jpeg))
    }

    /// The same picture, sent twice, is one note.
    pub(crate) fn add_unread(
        &self,
        assignment: AssignmentKey,
        unread: &Unread,
    ) -> Result<(), Error> {
        let query = "INSERT INTO unread (assignment, said, is_awaited, student, picture)
                     SELECT ?1, ?2, ?3, ?4, ?5 WHERE NOT EXISTS
                     (SELECT 1 FROM unread WHERE assignment = ?1 AND said = ?2 AND picture IS ?5)";
        let Unread { said, whose, picture } = unread;
        let student = if let PageOwner::Student(key) = whose { Some(key) } else { None };
        self.execute(
            query,
            params![assignment, said, *whose != PageOwner::Nobodys, student, picture],
        )
        .map(drop)
    }

    pub(crate) fn delete_unread(&self, assignment: AssignmentKey, key: i64) -> Result<(), Error> {
        let query = "DELETE FROM unread WHERE assignment = ? AND key = ?";
        self.execute(query, params![assignment, key]).map(drop)
    }
}
