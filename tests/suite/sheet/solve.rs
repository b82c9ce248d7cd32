//! Puzzles with a proved key, and studies.

use serde_json::json;

use crate::support::{Desk, assert_has, checked};

const ONE: &str = "fen: 3k5/9/9/9/R8/8p/9/9/9/4K4 w";
const TWO: &str = "pieces: 'b6 rH, b8 rR, d0 rG, e9 bG, f9 bA'";
const TWO_WAYS: &str = "pieces: 'd9 bG, a5 rR, b3 rR, e0 rG, i4 bS'";

fn desk(exercises: &[(&str, &str)]) -> Desk {
    let line = |(position, solve): &(&str, &str)| format!("- {{{position}, solve: {{{solve}}}}}\n");
    Desk::with("a.yaml", format!("exercises:\n{}", String::from_iter(exercises.iter().map(line))))
}

#[track_caller]
fn assert_false(position: &str, solve: &str, parts: &[&str]) {
    let run = desk(&[(position, solve)]).run("verify a.yaml");
    assert_eq!(run.status, 1, "{}{}", run.out, run.err);
    assert_has(&run.out, &[&["a.yaml:2:"], parts].concat());
}

#[test]
fn check_gives_the_fewest_moves_every_first_move_and_a_line() {
    let solved =
        |position, solve| checked(&format!("{{{position}, solve: {{{solve}}}}}"))["solve"].clone();
    let expected = json!({
        "by": "red", "checks_only": false, "mate_in": 1,
        "answer": ["a5-d5", "b3-d3"], "line": ["b3-d3"], "name": "facing-generals",
    });
    assert_eq!(solved(TWO_WAYS, "mate_in: 3, line: b3-d3"), expected);
    assert_eq!(solved(ONE, "by: black, mate_in: 2")["mate_in"], json!(null));
    assert_eq!(
        solved("fen: 4k4/9/9/9/8P/r8/9/9/9/3K5 b", "mate_in: 1")["answer"],
        json!(["a4-d4"])
    );
}

#[test]
fn a_line_is_read_in_any_notation_and_satisfies_strict() {
    for line in ["车九平六", "R9=6", "'1. a5d5 1-0'", "[a5-d5]", "X9-6"] {
        desk(&[(ONE, &format!("mate_in: 1, line: {line}"))]).run("verify --strict a.yaml").ok();
    }
    desk(&[(ONE, ""), (ONE, "line: a5-a9 d9-d8")]).run("verify --strict a.yaml").ok();
}

#[test]
fn a_false_claim_says_why_it_is_false() {
    assert_false(
        ONE,
        "mate_in: 2",
        &["`mate_in: 2`, but the rules give `1`", "The shortest win is 1.\u{a0}a5-d5"],
    );
    assert_false(TWO, "mate_in: 1", &["Red has no win in 1 move.", "Black plays"]);
    assert_false(
        ONE,
        "mate_in: 1, line: a5-a9",
        &["Move 1 goes wrong. After a5-a9, Black plays d9-d8, and there is no win in time."],
    );
    assert_false(ONE, "mate_in: 1, line: 马二进三", &["马二进三 cannot be played"]);
    assert_false(ONE, "mate_in: 1, checks_only: true, line: a5-b5", &["a5-b5 gives no check"]);
    assert_false(TWO, "mate_in: 2, line: b6-c8", &["does not"]);
    assert_false(TWO_WAYS, "mate_in: 1, expect: [a5-d5]", &["the rules give `[a5-d5, b3-d3]`"]);
    assert_false(ONE, "line: a5-a9 d9-e9", &["At move 1, d9-e9 cannot be played"]);
}

#[test]
fn a_second_solution_earns_the_author_a_note_and_is_in_the_key() {
    let desk = desk(&[(TWO_WAYS, "mate_in: 1, line: b3-d3")]);
    let verified = desk.run("verify a.yaml");
    assert_eq!(verified.status, 0);
    assert_has(&verified.err, &["a.yaml:2", "also won by a5-d5"]);
    desk.run("render a.yaml --lang zh-Hans").ok();
    assert_has(
        &desk.read("out/teacher/a-key.html"),
        &["1.\u{a0}车八平六", "对面笑。", "也可以走车九平六"],
    );
    assert!(!desk.read("out/student/a.html").contains("平六"));
}

#[test]
fn a_stalemate_wins_and_the_key_says_so_unless_only_checks_count() {
    let position = "pieces: 'e0 rG, d9 bG, a7 rR'";
    let desk = desk(&[(position, "mate_in: 1, line: a7-a8")]);
    desk.run("render a.yaml").ok();
    assert_has(&desk.read("out/teacher/a-key.html"), &["Black is not in check, but has no move"]);
    let answer =
        |solve| checked(&format!("{{{position}, solve: {{{solve}}}}}"))["solve"]["answer"].clone();
    assert_eq!(answer("mate_in: 1"), json!(["a7-a8", "a7-d7"]));
    assert_eq!(answer("mate_in: 1, checks_only: true"), json!(["a7-d7"]));
}

#[test]
fn what_cannot_be_asked_is_refused() {
    let refused = |position, solve, part| {
        desk(&[(position, solve)]).run("verify a.yaml").refused(&["a.yaml:2:", part])
    };
    refused(ONE, "mate_in: 6", "1 to 5");
    refused(ONE, "mate_in: 13, checks_only: true", "1 to 12");
    refused(ONE, "expect: [a5-d5]", "mate_in");
    refused(ONE, "mate_in: 1, line: take the rook", "take");
    refused("pieces: 'd9 bG, d5 rR, e0 rG'", "mate_in: 1", "in check");
    refused("pieces: 'd9 bG, a5 rR'", "mate_in: 1", "general");
}

#[test]
fn any_first_move_earns_the_mark_however_it_is_typed_and_a_study_earns_none() {
    let desk = desk(&[(TWO_WAYS, "mate_in: 1"), (ONE, "line: a5-a9")]);
    let answers = ["a5-d5", "B3D3", "车八平六", "1. R9=6", "d5 a5", "a5-a9", "a5-b6", "d5-a5"];
    let rows = answers.iter().zip('a'..).map(|(answer, name)| format!("{name},{answer}\n"));
    desk.write("t.csv", format!("student,1\n{}", String::from_iter(rows)));
    let graded = desk.run("grade a.yaml t.csv --format json").json();
    let students = graded["students"].as_array().unwrap();
    let scores = Vec::from_iter(students.iter().map(|it| it["score"].as_f64().unwrap()));
    assert_eq!(scores, [1.0, 1.0, 1.0, 1.0, 1.0, 0.0, 0.0, 0.0]);
    assert!(students.iter().all(|it| it["out_of"] == 1));
    assert_has(students[5]["questions"][0]["why"].as_str().unwrap(), &["Black plays d9-d8"]);
    desk.write("t.csv", "student,1\nLan,d5\n");
    desk.run("grade a.yaml t.csv").refused(&["d5", "the first move"]);
}

#[test]
fn puzzles_and_studies_print_in_every_layout_format_and_language() {
    for exercises in
        [&[(TWO, "mate_in: 2"), (ONE, "line: a5-a9 d9-d8"), (ONE, "")][..], &[(ONE, "")]]
    {
        let desk = desk(exercises);
        for (layout, lang) in
            [("standard", "en"), ("puzzles", "zh-Hant"), ("record", "vi"), ("grid", "ar")]
        {
            let formats = "html,md,docx,practice,screen,moodle";
            desk.run(&format!(
                "render a.yaml --layout {layout} --lang {lang} --format {formats} --out {layout}"
            ))
            .ok();
        }
        assert_has(&desk.read("standard/student/a.html"), &["Red to move", "Find the best way."]);
        assert_has(&desk.read("standard/teacher/a-key.html"), &["earns no marks"]);
        let marked = exercises.iter().filter(|it| it.1.contains("mate_in")).count();
        assert_eq!(
            desk.read("standard/teacher/a-moodle.xml").matches("\"multichoice\"").count(),
            marked
        );
    }
}

#[test]
fn turned_copies_keep_their_lines_true() {
    let desk = desk(&[(TWO_WAYS, "mate_in: 1, line: b3-d3"), (ONE, "line: a5-a9 d9-d8")]);
    desk.run("generate --from a.yaml --variants 6 --seed 1 --out class").ok();
    desk.run("verify --strict class").ok();
    let all = String::from_iter((1..=6).map(|it| desk.read(&format!("class/0{it}.yaml"))));
    assert!(all.contains("by: black") && all.matches("line: ").count() == 12);
}
