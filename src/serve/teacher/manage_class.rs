//! Renaming a class, deleting it, and bringing it back.

use axum::Router;
use axum::extract::State;
use axum::response::Html;
use axum::routing::{get, post};
use axum_extra::extract::Form;
use serde::Deserialize;

use crate::serve::App;
use crate::serve::error::{Beside, Result};
use crate::serve::extract::{InPath, OpenClass, Screen, class_url};
use crate::serve::forms::Line;
use crate::serve::reply::Next;

pub(super) fn router() -> Router<App> {
    Router::new()
        .route("/classes/{class}/manage", get(manage))
        .route("/classes/{class}/rename", post(rename))
        .route("/classes/{class}/delete", post(delete))
        .route("/deleted/{file}/bring-back", post(bring_back))
}

#[derive(Deserialize)]
struct NameForm {
    #[serde(default)]
    name: Line,
}

async fn manage(screen: Screen, _: OpenClass) -> Result<Html<String>> {
    screen.page("manage-class.html", &())
}

async fn rename(
    State(app): State<App>,
    screen: Screen,
    class: OpenClass,
    Form(form): Form<NameForm>,
) -> Result<Next> {
    if *form.name != *class.name {
        app.folder.rename_class(&class, &form.name).beside("name")?;
        app.shares.stop_all_of(&class);
    }
    Ok(Next::page(class_url(&form.name)).saying(screen.say("saved", &[])))
}

async fn delete(State(app): State<App>, screen: Screen, class: OpenClass) -> Result<Next> {
    app.folder.delete_class(&class)?;
    app.shares.stop_all_of(&class);
    Ok(Next::page("/".to_owned()).saying(screen.say("deleted", &[])))
}

/// The form has a name, since another class may have taken the old one.
async fn bring_back(
    State(app): State<App>,
    screen: Screen,
    InPath(file): InPath<String>,
    Form(form): Form<NameForm>,
) -> Result<Next> {
    let class = app.folder.deleted_class(&file)?;
    app.folder.rename_class(&class, &form.name).beside("name")?;
    Ok(Next::page(class_url(&form.name)).saying(screen.say("saved", &[])))
}
