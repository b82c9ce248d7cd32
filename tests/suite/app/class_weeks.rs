//! A class's place in its course, and its look, are in its own file.

use serde_json::{Value, json};

use crate::app::course::screen_data;
use crate::app::marks::record;
use crate::support::http::{App, between};
use crate::support::{Desk, assert_has};

const COURSE: &str = "chapters:
- {title: Alpha, exercises: [{pieces: e4 rH, proposals: [e4-f6]}, {pieces: a0 rR, proposals: [a0-b1]}]}
- {title: Beta, from: legs.yaml}
- {title: Gamma, exercises: [{pieces: e3 rS, proposals: [e3-e4]}]}";

fn class_with_own_course() -> (Desk, App) {
    let desk = Desk::with("course.yaml", COURSE);
    desk.write("legs.yaml", "exercises: [{pieces: 'e4 rH, e5 bS', proposals: [e4-f6]}]");
    let app = App::start(&desk.path(""));
    app.add_class(&["Mei", "Jun"]);
    (desk, app)
}

/// Returns the assignment's address.
fn print(app: &App, week: usize) -> String {
    let copies = app.teacher.post(&format!("/classes/3B/weeks/{week}/print"), &[]).next_page();
    copies.trim_end_matches("/print").to_owned()
}

fn shown_week(app: &App, class: &str) -> String {
    let page = app.teacher.get(&format!("/classes/{class}")).plain();
    between(between(&page, "id=\"week\"", "</h2>"), "Week ", "<").trim().to_owned()
}

fn slides(app: &App, week: usize, part: &str) -> Vec<Value> {
    let data = screen_data(&app.teacher.get(&format!("/classes/3B/weeks/{week}/screen")).ok());
    let all = data["slides"].as_array().unwrap().iter();
    let own = all.filter(|it| it["part"].as_str().unwrap().starts_with(part));
    own.map(|it| it["pieces"].clone()).collect()
}

fn next_day(desk: &Desk, app: App) -> App {
    drop(app);
    let file = rusqlite::Connection::open(desk.path("3B.xqclass")).unwrap();
    file.execute("UPDATE entry SET at = '2020-01-01 10:00'", []).unwrap();
    App::start(&desk.path(""))
}

#[test]
fn a_printed_weeks_screen_stays_the_key_to_what_was_printed() {
    let (desk, app) = class_with_own_course();
    print(&app, 1);
    let printed = slides(&app, 1, "Sheet");
    assert_eq!(printed, [json!({"e4": "rH"}), json!({"a0": "rR"})]);
    desk.write(
        "course.yaml",
        COURSE.replace("e4 rH, proposals: [e4-f6]", "b0 rH, proposals: [b0-c2]"),
    );
    assert_eq!(slides(&app, 1, "Sheet"), printed);
}

#[test]
fn the_class_stays_at_its_lesson_through_edits_of_the_course() {
    let (desk, app) = class_with_own_course();
    record(&app, &print(&app, 1), "student,wrong\nMei,none\nJun,1");
    let app = next_day(&desk, app);
    assert_eq!(shown_week(&app, "3B"), "2: Beta");
    let added = "chapters:\n- {title: Front, exercises: [{pieces: e0 rG, proposals: [e0-e1]}]}";
    desk.write("course.yaml", COURSE.replace("chapters:", added));
    assert_eq!(shown_week(&app, "3B"), "3: Beta");
    std::fs::rename(desk.path("legs.yaml"), desk.path("other.yaml")).unwrap();
    assert_eq!(shown_week(&app, "3B"), "3: Beta");
    assert_eq!(slides(&app, 3, "Sheet"), [json!({"e4": "rH", "e5": "bS"})]);
}

#[test]
fn the_week_moves_when_a_lesson_was_given_or_when_she_says() {
    let (desk, app) = class_with_own_course();
    let [first, second, _] = [1, 2, 3].map(|week| print(&app, week));
    assert_eq!(shown_week(&app, "3B"), "1: Alpha");
    record(&app, &first, "student,wrong\nMei,none\nJun,2");
    record(&app, &second, "student,wrong\nMei,none\nJun,none");
    let app = next_day(&desk, app);
    crate::app::marks::tap(&app, &first, &app.students()[0], "wrong", "2");
    assert_eq!(shown_week(&app, "3B"), "3: Gamma");
    app.teacher.post("/classes/3B/weeks/2/go", &[]).ok();
    assert_eq!(shown_week(&app, "3B"), "2: Beta");
}

#[test]
fn looking_back_shows_the_most_missed_boards_of_the_lesson_before() {
    let (_desk, app) = class_with_own_course();
    let first = print(&app, 1);
    record(&app, &first, "student,wrong\nMei,2\nJun,1 2");
    let follow_up = app.teacher.post(&format!("{first}/follow-up"), &[]).next_page();
    record(&app, &follow_up, "student,wrong\nMei,none\nJun,none");
    print(&app, 2);
    print(&app, 3);
    assert_eq!(slides(&app, 2, "Look back"), [json!({"a0": "rR"}), json!({"e4": "rH"})]);
    assert_eq!(slides(&app, 1, "Look back"), [] as [Value; 0]);
}

#[test]
fn a_colleagues_backup_moves_no_other_class_to_her_course() {
    let (_hers, her_app) = class_with_own_course();
    print(&her_app, 1);
    let backup = her_app.teacher.get("/classes/3B/backup").bytes;
    let desk = Desk::with("legs.yaml", "exercises: [{pieces: i0 rR, proposals: [i0-i1]}]");
    let app = App::start(&desk.path(""));
    app.teacher.post("/classes", &[("name", "Mine"), ("student", "Ava"), ("id", "")]).ok();
    app.teacher.upload("/restore", &[], &[("3B.xqclass", &backup)]).ok();
    assert_eq!([shown_week(&app, "Mine"), shown_week(&app, "3B")], ["1: The board", "1: Alpha"]);
    assert_eq!(slides(&app, 2, "Sheet"), [json!({"e4": "rH", "e5": "bS"})]);
}

#[test]
fn one_look_serves_the_screen_the_copies_and_the_certificates_and_a_late_child_gets_a_copy() {
    let desk = Desk::new();
    let app = App::start(&desk.path(""));
    app.add_class(&["Mei", "Jun"]);
    let assignment = print(&app, 2);
    let look = [("lang", "zh-Hans"), ("paper", "letter"), ("pinyin", "true")];
    app.teacher.post("/classes/3B/look", &look).ok();
    app.teacher.post("/classes/3B/students", &[("student", "Late"), ("id", "")]).ok();
    assert_eq!(print(&app, 2), assignment);
    let copies = app.teacher.get(&format!("{assignment}/print")).ok();
    assert_has(&copies, &["Late", "lang=\"zh-Hans\"", "<rt>", "letter"]);
    for page in ["weeks/2/screen", "weeks/3/home", "certificates"] {
        let page = app.teacher.get(&format!("/classes/3B/{page}")).ok();
        assert_eq!(between(&page, "<html lang=\"", "\""), "zh-Hans");
    }
}

#[test]
fn the_built_in_weeks_and_the_wordiest_lesson_can_be_given() {
    let desk = Desk::new();
    let app = App::start(&desk.path(""));
    app.add_class(&["Mei"]);
    for (lang, paper) in [("en", "a4"), ("zh-Hans", "letter"), ("vi", "letter"), ("ar", "a4")] {
        let choices = [("variants", "1"), ("layout", "grid"), ("lang", lang), ("paper", paper)];
        app.assign(&[&choices[..], &[("from", "horse-leg"), ("name", lang)]].concat());
    }
    (1..=16).for_each(|week| drop(print(&app, week)));
}

#[test]
fn a_question_that_would_print_too_small_is_refused_before_it_is_given() {
    let question = "Look closely at every piece that stands near the horse. ".repeat(3);
    let sheet = format!("exercises: [{{pieces: e4 rH, proposals: [e4-f6], question: {question}}}]");
    let desk = Desk::with("long.yaml", sheet);
    let app = App::start(&desk.path(""));
    app.add_class(&["Mei"]);
    let assign = |layout| {
        app.teacher
            .post("/lessons/assign", &[("class", "3B"), ("from", "long.yaml"), ("layout", layout)])
    };
    assert_has(&assign("grid").plain(), &["“1” is too long"]);
    assert!(!app.teacher.get("/classes/3B").ok().contains("/assignments/"));
    assign("standard").ok();
}
