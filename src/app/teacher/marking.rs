//! One child's marks: where each came from, and correcting it. Routes start from an assignment's address.

use axum::Router;
use axum::response::Html;
use axum::routing::{get, post};
use axum_extra::extract::Form;
use serde::{Deserialize, Serialize};

use super::set_aside::SetAsideView;
use crate::app::App;
use crate::app::error::Result;
use crate::app::extract::{InPath, OpenAssignment, Screen, WhichStudent};
use crate::app::reply::Next;
use crate::app::stale::attribute;
use crate::base::words::Choice;
use crate::class;
use crate::class::{ScoreChange, Seen};
use crate::mark::grade::{
    CopyKey, Holder, Mark, Paper, PaperQuestion, PaperState, Recorded, StudentKey, rounded,
};
use crate::render::{Renderer, explain};
use crate::sheet::question::{Response, Showing, Solution};
use crate::sheet::sentences::Explainer;
use crate::sheet::worksheet::Worksheet;

pub(super) fn router() -> Router<App> {
    Router::new()
        .route("/students/{student}", get(paper).post(correct))
        .route("/students/{student}/undo", post(undo_hand_in))
        .route("/students/{student}/absent", post(absent))
        .route("/students/{student}/change-seen", post(dismiss_change))
}

/// A recorded answer, and where it came from.
#[derive(Serialize)]
pub(super) struct RecordedView {
    said: String,
    way: &'static str,
    at: Option<String>,
}

impl RecordedView {
    pub(super) fn of(answer: &Recorded, explainer: Explainer, screen: &Screen) -> Self {
        let mark = if answer.response == Response::Marked(true) { "right" } else { "wrong" };
        let said =
            explain::given(explainer, &answer.response).unwrap_or_else(|| screen.say(mark, &[]));
        Self { said, way: answer.way.name(), at: answer.at.clone() }
    }
}

#[derive(Serialize)]
struct PaperView<'a> {
    assignment: &'a str,
    student: StudentKey,
    name: String,
    state: PaperState,
    score: String,
    has_work: bool,
    seen: String,
    set_aside: Vec<SetAsideView>,
    code: String,
    questions: Vec<QuestionToMark<'a>>,
    next: Option<StudentKey>,
    /// The other students' named copies, each with whose it is.
    others: Vec<(CopyKey, String)>,
}

#[derive(Serialize)]
struct QuestionToMark<'a> {
    label: &'a str,
    svg: String,
    /// In words, unless the picture shows it.
    answer: Option<String>,
    /// `None` if it is partly right, or if the paper has other marks and none for this.
    is_right: Option<bool>,
    /// What a partly right answer earned.
    part_mark: Option<String>,
    /// Whether the paper has this mark, or the page only proposes it.
    is_recorded: bool,
    counted: Option<RecordedView>,
    /// The child's own answer, where a mark has taken its place.
    own: Option<RecordedView>,
}

impl<'a> QuestionToMark<'a> {
    fn of(
        question: PaperQuestion<'a>,
        paper: Option<&Paper>,
        sheet: &Worksheet,
        renderer: &Renderer,
        screen: &Screen,
    ) -> Self {
        let view = |answer| RecordedView::of(answer, renderer.explainer(sheet), screen);
        let counted = question.standing().counted;
        let is_mark = counted.is_some_and(|it| matches!(it.response, Response::Marked(_)));
        let own = question.history.iter().find(|it| matches!(it.response, Response::Given(_)));
        let label = &question.question.label;
        let key = question.mark(Response::Marked(true), true);
        let is_drawn = matches!(&key.truth, Solution::Points(points) if !points.is_empty());
        let mark =
            paper.and_then(|it| it.result().marks.iter().find(|it| it.question.label == *label));
        let is_part = |mark: &&Mark| mark.score > 0.0 && !mark.is_right();
        let whole_mark = mark.filter(|mark| !is_part(mark));
        // The child's own answer is written as points, which the board must then name.
        let board = match (own, &key.truth) {
            (Some(_), Solution::Points(_) | Solution::FirstMoves(_)) => Renderer::labelled_board,
            _ => Renderer::snug_board,
        };
        Self {
            label,
            part_mark: mark.filter(is_part).map(|mark| rounded(mark.score)),
            svg: board(renderer, sheet, &key.alone(""), Showing::Answers).svg(),
            answer: (!is_drawn)
                .then(|| explain::answer_on(renderer.explainer(sheet), &key.position, &key.truth)),
            is_right: if paper.is_some() { whole_mark.map(Mark::is_right) } else { Some(true) },
            is_recorded: mark.is_some(),
            counted: counted.map(view),
            own: own.filter(|_| is_mark).map(view),
        }
    }
}

async fn paper(
    screen: Screen,
    open: OpenAssignment,
    InPath(WhichStudent { student }): InPath<WhichStudent>,
) -> Result<Html<String>> {
    let assignment = open.read()?;
    let copy = assignment.own_copy(student)?;
    let paper = assignment.work_of(student);
    let score = assignment.score_of(student);
    let mut set_aside = SetAsideView::all_of(&open, &assignment, &screen)?;
    set_aside.retain(|it| it.students == [student]);
    let renderer = screen.renderer();
    let questions = assignment.questions(Holder::Student(student), copy).into_iter();
    let later = assignment.students.iter().skip_while(|it| it.key != student).skip(1);
    let mut later = later.filter(|it| !it.has_left).map(|it| it.key);
    // One more press of the same button would give an absent child full marks.
    let has_paper_to_mark = |key: &StudentKey| {
        assignment.copy_of(*key).is_some() && assignment.score_of(*key).state != PaperState::Absent
    };
    let others = assignment.students.iter().filter(|it| it.key != student);
    let others = others.filter_map(|it| {
        Some((class::named_copy_of(&assignment, it.key)?.key, it.student.to_string()))
    });
    let view = PaperView {
        state: score.state,
        others: others.collect(),
        assignment: &assignment.name,
        student,
        name: assignment.student(student)?.student.to_string(),
        score: score.text(screen.lang.catalog()),
        has_work: paper.is_some(),
        seen: attribute(&Seen::paper(&assignment, student)),
        set_aside,
        code: copy.file.sheet.code(),
        questions: questions
            .map(|it| QuestionToMark::of(it, paper, &copy.file.sheet, &renderer, &screen))
            .collect(),
        next: later.find(has_paper_to_mark),
    };
    screen.page("mark.html", &view)
}

/// Labels of questions. Only what the teacher changed is sent, so the child's own answers stay.
#[derive(Deserialize)]
struct CorrectionForm {
    #[serde(default)]
    right: Vec<String>,
    #[serde(default)]
    wrong: Vec<String>,
    /// Whose paper to show next.
    next: Option<StudentKey>,
}

async fn correct(
    screen: Screen,
    open: OpenAssignment,
    InPath(which): InPath<WhichStudent>,
    Form(form): Form<CorrectionForm>,
) -> Result<Next> {
    let right = form.right.iter().map(|label| (label.as_str(), true));
    let marks: Vec<_> =
        right.chain(form.wrong.iter().map(|label| (label.as_str(), false))).collect();
    let changes = open.class.correct_all(open.key, which.student, &marks)?;
    saved(&screen, &open, which.student, form.next, &changes)
}

/// The form's marks are not used.
async fn absent(
    screen: Screen,
    open: OpenAssignment,
    InPath(which): InPath<WhichStudent>,
    Form(form): Form<CorrectionForm>,
) -> Result<Next> {
    let changes = open.class.mark_absent(open.key, which.student)?;
    saved(&screen, &open, which.student, form.next, &changes)
}

fn saved(
    screen: &Screen,
    open: &OpenAssignment,
    student: StudentKey,
    next: Option<StudentKey>,
    changes: &[ScoreChange],
) -> Result<Next> {
    let page =
        Next::page(next.map_or(open.url(), |next| format!("{}/students/{next}", open.url())));
    if changes.iter().any(ScoreChange::is_revision) {
        return Ok(page.saying(screen.say("saved", &[])).saying_all(screen.score_changes(changes)));
    }
    let assignment = open.read()?;
    let name = &assignment.student(student)?.student;
    let score = assignment.score_of(student).text(screen.lang.catalog());
    Ok(page.saying(screen.say("saved_marks", &[("name", name), ("score", &score)])))
}

async fn undo_hand_in(
    screen: Screen,
    open: OpenAssignment,
    InPath(which): InPath<WhichStudent>,
) -> Result<Next> {
    let changes = open.class.undo_hand_in(open.key, which.student)?;
    Ok(Next::page(open.url())
        .saying(screen.say("undone", &[]))
        .saying_all(screen.score_changes(&changes)))
}

async fn dismiss_change(open: OpenAssignment, InPath(which): InPath<WhichStudent>) -> Result<Next> {
    open.class.dismiss_change(open.key, which.student)?;
    Ok(Next::page(open.url()))
}
