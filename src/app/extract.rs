//! What handlers take from an address: who is reading, and which class and assignment it names.

use std::ops::Deref;
use std::sync::Arc;

use axum::extract::{FromRequestParts, Path};
use axum::http::request::Parts;
use axum::response::Html;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::error::{AppError, Result};
use super::reply::encoded;
use super::{App, stale, view};
use crate::base::catalog::{Fillers, Lang};
use crate::base::diagnostic::Error;
use crate::class::{Class, ClassLook, ScoreChange};
use crate::mark::grade::{Assignment, AssignmentKey, StudentKey};
use crate::render::{Renderer, Templates};

/// Each router puts one on every request.
#[derive(Clone, Copy)]
pub(super) struct Visitor {
    pub(super) lang: Lang,
    pub(super) is_teacher: bool,
}

/// Makes pages and sentences in the reader's language.
pub(super) struct Screen {
    pub(super) lang: Lang,
    place: Address,
}

/// What every template knows of its address. Where there is no class or assignment, it is empty.
#[derive(Serialize)]
struct Address {
    path: String,
    is_shared: bool,
    class: String,
    class_url: String,
    assignment_url: String,
}

/// What stands above a printable document.
#[derive(Default, Serialize)]
pub(super) struct Bar {
    pub(super) back: String,
    pub(super) both_sides: bool,
    /// The paper that it must be printed on, at its own size.
    pub(super) paper: Option<&'static str>,
    /// For copies and their key, which of the two it is. Each leads to the other.
    pub(super) is_key: Option<bool>,
    /// Whether pinyin is on, if it can be.
    pub(super) pinyin: Option<bool>,
    /// The same for a link to the site.
    pub(super) link: Option<bool>,
    /// Whether the same address gives a Word file, and whether only this page can be scanned.
    pub(super) offers_word: bool,
    pub(super) scans: bool,
}

/// The class that an address names, as `{class}`. It can be used as a `Class`.
pub(super) struct OpenClass {
    pub(super) name: String,
    /// It knows what the form's page was showing.
    class: Class,
}

/// The assignment that an address names, as `{class}` and `{assignment}`.
pub(super) struct OpenAssignment {
    pub(super) class: OpenClass,
    pub(super) key: AssignmentKey,
}

/// As axum's `Path`, but an address that does not fit `T` is simply not found.
pub(super) struct InPath<T>(pub(super) T);

#[derive(Default, Deserialize)]
struct NamesInPath {
    class: Option<String>,
    assignment: Option<AssignmentKey>,
}

pub(super) fn class_url(class: &str) -> String {
    format!("/classes/{}", encoded(class))
}

pub(super) fn assignment_url(class: &str, key: AssignmentKey) -> String {
    format!("{}/assignments/{key}", class_url(class))
}

impl Screen {
    /// `template` is a file of `templates/app/`.
    pub(super) fn page(&self, template: &str, view: &impl Serialize) -> Result<Html<String>> {
        Ok(Html(view::PAGES.render(template, self.lang, &self.place, view)?))
    }

    /// A sentence of `templates/app/lang/`, with its `{placeholders}` filled.
    pub(super) fn say(&self, key: &str, fillers: &Fillers) -> String {
        crate::screens::say(self.lang, key, fillers)
    }

    /// A sentence for each.
    pub(super) fn score_changes(&self, changes: &[ScoreChange]) -> Vec<String> {
        changes
            .iter()
            .map(|it| crate::screens::worded(self.lang, &it.note(self.lang).into()))
            .collect()
    }

    /// For what children and families read, which is in the class's language and look.
    pub(super) fn renderer_for(&self, look: ClassLook) -> Renderer {
        let lang = look.lang.or(Some(self.lang));
        Renderer { lang, style: look.style(), pinyin: look.pinyin, ..Renderer::default() }
    }

    /// For boards and wording in the reader's language.
    pub(super) fn renderer(&self) -> Renderer {
        Renderer { lang: Some(self.lang), ..Renderer::default() }
    }

    /// One of the library's own documents, under a bar that prints it and leads back.
    pub(super) fn document(
        &self,
        bar: &Bar,
        renderer: Renderer,
        write: impl FnOnce(Renderer, &mut Vec<u8>) -> Result<(), Error>,
    ) -> Result<Html<Vec<u8>>> {
        let templates = Templates::with_bar(self.page("bar.html", bar)?.0);
        let mut page = Vec::new();
        write(Renderer { templates, ..renderer }, &mut page)?;
        Ok(Html(page))
    }
}

impl Bar {
    pub(super) fn back_to(address: String) -> Self {
        Self { back: address, ..Self::default() }
    }
}

impl OpenClass {
    pub(super) fn named(app: &App, name: &str) -> Result<Self> {
        Ok(Self { name: name.to_owned(), class: app.folder.class(name)?.having_seen(None) })
    }

    pub(super) fn url(&self) -> String {
        class_url(&self.name)
    }

    pub(super) fn shared(&self) -> Class {
        self.class.having_seen(None)
    }
}

impl Deref for OpenClass {
    type Target = Class;

    fn deref(&self) -> &Class {
        &self.class
    }
}

impl OpenAssignment {
    /// Its copies and marked papers, as they are now.
    pub(super) fn read(&self) -> Result<Arc<Assignment>> {
        Ok(self.class.assignment(self.key)?)
    }

    pub(super) fn url(&self) -> String {
        assignment_url(&self.class.name, self.key)
    }
}

impl<S: Sync> FromRequestParts<S> for Visitor {
    type Rejection = AppError;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self> {
        parts.extensions.get().copied().ok_or_else(AppError::not_found)
    }
}

impl<S: Send + Sync, T: DeserializeOwned + Send> FromRequestParts<S> for InPath<T> {
    type Rejection = AppError;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self> {
        let path = Path::from_request_parts(parts, state).await;
        path.map(|Path(value)| Self(value)).map_err(|_| AppError::not_found())
    }
}

impl<S: Send + Sync> FromRequestParts<S> for Screen {
    type Rejection = AppError;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self> {
        let reader = Visitor::from_request_parts(parts, state).await?;
        let InPath(in_path): InPath<NamesInPath> = InPath::from_request_parts(parts, state).await?;
        // The lessons belong to no class, but remember the one that the teacher came from.
        let in_query: NamesInPath =
            serde_html_form::from_str(parts.uri.query().unwrap_or_default()).unwrap_or_default();
        let class = in_path.class.or(in_query.class).unwrap_or_default();
        let place = Address {
            path: parts.uri.path().to_owned(),
            is_shared: !reader.is_teacher,
            class_url: if class.is_empty() { String::new() } else { class_url(&class) },
            assignment_url: in_path
                .assignment
                .map(|key| assignment_url(&class, key))
                .unwrap_or_default(),
            class,
        };
        Ok(Self { lang: reader.lang, place })
    }
}

impl FromRequestParts<App> for OpenClass {
    type Rejection = AppError;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self> {
        let InPath(named): InPath<NamesInPath> = InPath::from_request_parts(parts, app).await?;
        let name = named.class.unwrap_or_default();
        let class = app.folder.class(&name)?.having_seen(stale::seen_in(&parts.headers)?);
        Ok(Self { name, class })
    }
}

impl FromRequestParts<App> for OpenAssignment {
    type Rejection = AppError;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self> {
        let InPath(named): InPath<NamesInPath> = InPath::from_request_parts(parts, app).await?;
        let key = named.assignment.ok_or_else(AppError::not_found)?;
        Ok(Self { class: OpenClass::from_request_parts(parts, app).await?, key })
    }
}

/// An address's `{student}`.
#[derive(Deserialize)]
pub(super) struct WhichStudent {
    pub(super) student: StudentKey,
}
