//! An exercise's tick boxes as a table: a column for each move, and a row for each choice.

use serde::Serialize;

use super::student::QuestionView;

const COLUMNS: usize = 4;

#[derive(Serialize)]
pub(super) struct TickTable {
    marks: Vec<String>,
    parts: Vec<TickPart>,
}

#[derive(Serialize)]
struct TickPart {
    part: &'static str,
    name: Option<String>,
    rows: Vec<TickRow>,
}

#[derive(Serialize)]
struct TickRow {
    option: String,
    /// For each column: pieces differ in the reasons that they can have.
    offered: Vec<bool>,
}

pub(super) fn tables(questions: &[QuestionView]) -> Vec<TickTable> {
    let table = |questions: &[QuestionView]| {
        let part = |part: &'static str| {
            let blanks: Vec<_> =
                questions.iter().map(|it| it.blanks.iter().find(|it| it.part == part)).collect();
            let mut rows: Vec<TickRow> = Vec::new();
            for option in blanks.iter().flatten().flat_map(|blank| &blank.options) {
                if rows.iter().all(|row| row.option != *option) {
                    let offered =
                        blanks.iter().map(|it| it.is_some_and(|it| it.options.contains(option)));
                    rows.push(TickRow { option: option.clone(), offered: offered.collect() });
                }
            }
            Some(TickPart { part, name: blanks.iter().flatten().next()?.name.clone(), rows })
        };
        let parts: Vec<TickPart> = ["result", "reason"].into_iter().filter_map(part).collect();
        let marks = questions.iter().map(|it| it.prompt.mark.clone()).collect();
        (!parts.is_empty()).then_some(TickTable { marks, parts })
    };
    questions.chunks(COLUMNS).filter_map(table).collect()
}
