use crate::support::{Desk, run};

const MANY_FAULTS: &str = "titel: Horses
lang: fr
exercises:
  - title: 马的练习
    pieces: e4 rX, e10 bS, f4 rH, f4 bC
    proposals: [e4-f6]
  - {title: 蹩马腿, pieces: e4 rH, proposals: [e4-f, {move: e4-f6, expect: leg-blockd}]}
  - id: 2
    pieces: e4 rH
    pieces: e5 rH
    destinations: {from: a0}
  - pieces: e4 rH, e5 bS
    block: {move: e4-f6}
  - pieces: e4 rH, e5 bS
    after: [e4-f6]
    route: {from: f6, to: j1, expect: -1}
  - fen: 9/9/9/9/9/4N5/9/9/9/9
  - {pieces: e4 rH, f4 bS, proposals: [e4-f6], ask: [leg]}
";

#[test]
fn every_problem_is_reported_in_one_run_and_nothing_is_written() {
    let desk = Desk::with("bad.yaml", MANY_FAULTS);
    insta::assert_snapshot!(desk.run("render bad.yaml").refused(&[]));
    assert_eq!(desk.list("."), ["bad.yaml"]);
}

#[test]
fn a_file_that_is_no_worksheet_says_why() {
    for (text, expected) in [
        ("", "a.yaml:1:1: error: the file is empty"),
        ("# only a comment\n", "the file is empty"),
        ("exercises:\n\t- pieces: e4 rH\n", "a.yaml:2:1: error: this line is indented with a tab"),
        ("format: 2\nnew_key: 1\n", "format 2"),
        ("title: a\n", "has no exercises"),
        ("- a\n", "a list cannot stand here"),
        ("title: Note: horses\n", "a.yaml:1:12: error: this is not valid YAML"),
        ("title: !wow\n", "starts with `!`"),
        ("title: a\n---\ntitle: b\n", "several documents"),
        (
            "exercises: [{id: code, pieces: e4 rH, proposals: e4-f6}]",
            "means something in the answer table",
        ),
        (
            "exercises: [{id: None, pieces: e4 rH, proposals: e4-f6}]",
            "means something in the answer table",
        ),
        (
            "exercises: [{pieces: e4 rH, proposals: [{move: e4-f6, expect:clear}]}]",
            "a space after the colon",
        ),
        ("exercises: [{pieces: e4 rH, block: {move: e4-f6, expect: e5, f5}}]", "put a list in [ ]"),
        (
            "exercises:\n- pieces: e4 rH\n  proposals:\n  - e4-f6\n    expect: clear\n",
            "`- move: e4-f6`",
        ),
        (
            "exercises: [{id: 1a, pieces: e4 rH, proposals: e4-f6}, {id: 1, pieces: e4 rH, proposals: [e4-f6, e4-d6]}]",
            "`1A` is repeated",
        ),
    ] {
        let error = Desk::with("a.yaml", text).run("check a.yaml").refused(&[expected]);
        assert_eq!(error.matches("error:").count(), 1, "{error}");
    }
}

#[test]
fn the_command_line_names_a_bad_value() {
    run("check horse-legs").refused(&["did you mean `horse-leg`"]);
    run("check --position 'e4 rH' e10-e9").refused(&["rank 10", "0-9"]);
    run("check --position 'e4 horse' e4-f6").refused(&["--position", "`e4 horse`"]);
}

#[test]
fn text_cut_short_by_a_comment_is_an_error() {
    let notes = |title: &str| {
        let sheet = format!("title: {title}\nexercises: [{{pieces: e4 rH, proposals: e4-f6}}]");
        Desk::with("a.yaml", sheet).run("verify a.yaml").err
    };
    assert!(notes("Lesson #3").starts_with("a.yaml:1:15: error: `#3` starts a comment"));
    assert!(notes("Lesson   #3 today").starts_with("a.yaml:1:17: error: `#3` starts a comment"));
    assert!(notes("#1 first").starts_with("a.yaml:1:8: error: `#1` starts a comment"));
    assert_eq!(notes("|\n  Lesson #3\n#todo"), "");
    assert_eq!(
        [notes("Lesson # for Monday"), notes("\"Lesson #3\""), notes("\"Lesson\" #3")],
        ["", "", ""]
    );
}

#[test]
fn an_ambiguous_move_is_shown_spelt_out() {
    run("check --position 'c7 rS, c5 rS, g7 rS, g5 rS' 前兵进一")
        .refused(&["一兵进一 (g7-g8)", "三兵进一 (c7-c8)"]);
    run("check --position 'b2 rC, b5 rC' C8=5").refused(&["C+=5 (b5-e5)", "C-=5 (b2-e2)"]);
}
