use serde_json::json;

use crate::support::{Desk, assert_has, checked, run};

#[test]
fn a_record_has_every_field() {
    let exercise = checked(
        "{id: 3, pieces: 'c2 rH, d2 bC, b0 rR', proposals: [c2-b4, c2-e3, {from: b0, by: [0, -1]}]}",
    );
    assert_eq!(exercise["missing_generals"], json!(["red", "black"]));
    let expected = json!({"label": "3B", "from": "c2", "to": "e3", "by": [2, 1], "result": "fail", "reason": "leg-blocked",
        "via": "d2", "via_holds": "enemy", "to_holds": "empty", "wxf": "H7+5", "chinese": "马七进五",
        "checks": {"board": {"status": "pass"}, "shape": {"status": "pass"}, "zone": {"status": "skipped"},
                   "path": {"status": "fail", "reason": "leg-blocked"}, "destination": {"status": "pass"}}});
    for (key, value) in expected.as_object().unwrap() {
        assert_eq!(&exercise["proposals"][1][key], value, "{key}");
    }
    assert_eq!(
        (&exercise["proposals"][2]["to"], &exercise["proposals"][2]["to_holds"]),
        (&json!(null), &json!(null))
    );
}

#[test]
fn attackers_use_their_own_legs() {
    assert_eq!(
        checked("{pieces: 'e9 bG, f7 rH, e8 bA', attackers: {of: e9}}")["attackers"]["answer"],
        json!(["f7"])
    );
    assert_eq!(
        checked("{pieces: 'e9 bG, f7 rH, f8 bR', attackers: {of: e9}}")["attackers"]["answer"],
        json!([])
    );
}

#[test]
fn a_block_is_any_empty_point_that_stops_the_move() {
    let block = |pieces, mv| {
        checked(&format!("{{pieces: '{pieces}', block: {{move: {mv}}}}}"))["block"]["answer"].take()
    };
    assert_eq!(block("c2 rH", "c2-d4"), json!(["c3"]));
    assert_eq!(block("b2 rC, b4 bS, b6 bR", "b2-b6"), json!(["b3", "b5"]));
    assert_eq!(block("e4 rS", "e4-e5"), json!([]));
}

#[test]
fn a_route_captures_only_with_its_last_move() {
    let route = |pieces, to| {
        checked(&format!("{{pieces: '{pieces}', route: {{from: a0, to: {to}}}}}"))["route"]["answer"].take()
    };
    assert_eq!(route("a0 rH", "c4"), json!(2));
    assert_eq!(route("a0 rH", "a0"), json!(0));
    assert_eq!(route("a0 rR, a1 bH, b0 bH", "a1"), json!(1));
    assert_eq!(route("a0 rR, a1 bH, b0 bH", "a2"), json!(null));
    assert_eq!(route("a0 rR, a5 rH", "a5"), json!(null));
    // The cannon has left a0, so it cannot be its own screen.
    assert_eq!(route("a0 rC, b0 bH", "b0"), json!(null));
}

#[test]
fn questions_are_asked_of_the_position_after_the_played_moves() {
    let exercise = checked("{pieces: 'c2 rH, c3 rS', after: [c3-c4], proposals: [c2-d4]}");
    assert_eq!(
        (&exercise["pieces"], &exercise["proposals"][0]["reason"]),
        (&json!({"c2": "rH", "c4": "rS"}), &json!("clear"))
    );
}

#[test]
fn pieces_and_moves_can_be_typed_in_many_ways() {
    let clean = checked("{pieces: 'e4 rH, f4 bS', proposals: [e4-f6]}");
    for pieces in [
        "rH e4; bS f4;",
        "E4 RH, F4 BP",
        "e4 red horse, f4 Black Soldier",
        "ｅ４　ｒＮ，ｆ４　ｂＳ",
    ] {
        assert_eq!(
            checked(&format!("{{pieces: '{pieces}', proposals: [e4-f6]}}")),
            clean,
            "{pieces}"
        );
    }
    for mv in [
        "e4f6",
        "e4 f6",
        "E4 TO F6",
        "e4xf6",
        "e4→f6",
        "e4–f6",
        "{from: e4, to: f6}",
        "{from: e4, by: [1, 2]}",
    ] {
        assert_eq!(
            checked(&format!("{{pieces: [e4 rH, f4 bS], proposals: [{mv}]}}")),
            clean,
            "{mv}"
        );
    }
    assert_eq!(checked("{fen: 9/9/9/9/9/4Hp3/9/9/9/9 b, proposals: e4-f6}"), clean);
}

#[test]
fn a_fen_loads_without_its_last_fields() {
    let sheet = run("check --position '3k5/9/9/9/9/9/9/9/9/R3K4 w' a0-a9 --format json").json();
    assert_eq!(sheet["exercises"][0]["pieces"], json!({"a0": "rR", "d9": "bG", "e0": "rG"}));
}

#[test]
fn ids_keep_the_text_that_was_typed_and_letters_go_past_z() {
    let exercise =
        checked(&format!("{{id: 1.10, pieces: a0 rR, proposals: [{}]}}", "a0-a1, ".repeat(27)));
    assert_eq!(exercise["proposals"][26]["label"], "1.10AA");
}

#[test]
fn impossible_placement_earns_a_note_and_no_error() {
    let sheet =
        |extra| format!("exercises: [{{pieces: 'd2 rE, b3 rS', proposals: [b3-b4]{extra}}}]");
    let noted = Desk::new().pipe("check -", &sheet(""));
    assert_eq!((noted.status, noted.err.matches("note:").count()), (0, 2));
    assert_has(&noted.err, &["Red's elephant on d2", "Red's soldier on b3"]);
    assert_eq!(Desk::new().pipe("check -", &sheet(", any_placement: true")).err, "");
    assert_has(
        &run("check --position 'a0 bH, a1 bH, a2 bH' a0-b2").err,
        &["Black's horse on a2 is one too many"],
    );
}

#[test]
fn pieces_may_run_over_several_lines() {
    for pieces in
        ["\n      e4 rH\n      f4 bS", "e4 rH, f4\n      bS", "|\n      e4 rH\n      f4 bS"]
    {
        let exercise = checked(&format!("proposals: [e4-g5]\n    pieces: {pieces}"));
        assert_eq!(exercise["pieces"], json!({"e4": "rH", "f4": "bS"}));
    }
}
