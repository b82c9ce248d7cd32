//! Sharing one thing on the classroom network. Each share has a listener, a link and a router of
//! its own, in which none of the teacher's routes is.

mod photos;
mod practice;
mod seats;

use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::{Arc, Mutex};
use std::time::Instant;

use axum::extract::{Request, State};
use axum::http::StatusCode;
use axum::middleware::{self, Next};
use axum::response::Response;
use axum::routing::get;
use axum::{Extension, Router};
use qrcode::QrCode;
use qrcode::render::svg;
use serde::{Deserialize, Serialize};
use tokio::net::TcpListener;
use tokio::sync::Notify;
use tower_http::limit::RequestBodyLimitLayer;

pub(super) use self::photos::record_photos;
pub(super) use self::seats::SeatState;
use self::seats::Seats;
use super::error::{AppError, Result};
use super::extract::{InPath, OpenAssignment, Reader};
use super::guard::{RateLimit, is_at_home, is_same, secret};
use super::{layers, listen, view};
use crate::catalog::Lang;
use crate::class::Class;
use crate::diagnostic::Problem;
use crate::grade::{Assignment, AssignmentKey, StudentKey};
use crate::job::locked;

/// What the shared pages need.
const ASSETS: [&str; 5] = ["app.css", "app.js", "forms.js", "photos.js", "icon.svg"];

#[derive(Clone, Copy, PartialEq, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Purpose {
    /// Children answer on their own devices.
    Practice,
    /// The teacher's phone sends pictures.
    Photos,
}

/// The shares that are running.
pub(super) struct Shares {
    /// The one address that `--share-on` allows.
    only_network: Option<IpAddr>,
    all: Mutex<Vec<Arc<Share>>>,
}

/// The state of a share's router.
pub(super) struct Share {
    pub(super) purpose: Purpose,
    pub(super) seats: Seats,
    class: Arc<Class>,
    assignment: AssignmentKey,
    address: SocketAddr,
    secret: String,
    rate: RateLimit,
    is_over: AtomicBool,
    ending: Notify,
}

#[derive(Serialize)]
pub(super) struct ShareView {
    purpose: Purpose,
    link: String,
    qr: String,
    /// Whether no other device can reach it.
    is_local: bool,
}

impl Shares {
    pub(super) fn new(only_network: Option<IpAddr>) -> Self {
        Self { only_network, all: Mutex::default() }
    }

    /// This computer's addresses, those of a home or school network first.
    pub(super) fn networks(&self) -> Vec<IpAddr> {
        if let Some(only) = self.only_network {
            return vec![only];
        }
        let found = if_addrs::get_if_addrs().unwrap_or_default().into_iter().map(|it| it.ip());
        let is_usable =
            |ip: &IpAddr| matches!(ip, IpAddr::V4(ip) if !ip.is_loopback() && !ip.is_link_local());
        let mut all: Vec<_> = found.filter(is_usable).collect();
        all.sort_by_key(|ip| ["192.168.", "10."].map(|start| !ip.to_string().starts_with(start)));
        if all.is_empty() { vec![Ipv4Addr::LOCALHOST.into()] } else { all }
    }

    pub(super) fn of(&self, open: &OpenAssignment) -> Vec<Arc<Share>> {
        locked(&self.all).iter().filter(|share| share.is_of(open)).cloned().collect()
    }

    /// If it is running already, it goes on: a second tab must not end the children's link.
    pub(super) async fn start(
        &self,
        open: &OpenAssignment,
        purpose: Purpose,
        network: Option<IpAddr>,
        lang: Lang,
    ) -> Result<()> {
        let networks = self.networks();
        let ip = network.filter(|ip| networks.contains(ip)).unwrap_or(networks[0]);
        let failed = |error: std::io::Error| Problem::CannotListen {
            address: ip.to_string(),
            cause: error.to_string(),
        };
        let listener = TcpListener::bind((ip, 0)).await.map_err(failed)?;
        let share = Arc::new(Share {
            purpose,
            seats: Seats::default(),
            class: open.class.shared(),
            assignment: open.key,
            address: listener.local_addr().map_err(failed)?,
            secret: secret().map_err(failed)?,
            rate: RateLimit::new(),
            is_over: AtomicBool::new(false),
            ending: Notify::new(),
        });
        let mut all = locked(&self.all);
        if !all.iter().any(|other| other.is_of(open) && other.purpose == purpose) {
            all.push(Arc::clone(&share));
            let router = router(Arc::clone(&share), lang);
            tokio::spawn(listen::until(
                listener,
                router,
                async move { share.ending.notified().await },
            ));
        }
        Ok(())
    }

    pub(super) fn stop_all_of(&self, class: &Class) {
        let all = locked(&self.all).clone();
        all.iter().filter(|it| it.class.path() == class.path()).for_each(|it| self.stop(it));
    }

    pub(super) fn stop(&self, share: &Arc<Share>) {
        share.is_over.store(true, SeqCst);
        share.ending.notify_one();
        locked(&self.all).retain(|other| !Arc::ptr_eq(other, share));
    }
}

impl Share {
    fn is_of(&self, open: &OpenAssignment) -> bool {
        self.class.path() == open.class.path() && self.assignment == open.key
    }

    fn root(&self) -> String {
        format!("/s/{}/", self.secret)
    }

    /// A handler that takes a body asks again, since the share may stop while that arrives.
    fn check_running(&self) -> Result<()> {
        match self.is_over.load(SeqCst) {
            true => Err(AppError::with_status(StatusCode::GONE, "link_ended")),
            false => Ok(()),
        }
    }

    pub(super) fn seat_state(
        &self,
        assignment: &Assignment,
        student: StudentKey,
    ) -> Option<SeatState> {
        let has_paper = assignment.paper_of(student).is_some();
        self.seats.state(student, has_paper).filter(|_| self.purpose == Purpose::Practice)
    }

    pub(super) fn view(&self) -> ShareView {
        let link = format!("http://{}{}", self.address, self.root());
        let picture = QrCode::new(&link).map(|code| code.render::<svg::Color>().build());
        let picture = picture.unwrap_or_default();
        let qr = picture[picture.find("<svg").unwrap_or(0)..].to_owned();
        ShareView { purpose: self.purpose, link, qr, is_local: self.address.ip().is_loopback() }
    }
}

fn router(share: Arc<Share>, lang: Lang) -> Router {
    let (routes, most_bytes) = match share.purpose {
        Purpose::Practice => (practice::router(), 64 << 10),
        Purpose::Photos => (photos::router(), 64 << 20),
    };
    let routes = routes.route("/s/{secret}/static/{name}", get(asset));
    let guarded = layers::inner(routes)
        .layer(RequestBodyLimitLayer::new(most_bytes))
        .layer(middleware::from_fn_with_state(Arc::clone(&share), link_holders_only));
    layers::outer(guarded).layer(Extension(Reader { lang, is_teacher: false })).with_state(share)
}

async fn link_holders_only(
    State(share): State<Arc<Share>>,
    request: Request,
    next: Next,
) -> Result<Response> {
    if !is_at_home(&request, &[share.address.to_string()]) {
        return Err(AppError::with_status(StatusCode::FORBIDDEN, "link_ended"));
    }
    let given = request.uri().path().strip_prefix("/s/").and_then(|rest| rest.split_once('/'));
    if !given.is_some_and(|(secret, _)| is_same(&share.secret, secret)) {
        return Err(AppError::with_status(StatusCode::NOT_FOUND, "link_ended"));
    }
    share.check_running()?;
    if !share.rate.allows(Instant::now()) {
        return Err(AppError::with_status(StatusCode::TOO_MANY_REQUESTS, "too_busy"));
    }
    Ok(next.run(request).await)
}

async fn asset(InPath((_, name)): InPath<(String, String)>) -> Result<Response> {
    if ASSETS.contains(&name.as_str()) { view::asset(&name) } else { Err(AppError::not_found()) }
}
