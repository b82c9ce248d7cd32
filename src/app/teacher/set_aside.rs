//! What has been taken back, and restoring it. Routes start from an assignment's address.

use axum::Router;
use axum::routing::post;
use serde::{Deserialize, Serialize};

use crate::app::App;
use crate::app::error::Result;
use crate::app::extract::{InPath, OpenAssignment, Screen};
use crate::app::reply::Next;
use crate::app::shared::holder_name;
use crate::class::TakenBack;
use crate::mark::grade::{Assignment, Holder, SetAsideKey, StudentKey};

pub(super) fn router() -> Router<App> {
    Router::new()
        .route("/set-aside/{set}/restore", post(restore))
        .route("/set-aside/{set}/again", post(again))
        .route("/bring-back", post(bring_back))
}

#[derive(Serialize)]
pub(super) struct SetAsideView {
    key: SetAsideKey,
    pub(super) reason: String,
    at: String,
    pub(super) is_restored: bool,
    /// A name.
    moved_to: Option<String>,
    pub(super) students: Vec<StudentKey>,
    /// Each name, with the score that these answers alone would earn.
    papers: Vec<(String, String)>,
}

impl SetAsideView {
    /// The latest first.
    pub(super) fn all_of(
        open: &OpenAssignment,
        assignment: &Assignment,
        screen: &Screen,
    ) -> Result<Vec<Self>> {
        let view = |TakenBack { key, reason, at, is_restored, moved_to, papers }| {
            let scores = papers.iter().map(|(holder, paper)| {
                (holder_name(assignment, *holder, screen), paper.score.text(screen.lang.catalog()))
            });
            let students = papers.keys().filter_map(|holder| holder.student()).collect();
            let name_of = |student| holder_name(assignment, Holder::Student(student), screen);
            let moved_to = moved_to.map(name_of);
            Self { key, reason, at, is_restored, moved_to, students, papers: scores.collect() }
        };
        Ok(open.class.taken_back(assignment)?.into_iter().map(view).collect())
    }
}

#[derive(Deserialize)]
struct WhichSet {
    set: SetAsideKey,
}

async fn restore(
    screen: Screen,
    open: OpenAssignment,
    InPath(which): InPath<WhichSet>,
) -> Result<Next> {
    let changes = open.class.restore_answers(open.key, which.set)?;
    let said = if changes.is_empty() { "restored_unchanged" } else { "restored" };
    Ok(Next::page(open.url())
        .saying(screen.say(said, &[]))
        .saying_all(screen.score_changes(&changes)))
}

async fn again(
    screen: Screen,
    open: OpenAssignment,
    InPath(which): InPath<WhichSet>,
) -> Result<Next> {
    let changes = open.class.set_aside_again(open.key, which.set)?;
    Ok(Next::page(open.url())
        .saying(screen.say("undone", &[]))
        .saying_all(screen.score_changes(&changes)))
}

async fn bring_back(screen: Screen, open: OpenAssignment) -> Result<Next> {
    open.class.bring_back(open.key)?;
    Ok(Next::page(open.url()).saying(screen.say("restored", &[])))
}
