//! Spares, late joiners and exchanged copies. Routes start from an assignment's address.

use axum::Router;
use axum::routing::post;
use axum_extra::extract::Form;
use serde::Deserialize;

use crate::app::App;
use crate::app::error::{Beside, Result};
use crate::app::extract::{InPath, OpenAssignment, Screen, WhichStudent};
use crate::app::reply::Next;
use crate::mark::grade::{CopyKey, StudentKey};

pub(super) fn router() -> Router<App> {
    Router::new()
        .route("/spares/{copy}", post(give_spare))
        .route("/spares/{copy}/dismiss", post(dismiss_spare))
        .route("/students/{student}/copy", post(add_copy))
        .route("/students/{student}/exchange", post(exchange))
}

#[derive(Deserialize)]
struct WhichCopy {
    copy: CopyKey,
}

#[derive(Deserialize)]
struct SpareForm {
    student: Option<StudentKey>,
}

async fn give_spare(
    screen: Screen,
    open: OpenAssignment,
    InPath(which): InPath<WhichCopy>,
    Form(form): Form<SpareForm>,
) -> Result<Next> {
    let changes = open.class.give_spare(open.key, which.copy, form.student).beside("student")?;
    Ok(Next::page(open.url())
        .saying(screen.say("saved", &[]))
        .saying_all(screen.score_changes(&changes)))
}

async fn dismiss_spare(
    screen: Screen,
    open: OpenAssignment,
    InPath(which): InPath<WhichCopy>,
) -> Result<Next> {
    open.class.dismiss_spare(open.key, which.copy)?;
    Ok(Next::page(open.url()).saying(screen.say("undone", &[])))
}

async fn add_copy(open: OpenAssignment, InPath(which): InPath<WhichStudent>) -> Result<Next> {
    open.class.add_copy(open.key, which.student)?;
    Ok(Next::page(format!("{}/students/{}/print", open.url(), which.student)))
}

async fn exchange(
    screen: Screen,
    open: OpenAssignment,
    InPath(which): InPath<WhichStudent>,
    Form(used): Form<WhichCopy>,
) -> Result<Next> {
    let changes = open.class.exchange_copies(open.key, which.student, used.copy).beside("copy")?;
    let page = format!("{}/students/{}", open.url(), which.student);
    Ok(Next::page(page)
        .saying(screen.say("exchanged", &[]))
        .saying_all(screen.score_changes(&changes)))
}
