//! The shelves of lessons and of the teacher's own sheets.

use axum::Router;
use axum::extract::State;
use axum::http::header::CONTENT_TYPE;
use axum::response::{Html, IntoResponse};
use axum::routing::get;
use axum_extra::extract::Query;
use serde::{Deserialize, Serialize};

use crate::app::App;
use crate::app::error::{AppError, Result};
use crate::app::extract::Screen;
use crate::app::folder::LESSONS;
use crate::app::forms::Line;
use crate::app::work::Work;
use crate::base::catalog::Lang;
use crate::sheet::question::Showing;
use crate::sheet::worksheet::{Text, Worksheet};

/// The most that one form makes, or offers from one sheet.
pub(super) const MOST_EXERCISES: usize = 60;

pub(super) fn router() -> Router<App> {
    Router::new().route("/lessons", get(gallery)).route("/lessons/board", get(board))
}

#[derive(Default, Serialize)]
pub(super) struct SheetCard {
    /// A lesson's, or a file's with its extension.
    name: String,
    title: String,
    ids: Vec<String>,
    /// Why it cannot be opened.
    said: Vec<String>,
}

#[derive(Serialize)]
pub(super) struct Shelves {
    built_in: Vec<SheetCard>,
    own: Vec<SheetCard>,
}

/// The class that the teacher came from, if any.
#[derive(Deserialize)]
pub(super) struct FromClass {
    #[serde(default)]
    class: Line,
}

impl FromClass {
    /// With no other, the only one.
    pub(super) fn likely(&self, app: &App) -> Option<String> {
        let mut classes = app.folder.classes();
        let only = classes.pop().filter(|_| classes.is_empty()).map(|it| it.name);
        self.class.given().or(only)
    }
}

pub(super) fn title_of(sheet: &Worksheet, lang: Lang) -> String {
    sheet.title.get(lang).unwrap_or(lang.catalog().word("page", "untitled")).to_owned()
}

impl SheetCard {
    pub(super) fn of(name: &str, sheet: &Worksheet, lang: Lang) -> Self {
        let ids = sheet.exercises.iter().take(MOST_EXERCISES).map(|it| it.id.clone()).collect();
        Self { name: name.to_owned(), title: title_of(sheet, lang), ids, said: Vec::new() }
    }
}

impl Shelves {
    pub(super) fn read(app: &App, work: &Work, lang: Lang) -> Self {
        let own = |name: String| match app.folder.sheet(&name, &work.job) {
            Ok(sheets) => SheetCard::of(&name, sheets.lead(), lang),
            Err(error) => SheetCard { name, said: error.said(lang), ..SheetCard::default() },
        };
        Self {
            built_in: LESSONS.iter().map(|it| SheetCard::of(&it.stem, &it.sheet, lang)).collect(),
            own: app.folder.worksheets().into_iter().map(|it| own(it.file)).collect(),
        }
    }
}

/// For each lesson, whether a class has had it. A lesson is known by its title.
fn taught(titles: &[Text]) -> Vec<bool> {
    let is_same = |one: &Text, other: &Text| one.get(Lang::English) == other.get(Lang::English);
    LESSONS.iter().map(|it| titles.iter().any(|title| is_same(title, &it.sheet.title))).collect()
}

#[derive(Serialize)]
struct GalleryView {
    shelves: Shelves,
    taught: Vec<bool>,
}

async fn gallery(
    State(app): State<App>,
    screen: Screen,
    work: Work,
    Query(from): Query<FromClass>,
) -> Result<Html<String>> {
    // The lessons are worth showing even if the class cannot be read.
    let titles = from.likely(&app).and_then(|name| app.folder.class(&name).ok()?.titles().ok());
    let taught = taught(&titles.unwrap_or_default());
    let shelves = Shelves::read(&app, &work, screen.lang);
    screen.page("lessons.html", &GalleryView { shelves, taught })
}

#[derive(Deserialize)]
struct WhichBoard {
    sheet: String,
    /// With none, the first board, with its answer.
    #[serde(default)]
    id: String,
}

async fn board(
    State(app): State<App>,
    screen: Screen,
    work: Work,
    Query(which): Query<WhichBoard>,
) -> Result<impl IntoResponse> {
    let sheets = app.folder.sheet(&which.sheet, &work.job)?;
    let sheet = sheets.lead();
    let exercise =
        sheet.example_and_exercises().find(|it| which.id.is_empty() || it.id == which.id);
    let exercise = exercise.ok_or_else(AppError::not_found)?;
    let showing = if which.id.is_empty() { Showing::Answers } else { Showing::Questions };
    let svg = screen.renderer().snug_board(sheet, exercise, showing).svg();
    Ok(([(CONTENT_TYPE, "image/svg+xml")], svg))
}
