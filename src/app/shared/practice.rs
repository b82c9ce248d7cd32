//! Children at work on a shared assignment. Each try goes straight into the class file.

use std::sync::Arc;

use axum::extract::State;
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Json, Router};
use axum_extra::extract::{CookieJar, Form};
use serde::Deserialize;

use super::Share;
use super::device::{self};
use crate::app::error::Result;
use crate::app::extract::{InPath, Screen, WhichStudent};
use crate::app::reply::one_file_page;
use crate::class;
use crate::class::ClassProblem;

pub(super) fn router() -> Router<Arc<Share>> {
    device::router()
        .route("/s/{secret}/{student}", get(sheet))
        .route("/s/{secret}/{student}/still-mine", post(check))
        .route("/s/{secret}/{student}/try", post(add_try))
        .route("/s/{secret}/{student}/hand-in", post(hand_in))
        .route("/s/{secret}/{student}/not-me", post(not_me))
}

async fn sheet(
    State(share): State<Arc<Share>>,
    screen: Screen,
    cookies: CookieJar,
    InPath(WhichStudent { student }): InPath<WhichStudent>,
) -> Result<Response> {
    let key = share.assignment()?;
    let turn = share.class.turn(key, share.sitter(student, &cookies)?)?;
    let assignment = share.class.assignment(key)?;
    if turn.as_ref().is_none_or(|it| it.is_handed_in) {
        let mut names = share.names(&screen, &cookies)?;
        names.score = turn.map(|_| assignment.score_of(student).text(screen.lang.catalog()));
        return Ok(screen.page("names.html", &names)?.into_response());
    }
    let mut page = Vec::new();
    class::sitting(&assignment, student)?.page(
        &share.renderer,
        &assignment.public_names(),
        &mut page,
    )?;
    Ok(one_file_page(page))
}

/// An open page asks now and then, so that a child is told before answering into nothing.
async fn check(
    State(share): State<Arc<Share>>,
    cookies: CookieJar,
    InPath(WhichStudent { student }): InPath<WhichStudent>,
) -> Result<Json<bool>> {
    let turn = share.class.turn(share.assignment()?, share.sitter(student, &cookies)?)?;
    turn.filter(|it| !it.is_handed_in).ok_or(ClassProblem::SeatTaken)?;
    Ok(Json(true))
}

#[derive(Deserialize)]
struct TryForm {
    /// Its place, from 0.
    question: usize,
    /// How many tries came before it.
    attempt: usize,
    answer: String,
}

/// Answers with the question as the page's script takes it.
async fn add_try(
    State(share): State<Arc<Share>>,
    cookies: CookieJar,
    InPath(WhichStudent { student }): InPath<WhichStudent>,
    Form(form): Form<TryForm>,
) -> Result<Json<serde_json::Value>> {
    let sitter = share.sitter(student, &cookies)?;
    let place = (form.question, form.attempt);
    let sitting = share.class.try_on_device(share.assignment()?, sitter, place, &form.answer)?;
    Ok(Json(sitting.question(&share.renderer, form.question)))
}

async fn hand_in(
    State(share): State<Arc<Share>>,
    cookies: CookieJar,
    InPath(WhichStudent { student }): InPath<WhichStudent>,
) -> Result<Json<bool>> {
    share.class.hand_in(share.assignment()?, share.sitter(student, &cookies)?)?;
    Ok(Json(true))
}

async fn not_me(
    State(share): State<Arc<Share>>,
    cookies: CookieJar,
    InPath(WhichStudent { student }): InPath<WhichStudent>,
) -> Result<Json<bool>> {
    share.class.give_up_turn(share.assignment()?, share.sitter(student, &cookies)?)?;
    Ok(Json(true))
}
