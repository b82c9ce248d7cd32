//! A child's pages: the drawing, and the words to lay over it.

use minijinja::Value;
use serde::Serialize;

use super::boxes::needs_blank_back;
use super::fit::{MM_A_POINT, SMALLEST, size_for, width};
use super::ink::Ink;
use super::{board, setup};
use crate::base::diagnostic::{Error, Problem};
use crate::render::legend::LegendItem;
use crate::render::page::{Markup, Page};
use crate::render::prose::boards_in;
use crate::render::text::escape_markdown;
use crate::render::{RenderProblem, Renderer, explain, markdown};
use crate::sheet::grid::{BoxMeaning, Cell, Rect, Setup, Stamp};
use crate::sheet::question::{Answer, Medium, Shape, Showing};
use crate::sheet::worksheet::{SheetFile, Worksheet};

/// The side of the practice page's QR code, which takes the start of the rule's place.
const LINK_CODE: f32 = 18.0;
const TITLE_WIDTH: f32 = 56.0;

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

#[derive(Clone, Serialize)]
struct TextView {
    /// `rule`, `number`, `question`, `letter`, or what a box stands for.
    role: &'static str,
    place: Rect,
    /// In points.
    size: f32,
    html: Value,
    #[serde(skip)]
    fits: bool,
}

pub(crate) fn grid_pages(
    renderer: &Renderer,
    page: Page,
    file: &SheetFile,
    setup: Setup,
    owner: &str,
    has_link: bool,
) -> PagesView {
    let sheet = &file.sheet;
    let (w, h) = setup.size();
    let heading = setup.heading();
    let mut example = setup.example(sheet);
    let stamp = Stamp::new(file, setup, 1);
    let view = |(cells, number): (&Vec<Cell>, usize)| {
        let mut ink = Ink::new(&Stamp { page: number, ..stamp.clone() });
        let mut texts = Vec::from_iter(rule(page, sheet, setup, has_link));
        if let Some(cell) = example.take() {
            let solutions = cell.questions.iter().map(|it| it.task.solve(&cell.exercise.position));
            let ticked =
                Vec::from_iter(solutions.map(|it| BoxMeaning::all_for(&Answer::from(&it))));
            ink.cell(&cell, &board(page, &cell, Showing::Answers), &ticked);
            let name = page.explainer.words.word("page", "example");
            texts.extend(captions(page, &cell, name).into_iter().chain([explained(page, &cell)]));
        }
        for cell in cells {
            ink.cell(cell, &board(page, cell, Showing::Questions), &[]);
            texts.extend(
                captions(page, cell, super::number(cell)).into_iter().chain([question(page, cell)]),
            );
        }
        PageView { ink: Value::from_safe_string(ink.close()), texts }
    };
    let pages: Vec<PageView> = setup.pages(sheet).iter().zip(1..).map(view).collect();
    // In ems, as grid.css lays it out.
    let item = |it: &LegendItem| width(&it.name, false) + 1.9 * it.pictures.len() as f32 + 0.9;
    let legend: f32 = page.scannable_legend(sheet).iter().map(item).sum();
    let size = |text: Option<String>, w, largest, has_pinyin| {
        size_for(&text.unwrap_or_default(), Rect { w, ..heading }, largest, has_pinyin)
            .unwrap_or(SMALLEST)
    };
    PagesView {
        title_size: size(page.plain(&sheet.title), TITLE_WIDTH, 16.0, page.pinyin),
        name_size: size(Some(owner.to_owned()), 44.0, 13.0, false),
        blank_back: needs_blank_back(renderer, pages.len()),
        footer: setup.footer(),
        qr_code: setup.qr_code(),
        practice_code: Rect { w: LINK_CODE, ..setup.rule() },
        legend_size: (setup.footer().w / MM_A_POINT / legend).min(8.5),
        width: w,
        height: h,
        heading,
        pages,
    }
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
    let mut problems = Vec::new();
    let title = page.plain(&sheet.title).unwrap_or_default();
    if size_for(&title, Rect { w: TITLE_WIDTH, ..setup.heading() }, 16.0, false).is_none() {
        problems.push(too_long("title"));
    }
    if rule(page, sheet, setup, has_link).is_some_and(|rule| !rule.fits) {
        problems.push(too_long("intro"));
    }
    let cells = setup.example(sheet).into_iter().chain(setup.pages(sheet).into_iter().flatten());
    let worded = cells.filter(|cell| !cell.exercise.wording.is_empty());
    for cell in worded.filter(|cell| !question(page, cell).fits) {
        problems.push(too_long("question").on_line(cell.questions[0].line));
    }
    Error::unless(problems, ())
}

/// The places of the exercises whose own question makes the type too small for a child.
pub(crate) fn too_small_in_grid(renderer: &Renderer, sheet: &Worksheet) -> Vec<usize> {
    const LEAST_POINTS: f32 = 9.0;
    let Some(setup) = setup(renderer, sheet) else { return Vec::new() };
    let page = renderer.childs_page(sheet, Markup::Html);
    let is_too_small = |cell: &Cell| {
        let alone = fitted(page, "question", &asked_briefly(page, cell), cell.text());
        question(page, cell).size < LEAST_POINTS.min(alone.size)
    };
    let cells = setup.pages(sheet).into_iter().flatten();
    let small = cells.filter(|cell| !cell.exercise.wording.is_empty() && is_too_small(cell));
    small
        .filter_map(|cell| sheet.exercises.iter().position(|it| it.id == cell.exercise.id))
        .collect()
}

fn sized_text(page: Page, role: &'static str, text: &str, place: Rect, largest: f32) -> TextView {
    let size = size_for(text, place, largest, page.pinyin);
    TextView {
        role,
        place,
        size: size.unwrap_or(SMALLEST),
        html: page.paragraph(text),
        fits: size.is_some(),
    }
}

/// No place here has room for a board.
fn fitted(page: Page, role: &'static str, source: &str, place: Rect) -> TextView {
    let plain = markdown::plain_text(source, page.explainer.words);
    let words = sized_text(page, role, &plain, place, if role == "rule" { 12.0 } else { 11.0 });
    let fits = words.fits && boards_in(source).next().is_none();
    TextView { html: page.prose(source), fits, ..words }
}

fn rule(page: Page, sheet: &Worksheet, setup: Setup, has_link: bool) -> Option<TextView> {
    let whole = setup.rule();
    let taken = if has_link { LINK_CODE + 2.0 } else { 0.0 };
    let place = Rect { x: whole.x + taken, w: whole.w - taken, ..whole };
    Some(fitted(page, "rule", sheet.intro.get(page.explainer.words.lang)?, place))
}

/// The question that the boxes answer, as Markdown.
fn asked_briefly(page: Page, cell: &Cell) -> String {
    escape_markdown(&explain::ask_briefly(
        page.explainer,
        &cell.exercise.position,
        cell.questions[0].task,
        Medium::Paper,
    ))
}

/// The author's question, and then the one that the boxes answer, as Markdown.
fn asked(page: Page, cell: &Cell) -> String {
    let brief = asked_briefly(page, cell);
    let own = explain::filled(page.explainer, cell.exercise, &cell.exercise.wording);
    own.map_or(brief.clone(), |own| format!("{own}\n\n{brief}"))
}

/// Boxes for a result say what they ask, so the author's question may stand alone over them.
fn question(page: Page, cell: &Cell) -> TextView {
    let both = fitted(page, "question", &asked(page, cell), cell.text());
    let asks_result = matches!(cell.questions[0].task.shape(), Shape::Verdict(_));
    match explain::filled(page.explainer, cell.exercise, &cell.exercise.wording) {
        Some(own) if asks_result && !both.fits => fitted(page, "question", &own, cell.text()),
        _ => both,
    }
}

/// The worked example's question and, where there is room, its explanation.
fn explained(page: Page, cell: &Cell) -> TextView {
    let example = cell.exercise;
    let lesson =
        || explain::filled(page.explainer, example, &example.lesson).map(|it| escape_markdown(&it));
    let why = explain::filled(page.explainer, example, &example.explanation).or_else(lesson);
    let both = why.map(|why| format!("{}\n\n{why}", asked(page, cell)));
    // An explanation with no pinyin is better than none.
    let mut fitted = [page, Page { pinyin: false, ..page }]
        .into_iter()
        .filter_map(|page| Some(fitted(page, "question", both.as_ref()?, cell.text())));
    fitted.find(|it| it.fits && it.size >= 8.0).unwrap_or_else(|| question(page, cell))
}

fn captions(page: Page, cell: &Cell, number: &str) -> Vec<TextView> {
    let words = page.explainer.words;
    let bare = Page { pinyin: false, ..page };
    let badge = Rect { h: 7.0, ..cell.panel };
    let size = sized_text(bare, "number", number, Rect { w: badge.w - 4.0, ..badge }, 13.0);
    let mut texts = vec![TextView { place: badge, ..size }];
    for (index, (question, boxes)) in cell.questions.iter().zip(&cell.boxes).enumerate() {
        for tick_box in boxes {
            let place = cell.caption(*tick_box);
            texts.extend(match tick_box.choice {
                BoxMeaning::Passes(_) if index > 0 => None,
                BoxMeaning::Passes(passes) => {
                    let clear_of_the_next = Rect { x: place.x + 0.7, w: place.w - 1.4, ..place };
                    Some(sized_text(
                        page,
                        "result",
                        page.explainer.result(passes),
                        clear_of_the_next,
                        11.0,
                    ))
                }
                BoxMeaning::Number(count) => {
                    Some(sized_text(bare, "count", &count.to_string(), place, 11.0))
                }
                _ if cell.is_circled() => {
                    Some(sized_text(page, "none", words.word("answer", "no-points"), place, 10.0))
                }
                _ => Some(sized_text(bare, "none", words.word("answer", "cannot"), place, 9.0)),
            });
        }
        let mark = question.task.proposal().map(|_| page.mark(cell.exercise, question));
        if let Some((mark, row)) = mark.filter(|it| !it.is_empty()).zip(boxes.first()) {
            texts.push(sized_text(bare, "letter", &mark, cell.letter(*row), 12.0));
        }
    }
    texts
}
