//! The list of classes, and one class's page and term.

use axum::extract::State;
use axum::response::Html;
use axum::routing::{get, post};
use axum::{Json, Router};
use axum_extra::extract::Query;
use serde::{Deserialize, Serialize};

use super::weeks::WeekView;
use crate::app::App;
use crate::app::error::{AppError, Beside, Result};
use crate::app::extract::{Bar, InPath, OpenClass, Screen, WhichStudent, class_url};
use crate::app::folder::ListedFile;
use crate::app::launch::may_be_synced;
use crate::app::reply::{Download, Next};
use crate::base::files::shown;
use crate::class::Class;
use crate::mark::grade::{Assignment, AssignmentKey, PaperState, average, percent};
use crate::render;
use crate::render::{ReadBy, Renderer, term_gradebook};
use axum_extra::extract::Form;

const ASSIGNMENTS_A_PAGE: usize = 20;

pub(super) fn router() -> Router<App> {
    Router::new()
        .route("/", get(home))
        .route("/site", post(set_site))
        .route("/open-folder", post(open_folder))
        .route("/classes/{class}", get(class))
        .route("/classes/{class}/progress", get(progress))
        .route("/classes/{class}/students/{student}/family", get(family_page))
        .route("/classes/{class}/certificates", get(certificates))
        .route("/classes/{class}/gradebook", get(gradebook))
}

#[derive(Serialize)]
struct HomeView {
    classes: Vec<ClassTile>,
    deleted: Vec<ListedFile>,
    folder: String,
    may_be_synced: bool,
    site: Option<String>,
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
    let tile = |ListedFile { name, file }| {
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
    let folder = &app.folder.path;
    let view = HomeView {
        site: app.folder.site(),
        classes,
        deleted,
        folder: shown(folder),
        may_be_synced: may_be_synced(folder),
    };
    screen.page("home.html", &view)
}

/// In the system's own file manager.
#[derive(Deserialize)]
struct SiteForm {
    site: String,
}

async fn set_site(
    State(app): State<App>,
    screen: Screen,
    Form(form): Form<SiteForm>,
) -> Result<Next> {
    app.folder.set_site(&form.site).beside("site")?;
    Ok(Next::page("/".to_owned()).saying(screen.say("saved", &[])))
}

async fn open_folder(State(app): State<App>) -> Result<Json<()>> {
    open::that_detached(&app.folder.path).map(Json).map_err(|_| AppError::word("folder_not_opened"))
}

#[derive(Serialize)]
struct ClassView {
    count: usize,
    week: WeekView,
    /// The class's course file, and why it cannot be opened.
    failed_course: Option<(String, Vec<String>)>,
    /// The latest first.
    assignments: Vec<AssignmentRow>,
    /// The pages of later and of earlier assignments, if there are any.
    later_page: Option<usize>,
    earlier_page: Option<usize>,
    /// Each one's key, name and date.
    deleted: Vec<(AssignmentKey, String, String)>,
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
            marked: assignment.marked(),
            unfinished: assignment.scores().filter(|it| it.state == PaperState::Unfinished).count(),
            average: average(assignment.scores()).map(percent),
            doubts: assignment.doubt_count(),
        }
    }
}

#[derive(Deserialize)]
struct Wanted {
    week: Option<usize>,
    /// Of the assignments, from 0 for the latest.
    #[serde(default)]
    page: u16,
}

async fn class(
    State(app): State<App>,
    screen: Screen,
    class: OpenClass,
    Query(wanted): Query<Wanted>,
) -> Result<Html<String>> {
    let failure = app.folder.failed_backup(class.path());
    let followed = app.folder.course_of(&class)?;
    let page = usize::from(wanted.page);
    let mut headings = class.headings()?.into_iter().rev().skip(page * ASSIGNMENTS_A_PAGE);
    let listed = class.part_of_term(headings.by_ref().take(ASSIGNMENTS_A_PAGE).collect())?;
    let view = ClassView {
        is_damaged: failure.as_ref().is_some_and(AppError::is_damage),
        failed_backup: failure.map(|error| error.said(screen.lang)).unwrap_or_default(),
        count: listed.enrolled().count(),
        week: WeekView::of(wanted.week, &followed.course, &class, &screen)?,
        failed_course: followed.trouble.map(|(file, error)| (file, error.said(screen.lang))),
        assignments: listed.assignments.iter().map(|it| AssignmentRow::of(it)).collect(),
        later_page: page.checked_sub(1),
        earlier_page: headings.next().map(|_| page + 1),
        deleted: class.deleted()?.into_iter().map(|it| (it.key, it.name, it.date)).collect(),
    };
    screen.page("class.html", &view)
}

async fn progress(screen: Screen, class: OpenClass) -> Result<Html<Vec<u8>>> {
    let term = class.term()?;
    let renderer = Renderer { style: class.look()?.style(), ..screen.renderer() };
    screen.document(&Bar::back_to(class.url()), renderer, |renderer, out| {
        render::progress_page(&renderer, &class.name, &term, None, out)
    })
}

async fn family_page(
    screen: Screen,
    class: OpenClass,
    InPath(which): InPath<WhichStudent>,
) -> Result<Html<Vec<u8>>> {
    let term = class.term()?;
    let bar = Bar::back_to(format!("{}/students", class.url()));
    screen.document(&bar, screen.renderer_for(class.look()?), |renderer, out| {
        render::progress_page(&renderer, &class.name, &term, Some(which.student), out)
    })
}

async fn certificates(screen: Screen, class: OpenClass) -> Result<Html<Vec<u8>>> {
    let term = class.term()?;
    screen.document(
        &Bar::back_to(class.url()),
        screen.renderer_for(class.look()?),
        |renderer, out| renderer.certificates(&class.name, &term, out),
    )
}

async fn gradebook(screen: Screen, class: OpenClass) -> Result<Download> {
    let term = class.term()?;
    let text = term_gradebook(&term, &term.assignments, ReadBy::Teacher(screen.lang));
    Ok(Download::new(format!("{}.csv", class.name), text))
}
