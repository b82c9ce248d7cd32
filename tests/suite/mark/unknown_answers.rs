//! `?` in an answer table.

use serde_json::json;

use crate::support::{Desk, assert_has};

/// The legs of 1A, 1B and 2 are blocked.
const SHEET: &str = "exercises:
  - {pieces: 'e4 rH, e5 rS', proposals: [e4-f6, e4-d6, e4-g5]}
  - {pieces: 'c2 rH, c3 bS', ask: [result, reason, via], proposals: [c2-d4]}
  - {pieces: b0 rH, route: {from: b0, to: d4}}";

fn class(table: &str) -> Desk {
    let desk = Desk::with("sheet.yaml", SHEET);
    desk.write("marks.csv", table);
    desk
}

#[test]
fn an_unknown_answer_is_left_out_of_everything_and_named() {
    let desk = class(
        "student,1A,1B,1C,2,3\nMei,?,no,yes,？,؟\nJun,?,yes,yes,yes,2\nLi,?,?,?,?,?\nAn,?,,,,",
    );
    let graded = desk.run("grade sheet.yaml marks.csv --format json --follow-up next").json();
    let fields = |at: usize| {
        let keys = ["score", "out_of", "unmarked", "has_answers"];
        json!(keys.map(|key| &graded["students"][at][key]))
    };
    assert_eq!(fields(0), json!([2.0, 2, ["1A", "2", "3"], true]));
    assert_eq!(fields(1), json!([2.0, 4, ["1A"], true]));
    assert_eq!(fields(2), json!([0.0, 0, ["1A", "1B", "1C", "2", "3"], false]));
    assert_eq!(fields(3), json!([0.0, 4, ["1A"], true]));
    assert_eq!(graded["students"][0]["misconceptions"], json!([]));
    assert_eq!(desk.list("next").len(), 4);
    assert!(!desk.read("next/01.yaml").contains("route"), "Mei is not known to have missed it");

    let known = "Not marked, since the answer is not known: 1A, 2, 3";
    assert_has(
        &desk.run("grade sheet.yaml marks.csv").ok(),
        &["Mei: 2 right, 3 not marked", known, "Li: Not marked"],
    );
    let book = desk.run("grade sheet.yaml marks.csv --format csv").ok();
    assert_has(
        &book,
        &[
            "marked_on,unmarked\n",
            "Mei,sheet,\"2 right, 3 not marked\",,,,,results alone,1A 2 3\n",
            "Li,sheet,,0,,",
        ],
    );
    let report = desk.run("grade sheet.yaml marks.csv --format html").ok();
    assert_has(&report, &[known, "Unfinished (3)", "1 of 1 missed", "1 of 2 missed"]);
    assert!(!report.contains("%</b>") && !report.contains("No help needed"), "nobody has finished");
    assert!(!report.contains("<bdi>1A</bdi>") && !report.contains("Everything right"));
}

#[test]
fn the_list_of_wrong_questions_settles_only_those_on_it() {
    let desk = class("student,wrong,1A,1B\nMei,1A,?,?");
    let mei = &desk.run("grade sheet.yaml marks.csv --format json").json()["students"][0];
    assert_eq!(json!([mei["score"], mei["out_of"], mei["unmarked"]]), json!([3.0, 4, ["1B"]]));
}
