//! How a child's device is known again, and the page on which the child picks a name. Sheets and
//! games share both.

use std::sync::Arc;

use axum::Router;
use axum::extract::State;
use axum::response::Html;
use axum::routing::{get, post};
use axum_extra::extract::cookie::{Cookie, CookieJar, SameSite};
use axum_extra::extract::{Form, Query};
use serde::{Deserialize, Serialize};

use super::Share;
use crate::app::error::{AppError, Result};
use crate::app::extract::{InPath, Screen, WhichStudent};
use crate::app::guard::secret;
use crate::app::reply::Next;
use crate::base::files::unwritable;
use crate::class::{Picked, Sitter, Which, Whose};
use crate::mark::grade::{AssignmentKey, StudentKey};
use crate::sheet::worksheet::PublicNames;

const COOKIE: &str = "xqsheet-device";

pub(super) fn router() -> Router<Arc<Share>> {
    Router::new()
        .route("/s/{secret}/", get(names).post(pick_name))
        .route("/s/{secret}/whose", get(ask_whose))
        .route("/s/{secret}/{student}/leave", post(leave))
}

#[derive(Default, Serialize)]
pub(super) struct NamesView {
    title: String,
    students: Vec<NameButton>,
    /// The child that this device is, if it can go on.
    own: Option<NameButton>,
    /// Of the child who has just handed in on this device.
    pub(super) score: Option<String>,
    /// Games belong to none.
    assignment: Option<AssignmentKey>,
}

#[derive(Clone, Serialize)]
struct NameButton {
    key: StudentKey,
    name: String,
}

impl Share {
    /// Fails if the share has stopped, as it may have while a request arrived.
    pub(super) fn sitter<'a>(
        &self,
        student: StudentKey,
        cookies: &'a CookieJar,
    ) -> Result<Sitter<'a>> {
        self.check_running()?;
        Ok(Sitter { student, device: device(cookies) })
    }

    /// Those who have a copy of the sheet, or a game.
    pub(super) fn names(&self, screen: &Screen, cookies: &CookieJar) -> Result<NamesView> {
        self.check_running()?;
        let class = self.class.students()?;
        let mut listed = Vec::from_iter(class.iter().filter(|it| !it.has_left));
        let mut own = self.class.child_at(device(cookies))?;
        let title = if let Some(key) = self.assignment {
            let assignment = self.class.assignment(key)?;
            listed.retain(|it| assignment.copy_of(it.key).is_some());
            let turn = own
                .map(|student| self.class.turn(key, Sitter { student, device: device(cookies) }));
            own = own.filter(|_| !matches!(&turn, Some(Ok(Some(it))) if it.is_handed_in));
            assignment.name.clone()
        } else {
            let games = self.class.games(Which::Open)?;
            listed.retain(|it| {
                games.iter().any(|game| game.row.between.students.contains(&Some(it.key)))
            });
            screen.say("games", &[])
        };
        let public: PublicNames = class.iter().map(|it| it.student.clone()).collect();
        let buttons = listed
            .iter()
            .map(|it| NameButton { key: it.key, name: public.of(&it.student).to_string() });
        let students = Vec::from_iter(buttons);
        let own = students.iter().find(|it| Some(it.key) == own).cloned();
        Ok(NamesView { title, students, own, score: None, assignment: self.assignment })
    }
}

async fn names(
    State(share): State<Arc<Share>>,
    screen: Screen,
    cookies: CookieJar,
) -> Result<Html<String>> {
    screen.page("names.html", &share.names(&screen, &cookies)?)
}

#[derive(Deserialize)]
struct PickForm {
    student: StudentKey,
    whose: Option<Whose>,
}

async fn pick_name(
    State(share): State<Arc<Share>>,
    cookies: CookieJar,
    Form(PickForm { student, whose }): Form<PickForm>,
) -> Result<(CookieJar, Next)> {
    let cookies = with_device(&cookies)?;
    let sitter = share.sitter(student, &cookies)?;
    let picked = match share.assignment {
        Some(key) => share.class.take_turn_at(key, sitter, whose)?,
        None => share.class.take_seat(sitter)?,
    };
    let page = match picked {
        Picked::Seated => format!("{}{student}", share.root()),
        Picked::AskWhose => format!("{}whose?student={student}", share.root()),
        Picked::Taken => return Err(AppError::word("name_in_use")),
    };
    Ok((cookies, Next::page(page)))
}

#[derive(Serialize)]
struct WhoseView {
    title: String,
    earlier: NameButton,
    picked: NameButton,
}

/// After Back, the device may have nothing to ask any more.
async fn ask_whose(
    State(share): State<Arc<Share>>,
    screen: Screen,
    cookies: CookieJar,
    Query(which): Query<WhichStudent>,
) -> Result<Html<String>> {
    let names = share.names(&screen, &cookies)?;
    let picked = names.students.iter().find(|it| it.key == which.student).cloned();
    match names.own.clone().zip(picked).filter(|(earlier, picked)| earlier.key != picked.key) {
        Some((earlier, picked)) => {
            screen.page("whose.html", &WhoseView { title: names.title, earlier, picked })
        }
        None => screen.page("names.html", &names),
    }
}

/// It is another child's turn.
async fn leave(
    State(share): State<Arc<Share>>,
    cookies: CookieJar,
    InPath(which): InPath<WhichStudent>,
) -> Result<Next> {
    share.class.leave_seat(share.sitter(which.student, &cookies)?)?;
    Ok(Next::page(share.root()))
}

/// Its secret, or nothing.
fn device(cookies: &CookieJar) -> &str {
    cookies.get(COOKIE).map(Cookie::value).filter(|it| it.len() == 32).unwrap_or_default()
}

/// The cookie that holds its secret, which may be new.
fn with_device(cookies: &CookieJar) -> Result<CookieJar> {
    let device = match device(cookies) {
        "" => secret().map_err(unwritable)?,
        known => known.to_owned(),
    };
    // It outlasts the browser's being closed, and holds for a new link too.
    let cookie = Cookie::build((COOKIE, device)).path("/s/").permanent();
    Ok(CookieJar::new().add(cookie.http_only(true).same_site(SameSite::Lax)))
}
