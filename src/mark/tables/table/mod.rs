//! Tables as schools save them, read as far as who is in each row. Rosters and answer tables both
//! start here.

mod header;
mod layout;
mod names;
mod pasted;
mod rows;
mod student;
mod text;
#[cfg(feature = "spreadsheets")]
mod unseen;
mod vocabulary;
#[cfg(feature = "spreadsheets")]
mod workbook;

use std::collections::BTreeSet;

pub(crate) use vocabulary::{Role, is_phrase, phrases};

use crate::base::diagnostic::{Diagnostic, Phrase, Problem};
use crate::base::job::{Decoding, Job};
use crate::base::words::{comparable, fold, letter};
use crate::mark::tables::TableProblem;
use crate::sheet::worksheet::{MOST_STUDENTS, Student};

/// With room for titles, totals and repeated headers.
const MOST_ROWS: usize = 2 * MOST_STUDENTS;
const MOST_CELLS: usize = 2_000_000;

/// How an xlsx or ods workbook starts, and how an xls one does.
const ZIP: &[u8] = b"PK\x03\x04";
const XLS: &[u8] = b"\xd0\xcf\x11\xe0";

/// These stand for cells that have no text to read. A date's serial number would pass for an answer.
const A_DATE: &str = "(a date)";
const NO_VALUE: &str = "(a formula with no value)";

fn problem_of(cell: &str) -> Option<TableProblem> {
    match cell {
        A_DATE => Some(TableProblem::MadeADate),
        NO_VALUE => Some(TableProblem::NoStoredValue),
        "#REF!" | "#N/A" | "#NAME?" | "#VALUE!" | "#DIV/0!" | "#NUM!" | "#NULL!" => {
            Some(TableProblem::FailedFormula { text: cell.into() })
        }
        _ => None,
    }
}

#[cfg(not(feature = "spreadsheets"))]
mod workbook {
    use super::{Diagnostic, Problem, Table};
    use crate::base::diagnostic::FileProblem;

    pub(super) fn tabs(_: &[u8]) -> Result<Vec<Table>, Diagnostic> {
        FileProblem::NeedsFeature { what: "workbooks".into(), feature: "spreadsheets" }.fail()
    }
}

/// What a teacher says about a table that is in doubt. A column is its heading or its letter.
#[derive(Clone, Debug, Default)]
#[cfg_attr(
    feature = "cli",
    derive(clap::Args),
    command(next_help_heading = "If a table is in doubt")
)]
pub(crate) struct Hints {
    /// The row that has the headings; 0 if there is none
    #[cfg_attr(feature = "cli", arg(long, value_name = "N"))]
    pub(crate) header_row: Option<usize>,
    /// The column of names, by heading or letter; or several, to be joined
    #[cfg_attr(feature = "cli", arg(long, value_name = "COLUMN"))]
    pub(crate) name_column: Vec<String>,
    /// The column of students' ids, or none
    #[cfg_attr(feature = "cli", arg(long, value_name = "COLUMN"))]
    pub(crate) id_column: Option<String>,
    /// Rows that are not students
    #[cfg_attr(feature = "cli", arg(long, value_name = "N", value_delimiter = ','))]
    pub(crate) skip_rows: Vec<usize>,
    /// Rows that are students, however they look
    #[cfg_attr(feature = "cli", arg(long, value_name = "N", value_delimiter = ','))]
    pub(crate) keep_rows: Vec<usize>,
    /// The workbook's tab, by name
    #[cfg_attr(feature = "cli", arg(long, value_name = "NAME"))]
    pub(crate) tab: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Row {
    pub(crate) number: usize,
    /// The cells that hold something, each with its column from 0.
    pub(crate) cells: Vec<(usize, String)>,
    /// In a text file, how many cells it has, with the empty ones.
    width: usize,
    /// In a workbook, the columns of each merged cell that starts in this row.
    spans: Vec<std::ops::RangeInclusive<usize>>,
    /// The merged cells that reach down into this row.
    from_above: Vec<(usize, String)>,
    /// How many columns further right it stands in the file, in a list beside the first.
    shift: usize,
    /// Whether a number, a bullet or a separator set it off, in a list that has them.
    has_marker: Option<bool>,
}

/// Chats put these round a name or its number, unseen. The joiners that spell words are not among them.
fn is_layout_mark(c: char) -> bool {
    matches!(c, '\u{61c}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}')
}

impl Row {
    fn new(number: usize, cells: impl Iterator<Item = (usize, String)>) -> Option<Self> {
        let tidy = cells
            .map(|(column, text)| (column, text.replace(is_layout_mark, "").trim().to_owned()));
        let cells: Vec<_> = tidy.filter(|(_, text)| !fold(text).trim().is_empty()).collect();
        (!cells.is_empty()).then_some(Self { number, cells, ..Self::default() })
    }

    pub(crate) fn get(&self, column: usize) -> Option<&str> {
        let index = self.cells.binary_search_by_key(&column, |(column, _)| *column).ok()?;
        Some(&self.cells[index].1)
    }
}

/// Whether at least half of some cells pass a test, and at least one.
fn mostly<T>(items: impl Iterator<Item = T>, test: impl Fn(T) -> bool) -> bool {
    let (passed, all) =
        items.fold((0, 0), |(passed, all), it| (passed + usize::from(test(it)), all + 1));
    passed > 0 && passed * 2 >= all
}

/// Whether a heading is a question's label, which wins over any other meaning.
pub(crate) type IsLabel<'a> = &'a dyn Fn(&str) -> bool;

/// What a file has anywhere that may not be read as its teacher sees it.
#[derive(Clone, Copy, Default)]
struct Unseen {
    hidden_cells: bool,
    downward_merges: bool,
    leading_zeros: bool,
    /// The text's encoding was guessed.
    encoding: bool,
}

/// One tab of a workbook, or the whole of a text file.
#[derive(Default)]
pub(crate) struct Table {
    pub(super) name: String,
    pub(super) above: Vec<Row>,
    /// It has no cells in a plain list.
    pub(crate) header: Row,
    /// Below the header; after `sort_rows`, the students' alone.
    pub(crate) rows: Vec<Row>,
    pub(super) name_columns: Vec<usize>,
    pub(super) id_column: Option<usize>,
    /// Each row's cells in the columns that are hidden.
    pub(super) hidden_columns: Vec<Row>,
    left_out: Vec<Phrase>,
    unseen: Unseen,
}

impl Table {
    pub(crate) fn read(
        name: &str,
        bytes: &[u8],
        hints: &Hints,
        is_label: IsLabel,
        decoding: Decoding,
        job: &Job,
    ) -> Result<Self, Diagnostic> {
        let mut table = Self::open(name, bytes, hints, is_label, decoding, job)?;
        table.find_names(hints, is_label)?;
        Ok(table)
    }

    /// As far as its header.
    pub(super) fn open(
        name: &str,
        bytes: &[u8],
        hints: &Hints,
        is_label: IsLabel,
        decoding: Decoding,
        job: &Job,
    ) -> Result<Self, Diagnostic> {
        let strength = |rows: &[Row]| header::strength(rows, hints, is_label);
        let mut tabs = if bytes.starts_with(ZIP) || bytes.starts_with(XLS) {
            workbook::tabs(bytes).map_err(|error| error.in_file(name))?
        } else {
            vec![text::tab(name, bytes, &strength, decoding, job)?]
        };
        tabs.retain(|tab| !tab.rows.is_empty());
        let names: Vec<_> = tabs.iter().map(|tab| (&tab.name).into()).collect();
        let is_table = |tab: &mut Self| match &hints.tab {
            Some(wanted) => comparable(wanted) == comparable(&tab.name),
            None => names.len() == 1 || (tab.rows.len() > 1 && strength(&tab.rows) > 0),
        };
        let chosen = Vec::from_iter(tabs.extract_if(.., is_table));
        if chosen.len() != 1 && !names.is_empty() {
            return Err(TableProblem::WhichTab { tabs: names }.in_file(name));
        }
        let mut table =
            Self { name: name.to_owned(), ..chosen.into_iter().next().unwrap_or_default() };
        if table.rows.len() > MOST_ROWS {
            return Err(TableProblem::ClassTooLarge.in_file(name));
        }
        table.left_out.splice(..0, tabs.iter().map(|tab| Phrase::Tab { name: (&tab.name).into() }));
        table.find_header(hints, is_label)?;
        table.stack_lists();
        Ok(table)
    }

    /// Fails if a name or an id is a number that may be shown with zeros in front.
    pub(super) fn refuse_lost_zeros(&self, students: &[Student]) -> Result<(), Diagnostic> {
        let is_bare =
            |text: &String| !text.starts_with('0') && text.bytes().all(|it| it.is_ascii_digit());
        let mut values = students.iter().flat_map(|it| [&it.name].into_iter().chain(&it.id));
        match values.find(|it| self.unseen.leading_zeros && is_bare(it)) {
            Some(text) => Err(TableProblem::ZerosUnseen { text: text.into() }.in_file(&self.name)),
            None => Ok(()),
        }
    }

    /// Whether the file has nothing above the table, and no other tab.
    pub(crate) fn is_alone(&self) -> bool {
        self.above.is_empty() && self.left_out.is_empty()
    }

    pub(crate) fn role_of(&self, column: usize) -> Option<Role> {
        Role::of(self.header.get(column)?)
    }

    pub(super) fn values(&self, column: usize) -> impl Iterator<Item = &str> + Clone {
        self.rows.iter().filter_map(move |row| row.get(column))
    }

    /// A problem at a cell, named as a spreadsheet names it.
    pub(super) fn problem(
        &self,
        row: &Row,
        column: usize,
        problem: impl Into<Diagnostic>,
    ) -> Diagnostic {
        let heading = self.header.get(column).filter(|_| self.header.number != row.number);
        let problem = row.get(column).and_then(problem_of).map_or(problem.into(), Into::into);
        problem.in_file(&self.name).in_cell(row.number, column + row.shift, heading)
    }

    /// The column that a hint means. A heading wins over a letter or a number.
    pub(super) fn column(&self, wanted: &str) -> Result<usize, Diagnostic> {
        let key = comparable(wanted);
        let cells = &self.header.cells;
        let headed = cells.iter().find(|(_, heading)| comparable(heading) == key).map(|it| it.0);
        let mut used = self.rows.iter().flat_map(|row| &row.cells).chain(cells).map(|it| it.0);
        let is_meant = |column: &usize| {
            letter(*column).to_lowercase() == key || (column + 1).to_string() == key
        };
        headed.or_else(|| used.find(is_meant)).ok_or_else(|| {
            let fix = Phrase::suggest(
                wanted,
                cells.iter().map(|(_, heading)| heading.as_str()).chain(["A"]),
            );
            TableProblem::NoSuchColumn { text: wanted.into(), fix }.in_file(&self.name)
        })
    }

    fn describe(&self, column: usize) -> Phrase {
        let heading =
            self.header.get(column).map(|text| Phrase::Aside { text: text.into() }.into());
        Phrase::Column { letter: letter(column), heading }
    }

    /// Notes the hidden rows and the other tabs, which a list of the rows does not show.
    #[cfg(feature = "serve")]
    pub(super) fn report_unseen(&self, job: &Job) {
        let unseen = self.left_out.iter().filter(|it| !matches!(it, Phrase::Row { .. }));
        let items = Vec::from_iter(unseen.cloned());
        if !items.is_empty() {
            job.note(TableProblem::PartsLeftOut { items });
        }
    }

    /// Notes what was understood, and what was left out. `others` are the columns that were read
    /// beside the names and ids. One table of many speaks only if it left something out.
    pub(super) fn report(
        &self,
        students: &[Student],
        others: &[usize],
        is_one_of_many: bool,
        job: &Job,
    ) {
        const MOST_NAMED: usize = 200;
        let (Some(first), Some(last)) = (students.first(), students.last()) else { return };
        let is_used = |it: &usize| {
            self.name_columns.contains(it) || self.id_column == Some(*it) || others.contains(it)
        };
        let cells = self.rows.iter().chain([&self.header]).flat_map(|row| &row.cells);
        let unused: BTreeSet<usize> = cells.map(|it| it.0).filter(|it| !is_used(it)).collect();
        let mut items: Vec<Phrase> = unused.into_iter().map(|it| self.describe(it)).collect();
        items.extend(self.left_out.iter().cloned());
        if items.len() > MOST_NAMED {
            let count = items.drain(MOST_NAMED..).count();
            items.push(Phrase::More { count });
        }
        if is_one_of_many && items.is_empty() {
            return;
        }
        let headings: Vec<_> =
            others.iter().filter_map(|it| self.header.get(*it)).map(Into::into).collect();
        let note = TableProblem::TableRead {
            count: students.len(),
            first: first.to_string().into(),
            last: last.to_string().into(),
            names: self.name_columns.iter().map(|it| self.describe(*it)).collect(),
            ids: self.id_column.map(|it| Phrase::IdsIn { column: self.describe(it).into() }),
            others: (!headings.is_empty()).then_some(Phrase::AlsoRead { headings }),
            left_out: (!items.is_empty()).then_some(Phrase::LeftOut { items }),
        };
        job.note(note.in_file(&self.name));
    }
}
