//! The standard rules, `play` and the table games, from the command line.

use serde_json::{Value, json};

use crate::support::{Desk, assert_has, run};

fn ending(flags: &str) -> Value {
    let report: Value =
        serde_json::from_str(&run(&format!("replay {flags} --format json")).out).unwrap();
    let game = &report["games"][0];
    json!([game["outcome"], game["ending"], game["refused"]["reason"]])
}

#[test]
fn the_two_rule_sets_end_a_game_differently() {
    let two_chariots = "--fen '4k4/R8/9/9/9/9/9/9/9/1R1K5 w'";
    let round = "a8a9 e9e8 a9a8 e8e9";
    for (moves, capture, standard) in [
        ("b0b9".into(), json!(["unfinished", null, null]), json!(["red-wins", "checkmate", null])),
        (
            "b0b9 e9e8 a8e8".into(),
            json!(["red-wins", "general-captured", null]),
            json!(["red-wins", "checkmate", "game-over"]),
        ),
        (
            "b0b1 e9e8".into(),
            json!(["unfinished", null, null]),
            json!(["unfinished", null, "general-exposed"]),
        ),
        ("a8f8".into(), json!(["unfinished", null, null]), json!(["red-wins", "stalemate", null])),
        (
            format!("{round} {round}"),
            json!(["unfinished", null, null]),
            json!(["black-wins", "perpetual-check", null]),
        ),
    ] {
        assert_eq!(ending(&format!("'{moves}' {two_chariots}")), capture, "{moves}");
        assert_eq!(
            ending(&format!("'{moves}' {two_chariots} --rules standard")),
            standard,
            "{moves}"
        );
    }
}

#[test]
fn a_position_that_no_game_could_be_played_from_is_refused_with_the_cause() {
    for (fen, cause) in [
        ("4k4/9/9/9/9/9/9/9/9/4K4 w", "face each other"),
        ("R3k4/9/9/9/9/9/9/9/9/3K5 w", "in check from a9"),
        ("4k4/9/9/9/9/9/9/9/9/R8 w", "red general"),
        ("4k4/9/9/9/9/9/9/9/9/B2K5 w", "on a0"),
    ] {
        run(&format!("play --rules standard --fen '{fen}'")).refused(&["--fen", cause]);
    }
    run("play --game soldier-rase").refused(&["soldier-race"]);
}

#[test]
fn a_person_is_told_why_not_and_may_type_any_notation() {
    let desk = Desk::new();
    let typed = "b0-d1\nnonsense\nb9-c7\n炮二平五\nundo\nH2+3\nq\n";
    let said = desk.pipe("play --seed 1 --out game.pgn", typed).ok();
    assert_has(&said, &["blocks the leg", "could not read", "other side's piece", "Black plays"]);
    let saved = desk.run("replay game.pgn --format json").json();
    let moves = saved["games"][0]["moves"].as_array().unwrap();
    assert_eq!((moves.len(), &moves[0]["to"]), (2, &json!("g2")));
    desk.run("play --out game.pgn").refused(&["--force"]);
}

#[test]
fn a_seed_gives_the_same_game_everywhere() {
    let game = |seed| {
        let flags =
            format!("play --game cannon-duel --red 3 --black 2 --seed {seed} --format json");
        let report = run(&flags).json();
        let moves = report["games"][0]["moves"].as_array().unwrap().iter();
        Vec::from_iter(moves.map(|it| format!("{}{}", it["from"], it["to"]).replace('"', "")))
            .join(" ")
    };
    assert_ne!(game(1), game(2));
    insta::assert_snapshot!(game(1));
}

#[test]
fn every_table_game_ends_and_its_file_replays_with_no_flag() {
    let (desk, listed) = (Desk::new(), run("games").ok());
    assert!(listed.lines().count() >= 10);
    desk.run("games --out cards --lang ar").ok();
    for name in listed.lines().filter_map(|line| line.split(' ').next()) {
        let flags = format!("--game {name} --red 1 --black 1 --seed 3 --out {name}.pgn");
        let played = desk.run(&format!("play {flags} --format json")).json();
        assert!(played["games"][0]["ending"].is_string(), "{name}");
        assert_eq!(desk.run(&format!("replay {name}.pgn --format json")).json(), played, "{name}");
        assert_has(&desk.read(&format!("cards/{name}.html")), &["dir=\"rtl\"", "<svg"]);
    }
}
