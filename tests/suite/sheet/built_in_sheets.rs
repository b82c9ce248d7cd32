//! The built-in course: its order, its languages, and what it keeps from the release.

use std::collections::BTreeSet;

use serde_json::Value;

use crate::support::{Desk, project, run};

/// Each lesson in teaching order, with the letters of the pieces whose moves it teaches.
const TERM: [(&str, &str); 14] = [
    ("board", ""),
    ("setup", ""),
    ("chariot", "R"),
    ("soldier", "S"),
    ("palace", "GA"),
    ("elephant", "E"),
    ("horse", "H"),
    ("horse-leg", ""),
    ("cannon", "C"),
    ("captures", ""),
    ("protecting", ""),
    ("stars", ""),
    ("reading", ""),
    ("review", ""),
];

/// The codes that the first release printed, which saved answer tables hold.
const RELEASED: [(&str, &str); 7] = [
    ("horse-leg", "PXNKC"),
    ("elephant", "QCGWC"),
    ("chariot", "RWHNS"),
    ("cannon", "WCQKF"),
    ("soldier", "QCSZG"),
    ("palace", "HFDCZ"),
    ("review", "GBMQP"),
];

const LANGUAGES: [&str; 5] = ["ar", "en", "vi", "zh-Hans", "zh-Hant"];

fn lesson(name: &str) -> Value {
    let text = std::fs::read_to_string(project(&format!("exercises/{name}.yaml"))).unwrap();
    serde_yaml::from_str(&text).unwrap()
}

fn is_released(name: &str) -> bool {
    RELEASED.iter().any(|(released, _)| *released == name)
}

fn exercises(sheet: &Value) -> &[Value] {
    sheet["exercises"].as_array().unwrap()
}

fn with_example(sheet: &Value) -> impl Iterator<Item = &Value> {
    sheet.get("example").into_iter().chain(exercises(sheet))
}

/// An exercise's claims, in the order of its questions. They come from the file, not the rules.
fn claims(exercise: &Value) -> Vec<&Value> {
    if let Some(proposals) = exercise["proposals"].as_array() {
        return proposals.iter().map(|proposal| &proposal["expect"]).collect();
    }
    let question = exercise.as_object().unwrap().values().find(|it| it.get("expect").is_some());
    let question = question.expect("a question has no claim");
    let candidates = (exercise["ask"][0] == "candidates").then(|| &question["candidates"]);
    candidates.into_iter().chain([&question["expect"]]).collect()
}

/// A claim as a cell of the answer table, and a wrong answer to the same question.
fn right_and_wrong(claim: &Value) -> (String, &'static str) {
    match claim {
        Value::Array(points) if points.is_empty() => ("none".into(), "a0"),
        Value::Array(points) => {
            let points: Vec<_> = points.iter().map(|point| point.as_str().unwrap()).collect();
            (points.join(" "), "none")
        }
        Value::Number(moves) => (moves.to_string(), "none"),
        _ => match claim.as_str().expect("a question has no claim") {
            "none" => ("none".into(), "2"),
            "clear" | "capture" => ("yes".into(), "no"),
            _ => ("no".into(), "yes"),
        },
    }
}

#[test]
fn the_list_is_in_teaching_order_and_numbers_leave_its_columns_alone() {
    let plain = run("list").ok();
    let names: Vec<_> = plain.lines().map(|line| line.split(' ').next().unwrap()).collect();
    assert_eq!(names, TERM.map(|(name, _)| name));
    assert_eq!(plain.lines().nth(7), Some("horse-leg   10 exercises   The horse's leg"));
    let numbered = run("list --numbered").ok();
    assert!(numbered.starts_with(" 1  board  "), "{numbered}");
    assert!(numbered.ends_with("14  review      10 exercises   All seven pieces\n"), "{numbered}");
}

#[test]
fn the_released_sheets_keep_their_codes() {
    let desk = Desk::new();
    for (name, code) in RELEASED {
        desk.run(&format!("render {name}")).ok();
        let table = desk.read(&format!("out/teacher/{name}-answers.csv"));
        assert!(table.contains(&format!(",{name},{code},")), "{table}");
    }
}

#[test]
fn the_key_scores_full_marks_and_each_wrong_answer_loses_one() {
    for (name, _) in TERM {
        let (mut labels, mut cells) = (Vec::new(), Vec::new());
        for exercise in exercises(&lesson(name)) {
            let claims = claims(exercise);
            for (letter, claim) in ('A'..).zip(&claims) {
                let letter = if claims.len() > 1 { letter.to_string() } else { String::new() };
                labels.push(format!("{}{letter}", exercise["id"]));
                cells.push(right_and_wrong(claim));
            }
        }
        // A student for each question, who gets it alone wrong, and a last who gets none wrong.
        let mut table = format!("student,{}\n", labels.join(","));
        for slip in 0..=cells.len() {
            let mut row: Vec<&str> = cells.iter().map(|(right, _)| right.as_str()).collect();
            if let Some((_, wrong)) = cells.get(slip) {
                row[slip] = wrong;
            }
            table += &format!("Pupil {slip},{}\n", row.join(","));
        }
        let marks =
            Desk::with("t.csv", table).run(&format!("grade {name} t.csv --format json")).json();
        let lost = |it: &Value| it["out_of"].as_f64().unwrap() - it["score"].as_f64().unwrap();
        let lost: Vec<_> = marks["students"].as_array().unwrap().iter().map(lost).collect();
        assert_eq!(lost, [vec![1.0; cells.len()], vec![0.0]].concat(), "{name}");
    }
}

#[test]
fn every_text_is_in_all_five_languages() {
    for (name, _) in TERM {
        let sheet = lesson(name);
        let prose = with_example(&sheet)
            .flat_map(|it| ["title", "question", "lesson", "explanation"].map(|key| it.get(key)));
        for text in prose.flatten().chain([&sheet["title"], &sheet["intro"]]) {
            let found: BTreeSet<_> = text.as_object().unwrap().keys().map(String::as_str).collect();
            assert_eq!(found, LANGUAGES.into(), "{name}: {text}");
        }
    }
}

#[test]
fn every_rule_fits_two_short_lines() {
    for (name, _) in TERM {
        let sheet = lesson(name);
        for lang in LANGUAGES {
            let length = sheet["intro"][lang].as_str().unwrap().replace("**", "").chars().count();
            let room = if lang.starts_with("zh") { 58 } else { 190 };
            assert!(length <= room, "{name} in {lang}: {length} characters");
        }
    }
}

#[test]
fn a_new_lesson_uses_only_the_pieces_taught_by_then() {
    let mut taught = String::new();
    // The first two lessons show every piece, and move none.
    for (name, teaches) in &TERM[2..] {
        taught += teaches;
        if is_released(name) {
            continue;
        }
        for exercise in with_example(&lesson(name)) {
            for piece in exercise["pieces"].as_str().unwrap().split(", ") {
                assert!(taught.contains(piece.chars().last().unwrap()), "{name}: {piece}");
            }
        }
    }
}

#[test]
fn no_leg_is_blocked_before_the_lesson_on_it() {
    let checked = run("check horse --format json").ok();
    assert!(checked.contains("wrong-shape") && !checked.contains("leg-blocked"));
}

#[test]
fn a_new_lesson_fills_twelve_cells_with_questions_worded_from_the_data() {
    for (name, _) in TERM.into_iter().filter(|(name, _)| !is_released(name)) {
        let sheet = lesson(name);
        assert_eq!((sheet["example"].is_object(), exercises(&sheet).len()), (true, 11), "{name}");
        for exercise in exercises(&sheet) {
            let place = format!("{name} {}", exercise["id"]);
            for key in ["title", "question", "explanation", "ask", "any_placement"] {
                assert_eq!(exercise.get(key), None, "{place}");
            }
            let claims = claims(exercise);
            assert!((1..=3).contains(&claims.len()), "{place}");
            assert!(claims.iter().filter_map(|it| it.as_u64()).all(|moves| moves <= 6), "{place}");
        }
    }
}
