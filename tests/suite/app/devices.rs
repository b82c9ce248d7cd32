//! Children's devices, through restarts, wrong names and kills. The browser tests drop the network.

use std::sync::Mutex;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::SeqCst;

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use serde_json::{Value, json};

use crate::app::guards::{classroom, scores};
use crate::support::http::{App, Client, Reply, between};
use crate::support::{Desk, assert_has};

pub fn answer(device: &Client, page: &str, question: &str, attempt: &str, answer: &str) -> Reply {
    let fields = [("question", question), ("attempt", attempt), ("answer", answer)];
    device.post(&format!("{page}/try"), &fields)
}

pub fn questions(device: &Client, page: &str) -> Value {
    let text = device.get(page).ok();
    let data = between(&text, "application/json\">", "</script>");
    serde_json::from_str::<Value>(data).unwrap()["questions"].take()
}

#[test]
fn after_a_restart_one_tap_resumes_the_link_and_each_child_goes_on() {
    let (desk, app, assignment) = classroom();
    let (device, link) = app.share(&assignment, "practice");
    let student = &app.students()[0];
    let (mei, page) = (device.sitting_as(student, &link), format!("{link}{student}"));
    answer(&mei, &page, "0", "0", "yes").ok();
    answer(&mei, &page, "0", "1", "no").ok();
    drop(app);
    let app = App::start(&desk.path("club"));
    assert_has(&app.teacher.get(&assignment).ok(), &["Resume: "]);
    assert!(mei.try_send("GET", &page, b"").is_none_or(|reply| reply.status != 200));
    let (again, same_link) = app.share(&assignment, "practice");
    assert_eq!(same_link, link);
    // Another test may have taken the port meanwhile.
    let mei = Client { host: again.host, ..mei };
    assert_eq!(questions(&mei, &page)[0]["tries"].as_array().unwrap().len(), 2);
    app.teacher.post(&format!("{assignment}/students/{student}/unlock"), &[]).ok();
    answer(&mei, &page, "1", "0", "b2 c1").ok();
    assert_eq!(scores(&desk), json!([1.0, null]));
}

#[test]
fn the_next_child_cannot_answer_as_the_last_and_a_wrong_name_is_taken_back() {
    let (desk, app, assignment) = classroom();
    let (device, link) = app.share(&assignment, "practice");
    let students = app.students();
    let [mei, jun] = [0, 1].map(|place| format!("{link}{}", students[place]));
    let tablet = device.sitting_as(&students[0], &link);
    answer(&tablet, &mei, "0", "0", "no").ok();
    tablet.post(&format!("{mei}/leave"), &[]).ok();
    assert_eq!(device.post(&link, &[("student", &students[0])]).status, 422);
    assert_eq!(answer(&tablet, &mei, "1", "0", "a1").status, 422);
    assert!(!tablet.get(&mei).ok().contains("application/json"));

    tablet.post(&link, &[("student", &students[1])]).ok();
    answer(&tablet, &jun, "0", "0", "no").ok();
    assert_eq!(scores(&desk), json!([1.0, 1.0]));
    tablet.post(&format!("{jun}/not-me"), &[]).ok();
    assert_eq!(scores(&desk), json!([1.0, null]));
    assert_eq!(questions(&device.sitting_as(&students[1], &link), &jun)[0]["tries"], json!([]));
}

#[test]
fn a_tick_box_assignment_asks_for_no_reasons_on_a_tablet() {
    let (_desk, app, _) = classroom();
    for (layout, parts, child) in [("grid", 1, 0), ("standard", 2, 1)] {
        let fields =
            [("from", "horse-leg"), ("variants", "1"), ("layout", layout), ("name", layout)];
        let (device, link) = app.share(&app.assign(&fields), "practice");
        let student = &app.students()[child];
        let all = questions(&device.sitting_as(student, &link), &format!("{link}{student}"));
        assert_eq!(all[1]["form"]["parts"].as_array().unwrap().len(), parts);
    }
}

#[test]
fn every_answer_that_was_acknowledged_outlives_kills_at_random_moments() {
    const QUESTIONS: usize = 6;
    let moves = "- {pieces: e4 rH, proposals: [e4-f6]}\n".repeat(QUESTIONS);
    let desk = Desk::with("club/six.yaml", format!("exercises:\n{moves}"));
    let mut app = App::start(&desk.path("club"));
    let names = Vec::from_iter((0..45).map(|number| format!("Child {number}")));
    app.add_class(&Vec::from_iter(names.iter().map(String::as_str)));
    let assignment = app.assign(&[("from", "six.yaml"), ("variants", "1")]);
    let (device, link) = app.share(&assignment, "practice");
    let students = app.students();
    let mut devices = Vec::from_iter(students.iter().map(|it| device.sitting_as(it, &link)));
    // Each child's answers spell their number, so that one in another's place would show.
    let given = |child: usize, question: usize| ["no", "yes"][child >> question & 1];
    let acknowledged = Vec::from_iter(students.iter().map(|_| AtomicUsize::new(0)));
    let total = || acknowledged.iter().map(|it| it.load(SeqCst)).sum::<usize>();
    let mut dice = ChaCha8Rng::seed_from_u64(1);
    let mut kills = 0;
    while total() < 45 * QUESTIONS {
        let last = (total() + 1 + dice.next_u32() as usize % 40).min(45 * QUESTIONS);
        let delay = std::time::Duration::from_micros(dice.next_u64() % 9000);
        let running = Mutex::new(Some(app));
        std::thread::scope(|scope| {
            for (child, device) in devices.iter().enumerate() {
                let (done, running) = (&acknowledged[child], &running);
                let path = format!("{link}{}/try", students[child]);
                let device = device.with("Content-Type: application/x-www-form-urlencoded");
                scope.spawn(move || {
                    for question in done.load(SeqCst)..QUESTIONS {
                        let body = format!(
                            "question={question}&attempt=0&answer={}",
                            given(child, question)
                        );
                        let Some(reply) = device.try_send("POST", &path, body.as_bytes()) else {
                            return;
                        };
                        assert_eq!(reply.status, 200);
                        done.fetch_add(1, SeqCst);
                        if total() >= last {
                            std::thread::sleep(delay);
                            // Dropping it kills it.
                            drop(running.lock().unwrap().take());
                        }
                    }
                });
            }
        });
        drop(running);
        kills += 1;
        app = App::start(&desk.path("club"));
        let host = app.share(&assignment, "practice").0.host;
        devices.iter_mut().for_each(|device| device.host.clone_from(&host));
    }
    assert!(kills >= 6, "{kills}");
    for (child, device) in devices.iter().enumerate() {
        let all = questions(device, &format!("{link}{}", students[child]));
        for question in 0..QUESTIONS {
            let tries = all[question]["tries"].as_array().unwrap();
            let tries = Vec::from_iter(tries.iter().map(|it| it["answer"][0].as_str().unwrap()));
            assert_eq!(tries, [given(child, question)], "child {child}, question {question}");
        }
    }
}
