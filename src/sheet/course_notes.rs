//! What an author is told of a course's weeks.

use std::collections::BTreeSet;

use super::SheetProblem;
use super::grid::{CELLS_A_PAGE, cells_for};
use super::worksheet::{Exercise, Worksheet};
use crate::base::diagnostic::{Diagnostic, Problem};

/// Pieces that come before their week, and sheets of more than one side. `path` is this file's.
pub(crate) fn notes_on_weeks(course: &Worksheet, path: &str) -> Vec<Diagnostic> {
    let placed = |problem: SheetProblem, exercise: &Exercise| {
        let file = exercise.origin.as_ref().map_or(path, |it| &it.file);
        let line = exercise.questions.first().map_or(0, |it| it.line);
        problem.in_file(file).on_line(line).into_note()
    };
    let mut taught = BTreeSet::new();
    let mut notes = Vec::new();
    for (chapter, week) in course.chapters.iter().zip(1..) {
        taught.extend(chapter.week.teaches.iter().copied());
        // Until then the pieces are only named, or this is a plain book.
        if taught.is_empty() {
            continue;
        }
        let sheet = &course.exercises[chapter.places.clone()];
        for exercise in chapter.example.iter().chain(chapter.week.boards()).chain(sheet) {
            let early = exercise.start.pieces().find(|it| !taught.contains(&it.1.kind));
            let problem =
                early.map(|it| SheetProblem::NotTaughtYet { piece: it.1.kind.into(), week });
            notes.extend(problem.map(|it| placed(it, exercise)));
        }
        for side in [sheet, &chapter.week.more] {
            let last = side.last().filter(|_| cells_for(side) > CELLS_A_PAGE);
            notes.extend(last.map(|it| placed(SheetProblem::WeekOverOneSide { week }, it)));
        }
    }
    notes
}
