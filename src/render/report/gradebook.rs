//! Marks as CSV, for a school's gradebook.

use crate::grade::{Enrolment, Results, StudentResult, Term, rounded};
use crate::render::text::to_csv;
use crate::words::{Choice, join};

/// A row for each student. One with no answers has no score, since 0 would be a mark.
pub(crate) fn gradebook(results: &Results) -> String {
    let header = "student sheet score out_of percent misconceptions lost_marks marked_on";
    let row = |marked: &StudentResult| {
        let if_present = |text: String| if marked.has_answers() { text } else { String::new() };
        let marked_on = if marked.results_only { "results alone" } else { "everything asked" };
        vec![
            marked.name().to_owned(),
            marked.file.stem.clone(),
            if_present(rounded(marked.score())),
            marked.out_of().to_string(),
            if_present(marked.percent().to_string()),
            join(marked.misconceptions(), " "),
            if_present(join(marked.lost().map(|mark| &mark.question.label), " ")),
            if_present(marked_on.to_owned()),
        ]
    };
    let mut rows: Vec<Vec<String>> = vec![header.split(' ').map(String::from).collect()];
    rows.extend(results.students().iter().map(row));
    if results.students().iter().any(|it| it.id().is_some()) {
        let ids = ["id"]
            .into_iter()
            .chain(results.students().iter().map(|it| it.id().unwrap_or_default()));
        rows.iter_mut().zip(ids).for_each(|(row, id)| row.push(id.to_owned()));
    }
    if results.students().iter().any(|it| !it.unmarked.is_empty()) {
        let labels = results.students().iter().map(|it| it.unmarked.join(" "));
        let column = ["unmarked".to_owned()].into_iter().chain(labels);
        rows.iter_mut().zip(column).for_each(|(row, cell)| row.push(cell));
    }
    to_csv(&rows)
}

/// A row for each student, and a score and a total for each assignment.
pub(crate) fn term_gradebook(term: &Term) -> String {
    let weeks =
        term.assignments.iter().flat_map(|it| [it.name.clone(), format!("{} out_of", it.name)]);
    let header = ["student", "id"].map(String::from).into_iter().chain(weeks);
    let header = header.chain(["misconceptions", "possible", "overcome"].map(String::from));
    let row = |Enrolment { key, student, .. }: &Enrolment| {
        let marks = term.assignments.iter().flat_map(|assignment| {
            let result =
                assignment.paper_of(*key).map(|it| &it.result).filter(|it| it.has_answers());
            result.map(|it| [rounded(it.score()), it.out_of().to_string()]).unwrap_or_default()
        });
        let now = term.diagnosis(*key);
        let [likely, possible] =
            [true, false].map(|it| join(now.beliefs(it).map(Choice::name), " "));
        let overcome = join(now.overcome.iter().map(|it| it.name()), " ");
        let who = [student.name.clone(), student.id.clone().unwrap_or_default()];
        who.into_iter().chain(marks).chain([likely, possible, overcome]).collect()
    };
    to_csv(&Vec::from_iter([header.collect()].into_iter().chain(term.students.iter().map(row))))
}
