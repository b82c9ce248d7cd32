//! What the built-in course asks, week by week, and what can be learnt from the answers.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use serde_json::{Value, json};
use xqsheet::{ClassSet, Job};

use crate::mark::diagnosis::Figures;
use crate::support::http::between;
use crate::support::pupils::{Dice, answer, results};
use crate::support::{Desk, assert_has, project, run};

/// The wrong rules that each week of moves is about.
const WRONG_RULES: [(usize, &str); 7] = [
    (2, "chariot-jumps lands-on-friend"),
    (3, "soldier-retreats soldier-early-sideways lands-on-friend"),
    (4, "horse-moves-like-elephant horse-stops-at-river lands-on-friend"),
    (
        5,
        "ignores-leg own-piece-never-blocks enemy-never-blocks diagonal-leg any-neighbour-blocks \
         nearby-piece-blocks",
    ),
    (6, "cannon-needs-no-screen cannon-jumps-to-empty cannon-any-screens lands-on-friend"),
    (7, "ignores-palace lands-on-friend"),
    (8, "ignores-eye elephant-crosses-river lands-on-friend"),
];
const KINDS: [&str; 6] = ["destinations", "attackers", "captures", "block", "route", "tour"];

/// Every week's files, in `w1` to `w16`.
fn written() -> Desk {
    static SIDES: LazyLock<Vec<(String, String)>> = LazyLock::new(|| {
        let desk = Desk::new();
        for week in 1..=16 {
            desk.run(&format!("course --week {week} --out w{week} --browser none")).ok();
        }
        let sides =
            (1..=16).flat_map(|week| ["sheet", "more"].map(|it| format!("w{week}/{it}.yaml")));
        sides.map(|name| (name.clone(), desk.read(&name))).collect()
    });
    let desk = Desk::new();
    SIDES.iter().for_each(|(name, text)| desk.write(name, text));
    desk
}

fn boards(desk: &Desk, file: &str) -> Vec<Value> {
    let mut all = desk.run(&format!("check {file} --format json")).json()["exercises"].take();
    all.as_array_mut().unwrap().drain(..).filter(|it| it["id"] != "example").collect()
}

fn letters(boards: &[Value]) -> BTreeSet<char> {
    let pieces = boards.iter().flat_map(|it| it["pieces"].as_object().unwrap().values());
    pieces.map(|it| it.as_str().unwrap().chars().last().unwrap()).collect()
}

/// A pupil's answer to each question, by its label.
fn answers(boards: &[Value], beliefs: &[&str]) -> Vec<(String, String)> {
    let of_board = |board: &Value| match KINDS.iter().find(|kind| board[**kind].is_object()) {
        Some(kind) => vec![(board["id"].as_str().unwrap().into(), answer(board, kind, beliefs))],
        None => results(std::slice::from_ref(board), beliefs)
            .into_iter()
            .map(|(label, passes)| (label.into(), if passes { "yes" } else { "no" }.into()))
            .collect(),
    };
    boards.iter().flat_map(of_board).collect()
}

/// The other box, a number that is one out, or a point that is missed or added.
fn slipped(answer: &str, dice: &mut Dice) -> String {
    let any_point = format!("{}{}", char::from(b'a' + dice.below(9) as u8), dice.below(10));
    match (answer, answer.parse::<usize>(), answer.split_once(' ')) {
        ("yes", ..) => "no".into(),
        ("no", ..) => "yes".into(),
        ("none", ..) => String::new(),
        (_, Ok(count), _) => (count + 1 - 2 * dice.below(2)).to_string(),
        (.., Some((_, rest))) if dice.below(2) == 0 => rest.into(),
        _ => format!("{answer} {any_point}"),
    }
}

#[test]
fn the_course_verifies_with_no_note_and_has_every_language() {
    let verified = run("verify --strict course");
    assert_eq!(verified.err, "");
    assert_has(&verified.ok(), &["by the local and standard rules: 0 wrong, 0 with no claim"]);
    let text = std::fs::read_to_string(project("exercises/course/course.yaml")).unwrap();
    let counts = ["en", "zh-Hans", "zh-Hant", "vi", "ar"]
        .map(|it| text.matches(&format!(" {it}: ")).count());
    assert_eq!(counts, [counts[0]; 5]);
    assert_eq!(
        run("course --format json").json()["weeks"][6],
        json!({"number": 7, "title": "General and advisors", "teaches": ["general", "advisor"], "game": "storm-the-palace"})
    );
}

#[test]
fn every_week_has_two_sides_of_six_boards_with_taught_pieces_and_a_game_that_ends() {
    let (desk, mut taught) = (written(), BTreeSet::new());
    assert_has(&desk.run("verify --strict .").ok(), &["in 32 files", " 0 wrong"]);
    for week in run("course --format json").json()["weeks"].as_array().unwrap() {
        let number = week["number"].as_u64().unwrap();
        let letter = |name: &Value| match name.as_str().unwrap() {
            "chariot" => 'R',
            name => name.to_uppercase().chars().next().unwrap(),
        };
        taught.extend(week["teaches"].as_array().unwrap().iter().map(letter));
        let sides = ["sheet", "more"].map(|it| boards(&desk, &format!("w{number}/{it}.yaml")));
        let ids =
            sides.iter().flatten().map(|it| it["id"].as_str().unwrap().parse::<u8>().unwrap());
        assert!(ids.eq(1..=12) && sides[0].len() == 6, "week {number}");
        let mut used = letters(&sides.concat());
        if let Some(game) = week["game"].as_str() {
            desk.run(&format!("play --game {game} --red 1 --black 1 --seed 1 --out {number}.pgn"))
                .ok();
            assert!(!desk.read(&format!("{number}.pgn")).contains("[Result \"*\"]"), "{game}");
            let file =
                std::fs::read_to_string(project(&format!("exercises/games/{game}.yaml"))).unwrap();
            let pieces = between(&file, "pieces: ", "\n").replace("start", "rR rH rE rA rG rC rS");
            used.extend(pieces.chars().filter(char::is_ascii_uppercase));
            assert_eq!(file.contains("rules: standard"), number >= 12, "week {number}");
        }
        assert!(number == 1 || used.is_subset(&taught), "week {number}: {used:?}");
        let said = json!(sides).to_string();
        assert!(number >= 5 || !said.contains("leg-blocked"), "week {number}");
        assert!(sides.iter().flatten().all(|it| it["mates"]["by"] != "black"), "week {number}");
    }
    assert_eq!(taught.len(), 7);
}

#[test]
fn every_side_fits_its_page_in_every_language_on_both_papers() {
    let desk = Desk::new();
    for look in ["en", "zh-Hans --pinyin", "zh-Hant", "vi", "ar"] {
        for paper in ["a4", "letter"] {
            let ran = desk.run(&format!("render course --lang {look} --paper {paper}"));
            assert_eq!((ran.status, &*ran.err), (0, ""));
            let workbook = desk.read("out/student/course.html");
            let count = |part: &str| workbook.matches(part).count();
            assert_eq!((count("class=\"paper\""), count("<section class=\"handout")), (32, 5));
            assert!(count("class=\"as-picture\"") >= 32, "{look} {paper}");
        }
    }
    assert_eq!(desk.list("out/teacher"), ["course-book", "course-book.html", "course-key.html"]);
}

#[test]
fn a_week_of_moves_has_different_tasks_and_shows_each_wrong_rule_twice() {
    let desk = written();
    for (week, rules) in WRONG_RULES {
        let boards = boards(&desk, &format!("w{week}/sheet.yaml"));
        let kinds = KINDS.iter().filter(|kind| boards.iter().any(|it| it[**kind].is_object()));
        let yes_or_no =
            boards.iter().filter(|it| !results(std::slice::from_ref(it), &[]).is_empty());
        assert!(kinds.count() >= 3 && yes_or_no.count() <= 3, "week {week}");
        for rule in rules.split(' ') {
            let pairs = answers(&boards, &[rule]).into_iter().zip(answers(&boards, &[]));
            assert!(
                pairs.filter(|(held, right)| held != right).count() >= 2,
                "week {week}: {rule}"
            );
        }
    }
}

/// Classes of 40, in which 4 or 20 children hold one rule. Each child slips at a rate of 0 to 10%.
#[test]
fn the_weeks_sheets_name_the_wrong_rules_that_are_there_and_few_others() {
    let (desk, mut dice, mut figures) = (written(), Dice(1), Figures::default());
    for (week, rules) in WRONG_RULES {
        let file = format!("w{week}/sheet.yaml");
        let (boards, set) =
            (boards(&desk, &file), ClassSet::open(desk.path(&file), &Job::default()).unwrap());
        let right = answers(&boards, &[]);
        let labels = Vec::from_iter(right.iter().map(|it| it.0.as_str())).join(",");
        for rule in rules.split(' ') {
            let held = answers(&boards, &[rule]);
            let (mut named, mut invented) = (Vec::new(), Vec::new());
            for holders in [4, 4, 4, 4, 4, 20].repeat(4) {
                let mut table = format!("student,{labels}\n");
                for child in 0..40 {
                    let percent = dice.below(11);
                    let given = if child < holders { &held } else { &right }.iter();
                    let given = given.map(|(_, it)| match dice.below(100) < percent {
                        true => slipped(it, &mut dice),
                        false => it.clone(),
                    });
                    table += &format!("P{child},{}\n", Vec::from_iter(given).join(","));
                }
                let said = set.grade_table("t.csv", table.as_bytes(), &Job::default()).unwrap();
                for (child, result) in said.students().iter().enumerate() {
                    let is_held = |it: &str| it == rule && child < holders;
                    named.extend(
                        (child < holders).then(|| json!(result.misconceptions().any(is_held))),
                    );
                    invented.push(json!(!result.misconceptions().all(is_held)));
                }
            }
            let case = format!("week {week}, {rule}");
            figures.add(("named", 80.0), case.clone(), &named, |it| it == true);
            figures.add(("invented", 2.0), case, &invented, |it| it == true);
        }
    }
    figures.hold();
}

#[test]
fn a_weeks_follow_up_is_one_side_with_only_what_its_sheet_has() {
    let desk = written();
    for week in 1..=16 {
        let first = boards(&desk, &format!("w{week}/sheet.yaml"));
        let last = first[5]["proposals"][0]["label"].as_str().unwrap_or("6");
        desk.write("t.csv", format!("student,wrong\nMei,none\nJun,3 4 {last}\nLan,3 4"));
        desk.run(&format!("grade w{week}/sheet.yaml t.csv --follow-up next{week}")).ok();
        for child in 1..=3 {
            let next = boards(&desk, &format!("next{week}/0{child}.yaml"));
            let most = next.iter().map(|it| it["pieces"].as_object().unwrap().len()).max().unwrap();
            assert!(next.len() == 6 && most <= 10, "week {week}");
            assert!(
                letters(&next).is_subset(&letters(&boards(&desk, &format!("w{week}")))),
                "week {week}"
            );
            let said = json!(next).to_string();
            assert!(week >= 5 || !said.contains("leg-blocked"), "week {week}");
            assert!(week >= 12 || !said.contains("\"legal\""), "week {week}");
        }
    }
}

#[test]
fn a_page_names_the_piece_on_its_board_and_says_what_its_picture_shows() {
    let desk = written();
    let page = |week: usize, lang: &str| {
        desk.run(&format!("render w{week}/sheet.yaml --lang {lang}")).ok();
        desk.read("out/student/sheet.html") + &desk.read("out/teacher/sheet-key.html")
    };
    assert_has(&page(3, "zh-Hans"), &["红兵一步能走到哪里", "黑卒一步能走到哪里"]);
    assert_has(&page(11, "en"), &["Protecting the cannon"]);
    assert_has(&page(12, "en"), &["<p>Check!</p>"]);
    assert_has(&page(2, "zh-Hans"), &["圈4个", "车一平四和另外5步", "落点是空位"]);
}

#[test]
fn a_child_who_circles_some_of_the_points_beyond_a_blocker_may_think_that_chariots_jump() {
    let desk = written();
    let mut table = "student,1A,1B,2A,2B,2C,3,4,5,6\n".to_owned();
    table += "Mei,no,yes,yes,yes,no,f0 h0 i1 i2 i3 i4 i5,c5 c8,c3 d3 e3,4\n";
    table += "Jun,no,yes,yes,no,no,h0 i1 i2 i3,c5,c3 d3 e3,4\n";
    desk.write("t.csv", table);
    let said = desk.run("grade w2/sheet.yaml t.csv --format json").json();
    assert_eq!(said["students"][0]["possible"], json!(["chariot-jumps"]));
}

#[test]
fn crosses_beside_circled_boards_are_not_called_guesses_and_a_blank_is_not_called_wrong() {
    let desk = written();
    desk.write("t.csv", "student,wrong\nMei,1 2 3 4 5 6\nJun,none");
    let said = desk.run("grade w1/sheet.yaml t.csv --format json").json();
    assert_eq!(said["students"][0]["guessing"], false);
    desk.write("t.csv", "student,1,2,3,4,5,6\nMei,b0,b2,e0 e9,,e5 h7,a3 c6 g6");
    let report = desk.run("grade w1/sheet.yaml t.csv --format html").ok();
    assert_has(&report, &["<span class=\"blank\">(4)</span>", "left blank"]);
    assert!(!report.contains("(2)</span>"));
}
