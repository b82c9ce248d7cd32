//! Recording answer tables: for an assignment that the class has, or for sheets from a folder.

use std::collections::HashMap;
use std::sync::Arc;

use super::Class;
use super::assignments::{free_name, is_numbered_from};
use super::names::Names;
use crate::class_set::ClassSet;
use crate::diagnostic::{Error, Problem, Quote};
use crate::files::shown;
use crate::grade::{
    Assignment, AssignmentKey, CopyKey, PaperState, Results, StudentKey, StudentResult, Term, Way,
};
use crate::job::Job;
use crate::load::AnswerOptions;
use crate::store::{Access, Date, NewAnswer, Store};
use crate::words::comparable;
use crate::worksheet::{SheetFile, Student};

/// What the command line's answers are recorded as.
pub(crate) struct Recording<'a> {
    /// By default, the sheets'.
    pub(crate) name: Option<&'a str>,
    pub(crate) date: Option<&'a Date>,
}

/// What some tables say of an assignment.
pub(crate) struct TableAnswers {
    pub(super) assignment: AssignmentKey,
    pub(super) answers: Vec<NewAnswer>,
    pub(crate) students: usize,
}

/// The copy that each of some sheets is.
type CopyKeys = HashMap<*const SheetFile, CopyKey>;

impl Class {
    /// Records an answer table's bytes, and returns how many students it had answers for. It
    /// replaces their earlier answers, but never a correction. `name` is what errors call the table.
    pub fn record_table(
        &self,
        assignment: AssignmentKey,
        name: &str,
        table: &[u8],
        job: &Job,
    ) -> Result<usize, Error> {
        let table =
            self.read_tables(assignment, &[(name, table)], &AnswerOptions::default(), job)?;
        self.record_answers(&table)?;
        Ok(table.students)
    }

    /// Nothing is recorded yet.
    pub(crate) fn read_tables(
        &self,
        key: AssignmentKey,
        tables: &[(impl AsRef<str>, impl AsRef<[u8]>)],
        options: &AnswerOptions,
        job: &Job,
    ) -> Result<TableAnswers, Error> {
        let assignment = self.assignment(key)?;
        let (sheets, copies) = assignment.named_copies()?;
        let name = tables.first().map_or("", |(name, _)| name.as_ref());
        let results = sheets.grade_tables(name, tables, options, job)?;
        let rows: Vec<_> = results.students().iter().filter(|it| says_something(it)).collect();
        let listed: Vec<_> = rows.iter().map(|row| &row.student).collect();
        let has_copy = |student| assignment.copy_of(student).is_some();
        let students = Names::of(&assignment.students).identify(&listed, has_copy)?;
        let mut answers = Vec::new();
        for (row, student) in rows.iter().zip(students) {
            let student = student.ok_or(Problem::UnknownStudent { name: row.name().into() })?;
            answers.extend(answers_in(row, student, &copies));
        }
        Ok(TableAnswers { assignment: key, answers, students: rows.len() })
    }

    pub(crate) fn record_answers(&self, table: &TableAnswers) -> Result<(), Error> {
        self.change(|store| store.add_entry(table.assignment, Way::Table, &table.answers))
    }

    /// The sheets that an assignment's answer table is about.
    pub(crate) fn table_sheets(&self, assignment: AssignmentKey) -> Result<ClassSet, Error> {
        Ok(self.assignment(assignment)?.named_copies()?.0)
    }

    /// Records sheets with their results; a student whom the class does not know joins it. `then`
    /// gets the results diagnosed from the whole term. If it fails, nothing is recorded.
    pub(crate) fn record_sheets<T>(
        &self,
        sheets: &ClassSet,
        results: Results,
        recording: &Recording,
        job: &Job,
        then: impl FnOnce(Results) -> Result<T, Error>,
    ) -> Result<T, Error> {
        // Marking the term is slow, so it is done once before others have to wait.
        drop(self.term());
        let mut notes = Vec::new();
        let outcome = self.transact(Access::Create, |store| {
            job.protect(&self.path);
            let before = self.marked(self.fetch(store, store.headings()?)?)?;
            let (key, earlier) = assignment_for(store, &before, sheets, recording, &mut notes)?;
            let mut joined = Vec::new();
            let copies = add_copies(store, key, earlier, sheets, &mut joined)?;

            let listed: Vec<_> = results.students().iter().map(|row| &row.student).collect();
            let with_copies = self.marked(self.fetch_one(store, key)?)?.assignments.remove(0);
            let students = enrolled(store, &listed, Some(&with_copies), &mut joined)?;
            let rows =
                results.students().iter().zip(&students).filter(|(row, _)| says_something(row));
            let answers = rows.flat_map(|(row, student)| answers_in(row, *student, &copies));
            store.add_entry(key, Way::Table, &answers.collect::<Vec<_>>())?;
            store.drop_outdated_copies(key)?;

            notes.extend(earlier.and_then(|earlier| replaced(earlier, &results, &students)));
            if !before.students.is_empty() && !joined.is_empty() {
                notes.push(Problem::NewStudents { students: joined });
            }
            let after = self.marked(self.fetch(store, store.headings()?)?)?;
            let recorded = after.assignments.iter().find(|it| it.key == key);
            let occasion = recorded.map(|it| self.occasion(it));
            then(Results { occasion, ..after.rediagnosed(results, &students) })
        })?;
        notes.into_iter().for_each(|note| job.note(note.in_file(&shown(&self.path))));
        Ok(outcome)
    }
}

impl Assignment {
    /// Each student's copy, a spare too, under their present name.
    fn named_copies(&self) -> Result<(ClassSet, CopyKeys), Error> {
        let mut files = Vec::new();
        let mut keys = CopyKeys::new();
        for enrolment in self.students.iter() {
            let Some(copy) = self.copy_of(enrolment.key) else { continue };
            let file = Arc::new(copy.file.for_student(Some(enrolment.student.clone())));
            keys.insert(Arc::as_ptr(&file), copy.key);
            files.push(file);
        }
        Ok((ClassSet::of_files(&self.name, files)?, keys))
    }
}

/// An empty row is a student who was away.
fn says_something(row: &StudentResult) -> bool {
    row.state() != PaperState::Blank
}

fn answers_in(row: &StudentResult, student: StudentKey, copies: &CopyKeys) -> Vec<NewAnswer> {
    let Some(&copy) = copies.get(&Arc::as_ptr(&row.file)) else { return Vec::new() };
    let answers = row.responses().map(|(question, response)| NewAnswer {
        student: Some(student),
        copy,
        label: question.label.clone(),
        response: response.clone(),
        picture: None,
    });
    answers.collect()
}

/// The assignment to record in, and what it held if it is not new.
fn assignment_for<'t>(
    store: &Store,
    term: &'t Term,
    sheets: &ClassSet,
    recording: &Recording,
    notes: &mut Vec<Problem>,
) -> Result<(AssignmentKey, Option<&'t Assignment>), Error> {
    let wanted = recording.name.unwrap_or(sheets.name());
    let codes: Vec<_> = sheets.sheets().map(|sheet| sheet.code()).collect();
    let is_meant = |assignment: &&Arc<Assignment>| {
        let has_these = || assignment.copies.iter().any(|it| codes.contains(&it.file.sheet.code()));
        match recording.name {
            Some(_) => comparable(&assignment.name) == comparable(wanted),
            // Next term's `week1` has other questions, and is another assignment.
            None => is_numbered_from(&assignment.name, wanted) && has_these(),
        }
    };
    if let Some(earlier) = term.assignments.iter().find(is_meant) {
        if let Some(date) = recording.date {
            store.retitle(earlier.key, &earlier.name, date)?;
        }
        return Ok((earlier.key, Some(earlier)));
    }
    let name = free_name(store, wanted)?;
    if name != wanted {
        notes.push(Problem::OtherQuestions { name: wanted.into(), new: name.as_str().into() });
    }
    Ok((store.add_assignment(&name, recording.date)?, None))
}

fn add_copies(
    store: &Store,
    key: AssignmentKey,
    earlier: Option<&Assignment>,
    sheets: &ClassSet,
    joined: &mut Vec<Quote>,
) -> Result<CopyKeys, Error> {
    let owners: Vec<Student> = sheets.sheets().filter_map(|sheet| sheet.owner()).collect();
    let listed: Vec<_> = owners.iter().collect();
    let mut owners = enrolled(store, &listed, earlier, joined)?.into_iter();
    let mut copies = CopyKeys::new();
    for file in &sheets.files {
        let owner = file.sheet.student.as_ref().and_then(|_| owners.next());
        copies.insert(Arc::as_ptr(file), store.add_copy(key, owner, file)?);
    }
    Ok(copies)
}

/// The key of each name in a list. A stranger joins the class.
fn enrolled(
    store: &Store,
    listed: &[&Student],
    assignment: Option<&Assignment>,
    joined: &mut Vec<Quote>,
) -> Result<Vec<StudentKey>, Error> {
    let has_copy = |student| assignment.is_some_and(|it| it.copy_of(student).is_some());
    let known = Names::of(&store.students()?).identify(listed, has_copy)?;
    let mut keys = Vec::new();
    for (student, known) in listed.iter().zip(known) {
        match (known, &student.id) {
            (Some(key), Some(id)) => store.fill_in_id(key, id)?,
            (Some(_), None) => {}
            (None, _) => joined.push(student.to_string().into()),
        }
        keys.push(known.map_or_else(|| store.add_student(student), Ok)?);
    }
    Ok(keys)
}

fn replaced(earlier: &Assignment, results: &Results, students: &[StudentKey]) -> Option<Problem> {
    let rows = results.students().iter().zip(students);
    let rows = rows.filter(|(row, key)| row.has_answers() && earlier.paper_of(**key).is_some());
    let students: Vec<Quote> = rows.map(|(row, _)| row.student.to_string().into()).collect();
    let name = earlier.name.as_str().into();
    (!students.is_empty()).then_some(Problem::AnswersReplaced { name, students })
}
