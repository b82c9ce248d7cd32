//! Where each box is, as JSON for other mark readers.

use std::io::Write;
use std::sync::Arc;

use serde::Serialize;

use super::setup;
use crate::base::diagnostic::Error;
use crate::base::files::unwritable;
use crate::render::Renderer;
use crate::sheet::grid::{BoxMeaning, Cell, Rect};
use crate::sheet::worksheet::SheetFile;

#[derive(Serialize)]
struct PageJson<'a> {
    /// `None` on a blank back.
    sheet: Option<&'a str>,
    page: usize,
    width: f32,
    height: f32,
    boxes: Vec<BoxJson<'a>>,
}

#[derive(Serialize)]
struct BoxJson<'a> {
    label: &'a str,
    choice: String,
    #[serde(flatten)]
    place: Rect,
    /// On the point of the piece that the question is about, where a ring is no answer.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    asked_about: bool,
}

fn boxes_in<'a>(cell: &Cell<'a>) -> impl Iterator<Item = BoxJson<'a>> {
    cell.questions.iter().enumerate().flat_map(|(index, question)| {
        cell.choices(index).map(|it| {
            let Rect { x, y, w, h } = it.place;
            let [x, y, w, h] = [x, y, w, h].map(|length| (length * 100.0).round() / 100.0);
            BoxJson {
                label: &question.label,
                choice: it.choice.to_string(),
                place: Rect { x, y, w, h },
                asked_about: question.task.subject().map(BoxMeaning::Point) == Some(it.choice),
            }
        })
    })
}

/// An entry for each page of the students' PDF. It is written a line at a time, so that memory
/// does not grow with the class.
pub(crate) fn boxes(
    renderer: &Renderer,
    files: &[Arc<SheetFile>],
    out: &mut dyn Write,
) -> Result<(), Error> {
    let mut before = "{\"pages\": [\n";
    for (file, setup) in files.iter().filter_map(|it| Some((it, setup(renderer, &it.sheet)?))) {
        let mut pages = setup.pages(&file.sheet);
        let (width, height) = setup.size();
        pages.extend(needs_blank_back(renderer, pages.len()).then(Vec::new));
        for (cells, page) in pages.iter().zip(1..) {
            let sheet = cells.first().map(|_| file.stem.as_str());
            let boxes = cells.iter().flat_map(boxes_in).collect();
            let json = serde_json::to_string(&PageJson { sheet, page, width, height, boxes });
            write!(out, "{before}{}", json.unwrap_or_default()).map_err(unwritable)?;
            before = ",\n";
        }
    }
    out.write_all(b"\n]}\n").map_err(unwritable)
}

pub(super) fn needs_blank_back(renderer: &Renderer, pages: usize) -> bool {
    renderer.duplex && pages % 2 == 1
}
