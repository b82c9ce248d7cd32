//! Children at the class's games, on their own devices.

use std::sync::Arc;

use axum::extract::State;
use axum::response::{Html, IntoResponse, Redirect, Response};
use axum::routing::{get, post};
use axum::{Json, Router};
use axum_extra::extract::{CookieJar, Form, Query};

use super::Share;
use super::device::{NamesView, WhichStudent, device, with_device};
use crate::class::Viewer;
use crate::serve::error::Result;
use crate::serve::extract::{InPath, Screen};
use crate::serve::reply::Next;
use crate::serve::table::{AtTable, MoveForm, Seen, Table, WhichGame};
use crate::store::Which;
use crate::words::is_same_secret;

pub(super) fn router() -> Router<Arc<Share>> {
    Router::new()
        .route("/s/{secret}/", get(names).post(pick_name))
        .route("/s/{secret}/{student}", get(page))
        .route("/s/{secret}/{student}/state", get(state))
        .route("/s/{secret}/{student}/move", post(make_move))
        .route("/s/{secret}/{student}/again", post(again))
        .route("/s/{secret}/{student}/not-me", post(not_me))
}

impl Share {
    fn at_table<'a>(
        &'a self,
        screen: &'a Screen,
        who: &WhichStudent,
        cookies: &'a CookieJar,
    ) -> Result<AtTable<'a>> {
        self.check_running()?;
        Ok(AtTable {
            class: &self.class,
            screen,
            viewer: Viewer::Device(who.student, device(cookies)),
        })
    }
}

/// A device that has a name goes straight back to its game.
async fn names(
    State(share): State<Arc<Share>>,
    screen: Screen,
    cookies: CookieJar,
) -> Result<Response> {
    share.check_running()?;
    if let Some((own, _)) =
        share.class.players()?.iter().find(|it| is_same_secret(it.1, device(&cookies)))
    {
        return Ok(Redirect::to(&format!("{}{own}", share.root())).into_response());
    }
    let title = screen.say("games", &[]);
    let games = share.class.games(Which::Open)?;
    let has_game = |key| games.iter().any(|it| it.row.between.students.contains(&Some(key)));
    let view = NamesView {
        is_for_games: true,
        ..NamesView::of(&title, &share.class.students()?, has_game)
    };
    Ok(screen.page("names.html", &view)?.into_response())
}

async fn pick_name(
    State(share): State<Arc<Share>>,
    cookies: CookieJar,
    Form(WhichStudent { student }): Form<WhichStudent>,
) -> Result<(CookieJar, Next)> {
    share.check_running()?;
    let (device, cookies) = with_device(&cookies)?;
    share.class.pick_player(student, &device)?;
    Ok((cookies, Next::page(format!("{}{student}", share.root()))))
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
    Query(seen): Query<Seen>,
) -> Result<Json<Option<Table>>> {
    share.at_table(&screen, &who, &cookies)?.watch(&seen)
}

async fn make_move(
    State(share): State<Arc<Share>>,
    screen: Screen,
    cookies: CookieJar,
    InPath(who): InPath<WhichStudent>,
    Form(form): Form<MoveForm>,
) -> Result<Json<Option<Table>>> {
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

async fn not_me(
    State(share): State<Arc<Share>>,
    cookies: CookieJar,
    InPath(who): InPath<WhichStudent>,
) -> Result<Next> {
    share.class.free_player(who.student, Some(device(&cookies)))?;
    Ok(Next::page(share.root()))
}
