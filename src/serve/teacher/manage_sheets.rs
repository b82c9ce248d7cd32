//! Renaming one of the teacher's own sheets, deleting it, and bringing it back. Each holds the
//! editor's lock, so that no file moves between the editor's comparing and replacing it.

use axum::Router;
use axum::extract::State;
use axum::response::Html;
use axum::routing::{get, post};
use axum_extra::extract::Form;
use serde::{Deserialize, Serialize};

use super::editor::SAVING;
use crate::job::locked;
use crate::serve::App;
use crate::serve::error::{Beside, Result};
use crate::serve::extract::{InPath, Screen};
use crate::serve::forms::Line;
use crate::serve::reply::Next;

pub(super) fn router() -> Router<App> {
    Router::new()
        .route("/sheets", get(page))
        .route("/sheets/{file}/rename", post(rename))
        .route("/sheets/{file}/delete", post(delete))
        .route("/sheets/{file}/bring-back", post(bring_back))
}

/// Each sheet is a name without its extension, and a file's name.
#[derive(Serialize)]
struct SheetsView {
    own: Vec<(String, String)>,
    deleted: Vec<(String, String)>,
}

#[derive(Deserialize)]
struct NameForm {
    #[serde(default)]
    name: Line,
}

async fn page(State(app): State<App>, screen: Screen) -> Result<Html<String>> {
    let named = |file: String| Some((file.rsplit_once('.')?.0.to_owned(), file));
    let own = app.folder.worksheets().into_iter().filter_map(named).collect();
    screen.page("sheets.html", &SheetsView { own, deleted: app.folder.deleted_worksheets() })
}

async fn rename(
    State(app): State<App>,
    screen: Screen,
    InPath(file): InPath<String>,
    Form(form): Form<NameForm>,
) -> Result<Next> {
    let _saving = locked(&SAVING);
    app.folder.rename_worksheet(&file, &form.name).beside("name")?;
    Ok(Next::page("/sheets".to_owned()).saying(screen.say("saved", &[])))
}

async fn delete(
    State(app): State<App>,
    screen: Screen,
    InPath(file): InPath<String>,
) -> Result<Next> {
    let _saving = locked(&SAVING);
    app.folder.delete_worksheet(&file)?;
    // Its words name no class.
    Ok(Next::page("/sheets".to_owned()).saying(screen.say("class_deleted", &[])))
}

/// The form has a name, since another sheet may have taken the old one.
async fn bring_back(
    State(app): State<App>,
    screen: Screen,
    InPath(file): InPath<String>,
    Form(form): Form<NameForm>,
) -> Result<Next> {
    let _saving = locked(&SAVING);
    app.folder.bring_back_worksheet(&file, &form.name).beside("name")?;
    Ok(Next::page("/sheets".to_owned()).saying(screen.say("saved", &[])))
}
