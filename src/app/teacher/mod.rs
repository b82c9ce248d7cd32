//! The teacher's screens, a file for each group.

mod assignments;
mod backups;
mod classes;
mod copies;
mod doubts;
mod editor;
mod games;
mod lessons;
mod manage_class;
mod manage_sheets;
mod marking;
mod new_sheet;
mod printing;
mod puzzles;
mod referee;
mod set_aside;
mod sharing;
mod students;
mod uploads;
mod weeks;

use axum::extract::{DefaultBodyLimit, Request};
use axum::http::header::ACCEPT_LANGUAGE;
use axum::routing::get;
use axum::{Router, middleware};
use axum_extra::extract::CookieJar;

use super::extract::{InPath, Visitor};
use super::{App, guard, layers, stale, view, work};
use crate::base::catalog::Lang;
use crate::base::words::Choice;
use crate::screens::first_known;

/// For the routes that take files: room for several scans of the largest size.
const UPLOADS: DefaultBodyLimit = DefaultBodyLimit::max(usize::saturating_mul(4, 1 << 30));

pub(super) fn router(app: App) -> Router {
    let assignment = Router::new()
        .merge(assignments::router())
        .merge(copies::router())
        .merge(doubts::router())
        .merge(marking::router())
        .merge(uploads::router())
        .merge(set_aside::router())
        .merge(printing::router())
        .merge(sharing::router());
    let routes = Router::new()
        .merge(classes::router())
        .merge(backups::router())
        .merge(manage_class::router())
        .merge(students::router())
        .nest("/classes/{class}/assignments/{assignment}", assignment)
        .nest("/classes/{class}/weeks/{week}", weeks::router())
        .merge(weeks::router_for_class())
        .merge(games::router())
        .merge(sharing::router_for_games())
        .merge(referee::router())
        .merge(lessons::router())
        .merge(manage_sheets::router())
        .merge(new_sheet::router())
        .merge(puzzles::router())
        .merge(editor::router())
        .merge(work::router())
        .route("/static/{name}", get(async |InPath(name): InPath<String>| view::asset(&name)))
        .route("/favicon.ico", get(async || view::asset("icon.svg")))
        .route_layer(middleware::from_fn_with_state(app.clone(), stale::explain));
    let guard = middleware::from_fn_with_state(app.clone(), guard::teacher_only);
    layers::outer(layers::inner(routes).layer(guard))
        .layer(middleware::map_request(add_reader))
        .with_state(app)
}

/// The language is the teacher's choice, or else the browser's.
async fn add_reader(cookies: CookieJar, mut request: Request) -> Request {
    let chosen = cookies.get("xqsheet-lang").and_then(|cookie| Lang::named(cookie.value()));
    let accepted = request.headers().get(ACCEPT_LANGUAGE).and_then(|value| value.to_str().ok());
    let lang = chosen.or(accepted.and_then(first_known)).unwrap_or_default();
    request.extensions_mut().insert(Visitor { lang, is_teacher: true });
    request
}
