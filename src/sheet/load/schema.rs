//! A JSON Schema of the worksheet file, for editors. It is built from the loader's own lists of
//! keys and codes. It suggests the plain spelling of each, and takes the others that the loader does.

use std::collections::BTreeSet;

use serde_json::{Map, Value, json};

use super::chapter::CHAPTER_KEYS;
use super::exercise::{Show, exercise_keys};
use super::question::RESULT_WORDS;
use super::sheet::SHEET_KEYS;
use crate::base::catalog::Lang;
use crate::base::words::{Choice, join};
use crate::sheet::question::{Form, MOVE_KEYS, QuestionKind, Shape};
use crate::sheet::worksheet::{
    Bottom, Extent, Handout, Layout, MoveStyle, PaperSize, PerPage, PieceSet,
};
use crate::xiangqi::notation::plain_name_words;
use crate::xiangqi::rules::{Reason, Side};
use crate::xiangqi::table_games::TableGame;

pub(crate) fn schema() -> Value {
    // A test holds the file to this shape.
    let mut known: Map<String, Value> =
        serde_yaml::from_str(include_str!("schema.yaml")).unwrap_or_default();
    let results = RESULT_WORDS.map(|(word, _)| word).into_iter();
    let codes: [(&str, Vec<&str>); 14] = [
        ("handouts", Handout::names().collect()),
        ("games", TableGame::all().iter().map(|it| it.name).collect()),
        ("languages", Lang::names().collect()),
        ("layouts", Layout::names().collect()),
        ("per-page-words", PerPage::names().collect()),
        ("windows", Extent::names().collect()),
        ("bottoms", Bottom::names().collect()),
        ("papers", PaperSize::names().collect()),
        ("piece-sets", PieceSet::names().collect()),
        ("notations", MoveStyle::names().collect()),
        ("sides", Side::names().collect()),
        ("boards", Show::names().collect()),
        ("flag-words", vec!["true", "false", "yes", "no"]),
        ("verdict-words", results.chain(Reason::names()).collect()),
    ];
    known.extend(codes.map(|(name, codes)| (name.to_owned(), one_of_these(&codes))));
    let word = join(plain_name_words().into_iter().map(any_spelling), "|");
    let name = format!("^ *(({word}|[rRbB]?[a-zA-Z])([-_ ]+|$)){{1,4}}$");
    let named = json!({"anyOf": [{"type": "string", "pattern": name}, {"$ref": "wide"}]});
    known.insert("named".to_owned(), named);
    known.insert("translations".to_owned(), mapping(Lang::names(), |_| "word".to_owned()));
    known.insert("moves".to_owned(), moves_or(with_a_move(keyed(MOVE_KEYS.iter().copied()))));
    for kind in QuestionKind::ALL {
        known.insert(kind.name().to_owned(), question(*kind, &known));
    }
    known.insert("exercise".to_owned(), exercise());
    let own_or_common = |key: &str| {
        Some(format!("chapter-{key}")).filter(|it| known.contains_key(it)).unwrap_or(key.into())
    };
    let mut chapter = mapping(CHAPTER_KEYS.iter().copied(), own_or_common);
    chapter["anyOf"] = json!([has("from"), has("exercises")]);
    known.insert("chapter".to_owned(), chapter);

    let others =
        "exercises chapters example pieces fen after piece home palace crossed of stars side"
            .split(' ');
    for key in others.chain(MOVE_KEYS.iter().copied()).chain(QuestionKind::names()) {
        known.insert(format!("has-{key}"), definition_of_has(key));
    }

    let mut schema = keyed(SHEET_KEYS.iter().copied());
    schema["oneOf"] = json!([has("exercises"), has("chapters")]);
    schema["not"] = json!({"allOf": [has("chapters"), has("example")]});
    schema["$schema"] = "http://json-schema.org/draft-07/schema#".into();
    schema["title"] = "xqsheet worksheet or book".into();
    schema["definitions"] = known.into();
    complete_references(&mut schema);
    schema
}

fn question(kind: QuestionKind, known: &Map<String, Value>) -> Value {
    let form = kind.form();
    let definition = |key: &str| match (key, form.shape) {
        ("expect", Shape::Verdict(_)) => "verdict".to_owned(),
        ("expect", Shape::Points) => "points".to_owned(),
        ("expect", Shape::Count) => "count".to_owned(),
        _ => Some(format!("{}-{key}", kind.name()))
            .filter(|it| known.contains_key(it))
            .unwrap_or(key.into()),
    };
    let mut question = mapping(form.keys.iter().copied(), definition);
    let mut rules = Vec::from_iter(form.required.iter().map(|key| has(key)));
    if !form.one_of.is_empty() {
        rules.push(json!({"oneOf": Vec::from_iter(form.one_of.iter().map(|key| has(key)))}));
    }
    if !rules.is_empty() {
        question["allOf"] = rules.into();
    }
    if form.keys.contains(&"move") {
        question = with_a_move(question);
    }
    if form.is_list {
        question = moves_or(question);
        question["minItems"] = 1.into();
    }
    question["description"] = form.about.into();
    question
}

fn exercise() -> Value {
    let mut exercise = keyed(exercise_keys());
    let with_its_parts = |kind: &QuestionKind| json!({"allOf": [has(kind.name())], "properties": {"ask": {"anyOf": [{"type": "null"}, parts(kind.form())]}}});
    let has_position = json!({"oneOf": [has("pieces"), has("fen")]});
    let asks_of_empty_board = json!({
        "allOf": [has("find"), {"not": {"anyOf": [has("pieces"), has("fen"), has("after")]}}],
        "properties": {"find": {"not": has("piece")}},
    });
    exercise["allOf"] = json!([
        {"anyOf": [has_position, asks_of_empty_board]},
        {"oneOf": Vec::from_iter(QuestionKind::ALL.iter().map(with_its_parts))},
        {"if": {"required": ["show"], "properties": {"show": {"const": "both"}}}, "then": has("after")},
    ]);
    exercise
}

/// What `ask` may hold for one kind: a list, or a text with commas.
fn parts(form: &Form) -> Value {
    let one = format!("({})", join(form.parts.iter().map(|it| any_spelling(it)), "|"));
    let listed =
        json!({"type": "string", "pattern": format!("^[\\s,;]*{one}([\\s,;]+{one})*[\\s,;]*$")});
    let some = json!({"anyOf": [one_of_these(form.parts), listed]});
    json!({"anyOf": [some, {"type": "array", "minItems": 1, "items": some}]})
}

/// A pattern for a code in any letter case, with `-`, `_` or a space between its words.
fn any_spelling(code: &str) -> String {
    let either = |c: char| match c {
        '-' | '_' | ' ' => "[-_ ]".to_owned(),
        _ if c.is_ascii_alphabetic() => {
            format!("[{}{}]", c.to_ascii_lowercase(), c.to_ascii_uppercase())
        }
        _ => c.to_string(),
    };
    code.chars().map(either).collect()
}

fn one_of_these(codes: &[&str]) -> Value {
    let codes = BTreeSet::from_iter(codes);
    let pattern = format!("^ *({}) *$", join(codes.iter().map(|it| any_spelling(it)), "|"));
    json!({"anyOf": [{"enum": codes}, {"type": "string", "pattern": pattern}, {"$ref": "wide"}]})
}

fn keyed<'a>(keys: impl Iterator<Item = &'a str>) -> Value {
    mapping(keys, str::to_owned)
}

/// `definition` names what each key holds. A key with nothing after it counts as absent, but for a claim.
fn mapping<'a>(keys: impl Iterator<Item = &'a str>, definition: impl Fn(&str) -> String) -> Value {
    let mut properties = Map::new();
    let mut other_spellings = Map::new();
    for key in keys {
        let given = json!({"$ref": definition(key)});
        let value =
            if key == "expect" { given } else { json!({"anyOf": [given, {"type": "null"}]}) };
        properties.insert(key.to_owned(), value.clone());
        other_spellings.insert(format!("^(?!{key}$){}$", any_spelling(key)), value);
    }
    json!({
        "type": "object",
        "properties": properties,
        "patternProperties": other_spellings,
        "additionalProperties": false,
    })
}

fn has(key: &str) -> Value {
    json!({"$ref": format!("has-{key}")})
}

/// That a mapping has a key, in some spelling, with a value.
fn definition_of_has(key: &str) -> Value {
    let plainly = json!({"required": [key], "properties": {key: {"not": {"type": "null"}}}});
    let respelt = json!({"not": {"patternProperties": {format!("^{}$", any_spelling(key)): {"type": "null"}}}});
    json!({"anyOf": [plainly, respelt]})
}

fn with_a_move(mut mapping: Value) -> Value {
    let none_of =
        |keys: &[&str]| json!({"not": {"anyOf": Vec::from_iter(keys.iter().map(|it| has(it)))}});
    mapping["oneOf"] = json!([
        {"allOf": [has("move"), none_of(&["from", "to", "by"])]},
        {"allOf": [has("from"), {"oneOf": [has("to"), has("by")]}, none_of(&["move"])]},
    ]);
    mapping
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
