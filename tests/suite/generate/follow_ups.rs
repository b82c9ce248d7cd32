//! Follow-up sheets and slips.

use serde_json::Value;

use crate::mark::diagnosis::{Week, codes};
use crate::support::pupils::{beliefs_about, board, results};
use crate::support::{Desk, assert_has};

fn exercises(desk: &Desk, sheet: &str) -> Vec<Value> {
    let mut all = desk.run(&format!("check {sheet} --format json")).json()["exercises"].take();
    all.as_array_mut().unwrap().drain(..).filter(|it| it["id"] != "example").collect()
}

#[test]
fn a_follow_up_settles_what_was_only_possible() {
    let (desk, beliefs) = (Desk::new(), beliefs_about("horse"));
    let week = Week::new(&desk, "horse", 1, 1);
    let first = exercises(&desk, "horse1");
    // Each gets all but two of their belief's questions right by luck.
    let pupils = Vec::from_iter(beliefs.iter().map(|belief| {
        let differs =
            results(&first, &[belief]).into_iter().zip(results(&first, &[])).map(|(a, b)| a != b);
        (vec![*belief], differs.enumerate().filter(|it| it.1).map(|it| it.0).skip(2).collect())
    }));
    let mut settled = 0;
    for (at, said) in week.grade(&pupils, false, "--follow-up next").iter().enumerate() {
        if codes(said, "possible") == [beliefs[at]] {
            let sheet = format!("next/{:02}.yaml", at + 1);
            let next = exercises(&desk, &sheet);
            let (labels, given): (Vec<_>, Vec<_>) = results(&next, &[beliefs[at]])
                .into_iter()
                .map(|(label, passes)| (label, if passes { "yes" } else { "no" }))
                .unzip();
            desk.write("n.csv", format!("student,{}\nP{at},{}", labels.join(","), given.join(",")));
            let said = desk.run(&format!("grade {sheet} n.csv --format json")).json()["students"]
                [0]
            .take();
            assert_eq!(codes(&said, "misconceptions"), [beliefs[at]], "{said}");
            settled += 1;
        }
    }
    assert!(settled >= 4, "{settled}");
}

#[test]
fn a_follow_up_opens_with_the_missed_board_and_is_no_harder() {
    for level in ["starter", "easy", "medium", "hard"] {
        let desk = Desk::new();
        desk.run(&format!("generate --piece elephant --level {level} --seed 2 --out a.yaml")).ok();
        let first = exercises(&desk, "a.yaml");
        let wrong = results(&first, &["ignores-eye"]).into_iter().zip(results(&first, &[]));
        let wrong = Vec::from_iter(wrong.filter(|(a, b)| a != b).map(|it| it.0.0));
        desk.write("t.csv", format!("student,wrong\nMei,{}", wrong.join(" ")));
        desk.run("grade a.yaml t.csv --follow-up next").ok();
        desk.run("verify --strict next").ok();
        let (next, text) = (exercises(&desk, "next"), desk.read("next/01.yaml"));
        let most = |all: &[Value], size: fn(&Value) -> usize| all.iter().map(size).max();
        for size in
            [|it: &Value| board(it).len(), |it: &Value| it["proposals"].as_array().unwrap().len()]
        {
            assert!(most(&next, size) <= most(&first, size), "{level}: {text}");
        }
        let example: serde_yaml::Value = serde_yaml::from_str(&text).unwrap();
        let pieces = example["example"]["pieces"].as_str().unwrap();
        let number: usize = wrong[0].trim_end_matches(char::is_alphabetic).parse().unwrap();
        assert!(
            desk.read("a.yaml").split("pieces: ").nth(number).unwrap().starts_with(pieces),
            "{text}"
        );
        assert_has(&text, &["An elephant cannot jump."]);
    }
}

#[test]
fn slips_show_boards_and_name_no_point() {
    let desk = Desk::with("t.csv", "student,wrong\nMei,2 8B 10B\nJun,none\nAway,");
    desk.run("grade horse-leg t.csv --slips slips.html").ok();
    let page = desk.read("slips.html");
    assert_has(&page, &["Your own piece on the leg blocks", "<bdi>10B</bdi>", "Everything right"]);
    assert_eq!((page.matches("<figure>").count(), page.contains("Away")), (3, false));
    let body = page.split_once("<body>").unwrap().1;
    let text =
        Vec::from_iter(body.split('<').filter_map(|it| Some(it.split_once('>')?.1))).join(" ");
    let is_point = |word: &str| matches!(word.as_bytes(), [b'a'..=b'i', b'0'..=b'9']);
    assert_eq!(text.split(|c: char| !c.is_alphanumeric()).find(|it| is_point(it)), None);
}
