//! Recording an assignment and its answers.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::sync::Arc;

use rusqlite::params;

use super::read::checksum;
use super::{ClassFile, Date, Stored};
use crate::diagnostic::Problem;
use crate::grade::{Key, Results};
use crate::load::stored;
use crate::question::Response;
use crate::words::comparable;
use crate::worksheet::{MOST_STUDENTS, Question, SheetFile, Student};

/// What recording a table of answers did.
pub(crate) struct Recorded {
    /// One for each of the results.
    pub(crate) pupils: Vec<Key>,
    /// Whose earlier answers were replaced.
    pub(crate) replaced: Vec<Student>,
    /// Who joined a class that already had students.
    pub(crate) joined: Vec<Student>,
}

/// Everyone in the file under each name that they have had, their present one first.
struct Register {
    by_name: HashMap<String, Vec<(Key, Student)>>,
    joined: Vec<Student>,
}

pub(super) fn cells<'a>(responses: impl Iterator<Item = (&'a Question, &'a Response)>) -> String {
    let cells = BTreeMap::from_iter(responses.map(|(it, response)| (&it.label, stored(response))));
    serde_json::json!(cells).to_string()
}

impl Register {
    /// The students who have, or had, this name. One with the very same id wins.
    fn fitting(&self, student: &Student) -> Vec<Key> {
        let namesakes = self.by_name.get(&student.name_key()).into_iter().flatten();
        let mut fitting = Vec::from_iter(namesakes.filter(|it| it.1.may_be(student)));
        if fitting.iter().any(|it| it.1.id_key() == student.id_key()) {
            fitting.retain(|it| it.1.id_key() == student.id_key());
        }
        Vec::from_iter(BTreeSet::from_iter(fitting.iter().map(|it| it.0)))
    }
}

impl ClassFile {
    /// The key of each student, all of whom must be in the class.
    pub(crate) fn keys_of<'a>(
        &self,
        students: impl Iterator<Item = &'a Student>,
    ) -> Stored<Vec<Key>> {
        let register = self.register()?;
        let key = |student: &Student| match register.fitting(student)[..] {
            [key] => Ok(key),
            [] => Problem::UnknownStudent { name: student.to_string().into() }.fail(),
            _ => Problem::WhichStudent { name: student.to_string().into() }.fail(),
        };
        students.map(key).collect()
    }
    /// Records answers under an assignment's name. An empty row replaces nothing.
    pub(crate) fn record(
        &self,
        name: &str,
        date: Option<&Date>,
        files: &[Arc<SheetFile>],
        results: &Results,
    ) -> Stored<Recorded> {
        let (assignment, mut register) = (self.assignment(name, date)?, self.register()?);
        let was_empty = register.by_name.is_empty();
        let owners = Vec::from_iter(files.iter().filter_map(|it| it.sheet.owner()));
        let mut keys = self.identify(&mut register, owners.iter())?.into_iter();
        let mut copies = HashMap::new();
        for file in files {
            let owner = file.sheet.student.as_ref().and_then(|_| keys.next());
            copies.insert(Arc::as_ptr(file), self.copy(assignment, owner, file)?);
        }
        let pupils =
            self.identify(&mut register, results.students().iter().map(|it| &it.student))?;
        let mut replaced = Vec::new();
        for (result, pupil) in results.students().iter().zip(&pupils) {
            let copy = copies
                .get(&Arc::as_ptr(&result.file))
                .filter(|_| result.has_answers() || !result.unmarked.is_empty());
            if let Some(copy) = copy
                && self.hand_in(assignment, *pupil, *copy, &cells(result.responses()))?
            {
                replaced.push(result.student.clone());
            }
        }
        // A copy that a changed one has taken over from stays only while someone's answers need it.
        self.0.execute(
            "DELETE FROM copy WHERE assignment = ?1 AND key NOT IN (SELECT copy FROM paper WHERE assignment = ?1)
             AND EXISTS (SELECT 1 FROM copy AS later WHERE later.assignment = ?1 AND later.stem = copy.stem AND later.key > copy.key)",
            [assignment],
        )?;
        Ok(Recorded {
            pupils,
            replaced,
            joined: if was_empty { Vec::new() } else { register.joined },
        })
    }

    /// The assignment of this name, made if need be. Its date changes only if one is given.
    pub(super) fn assignment(&self, name: &str, date: Option<&Date>) -> Stored<Key> {
        let all: Vec<(Key, String)> = self.rows("SELECT key, name FROM assignment", [])?;
        let known = all.iter().find(|it| comparable(&it.1) == comparable(name));
        let query = "INSERT INTO assignment (name, date) VALUES (?1, coalesce(?2, date('now', 'localtime')))
                     ON CONFLICT (name) DO UPDATE SET date = coalesce(?2, date) RETURNING key";
        let values = params![known.map_or(name, |it| &it.1), date.map(|it| &it.0)];
        Ok(self.0.query_row(query, values, |row| row.get(0))?)
    }

    pub(super) fn copy(
        &self,
        assignment: Key,
        owner: Option<Key>,
        file: &SheetFile,
    ) -> Stored<Key> {
        let text = file.sheet.to_yaml();
        let query = "SELECT key FROM copy WHERE assignment = ? AND stem = ? AND checksum = ?";
        if let [(key,), ..] =
            self.rows::<(Key,)>(query, params![assignment, file.stem, checksum(&text)])?[..]
        {
            return Ok(key);
        }
        let query = "INSERT INTO copy (assignment, owner, stem, checksum, worksheet) VALUES (?, ?, ?, ?, ?)";
        self.0.execute(query, params![assignment, owner, file.stem, checksum(&text), text])?;
        Ok(self.0.last_insert_rowid())
    }

    /// Returns whether it replaced earlier answers.
    pub(super) fn hand_in(
        &self,
        assignment: Key,
        pupil: Key,
        copy: Key,
        cells: &str,
    ) -> Stored<bool> {
        let had_answers = self.withdraw(assignment, pupil)?;
        let query = "INSERT INTO paper (assignment, student, copy, cells) VALUES (?, ?, ?, ?)";
        self.0.execute(query, params![assignment, pupil, copy, cells])?;
        Ok(had_answers)
    }

    pub(super) fn withdraw(&self, assignment: Key, pupil: Key) -> Stored<bool> {
        Ok(self.0.execute(
            "DELETE FROM paper WHERE assignment = ? AND student = ?",
            [assignment, pupil],
        )? > 0)
    }

    pub(crate) fn join(&self, student: &Student) -> Stored<Key> {
        if self.number("SELECT count(*) FROM student")? >= MOST_STUDENTS as i64 {
            return Problem::ClassTooLarge.fail();
        }
        self.0.execute(
            "INSERT INTO student (name, id) VALUES (?, ?)",
            params![student.name, student.id],
        )?;
        Ok(self.0.last_insert_rowid())
    }

    fn register(&self) -> Stored<Register> {
        let mut names = Vec::from_iter(self.pupils()?.into_iter().map(|it| (it.key, it.student)));
        let former = self.rows("SELECT student, name, id FROM former_name", [])?;
        names.extend(former.into_iter().map(|(key, name, id)| (key, Student { name, id })));
        let mut by_name: HashMap<String, Vec<_>> = HashMap::new();
        names.into_iter().for_each(|it| by_name.entry(it.1.name_key()).or_default().push(it));
        Ok(Register { by_name, joined: Vec::new() })
    }

    /// The key of each of some different students. One whom the file does not know joins it.
    fn identify<'a>(
        &self,
        register: &mut Register,
        students: impl Iterator<Item = &'a Student>,
    ) -> Stored<Vec<Key>> {
        let mut keys = Vec::new();
        for student in students {
            keys.push(match register.fitting(student)[..] {
                [] => {
                    let key = self.join(student)?;
                    register
                        .by_name
                        .entry(student.name_key())
                        .or_default()
                        .push((key, student.clone()));
                    register.joined.push(student.clone());
                    key
                }
                [key] if !keys.contains(&key) => {
                    let query = "UPDATE student SET id = coalesce(id, ?) WHERE key = ?";
                    self.0.execute(query, params![student.id, key])?;
                    key
                }
                _ => return Problem::WhichStudent { name: student.to_string().into() }.fail(),
            });
        }
        Ok(keys)
    }
}
