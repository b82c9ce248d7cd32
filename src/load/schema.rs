//! A JSON Schema of the worksheet file, for editors. It is built from the loader's own lists of
//! keys, and describes the plain spelling of each value; the loader forgives more.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Map, Value, json};

use super::exercise::exercise_keys;
use super::sheet::SHEET_KEYS;
use crate::catalog::Lang;
use crate::question::{MOVE_KEYS, QuestionKind, Shape};
use crate::rules::{Reason, Side};
use crate::words::Choice;
use crate::worksheet::{Layout, MoveStyle, Paper, PieceSet};

pub(crate) fn schema() -> Value {
    // A test holds the file to this shape.
    let mut known: Map<String, Value> =
        serde_yaml::from_str(include_str!("schema.yaml")).unwrap_or_default();
    let forms = || QuestionKind::ALL.iter().map(|kind| kind.form());
    let parts: BTreeSet<&str> = forms().flat_map(|form| form.parts).copied().collect();
    let codes: [(&str, Vec<&str>); 8] = [
        ("languages", Lang::names().collect()),
        ("layouts", Layout::names().collect()),
        ("papers", Paper::names().collect()),
        ("piece-sets", PieceSet::names().collect()),
        ("notations", MoveStyle::names().collect()),
        ("sides", Side::names().collect()),
        ("verdict", ["pass", "fail"].into_iter().chain(Reason::names()).collect()),
        ("parts", Vec::from_iter(parts)),
    ];
    known.extend(codes.map(|(name, codes)| (name.to_owned(), json!({"enum": codes}))));
    known.insert("moves".to_owned(), moves_or(mapping(MOVE_KEYS.iter().copied(), &[])));
    for (name, form) in QuestionKind::names().zip(forms()) {
        let mut question = mapping(form.keys.iter().copied(), form.required);
        for key in form.keys {
            let own = format!("{name}-{key}");
            if known.contains_key(&own) {
                question["properties"][key] = json!({"$ref": own});
            }
        }
        if !form.one_of.is_empty() {
            question["oneOf"] = each_required(form.one_of.iter().copied());
        }
        let claim = match form.shape {
            Shape::Verdict(_) => "verdict",
            Shape::Points => "points",
            Shape::Count => "count",
        };
        question["properties"]["expect"] =
            json!({"$ref": claim, "description": "Your claim about the answer."});
        question = if form.is_list { moves_or(question) } else { question };
        question["description"] = form.about.into();
        known.insert(name.to_owned(), question);
    }
    let mut exercise = mapping(exercise_keys(), &[]);
    exercise["allOf"] =
        json!([{"$ref": "position"}, {"oneOf": each_required(QuestionKind::names())}]);
    known.insert("exercise".to_owned(), exercise);

    let mut schema = mapping(SHEET_KEYS.iter().copied(), &["exercises"]);
    schema["$schema"] = "http://json-schema.org/draft-07/schema#".into();
    schema["title"] = "xqsheet worksheet".into();
    schema["definitions"] = known.into();
    complete_references(&mut schema);
    schema
}

fn mapping<'a>(keys: impl Iterator<Item = &'a str>, required: &[&str]) -> Value {
    let properties: BTreeMap<&str, Value> = keys.map(|key| (key, json!({"$ref": key}))).collect();
    json!({"type": "object", "properties": properties, "required": required, "additionalProperties": false})
}

fn each_required<'a>(keys: impl Iterator<Item = &'a str>) -> Value {
    keys.map(|key| json!({"required": [key]})).collect()
}

/// A move as text, a mapping, or a list of either.
fn moves_or(mapping: Value) -> Value {
    let one = json!({"anyOf": [{"type": "string"}, mapping]});
    json!({"anyOf": [one, {"type": "array", "items": one}]})
}

fn complete_references(value: &mut Value) {
    if let Some(Value::String(name)) = value.get_mut("$ref") {
        name.insert_str(0, "#/definitions/");
    }
    match value {
        Value::Object(entries) => entries.values_mut().for_each(complete_references),
        Value::Array(items) => items.iter_mut().for_each(complete_references),
        _ => {}
    }
}
