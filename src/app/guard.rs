//! Who may ask what. Any web page that the teacher visits can send requests to 127.0.0.1.

use std::io;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use axum::extract::{Request, State};
use axum::http::StatusCode;
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use axum_extra::extract::cookie::{Cookie, CookieJar, SameSite};

use super::App;
use super::error::{AppError, Result};
use crate::base::job::locked;
use crate::base::secret::is_same_secret;

/// 128 bits from the system.
pub(super) fn secret() -> io::Result<String> {
    let mut bytes = [0; 16];
    getrandom::fill(&mut bytes).map_err(|error| io::Error::other(error.to_string()))?;
    Ok(format!("{:032x}", u128::from_le_bytes(bytes)))
}

/// Whether a request is for one of these hosts and, if it changes anything, from that host's pages.
pub(super) fn is_at_home(request: &Request, hosts: &[String]) -> bool {
    let header = |name| request.headers().get(name).map(|value| value.to_str().unwrap_or("?"));
    let host = header("host").filter(|host| hosts.iter().any(|it| it.eq_ignore_ascii_case(host)));
    let is_own_origin = header("origin").is_none_or(|it| it.strip_prefix("http://") == host);
    let is_own_site = header("sec-fetch-site").is_none_or(|it| it == "same-origin");
    host.is_some() && (request.method().is_safe() || (is_own_origin && is_own_site))
}

/// What lets the teacher in. It is new at each start.
pub(super) struct TeacherToken {
    secret: String,
    hosts: [String; 2],
    /// Ports share their cookies, and two apps may run at once.
    cookie: String,
}

impl TeacherToken {
    pub(super) fn new(port: u16) -> io::Result<Self> {
        let hosts = ["127.0.0.1", "localhost"]
            .map(|name| if port == 80 { name.into() } else { format!("{name}:{port}") });
        Ok(Self { secret: secret()?, hosts, cookie: format!("xqsheet-{port}") })
    }

    pub(super) fn address(&self) -> String {
        format!("http://{}/?token={}", self.hosts[0], self.secret)
    }
}

/// The token comes in the address at first, and in a cookie from then on.
pub(super) async fn teacher_only(
    State(app): State<App>,
    cookies: CookieJar,
    request: Request,
    next: Next,
) -> Result<Response> {
    let token = &app.token;
    if !is_at_home(&request, &token.hosts) {
        return Err(AppError::with_status(StatusCode::FORBIDDEN, "needs_token"));
    }
    let mut query = form_urlencoded::parse(request.uri().query().unwrap_or_default().as_bytes());
    if query.any(|(name, value)| name == "token" && is_same_secret(&token.secret, &value)) {
        let cookie = Cookie::build((token.cookie.clone(), token.secret.clone()));
        let cookie = cookie.path("/").http_only(true).same_site(SameSite::Strict);
        return Ok((CookieJar::new().add(cookie), next.run(request).await).into_response());
    }
    match cookies.get(&token.cookie) {
        Some(cookie) if is_same_secret(&token.secret, cookie.value()) => {
            Ok(next.run(request).await)
        }
        _ => Err(AppError::with_status(StatusCode::UNAUTHORIZED, "needs_token")),
    }
}

pub(super) struct RateLimit {
    most_a_minute: u32,
    /// When the present minute began, and the requests since.
    minute: Mutex<(Instant, u32)>,
}

impl RateLimit {
    pub(super) fn new(most_a_minute: u32) -> Self {
        Self { most_a_minute, minute: Mutex::new((Instant::now(), 0)) }
    }

    pub(super) fn allows(&self, now: Instant) -> bool {
        let (start, count) = &mut *locked(&self.minute);
        if now.duration_since(*start) >= Duration::from_secs(60) {
            *start = now;
            *count = 0;
        }
        *count = count.saturating_add(1);
        *count <= self.most_a_minute
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_takes_so_many_requests_and_more_the_next_minute() {
        let limit = RateLimit::new(3_000);
        let now = Instant::now();
        assert_eq!((0..4_000).filter(|_| limit.allows(now)).count(), 3_000);
        assert!(limit.allows(now + Duration::from_secs(60)));
    }
}
