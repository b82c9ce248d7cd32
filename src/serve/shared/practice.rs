//! Children at work on a shared assignment. Each try goes straight into the class file.

use std::sync::Arc;

use axum::extract::State;
use axum::response::{Html, IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Json, Router};
use axum_extra::extract::{CookieJar, Form};
use serde::Deserialize;

use super::Share;
use super::device::{NamesView, WhichStudent, device, with_device};
use crate::class::Sitter;
use crate::grade::StudentKey;
use crate::serve::error::Result;
use crate::serve::extract::{InPath, Screen};
use crate::serve::reply::Next;
use crate::serve::reply::one_file_page;
use crate::store::SeatState;

pub(super) fn router() -> Router<Arc<Share>> {
    Router::new()
        .route("/s/{secret}/", get(names).post(take_seat))
        .route("/s/{secret}/{student}", get(sheet))
        .route("/s/{secret}/{student}/try", post(add_try))
        .route("/s/{secret}/{student}/hand-in", post(hand_in))
        .route("/s/{secret}/{student}/leave", post(leave))
        .route("/s/{secret}/{student}/not-me", post(not_me))
}

impl Share {
    /// Fails if the share has stopped, as it may have while a request arrived.
    fn sitter<'a>(&self, student: StudentKey, device: &'a str) -> Result<Sitter<'a>> {
        self.check_running()?;
        Ok(Sitter { assignment: self.assignment()?, student, device })
    }
}

fn names_page(
    share: &Share,
    screen: &Screen,
    handed_in: Option<StudentKey>,
) -> Result<Html<String>> {
    let assignment = share.class.assignment(share.assignment()?)?;
    let has_copy = |key| assignment.copy_of(key).is_some();
    let score = handed_in.and_then(|it| assignment.paper_of(it)).map(|it| it.result.fraction());
    screen.page(
        "names.html",
        &NamesView { score, ..NamesView::of(&assignment.name, &assignment.students, has_copy) },
    )
}

async fn names(State(share): State<Arc<Share>>, screen: Screen) -> Result<Html<String>> {
    share.check_running()?;
    names_page(&share, &screen, None)
}

async fn take_seat(
    State(share): State<Arc<Share>>,
    cookies: CookieJar,
    Form(WhichStudent { student }): Form<WhichStudent>,
) -> Result<(CookieJar, Next)> {
    let (device, cookies) = with_device(&cookies)?;
    share.class.take_seat(share.sitter(student, &device)?)?;
    Ok((cookies, Next::page(format!("{}{student}", share.root()))))
}

async fn sheet(
    State(share): State<Arc<Share>>,
    screen: Screen,
    cookies: CookieJar,
    InPath(WhichStudent { student }): InPath<WhichStudent>,
) -> Result<Response> {
    let state = share.class.seat_state(share.sitter(student, device(&cookies))?)?;
    if state != Some(SeatState::Working) {
        let handed_in = (state == Some(SeatState::HandedIn)).then_some(student);
        return Ok(names_page(&share, &screen, handed_in)?.into_response());
    }
    let assignment = share.class.assignment(share.assignment()?)?;
    let names = assignment.students.iter().map(|it| it.student.clone()).collect();
    let mut page = Vec::new();
    assignment.sitting(student)?.page(&names, &mut page)?;
    Ok(one_file_page(page))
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
    let sitter = share.sitter(student, device(&cookies))?;
    let sitting = share.class.try_on_device(sitter, form.question, form.attempt, &form.answer)?;
    Ok(Json(sitting.question(form.question)))
}

async fn hand_in(
    State(share): State<Arc<Share>>,
    cookies: CookieJar,
    InPath(WhichStudent { student }): InPath<WhichStudent>,
) -> Result<Json<bool>> {
    share.class.hand_in(share.sitter(student, device(&cookies))?)?;
    Ok(Json(true))
}

async fn leave(
    State(share): State<Arc<Share>>,
    cookies: CookieJar,
    InPath(WhichStudent { student }): InPath<WhichStudent>,
) -> Result<Json<bool>> {
    share.class.leave_seat(share.sitter(student, device(&cookies))?)?;
    Ok(Json(true))
}

async fn not_me(
    State(share): State<Arc<Share>>,
    cookies: CookieJar,
    InPath(WhichStudent { student }): InPath<WhichStudent>,
) -> Result<Json<bool>> {
    share.class.give_up_seat(share.sitter(student, device(&cookies))?)?;
    Ok(Json(true))
}
