//! Saving and restoring a backup, and going back to a daily one when a class file is damaged.

use axum::Router;
use axum::extract::State;
use axum::response::Html;
use axum::routing::{get, post};
use serde::{Deserialize, Serialize};

use super::UPLOADS;
use crate::app::App;
use crate::app::error::{AppError, Beside, Result};
use crate::app::extract::{InPath, OpenClass, Screen, class_url};
use crate::app::folder::CLASS;
use crate::app::forms::{FormWithFiles, Line};
use crate::app::reply::{Download, Next};
use crate::class::{Backup, Class};

pub(super) fn router() -> Router<App> {
    Router::new()
        .route("/classes/{class}/backup", get(backup))
        .route("/restore", post(restore).layer(UPLOADS))
        .route("/classes/{class}/recover", get(offer).post(recover))
}

async fn backup(State(app): State<App>, class: OpenClass) -> Result<Download> {
    let bytes = class.backup(&app.folder.own_files()?)?;
    Ok(Download::new(format!("{}.{CLASS}", class.name), bytes))
}

#[derive(Deserialize)]
struct RestoreForm {
    /// By default, the file's.
    #[serde(default)]
    name: Line,
}

/// Always as a class of its own, so that nothing is replaced.
async fn restore(
    State(app): State<App>,
    screen: Screen,
    upload: FormWithFiles<RestoreForm>,
) -> Result<Next> {
    let file = upload.files.first().ok_or(AppError::word("file_needed")).beside("file")?;
    let backup = Backup::read(&file.path).beside("file")?;
    let stem = file.name.rsplit_once('.').map_or(file.name.as_str(), |(stem, _)| stem);
    let name = upload.form.name.given().unwrap_or(stem.to_owned());
    let path = app.folder.new_path(&name, CLASS).beside("name")?;
    let count = app.folder.restore(backup, &path).beside("file")?;
    let about_sheets = (count > 0).then(|| screen.say("sheets_restored", &[("count", &count)]));
    Ok(Next::page(class_url(&name)).saying(screen.say("saved", &[])).saying_all(about_sheets))
}

#[derive(Serialize)]
struct RecoverView {
    is_damaged: bool,
    /// Of the last good backup.
    time: Option<String>,
}

async fn offer(
    State(app): State<App>,
    screen: Screen,
    InPath(name): InPath<String>,
) -> Result<Html<String>> {
    let path = app.folder.class_path(&name)?;
    let time = Class::last_good_backup(&path).map(|(time, _)| time);
    screen.page("recover.html", &RecoverView { is_damaged: Class::is_damaged(&path), time })
}

async fn recover(
    State(app): State<App>,
    screen: Screen,
    InPath(name): InPath<String>,
) -> Result<Next> {
    let path = app.folder.class_path(&name)?;
    let time = Class::recover(&path)?;
    app.folder.note_backup(&path, None);
    let said = time.map(|time| screen.say("recovered", &[("time", &time)]));
    Ok(Next::page(class_url(&name)).saying_all(said))
}
