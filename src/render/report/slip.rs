//! A slip for each child to take home.

use std::io::Write;

use serde::Serialize;

use super::board::{BoardView, plain_board};
use crate::base::diagnostic::Error;
use crate::mark::grade::{Occasion, Results, StudentResult};
use crate::render::explain;
use crate::render::link::PracticeLink;
use crate::render::page::Markup;
use crate::render::renderer::{Heading, Renderer};
use crate::sheet::worksheet::PublicNames;

const MOST_BOARDS: usize = 4;

#[derive(Serialize)]
struct SlipsView {
    #[serde(flatten)]
    heading: Heading,
    slips: Vec<SlipView>,
}

#[derive(Serialize)]
pub(super) struct SlipView {
    /// A slip goes home, so it speaks its own sheet's language.
    sheet: Heading,
    occasion: Option<Occasion>,
    name: String,
    score: String,
    has_part_marks: bool,
    advice: Vec<String>,
    boards: Vec<BoardView>,
    /// The labels of the other mistakes.
    more: Vec<String>,
    unmarked: Option<String>,
    link: Option<PracticeLink>,
}

fn slip_view(
    renderer: &Renderer,
    result: &StudentResult,
    results: &Results,
    names: &PublicNames,
) -> SlipView {
    let page = renderer.page(&result.file.sheet, Markup::Html);
    let shown = Vec::from_iter(
        result.diagnosis.beliefs(true).filter_map(|it| Some((it, result.showing(it).next()?))),
    );
    // The boards that the advice is about come first, and then the other wrong answers.
    let mut lost = Vec::from_iter(result.lost().enumerate());
    lost.sort_by_key(|(_, mark)| {
        (!shown.iter().any(|it| std::ptr::eq(it.1, *mark)), mark.is_blank())
    });
    let mut more = lost.split_off(lost.len().min(MOST_BOARDS));
    [&mut lost, &mut more].into_iter().for_each(|marks| marks.sort_by_key(|it| it.0));
    let advice = shown.iter().map(|it| page.explainer.words.word("advice", it.0.into()).to_owned());
    SlipView {
        sheet: renderer.childs_heading(&result.file, names),
        occasion: results.occasion.clone(),
        name: names.of(&result.student).to_string(),
        score: result.summary.text(page.explainer.words),
        has_part_marks: result.lost().any(|it| it.score > 0.0),
        advice: advice.collect(),
        boards: lost.iter().map(|it| plain_board(page, it.1)).collect(),
        more: more.iter().map(|it| it.1.question.label.clone()).collect(),
        unmarked: explain::unmarked(page.explainer, result),
        link: renderer.link_for_home(&result.file),
    }
}

pub(super) fn slip_views(renderer: &Renderer, results: &Results) -> Vec<SlipView> {
    let marked = results.students().iter().map(|it| &it.student);
    let names = marked.chain(results.missing()).cloned().collect();
    results.present().map(|result| slip_view(renderer, result, results, &names)).collect()
}

pub(crate) fn slips(
    renderer: &Renderer,
    results: &Results,
    out: &mut dyn Write,
) -> Result<(), Error> {
    let heading = renderer.childs_heading(results.lead(), &PublicNames::default());
    let heading = renderer.about_all(heading, results.lead(), results.sheets());
    let view = SlipsView { heading, slips: slip_views(renderer, results) };
    renderer.templates.render("slips.html", &view, view.slips.len(), out)
}
