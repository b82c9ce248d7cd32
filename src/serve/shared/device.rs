//! How a child's device is known again, and the page on which the child picks a name.

use axum_extra::extract::cookie::{Cookie, CookieJar, SameSite};
use serde::{Deserialize, Serialize};

use crate::files::unwritable;
use crate::grade::{Enrolment, StudentKey};
use crate::serve::error::Result;
use crate::serve::guard::secret;
use crate::worksheet::PublicNames;

const COOKIE: &str = "xqsheet-device";

#[derive(Deserialize)]
pub(super) struct WhichStudent {
    pub(super) student: StudentKey,
}

#[derive(Serialize)]
pub(super) struct NamesView<'a> {
    pub(super) title: &'a str,
    pub(super) students: Vec<NameButton>,
    /// Of the child who has just handed in on this device.
    pub(super) score: Option<String>,
    pub(super) is_for_games: bool,
}

#[derive(Serialize)]
pub(super) struct NameButton {
    key: StudentKey,
    name: String,
}

impl<'a> NamesView<'a> {
    pub(super) fn of(
        title: &'a str,
        class: &[Enrolment],
        is_listed: impl Fn(StudentKey) -> bool,
    ) -> Self {
        let public: PublicNames = class.iter().map(|it| it.student.clone()).collect();
        let listed = class.iter().filter(|it| !it.has_left && is_listed(it.key));
        let students =
            listed.map(|it| NameButton { key: it.key, name: public.of(&it.student).to_string() });
        Self { title, students: students.collect(), score: None, is_for_games: false }
    }
}

/// Its secret, or nothing.
pub(super) fn device(cookies: &CookieJar) -> &str {
    cookies.get(COOKIE).map(Cookie::value).filter(|it| it.len() == 32).unwrap_or_default()
}

/// Its secret, which may be new, and the cookie that holds it.
pub(super) fn with_device(cookies: &CookieJar) -> Result<(String, CookieJar)> {
    let device = match device(cookies) {
        "" => secret().map_err(unwritable)?,
        known => known.to_owned(),
    };
    // It outlasts the browser's being closed, and holds for a new link too.
    let cookie = Cookie::build((COOKIE, device.clone())).path("/s/").permanent();
    Ok((device, CookieJar::new().add(cookie.http_only(true).same_site(SameSite::Lax))))
}
