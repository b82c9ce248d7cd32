//! One assignment's page, and the changes that are made on it. Routes start from its address.

use axum::Router;
use axum::extract::State;
use axum::response::Html;
use axum::routing::{get, post};
use axum_extra::extract::Form;
use serde::{Deserialize, Serialize};

use super::set_aside::SetAsideView;
use super::uploads::{UnreadView, UploadView};
use crate::app::App;
use crate::app::error::{AppError, Beside, Result};
use crate::app::extract::{OpenAssignment, Screen, assignment_url};
use crate::app::forms::Line;
use crate::app::reply::Next;
use crate::app::shared::{Purpose, ShareView};
use crate::app::stale::attribute;
use crate::app::work::Work;
use crate::base::words::Choice;
use crate::class::{Class, Presence, Seen};
use crate::mark::grade::{
    Assignment, CopyKey, Enrolment, Holder, PaperState, SheetCopy, StudentKey, Way,
};
use crate::sheet::worksheet::Layout;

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
    students: Vec<PaperRow>,
    spares: Vec<SpareRow>,
    seen: String,
    marked: usize,
    has_results: bool,
    doubts: usize,
    /// Whether its pages can be photographed.
    scans: bool,
    /// Those who have some pages photographed, and not all.
    missing_pages: Vec<String>,
    unread: Vec<UnreadView>,
    /// Scores that a phone or a device has changed.
    changes: Vec<ChangeRow>,
    set_aside: Vec<SetAsideView>,
    uploads: Vec<UploadView>,
    shares: Vec<ShareView>,
    /// What has been shared before, and so has a link already.
    has_link: Vec<Purpose>,
    networks: Vec<String>,
}

#[derive(Serialize)]
struct PaperRow {
    key: StudentKey,
    name: String,
    state: PaperState,
    score: String,
    doubts: usize,
    is_working: bool,
    is_handed_in: bool,
    can_unlock: bool,
    /// Whether a device took answers back under this name.
    has_set_aside: bool,
}

#[derive(Serialize)]
struct ChangeRow {
    student: StudentKey,
    said: String,
}

#[derive(Serialize)]
struct SpareRow {
    key: CopyKey,
    stem: String,
    code: String,
    owner: Option<StudentKey>,
    /// While it is nobody's.
    has_answers: bool,
    seen: String,
}

impl SpareRow {
    fn of(copy: &SheetCopy, assignment: &Assignment) -> Self {
        Self {
            key: copy.key,
            stem: copy.file.stem.clone(),
            code: copy.file.sheet.code(),
            owner: copy.owner,
            has_answers: assignment.papers.get(&Holder::Nobody(copy.key)).is_some_and(|paper| {
                paper.score.state.has_score() || paper.doubts().next().is_some()
            }),
            seen: attribute(&Seen::spare(assignment, copy.key)),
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
    let mut has_link = Vec::new();
    for purpose in Purpose::ALL {
        has_link.extend(open.class.link(Some(open.key), purpose.name())?.map(|_| *purpose));
    }
    let was_photographed = |it: &&Enrolment| {
        assignment.paper_of(it.key).is_some_and(|paper| paper.has_answer_from(Way::Photo))
    };
    let set_aside = SetAsideView::all_of(&open, &assignment, &screen)?;
    let row = |(enrolment, presence): (&Enrolment, Presence)| {
        let key = enrolment.key;
        let score = assignment.score_of(key);
        let is_own = |it: &SetAsideView| {
            it.reason == "tries" && !it.is_restored && it.students.contains(&key)
        };
        PaperRow {
            key,
            name: enrolment.student.to_string(),
            state: score.state,
            score: score.text(screen.lang.catalog()),
            doubts: assignment.paper_of(key).map_or(0, |paper| paper.doubts().count()),
            is_working: is_shared && presence.is_working,
            is_handed_in: is_shared && presence.is_handed_in,
            can_unlock: is_shared && presence.is_locked,
            has_set_aside: set_aside.iter().any(is_own),
        }
    };
    let everyone = assignment.students.iter().zip(open.class.presences(&assignment)?);
    let listed = everyone.filter(|(it, _)| !it.has_left || assignment.paper_of(it.key).is_some());
    let students = listed.map(row).collect();
    let changes = open.class.unseen_changes(&assignment)?;
    let changed = changes.iter().zip(screen.score_changes(&changes));
    // Sheets that the command line recorded with no names are not spares to give out.
    let has_named = assignment.copies.iter().any(|copy| !copy.is_spare());
    let spares = assignment.copies.iter().filter(|copy| copy.is_spare());
    let spares = spares.map(|copy| SpareRow::of(copy, &assignment));
    let view = AssignmentView {
        name: &assignment.name,
        date: &assignment.date,
        seen: attribute(&Seen::assignment(&assignment)),
        students,
        changes: changed.map(|(change, said)| ChangeRow { student: change.key, said }).collect(),
        set_aside,
        spares: spares.filter(|spare| has_named || spare.has_answers).collect(),
        marked: assignment.marked(),
        has_results: assignment.scores().any(|it| it.state.has_score()),
        missing_pages: assignment
            .awaited()
            .filter(was_photographed)
            .map(|it| it.student.to_string())
            .collect(),
        unread: UnreadView::all_of(&open, &assignment, &screen)?,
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

async fn delete(State(app): State<App>, screen: Screen, open: OpenAssignment) -> Result<Next> {
    open.class.delete(open.key)?;
    app.shares.of(&open.class, Some(open.key)).iter().for_each(|share| app.shares.stop(share));
    Ok(Next::page(open.class.url()).saying(screen.say("deleted", &[])))
}
