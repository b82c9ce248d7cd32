//! From a name in a table or on a printed copy to a student's key. Nothing else looks a name up.

use std::collections::{HashMap, HashSet};

use crate::diagnostic::{Error, Problem};
use crate::grade::{Enrolment, StudentKey};
use crate::worksheet::Student;

pub(super) struct Names<'a> {
    present: HashMap<String, Vec<(StudentKey, &'a Student)>>,
    former: HashMap<String, Vec<(StudentKey, &'a Student)>>,
}

impl<'a> Names<'a> {
    pub(super) fn of(students: &'a [Enrolment]) -> Self {
        let mut names = Self { present: HashMap::new(), former: HashMap::new() };
        for Enrolment { key, student, former_names, .. } in students {
            names.present.entry(student.name_key()).or_default().push((*key, student));
            for name in former_names {
                names.former.entry(name.name_key()).or_default().push((*key, name));
            }
        }
        names
    }

    /// The student that each name of one list means, or `None` for a stranger. A name is today's,
    /// unless only the student who used to have it is `expected`: the list may be an old one.
    pub(super) fn identify(
        &self,
        list: &[&Student],
        is_expected: impl Fn(StudentKey) -> bool,
    ) -> Result<Vec<Option<StudentKey>>, Error> {
        let listed: HashSet<_> = list.iter().flat_map(|it| fitting(&self.present, it)).collect();
        let mut taken = HashSet::new();
        let mut keys = Vec::new();
        for name in list {
            let present = fitting(&self.present, name);
            let mut former = fitting(&self.former, name);
            former.retain(|key| !listed.contains(key));
            let is_old_list = !present.iter().any(|key| is_expected(*key))
                && former.iter().any(|key| is_expected(*key));
            let candidates = if present.is_empty() || is_old_list { former } else { present };
            keys.push(match candidates[..] {
                [] => None,
                [key] if taken.insert(key) => Some(key),
                _ => return Problem::WhichStudent { name: name.to_string().into() }.fail(),
            });
        }
        Ok(keys)
    }
}

/// Those who may be this student. One with the very same id wins.
fn fitting(
    by_name: &HashMap<String, Vec<(StudentKey, &Student)>>,
    student: &Student,
) -> Vec<StudentKey> {
    let namesakes = by_name.get(&student.name_key()).into_iter().flatten();
    let mut fitting: Vec<_> = namesakes.filter(|(_, name)| name.may_be(student)).collect();
    if fitting.iter().any(|(_, name)| name.id_key() == student.id_key()) {
        fitting.retain(|(_, name)| name.id_key() == student.id_key());
    }
    let mut keys: Vec<_> = fitting.iter().map(|(key, _)| *key).collect();
    keys.dedup();
    keys
}
