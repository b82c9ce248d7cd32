//! One assignment's page, and the changes that are made on it. Routes start from its address.

use axum::Router;
use axum::extract::State;
use axum::response::Html;
use axum::routing::{get, post};
use axum_extra::extract::Form;
use serde::{Deserialize, Serialize};

use super::uploads::UploadView;
use crate::class::Class;
use crate::grade::{
    Assignment, CopyKey, Enrolment, Holder, PaperState, SheetCopy, StudentKey, Way,
};
use crate::serve::App;
use crate::serve::error::{AppError, Beside, Result};
use crate::serve::extract::{OpenAssignment, Screen, assignment_url};
use crate::serve::forms::Line;
use crate::serve::reply::Next;
use crate::serve::shared::{Purpose, ShareView};
use crate::serve::work::Work;
use crate::store::{Seat, SeatState, Unread};
use crate::words::Choice;
use crate::worksheet::Layout;

pub(super) fn router() -> Router<App> {
    Router::new()
        .route("/", get(page))
        .route("/follow-up", post(follow_up))
        .route("/retitle", post(retitle))
        .route("/delete", post(delete))
}

#[derive(Serialize)]
struct AssignmentView<'a> {
    name: &'a str,
    date: &'a str,
    students: Vec<StudentRow>,
    spares: Vec<SpareRow>,
    /// How many papers are complete or blank.
    marked: usize,
    has_results: bool,
    doubts: usize,
    /// Whether its pages can be photographed.
    scans: bool,
    /// Those who have some pages photographed, and not all.
    missing_pages: Vec<String>,
    unread: Vec<Unread>,
    uploads: Vec<UploadView>,
    shares: Vec<ShareView>,
    /// What has been shared before, and so has a link already.
    has_link: Vec<Purpose>,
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
    can_unlock: bool,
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
    /// `seats` are known while children can reach the assignment.
    fn of(enrolment: &Enrolment, assignment: &Assignment, seats: Option<&[Seat]>) -> Self {
        let seat = seats.into_iter().flatten().find(|seat| seat.student == enrolment.key);
        let paper = assignment.paper_of(enrolment.key);
        let state = assignment.state_of(enrolment.key);
        Self {
            key: enrolment.key,
            name: enrolment.student.to_string(),
            state,
            score: paper.filter(|_| state.has_score()).map(|paper| paper.result.fraction()),
            doubts: paper.map_or(0, |paper| paper.doubts().count()),
            seat: seat.map(|seat| seat.state),
            can_unlock: seats.is_some() && !Seat::is_free(seat, paper.is_some()),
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
            has_answers: assignment
                .papers
                .get(&Holder::Nobody(copy.key))
                .is_some_and(|paper| paper.result.has_answers() || paper.doubts().next().is_some()),
        }
    }
}

async fn page(
    State(app): State<App>,
    screen: Screen,
    open: OpenAssignment,
) -> Result<Html<String>> {
    let assignment = open.read()?;
    let shares = app.shares.of(&open.class, Some(open.key));
    let is_shared = shares.iter().any(|share| share.purpose == Purpose::Practice);
    let seats = is_shared.then(|| open.class.seats(open.key)).transpose()?;
    let mut has_link = Vec::new();
    for purpose in Purpose::ALL {
        has_link.extend(open.class.link(Some(open.key), purpose.name())?.map(|_| *purpose));
    }
    let was_photographed = |student: &&Enrolment| {
        let mut answers = assignment
            .paper_of(student.key)
            .into_iter()
            .flat_map(|it| it.histories.iter().flatten());
        answers.any(|answer| answer.way == Way::Photo)
    };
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
        students: listed.map(|it| StudentRow::of(it, &assignment, seats.as_deref())).collect(),
        spares: spares.filter(|spare| has_named || spare.has_answers).collect(),
        marked: assignment.count(&[PaperState::Complete, PaperState::Blank]),
        has_results: assignment.results().any(|it| it.has_answers()),
        missing_pages: assignment
            .awaited()
            .filter(was_photographed)
            .map(|it| it.student.to_string())
            .collect(),
        unread: open.class.unread(open.key)?,
        uploads: UploadView::all_of(&open, &assignment, &screen)?,
        has_link,
        doubts: assignment.doubt_count(),
        scans: assignment.copies.iter().any(|it| it.file.sheet.style.layout == Some(Layout::Grid)),
        shares: shares.iter().map(|share| share.view(screen.lang)).collect(),
        networks: app.shares.networks().iter().map(ToString::to_string).collect(),
    };
    screen.page("assignment.html", &view)
}

/// Whether the class has an assignment of this name, which the teacher has agreed to make again.
pub(super) fn may_repeat(class: &Class, name: &str, agreed: &str, screen: &Screen) -> Result<bool> {
    let Some(last) = class.last_named(name)? else { return Ok(false) };
    let question = screen.say("made_before", &[("name", &last.name), ("date", &last.date)]);
    AppError::unless_agreed(vec![question], agreed).map(|()| true)
}

#[derive(Deserialize)]
struct FollowUpForm {
    #[serde(default)]
    agreed: String,
}

async fn follow_up(
    screen: Screen,
    work: Work,
    open: OpenAssignment,
    Form(form): Form<FollowUpForm>,
) -> Result<Next> {
    let words = screen.lang.catalog();
    let follow_up = words.word("report", "follow-up");
    let name = words.say("join", "pair", &[("name", &open.read()?.name), ("value", &follow_up)]);
    let may_number_name = may_repeat(&open.class, &name, &form.agreed, &screen)?;
    let key = work.apart(|_| Ok(open.class.follow_up(open.key, &name, may_number_name)?))?;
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
    app.shares.of(&open.class, Some(open.key)).iter().for_each(|share| app.shares.stop(share));
    Ok(Next::page(open.class.url()))
}
