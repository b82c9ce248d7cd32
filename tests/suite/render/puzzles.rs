//! The puzzles layout. The browser tests count its pages.

use crate::support::{Desk, assert_has};

const MATES: &str = "exercises:
- {pieces: 'd0 rG, e9 bG, a8 rR, i5 rR', mates: {by: red}, title: The ladder}
- {pieces: 'd9 bG, e0 rG, a1 bR, i4 bR', mates: {by: black}}
";

#[test]
fn a_shared_question_stands_once_and_each_board_says_who_moves() {
    let desk = Desk::with("a.yaml", MATES);
    desk.run("render a.yaml --per-page 4").ok();
    let page = desk.read("out/student/a.html");
    assert_eq!(page.matches("Give checkmate in one move.").count(), 1);
    assert_has(&page, &["boards-4", "Red to move", "Black to move"]);
    for left_out in ["class=\"pieces\"", "The ladder", "\u{a0}i9"] {
        assert!(!page.contains(left_out), "{left_out}");
    }
    let key = desk.read("out/teacher/a-key.html");
    assert_has(&key, &["The ladder", "Red gives checkmate with i5\u{a0}→\u{a0}i9."]);
    assert!(!key.contains("role=\"img\""));
}

#[test]
fn boards_of_different_kinds_each_have_their_own_question() {
    let desk = Desk::with(
        "a.yaml",
        format!(
            "layout: puzzles\nper_page: 12\n{MATES}- {{pieces: e4 rH, destinations: {{from: e4}}}}"
        ),
    );
    desk.run("render a.yaml").ok();
    let page = desk.read("out/student/a.html");
    assert_eq!(page.matches("Give checkmate in one move.").count(), 2);
    assert_has(&page, &["boards-12", "Write every move that the marked piece can make."]);
}

#[test]
fn a_number_of_boards_that_cannot_be_had_is_refused() {
    let desk = Desk::with("a.yaml", format!("layout: puzzles\nper_page: 8\n{MATES}"));
    desk.run("render a.yaml").refused(&["a.yaml:2:", "`8`", "4, 6, 9, 12"]);
    desk.run("render horse-leg --per-page 8").refused(&["4, 6, 9, 12"]);
    desk.run("render horse-leg --per-page 6 --layout record").refused(&["--layout puzzles"]);
    desk.write("b.yaml", format!("per_page: 6\n{MATES}"));
    assert_has(&desk.run("render b.yaml").err, &["`per_page` is not used"]);
}
