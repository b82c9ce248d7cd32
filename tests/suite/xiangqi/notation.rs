use proptest::prelude::*;
use xqsheet::{Kind, Move, Notation, Piece, Point, Position, Side};

use crate::support::{Desk, checked, positions, run, seeded};

const NOTATIONS: [Notation; 4] =
    [Notation::Coordinates, Notation::Wxf, Notation::Chinese, Notation::TraditionalChinese];

fn read(pieces: &str, text: &str) -> Result<String, String> {
    let position: Position = pieces.parse().unwrap();
    let mv = position.read_move(text, None).map_err(|error| error.to_string())?;
    Ok(position.write_move(mv, Notation::Coordinates).unwrap())
}

#[track_caller]
fn assert_written(pieces: &str, coordinates: &str, wxf: &str, chinese: &str) {
    let position: Position = pieces.parse().unwrap();
    let mv = position.read_move(coordinates, None).unwrap();
    assert_eq!(
        [Notation::Wxf, Notation::Chinese]
            .map(|it| position.write_move(mv, it).unwrap_or_default()),
        [wxf, chinese]
    );
}

#[test]
fn each_side_counts_from_its_own_right() {
    assert_written("e4 rH", "e4-f6", "H5+4", "马五进四");
    assert_written("b9 bH", "b9-c7", "H2+3", "马２进３");
    assert_written("a9 bR", "a9-a5", "R1+4", "车１进４");
    assert_written("e1 rA", "e1-d0", "A5-6", "仕五退六");
}

#[test]
fn stacked_pieces_are_told_apart() {
    assert_written("b2 rC, b5 rC", "b5-e5", "C+=5", "前炮平五");
    assert_written("b2 rC, b5 rC", "b2-e2", "C-=5", "后炮平五");
    assert_written("c0 rE, c4 rE", "c4-e2", "E7-5", "相七退五");
    assert_written("c5 rS, c6 rS, c8 rS", "c6-d6", "27=6", "中兵平六");
    assert_written("c4 bS, c3 bS, c2 bS, c1 bS", "c3-d3", "33=4", "三卒平４");
    assert_written("c7 rS, c5 rS, g7 rS, g5 rS", "g7-g8", "13+1", "一兵进一");
    assert_written("c7 rS, c5 rS, g7 rS, g5 rS", "c7-c8", "17+1", "三兵进一");
    assert_eq!(read("c7 rS, c5 rS, g7 rS, g5 rS", "前七进一").unwrap(), "c7-c8");
    assert_eq!(read("b2 rC, b5 rC", "+c.5").unwrap(), "b5-e5");
}

#[test]
fn a_missing_front_or_rear_is_settled_by_which_piece_can_move() {
    assert_eq!(read("b2 rC, b5 rC", "炮八进四").unwrap(), "b5-b9");
    run("check --position 'b2 rC, b5 rC' 炮八平五").refused(&["ambiguous", "b2", "b5"]);
}

#[test]
fn a_failing_move_is_a_verdict_and_a_move_that_fits_no_piece_is_an_error() {
    assert_eq!(
        checked("{pieces: 'e4 rH, e5 bS', proposals: [傌五進四]}")["proposals"][0]["reason"],
        "leg-blocked"
    );
    assert_written("e4 rS", "e4-e3", "P5-1", "兵五退一");
    assert_written("e4 rH", "e4-g6", "", "");
    assert!(read("e4 rH", "H3+4").unwrap_err().contains("fits no red horse"));
}

#[test]
fn the_side_is_given_or_is_the_only_one_or_follows_the_numerals() {
    let pieces = "e4 rH, e7 bH";
    assert_eq!(
        (read(pieces, "马五进四").unwrap(), read(pieces, "马5进4").unwrap()),
        ("e4-f6".into(), "e7-d5".into())
    );
    assert_eq!(read("e7 bH", "马五进四").unwrap(), "e7-d5");
    assert!(read(pieces, "H5+4").unwrap_err().contains("side: red"));
    assert_eq!(
        checked(&format!("{{pieces: '{pieces}', side: black, proposals: [Ｎ５＋４]}}"))["proposals"]
            [0]["to"],
        "d5"
    );
}

#[test]
fn falling_back_to_coordinates_gives_no_answer_away() {
    let exercises = ["e4-g6", "e4-f6", "e4-d6"]
        .map(|mv| format!("{{pieces: e4 rH, proposals: [{mv}]}}"))
        .join(",");
    let desk = Desk::with("a.yaml", format!("notation: wxf\nexercises: [{exercises}]"));
    desk.run("render a.yaml").ok();
    crate::support::assert_has(
        &desk.read("out/student/a.md"),
        &["**1** e4\u{a0}→\u{a0}g6", "**2** H5+4", "**3** e4\u{a0}→\u{a0}d6"],
    );
}

/// The writer checks itself with the reader, so the direction and number are worked out afresh here.
fn ending(piece: Piece, from: Point, to: Point) -> String {
    let is_red = piece.side() == Side::Red;
    let gain = (to.rank() - from.rank()) * if is_red { 1 } else { -1 };
    let is_slanted = [Kind::Horse, Kind::Elephant, Kind::Advisor].contains(&piece.kind());
    let file = if is_red { 9 - to.file() } else { to.file() + 1 };
    let direction = if gain == 0 {
        '='
    } else if gain > 0 {
        '+'
    } else {
        '-'
    };
    format!("{direction}{}", if is_slanted || gain == 0 { file } else { gain.abs() })
}

fn assert_round_trips(position: &Position) {
    for ((from, piece), to) in
        position.pieces().flat_map(|piece| Point::all().map(move |to| (piece, to)))
    {
        let mv = Move::new(from, to);
        if position.check(mv).passes() {
            let text = position.write_move(mv, Notation::Vietnamese).unwrap_or_default();
            assert_eq!(
                position.read_vietnamese_move(&text, Some(piece.side())),
                Ok(mv),
                "{text} in {position}"
            );
        }
        for notation in NOTATIONS.into_iter().filter(|_| position.check(mv).passes()) {
            let text =
                position.write_move(mv, notation).unwrap_or_else(|| panic!("{mv:?} in {position}"));
            assert_eq!(
                position.read_move(&text, Some(piece.side())),
                Ok(mv),
                "{text} in {position}"
            );
            if notation == Notation::Wxf {
                assert_eq!(text[2..], ending(piece, from, to), "{mv:?} in {position}");
                let file =
                    if piece.side() == Side::Red { 9 - from.file() } else { from.file() + 1 };
                let is_stacked = position
                    .pieces()
                    .any(|(at, it)| it == piece && at != from && at.file() == from.file());
                assert!(text[1..2] == file.to_string() || is_stacked, "{text} in {position}");
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn every_passing_move_reads_back(position in positions()) {
        assert_round_trips(&position);
    }

    #[test]
    fn stacked_soldiers_read_back(points in prop::collection::vec((2..5, 0..10), 5), is_red: bool) {
        let mut position = Position::default();
        for (file, rank) in points {
            position.set(Point::new(file, rank).unwrap(), Some(Piece::new(if is_red { Side::Red } else { Side::Black }, Kind::Soldier)));
        }
        assert_round_trips(&position);
    }
}

#[test]
fn a_worksheet_is_in_vietnamese_notation_if_it_or_its_language_says_so() {
    let checked = |keys: &str, flags: &str| {
        let sheet = format!("exercises: [{{pieces: 'c2 rC, c6 rS', proposals: [P7.3]}}]\n{keys}");
        let run = Desk::new().pipe(&format!("check - --format json {flags}"), &sheet);
        (run.err.clone(), run.json()["exercises"][0]["proposals"][0]["to"].take())
    };
    assert_eq!(checked("notation: vietnamese", ""), ("".into(), "c5".into()));
    assert_eq!(checked("", "--notation vietnamese"), ("".into(), "g6".into()));
    assert_eq!(checked("lang: vi", ""), ("".into(), "c5".into()));
    assert_eq!(checked("lang: vi\nnotation: wxf", ""), ("".into(), "g6".into()));
    let soldier_alone =
        "lang: vi\nexercises: [{pieces: c6 rS, proposals: [{move: P7.6, expect: clear}]}]";
    Desk::new().pipe("verify --strict -", soldier_alone).ok();
    Desk::new()
        .pipe("check -", "exercises: [{pieces: e4 rH, proposals: M5.4}]")
        .refused(&["notation: vietnamese"]);
}

#[test]
fn vietnamese_moves_are_written_with_their_own_letters() {
    let position: Position =
        "e0 rG, d0 rA, g0 rE, b2 rR, b5 rR, c5 bS, c3 bS, c2 bS".parse().unwrap();
    let written = ["e0-e1", "d0-e1", "g0-e2", "b5-b3", "b2-a2", "c3-d3"].map(|mv| {
        position.write_move(position.read_move(mv, None).unwrap(), Notation::Vietnamese).unwrap()
    });
    assert_eq!(written, ["Tg5.1", "S6.5", "T3.5", "Xt/2", "Xs-9", "Bg-4"]);
}
