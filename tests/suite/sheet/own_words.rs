//! An author's own questions and prose.

use crate::support::{Desk, assert_has};

const OWN: &str = "exercises:
  - pieces: g2 rH, f3 bC
    question: Does the cannon stop the {{piece}}?
    lines: 3
    proposals: [{move: g2-e1, expect: yes}]
    explanation: No. The leg from {{from}} to {{ to }} is {{via}}.
    lesson: '{{answer}}, {{reason}}; {{so}} {there}'
";

fn rendered(sheet: &str, flags: &str) -> Desk {
    let desk = Desk::with("a.yaml", sheet);
    desk.run(&format!("render a.yaml {flags}")).ok();
    desk
}

#[track_caller]
fn assert_in_order(text: &str, parts: &[&str]) {
    let mut rest = text;
    for part in parts {
        assert_has(rest, &[part]);
        rest = rest.split_once(part).unwrap().1;
    }
}

#[test]
fn her_question_comes_before_the_marked_one_and_the_boxes_say_what_they_mean() {
    let (own, marked) =
        ("Does the cannon stop the red horse?", "Can the red horse make this move?");
    let desk = rendered(OWN, "--format html,md,practice,moodle");
    for file in ["student/a.html", "student/a.md"] {
        let page = desk.read(&format!("out/{file}"));
        assert_in_order(&page, &[own, "g2\u{a0}→\u{a0}e1", "Can go", "Cannot go"]);
        assert!(!page.contains(marked), "{file}");
    }
    for file in ["teacher/a-moodle.xml", "practice/a.html"] {
        assert_in_order(&desk.read(&format!("out/{file}")), &[own, marked, "Can go", "Cannot go"]);
    }
    for file in ["teacher/a-key.html", "teacher/a-key.md"] {
        let key = desk.read(&format!("out/{file}"));
        assert_in_order(
            &key,
            &[own, "Can go.", "Reason: free point", "No. The leg from g2 to e1 is f2."],
        );
        assert_has(&key, &["Can go, free point; {{so}} {there}"]);
        assert!(!key.contains("Yes"), "{file}");
    }
    let grid = rendered(OWN, "--layout grid");
    assert_has(
        &grid.read("out/student/a.html"),
        &[own, "Can the horse go there?", "Can go", "Cannot go"],
    );
    assert_has(&grid.read("out/teacher/a-key.html"), &["<b>Can go</b>"]);
    assert_in_order(&rendered(OWN, "--layout record").read("out/student/a.html"), &[own, "pass"]);
    let drill = desk.pipe("practice a.yaml", "can go\n").ok();
    assert_in_order(
        &drill,
        &[own, marked, "\"cannot go\"", "Answer: Can go", "is f2.", "Score: 1 out of 1"],
    );
}

#[test]
fn in_the_grid_a_sheet_with_no_question_of_its_own_keeps_yes_and_no() {
    let sheet =
        |title| format!("exercises: [{{title: {title}, pieces: e4 rH, proposals: [e4-f6]}}]");
    assert_has(
        &rendered(&sheet("A horse"), "--layout grid").read("out/student/a.md"),
        &["☐ Yes ☐ No"],
    );
    assert_has(
        &rendered(&sheet("Is it stuck?"), "--layout grid").read("out/student/a.md"),
        &["☐ Can go ☐ Cannot go"],
    );
}

#[test]
fn lines_are_ruled_for_the_student_alone_and_earn_no_marks() {
    let ruled = |flags, file: &str| {
        rendered(OWN, flags).read(file).matches("<p class=\"ruled\"></p>").count()
    };
    let counts =
        ["", "--layout record", "--layout grid"].map(|flags| ruled(flags, "out/student/a.html"));
    assert_eq!((counts, ruled("", "out/teacher/a-key.html")), ([3, 3, 0], 0));
    let code = |yaml: &str| xqsheet::Worksheet::from_yaml("a", yaml).unwrap().code();
    assert_eq!(code(OWN), code("exercises: [{pieces: 'g2 rH, f3 bC', proposals: [g2-e1]}]"));
}

#[test]
fn placeholders_are_filled_in_the_pages_language_for_the_question_that_they_name() {
    let sheet = "exercises:
  - pieces: e4 rH, e5 bS
    proposals: [e4-f6, e4-g5]
    explanation: '{{piece}} {{A.via}} {{b.via}} {{A.reason}} {{B.answer}}'";
    assert_has(
        &rendered(sheet, "--lang zh-Hans").read("out/teacher/a-key.md"),
        &["红马 e5 f4 蹩马腿 能"],
    );
}

#[test]
fn a_placeholder_that_has_no_value_or_tells_the_answer_is_an_error() {
    for (keys, message) in [
        ("proposals: e4-f6\n    question: Is {{via}} free?", "would show the student the answer"),
        ("read: {move: H5+4}\n    question: To {{to}}?", "would show the student the answer"),
        ("proposals: [e4-f6, e4-g5]\n    lesson: At {{via}}", "pick one by its letter"),
        ("proposals: e4-f6\n    lesson: At {{C.via}}", "has no value"),
        ("proposals: e4-e6\n    lesson: At {{via}}", "has no value"),
        ("destinations: {from: e4}\n    explanation: To {{to}}", "has no value"),
        ("proposals: e4-f6\n    title: At {{via}}", "is not filled in here"),
        ("proposals: e4-f6\n    lesson: {{via}} is it", "needs quotes"),
        ("proposals: e4-f6\n    lesson: {{via}}", "needs quotes"),
        ("proposals: e4-f6\n    show: both", "needs moves under `after`"),
        ("proposals: e4-f6\n    lines: 21", "from 0 to 20"),
        ("proposals: e4-f6\n    question: \"```board\\ne4 unicorn\\n```\"", "names no piece"),
    ] {
        let desk = Desk::with("a.yaml", format!("exercises:\n  - pieces: e4 rH\n    {keys}"));
        desk.run("render a.yaml").refused(&["a.yaml:4:", message]);
        assert_eq!(desk.list("."), ["a.yaml"]);
    }
}

#[test]
fn prose_prints_as_it_was_typed() {
    let sheet = "intro: |
  3*2 or 2*3; (___) and (___); **bold** and __bold__
  one
  ______
  第一行，
  第二行。

  | Piece | Steps |
  |---|---|
  | Soldier | 1 |
exercises: [{pieces: e4 rH, proposals: e4-f6}]";
    let desk = rendered(sheet, "");
    let mut from_markdown = String::new();
    let markdown = desk.read("out/student/a.md");
    let parser = pulldown_cmark::Parser::new_ext(&markdown, pulldown_cmark::Options::ENABLE_TABLES);
    pulldown_cmark::html::push_html(&mut from_markdown, parser);
    for html in [desk.read("out/student/a.html"), from_markdown] {
        let lines =
            "3*2 or 2*3; (___) and (___); <strong>bold</strong> and <strong>bold</strong><br />
one<br />\n______<br />\n第一行，<br />\n第二行。";
        assert_has(&html, &[lines, "<th>Piece</th>", "<td>Soldier</td>"]);
    }
}

#[test]
fn boards_in_prose_and_before_a_move_are_drawn_everywhere() {
    let sheet = "exercises:
  - pieces: c2 rH, c3 rS
    after: [c3-c4]
    show: both
    proposals: [c2-d4]
    question: \"Compare:\\n\\n```board\\na0 rR\\n```\"
    explanation: \"```board\\n9/9/9/9/9/9/9/9/9/8C\\n```\"";
    let desk = rendered(sheet, "--format html,md,practice,moodle");
    let boards = [
        "red horse on c2, red soldier on c3.",
        "red horse on c2, red soldier on c4.",
        "red chariot on a0.",
    ];
    for file in ["student/a.html", "student/a.md", "practice/a.html", "teacher/a-moodle.xml"] {
        assert_has(&desk.read(&format!("out/{file}")), &boards);
    }
    let (student, key) = (desk.read("out/student/a.md"), desk.read("out/teacher/a-key.md"));
    for (folder, markdown, count) in [("student", student, 3), ("teacher", key, 4)] {
        let links =
            Vec::from_iter(markdown.split("](").skip(1).filter_map(|it| it.split(')').next()));
        assert_eq!(links.len(), count);
        assert!(links.iter().all(|link| desk.path(&format!("out/{folder}/{link}")).is_file()));
    }
    assert_eq!(
        desk.list("out/student/a-diagrams").len(),
        3,
        "the explanation's board is the key's"
    );
    assert_eq!(desk.pipe("practice a.yaml", "").ok().matches("a    b    c").count(), 3);
    desk.run("render a.yaml --layout grid").refused(&["a.yaml:5", "does not fit"]);
}

#[test]
fn a_page_says_once_how_to_read_it_and_lists_each_boards_pieces() {
    let page = |pieces: &str| {
        let sheet = format!("exercises: [{{pieces: 'e4 rH, {pieces}', proposals: [e4-f6]}}]");
        rendered(&sheet, "").read("out/student/a.md")
    };
    let partial = page("a0 rR");
    assert_has(
        &partial,
        &["the generals are left out", "\nPieces: red chariot on a0, red horse on e4\n"],
    );
    assert_eq!(partial.matches("Files run a to i").count(), 1);
    assert_has(&page("e0 rG"), &["Some positions are partial"]);
    assert!(!page("e0 rG, d9 bG").contains("partial"));
}

#[test]
fn the_record_is_whole_in_markdown_and_names_every_screen() {
    let sheet = "exercises: [{pieces: 'h0 rC, h3 rR, h5 bE, h9 bH', any_placement: true, proposals: [h0-h9], ask: [result, reason, via]}]";
    let desk = rendered(sheet, "--blank-forms 2");
    let blank = desk.read("out/student/a.md");
    let form =
        ["Pieces: ", "On the board?", "Destination", "Local result", "Reason", "A full judgement"];
    assert_in_order(
        &blank,
        &[&["Files run"][..], &form, &form, &["Later position"], &form, &["does not mean"]]
            .concat(),
    );
    assert!(!blank.contains("First piece on the way"), "the table has asked for it");
    let screens = "h3: own piece (red chariot), h5: enemy (black elephant)";
    assert_in_order(
        &desk.read("out/teacher/a-key.md"),
        &["Pieces: red cannon", screens, "Local result | fail"],
    );
    assert_has(&desk.run("check a.yaml").ok(), &[screens]);
}

#[test]
fn a_logo_is_put_inside_the_page() {
    let desk = Desk::with("sheets/art/crest.gif", "GIF89a!");
    desk.write("secret.gif", "GIF89a?");
    let sheet = |logo: &str| {
        format!("author: Club\nlogo: {logo}\nexercises: [{{pieces: e4 rH, proposals: e4-f6}}]")
    };
    let embedded = "\"data:image/gif;base64,R0lGODlhIQ==\"";
    desk.write("sheets/a.yaml", sheet("art/crest.gif"));
    desk.run("render sheets/a.yaml").ok();
    assert_has(&desk.read("out/student/a.html"), &[embedded, "Club"]);
    assert_eq!(desk.read("out/student/a-diagrams/logo.gif"), "GIF89a!");
    for (logo, message) in
        [("../secret.gif", "beside this file"), ("none.png", "beside"), ("a.yaml", "not a PNG")]
    {
        desk.write("sheets/a.yaml", sheet(logo));
        desk.run("verify sheets").refused(&["a.yaml:2:", message]);
    }
    desk.write(
        "sheets/art/worksheet.html",
        "<img src=\"crest.gif\"> <img src='https://example.org/x.png'>",
    );
    assert_has(&desk.run("render horse --templates sheets/art").err, &["x.png` will not show"]);
    assert_has(&desk.read("out/student/horse.html"), &[embedded]);
}
