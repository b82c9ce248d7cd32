//! What reaches a student: their pages, and their own checks.

use serde_json::json;

use crate::support::{Desk, assert_has, run};

#[test]
fn an_id_shows_only_for_namesakes_and_then_only_its_end() {
    let roster = "name,id\nAna,X5550001\nBo,X5557202\nBo,X5559303\nCy,X5551000\nCy,X4441000";
    let desk = Desk::with("class.csv", roster);
    desk.run("generate --roster class.csv --count 2 --out week").ok();
    desk.run("render week --format html,md,practice").ok();
    desk.run("render week --layout grid --out grid").ok();
    desk.write("look/worksheet.html", "{{ copies }}");
    desk.run("render week --templates look --out own").ok();
    desk.write("marks.csv", "student,sheet,wrong\nAna,1,1\nBo,2,1\nBo,3,none\nCy,4,none");
    desk.run("grade week marks.csv --slips home/slips.html --class 3B.xqclass").ok();
    desk.run("progress 3B.xqclass --out home/progress.html").ok();
    for folder in ["out/student", "out/practice", "grid/student", "own/student", "home"] {
        let all: String = desk.files(folder).iter().map(|file| desk.read(file)).collect();
        assert!(
            !all.contains("X555") && !all.contains("X444") && !all.contains("Ana ("),
            "{folder}"
        );
        assert_has(&all, &["Ana", "Bo (…7202)", "Bo (…9303)", "Cy (2)"]);
    }
    assert_has(&desk.read("out/teacher/week-answers.csv"), &["X5550001"]);
}

#[test]
fn nothing_in_the_students_files_says_where_a_piece_to_find_stands() {
    let desk = Desk::with("a.yaml", "exercises: [{pieces: 'h2 rC, c9 bE', find: {piece: cannon}}]");
    for layout in ["standard", "grid", "record"] {
        desk.run(&format!("render a.yaml --layout {layout}")).ok();
        assert!(desk.files("out/student").iter().all(|file| !desk.read(file).contains("on h2")));
        assert_has(&desk.read("out/teacher/a-key.html"), &["on h2"]);
    }
    assert!(!desk.pipe("practice a.yaml", "q").ok().contains("on h2"));
}

#[test]
fn some_exercises_keep_their_own_ids() {
    let checked = run("check horse-leg:9,7 --format json").json();
    assert_eq!(
        (&checked["exercises"][0]["id"], &checked["exercises"][1]["proposals"][3]["label"]),
        (&json!("9"), &json!("7D"))
    );
    run("practice horse-leg:7-12").refused(&["no exercise `7-12`"]);
    let form = "Timestamp,Name,3. Can it go there?,Q4) And here?\n2026/10/05 9:01,Mei,No,No";
    let marked = Desk::with("form.csv", form).run("grade horse-leg:3-4 form.csv").ok();
    assert_has(&marked, &["Mei: 1/2"]);
}

#[test]
fn a_student_finds_their_copy_by_its_code_and_moves_about_in_it() {
    let desk = Desk::with("week/01.yaml", "exercises: [{pieces: e4 rH, proposals: [e4-f6]}]");
    let theirs = "exercises: [{pieces: a0 rR, proposals: [a0-a1, a0-b1]}, {pieces: a0 rH, route: {from: a0, to: c4}}]";
    desk.write("week/02.yaml", theirs);
    let code = xqsheet::Worksheet::from_yaml("", theirs).unwrap().code().to_lowercase();
    let drill = desk
        .pipe(&format!("practice week --code {code}"), "go 9\ngo 1b\nno\ngo 1\ns\nyes\nyes\n2\n")
        .ok();
    let asked = Vec::from_iter(
        drill
            .lines()
            .filter_map(|line| Some(line.split_once("  ")?.0))
            .filter(|it| it.starts_with(['1', '2'])),
    );
    assert_eq!(asked, ["1A", "1B", "2", "1A", "1B", "2"]);
    assert_has(&drill, &["no question with that number", "Score: 2 out of 3"]);
    desk.run("check week --code BBBBB").refused(&["no copy here has the code `BBBBB`"]);
}

#[test]
fn each_copy_has_the_address_of_its_own_practice_page() {
    let desk = Desk::new();
    desk.run("generate --variants 2 --out 'my week'").ok();
    for layout in ["standard", "grid", "record"] {
        desk.run(&format!(
            "render 'my week' --layout {layout} --practice-url https://example.org/3b/"
        ))
        .ok();
        for page in ["my week.html", "my week.md"] {
            let addresses = ["01", "02"].map(|it| format!("example.org/3b/my%20week-{it}.html"));
            let page = desk.read(&format!("out/student/{page}")).replace("&#x2f;", "/");
            assert_has(&page, &[&addresses[0], &addresses[1]]);
        }
    }
    assert_eq!(desk.list("out/practice"), ["my week-01.html", "my week-02.html"]);
    desk.run("render horse --practice-url javascript:1").refused(&["--practice-url"]);
}

#[test]
fn a_point_asks_where_its_piece_can_go() {
    let checked = run("check --position Start h2-e2 b0 --format json").json();
    assert_eq!(checked["exercises"][1]["destinations"]["answer"], json!(["a2", "c2"]));
    assert_has(
        &run("check --position 'a0 rH, b0 rR' a0").ok(),
        &["  0  (rH) (rR)", "2   .    o", "c1: The red chariot on b0"],
    );
    for moved in ["e4 f6", "e4 to f6", "'e4 f6'"] {
        assert_has(&run(&format!("check --position 'e4 rH' {moved}")).ok(), &["e4-f6  red horse"]);
    }
    run("check --position 'e4 rH' a0").refused(&["no piece stands on a0"]);
}

#[test]
fn pieces_are_named_in_the_words_that_beginners_know() {
    for names in [
        "e4 red knight, Black Pawn on e5, a0 red rook",
        "e4 红马，e5卒、红车 a0",
        "e4的紅馬, e5 黑卒, a0 俥",
        "Mã đỏ ở e4, e5 tốt đen, a0 xe đỏ",
        "e4 حصان احمر، الجندي الأسود على e5، a0 عربة حمراء",
        "e4 r H, e5 b P, a0 r R",
    ] {
        let position: xqsheet::Position = names.parse().unwrap();
        assert_eq!(position.to_string(), "a0 rR, e4 rH, e5 bS", "{names}");
    }
    let others: xqsheet::Position = "e0 red king, d0 red guard, c9 black bishop".parse().unwrap();
    assert_eq!(others.to_string(), "c9 bE, d0 rA, e0 rG");
    run("check --position 'e4 马' e4").refused(&["whose piece"]);
    run("check --position 'e4 red horse rook' e4").refused(&["names no piece"]);
}
