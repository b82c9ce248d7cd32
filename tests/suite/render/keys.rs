//! What a key says of each kind of question, and in which notation.

use crate::support::{Desk, assert_has};

const LADDER: &str = "d0 rG, e9 bG, a8 rR, i5 rR";

/// The key of one exercise, with plain spaces.
fn key(exercise: &str, flags: &str) -> String {
    let desk = Desk::with("a.yaml", format!("exercises: [{{{exercise}}}]"));
    desk.run(&format!("render a.yaml --format md {flags}")).ok();
    desk.read("out/teacher/a-key.md").replace('\u{a0}', " ")
}

#[test]
fn each_kind_opens_with_its_verdict_as_a_sentence() {
    let mate = format!("pieces: '{LADDER}', mates: {{by: red}}");
    for (exercise, verdict) in [
        ("pieces: 'e4 rH, e5 bS', proposals: [e4-f6]", "Cannot go."),
        ("pieces: a0 rH, destinations: {from: a0}", "The red horse can go to b2 and c1."),
        (
            "pieces: 'a0 rH, a1 rS, b0 rR', destinations: {from: a0}",
            "The red horse has nowhere to go.",
        ),
        (
            "pieces: 'a0 rH, b2 bS', attackers: {of: b2}",
            "The black soldier can be captured by the red horse on a0.",
        ),
        ("pieces: 'a0 rH, b3 bS', attackers: {of: b3}", "Nothing can capture the black soldier."),
        ("pieces: a0 rR, block: {move: a0-a3}", "A piece on a1 or a2 would stop it."),
        ("pieces: a0 rR, route: {from: a0, to: b1}", "The smallest number of moves is 2."),
        ("pieces: 'a0 rR, a5 bS', captures: {by: red}", "Red can capture the black soldier on a5."),
        ("pieces: 'a0 rR, b5 bS', captures: {by: red}", "Red cannot capture anything in one move."),
        (
            "pieces: 'a0 rR, a5 rS', protectors: {of: a5}",
            "The red soldier is protected by the red chariot on a0.",
        ),
        ("pieces: a0 rR, find: {piece: red chariot}", "The red chariot is here: a0."),
        (&mate, "Red gives checkmate with i5 → i9."),
    ] {
        assert_has(&key(exercise, ""), &[&format!("**{verdict}**")]);
    }
}

#[test]
fn a_chinese_key_has_chinese_moves() {
    let said = key(&format!("pieces: '{LADDER}', mates: {{by: red}}"), "--lang zh-Hans");
    assert_has(
        &said,
        &["**红方走车一进四，就将死了。**", "双车错。", "走将５进１，会被红车吃掉将帅。"],
    );
    let route = key("pieces: a0 rH, route: {from: a0, to: c4}", "--lang zh-Hans");
    assert_has(&route, &["马九进八、马八进七"]);
}

#[test]
fn no_sentence_names_a_point_of_a_board_that_has_no_coordinates() {
    let is_point = |word: &str| matches!(word.as_bytes(), [b'a'..=b'i', b'0'..=b'9']);
    let desk = Desk::new();
    let mut bare_boards = 0;
    for (kind, piece) in [
        ("proposals", "cannon"),
        ("proposals", "elephant"),
        ("destinations", "horse"),
        ("route", "horse"),
    ]
    .into_iter()
    .chain(["tour", "captures"].map(|kind| (kind, "chariot")))
    .chain(["legal", "escapes", "mates", "free"].map(|kind| (kind, "")))
    {
        let piece = if piece.is_empty() { String::new() } else { format!("--piece {piece}") };
        desk.run(&format!("generate --kind {kind} {piece} --seed 5 --out a.yaml --force")).ok();
        for flags in [
            "--notation wxf",
            "--lang zh-Hans",
            "--lang zh-Hant",
            "--lang vi",
            "--lang ar --notation wxf",
        ] {
            desk.run(&format!("render a.yaml --layout puzzles --format md {flags}")).ok();
            let key = desk.read("out/teacher/a-key.md");
            for answer in key.split("\n## ").skip(1) {
                let Ok(number) = answer.lines().next().unwrap().parse::<usize>() else { continue };
                if desk
                    .read(&format!("out/student/a-diagrams/{number:02}.svg"))
                    .contains(">a</text>")
                {
                    continue;
                }
                bare_boards += 1;
                let sentences =
                    String::from_iter(answer.lines().filter(|line| !line.starts_with("![")));
                let mut words = sentences.split(|c: char| !c.is_ascii_alphanumeric());
                assert!(
                    !words.any(is_point) && !sentences.contains(['⟨', '{']),
                    "{flags}: {sentences}"
                );
            }
        }
    }
    assert!(bare_boards > 400, "{bare_boards}");
}
