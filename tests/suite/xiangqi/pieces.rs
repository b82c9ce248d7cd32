//! Each piece's edge cases, with answers worked out from the rules.

use xqsheet::{Check, Move, Position, Record};

fn record(pieces: &str, mv: &str) -> Record {
    let position: Position = pieces.parse().unwrap();
    position.check(position.read_move(mv, None).unwrap())
}

/// `cases` is a list of `move reason`, or `move reason via`.
#[track_caller]
fn assert_moves(pieces: &str, cases: &str) {
    for case in cases.split(", ") {
        let record = record(pieces, &case[..case.find(' ').unwrap()]);
        let via = record.via().map(|via| format!(" {via}")).unwrap_or_default();
        assert_eq!(
            &case[case.find(' ').unwrap() + 1..],
            format!("{}{via}", record.reason().code()),
            "{case}"
        );
    }
}

fn statuses(pieces: &str, mv: &str) -> String {
    let checks = [Check::Board, Check::Shape, Check::Zone, Check::Path, Check::Destination];
    checks.map(|check| record(pieces, mv).status(check).code()).join(" ")
}

#[test]
fn a_horse_is_stopped_by_its_own_leg_alone() {
    assert_moves(
        "c2 rH, d4 bS, b4 rS",
        "c2-d4 capture c3, c2-b4 friendly-destination c3, c2-e4 wrong-shape",
    );
    assert_moves(
        "i9 bH, h9 rC, h8 rR",
        "i9-g8 leg-blocked h9, i9-h7 clear i8, i9-j7 off-board, i9-h11 off-board",
    );
}

#[test]
fn an_elephant_needs_its_eye_and_its_own_half() {
    assert_moves(
        "c0 rE, d1 rH, g4 rE",
        "c0-e2 eye-blocked d1, c0-a2 clear b1, g4-e6 crosses-river f5, c0-d1 wrong-shape",
    );
    assert_moves("c5 bE, e7 rS", "c5-e3 crosses-river d4, c5-e7 capture d6");
}

#[test]
fn a_chariot_stops_at_the_first_piece() {
    assert_moves(
        "a0 rR, a3 rS, a6 bS, h0 bH",
        "a0-a2 clear, a0-a3 friendly-destination, a0-a9 path-blocked a3",
    );
    assert_moves(
        "a0 rR, h0 bH",
        "a0-h0 capture, a0-i0 path-blocked h0, a0-b1 wrong-shape, a0-a10 off-board",
    );
}

#[test]
fn a_cannon_captures_over_exactly_one_screen() {
    let pieces = "b2 rC, b5 bS, b8 bR, b9 bH, e2 rE, h2 rC";
    assert_moves(pieces, "b2-b4 clear, b2-b5 no-screen, b2-b6 path-blocked b5, b2-b8 capture b5");
    assert_moves(pieces, "b2-b9 too-many-screens b5, b2-h2 friendly-destination e2");
    assert_eq!(statuses(pieces, "b2-h2"), "pass pass skipped skipped fail");
}

#[test]
fn a_soldier_goes_sideways_only_across_the_river_and_never_back() {
    assert_moves(
        "e4 rS",
        "e4-e5 clear, e4-d4 soldier-sideways, e4-e3 soldier-backward, e4-f5 wrong-shape",
    );
    assert_moves(
        "e4 bS, a9 rS",
        "e4-d4 clear, e4-e3 clear, e4-e5 soldier-backward, a9-a10 off-board, a9-b9 clear",
    );
    assert_moves("e5 bS", "e5-f5 soldier-sideways");
}

#[test]
fn general_and_advisor_keep_to_their_own_palace() {
    assert_moves(
        "d2 rG, e8 bA",
        "d2-d3 leaves-palace, d2-c2 leaves-palace, d2-e2 clear, d2-e1 wrong-shape, e8-d7 clear",
    );
    assert_moves(
        "f7 bA, e8 rG",
        "f7-g6 leaves-palace, f7-e8 capture, f7-e7 wrong-shape, e8-e9 leaves-palace",
    );
}

#[test]
fn facing_generals_are_not_a_local_matter() {
    assert_moves("e9 bG, e0 rG, e5 rS", "e5-d5 clear");
}

#[test]
fn every_check_that_can_be_made_is_made() {
    assert_eq!(statuses("e4 rH, e5 bS, f6 rR", "e4-f6"), "pass pass skipped fail fail");
    assert_eq!(statuses("g4 rE, f5 bS, e6 rS", "g4-e6"), "pass pass fail fail fail");
    assert_eq!(statuses("e4 rH, e5 rS", "e4-e5"), "pass fail skipped skipped fail");
    assert_eq!(statuses("e4 rH", "e4-j5"), "fail fail skipped skipped skipped");
    assert_eq!(statuses("e4 rR", "e4-e4"), "pass fail skipped skipped skipped");
    assert_eq!(statuses("e4 rR", "a0-a1"), "skipped skipped skipped skipped skipped");
    assert_moves("e4 rR", "a0-a1 no-piece");
}

#[test]
fn nothing_wraps_round_an_edge() {
    let position: Position = "a0 rH".parse().unwrap();
    for (files, ranks) in [(-1, 2), (1, -2), (-2, 1), (127, -128)] {
        assert_eq!(
            position.check(Move::by("a0".parse().unwrap(), files, ranks)).reason().code(),
            "off-board"
        );
    }
}
