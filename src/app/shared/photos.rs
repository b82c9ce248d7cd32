//! Photos of an assignment's pages, from the teacher's phone or dropped on her screen.

use std::sync::Arc;

use axum::extract::{DefaultBodyLimit, State};
use axum::response::Html;
use axum::routing::get;
use axum::{Json, Router};
use base64::prelude::{BASE64_STANDARD, Engine};
use serde::Serialize;

use super::Share;
use crate::app::error::{AppError, Result};
use crate::app::extract::Screen;
use crate::app::forms::{FormWithFiles, OnlyFiles, UploadedFile};
use crate::app::work::Work;
use crate::base::diagnostic::Quote;
use crate::base::files::shown;
use crate::class::{Class, PageOwner, Unread};
use crate::mark::grade::{Assignment, AssignmentKey, Holder};
use crate::mark::scan::{Crop, PictureOrigin, ScanProblem};
use crate::screens::worded;

/// For one reason why pictures were not read.
const MOST_NAMED: usize = 12;

pub(super) fn router() -> Router<Arc<Share>> {
    // The share's own limit stands.
    Router::new().route("/s/{secret}/", get(page).post(take).layer(DefaultBodyLimit::disable()))
}

/// What came of some pictures.
#[derive(Serialize)]
pub(in crate::app) struct PileView {
    /// For each copy that was recorded, whose it is and which pages were seen.
    pub(in crate::app) read: Vec<String>,
    /// The scores that they changed.
    pub(in crate::app) changes: Vec<String>,
    /// Why the rest were not.
    unread: Vec<String>,
    /// The addresses of pictures that show which pages those are.
    pointed_out: Vec<String>,
    pub(in crate::app) notes: Vec<String>,
    /// Whose pages have yet to come.
    awaited: Vec<String>,
}

async fn page(screen: Screen) -> Result<Html<String>> {
    screen.page("photos.html", &())
}

async fn take(
    State(share): State<Arc<Share>>,
    screen: Screen,
    upload: FormWithFiles<OnlyFiles>,
) -> Result<Json<PileView>> {
    share.check_running()?;
    let work = Work::new(screen.lang);
    Ok(Json(record_photos(&share.class, share.assignment()?, &upload.files, &screen, &work)?))
}

pub(in crate::app) fn record_photos(
    class: &Class,
    assignment: AssignmentKey,
    files: &[UploadedFile],
    screen: &Screen,
    work: &Work,
) -> Result<PileView> {
    if files.is_empty() {
        return Err(AppError::word("file_needed"));
    }
    let paths: Vec<_> = files.iter().map(|file| file.path.clone()).collect();
    let (scan, pile) = work.apart(|job| Ok(class.record_scan(assignment, &paths, job)?))?;
    let words = screen.lang.catalog();
    let place = |origin: &&PictureOrigin| {
        let file = files.iter().find(|file| shown(&file.path) == origin.file);
        let name = file.map_or("", |file| &file.name);
        match origin.is_one_of_many {
            true => words.say("review", "in-file", &[("file", &name), ("page", &origin.page)]),
            false => name.to_owned(),
        }
    };
    let now = class.assignment(assignment)?;
    let mut unread = Vec::new();
    let mut notes = Vec::new();
    for (problem, origins) in scan.unread_by_reason() {
        let other_code = match problem {
            ScanProblem::PageOfOtherSheet { code } => Some(code),
            _ => None,
        };
        if other_code.is_some() && other_code == class.code_of_more(assignment)?.as_ref() {
            notes.push(screen.say("more_not_marked", &[]));
            continue;
        }
        let other_assignment = other_code.map_or(Ok(None), |it| class.assignment_with_code(it))?;
        let why = match other_assignment {
            Some(name) => screen.say("page_of_assignment", &[("name", &name)]),
            None => worded(screen.lang, &problem.clone().into()),
        };
        let said_of = |origins: &[&PictureOrigin]| {
            let more = (origins.len() > MOST_NAMED).then(|| "…".to_owned());
            let places = words.list(origins.iter().take(MOST_NAMED).map(place).chain(more));
            screen.say("not_read", &[("files", &places), ("said", &why)])
        };
        let whose = whose_page(problem, &now);
        if *problem == ScanProblem::BlankPage {
            notes.push(said_of(&origins));
        } else if origins.len() > MOST_NAMED || origins.iter().all(|it| it.pointed_out.is_none()) {
            unread.push(Unread { said: said_of(&origins), whose, picture: None });
        } else {
            for origin in origins {
                let picture = Crop::side_by_side(&Vec::from_iter(&origin.pointed_out))?;
                unread.push(Unread { said: said_of(&[origin]), whose, picture });
            }
        }
    }
    let left_out = pile.left_out.into_iter().map(|problem| worded(screen.lang, &problem.into()));
    unread.extend(left_out.map(|said| Unread { said, whose: PageOwner::Nobodys, picture: None }));
    class.list_unread(&now, assignment, &unread)?;
    if !pile.read_before.is_empty() {
        let names = words.list(pile.read_before.iter().map(|it| holder_name(&now, *it, screen)));
        notes.push(screen.say("read_before", &[("names", &names)]));
    }
    notes.extend(work.notes());
    let read = pile.recorded.iter().map(|(holder, pages)| {
        let name = holder_name(&now, *holder, screen);
        screen.say("pages_read", &[("name", &name), ("pages", &words.list(pages))])
    });
    let names = now.public_names();
    let awaited = now.awaited().map(|it| names.of(&it.student).to_string()).collect();
    Ok(PileView {
        read: read.collect(),
        changes: screen.score_changes(&pile.changes),
        pointed_out: unread
            .iter()
            .flat_map(|it| &it.picture)
            .map(|it| format!("data:image/jpeg;base64,{}", BASE64_STANDARD.encode(it)))
            .collect(),
        unread: unread.into_iter().map(|it| it.said).collect(),
        notes,
        awaited,
    })
}

fn whose_page(problem: &ScanProblem, assignment: &Assignment) -> PageOwner {
    match problem {
        ScanProblem::NoPageCode | ScanProblem::AnotherPage => PageOwner::Unknown,
        ScanProblem::PageNotAligned { whose, .. } => {
            let mut students = assignment.students.iter();
            let owner = students.find(|it| Quote::from(it.student.to_string()) == *whose);
            owner.map_or(PageOwner::Nobodys, |it| PageOwner::Student(it.key))
        }
        _ => PageOwner::Nobodys,
    }
}

/// It may go over the network, so it has no more of an id than tells namesakes apart.
pub(in crate::app) fn holder_name(
    assignment: &Assignment,
    holder: Holder,
    screen: &Screen,
) -> String {
    let names = assignment.public_names();
    let name = match holder {
        Holder::Student(key) => {
            assignment.student(key).ok().map(|it| names.of(&it.student).to_string())
        }
        Holder::Nobody(copy) => {
            assignment.copy(copy).map(|it| screen.say("spare", &[("name", &it.file.stem)]))
        }
    };
    name.unwrap_or_default()
}
