//! A diagnostic's words, from `templates/problems/`.

use std::collections::{BTreeMap, HashMap};
use std::sync::LazyLock;

use serde::Serialize;
use serde_json::Value;

use super::{Diagnostic, Phrase, Spot};
use crate::base::catalog::{Lang, fill};
use crate::base::words::{join, letter};

/// By kind: the message and, on a second line, the fix. A test holds the file to the enums.
pub(crate) static WORDING: LazyLock<HashMap<String, String>> = LazyLock::new(|| {
    serde_yaml::from_str(include_str!("../../../templates/problems/en.yaml")).unwrap_or_default()
});

/// A language, and its own wording of some kinds, each on one line with its fix.
#[derive(Clone, Copy)]
struct Speaker<'a>(Lang, Option<&'a BTreeMap<String, String>>);

const ENGLISH: Speaker = Speaker(Lang::English, None);

impl Speaker<'_> {
    /// One line of a problem's or phrase's wording, with its values filled in.
    fn say(self, values: &Value, line: usize) -> String {
        let text = |key: &str| values[key].as_str().unwrap_or_default();
        if text("kind") == "word" {
            return self.0.catalog().word(text("section"), text("key")).to_owned();
        }
        let lines = self.1.and_then(|own| own.get(text("kind"))).or(WORDING.get(text("kind")));
        fill(lines.and_then(|lines| lines.lines().nth(line)).unwrap_or_default(), |name| {
            let (name, between) =
                name.split_once('|').unwrap_or((name, self.0.catalog().word("join", "list")));
            values.get(name).map(|value| self.show(value, between))
        })
    }

    fn show(self, value: &Value, between: &str) -> String {
        match value {
            Value::String(text) => self.0.catalog().isolate(text.clone()),
            Value::Array(items) => join(items.iter().map(|item| self.show(item, between)), between),
            Value::Object(_) => self.say(value, 0),
            Value::Null => String::new(),
            Value::Bool(_) | Value::Number(_) => value.to_string(),
        }
    }
}

fn values(data: &impl Serialize) -> Value {
    serde_json::to_value(data).unwrap_or_default()
}

impl Diagnostic {
    /// What is wrong, in English.
    pub fn message(&self) -> String {
        self.said_by(ENGLISH)
    }

    /// What is wrong and its fix, if `wording` has this kind.
    #[cfg(any(feature = "serve", feature = "site"))]
    pub(crate) fn worded(&self, lang: Lang, wording: &BTreeMap<String, String>) -> Option<String> {
        wording.contains_key(self.kind()).then(|| self.said_by(Speaker(lang, Some(wording))))
    }

    fn said_by(&self, speaker: Speaker) -> String {
        let message = speaker.say(&self.problem.values(), 0).trim_end().to_owned();
        let Spot::Cell(row, column, heading) = self.spot.clone() else { return message };
        let heading = heading.map(|text| Phrase::Aside { text }.into());
        speaker.say(&values(&Phrase::InCell { row, column: letter(column), heading, message }), 0)
    }

    /// The likely fix, in English; empty if there is none to give.
    pub fn help(&self) -> String {
        ENGLISH.say(&self.problem.values(), 1)
    }
}
