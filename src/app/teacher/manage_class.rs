//! A class's course; and renaming a class, deleting it, and bringing it back.

use axum::Router;
use axum::extract::State;
use axum::response::Html;
use axum::routing::{get, post};
use axum_extra::extract::Form;
use serde::{Deserialize, Serialize};

use crate::app::App;
use crate::app::error::{Beside, Result};
use crate::app::extract::{InPath, OpenClass, Screen, class_url};
use crate::app::folder::USUAL_COURSE;
use crate::app::forms::Line;
use crate::app::reply::Next;
use crate::app::stale::attribute;
use crate::class::Seen;

pub(super) fn router() -> Router<App> {
    Router::new()
        .route("/classes/{class}/manage", get(manage))
        .route("/classes/{class}/rename", post(rename))
        .route("/classes/{class}/delete", post(delete))
        .route("/deleted/{file}/bring-back", post(bring_back))
        .route("/deleted/{file}/for-good", post(delete_for_good))
        .route("/classes/{class}/course", post(change_course))
}

#[derive(Deserialize)]
struct ClassNameForm {
    #[serde(default)]
    name: Line,
}

#[derive(Serialize)]
struct ManageView {
    /// The course files that the class could follow.
    course_files: Vec<String>,
    /// One of those, or nothing for the built-in course, or `None` if the class's file is gone.
    chosen: Option<String>,
    seen: String,
}

async fn manage(State(app): State<App>, screen: Screen, class: OpenClass) -> Result<Html<String>> {
    let followed = class.course_file()?;
    let mut course_files = Vec::from_iter(app.folder.worksheets().into_iter().map(|it| it.file));
    course_files.retain(|it| it == USUAL_COURSE || Some(it) == followed.as_ref());
    let is_built_in = app.folder.course_of(&class)?.course.is_built_in();
    let own = followed.clone().filter(|it| course_files.contains(it));
    let chosen = if is_built_in { Some(String::new()) } else { own };
    let seen = attribute(&Seen::course(followed));
    screen.page("manage-class.html", &ManageView { course_files, chosen, seen })
}

#[derive(Deserialize)]
struct CourseForm {
    #[serde(default)]
    file: String,
}

async fn change_course(
    State(app): State<App>,
    screen: Screen,
    class: OpenClass,
    Form(form): Form<CourseForm>,
) -> Result<Next> {
    let file = Some(form.file.as_str()).filter(|it| !it.is_empty());
    app.folder.change_course(&class, file).beside("file")?;
    Ok(Next::page(class.url()).saying(screen.say("saved", &[])))
}

async fn rename(
    State(app): State<App>,
    screen: Screen,
    class: OpenClass,
    Form(form): Form<ClassNameForm>,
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
    Form(form): Form<ClassNameForm>,
) -> Result<Next> {
    let class = app.folder.deleted_class(&file)?;
    app.folder.rename_class(&class, &form.name).beside("name")?;
    Ok(Next::page(class_url(&form.name)).saying(screen.say("saved", &[])))
}

async fn delete_for_good(
    State(app): State<App>,
    screen: Screen,
    InPath(file): InPath<String>,
) -> Result<Next> {
    app.folder.delete_for_good(&file)?;
    Ok(Next::page("/".to_owned()).saying(screen.say("deleted_for_good", &[])))
}
