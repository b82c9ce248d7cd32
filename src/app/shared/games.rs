//! Children at the class's games, on their own devices.

use std::sync::Arc;

use axum::extract::State;
use axum::response::Html;
use axum::routing::{get, post};
use axum::{Json, Router};
use axum_extra::extract::{CookieJar, Form, Query};

use super::Share;
use super::device::{self};
use crate::app::error::Result;
use crate::app::extract::{InPath, Screen, WhichStudent};
use crate::app::reply::Next;
use crate::app::table::{AtTable, ClassTableView, MoveForm, Watching, WhichGame};
use crate::class::Viewer;

pub(super) fn router() -> Router<Arc<Share>> {
    device::router()
        .route("/s/{secret}/{student}", get(page))
        .route("/s/{secret}/{student}/state", get(state))
        .route("/s/{secret}/{student}/move", post(make_move))
        .route("/s/{secret}/{student}/again", post(again))
}

impl Share {
    fn at_table<'a>(
        &'a self,
        screen: &'a Screen,
        who: &WhichStudent,
        cookies: &'a CookieJar,
    ) -> Result<AtTable<'a>> {
        let viewer = Viewer::Device(self.sitter(who.student, cookies)?);
        Ok(AtTable { class: &self.class, screen, viewer })
    }
}

/// It holds nothing of a game until its script has asked.
async fn page(screen: Screen, InPath(_): InPath<WhichStudent>) -> Result<Html<String>> {
    screen.page("play.html", &())
}

async fn state(
    State(share): State<Arc<Share>>,
    screen: Screen,
    cookies: CookieJar,
    InPath(who): InPath<WhichStudent>,
    Query(watching): Query<Watching>,
) -> Result<Json<Option<ClassTableView>>> {
    share.at_table(&screen, &who, &cookies)?.watch(&watching)
}

async fn make_move(
    State(share): State<Arc<Share>>,
    screen: Screen,
    cookies: CookieJar,
    InPath(who): InPath<WhichStudent>,
    Form(form): Form<MoveForm>,
) -> Result<Json<Option<ClassTableView>>> {
    share.at_table(&screen, &who, &cookies)?.make_move(&form)
}

async fn again(
    State(share): State<Arc<Share>>,
    screen: Screen,
    cookies: CookieJar,
    InPath(who): InPath<WhichStudent>,
    Form(WhichGame { game }): Form<WhichGame>,
) -> Result<Next> {
    share.class.play_again(game, share.at_table(&screen, &who, &cookies)?.viewer)?;
    Ok(Next::page(format!("{}{}", share.root(), who.student)))
}
