//! Check, Learn, Play and Make give what the commands give.

use serde_json::{Value, json};

use super::{ask, field, refusal};
use crate::support::{Desk, assert_has, built_in_sheets};

const LANGS: [&str; 5] = ["en", "zh-Hans", "zh-Hant", "vi", "ar"];

fn made(lang: &str, mut order: Value) -> Value {
    order["ask"] = json!("sheet");
    ask(lang, order)
}

#[test]
fn every_screen_opens_in_every_language() {
    for lang in LANGS {
        for screen in ["frame", "home", "check", "learn", "games", "make"] {
            assert!(field(&ask(lang, json!({"ask": screen})), "html").len() > 200);
        }
    }
    assert_has(
        &field(&ask("de-DE,zh-TW,en", json!({"ask": "frame"})), "html"),
        &["lang=\"zh-Hant\" dir"],
    );
}

#[test]
fn each_week_has_a_lesson_two_sheets_and_boards_that_are_always_new() {
    for (number, lang) in (1..=16).zip(LANGS.into_iter().cycle()) {
        let page = |part: &str, seed: u32| {
            field(
                &ask(lang, json!({"ask": "task", "part": part, "number": number, "seed": seed})),
                "page",
            )
        };
        assert_has(&field(&ask(lang, json!({"ask": "week", "week": number})), "html"), &["<svg"]);
        assert_has(&page("lesson", 0), &["application/json"]);
        assert_ne!(page("sheet", 0), page("more", 0));
        assert_ne!(page("new", 1), page("new", 2), "week {number}");
    }
    assert_has(&refusal(&ask("en", json!({"ask": "week", "week": 17}))), &["17"]);
}

#[test]
fn the_built_in_sheets_and_keys_are_the_commands_byte_for_byte() {
    for (path, lang) in built_in_sheets().into_iter().zip(LANGS.into_iter().cycle()) {
        let (desk, name) = (Desk::new(), path.file_stem().unwrap().to_str().unwrap().to_owned());
        desk.run(&format!("render {name} --lang {lang} --format html")).ok();
        for (is_key, file) in
            [(false, format!("student/{name}")), (true, format!("teacher/{name}-key"))]
        {
            let reply = made(lang, json!({"from": "sheet", "sheet": name, "is_key": is_key}));
            assert!(field(&reply, "page") == desk.read(&format!("out/{file}.html")), "{file}");
        }
    }
}

#[test]
fn each_verdict_on_the_built_in_sheets_is_the_one_that_check_gives() {
    let mut moves = 0;
    for path in built_in_sheets() {
        let checked = Desk::new().run(&format!("check '{}' --format json", path.display())).json();
        let exercises = checked["exercises"].as_array().unwrap().iter();
        for exercise in exercises.filter(|it| it["missing_generals"] != json!([])) {
            let records = exercise["proposals"].as_array().into_iter().flatten();
            for record in records.filter(|it| it["to"].is_string()) {
                let mv = format!("{}-{}", field(record, "from"), field(record, "to"));
                let pieces = &exercise["fen"];
                let reply =
                    ask("en", json!({"ask": "judge", "pieces": pieces, "turn": "red", "move": mv}));
                let passes = record["result"] == "pass";
                assert_eq!(reply["played"].is_array(), passes, "{record} {reply}");
                let said = if passes { &reply["said"][1] } else { &reply["refused"]["said"] };
                assert_eq!(said, &record["why"]);
                moves += 1;
            }
        }
    }
    assert!(moves > 60);
}

#[test]
fn a_typed_sheet_gets_its_errors_with_their_lines_and_its_text_stays_text() {
    let typed =
        |yaml: &str, names: &str| made("en", json!({"from": "own", "yaml": yaml, "names": names}));
    let sheet = "title: <b>Ours</b>\nexercises:\n  - pieces: e4 rH, e5 bS\n    proposals: [{move: e4-f6, expect: leg-blocked}]\n";
    let page = field(&typed(sheet, "Mei\nJun"), "page");
    assert_has(&page, &["&lt;b&gt;Ours", "Mei", "Jun"]);
    assert_has(&field(&typed(sheet, "Chen, Mei\nJun\nJun"), "page"), &["Chen, Mei", "Jun"]);
    assert_has(&refusal(&typed(&sheet.replace("e5", "e10"), "")), &["3", "e10"]);
    assert_has(&refusal(&typed(&sheet.replace("leg-blocked", "clear"), "")), &["4", "leg-blocked"]);
}

#[test]
fn a_game_is_played_against_the_opponent_and_taken_back() {
    let table = |moves: &Value, action: Value| {
        let game = json!({"ask": "table", "name": "real-game", "against": "2", "side": "red", "seed": 1, "moves": moves, "action": action});
        ask("en", game)
    };
    let refused = table(&json!([]), json!({"move": "b0-d1"}));
    assert_has(&field(&refused["table"]["refused"], "said"), &["blocks the leg"]);
    let moved = table(&refused["moves"], json!({"move": "b0-c2"}));
    assert_eq!((&moved["moves"], &moved["table"]["mayMove"]), (&json!(["b0-c2"]), &json!(false)));
    let replied = table(&moved["moves"], json!("computers-move"));
    assert_eq!(replied["moves"].as_array().unwrap().len(), 2);
    assert_eq!(table(&replied["moves"], json!("take-back"))["moves"], json!([]));
}
