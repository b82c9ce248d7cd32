//! Sharing one thing on the classroom network, through a listener and a link of its own.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::{Arc, Mutex};
use std::time::Instant;

use axum::http::StatusCode;
use qrcode::QrCode;
use qrcode::render::svg;
use serde_json::{Value, json};
use tokio::runtime::Handle;
use tokio::sync::Notify;

use super::guard::{Pace, is_at_home, is_same, secret};
use super::http::{self, Request, Response, Site};
use super::seats::Seats;
use super::visit::{Answer, Beside, Refusal, Visit, turned_away};
use super::{App, view};
use crate::catalog::Lang;
use crate::diagnostic::Problem;
use crate::grade::Key;
use crate::job::locked;
use crate::record::Keeper;

const MOST_HAND_IN: u64 = 64 << 10;
const MOST_PHOTO: u64 = 64 << 20;
/// What the shared pages need.
const ASSETS: [&str; 5] = ["app.css", "app.js", "forms.js", "photos.js", "icon.svg"];

pub(super) struct Share {
    app: Arc<App>,
    pub(super) class: Arc<Keeper>,
    pub(super) week: Key,
    lang: Lang,
    address: SocketAddr,
    secret: String,
    /// Only a share for children has them; any other takes photos.
    pub(super) seats: Option<Mutex<Seats>>,
    pace: Pace,
    is_over: AtomicBool,
    ending: Notify,
}

impl Share {
    pub(super) fn root(&self) -> String {
        format!("/s/{}/", self.secret)
    }

    /// What follows the link in a request's path, if it has the link.
    fn within<'r>(&self, request: &'r Request) -> Option<&'r str> {
        let (secret, rest) = request.path.strip_prefix("/s/")?.split_once('/')?;
        is_same(&self.secret, secret).then_some(rest)
    }

    fn purpose(&self) -> &'static str {
        if self.seats.is_some() { "practice" } else { "photos" }
    }

    pub(super) fn view(&self) -> Value {
        let link = format!("http://{}{}", self.address, self.root());
        let picture =
            QrCode::new(&link).map(|code| code.render::<svg::Color>().build()).unwrap_or_default();
        let picture = picture.find("<svg").map(|start| &picture[start..]);
        json!({"purpose": self.purpose(), "link": link, "qr": picture, "is_local": self.address.ip().is_loopback()})
    }
}

impl Site for Share {
    fn admit(&self, request: &Request) -> Result<u64, StatusCode> {
        match self.within(request) {
            _ if !is_at_home(request, &[self.address.to_string()]) => Err(StatusCode::FORBIDDEN),
            None => Err(StatusCode::NOT_FOUND),
            _ if self.is_over.load(SeqCst) => Err(StatusCode::GONE),
            _ if !self.pace.allows(Instant::now()) => Err(StatusCode::TOO_MANY_REQUESTS),
            _ => Ok(if self.seats.is_some() { MOST_HAND_IN } else { MOST_PHOTO }),
        }
    }

    fn answer(self: Arc<Self>, request: &Request) -> Response {
        let (visit, rest) =
            (Visit::new(&self.app, request, self.lang), self.within(request).unwrap_or_default());
        let answer = match (&self.seats, rest.strip_prefix("static/"), request.is_change) {
            // It may have been stopped while the body arrived.
            _ if self.is_over.load(SeqCst) => return self.refusal(request, StatusCode::GONE),
            (_, Some(name), false) => {
                view::asset(name).filter(|_| ASSETS.contains(&name)).ok_or(Refusal::NotFound)
            }
            (Some(seats), ..) => visit.sit(&self, seats, rest),
            _ if !rest.is_empty() => Err(Refusal::NotFound),
            (None, _, false) => visit.page("photos.html", json!({})),
            (None, _, true) => visit
                .read_pictures(&self.class, self.week)
                .map(|(count, said)| http::json(json!({"read": count, "said": said}))),
        };
        // What is wrong with the teacher's files is not for the network to read.
        visit.settle(answer.map_err(|it| match it {
            Refusal::Problems(_) => Problem::ClassFileBusy.into(),
            other => other,
        }))
    }

    fn refusal(&self, request: &Request, status: StatusCode) -> Response {
        turned_away(request, self.lang, status, "link_ended")
    }
}

impl Visit<'_> {
    /// This computer's addresses, those of a home or school network first.
    pub(super) fn networks(&self) -> Vec<IpAddr> {
        let found = || if_addrs::get_if_addrs().unwrap_or_default().into_iter().map(|it| it.ip());
        let mut all = Vec::from_iter(self.app.share_on);
        if all.is_empty() {
            all.extend(found().filter(
                |it| matches!(it, IpAddr::V4(ip) if !ip.is_loopback() && !ip.is_link_local()),
            ));
            all.sort_by_key(|it| {
                ["192.168.", "10."].map(|start| !it.to_string().starts_with(start))
            });
        }
        if all.is_empty() { vec![Ipv4Addr::LOCALHOST.into()] } else { all }
    }

    /// Those of the request's assignment.
    pub(super) fn shares(&self) -> Vec<Arc<Share>> {
        let Ok((class, week)) = self.class().and_then(|class| Ok((class, self.key("week")?)))
        else {
            return Vec::new();
        };
        locked(&self.app.shares)
            .iter()
            .filter(|it| Arc::ptr_eq(&it.class, &class) && it.week == week)
            .cloned()
            .collect()
    }

    pub(super) fn share(&self) -> Answer {
        let (term, is_practice) = (self.term()?, self.request.text("purpose") == "practice");
        let (week, networks) = (self.week(&term)?, self.networks());
        let ip = networks
            .iter()
            .find(|it| it.to_string() == self.request.text("network"))
            .unwrap_or(&networks[0]);
        let failed = |it: std::io::Error| Problem::CannotListen {
            address: ip.to_string(),
            cause: it.to_string(),
        };
        let listener = Handle::current()
            .block_on(tokio::net::TcpListener::bind((*ip, 0)))
            .map_err(failed)
            .beside("network")?;
        let share = Arc::new(Share {
            app: Arc::clone(self.app),
            class: self.class()?,
            week: week.key,
            lang: week.printed().lead().lang.filter(|_| is_practice).unwrap_or(self.lang),
            address: listener.local_addr().map_err(failed)?,
            secret: secret().map_err(failed)?,
            seats: is_practice.then(Mutex::default),
            pace: Pace::new(),
            is_over: AtomicBool::new(false),
            ending: Notify::new(),
        });
        // A second tab's button must not end the link that the children already have.
        if self.shares().iter().all(|it| it.purpose() != share.purpose()) {
            locked(&self.app.shares).push(Arc::clone(&share));
            Handle::current().spawn(http::listen(listener, Arc::clone(&share), async move {
                share.ending.notified().await
            }));
        }
        self.go(self.link("/week"), [])
    }

    pub(super) fn stop_sharing(&self, is_meant: impl Fn(&Share) -> bool) {
        for share in self.shares().iter().filter(|it| is_meant(it)) {
            share.is_over.store(true, SeqCst);
            share.ending.notify_one();
        }
        locked(&self.app.shares).retain(|it| !it.is_over.load(SeqCst));
    }

    pub(super) fn unshare(&self) -> Answer {
        self.stop_sharing(|it| it.purpose() == self.request.text("purpose"));
        self.go(self.link("/week"), [])
    }
}
