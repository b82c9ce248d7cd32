//! Recording answer tables: for an assignment that the class has, or for sheets from a folder.

use std::collections::HashMap;
use std::sync::Arc;

use super::assignments::{free_name, is_numbered_from};
use super::names::{Names, is_nearly};
use super::weeks::{course_in, record_as_week};
use super::{Class, ScoreChange};
use crate::base::catalog::Lang;
use crate::base::diagnostic::{Error, Problem, Quote};
use crate::base::files::shown;
use crate::base::job::Job;
use crate::base::words::comparable;
use crate::class::ClassProblem;
use crate::class::store::{Access, Date, NewAnswer, Store};
use crate::mark::grade::{
    Assignment, AssignmentKey, CopyKey, Holder, PaperQuestion, PaperState, Results, StudentKey,
    StudentResult, Term, Way,
};
use crate::mark::tables::{AnswerOptions, TableProblem};
use crate::sheet::question::Response;
use crate::sheet::worksheet::{SheetFile, Student};
use crate::sheet_set::ClassSet;

/// What the command line's answers are recorded as.
pub(crate) struct Recording<'a> {
    /// By default, the sheets'.
    pub(crate) name: Option<&'a str>,
    pub(crate) date: Option<&'a Date>,
    /// Whether a name that is nearly a student's is a new student, and not to be asked about.
    pub(crate) has_new_students: bool,
}

/// What some tables say of an assignment.
pub(crate) struct TableAnswers {
    assignment: AssignmentKey,
    rows: Vec<TableRow>,
}

struct TableRow {
    student: StudentKey,
    copy: CopyKey,
    result: StudentResult,
}

/// What comes of recording some tables.
pub(crate) struct TableOutcome {
    /// How many students' answers were used.
    pub(crate) students: usize,
    /// Of the papers that had a score already.
    pub(crate) changes: Vec<ScoreChange>,
    /// What the tables say, and does not count.
    pub(crate) unused: Vec<ClassProblem>,
}

/// The copy that each of some sheets is.
type CopyKeys = HashMap<*const SheetFile, CopyKey>;

impl Class {
    /// Records an answer table's bytes, and returns how many students it had answers for. It
    /// replaces their earlier answers, but never a correction. Each score that changes is a note
    /// of the job. `name` is what errors call the table.
    pub fn record_table(
        &self,
        assignment: AssignmentKey,
        name: &str,
        table: &[u8],
        job: &Job,
    ) -> Result<usize, Error> {
        let table =
            self.read_tables(assignment, &[(name, table)], &AnswerOptions::default(), job)?;
        let outcome = self.record_answers(&table)?;
        outcome.notes(Lang::English).into_iter().for_each(|note| job.note(note));
        Ok(outcome.students)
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
        let (sheets, copies) = named_copies(&assignment)?;
        let name = tables.first().map_or("", |(name, _)| name.as_ref());
        let results = sheets.grade_tables(name, tables, options, job)?;
        let rows: Vec<_> = results.students().iter().filter(|it| says_something(it)).collect();
        let listed: Vec<_> = rows.iter().map(|row| &row.student).collect();
        let has_copy = |student| assignment.copy_of(student).is_some();
        let students = Names::of(&assignment.students).identify(&listed, has_copy)?;
        let mut known = Vec::new();
        for (row, student) in rows.iter().zip(students) {
            known.push(student.ok_or(TableProblem::UnknownStudent { name: row.name().into() })?);
        }
        Ok(TableAnswers::new(key, rows.into_iter().zip(known), &copies))
    }

    pub(crate) fn record_answers(&self, table: &TableAnswers) -> Result<TableOutcome, Error> {
        self.change_assignment(table.assignment, |store, before| {
            self.add_table(store, before, table)
        })
    }

    /// The same, and nothing is recorded.
    pub(crate) fn rehearse_answers(&self, table: &TableAnswers) -> Result<TableOutcome, Error> {
        self.change_assignment(table.assignment, |store, before| {
            store.rehearse(|| self.add_table(store, before, table))
        })
    }

    fn add_table(
        &self,
        store: &Store,
        before: &Assignment,
        table: &TableAnswers,
    ) -> Result<TableOutcome, Error> {
        let answers = Vec::from_iter(table.rows.iter().flat_map(TableRow::answers));
        store.add_entry(table.assignment, Way::Table, &answers)?;
        let after = self.assignment_in(store, table.assignment)?;
        let mut changes = ScoreChange::between(before, &after);
        changes.retain(ScoreChange::is_revision);
        Ok(TableOutcome {
            students: table.rows.iter().filter(|row| row.counts_in(&after)).count(),
            changes,
            unused: table.rows.iter().filter_map(|row| row.unused_in(&after)).collect(),
        })
    }

    /// The sheets that an assignment's answer table is about.
    pub(crate) fn table_sheets(&self, assignment: AssignmentKey) -> Result<ClassSet, Error> {
        Ok(named_copies(&*self.assignment(assignment)?)?.0)
    }

    /// Records sheets with their results; a student whom the class does not know joins it. `then`
    /// gets the results diagnosed from the whole term, and a last step that commits them. If it
    /// fails, nothing is recorded.
    pub(crate) fn record_sheets<T>(
        &self,
        sheets: &ClassSet,
        results: Results,
        recording: &Recording,
        job: &Job,
        then: impl FnOnce(Results, &dyn Fn() -> Result<(), Error>) -> Result<T, Error>,
    ) -> Result<T, Error> {
        // Marking the term is slow, so it is done once before others have to wait.
        drop(self.term());
        let mut notes = Vec::new();
        let file = shown(self.path());
        let value = self.transact(Access::Create, |store| {
            job.protect(self.path());
            let before = self.marked(self.fetch(store, store.headings()?)?)?;
            let (key, earlier) = assignment_for(store, &before, sheets, recording, &mut notes)?;
            let mut newcomers =
                Newcomers { are_expected: recording.has_new_students, names: Vec::new() };
            let copies = add_copies(store, key, earlier, sheets, &mut newcomers)?;
            let listed: Vec<_> = results.students().iter().map(|row| &row.student).collect();
            let with_copies = self.assignment_in(store, key)?;
            let students = enrolled(store, &listed, Some(&with_copies), &mut newcomers)?;
            let rows = results.students().iter().zip(students.iter().copied());
            let table =
                TableAnswers::new(key, rows.filter(|(row, _)| says_something(row)), &copies);
            let outcome = self.add_table(store, &with_copies, &table)?;
            store.drop_outdated_copies(key)?;
            notes.extend(earlier.and_then(|earlier| replaced(earlier, &table)));
            notes.extend(outcome.notes(Lang::English));
            if !before.students.is_empty() && !newcomers.names.is_empty() {
                notes.push(ClassProblem::NewStudents { students: newcomers.names });
            }
            let after = self.marked(self.fetch(store, store.headings()?)?)?;
            let recorded = after.assignments.iter().find(|it| it.key == key);
            let occasion = recorded.map(|it| self.occasion(it));
            let commit = || store.commit().map_err(|error| error.or_in_file(&file));
            then(Results { occasion, ..after.rediagnosed(results, &students) }, &commit)
        })?;
        notes.into_iter().for_each(|note| job.note(note.in_file(&file)));
        Ok(value)
    }
}

impl TableAnswers {
    fn new<'a>(
        assignment: AssignmentKey,
        rows: impl Iterator<Item = (&'a StudentResult, StudentKey)>,
        copies: &CopyKeys,
    ) -> Self {
        let row = |(result, student): (&StudentResult, _)| {
            let copy = *copies.get(&Arc::as_ptr(&result.file))?;
            Some(TableRow { student, copy, result: result.clone() })
        };
        Self { assignment, rows: rows.filter_map(row).collect() }
    }
}

impl TableRow {
    fn is_absent(&self) -> bool {
        self.result.state() == PaperState::Absent
    }

    fn answers(&self) -> Vec<NewAnswer> {
        if self.is_absent() {
            return NewAnswer::absence(self.student, self.copy, &self.result.file.sheet);
        }
        let holder = Holder::Student(self.student);
        let responses = self.result.responses();
        responses
            .map(|(it, response)| NewAnswer::new(holder, self.copy, &it.label, response))
            .collect()
    }

    /// Whether any of its answers counts once it is recorded.
    fn counts_in(&self, after: &Assignment) -> bool {
        let is_from_table =
            |it: PaperQuestion| it.standing().counted.is_some_and(|it| it.way == Way::Table);
        let paper = after.paper_of(self.student);
        self.result.has_answers() && paper.is_some_and(|paper| paper.questions().any(is_from_table))
    }

    fn unused_in(&self, after: &Assignment) -> Option<ClassProblem> {
        let name = self.result.student.to_string().into();
        let paper = after.work_of(self.student)?;
        if self.is_absent() {
            return Some(ClassProblem::AbsenceNotRecorded { name });
        }
        let is_overruled = |(question, (_, own)): &(PaperQuestion, (_, &Response))| {
            **own != Response::Unknown && question.tells_apart(own, &question.standing().response())
        };
        let overruled = paper.questions().zip(self.result.responses()).filter(is_overruled);
        let labels = Vec::from_iter(overruled.map(|(it, _)| it.question.label.clone()));
        (!labels.is_empty()).then_some(ClassProblem::CorrectionsKept { name, labels })
    }
}

impl TableOutcome {
    pub(crate) fn notes(&self, lang: Lang) -> Vec<ClassProblem> {
        self.changes.iter().map(|it| it.note(lang)).chain(self.unused.iter().cloned()).collect()
    }
}

/// Each student's copy, a spare too, under their present name.
fn named_copies(assignment: &Assignment) -> Result<(ClassSet, CopyKeys), Error> {
    let mut files = Vec::new();
    let mut keys = CopyKeys::new();
    for enrolment in assignment.students.iter() {
        let Some(copy) = assignment.copy_of(enrolment.key) else { continue };
        let file = Arc::new(copy.file.for_student(Some(enrolment.student.clone())));
        keys.insert(Arc::as_ptr(&file), copy.key);
        files.push(file);
    }
    Ok((ClassSet::of_files(&assignment.name, files)?, keys))
}

/// A row that was left empty does not say that the child handed in nothing.
fn says_something(row: &StudentResult) -> bool {
    row.has_answers() || row.state() == PaperState::Absent || !row.unmarked.is_empty()
}

/// The assignment to record in, and what it held if it is not new.
fn assignment_for<'t>(
    store: &Store,
    term: &'t Term,
    sheets: &ClassSet,
    recording: &Recording,
    notes: &mut Vec<ClassProblem>,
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
    // The same sheet on another day is another sitting.
    let is_same_day = |assignment: &&Arc<Assignment>| {
        recording.name.is_some() || recording.date.is_none_or(|date| date.0 == assignment.date)
    };
    let meant = || term.assignments.iter().filter(is_meant);
    if let Some(earlier) = meant().rfind(is_same_day) {
        if let Some(date) = recording.date {
            store.retitle(earlier.key, &earlier.name, date)?;
        }
        return Ok((earlier.key, Some(earlier)));
    }
    let name = free_name(store, wanted)?;
    let new = name.as_str().into();
    if let Some(other) = meant().next_back() {
        notes.push(ClassProblem::OtherSitting {
            name: (&other.name).into(),
            date: other.date.clone(),
            new,
        });
    } else if name != wanted {
        notes.push(ClassProblem::OtherQuestions { name: wanted.into(), new });
    }
    let key = store.add_assignment(&name, recording.date)?;
    let course = course_in(store)?;
    if let Some(lesson) = course.lessons().find(|it| codes.contains(&it.file.sheet.code())) {
        record_as_week(store, key, &course, lesson.number)?;
    }
    Ok((key, None))
}

/// The students who join the class with a table.
struct Newcomers {
    are_expected: bool,
    names: Vec<Quote>,
}

fn add_copies(
    store: &Store,
    key: AssignmentKey,
    earlier: Option<&Assignment>,
    sheets: &ClassSet,
    newcomers: &mut Newcomers,
) -> Result<CopyKeys, Error> {
    let owners: Vec<Student> = sheets.sheets().filter_map(|sheet| sheet.owner()).collect();
    let listed: Vec<_> = owners.iter().collect();
    let mut owners = enrolled(store, &listed, earlier, newcomers)?.into_iter();
    let mut copies = CopyKeys::new();
    for file in &sheets.files {
        let owner = file.sheet.student.as_ref().and_then(|_| owners.next());
        copies.insert(Arc::as_ptr(file), store.add_copy(key, owner, file)?);
    }
    Ok(copies)
}

/// The key of each name in a list. A stranger joins the class, unless the name may be a slip for
/// that of a student whom the list lacks.
fn enrolled(
    store: &Store,
    listed: &[&Student],
    assignment: Option<&Assignment>,
    newcomers: &mut Newcomers,
) -> Result<Vec<StudentKey>, Error> {
    let has_copy = |student| assignment.is_some_and(|it| it.copy_of(student).is_some());
    let mut class = store.students()?;
    let known = Names::of(&class).identify(listed, has_copy)?;
    class.retain(|it| !it.has_left && !known.contains(&Some(it.key)) && !newcomers.are_expected);
    let mut keys = Vec::new();
    for (student, known) in listed.iter().zip(known) {
        let Some(key) = known else {
            let name = student.to_string().into();
            if let Some(near) = class.iter().find(|it| is_nearly(student, &it.student)) {
                return ClassProblem::MaybeMisspelt {
                    name,
                    known: near.student.to_string().into(),
                }
                .fail();
            }
            newcomers.names.push(name);
            keys.push(store.add_student(student)?);
            continue;
        };
        student.id.iter().try_for_each(|id| store.fill_in_id(key, id))?;
        keys.push(key);
    }
    Ok(keys)
}

fn replaced(earlier: &Assignment, table: &TableAnswers) -> Option<ClassProblem> {
    let is_second =
        |row: &&TableRow| row.result.has_answers() && earlier.work_of(row.student).is_some();
    let rows = table.rows.iter().filter(is_second);
    let students: Vec<Quote> = rows.map(|row| row.result.student.to_string().into()).collect();
    let name = earlier.name.as_str().into();
    (!students.is_empty()).then_some(ClassProblem::AnswersReplaced { name, students })
}
