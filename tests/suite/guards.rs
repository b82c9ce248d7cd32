//! Who can reach what in the app. The browser tests cover what it does for them.

use std::net::TcpStream;

use serde_json::{Value, json};

use crate::http::{App, Client, between};
use crate::support::{Desk, assert_has, project};

const SHEET: &str = "exercises:
- {pieces: 'e4 rH, e5 bS', proposals: [e4-f6], ask: [result], title: One, lesson: SECRET, explanation: SECRET}
- {pieces: 'a0 rH', destinations: {from: a0}, title: Two}";

/// Mei and Jun, with one assignment.
fn classroom() -> (Desk, App, String) {
    let desk = Desk::with("club/two.yaml", SHEET);
    let app = App::start(&desk.path("club"));
    app.add_class(&["Mei", "Jun"]);
    let week = app.assign(&[("from", "two.yaml"), ("variants", "1")]);
    (desk, app, week)
}

/// Every address that the source names.
fn routes() -> Vec<String> {
    let source = std::fs::read_to_string(project("src/serve/routes.rs")).unwrap();
    let mut all = Vec::from_iter(
        source.split('"').skip(1).filter(|it| it.starts_with('/')).map(str::to_owned),
    );
    assert!(all.len() > 40);
    all.push("/static/editor.js".into());
    all
}

fn scores(desk: &Desk) -> Value {
    let term = desk.run("progress club/3B.xqclass --format json").json();
    term["students"]
        .as_array()
        .unwrap()
        .iter()
        .map(|it| it["results"][0]["score"].as_f64())
        .collect()
}

fn sit(device: &Client, link: &str, pupil: &str) -> Client {
    device.with_cookie_of(&device.post(link, &[("pupil", pupil)]))
}

#[test]
fn no_address_answers_without_the_token_or_to_a_foreign_host_or_origin() {
    let (desk, app, week) = classroom();
    assert!(app.address.starts_with("http://127.0.0.1:"));
    let (stranger, before) =
        (Client::of(&app.address).0, std::fs::read(desk.path("club/3B.xqclass")).unwrap());
    let guesser = stranger.with(&format!("{}x", app.teacher.headers[0]));
    for path in routes().iter().map(|it| format!("{it}{week}&pupil=1&token=")) {
        for (client, status) in
            [(&stranger, 401), (&guesser, 401), (&app.teacher.with("Host: other.example"), 403)]
        {
            let replies = [client.get(&path), client.post(&path, &[("name", "x")])];
            assert!(
                replies.iter().all(|it| it.status == status && !it.body.contains("Mei")),
                "{path}"
            );
        }
        for header in [
            "Origin: http://other.example",
            "Origin: null",
            "Origin: http://127.0.0.1:1",
            "Sec-Fetch-Site: same-site",
        ] {
            assert_eq!(
                app.teacher.with(header).post(&path, &[("name", "x")]).status,
                403,
                "{path}"
            );
        }
    }
    assert!(before == std::fs::read(desk.path("club/3B.xqclass")).unwrap());
    let opened = stranger.get(&Client::of(&app.address).1);
    assert_has(
        &opened.head,
        &["HttpOnly; SameSite=Strict", "default-src 'none'", "frame-ancestors 'none'"],
    );
    assert_ne!(
        between(&app.address, "=", "\n"),
        between(&App::start(&desk.path("other")).address, "=", "\n")
    );
}

#[test]
fn no_name_leads_out_of_the_folder_and_no_odd_field_breaks_a_page() {
    let (desk, app, week) = classroom();
    desk.write("outside.yaml", SHEET);
    for path in [
        "/editor?from=../outside.yaml",
        "/lessons/board?sheet=..%5Coutside.yaml",
        "/class/backup?class=../club/3B",
        "/static/../outside.yaml",
    ] {
        assert_eq!(app.teacher.get(path).status, 404, "{path}");
    }
    for name in ["../up", "a\\b", "CON", "c:", ".hidden", "TWO", ""] {
        assert_eq!(
            app.teacher
                .post("/lessons/save", &[("from", "horse"), ("name", name), ("title", "two")])
                .status,
            422,
            "{name}"
        );
    }
    assert_eq!(
        [desk.list(""), desk.list("club")],
        [["club", "outside.yaml"], ["3B.xqclass", "two.yaml"]]
    );
    let names =
        "pupil copy label from seed count exercise frame sheet date rows names question answer"
            .split(' ');
    for value in
        ["", "1", "-1", "{}", "{\"exercises\": [1], \"pieces\": 2}", "99999999999999999999"]
    {
        let fields = Vec::from_iter(names.clone().map(|name| (name, value)));
        for path in routes()
            .iter()
            .filter(|it| !it.ends_with("delete") && !it.ends_with("erase"))
            .map(|it| format!("{it}{week}"))
        {
            assert!(
                [app.teacher.get(&path), app.teacher.post(&path, &fields)]
                    .iter()
                    .all(|it| (200..500).contains(&it.status)),
                "{path} {value}"
            );
        }
    }
}

#[test]
fn a_shared_link_reaches_one_thing_and_ends_when_it_is_stopped() {
    let (_desk, app, week) = classroom();
    let ((child, link), (phone, other_link)) =
        (app.share(&week, "practice"), app.share(&week, "photos"));
    assert_has(&child.get(&link).ok(), &["Mei", "Jun"]);
    assert!(!phone.get(&other_link).ok().contains("Mei"));
    for (device, own) in [(&child, &link), (&phone, &other_link)] {
        let device = device.with(&app.teacher.headers[0]);
        for path in routes()
            .iter()
            .filter(|it| *it != "/")
            .flat_map(|it| [format!("{it}{week}"), format!("{own}{}{week}", &it[1..])])
        {
            assert_eq!(
                [device.get(&path).status, device.post(&path, &[("pupil", "1")]).status],
                [404, 404],
                "{path}"
            );
        }
        assert_eq!(device.with("Host: other.example").get(own).status, 403);
        assert_eq!(
            device.with("Origin: http://other.example").post(own, &[("pupil", "1")]).status,
            403
        );
    }
    assert_eq!(
        [
            child.get(&other_link).status,
            child.get("/").status,
            phone.get(&format!("{other_link}1")).status
        ],
        [404; 3]
    );
    assert_eq!(child.with("Content-Length: 65537").send("POST", &link, "").status, 413);

    app.teacher.post(&format!("/week/unshare{week}"), &[("purpose", "practice")]).ok();
    while TcpStream::connect(&child.host).is_ok() {
        std::thread::yield_now();
    }
    phone.get(&other_link).ok();
    let statuses = (0..6_001).map(|_| phone.get(&format!("{other_link}static/icon.svg")).status);
    assert!(statuses.into_iter().any(|it| it == 429));
}

#[test]
fn a_shared_page_holds_no_answer_and_only_the_first_try_counts() {
    let (desk, app, week) = classroom();
    let (device, link) = app.share(&week, "practice");
    let (mei, page) = (sit(&device, &link, "1"), format!("{link}1"));
    let data = |text: String| {
        serde_json::from_str::<Value>(between(&text, "application/json\">", "</script>")).unwrap()
    };
    let questions = data(mei.get(&page).ok())["questions"].take();
    let keys = Vec::from_iter(questions[1].as_object().unwrap().keys());
    assert_eq!(
        json!(keys),
        json!([
            "label",
            "title",
            "after",
            "questionHtml",
            "move",
            "svg",
            "area",
            "pieces",
            "form",
            "strings",
            "tries"
        ])
    );
    assert!(["SECRET", "blocks", "b2"].iter().all(|it| !questions.to_string().contains(it)));

    let attempt = |client: &Client, attempt, answer| {
        client.post(&page, &[("question", "0"), ("attempt", attempt), ("answer", answer)])
    };
    for _ in 0..2 {
        assert!(!attempt(&mei, "0", "pass").ok().contains("SECRET"));
    }
    assert_has(&attempt(&mei, "1", "fail").ok(), &["SECRET"]);
    attempt(&mei, "0", "fail").ok();
    assert_eq!(attempt(&mei, "0", "right").status, 404);
    mei.post(&page, &[("question", "1"), ("attempt", "0"), ("answer", "b2 c1")]).ok();
    assert_eq!(scores(&desk), json!([1.0, null]));

    let jun = sit(&device, &link, "2");
    for other in [&device, &jun] {
        assert!(!other.get(&page).ok().contains("application/json"));
        assert_eq!(
            [attempt(other, "0", "fail").status, other.post(&link, &[("pupil", "1")]).status],
            [422, 422]
        );
    }
    app.teacher.post(&format!("/week/release{week}"), &[("pupil", "1")]).ok();
    assert_eq!(
        data(sit(&device, &link, "1").get(&page).ok())["questions"][1]["tries"][0]["score"],
        1.0
    );
}

#[test]
fn the_app_and_the_commands_use_one_class_file_at_the_same_time() {
    let (desk, app, _) = classroom();
    desk.write("marks.csv", "student,wrong\nJun,2\nLan,none");
    desk.run("grade horse-leg marks.csv --class club/3B.xqclass --as typed").ok();
    assert_has(&app.teacher.get("/class?class=3B").ok(), &["typed", "Students: 3"]);
    desk.write("club/Odd.xqclass", "not a class");
    assert_has(&app.teacher.get("/").ok(), &["3B", "This is not a class file"]);
}
