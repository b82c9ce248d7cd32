//! The words of a cell, each at the size of type that fits its place.

use minijinja::Value;
use serde::Serialize;

use super::fit::{MM_A_POINT, SMALLEST, size_for, width};
use crate::render::page::Page;
use crate::render::prose::boards_in;
use crate::render::text::escape_markdown;
use crate::render::{explain, markdown};
use crate::sheet::grid::{BoxMeaning, Cell, Rect};
use crate::sheet::question::Shape;
use crate::sheet::sentences::Explainer;

/// In points. A six-year-old cannot be asked in smaller type.
pub(super) const LEAST_FOR_A_CHILD: f32 = 9.0;

#[derive(Clone, Serialize)]
pub(super) struct TextView {
    /// `rule`, `picture`, `number`, `question`, `letter`, or what a box stands for.
    role: &'static str,
    place: Rect,
    /// In points.
    pub(super) size: f32,
    html: Value,
    #[serde(skip)]
    pub(super) fits: bool,
}

impl TextView {
    pub(super) fn of_html(role: &'static str, html: String, place: Rect, size: f32) -> Self {
        Self { role, place, size, html: Value::from_safe_string(html), fits: true }
    }

    pub(super) fn plain(
        page: Page,
        role: &'static str,
        text: &str,
        place: Rect,
        largest: f32,
    ) -> Self {
        let size = size_for(text, place, largest, page.pinyin);
        Self {
            role,
            place,
            size: size.unwrap_or(SMALLEST),
            html: page.paragraph(text),
            fits: size.is_some(),
        }
    }

    /// No place here has room for a board.
    pub(super) fn prose(
        page: Page,
        role: &'static str,
        source: &str,
        place: Rect,
        largest: f32,
    ) -> Self {
        let plain = markdown::plain_text(source, page.explainer.words);
        let words = Self::plain(page, role, &plain, place, largest);
        let fits = words.fits && boards_in(source).next().is_none();
        Self { html: page.prose(source), fits, ..words }
    }
}

/// Whether the words that name boxes fit on one line, in type that a child can read.
pub(super) fn has_short_captions(explainer: Explainer) -> bool {
    let fits = |word, room: f32| width(word, false) * 8.0 * MM_A_POINT <= room;
    [true, false].into_iter().all(|passes| fits(explainer.result(passes), 12.0))
        && fits(explainer.words.word("answer", "no-points"), 19.0)
}

/// The size of the smallest of some texts, or 0 if one does not fit.
pub(super) fn smallest(texts: &[TextView]) -> f32 {
    texts.iter().map(|it| if it.fits { it.size } else { 0.0 }).fold(f32::MAX, f32::min)
}

/// The question that the boxes answer, as Markdown.
fn brief(page: Page, cell: &Cell) -> String {
    let question = explain::ask_on_paper(page.explainer, &cell.exercise.position, cell.questions);
    if cell.aside.is_some() {
        return escape_markdown(&question);
    }
    // Chinese may break inside a word, so beside a board each of its sentences starts a line.
    let sentences = question.split_inclusive(['？', '。']).map(escape_markdown);
    Vec::from_iter(sentences).join("\\\n")
}

fn asking(page: Page, cell: &Cell, source: &str, place: Rect) -> TextView {
    let is_above_board = cell.aside.is_some() && place == cell.text;
    let role = if is_above_board { "task" } else { "question" };
    // The Chinese questions are worded for lines of seven characters, which fit at this size.
    let is_narrow_chinese = !is_above_board && page.explainer.words.lang.is_chinese();
    TextView::prose(page, role, source, place, if is_narrow_chinese { 11.0 } else { 11.5 })
}

/// The question that the boxes answer, with no other.
pub(super) fn brief_question(page: Page, cell: &Cell) -> TextView {
    asking(page, cell, &brief(page, cell), cell.text)
}

/// The author's question and then the one that the boxes answer, wherever they can be read best.
pub(super) fn question(page: Page, cell: &Cell) -> Vec<TextView> {
    let own = page.own_question(cell.exercise);
    let Some(own) = own.and_then(|it| explain::filled(page.explainer, cell.exercise, it)) else {
        return vec![brief_question(page, cell)];
    };
    let brief = brief(page, cell);
    let at = |source: &str, place| asking(page, cell, source, place);
    let mut ways = vec![vec![at(&format!("{own}\n\n{brief}"), cell.text)]];
    if let Some(aside) = cell.aside {
        ways.push(vec![at(&own, cell.text), at(&brief, aside)]);
        ways.push(vec![at(&brief, cell.text), at(&own, aside)]);
    }
    // Boxes for a result say what they ask, so the author's question may stand alone over them.
    if matches!(cell.questions[0].task.shape(), Shape::Verdict(_)) {
        ways.push(vec![at(&own, cell.text)]);
    }
    let legibility = |way: &Vec<TextView>| smallest(way).min(LEAST_FOR_A_CHILD + 1.0);
    let best = ways.into_iter().rev().max_by(|a, b| legibility(a).total_cmp(&legibility(b)));
    best.unwrap_or_default()
}

/// The cell's number, and what names each box.
pub(super) fn captions(page: Page, cell: &Cell) -> Vec<TextView> {
    let words = page.explainer.words;
    let bare = Page { pinyin: false, ..page };
    let inside = Rect { w: cell.number.w - 2.5, ..cell.number };
    let number = TextView::plain(bare, "number", cell.name(), inside, 12.0);
    let mut texts = vec![TextView { place: cell.number, ..number }];
    for tick_box in cell.boxes.iter().flatten() {
        let Some(place) = tick_box.caption else { continue };
        texts.push(match tick_box.choice {
            BoxMeaning::Passes(passes) => {
                TextView::plain(page, "result", page.explainer.result(passes), place, 10.0)
            }
            BoxMeaning::Number(count) => {
                TextView::of_html("count", format!("<p>{count}</p>"), place, 12.0)
            }
            _ if cell.is_circled() => {
                TextView::plain(page, "none", words.word("answer", "no-points"), place, 10.0)
            }
            _ => TextView::plain(bare, "none", words.word("answer", "cannot"), place, 9.0),
        });
    }
    for (question, place) in cell.questions.iter().zip(&cell.letters) {
        let mark = page.mark(cell.exercise, question);
        texts.push(TextView::plain(bare, "letter", &mark, *place, 12.0));
    }
    texts
}
