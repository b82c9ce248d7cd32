//! Renaming one of the teacher's own sheets, deleting it, and bringing it back.

use axum::Router;
use axum::extract::State;
use axum::response::Html;
use axum::routing::{get, post};
use axum_extra::extract::Form;
use serde::{Deserialize, Serialize};

use crate::app::App;
use crate::app::error::{Beside, Result};
use crate::app::extract::{InPath, Screen};
use crate::app::folder::ListedFile;
use crate::app::forms::Line;
use crate::app::reply::Next;

pub(super) fn router() -> Router<App> {
    Router::new()
        .route("/sheets", get(page))
        .route("/sheets/{file}/rename", post(rename))
        .route("/sheets/{file}/delete", post(delete))
        .route("/sheets/{file}/bring-back", post(bring_back))
}

#[derive(Serialize)]
struct SheetsView {
    own: Vec<ListedFile>,
    deleted: Vec<ListedFile>,
}

#[derive(Deserialize)]
struct SheetNameForm {
    #[serde(default)]
    name: Line,
}

async fn page(State(app): State<App>, screen: Screen) -> Result<Html<String>> {
    let own = app.folder.worksheets();
    screen.page("manage-sheets.html", &SheetsView { own, deleted: app.folder.deleted_worksheets() })
}

async fn rename(
    State(app): State<App>,
    screen: Screen,
    InPath(file): InPath<String>,
    Form(form): Form<SheetNameForm>,
) -> Result<Next> {
    app.folder.rename_worksheet(&file, &form.name).beside("name")?;
    Ok(Next::page("/sheets".to_owned()).saying(screen.say("saved", &[])))
}

async fn delete(
    State(app): State<App>,
    screen: Screen,
    InPath(file): InPath<String>,
) -> Result<Next> {
    app.folder.delete_worksheet(&file)?;
    Ok(Next::page("/sheets".to_owned()).saying(screen.say("deleted", &[])))
}

/// The form has a name, since another sheet may have taken the old one.
async fn bring_back(
    State(app): State<App>,
    screen: Screen,
    InPath(file): InPath<String>,
    Form(form): Form<SheetNameForm>,
) -> Result<Next> {
    app.folder.bring_back_worksheet(&file, &form.name).beside("name")?;
    Ok(Next::page("/sheets".to_owned()).saying(screen.say("saved", &[])))
}
