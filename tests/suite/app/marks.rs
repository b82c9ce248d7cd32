//! Marks in the app, on the second pass and from several sides at once.

use std::sync::Barrier;

use serde_json::json;

use crate::app::guards::{classroom, scores};
use crate::render::word::WordFile;
use crate::support::http::{App, between};
use crate::support::{Desk, assert_has, project};

pub fn record(app: &App, assignment: &str, table: &str) {
    app.teacher.upload(&format!("{assignment}/tables"), &[], &[("a.csv", table.as_bytes())]).ok();
}

fn rename(app: &App, student: &str, name: &str) {
    let path = format!("/classes/3B/students/{student}/rename");
    app.teacher.post(&path, &[("student", name), ("id", "")]).ok();
}

pub fn tap(app: &App, assignment: &str, student: &str, mark: &str, label: &str) {
    let path = format!("{assignment}/students/{student}");
    let page = app.teacher.get(&path).ok();
    app.teacher.having_seen(&page).post(&path, &[(mark, label)]).ok();
}

#[test]
fn a_name_that_another_child_used_to_have_is_marked_as_todays() {
    let (desk, app, earlier) = classroom();
    rename(&app, &app.students()[0], "Mei Chen");
    app.teacher.post("/classes/3B/students", &[("student", "Mei"), ("id", "")]).ok();
    let later = app.assign(&[("from", "two.yaml"), ("name", "Later")]);
    record(&app, &later, "student,wrong\nMei,1 2\nMei Chen,none");
    assert_eq!(scores(&desk), json!([2.0, null, 0.0]));
    // This table was made before the new Mei joined, and she has no copy of its sheet.
    record(&app, &earlier, "student,sheet,wrong\nMei,01,2");
    assert_eq!(scores(&desk), json!([1.0, null, 0.0]));
}

#[test]
fn a_child_whose_copy_another_used_can_be_renamed_and_renamed_back() {
    let (desk, app, assignment) = classroom();
    record(&app, &assignment, "student,sheet,wrong\nJun,01,2");
    let mei = &app.students()[0];
    for name in ["Mei Chen", "Mei", "Mei Chen"] {
        rename(&app, mei, name);
        let printed = app.teacher.get(&format!("{assignment}/print")).ok();
        assert_eq!(printed.contains("Mei Chen"), name == "Mei Chen");
        assert_eq!(printed.matches("<article").count(), 3);
    }
    assert_eq!(scores(&desk), json!([null, 1.0]));
}

#[test]
fn a_class_that_is_saved_twice_at_the_same_moment_is_made_once() {
    let desk = Desk::new();
    let app = App::start(&desk.path("club"));
    for name in (0..15).map(|number| format!("c{number}")) {
        let bell = Barrier::new(2);
        let save = || {
            bell.wait();
            app.teacher.post("/classes", &[("name", &name), ("student", "Mei"), ("id", "")]).status
        };
        let statuses = std::thread::scope(|scope| {
            [scope.spawn(save), scope.spawn(save)].map(|it| it.join().unwrap())
        });
        assert!(statuses == [200, 422] || statuses == [422, 200], "{statuses:?}");
        assert_has(&app.teacher.get(&format!("/classes/{name}")).ok(), &["Students: 1<"]);
    }
}

#[test]
fn a_correction_outlasts_the_table_that_is_uploaded_again() {
    let (desk, app, assignment) = classroom();
    record(&app, &assignment, "student,wrong\nMei,1 2");
    tap(&app, &assignment, &app.students()[0], "right", "2");
    record(&app, &assignment, "student,wrong\nMei,1 2\nJun,none");
    assert_eq!(scores(&desk), json!([1.0, 2.0]));
}

#[test]
fn the_app_and_a_command_record_in_one_class_file_at_the_same_time() {
    let (desk, app, assignment) = classroom();
    desk.write("marks.csv", "student,wrong\nJun,2\nLan,none");
    let start = |number| {
        let line = format!("grade horse-leg marks.csv --class club/3B.xqclass --as typed{number}");
        desk.command(&line).spawn().unwrap()
    };
    let mut commands = Vec::from_iter((0..3).map(start));
    let mut uploads = 0;
    while commands.iter_mut().any(|it| it.try_wait().unwrap().is_none()) {
        record(&app, &assignment, "student,wrong\nMei,2");
        uploads += 1;
    }
    assert!(uploads > 0 && commands.iter_mut().all(|it| it.wait().unwrap().success()));
    assert_has(
        &app.teacher.get("/classes/3B").ok(),
        &["typed0", "typed1", "typed2", "Students: 3"],
    );
    assert_eq!(scores(&desk), json!([1.0, 14.0, 15.0]));
    desk.write("club/Odd.xqclass", "not a class");
    assert_has(&app.teacher.get("/").ok(), &["3B", "This is not a class file"]);
}

#[test]
fn a_table_says_whose_marks_it_would_change_and_can_be_undone() {
    let (desk, app, assignment) = classroom();
    record(&app, &assignment, "student,1,2\nMei,yes,b2 c1\nJun,no,b2 c1");
    let upload = |agreed| {
        let table = [("rows", "student,1,2\nMei,no,b2 c1\nJun,no,b2 c1"), ("agreed", agreed)];
        app.teacher.upload(&format!("{assignment}/tables"), &table, &[])
    };
    let question = upload("");
    assert_has(&question.plain(), &["“Mei”: from 1/2 to 2/2 (questions 1)"]);
    assert!(question.status == 409 && !question.body.contains("Jun"));
    assert_eq!(scores(&desk), json!([1.0, 2.0]));
    upload(between(&question.body, "\"agreed\":\"", "\"")).ok();
    assert_eq!(scores(&desk), json!([2.0, 2.0]));
    let page = app.teacher.get(&assignment).ok();
    for _ in 0..2 {
        let latest = between(&page, "/uploads/", "\"");
        app.teacher.post(&format!("{assignment}/uploads/{latest}"), &[]).ok();
        assert_eq!(scores(&desk), json!([1.0, 2.0]));
    }
    let mei = &app.students()[0];
    tap(&app, &assignment, mei, "right", "1");
    let marks = app.teacher.get(&format!("{assignment}/students/{mei}")).ok();
    assert_has(&marks, &["<bdi>Yes</bdi> <small>Table", "<bdi>Right</bdi> <small>Your mark"]);
}

#[test]
fn a_paper_is_called_what_it_is_on_every_page() {
    let (_desk, app, _) = classroom();
    let enrol = |name| app.teacher.post("/classes/3B/students", &[("student", name), ("id", "")]);
    enrol("Lan").ok();
    enrol("Omar").ok();
    let assignment = app.assign(&[("from", "two.yaml"), ("variants", "1"), ("name", "Week 2")]);
    enrol("Late").ok();
    record(&app, &assignment, "student,1,2\nMei,no,?\nJun,yes,b2 c1");
    let (device, link) = app.share(&assignment, "practice");
    let lan = &app.students()[2];
    device.sitting_as(lan, &link).post(&format!("{link}{lan}/hand-in"), &[]).ok();
    let page = |path: &str| app.teacher.get(path).plain();
    for path in [&assignment, "/classes/3B/progress", &format!("{assignment}/gradebook")] {
        assert_has(&page(path), &["1 right, 1 not marked", "Blank", "Not marked yet", "Not given"]);
    }
    let report = page(&format!("{assignment}/report"));
    assert_has(
        &report,
        &["3B", "Week 2", "Unfinished (1)", "Blank (1)", "Not marked yet (1)", "50%"],
    );
    assert!(!report.contains("No help needed"));
    assert_has(&page("/classes/3B"), &["50%", "Unfinished: 1"]);
    let slips = page(&format!("{assignment}/slips"));
    assert!(slips.contains("Week 2") && !slips.contains("Well done"));

    let chinese = app.teacher.with("Accept-Language: zh-CN").get("/classes/3B/gradebook").ok();
    assert_eq!(chinese.lines().count(), 6);
    assert_has(&chinese, &["姓名", "Late,,未布置"]);
}

#[test]
fn making_something_a_second_time_is_asked_about() {
    let (_desk, app, assignment) = classroom();
    record(&app, &assignment, "student,wrong\nMei,1");
    let follow_up = || app.teacher.post(&format!("{assignment}/follow-up"), &[]).status;
    let assign = app.teacher.post("/lessons/assign", &[("class", "3B"), ("from", "two.yaml")]);
    assert_eq!([follow_up(), follow_up(), assign.status], [200, 409, 409]);
    assert_eq!(app.teacher.get("/classes/3B").ok().matches("/assignments/").count(), 2);
}

#[test]
fn a_late_joiner_gets_a_named_copy_and_two_children_can_exchange_theirs() {
    let (desk, app, assignment) = classroom();
    app.teacher.post("/classes/3B/students", &[("student", "Late"), ("id", "")]).ok();
    let students = app.students();
    for _ in 0..2 {
        let print = app.teacher.post(&format!("{assignment}/students/{}/copy", students[2]), &[]);
        assert_has(&app.teacher.get(&print.next_page()).ok(), &["Late"]);
    }
    assert_eq!(app.teacher.get(&format!("{assignment}/print")).ok().matches("<article").count(), 4);
    record(&app, &assignment, "student,wrong\nMei,1");
    let juns = app.teacher.get(&format!("{assignment}/students/{}", students[1])).ok();
    let used = [("copy", between(between(&juns, "name=\"copy\"", ">Mei<"), "value=\"", "\""))];
    app.teacher.post(&format!("{assignment}/students/{}/exchange", students[1]), &used).ok();
    assert_eq!(scores(&desk), json!([null, 1.0, null]));
}

#[test]
fn a_family_is_told_what_the_child_can_do_and_one_thing_to_try() {
    let (_desk, app, _) = classroom();
    let assignment = app.assign(&[("from", "horse-leg"), ("variants", "1")]);
    record(&app, &assignment, "student,wrong\nMei,1 3 5 6 9\nJun,none");
    let page = app.teacher.get(&format!("/classes/3B/students/{}/family", app.students()[0])).ok();
    assert_has(&page, &["Mei", "Right: ", "Set up the board"]);
    assert!(!page.contains("Jun"));
}

#[test]
fn a_family_is_not_told_that_questions_left_undone_were_missed() {
    let (_desk, app, _) = classroom();
    let assignment = app.assign(&[("from", "horse-leg"), ("variants", "1")]);
    let mei = &app.students()[0];
    let (device, link) = app.share(&assignment, "practice");
    let device = device.sitting_as(mei, &link);
    let right = [("question", "0"), ("attempt", "0"), ("answer", "pass clear e5")];
    device.post(&format!("{link}{mei}/try"), &right).ok();
    device.post(&format!("{link}{mei}/hand-in"), &[]).ok();
    let page = app.teacher.get(&format!("/classes/3B/students/{mei}/family")).ok();
    assert_has(&page, &["Right: 1 of 1"]);
    assert!(!page.contains("missed most"), "{page}");
}

#[test]
fn an_assignment_in_the_puzzles_layout_is_printed_and_saved_for_word() {
    let (_desk, app, _) = classroom();
    let choices = [
        ("from", "two.yaml"),
        ("name", "P"),
        ("layout", "puzzles"),
        ("per_page", "4"),
        ("bottom", "black"),
    ];
    let assignment = app.assign(&choices);
    assert_has(
        &app.teacher.get(&format!("{assignment}/print")).ok(),
        &["boards-4", "Black is at the bottom", "Word file"],
    );
    let saved = |query: &str| {
        WordFile::read(app.teacher.get(&format!("{assignment}/print?word=true{query}")).bytes)
            .text()
    };
    assert_has(&saved(""), &["Mei", "Jun", "Red to move"]);
    assert!(saved("&key=true").contains("Answer key") && !saved("").contains("Answer key"));
}

#[test]
fn her_own_boards_and_words_are_printed_as_she_made_them() {
    let (desk, app, _) = classroom();
    let sheet = "intro: You are Red.\nexercises: [{pieces: e3 rS, proposals: [e3-e4], explanation: Onward}]";
    desk.write("club/own.yaml", sheet);
    let assignment = app.assign(&[("from", "own.yaml"), ("name", "Own"), ("spares", "9")]);
    let key = app.teacher.get(&format!("{assignment}/print?key=true")).ok();
    assert!(key.matches("<article").count() == 1 && key.contains("Onward"));
}

#[test]
fn a_scan_that_is_cancelled_records_nothing_and_holds_nobody_up() {
    let desk = Desk::with("a.csv", "student,sheet,wrong\nAn,03,none");
    let saved = project("tests/saved/page-1");
    let app = App::start(&desk.path("club"));
    let mut grade = desk.command("grade --class club/3B.xqclass");
    assert!(grade.arg(saved.join("week1")).arg("a.csv").output().unwrap().status.success());
    let class = app.teacher.get("/classes/3B").ok();
    let assignment = format!("/classes/3B/assignments/{}", between(&class, "/assignments/", "\""));
    let before = app.teacher.get(&assignment).ok();
    let pdf = std::fs::read(saved.join("week1.pdf")).unwrap();
    let scanner = app.teacher.with("X-Work: pile");
    std::thread::scope(|scope| {
        let scan = scope.spawn(|| {
            scanner.upload(&format!("{assignment}/photos"), &[], &[("a.pdf", &pdf[..]); 100])
        });
        while app.teacher.get("/work/pile").ok().contains("\"total\":0") {
            assert!(!scan.is_finished());
        }
        rename(&app, &app.students()[0], "Mei Renamed");
        app.teacher.post("/work/pile/cancel", &[]).ok();
        assert_has(&scan.join().unwrap().body, &["Stopped. Nothing was saved."]);
    });
    let unmarked = |page: &str| page.matches("Not marked yet").count();
    assert_eq!((unmarked(&before), unmarked(&app.teacher.get(&assignment).ok())), (2, 2));
}

#[test]
fn a_page_with_no_readable_code_leads_to_marking_by_eye() {
    let (_desk, app, assignment) = classroom();
    let picture = std::fs::read(crate::support::project("tests/pictures/baseline.jpg")).unwrap();
    let upload =
        app.teacher.upload(&format!("{assignment}/photos"), &[], &[("a.jpg", &picture[..])]);
    let told = upload.body + &app.teacher.get(&assignment).ok();
    assert_has(&told, &["mark that child by eye", "id=\"by-eye\""]);
}

#[test]
fn the_key_to_different_copies_is_theirs() {
    let (_desk, app, _) = classroom();
    let form = [
        ("mode", "make"),
        ("piece", "horse"),
        ("kind", "proposals"),
        ("seed", "4"),
        ("different", "true"),
    ];
    let query = form_urlencoded::Serializer::new(String::new()).extend_pairs(form).finish();
    let key = app.teacher.get(&format!("/lessons/print?{query}&class=3B&key=true&all=true")).ok();
    let assignment = app.assign(&form);
    for student in app.students() {
        let paper = app.teacher.get(&format!("{assignment}/students/{student}")).ok();
        assert_has(&key, &[between(&paper, "<small>Sheet <bdi>", "<")]);
    }
}

#[test]
fn one_namesakes_copy_has_the_end_of_her_id() {
    let desk = Desk::new();
    let app = App::start(&desk.path(""));
    let class = [
        ("name", "3B"),
        ("student", "Mei"),
        ("id", "9904711"),
        ("student", "Mei"),
        ("id", "9908152"),
    ];
    app.teacher.post("/classes", &class).ok();
    let assignment = app.assign(&[("from", "horse"), ("variants", "1")]);
    let copy = app.teacher.get(&format!("{assignment}/students/{}/print", app.students()[1])).ok();
    assert!(copy.contains("8152") && !copy.contains("9908152"));
}

#[test]
fn a_sheet_that_is_kept_opens_in_its_own_look() {
    let (_desk, app, _) = classroom();
    let form =
        [("from", "horse"), ("title", "Mine"), ("layout", "standard"), ("piece_set", "letters")];
    let page = app.teacher.get(&app.teacher.post("/lessons/save", &form).next_page()).ok();
    assert_has(&page, &["value=\"standard\" selected", "value=\"letters\" selected"]);
}

#[test]
fn a_question_that_was_handed_in_empty_is_not_done_and_never_wrong() {
    let (_desk, app, assignment) = classroom();
    record(&app, &assignment, "student,1,2\nMei,yes,");
    assert_has(&app.teacher.get(&format!("{assignment}/gradebook")).ok(), &["Mei,,0,2,1,2,"]);
    let report = app.teacher.get(&format!("{assignment}/report")).ok();
    assert_eq!(report.matches("<td class=\"missed\">").count(), 1);
}

#[test]
fn marking_goes_past_an_absent_child_and_a_share_says_who_has_no_copy() {
    let (_desk, app, assignment) = classroom();
    let [mei, jun] = [0, 1].map(|it| format!("{assignment}/students/{}", app.students()[it]));
    assert_has(&app.teacher.get(&mei).ok(), &["Save, and next child"]);
    let page = app.teacher.get(&jun).ok();
    app.teacher.having_seen(&page).post(&format!("{jun}/absent"), &[]).ok();
    assert!(!app.teacher.get(&mei).ok().contains("Save, and next child"));
    assert_has(&app.teacher.get(&jun).ok(), &["is down as absent", "Was not absent"]);

    app.teacher.post("/classes/3B/students", &[("student", "Lan"), ("id", "")]).ok();
    app.share(&assignment, "practice");
    assert_has(&app.teacher.get(&assignment).plain(), &["Not on the tablets yet: Lan."]);
}
