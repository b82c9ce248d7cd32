//! Who may ask what. Any web page that the teacher visits can send requests to 127.0.0.1.

use std::io;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use axum::http::StatusCode;

use super::http::{Request, Response, with_header};
use crate::job::locked;

/// 128 bits from the system.
pub(super) fn secret() -> io::Result<String> {
    let mut bytes = [0; 16];
    getrandom::fill(&mut bytes).map_err(|it| io::Error::other(it.to_string()))?;
    Ok(format!("{:032x}", u128::from_le_bytes(bytes)))
}

/// Takes as long wherever the first difference is.
pub(super) fn is_same(secret: &str, given: &str) -> bool {
    secret.len() == given.len()
        && secret.bytes().zip(given.bytes()).fold(0, |all, (a, b)| all | (a ^ b)) == 0
}

/// Whether a request is for one of these hosts and, if it changes anything, from that host's pages.
pub(super) fn is_at_home(request: &Request, hosts: &[String]) -> bool {
    let host =
        request.header("host").filter(|host| hosts.iter().any(|it| it.eq_ignore_ascii_case(host)));
    let origin = request.header("origin").filter(|_| request.is_change);
    let site = request.header("sec-fetch-site").filter(|_| request.is_change);
    host.is_some()
        && origin.is_none_or(|it| it.strip_prefix("http://") == host)
        && site.is_none_or(|it| it == "same-origin")
}

pub(super) struct Guard {
    token: String,
    hosts: [String; 2],
    /// Ports share their cookies, and two apps may run at once.
    cookie: String,
}

impl Guard {
    pub(super) fn new(port: u16) -> io::Result<Self> {
        let hosts = ["127.0.0.1", "localhost"]
            .map(|name| if port == 80 { name.into() } else { format!("{name}:{port}") });
        Ok(Self { token: secret()?, hosts, cookie: format!("xqsheet-{port}") })
    }

    pub(super) fn address(&self) -> String {
        format!("http://{}/?token={}", self.hosts[0], self.token)
    }

    pub(super) fn admit(&self, request: &Request) -> Result<(), StatusCode> {
        let mut given = request.all("token").chain(request.cookie(&self.cookie));
        if !is_at_home(request, &self.hosts) {
            Err(StatusCode::FORBIDDEN)
        } else if given.any(|it| is_same(&self.token, it)) {
            Ok(())
        } else {
            Err(StatusCode::UNAUTHORIZED)
        }
    }

    /// For a request that has been admitted.
    pub(super) fn remember(&self, request: &Request, response: Response) -> Response {
        let cookie = format!("{}={}; Path=/; HttpOnly; SameSite=Strict", self.cookie, self.token);
        if request.has("token") { with_header("set-cookie", &cookie, response) } else { response }
    }
}

/// When the present minute began, and the requests since.
pub(super) struct Pace(Mutex<(Instant, u32)>);

impl Pace {
    /// Over a request a second from each of 45 children.
    const MOST: u32 = 3_000;

    pub(super) fn new() -> Self {
        Self(Mutex::new((Instant::now(), 0)))
    }

    pub(super) fn allows(&self, now: Instant) -> bool {
        let (start, count) = &mut *locked(&self.0);
        if now.duration_since(*start) >= Duration::from_secs(60) {
            (*start, *count) = (now, 0);
        }
        *count = count.saturating_add(1);
        *count <= Self::MOST
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_takes_so_many_requests_and_more_the_next_minute() {
        let (pace, now) = (Pace::new(), Instant::now());
        assert_eq!((0..4_000).filter(|_| pace.allows(now)).count(), 3_000);
        assert!(pace.allows(now + Duration::from_secs(60)));
    }
}
