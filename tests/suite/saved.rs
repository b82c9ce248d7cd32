//! Files saved with a release must open whole in every later one.

use crate::support::{Desk, assert_has, project};

#[test]
fn a_format_1_sheet_table_and_templates_still_open() {
    let (desk, saved) = (Desk::new(), project("tests/saved/format-1").display().to_string());
    let graded =
        desk.run(&format!("grade '{saved}/sheet.yaml' '{saved}/answers.csv' --format json")).json();
    assert_eq!(graded["students"][0]["score"], 4.5);
    desk.run(&format!("render '{saved}/sheet.yaml' --format html --templates '{saved}/templates'"))
        .ok();
    assert_has(
        &desk.read("out/student/sheet.html"),
        &["Every key|Mei|sheet|", "|en|ltr|record|letter|Pupil", "aA A proposal H5+4"],
    );
    assert_has(
        &desk.read("out/teacher/sheet-key.html"),
        &["Lesson <p>Explanation</p>", "free point clear Leg: e5"],
    );
}
