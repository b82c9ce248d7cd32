//! A snapshot of each sort of page that `horse_leg.rs` does not hold.

use crate::support::Desk;

/// A page less its style sheet and drawings, which the worksheet's own snapshot holds.
fn outline(page: &str) -> String {
    let without = |text: &str, open: &str, close: &str| -> String {
        let mut parts = text.split(open);
        let first = parts.next().unwrap().to_owned();
        first + &parts.map(|part| part.split_once(close).unwrap().1).collect::<String>()
    };
    without(
        &without(
            &without(&without(page, "<style>", "</style>"), "<svg class=\"ink\"", "\n</svg>"),
            "<svg",
            "</svg>",
        ),
        "<script>",
        "</script>",
    )
}

fn rendered(flags: &str, files: &[&str]) -> String {
    let desk = Desk::new();
    desk.run(&format!("render horse-leg {flags}")).ok();
    files.iter().map(|file| desk.read(&format!("out/{file}"))).collect()
}

const BOTH: &[&str] = &["student/horse-leg.html", "teacher/horse-leg-key.html"];

#[test]
fn the_grid_layout() {
    insta::assert_snapshot!(outline(&rendered("--layout grid", &BOTH[..1])));
}

#[test]
fn the_record_layout() {
    insta::assert_snapshot!(outline(&rendered("--layout record --blank-forms 1", BOTH)));
}

#[test]
fn an_arabic_page() {
    insta::assert_snapshot!(outline(&rendered("--lang ar --notation wxf", BOTH)));
}

#[test]
fn the_practice_page() {
    let sheet = "exercises:
- {pieces: 'e4 rH, e5 bS', proposals: [e4-f6]}
- {pieces: 'a0 rH, b0 rR', destinations: {from: a0}}
- {pieces: a0 rH, route: {from: a0, to: c4}}";
    let desk = Desk::with("a.yaml", sheet);
    desk.run("render a.yaml --format practice").ok();
    let page = desk.read("out/practice/a.html").replace("\\u003c", "<");
    insta::assert_snapshot!(outline(&page).replace(",\"", ",\n\""));
}

#[test]
fn the_class_report() {
    let desk =
        Desk::with("a.csv", "student,wrong,1\nMei,2 8B 10B\nJun,none\nAn,,yes clear f5\nAway");
    insta::assert_snapshot!(outline(&desk.run("grade horse-leg a.csv --format html").ok()));
}
