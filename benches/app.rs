//! Times the app's pages for a class of 45 with 16 weeks of marks, and 45 hand-ins at once.

#[expect(dead_code, reason = "the tests use the rest")]
#[path = "../tests/suite/http.rs"]
mod http;

use std::process::{Command, ExitCode};
use std::sync::Barrier;
use std::time::Instant;

use http::{App, Reply, between};

const STUDENTS: usize = 45;
const WEEKS: usize = 16;
const ROUNDS: usize = 15;
const MOST_MILLISECONDS: f64 = 100.0;

/// Prints the median, first and worst times, and returns the median.
fn time(name: &str, mut request: impl FnMut() -> Reply) -> f64 {
    let once = |_| {
        let start = Instant::now();
        request().ok();
        start.elapsed().as_secs_f64() * 1e3
    };
    let mut times = Vec::from_iter((0..ROUNDS).map(once));
    times.sort_by(f64::total_cmp);
    println!("{name:<28}{:>7.1} ms, at worst{:>7.1}", times[ROUNDS / 2], times[ROUNDS - 1]);
    times[ROUNDS / 2]
}

/// Returns the last week's query.
fn fill_term(app: &App, names: &[String]) -> String {
    app.add_class(&Vec::from_iter(names.iter().map(String::as_str)));
    let week = |number: usize| {
        let (piece, seed) =
            (["horse", "cannon", "elephant", "soldier"][number % 4], number.to_string());
        let week = app.assign(&[
            ("mode", "make"),
            ("piece", piece),
            ("kind", "proposals"),
            ("seed", &seed),
        ]);
        for pupil in 1..=names.len() {
            let path = format!("/week/mark{week}&pupil={pupil}");
            let copy = between(&app.teacher.get(&path).ok(), "copy=", "\"").to_owned();
            let wrong = Vec::from_iter(
                (0..pupil % 7).map(|step| format!("is{}", (pupil * number + step * 3) % 20)),
            );
            app.teacher
                .post(
                    &path,
                    &Vec::from_iter(
                        wrong.iter().map(|it| (&**it, "wrong")).chain([("copy", &*copy)]),
                    ),
                )
                .ok();
        }
        week
    };
    Vec::from_iter((0..WEEKS).map(week)).pop().unwrap_or_default()
}

/// Every child answers 20 questions and hands in, all at the same moment. Returns the slowest reply.
fn hand_in(app: &App) -> f64 {
    let week = app.assign(&[
        ("mode", "make"),
        ("piece", "horse"),
        ("kind", "proposals"),
        ("name", "shared"),
    ]);
    let ((device, link), bell) = (app.share(&week, "practice"), Barrier::new(STUDENTS));
    let child = |pupil: usize| {
        let own = device.with_cookie_of(&device.post(&link, &[("pupil", &pupil.to_string())]));
        let send = |question: usize| {
            bell.wait();
            let (start, place) = (Instant::now(), question.to_string());
            let answer = [("question", &*place), ("attempt", "0"), ("answer", "pass clear")];
            own.post(
                &format!("{link}{pupil}"),
                if question < 20 { &answer } else { &[("done", "yes")] },
            )
            .ok();
            start.elapsed().as_secs_f64() * 1e3
        };
        (0..=20).map(send).fold(0.0, f64::max)
    };
    std::thread::scope(|scope| {
        let children =
            Vec::from_iter((1..=STUDENTS).map(|pupil| scope.spawn(move || child(pupil))));
        children.into_iter().map(|it| it.join().unwrap_or(f64::NAN)).fold(0.0, f64::max)
    })
}

fn main() -> Result<ExitCode, Box<dyn std::error::Error>> {
    let (folder, names) =
        (tempfile::tempdir()?, Vec::from_iter((1..=STUDENTS).map(|it| format!("Pupil {it}"))));
    let week = fill_term(&App::start(folder.path()), &names);
    let (start, app) = (Instant::now(), App::start(folder.path()));
    println!(
        "Starting, to the first page: {:.0} ms. Medians of {ROUNDS}:",
        start.elapsed().as_secs_f64() * 1e3
    );
    let pages = "/ /class /class/students /class/progress /lessons /lessons/make /lessons/mix /editor /week /week/mark /week/doubts /week/report /week/slips";
    let mut medians = Vec::from_iter(
        pages
            .split(' ')
            .map(|page| time(page, || app.teacher.get(&format!("{page}{week}&pupil=1")))),
    );
    for key in ["", "yes"] {
        let name = if key.is_empty() { "45 copies to print" } else { "45 keys to print" };
        medians.push(time(name, || app.teacher.get(&format!("/week/print{week}&key={key}"))));
    }
    let posts: [(_, _, &[_]); 3] = [
        ("preview of a lesson", "/lessons/preview", &[("from", "review")]),
        (
            "preview of new exercises",
            "/lessons/preview",
            &[
                ("mode", "make"),
                ("piece", "horse"),
                ("kind", "proposals"),
                ("kind", "tour"),
                ("level", "hard"),
            ],
        ),
        (
            "the editor's answer",
            "/editor/check",
            &[
                ("frame", "{}"),
                ("exercise", r#"{"pieces": "e4 rH, e5 bS", "destinations": {"from": "e4"}}"#),
            ],
        ),
    ];
    medians.extend(posts.map(|(name, path, fields)| time(name, || app.teacher.post(path, fields))));

    let slowest = hand_in(&app);
    drop(app);
    let mut progress = Command::new(env!("CARGO_BIN_EXE_xqsheet"));
    let term: serde_json::Value = serde_json::from_slice(
        &progress
            .arg("progress")
            .arg(folder.path().join("3B.xqclass"))
            .args(["--format", "json"])
            .output()?
            .stdout,
    )?;
    let is_whole = |it: &&serde_json::Value| {
        it["results"][WEEKS]["out_of"] == 20 && it["results"][WEEKS]["score"].as_f64() > Some(0.0)
    };
    let stored = term["students"].as_array().into_iter().flatten().filter(is_whole).count();
    println!(
        "Hand-ins at once: {stored} of {STUDENTS} stored; the slowest reply took {slowest:.0} ms."
    );
    Ok(ExitCode::from(u8::from(
        stored < STUDENTS || medians.iter().any(|it| *it > MOST_MILLISECONDS),
    )))
}
