//! Photos and tables: recording them, and taking them back. Routes start from an assignment's address.

use axum::Router;
use axum::http::header::CONTENT_TYPE;
use axum::response::IntoResponse;
use axum::routing::{get, post};
use serde::{Deserialize, Serialize};

use super::UPLOADS;
use crate::app::App;
use crate::app::error::{AppError, Beside, Result};
use crate::app::extract::{InPath, OpenAssignment, Screen};
use crate::app::forms::{FormWithFiles, Line, OnlyFiles, ReadingOptions};
use crate::app::reply::Next;
use crate::app::shared::record_photos;
use crate::app::work::Work;
use crate::base::words::Choice;
use crate::class::{ClassProblem, PageOwner};
use crate::mark::grade::{Assignment, EntryKey};
use crate::mark::tables::{AnswerOptions, Ticks, pasted_tables};
use crate::screens::worded;

pub(super) fn router() -> Router<App> {
    Router::new()
        .route("/photos", post(photos).layer(UPLOADS))
        .route("/tables", post(tables).layer(UPLOADS))
        .route("/uploads/{entry}/undo", post(undo))
        .route("/unread/{note}", get(pointed_out))
        .route("/unread/{note}/dismiss", post(dismiss))
}

#[derive(Serialize)]
pub(super) struct UploadView {
    entry: EntryKey,
    way: String,
    at: String,
    whose: String,
}

impl UploadView {
    pub(super) fn all_of(
        open: &OpenAssignment,
        assignment: &Assignment,
        screen: &Screen,
    ) -> Result<Vec<Self>> {
        let name = |student: Option<_>| match student.and_then(|key| assignment.student(key).ok()) {
            Some(enrolment) => enrolment.student.to_string(),
            None => screen.say("spares", &[]),
        };
        let views = open.class.uploads(open.key)?.into_iter().map(|upload| Self {
            entry: upload.entry,
            way: upload.way,
            at: upload.at,
            whose: screen.lang.catalog().list(upload.students.into_iter().map(name)),
        });
        Ok(views.collect())
    }
}

async fn photos(
    screen: Screen,
    work: Work,
    open: OpenAssignment,
    upload: FormWithFiles<OnlyFiles>,
) -> Result<Next> {
    let pile =
        record_photos(&open.class, open.key, &upload.files, &screen, &work).beside("file")?;
    // What was not read is listed on the page until it is dismissed.
    let read = screen.say("copies_read", &[("count", &pile.read.len())]);
    Ok(Next::page(open.url())
        .saying_all((!pile.read.is_empty()).then_some(read))
        .saying_all(pile.changes)
        .saying_all(pile.notes))
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct TableForm {
    /// What children sent from a practice page.
    rows: String,
    ticks: Line,
    blanks: Line,
    wrong_column: Line,
    ignore_column: Line,
    agreed: String,
    #[serde(flatten)]
    options: ReadingOptions,
}

async fn tables(
    screen: Screen,
    mut work: Work,
    open: OpenAssignment,
    upload: FormWithFiles<TableForm>,
) -> Result<Next> {
    let form = &upload.form;
    work.job.decoding = form.options.decoding(&screen);
    let mut tables = Vec::new();
    for file in &upload.files {
        tables.push((file.name.clone(), work.job.read(&file.path).beside("file")?));
    }
    for (text, number) in pasted_tables(&form.rows).into_iter().zip(1..) {
        tables.push((format!("{number}"), text.into()));
    }
    if tables.is_empty() {
        return Err(AppError::word("file_needed").beside("file"));
    }
    let options = AnswerOptions {
        ticks: Ticks::named(&form.ticks),
        blanks_are_right: form.blanks.given().map(|it| it == "right"),
        wrong_column: form.wrong_column.given(),
        ignore_column: form.ignore_column.list(),
        hints: form.options.hints(&screen)?,
    };
    let read = open.class.read_tables(open.key, &tables, &options, &work.job);
    let table = read.beside(if upload.files.is_empty() { "rows" } else { "file" })?;
    let in_words =
        |notes: Vec<ClassProblem>| notes.into_iter().map(|it| worded(screen.lang, &it.into()));
    let foreseen = open.class.rehearse_answers(&table)?;
    if !foreseen.changes.is_empty() {
        let said = [screen.say("would_change", &[])]
            .into_iter()
            .chain(in_words(foreseen.notes(screen.lang)));
        AppError::unless_agreed(said.collect(), &form.agreed)?;
    }
    let outcome = open.class.record_answers(&table)?;
    Ok(Next::page(open.url())
        .saying(screen.say("rows_recorded", &[("count", &outcome.students)]))
        .saying_all(in_words(outcome.notes(screen.lang)))
        .saying_all(work.notes()))
}

#[derive(Deserialize)]
struct WhichUpload {
    entry: EntryKey,
}

async fn undo(
    screen: Screen,
    open: OpenAssignment,
    InPath(which): InPath<WhichUpload>,
) -> Result<Next> {
    let changes = open.class.undo_upload(open.key, which.entry)?;
    Ok(Next::page(open.url())
        .saying(screen.say("upload_undone", &[]))
        .saying_all(screen.score_changes(&changes)))
}

/// A picture, or a page in it, that was not read.
#[derive(Serialize)]
pub(super) struct UnreadView {
    key: i64,
    said: String,
    has_picture: bool,
    /// Whose it may be, where its code did not say.
    missing: Option<String>,
}

impl UnreadView {
    pub(super) fn all_of(
        open: &OpenAssignment,
        assignment: &Assignment,
        screen: &Screen,
    ) -> Result<Vec<Self>> {
        let awaited = Vec::from_iter(assignment.awaited().map(|it| &it.student));
        let names = screen.lang.catalog().list(&awaited);
        let missing = screen.say("still_missing", &[("count", &awaited.len()), ("names", &names)]);
        let notes = open.class.unread(assignment, open.key)?.into_iter();
        let views = notes.map(|note| Self {
            missing: (note.whose == PageOwner::Unknown && !awaited.is_empty())
                .then(|| missing.clone()),
            key: note.key,
            said: note.said,
            has_picture: note.has_picture,
        });
        Ok(views.collect())
    }
}

async fn pointed_out(
    open: OpenAssignment,
    InPath(which): InPath<WhichNote>,
) -> Result<impl IntoResponse> {
    Ok(([(CONTENT_TYPE, "image/jpeg")], open.class.unread_picture(open.key, which.note)?))
}

#[derive(Deserialize)]
struct WhichNote {
    note: i64,
}

async fn dismiss(open: OpenAssignment, InPath(which): InPath<WhichNote>) -> Result<Next> {
    open.class.dismiss_unread(open.key, which.note)?;
    Ok(Next::page(open.url()))
}
