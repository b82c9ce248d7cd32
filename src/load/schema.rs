//! A JSON Schema of the worksheet file, for editors. It is built from the loader's own lists of
//! keys, and describes the plain spelling of each value; the loader forgives more.

use serde_json::{Map, Value, json};

use super::exercise::EXERCISE_KEYS;
use super::question::{ATTACKERS_KEYS, BLOCK_KEYS, DESTINATIONS_KEYS, MOVE_KEYS, PROPOSAL_KEYS, ROUTE_KEYS};
use super::sheet::{FORMAT, SHEET_KEYS};
use crate::catalog::Lang;
use crate::notation::Notation;
use crate::rules::{Reason, Side};
use crate::words::Choice;
use crate::worksheet::{Layout, Paper, PieceSet, QuestionKind};

pub(crate) fn schema() -> Value {
    let mut schema =
        json!({"$schema": "http://json-schema.org/draft-07/schema#", "title": "xqsheet worksheet"});
    let mut exercise = object(&EXERCISE_KEYS, &[], Value::Null);
    let one_of = |keys: Vec<&str>| json!({"oneOf": keys.iter().map(|key| json!({"required": [key]})).collect::<Value>()});
    exercise["allOf"] = json!([one_of(vec!["pieces", "fen"]), one_of(names::<QuestionKind>())]);
    if let (Some(schema), Value::Object(sheet)) =
        (schema.as_object_mut(), object(&SHEET_KEYS, &["exercises"], Value::Null))
    {
        schema.extend(sheet);
    }
    let per_language =
        json!({"type": "object", "propertyNames": {"enum": names::<Lang>()}, "additionalProperties": word()});
    schema["definitions"] = json!({"exercise": exercise, "text": {"anyOf": [word(), per_language]}});
    schema
}

fn names<T: Choice>() -> Vec<&'static str> {
    T::ALL.iter().map(|it| it.name()).collect()
}

/// YAML reads `id: 3` as a number.
fn word() -> Value {
    json!({"type": ["string", "number"]})
}

fn one_or_list(item: Value) -> Value {
    json!({"anyOf": [item, {"type": "array", "items": item}]})
}

/// `expect` is the one key whose form depends on where it stands.
fn object(keys: &[&str], required: &[&str], expect: Value) -> Value {
    let properties: Map<String, Value> =
        keys.iter().map(|key| ((*key).to_owned(), property(key, &expect))).collect();
    json!({"type": "object", "properties": properties, "required": required, "additionalProperties": false})
}

fn property(key: &str, expect: &Value) -> Value {
    let string = || json!({"type": "string"});
    let text = || json!({"allOf": [{"$ref": "#/definitions/text"}]});
    let point = || json!({"type": "string", "pattern": "^[a-iA-I][0-9]$"});
    let points = || json!({"anyOf": [{"type": "array", "items": point()}, {"type": ["string", "null"]}]});
    let count = || json!({"type": "integer", "minimum": 0});
    let flag = || json!({"type": "boolean"});
    let among = |names: Vec<&str>| json!({"enum": names});
    let written_or = |mapping: Value| one_or_list(json!({"anyOf": [string(), mapping]}));
    let (mut form, description) = match key {
        "format" => (json!({"const": FORMAT}), "The version of the file format."),
        "title" => (text(), "Plain text. Students see it."),
        "lang" => (among(names::<Lang>()), "The language of the pages."),
        "student" => (word(), "Whose copy this is."),
        "intro" => (text(), "Markdown, above the first exercise."),
        "sources" => (one_or_list(string()), "Where the rules can be read. Key only."),
        "example" => (
            json!({"allOf": [{"$ref": "#/definitions/exercise"}]}),
            "An exercise that students see with its answer.",
        ),
        "exercises" => (
            json!({"type": "array", "minItems": 1, "items": {"$ref": "#/definitions/exercise"}}),
            "In order.",
        ),
        "seed" | "generator" => (count(), "Written by `generate`."),
        "layout" => (among(names::<Layout>()), "How the page is arranged."),
        "paper" => (among(names::<Paper>()), "The paper size."),
        "piece_set" => (among(names::<PieceSet>()), "What is written on the pieces."),
        "notation" => (among(names::<Notation>()), "How moves are printed."),
        "black_and_white" => (flag(), "Print with no colour."),
        "id" => (word(), "Starts each question's label. By default, the place in the list."),
        "pieces" => (one_or_list(string()), "Such as `e4 rH, f4 bS`."),
        "fen" => (string(), "The position as a FEN, in place of `pieces`."),
        "side" => (among(names::<Side>()), "Whose moves those in WXF or Chinese are."),
        "any_placement" => (flag(), "Silences notes on pieces that no game could put there."),
        "after" => {
            (written_or(object(&MOVE_KEYS, &[], Value::Null)), "Moves played before the question is asked.")
        }
        "ask" => (
            one_or_list(among(vec!["result", "reason", "via", "candidates", "answer"])),
            "What the student gives.",
        ),
        "question" => (text(), "Markdown. Without it, the question is worded from the data."),
        "lesson" => (text(), "The point of the exercise in one line. Key only."),
        "explanation" => (text(), "Markdown. Key only."),
        "slot" => (word(), "Names the same idea in every variant."),
        "proposals" => {
            let verdict = among([vec!["pass", "fail"], names::<Reason>()].concat());
            (written_or(object(&PROPOSAL_KEYS, &[], verdict)), "Does each move pass, and why?")
        }
        "destinations" => (object(&DESTINATIONS_KEYS, &["from"], points()), "Where can this piece go?"),
        "attackers" => {
            (object(&ATTACKERS_KEYS, &["of"], points()), "Which pieces can capture the one on this point?")
        }
        "block" => (object(&BLOCK_KEYS, &[], points()), "Where would one more piece stop this move?"),
        "route" => {
            let moves = json!({"anyOf": [count(), {"enum": ["none", null]}]});
            (object(&ROUTE_KEYS, &["from", "to"], moves), "How few moves take this piece to that point?")
        }
        "move" => (string(), "Such as `e4-f6`, `H5+4` or `马五进四`."),
        "from" | "of" => (point(), "A point: file a-i, rank 0-9."),
        "to" => (string(), "A point; a proposal's may lie past the right or top edge."),
        "by" => (
            json!({"type": "array", "items": {"type": "integer"}, "minItems": 2, "maxItems": 2}),
            "Files right, ranks up.",
        ),
        "via" => (
            json!({"anyOf": [point(), {"enum": ["none", null]}]}),
            "Your claim about the leg, eye or first piece between.",
        ),
        "candidates" => (points(), "Your claim about the points that pass `board` and `shape`."),
        "expect" => (expect.clone(), "Your claim about the answer. Keys are always computed."),
        _ => (json!({}), ""),
    };
    form["description"] = description.into();
    form
}
