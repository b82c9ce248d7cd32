//! The changes that a teacher makes by hand: to the students, the copies and single answers.

use std::sync::Arc;

use rusqlite::params;

use super::read::checksum;
use super::write::cells;
use super::{ClassFile, Date, Stored};
use crate::grade::{Assignment, Handout, Key, Pupil, Term};
use crate::question::Response;
use crate::worksheet::{SheetFile, Student};

impl ClassFile {
    /// Pages printed under the old name still scan, and copies not yet handed in gain the new one.
    pub(crate) fn rename(&self, term: &Term, pupil: &Pupil, to: &Student) -> Stored<()> {
        let (key, Student { name, id }) = (pupil.key, &pupil.student);
        self.0.execute("INSERT INTO former_name VALUES (?, ?, ?)", params![key, name, id])?;
        self.0.execute(
            "UPDATE student SET name = ?, id = ? WHERE key = ?",
            params![to.name, to.id, key],
        )?;
        for assignment in term.assignments.iter().filter(|it| !it.papers.contains_key(&key)) {
            if let Some(copy) = assignment.copy_of(key).filter(|it| !it.is_spare()) {
                let twin = copy.file.for_student(Some(to.clone()));
                let query = "DELETE FROM copy WHERE assignment = ? AND owner = ? AND checksum = ?";
                self.0.execute(query, [assignment.key, key, checksum(&twin.sheet.to_yaml())])?;
                self.copy(assignment.key, Some(key), &twin)?;
            }
        }
        Ok(())
    }

    pub(crate) fn set_left(&self, pupil: Key, has_left: bool) -> Stored<()> {
        Ok(self
            .0
            .execute("UPDATE student SET has_left = ? WHERE key = ?", params![has_left, pupil])
            .map(drop)?)
    }

    /// Removes the name, the answers and the handwriting. A copy that someone else used loses the name.
    pub(crate) fn erase(&self, term: &Term, pupil: Key) -> Stored<()> {
        self.0.execute("DELETE FROM student WHERE key = ?", [pupil])?;
        for assignment in &term.assignments {
            for copy in assignment.copies.iter().filter(|it| it.owner == Some(pupil)) {
                self.0.execute("DELETE FROM doubt WHERE copy = ?", [copy.key])?;
                if assignment
                    .papers
                    .iter()
                    .any(|(other, paper)| *other != pupil && paper.copy == copy.key)
                {
                    let text = copy.file.for_student(None).sheet.to_yaml();
                    let query = "UPDATE copy SET worksheet = ?, checksum = ? WHERE key = ?";
                    self.0.execute(query, params![text, checksum(&text), copy.key])?;
                } else {
                    self.0.execute("DELETE FROM copy WHERE key = ?", [copy.key])?;
                }
            }
        }
        Ok(())
    }

    /// A new assignment. The first copies are those of `owners`, and any others are spares.
    pub(crate) fn assign(
        &self,
        name: &str,
        date: Option<&Date>,
        files: &[Arc<SheetFile>],
        owners: &[Key],
    ) -> Stored<Key> {
        let assignment = self.assignment(name, date)?;
        for (place, file) in files.iter().enumerate() {
            self.copy(assignment, owners.get(place).copied(), file)?;
        }
        Ok(assignment)
    }

    pub(crate) fn retitle(&self, assignment: Key, name: &str, date: &Date) -> Stored<()> {
        let query = "UPDATE assignment SET name = ?, date = ? WHERE key = ?";
        Ok(self.0.execute(query, params![name, date.0, assignment]).map(drop)?)
    }

    pub(crate) fn delete(&self, assignment: Key) -> Stored<()> {
        Ok(self.0.execute("DELETE FROM assignment WHERE key = ?", [assignment]).map(drop)?)
    }

    /// Keeps the answers on a copy as a student's or, with none, until it is given to someone.
    pub(crate) fn answer(
        &self,
        assignment: Key,
        pupil: Option<Key>,
        copy: &Handout,
        responses: &[Response],
    ) -> Stored<()> {
        let cells = cells(copy.file.sheet.questions().map(|it| it.1).zip(responses));
        match pupil {
            Some(pupil) => drop(self.hand_in(assignment, pupil, copy.key, &cells)?),
            None => drop(self.0.execute(
                "UPDATE copy SET unclaimed = ? WHERE key = ?",
                params![cells, copy.key],
            )?),
        }
        Ok(())
    }

    /// Forgets a student's answers to an assignment.
    pub(crate) fn undo(&self, assignment: &Assignment, pupil: Key) -> Stored<()> {
        let copy = assignment.papers.get(&pupil).map(|it| it.copy);
        self.0.execute("DELETE FROM doubt WHERE copy = ?", [copy])?;
        self.withdraw(assignment.key, pupil).map(drop)
    }

    /// Gives a spare to a student, or to nobody. Any answers on it go with it.
    pub(crate) fn give(
        &self,
        assignment: &Assignment,
        spare: &Handout,
        pupil: Option<Key>,
    ) -> Stored<()> {
        let holder = spare
            .owner
            .filter(|it| assignment.papers.get(it).is_some_and(|it| it.copy == spare.key));
        let answers =
            if holder.is_some() { assignment.answers_on(spare) } else { spare.unclaimed.clone() };
        holder.map(|it| self.withdraw(assignment.key, it)).transpose()?;
        self.0.execute(
            "UPDATE copy SET owner = ?, unclaimed = NULL WHERE key = ?",
            params![pupil, spare.key],
        )?;
        answers.map_or(Ok(()), |it| self.answer(assignment.key, pupil, spare, &it))
    }

    /// Keeps a question's picture or, with none, forgets it.
    pub(crate) fn set_doubt(&self, copy: Key, label: &str, jpeg: Option<&[u8]>) -> Stored<()> {
        match jpeg {
            Some(jpeg) => {
                self.0.execute("REPLACE INTO doubt VALUES (?, ?, ?)", params![copy, label, jpeg])?
            }
            None => self
                .0
                .execute("DELETE FROM doubt WHERE copy = ? AND label = ?", params![copy, label])?,
        };
        Ok(())
    }

    pub(crate) fn doubt(&self, copy: Key, label: &str) -> Stored<Option<Vec<u8>>> {
        let rows =
            self.rows("SELECT jpeg FROM doubt WHERE copy = ? AND label = ?", params![copy, label])?;
        Ok(rows.into_iter().map(|(jpeg,)| jpeg).next())
    }
}
