//! Moodle XML and PNG.

use base64::prelude::{BASE64_STANDARD, Engine};
use roxmltree::{Document, Node};

use crate::support::{Desk, assert_has};

const KINDS: &str = r#"exercises:
  - {pieces: "e4 rH, e5 bS, f6 rR", proposals: [e4-f6], question: "Mind {1:SA:=x} ]]> <b> & \x01", explanation: Because.}
  - {pieces: "e4 rH", proposals: [e4-f6], ask: [result]}
  - {pieces: "e4 rR", destinations: {from: e4}}
  - {pieces: "c2 rH, c3 bS, d4 bC", attackers: {of: d4}}
  - {pieces: "c2 rH", block: {move: c2-d4}}
  - {pieces: "a0 rH", route: {from: a0, to: c4}}
  - {pieces: "c2 rH, d4 bH, a0 rR", find: {piece: red horse}, question: "{1:SA:=x}"}
  - {pieces: "c2 rH, d4 bS, c7 bC", captures: {by: red}}
  - {pieces: "e4 rS, e0 rR", protectors: {of: e4}}
  - {pieces: "h0 rH", read: {move: h0-g2}}
  - {pieces: "c0 rE", tour: {from: c0, stars: [c6]}}
"#;

fn text<'a>(question: Node<'a, '_>, part: &str) -> &'a str {
    let part = question.children().find(|it| it.has_tag_name(part)).unwrap();
    part.first_element_child().and_then(|it| it.text()).unwrap()
}

/// Each list of points that a cloze offers, with the percent that it earns.
fn lists(cloze: &str) -> Vec<(&str, f64)> {
    let choices = cloze.strip_prefix("MULTICHOICE_V:").unwrap().strip_suffix('}').unwrap();
    let lists = choices.split('~').map(|choice| match choice.strip_prefix('=') {
        Some(list) => (list, 100.0),
        None => {
            let (percent, list) = choice.strip_prefix('%').unwrap().split_once('%').unwrap();
            (list, percent.parse().unwrap())
        }
    });
    lists.collect()
}

/// The right list, or the choices that earn anything with what they earn unless it is all; and how
/// many there are in all.
fn marking(question: Node) -> (String, usize) {
    let choices: Vec<Option<String>> = match text(question, "questiontext").split_once("{1:") {
        Some((_, cloze)) => {
            assert_eq!(question.attribute("type"), Some("cloze"));
            lists(cloze).iter().map(|it| (it.1 == 100.0).then(|| it.0.to_owned())).collect()
        }
        None => {
            let worth = |it: Node| match (
                it.attribute("fraction").unwrap(),
                it.first_element_child().unwrap().text().unwrap(),
            ) {
                ("0", _) => None,
                ("100", text) => Some(text.to_owned()),
                (share, text) => Some(format!("{text} {share}")),
            };
            question.children().filter(|it| it.has_tag_name("answer")).map(worth).collect()
        }
    };
    (Vec::from_iter(choices.iter().flatten().cloned()).join(", "), choices.len())
}

#[test]
fn every_kind_is_a_question_that_moodle_marks_and_that_gives_nothing_away() {
    let desk = Desk::with("kinds.yaml", KINDS);
    desk.run("render kinds.yaml --format moodle").ok();
    assert!(desk.list("out") == [".checksums", "teacher"]);
    let xml = desk.read("out/teacher/kinds-moodle.xml");
    let quiz = Document::parse(&xml).unwrap();
    let all = Vec::from_iter(quiz.root_element().children().filter(Node::is_element));
    assert_eq!(text(all[0], "category"), "top/kinds");
    let expected = [
        (
            "Cannot go: leg blocked, Cannot go: own piece there, Cannot go: wrong shape 50, Cannot go: off the board 50",
            6,
        ),
        ("Can go", 2),
        ("a4, b4, c4, d4, e0, e1, e2, e3, e5, e6, e7, e8, e9, f4, g4, h4, i4", 16),
        ("None", 16),
        ("c3", 16),
        ("2", 13),
        ("c2", 16),
        ("d4", 16),
        ("e0", 16),
        ("g2", 12),
        ("It cannot get there", 13),
    ];
    assert_eq!(
        Vec::from_iter(all[1..].iter().map(|it| marking(*it))),
        expected.map(|(text, count)| (text.to_owned(), count))
    );
    assert_has(
        text(all[1], "questiontext"),
        &["&#123;1:SA:=x} ]]&gt; &lt;b&gt; &amp;", "@@PLUGINFILE@@/board.svg"],
    );
    assert_has(
        text(all[1], "generalfeedback"),
        &["The black soldier on e5 blocks the leg", "Because."],
    );
    for (place, hidden) in [(1, "blocks"), (5, "c3"), (7, "c2"), (10, "g2")] {
        let file =
            all[place].descendants().find(|it| it.attribute("name") == Some("board.svg")).unwrap();
        let svg = String::from_utf8(BASE64_STANDARD.decode(file.text().unwrap()).unwrap()).unwrap();
        let picture = Document::parse(&svg).unwrap();
        let words = String::from_iter(
            picture
                .descendants()
                .filter(Node::is_text)
                .filter_map(|it| it.text())
                .flat_map(|it| [it, " "]),
        );
        let shown = text(all[place], "questiontext").split("{1:").next().unwrap();
        assert!(!(words + shown).contains(hidden) && !svg.contains("#14733a"), "{place}");
    }
}

#[test]
fn each_question_has_the_rule() {
    let sheet =
        "intro: Count from the **right**.\nexercises: [{pieces: a0 rH, destinations: {from: a0}}]";
    let desk = Desk::with("a.yaml", sheet);
    desk.run("render a.yaml --format moodle").ok();
    assert_has(&desk.read("out/teacher/a-moodle.xml"), &["Count from the &lt;strong&gt;right"]);
}

#[test]
fn every_list_of_points_earns_what_grade_gives_it_and_no_point_stands_out() {
    for (exercise, tempting) in [
        ("{pieces: 'b0 rH, c0 rE', destinations: {from: b0}}", ("a2, c2, d1", 67.0)),
        ("{pieces: 'e4 rH, e5 bS', destinations: {from: e4}}", ("None", 0.0)),
        ("{pieces: 'c2 rH, c3 bS, d4 bC', attackers: {of: d4}}", ("c2", 0.0)),
    ] {
        let desk = Desk::with("a.yaml", format!("exercises: [{exercise}]"));
        desk.run("render a.yaml --format moodle").ok();
        let xml = desk.read("out/teacher/a-moodle.xml");
        let quiz = Document::parse(&xml).unwrap();
        let question = quiz.root_element().last_element_child().unwrap();
        let lists = lists(text(question, "questiontext").split_once("{1:").unwrap().1);
        assert!(lists.contains(&tempting), "{lists:?}");
        let rows = lists.iter().enumerate().map(|(number, it)| format!("P{number},\"{}\"\n", it.0));
        desk.write("marks.csv", format!("student,1\n{}", String::from_iter(rows)));
        let report = desk.run("grade a.yaml marks.csv --format json").json();
        for (number, (list, percent)) in lists.iter().enumerate() {
            let score = report["students"][number]["score"].as_f64().unwrap();
            assert!((100.0 * score - percent).abs() <= 0.5, "{list}: {percent} for {score}");
        }
        for point in lists.last().unwrap().0.split(", ") {
            assert_eq!(lists.iter().filter(|it| it.0.contains(point)).count(), 8, "{point}");
        }
    }
}

#[test]
fn each_idea_of_a_class_set_is_a_category_with_every_variant() {
    let desk = Desk::new();
    desk.run("generate --variants 3 --seed 1 --out week").ok();
    desk.run("render week --format moodle").ok();
    let xml = desk.read("out/teacher/week-moodle.xml");
    let quiz = Document::parse(&xml).unwrap();
    let all = Vec::from_iter(quiz.root_element().children().filter(Node::is_element));
    assert_eq!(all.len(), 20 * 4);
    for (number, group) in (1..).zip(all.chunks(4)) {
        assert_eq!(text(group[0], "category"), format!("top/week/{number:02}"));
        assert!(group[2..].iter().all(|it| marking(*it) == marking(group[1])), "{number}");
        assert_ne!(text(group[1], "questiontext"), text(group[2], "questiontext"));
    }
}

#[cfg(feature = "png")]
#[test]
fn a_diagram_is_a_png_with_its_labels() {
    let desk = Desk::new();
    desk.run("diagram --position 'a0 bR' --out a.PNG").ok();
    let picture =
        image::load_from_memory(&std::fs::read(desk.path("a.PNG")).unwrap()).unwrap().to_luma8();
    let (width, height) = picture.dimensions();
    let dark = |x: u32, y: u32| {
        picture
            .enumerate_pixels()
            .filter(|it| it.0.abs_diff(x) < 30 && it.1.abs_diff(y) < 30 && it.2[0] < 120)
            .count()
    };
    assert_eq!((width, height), (1062, 1172));
    let [piece, letter, margin] = [dark(112, 1060), dark(552, height - 30), dark(607, height - 30)];
    assert!(piece > 1_500 && letter > 100 && margin == 0, "{piece} {letter} {margin}");
}
