//! The course: its weeks, their files, a class's week in the app, and the certificates.

use serde_json::{Value, json};

use crate::support::http::{App, between};
use crate::support::{Desk, assert_has, project};

const NO_BROWSER: &str = "--browser no-such-browser";

pub fn screen_data(page: &str) -> Value {
    serde_json::from_str(between(page, "type=\"application/json\">", "</script>")).unwrap()
}

#[test]
fn a_week_can_be_written_twice_but_never_over_an_edit() {
    let desk = Desk::new();
    let line = format!(
        "course --week 5 --lang zh-Hans --pinyin --paper letter --piece-set pictures --out w {NO_BROWSER}"
    );
    let first = desk.run(&line);
    assert_has(&first.err, &["no browser made the picture"]);
    assert_eq!(
        desk.list("w"),
        ["game.html", "home.html", "more.yaml", "plan.html", "screen.html", "sheet.yaml"]
    );
    assert_has(
        &desk.read("w/sheet.yaml"),
        &["lang: zh-Hans", "paper: letter", "piece_set: pictures"],
    );
    desk.run(&line).ok();
    desk.write("w/sheet.yaml", "mine");
    desk.run(&line).refused(&["sheet.yaml", "--force"]);
    assert_eq!(desk.read("w/sheet.yaml"), "mine");
    desk.run("course --week 17 --out x").refused(&["no week 17", "1 to 16"]);
    desk.run("course horse-leg").refused(&["a course has `chapters`"]);
}

#[test]
fn a_mistake_in_a_copy_of_the_course_is_told_with_its_line() {
    let desk = Desk::new();
    desk.run("course --copy c.yaml").ok();
    let text = desk.read("c.yaml");
    for (right, wrong, status, said) in [
        ("game: horse-hunt", "game: horse-hnut", 2, "horse-hunt"),
        ("teaches: [cannon]", "teaches: [canon]", 2, "cannon"),
        ("c2-d4, expect: leg-blocked", "c2-d4, expect: clear", 1, "leg-blocked"),
        (
            "[{move: c2-c7, expect: capture}]",
            "[{move: c2-c7, expect: capture}]\n        what: 1",
            2,
            "`what`",
        ),
    ] {
        let changed = text.replacen(right, wrong, 1);
        let line = changed[..changed.find(wrong).unwrap() + wrong.len()].lines().count();
        desk.write("c.yaml", changed);
        let refused = desk.run("course c.yaml --week 1 --out w");
        assert_has(&refused.err, &[&format!("c.yaml:{line}"), said]);
        assert_eq!((refused.status, desk.path("w").exists()), (status, false));
    }
    desk.write("c.yaml", text.replacen("c2 rR, c7 bR", "c2 rR, c7 bH", 1));
    assert_has(
        &desk.run("verify c.yaml").err,
        &["week 2 shows a horse, which no week so far teaches"],
    );
}

#[test]
fn the_screen_knows_what_becomes_of_every_move() {
    let sheet = "exercises:
        - {pieces: 'e3 rH, e4 bS', proposals: [e3-f5], question: </script>}
        - {pieces: 'd0 rG, e9 bG, a8 rR, h5 rR, c6 bS', mates: {by: red}}
        - {pieces: 'd0 rG, e9 bG, c3 rR, c6 bS, b8 bH, h3 bC', free: {by: red}}
        - {pieces: 'a0 rR, a4 bS', route: {from: a0, to: a9}}";
    let desk = Desk::with("a.yaml", sheet);
    desk.run("render a.yaml --format screen").ok();
    let data = screen_data(&desk.read("out/teacher/a-screen.html"));
    for (slide, from, to, goes, said, lit) in [
        (0, "e3", "f5", false, "leg-blocked", json!(["e4"])),
        (0, "e3", "g2", true, "clear", json!(null)),
        (1, "h5", "h9", true, "mate", json!(null)),
        (1, "h5", "e5", true, "only-check", json!(["e9"])),
        (1, "d0", "e0", false, "generals-facing", json!(["e9"])),
        (2, "c3", "c6", true, "taken-back", json!(["b8"])),
        (2, "c3", "h3", true, "free", json!(null)),
        (3, "a0", "a4", false, "stands-still", json!(["a4"])),
        (3, "b9", "a9", true, "clear", json!(null)),
    ] {
        let tried = &data["slides"][slide]["movers"][from]["to"][to];
        assert_eq!(
            json!([tried["goes"], tried["said"], tried["lit"]]),
            json!([goes, said, lit]),
            "{from}-{to}"
        );
        assert!(data["words"]["screen"][said].is_string());
    }
    assert_eq!(data["slides"][0]["movers"]["e3"]["to"]["g2"]["way"], json!(["e3", "f3", "g2"]));
    assert_eq!(data["slides"][1]["movers"]["c6"], Value::Null);
}

#[test]
fn a_class_prints_a_week_once_looks_back_at_its_mistakes_and_ends_with_certificates() {
    let desk = Desk::new();
    let app = App::start(&desk.path("home"));
    app.add_class(&["Mei", "Omar", "Jun", "Ava"]);
    let page = |path: &str| app.teacher.get(&format!("/classes/3B{path}")).ok();
    let print =
        |week: usize| app.teacher.post(&format!("/classes/3B/weeks/{week}/print"), &[]).next_page();
    assert_has(&page(""), &["Week 1: The board"]);
    let copies = print(2);
    assert_eq!(print(2), copies);
    assert_has(&app.teacher.get(&copies).ok(), &["Week 2: The chariot", "Mei", "Ava"]);

    // Omar jumps over pieces, and Jun says yes to everything.
    let table = "student,wrong\nMei,none\nOmar,2A 3 4 6\nJun,1B 2A 2C";
    crate::app::marks::record(&app, copies.trim_end_matches("/print"), table);
    assert_has(&page(""), &["Week 2: The chariot", "This week"]);
    let slides = screen_data(&page("/weeks/3/screen"))["slides"].clone();
    assert_eq!(
        json!([slides[0]["part"], slides[0]["pieces"]]),
        json!(["Look back 1", {"d1": "rR", "d4": "rR", "f1": "bR"}])
    );
    assert_eq!(screen_data(&page("/weeks/2/screen"))["slides"][0]["part"], "Show 1 A");
    assert_has(&page("/weeks/3/plan"), &["Say:", "Wrong on "]);

    let certificates = page("/certificates");
    let named = certificates.split("class=\"certificate\"").skip(1);
    let named = named.map(|it| {
        (between(it, "<bdi>", "<"), it.contains("How the chariot moves"), it.contains("<li>"))
    });
    let only_mei =
        [("Mei", true, true), ("Omar", false, false), ("Jun", false, false), ("Ava", false, false)];
    assert_eq!(Vec::from_iter(named), only_mei);

    assert_has(&certificates, &["Right answers this term: 9"]);
    assert_has(&page("/weeks/2/more"), &["More to try", "Week 2: The chariot"]);
    assert_has(&page("/weeks/8/handout"), &["How the pieces move", "eye"]);
    assert_has(&page("?week=16"), &["/weeks/16/mates-book"]);
    assert_has(&page("/weeks/16/mates-book"), &["The book of mates", "Answers"]);
    let saved = page("/weeks/3/screen-file");
    assert!(screen_data(&saved)["slides"] == slides && !saved.contains("/classes/"));

    let file = rusqlite::Connection::open(desk.path("home/3B.xqclass")).unwrap();
    file.execute("UPDATE entry SET at = '2020-01-01 10:00'", []).unwrap();
    drop(app);
    let next_day = App::start(&desk.path("home"));
    assert_has(&next_day.teacher.get("/classes/3B").ok(), &["Week 3: The soldier"]);
    desk.write("home/course.yaml", "chapters: [{title: Mine, from: horse}]");
    assert_has(&next_day.teacher.get("/classes/3B").ok(), &["Week 1: Mine"]);
    desk.write("home/course.yaml", "chapters: [{from: hores}]");
    assert_has(&next_day.teacher.get("/classes/3B").ok(), &["course.yaml", "Week 2: The chariot"]);
}

/// 6A was given weeks 1 and 2 of the course of its day, and week 2 was marked.
#[test]
fn a_class_that_is_halfway_through_the_earlier_course_keeps_the_weeks_that_it_was_given() {
    let desk =
        Desk::with("6A.xqclass", std::fs::read(project("tests/saved/class-2/6A.xqclass")).unwrap());
    let app = App::start(&desk.path(""));
    let page = |path: &str| app.teacher.get(&format!("/classes/6A{path}")).ok();
    assert_has(&page(""), &["Week 3: The soldier", "/weeks/3/more"]);
    assert_has(&page("/weeks/2/plan"), &["Come and roll it.", "and b6 is free"]);
    assert!(!page("?week=2").contains("/weeks/2/more"));
    let copies = app.teacher.post("/classes/6A/weeks/2/print", &[]).next_page();
    assert_has(&app.teacher.get(&format!("{copies}?key=true")).ok(), &["PDSNM"]);
    let term = desk.run("progress 6A.xqclass --format json").json();
    assert_eq!(term["students"][0]["results"][1]["score"], 12.0);
}

#[test]
fn a_teachers_copy_of_the_earlier_course_still_opens() {
    let (desk, course) = (Desk::new(), project("src/class/store/migrations/2-course.yaml"));
    desk.run(&format!("course '{}' --week 5 --out w {NO_BROWSER}", course.display())).ok();
    assert_eq!(
        desk.list("w"),
        ["game.html", "home.html", "plan.html", "screen.html", "sheet.yaml"]
    );
    assert_has(&desk.run(&format!("render '{}'", course.display())).ok(), &["2-course-book.html"]);
}
