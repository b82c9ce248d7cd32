use serde_json::json;

use crate::support::{Desk, run};

#[test]
fn the_ten_answers_are_those_of_the_table() {
    let sheet = run("check horse-leg --format json").json();
    let exercises = sheet["exercises"].as_array().unwrap();
    let proposals = exercises.iter().filter_map(|it| it["proposals"].as_array()).flatten();
    let line = |it: &serde_json::Value| {
        ["label", "from", "to", "reason", "via"].map(|key| it[key].as_str().unwrap()).join(" ")
    };
    let expected = [
        "1 e4 f6 clear e5",
        "2 e4 f6 leg-blocked e5",
        "3 e4 g5 leg-blocked f4",
        "4 e4 g3 clear f4",
        "5 e4 f6 friendly-destination e5",
        "6 e4 g5 capture f4",
        "7A e4 g5 leg-blocked f4",
        "7B e4 g3 leg-blocked f4",
        "7C e4 d6 clear e5",
        "7D e4 f6 clear e5",
        "9 e4 d6 clear e5",
        "10A e4 f6 capture e5",
        "10B f6 e4 leg-blocked f5",
    ];
    assert_eq!(proposals.map(line).collect::<Vec<_>>(), expected);
    let corner = &exercises[7]["destinations"];
    assert_eq!((&corner["candidates"], &corner["answer"]), (&json!(["b2", "c1"]), &json!(["b2"])));
    assert_eq!(
        (&corner["records"][0]["via"], &corner["records"][1]["via"]),
        (&json!("a1"), &json!("b0"))
    );
}

#[test]
fn records() {
    insta::assert_snapshot!("records-text", run("check horse-leg").ok());
    insta::assert_snapshot!("records-json", run("check horse-leg --format json").ok());
}

#[test]
fn worksheet_and_key() {
    let desk = Desk::new();
    assert_eq!(desk.run("render horse-leg").err, "");
    insta::assert_snapshot!("worksheet-html", desk.read("out/student/horse-leg.html"));
    insta::assert_snapshot!("worksheet-md", desk.read("out/student/horse-leg.md"));
    insta::assert_snapshot!("key-html", desk.read("out/teacher/horse-leg-key.html"));
    insta::assert_snapshot!("key-md", desk.read("out/teacher/horse-leg-key.md"));
}
