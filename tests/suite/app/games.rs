//! Games in the app: who may move, and what is kept.

use serde_json::Value;

use crate::support::http::{App, Client, Reply, between};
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
        child
            .0
            .get(&format!("{}/state?wait=true&seen={}", child.1, version.as_str().unwrap()))
            .ok();
    }
    let now = state(&child);
    assert_eq!(now["mayMove"], true);
    let teacher = app.teacher.with(&format!("X-Seen: {}", now["seen"].as_str().unwrap()));
    for status in [200, 409] {
        let address = format!("/classes/3B/games/{}/take-back", now["game"]);
        assert_eq!(teacher.post(&address, &[]).status, status);
        assert_eq!(state(&child)["pieces"], boards[1]);
    }
}

#[test]
fn games_outlast_the_app_download_as_pgn_and_lose_only_the_name_of_an_erased_child() {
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
    assert_has(&download(), &["\"Jun\"", "h2-e2 h9-g7"]);
    assert!(!download().contains("Mei"));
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

fn boards(app: &App) -> String {
    app.teacher.get("/classes/3B/games").plain()
}

#[test]
fn who_is_away_and_the_shared_device_are_remembered_for_the_next_round() {
    let desk = Desk::new();
    let app = App::start(&desk.path(""));
    app.add_class(&["Mei", "Jun", "Omar"]);
    let students = app.students();
    let round = [
        ("name", "real-game"),
        ("student", &students[0]),
        ("student", &students[1]),
        ("shares_device", "true"),
    ];
    app.teacher.post("/classes/3B/games", &round).ok();
    let page = boards(&app);
    let is_ticked = |field: &str| between(&page, field, ">").contains("checked");
    let ticked = students.iter().map(|it| is_ticked(&format!("name=\"student\" value=\"{it}\"")));
    assert_eq!(Vec::from_iter(ticked), [true, true, false]);
    assert!(is_ticked("name=\"shares_device\""));
}

#[test]
fn a_game_is_closed_only_after_asking_and_can_be_resumed() {
    let desk = Desk::new();
    let (app, [red, black]) = two_children(&desk, &[]);
    let game = play(&red, "h2-e2")["game"].take();
    let start = |agreed: &str| {
        let mei = &app.students()[0];
        let form =
            [("name", "real-game"), ("red", mei), ("black", "computer-1"), ("agreed", agreed)];
        app.teacher.post("/classes/3B/games/one", &form)
    };
    let question = start("");
    assert_eq!(question.status, 409);
    assert_has(&question.plain(), &["Mei", "Jun"]);
    start(between(&question.body, "\"agreed\":\"", "\"")).ok();
    let resume = format!("/classes/3B/games/{game}/resume");
    assert_has(&boards(&app), &[&resume]);
    app.teacher.post(&resume, &[]).ok();
    assert_eq!(play(&black, "h9-g7")["game"], game);
    assert_eq!(state(&red)["mayMove"], true);
}

#[test]
fn a_tablet_whose_child_has_no_game_changes_hands() {
    let desk = Desk::new();
    let app = App::start(&desk.path(""));
    app.add_class(&["Mei", "Jun", "Omar", "Ava"]);
    let (tablet, meis_page) = app.pair("real-game", &[]).remove(0);
    let students = app.students();
    let link = meis_page.trim_end_matches(&students[0]);
    let round = [("name", "real-game"), ("student", &students[1]), ("student", &students[2])];
    app.teacher.post("/classes/3B/games", &round).ok();
    tablet.post(&format!("{meis_page}/leave"), &[]).ok();
    app.teacher.post(&format!("/classes/3B/games/players/{}/unlock", students[1]), &[]).ok();
    let juns_page = tablet.post(link, &[("student", &students[1])]).next_page();
    assert!(state(&(tablet, juns_page))["pieces"].is_object());
}

#[test]
fn the_teacher_plays_the_computer_on_the_big_screen() {
    let desk = Desk::new();
    let app = App::start(&desk.path(""));
    app.add_class(&["Mei"]);
    let form = [("name", "real-game"), ("black", "computer-1")];
    let screen =
        (app.teacher.clone(), app.teacher.post("/classes/3B/games/one", &form).next_page());
    let before = play(&screen, "h2-e2");
    let watch = format!("{}/state?seen={}", screen.1, before["version"].as_str().unwrap());
    let after = app.teacher.get(&watch).json();
    assert!(after["mayMove"] == true && after["pieces"] != before["pieces"]);
}
