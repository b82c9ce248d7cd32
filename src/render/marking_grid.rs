//! A whole class's answers on a page or two, to mark paper sheets against.

use std::io::Write;
use std::sync::Arc;

use serde::Serialize;

use super::page::Markup;
use super::renderer::{Heading, Renderer};
use crate::diagnostic::Error;
use crate::question::{Shape, Solution};
use crate::rules::Reason;
use crate::words::Choice;
use crate::worksheet::{SheetFile, lead};

const COLUMNS: usize = 20;

#[derive(Serialize)]
struct GridView {
    #[serde(flatten)]
    heading: Heading,
    /// A cell's `reasons` count in this list, from 1.
    reasons: Vec<String>,
    tables: Vec<TableView>,
}

#[derive(Serialize)]
struct TableView {
    labels: Vec<String>,
    rows: Vec<RowView>,
}

#[derive(Serialize)]
struct RowView {
    student: Option<String>,
    sheet: String,
    code: String,
    cells: Vec<CellView>,
}

#[derive(Clone, Serialize)]
struct CellView {
    passes: Option<bool>,
    /// Any of a move's faults is a right reason.
    reasons: Vec<usize>,
    text: Option<String>,
}

impl Renderer {
    pub(crate) fn marking_grid(
        &self,
        files: &[Arc<SheetFile>],
        markup: Markup,
        out: &mut dyn Write,
    ) -> Result<(), Error> {
        let lead = lead(files.iter().map(|file| &**file));
        let voice = self.voice(&lead.sheet);
        let exercises = || files.iter().flat_map(|file| &file.sheet.exercises);
        let given: std::collections::BTreeSet<Reason> = exercises()
            .flat_map(|it| it.proposals().flat_map(|(_, mv)| it.position.check(mv).right_reasons()))
            .collect();
        let reasons: Vec<Reason> =
            Reason::ALL.iter().copied().filter(|reason| given.contains(reason)).collect();
        let mut tables: Vec<TableView> = Vec::new();
        for file in files {
            let questions: Vec<_> = file.sheet.questions().collect();
            let code = file.sheet.code();
            for part in questions.chunks(COLUMNS) {
                let labels: Vec<String> =
                    part.iter().map(|(_, question)| question.label.clone()).collect();
                let cells = part.iter().map(|(exercise, question)| {
                    match (question.task.shape(), question.task.solve(&exercise.position)) {
                        (Shape::Verdict(ask), Solution::Record(record)) => CellView {
                            passes: Some(record.passes()),
                            reasons: (1..)
                                .zip(&reasons)
                                .filter(|(_, it)| ask.reason && record.right_reasons().contains(it))
                                .map(|(number, _)| number)
                                .collect(),
                            text: ask.via.then(|| voice.point_or_none(record.via())),
                        },
                        (_, solution) => CellView {
                            passes: None,
                            reasons: Vec::new(),
                            text: Some(voice.answer(&solution)),
                        },
                    }
                });
                let row = RowView {
                    student: file.sheet.student.clone(),
                    sheet: file.stem.clone(),
                    code: code.clone(),
                    cells: cells.collect(),
                };
                match tables.iter_mut().find(|table| table.labels == labels) {
                    Some(table) => table.rows.push(row),
                    None => tables.push(TableView { labels, rows: vec![row] }),
                }
            }
        }
        let reasons = reasons.into_iter().map(|reason| voice.reason(reason).to_owned()).collect();
        let view = GridView { heading: self.heading(lead), reasons, tables };
        let items = files.iter().map(|file| file.sheet.questions().count()).sum();
        self.templates.render(&format!("marking-grid.{}", markup.extension()), &view, items, out)
    }
}
