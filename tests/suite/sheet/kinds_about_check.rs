//! `legal`, `escapes`, `mates` and `free`: the kinds that know about check.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::mark::diagnosis::{Figures, codes};
use crate::support::players::{
    KINDS, answers, beliefs_about, fault, generals_face, in_check, moves, name, points,
};
use crate::support::pupils::{Board, Dice};
use crate::support::{Desk, assert_has, checked, run};

const PIN: &str = "e0 rG, e2 rH, e7 bR, d9 bG";
const LADDER: &str = "d0 rG, e9 bG, a8 rR, i5 rR, c6 bS";

/// Both generals, and pieces that crowd towards them.
fn scattered(dice: &mut Dice) -> Board {
    let mut board = Board::new();
    for _ in 0..3 + dice.below(8) {
        let file = if dice.below(3) == 0 { dice.below(9) } else { 2 + dice.below(5) };
        let piece = (dice.below(2) == 0, b"RRRHHCCSSAE"[dice.below(11)] as char);
        board.insert((file as i32, dice.below(10) as i32), piece);
    }
    for (red, back) in [(true, 0), (false, 7)] {
        board.insert((3 + dice.below(3) as i32, back + dice.below(3) as i32), (red, 'G'));
    }
    board
}

#[test]
fn they_agree_with_a_second_implementation_on_5000_positions() {
    let (mut dice, mut yaml, mut count) = (Dice(1), "exercises:\n".to_owned(), 0);
    let mut seen = [0; 5];
    while count < 5000 {
        let (board, red) = (scattered(&mut dice), dice.below(2) == 0);
        if generals_face(&board) || in_check(&board, !red) {
            continue;
        }
        count += 1;
        let code = |(red, letter): (bool, char)| format!("{}{letter}", if red { 'r' } else { 'b' });
        let pieces = Vec::from_iter(
            board.iter().map(|(at, piece)| format!("{} {}", name(*at), code(*piece))),
        );
        let mut ask = |question: String| {
            yaml += &format!(
                "- {{pieces: '{}', any_placement: true, {question}}}\n",
                pieces.join(", ")
            );
        };
        let side = if red { "red" } else { "black" };
        for (place, (kind, key)) in
            [("escapes", "side"), ("mates", "by"), ("free", "by")].into_iter().enumerate()
        {
            if kind != "escapes" || in_check(&board, red) {
                let points = points(&board, kind, red, &[]);
                seen[place] += usize::from(!points.is_empty());
                ask(format!("{kind}: {{{key}: {side}, expect: [{}]}}", points.join(", ")));
            }
        }
        let all = Vec::from_iter(moves(&board, red));
        for mv in all.iter().skip(dice.below(all.len().max(1))).take(1) {
            let fault = fault(&board, *mv, &[]);
            seen[3 + usize::from(fault == Some("generals-facing"))] += usize::from(fault.is_some());
            ask(format!(
                "legal: [{{move: {}-{}, expect: {}}}]",
                name(mv.0),
                name(mv.1),
                fault.unwrap_or("pass")
            ));
        }
    }
    assert!(seen.iter().all(|count| *count > 50), "{seen:?}");
    let report = Desk::with("a.yaml", yaml).run("verify a.yaml --format json").json();
    assert!(report["wrong"] == 0 && report["checked"].as_u64() > Some(15_000), "{report}");
}

#[test]
fn a_legal_move_has_the_local_reason_first_and_a_proposal_keeps_its_answer() {
    let reasons = |kind: &str| {
        let exercise =
            checked(&format!("{{pieces: '{PIN}', {kind}: [e2-d4, e0-d0, e0-f0, e2-e4]}}"));
        Value::from_iter(exercise[kind].as_array().unwrap().iter().map(|it| it["reason"].clone()))
    };
    assert_eq!(
        reasons("legal"),
        json!(["general-exposed", "generals-facing", "clear", "wrong-shape"])
    );
    assert_eq!(reasons("proposals"), json!(["clear", "clear", "clear", "wrong-shape"]));
    for asked in ["e2-d4", "e2"] {
        let said = run(&format!("check --position '{PIN}' {asked} --rules standard")).ok();
        assert_has(
            &said,
            &["the black chariot on e7 could capture the general", "know about check"],
        );
        assert!(!said.contains("Local result"));
    }
}

#[test]
fn a_position_that_cannot_be_asked_about_says_why() {
    for (exercise, said) in [
        ("pieces: 'e9 bG, a8 rR', mates: {by: red}", "exactly one red general"),
        ("pieces: 'e0 rG, e9 bG', free: {by: red}", "face each other"),
        ("pieces: 'd0 rG, e9 bG, a9 rR', mates: {by: red}", "in check from a9"),
        ("pieces: 'd0 rG, e9 bG', escapes: {side: red}", "Red is not in check"),
        ("pieces: 'd0 rG, e9 bG', legal: [d0-d1, e9-e8]", "one side's"),
    ] {
        Desk::with("a.yaml", format!("exercises:\n- {{{exercise}}}"))
            .run("verify a.yaml")
            .refused(&["a.yaml:2", said]);
    }
    let stalemate = "exercises: [{pieces: 'd0 rG, e9 bG, a8 rR', mates: {by: red, expect: none}}]";
    let verified = Desk::with("a.yaml", stalemate).run("verify a.yaml");
    assert_has(&verified.err, &["a8-f8 wins by stalemate"]);
    verified.ok();
}

#[test]
fn the_key_teaches_and_the_footer_says_which_questions_know_about_check() {
    let sheet = format!(
        "exercises:
        - {{pieces: e4 rH, proposals: [e4-f6]}}
        - {{pieces: '{LADDER}', mates: {{by: red}}}}
        - {{pieces: 'd0 rG, e9 bG, a0 rR, a6 bS, b8 bH, i0 bC', free: {{by: red}}}}
        - {{pieces: 'e0 rG, d9 bG, e1 rA, e5 bC', escapes: {{side: red}}}}
        - {{pieces: 'd0 rG, e9 bG, a9 rR', attackers: {{of: e9}}}}"
    );
    let desk = Desk::with("a.yaml", sheet);
    for layout in ["standard", "record", "grid"] {
        desk.run(&format!("render a.yaml --layout {layout} --format html,md,practice,moodle")).ok();
        let (page, key) = (desk.read("out/student/a.html"), desk.read("out/teacher/a-key.html"));
        assert_has(&page, &["By the rules of a whole game: 2, 3, 4, 5.", " check"]);
        assert!(
            !page.contains("It does not look at check") && !page.contains("\u{a0}i9"),
            "{layout}"
        );
        assert_has(
            &key,
            &[
                "Checkmate: two chariots.",
                "After e9\u{a0}→\u{a0}e8, the red chariot gives check.",
                "the black horse on b8 would capture back.",
                "so the cannon has no screen",
            ],
        );
        // The grid's key draws the mate, and has room for only the first reasons.
        if layout != "grid" {
            let said = ["Red gives checkmate with i5\u{a0}→\u{a0}i9.", "This is only check, since"];
            assert_has(&key, &said);
        }
    }
    assert_has(&desk.read("out/student/a.md"), &["Circle who gives check"]);
    desk.write("t.csv", "student,1,2,3,4,5\nMei,yes,i9 a9,none,f0,a9");
    let marked = desk.run("grade a.yaml t.csv --format json").json();
    let scores =
        marked["students"][0]["questions"].as_array().unwrap().iter().map(|it| it["score"].clone());
    assert_eq!(Value::from_iter(scores), json!([1.0, 0.5, 1.0, 0.25, 1.0]));
}

/// The exercises of some variants of a sheet.
fn generated(desk: &Desk, kind: &str, flags: &str) -> Vec<Value> {
    desk.run(&format!("generate --kind {kind} {flags} --out {kind} --force")).ok();
    desk.run(&format!("verify --strict {kind}")).ok();
    desk.run(&format!("check {kind} --format json")).json()["exercises"].as_array().unwrap().clone()
}

#[test]
fn composed_boards_are_small_enough_and_seldom_have_the_answer_none() {
    let desk = Desk::new();
    for (kind, level) in KINDS
        .into_iter()
        .flat_map(|it| ["starter", "easy", "medium", "hard"].map(|level| (it, level)))
    {
        let exercises = generated(&desk, kind, &format!("--level {level} --seed 1 --variants 1"));
        let given = Vec::from_iter(answers(&exercises, kind, &[]).into_iter().map(|it| it.1));
        let nones = given.iter().filter(|it| *it == "none" || *it == "no").count();
        let most = if kind == "legal" { given.len() * 6 / 10 } else { 4 };
        assert!((1..=most).contains(&nones), "{kind} {level}: {given:?}");
        assert!(given.iter().all(|it| it.split(' ').count() <= 6), "{kind} {level}: {given:?}");
        let most_pieces = exercises.iter().map(|it| it["pieces"].as_object().unwrap().len()).max();
        assert!(most_pieces <= Some(8) || ["medium", "hard"].contains(&level), "{kind} {level}");
    }
    let mates = run("generate --kind mates --seed 2").ok();
    assert_has(
        &mates,
        &["two-chariots", "two-cannons", "cannon-behind-horse", "smothered", "facing"],
    );
    assert!(!run("generate --kind all --count 30").ok().contains("mates"));
    let few = generated(&desk, "mates", "--with chariot,soldier --variants 1");
    let letters = few.iter().flat_map(|it| it["pieces"].as_object().unwrap().values());
    assert_eq!(
        BTreeSet::from_iter(letters.map(|it| &it.as_str().unwrap()[1..])),
        ["G", "R", "S"].into()
    );
    run("generate --kind mates --with advisor").refused(&["--with advisor", "add the chariot"]);
}

/// What `grade` says of pupils who each hold some beliefs, and slip on so many answers.
fn diagnosed(
    desk: &Desk,
    kind: &str,
    sheets: &[&[Value]],
    pupils: &[(&[&str], usize)],
    dice: &mut Dice,
) -> Vec<Value> {
    let labels = Vec::from_iter(answers(sheets[0], kind, &[]).into_iter().map(|it| it.0));
    let mut table = format!("student,sheet,{}\n", labels.join(","));
    for (number, (beliefs, slips)) in pupils.iter().enumerate() {
        let variant = number % sheets.len();
        let mut given =
            Vec::from_iter(answers(sheets[variant], kind, beliefs).into_iter().map(|it| it.1));
        let mut places = Vec::from_iter(0..given.len());
        for _ in 0..*slips {
            let answer = &mut given[places.swap_remove(dice.below(places.len()))];
            let stray = name((2 + dice.below(5) as i32, dice.below(10) as i32));
            *answer = match answer.as_str() {
                "yes" => "no".to_owned(),
                "no" => "yes".to_owned(),
                "none" => stray,
                points if dice.below(2) == 0 => {
                    points.split_once(' ').map_or("none", |it| it.1).to_owned()
                }
                points => format!("{points} {stray}"),
            };
        }
        table += &format!("P{number},{},{}\n", variant + 1, given.join(","));
    }
    desk.write("t.csv", table);
    desk.run(&format!("grade {kind} t.csv --format json")).json()["students"]
        .as_array()
        .unwrap()
        .clone()
}

#[test]
fn each_wrong_rule_about_check_is_named_and_followed_up() {
    let desk = Desk::new();
    for kind in KINDS {
        let exercises = generated(&desk, kind, "--seed 3 --variants 1");
        let held = Vec::from_iter(beliefs_about(kind).chunks(1).chain([&[][..]]).map(|it| (it, 0)));
        let said = diagnosed(&desk, kind, &[&exercises], &held, &mut Dice(1));
        for ((beliefs, _), said) in held.iter().zip(&said) {
            assert_eq!(&codes(said, "misconceptions"), beliefs, "{kind}");
        }
        desk.run(&format!("grade {kind} t.csv --follow-up after-{kind}")).ok();
        let next = desk.run(&format!("check after-{kind} --format json")).json();
        for (sheet, belief) in
            next["exercises"].as_array().unwrap().chunks(6).zip(beliefs_about(kind))
        {
            let pairs = answers(sheet, kind, &[]).into_iter().zip(answers(sheet, kind, &[belief]));
            assert!(pairs.filter(|(right, given)| right != given).count() >= 3, "{kind} {belief}");
        }
    }
}

#[test]
#[ignore = "a minute; .ci/slow runs it"]
fn their_diagnosis_is_as_sure_as_the_others() {
    const EACH: usize = 300;
    let (desk, mut dice, mut figures) = (Desk::new(), Dice(3), Figures::default());
    let names_any = |it: &Value| !codes(it, "misconceptions").is_empty();
    for kind in KINDS {
        let exercises = generated(&desk, kind, "--seed 11 --variants 30");
        let sheets = Vec::from_iter(exercises.chunks(12));
        let mut class = |beliefs: &[&str], slips| {
            diagnosed(&desk, kind, &sheets, &vec![(beliefs, slips); EACH], &mut dice)
        };
        for slips in 1..=12 {
            let figure = if slips < 3 {
                ("1 or 2 slips: one named", 5.0)
            } else {
                ("more slips: one named", 1.5)
            };
            figures.add(figure, format!("{kind}, {slips} slips"), &class(&[], slips), names_any);
        }
        for belief in beliefs_about(kind) {
            let has = |it: &Value, list| codes(it, list).contains(belief);
            let case = format!("{kind}, {belief}");
            figures.add(("a belief: named", 95.0), case.clone(), &class(&[belief], 0), |it| {
                has(it, "misconceptions")
            });
            for all in [1, 2].map(|slips| class(&[belief], slips)) {
                let names_another =
                    |it: &Value| codes(it, "misconceptions").iter().any(|code| code != belief);
                figures.add(("and slips: another named", 3.0), case.clone(), &all, names_another);
                let is_possible = |it: &Value| has(it, "misconceptions") || has(it, "possible");
                figures.add(
                    ("and slips: at least possible", 80.0),
                    case.clone(),
                    &all,
                    is_possible,
                );
            }
        }
        let exercises = generated(&desk, kind, "--seed 12 --variants 20 --count 6");
        for belief in beliefs_about(kind).chunks(1) {
            let (mut holders, mut others) = (Vec::new(), Vec::new());
            for (variant, sheet) in exercises.chunks(6).enumerate() {
                let questions = answers(sheet, kind, &[]).len();
                let mut pupil = |place| {
                    let percent = dice.below(11);
                    (
                        if place < 22 { belief } else { &[] },
                        (0..questions).filter(|_| dice.below(100) < percent).count(),
                    )
                };
                let pupils = Vec::from_iter((0..44).map(&mut pupil));
                let alone = Desk::with(
                    &format!("{kind}/01.yaml"),
                    desk.read(&format!("{kind}/{:02}.yaml", variant + 1)),
                );
                let mut said = diagnosed(&alone, kind, &[sheet], &pupils, &mut dice);
                others.extend(said.split_off(22));
                holders.extend(said);
            }
            let (case, names_it) = (format!("{kind}, {}", belief[0]), |it: &Value| {
                codes(it, "misconceptions") == belief
            });
            figures.add(("six boards: named", 70.0), case.clone(), &holders, names_it);
            figures.add(("six boards: invented", 2.0), case, &others, names_any);
        }
    }
    figures.hold();
}

#[test]
fn positions_are_found_in_games_and_a_bad_file_is_only_named() {
    let desk = Desk::with("games/broken.pgn", "1. h2e2 what");
    for seed in 1..=16 {
        desk.run(&format!(
            "play --rules standard --red 1 --black 1 --seed {seed} --out games/{seed}.pgn"
        ))
        .ok();
    }
    for kind in KINDS {
        let made = desk.run(&format!(
            "generate --games games --kind {kind} --count 3 --seed 1 --out {kind}.yaml"
        ));
        assert_has(&made.err, &["broken.pgn"]);
        made.ok();
        assert_eq!(desk.run(&format!("verify --strict {kind}.yaml")).err, "");
        desk.run(&format!("render {kind}.yaml")).ok();
        assert_has(
            &desk.read(&format!("out/teacher/{kind}-key.html")),
            &["From xqsheet 1 – xqsheet 1 (", ".pgn #1), at turn"],
        );
        assert!(!desk.read(&format!("out/student/{kind}.html")).contains(".pgn"));
    }
    let pieces = |level| {
        let sheet = desk
            .run(&format!("generate --games games --kind mates --count 3 --seed 1 --level {level}"))
            .ok();
        sheet
            .lines()
            .filter(|line| line.contains("pieces:"))
            .map(|line| line.split(',').count())
            .sum::<usize>()
    };
    assert!(
        pieces("medium") < 30 && pieces("hard") > 30,
        "{} {}",
        pieces("medium"),
        pieces("hard")
    );
    desk.run("generate --games games --kind mates --count 500")
        .refused(&["these games hold", "needs 500"]);
    desk.run("generate --games games").refused(&["--kind"]);
}
