//! Children at work on a shared assignment. Each try goes straight into the class file.

use std::sync::Arc;

use axum::extract::State;
use axum::http::header::CONTENT_SECURITY_POLICY;
use axum::response::{Html, IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Json, Router};
use axum_extra::extract::Form;
use axum_extra::extract::cookie::{Cookie, CookieJar, SameSite};
use serde::{Deserialize, Serialize};

use super::{SeatState, Share};
use crate::files::unwritable;
use crate::grade::StudentKey;
use crate::serve::error::{AppError, Result};
use crate::serve::extract::{InPath, Screen};
use crate::serve::guard::secret;
use crate::serve::reply::Next;
use crate::worksheet::PublicNames;

/// The cookie with a device's secret.
const DEVICE: &str = "xqsheet-device";
/// The practice page is one file, with its script inside.
const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; \
                      img-src data:; connect-src 'self'; frame-ancestors 'none'";

pub(super) fn router() -> Router<Arc<Share>> {
    Router::new()
        .route("/s/{secret}/", get(names).post(take_seat))
        .route("/s/{secret}/{student}", get(sheet))
        .route("/s/{secret}/{student}/try", post(add_try))
        .route("/s/{secret}/{student}/hand-in", post(hand_in))
}

#[derive(Deserialize)]
struct WhichStudent {
    student: StudentKey,
}

#[derive(Serialize)]
struct NamesView<'a> {
    title: &'a str,
    students: Vec<NameButton>,
    has_handed_in: bool,
}

#[derive(Serialize)]
struct NameButton {
    key: StudentKey,
    name: String,
}

fn device(cookies: &CookieJar) -> &str {
    cookies.get(DEVICE).map(Cookie::value).filter(|it| it.len() == 32).unwrap_or_default()
}

fn names_page(share: &Share, screen: &Screen, has_handed_in: bool) -> Result<Html<String>> {
    let assignment = share.class.assignment(share.assignment)?;
    let public: PublicNames = assignment.students.iter().map(|it| it.student.clone()).collect();
    let students = assignment
        .students
        .iter()
        .filter(|it| !it.has_left && assignment.copy_of(it.key).is_some());
    let students =
        students.map(|it| NameButton { key: it.key, name: public.of(&it.student).to_string() });
    screen.page(
        "names.html",
        &NamesView { title: &assignment.name, students: students.collect(), has_handed_in },
    )
}

async fn names(State(share): State<Arc<Share>>, screen: Screen) -> Result<Html<String>> {
    names_page(&share, &screen, false)
}

async fn take_seat(
    State(share): State<Arc<Share>>,
    cookies: CookieJar,
    Form(WhichStudent { student }): Form<WhichStudent>,
) -> Result<(CookieJar, Next)> {
    share.check_running()?;
    let assignment = share.class.assignment(share.assignment)?;
    assignment.sitting(student)?;
    let device = match device(&cookies) {
        "" => secret().map_err(unwritable)?,
        known => known.to_owned(),
    };
    if !share.seats.take(student, &device, assignment.paper_of(student).is_some()) {
        return Err(AppError::word("name_in_use"));
    }
    // It outlasts the browser's being closed.
    let cookie = Cookie::build((DEVICE, device)).path(share.root()).permanent();
    let cookies = CookieJar::new().add(cookie.http_only(true).same_site(SameSite::Lax));
    Ok((cookies, Next::page(format!("{}{student}", share.root()))))
}

async fn sheet(
    State(share): State<Arc<Share>>,
    screen: Screen,
    cookies: CookieJar,
    InPath(WhichStudent { student }): InPath<WhichStudent>,
) -> Result<Response> {
    let state = share.seats.state_for(student, device(&cookies));
    if state != Some(SeatState::Working) {
        return Ok(names_page(&share, &screen, state == Some(SeatState::HandedIn))?.into_response());
    }
    let assignment = share.class.assignment(share.assignment)?;
    let names = assignment.students.iter().map(|it| it.student.clone()).collect();
    let mut page = Vec::new();
    assignment.sitting(student)?.page(&names, &mut page)?;
    Ok(([(CONTENT_SECURITY_POLICY, POLICY)], Html(page)).into_response())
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
    share.check_running()?;
    if share.seats.state_for(student, device(&cookies)) != Some(SeatState::Working) {
        return Err(AppError::word("name_in_use"));
    }
    let sitting = share.class.add_try(
        share.assignment,
        student,
        form.question,
        Some(form.attempt),
        &form.answer,
    )?;
    Ok(Json(sitting.question(form.question)))
}

/// A hand-in whose reply was lost may come again.
async fn hand_in(
    State(share): State<Arc<Share>>,
    cookies: CookieJar,
    InPath(WhichStudent { student }): InPath<WhichStudent>,
) -> Result<Json<bool>> {
    share.seats.state_for(student, device(&cookies)).ok_or(AppError::word("name_in_use"))?;
    share.class.hand_in(share.assignment, student)?;
    share.seats.hand_in(student, device(&cookies));
    Ok(Json(true))
}
