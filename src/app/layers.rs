//! The middleware that every router has.

use std::time::{Duration, Instant};

use axum::Router;
use axum::extract::{DefaultBodyLimit, MatchedPath, Request};
use axum::http::{HeaderValue, StatusCode};
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Response};
use tokio::runtime::Handle;
use tower_http::timeout::RequestBodyTimeoutLayer;

use super::error::{self, AppError};
use super::forms::MOST_TEXT;

/// For each next part of a request's body.
const PATIENCE: Duration = Duration::from_secs(60);
/// Forms are sent by `forms.js`. With `form-action`, a tap that comes before it has loaded does nothing.
const HEADERS: [(&str, &str); 4] = [
    (
        "content-security-policy",
        "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; \
         img-src 'self' data:; connect-src 'self'; form-action 'none'; base-uri 'none'; \
         frame-ancestors 'none'",
    ),
    ("x-content-type-options", "nosniff"),
    ("referrer-policy", "same-origin"),
    ("cache-control", "no-store"),
];

/// What goes between a router's guard and its handlers.
pub(super) fn inner<S: Clone + Send + Sync + 'static>(routes: Router<S>) -> Router<S> {
    routes
        .fallback(async || AppError::not_found())
        .layer(middleware::from_fn(on_own_thread))
        .layer(DefaultBodyLimit::max(MOST_TEXT))
        .layer(RequestBodyTimeoutLayer::new(PATIENCE))
}

/// What goes round a guarded router. The request must have a `Reader` by then.
pub(super) fn outer<S: Clone + Send + Sync + 'static>(guarded: Router<S>) -> Router<S> {
    guarded
        .layer(middleware::from_fn(error::put_into_words))
        .layer(middleware::from_fn(log))
        .layer(middleware::map_response(add_headers))
}

/// Nearly every handler reads a file, so each gets a thread that it may block.
async fn on_own_thread(request: Request, next: Next) -> Response {
    let runtime = Handle::current();
    let handled = tokio::task::spawn_blocking(move || runtime.block_on(next.run(request)));
    handled.await.unwrap_or_else(|_| StatusCode::INTERNAL_SERVER_ERROR.into_response())
}

/// It has the route's pattern and the problem's kind, since addresses and messages hold names and
/// secrets.
async fn log(request: Request, next: Next) -> Response {
    let start = Instant::now();
    let method = request.method().clone();
    let route = request.extensions().get::<MatchedPath>().cloned();
    let response = next.run(request).await;
    let route = route.as_ref().map_or("(none)", MatchedPath::as_str);
    let status = response.status().as_u16();
    let problem = response.extensions().get::<AppError>().map(AppError::kind);
    let ms = start.elapsed().as_millis();
    if response.status().is_server_error() {
        tracing::warn!(%method, route, status, problem, ms);
    } else {
        tracing::info!(%method, route, status, problem, ms);
    }
    response
}

async fn add_headers(mut response: Response) -> Response {
    for (name, value) in HEADERS {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    response
}
