//! The list of classes, and one class's page and term.

use axum::Router;
use axum::extract::State;
use axum::response::Html;
use axum::routing::get;
use axum_extra::extract::Query;
use serde::{Deserialize, Serialize};

use super::students::WhichStudent;
use super::weeks::WeekView;
use crate::class::Class;
use crate::files::shown;
use crate::grade::{Assignment, AssignmentKey, PaperState, StudentResult, percent};
use crate::job::Job;
use crate::render::{Renderer, register};
use crate::serve::App;
use crate::serve::error::{AppError, Result};
use crate::serve::extract::{Bar, InPath, OpenClass, Screen, class_url};
use crate::serve::folder::Listed;
use crate::serve::reply::Download;

pub(super) fn router() -> Router<App> {
    Router::new()
        .route("/", get(home))
        .route("/classes/{class}", get(class))
        .route("/classes/{class}/progress", get(progress))
        .route("/classes/{class}/students/{student}/family", get(family_page))
        .route("/classes/{class}/certificates", get(certificates))
        .route("/classes/{class}/gradebook", get(gradebook))
}

#[derive(Serialize)]
struct HomeView {
    classes: Vec<ClassTile>,
    deleted: Vec<Listed>,
    folder: String,
}

#[derive(Default, Serialize)]
struct ClassTile {
    name: String,
    url: String,
    count: usize,
    latest: Option<String>,
    /// Why it cannot be opened.
    said: Vec<String>,
    is_damaged: bool,
}

async fn home(State(app): State<App>, screen: Screen) -> Result<Html<String>> {
    let tile = |Listed { name, file }| {
        let tile = ClassTile { url: class_url(&name), name, ..ClassTile::default() };
        match Class::summary(&app.folder.path.join(file)).map_err(AppError::from) {
            Ok(summary) => ClassTile { count: summary.students, latest: summary.latest, ..tile },
            Err(error) => {
                ClassTile { said: error.said(screen.lang), is_damaged: error.is_damage(), ..tile }
            }
        }
    };
    let classes = app.folder.classes().into_iter().map(tile).collect();
    let deleted = app.folder.deleted_classes();
    screen.page("home.html", &HomeView { classes, deleted, folder: shown(&app.folder.path) })
}

#[derive(Serialize)]
struct ClassView {
    count: usize,
    week: Option<WeekView>,
    /// Why the teacher's own course cannot be opened.
    failed_course: Vec<String>,
    /// The latest first.
    assignments: Vec<AssignmentRow>,
    /// Why the last daily backup failed.
    failed_backup: Vec<String>,
    is_damaged: bool,
}

#[derive(Serialize)]
struct AssignmentRow {
    key: AssignmentKey,
    name: String,
    date: String,
    marked: usize,
    unfinished: usize,
    average: Option<u32>,
    doubts: usize,
}

impl AssignmentRow {
    fn of(assignment: &Assignment) -> Self {
        Self {
            key: assignment.key,
            name: assignment.name.clone(),
            date: assignment.date.clone(),
            marked: assignment.count(&[PaperState::Complete, PaperState::Blank]),
            unfinished: assignment.count(&[PaperState::Unfinished]),
            average: StudentResult::average(assignment.results()).map(percent),
            doubts: assignment.doubt_count(),
        }
    }
}

#[derive(Deserialize)]
struct WantedWeek {
    week: Option<usize>,
}

async fn class(
    State(app): State<App>,
    screen: Screen,
    class: OpenClass,
    Query(wanted): Query<WantedWeek>,
) -> Result<Html<String>> {
    let failure = app.folder.failed_backup(class.path());
    let term = class.term()?;
    let course = app.folder.course(&Job::default());
    let week = course.as_ref().ok().map(|it| WeekView::of(wanted.week, it, &class, &term, &screen));
    let view = ClassView {
        is_damaged: failure.as_ref().is_some_and(AppError::is_damage),
        failed_backup: failure.map(|error| error.said(screen.lang)).unwrap_or_default(),
        count: term.enrolled().count(),
        failed_course: course.err().map(|error| error.said(screen.lang)).unwrap_or_default(),
        week: week.transpose()?,
        assignments: term.assignments.iter().rev().map(|it| AssignmentRow::of(it)).collect(),
    };
    screen.page("class.html", &view)
}

async fn progress(screen: Screen, class: OpenClass) -> Result<Html<Vec<u8>>> {
    let term = class.term()?;
    screen.document(&Bar::back_to(class.url()), screen.renderer(), |renderer, out| {
        renderer.progress_page(&class.name, &term, None, out)
    })
}

async fn family_page(
    screen: Screen,
    class: OpenClass,
    InPath(which): InPath<WhichStudent>,
) -> Result<Html<Vec<u8>>> {
    let term = class.term()?;
    let bar = Bar::back_to(format!("{}/students", class.url()));
    screen.document(&bar, screen.renderer(), |renderer, out| {
        renderer.progress_page(&class.name, &term, Some(which.student), out)
    })
}

/// They go home, so they are in the sheets' language.
async fn certificates(screen: Screen, class: OpenClass) -> Result<Html<Vec<u8>>> {
    let term = class.term()?;
    screen.document(&Bar::back_to(class.url()), Renderer::default(), |renderer, out| {
        renderer.certificates(&class.name, &term, out)
    })
}

async fn gradebook(screen: Screen, class: OpenClass) -> Result<Download> {
    let term = class.term()?;
    let all = Vec::from_iter(term.assignments.iter().map(|it| &**it));
    Ok(Download::new(format!("{}.csv", class.name), register(&term, &all, screen.lang)))
}
