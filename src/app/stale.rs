//! Forms from a page that is out of date. A page puts a `Seen` in `data-seen` round a form,
//! `forms.js` sends it back, `Class` refuses the change, and this says what has happened since.

use axum::extract::{FromRequestParts, Request, State};
use axum::http::HeaderMap;
use axum::middleware::Next;
use axum::response::Response;
use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};

use super::App;
use super::error::{AppError, Result};
use super::extract::{OpenClass, Screen};
use crate::base::catalog::Lang;
use crate::base::words::Choice;
use crate::class::{Fact, Seen};
use crate::screens::word;

const HEADER: &str = "x-seen";
const NOTHING: &str = "–";

/// For `data-seen`.
pub(super) fn attribute(seen: &Seen) -> String {
    BASE64_URL_SAFE_NO_PAD.encode(serde_json::json!(seen).to_string())
}

pub(super) fn seen_in(headers: &HeaderMap) -> Result<Option<Seen>> {
    let Some(value) = headers.get(HEADER).filter(|it| !it.is_empty()) else { return Ok(None) };
    let json = BASE64_URL_SAFE_NO_PAD.decode(value.as_bytes()).unwrap_or_default();
    serde_json::from_slice(&json).map_err(|_| AppError::word("not_arrived"))
}

pub(super) async fn explain(
    State(app): State<App>,
    request: Request,
    next: Next,
) -> Result<Response> {
    let Some(seen) = seen_in(request.headers())? else { return Ok(next.run(request).await) };
    let (mut parts, body) = request.into_parts();
    let screen = Screen::from_request_parts(&mut parts, &app).await?;
    let class = OpenClass::from_request_parts(&mut parts, &app).await?;
    let response = next.run(Request::from_parts(parts, body)).await;
    if !response.extensions().get::<AppError>().is_some_and(AppError::is_out_of_date) {
        return Ok(response);
    }
    let mut said = vec![screen.say("out_of_date", &[])];
    for (before, after) in class.changes_since(&seen)? {
        let (what, before) = in_words(&before, screen.lang);
        let (_, after) = in_words(&after, screen.lang);
        let has_no_before = before == after || before == NOTHING;
        let key = if has_no_before { "fact_touched" } else { "fact_changed" };
        said.push(screen.say(key, &[("what", &what), ("before", &before), ("after", &after)]));
    }
    Err(AppError::out_of_date(said))
}

/// What it is about, and its value.
fn in_words(fact: &Fact, lang: Lang) -> (&'static str, String) {
    let own = |key: &str| word(lang, key);
    let words = lang.catalog();
    let or_dash = |text: Option<String>| text.unwrap_or(NOTHING.to_owned());
    let yes_or_no = |is: &bool| words.word("answer", if *is { "yes" } else { "no" }).to_owned();
    match fact {
        Fact::Score(score) => (words.word("report", "score"), score.text(words)),
        Fact::Answers { latest, .. } => {
            let worded = |(way, at): (String, Option<String>)| {
                format!("{} {}", own(&format!("way_{way}")), at.unwrap_or_default())
            };
            (own("latest_answer"), or_dash(latest.clone().map(worded)))
        }
        Fact::Copy(copy) => (own("their_copy"), or_dash(copy.clone().map(|(_, stem)| stem))),
        Fact::Owner(name) => (words.word("page", "student"), or_dash(name.clone())),
        Fact::Name(name) => (words.word("page", "name"), name.clone()),
        Fact::Date(date) => (words.word("page", "date"), date.clone()),
        Fact::HasLeft(has_left) => (own("leaves"), yes_or_no(has_left)),
        Fact::Language(code) => {
            let name =
                code.as_deref().and_then(Lang::named).map(|it| word(it, "language_name").into());
            (own("language"), or_dash(name))
        }
        Fact::Paper(code) => (own("paper"), or_dash(code.as_ref().map(|it| it.to_uppercase()))),
        Fact::Pieces(code) => {
            (own("piece_set"), or_dash(code.as_ref().map(|it| own(&format!("set_{it}")).into())))
        }
        Fact::BlackAndWhite(is) => (own("plain"), yes_or_no(is)),
        Fact::Pinyin(is) => (own("pinyin"), yes_or_no(is)),
        Fact::CourseFile(file) => {
            (own("course"), file.clone().unwrap_or(own("built_in_course").into()))
        }
        Fact::Week(week) => (own("this_week"), week.to_string()),
        Fact::Moves { count, .. } => (own("moves_played"), count.to_string()),
        Fact::IsOpen(is) => (own("being_played"), yes_or_no(is)),
    }
}
