//! Students join, are renamed and leave.

use std::path::Path;

use super::Class;
use crate::base::diagnostic::{Error, Problem};
use crate::class::ClassProblem;
use crate::class::store::Store;
use crate::mark::grade::{GradeProblem, StudentKey};
use crate::mark::tables::TableProblem;
use crate::sheet::worksheet::{MOST_STUDENTS, Student};

/// Of a name and its id together.
const MOST_LETTERS: usize = 200;

impl Class {
    /// Adds students, and returns their keys. Two of one name need an id each.
    pub fn enrol(&self, students: &[impl Into<Student> + Clone]) -> Result<Vec<StudentKey>, Error> {
        let students: Vec<Student> = students.iter().cloned().map(Into::into).collect();
        self.change(|store| add(store, &students))
    }

    /// Makes a class with all of its students, or makes nothing.
    pub(crate) fn create_for(path: &Path, students: &[Student]) -> Result<Self, Error> {
        Self::create_with(path, |store| add(store, students).map(drop))
    }

    pub(crate) fn rename(&self, key: StudentKey, to: &Student) -> Result<(), Error> {
        self.change(|store| {
            let all = store.students()?;
            let own = all.iter().find(|it| it.key == key).ok_or(GradeProblem::NotInClass)?;
            check_name(to, all.iter().filter(|it| it.key != key).map(|it| &it.student))?;
            if own.student == *to { Ok(()) } else { store.rename_student(key, to) }
        })
    }

    /// A student who has left keeps every mark, and gets no more copies.
    pub(crate) fn set_left(&self, key: StudentKey, has_left: bool) -> Result<(), Error> {
        self.change(|store| store.set_left(key, has_left))
    }
}

fn add(store: &Store, students: &[Student]) -> Result<Vec<StudentKey>, Error> {
    let mut present: Vec<Student> = store.students()?.into_iter().map(|it| it.student).collect();
    if present.len() + students.len() > MOST_STUDENTS {
        return TableProblem::ClassTooLarge.fail();
    }
    let mut keys = Vec::new();
    for student in students {
        check_name(student, present.iter())?;
        keys.push(store.add_student(student)?);
        present.push(student.clone());
    }
    Ok(keys)
}

fn check_name<'a>(
    student: &Student,
    mut others: impl Iterator<Item = &'a Student>,
) -> Result<(), Error> {
    let letters =
        student.name.chars().count() + student.id.iter().flat_map(|id| id.chars()).count();
    if student.name.trim().is_empty() {
        ClassProblem::NameNeeded.fail()
    } else if letters > MOST_LETTERS {
        ClassProblem::NameTooLong.fail()
    } else if others.any(|other| other.may_be(student)) {
        ClassProblem::Namesake { name: student.to_string().into() }.fail()
    } else {
        Ok(())
    }
}
