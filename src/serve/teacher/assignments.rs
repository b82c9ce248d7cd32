//! One assignment's page, and the changes that are made on it. Routes start from its address.

use axum::Router;
use axum::extract::State;
use axum::response::Html;
use axum::routing::{get, post};
use axum_extra::extract::Form;
use serde::{Deserialize, Serialize};

use crate::grade::{Assignment, CopyKey, Enrolment, Holder, PaperState, SheetCopy, StudentKey};
use crate::serve::App;
use crate::serve::error::{AppError, Beside, Result};
use crate::serve::extract::{InPath, OpenAssignment, Screen, assignment_url};
use crate::serve::forms::Line;
use crate::serve::reply::Next;
use crate::serve::shared::{SeatState, ShareView};
use crate::serve::work::Work;
use crate::worksheet::Layout;

pub(super) fn router() -> Router<App> {
    Router::new()
        .route("/", get(page))
        .route("/follow-up", post(follow_up))
        .route("/retitle", post(retitle))
        .route("/delete", post(delete))
        .route("/spares/{copy}", post(give_spare))
}

#[derive(Serialize)]
struct AssignmentView<'a> {
    name: &'a str,
    date: &'a str,
    students: Vec<StudentRow>,
    spares: Vec<SpareRow>,
    marked: usize,
    doubts: usize,
    /// Whether its pages can be photographed.
    scans: bool,
    shares: Vec<ShareView>,
    networks: Vec<String>,
}

#[derive(Serialize)]
struct StudentRow {
    key: StudentKey,
    name: String,
    state: PaperState,
    score: Option<String>,
    doubts: usize,
    seat: Option<SeatState>,
}

#[derive(Serialize)]
struct SpareRow {
    key: CopyKey,
    stem: String,
    code: String,
    owner: Option<StudentKey>,
    /// While it is nobody's.
    has_answers: bool,
}

impl StudentRow {
    fn of(enrolment: &Enrolment, assignment: &Assignment, seat: Option<SeatState>) -> Self {
        let paper = assignment.paper_of(enrolment.key);
        let state = assignment.state_of(enrolment.key);
        Self {
            key: enrolment.key,
            name: enrolment.student.to_string(),
            state,
            score: paper.filter(|_| state.has_score()).map(|paper| paper.result.fraction()),
            doubts: paper.map_or(0, |paper| paper.doubts().count()),
            seat,
        }
    }
}

impl SpareRow {
    fn of(copy: &SheetCopy, assignment: &Assignment) -> Self {
        Self {
            key: copy.key,
            stem: copy.file.stem.clone(),
            code: copy.file.sheet.code(),
            owner: copy.owner,
            has_answers: assignment.papers.contains_key(&Holder::Nobody(copy.key)),
        }
    }
}

async fn page(
    State(app): State<App>,
    screen: Screen,
    open: OpenAssignment,
) -> Result<Html<String>> {
    let assignment = open.read()?;
    let shares = app.shares.of(&open);
    let seat = |student| shares.iter().find_map(|share| share.seat_state(&assignment, student));
    let listed = assignment
        .students
        .iter()
        .filter(|it| !it.has_left || assignment.paper_of(it.key).is_some());
    // Sheets that the command line recorded with no names are not spares to give out.
    let has_named = assignment.copies.iter().any(|copy| !copy.is_spare());
    let spares = assignment.copies.iter().filter(|copy| copy.is_spare());
    let spares = spares.map(|copy| SpareRow::of(copy, &assignment));
    let view = AssignmentView {
        name: &assignment.name,
        date: &assignment.date,
        students: listed.map(|it| StudentRow::of(it, &assignment, seat(it.key))).collect(),
        spares: spares.filter(|spare| has_named || spare.has_answers).collect(),
        marked: assignment.results().filter(|it| it.state().has_score()).count(),
        doubts: assignment.doubt_count(),
        scans: assignment.copies.iter().any(|it| it.file.sheet.style.layout == Some(Layout::Grid)),
        shares: shares.iter().map(|share| share.view()).collect(),
        networks: app.shares.networks().iter().map(ToString::to_string).collect(),
    };
    screen.page("assignment.html", &view)
}

async fn follow_up(screen: Screen, work: Work, open: OpenAssignment) -> Result<Next> {
    let words = screen.lang.catalog();
    let follow_up = words.word("report", "follow-up");
    let name =
        |earlier: &str| words.say("join", "pair", &[("name", &earlier), ("value", &follow_up)]);
    let key = work.apart(|_| Ok(open.class.follow_up(open.key, name)?))?;
    Ok(Next::page(assignment_url(&open.class.name, key)).saying(screen.say("follow_ups_made", &[])))
}

#[derive(Deserialize)]
struct TitleForm {
    name: Line,
    date: Line,
}

async fn retitle(
    screen: Screen,
    open: OpenAssignment,
    Form(form): Form<TitleForm>,
) -> Result<Next> {
    let date =
        form.date.date().beside("date")?.ok_or(AppError::word("date_needed")).beside("date")?;
    open.class.retitle(open.key, &form.name, &date).beside("name")?;
    Ok(Next::page(open.url()).saying(screen.say("saved", &[])))
}

async fn delete(State(app): State<App>, open: OpenAssignment) -> Result<Next> {
    open.class.delete(open.key)?;
    app.shares.of(&open).iter().for_each(|share| app.shares.stop(share));
    Ok(Next::page(open.class.url()))
}

#[derive(Deserialize)]
struct WhichCopy {
    copy: CopyKey,
}

#[derive(Deserialize)]
struct SpareForm {
    #[serde(deserialize_with = "serde_html_form::de::empty_as_none")]
    student: Option<StudentKey>,
}

async fn give_spare(
    screen: Screen,
    open: OpenAssignment,
    InPath(which): InPath<WhichCopy>,
    Form(form): Form<SpareForm>,
) -> Result<Next> {
    open.class.give_spare(open.key, which.copy, form.student).beside("student")?;
    Ok(Next::page(open.url()).saying(screen.say("saved", &[])))
}
