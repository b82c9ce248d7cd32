//! Sharing one thing on the classroom network. Each share has a listener, a link and a router of
//! its own, in which none of the teacher's routes is.

mod device;
mod games;
mod network;
mod photos;
mod practice;

use std::net::{IpAddr, SocketAddr};
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use axum::extract::{Request, State};
use axum::http::{HeaderValue, StatusCode, header};
use axum::middleware::{self, Next};
use axum::response::Response;
use axum::routing::get;
use axum::{Extension, Router};
use qrcode::QrCode;
use qrcode::render::svg;
use serde::{Deserialize, Serialize};
use tokio::sync::Notify;
use tower_http::limit::RequestBodyLimitLayer;

pub(super) use self::photos::{holder_name, record_photos};
use super::error::{AppError, Result};
use super::extract::{InPath, OpenClass, Visitor};
use super::guard::{RateLimit, is_at_home, secret};
use super::{layers, listen, view};
use crate::app::AppProblem;
use crate::base::catalog::Lang;
use crate::base::job::locked;
use crate::base::secret::is_same_secret;
use crate::base::words::Choice;
use crate::class::{Class, ClassProblem, Link};
use crate::mark::grade::AssignmentKey;
use crate::render::Renderer;

/// After this, a share that no device has opened offers help.
const QUIET: Duration = Duration::from_secs(45);
/// What the shared pages need.
const ASSETS: &[&str] = &[
    "app.css",
    "app.js",
    "dom.js",
    "forms.js",
    "table.js",
    "names.js",
    "photos.js",
    "icon.svg",
    "play.css",
    "play.js",
    "board-view.css",
    "board-view.js",
];

#[derive(
    Clone, Copy, PartialEq, Deserialize, Serialize, strum::IntoStaticStr, strum::VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub(super) enum Purpose {
    /// Children answer on their own devices.
    Practice,
    /// The teacher's phone sends pictures.
    Photos,
    /// Children play the class's games.
    Games,
}

/// The shares that are running.
pub(super) struct Shares {
    /// The one address that `--share-on` allows.
    only_network: Option<IpAddr>,
    all: Mutex<Vec<Arc<Share>>>,
    starting: tokio::sync::Mutex<()>,
}

/// What the teacher asks to share.
pub(super) struct Wish {
    pub(super) purpose: Purpose,
    pub(super) network: Option<IpAddr>,
    /// The link to take up again, if its address can be had.
    pub(super) earlier: Option<Link>,
    /// Whether that link is to end for good. Its address is still used, so that a page which is
    /// open can be told so, and answers that wait on a device reach the new link.
    pub(super) is_new: bool,
    pub(super) lang: Lang,
}

/// The state of a share's router.
pub(super) struct Share {
    pub(super) purpose: Purpose,
    class: Class,
    /// Games belong to none.
    assignment: Option<AssignmentKey>,
    /// For the sheet, in the class's look as it was when the share began.
    renderer: Renderer,
    address: SocketAddr,
    secret: String,
    rate: RateLimit,
    started: Instant,
    has_visitors: AtomicBool,
    /// Why a device's last change could not be saved.
    trouble: Mutex<Option<AppError>>,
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
    is_quiet: bool,
    trouble: Vec<String>,
}

impl Shares {
    pub(super) fn new(only_network: Option<IpAddr>) -> Self {
        Self { only_network, all: Mutex::default(), starting: Default::default() }
    }

    /// The likeliest first.
    pub(super) fn networks(&self) -> Vec<IpAddr> {
        self.only_network.map_or_else(network::addresses, |only| vec![only])
    }

    pub(super) fn of(&self, class: &Class, assignment: Option<AssignmentKey>) -> Vec<Arc<Share>> {
        let mut all = locked(&self.all);
        all.retain(|share| !share.is_over.load(SeqCst));
        all.iter()
            .filter(|share| share.class.path() == class.path() && share.assignment == assignment)
            .cloned()
            .collect()
    }

    /// If it is running already, it goes on: a second tab must not end the children's link.
    pub(super) async fn start(
        &self,
        class: &OpenClass,
        assignment: Option<AssignmentKey>,
        wish: Wish,
    ) -> Result<Link> {
        let _starting = self.starting.lock().await;
        if let Some(running) =
            self.of(class, assignment).iter().find(|it| it.purpose == wish.purpose)
        {
            return Ok(running.link());
        }
        let networks = self.networks();
        let earlier =
            wish.earlier.as_ref().and_then(|link| link.address.parse::<SocketAddr>().ok());
        let mut wanted = wish.network.into_iter().chain(earlier.map(|it| it.ip()));
        let ip = wanted.find(|ip| networks.contains(ip)).unwrap_or(networks[0]);
        let failed = |error: std::io::Error| AppProblem::CannotListen {
            address: ip.to_string(),
            cause: error.to_string(),
        };
        let listener = network::bind(ip, earlier.map(|it| it.port())).await.map_err(failed)?;
        let share = Arc::new(Share {
            purpose: wish.purpose,
            class: class.shared(),
            assignment,
            renderer: Renderer { pinyin: class.look()?.pinyin, ..Renderer::default() },
            address: listener.local_addr().map_err(failed)?,
            secret: wish
                .earlier
                .filter(|_| !wish.is_new)
                .map_or_else(secret, |link| Ok(link.secret))
                .map_err(failed)?,
            rate: RateLimit::new(if wish.purpose == Purpose::Games { 12_000 } else { 3_000 }),
            started: Instant::now(),
            has_visitors: AtomicBool::new(false),
            trouble: Mutex::default(),
            is_over: AtomicBool::new(false),
            ending: Notify::new(),
        });
        let link = share.link();
        class.set_link(assignment, wish.purpose.name(), &link)?;
        locked(&self.all).push(Arc::clone(&share));
        let router = router(Arc::clone(&share), wish.lang);
        tokio::spawn(listen::until(listener, router, share.ended()));
        Ok(link)
    }

    pub(super) fn stop_all_of(&self, class: &Class) {
        let all = locked(&self.all).clone();
        all.iter().filter(|it| it.class.path() == class.path()).for_each(|it| self.stop(it));
    }

    pub(super) fn stop(&self, share: &Arc<Share>) {
        share.end();
        locked(&self.all).retain(|other| !Arc::ptr_eq(other, share));
    }
}

impl Share {
    fn assignment(&self) -> Result<AssignmentKey> {
        self.assignment.ok_or_else(AppError::not_found)
    }

    fn root(&self) -> String {
        format!("/s/{}/", self.secret)
    }

    fn link(&self) -> Link {
        Link { address: self.address.to_string(), secret: self.secret.clone() }
    }

    fn end(&self) {
        self.is_over.store(true, SeqCst);
        self.ending.notify_one();
    }

    /// It ends by itself once its class file has been moved, or replaced by one that never had it.
    fn check_running(&self) -> Result<()> {
        let is_gone = match self.class.link(self.assignment, self.purpose.name()) {
            Ok(link) => link != Some(self.link()),
            Err(error) => error.has(|it| matches!(it, ClassProblem::NoClassFile)),
        };
        if is_gone {
            self.end();
        }
        match self.is_over.load(SeqCst) {
            true => Err(AppError::with_status(StatusCode::GONE, "link_ended")),
            false => Ok(()),
        }
    }

    async fn ended(self: Arc<Self>) {
        while tokio::time::timeout(Duration::from_secs(1), self.ending.notified()).await.is_err() {
            let share = Arc::clone(&self);
            drop(tokio::task::spawn_blocking(move || share.check_running()).await);
        }
    }

    pub(super) fn view(&self, lang: Lang) -> ShareView {
        let link = format!("http://{}{}", self.address, self.root());
        let picture = QrCode::new(&link).map(|code| code.render::<svg::Color>().build());
        let picture = picture.unwrap_or_default();
        let qr = picture[picture.find("<svg").unwrap_or(0)..].to_owned();
        ShareView {
            purpose: self.purpose,
            link,
            qr,
            is_local: self.address.ip().is_loopback(),
            is_quiet: !self.has_visitors.load(SeqCst) && self.started.elapsed() > QUIET,
            trouble: locked(&self.trouble).iter().flat_map(|error| error.said(lang)).collect(),
        }
    }
}

fn router(share: Arc<Share>, lang: Lang) -> Router {
    let (routes, most_bytes) = match share.purpose {
        Purpose::Practice => (practice::router(), 64 << 10),
        Purpose::Games => (games::router(), 64 << 10),
        Purpose::Photos => (photos::router(), 64 << 20),
    };
    let routes = routes.route("/s/{secret}/static/{name}", get(asset));
    let guarded = layers::inner(routes)
        .layer(RequestBodyLimitLayer::new(most_bytes))
        .layer(middleware::from_fn_with_state(Arc::clone(&share), link_holders_only));
    layers::outer(guarded)
        .layer(middleware::map_response(close_if_ended))
        .layer(Extension(Visitor { lang, is_teacher: false }))
        .with_state(share)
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
    if !given.is_some_and(|(secret, _)| is_same_secret(&share.secret, secret)) {
        return Err(AppError::with_status(StatusCode::NOT_FOUND, "link_ended"));
    }
    if share.is_over.load(SeqCst) {
        return Err(AppError::with_status(StatusCode::GONE, "link_ended"));
    }
    if !share.rate.allows(Instant::now()) {
        return Err(AppError::with_status(StatusCode::TOO_MANY_REQUESTS, "too_busy"));
    }
    share.has_visitors.store(true, SeqCst);
    let is_change = !request.method().is_safe();
    let response = next.run(request).await;
    let trouble = response.extensions().get::<AppError>().filter(|error| error.is_trouble());
    if trouble.is_some() || (is_change && response.status().is_success()) {
        *locked(&share.trouble) = trouble.cloned();
    }
    Ok(response)
}

/// A device must connect afresh to reach the share once it is resumed.
async fn close_if_ended(mut response: Response) -> Response {
    if response.status() == StatusCode::GONE {
        response.headers_mut().insert(header::CONNECTION, HeaderValue::from_static("close"));
    }
    response
}

async fn asset(InPath((_, name)): InPath<(String, String)>) -> Result<Response> {
    if ASSETS.contains(&name.as_str()) { view::asset(&name) } else { Err(AppError::not_found()) }
}
