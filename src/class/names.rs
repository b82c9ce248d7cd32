//! From a name in a table or on a printed copy to a student's key. Nothing else looks a name up.

use std::collections::{BTreeSet, HashMap, HashSet};

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::base::diagnostic::{Error, Problem};
use crate::class::ClassProblem;
use crate::mark::grade::{Enrolment, StudentKey};
use crate::sheet::worksheet::Student;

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
                _ => return ClassProblem::WhichStudent { name: name.to_string().into() }.fail(),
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
    if fitting.iter().any(|(_, name)| name.has_id_of(student)) {
        fitting.retain(|(_, name)| name.has_id_of(student));
    }
    let mut keys: Vec<_> = fitting.iter().map(|(key, _)| *key).collect();
    keys.dedup();
    keys
}

/// Whether one may be a slip for the other: they have one id, or their names differ by a letter,
/// by accents, or by the order or the number of their words.
pub(super) fn is_nearly(one: &Student, other: &Student) -> bool {
    if one.id.is_some() && other.id.is_some() {
        return one.has_id_of(other);
    }
    let plain =
        |it: &Student| String::from_iter(it.name_key().nfd().filter(|c| !is_combining_mark(*c)));
    let [one, other] = [one, other].map(plain);
    let [words, other_words] = [&one, &other].map(|it| BTreeSet::from_iter(it.split(' ')));
    // Two short names, or `Pupil 1` and `Pupil 2`, are seldom slips for each other.
    let digits = |name: &str| String::from_iter(name.chars().filter(char::is_ascii_digit));
    let is_long = one.chars().count().max(other.chars().count()) > 2;
    let is_one_off =
        is_long && digits(&one) == digits(&other) && strsim::osa_distance(&one, &other) <= 1;
    is_one_off || words.is_subset(&other_words) || other_words.is_subset(&words)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_slip_is_near_and_another_child_is_not() {
        let near = [
            ("Lna", "Lan"),
            ("Nguyen An", "Nguyễn An"),
            ("Wei Wang", "Wang Wei"),
            ("Omar", "Omar Haddad"),
        ];
        for (one, other) in near {
            assert!(is_nearly(&one.into(), &other.into()), "{one}");
        }
        for (one, other) in
            [("Lan", "Omar"), ("王明", "王丽"), ("Pupil 1", "Pupil 2"), ("Wei Wang", "Wei Zhao")]
        {
            assert!(!is_nearly(&one.into(), &other.into()), "{one}");
        }
        assert!(is_nearly(&Student::with_id("Tom", "7"), &Student::with_id("Thomas", "007")));
        assert!(!is_nearly(&Student::with_id("Lan", "7"), &Student::with_id("Lan", "8")));
    }
}
