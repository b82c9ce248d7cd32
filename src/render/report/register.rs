//! The app's gradebooks: in the teacher's language, with a row for every child. Only a complete
//! paper has a number for its score, so that no spreadsheet averages another.

use crate::catalog::{Catalog, Lang};
use crate::grade::{Assignment, Enrolment, PaperState, StudentResult, Term, rounded};
use crate::question::Misconception;
use crate::render::text::to_csv;
use crate::words::Choice;

/// The score, and what it is out of.
fn score_cells(assignment: &Assignment, student: &Enrolment, words: &Catalog) -> [String; 2] {
    let state = assignment.state_of(student.key);
    let name = || words.word("report", &format!("state-{}", state.name()));
    match (state, assignment.paper_of(student.key).map(|paper| &paper.result)) {
        (PaperState::Complete, Some(result)) => {
            [rounded(result.score()), result.out_of().to_string()]
        }
        (PaperState::Unfinished, Some(result)) => {
            [format!("{} ({})", name(), result.fraction()), String::new()]
        }
        _ => [name().to_owned(), String::new()],
    }
}

/// `assignments` are the term's last. With one alone, its wrong questions are listed too.
pub(crate) fn register(term: &Term, assignments: &[&Assignment], lang: Lang) -> String {
    let words = lang.catalog();
    let only = assignments.first().filter(|_| assignments.len() == 1);
    let mut header = vec![words.word("table", "student"), words.word("table", "id")];
    header.extend(assignments.iter().flat_map(|it| [&*it.name, words.word("report", "out-of")]));
    header.extend(only.map(|_| words.word("table", "wrong")));
    header.extend(["likely", "possible"].map(|key| words.word("report", key)));
    header.push(words.word("progress", "overcome"));
    let mut rows = vec![Vec::from_iter(header.into_iter().map(str::to_owned))];
    for enrolment in term.students.iter() {
        let student = enrolment.student.clone();
        let mut row = vec![student.name, student.id.unwrap_or_default()];
        row.extend(assignments.iter().flat_map(|it| score_cells(it, enrolment, words)));
        row.extend(only.map(|assignment| {
            let results = assignment.paper_of(enrolment.key).map(|paper| &paper.result);
            let lost =
                results.into_iter().filter(|it| it.has_answers()).flat_map(StudentResult::lost);
            crate::words::join(lost.map(|mark| &mark.question.label), " ")
        }));
        let now = term.diagnosis(enrolment.key);
        let named = |all: Vec<Misconception>| {
            let names = all.iter().map(|it| words.word("belief", it.name()));
            if all.is_empty() { String::new() } else { words.list(names) }
        };
        row.extend(
            [now.beliefs(true).collect(), now.beliefs(false).collect(), now.overcome].map(named),
        );
        rows.push(row);
    }
    // Without the mark, Excel reads it in the computer's own encoding.
    format!("\u{feff}{}", to_csv(&rows).trim_start_matches('\u{feff}'))
}
