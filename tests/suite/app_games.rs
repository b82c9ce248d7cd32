//! Games in the app: who may move, and what is kept.

use serde_json::Value;

use crate::http::{App, Client, Reply};
use crate::support::{Desk, assert_has};

type Child = (Client, String);

fn state((device, page): &Child) -> Value {
    device.get(&format!("{page}/state")).json()
}

/// A move on the board that a device was shown.
fn send((device, page): &Child, shown: &Value, mv: &str) -> Reply {
    let [game, revision] = ["game", "revision"].map(|key| shown[key].to_string());
    device.post(&format!("{page}/move"), &[("game", &game), ("revision", &revision), ("move", mv)])
}

fn play(child: &Child, mv: &str) -> Value {
    send(child, &state(child), mv).json()
}

/// Red, and then Black.
fn two_children(desk: &Desk, more: &[(&str, &str)]) -> (App, [Child; 2]) {
    let app = App::start(&desk.path(""));
    app.add_class(&["Mei", "Jun"]);
    let mut children = app.pair("real-game", more);
    children.sort_by_cached_key(|it| state(it)["mayMove"] != true);
    (app, [children.remove(0), children.remove(0)])
}

#[test]
fn nobody_moves_for_another_and_a_move_sent_twice_counts_once() {
    let desk = Desk::new();
    let (_app, [red, black]) = two_children(&desk, &[]);
    let start = state(&red);
    assert!(play(&black, "b0-c2")["refused"].is_object());
    let as_red = (black.0.clone(), red.1.clone());
    assert_eq!(send(&as_red, &start, "b0-c2").status, 422);
    assert_eq!(state(&red), start);

    assert_has(&play(&red, "b0-d1")["refused"].to_string(), &["blocks the leg", "c0"]);
    send(&red, &start, "a0-a1").ok();
    play(&black, "a9-a8");
    play(&red, "a1-a0");
    play(&black, "a8-a9");
    // The board is as it was, and only now does the first move's second copy come.
    let now = send(&red, &start, "a0-a1").json();
    assert_eq!((&now["pieces"], &now["mayMove"]), (&start["pieces"], &true.into()));
    assert_has(&now["said"].to_string(), &["come twice"]);
}

#[test]
fn a_take_back_sent_twice_counts_once_and_takes_the_computers_reply_too() {
    let desk = Desk::new();
    let (app, [child, _]) = two_children(&desk, &[("strength", "1")]);
    let mut boards = Vec::new();
    for mv in ["a3-a4", "i3-i4"] {
        boards.push(state(&child)["pieces"].take());
        let version = play(&child, mv)["version"].take();
        child.0.get(&format!("{}/state?seen={}", child.1, version.as_str().unwrap())).ok();
    }
    let now = state(&child);
    assert_eq!(now["mayMove"], true);
    for _ in 0..2 {
        let address = format!("/classes/3B/games/{}/take-back/{}", now["game"], now["revision"]);
        app.teacher.post(&address, &[]).ok();
        assert_eq!(state(&child)["pieces"], boards[1]);
    }
}

#[test]
fn games_outlast_the_app_download_as_pgn_and_go_with_an_erased_child() {
    let desk = Desk::new();
    let (app, [red, black]) = two_children(&desk, &[]);
    play(&red, "h2-e2");
    play(&black, "h9-g7");
    drop(app);

    let app = App::start(&desk.path(""));
    let download = || app.teacher.get("/classes/3B/games/pgn").ok();
    assert_has(&download(), &["\"Mei\"", "\"Jun\""]);
    desk.write("games.pgn", download());
    let replayed = desk.run("replay games.pgn --format json").json();
    assert_eq!(replayed["games"][0]["moves"][1]["to"], "g7");
    app.teacher.post(&format!("/classes/3B/students/{}/erase", app.students()[0]), &[]).ok();
    assert_eq!(download(), "");
}

#[test]
fn the_referee_names_check_mate_and_stalemate_and_says_why_not() {
    let desk = Desk::new();
    let app = App::start(&desk.path(""));
    for (pieces, mv, said) in [
        ("d0 rG, e9 bG, a9 rR", None, "Ways out: black general e9-e8."),
        ("d0 rG, e9 bG, a9 rR, a8 rR", None, "Checkmate. Red wins."),
        ("d0 rG, e9 bG, a9 rR, a8 rR", Some("e9-e8"), "red chariot on a8 could capture"),
        ("d0 rG, e9 bG, f8 rR", None, "Stalemate"),
        ("d0 rG, e9 bG", Some("e9-d9"), "face each other"),
        ("d0 rG, e9 bG", Some("e9-f9"), "This move is legal."),
        ("e0 rG, e9 bG", None, "which no game allows"),
    ] {
        let fields = [("pieces", pieces), ("turn", "black")].into_iter();
        let fields = Vec::from_iter(fields.chain(mv.map(|mv| ("move", mv))));
        assert_has(&app.teacher.post("/referee", &fields).plain(), &[said]);
    }
}

#[test]
fn one_step_makes_a_sheet_of_what_the_class_missed_with_no_name_on_it() {
    let desk = Desk::new();
    let (app, [red, black]) = two_children(&desk, &[]);
    let ask = || app.teacher.post("/classes/3B/games/missed", &[]);
    assert_has(&ask().body, &["no child has missed"]);
    // Black's cannon comes where a soldier could take it.
    for (child, mv) in
        [(&red, "i3-i4"), (&black, "b7-b4"), (&red, "i0-i1"), (&black, "b4-c4"), (&red, "i1-i2")]
    {
        assert!(play(child, mv)["refused"].is_null(), "{mv}");
    }
    assert_eq!(ask().next_page(), ask().next_page());
    let files = Vec::from_iter(desk.list("").into_iter().filter(|name| name.ends_with(".yaml")));
    let sheet = desk.read(&files[0]);
    assert_has(&sheet, &["free: {by: red, expect: [c4]}", "A real game"]);
    assert!(files.len() == 1 && !sheet.contains("Mei") && !sheet.contains("Jun"));
}
