//! Starting and stopping shares.

use std::net::IpAddr;

use axum::Router;
use axum::extract::State;
use axum::routing::post;
use axum_extra::extract::Form;
use serde::Deserialize;

use super::games::games_url;
use crate::app::App;
use crate::app::error::{AppError, Beside, Result};
use crate::app::extract::{InPath, OpenAssignment, OpenClass, Screen, WhichStudent};
use crate::app::reply::Next;
use crate::app::shared::{Purpose, Wish};
use crate::base::catalog::Lang;
use crate::base::words::Choice;
use crate::mark::grade::AssignmentKey;

/// Routes start from an assignment's address.
pub(super) fn router() -> Router<App> {
    Router::new()
        .route("/shares/{purpose}", post(start))
        .route("/shares/{purpose}/stop", post(stop))
        .route("/students/{student}/unlock", post(unlock))
}

pub(super) fn router_for_games() -> Router<App> {
    Router::new()
        .route("/classes/{class}/games/shares/games", post(start_games))
        .route("/classes/{class}/games/shares/games/stop", post(stop_games))
}

#[derive(Deserialize)]
struct WhichShare {
    purpose: Purpose,
}

#[derive(Deserialize)]
struct ShareForm {
    network: Option<IpAddr>,
    /// Whether the link that it had before is to end for good.
    #[serde(default)]
    new_link: bool,
}

async fn start(
    State(app): State<App>,
    screen: Screen,
    open: OpenAssignment,
    InPath(which): InPath<WhichShare>,
    Form(form): Form<ShareForm>,
) -> Result<Next> {
    // Children read their sheet's language, and the teacher's phone hers.
    let lang = match which.purpose {
        Purpose::Practice => open.class.copies(open.key)?.lead().lang.unwrap_or(screen.lang),
        Purpose::Photos => open.read().map(|_| screen.lang)?,
        Purpose::Games => return Err(AppError::not_found()),
    };
    let said =
        share(&app, &screen, &open.class, Some(open.key), (which.purpose, lang), &form).await?;
    Ok(Next::page(open.url()).saying_all(said))
}

async fn start_games(
    State(app): State<App>,
    screen: Screen,
    class: OpenClass,
    Form(form): Form<ShareForm>,
) -> Result<Next> {
    let lang = class.look()?.lang.unwrap_or(screen.lang);
    let said = share(&app, &screen, &class, None, (Purpose::Games, lang), &form).await?;
    Ok(Next::page(games_url(&class)).saying_all(said))
}

/// Returns a warning if the link is not the one that devices have.
async fn share(
    app: &App,
    screen: &Screen,
    class: &OpenClass,
    assignment: Option<AssignmentKey>,
    (purpose, lang): (Purpose, Lang),
    form: &ShareForm,
) -> Result<Option<String>> {
    let earlier = class.link(assignment, purpose.name())?;
    let wish = Wish {
        purpose,
        network: form.network,
        earlier: earlier.clone(),
        is_new: form.new_link,
        lang,
    };
    let link = app.shares.start(class, assignment, wish).await.beside("network")?;
    let has_moved = !form.new_link && earlier.is_some_and(|earlier| earlier != link);
    Ok(has_moved.then(|| screen.say("link_changed", &[])))
}

async fn stop_games(State(app): State<App>, class: OpenClass) -> Next {
    app.shares.of(&class, None).iter().for_each(|share| app.shares.stop(share));
    Next::page(games_url(&class))
}

async fn stop(
    State(app): State<App>,
    open: OpenAssignment,
    InPath(which): InPath<WhichShare>,
) -> Next {
    for share in app
        .shares
        .of(&open.class, Some(open.key))
        .iter()
        .filter(|share| share.purpose == which.purpose)
    {
        app.shares.stop(share);
    }
    Next::page(open.url())
}

/// Lets a child go on from any device.
async fn unlock(
    screen: Screen,
    open: OpenAssignment,
    InPath(which): InPath<WhichStudent>,
) -> Result<Next> {
    open.class.unlock(Some(open.key), which.student)?;
    Ok(Next::page(open.url()).saying(screen.say("released", &[])))
}
