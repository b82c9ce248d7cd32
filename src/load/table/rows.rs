//! Which rows are students, and which are titles, totals and signatures. A row that lacks what the
//! others have, or is worded like no name, is in doubt; one with both signs is left out.

use std::collections::BTreeMap;

use super::student::stands_for_no_id;
use super::vocabulary::{Role, holds_phrase, is_phrase, phrases};
use super::{Hints, Row, Table, mostly};
use crate::diagnostic::{Diagnostic, Phrase, Problem};
use crate::words::{comparable, fold, is_formula, join};

#[derive(Clone, Copy, PartialEq)]
enum Verdict {
    Student,
    Doubtful,
    LeftOut,
}

/// `Total`, `Total 30` or `Page 2`; but not `Page`, `Page Turner` or `Page, Amy`.
fn opens_a_summary(text: &str) -> bool {
    let text = comparable(text);
    let rests = |list| phrases(list).filter_map(|word| text.strip_prefix(word));
    let mut rests = rests("summary")
        .chain(rests("signature"))
        .chain(rests("also-names").filter(|rest| has_digit(rest)));
    rests.any(|rest| !rest.trim_start_matches([' ', ',', '-']).starts_with(char::is_alphabetic))
}

/// That, or `Teacher: Ms Lee`, or a line that is ruled or is to be written on.
fn is_label(text: &str) -> bool {
    let plain = comparable(text);
    let has_colon = plain
        .split_once(':')
        .is_some_and(|(_, rest)| !rest.starts_with(|c: char| c.is_ascii_alphabetic() || c == '/'));
    has_colon
        || plain.chars().all(|c| "-=_: ".contains(c))
        || plain.contains("___")
        || opens_a_summary(text)
}

/// `Mei (asthma)` or `Jun - needs his glasses`. A second name or a number in brackets is no remark.
fn has_remark(name: &str) -> bool {
    let name = fold(name);
    let aside = name.split_once(['(', '[']).or_else(|| name.split_once(" - ")).map(|it| it.1);
    aside.is_some_and(|aside| {
        let words = || aside.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
        let is_capitalised = |word: &str| word.starts_with(char::is_uppercase);
        let is_short = words().all(|word| word.chars().count() == 1);
        !is_short && (words().count() > 2 || !words().all(is_capitalised))
    })
}

fn has_digit(text: &str) -> bool {
    text.contains(char::is_numeric) && !is_formula(text)
}

/// `(1)`, `(2)`, `(3)` under the headings.
fn numbers_the_columns(row: &Row) -> bool {
    let counts = |((_, text), number): (&(usize, String), usize)| {
        comparable(text).trim_matches(['(', ')', '[', ']', '-']).parse() == Ok(number)
    };
    row.cells.len() > 1 && row.cells.iter().zip(1..).all(counts)
}

/// What the students' rows have beside their names.
struct Usual {
    /// The columns that most rows fill.
    columns: Vec<usize>,
    /// Whether a row that fills none of them stands out by that alone.
    are_expected: bool,
    serial: Option<usize>,
    /// The column of ids, if they are numbers.
    id: Option<usize>,
    /// A column that says `Student`, where a teacher's row says something else.
    role: Option<usize>,
    names_have_digits: bool,
}

impl Table {
    fn name_text(&self, row: &Row) -> String {
        join(self.name_columns.iter().filter_map(|column| row.get(*column)), " ")
    }

    /// Leaves the students' rows in `rows`, and returns a problem for each that is in doubt.
    /// `is_certain` knows some rows for students' by other means, and any may leave `answers` empty.
    pub(crate) fn sort_rows(
        &mut self,
        hints: &Hints,
        answers: &[usize],
        is_certain: &dyn Fn(&Row) -> bool,
    ) -> Vec<Diagnostic> {
        let names = || self.rows.iter().map(|row| self.name_text(row));
        // Where every name has a colon, that is how the school writes names.
        let has_plain_names = names().any(|name| !is_label(&name));
        let has_letters = mostly(names(), |name| name.contains(char::is_alphabetic));
        let may_be_student = |row: &Row| {
            let name = self.name_text(row);
            let serial =
                row.cells.first().filter(|(column, _)| self.role_of(*column) == Some(Role::Serial));
            let id = self.id_column.and_then(|column| row.get(column));
            let has_id = id.is_some_and(|id| !is_label(id));
            let is_banner =
                row.spans.first().filter(|_| row.cells.len() == 1).is_some_and(|span| {
                    self.header.cells.iter().filter(|it| span.contains(&it.0)).count()
                        > self.name_columns.len()
                });
            match () {
                () if hints.skip_rows.contains(&row.number) => false,
                () if hints.keep_rows.contains(&row.number) => true,
                () if row.repeats(&self.header) || is_banner => false,
                () if serial
                    .is_some_and(|it| is_label(&it.1) && it.1.contains(char::is_alphabetic)) =>
                {
                    false
                }
                () if is_certain(row) => true,
                () if id.is_some_and(opens_a_summary) || is_phrase("nobody", &name) => false,
                () if has_letters && numbers_the_columns(row) => false,
                () if name.is_empty() => has_id,
                () => !has_plain_names || !is_label(&name) || has_id || name.contains('、'),
            }
        };
        let kept: Vec<bool> = self.rows.iter().map(may_be_student).collect();
        let mut others = self.take_rows(kept.into_iter());
        let usual = self.usual(answers);
        let verdict = |(index, row): (usize, &Row)| {
            let is_sure = hints.keep_rows.contains(&row.number) || is_certain(row);
            if is_sure { Verdict::Student } else { self.judge(index, &usual, answers) }
        };
        let mut verdicts: Vec<Verdict> = self.rows.iter().enumerate().map(verdict).collect();
        self.leave_out_signers(&mut verdicts, &others);
        let doubts = self.doubts(&verdicts);
        others.extend(self.take_rows(verdicts.iter().map(|it| *it == Verdict::Student)));
        others.sort_by_key(|row| row.number);
        let describe = |row: &Row| Phrase::Row {
            number: row.number,
            text: join(row.cells.iter().take(8).map(|it| &it.1), ", ").into(),
        };
        self.left_out.extend(self.above.iter().chain(&others).map(describe));
        doubts
    }

    /// Returns the rows that are not `kept`.
    fn take_rows(&mut self, mut kept: impl Iterator<Item = bool>) -> Vec<Row> {
        self.rows.extract_if(.., |_| kept.next() == Some(false)).collect()
    }

    fn usual(&self, answers: &[usize]) -> Usual {
        let mut counts: BTreeMap<usize, usize> = BTreeMap::new();
        let cells = self.rows.iter().flat_map(|row| &row.cells);
        cells.for_each(|it| *counts.entry(it.0).or_default() += 1);
        counts.retain(|it, _| !self.name_columns.contains(it) && !answers.contains(it));
        let serial = counts.keys().copied().find(|it| {
            self.role_of(*it) == Some(Role::Serial)
                && self.values(*it).filter(|text| has_digit(text)).count() * 3 > self.rows.len()
        });
        counts.retain(|it, count| {
            *count * 2 >= self.rows.len() && self.role_of(*it) != Some(Role::Remarks)
        });
        let is_full = |row: &Row| row.cells.iter().any(|it| counts.contains_key(&it.0));
        let full = self.rows.iter().filter(|row| is_full(row)).count();
        let in_every = || counts.iter().filter(|it| *it.1 == full).map(|it| self.role_of(*it.0));
        // One empty cell is an oversight, unless the table opens with such a row, as sections do.
        let are_expected = in_every().any(|role| matches!(role, Some(Role::Id | Role::Other)))
            && (in_every().count() > 1 || !self.rows.first().is_some_and(is_full));
        let is_number = |id: &str| mostly(id.chars(), char::is_numeric);
        let says_student = |text: &str| Role::of(text) == Some(Role::Student);
        Usual {
            are_expected,
            serial,
            id: self.id_column.filter(|it| mostly(self.values(*it), is_number)),
            role: counts
                .keys()
                .copied()
                .find(|it| mostly(self.values(*it).take(100), says_student)),
            names_have_digits: mostly(self.rows.iter(), |row| has_digit(&self.name_text(row))),
            columns: counts.into_keys().collect(),
        }
    }

    fn judge(&self, index: usize, usual: &Usual, answers: &[usize]) -> Verdict {
        let (rows, row) = (&self.rows, &self.rows[index]);
        let (name, cell) = (self.name_text(row), |column: Option<usize>| row.get(column?));
        let has_number = [usual.serial, usual.id].into_iter().filter_map(cell).any(has_digit);
        let lacks_number = (usual.serial.is_some() && !has_number)
            || cell(usual.id).is_some_and(|id| !has_digit(id) && !stands_for_no_id(id));
        let (is_plain, is_last) = (usual.columns.is_empty(), index + 1 == rows.len());
        let filled = usual.columns.iter().filter(|it| row.get(**it).is_some()).count();
        let is_thin = lacks_number || (!is_plain && filled * 2 <= usual.columns.len());
        let is_bare = filled == 0 && row.cells.iter().all(|it| !answers.contains(&it.0));
        let is_at_an_end = index == 0 || is_last;
        let is_apart = rows[rows.len().saturating_sub(3).min(index)..=index]
            .windows(2)
            .any(|pair| pair[1].number > pair[0].number + 1)
            || (index == 0 && rows.get(1).is_some_and(|next| next.number > row.number + 1));

        let is_wordy =
            !has_number && (holds_phrase("summary", &name) || holds_phrase("signature", &name));
        let may_be_total = !has_number && is_phrase("also-names", &name);
        let is_title = name.split_whitespace().count() > 7 || holds_phrase("title", &name);
        // `Wang Wei 2` is how a second Wang Wei is often told from the first; `Year 4` is no one.
        let stem = name.trim_end_matches(|c: char| !c.is_alphabetic());
        // `No` is a surname too, so it is in doubt only where a header would be.
        let is_first_line = index == 0 && self.header.cells.is_empty();
        let is_heading = Role::of(stem).is_some_and(|role| role != Role::Serial || is_first_line);
        let is_twin = || {
            let is_twins = |other: &Row| self.name_text(other).starts_with(stem);
            stem.chars().count() > 1
                && !has_digit(stem)
                && (index > 0
                    || !name[stem.len()..].starts_with(' ')
                    || rows[1..].iter().any(is_twins))
        };
        let is_numbered = has_digit(&name) && !usual.names_have_digits;
        let role = cell(usual.role).filter(|role| Role::of(role) != Some(Role::Student));

        if name.is_empty() {
            Verdict::Student
        } else if (is_wordy && is_thin)
            || (may_be_total && lacks_number && is_last)
            || role.is_some_and(|role| is_phrase("signature", role))
        {
            Verdict::LeftOut
        } else if lacks_number
            || is_wordy
            || name.matches(':').count() > 1
            || has_remark(&name)
            || role.is_some()
            || (name.contains('、') && !name.starts_with(char::is_numeric))
            || (is_heading && (stem == name.trim_end_matches('.') || (is_numbered && is_bare)))
            || (may_be_total && (is_thin || is_last))
            || (is_thin && is_numbered && !has_number)
            || (is_bare && !is_plain && (usual.are_expected || is_apart || is_title))
            || (is_bare && is_at_an_end && (is_title || (is_numbered && !is_twin())))
        {
            Verdict::Doubtful
        } else {
            Verdict::Student
        }
    }

    /// Below the last student, what follows `Teacher` is the teacher's name.
    fn leave_out_signers(&self, verdicts: &mut [Verdict], others: &[Row]) {
        let Some(last) = verdicts.iter().rposition(|it| *it == Verdict::Student) else { return };
        let tail = &self.rows[last + 1..];
        let opens = |row: &&Row| {
            row.number > self.rows[last].number + 1
                && row.cells.iter().any(|it| holds_phrase("signature", &it.1))
        };
        let start = others.iter().chain(tail).filter(opens).map(|row| row.number).min();
        for (row, verdict) in tail.iter().zip(&mut verdicts[last + 1..]) {
            if start.is_some_and(|start| row.number > start) {
                *verdict = Verdict::LeftOut;
            }
        }
    }

    fn doubts(&self, verdicts: &[Verdict]) -> Vec<Diagnostic> {
        let doubtful = self.rows.iter().zip(verdicts).filter(|it| *it.1 == Verdict::Doubtful);
        let doubtful = doubtful.map(|it| it.0).take(40);
        let rows: Vec<usize> = doubtful.clone().map(|row| row.number).collect();
        let doubt = |row: &Row| {
            let text = self.name_text(row).into();
            let problem = Problem::MaybeNoStudent { text, row: row.number, rows: rows.clone() };
            self.problem(row, self.name_columns[0], problem)
        };
        doubtful.map(doubt).collect()
    }
}
