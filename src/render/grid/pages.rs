//! A child's pages: the drawing, and the words to lay over it.

use minijinja::Value;
use serde::Serialize;

use super::boxes::needs_blank_back;
use super::fit::{MM_A_POINT, SMALLEST, size_for, width};
use super::ink::Ink;
use super::rule::{link_place, rule};
use super::texts::{LEAST_FOR_A_CHILD, TextView, brief_question, captions, question, smallest};
use super::{board, setup};
use crate::base::diagnostic::{Error, Problem};
use crate::render::legend::LegendItem;
use crate::render::page::{Markup, Page};
use crate::render::{RenderProblem, Renderer};
use crate::sheet::grid::{Cell, Rect, Setup, Stamp};
use crate::sheet::worksheet::{Exercise, SheetFile, Worksheet};

const TITLE_WIDTH: f32 = 76.0;

#[derive(Serialize)]
pub(in crate::render) struct PagesView {
    width: f32,
    height: f32,
    heading: Rect,
    footer: Rect,
    qr_code: Rect,
    practice_code: Rect,
    title_size: f32,
    name_size: f32,
    legend_size: f32,
    pages: Vec<PageView>,
    blank_back: bool,
}

#[derive(Serialize)]
struct PageView {
    ink: Value,
    texts: Vec<TextView>,
}

/// `stamp` is the first page's.
pub(crate) fn grid_pages(
    renderer: &Renderer,
    page: Page,
    sheet: &Worksheet,
    stamp: &Stamp,
    owner: &str,
    has_link: bool,
) -> PagesView {
    let setup = stamp.setup;
    let (w, h) = setup.size();
    let rule = rule(page, sheet, setup, has_link);
    let view = |(cells, number): (&Vec<Cell>, usize)| {
        let mut ink = Ink::new(&Stamp { page: number, ..stamp.clone() }, cells.len());
        let mut texts = rule.clone();
        for cell in cells {
            ink.cell(cell, &board(page, cell));
            texts.extend(captions(page, cell).into_iter().chain(question(page, cell)));
        }
        PageView { ink: Value::from_safe_string(ink.close()), texts }
    };
    let pages: Vec<PageView> = setup.pages(sheet).iter().zip(1..).map(view).collect();
    // In ems, as grid.css lays it out.
    let item = |it: &LegendItem| width(&it.name, false) + 1.9 * it.pictures.len() as f32 + 0.9;
    let legend: f32 = page.scannable_legend(sheet).iter().map(item).sum();
    let name_place = Rect { w: 40.0, h: 9.0, ..setup.heading() };
    PagesView {
        title_size: title_size(page, sheet, setup).unwrap_or(SMALLEST),
        name_size: size_for(owner, name_place, 13.0, false).unwrap_or(SMALLEST),
        blank_back: needs_blank_back(renderer, pages.len()),
        heading: setup.heading(),
        footer: setup.footer(),
        qr_code: setup.qr_code(),
        practice_code: link_place(setup),
        legend_size: (setup.footer().w / MM_A_POINT / legend).min(7.5),
        width: w,
        height: h,
        pages,
    }
}

/// A subtitle takes a line above it.
fn title_size(page: Page, sheet: &Worksheet, setup: Setup) -> Option<f32> {
    let heading = setup.heading();
    let h = heading.h - if sheet.subtitle.is_empty() { 0.0 } else { 3.2 };
    let title = page.plain(&sheet.title).unwrap_or_default();
    size_for(&title, Rect { w: TITLE_WIDTH, h, ..heading }, 20.0, page.pinyin)
}

/// Fails with each text that would be cut off on a page of the grid layout.
pub(crate) fn require_room_in_grid(
    renderer: &Renderer,
    file: &SheetFile,
    has_link: bool,
) -> Result<(), Error> {
    let sheet = &file.sheet;
    let Some(setup) = setup(renderer, sheet) else { return Ok(()) };
    let page = renderer.childs_page(sheet, Markup::Html);
    let too_long = |key| RenderProblem::TooLongForGrid { key }.in_file(&file.path);
    let pages = setup.pages(sheet);
    let mut problems = Vec::new();
    if pages.len() > Stamp::MOST_PAGES {
        problems.push(too_long("exercises"));
    }
    if title_size(Page { pinyin: false, ..page }, sheet, setup).is_none() {
        problems.push(too_long("title"));
    }
    if !rule(page, sheet, setup, has_link)[0].fits && !sheet.intro.is_empty() {
        problems.push(too_long("intro"));
    }
    let worded = pages.iter().flatten().filter(|cell| !cell.exercise.wording.is_empty());
    for cell in worded.filter(|cell| question(page, cell).iter().any(|it| !it.fits)) {
        problems.push(too_long("question").on_line(cell.questions[0].line));
    }
    Error::unless(problems, ())
}

/// The first exercise whose own question makes the type too small for a child.
pub(crate) fn too_small_in_grid<'a>(
    renderer: &Renderer,
    sheet: &'a Worksheet,
) -> Option<&'a Exercise> {
    let page = renderer.childs_page(sheet, Markup::Html);
    let is_too_small = |cell: &Cell| {
        smallest(&question(page, cell)) < LEAST_FOR_A_CHILD.min(brief_question(page, cell).size)
    };
    let mut cells = setup(renderer, sheet)?.pages(sheet).into_iter().flatten();
    Some(cells.find(|cell| !cell.exercise.wording.is_empty() && is_too_small(cell))?.exercise)
}
