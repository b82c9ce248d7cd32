//! Marks that a piece, a word or other print could hide, on a page of version 1.

use image::{GrayImage, RgbImage};
use serde_json::{Value, json};

use crate::mark::scan::{MEI, OMAR, RIGHT, desk, marked};
use crate::support::paper::{PENCIL, Printed, as_png, draw, ring, soft_photo, tick};
use crate::support::{Desk, project};

fn page() -> Printed {
    Printed::saved("page-1", "hidden.pdf", "hidden-boxes.json")
}

/// What was read for each label: its answer, or `?`.
fn read(picture: RgbImage, labels: &[&str]) -> Value {
    let desk = Desk::with("a.png", as_png(picture));
    let sheet = project("tests/saved/page-1/hidden.yaml");
    let scan = desk.run(&format!("scan '{}' a.png --format json", sheet.display())).json();
    let answers = &scan["students"][0]["answers"];
    labels.iter().map(|label| answers.get(label).cloned().unwrap_or("?".into())).collect()
}

#[test]
fn a_ring_that_a_piece_hides_is_asked_about() {
    let page = page();
    let mut picture = page.inked(0, "1=d7 1=d8 1=e7 1=e8 1=e9 1=f7 1=f8 1=f9");
    ring(&mut picture, [0; 3], page.place(0, "1=d9").0, 2.8);
    ring(&mut picture, [0; 3], page.place(0, "2=e0").0, 2.9);
    let read = read(picture, &["1", "2"]);
    assert_eq!(read[0], "?");
    assert!([json!("?"), json!(["e0"])].contains(&read[1]), "{read}");
}

#[test]
fn the_printed_square_round_a_piece_is_no_ring() {
    assert_eq!(read(page().inked(0, "3=c2 3=c4 3=c5"), &["3"]), json!([["c2", "c4", "c5"]]));
}

#[test]
fn ink_on_a_word_or_above_the_boxes_is_no_blank() {
    let page = page();
    let mut picture = page.inked(0, "5B=no 6B=no");
    let (x, y) = page.place(0, "5A=no").0;
    tick(&mut picture, (x - 0.5, y - 11.5));
    let (x, y) = page.place(0, "6A=yes").0;
    draw(&mut picture, PENCIL, |t| (x - 3.0 + 9.0 * t, y - 20.0 + 1.5 * (25.0 * t).sin()));
    let (x, y) = page.place(0, "4=none").0;
    ring(&mut picture, PENCIL, (x + 10.0, y), 5.0);
    assert_eq!(read(picture, &["3", "4", "5A", "5B", "6A"]), json!([null, "?", "?", "no", "?"]));
}

#[test]
fn four_pages_in_a_soft_photo_are_all_read() {
    let marks = [(MEI[0], RIGHT), (MEI[1], "7=no"), (OMAR[0], "1=yes"), (OMAR[1], "")];
    let pages: [GrayImage; 4] = marks.map(|(page, marks)| marked(page, marks));
    let desk = desk();
    desk.picture("a.png", &soft_photo(pages, 1.6));
    let scan = desk.run("scan week1 a.png --format json").json();
    let seen = |it: &Value| json!([it["student"], it["answers"]["1"], it["missing_pages"]]);
    let seen = Value::from_iter(scan["students"].as_array().unwrap().iter().map(seen));
    assert_eq!(
        (seen, &scan["unread"]),
        (json!([["Mei", "no", []], ["Omar", "yes", []]]), &json!([]))
    );
}
