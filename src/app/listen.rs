//! Accepting connections. `axum::serve` would keep an idle one for ever, and phones leave many.

use std::time::Duration;

use axum::Router;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::TcpListener;

/// How long a connection may wait for its next request.
const IDLE: Duration = Duration::from_secs(5);

/// Requests that are under way at the `end` still get their answers.
pub(super) async fn until(listener: TcpListener, router: Router, end: impl Future<Output = ()>) {
    tokio::select! {
        () = accept_all(listener, router) => {}
        () = end => {}
    }
}

async fn accept_all(listener: TcpListener, router: Router) {
    loop {
        match listener.accept().await {
            Ok((stream, _)) => {
                let service = TowerToHyperService::new(router.clone());
                let mut http = http1::Builder::new();
                http.timer(TokioTimer::new()).header_read_timeout(IDLE);
                tokio::spawn(http.serve_connection(TokioIo::new(stream), service));
            }
            // Most likely there are too many open files, until some idle connections end.
            Err(error) => {
                tracing::warn!(%error, "cannot accept a connection");
                tokio::time::sleep(Duration::from_millis(250)).await;
            }
        }
    }
}
