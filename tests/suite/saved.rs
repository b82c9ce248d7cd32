//! Files saved with a release must open whole in every later one.

use serde_json::json;

use crate::support::{Desk, assert_has, project};

#[test]
fn a_format_1_sheet_table_and_templates_still_open() {
    let (desk, saved) = (Desk::new(), project("tests/saved/format-1").display().to_string());
    let graded =
        desk.run(&format!("grade '{saved}/sheet.yaml' '{saved}/answers.csv' --format json")).json();
    assert_eq!(graded["students"][0]["score"], 4.5);
    desk.run(&format!("render '{saved}/sheet.yaml' --format html --templates '{saved}/templates'"))
        .ok();
    assert_has(
        &desk.read("out/student/sheet.html"),
        &["Every key|Mei|sheet|", "|en|ltr|record|letter|Pupil", "aA A proposal H5+4"],
    );
    assert_has(
        &desk.read("out/teacher/sheet-key.html"),
        &["Lesson <p>Explanation</p>", "free point clear Leg: e5"],
    );
}

#[test]
fn a_course_still_opens_as_weeks_and_as_a_book() {
    let (desk, course) = (Desk::new(), project("tests/saved/course-1/course.yaml"));
    let run =
        |command: &str, flags: &str| desk.run(&format!("{command} '{}' {flags}", course.display()));
    assert_has(&run("verify", "--strict").ok(), &["7 questions", " 0 wrong"]);
    assert_eq!(
        run("course", "--format json").json()["weeks"],
        json!([
            {"number": 1, "title": "Our horse", "teaches": ["horse", "soldier"], "game": "horse-stars"},
            {"number": 2, "title": "Our chariot", "teaches": ["chariot"], "game": null},
        ])
    );
    run("course", "--week 1 --browser no-such-browser").ok();
    assert_has(
        &desk.read("week-1/plan.html"),
        &["finds the leg", "One straight", "Some jump", "Swap colours"],
    );
    run("render", "--format html").ok();
    assert_has(
        &desk.read("out/student/course.html"),
        &["Two weeks", "Spring term", "The club", "stops a horse", "A chariot slides"],
    );
}

/// A class file keeps only a table game's name and moves, so its rules must stay as they were.
#[test]
fn a_game_of_each_table_game_still_ends_as_it_did() {
    let path = project("tests/saved/course-1/games.pgn");
    let saved = std::fs::read_to_string(&path).unwrap();
    let results = saved.lines().filter_map(|line| match line {
        "1-0" => Some("red-wins"),
        "0-1" => Some("black-wins"),
        _ => None,
    });
    let replayed = Desk::new().run(&format!("replay '{}' --format json", path.display())).json();
    let games = replayed["games"].as_array().unwrap();
    assert_eq!(games.len(), 15);
    assert!(games.iter().all(|game| game["refused"].is_null() && game["error"].is_null()));
    assert_eq!(Vec::from_iter(games.iter().map(|game| &game["outcome"])), Vec::from_iter(results));
}

/// 5C did week 1 of the saved course. A table marked Mei, and Omar with one unclear answer. Jun
/// answered on a tablet, once at his second try, and began a game with Mei. Lan left.
#[cfg(feature = "serve")]
#[test]
fn a_backup_of_a_version_2_class_brings_its_marks_course_and_games() {
    let (desk, backup) =
        (Desk::new(), std::fs::read(project("tests/saved/class-2/5C.xqclass")).unwrap());
    let app = crate::support::http::App::start(&desk.path("club"));
    app.teacher.upload("/restore", &[], &[("5C.xqclass", &backup)]).ok();
    let term = desk.run("progress club/5C.xqclass --format json").json();
    let row = |it: &serde_json::Value| {
        let result = &it["results"][0];
        json!([it["student"], it["id"], it["has_left"], result["score"], result["out_of"]])
    };
    assert_eq!(
        serde_json::Value::from_iter(term["students"].as_array().unwrap().iter().map(row)),
        json!([
            ["Mei", "0071", false, 2.0, 2],
            ["Jun", null, false, 1.0, 2],
            ["Omar", null, false, 0.0, 1],
            ["Lan", null, true, null, null],
        ])
    );
    assert_has(&app.teacher.get("/classes/5C?week=2").ok(), &["Week 2: Our chariot"]);
    assert_has(
        &app.teacher.get("/classes/5C/games/pgn").ok(),
        &["[Red \"Jun\"]", "[Black \"Mei\"]", "horse-stars", "1. b0-c2 h9-g7\n*"],
    );
}

/// A teacher keeps all of a release's templates, or only the one that she changed.
#[test]
fn saved_templates_still_print_every_question_and_answer() {
    let saved = project("tests/saved/templates-2");
    let folder = saved.display().to_string();
    let files = Vec::from_iter(
        Desk::new().files(&folder).iter().map(|it| it[folder.len() + 1..].to_owned()),
    );
    let desk = Desk::with("book.yaml", "chapters: [{from: cannon}]");
    desk.write("marks.csv", "student,wrong\nMei,2 3");
    let singly = files.iter().map(|file| vec![file]);
    for (number, kept) in singly.chain([files.iter().collect()]).enumerate() {
        for file in &kept {
            desk.write(&format!("look{number}/{file}"), std::fs::read(saved.join(file)).unwrap());
        }
        let run = |command: &str| desk.run(&format!("{command} --templates look{number}")).ok();
        for layout in ["standard", "record"] {
            run(&format!("render cannon --layout {layout}"));
            for page in ["student/cannon.html", "student/cannon.md"] {
                let shown = [
                    "it must jump just one piece",
                    "Two targets",
                    "h2\u{a0}→\u{a0}e2",
                    "too many screens",
                ];
                assert_has(&desk.read(&format!("out/{page}")), &shown);
            }
            assert_has(&desk.read("out/teacher/cannon-key.html"), &["is in the way"]);
        }
        run("render book.yaml");
        assert_has(
            &desk.read("out/student/book.html"),
            &["it must jump just one piece", "Two targets"],
        );
        assert_has(&run("grade horse-leg marks.csv --format html"), &["Mei"]);
    }
}

/// It has weeks of the course, marks from photos, open doubts and a follow-up.
#[test]
fn a_class_file_of_version_3_still_has_its_results() {
    let saved = std::fs::read(project("tests/saved/class-3/2A.xqclass")).unwrap();
    let term = Desk::with("2A.xqclass", saved).run("progress 2A.xqclass --format json").json();
    let results = |student: &serde_json::Value| -> serde_json::Value {
        student["results"].as_array().unwrap().iter().map(|it| it["result"].clone()).collect()
    };
    assert_eq!(term["assignments"].as_array().unwrap().len(), 5);
    assert_eq!(
        json!(Vec::from_iter(term["students"].as_array().unwrap().iter().map(results))),
        json!([
            ["6/6", "8/8", "6/6"],
            ["5 right, 1 not marked", "6.17/8", "3/6"],
            ["1 right, 1 partly right, 4 not marked", "7/8 (1 not done)", "6/6"],
            ["4.25/6", "3.83/8", "4 right, 2 not marked"],
        ])
    );
}
