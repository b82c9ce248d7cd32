//! Nothing but erasing deletes, and no form acts on what it was not shown.

use serde_json::json;

use crate::app::devices::{answer, questions};
use crate::app::guards::{classroom, scores};
use crate::app::marks::{record, tap};
use crate::support::assert_has;
use crate::support::http::{App, between};

/// Presses the button beside the latest answers that were set aside.
fn press_beside_set_aside(app: &App, assignment: &str) {
    let page = app.teacher.get(assignment).ok();
    let verb = between(&page, &format!("action=\"{assignment}/set-aside/"), "\"");
    app.teacher.post(&format!("{assignment}/set-aside/{verb}"), &[]).ok();
}

#[test]
fn a_finished_sheet_that_the_next_child_disowns_can_be_restored() {
    let (desk, app, assignment) = classroom();
    let (device, link) = app.share(&assignment, "practice");
    let mei = &app.students()[0];
    let (tablet, page) = (device.sitting_as(mei, &link), format!("{link}{mei}"));
    answer(&tablet, &page, "0", "0", "no").ok();
    answer(&tablet, &page, "1", "0", "b2 c1").ok();
    tablet.post(&format!("{page}/not-me"), &[]).ok();
    assert_eq!(scores(&desk), json!([null, null]));
    assert_has(&app.teacher.get(&assignment).ok(), &["<bdi>Mei</bdi> <b><bdi>2/2"]);
    press_beside_set_aside(&app, &assignment);
    assert_eq!(scores(&desk), json!([2.0, null]));
    press_beside_set_aside(&app, &assignment);
    assert_eq!(scores(&desk), json!([null, null]));
}

#[test]
fn a_child_who_disowns_a_bad_sitting_and_retypes_the_key_leaves_both() {
    let (_desk, app, assignment) = classroom();
    let (device, link) = app.share(&assignment, "practice");
    let mei = &app.students()[0];
    let (tablet, page) = (device.sitting_as(mei, &link), format!("{link}{mei}"));
    for (first, second) in [("yes", "a1"), ("no", "b2 c1")] {
        tablet.post(&format!("{page}/not-me"), &[]).ok();
        tablet.post(&link, &[("student", mei)]).ok();
        answer(&tablet, &page, "0", "0", first).ok();
        answer(&tablet, &page, "1", "0", second).ok();
    }
    let list = app.teacher.get(&assignment).ok();
    assert_has(&list, &["href=\"#set-aside\"", "<bdi>Mei</bdi> <b><bdi>0/2", "<bdi>2/2</bdi>"]);
}

#[test]
fn a_child_comes_back_to_a_shared_tablet_with_no_unlock() {
    let (_desk, app, assignment) = classroom();
    let (device, link) = app.share(&assignment, "practice");
    let students = app.students();
    let tablet = device.sitting_as(&students[0], &link);
    for student in &students {
        let page = tablet.post(&link, &[("student", student)]).next_page();
        answer(&tablet, &page, "0", "0", "no").ok();
        tablet.post(&format!("{page}/leave"), &[]).ok();
    }
    let page = tablet.post(&link, &[("student", &students[0])]).next_page();
    assert_eq!(questions(&tablet, &page)[0]["tries"].as_array().unwrap().len(), 1);
    assert_has(&app.teacher.get(&assignment).ok(), &["1 right, 1 not done"]);
}

#[test]
fn a_child_who_answered_under_another_name_is_asked_whose_it_was() {
    for (whose, expected) in [("mine", json!([null, 1.0])), ("theirs", json!([1.0, null]))] {
        let (desk, app, assignment) = classroom();
        let (device, link) = app.share(&assignment, "practice");
        let [mei, jun] = &app.students()[..] else { panic!("two children") };
        let tablet = device.sitting_as(mei, &link);
        answer(&tablet, &format!("{link}{mei}"), "0", "0", "no").ok();
        let question = tablet.post(&link, &[("student", jun)]).next_page();
        assert_has(&tablet.get(&question).ok(), &["Mei", "value=\"mine\"", "value=\"theirs\""]);
        tablet.post(&link, &[("student", jun), ("whose", whose)]).ok();
        assert_eq!(scores(&desk), expected);
        let meis_own_tablet = device.post(&link, &[("student", mei)]);
        assert_eq!(meis_own_tablet.status == 200, whose == "mine");
        if whose == "mine" {
            assert_has(&app.teacher.get(&assignment).plain(), &["Moved to Jun"]);
            press_beside_set_aside(&app, &assignment);
            assert_eq!(scores(&desk), json!([1.0, null]));
        }
    }
}

#[test]
fn a_page_that_was_open_while_answers_came_saves_nothing_and_says_why() {
    let (desk, app, assignment) = classroom();
    let paper = format!("{assignment}/students/{}", app.students()[0]);
    let earlier = app.teacher.having_seen(&app.teacher.get(&paper).ok());
    record(&app, &assignment, "student,wrong\nMei,1 2");
    for verb in ["", "/undo", "/absent"] {
        let refusal = earlier.post(&format!("{paper}{verb}"), &[("right", "1"), ("right", "2")]);
        assert_eq!(refusal.status, 409);
        assert_has(&refusal.plain(), &["Not marked yet", "0/2"]);
    }
    assert_eq!(scores(&desk), json!([0.0, null]));
}

#[test]
fn an_undone_hand_in_and_a_deleted_assignment_come_back_whole() {
    let (desk, app, assignment) = classroom();
    let mei = &app.students()[0];
    record(&app, &assignment, "student,wrong\nMei,1 2\nJun,1");
    tap(&app, &assignment, mei, "right", "2");
    let undone = app.teacher.post(&format!("{assignment}/students/{mei}/undo"), &[]);
    assert_has(&undone.plain(), &["from 1/2 to Not marked yet"]);
    app.teacher.post(&format!("{assignment}/delete"), &[]).ok();
    assert_eq!(scores(&desk), json!([null, null]));
    assert_has(&app.teacher.get("/classes/3B").ok(), &[&format!("{assignment}/bring-back")]);
    app.teacher.post(&format!("{assignment}/bring-back"), &[]).ok();
    press_beside_set_aside(&app, &assignment);
    assert_eq!(scores(&desk), json!([1.0, 1.0]));
}

#[test]
fn a_tables_rows_that_do_not_count_are_listed() {
    let (desk, app, assignment) = classroom();
    record(&app, &assignment, "student,wrong\nJun,none");
    let mei = &app.students()[0];
    app.teacher
        .post(&format!("{assignment}/students/{mei}"), &[("right", "1"), ("right", "2")])
        .ok();
    let table = [("rows", "student,wrong\nMei,1\nJun,absent")];
    let reply = app.teacher.upload(&format!("{assignment}/tables"), &table, &[]);
    assert_has(&reply.plain(), &["Mei", "Jun"]);
    assert_eq!(scores(&desk), json!([2.0, 2.0]));
}

#[test]
fn an_absent_child_is_called_absent_and_follows_up_with_their_own_sheet() {
    let (_desk, app, assignment) = classroom();
    record(&app, &assignment, "student,wrong\nMei,1\nJun,absent");
    for page in [&assignment, "/classes/3B/progress", &format!("{assignment}/gradebook")] {
        let text = app.teacher.get(page).ok();
        assert!(text.contains("Absent") && !text.contains("Not marked yet"), "{page}");
    }
    let follow_up = app.teacher.post(&format!("{assignment}/follow-up"), &[]).next_page();
    let code = |assignment: &str, student: &str| {
        let page = app.teacher.get(&format!("{assignment}/students/{student}")).ok();
        between(&page, "<small>Sheet <bdi>", "<").to_owned()
    };
    let [mei, jun] = &app.students()[..] else { panic!("two children") };
    assert_eq!(code(&follow_up, jun), code(&assignment, jun));
    assert_ne!(code(&follow_up, mei), code(&assignment, mei));
}

#[test]
fn a_week_that_is_brought_back_takes_the_place_of_its_empty_reprint() {
    let (_desk, app, _) = classroom();
    let print = || app.teacher.post("/classes/3B/weeks/2/print", &[]).next_page();
    let copies = print();
    let week = copies.trim_end_matches("/print");
    record(&app, week, "student,wrong\nMei,none");
    app.teacher.post(&format!("{week}/delete"), &[]).ok();
    assert_ne!(print(), copies);
    app.teacher.post(&format!("{week}/bring-back"), &[]).ok();
    assert_eq!(print(), copies);
    assert!(!app.teacher.get(week).ok().contains("The chariot 2"));
}
