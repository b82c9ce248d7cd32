//! Several sheets as one book.

use serde_json::{Value, json};

use crate::support::{Desk, assert_has};

const BOOK: &str = "title: Openings
subtitle: Spring
author: Hill club
chapters:
  - from: elephant:1-2
  - title: Mine
    intro: Look twice.
    from: [parts/mine.yaml, horse-leg:7,2]
";
const MINE: &str = "exercises:
  - id: first
    pieces: a0 rR, a3 rS
    proposals: [{move: a0-a5, expect: path-blocked}]
    explanation: A secret.
";

fn desk() -> Desk {
    let desk = Desk::with("repo/book.yaml", BOOK);
    desk.write("repo/parts/mine.yaml", MINE);
    desk
}

#[test]
fn exercises_are_numbered_through_the_book() {
    let desk = desk();
    let checked = desk.run("check repo/book.yaml --format json").json();
    let each = |key| {
        Vec::from_iter(checked["exercises"].as_array().unwrap().iter().map(|it| it[key].clone()))
    };
    assert_eq!(json!(each("id")), json!(["1", "2", "3", "4", "5"]));
    assert_eq!(each("pieces")[4], json!({"e4": "rH", "e5": "rS"}));
    desk.write("marks.csv", "student,wrong\nMei,3 4B");
    let marked = desk.run("grade repo/book.yaml marks.csv --format json").json();
    let student: &Value = &marked["students"][0];
    assert_eq!(student["out_of"].as_f64().unwrap() - student["score"].as_f64().unwrap(), 2.0);
    let drill = desk.pipe("practice repo/book.yaml:3", "no\n").ok();
    assert_has(&drill, &["Mine\nLook twice.", "Exercise 3", "A secret.", "Score: 1 out of 1"]);
}

#[test]
fn each_edition_holds_its_own_part() {
    let desk = desk();
    desk.run("render repo/book.yaml").ok();
    let holds = |file: &str| {
        let page = desk.read(&format!("out/{file}.html"));
        ["class=\"cover\"", "href=\"#chapter-2\"", "Look twice.", "A secret."]
            .map(|it| page.contains(it))
    };
    assert_eq!(holds("student/book"), [true, true, true, false]);
    assert_eq!(holds("teacher/book-key"), [false, false, false, true]);
    assert_eq!(holds("teacher/book-book"), [true; 4]);
    assert_has(
        &desk.read("out/student/book.html"),
        &["Spring", "Hill club", "3–5", "<strong>eye</strong>", "Example"],
    );

    assert_eq!(
        desk.list("out/student/book"),
        ["01.md", "02.md", "SUMMARY.md", "book.toml", "diagrams", "index.md"]
    );
    assert!(desk.files("out/student").iter().all(|file| !desk.read(file).contains("A secret.")));
    assert_has(
        &desk.read("out/teacher/book-book/SUMMARY.md"),
        &["- [Mine](02.md)", "(answers-02.md)"],
    );
    assert_has(&desk.read("out/teacher/book-book/answers-02.md"), &["A secret."]);
    for page in desk.files("out").iter().filter(|file| file.ends_with(".md")) {
        for link in desk.read(page).split("](").skip(1).filter_map(|it| it.split(')').next()) {
            assert!(desk.path(page).with_file_name(link).is_file(), "{link} in {page}");
        }
    }
}

#[test]
fn a_wrong_claim_is_reported_once_in_the_file_that_holds_it() {
    let desk = desk();
    desk.write("repo/parts/mine.yaml", MINE.replace("a3 rS", "c3 rS"));
    for line in ["verify repo/book.yaml", "verify repo", "render repo/book.yaml"] {
        let run = desk.run(line);
        let said = (run.out + &run.err).replace('\\', "/");
        assert_eq!((run.status, said.matches("claims").count()), (1, 1), "{said}");
        assert_has(&said, &["repo/parts/mine.yaml:4: ", "first claims"]);
    }
    desk.write("repo/parts/mine.yaml", MINE.replace("a3 rS", "a3 rX"));
    assert_eq!(desk.run("verify repo").refused(&["mine.yaml:3:"]).matches("error:").count(), 1);
}

#[test]
fn a_bad_book_is_refused_with_its_line() {
    let desk = desk();
    desk.write("repo/other.yaml", "chapters:\n  - from: ./bad.yaml");
    for (chapter, place, message) in [
        ("from: bad.yaml", "bad.yaml:3:", "would include itself"),
        ("from: other.yaml", "other.yaml:2:", "would include itself"),
        ("from: parts/gone.yaml", "bad.yaml:3:", "no file or built-in worksheet `parts/gone.yaml`"),
        ("from: canon", "bad.yaml:3:", "did you mean `cannon`"),
        ("from: cannon:12", "bad.yaml:3:", "no exercise `12`"),
        ("title: Empty", "bad.yaml:3:", "`from` is missing"),
        ("form: cannon", "bad.yaml:3:", "did you mean `from`"),
        (
            "from: horse\nexercises: [{find: {palace: red}}]",
            "bad.yaml:4:",
            "no `exercises` of its own",
        ),
    ] {
        desk.write("repo/bad.yaml", format!("chapters:\n  - from: horse\n  - {chapter}"));
        desk.run("render repo/bad.yaml").refused(&[place, message]);
    }
    desk.write("repo/bad.yaml", format!("chapters:\n{}", "  - from: horse-leg\n".repeat(501)));
    desk.run("render repo/bad.yaml").refused(&["bad.yaml:502:", "5,000 exercises"]);
    desk.run("render repo/book.yaml --layout grid").refused(&["generate --from"]);
    assert_eq!(desk.list("."), ["repo"]);
}

#[test]
fn a_book_is_a_source_for_another_book_and_for_a_class() {
    let desk = desk();
    desk.write("short.yaml", "chapters: [{from: 'repo/book.yaml:3-4'}]");
    desk.run("render short.yaml --format md").ok();
    assert_has(
        &desk.read("out/student/short/01.md"),
        &["# Mine", "Look twice.", "## 2 · Four ideas"],
    );
    desk.run("generate --from repo/book.yaml:1-3 --variants 2 --out week").ok();
    desk.run("render week --layout grid").ok();
}
