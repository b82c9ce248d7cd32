//! What the app and the site share: their words, how a page is made, a game's table and the referee.

mod referee;
mod table;
mod words;

pub(crate) use self::referee::{Judgement, MoveToJudge, RefereeView};
pub(crate) use self::table::{Seating, TableView};
pub(crate) use self::words::{first_known, in_detail, placed, say, word, worded, words};

use std::sync::OnceLock;

use minijinja::value::{Kwargs, Serde};
use minijinja::{Environment, UndefinedBehavior, Value, context};
use serde::Serialize;

use crate::base::catalog::{Lang, fill};
use crate::base::diagnostic::Error;
use crate::base::words::Choice;
use crate::render::RenderProblem;

/// Some files of a folder of `templates/`, each with its name.
macro_rules! embedded {
    ($folder:literal: $($name:literal),* $(,)?) => {
        &[$(($name, include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/templates/", $folder, "/", $name)))),*]
    };
}
pub(crate) use embedded;

const SHARED_PAGES: &[(&str, &str)] =
    embedded!["app": "parts.html", "referee-board.html", "table.html"];

/// The templates of one way in.
pub(crate) struct Pages(pub(crate) Environment<'static>);

impl Pages {
    pub(crate) fn new(own: &'static [(&str, &str)]) -> Self {
        let mut engine = Environment::new();
        engine.set_undefined_behavior(UndefinedBehavior::SemiStrict);
        let mut syntax = minijinja::syntax::SyntaxConfig::builder();
        engine.set_syntax(syntax.trim_blocks(true).lstrip_blocks(true).build().unwrap_or_default());
        engine.set_loader(|name| {
            Ok(own.iter().chain(SHARED_PAGES).find(|it| it.0 == name).map(|it| it.1.to_owned()))
        });
        engine.add_filter("fill", |sentence: &str, values: Kwargs| {
            let isolated = |name: &str| {
                values.get::<Value>(name).ok().map(|it| {
                    if it.is_number() { it.to_string() } else { format!("\u{2068}{it}\u{2069}") }
                })
            };
            fill(sentence, isolated)
        });
        Self(engine)
    }

    /// A page sees the fields of `place` and `view`, the app's words as `t`, and the worksheets' as `words`.
    pub(crate) fn render(
        &self,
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
        let page = self.0.get_template(name).and_then(|it| it.render(all));
        Ok(page.map_err(|it| RenderProblem::BadTemplate { cause: format!("{it:#}") })?)
    }
}
