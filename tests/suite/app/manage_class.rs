//! Renaming a class, deleting it, and bringing it back.

use std::fs;

use crate::app::guards::classroom;
use crate::support::http::App;
use crate::support::{Desk, assert_has, project};

#[test]
fn renaming_and_deleting_stop_shares_and_replace_nothing() {
    let (desk, app, assignment) = classroom();
    let is_shared = |at: &str| app.teacher.get(at).ok().contains("/shares/practice/stop");
    let rename = |name| app.teacher.post("/classes/3B/rename", &[("name", name)]);
    assert_has(&app.teacher.get("/classes/3B").ok(), &["/classes/3B/manage"]);
    assert_has(&app.teacher.get("/classes/3B/manage").ok(), &["data-confirm=\"Delete"]);
    desk.write("club/Taken.xqclass", "someone else's");
    app.share(&assignment, "practice");
    for name in ["", "../up", "taken"] {
        assert_has(&rename(name).body, &["\"field\":\"name\""]);
    }
    assert!(is_shared(&assignment));
    assert_eq!(rename("4A").next_page(), "/classes/4A");
    app.teacher.post("/classes/4A/rename", &[("name", "3B")]).ok();
    assert!(!is_shared(&assignment));

    app.share(&assignment, "practice");
    for _ in 0..2 {
        app.teacher.post("/classes/3B/delete", &[]).ok();
        assert_eq!(app.teacher.get("/classes/3B").status, 404);
        app.add_class(&["Lan"]);
    }
    let first = "/deleted/3B.xqclass.deleted/bring-back";
    assert_has(&app.teacher.get("/").ok(), &[first, "/deleted/3B.xqclass.2.deleted/bring-back"]);
    assert_has(&app.teacher.post(first, &[("name", "3B")]).body, &["\"field\":\"name\""]);
    app.teacher.post("/classes/3B/delete", &[]).ok();
    app.teacher.post(first, &[("name", "3B")]).ok();
    assert_has(&app.teacher.get("/classes/3B/students").ok(), &["Mei", "Jun"]);
    assert!(!is_shared(&assignment));
    assert_eq!(desk.read("club/Taken.xqclass"), "someone else's");
}

#[test]
fn erasing_still_reaches_the_version_1_file() {
    let saved = fs::read(project("tests/saved/class-1/4A.xqclass")).unwrap();
    let desk = Desk::with("club/3B.xqclass", saved);
    let app = App::start(&desk.path("club"));
    let has_zebedee = || {
        let old = fs::read(desk.path("club/3B.xqclass.v1.old")).unwrap();
        String::from_utf8_lossy(&old).contains("Zebedee")
    };
    app.teacher.post("/classes/3B/students/1/leave", &[]).ok();
    app.teacher.post("/classes/3B/rename", &[("name", "4A")]).ok();
    app.teacher.post("/classes/4A/delete", &[]).ok();
    app.teacher.post("/deleted/4A.xqclass.deleted/bring-back", &[("name", "5C")]).ok();
    assert!(has_zebedee());
    app.teacher.post("/classes/5C/students/3/erase", &[]).ok();
    assert!(!has_zebedee());
}
