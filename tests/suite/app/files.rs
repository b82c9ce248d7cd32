//! The class file under the app: damage, backups, a full disk, and files that change under it.

use std::fs;
use std::io::Write;
use std::net::TcpStream;
use std::process::{Command, Stdio};

use serde_json::json;

use crate::app::guards::{classroom, scores};
use crate::app::marks::record;
use crate::support::http::{App, between, wait_until};
use crate::support::{Desk, assert_has, project};

const FILE: &str = "club/3B.xqclass";

fn daily_backups(desk: &Desk) -> Vec<String> {
    let mut all = desk.files("club/xqsheet-backups");
    all.retain(|name| name.ends_with(".xqclass"));
    all
}

fn holds(desk: &Desk, file: &str, text: &str) -> bool {
    String::from_utf8_lossy(&fs::read(desk.path(file)).unwrap()).contains(text)
}

/// Mei has 1 of 2, and a daily backup knows it.
fn backed_up() -> (Desk, App, String) {
    let (desk, app, assignment) = classroom();
    record(&app, &assignment, "student,wrong\nMei,2");
    drop(app);
    drop(fs::remove_dir_all(desk.path("club/xqsheet-backups")));
    let app = App::start(&desk.path("club"));
    app.teacher.get(&assignment).ok();
    wait_until(|| !daily_backups(&desk).is_empty());
    (desk, app, assignment)
}

fn zero_the_page_of_worksheets(desk: &Desk) {
    let mut bytes = fs::read(desk.path(FILE)).unwrap();
    let page = bytes.chunks_mut(4096).find(|it| String::from_utf8_lossy(it).contains("SECRET"));
    page.unwrap().fill(0);
    desk.write(FILE, bytes);
}

#[test]
fn a_damaged_class_gives_no_backup_and_goes_back_to_the_last_good_one() {
    let (desk, app, assignment) = backed_up();
    zero_the_page_of_worksheets(&desk);
    desk.write("club/3B.xqclass-journal", "");
    let refusal = app.teacher.get("/classes/3B/backup");
    assert_eq!(refusal.status, 422);
    assert_has(&refusal.body, &["damaged", "Do not copy one over the file", "/classes/3B/recover"]);
    assert_has(&app.teacher.get("/classes/3B/recover").ok(), &["a checked backup from"]);
    app.teacher.post("/classes/3B/recover", &[]).ok();
    assert_eq!(scores(&desk), json!([1.0, null]));
    // A second press must not take back what has been marked since.
    record(&app, &assignment, "student,wrong\nJun,none");
    app.teacher.post("/classes/3B/recover", &[]).ok();
    assert_eq!(scores(&desk), json!([1.0, 2.0]));
}

#[test]
fn erasing_a_child_reaches_the_daily_backups() {
    let (desk, app, _) = backed_up();
    let [backup] = &daily_backups(&desk)[..] else { panic!("one a day") };
    assert!(holds(&desk, backup, "Mei"));
    app.teacher.post(&format!("/classes/3B/students/{}/erase", app.students()[0]), &[]).ok();
    assert!(holds(&desk, backup, "Jun") && !holds(&desk, backup, "Mei"));
}

#[test]
fn a_backup_brings_the_teachers_own_sheets_to_another_computer() {
    let (desk, app, _) = classroom();
    let backup = app.teacher.get("/classes/3B/backup").bytes;
    desk.write("new/two.yaml", "another sheet of that name");
    let other = App::start(&desk.path("new"));
    for name in ["3B", "Again"] {
        other.teacher.upload("/restore", &[("name", name)], &[("b.xqclass", &backup)]).ok();
    }
    let mut sheets = desk.list("new");
    sheets.retain(|name| name.ends_with(".yaml"));
    let texts = Vec::from_iter(sheets.iter().map(|name| desk.read(&format!("new/{name}"))));
    assert_eq!(texts.len(), 2);
    assert!(texts.contains(&desk.read("club/two.yaml")));
    assert_eq!(desk.read("new/two.yaml"), "another sheet of that name");
}

#[test]
fn a_link_ends_when_an_older_file_is_copied_back() {
    let desk = Desk::new();
    let app = App::start(&desk.path("club"));
    app.add_class(&["Mei"]);
    let older = fs::read(desk.path(FILE)).unwrap();
    let enrol = |name| app.teacher.post("/classes/3B/students", &[("student", name), ("id", "")]);
    enrol("Lan").ok();
    let (device, link) = app.share(&app.assign(&[("from", "horse-leg")]), "practice");
    let lan = app.students()[1].clone();
    let mut tablet = device.sitting_as(&lan, &link);
    desk.write(FILE, older);
    enrol("Omar").ok();
    app.assign(&[("from", "cannon")]);
    tablet.headers.push("Content-Type: application/x-www-form-urlencoded".into());
    let reply =
        tablet.try_send("POST", &format!("{link}{lan}/try"), b"question=0&attempt=0&answer=yes");
    assert!(reply.is_none_or(|it| it.status == 410));
    assert_eq!(scores(&desk), json!([null, null]));
}

#[test]
fn a_share_stops_when_its_file_is_renamed_and_an_empty_file_takes_nobody() {
    let (desk, app, assignment) = classroom();
    let (device, _) = app.share(&assignment, "practice");
    fs::rename(desk.path(FILE), desk.path("club/4A.xqclass")).unwrap();
    wait_until(|| TcpStream::connect(&device.host).is_err());
    desk.write("club/Empty.xqclass", "");
    let reply = app.teacher.post("/classes/Empty/students", &[("student", "Mei"), ("id", "")]);
    assert_has(&reply.body, &["not a class file"]);
    assert_eq!(desk.read("club/Empty.xqclass"), "");
}

#[test]
fn erasing_a_child_while_copies_are_made_damages_nothing() {
    let desk = Desk::new();
    let app = App::start(&desk.path("club"));
    app.add_class(&["A", "B", "C", "D", "E", "F", "G", "H"]);
    for (student, delay) in app.students()[2..].iter().zip(1..) {
        let fields = [("class", "3B"), ("from", "horse-leg"), ("name", student)];
        std::thread::scope(|scope| {
            let assigning = scope.spawn(|| app.teacher.post("/lessons/assign", &fields));
            std::thread::sleep(std::time::Duration::from_millis(8 * delay));
            app.teacher.post(&format!("/classes/3B/students/{student}/erase"), &[]).ok();
            let reply = assigning.join().unwrap();
            assert!([200, 404].contains(&reply.status), "{}", reply.body);
        });
    }
    app.teacher.get("/classes/3B/backup").ok();
}

#[cfg(unix)]
fn start_under(limit: &str, desk: &Desk) -> App {
    let mut command = Command::new("sh");
    let line = format!("{limit}; exec \"$0\" serve club --no-open --share-on 127.0.0.1");
    command.args(["-c", &line, env!("CARGO_BIN_EXE_xqsheet")]).current_dir(desk.path(""));
    command.env("TMPDIR", desk.path("")).stderr(Stdio::null());
    App::from(command)
}

#[cfg(unix)]
#[test]
fn a_full_disk_is_named_to_the_teacher_and_leaves_no_new_class() {
    let (desk, app, assignment) = classroom();
    drop(app);
    let app = start_under("trap '' XFSZ; ulimit -f 8", &desk);
    let new = app.teacher.post("/classes", &[("name", "4A"), ("student", "Mei"), ("id", "")]);
    let mark = app.teacher.post(&format!("{assignment}/shares/practice"), &[]);
    for reply in [new, mark] {
        assert_has(&reply.body, &["Check that the disk has room"]);
    }
    assert!(desk.list("club").iter().all(|name| !name.contains("4A")));
}

#[cfg(unix)]
#[test]
fn idle_connections_do_not_freeze_the_app() {
    let desk = Desk::new();
    let app = start_under("ulimit -n 64", &desk);
    let idle = Vec::from_iter((0..70).map(|_| TcpStream::connect(&app.teacher.host).unwrap()));
    app.teacher.get("/static/app.css").ok();
    drop(idle);
}

#[cfg(unix)]
#[test]
fn an_upload_is_private_and_is_gone_by_the_next_start() {
    use std::os::unix::fs::PermissionsExt;
    let (desk, app, assignment) = classroom();
    drop(app);
    let uploads = || Vec::from_iter(desk.list("").into_iter().filter(|name| name != "club"));
    let app = start_under("true", &desk);
    let mut stream = TcpStream::connect(&app.teacher.host).unwrap();
    let (host, cookie) = (&app.teacher.host, &app.teacher.headers[0]);
    let half = format!(
        "POST {assignment}/photos HTTP/1.1\r\nHost: {host}\r\n{cookie}\r\nContent-Length: 9999\r\n\
         Content-Type: multipart/form-data; boundary=b\r\n\r\n\
         --b\r\nContent-Disposition: form-data; name=\"file\"; filename=\"a.jpg\"\r\n\r\nhalf"
    );
    stream.write_all(half.as_bytes()).unwrap();
    wait_until(|| uploads().first().is_some_and(|folder| desk.files(folder).len() == 2));
    drop(app);
    assert_eq!(desk.path(&uploads()[0]).metadata().unwrap().permissions().mode() & 0o77, 0);
    let _app = start_under("true", &desk);
    wait_until(|| uploads().is_empty());
}

#[test]
fn a_list_that_is_far_too_long_is_refused() {
    let (_desk, app, assignment) = classroom();
    let rows: String = (0..200_000).map(|number| format!("Child {number},none\n")).collect();
    let table = format!("student,wrong\n{rows}");
    for path in ["/class-list", &format!("{assignment}/tables")] {
        let reply = app.teacher.upload(path, &[], &[("a.csv", table.as_bytes())]);
        assert_has(&reply.body, &["5,000"]);
    }
}

#[test]
fn a_backup_holds_a_sheets_logo_and_a_books_parts() {
    let (desk, app, _) = classroom();
    let logo = fs::read(project("tests/pictures/baseline.jpg")).unwrap();
    desk.write("club/art/crest.jpg", logo);
    let boards = "exercises: [{pieces: e4 rH, proposals: [e4-f6]}]";
    desk.write("club/crested.yaml", format!("logo: art/crest.jpg\n{boards}"));
    desk.write("club/parts/one.yaml", boards);
    desk.write("club/book.yaml", "chapters: [{title: One, from: parts/one.yaml}]");
    let backup = app.teacher.get("/classes/3B/backup").bytes;
    let other = App::start(&desk.path("other"));
    other.teacher.upload("/restore", &[], &[("3B.xqclass", &backup)]).ok();
    desk.run("render other/crested.yaml").ok();
    assert_has(&desk.read("out/student/crested.html"), &["data:image"]);
    desk.run("render other/book.yaml").ok();
}

#[cfg(unix)]
#[test]
fn the_days_backup_has_the_marks_that_were_recorded_just_before_quitting() {
    let (desk, app, assignment) = backed_up();
    record(&app, &assignment, "student,wrong\nJun,none");
    assert!(Command::new("kill").arg(app.process().to_string()).status().unwrap().success());
    wait_until(|| app.teacher.try_send("GET", "/", b"").is_none());
    fs::copy(desk.path(&daily_backups(&desk)[0]), desk.path(FILE)).unwrap();
    assert_eq!(scores(&desk), json!([1.0, 2.0]));
}

#[test]
fn a_deleted_class_goes_for_good_and_erasing_reaches_it_until_then() {
    let anywhere = |desk: &Desk, name| desk.files("club").iter().any(|it| holds(desk, it, name));
    let (desk, app, _) = backed_up();
    let backup = app.teacher.get("/classes/3B/backup").bytes;
    app.teacher.post("/classes/3B/delete", &[]).ok();
    app.teacher.upload("/restore", &[], &[("3B.xqclass", &backup)]).ok();
    app.teacher.post(&format!("/classes/3B/students/{}/erase", app.students()[0]), &[]).ok();
    assert!(anywhere(&desk, "Jun") && !anywhere(&desk, "Mei"));

    app.teacher.post("/classes/3B/delete", &[]).ok();
    for _ in 0..2 {
        let home = app.teacher.get("/").ok();
        let file = between(&home, "action=\"/deleted/", "/");
        app.teacher.post(&format!("/deleted/{file}/for-good"), &[]).ok();
    }
    assert!(!anywhere(&desk, "Jun"));
}

#[test]
fn unsaved_work_in_the_editor_outlasts_the_app() {
    let (desk, app, _) = classroom();
    app.teacher.post("/editor/draft", &[("from", "two.yaml"), ("draft", "{\"drawn\":1}")]).ok();
    drop(app);
    let app = App::start(&desk.path("club"));
    assert_has(&app.teacher.get("/editor?from=two.yaml").ok(), &["drawn"]);
    assert!(!app.teacher.get("/editor").ok().contains("drawn"));
}

#[test]
fn once_the_site_is_known_a_sheet_links_to_it_only_as_homework() {
    let desk = Desk::new();
    let app = App::start(&desk.path(""));
    app.add_class(&["Mei"]);
    let print = format!("{}/print", app.assign(&[("from", "horse-leg")]));
    let homework = format!("{print}?link=true");
    let has_link = |page: &str| app.teacher.get(page).ok().contains("example.org");
    assert!(!has_link(&homework));
    assert_eq!(app.teacher.post("/site", &[("site", "example.org")]).status, 422);
    app.teacher.post("/site", &[("site", "https://example.org/xq")]).ok();
    assert_eq!([&print, &homework].map(|page| has_link(page)), [false, true]);
}
