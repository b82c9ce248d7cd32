//! A referee for a wooden board.

use axum::response::Html;
use axum::routing::get;
use axum::{Json, Router};
use axum_extra::extract::Form;

use crate::app::App;
use crate::app::error::Result;
use crate::app::extract::Screen;
use crate::screens::{Judgement, MoveToJudge, RefereeView};

pub(super) fn router() -> Router<App> {
    Router::new().route("/referee", get(page).post(judge))
}

async fn page(screen: Screen) -> Result<Html<String>> {
    screen.page("referee.html", &RefereeView::new(&screen.renderer()))
}

async fn judge(screen: Screen, Form(question): Form<MoveToJudge>) -> Result<Json<Judgement>> {
    Ok(Json(Judgement::of(&question, screen.lang)?))
}
