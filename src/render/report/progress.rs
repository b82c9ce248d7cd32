//! The term: a chart of children by week, and a page for each family.

use std::collections::BTreeMap;
use std::io::Write;

use serde::Serialize;

use super::board::{BoardView, plain_board};
use super::family::{SkillView, for_family};
use crate::base::diagnostic::Error;
use crate::base::words::Choice;
use crate::mark::grade::{Enrolment, PaperState, StudentKey, Term, percent};
use crate::render::page::{Markup, Page};
use crate::render::renderer::{Heading, Renderer};
use crate::sheet::question::Misconception;
use crate::sheet::worksheet::PublicNames;

#[derive(Serialize)]
struct ProgressView<'a> {
    #[serde(flatten)]
    heading: Heading,
    class: &'a str,
    assignments: Vec<AssignmentHeading<'a>>,
    students: Vec<StudentProgress<'a>>,
    /// Whether it is one family's page, with no chart.
    is_one_family: bool,
}

#[derive(Serialize)]
struct AssignmentHeading<'a> {
    name: &'a str,
    date: &'a str,
}

#[derive(Serialize)]
struct StudentProgress<'a> {
    name: String,
    has_left: bool,
    /// One for each assignment; none for a week away.
    scores: Vec<Option<ScoreView>>,
    /// One for each assignment.
    states: Vec<PaperState>,
    /// Each misconception that has ever been likely.
    tracks: Vec<TrackView<'a>>,
    likely: Vec<PractiseView<'a>>,
    possible: Vec<&'a str>,
    /// The true rule, for each one that is overcome.
    learnt: Vec<&'a str>,
    strengths: Vec<SkillView>,
    /// Where there is no strength.
    best: Option<SkillView>,
    /// Where nothing is likely.
    most_missed: Option<SkillView>,
}

#[derive(Clone, Serialize)]
struct ScoreView {
    fraction: String,
    percent: u32,
    guessing: bool,
}

#[derive(Serialize)]
struct TrackView<'a> {
    code: &'static str,
    name: &'a str,
    /// For each assignment: new, persisting, overcome or none.
    weeks: Vec<Option<&'static str>>,
}

#[derive(Serialize)]
struct PractiseView<'a> {
    advice: &'a str,
    board: BoardView,
}

fn student_progress<'a>(
    page: Page<'a>,
    term: &Term,
    enrolment: &Enrolment,
    names: &PublicNames,
) -> StudentProgress<'a> {
    let (count, word) = (term.assignments.len(), |section, it: Misconception| {
        page.explainer.words.word(section, it.name())
    });
    let (mut scores, mut tracks, mut now) =
        (vec![None; count], BTreeMap::new(), Default::default());
    let mut papers = Vec::new();
    for week in term.scores(enrolment.key) {
        papers.push(week.result);
        let result = week.result;
        let guessing = week.diagnosis.guessing;
        scores[week.place] = Some(ScoreView {
            fraction: result.summary.text(page.explainer.words),
            percent: percent(result.summary.share()),
            guessing,
        });
        for (belief, change) in &week.diagnosis.changes {
            tracks.entry(*belief).or_insert_with(|| vec![None; count])[week.place] =
                Some(change.name());
        }
        now = week.diagnosis;
    }
    let track = |(belief, weeks): (Misconception, _)| TrackView {
        code: belief.name(),
        name: word("belief", belief),
        weeks,
    };
    let likely = now.findings.iter().filter(|it| it.is_likely);
    let family = for_family(page, &papers, &now);
    StudentProgress {
        states: term.assignments.iter().map(|it| it.score_of(enrolment.key).state).collect(),
        best: family.best,
        strengths: family.strengths,
        most_missed: family.most_missed,
        name: names.of(&enrolment.student).to_string(),
        has_left: enrolment.has_left,
        scores,
        tracks: tracks.into_iter().map(track).collect(),
        likely: likely
            .map(|it| PractiseView {
                advice: word("advice", it.misconception),
                board: plain_board(page, &it.board),
            })
            .collect(),
        possible: now.beliefs(false).map(|it| word("belief", it)).collect(),
        learnt: family.learnt.iter().map(|it| word("advice", *it)).collect(),
    }
}

pub(crate) fn progress_page(
    renderer: &Renderer,
    class: &str,
    term: &Term,
    only: Option<StudentKey>,
    out: &mut dyn Write,
) -> Result<(), Error> {
    let page = renderer.page(&term.lead().sheet, Markup::Html);
    let names = term.public_names();
    let view = ProgressView {
        heading: renderer.about_all(
            renderer.childs_heading(term.lead(), &names),
            term.lead(),
            term.sheets(),
        ),
        class,
        is_one_family: only.is_some(),
        assignments: term
            .assignments
            .iter()
            .map(|it| AssignmentHeading { name: &it.name, date: &it.date })
            .collect(),
        students: term
            .students
            .iter()
            .filter(|it| only.is_none_or(|key| key == it.key))
            .map(|enrolment| student_progress(page, term, enrolment, &names))
            .collect(),
    };
    renderer.templates.render(
        "progress.html",
        &view,
        view.students.len() * (view.assignments.len() + 1),
        out,
    )
}
