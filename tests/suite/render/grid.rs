//! The grid layout's pages, boxes and key. The browser tests hold them to the PDF.

use std::collections::BTreeSet;

use serde_json::Value;

use crate::support::{Desk, assert_has, project};

const EVERY_SHAPE: &str = "exercises:
- {pieces: a0 rH, proposals: [a0-b2, a0-c1, a0-a1, a0-b1, a0-c2], ask: [via]}
- {pieces: a0 rH, destinations: {from: a0}, ask: [candidates, answer]}
- {pieces: a0 rH, route: {from: a0, to: c4}}
- {pieces: c0 rE, route: {from: c0, to: c9}}
- {pieces: a0 rH, route: {from: a0, to: a0}}";

fn pages(desk: &Desk, sheet: &str, flags: &str) -> Vec<Value> {
    desk.run(&format!("render {sheet} --layout grid --format html,boxes {flags}")).ok();
    let json = desk.read(&format!("out/teacher/{}-boxes.json", sheet.trim_end_matches(".yaml")));
    serde_json::from_str::<Value>(&json).unwrap()["pages"].as_array().unwrap().clone()
}

fn boxes<'a>(pages: &'a [Value], label: &str) -> Vec<&'a Value> {
    let all = pages.iter().flat_map(|page| page["boxes"].as_array().unwrap());
    all.filter(|it| it["label"] == label).collect()
}

fn choices(pages: &[Value], label: &str) -> String {
    Vec::from_iter(boxes(pages, label).iter().map(|it| it["choice"].as_str().unwrap())).join(" ")
}

fn stamps(page: &str) -> Vec<&str> {
    page.split("data-stamp=\"").skip(1).map(|rest| rest.split('"').next().unwrap()).collect()
}

#[test]
fn each_shape_of_question_has_its_choices() {
    let pages = pages(&Desk::with("a.yaml", EVERY_SHAPE), "a.yaml", "");
    assert_eq!(pages.len(), 2, "five moves take two boards, and so do two point questions");
    assert_eq!(choices(&pages, "1E"), "yes no");
    assert_eq!(choices(&pages, "3"), "1 2 3 4 5 6 none");
    assert_eq!(choices(&pages, "4"), choices(&pages, "3"));
    assert_eq!(choices(&pages, "5"), "", "no box holds 0, so it gets a line");
    let [first, second] = ["2A", "2B"].map(|label| boxes(&pages, label));
    assert_eq!((first.len(), &first[42]["choice"]), (43, &"none".into()));
    assert_ne!(first[0]["x"], second[0]["x"]);
    assert_eq!((&first[0]["w"], &first[42]["w"]), (&9.0.into(), &6.5.into()));
}

#[test]
fn no_two_boxes_overlap_and_all_can_be_printed() {
    let desk = Desk::with("a.yaml", EVERY_SHAPE);
    desk.run("generate --piece all --kind all --level hard --count 60 --seed 3 --out b.yaml").ok();
    for flags in ["", "--lang ar", "--paper letter", "--paper letter --lang ar"] {
        for page in ["a.yaml", "b.yaml"].iter().flat_map(|sheet| pages(&desk, sheet, flags)) {
            let place = |it: &Value| ["x", "y", "w", "h"].map(|key| it[key].as_f64().unwrap());
            let places = Vec::from_iter(page["boxes"].as_array().unwrap().iter().map(place));
            for (index, [x, y, w, h]) in places.iter().enumerate() {
                assert!(*x > 6.4 && x + w < page["width"].as_f64().unwrap() - 6.4 && *y > 35.0);
                for [x2, y2, w2, h2] in &places[..index] {
                    let shared =
                        ((x + w).min(x2 + w2) - x.max(*x2)).min((y + h).min(y2 + h2) - y.max(*y2));
                    assert!(shared < 0.02, "{flags}: {x} {y} and {x2} {y2}");
                }
            }
        }
    }
}

#[test]
fn the_look_of_a_page_moves_no_box() {
    let desk = Desk::new();
    let flags = "--lang zh-Hant --pinyin --piece-set letters --notation wxf --bw";
    assert_eq!(pages(&desk, "review", ""), pages(&desk, "review", flags));
}

#[test]
fn the_example_is_a_picture_on_every_page_and_takes_no_cell() {
    for (count, examples) in [(5, 1), (6, 1), (7, 2)] {
        let one = "{pieces: e4 rH, proposals: [e4-f6]}";
        let desk = Desk::with(
            "a.yaml",
            format!("example: {one}\nexercises: [{}]", vec![one; count].join(", ")),
        );
        assert_eq!(pages(&desk, "a.yaml", "").len(), count.div_ceil(6));
        assert_eq!(desk.read("out/student/a.html").matches("<p>Can go</p>").count(), examples);
    }
}

#[test]
fn a_class_has_a_stamp_for_each_page_and_a_key_for_each_variant() {
    let desk = Desk::with("class.txt", "Mei\nJun\nAn\n");
    desk.run("generate --roster class.txt --variants 2 --count 13 --seed 1 --out w").ok();
    let pages = pages(&desk, "w", "--duplex");
    let order = Vec::from_iter(pages.iter().map(|it| format!("{} {}", it["sheet"], it["page"])));
    assert_eq!(order[..5], ["\"01\" 1", "\"01\" 2", "\"01\" 3", "null 4", "\"02\" 1"]);
    let copies = desk.read("out/student/w.html");
    let stamps = BTreeSet::from_iter(stamps(&copies));
    assert_eq!(stamps.len(), 9);
    assert!(stamps.iter().all(
        |it| it.len() <= 20 && it.chars().all(|c| c.is_ascii_digit() || c.is_ascii_uppercase())
    ));
    let key = desk.read("out/teacher/w-key.html");
    assert_eq!(key.matches("<article").count(), 2);
    assert_has(&key, &["<bdi>Mei</bdi>, <bdi>An</bdi></p>"]);
}

#[test]
fn a_board_has_labels_only_where_something_is_written_in_them() {
    const FILE_NUMERAL: &str = "#000\" font-family=\"Arial, Helvetica, sans-serif\">5</text>";
    let labels = |question: &str, flags: &str| {
        let desk = Desk::with("a.yaml", format!("exercises: [{{pieces: e4 rH, {question}}}]"));
        desk.run(&format!("render a.yaml --notation wxf {flags}")).ok();
        let page = desk.read("out/student/a.html");
        (page.contains(">e</text>"), page.contains(FILE_NUMERAL))
    };
    assert_eq!(labels("proposals: [e4-f6]", "--layout grid"), (false, false));
    assert_eq!(labels("destinations: {from: e4}", "--layout grid"), (false, false));
    assert_eq!(labels("read: {move: H5+4}", "--layout grid"), (false, true));
    assert_eq!(
        labels("proposals: [e4-f6], question: Is it free?", "--layout grid"),
        (false, false)
    );
    assert_eq!(labels("proposals: [e4-f6], question: Is e5 free?", "--layout grid"), (true, false));
    assert_eq!(
        labels("proposals: [e4-f6], question: Is H5+4 free?", "--layout grid"),
        (false, true)
    );
    assert_eq!(labels("proposals: [e4-f6]", ""), (true, true));
    assert_eq!(labels("proposals: [e4-f8]", ""), (true, false));
    assert_eq!(labels("destinations: {from: e4}", ""), (true, false));
}

#[test]
fn a_template_of_the_first_release_is_refused_with_its_upgrade_step() {
    let (desk, saved) = (Desk::new(), project("tests/saved/format-1/grid"));
    let line = format!("render review --templates '{}'", saved.display());
    desk.run(&format!("{line} --layout grid")).refused(&["layout-grid.html", "grid-pages.html"]);
    desk.run(&line).ok();
    desk.write("old/report.html", "{% for idea in ideas %}{{ idea.name }}{% endfor %}");
    desk.write("a.csv", "student,wrong\nMei,2");
    desk.run("grade horse-leg a.csv --format html --templates old").refused(&[
        "report.html:1",
        "ideas",
        "xqsheet templates NEW-FOLDER",
    ]);
}

#[test]
fn no_other_saved_template_reaches_the_grid() {
    let desk = Desk::with("look/print.css", "svg { margin: 9mm }");
    let run = desk.run("render horse-leg --layout grid --templates look");
    assert_has(&run.err, &["print.css", "does not use this template"]);
    assert!(!desk.read("out/student/horse-leg.html").contains("margin: 9mm }"));
}

#[test]
fn choices_that_cannot_be_met_are_named() {
    let long = "Think. ".repeat(90);
    let desk = Desk::with(
        "a.yaml",
        format!("exercises: [{{id: x7, question: {long}, pieces: e4 rH, proposals: [e4-f6]}}]"),
    );
    desk.run("render a.yaml --layout grid --pinyin")
        .refused(&["a.yaml:1: error: this `question` does not fit", "no sheet is in Chinese"]);
    assert_eq!(desk.list("."), ["a.yaml"]);
    desk.run("render a.yaml --format boxes").refused(&["a.yaml", "--layout grid"]);
}

#[test]
fn pinyin_stands_over_a_childs_instructions_and_not_in_the_key() {
    for layout in ["standard", "grid"] {
        let desk = Desk::new();
        desk.run(&format!("render elephant --lang zh-Hans --pinyin --layout {layout}")).ok();
        assert_has(&desk.read("out/student/elephant.html"), &["<ruby>象<rt>xiàng</rt></ruby>"]);
        assert!(!desk.read("out/teacher/elephant-key.html").contains("<ruby>"));
    }
}
