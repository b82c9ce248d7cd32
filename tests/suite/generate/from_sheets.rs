//! `generate --from`.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::support::{Desk, assert_has, run};

const MINE: &str = "title: Mine
lang: vi
student: Lan
paper: letter
intro: A rule.
example: {pieces: e4 rH, proposals: [e4-f6]}
exercises:
  - {id: a-1, pieces: 'b0 rH, b1 bS', proposals: [{move: b0-c2, expect: fail, via: b1}, {move: b0-d1, expect: clear}]}
  - {id: b, pieces: 'a0 rH, c0 rR', after: [c0-b0], destinations: {from: a0, candidates: [b2, c1], expect: [b2]}, ask: [candidates, answer]}
  - {id: c, pieces: c4 rS, proposals: [{move: c4-c5, expect: clear}], explanation: It goes up to c5.}
  - {id: d, pieces: [], find: {home: red cannon, expect: [b2, h2]}}
";

fn parsed(yaml: &str) -> Value {
    serde_yaml::from_str(yaml).unwrap()
}

fn each<'a>(sheet: &'a Value, key: &str) -> Vec<&'a Value> {
    sheet["exercises"].as_array().unwrap().iter().map(|it| &it[key]).collect()
}

#[test]
fn chosen_exercises_are_renumbered_in_the_order_given() {
    let desk = Desk::with("my sheet.yaml", MINE);
    let yaml = desk.run("generate --from horse-leg:2,1 'my sheet.yaml:d,A-1-b' --title Mix").ok();
    let sheet = parsed(&yaml);
    assert_eq!(json!(each(&sheet, "id")), json!([1, 2, 3, 4, 5]));
    assert_eq!(
        json!(each(&sheet, "pieces")),
        json!(["e4 rH, e5 rS", "e4 rH", null, "b0 rH, b1 bS", "a0 rH, c0 rR"])
    );
    assert!(sheet["title"] == "Mix" && sheet["intro"].is_null() && sheet["example"].is_null());
    let line = yaml.lines().next().unwrap().strip_prefix("# xqsheet ").unwrap();
    assert_eq!(desk.run(&line.replace('"', "'")).ok(), yaml);
}

#[test]
fn one_whole_sheet_keeps_all_but_its_student() {
    let desk = Desk::with("mine.yaml", MINE);
    let sheet = parsed(&desk.run("generate --from mine.yaml").ok());
    let kept = ["title", "lang", "paper", "intro", "student"].map(|key| &sheet[key]);
    assert_eq!(json!(kept), json!(["Mine", "vi", "letter", "A rule.", null]));
    assert_eq!(sheet["example"]["pieces"], "e4 rH");
    assert_eq!(parsed(&desk.run("generate --from mine.yaml --lang en").ok())["lang"], "en");
}

#[test]
fn copies_are_turned_with_true_claims_but_prose_stays_as_written() {
    let desk = Desk::with("mine.yaml", MINE);
    desk.run("generate --from mine.yaml --variants 16 --shuffle --seed 1 --out week").ok();
    desk.run("verify week").ok();
    let (mut corners, mut homes) = (BTreeSet::new(), BTreeSet::new());
    for file in desk.files("week") {
        for exercise in parsed(&desk.read(&file))["exercises"].as_array().unwrap() {
            if exercise["after"].is_array() {
                corners.insert(exercise["destinations"]["expect"].to_string());
            } else if exercise["find"].is_object() {
                homes.insert(exercise["find"]["home"].to_string());
            } else if exercise["explanation"].is_string() {
                assert_eq!(exercise["pieces"], "c4 rS");
            }
        }
    }
    assert_eq!(Vec::from_iter(corners).concat(), r#"["b2"]["b7"]["h2"]["h7"]"#);
    assert_eq!(homes.len(), 2);
}

#[test]
fn a_lessons_named_copies_differ_and_share_their_slots() {
    let names = Vec::from_iter((1..=45).map(|number| format!("Child {number}")));
    let desk = Desk::with("class.txt", names.join("\n"));
    let ran = desk.run("generate --from cannon --roster class.txt --seed 1 --out week");
    assert!(ran.status == 0 && !ran.err.contains("different"), "{}", ran.err);
    let sheets = Vec::from_iter(desk.files("week").iter().map(|file| parsed(&desk.read(file))));
    let orders = BTreeSet::from_iter(sheets.iter().map(|it| json!(each(it, "pieces")).to_string()));
    assert_eq!(orders.len(), 45);
    let slots = |sheet: &Value| {
        let text = sheet.to_string();
        let named = text.split("\"slot\":\"").skip(1).map(|rest| rest.split('"').next().unwrap());
        BTreeSet::from_iter(named.map(|slot| slot.to_owned()))
    };
    assert!(slots(&sheets[0]).contains("cannon-9C"));
    assert!(sheets.iter().all(|it| slots(it) == slots(&sheets[0]) && it["example"].is_object()));
    let few = run("generate --from horse-leg:2,7 --variants 3 --out week");
    assert_has(&few.err, &["only 2 can be different"]);
}

#[test]
fn what_cannot_be_chosen_is_refused() {
    let desk = Desk::with("mine.yaml", MINE);
    desk.run("generate --from cannon:11").refused(&["cannon", "`11`", "9, 10"]);
    desk.run("generate --from cannon:").refused(&["list ids"]);
    desk.run("generate --from cannon:5-2").refused(&["backward"]);
    desk.run("generate --from canon:2").refused(&["cannon"]);
    for flag in ["--piece horse", "--level easy", "--kind all", "--with horse", "--reason clear"] {
        desk.run(&format!("generate --from cannon {flag}")).refused(&["cannot be used with"]);
    }
    desk.run("generate --from mine.yaml:b --out mine.yaml --force").refused(&["being read"]);
    assert_eq!(desk.read("mine.yaml"), MINE);
    desk.run("generate --variants 2 --out week").ok();
    desk.run("generate --from week").refused(&["2 worksheets"]);
    desk.write("wrong.yaml", MINE.replace("expect: fail", "expect: pass"));
    let wrong = desk.run("generate --from wrong.yaml:d");
    assert_eq!((wrong.status, wrong.out.as_str()), (1, ""));
    assert_has(&wrong.err, &["wrong.yaml:8"]);
}

#[test]
fn a_sheet_in_its_authors_words_is_neither_turned_nor_shuffled() {
    let boards = "exercises:
  - {pieces: a3 rS, proposals: [a3-a4]}
  - {pieces: c6 rS, proposals: [c6-c5]}";
    let orders = |heading: &str, flags: &str| {
        let desk = Desk::with("mine.yaml", format!("{heading}\n{boards}"));
        desk.run(&format!("generate --from mine.yaml --variants 6 --seed 1 --out week {flags}"))
            .ok();
        let sheets = desk.files("week").into_iter().map(|file| parsed(&desk.read(&file)));
        BTreeSet::from_iter(sheets.map(|sheet| json!(each(&sheet, "pieces")).to_string()))
    };
    for words in
        ["intro: You play Red.", "title: Red's soldiers", "generator: 2\nintro: You play Red."]
    {
        assert_eq!(Vec::from_iter(orders(words, "")), [r#"["a3 rS","c6 rS"]"#]);
    }
    assert!(orders("intro: You play Red.", "--shuffle").len() > 2 && orders("", "").len() > 2);

    let desk = Desk::new();
    desk.run("generate --seed 1 --title Monday --out made.yaml").ok();
    desk.run("generate --from made.yaml --variants 2 --seed 1 --out week").ok();
    assert_ne!(
        parsed(&desk.read("week/01.yaml"))["exercises"],
        parsed(&desk.read("week/02.yaml"))["exercises"]
    );
}

#[test]
fn what_a_selection_leaves_out_is_said() {
    let desk = Desk::with("mine.yaml", MINE);
    assert_has(
        &desk.run("generate --from soldier mine.yaml").err,
        &[
            "soldier: note: its rule and worked example are left out",
            "book",
            "mine.yaml: note: its exercises have new numbers",
        ],
    );
    assert_eq!(desk.run("generate --from soldier").err, "");
}
