use crate::support::{Desk, assert_has};

const HOSTILE: &str = r#"
title: "<script>1</script> *a* </style>"
student: '=1+1 "</style><b>'
intro: "<img src=x onerror=1> ![p](https://example.com/p.png) [x](javascript:1) **bold** [web](https://example.com)"
sources: ["javascript:1"]
exercises:
  - id: "../<i>"
    pieces: e4 rH
    proposals: [e4-f6]
    explanation: "<script>\n2</script>\n\n1. C2=5 H8+7\n\n- one\n- two"
"#;

#[test]
fn an_authors_text_stays_text() {
    let desk = Desk::with("a b.yaml", HOSTILE);
    desk.run("render 'a b.yaml'").ok();
    for page in ["student/a b.html", "student/a b.md", "teacher/a b-key.html", "teacher/a b-key.md"]
    {
        let text = desk.read(&format!("out/{page}"));
        for markup in
            ["<script", "<img", "<i>", "\"</style>", "p.png", "=\"javascript", "(javascript", "<ol"]
        {
            assert!(!text.contains(markup), "{markup} in {page}");
        }
    }
    assert_has(
        &desk.read("out/student/a b.html"),
        &["<strong>bold</strong>", "<a href=\"https://example.com\">web</a>"],
    );
    assert_has(
        &desk.read("out/student/a b.md"),
        &["\\*a\\*", "**bold** [web](https://example.com)", "(a%20b-diagrams/01.svg)"],
    );
    assert_has(&desk.read("out/teacher/a b-key.md"), &["1\\. C2=5 H8+7\n\n- one\n- two"]);
    assert_has(&desk.read("out/teacher/a b-answers.csv"), &["\"'=1+1"]);
}

#[test]
fn no_template_can_print_an_answer_on_the_students_copy() {
    let desk = Desk::with("look/worksheet.html", "{{ copies }}");
    desk.run("render horse-leg --templates look").ok();
    let everything = desk.read("out/student/horse-leg.html");
    assert_has(&everything, &["A close neighbour"]);
    for secret in [
        "It is not f5",
        "The leg e5 is free",
        "xiangqi.com",
        "One blocker",
        "reason_code",
        "#14733a",
    ] {
        assert!(!everything.contains(secret), "{secret}");
        assert!(
            secret == "reason_code" || desk.read("out/teacher/horse-leg-key.html").contains(secret),
            "{secret}"
        );
    }
    desk.write("look/worksheet.html", "\n{{ copies[0].exercises[0].questions[0].answer }}");
    desk.run("render horse-leg --templates look").refused(&["worksheet.html:2:", "undefined"]);
}

#[test]
fn the_written_templates_give_the_built_in_pages_and_one_word_can_be_replaced() {
    let desk = Desk::new();
    desk.run("templates look").ok();
    desk.run("render horse-leg").ok();
    desk.run("render horse-leg --templates look --out own").ok();
    assert_eq!(desk.read("own/student/horse-leg.html"), desk.read("out/student/horse-leg.html"));
    desk.write("look/lang/en.yaml", "page: {name: Pupil}");
    desk.run("render horse-leg --templates look").ok();
    assert_has(&desk.read("out/student/horse-leg.md"), &["Pupil:", "Date:"]);
    desk.write("look/lang/en.yaml", "page: {name: '{who}'}");
    desk.run("render horse-leg --templates look").refused(&["en.yaml", "{who}"]);
}

#[test]
fn an_answer_table_that_was_typed_in_is_kept() {
    let desk = Desk::with("a.yaml", "exercises: [{pieces: e4 rH, proposals: [e4-f6]}]");
    let table = "out/teacher/a-answers.csv";
    desk.run("render a.yaml").ok();
    let first = desk.read(table);
    desk.write("a.yaml", "exercises: [{pieces: e4 rH, proposals: [e4-d6]}]");
    desk.run("render a.yaml").ok();
    assert_ne!(desk.read(table), first, "an untouched table gets the new code");
    for typed in [first.replace("\n,a,", "\nMei,a,"), first.trim_end().to_owned() + "yes\n"] {
        desk.write(table, &typed);
        assert_has(&desk.run("render a.yaml").err, &["kept"]);
        assert_eq!(desk.read(table), typed);
    }
}

#[test]
fn pieces_need_no_font_and_differ_by_fill() {
    let desk =
        Desk::with("a.yaml", "exercises: [{pieces: 'b9 bH, a9 bR, e4 rH', proposals: [b9-c7]}]");
    desk.run("render a.yaml").ok();
    let svg = desk.read("out/student/a-diagrams/01.svg");
    assert!(svg.is_ascii());
    assert_eq!(
        (
            svg.matches("r=\"17.5\" fill=\"#000\"").count(),
            svg.matches("r=\"17.5\" fill=\"#fff\"").count()
        ),
        (2, 1)
    );
}

#[test]
fn chinese_emphasis_needs_no_spaces() {
    let desk = Desk::with(
        "a.yaml",
        "intro: 先看**《象眼》**再走，*（慢）*走。\nexercises: [{pieces: e4 rH, proposals: e4-f6}]",
    );
    desk.run("render a.yaml").ok();
    assert_has(
        &desk.read("out/student/a.html"),
        &["先看<strong>《象眼》</strong>再走，<em>（慢）</em>走。"],
    );
    let mut html = String::new();
    pulldown_cmark::html::push_html(
        &mut html,
        pulldown_cmark::Parser::new(&desk.read("out/student/a.md")),
    );
    assert_has(&html, &["先看<strong>《象眼》</strong>再走"]);
}

#[test]
fn more_than_5000_copies_are_refused() {
    let desk = Desk::new();
    (0..5_001)
        .for_each(|it| desk.write(&format!("all/{it}.yaml"), "exercises: [{find: {palace: red}}]"));
    desk.run("render all").refused(&["all", "5,000 students"]);
    assert_eq!(desk.list(""), ["all"]);
}

#[test]
fn more_boards_than_would_fit_in_memory_are_refused_at_once() {
    let boards = "```board\\ne4 rH\\n```\\n".repeat(10_000);
    let in_prose =
        format!("exercises: [{{pieces: e4 rH, proposals: [e4-f6], question: \"{boards}\"}}]");
    let exercise = "- {pieces: e4 rH, proposals: [e4-f6, e4-d6, e4-g5]}\n";
    let many = |count| format!("exercises:\n{}", exercise.repeat(count));
    for (sheet, format) in [(in_prose, "html"), (many(10_001), "md"), (many(3_334), "moodle")] {
        let desk = Desk::with("a.yaml", sheet);
        desk.run(&format!("render a.yaml --format {format}"))
            .refused(&["a.yaml", "limit is 10,000"]);
        assert_eq!(desk.list("."), ["a.yaml"]);
    }
}
