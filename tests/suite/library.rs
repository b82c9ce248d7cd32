//! The week's work through the library alone.

use serde_json::Value;
use xqsheet::{ClassSet, Job, Kind, Lang, Printing, Request, Worksheet};

use crate::support::{Desk, assert_has, project, run};

#[test]
fn results_outlive_their_class_set_and_its_files_are_the_commands() {
    let (desk, job, printing) =
        (Desk::with("class.txt", "Mei\nJun\nAway"), Job::default(), Printing::default());
    desk.run("generate --roster class.txt --piece cannon --seed 3 --out week").ok();
    desk.run("render week").ok();
    let results = {
        let request = Request::new(&[Kind::Cannon], 3);
        let class = ClassSet::generate("week", &request, &["Mei", "Jun", "Away"], &job).unwrap();
        class.worksheets().under(desk.path("own")).save(false, &job).unwrap();
        assert_eq!(desk.read("own/02.yaml"), desk.read("week/02.yaml"));
        let key = class.render(&printing, &job).unwrap().read("teacher/week-key.html").unwrap();
        assert_eq!(key.unwrap(), desk.read("out/teacher/week-key.html").into_bytes());
        class
            .grade_table("t.csv", b"student,wrong\nMei,none\nJun,1 2 3 4 5 6 7A 7B 8A\nAway", &job)
            .unwrap()
    };
    assert_eq!((results.average(), results.students()[1].out_of()), (Some(0.725), 20));
}

#[test]
fn a_diagnostic_has_a_kind_a_severity_and_a_place() {
    let desk = Desk::with(
        "a.yaml",
        "exercises:\n- pieces: d2 rE\n  proposals: [{move: d2-f4, expect: fail}]",
    );
    let job = Job::default();
    let wrong = ClassSet::open(desk.path("a.yaml"), &job).unwrap().verify().unwrap_err();
    let all = [&job.take_notes(), wrong.diagnostics()].concat();
    let found: Vec<_> = all.iter().map(|it| (it.kind(), it.is_error(), it.line())).collect();
    assert_eq!(found, [("unreachable", false, Some(2)), ("wrong-claim", true, Some(3))]);
    assert!(all.iter().all(|it| it.file().ends_with("a.yaml")));
}

fn keys(value: &Value, path: &str) -> Vec<String> {
    match value {
        Value::Object(map) => {
            map.iter().flat_map(|(key, it)| keys(it, &format!("{path}.{key}"))).collect()
        }
        Value::Array(items) => items.iter().flat_map(|it| keys(it, path)).collect(),
        _ => vec![path.to_owned()],
    }
}

#[test]
fn a_worksheet_that_is_written_reads_back_the_same() {
    let shipped = crate::support::built_in_sheets().into_iter();
    let files = shipped.chain([project("tests/saved/format-1/sheet.yaml")]);
    let generated = run("generate --piece all --kind all --count 60 --seed 1").ok();
    for text in files.map(|path| std::fs::read_to_string(path).unwrap()).chain([generated]) {
        let sheet = Worksheet::from_yaml("a", &text).unwrap();
        let again = Worksheet::from_yaml("b", sheet.to_yaml()).unwrap();
        for page in [Worksheet::to_html, Worksheet::to_key_html] {
            assert_eq!(page(&again, Lang::Vietnamese), page(&sheet, Lang::Vietnamese));
        }
        // These keys have another spelling, or a default that is left out.
        let is_respelt = |key: &String| {
            ["fen", "from", "to", "by", "ask", "after", "proposals", "slot"]
                .iter()
                .any(|it| key.ends_with(it))
        };
        let [before, after] =
            [&text, &sheet.to_yaml()].map(|it| keys(&serde_yaml::from_str(it).unwrap(), ""));
        assert_eq!(before.iter().find(|key| !is_respelt(key) && !after.contains(key)), None);
    }
}

#[test]
fn the_terminal_and_grade_give_one_score() {
    let desk = Desk::with("a.yaml", "exercises: [{pieces: e4 rH, proposals: [e4-f6, e4-d6]}]");
    for (answers, score) in [("yes,yes capture", 1.5), ("yes clear,yes", 2.0), ("yes,yes", 2.0)] {
        desk.write("t.csv", format!("student,1A,1B\nMei,{answers}"));
        assert_eq!(
            desk.run("grade a.yaml t.csv --format json").json()["students"][0]["score"],
            score
        );
        let transcript = desk.pipe("practice a.yaml", &answers.replace(',', "\n")).ok();
        assert_has(&transcript, &[&format!("Score: {score} out of 2")]);
    }
}

#[test]
fn a_class_in_two_languages_is_reported_in_the_commoner() {
    let desk = Desk::with("t.csv", "student,sheet,wrong\nMei,1,1\nLan,2,1\nAn,3,none");
    for (number, lang) in [(1, "en"), (2, "vi"), (3, "vi")] {
        desk.write(
            &format!("w/{number}.yaml"),
            format!("lang: {lang}\nexercises: [{{pieces: e4 rH, proposals: e4-f6}}]"),
        );
    }
    desk.run("render w").ok();
    assert_has(&desk.read("out/teacher/w-grid.html"), &["<html lang=\"vi\""]);
    assert_has(
        &desk.run("grade w t.csv --format html").ok(),
        &["<html lang=\"vi\"", "Look again at"],
    );
}
