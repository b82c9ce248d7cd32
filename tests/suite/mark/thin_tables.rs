//! Tables that are thin, odd or typed over, on the command line.

use proptest::prelude::*;
use serde_json::{Value, json};
use xqsheet::{ClassSet, Job};

use crate::support::{Desk, assert_has, seeded};

const SHEET: &str = "exercises:
  - {pieces: 'e4 rH, e5 rS', proposals: [e4-f6, e4-g5]}
  - {pieces: 'c2 rH, c3 bS', ask: [result, reason, via], proposals: [c2-d4]}
  - {pieces: a0 rH, destinations: {from: a0}}";
/// Each question's right parts, in the order in which a child would give them.
const RIGHT: [&[&str]; 4] =
    [&["no", "leg-blocked"], &["yes", "clear"], &["no", "leg-blocked", "c3"], &["b2", "c1"]];

fn graded(table: &str, flags: &str) -> crate::support::Run {
    let desk = Desk::with("a.yaml", SHEET);
    desk.write("t.csv", table);
    desk.run(&format!("grade a.yaml t.csv {flags}"))
}

fn scores(table: &str) -> Value {
    let report = graded(table, "--format json").json();
    report["students"]
        .as_array()
        .unwrap()
        .iter()
        .map(|it| json!([it["score"], it["out_of"]]))
        .collect()
}

#[test]
fn results_alone_keep_their_marks_beside_one_right_reason() {
    let table = "student,1A,1B,2,3\nMei,no,yes,no,b2 c1\nJun,no leg-blocked,yes,no,b2 c1";
    assert_eq!(scores(table), json!([[4.0, 4], [4.0, 4]]));
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn a_right_answer_more_never_lowers_a_score(
        given in [0..=2_usize, 0..=2_usize, 0..=3_usize, 0..=2_usize],
        more in 0..4_usize,
        has_wrong_reason: bool,
    ) {
        let desk = Desk::with("a.yaml", SHEET);
        let job = Job::default();
        let row = |extra: usize| {
            let cell = |place: usize| match given[place] + if place == more { extra } else { 0 } {
                _ if has_wrong_reason && place == 0 && more != 0 => "no wrong-shape".to_owned(),
                count => RIGHT[place][..count.min(RIGHT[place].len())].join(" "),
            };
            [0, 1, 2, 3].map(cell).join(",")
        };
        let table = format!("student,1A,1B,2,3\nLess,{}\nMore,{}\nOther,no,,,", row(0), row(1));
        let sheets = ClassSet::open(desk.path("a.yaml"), &job).unwrap();
        let results = sheets.grade_table("t.csv", table.as_bytes(), &job).unwrap();
        prop_assert!(results.students()[1].score() >= results.students()[0].score(), "{}", table);
    }
}

#[test]
fn a_question_with_no_column_is_not_marked_and_an_untouched_table_stops() {
    assert_eq!(scores("student,1A,1B\nMei,no,no"), json!([[1.0, 2]]));
    let untouched = "student,wrong,1A,1B,2,3\nMei,,,,,\nJun,,,,,";
    graded(untouched, "--out r.html --follow-up next")
        .refused(&["t.csv", "nobody has any answers"]);
}

#[test]
fn two_numbers_that_may_have_lost_a_zero_stop_the_marking() {
    let desk = Desk::with("t.csv", "student;wrong\nMei;2,1");
    desk.run("grade horse-leg t.csv").refused(&["`2,1`", "space"]);
}

#[test]
fn every_command_refuses_5001_students() {
    let rows: String = (0..5001).map(|number| format!("Child {number},none\n")).collect();
    let desk = Desk::with("t.csv", format!("student,wrong\n{rows}"));
    for command in ["generate --roster t.csv --out week", "grade horse-leg t.csv"] {
        desk.run(command).refused(&["t.csv", "5,000"]);
    }
}

#[cfg(feature = "scan")]
#[test]
fn answers_that_were_typed_over_a_scan_outlast_the_next_scan() {
    let desk = Desk::new().with_printed_class().with_photos();
    desk.run("scan week1 photos --out marks.csv").ok();
    let typed = desk.read("marks.csv").replacen('?', "3", 1);
    desk.write("marks.csv", &typed);
    desk.run("scan week1 scans.pdf --out marks.csv --force").ok();
    let kept = "Mei,01,DRSBH,,no,no,yes,yes,a2 c2,none,2,3,";
    assert_has(&typed, &[kept]);
    assert_has(&desk.read("marks.csv"), &[kept, "Omar"]);
}
