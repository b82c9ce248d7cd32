//! Version 1 of the class file. The saved 4A was made in the app of its release. Mei, Zebedee and a
//! spare were photographed, each with one unclear answer; a table marked Jun against Zebedee's
//! copy; and Lan became Lan Ho.

use std::fs;

use serde_json::{Value, json};

use crate::support::http::{App, between};
use crate::support::{Desk, assert_has, project};

fn saved() -> Vec<u8> {
    fs::read(project("tests/saved/class-1/4A.xqclass")).unwrap()
}

fn marks(desk: &Desk, file: &str) -> Value {
    let term = desk.run(&format!("progress {file} --format json")).json();
    let marks =
        |it: &Value| json!([it["student"], it["results"][0]["score"], it["results"][0]["out_of"]]);
    term["students"].as_array().unwrap().iter().map(marks).collect()
}

fn as_released() -> Value {
    json!([["Mei", 1.0, 2], ["Jun", 2.0, 3], ["Zebedee", 1.0, 2], ["Lan Ho", null, null]])
}

fn holds(desk: &Desk, file: &str, name: &str) -> bool {
    fs::read(desk.path(file)).unwrap().windows(name.len()).any(|it| it == name.as_bytes())
}

#[test]
fn it_is_read_as_it_is_and_migrates_whole_at_its_first_change() {
    let desk = Desk::with("club/3B.xqclass", saved());
    assert_eq!(marks(&desk, "club/3B.xqclass"), as_released());
    let app = App::start(&desk.path("club"));
    let assignment = "/classes/3B/assignments/1";
    let doubts = || app.teacher.get(&format!("{assignment}/doubts")).ok();
    let before = doubts();
    assert!(fs::read(desk.path("club/3B.xqclass")).unwrap() == saved());

    app.teacher.post("/classes/3B/students/4/return", &[]).ok();
    assert_eq!(desk.list("club"), ["3B.xqclass", "3B.xqclass.v1.old"]);
    assert!(fs::read(desk.path("club/3B.xqclass.v1.old")).unwrap() == saved());
    assert_eq!(app.teacher.get("/").ok().matches("class=\"tile\"").count(), 1);
    assert_eq!(marks(&desk, "club/3B.xqclass"), as_released());
    assert_eq!((doubts(), before.matches("<img src=\"/classes").count()), (before.clone(), 3));

    let meis = format!("/classes{}", between(&before, "<img src=\"/classes", "\""));
    assert!(app.teacher.get(&meis).bytes.starts_with(b"\xff\xd8"));
    app.teacher.post(&meis, &[("answer", "yes")]).ok();
    assert_eq!(app.teacher.get(&meis).status, 404);
    app.teacher.post(&format!("{assignment}/spares/5"), &[("student", "4")]).ok();
    let now = marks(&desk, "club/3B.xqclass");
    assert_eq!([&now[0], &now[3]], [&json!(["Mei", 2.0, 3]), &json!(["Lan Ho", 1.0, 2])]);
}

#[test]
fn erasing_a_child_reaches_the_old_file_and_spares_the_others_marks() {
    let desk = Desk::with("club/3B.xqclass", saved());
    let app = App::start(&desk.path("club"));
    for student in [3, 4] {
        app.teacher.post(&format!("/classes/3B/students/{student}/erase"), &[]).ok();
    }
    for file in ["club/3B.xqclass", "club/3B.xqclass.v1.old"] {
        assert!(
            holds(&desk, file, "Mei")
                && !holds(&desk, file, "Zebedee")
                && !holds(&desk, file, "Lan")
        );
        assert_eq!(marks(&desk, file), json!(as_released().as_array().unwrap()[..2]), "{file}");
    }
}

#[test]
fn a_backup_of_it_restores_and_another_old_file_is_not_replaced() {
    let desk = Desk::with("club/Back.xqclass.v1.old", "someone else's");
    let app = App::start(&desk.path("club"));
    app.teacher.upload("/restore", &[], &[("Back.xqclass", &saved())]).ok();
    app.teacher.post("/classes/Back/students/1/leave", &[]).ok();
    assert_eq!(desk.list("club"), ["Back.xqclass", "Back.xqclass.v1.old"]);
    assert_eq!(desk.read("club/Back.xqclass.v1.old"), "someone else's");
    assert_eq!(marks(&desk, "club/Back.xqclass"), as_released());

    let mut newer = saved();
    newer[63] = 4;
    assert_has(
        &app.teacher.upload("/restore", &[], &[("New.xqclass", &newer)]).body,
        &["later release"],
    );
}
