//! `find`, `captures`, `protectors`, `read` and `tour`. The answers were worked out by hand.

use std::collections::HashSet;

use proptest::prelude::*;
use serde_json::{Value, json};
use xqsheet::{Move, Point, Position, Worksheet};

use crate::support::{Desk, KINDS, assert_has, checked, positions, seeded};

const START: &str = "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR";

const SHEET: &str = "exercises:
  - {pieces: 'b0 rH, h9 bH, a0 rR', find: {piece: horse, expect: [b0, h9]}}
  - {find: {home: black cannon, expect: [b7, h7]}}
  - {find: {palace: red}}
  - {pieces: 'c2 rH, d2 rS, b4 bS, e3 bC', any_placement: true, captures: {by: red, expect: [b4]}}
  - {pieces: 'e4 rS, e0 rR, d2 rH, d3 bC', protectors: {of: e4, expect: [e0]}}
  - {pieces: 'h0 rH, b9 bH', read: {move: 马二进三, expect: g2}}
  - {pieces: 'a0 rH', tour: {from: a0, stars: [c4, b2], expect: 2}}
";

fn load(yaml: &str) -> Worksheet {
    Worksheet::from_yaml("a.yaml", yaml).unwrap()
}

fn asked(pieces: &str, kind: &str, question: &str) -> Value {
    checked(&format!("{{pieces: '{pieces}', {kind}: {{{question}}}}}"))[kind].take()
}

fn answer(pieces: &str, kind: &str, question: &str) -> Value {
    asked(pieces, kind, question)["answer"].take()
}

#[test]
fn find_takes_one_side_or_both_and_needs_no_pieces_for_the_empty_board() {
    let find = |question| answer("b0 rH, h9 bH, a0 rR", "find", question);
    assert_eq!(find("piece: horse"), json!(["b0", "h9"]));
    assert_eq!(find("piece: Black  Horse"), json!(["h9"]));
    assert_eq!(find("piece: rR"), json!(["a0"]));
    assert_eq!(find("piece: cannon"), json!([]));
    assert_eq!(
        checked("{find: {palace: black}}")["find"]["answer"],
        json!(["d7", "d8", "d9", "e7", "e8", "e9", "f7", "f8", "f9"])
    );
}

#[test]
fn homes_are_where_the_starting_position_has_its_pieces() {
    let start: Position = START.parse().unwrap();
    for (kind, side) in KINDS.iter().flat_map(|it| ["red", "black", ""].map(|side| (*it, side))) {
        let own =
            start.pieces().filter(|it| it.1.kind() == kind && it.1.side().code().contains(side));
        let found = checked(&format!("{{find: {{home: {side} {}}}}}", kind.code()));
        assert_eq!(found["find"]["answer"], Value::from_iter(own.map(|it| it.0.to_string())));
    }
}

#[test]
fn captures_are_the_enemies_that_any_piece_reaches() {
    let at_start = checked(&format!("{{fen: {START}, captures: {{by: black}}}}"));
    assert_eq!(at_start["captures"]["answer"], json!(["b0", "h0"]));
    let pieces = "c2 rH, d2 rC, b4 bS, e3 bC, d7 bR";
    assert_eq!(answer(pieces, "captures", "by: red"), json!(["b4"]));
    assert_eq!(answer(pieces, "captures", "by: black"), json!(["d2"]));
    assert_eq!(answer("a0 rR", "captures", "by: black"), json!([]));
}

#[test]
fn a_protector_could_capture_on_its_friends_point() {
    let of_e4 = |pieces: &str| answer(&format!("e4 rS, {pieces}"), "protectors", "of: e4");
    assert_eq!(of_e4("e0 rR, d2 rH, c2 rE, e9 bR"), json!(["c2", "d2", "e0"]));
    assert_eq!(of_e4("e0 rC, e2 rE, a4 rC"), json!(["e0"]));
    assert_eq!(of_e4("d2 rH, d3 bS, e5 rS"), json!([]));
}

#[test]
fn a_written_move_ends_on_one_point() {
    let read = |mv: &str| asked("h0 rH, b9 bH, b2 rC, b5 rC", "read", &format!("move: {mv}"));
    assert_eq!(read("马二进三")["answer"], json!(["g2"]));
    assert_eq!(read("马２进３")["answer"], json!(["c7"]));
    assert_eq!(read("C+=5")["answer"], json!(["e5"]));
    assert_eq!(read("b2-b1")["move"], "C--1");
}

#[test]
fn a_tour_lands_on_every_star_and_captures_nothing() {
    let tour = |pieces, stars: &str| asked(pieces, "tour", &format!("from: a0, stars: [{stars}]"));
    assert_eq!(tour("a0 rH", "c4, b2")["stops"], json!(["b2", "c4"]));
    // Passing over a star does not collect it, and the star does not block.
    assert_eq!(tour("a0 rR", "a3, a6")["answer"], 2);
    assert_eq!(tour("a0 rR", "a6, b6, a3")["stops"], json!(["a3", "a6", "b6"]));
    assert_eq!(tour("a0 rR, a1 bH", "a2")["answer"], 3);
    assert_eq!(tour("a0 rR, a1 bH, b0 bH", "a2")["answer"], json!(null));
    // The way back crosses the start, and a soldier has no way back.
    assert_eq!(answer("c0 rE", "tour", "from: c0, stars: [a2, e2]"), 3);
    assert_eq!(answer("e5 rS", "tour", "from: e5, stars: [d5, f5, e6]"), 5);
    assert_eq!(answer("e5 rS", "tour", "from: e5, stars: [e4]"), json!(null));
}

/// Plays every move from every board reached so far, until one has no stars left.
fn brute_force(position: &Position, from: Point, stars: &[Point]) -> Option<usize> {
    let mut reached = HashSet::from([(position.clone(), from, stars.to_vec())]);
    let mut latest = Vec::from_iter(reached.clone());
    for count in 1.. {
        for (board, here, left) in std::mem::take(&mut latest) {
            let is_open =
                |to: &Point| board.at(*to).is_none() && board.check(Move::new(here, *to)).passes();
            for to in Point::all().filter(is_open) {
                let mut later = board.clone();
                let piece = later.set(here, None);
                later.set(to, piece);
                let state =
                    (later, to, Vec::from_iter(left.iter().copied().filter(|it| *it != to)));
                if state.2.is_empty() {
                    return Some(count);
                }
                latest.extend(reached.insert(state.clone()).then_some(state));
            }
        }
        latest.first()?;
    }
    None
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn a_tour_is_as_short_as_brute_force_finds(
        position in positions(), pick: usize, places in prop::collection::btree_set(0..40_usize, 1..=6)
    ) {
        let movers = position.pieces().filter(|it| pick % 4 == 0 || KINDS[3..6].contains(&it.1.kind()));
        let movers: Vec<Point> = movers.map(|it| it.0).collect();
        prop_assume!(!movers.is_empty());
        let from = movers[pick / 4 % movers.len()];
        let mut empty: Vec<Point> = Point::all().filter(|it| position.at(*it).is_none()).collect();
        empty.sort_by_key(|it| (it.file() - from.file()).abs() + (it.rank() - from.rank()).abs());
        let stars: Vec<Point> = places.iter().map(|place| empty[*place]).collect();
        let found = asked(&position.to_string(), "tour", &format!("from: {from}, stars: {stars:?}"));
        let count = brute_force(&position, from, &stars);
        prop_assert_eq!(&found["answer"], &json!(count));
        let stops = found["stops"].as_array().unwrap();
        prop_assert_eq!(stops.len(), count.unwrap_or(0));
        prop_assert!(count.is_none() || stars.iter().all(|star| stops.contains(&json!(star))));
        prop_assert!(found["records"].as_array().unwrap().iter().all(|it| it["reason"] == "clear"));
    }
}

#[test]
fn mistakes_are_named() {
    let tour = |stars| format!("pieces: 'a0 rH, b2 bS', tour: {{from: a0, stars: [{stars}]}}");
    for (exercise, message) in [
        ("find: {piece: horse}", "has no position"),
        ("find: {palace: red}, after: [e0-e1]", "has no position"),
        ("find: {}", "does not say what to find"),
        ("find: {home: red hrose}", "did you mean `red horse`"),
        ("find: {home: horse, palace: red}", "both `home` and `palace`"),
        ("pieces: a0 rR, captures: {by: [1, 2]}", "write it like `red`"),
        ("pieces: a0 rR, captures: {}", "`by` is missing"),
        ("pieces: a0 rR, protectors: {of: a1}", "no piece stands on a1"),
        ("pieces: 'h0 rH, h1 rR', read: {move: H2+3}", "fails with leg-blocked"),
        ("pieces: 'a0 rR, a2 rR, a4 rR', read: {move: a2-b2}", "a2-b2 cannot be written"),
        (&tour(""), "has 0 stars"),
        (&tour("a1, a2, a3, a4, a5, a6, a7"), "has 7 stars"),
        (&tour("c1, c1"), "the star on c1 is repeated"),
        (&tour("b2"), "under the black soldier"),
        (&tour("a0"), "under the red horse"),
        (&tour("c10"), "uses rank 10"),
    ] {
        let yaml = format!("exercises:\n  - {{any_placement: true, {exercise}}}\n");
        let error =
            Desk::with("a.yaml", &yaml).run("verify a.yaml").refused(&["a.yaml:2:", message]);
        assert_eq!(error.matches("error:").count(), 1, "{error}");
    }
}

#[test]
fn a_sheet_reads_back_the_same_in_every_notation() {
    let cannon = "  - {pieces: 'e2 rC, e3 rS, e7 bC', read: {move: e7-e5}}\n";
    for (heading, written) in [
        ("", "H2+3"),
        ("lang: vi", "H2+3"),
        ("lang: zh-Hant", "馬二進三"),
        ("notation: vietnamese", "M2.3"),
    ] {
        let sheet = load(&format!("{heading}\n{SHEET}{cannon}"));
        let yaml = sheet.to_yaml();
        assert_has(&yaml, &[&format!("side: red\n    read: {{move: {written}, expect: [g2]}}")]);
        let again = load(&yaml);
        assert_eq!((again.code(), again.to_yaml()), (sheet.code(), yaml));
        assert!(again.mismatches().is_empty());
    }
}

#[test]
fn the_code_changes_with_anything_that_is_asked() {
    let changes = [
        ("piece: horse", "piece: red horse"),
        ("piece: horse", "home: horse"),
        ("black cannon", "black horse"),
        ("palace: red", "palace: black"),
        ("by: red", "by: black"),
        ("of: e4", "of: e0"),
        ("protectors", "attackers"),
        ("马二进三", "马二进一"),
        ("[c4, b2]", "[c4, c1]"),
    ];
    let code = |yaml: &str| load(yaml).code();
    let codes: HashSet<String> =
        changes.iter().map(|it| code(&SHEET.replace(it.0, it.1))).collect();
    assert!(codes.len() == changes.len() && !codes.contains(&code(SHEET)));
    assert_eq!(code(&SHEET.replace("[c4, b2]", "b2 c4")), code(SHEET));
}

#[test]
fn a_move_to_read_is_never_shown_in_coordinates() {
    let desk = Desk::with(
        "a.yaml",
        "exercises:\n  - {pieces: 'h0 rH', read: {move: h0-g2}, question: Read it.}",
    );
    for (lang, written) in [("en", "H2+3"), ("zh-Hans", "马二进三"), ("vi", "M2.3"), ("ar", "H2+3")]
    {
        let [standard, grid] = ["standard", "grid"].map(|layout| {
            desk.run(&format!("render a.yaml --lang {lang} --layout {layout} --out {layout}")).ok();
            desk.read(&format!("{layout}/student/a.html"))
        });
        let asked = desk.pipe(&format!("practice a.yaml --lang {lang}"), "q\n").ok();
        for text in [standard, grid, asked] {
            assert_has(&text, &[written]);
            assert!(!text.contains("g2"), "{lang}");
        }
    }
}

#[test]
fn the_terminal_shows_stars_and_file_numbers_and_marks_each_kind() {
    let answers = "h9 b0\nb7 h7\nd0 d1 d2 e0 e1 e2 f0 f1 f2\nb4\ne0\ni2\ng2\n2\n";
    let out = Desk::with("a.yaml", SHEET).pipe("practice a.yaml", answers).ok();
    assert_has(
        &out,
        &["2   .    *    .", "9    8    7    6    5    4    3    2    1  Red", "6 out of 7"],
    );
    assert!(!out.contains("  ?  "));
}

#[test]
fn misconceptions_are_named_from_the_new_kinds() {
    let sheet = "exercises:
  - {pieces: 'a0 rR, a3 rS, a6 bS', captures: {by: red}}
  - {pieces: 'e4 rS, e0 rR, e2 rE', protectors: {of: e4}}
  - {pieces: 'a0 rR, a3 rS', tour: {from: a0, stars: [a5]}}
  - {pieces: 'a0 rR, a3 rS', read: {move: R9+2}}
  - {find: {home: red general}}";
    let desk = Desk::with("a.yaml", sheet);
    desk.write("t.csv", "student,1,2,3,4,5\nMei,a6,e0,1,a2,e0\nLi,none,none,3,a2,e0\n");
    let students = desk.run("grade a.yaml t.csv --format json").json()["students"].take();
    let result =
        |at: usize| (students[at]["score"].clone(), students[at]["misconceptions"].clone());
    assert_eq!(result(0), (json!(2.0), json!(["chariot-jumps"])));
    assert_eq!(result(1), (json!(5.0), json!([])));
}
