//! Which rows are students, and which are titles, totals and signatures.

use std::collections::HashMap;

use super::vocabulary::{Role, holds_phrase, phrases};
use super::{Hints, Row, Table};
use crate::diagnostic::{Diagnostic, Phrase, Problem};
use crate::words::{comparable, is_formula, join};

/// `Total`, `Total 30`, `Teacher: Ms Lee`, or a ruled line; but not `Page Turner`.
fn is_label(text: &str) -> bool {
    let text = comparable(text);
    let follows = |rest: &str| !rest.trim_start().starts_with(char::is_alphabetic);
    let has_colon = text
        .split_once(':')
        .is_some_and(|(_, rest)| !rest.starts_with(|c: char| c.is_ascii_alphabetic() || c == '/'));
    has_colon
        || text.chars().all(|c| "-=_: ".contains(c))
        || phrases("summary").any(|word| text.strip_prefix(word).is_some_and(follows))
}

impl Table {
    fn name_text(&self, row: &Row) -> String {
        join(self.name_columns.iter().filter_map(|column| row.get(*column)), " ")
    }

    /// Leaves the students' rows in `rows`. `is_certain` knows some rows for students' by other means.
    pub(crate) fn sort_rows(&mut self, hints: &Hints, is_certain: &dyn Fn(&Row) -> bool) {
        let all = std::mem::take(&mut self.rows);
        // Where every name has a colon, that is how the school writes names.
        let has_plain_names =
            all.iter().map(|row| self.name_text(row)).any(|name| !is_label(&name));
        let is_student = |row: &Row| {
            let name = self.name_text(row);
            let serial =
                row.cells.first().filter(|(column, _)| self.role_of(*column) == Some(Role::Serial));
            let has_id =
                self.id_column.and_then(|column| row.get(column)).is_some_and(|id| !is_label(id));
            match () {
                () if hints.skip_rows.contains(&row.number) => false,
                () if hints.keep_rows.contains(&row.number) => true,
                () if row.repeats(&self.header) => false,
                () if serial.is_some_and(|(_, text)| {
                    is_label(text) && text.contains(char::is_alphabetic)
                }) =>
                {
                    false
                }
                () if name.is_empty() => has_id || is_certain(row),
                () => !has_plain_names || !is_label(&name) || has_id || is_certain(row),
            }
        };
        let (students, others): (Vec<Row>, Vec<Row>) = all.into_iter().partition(is_student);
        let describe = |row: &Row| Phrase::Row {
            number: row.number,
            text: join(row.cells.iter().take(8).map(|it| &it.1), ", ").into(),
        };
        self.left_out.extend(self.above.iter().chain(&others).map(describe));
        self.rows = students;
    }

    pub(crate) fn role_of(&self, column: usize) -> Option<Role> {
        Role::of(self.header.get(column)?)
    }

    /// A roster's row that stands out from the others in two ways may be a title or a signature.
    pub(crate) fn refuse_odd_rows(&self, hints: &Hints) -> Vec<Diagnostic> {
        let names: Vec<String> = self.rows.iter().map(|row| self.name_text(row)).collect();
        let mut filled: HashMap<usize, usize> = HashMap::new();
        self.rows
            .iter()
            .flat_map(|row| &row.cells)
            .for_each(|it| *filled.entry(it.0).or_default() += 1);
        filled.retain(|column, count| {
            *count * 2 >= names.len() && !self.name_columns.contains(column)
        });
        let has_digit = |name: &String| name.contains(char::is_numeric) && !is_formula(name);
        let digits_are_rare = names.iter().filter(|name| has_digit(name)).count() * 2 < names.len();
        let gaps: Vec<usize> = (1..names.len())
            .filter(|it| self.rows[*it].number > self.rows[it - 1].number + 1)
            .collect();
        let is_odd = |index: &usize| {
            let (row, name) = (&self.rows[*index], &names[*index]);
            let is_bare = filled.keys().all(|column| row.get(*column).is_none());
            // `Wang Wei 2` is how a second Wang Wei is often told from the first.
            let stem = name.trim_end_matches(|c: char| !c.is_alphabetic());
            let is_twin = || {
                !stem.is_empty() && names.iter().filter(|other| other.starts_with(stem)).count() > 1
            };
            let is_at_an_end = *index == 0 || index + 1 == names.len();
            let is_apart = gaps.len() <= 2
                && names.len() > 2
                && gaps.first().is_some_and(|gap| {
                    (*index == 0 && *gap == 1)
                        || (index >= gap && names.len() - gap <= 2 && *gap > 1)
                });
            let is_wordy = name.split_whitespace().count() > 7
                || holds_phrase("title", name)
                || holds_phrase("summary", name);
            let is_numbered = digits_are_rare
                && has_digit(name)
                && (is_at_an_end || !filled.is_empty())
                && !is_twin();
            let is_heading = Role::of(name).is_some_and(|role| role != Role::Serial);
            !hints.keep_rows.contains(&row.number)
                && !name.is_empty()
                && (is_heading
                    || (is_bare
                        && (is_numbered
                            || (is_wordy && (is_at_an_end || !filled.is_empty()))
                            || (is_apart && !filled.is_empty()))))
        };
        let doubt = |index: usize| {
            let (row, text) = (&self.rows[index], (&names[index]).into());
            self.problem(
                row,
                self.name_columns[0],
                Problem::MaybeNoStudent { text, row: row.number },
            )
        };
        (0..names.len()).filter(is_odd).take(20).map(doubt).collect()
    }
}
