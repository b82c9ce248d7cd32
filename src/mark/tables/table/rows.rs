//! Which rows are students, and which are titles, totals and signatures. A row that is unlike the
//! rest is in doubt; one that is also worded like a total is left out.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use super::student::{self, has_digit, has_remark, is_garbled, is_odd, stands_for_no_id};
use super::vocabulary::{Role, holds_phrase, is_phrase, phrases};
use super::{Hints, Row, Table, mostly};
use crate::base::diagnostic::{Diagnostic, Phrase};
use crate::base::words::{comparable, join};
use crate::mark::tables::TableProblem;

#[derive(Clone, Copy, PartialEq)]
enum RowKind {
    Student,
    Unlike,
    MaybeHeader,
    Garbled,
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
    has_odd_names: bool,
}

/// How one row's other cells compare with the usual ones.
struct OtherCells {
    /// A serial number or an id.
    has_number: bool,
    /// The other rows have one, and this row has not.
    lack_number: bool,
    /// It lacks that number, or fills at most half of the usual columns.
    are_thin: bool,
    /// It fills none of them, and has no answer.
    are_bare: bool,
}

impl Usual {
    fn cells_of(&self, row: &Row, answers: &[usize]) -> OtherCells {
        let cell = |column: Option<usize>| row.get(column?);
        let has_number = [self.serial, self.id].into_iter().filter_map(cell).any(has_digit);
        let has_word_for_id =
            cell(self.id).is_some_and(|id| !has_digit(id) && !stands_for_no_id(id));
        let lack_number = (self.serial.is_some() && !has_number) || has_word_for_id;
        let filled = self.columns.iter().filter(|it| row.get(**it).is_some()).count();
        OtherCells {
            has_number,
            lack_number,
            are_thin: lack_number || (!self.columns.is_empty() && filled * 2 <= self.columns.len()),
            are_bare: filled == 0 && row.cells.iter().all(|it| !answers.contains(&it.0)),
        }
    }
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
        let lacks_header = self.header.cells.is_empty() && hints.header_row.is_none();
        let top = self.rows.first().filter(|_| lacks_header).map(|row| row.number);
        let names = || self.rows.iter().map(|row| self.name_text(row));
        // Where every name has a colon, that is how the school writes names.
        let has_plain_names = names().any(|name| !is_label(&name));
        let has_letters = mostly(names(), |name| name.contains(char::is_alphabetic));
        let may_be_student = |row: &Row| {
            let name = self.name_text(row);
            let (column, first) = &row.cells[0];
            let is_in_serial = self.role_of(*column) == Some(Role::Serial);
            let is_serial_a_word = is_in_serial && first.contains(char::is_alphabetic);
            let id = self.id_column.and_then(|column| row.get(column));
            let has_id = id.is_some_and(|id| !is_label(id));
            let spanned = |span: &RangeInclusive<usize>| {
                self.header.cells.iter().filter(|it| span.contains(&it.0)).count()
            };
            let is_banner = row.spans.first().map_or(0, spanned) > self.name_columns.len();
            match () {
                () if hints.skip_rows.contains(&row.number) => false,
                () if hints.keep_rows.contains(&row.number) => true,
                () if row.repeats(&self.header) || (is_banner && row.cells.len() == 1) => false,
                () if is_serial_a_word && is_label(first) => false,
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
        let is_headed = self.is_headed(hints);
        let verdict = |(index, row): (usize, &Row)| match () {
            () if hints.keep_rows.contains(&row.number) => RowKind::Student,
            () if self.unseen.encoding && is_garbled(&self.name_text(row)) => RowKind::Garbled,
            () if is_certain(row) => RowKind::Student,
            () => match self.judge(index, &usual, answers) {
                RowKind::Student if is_headed && top == Some(row.number) => RowKind::MaybeHeader,
                verdict => verdict,
            },
        };
        let verdicts: Vec<RowKind> = self.rows.iter().enumerate().map(verdict).collect();
        let doubts = self.doubts(&verdicts, &others);
        others.extend(self.take_rows(verdicts.iter().map(|it| *it == RowKind::Student)));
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
        let is_number = |id: &str| mostly(id.chars(), char::is_numeric);
        let says_student = |text: &str| Role::of(text) == Some(Role::Student);
        let mut columns = counts.keys().copied();
        Usual {
            // One empty cell is an oversight, unless the table opens with such a row, as sections do.
            are_expected: in_every().any(|role| matches!(role, Some(Role::Id | Role::Other)))
                && (in_every().count() > 1 || !self.rows.first().is_some_and(is_full)),
            serial,
            id: self.id_column.filter(|it| mostly(self.values(*it), is_number)),
            role: columns.find(|it| mostly(self.values(*it).take(100), says_student)),
            has_odd_names: mostly(self.rows.iter(), |row| is_odd(&self.name_text(row))),
            columns: counts.into_keys().collect(),
        }
    }

    fn judge(&self, index: usize, usual: &Usual, answers: &[usize]) -> RowKind {
        let row = &self.rows[index];
        let name = self.name_text(row);
        if name.is_empty() {
            return RowKind::Student;
        }
        let cells = usual.cells_of(row, answers);
        let is_last = index + 1 == self.rows.len();
        let other_role = usual.role.and_then(|column| row.get(column));
        let other_role = other_role.filter(|role| Role::of(role) != Some(Role::Student));
        let has_words_of_total = !cells.has_number
            && (holds_phrase("summary", &name) || holds_phrase("signature", &name));
        // `Count` and `Page` are names too.
        let may_be_total = !cells.has_number && is_phrase("also-names", &name);

        let is_total = (has_words_of_total && cells.are_thin)
            || (may_be_total && cells.lack_number && is_last);
        if is_total || other_role.is_some_and(|role| is_phrase("signature", role)) {
            return RowKind::LeftOut;
        }
        let lacks_usual_cells = cells.are_bare
            && !usual.columns.is_empty()
            && (usual.are_expected || self.stands_apart(index));
        let has_little_beside = !cells.has_number && (cells.are_thin || cells.are_bare);
        let signs = [
            cells.lack_number,
            row.has_marker == Some(false),
            other_role.is_some(),
            lacks_usual_cells,
            has_little_beside && !usual.has_odd_names && self.has_odd_name(index),
            may_be_total && (cells.are_thin || is_last),
            has_words_of_total,
            self.is_worded_as_heading(index),
            has_remark(&name),
        ];
        if signs.contains(&true) { RowKind::Unlike } else { RowKind::Student }
    }

    /// Whether an empty row lies just above it, or above the row before it.
    fn stands_apart(&self, index: usize) -> bool {
        let near = &self.rows[index.saturating_sub(2)..(index.max(1) + 1).min(self.rows.len())];
        near.windows(2).any(|pair| pair[1].number > pair[0].number + 1)
    }

    fn has_odd_name(&self, index: usize) -> bool {
        let name = self.name_text(&self.rows[index]);
        let below = self.rows[1..].iter().map(|row| self.name_text(row));
        is_odd(&name) || (index == 0 && student::alone_has_number(&name, below))
    }

    /// `No` is a surname too, so it is in doubt only where a header would be.
    fn is_worded_as_heading(&self, index: usize) -> bool {
        let is_top = index == 0 && self.header.cells.is_empty();
        let role = Role::of(&self.name_text(&self.rows[index]));
        role.is_some_and(|role| role != Role::Serial || is_top)
    }

    /// Headings in a language that we do not know would pass for a student. Few have digits.
    fn is_headed(&self, hints: &Hints) -> bool {
        let [first, rest @ ..] = &self.rows[..] else { return false };
        let names = rest.iter().map(|row| self.name_text(row));
        match () {
            () if first.has_marker.is_some() => false,
            () if !hints.name_column.is_empty() => !first.cells.iter().any(|it| has_digit(&it.1)),
            () => rest.len() > 1 && student::alone_is_not_full(&self.name_text(first), names),
        }
    }

    /// Below the last student, what follows `Teacher` is the teacher's name, and is not asked about.
    fn doubts(&self, verdicts: &[RowKind], others: &[Row]) -> Vec<Diagnostic> {
        let last = verdicts.iter().rposition(|it| *it == RowKind::Student);
        let end = last.map_or(usize::MAX, |last| self.rows[last].number + 1);
        let signs = |row: &&Row| row.cells.iter().any(|it| holds_phrase("signature", &it.1));
        let below = others.iter().chain(&self.rows).filter(|row| row.number > end);
        let signed_at = below.filter(signs).map(|row| row.number).min().unwrap_or(usize::MAX);
        let doubtful = self.rows.iter().zip(verdicts).filter(|(row, verdict)| {
            !matches!(verdict, RowKind::Student | RowKind::LeftOut) && row.number <= signed_at
        });
        let rows = Vec::from_iter(doubtful.clone().take(40).map(|it| it.0.number));
        let doubt = |(row, verdict): (&Row, &RowKind)| {
            let text = self.name_text(row).into();
            let first = (&row.cells[0].1).into();
            let problem = match verdict {
                RowKind::Garbled => TableProblem::MaybeGarbled { text },
                RowKind::MaybeHeader => TableProblem::MaybeHeader { text: first, row: row.number },
                _ => TableProblem::MaybeNoStudent { text, row: row.number, rows: rows.clone() },
            };
            self.problem(row, self.name_columns[0], problem)
        };
        doubtful.take(rows.len()).map(doubt).collect()
    }
}
