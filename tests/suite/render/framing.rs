//! Which part of a board is drawn, and which side is at the bottom.

use crate::support::{Desk, assert_has, run};

fn board(sheet: &str, flags: &str, number: usize) -> String {
    let desk = Desk::with("a.yaml", sheet);
    desk.run(&format!("render a.yaml --format md {flags}")).ok();
    desk.read(&format!("out/student/a-diagrams/{number:02}.svg"))
}

#[test]
fn parts_have_one_size_and_a_board_that_does_not_fit_is_whole() {
    let sheet = "window: part\nexercises:
- {pieces: a0 rH, proposals: [a0-b2]}
- {pieces: 'e4 rH, h7 bS', proposals: [e4-f6]}
- {pieces: e4 rR, destinations: {from: e4}}";
    assert_has(&board(sheet, "", 1), &["width=\"249\" height=\"249\"", ">a</text>"]);
    assert_has(&board(sheet, "", 2), &["width=\"249\" height=\"249\"", ">h</text>"]);
    assert_has(&board(sheet, "", 3), &["width=\"425\" height=\"469\""]);
    assert_has(&board(sheet, "--window whole", 1), &["width=\"425\""]);
}

#[test]
fn either_side_can_be_at_the_bottom() {
    let sheet =
        "exercises: [{pieces: a0 rR, proposals: [a0-a1]}, {pieces: a0 bR, proposals: [a0-a1]}]";
    let [at_bottom_left, at_top_right] = ["translate(0 396)", "translate(352 0)"];
    assert_has(&board(sheet, "--bottom black", 1), &[at_top_right, "Black at the bottom"]);
    assert_has(&board(sheet, "--bottom mover", 1), &[at_bottom_left, "Red at the bottom"]);
    assert_has(&board(sheet, "--bottom mover", 2), &[at_top_right]);
    let picture = run("diagram 'a0 rR' --bottom black --no-coordinates").ok();
    assert!(picture.contains(at_top_right) && !picture.contains("<text"));
}

#[test]
fn the_words_follow_a_board_that_is_turned() {
    let desk = Desk::with(
        "a.yaml",
        "bottom: black\nexercises: [{pieces: a0 rH, proposals: [{from: a0, by: [-1, 2]}]}]",
    );
    desk.run("render a.yaml").ok();
    assert_has(&desk.read("out/student/a.md"), &["Black is at the bottom", "1 right, 2 down"]);
    desk.run("render horse-leg --bottom black").ok();
    assert_has(&desk.read("out/teacher/horse-leg-key.md"), &["as Red sees them"]);
}

#[test]
fn the_grid_layout_keeps_its_boards_and_says_so() {
    let desk = Desk::new();
    desk.run("render horse-leg --layout grid --out plain").ok();
    let turned = desk.run("render horse-leg --layout grid --bottom black --window part");
    assert_has(&turned.err, &["whole boards with Red at the bottom"]);
    assert_eq!(desk.read("out/student/horse-leg.html"), desk.read("plain/student/horse-leg.html"));
}

#[test]
fn a_piece_is_marked_only_where_another_is_like_it() {
    let is_marked = |pieces: &str| {
        let sheet = format!("exercises: [{{pieces: '{pieces}', destinations: {{from: e4}}}}]");
        board(&sheet, "", 1).contains("#174ea6")
    };
    assert!(!is_marked("e4 rH, a0 bH") && is_marked("e4 rH, a0 rH"));
}

#[test]
fn a_page_holds_each_board_and_face_once_and_every_use_finds_it() {
    let desk = Desk::new();
    desk.run("generate --variants 5 --out class").ok();
    desk.run("render class --format html").ok();
    let page = desk.read("out/student/class.html");
    // A move off the board moves the labels, and so makes another empty board.
    assert!((1..=8).contains(&page.matches("M0 44L352 44").count()));
    let used =
        Vec::from_iter(page.split("<use href=\"#").skip(1).map(|it| it.split('"').next().unwrap()));
    assert!(
        used.len() > 200
            && used.iter().all(|id| page.matches(&format!("id=\"{id}\"")).count() == 1)
    );
}
