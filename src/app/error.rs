//! Why a request was not carried out. A handler returns the cause, and `put_into_words` says it in
//! the reader's language: as a page, or as JSON for the script that sent a form.

use axum::Json;
use axum::extract::{Extension, Request};
use axum::http::{Method, StatusCode};
use axum::middleware::Next;
use axum::response::{Html, IntoResponse, Response};
use serde::Serialize;

use super::extract::Visitor;
use super::view;
use crate::base::catalog::Lang;
use crate::base::diagnostic::{Diagnostic, Error, FileProblem};
use crate::base::words::stable_hash;
use crate::class::ClassProblem;
use crate::mark::grade::GradeProblem;
use crate::screens::{word, worded};

pub(super) type Result<T, E = AppError> = std::result::Result<T, E>;

const MOST_SENTENCES: usize = 8;

#[derive(Clone)]
pub(super) struct AppError {
    status: StatusCode,
    cause: Cause,
    /// The form's field that the message goes beside.
    field: Option<&'static str>,
}

#[derive(Clone)]
enum Cause {
    Problems(Error),
    /// A key of `templates/app/lang/`.
    Word(&'static str),
    Sentences(Vec<String>),
    /// What has changed since the form's page was opened.
    OutOfDate(Vec<String>),
    /// The form may be sent again with this text as its field `agreed`.
    Question {
        said: Vec<String>,
        agreed: String,
    },
}

/// What `forms.js` shows.
#[derive(Serialize)]
struct RefusedForm {
    field: Option<&'static str>,
    said: Vec<String>,
    /// Whether the page may link to the teacher's.
    is_inside: bool,
    /// If the refusal is a question, the form sends this value back to say yes.
    agreed: Option<String>,
    /// The address and the name of a page that helps. An empty address is the page itself, afresh.
    link: Option<[String; 2]>,
}

impl AppError {
    pub(super) fn with_status(status: StatusCode, key: &'static str) -> Self {
        Self { status, cause: Cause::Word(key), field: None }
    }

    pub(super) fn not_found() -> Self {
        Self::with_status(StatusCode::NOT_FOUND, "not_found")
    }

    /// Something that was sent cannot be used, for a reason in the app's own words.
    pub(super) fn word(key: &'static str) -> Self {
        Self::with_status(StatusCode::UNPROCESSABLE_ENTITY, key)
    }

    pub(super) fn sentences(all: Vec<String>) -> Self {
        Self { cause: Cause::Sentences(all), ..Self::word("") }
    }

    pub(super) fn out_of_date(said: Vec<String>) -> Self {
        Self { status: StatusCode::CONFLICT, cause: Cause::OutOfDate(said), field: None }
    }

    pub(super) fn is_out_of_date(&self) -> bool {
        matches!(&self.cause, Cause::Problems(error) if error.has(|it| matches!(it, ClassProblem::OutOfDate)))
    }

    /// Passes only if the teacher has agreed to these very sentences.
    pub(super) fn unless_agreed(said: Vec<String>, agreed: &str) -> Result<()> {
        Self::unless_agreed_to(&stable_hash(&said.concat()).to_string(), said, agreed)
    }

    /// The same, where `wanted` tells one occasion for a question from another.
    pub(super) fn unless_agreed_to(wanted: &str, said: Vec<String>, agreed: &str) -> Result<()> {
        if agreed == wanted {
            return Ok(());
        }
        let cause = Cause::Question { said, agreed: wanted.to_owned() };
        Err(Self { status: StatusCode::CONFLICT, cause, field: None })
    }

    pub(super) fn is_damage(&self) -> bool {
        matches!(&self.cause, Cause::Problems(error) if error.has(ClassProblem::is_damage))
    }

    /// Whether something is wrong with the teacher's file or disk.
    pub(super) fn is_trouble(&self) -> bool {
        self.status == StatusCode::INSUFFICIENT_STORAGE || self.is_damage()
    }

    pub(super) fn beside(self, field: &'static str) -> Self {
        Self { field: self.field.or(Some(field)), ..self }
    }

    /// For the log.
    pub(super) fn kind(&self) -> &'static str {
        match &self.cause {
            Cause::Problems(error) => error.0.first().map_or("", |it| it.kind()),
            Cause::Word(key) => key,
            Cause::Sentences(_) => "refused",
            Cause::OutOfDate(_) => "out-of-date",
            Cause::Question { .. } => "asked",
        }
    }

    pub(super) fn said(&self, lang: Lang) -> Vec<String> {
        match &self.cause {
            Cause::Problems(error) => {
                let errors = error.0.iter().filter(|it| it.is_error());
                errors.take(MOST_SENTENCES).map(|it| worded(lang, it)).collect()
            }
            Cause::Word(key) => vec![word(lang, key).to_owned()],
            Cause::Sentences(said) | Cause::OutOfDate(said) | Cause::Question { said, .. } => {
                said.clone()
            }
        }
    }

    /// For the refusals of axum and its layers, which have only a status.
    pub(super) fn of_status(status: StatusCode) -> Self {
        match status {
            StatusCode::PAYLOAD_TOO_LARGE => Self::with_status(status, "too_much"),
            StatusCode::METHOD_NOT_ALLOWED => Self::with_status(status, "not_found"),
            StatusCode::INTERNAL_SERVER_ERROR => Self::with_status(status, "went_wrong"),
            _ => Self::with_status(status, "not_arrived"),
        }
    }
}

/// Only 503 means that the same request may work a moment later.
impl<E: Into<Error>> From<E> for AppError {
    fn from(error: E) -> Self {
        let error: Error = error.into();
        if error.has(|it| matches!(it, ClassProblem::SeatTaken)) {
            return Self::word("name_moved");
        }
        let first = error.0.iter().find(|it| it.is_error());
        let status = first.and_then(status_of).unwrap_or(StatusCode::UNPROCESSABLE_ENTITY);
        Self { status, cause: Cause::Problems(error), field: None }
    }
}

/// `None` for a fault in what was sent.
fn status_of(error: &Diagnostic) -> Option<StatusCode> {
    match (error.problem(), error.problem(), error.problem()) {
        (Some(GradeProblem::NotInClass), _, _) => Some(StatusCode::NOT_FOUND),
        (_, Some(ClassProblem::ClassFileBusy), _) => Some(StatusCode::SERVICE_UNAVAILABLE),
        (_, Some(ClassProblem::ClassFileUnwritable { .. }), _)
        | (_, _, Some(FileProblem::CannotWrite { .. })) => Some(StatusCode::INSUFFICIENT_STORAGE),
        _ => None,
    }
}

impl IntoResponse for AppError {
    fn into_response(self) -> Response {
        (self.status, Extension(self)).into_response()
    }
}

pub(super) trait Beside<T> {
    /// Names the field that an error's message goes beside.
    fn beside(self, field: &'static str) -> Result<T>;
}

impl<T, E: Into<AppError>> Beside<T> for Result<T, E> {
    fn beside(self, field: &'static str) -> Result<T> {
        self.map_err(|error| error.into().beside(field))
    }
}

pub(super) async fn put_into_words(
    Extension(reader): Extension<Visitor>,
    request: Request,
    next: Next,
) -> Response {
    let is_state = request.uri().path().ends_with("/state");
    let wants_page = [Method::GET, Method::HEAD].contains(request.method()) && !is_state;
    let in_classes = request.uri().path().strip_prefix("/classes/");
    let class = in_classes.and_then(|rest| rest.split('/').next()).map(str::to_owned);
    let response = next.run(request).await;
    let status = response.status();
    let error = match response.extensions().get::<AppError>() {
        Some(error) => error.clone(),
        None if status.as_u16() < 400 => return response,
        None => AppError::of_status(status),
    };
    let said = match error.cause {
        // What is wrong with the teacher's files is not for the network to read.
        Cause::Problems(_) if !reader.is_teacher => {
            vec![word(reader.lang, "tell_teacher").to_owned()]
        }
        _ => error.said(reader.lang),
    };
    let agreed = match &error.cause {
        Cause::Question { agreed, .. } => Some(agreed.clone()),
        _ => None,
    };
    let link = class.filter(|_| error.is_damage()).map(|class| {
        [format!("/classes/{class}/recover"), word(reader.lang, "recover").to_owned()]
    });
    let is_stale = matches!(error.cause, Cause::OutOfDate(_));
    let link =
        link.or(is_stale.then(|| [String::new(), word(reader.lang, "look_again").to_owned()]));
    let refusal =
        RefusedForm { field: error.field, said, is_inside: reader.is_teacher, agreed, link };
    let body = if wants_page {
        Html(view::PAGES.render("message.html", reader.lang, &(), &refusal).unwrap_or_default())
            .into_response()
    } else {
        Json(refusal).into_response()
    };
    (status, Extension(error), body).into_response()
}
