use std::collections::{BTreeSet, HashMap};
use std::fmt;

use crate::base::words::{comparable, is_han};

/// A name and, where the school has one, an id.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Student {
    pub(crate) name: String,
    pub(crate) id: Option<String>,
}

/// A spreadsheet drops the zeros from `0071`.
pub(crate) fn number_key(text: &str) -> String {
    comparable(text).trim_start_matches('0').to_owned()
}

impl Student {
    /// A student with an id, so that two may share a name. One without is made from a `&str`.
    pub fn with_id(name: &str, id: &str) -> Self {
        Self { id: Some(id.to_owned()), ..name.into() }
    }

    /// The same for two spellings of one name. Registers pad a two-character Chinese name.
    pub(crate) fn name_key(&self) -> String {
        let key = number_key(&self.name);
        if key.contains(is_han) { key.replace(' ', "") } else { key }
    }

    pub(crate) fn id_key(&self) -> Option<String> {
        self.id.as_deref().map(number_key)
    }

    /// Also true if neither has one. Some programs write the number 101 as `101.0`. That is not
    /// for `id_key` to mend, since printed pages hold its hash.
    pub(crate) fn has_id_of(&self, other: &Self) -> bool {
        let whole = |student: &Self| {
            let key = student.id_key()?;
            let number =
                key.strip_suffix(".0").filter(|it| it.bytes().all(|it| it.is_ascii_digit()));
            Some(number.unwrap_or(&key).to_owned())
        };
        whole(self) == whole(other)
    }

    /// Whether nothing tells the two apart.
    pub(crate) fn may_be(&self, other: &Self) -> bool {
        (self.id.is_none() || other.id.is_none() || self.has_id_of(other))
            && self.name_key() == other.name_key()
    }
}

impl From<&str> for Student {
    fn from(name: &str) -> Self {
        Self { name: name.to_owned(), id: None }
    }
}

/// `Mei`, or `Mei (0071)`.
impl fmt::Display for Student {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.name)?;
        self.id.iter().try_for_each(|id| write!(f, " ({id})"))
    }
}

/// The names of a class as its children and their families see them. An id is often a national
/// identity number, so it shows only to tell namesakes apart, and then only its end.
#[derive(Clone, Debug, Default)]
pub(crate) struct PublicNames {
    ids_by_name: HashMap<String, BTreeSet<String>>,
}

impl FromIterator<Student> for PublicNames {
    fn from_iter<I: IntoIterator<Item = Student>>(students: I) -> Self {
        let mut names = Self::default();
        for student in students {
            names.ids_by_name.entry(student.name_key()).or_default().extend(student.id);
        }
        names
    }
}

impl PublicNames {
    pub(crate) fn of(&self, student: &Student) -> Student {
        let namesakes = self.ids_by_name.get(&student.name_key()).filter(|ids| ids.len() > 1);
        let id = student.id.as_ref().zip(namesakes).map(|(id, ids)| {
            let endings: BTreeSet<String> = ids.iter().map(|id| ending(id)).collect();
            if endings.len() == ids.len() {
                ending(id)
            } else {
                // Their place in the order of the ids gives away nothing.
                ids.iter().take_while(|other| *other <= id).count().to_string()
            }
        });
        Student { name: student.name.clone(), id }
    }
}

fn ending(id: &str) -> String {
    const SHOWN: usize = 4;
    match id.char_indices().nth_back(SHOWN - 1) {
        Some((start, _)) if start > 0 => format!("…{}", &id[start..]),
        _ => id.to_owned(),
    }
}
