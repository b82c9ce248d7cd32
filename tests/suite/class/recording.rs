//! The class file: recording, following a term, and losing nothing.

use std::fs;

use serde_json::{Value, json};

use crate::mark::diagnosis::{Week, codes};
use crate::support::{Desk, assert_has, project};

const OWN_PIECE: &str = "student,wrong\nMei,2 8B 10B\nJun,none";

fn recorded() -> Desk {
    let desk = Desk::with("a.csv", OWN_PIECE);
    desk.run("grade horse-leg a.csv --class c.xqclass --date 2026-09-07").ok();
    desk
}

fn progress(desk: &Desk) -> Value {
    desk.run("progress c.xqclass --format json").json()
}

fn names(list: &Value, key: &str) -> Vec<String> {
    list.as_array().unwrap().iter().map(|it| it[key].as_str().unwrap().to_owned()).collect()
}

#[test]
fn a_belief_is_new_then_waits_while_untested_and_is_then_overcome() {
    let desk = recorded();
    desk.write("b.csv", "student,wrong\nmei,none\nAn,none");
    let run = desk.run("grade chariot b.csv --class c.xqclass --date 2026/9/14 --format json");
    assert_has(&run.err, &["new in this class: `An`"]);
    assert_eq!(run.json()["students"][0]["misconceptions"], json!(["own-piece-never-blocks"]));
    desk.run("grade horse-leg b.csv --class c.xqclass --as again --date 21.9.2026").ok();
    let all = progress(&desk);
    assert_eq!(all["assignments"][2], json!({"name": "again", "date": "2026-09-21"}));
    let [mei, jun] = [0, 1].map(|at| &all["students"][at]);
    assert_eq!(
        (codes(mei, "misconceptions"), codes(mei, "overcome")),
        (vec![], vec!["own-piece-never-blocks"])
    );
    assert_eq!(
        (&mei["results"][0]["score"], &mei["results"][0]["out_of"]),
        (&json!(12.0), &json!(15))
    );
    assert_eq!(names(&jun["results"], "name"), ["horse-leg"]);
    assert_has(
        &desk.run("progress c.xqclass").ok(),
        &["2026-09-07  horse-leg: 12/15", "+ overcome: Only an enemy"],
    );
    assert_has(
        &desk.run("progress c.xqclass --format csv").ok(),
        &["student,id,horse-leg,horse-leg out_of,chariot,", "\nJun,,15,15,,,,,,,\n"],
    );
    assert_has(
        &desk.run("progress c.xqclass --format html").ok(),
        &["change new", "change overcome", "class=\"family\""],
    );
}

#[test]
fn a_belief_that_gives_way_to_a_rival_is_not_overcome() {
    let desk = Desk::new();
    for (seed, belief) in [(1, "own-piece-never-blocks"), (2, "ignores-leg")] {
        Week::new(&desk, "horse", seed, 1).grade(
            &[(vec![belief], vec![])],
            false,
            "--class c.xqclass",
        );
    }
    let pupil = progress(&desk)["students"][0].take();
    assert_eq!(
        (codes(&pupil, "misconceptions"), codes(&pupil, "overcome")),
        (vec!["ignores-leg"], vec![])
    );
}

#[test]
fn recording_again_replaces_only_the_answers_given_and_assignments_go_by_date() {
    let desk = recorded();
    desk.write("b.csv", "student,wrong\nMei,5\nJun,");
    let notes = desk.run("grade horse-leg b.csv --class c.xqclass").err;
    assert_has(&notes, &["`horse-leg` was recorded before; replaced the answers of `Mei`\n"]);
    for name in ["second", "first"] {
        desk.run(&format!("grade horse-leg b.csv --class c.xqclass --as {name} --date 2026-09-01"))
            .ok();
    }
    let all = progress(&desk);
    assert_eq!(names(&all["assignments"], "name"), ["second", "first", "horse-leg"]);
    assert_eq!(all["assignments"][2]["date"], "2026-09-07");
    assert_eq!(
        [&all["students"][0]["results"][2]["score"], &all["students"][1]["results"][0]["score"]],
        [14.0, 15.0]
    );
    desk.run("grade horse-leg b.csv --class c.xqclass --date 7/9/2026")
        .refused(&["2026-07-09 or 2026-09-07"]);
}

#[test]
fn namesakes_need_their_ids() {
    let desk = Desk::with("a.csv", "student,id,wrong\nMei,071,2\nMei,072,none");
    desk.run("grade horse-leg a.csv --class c.xqclass").ok();
    desk.write("b.csv", "student,id,wrong\nMei,72,3");
    desk.run("grade horse-leg b.csv --class c.xqclass --as two").ok();
    assert_eq!(names(&progress(&desk)["students"][1]["results"], "name"), ["horse-leg", "two"]);
    desk.write("b.csv", "student,wrong\nMei,3");
    desk.run("grade horse-leg b.csv --class c.xqclass --as three")
        .refused(&["which of its students `Mei` is"]);
}

#[test]
fn the_next_sheets_have_the_names_and_review_what_is_still_wrong() {
    let desk = recorded();
    desk.run("generate --class c.xqclass --piece chariot --level starter --with soldier --seed 1 --out next").ok();
    desk.run("verify --strict next").ok();
    let [mei, jun] = ["01", "02"].map(|it| desk.read(&format!("next/{it}.yaml")));
    assert_has(&mei, &["student: \"Mei\""]);
    assert_eq!(mei.matches("slot: review-horse-friend-on-leg").count(), 2, "{mei}");
    assert_eq!(
        [
            mei.matches("slot:").count(),
            jun.matches("slot:").count(),
            jun.matches("review-").count()
        ],
        [12, 12, 0]
    );
    desk.write("t.csv", "student,wrong\nJun,none");
    assert_eq!(desk.run("grade next t.csv --format json").json()["missing"], json!(["Mei"]));
    assert_has(
        &desk.run("grade next t.csv --format html").ok(),
        &["Not marked yet (1):</b> <bdi>Mei"],
    );
}

#[test]
fn a_foreign_damaged_or_newer_file_is_refused_untouched() {
    let desk = recorded();
    let good = fs::read(desk.path("c.xqclass")).unwrap();
    let with = |at: usize, bytes: &[u8]| [&good[..at], bytes, &good[at + bytes.len()..]].concat();
    let sheet = good.windows(5).position(|it| it == b"e4 rH").unwrap();
    for (bytes, message) in [
        (OWN_PIECE.into(), "not a class file"),
        (b"\n".to_vec(), "not a class file"),
        (with(68, b"ABCD"), "not a class file"),
        (with(60, &[0, 0, 0, 4]), "later release"),
        (good[..good.len() - 5_000].to_vec(), "damaged"),
        (with(4096, &[0xff; 64]), "damaged"),
        (with(sheet, b"e3"), "damaged"),
    ] {
        desk.write("x.xqclass", &bytes);
        for line in [
            "progress x.xqclass",
            "grade chariot a.csv --class x.xqclass",
            "generate --class x.xqclass --out w",
        ] {
            desk.write("a.csv", "student,wrong\nMei,none");
            desk.run(line).refused(&["x.xqclass: error", message]);
            assert_eq!(fs::read(desk.path("x.xqclass")).unwrap(), bytes, "{line}");
        }
    }
    desk.run("progress none.xqclass").refused(&["no class file"]);
    assert_eq!(desk.list("."), ["a.csv", "c.xqclass", "x.xqclass"]);
}

#[test]
fn a_command_that_fails_records_nothing_and_never_replaces_the_file() {
    let desk = recorded();
    let before = progress(&desk);
    desk.write("taken.txt", "mine");
    desk.run("grade horse-leg a.csv --class c.xqclass --as two --out taken.txt")
        .refused(&["--force"]);
    desk.run("grade horse-leg a.csv --class c.xqclass --as two --out c.xqclass --force")
        .refused(&["c.xqclass"]);
    desk.run("progress c.xqclass --out c.xqclass --force").refused(&["c.xqclass"]);
    assert_eq!(progress(&desk), before);
}

#[test]
fn writers_at_once_all_get_their_turn() {
    let desk = Desk::with("a.csv", OWN_PIECE);
    let start = |number| {
        desk.command(&format!("grade horse-leg a.csv --class c.xqclass --as w{number}"))
            .spawn()
            .unwrap()
    };
    for writer in Vec::from_iter((0..6).map(start)) {
        let output = writer.wait_with_output().unwrap();
        assert!(output.status.success(), "{output:?}");
    }
    let all = progress(&desk);
    assert_eq!(names(&all["students"], "student"), ["Mei", "Jun"]);
    assert_eq!(names(&all["students"][1]["results"], "name").len(), 6);
}

/// A limit on the size of files refuses a write as a full disk does.
#[cfg(unix)]
#[test]
fn a_full_disk_at_any_point_loses_nothing() {
    let desk = recorded();
    desk.run("generate --variants 4 --seed 1 --out week").ok();
    desk.write("b.csv", "student,sheet,wrong\nMei,1,2\nJun,2,3");
    let before = progress(&desk);
    let is_refused = |blocks: &u32| {
        let line = format!(
            "trap '' XFSZ; ulimit -f {blocks}; exec \"$0\" grade week b.csv --class c.xqclass \
             --out report.txt --follow-up next"
        );
        let mut shell = std::process::Command::new("sh");
        let output = shell
            .args(["-c", &line, env!("CARGO_BIN_EXE_xqsheet")])
            .current_dir(desk.path(""))
            .output()
            .unwrap();
        if !output.status.success() {
            let said = String::from_utf8_lossy(&output.stderr);
            assert!(
                said.contains("What it already holds is safe") || said.contains("cannot write")
            );
            assert!(!desk.path("report.txt").exists() && !desk.path("next").exists(), "{line}");
            assert_eq!(progress(&desk), before, "{line}");
        }
        !output.status.success()
    };
    assert!((0..1_000).step_by(13).take_while(is_refused).count() > 5);
    assert_eq!(names(&progress(&desk)["assignments"], "name").len(), 2);
}

#[test]
fn a_kill_in_the_middle_of_a_write_loses_nothing() {
    let desk = recorded();
    desk.run("generate --variants 12 --seed 1 --out week").ok();
    desk.write("b.csv", "student,sheet,wrong\nMei,1,2\nJun,2,3");
    let (before, journal) = (progress(&desk), desk.path("c.xqclass-journal"));
    let good = fs::read(desk.path("c.xqclass")).unwrap();
    let has_grown = || fs::metadata(desk.path("c.xqclass")).unwrap().len() > good.len() as u64;
    let mut cut_off = 0;
    for attempt in 0..6 {
        let mut writer = desk.command("grade week b.csv --class c.xqclass").spawn().unwrap();
        // Either once the write has begun, or once it has reached the file itself.
        let is_time = || if attempt % 2 == 0 { journal.exists() } else { has_grown() };
        while !is_time() && writer.try_wait().unwrap().is_none() {}
        writer.kill().and_then(|()| writer.wait()).unwrap();
        cut_off += usize::from(journal.exists());
        let after = progress(&desk);
        let has_both = |at: usize| after["students"][at]["results"].as_array().unwrap().len() == 2;
        assert!(after == before || (has_both(0) && has_both(1)), "{after}");
        drop(fs::remove_file(&journal));
        desk.write("c.xqclass", &good);
    }
    assert!(cut_off > 0);
}

#[test]
fn a_class_file_saved_by_the_first_release_opens_whole() {
    let desk =
        Desk::with("c.xqclass", fs::read(project("tests/saved/class-1/3B.xqclass")).unwrap());
    let all = progress(&desk);
    assert_eq!(names(&all["assignments"], "date"), ["2026-09-07", "2026-09-14"]);
    let scores = |at: usize| {
        json!(Vec::from_iter(
            all["students"][at]["results"]
                .as_array()
                .unwrap()
                .iter()
                .map(|it| [&it["score"], &it["out_of"]])
        ))
    };
    assert_eq!(names(&all["students"], "student"), ["陳小明", "Jun"]);
    assert_eq!([scores(0), scores(1)], [json!([[12.0, 15], [1.0, 12]]), json!([[2.5, 14]])]);
    assert_eq!(
        (&all["students"][0]["id"], codes(&all["students"][0], "misconceptions")),
        (&json!("0071"), vec!["own-piece-never-blocks"])
    );
}

#[test]
fn other_questions_under_the_same_name_are_another_assignment() {
    let desk = Desk::with("a.csv", "student,wrong\nMei,1");
    for (term, pieces) in [("autumn", "e4 rH"), ("spring", "e4 rH, e5 rS")] {
        let sheet = format!(
            "exercises: [{{pieces: '{pieces}', proposals: [e4-f6]}}, {{pieces: a0 rR, proposals: [a0-a5]}}]"
        );
        desk.write(&format!("{term}/week1.yaml"), sheet);
    }
    desk.run("grade autumn/week1.yaml a.csv --class c.xqclass --date 2026-09-07").ok();
    desk.write("a.csv", "student,wrong\nMei,none");
    let record_spring = || desk.run("grade spring/week1.yaml a.csv --class c.xqclass").err;
    assert_has(&record_spring(), &["this is the new assignment `week1 2`"]);
    assert_has(&record_spring(), &["`week1 2` was recorded before"]);
    let results = progress(&desk)["students"][0]["results"].take();
    assert_eq!(names(&results, "name"), ["week1", "week1 2"]);
    assert_eq!([&results[0]["score"], &results[1]["score"]], [1.0, 2.0]);
}

#[test]
fn an_unknown_answer_never_replaces_a_known_one() {
    let desk = Desk::with("a.csv", "student,1,2\nMei,yes,yes");
    desk.run("grade horse-leg:1-2 a.csv --class c.xqclass").ok();
    desk.write("a.csv", "student,1,2\nMei,?,no");
    desk.run("grade horse-leg:1-2 a.csv --class c.xqclass").ok();
    let result = progress(&desk)["students"][0]["results"][0].take();
    assert_eq!((&result["score"], &result["out_of"]), (&json!(2.0), &json!(2)));
}

#[test]
fn another_date_is_another_sitting_and_a_named_one_lists_what_it_replaces() {
    let desk = recorded();
    desk.write("b.csv", "student,wrong\nMei,none");
    desk.run("grade horse-leg b.csv --class c.xqclass --date 2027-03-01").ok();
    let meis = |at: usize| progress(&desk)["students"][0]["results"][at]["result"].clone();
    assert_eq!(names(&progress(&desk)["assignments"], "date"), ["2026-09-07", "2027-03-01"]);
    assert_eq!([meis(0), meis(1)], ["12/15", "15/15"]);

    let name = names(&progress(&desk)["assignments"], "name").remove(0);
    let again = desk.run(&format!("grade horse-leg b.csv --class c.xqclass --as '{name}'"));
    assert_has(&again.err, &["`Mei` changes from 12/15 to 15/15"]);
    desk.write("b.csv", "student,wrong\nMei,absent");
    let absent = desk.run(&format!("grade horse-leg b.csv --class c.xqclass --as '{name}'"));
    assert_has(&absent.err, &["`Mei` changes from 15/15 to Absent"]);
}

#[test]
fn a_near_miss_of_a_name_is_asked_about_and_an_id_is_a_number() {
    let desk = recorded();
    desk.write("b.csv", "student,wrong\nMie,none\nJun,none");
    desk.run("grade chariot b.csv --class c.xqclass").refused(&["Mie", "Mei", "--new-students"]);
    assert_eq!(names(&progress(&desk)["students"], "student"), ["Mei", "Jun"]);
    desk.run("grade chariot b.csv --class c.xqclass --new-students").ok();
    assert_eq!(names(&progress(&desk)["students"], "student"), ["Mei", "Jun", "Mie"]);

    for (sheet, id) in [("horse", "204"), ("cannon", "204.0")] {
        desk.write("b.csv", format!("student,id,wrong\nThandi,{id},none"));
        desk.run(&format!("grade {sheet} b.csv --class c.xqclass")).ok();
    }
    assert_eq!(names(&progress(&desk)["students"], "student"), ["Mei", "Jun", "Mie", "Thandi"]);
}

#[test]
fn a_paper_that_is_not_finished_has_no_fraction_in_any_gradebook() {
    let desk = Desk::with(
        "a.yaml",
        format!("exercises:\n{}", "- {pieces: e4 rH, proposals: [e4-f6]}\n".repeat(5)),
    );
    desk.write("a.csv", "student,1,2,3,4,5\nMei,yes,yes,?,?,?\nJun,yes,yes,,,");
    let graded = desk.run("grade a.yaml a.csv --class c.xqclass --format csv").ok();
    assert_has(&graded, &["Mei,a,\"2 right, 3 not marked\",,,", "Jun,a,2,5,40,"]);
    let term = desk.run("progress c.xqclass --format csv").ok();
    assert_has(&term, &["Mei,,\"2 right, 3 not marked\",,", "Jun,,2,5,"]);
    assert_has(
        &desk.run("progress c.xqclass").ok(),
        &["2 right, 3 not marked", "2/5 (3 not done)"],
    );
}
