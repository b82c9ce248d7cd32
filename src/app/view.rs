//! The app's pages and words, all inside the binary.

use std::sync::{LazyLock, OnceLock};

use axum::http::header::CONTENT_TYPE;
use axum::response::{IntoResponse, Response};
use minijinja::value::{Kwargs, Serde};
use minijinja::{Environment, UndefinedBehavior, Value, context};
use serde::Serialize;

use super::error::{AppError, Result};
use super::reply::encoded;
use crate::base::catalog::{Catalog, Fillers, Lang, fill};
use crate::base::diagnostic::{Diagnostic, Error};
use crate::base::words::Choice;
use crate::render::RenderProblem;

macro_rules! embedded {
    ($($name:literal),* $(,)?) => { &[$(($name, include_str!(concat!("../../templates/app/", $name)))),*] };
}

const PAGES: &[(&str, &str)] = embedded![
    "layout.html",
    "parts.html",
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
const ASSETS: &[(&str, &str)] = embedded![
    "app.css",
    "bar.css",
    "icon.svg",
    "app.js",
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
    "referee.js",
];
/// In the order of `Lang`.
const WORDS: &[(&str, &str)] = embedded![
    "lang/en.yaml",
    "lang/zh-Hans.yaml",
    "lang/zh-Hant.yaml",
    "lang/vi.yaml",
    "lang/ar.yaml"
];

pub(crate) fn words(lang: Lang) -> &'static Catalog {
    static ALL: [OnceLock<Catalog>; Lang::ALL.len()] = [const { OnceLock::new() }; Lang::ALL.len()];
    ALL[lang as usize].get_or_init(|| Catalog::built_in(lang, WORDS[lang as usize].1))
}

static ENGINE: LazyLock<Environment> = LazyLock::new(|| {
    let mut engine = Environment::new();
    engine.set_undefined_behavior(UndefinedBehavior::SemiStrict);
    let mut syntax = minijinja::syntax::SyntaxConfig::builder();
    engine.set_syntax(syntax.trim_blocks(true).lstrip_blocks(true).build().unwrap_or_default());
    engine.set_loader(|name| Ok(PAGES.iter().find(|it| it.0 == name).map(|it| it.1.to_owned())));
    engine.add_filter("query", |text: &str| encoded(text));
    engine.add_filter("fill", |sentence: &str, values: Kwargs| {
        let isolated = |name: &str| {
            values.get::<Value>(name).ok().map(|it| {
                if it.is_number() { it.to_string() } else { format!("\u{2068}{it}\u{2069}") }
            })
        };
        fill(sentence, isolated)
    });
    engine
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

/// A page sees the fields of `place` and `view`, the app's words as `t`, and the worksheets' as `words`.
pub(super) fn render(
    name: &str,
    lang: Lang,
    place: &impl Serialize,
    view: &impl Serialize,
) -> Result<String, Error> {
    static COMMON: [OnceLock<Value>; Lang::ALL.len()] =
        [const { OnceLock::new() }; Lang::ALL.len()];
    let common = COMMON[lang as usize].get_or_init(|| {
        let langs =
            Vec::from_iter(Lang::ALL.iter().map(|it| [it.name(), word(*it, "language_name")]));
        context! {
            lang => lang.name(),
            dir => if lang.right_to_left() { "rtl" } else { "ltr" },
            langs => Value::from(Serde(langs)),
            t => Value::from(Serde(&words(lang).sections["app"])),
            words => Value::from(Serde(&lang.catalog().sections)),
        }
    });
    let all = minijinja::value::merge_maps([
        common.clone(),
        Value::from(Serde(place)),
        Value::from(Serde(view)),
    ]);
    let page = ENGINE.get_template(name).and_then(|it| it.render(all));
    Ok(page.map_err(|it| RenderProblem::BadTemplate { cause: format!("{it:#}") })?)
}

pub(super) fn word(lang: Lang, key: &str) -> &'static str {
    words(lang).word("app", key)
}

pub(super) fn say(lang: Lang, key: &str, fillers: &Fillers) -> String {
    words(lang).say("app", key, fillers)
}

/// A problem in the teacher's language, and in the app's terms. Mistakes that only typing into a
/// worksheet's file can make keep their English detail.
pub(super) fn worded(lang: Lang, problem: &Diagnostic) -> String {
    let text = problem.worded(lang, &words(lang).sections["problem"]).unwrap_or_else(|| {
        let line = problem.line().map(|line| say(lang, "on_line", &[("line", &line)]));
        format!("{} {problem}", line.as_deref().unwrap_or(word(lang, "went_wrong")))
    });
    let quotes = ["“\u{2068}", "\u{2069}”"].into_iter().cycle();
    text.split('`')
        .zip([""].into_iter().chain(quotes))
        .flat_map(|(part, quote)| [quote, part])
        .collect()
}

/// The same with its line, for a note that stands among others about one file.
pub(super) fn placed(lang: Lang, problem: &Diagnostic) -> String {
    let text = worded(lang, problem);
    let line = problem.line().map(|line| say(lang, "on_line", &[("line", &line)]));
    line.filter(|it| !text.starts_with(it)).map_or(text.clone(), |line| format!("{line} {text}"))
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::base::catalog::placeholders;

    #[test]
    fn every_language_has_every_word_and_none_is_unused() {
        let outline = |lang: Lang| {
            let all = words(lang).sections.values().flatten();
            Vec::from_iter(all.map(|(key, text)| {
                (
                    key,
                    BTreeSet::from_iter(
                        placeholders(text).into_iter().filter_map(|it| it.split('|').next()),
                    ),
                )
            }))
        };
        Lang::ALL
            .iter()
            .for_each(|lang| assert_eq!(outline(*lang), outline(Lang::English), "{lang:?}"));
        let files = walkdir::WalkDir::new(concat!(env!("CARGO_MANIFEST_DIR"), "/src/app"));
        let source: String = files
            .into_iter()
            .filter_map(|it| std::fs::read_to_string(it.ok()?.path()).ok())
            .collect();
        let pages: String = PAGES.iter().chain(ASSETS).map(|it| it.1).collect();
        let tokens = BTreeSet::from_iter(
            pages.split(|c: char| !c.is_ascii_alphanumeric() && !"_.".contains(c)),
        );
        let known = &words(Lang::English).sections["app"];
        for key in tokens.iter().filter_map(|it| it.strip_prefix("t.")) {
            assert!(known.contains_key(key), "{key}");
        }
        for key in known.keys() {
            let is_built = ["level_", "layout_", "how_", "way_", "set_", "aside_"]
                .iter()
                .any(|it| key.starts_with(it));
            assert!(
                is_built
                    || tokens.contains(&*format!("t.{key}"))
                    || source.contains(&format!("\"{key}\"")),
                "{key}"
            );
        }
    }
}
