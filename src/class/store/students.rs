//! The students' rows.

use rusqlite::params;

use super::Store;
use crate::base::diagnostic::{Error, Problem};
use crate::class::ClassProblem;
use crate::mark::grade::{CopyKey, Enrolment, GradeProblem, StudentKey};
use crate::mark::tables::TableProblem;
use crate::sheet::worksheet::{MOST_STUDENTS, Student, Worksheet};

impl Store {
    /// In the order in which they joined, with those who have left.
    pub(crate) fn students(&self) -> Result<Vec<Enrolment>, Error> {
        let query = "SELECT student, name, id FROM former_name ORDER BY rowid";
        let former: Vec<(StudentKey, String, Option<String>)> = self.rows(query, [])?;
        let former_names = |key: StudentKey| {
            let own = former.iter().filter(|(student, ..)| *student == key);
            own.map(|(_, name, id)| Student { name: name.clone(), id: id.clone() }).collect()
        };
        let enrolment = |(key, name, id, has_left)| Enrolment {
            key,
            student: Student { name, id },
            former_names: former_names(key),
            has_left,
        };
        let rows = self.rows("SELECT key, name, id, has_left FROM student ORDER BY key", [])?;
        Ok(rows.into_iter().map(enrolment).collect())
    }

    pub(crate) fn add_student(&self, student: &Student) -> Result<StudentKey, Error> {
        if self.number("SELECT count(*) FROM student")? >= MOST_STUDENTS as i64 {
            return TableProblem::ClassTooLarge.fail();
        }
        let key = StudentKey(self.new_key("student")?);
        let query = "INSERT INTO student (key, name, id) VALUES (?, ?, ?)";
        self.execute(query, params![key, student.name, student.id])?;
        Ok(key)
    }

    pub(crate) fn rename_student(&self, key: StudentKey, to: &Student) -> Result<(), Error> {
        self.execute(
            "INSERT INTO former_name SELECT key, name, id FROM student WHERE key = ?",
            [key],
        )?;
        let query = "UPDATE student SET name = ?, id = ? WHERE key = ?";
        self.execute(query, params![to.name, to.id, key]).map(drop)
    }

    /// Gives an id to a student who has none.
    pub(crate) fn fill_in_id(&self, key: StudentKey, id: &str) -> Result<(), Error> {
        let query = "UPDATE student SET id = ? WHERE key = ? AND id IS NULL";
        self.execute(query, params![id, key]).map(drop)
    }

    pub(crate) fn set_left(&self, key: StudentKey, has_left: bool) -> Result<(), Error> {
        match self
            .execute("UPDATE student SET has_left = ? WHERE key = ?", params![has_left, key])?
        {
            0 => GradeProblem::NotInClass.fail(),
            _ => Ok(()),
        }
    }

    /// Removes the name, the answers and the handwriting, from a file of any version. A copy of
    /// theirs that someone else used, and a game against a classmate, only lose the name.
    pub(crate) fn erase_student(&self, key: StudentKey) -> Result<(), Error> {
        let is_version_1 = self.version()? == 1;
        let (made_for, users) =
            if is_version_1 { ("owner", "paper") } else { ("made_for", "answer") };
        let query = format!("SELECT key, worksheet FROM copy WHERE {made_for} = ?");
        let copies: Vec<(CopyKey, String)> = self.rows(&query, [key])?;
        if is_version_1 {
            let query = "DELETE FROM doubt WHERE copy IN (SELECT key FROM copy WHERE owner = ?1)
                         OR copy IN (SELECT copy FROM paper WHERE student = ?1)";
            self.execute(query, [key])?;
        } else {
            // Any of these may name the student.
            self.execute("DELETE FROM unread", [])?;
            let query =
                "UPDATE game SET red = nullif(red, ?1), black = nullif(black, ?1), is_open = 0
                         WHERE ?1 IN (red, black) AND red IS NOT NULL AND black IS NOT NULL";
            self.execute(query, [key])?;
        }
        self.execute("DELETE FROM student WHERE key = ?", [key])?;
        let delete_unused = format!(
            "DELETE FROM copy WHERE key = ?1 AND owner IS NULL
             AND NOT EXISTS (SELECT 1 FROM {users} WHERE copy = ?1)"
        );
        for (copy, text) in copies {
            if self.execute(&delete_unused, [copy])? == 0 {
                let sheet = Worksheet::from_yaml("", text)
                    .or(ClassProblem::DamagedClassFile.fail::<_, Error>())?;
                self.replace_sheet(copy, &sheet.for_student(None))?;
            }
        }
        Ok(())
    }
}
