//! Photos of an assignment's pages, from the teacher's phone or dropped on her screen.

use std::sync::Arc;

use axum::extract::{DefaultBodyLimit, State};
use axum::response::Html;
use axum::routing::get;
use axum::{Json, Router};
use serde::{Deserialize, Serialize};

use super::Share;
use crate::class::Class;
use crate::files::shown;
use crate::grade::AssignmentKey;
use crate::scan::Origin;
use crate::serve::error::{AppError, Result};
use crate::serve::extract::Screen;
use crate::serve::forms::{Upload, UploadedFile};
use crate::serve::view::worded;
use crate::serve::work::Work;

/// For one reason why pictures were not read.
const MOST_NAMED: usize = 12;

pub(super) fn router() -> Router<Arc<Share>> {
    // The share's own limit stands.
    Router::new().route("/s/{secret}/", get(page).post(take).layer(DefaultBodyLimit::disable()))
}

/// What came of some pictures.
#[derive(Serialize)]
pub(in crate::serve) struct Pile {
    /// How many copies they showed.
    pub(in crate::serve) read: usize,
    pub(in crate::serve) said: Vec<String>,
}

#[derive(Deserialize)]
struct OnlyFiles {}

async fn page(screen: Screen) -> Result<Html<String>> {
    screen.page("photos.html", &())
}

async fn take(
    State(share): State<Arc<Share>>,
    screen: Screen,
    upload: Upload<OnlyFiles>,
) -> Result<Json<Pile>> {
    share.check_running()?;
    let work = Work::new(screen.lang);
    Ok(Json(record_photos(&share.class, share.assignment, &upload.files, &screen, &work)?))
}

pub(in crate::serve) fn record_photos(
    class: &Class,
    assignment: AssignmentKey,
    files: &[UploadedFile],
    screen: &Screen,
    work: &Work,
) -> Result<Pile> {
    if files.is_empty() {
        return Err(AppError::word("file_needed"));
    }
    let paths: Vec<_> = files.iter().map(|file| file.path.clone()).collect();
    let scan = work.apart(|job| Ok(class.record_scan(assignment, &paths, job)?))?;
    let words = screen.lang.catalog();
    let place = |origin: &&Origin| {
        let file = files.iter().find(|file| shown(&file.path) == origin.file);
        let name = file.map_or("", |file| &file.name);
        match origin.is_one_of_many {
            true => words.say("review", "in-file", &[("file", &name), ("page", &origin.page)]),
            false => name.to_owned(),
        }
    };
    let mut said = Vec::new();
    for (problem, origins) in scan.unread_by_reason() {
        let more = (origins.len() > MOST_NAMED).then(|| "…".to_owned());
        let places = words.list(origins.iter().take(MOST_NAMED).map(place).chain(more));
        let why = worded(screen.lang, &problem.clone().into());
        said.push(screen.say("not_read", &[("files", &places), ("said", &why)]));
    }
    said.extend(work.notes());
    Ok(Pile { read: scan.copies.len(), said })
}
