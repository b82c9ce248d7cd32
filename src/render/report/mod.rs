//! The class report: who needs help, with what, and what to reteach.

mod board;
mod family;
mod gradebook;
mod progress;
mod slip;

pub(crate) use self::progress::progress_page;
pub(crate) use self::slip::slips;
use std::io::Write;

use serde::Serialize;

use self::board::{BoardView, plain_board};
pub(crate) use self::gradebook::{ReadBy, gradebook, term_gradebook};
use self::slip::{SlipView, slip_views};
use super::page::{Markup, Page};
use super::renderer::{Heading, Renderer};
use crate::base::diagnostic::Error;
use crate::base::words::Choice;
use crate::mark::grade::{
    Finding, Mark, Occasion, PaperState, Results, StudentResult, Topic, percent, rounded,
};
use crate::render::explain;
use crate::sheet::worksheet::Layout;
use crate::sheet::worksheet::Worksheet;

/// A student with less, and no diagnosis, still needs help.
const GOOD_SHARE: f64 = 0.75;

#[derive(Serialize)]
struct ReportView {
    #[serde(flatten)]
    heading: Heading,
    occasion: Option<Occasion>,
    marked: usize,
    /// Of the papers that are complete; 0 if there is none.
    average_percent: u32,
    has_average: bool,
    /// The misconceptions that are likely or possible in someone.
    needs: Vec<BeliefView>,
    guessing: Vec<String>,
    no_pattern: Vec<String>,
    without_answers: Vec<String>,
    not_marked: Vec<String>,
    absent: Vec<String>,
    blank: Vec<String>,
    unfinished: Vec<String>,
    doing_well: Vec<String>,
    /// The most missed first.
    topics: Vec<TopicView>,
    students: Vec<StudentView>,
    slips: Vec<SlipView>,
}

#[derive(Serialize)]
struct BeliefView {
    code: &'static str,
    name: String,
    advice: String,
    board: BoardView,
    /// In whom it is likely.
    students: Vec<String>,
    /// Those of them whose answers to this sheet do not show it.
    earlier: Vec<String>,
    possible: Vec<String>,
    percent: u32,
}

#[derive(Serialize)]
struct TopicView {
    name: String,
    board: BoardView,
    missed: usize,
    missed_by: String,
    advice: Option<String>,
}

#[derive(Serialize)]
struct StudentView {
    name: String,
    code: String,
    /// As every page says it.
    result: String,
    score: String,
    out_of: usize,
    has_answers: bool,
    results_only: bool,
    /// A sentence that names the questions with `?`.
    unmarked: Option<String>,
    /// For each topic, the labels that lost marks; none where the student's sheet lacks it.
    missed: Vec<Option<Vec<String>>>,
    /// Those of them that were left blank.
    blank: Vec<String>,
    advice: Vec<String>,
}

fn need(page: Page, holders: &[(&StudentResult, &Finding)], marked: usize) -> BeliefView {
    let who = |are_likely: bool| {
        let holders = holders.iter().filter(|it| it.1.is_likely == are_likely);
        Vec::from_iter(holders.map(|it| it.0.student.to_string()))
    };
    let is_unshown = |(result, finding): &&(&StudentResult, &Finding)| {
        finding.is_likely && result.showing(finding.misconception).next().is_none()
    };
    let boards = holders.iter().map(|it| &*it.1.board);
    let code = holders[0].1.misconception.name();
    let words = page.explainer.words;
    BeliefView {
        code,
        name: words.word("belief", code).to_owned(),
        advice: words.word("advice", code).to_owned(),
        board: plain_board(
            page,
            boards.min_by_key(|it| it.clutter()).unwrap_or(&holders[0].1.board),
        ),
        percent: percent(who(true).len() as f64 / marked.max(1) as f64),
        students: who(true),
        earlier: holders.iter().filter(is_unshown).map(|it| it.0.student.to_string()).collect(),
        possible: who(false),
    }
}

fn topic_name(page: Page, topic: &Topic, names_piece: bool) -> String {
    let words = page.explainer.words;
    let (piece, section, key) = topic.name;
    let name = words.word(section, key);
    let piece = piece.map(|kind| words.word("kind", kind.code()));
    match piece.filter(|piece| names_piece && !name.starts_with(piece)) {
        Some(piece) => page.explainer.pair(piece, name),
        None => name.to_owned(),
    }
}

fn topic(page: Page, topic: &Topic, has_one_piece: bool) -> TopicView {
    let explainer = page.explainer;
    let missed = topic.missed();
    let count = topic.marks.len();
    TopicView {
        name: topic_name(page, topic, !has_one_piece),
        board: plain_board(page, topic.sample),
        missed,
        missed_by: explainer.words.say(
            "report",
            "missed-by",
            &[("missed", &missed), ("count", &count)],
        ),
        advice: explain::reminder(explainer, &topic.sample.position, topic.sample.question.task)
            .map(Into::into),
    }
}

fn student_view(
    renderer: &Renderer,
    marked: &StudentResult,
    lead: &Worksheet,
    place: usize,
    topics: &[Topic],
) -> StudentView {
    let explainer = renderer.explainer(&marked.file.sheet);
    let label = |mark: &Mark| mark.question.label.clone();
    let missed = |topic: &Topic| {
        let answered = topic.marks.get(&place).into_iter().flatten().copied();
        let blank = marked.marks.iter().filter(|it| it.is_blank() && topic.covers(it));
        let marks = Vec::from_iter(answered.chain(blank));
        (!marks.is_empty())
            .then(|| marks.into_iter().filter(|it| !it.is_right()).map(label).collect())
    };
    // Boxes ask for no reason, so none is missing.
    let has_boxes = marked.file.sheet.style.layout == Some(Layout::Grid);
    StudentView {
        name: marked.student.to_string(),
        code: marked.file.sheet.code(),
        result: marked.summary.text(renderer.explainer(lead).words),
        score: rounded(marked.score()),
        out_of: marked.out_of(),
        has_answers: marked.has_answers(),
        results_only: marked.results_only && !has_boxes,
        unmarked: explain::unmarked(explainer, marked),
        missed: topics.iter().map(missed).collect(),
        blank: marked.marks.iter().filter(|it| it.is_blank()).map(label).collect(),
        advice: marked
            .misconceptions()
            .map(|code| explainer.words.word("advice", code).to_owned())
            .collect(),
    }
}

pub(crate) fn class_report(
    renderer: &Renderer,
    results: &Results,
    out: &mut dyn Write,
) -> Result<(), Error> {
    let page = renderer.page(&results.lead().sheet, Markup::Html);
    let diagnosed = results.present().count();
    let topics = results.topics();
    let needs = Vec::from_iter(results.needs().iter().map(|it| need(page, it, diagnosed)));
    let names = |fits: &dyn Fn(&StudentResult) -> bool| {
        results.present().filter(|it| fits(it)).map(|it| it.student.to_string()).collect()
    };
    let in_state = |state| results.in_state(state).map(ToString::to_string).collect();
    let is_undiagnosed = |it: &StudentResult| {
        it.state().is_complete() && !it.is_guessing() && it.diagnosis.findings.is_empty()
    };
    let has_one_piece = topics.iter().all(|it| it.name.0 == topics[0].name.0);
    let student = |(place, it)| student_view(renderer, it, &results.lead().sheet, place, &topics);
    let view = ReportView {
        heading: renderer.about_all(
            renderer.heading(results.lead()),
            results.lead(),
            results.sheets(),
        ),
        occasion: results.occasion.clone(),
        marked: results.marked(),
        average_percent: percent(results.average().unwrap_or(0.0)),
        has_average: results.average().is_some(),
        needs,
        guessing: names(&StudentResult::is_guessing),
        no_pattern: names(&|it| is_undiagnosed(it) && it.summary.share() < GOOD_SHARE),
        without_answers: results.without_answers().map(ToString::to_string).collect(),
        not_marked: in_state(PaperState::NotMarked),
        absent: in_state(PaperState::Absent),
        blank: in_state(PaperState::Blank),
        unfinished: in_state(PaperState::Unfinished),
        doing_well: names(&|it| is_undiagnosed(it) && it.summary.share() >= GOOD_SHARE),
        topics: topics.iter().map(|it| topic(page, it, has_one_piece)).collect(),
        students: results.students().iter().enumerate().map(student).collect(),
        slips: slip_views(renderer, results),
    };
    renderer.templates.render("report.html", &view, view.students.len() * (topics.len() + 1), out)
}
