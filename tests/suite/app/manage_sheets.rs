//! Renaming one of the teacher's own sheets, deleting it, and bringing it back.

use crate::app::guards::classroom;
use crate::support::assert_has;

#[test]
fn sheets_are_renamed_deleted_and_brought_back_and_none_is_replaced() {
    let (desk, app, assignment) = classroom();
    let post = |path: &str, name| app.teacher.post(&format!("/sheets/{path}"), &[("name", name)]);
    let first = desk.read("club/two.yaml");
    desk.write("club/Taken.yaml", "taken");
    assert_has(&app.teacher.get("/lessons").ok(), &["href=\"/sheets?"]);
    assert_has(&app.teacher.get("/sheets").ok(), &["two.yaml/rename", "/sheets/two.yaml/delete"]);
    for name in ["", "../up", "taken"] {
        assert_has(&post("two.yaml/rename", name).body, &["\"field\":\"name\""]);
    }
    for path in ["3B.xqclass/delete", "..%2Fclub%2Ftwo.yaml/rename", "two.yaml/bring-back"] {
        assert_eq!(post(path, "x").status, 404, "{path}");
    }
    post("two.yaml/rename", "two").ok();
    post("two.yaml/rename", "v1.2").ok();
    for text in ["second", "third"] {
        post("v1.2.yaml/delete", "").ok();
        desk.write("club/v1.2.yaml", text);
    }
    assert_has(&app.teacher.get(&assignment).ok(), &["Mei"]);
    let (older, newer) = ("v1.2.yaml.deleted/bring-back", "v1.2.yaml.2.deleted/bring-back");
    assert_has(&app.teacher.get("/sheets").ok(), &[older, newer]);
    assert_eq!(post(older, "v1.2").status, 422);
    post(older, "two").ok();
    post(newer, "other").ok();

    // A deleted sheet is not taken for a class, whatever its name, and keeps its extension.
    desk.write("club/a.xqclass.yml", "short");
    post("a.xqclass.yml/delete", "").ok();
    assert!(!app.teacher.get("/").ok().contains("bring-back"));
    post("a.xqclass.yml.deleted/bring-back", "a").ok();

    let files = ["two.yaml", "other.yaml", "v1.2.yaml", "Taken.yaml", "a.yml"];
    let texts = files.map(|file| desk.read(&format!("club/{file}")));
    assert_eq!(texts, [&first, "second", "third", "taken", "short"]);
    // The daily backup comes when the app is idle, which it may have been by now.
    let others = desk.list("club").into_iter().filter(|it| it != "xqsheet-backups");
    assert_eq!(others.count(), files.len() + 1);
}
