//! The course: its weeks, their files, a class's week in the app, and the certificates.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::support::http::{App, between};
use crate::support::{Desk, assert_has, project, run};

const NO_BROWSER: &str = "--browser no-such-browser";

fn weeks() -> Vec<Value> {
    run("course --format json").json()["weeks"].as_array().unwrap().clone()
}

pub fn screen_data(page: &str) -> Value {
    serde_json::from_str(between(page, "type=\"application/json\">", "</script>")).unwrap()
}

fn letters<'a>(pieces: impl Iterator<Item = &'a Value>) -> BTreeSet<char> {
    pieces.map(|it| it.as_str().unwrap().chars().last().unwrap()).collect()
}

#[test]
fn the_course_verifies_with_no_note_and_has_every_language() {
    let verified = run("verify --strict course");
    assert_eq!(verified.err, "");
    assert_has(&verified.ok(), &["by the local and standard rules: 0 wrong, 0 with no claim"]);
    let text = std::fs::read_to_string(project("exercises/course/course.yaml")).unwrap();
    let counts = ["en", "zh-Hans", "zh-Hant", "vi", "ar"]
        .map(|it| text.matches(&format!(" {it}: ")).count());
    assert_eq!(counts, [counts[0]; 5]);
    assert_eq!(
        weeks()[6],
        json!({"number": 7, "title": "General and advisors", "teaches": ["general", "advisor"], "game": "storm-the-palace"})
    );
}

#[test]
fn every_week_has_six_boards_of_taught_pieces_and_a_game_that_ends() {
    let (desk, mut taught) = (Desk::new(), BTreeSet::new());
    assert_eq!(weeks().len(), 16);
    for week in weeks() {
        let number = week["number"].as_u64().unwrap();
        let letter = |name: &Value| match name.as_str().unwrap() {
            "chariot" => 'R',
            name => name.to_uppercase().chars().next().unwrap(),
        };
        taught.extend(week["teaches"].as_array().unwrap().iter().map(letter));
        desk.run(&format!("course --week {number} --out w{number} {NO_BROWSER}")).ok();
        assert_has(&desk.run(&format!("verify --strict w{number}/sheet.yaml")).ok(), &[" 0 wrong"]);
        let sheet: Value =
            serde_yaml::from_str(&desk.read(&format!("w{number}/sheet.yaml"))).unwrap();
        assert_eq!(sheet["exercises"].as_array().unwrap().len(), 6, "week {number}");

        let screen = screen_data(&desk.read(&format!("w{number}/screen.html")));
        let slides = screen["slides"].as_array().unwrap();
        let mut used =
            letters(slides.iter().flat_map(|it| it["pieces"].as_object().unwrap().values()));
        if let Some(game) = week["game"].as_str() {
            let played = desk.run(&format!(
                "play --game {game} --red 1 --black 1 --seed 1 --out w{number}/a.pgn"
            ));
            played.ok();
            assert!(!desk.read(&format!("w{number}/a.pgn")).contains("[Result \"*\"]"), "{game}");
            let file =
                std::fs::read_to_string(project(&format!("exercises/games/{game}.yaml"))).unwrap();
            let pieces = between(&file, "pieces: ", "\n").replace("start", "rR rH rE rA rG rC rS");
            used.extend(pieces.chars().filter(char::is_ascii_uppercase));
        }
        assert!(number == 1 || used.is_subset(&taught), "week {number}: {used:?}");

        // The first word or two of a question tell its kind, whichever piece it names.
        let kinds = |part: &str| {
            let own = slides.iter().filter(|it| it["part"].as_str().unwrap().starts_with(part));
            let asked = own.map(|it| it["html"].as_str().unwrap().rsplit("<p>").next().unwrap());
            BTreeSet::from_iter(asked.map(|it| it.chars().take(9).collect::<String>()))
        };
        if number <= 9 {
            assert!(
                kinds("Sheet").len() <= 2 && kinds("Sheet").is_subset(&kinds("Show")),
                "week {number}"
            );
        }
    }
    assert_eq!(taught.len(), 7);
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
        ["game.html", "home.html", "plan.html", "screen.html", "sheet.yaml"]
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
    let table = "student,wrong\nMei,none\nOmar,3A 5A 6A\nJun,1B 3A 4A 5A 6A 6B";
    crate::app::marks::record(&app, copies.trim_end_matches("/print"), table);
    assert_has(&page(""), &["Week 2: The chariot", "This week"]);
    let slides = screen_data(&page("/weeks/3/screen"))["slides"].clone();
    assert_eq!(
        json!([slides[0]["part"], slides[0]["pieces"]]),
        json!(["Look back 1", {"e1": "rR", "e4": "bR"}])
    );
    assert_eq!(screen_data(&page("/weeks/2/screen"))["slides"][0]["part"], "Show 1");
    assert_has(&page("/weeks/3/plan"), &["Say:", "Wrong on "]);

    let certificates = page("/certificates");
    let named = certificates.split("class=\"certificate\"").skip(1);
    let named = named.map(|it| {
        (between(it, "<bdi>", "<"), it.contains("How the chariot moves"), it.contains("<li>"))
    });
    let only_mei =
        [("Mei", true, true), ("Omar", false, false), ("Jun", false, false), ("Ava", false, false)];
    assert_eq!(Vec::from_iter(named), only_mei);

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
