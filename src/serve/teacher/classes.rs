//! The list of classes, and one class's page, term and backup.

use axum::Router;
use axum::extract::State;
use axum::response::Html;
use axum::routing::{get, post};
use serde::{Deserialize, Serialize};

use super::UPLOADS;
use super::lessons::{SheetCard, next_lesson, taught};
use crate::class::Class;
use crate::files::{Bundle, shown};
use crate::grade::{Assignment, AssignmentKey, StudentResult, percent};
use crate::render::term_gradebook;
use crate::serve::App;
use crate::serve::error::{AppError, Beside, Result};
use crate::serve::extract::{Bar, OpenClass, Screen, class_url};
use crate::serve::folder::CLASS;
use crate::serve::forms::{Line, Upload};
use crate::serve::reply::{Download, Next};
use crate::serve::work::Work;

pub(super) fn router() -> Router<App> {
    Router::new()
        .route("/", get(home))
        .route("/restore", post(restore).layer(UPLOADS))
        .route("/classes/{class}", get(class))
        .route("/classes/{class}/backup", get(backup))
        .route("/classes/{class}/progress", get(progress))
        .route("/classes/{class}/gradebook", get(gradebook))
}

#[derive(Serialize)]
struct HomeView {
    classes: Vec<ClassTile>,
    deleted: Vec<DeletedRow>,
    folder: String,
}

#[derive(Serialize)]
struct DeletedRow {
    name: String,
    file: String,
}

#[derive(Default, Serialize)]
struct ClassTile {
    name: String,
    url: String,
    count: usize,
    latest: Option<String>,
    /// Why it cannot be opened.
    said: Vec<String>,
}

async fn home(State(app): State<App>, screen: Screen) -> Result<Html<String>> {
    let tile = |(name, path): (String, std::path::PathBuf)| {
        let tile = ClassTile { url: class_url(&name), name, ..ClassTile::default() };
        match Class::summary(&path) {
            Ok(summary) => ClassTile { count: summary.students, latest: summary.latest, ..tile },
            Err(error) => ClassTile { said: AppError::from(error).said(screen.lang), ..tile },
        }
    };
    let classes = app.folder.classes().into_iter().map(tile).collect();
    let deleted = app.folder.deleted_classes().into_iter();
    let deleted = deleted.map(|(name, file)| DeletedRow { name, file }).collect();
    screen.page("home.html", &HomeView { classes, deleted, folder: shown(&app.folder.path) })
}

#[derive(Serialize)]
struct ClassView {
    count: usize,
    next: Option<SheetCard>,
    /// The latest first.
    assignments: Vec<AssignmentRow>,
}

#[derive(Serialize)]
struct AssignmentRow {
    key: AssignmentKey,
    name: String,
    date: String,
    marked: usize,
    average: Option<u32>,
    doubts: usize,
}

impl AssignmentRow {
    fn of(assignment: &Assignment) -> Self {
        Self {
            key: assignment.key,
            name: assignment.name.clone(),
            date: assignment.date.clone(),
            marked: assignment.results().filter(|it| it.state().has_score()).count(),
            average: StudentResult::average(assignment.results()).map(percent),
            doubts: assignment.doubt_count(),
        }
    }
}

async fn class(screen: Screen, class: OpenClass) -> Result<Html<String>> {
    let term = class.term()?;
    let view = ClassView {
        count: term.enrolled().count(),
        next: next_lesson(&taught(&class.titles()?), screen.lang),
        assignments: term.assignments.iter().rev().map(|it| AssignmentRow::of(it)).collect(),
    };
    screen.page("class.html", &view)
}

async fn backup(class: OpenClass) -> Result<Download> {
    Ok(Download::new(format!("{}.{CLASS}", class.name), class.backup()?))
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
    work: Work,
    upload: Upload<RestoreForm>,
) -> Result<Next> {
    let file = upload.files.first().ok_or(AppError::word("file_needed")).beside("file")?;
    let bytes = Class::open(&file.path).and_then(|class| class.backup()).beside("file")?;
    let stem = file.name.rsplit_once('.').map_or(file.name.as_str(), |(stem, _)| stem);
    let name = upload.form.name.given().unwrap_or(stem.to_owned());
    let mut bundle = Bundle::default();
    bundle.add(app.folder.new_path(&name, CLASS).beside("name")?, || &bytes);
    bundle.save(false, &work.job)?;
    Ok(Next::page(class_url(&name)).saying(screen.say("saved", &[])))
}

async fn progress(screen: Screen, class: OpenClass) -> Result<Html<Vec<u8>>> {
    let term = class.term()?;
    screen.document(&Bar::back_to(class.url()), screen.renderer(), |renderer, out| {
        renderer.progress_page(&class.name, &term, out)
    })
}

async fn gradebook(class: OpenClass) -> Result<Download> {
    Ok(Download::new(format!("{}.csv", class.name), term_gradebook(&class.term()?)))
}
