//! Answer tables as teachers fill them in.

use calamine::{Data, Reader};
use serde_json::{Value, json};

use crate::support::{Desk, assert_has};

fn fields(report: Value, keys: &[&str]) -> Value {
    let of = |student: &Value| keys.iter().map(|key| student[key].clone()).collect::<Value>();
    report["students"].as_array().unwrap().iter().map(of).collect()
}

fn lost(sheet: &str, cell: &str) -> String {
    let desk =
        Desk::with("t.csv", format!("序号,姓名,错题,备注\n1,孙悦,\"{cell}\",好\n2,李明,none,"));
    desk.write("own.yaml", "exercises: [&a {id: 1, pieces: e4 rH, proposals: e4-f6}, {<<: *a, id: 3}, {<<: *a, id: 1-3}]");
    let gradebook = desk.run(&format!("grade {sheet} t.csv --format csv")).ok();
    let row: Vec<&str> = gradebook.lines().nth(1).unwrap().split(',').collect();
    if row[2].is_empty() { "away" } else { row[6] }.to_owned()
}

#[test]
fn the_wrong_column_reads_what_teachers_write() {
    for (cells, labels) in [
        ("全对|All right!|đúng hết|none|لا يوجد", ""),
        ("①②|câu 1, câu 2|#1 #2|Question 1 and 2", "1 2"),
        ("7A,B|7 a, b|7a/b|7 A-B|⑦A ⑦B", "7A 7B"),
        ("2 7 B", "2 7B"),
        ("缺席|Absent|vắng|غائب", "away"),
        ("2-4|2 – 4|2~4|2至4|2 to 4|2、3、4|Q2 Q3 & q4", "2 3 4"),
        ("7|7A-7D|7a-d|7ABCD|第7题", "7A 7B 7C 7D"),
        ("6-7B, 10b|6 7ab 10B", "6 7A 7B 10B"),
    ] {
        cells.split('|').for_each(|cell| assert_eq!(lost("horse-leg", cell), labels, "{cell}"));
    }
    assert_eq!(lost("own.yaml", "1-3"), "1-3");
    for cell in ["4-2", "2-11", "7AE", "2.1", "2-Apr", "2 B", "3/10", "Did not finish", "Q"] {
        Desk::with("t.csv", format!("name,wrong\nBo,{cell}"))
            .run("grade horse-leg t.csv")
            .refused(&[&format!("`{cell}` is not a question")]);
    }
}

#[test]
fn a_teachers_own_columns_are_left_out_but_a_near_miss_stops() {
    let desk = Desk::with(
        "t.csv",
        "Time,Email,Your name,Q1,2,Score\n9:00,a@b.c,Bo,pass,fail,2\n,,Average,1,1,2",
    );
    let run = desk.run("grade horse-leg t.csv --format json");
    assert_has(
        &run.err,
        &["Left out: column A (`Time`); column B (`Email`); column F (`Score`); row 3"],
    );
    assert_eq!(fields(run.json(), &["student", "score"]), json!([["Bo", 2.0]]));
    for heading in ["worng", "7E", "Q11", "shet"] {
        desk.write("t.csv", format!("name,1,{heading}\nBo,yes,2"));
        desk.run("grade horse-leg t.csv").refused(&[heading, "--ignore-column"]);
        desk.run(&format!("grade horse-leg t.csv --ignore-column {heading}")).ok();
    }
    desk.write("t.csv", "name,missed\nBo,2");
    desk.run("grade horse-leg t.csv").refused(&["--wrong-column"]);
    assert_has(&desk.run("grade horse-leg t.csv --wrong-column missed").ok(), &["Bo: 14/15"]);
}

#[test]
fn two_things_said_of_one_answer_must_agree() {
    let graded = |row: &str| {
        Desk::with("t.csv", format!("name,wrong,2\nBo,{row}")).run("grade horse-leg t.csv")
    };
    graded("none,yes").refused(&["column C", "not listed under `wrong`"]);
    graded("absent,no").refused(&["absent, and has marks"]);
    assert_has(&graded("3,yes").err, &["note", "not listed under `wrong`"]);
    assert_has(&graded("\"2,1\",").err, &["dropped a 0"]);
    assert_has(&graded("none,no").ok(), &["Bo: 15/15"]);
}

#[test]
fn an_id_tells_namesakes_apart_from_the_roster_to_the_gradebook() {
    let desk = Desk::with("list.csv", "学号,姓名\n007,李明\n008,李明\n009,孙　悦");
    desk.run("generate --roster list.csv --lang zh-Hans --seed 1 --out w").ok();
    desk.run("render w").ok();
    for page in ["student/w.html", "student/w.md", "teacher/w-key.html", "teacher/w-grid.html"] {
        assert_has(&desk.read(&format!("out/{page}")), &["李明 (007)", "李明 (008)"]);
    }
    let table = desk.read("out/teacher/w-answers.csv");
    assert!(table.starts_with("\u{feff}student,sheet,code,wrong,1,") && table.contains(",008\n"));
    desk.write("t.csv", "姓名,学号,错题\n李明,8,1\n李明,7,无\n孙悦,,1 2");
    let marks = fields(desk.run("grade w t.csv --format json").json(), &["id", "sheet", "score"]);
    assert_eq!(marks, json!([["008", "02", 19.0], ["007", "01", 20.0], ["009", "03", 18.0]]));
    assert_has(
        &desk.run("grade w t.csv --format csv --follow-up next").ok(),
        &[",id\n李明,02,19,", ",008\n"],
    );
    assert_has(&desk.read("next/01.yaml"), &["student_id: \"008\""]);
    desk.write("t.csv", "姓名,错题\n李明,1");
    desk.run("grade w t.csv").refused(&["several sheets", "01.yaml", "02.yaml"]);
}

#[test]
fn the_workbook_is_all_text_in_the_sheets_language_and_reads_back() {
    let desk = Desk::with("list.csv", "id,name\n007,Bo");
    desk.run("generate --roster list.csv --out w").ok();
    for (lang, wrong) in [
        ("en", "wrong"),
        ("zh-Hans", "错题"),
        ("zh-Hant", "錯題"),
        ("vi", "Câu sai"),
        ("ar", "الأخطاء"),
    ] {
        desk.run(&format!("render w --format html --lang {lang}")).ok();
        let mut workbook: calamine::Xlsx<_> =
            calamine::open_workbook(desk.path("out/teacher/w-answers.xlsx")).unwrap();
        let range = workbook.worksheet_range("Sheet1").unwrap();
        assert_eq!(
            [&range[(0, 4)], &range[(1, 1)]],
            [wrong, "007"].map(|it| Data::String(it.into())).each_ref()
        );
        let styles = workbook.worksheet_style("Sheet1").unwrap();
        assert_eq!(styles.get((1, 4)).unwrap().number_format.as_ref().unwrap().format_code, "@");
        let mut filled = rust_xlsxwriter::Workbook::new();
        let rows = range.rows().map(|row| row.iter().map(Data::to_string));
        filled.add_worksheet().write_row_matrix(0, 0, rows).unwrap().write(1, 4, "2,10").unwrap();
        desk.write("t.xlsx", filled.save_to_buffer().unwrap());
        assert_eq!(
            fields(desk.run("grade w t.xlsx --format json").json(), &["id", "score"]),
            json!([["007", 17.0]])
        );
    }
}

#[test]
fn a_question_labelled_id_keeps_its_column() {
    let desk = Desk::with(
        "a.yaml",
        "student: Bo\nstudent_id: 7\nexercises: [{id: id, pieces: e4 rH, proposals: e4-f6}]",
    );
    desk.run("render a.yaml").ok();
    desk.write("t.csv", desk.read("out/teacher/a-answers.csv").replace(",,7", ",yes,7"));
    assert_eq!(
        fields(desk.run("grade a.yaml t.csv --format json").json(), &["id", "score"]),
        json!([["7", 1.0]])
    );
}

#[test]
fn a_file_that_was_saved_twice_counts_once() {
    let desk = Desk::with("rows/Bo.csv", "student,1\nBo,yes");
    desk.write("rows/Bo (1).csv", "student,1\nBo,yes");
    desk.write("rows/empty.csv", "student,1\nBo,");
    assert_eq!(
        fields(desk.run("grade horse-leg rows --format json").json(), &["score"]),
        json!([[1.0]])
    );
    desk.write("rows/Bo (2).csv", "student,1\nBo,no");
    desk.run("grade horse-leg rows").refused(&["repeated", "Bo (1).csv", "Bo (2).csv"]);
}

fn scores(table: &str, flags: &str) -> Value {
    let run =
        Desk::with("t.csv", table).run(&format!("grade horse-leg t.csv --format json {flags}"));
    fields(run.json(), &["student", "score"])
}

#[test]
fn what_may_mean_something_else_stops_until_a_flag_settles_it() {
    for (table, flags, score) in [
        ("Name,Right,Wrong,Score\nBo,12,3,12/15", "--wrong-column C", 14.0),
        ("Name,Mistakes\nBo,2", "--wrong-column B", 14.0),
        ("student,wrong,notes\nBo,2,8B", "--ignore-column C", 14.0),
        ("student,wrong\nBo,2\nClass average,3", "--skip-rows 3", 14.0),
        ("student,1,2,3\nBo,,x,", "--blanks right", 2.0),
        ("student,1,2,3\nBo,,x,", "--blanks unanswered", 0.0),
    ] {
        Desk::with("t.csv", table).run("grade horse-leg t.csv --ticks marks").refused(&[flags]);
        assert_eq!(
            scores(table, &format!("--ticks marks {flags}")),
            json!([["Bo", score]]),
            "{table}"
        );
    }
    for table in [
        "Name,Mistakes,Score\nBo,2 3,13",
        "Name,wrong,Class\nBo,2 3,8B",
        "Name,wrong,Score\nBo,2 3,9",
        "No,Name,wrong\n1,Bo,2 3\n,Class Average,2",
    ] {
        assert_eq!(scores(table, ""), json!([["Bo", 13.0]]), "{table}");
    }
    assert_eq!(
        scores("Name,wrong,Name,wrong\nBo,2,Page,none\nSum,2 3,Cy,4", ""),
        json!([["Bo", 14.0], ["Sum", 13.0], ["Page", 15.0], ["Cy", 14.0]])
    );
}

#[test]
fn answers_in_hidden_columns_stop_it_but_other_hidden_columns_do_not() {
    let graded = |hidden: &[u16]| {
        let mut workbook = rust_xlsxwriter::Workbook::new();
        let tab = workbook.add_worksheet();
        tab.write_row(0, 0, ["student", "Email", "wrong", "1", "2", "3"]).unwrap();
        tab.write_row(1, 0, ["Bo", "b@x", "2 4", "", "yes", ""]).unwrap();
        for column in hidden {
            tab.set_column_hidden(*column).unwrap();
        }
        Desk::with("t.xlsx", workbook.save_to_buffer().unwrap()).run("grade horse-leg t.xlsx")
    };
    graded(&[2, 3, 4]).refused(&["hidden columns", "column C (`wrong`)", "column E (`2`)"]);
    assert_has(&graded(&[1, 3, 5]).ok(), &["Bo: 13/15"]);
}
