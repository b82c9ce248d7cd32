//! Where a class is in a course.

use super::Class;
use crate::class_set::Course;
use crate::diagnostic::Error;
use crate::grade::{Assignment, Term, Topic};
use crate::worksheet::{Exercise, Lesson};

const BOARDS_TO_LOOK_BACK_AT: usize = 3;

impl Assignment {
    fn gives(&self, lesson: &Lesson) -> bool {
        self.copies.first().is_some_and(|copy| lesson.is_on(&copy.file.sheet))
    }
}

impl Term {
    /// The latest, if the class has had it twice.
    pub(crate) fn assignment_of(&self, lesson: &Lesson) -> Option<&Assignment> {
        self.assignments.iter().rev().map(|it| &**it).find(|it| it.gives(lesson))
    }

    /// The boards most missed on the last sheet that was marked before this lesson.
    pub(crate) fn missed_before(&self, lesson: &Lesson) -> Vec<Exercise> {
        let own = self.assignments.iter().rposition(|it| it.gives(lesson));
        let earlier = &self.assignments[..own.unwrap_or(self.assignments.len())];
        let marked = earlier.iter().rev().find(|it| it.results().any(|it| it.has_answers()));
        let topics = Topic::all_in(marked.into_iter().flat_map(|it| it.results()));
        let missed = topics.iter().filter(|it| it.missed() > 0).take(BOARDS_TO_LOOK_BACK_AT);
        missed.map(|it| it.sample.alone("")).collect()
    }
}

impl Class {
    /// The furthest week that was given, or the next from the day after its last answer came.
    pub(crate) fn this_week(&self, course: &Course, term: &Term) -> Result<usize, Error> {
        let given = course.lessons().filter_map(|it| Some((it.number, term.assignment_of(&it)?)));
        let Some((number, assignment)) = given.last() else { return Ok(1) };
        let answers = assignment.papers.values().flat_map(|it| it.histories.iter().flatten());
        let today = self.read(|store| store.today())?;
        let is_over = answers.filter_map(|it| it.at.as_ref()).max().is_some_and(|at| *at < today);
        Ok((number + usize::from(is_over)).min(course.weeks()))
    }
}
