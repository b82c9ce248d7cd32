//! The answer tables that an earlier rendering left, and whose copies they tell of.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use super::ClassSet;
use crate::base::diagnostic::{Problem, Quote};
use crate::base::files::shown;
use crate::base::job::{Decoding, Job};
use crate::base::words::comparable;
use crate::mark::tables::{Hints, Role, Table};
use crate::sheet::worksheet::Student;
use crate::sheet_set::SetProblem;

/// One printed copy, as its row of an answer table tells of it.
#[derive(PartialEq)]
struct Copy {
    student: Student,
    stem: String,
    code: String,
}

pub(super) struct Earlier<'a> {
    class: &'a ClassSet,
    out: &'a Path,
    copies: Vec<Copy>,
    /// The answer tables that someone may have typed in.
    pub(super) kept: Vec<PathBuf>,
}

impl<'a> Earlier<'a> {
    pub(super) fn find(class: &'a ClassSet, out: &'a Path) -> Self {
        let mut earlier = Self { class, out, copies: Vec::new(), kept: Vec::new() };
        for path in
            class.table_paths().map(|path| out.join(path)).into_iter().filter(|path| path.exists())
        {
            if !earlier.read_table(&path).unwrap_or(false) {
                earlier.kept.push(path);
            }
        }
        // A table that was kept may be older than the pages, which have the last word.
        let summary = if class.is_folder {
            format!("teacher/{}-grid", class.name)
        } else {
            format!("student/{}", class.name)
        };
        let read = |extension| {
            std::fs::read_to_string(out.join(&summary).with_added_extension(extension)).ok()
        };
        let pages: Vec<String> = ["html", "md"].into_iter().filter_map(read).collect();
        let words: HashSet<&str> =
            pages.iter().flat_map(|page| page.split(|c: char| !c.is_ascii_uppercase())).collect();
        earlier.copies.retain(|copy| {
            !copy.code.is_empty() && (pages.is_empty() || words.contains(&*copy.code))
        });
        earlier
    }

    /// Whether the file is this class's empty table, as `render` wrote it.
    #[cfg(feature = "scan")]
    pub(super) fn is_empty_table(class: &'a ClassSet, path: &'a Path) -> bool {
        let mut earlier = Self { class, out: path, copies: Vec::new(), kept: Vec::new() };
        let is_printed =
            |(copy, file): (&Copy, &std::sync::Arc<crate::sheet::worksheet::SheetFile>)| {
                copy.code == file.sheet.code()
                    && copy.student == file.sheet.owner().unwrap_or_default()
            };
        earlier.read_table(path) == Some(true)
            && earlier.copies.len() == class.files.len()
            && earlier.copies.iter().zip(&class.files).all(is_printed)
    }

    /// Returns whether the table holds nothing but what `render` writes.
    fn read_table(&mut self, path: &Path) -> Option<bool> {
        let questions = self.class.sheets().flat_map(|sheet| sheet.questions());
        let labels: HashSet<String> = questions.map(|(_, it)| comparable(&it.label)).collect();
        let is_label = |text: &str| {
            labels.contains(&comparable(text)) || text.starts_with(|c: char| c.is_ascii_digit())
        };
        let job = Job::default();
        let hints = Hints::default();
        let table =
            Table::read("", &job.read(path).ok()?, &hints, &is_label, Decoding::default(), &job)
                .ok()?;
        let role = |column: &usize| {
            table.role_of(*column).filter(|_| !table.header.get(*column).is_some_and(is_label))
        };
        let is_printed = |column: &usize| {
            matches!(
                role(column),
                Some(Role::Student | Role::Name | Role::Id | Role::Sheet | Role::Code)
            )
        };
        let is_own = |(column, text): &(usize, String)| {
            is_printed(column) || role(column) == Some(Role::Wrong) || is_label(text)
        };
        let mut is_untouched = table.is_alone() && table.header.cells.iter().all(is_own);
        let is_named = self.class.sheets().any(|sheet| sheet.student.is_some());
        let known = self.copies.len();
        for row in &table.rows {
            let cell = |wanted| {
                row.cells
                    .iter()
                    .find(|it| role(&it.0) == Some(wanted))
                    .map(|it| it.1.clone())
                    .unwrap_or_default()
            };
            let copy = Copy {
                student: table.student_in(row).ok()?,
                stem: cell(Role::Sheet),
                code: cell(Role::Code),
            };
            is_untouched &= row.cells.iter().all(|(column, _)| is_printed(column))
                && !copy.code.is_empty()
                && (is_named || copy.student.name.is_empty());
            if !self.copies[..known].contains(&copy) {
                self.copies.push(copy);
            }
        }
        Some(is_untouched)
    }

    /// After the save: says which tables were kept, and whose pages were replaced.
    pub(super) fn note_changes(&self, job: &Job) {
        self.kept.iter().for_each(|path| job.note(SetProblem::TableKept.in_file(&shown(path))));
        let now: HashSet<(String, String)> = self
            .class
            .sheets()
            .map(|it| (it.owner().unwrap_or_default().name_key(), it.code()))
            .collect();
        let gone: Vec<&Copy> = self
            .copies
            .iter()
            .filter(|it| !now.contains(&(it.student.name_key(), it.code.clone())))
            .collect();
        let whose = |copy: &&Copy| {
            Quote::from(if copy.student.name.is_empty() {
                format!("{} {}", copy.stem, copy.code)
            } else {
                copy.student.to_string()
            })
        };
        // One unnamed sheet that is rendered again has only been edited.
        if gone.iter().any(|copy| self.class.is_folder || !copy.student.name.is_empty()) {
            let note = SetProblem::CopiesReplaced {
                count: gone.len(),
                whose: gone.iter().take(60).map(whose).collect(),
            };
            job.note(note.in_file(&shown(&self.out.join("student").join(&self.class.name))));
        }
    }
}
