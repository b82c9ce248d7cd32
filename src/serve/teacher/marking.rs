//! One child's marks: where each came from, and correcting it. Routes start from an assignment's address.

use axum::Router;
use axum::response::Html;
use axum::routing::{get, post};
use axum_extra::extract::Form;
use serde::{Deserialize, Serialize};

use super::students::WhichStudent;
use crate::grade::{CopyKey, Holder, Paper, PaperQuestion, PaperState, Recorded, StudentKey};
use crate::question::{Response, Solution};
use crate::render::Renderer;
use crate::serve::App;
use crate::serve::error::Result;
use crate::serve::extract::{InPath, OpenAssignment, Screen};
use crate::serve::reply::Next;
use crate::voice::Voice;
use crate::words::Choice;
use crate::worksheet::Worksheet;

pub(super) fn router() -> Router<App> {
    Router::new()
        .route("/students/{student}", get(paper).post(correct))
        .route("/students/{student}/undo", post(undo_hand_in))
}

/// A recorded answer, and where it came from.
#[derive(Serialize)]
pub(super) struct AnswerView {
    said: String,
    way: &'static str,
    at: Option<String>,
}

impl AnswerView {
    pub(super) fn of(answer: &Recorded, voice: Voice, screen: &Screen) -> Self {
        let mark = if answer.response == Response::Marked(true) { "right" } else { "wrong" };
        let said = voice.given(&answer.response).unwrap_or_else(|| screen.say(mark, &[]));
        Self { said, way: answer.way.name(), at: answer.at.clone() }
    }
}

#[derive(Serialize)]
struct PaperView<'a> {
    assignment: &'a str,
    student: StudentKey,
    name: String,
    state: PaperState,
    score: Option<String>,
    copy: CopyKey,
    code: String,
    questions: Vec<KeyView<'a>>,
    next: Option<StudentKey>,
    /// The other students' named copies, each with whose it is.
    others: Vec<(CopyKey, String)>,
}

#[derive(Serialize)]
struct KeyView<'a> {
    label: &'a str,
    svg: String,
    /// In words, unless the picture shows it.
    answer: Option<String>,
    /// `None` if the paper has other marks, and none for this.
    is_right: Option<bool>,
    /// Whether the paper has this mark, or the page only proposes it.
    is_recorded: bool,
    counted: Option<AnswerView>,
    /// The child's own answer, where a mark has taken its place.
    own: Option<AnswerView>,
}

impl<'a> KeyView<'a> {
    fn of(
        question: PaperQuestion<'a>,
        paper: Option<&Paper>,
        sheet: &Worksheet,
        renderer: &Renderer,
        screen: &Screen,
    ) -> Self {
        let view = |answer| AnswerView::of(answer, renderer.voice(sheet), screen);
        let counted = question.standing().counted;
        let is_mark = counted.is_some_and(|it| matches!(it.response, Response::Marked(_)));
        let own = question.history.iter().find(|it| matches!(it.response, Response::Given(_)));
        let label = &question.question.label;
        let key = question.mark(Response::Marked(true), true);
        let is_drawn = matches!(&key.truth, Solution::Points(points) if !points.is_empty());
        let mark =
            paper.and_then(|it| it.result.marks.iter().find(|it| it.question.label == *label));
        Self {
            label,
            svg: renderer.snug_board(sheet, &key.alone(""), true, false).0,
            answer: (!is_drawn).then(|| renderer.voice(sheet).answer(&key.truth)),
            is_right: if paper.is_some() { mark.map(|mark| mark.is_right()) } else { Some(true) },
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
    let paper = assignment.paper_of(student);
    let renderer = screen.renderer();
    let questions = assignment.questions(Holder::Student(student), copy).into_iter();
    let later = assignment.students.iter().skip_while(|it| it.key != student).skip(1);
    let mut later = later.filter(|it| !it.has_left).map(|it| it.key);
    let others = assignment.students.iter().filter(|it| it.key != student);
    let others = others
        .filter_map(|it| Some((assignment.named_copy_of(it.key)?.key, it.student.to_string())));
    let view = PaperView {
        state: assignment.state_of(student),
        others: others.collect(),
        assignment: &assignment.name,
        student,
        name: assignment.student(student)?.student.to_string(),
        score: paper.filter(|it| it.result.has_answers()).map(|paper| paper.result.fraction()),
        copy: copy.key,
        code: copy.file.sheet.code(),
        questions: questions
            .map(|it| KeyView::of(it, paper, &copy.file.sheet, &renderer, &screen))
            .collect(),
        next: later.find(|key| assignment.copy_of(*key).is_some()),
    };
    screen.page("mark.html", &view)
}

/// Labels of questions. Only what the teacher changed is sent, so the child's own answers stay.
#[derive(Deserialize)]
struct CorrectionForm {
    copy: CopyKey,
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
    open.class.correct_all(open.key, which.student, form.copy, &marks)?;
    let address = form.next.map_or(open.url(), |next| format!("{}/students/{next}", open.url()));
    let assignment = open.read()?;
    let name = &assignment.student(which.student)?.student;
    let state = assignment.state_of(which.student);
    let score = match assignment.paper_of(which.student).filter(|_| state.is_complete()) {
        Some(paper) => paper.result.fraction(),
        None => screen.lang.catalog().word("report", &format!("state-{}", state.name())).to_owned(),
    };
    Ok(Next::page(address).saying(screen.say("saved_marks", &[("name", name), ("score", &score)])))
}

async fn undo_hand_in(
    screen: Screen,
    open: OpenAssignment,
    InPath(which): InPath<WhichStudent>,
) -> Result<Next> {
    open.class.undo_hand_in(open.key, which.student)?;
    Ok(Next::page(open.url()).saying(screen.say("undone", &[])))
}
