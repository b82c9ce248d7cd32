//! The app's pages, scripts and styles, all inside the binary.

use std::sync::LazyLock;

use axum::http::header::CONTENT_TYPE;
use axum::response::{IntoResponse, Response};

use super::error::{AppError, Result};
use super::reply::encoded;
use crate::screens::{Pages, embedded};

const TEMPLATES: &[(&str, &str)] = embedded!["app":
    "layout.html",
    "bar.html",
    "message.html",
    "home.html",
    "roster.html",
    "class.html",
    "manage-class.html",
    "recover.html",
    "students.html",
    "lessons.html",
    "manage-sheets.html",
    "new.html",
    "editor.html",
    "puzzles.html",
    "assignment.html",
    "mark.html",
    "doubts.html",
    "names.html",
    "whose.html",
    "photos.html",
    "games.html",
    "play.html",
    "referee.html",
];
const ASSETS: &[(&str, &str)] = embedded!["app":
    "app.css",
    "bar.css",
    "icon.svg",
    "app.js",
    "dom.js",
    "forms.js",
    "class.js",
    "doubts.js",
    "mark.js",
    "names.js",
    "roster.js",
    "review.js",
    "photos.js",
    "preview.js",
    "editor.js",
    "draft.js",
    "questions.js",
    "../board/board-view.css",
    "../board/board-view.js",
    "play.css",
    "play.js",
    "table.js",
    "referee.js",
    "referee-page.js",
];

pub(super) static PAGES: LazyLock<Pages> = LazyLock::new(|| {
    let mut pages = Pages::new(TEMPLATES);
    pages.0.add_filter("query", |text: &str| encoded(text));
    pages
});

pub(super) fn asset(name: &str) -> Result<Response> {
    let kind = match name.rsplit('.').next() {
        Some("css") => "text/css; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => "text/javascript; charset=utf-8",
    };
    let (_, text) = ASSETS
        .iter()
        .find(|(path, _)| path.rsplit('/').next() == Some(name))
        .ok_or_else(AppError::not_found)?;
    Ok(([(CONTENT_TYPE, kind)], *text).into_response())
}
