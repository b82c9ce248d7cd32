//! Starting and stopping an assignment's shares. Routes start from its address.

use std::net::IpAddr;

use axum::Router;
use axum::extract::State;
use axum::routing::post;
use axum_extra::extract::Form;
use serde::Deserialize;

use super::students::WhichStudent;
use crate::serve::App;
use crate::serve::error::{Beside, Result};
use crate::serve::extract::{InPath, OpenAssignment, Screen};
use crate::serve::reply::Next;
use crate::serve::shared::{Purpose, Wish};
use crate::words::Choice;

pub(super) fn router() -> Router<App> {
    Router::new()
        .route("/shares/{purpose}", post(start))
        .route("/shares/{purpose}/stop", post(stop))
        .route("/students/{student}/unlock", post(unlock))
}

#[derive(Deserialize)]
struct WhichShare {
    purpose: Purpose,
}

#[derive(Deserialize)]
struct ShareForm {
    #[serde(default, deserialize_with = "serde_html_form::de::empty_as_none")]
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
    };
    let earlier = open.class.link(open.key, which.purpose.name())?.filter(|_| !form.new_link);
    let wish =
        Wish { purpose: which.purpose, network: form.network, earlier: earlier.clone(), lang };
    let link = app.shares.start(&open, wish).await.beside("network")?;
    let has_moved = earlier.is_some_and(|earlier| earlier != link);
    Ok(Next::page(open.url()).saying_all(has_moved.then(|| screen.say("link_changed", &[]))))
}

async fn stop(
    State(app): State<App>,
    open: OpenAssignment,
    InPath(which): InPath<WhichShare>,
) -> Next {
    for share in app.shares.of(&open).iter().filter(|share| share.purpose == which.purpose) {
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
    open.class.unlock(open.key, which.student)?;
    Ok(Next::page(open.url()).saying(screen.say("released", &[])))
}
