//! A whole class's answers on a page or two, to mark paper sheets against.

use std::collections::BTreeSet;
use std::io::Write;
use std::sync::Arc;

use serde::Serialize;

use super::page::Markup;
use super::renderer::{Heading, Renderer};
use crate::base::diagnostic::Error;
use crate::base::words::Choice;
use crate::render::explain;
use crate::sheet::question::{Shape, Solution};
use crate::sheet::sentences::Explainer;
use crate::sheet::worksheet::{Exercise, Question, SheetFile, lead};
use crate::xiangqi::rules::Reason;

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

#[derive(Default, Serialize)]
struct CellView {
    passes: Option<bool>,
    /// Any of a move's faults is a right reason.
    reasons: Vec<usize>,
    text: Option<String>,
}

fn cell(
    explainer: Explainer,
    exercise: &Exercise,
    question: &Question,
    listed: &[Reason],
) -> CellView {
    match (question.task.shape(), question.task.solve(&exercise.position)) {
        (Shape::Verdict(ask), Solution::Record(record)) => {
            let is_right = |it| ask.reason && record.right_reasons().contains(it);
            let reasons = (1..=listed.len()).filter(|place| is_right(&listed[place - 1])).collect();
            let text = ask.via.then(|| explainer.point_or_none(record.via()));
            CellView { passes: Some(record.passes()), reasons, text }
        }
        (_, other) => {
            CellView { text: Some(explain::answer(explainer, &other)), ..CellView::default() }
        }
    }
}

impl Renderer {
    pub(crate) fn marking_grid(
        &self,
        files: &[Arc<SheetFile>],
        markup: Markup,
        out: &mut dyn Write,
    ) -> Result<(), Error> {
        let lead = lead(files.iter().map(|file| &**file));
        let explainer = self.explainer(&lead.sheet);
        let exercises = files.iter().flat_map(|file| &file.sheet.exercises);
        let records = exercises.flat_map(Exercise::proposed_records);
        let given: BTreeSet<Reason> = records.flat_map(|record| record.right_reasons()).collect();
        let reasons = Vec::from_iter(Reason::ALL.iter().copied().filter(|it| given.contains(it)));
        let mut tables: Vec<TableView> = Vec::new();
        for file in files {
            let questions: Vec<_> = file.sheet.questions().collect();
            let code = file.sheet.code();
            for part in questions.chunks(COLUMNS) {
                let labels: Vec<String> = part.iter().map(|(_, it)| it.label.clone()).collect();
                let cells = part.iter().map(|(on, it)| cell(explainer, on, it, &reasons)).collect();
                let student = file.sheet.owner().map(|it| it.to_string());
                let sheet = file.stem.clone();
                let row = RowView { student, sheet, code: code.clone(), cells };
                match tables.iter_mut().find(|table| table.labels == labels) {
                    Some(table) => table.rows.push(row),
                    None => tables.push(TableView { labels, rows: vec![row] }),
                }
            }
        }
        let reasons =
            reasons.into_iter().map(|reason| explainer.reason(reason).to_owned()).collect();
        let heading =
            self.about_all(self.heading(lead), lead, files.iter().map(|file| &file.sheet));
        let view = GridView { heading, reasons, tables };
        let items = files.iter().map(|file| file.sheet.questions().count()).sum();
        self.templates.render(&format!("marking-grid.{}", markup.extension()), &view, items, out)
    }
}
