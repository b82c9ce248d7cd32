//! The check of a class list in the app.

use serde_json::Value;

use crate::support::http::{App, between};
use crate::support::{Desk, assert_has};

/// Each row's name, with `-` in front if it is not ticked.
fn rows(app: &App, fields: &[(&str, &str)]) -> Vec<String> {
    let reply: Value =
        serde_json::from_slice(&app.teacher.upload("/class-list", fields, &[]).bytes).unwrap();
    let row = |html: &str| {
        let sign = if between(html, "<input", ">").ends_with("checked") { "" } else { "-" };
        format!("{sign}{}", between(html, "name=\"student\" value=\"", "\""))
    };
    reply["html"].as_str().unwrap().split("<li>").skip(1).map(row).collect()
}

#[test]
fn a_doubtful_row_is_shown_unticked_and_the_columns_can_be_picked() {
    let desk = Desk::new();
    let app = App::start(&desk.path("club"));
    let list = "No.,Name,Status\n1,Mei,active\n2,Jun,withdrawn\n,Second group,\n3,Lan,active";
    assert_eq!(rows(&app, &[("names", list)]), ["Mei", "Jun", "-Second group", "Lan"]);
    assert_has(&app.teacher.upload("/class-list", &[("names", list)], &[]).ok(), &["withdrawn"]);
    let two = "Boys,Girls\nJun,Mei\nBo,Lan";
    assert_eq!(rows(&app, &[("names", two)]), [""; 0]);
    assert_eq!(rows(&app, &[("names", two), ("name_column", "B")]), ["-Girls", "Mei", "Lan"]);
    assert_eq!(rows(&app, &[("names", "Mei, Jun Wu, Lan")]), ["Mei", "Jun Wu", "Lan"]);
    assert_eq!(
        rows(&app, &[("names", "周六兴趣班\n1. 何雨\n2. 高川")]),
        ["-周六兴趣班", "何雨", "高川"]
    );
    assert_eq!(rows(&app, &[("names", "Elev\nBo Ek\nLiv Dahl")]), ["-Elev", "Bo Ek", "Liv Dahl"]);
}

#[test]
fn a_garbled_name_is_shown_unticked_with_its_cure() {
    let desk = Desk::new();
    let app = App::start(&desk.path("club"));
    let list = b"name\nAda Obi\nBo Kim\nRen\x8ee Roux";
    let reply = app.teacher.upload("/class-list", &[], &[("list.csv", list)]);
    let reply: Value = serde_json::from_slice(&reply.bytes).unwrap();
    let html = reply["html"].as_str().unwrap();
    let is_ticked = |row: &str| between(row, "<input", ">").ends_with("checked");
    assert_eq!(Vec::from_iter(html.split("<li>").skip(1).map(is_ticked)), [true, true, false]);
    assert_has(html, &["does not look like a name"]);
}
