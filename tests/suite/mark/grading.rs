use serde_json::{Value, json};

use crate::support::{Desk, assert_has, run};

const HEADER: &str = "student,1,2,3,4,5,6,7A,7B,7C,7D,8A,8B,9,10A,10B\n";
const KEY: &str = "Mei,pass clear e5,fail leg-blocked,no leg blocked,yes free point,fail friendly-destination,pass capture,\
    fail leg-blocked f4,N LEG-BLOCKED F4,pass clear e5,能 clear e5,b2 c1,b2,clear,y capture,不能蹩马腿\n";

fn graded(table: impl AsRef<[u8]>, flags: &str) -> Value {
    Desk::with("t.csv", table).run(&format!("grade horse-leg t.csv --format json {flags}")).json()["students"]
        .take()
}

fn score(table: &str) -> f64 {
    graded(table, "")[0]["score"].as_f64().unwrap()
}

#[test]
fn the_key_earns_full_marks_and_each_part_has_its_share() {
    assert_eq!(score(&format!("{HEADER}{KEY}")), 15.0);
    assert_eq!(score("student,1,2\nMei,fail clear e5,fail own piece there"), 0.5);
    assert!((score("student,1\nMei,pass clear f5") - 2.0 / 3.0).abs() < 1e-6);
    assert_eq!(score("student,8A,8B\nMei,\"b2, c1, a1, c2\",none"), 0.5);
    assert_eq!(
        score("student,1,2\nMei,yes,no"),
        2.0,
        "a row of results alone is marked on results alone"
    );
    assert_eq!(score("student,1,2\nMei,yes clear e5,no"), 2.0);
}

#[test]
fn a_lost_mark_says_why() {
    let desk =
        Desk::with("t.csv", format!("{HEADER}{}Jun,yes,no\nAway\n", KEY.replacen("e5", "f5", 1)));
    let text = desk.run("grade horse-leg t.csv").ok();
    assert_has(
        &text,
        &[
            "Mei: 14.67/15",
            "You are looking at the diagonal point; the leg is e5.",
            "results alone",
            "Away: No answers",
        ],
    );
}

#[test]
fn the_wrong_column_alone_gives_marks_and_a_diagnosis() {
    let class =
        graded("student,wrong\nMei,2 3 7a 7B 8B 9 10A 10B\nJun,none\nAn,5\nBo,\"2,8B,10B\"", "");
    let summary: Vec<Value> = class
        .as_array()
        .unwrap()
        .iter()
        .map(|it| json!([it["score"], it["misconceptions"]]))
        .collect();
    let expected = json!([
        [7.0, ["diagonal-leg"]],
        [15.0, []],
        [14.0, []],
        [12.0, ["own-piece-never-blocks"]]
    ]);
    assert_eq!(json!(summary), expected);
}

#[test]
fn ticks_need_a_meaning() {
    let table = "student,1,2\nMei,✓,0";
    Desk::with("t.csv", table)
        .run("grade horse-leg t.csv")
        .refused(&["row 2, column B", "--ticks"]);
    assert_eq!(graded(table, "--ticks answers")[0]["score"], 2.0);
    assert_eq!(graded(table, "--ticks marks")[0]["score"], 1.0);
}

#[test]
fn tables_come_as_spreadsheets_save_them() {
    let clean = "student,wrong\n陳小明,3 7A\n";
    let utf16: Vec<u8> = "\u{feff}student\twrong\r\n陳小明\t3 7A\r\n"
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    let mut workbook = rust_xlsxwriter::Workbook::new();
    workbook
        .add_worksheet()
        .write_row_matrix(1, 1, [["Class 3", ""], ["Student", "Wrong"], ["陳小明", "3 7A"]])
        .unwrap();
    let forms: [Vec<u8>; 6] = [
        "\u{feff}Marks, week 1;\n;\nWRONG;Student\n\n3, 7a;陳小明\n;\n".into(),
        "姓名，ｗｒｏｎｇ\n陳小明\u{a0}，３　７Ａ\n".into(),
        utf16,
        encoding_rs::GBK.encode(clean).0.into(),
        encoding_rs::BIG5.encode(clean).0.into(),
        workbook.save_to_buffer().unwrap(),
    ];
    for (index, form) in forms.iter().enumerate() {
        assert_eq!(graded(form, ""), graded(clean, ""), "form {index}");
    }
}

#[test]
fn what_cannot_be_read_is_named_by_row_and_column() {
    let table = "student,code,1,8A,99,wrong\n\nMei,,maybe,b2 z9\nmei,,,,,7\nJun,ZZZZZ,yes\nAn,,yes clear e5,,,1,extra\n,,no";
    insta::assert_snapshot!(Desk::with("t.csv", table).run("grade horse-leg t.csv").refused(&[]));
}

#[test]
fn a_class_goes_from_its_own_table_to_a_report_and_follow_ups() {
    let desk = Desk::with("class.txt", "=1+1\n<b>Jun\nAway\n");
    desk.run("generate --roster class.txt --seed 4 --out week1").ok();
    desk.run("render week1").ok();
    let sheet = desk.run("check week1/01.yaml --format json").json();
    let proposals = sheet["exercises"]
        .as_array()
        .unwrap()
        .iter()
        .flat_map(|it| it["proposals"].as_array().unwrap());
    let blocked: Vec<&str> = proposals
        .filter(|it| it["reason"] == "leg-blocked")
        .map(|it| it["label"].as_str().unwrap())
        .collect();
    let table = desk.read("out/teacher/week1-answers.csv");
    let blocked = blocked.join(" ");
    let rows = table
        .lines()
        .zip(["", &blocked, "none", ""])
        .map(|(row, wrong)| row.replacen(",,", &format!(",{wrong},"), 1));
    desk.write("t.csv", rows.collect::<Vec<_>>().join("\n").replace(",01,", ",1,"));

    let gradebook = desk.run("grade week1 t.csv --format csv --follow-up week2").ok();
    assert_has(
        &gradebook,
        &["\n'=1+1,01,14,20,70,ignores-leg,", "\n<b>Jun,02,20,20,100,,", "\nAway,03,,20,"],
    );
    let report = desk.run("grade week1 t.csv --format html").ok();
    assert_has(
        &report,
        &[
            "Nothing blocks a horse",
            "1 of 2 missed",
            "<h3>own piece on the leg</h3>",
            "&lt;b&gt;Jun",
        ],
    );
    assert_has(&desk.read("week2/01.yaml"), &["student: \"=1+1\""]);
    assert!(desk.read("week2/01.yaml").matches("expect: leg-blocked").count() >= 6);
    desk.run("verify --strict week2").ok();
    desk.run("render week2").ok();
    desk.run("grade week1 t.csv --follow-up week2").refused(&["--force"]);
    desk.run("generate --roster class.txt --seed 5 --out week1 --force").ok();
    desk.run("grade week1 t.csv").refused(&["row 2, column C", "the code"]);
}

#[test]
fn terminal_practice_hints_once_and_scores_first_tries() {
    let transcript = Desk::new()
        .pipe("practice horse-leg", "yes 1 f5\nyes 1 e5\nwhat\nyes\nyes\nno leg blocked\nq\n")
        .ok();
    assert_has(
        &transcript,
        &[
            "Not yet. Try again.\nThe leg is straight next",
            "Right this time!",
            "I could not read that.",
        ],
    );
    assert_has(
        &transcript,
        &[
            "Not quite. Answer: Cannot go",
            "Your own piece on the leg blocks",
            "Score: 1.67 out of 15",
        ],
    );
    assert!(!transcript.contains('\x1b'));
}

#[test]
fn the_terminal_board_lines_up_under_wide_characters() {
    use unicode_width::UnicodeWidthStr;
    let transcript = run("practice horse-leg --lang zh-Hans").ok();
    let column = |line_has: &str, mark: &str| {
        let line = transcript.lines().find(|line| line.contains(line_has)).unwrap();
        line[..line.find(mark).unwrap()].width()
    };
    assert_eq!(column("(马)", "马"), column("a    b", "e"));
    assert_eq!(column("(马)", ")  .") + 3, column("a    b", "f"));
}

#[test]
fn a_student_sorted_above_the_header_is_not_taken_for_a_title() {
    for table in [
        "Mei,2\nstudent,wrong\nTom,none",
        "Mei,PXNKC\nstudent,code\nTom,PXNKC",
        "Mei,ＰＸＮＫＣ\nstudent,code\nTom,PXNKC",
        "Mei,no\nstudent,2\nTom,no",
    ] {
        Desk::with("a.csv", table)
            .run("grade horse-leg a.csv")
            .refused(&["a.csv:1:1", "`Mei` is above the header"]);
    }
    Desk::with("a.csv", "Horses,Monday\nstudent,wrong\nTom,none").run("grade horse-leg a.csv").ok();
}

#[test]
fn even_force_does_not_replace_what_is_being_marked() {
    let desk = Desk::with("a.csv", "student,wrong\nMei,2");
    desk.run("generate --variants 1 --out week").ok();
    desk.run("grade week a.csv --out ./a.csv --force").refused(&["being marked"]);
    desk.run("grade week a.csv --follow-up week/ --force").refused(&["being marked"]);
}

#[test]
fn a_workbooks_hidden_tab_is_passed_over_and_a_date_is_named() {
    let mut workbook = rust_xlsxwriter::Workbook::new();
    let date = rust_xlsxwriter::Format::new().set_num_format("d-mmm");
    let shown = workbook
        .add_worksheet()
        .write_row_matrix(0, 0, [["student", "wrong"], ["Mei", ""]])
        .unwrap();
    shown.write_number_with_format(1, 1, 46_056, &date).unwrap();
    workbook
        .add_worksheet()
        .set_hidden(true)
        .write_row_matrix(0, 0, [["student", "wrong"], ["Old", "2"]])
        .unwrap();
    let desk = Desk::with("a.xlsx", workbook.save_to_buffer().unwrap());
    desk.run("grade horse-leg a.xlsx").refused(&["row 2, column B", "made a date of this cell"]);
}

#[test]
fn another_students_sheet_or_a_file_that_is_no_table_earns_a_note() {
    let desk = Desk::with("class.txt", "An\nMei");
    desk.run("generate --roster class.txt --out week").ok();
    desk.write("rows/a.csv", "student,sheet,wrong\nMei,1,2");
    desk.write("rows/saved-by-An", "student,wrong\nAn,2");
    let notes = desk.run("grade week rows").err;
    assert_has(
        &notes,
        &["`Mei` is marked against", "the copy of `An`", "saved-by-An: note: not marked"],
    );
}

#[test]
fn a_sheet_with_everything_wrong_gets_no_diagnosis() {
    let table = "student,wrong\nMei,1 2 3 4 5 6 7A 7B 7C 7D 8A 8B 9 10A 10B";
    let report = Desk::with("a.csv", table).run("grade horse-leg a.csv --format json").json();
    assert_eq!(report["students"][0]["misconceptions"], serde_json::json!([]));
}
