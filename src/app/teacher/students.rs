//! Class lists, a new class, and a class's students.

use axum::extract::State;
use axum::response::Html;
use axum::routing::{get, post};
use axum::{Json, Router};
use axum_extra::extract::Form;
use serde::{Deserialize, Serialize};

use super::UPLOADS;
use crate::app::App;
use crate::app::error::{AppError, Beside, Result};
use crate::app::extract::{InPath, OpenClass, Screen, WhichStudent, class_url};
use crate::app::folder::CLASS;
use crate::app::forms::{FormWithFiles, Line, ReadingOptions};
use crate::app::reply::Next;
use crate::app::stale::attribute;
use crate::app::work::Work;
use crate::class::{Class, Seen};
use crate::mark::grade::{Enrolment, StudentKey};
use crate::mark::tables::{RosterCheck, check_roster};
use crate::sheet::worksheet::Student;

pub(super) fn router() -> Router<App> {
    Router::new()
        .route("/class-list", post(check_list).layer(UPLOADS))
        .route("/classes", post(create_class))
        .route("/classes/{class}/students", get(students).post(enrol))
        .route("/classes/{class}/students/{student}/rename", post(rename))
        .route("/classes/{class}/students/{student}/leave", post(leave))
        .route("/classes/{class}/students/{student}/return", post(come_back))
        .route("/classes/{class}/students/{student}/erase", post(erase))
}

#[derive(Deserialize)]
struct ListForm {
    /// Pasted, in place of a file.
    #[serde(default)]
    names: String,
    #[serde(flatten)]
    options: ReadingOptions,
}

#[derive(Serialize)]
struct RosterView {
    #[serde(flatten)]
    list: RosterCheck,
    said: Vec<String>,
}

/// Part of a page, for `app.js` to put in.
#[derive(Serialize)]
struct Fragment {
    html: String,
}

/// Shows what was understood of a list. Nothing is saved yet.
async fn check_list(
    screen: Screen,
    mut work: Work,
    upload: FormWithFiles<ListForm>,
) -> Result<Json<Fragment>> {
    let ListForm { names, options } = &upload.form;
    work.job.decoding = options.decoding(&screen);
    let hints = options.hints(&screen)?;
    let list = match upload.files.first() {
        Some(_) if !names.trim().is_empty() => Err(AppError::word("one_list").beside("names")),
        Some(file) => {
            let bytes = work.job.read(&file.path).beside("file")?;
            check_roster(&file.name, &bytes, &hints, &work.job).beside("file")
        }
        None => check_roster("", names.as_bytes(), &hints, &work.job).beside("names"),
    }?;
    let Html(html) = screen.page("roster.html", &RosterView { list, said: work.notes() })?;
    Ok(Json(Fragment { html }))
}

/// The rows of a list that has been checked, and a new class's name.
#[derive(Default, Deserialize)]
#[serde(default)]
struct StudentsForm {
    name: Line,
    student: Vec<Line>,
    id: Vec<Line>,
}

impl StudentsForm {
    /// A row whose name has been emptied is left out.
    fn students(&self) -> Result<Vec<Student>> {
        let rows = self.student.iter().zip(&self.id);
        let students: Vec<_> = rows
            .filter_map(|(name, id)| Some(Student { name: name.given()?, id: id.given() }))
            .collect();
        if students.is_empty() { Err(AppError::word("name_needed")) } else { Ok(students) }
    }
}

async fn create_class(State(app): State<App>, Form(form): Form<StudentsForm>) -> Result<Next> {
    let path = app.folder.new_path(&form.name, CLASS).beside("name")?;
    Class::create_for(&path, &form.students()?)?;
    Ok(Next::page(class_url(&form.name)))
}

#[derive(Serialize)]
struct StudentsView {
    students: Vec<StudentRow>,
}

#[derive(Serialize)]
struct StudentRow {
    key: StudentKey,
    name: String,
    id: Option<String>,
    has_left: bool,
    seen: String,
}

async fn students(screen: Screen, class: OpenClass) -> Result<Html<String>> {
    let row = |enrolment: Enrolment| StudentRow {
        seen: attribute(&Seen::student(&enrolment)),
        key: enrolment.key,
        name: enrolment.student.name,
        id: enrolment.student.id,
        has_left: enrolment.has_left,
    };
    let students = class.students()?.into_iter().map(row).collect();
    screen.page("students.html", &StudentsView { students })
}

fn back_to_students(class: &OpenClass, said: String) -> Next {
    Next::page(format!("{}/students", class.url())).saying(said)
}

async fn enrol(screen: Screen, class: OpenClass, Form(form): Form<StudentsForm>) -> Result<Next> {
    class.enrol(&form.students()?)?;
    Ok(back_to_students(&class, screen.say("saved", &[])))
}

#[derive(Deserialize)]
struct RenameForm {
    student: Line,
    id: Line,
}

async fn rename(
    screen: Screen,
    class: OpenClass,
    InPath(which): InPath<WhichStudent>,
    Form(form): Form<RenameForm>,
) -> Result<Next> {
    let name = Student { name: form.student.to_string(), id: form.id.given() };
    class.rename(which.student, &name).beside("student")?;
    Ok(back_to_students(&class, screen.say("saved", &[])))
}

async fn leave(
    screen: Screen,
    class: OpenClass,
    InPath(which): InPath<WhichStudent>,
) -> Result<Next> {
    class.set_left(which.student, true)?;
    Ok(back_to_students(&class, screen.say("saved", &[])))
}

async fn come_back(
    screen: Screen,
    class: OpenClass,
    InPath(which): InPath<WhichStudent>,
) -> Result<Next> {
    class.set_left(which.student, false)?;
    Ok(back_to_students(&class, screen.say("saved", &[])))
}

async fn erase(
    State(app): State<App>,
    screen: Screen,
    class: OpenClass,
    InPath(which): InPath<WhichStudent>,
) -> Result<Next> {
    app.folder.erase(&class, which.student)?;
    Ok(back_to_students(&class, screen.say("erased", &[])))
}
