//! Who can reach what in the app. The browser tests cover what it does for them.

use std::collections::BTreeSet;
use std::net::TcpStream;

use serde_json::{Value, json};

use crate::support::http::{App, Client, between};
use crate::support::{Desk, assert_has};

const SHEET: &str = "exercises:
- {pieces: 'e4 rH, e5 bS', proposals: [e4-f6], ask: [result], title: One, lesson: SECRET, explanation: SECRET}
- {pieces: 'a0 rH', destinations: {from: a0}, title: Two}";

/// Mei and Jun, with one assignment.
pub fn classroom() -> (Desk, App, String) {
    let desk = Desk::with("club/two.yaml", SHEET);
    let app = App::start(&desk.path("club"));
    app.add_class(&["Mei", "Jun"]);
    let assignment = app.assign(&[("from", "two.yaml"), ("variants", "1"), ("spares", "1")]);
    (desk, app, assignment)
}

/// Each student's first score in 3B.
pub fn scores(desk: &Desk) -> Value {
    let term = desk.run("progress club/3B.xqclass --format json").json();
    let students = term["students"].as_array().unwrap().iter();
    students.map(|it| it["results"][0]["score"].as_f64()).collect()
}

/// What the teacher can reach from the first page, once Mei has a mark. Every link must open.
struct Site {
    links: BTreeSet<String>,
    forms: BTreeSet<String>,
}

fn crawl(app: &App, assignment: &str) -> Site {
    let table = [("rows", "student,wrong\nMei,2")];
    app.teacher.upload(&format!("{assignment}/tables"), &table, &[]).ok();
    let mut site = Site { links: BTreeSet::from(["/".to_owned()]), forms: BTreeSet::new() };
    let mut waiting = vec!["/".to_owned()];
    while let Some(link) = waiting.pop() {
        let reply = app.teacher.get(&link);
        assert_eq!(reply.status, 200, "{link}");
        let page = reply.body.replace("&amp;", "&");
        let addresses = |attribute: &str| {
            let values = page.split(attribute).skip(1).map(|rest| rest.split('"').next().unwrap());
            Vec::from_iter(values.filter(|it| it.starts_with('/')).map(str::to_owned))
        };
        site.forms.extend(addresses("action=\""));
        for found in [addresses(" href=\""), addresses(" src=\"")].concat() {
            // One lesson and two weeks stand for the rest. A picture takes a browser.
            let is_other_lesson = found.contains("from=") || found.contains("sheet=");
            let is_other_week = found.contains("week=3") || found.ends_with("/picture");
            let is_wanted = (!is_other_lesson || found.contains("two.yaml")) && !is_other_week;
            if is_wanted && site.links.insert(found.clone()) {
                waiting.push(found);
            }
        }
    }
    site.forms.extend(["/lessons/preview", "/editor/check", "/work/1/cancel"].map(String::from));
    assert!(site.links.len() > 25 && site.forms.len() > 20, "{:?} {:?}", site.links, site.forms);
    site
}

#[test]
fn no_address_answers_without_the_token_or_to_a_foreign_host_or_origin() {
    let (desk, app, assignment) = classroom();
    assert!(app.address.starts_with("http://127.0.0.1:"));
    let site = crawl(&app, &assignment);
    let before = std::fs::read(desk.path("club/3B.xqclass")).unwrap();
    let stranger = Client::of(&app.address).0;
    let guesser = stranger.with(&format!("{}x", app.teacher.headers[0]));
    let elsewhere = app.teacher.with("Host: other.example");
    for path in
        site.links.iter().chain(&site.forms).map(String::as_str).chain(["/none", "/?token="])
    {
        for (client, status) in [(&stranger, 401), (&guesser, 401), (&elsewhere, 403)] {
            for reply in [client.get(path), client.post(path, &[("name", "x")])] {
                assert_eq!((reply.status, reply.body.contains("Mei")), (status, false), "{path}");
            }
        }
        for header in [
            "Origin: http://other.example",
            "Origin: null",
            "Origin: http://127.0.0.1:1",
            "Sec-Fetch-Site: same-site",
        ] {
            assert_eq!(app.teacher.with(header).post(path, &[("name", "x")]).status, 403, "{path}");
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
fn no_name_leads_out_of_the_folder() {
    let (desk, app, _) = classroom();
    desk.write("outside.yaml", SHEET);
    for path in [
        "/editor?from=../outside.yaml",
        "/lessons/board?sheet=..%5Coutside.yaml",
        "/classes/..%2Fclub%2F3B/backup",
        "/static/../outside.yaml",
        "/static/..%2Foutside.yaml",
    ] {
        assert_eq!(app.teacher.get(path).status, 404, "{path}");
    }
    for name in ["../up", "a\\b", "CON", "c:", ".hidden", "TWO", ""] {
        let fields = [("from", "horse"), ("name", name), ("title", "two")];
        assert_eq!(app.teacher.post("/lessons/save", &fields).status, 422, "{name}");
    }
    assert_eq!(desk.list(""), ["club", "outside.yaml"]);
    assert_eq!(desk.list("club"), ["3B.xqclass", "two.yaml"]);
}

#[test]
fn a_form_with_odd_fields_is_refused_in_a_sentence_and_changes_nothing() {
    let (desk, app, assignment) = classroom();
    let site = crawl(&app, &assignment);
    let before = std::fs::read(desk.path("club/3B.xqclass")).unwrap();
    let takes_fields =
        ["/classes", "/students", "/assign", "/save", "/retitle", "/check", "/preview"];
    let names = ["copy", "from", "seed", "count", "exercise", "frame", "sheet", "date", "student"];
    let forms = site.forms.iter().filter(|path| takes_fields.iter().any(|end| path.ends_with(end)));
    assert_eq!(forms.clone().count(), 8);
    for path in forms {
        for value in ["", "-1", "{\"exercises\": [1], \"pieces\": 2}x", "99999999999999999999"] {
            let reply = app.teacher.post(path, &names.map(|name| (name, value)));
            let said = serde_json::from_str::<Value>(&reply.body).unwrap()["said"][0].take();
            assert!([400, 404, 422].contains(&reply.status), "{path} {value}: {}", reply.status);
            assert!(said.as_str().unwrap().ends_with('.'), "{path} {value}: {said}");
        }
    }
    assert!(before == std::fs::read(desk.path("club/3B.xqclass")).unwrap());
}

#[test]
fn a_shared_link_reaches_one_thing_and_ends_when_it_is_stopped() {
    let (_desk, app, assignment) = classroom();
    let site = crawl(&app, &assignment);
    let (child, link) = app.share(&assignment, "practice");
    let (phone, other_link) = app.share(&assignment, "photos");
    assert_has(&child.get(&link).ok(), &["Mei", "Jun"]);
    assert!(!phone.get(&other_link).ok().contains("Mei"));
    for (device, own) in [(&child, &link), (&phone, &other_link)] {
        let device = device.with(&app.teacher.headers[0]);
        let teachers = site.links.iter().chain(&site.forms);
        for path in teachers.filter(|it| *it != "/" && !it.starts_with("/static/")) {
            for path in [path.clone(), format!("{own}{}", &path[1..])] {
                assert_eq!(device.get(&path).status, 404, "{path}");
                assert!([404, 405].contains(&device.post(&path, &[]).status), "{path}");
            }
        }
        assert_eq!(device.get(&format!("{own}static/editor.js")).status, 404);
        assert_eq!(device.with("Host: other.example").get(own).status, 403);
        assert_eq!(device.with("Origin: http://other.example").post(own, &[]).status, 403);
    }
    assert_eq!([child.get(&other_link).status, child.get("/").status], [404; 2]);
    assert_eq!(phone.get(&format!("{other_link}{}", app.students()[0])).status, 404);
    assert_eq!(child.with("Content-Length: 65537").send("POST", &link, b"").status, 413);

    app.teacher.post(&format!("{assignment}/shares/practice/stop"), &[]).ok();
    while TcpStream::connect(&child.host).is_ok() {
        std::thread::yield_now();
    }
    phone.get(&other_link).ok();
    let mut statuses =
        (0..6_001).map(|_| phone.get(&format!("{other_link}static/icon.svg")).status);
    assert!(statuses.any(|it| it == 429));
}

#[test]
fn a_shared_page_holds_no_answer_and_only_the_first_try_counts() {
    let (desk, app, assignment) = classroom();
    let students = app.students();
    let (device, link) = app.share(&assignment, "practice");
    let mei = device.sitting_as(&students[0], &link);
    let page = format!("{link}{}", students[0]);
    let questions_of = |client: &Client| {
        let text = client.get(&page).ok();
        let data = between(&text, "application/json\">", "</script>");
        serde_json::from_str::<Value>(data).unwrap()["questions"].take()
    };
    let questions = questions_of(&mei);
    let keys = Vec::from_iter(questions[1].as_object().unwrap().keys().map(String::as_str));
    assert_eq!(
        keys.join(" "),
        "label title after questionHtml move svg area pieces codes subject form movers strings tries result"
    );
    assert!(["SECRET", "blocks", "b2"].iter().all(|it| !questions.to_string().contains(it)));

    let attempt = |client: &Client, question, attempt, answer| {
        let fields = [("question", question), ("attempt", attempt), ("answer", answer)];
        client.post(&format!("{page}/try"), &fields)
    };
    for _ in 0..2 {
        assert!(!attempt(&mei, "0", "0", "pass").ok().contains("SECRET"));
    }
    assert_has(&attempt(&mei, "0", "1", "fail").ok(), &["SECRET"]);
    attempt(&mei, "0", "0", "fail").ok();
    assert_eq!(attempt(&mei, "1", "0", "right").status, 422);
    attempt(&mei, "1", "0", "b2 c1").ok();
    assert_eq!(scores(&desk), json!([1.0, null]));

    let jun = device.sitting_as(&students[1], &link);
    for other in [&device, &jun] {
        assert!(!other.get(&page).ok().contains("application/json"));
        assert_eq!(attempt(other, "0", "0", "fail").status, 422);
        assert_eq!(other.post(&format!("{page}/hand-in"), &[]).status, 422);
        assert_eq!(other.post(&link, &[("student", &students[0])]).status, 422);
    }
    app.teacher.post(&format!("{assignment}/students/{}/unlock", students[0]), &[]).ok();
    let questions = questions_of(&device.sitting_as(&students[0], &link));
    assert_eq!(questions[0]["tries"].as_array().unwrap().len(), 2);
    assert_eq!(questions[1]["tries"][0]["score"], 1.0);
}

#[test]
fn the_log_has_routes_and_no_name_or_secret() {
    let desk = Desk::with("club/two.yaml", SHEET);
    let mut command = desk.command("serve club --no-open --verbose --share-on 127.0.0.1");
    command.stderr(std::fs::File::create(desk.path("log")).unwrap());
    let app = App::from(command);
    app.add_class(&["Mei"]);
    let assignment = app.assign(&[("from", "two.yaml")]);
    let (device, link) = app.share(&assignment, "practice");
    device.get(&link).ok();
    app.teacher.post("/classes/3B/students", &[("student", "Mei"), ("id", "")]);
    let log = desk.read("log");
    assert_has(&log, &["/s/{secret}/", "/classes/{class}/students", "status=422", "namesake"]);
    for private in ["Mei", "3B", between(&link, "/s/", "/"), between(&app.address, "=", "\n")] {
        assert!(!log.contains(private), "{private} in {log}");
    }
}
