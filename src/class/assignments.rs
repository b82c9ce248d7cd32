//! Giving a class its copies, and reading its results.

use std::collections::HashMap;
use std::sync::Arc;

use super::Class;
use crate::base::diagnostic::{Error, Problem};
use crate::base::words::comparable;
use crate::class::ClassProblem;
use crate::class::store::{AssignmentHead, Date, Store};
use crate::generate::follow_up;
use crate::mark::grade::{
    Assignment, AssignmentKey, GradeProblem, Occasion, PaperState, Results, SheetCopy, StudentKey,
    Term,
};
use crate::render::Renderer;
use crate::sheet::worksheet::{SheetFile, Text, Worksheet};
use crate::sheet_set::{ClassSet, SetProblem};

/// How some sheets become an assignment.
#[derive(Default)]
pub(crate) struct Assigning<'a> {
    pub(crate) name: &'a str,
    /// Whether a name that is taken gains a number, and is not refused.
    pub(crate) may_number_name: bool,
    /// By default, today.
    pub(crate) date: Option<&'a Date>,
    pub(crate) spares: usize,
    /// Whether each student gets a few exercises on what they still get wrong.
    pub(crate) adds_review: bool,
    /// Whether those replace others.
    pub(crate) keeps_length: bool,
}

impl Class {
    /// Gives each student a copy of one of the sheets, in turn. The name must be new to the class.
    pub fn assign(&self, name: &str, sheets: &ClassSet) -> Result<AssignmentKey, Error> {
        self.assign_as(sheets, &Assigning { name, ..Assigning::default() })
    }

    pub(crate) fn assign_as(
        &self,
        sheets: &ClassSet,
        how: &Assigning,
    ) -> Result<AssignmentKey, Error> {
        let (copies, owners) = self.copies_to_give(sheets, how)?;
        self.change(|store| add(store, how, &copies, &owners))
    }

    /// The copies that `assign_as` would make, and whose the first of them are. The rest are spares.
    pub(crate) fn copies_to_give(
        &self,
        sheets: &ClassSet,
        how: &Assigning,
    ) -> Result<(ClassSet, Vec<StudentKey>), Error> {
        sheets.verify()?;
        sheets.require_readable()?;
        let mut students = self.students()?;
        students.retain(|it| !it.has_left);
        if students.is_empty() {
            return SetProblem::NoStudents.fail();
        }
        let names: Vec<_> = students.iter().map(|it| it.student.clone()).collect();
        let mut copies = sheets.dealt(&names, how.spares);
        if how.adds_review {
            let term = match self.headings()?.last() {
                Some(latest) => self.term_until(latest.key)?,
                None => Term::default(),
            };
            copies = copies.with_review(&term, &students, how.keeps_length)?;
        }
        Ok((copies, students.iter().map(|it| it.key).collect()))
    }

    /// A new assignment, with a sheet for each student that is aimed at their mistakes in this one.
    /// A child who was absent, or handed in a blank paper, gets the sheet that they have not done.
    pub(crate) fn follow_up(
        &self,
        key: AssignmentKey,
        name: &str,
        may_number_name: bool,
    ) -> Result<AssignmentKey, Error> {
        let (results, mut owners) = self.results_and_keys(key)?;
        let earlier = self.assignment(key)?;
        let mut not_done = Vec::new();
        for enrolment in earlier.students.iter().filter(|it| !it.has_left) {
            let state = earlier.score_of(enrolment.key).state;
            if matches!(state, PaperState::Absent | PaperState::Blank) {
                not_done.push(sheet_for(&earlier, enrolment.key)?);
                owners.push(enrolment.key);
            }
        }
        let copies = ClassSet::follow_up(&results, &Renderer::default()).followed_by(not_done);
        let how = Assigning { name, may_number_name, ..Assigning::default() };
        self.change(|store| {
            let follow_up = add(store, &how, &copies, &owners)?;
            store.set_follows(follow_up, key)?;
            Ok(follow_up)
        })
    }

    /// One child's follow-up or, if they have no score, the sheet itself.
    pub(super) fn follow_up_for(
        &self,
        key: AssignmentKey,
        student: StudentKey,
    ) -> Result<Worksheet, Error> {
        let earlier = self.assignment(key)?;
        if !earlier.score_of(student).state.has_score() {
            return sheet_for(&earlier, student);
        }
        let (results, owners) = self.results_and_keys(key)?;
        let own = results.students().iter().zip(owners).find(|(_, owner)| *owner == student);
        let (result, _) = own.ok_or(GradeProblem::NotInClass)?;
        Ok(follow_up(result, result.file.sheet.lang.unwrap_or_default()))
    }

    /// The assignment that was made last under this name, or under it with a number.
    pub(crate) fn last_named(&self, name: &str) -> Result<Option<AssignmentHead>, Error> {
        let headings = self.headings()?.into_iter();
        Ok(headings.filter(|it| is_numbered_from(&it.name, name)).max_by_key(|it| it.key))
    }

    /// The copies to print, under today's names. A student who has left has none.
    pub fn copies(&self, assignment: AssignmentKey) -> Result<ClassSet, Error> {
        let assignment = self.assignment(assignment)?;
        // A later copy of the same name takes over from an earlier one.
        let latest: HashMap<_, _> =
            assignment.copies.iter().map(|it| (&it.file.stem, it)).collect();
        let has_left = |key| assignment.student(key).is_ok_and(|it| it.has_left);
        let wanted = latest.into_values().filter(|copy| !copy.owner.is_some_and(has_left));
        let mut files: Vec<_> = wanted.map(|copy| as_printed_today(&assignment, copy)).collect();
        files.sort_by(|one, other| one.stem.cmp(&other.stem));
        ClassSet::of_files(&assignment.name, files)
    }

    pub(crate) fn copy_for(
        &self,
        assignment: AssignmentKey,
        student: StudentKey,
    ) -> Result<ClassSet, Error> {
        let assignment = self.assignment(assignment)?;
        let file = as_printed_today(&assignment, assignment.own_copy(student)?);
        ClassSet::of_files(&assignment.name, vec![file])
    }

    /// The marks of each student who has any, diagnosed from this assignment and the 31 before it.
    pub fn results(&self, assignment: AssignmentKey) -> Result<Results, Error> {
        Ok(self.results_and_keys(assignment)?.0)
    }

    fn results_and_keys(&self, key: AssignmentKey) -> Result<(Results, Vec<StudentKey>), Error> {
        let term = self.term_until(key)?;
        let assignment = term.assignments.last().ok_or(GradeProblem::NotInClass)?;
        let (mut results, keys) = term.results(assignment);
        results.occasion = Some(self.occasion(assignment));
        if keys.is_empty() { ClassProblem::NothingMarked.fail() } else { Ok((results, keys)) }
    }

    pub(super) fn occasion(&self, assignment: &Assignment) -> Occasion {
        Occasion {
            class: self.name(),
            name: assignment.name.clone(),
            date: assignment.date.clone(),
        }
    }

    /// The title of each assignment's sheets.
    pub(crate) fn titles(&self) -> Result<Vec<Text>, Error> {
        let texts = self.read(|store| store.first_worksheets())?;
        let sheets = texts.iter().filter_map(|text| Worksheet::from_yaml("", text).ok());
        Ok(sheets.map(|sheet| sheet.title).collect())
    }

    pub(crate) fn retitle(&self, key: AssignmentKey, name: &str, date: &Date) -> Result<(), Error> {
        self.change(|store| {
            let (own, others): (Vec<_>, Vec<_>) =
                store.headings()?.into_iter().partition(|it| it.key == key);
            if own.is_empty() {
                GradeProblem::NotInClass.fail()
            } else if name.trim().is_empty() {
                ClassProblem::NameNeeded.fail()
            } else if others.iter().any(|it| comparable(&it.name) == comparable(name)) {
                ClassProblem::AssignmentExists { name: name.into() }.fail()
            } else {
                store.retitle(key, name, date)
            }
        })
    }
}

/// Their own copy's, or else one that suits anyone, under today's name.
fn sheet_for(assignment: &Assignment, student: StudentKey) -> Result<Worksheet, Error> {
    let sheet = match assignment.copy_of(student) {
        Some(own) => own.file.sheet.clone(),
        None => assignment.common_sheet()?,
    };
    Ok(sheet.for_student(Some(assignment.student(student)?.student.clone())))
}

/// A spare stays unnamed, since its pages may have been printed already.
fn as_printed_today(assignment: &Assignment, copy: &SheetCopy) -> Arc<SheetFile> {
    let owner =
        copy.owner.filter(|_| !copy.is_spare()).and_then(|key| assignment.student(key).ok());
    match owner {
        Some(owner) => Arc::new(copy.file.for_student(Some(owner.student.clone()))),
        None => Arc::clone(&copy.file),
    }
}

/// The first copies are those of `owners`, and any others are spares.
pub(super) fn add(
    store: &Store,
    how: &Assigning,
    copies: &ClassSet,
    owners: &[StudentKey],
) -> Result<AssignmentKey, Error> {
    if how.name.trim().is_empty() {
        return ClassProblem::NameNeeded.fail();
    }
    let name = free_name(store, how.name)?;
    if name != how.name && !how.may_number_name {
        return ClassProblem::AssignmentExists { name: how.name.into() }.fail();
    }
    let key = store.add_assignment(&name, how.date)?;
    for (place, file) in copies.files.iter().enumerate() {
        store.add_copy(key, owners.get(place).copied(), file)?;
    }
    Ok(key)
}

/// `wanted`, with a number after it if an assignment has that name.
pub(super) fn free_name(store: &Store, wanted: &str) -> Result<String, Error> {
    let taken: Vec<_> = store.headings()?.iter().map(|it| comparable(&it.name)).collect();
    let mut name = wanted.to_owned();
    let mut number = 1;
    while taken.contains(&comparable(&name)) {
        number += 1;
        name = format!("{wanted} {number}");
    }
    Ok(name)
}

/// Whether a name is `wanted`, or what `free_name` makes of it.
pub(super) fn is_numbered_from(name: &str, wanted: &str) -> bool {
    let is_number = |rest: &str| rest.strip_prefix(' ').is_some_and(|it| it.parse::<u32>().is_ok());
    let name = comparable(name);
    name.strip_prefix(&comparable(wanted)).is_some_and(|rest| rest.is_empty() || is_number(rest))
}
