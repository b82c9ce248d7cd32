//! Times the app for a teacher with 20 classes of 45 and 16 weeks of marks: its start, its pages,
//! 45 hand-ins at once, a class's games, and a child's answers during a long scan. Then the pages of
//! a class with ten times the weeks.

#[expect(dead_code, reason = "the tests use the rest")]
#[path = "../tests/suite/support/http.rs"]
mod http;

use std::path::Path;
use std::process::{Command, ExitCode};
use std::sync::Barrier;
use std::time::{Duration, Instant};

use http::{App, Client, Reply, between};
use xqsheet::{Class, ClassSet, Job, Kind, Request};

type Fallible<T> = Result<T, Box<dyn std::error::Error>>;

const CLASSES: usize = 20;
const STUDENTS: usize = 45;
const WEEKS: usize = 16;
const QUESTIONS: usize = 20;
const ROUNDS: usize = 15;
const MOST_MILLISECONDS: f64 = 100.0;
const MOST_REPLY_MILLISECONDS: f64 = 1000.0;
const MOST_START_SECONDS: f64 = 0.3;
const MOST_START_MEGABYTES: u64 = 60;
const SAVED_PAGES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/saved/page-1");

fn milliseconds(request: impl FnOnce() -> Reply) -> f64 {
    let start = Instant::now();
    request().ok();
    start.elapsed().as_secs_f64() * 1e3
}

/// Prints the median and worst times, and returns the median.
fn report(name: &str, mut times: Vec<f64>) -> f64 {
    times.sort_by(f64::total_cmp);
    let median = times[times.len() / 2];
    println!("{name:<32}{median:>7.1} ms, at worst{:>7.1}", times[times.len() - 1]);
    median
}

fn time(name: &str, request: impl Fn() -> Reply) -> f64 {
    report(name, (0..ROUNDS).map(|_| milliseconds(&request)).collect())
}

/// Makes the classes, of which 3B is one. Returns the address of its last assignment.
fn fill_folder(folder: &Path, classes: usize, weeks: usize) -> Fallible<String> {
    let job = Job::default();
    let names = Vec::from_iter((1..=STUDENTS).map(|number| format!("Child {number}")));
    let names = Vec::from_iter(names.iter().map(String::as_str));
    let class = Class::create(folder.join("3B.xqclass"))?;
    class.enrol(&names)?;
    let mut address = String::new();
    for week in 0..weeks {
        let piece = [Kind::Horse, Kind::Cannon, Kind::Elephant, Kind::Soldier][week % 4];
        let sheets = ClassSet::generate("", &Request::new(&[piece], week as u64), &names, &job)?;
        let key = class.assign(&format!("Week {week}"), &sheets)?;
        let row = |(place, name): (usize, &&str)| {
            format!("{name},{} {}\n", 1 + (place + week) % 6, 7 + place % 5)
        };
        let table =
            format!("student,wrong\n{}", String::from_iter(names.iter().enumerate().map(row)));
        class.record_table(key, "marks.csv", table.as_bytes(), &job)?;
        address = format!("/classes/3B/assignments/{key}");
    }
    for number in 1..classes {
        std::fs::copy(folder.join("3B.xqclass"), folder.join(format!("{number}.xqclass")))?;
    }
    Ok(address)
}

/// Seconds of CPU and peak megabytes so far, which Linux alone tells.
fn usage(app: &App) -> Option<(f64, u64)> {
    let read = |name| std::fs::read_to_string(format!("/proc/{}/{name}", app.process())).ok();
    let stat = read("stat")?;
    let ticks: f64 = stat.split(' ').skip(13).take(2).flat_map(str::parse::<f64>).sum();
    let kilobytes: u64 = between(&read("status")?, "VmHWM:", "kB").trim().parse().ok()?;
    Some((ticks / 100.0, kilobytes / 1024))
}

fn starts_lightly(folder: &Path) -> (App, bool) {
    let start = Instant::now();
    let app = App::start(folder);
    let seconds = start.elapsed().as_secs_f64();
    // Whatever it does in the background counts too.
    std::thread::sleep(Duration::from_secs(2));
    let (cpu, megabytes) = usage(&app).unwrap_or((seconds, 0));
    println!("To the first page: {seconds:.2} s, {cpu:.2} s of CPU and {megabytes} MB.");
    (app, cpu <= MOST_START_SECONDS && megabytes <= MOST_START_MEGABYTES)
}

fn pages_are_quick(app: &App, assignment: &str) -> bool {
    println!("Medians of {ROUNDS}. A class's first page reads its term, and is the worst:");
    let student = format!("/students/{}", app.students()[0]);
    let general = ["/", "/lessons", "/lessons/make", "/lessons/mix", "/editor"];
    let of_class = ["/classes/3B", "/classes/3B/students", "/classes/3B/progress"];
    let mut medians = Vec::new();
    for page in general.into_iter().chain(of_class) {
        medians.push(time(page, || app.teacher.get(page)));
    }
    for page in ["", &student, "/doubts", "/report", "/slips", "/print", "/print?key=true"] {
        let name = format!("assignment{}", page.trim_end_matches(|c: char| c.is_ascii_digit()));
        medians.push(time(&name, || app.teacher.get(&format!("{assignment}{page}"))));
    }
    let hard = [
        ("mode", "make"),
        ("piece", "horse"),
        ("kind", "proposals"),
        ("kind", "tour"),
        ("level", "hard"),
    ];
    let board = r#"{"pieces": "e4 rH, e5 bS", "destinations": {"from": "e4"}}"#;
    medians.extend([
        time("preview of a lesson", || app.teacher.post("/lessons/preview", &[("from", "review")])),
        time("preview of new exercises", || app.teacher.post("/lessons/preview", &hard)),
        time("the editor's answer", || {
            app.teacher.post("/editor/check", &[("frame", "{}"), ("exercise", board)])
        }),
    ]);
    medians.iter().all(|median| *median <= MOST_MILLISECONDS)
}

/// Lets each child pick their name on another device.
fn unlock_everyone(app: &App) {
    for student in app.students() {
        app.teacher.post(&format!("/classes/3B/games/players/{student}/unlock"), &[]).ok();
    }
}

/// Shares a new assignment. Returns its address, and each child's device with its page.
fn seated_class(app: &App, name: &str) -> (String, Vec<(Client, String)>) {
    unlock_everyone(app);
    let assignment =
        app.assign(&[("mode", "make"), ("piece", "horse"), ("kind", "proposals"), ("name", name)]);
    let (device, link) = app.share(&assignment, "practice");
    let seat = |student: &String| (device.sitting_as(student, &link), format!("{link}{student}"));
    (assignment, app.students().iter().take(STUDENTS).map(seat).collect())
}

fn answer((device, page): &(Client, String), question: usize) -> f64 {
    let fields = [("question", &*question.to_string()), ("attempt", "0"), ("answer", "pass clear")];
    milliseconds(|| device.post(&format!("{page}/try"), &fields))
}

/// Every child answers each question at the same moment, and then hands in.
fn stores_every_hand_in(app: &App) -> bool {
    let (assignment, children) = seated_class(app, "At once");
    let bell = Barrier::new(STUDENTS);
    let work = |child: &(Client, String)| {
        let at_the_bell = |question| {
            bell.wait();
            answer(child, question)
        };
        let times = Vec::from_iter((0..QUESTIONS).map(at_the_bell));
        child.0.post(&format!("{}/hand-in", child.1), &[]).ok();
        times
    };
    let times = std::thread::scope(|scope| {
        let threads = Vec::from_iter(children.iter().map(|child| scope.spawn(|| work(child))));
        threads.into_iter().flat_map(|it| it.join().unwrap_or_default()).collect()
    });
    report("45 answers at the same moment", times);
    let stored = app.teacher.get(&assignment).ok().matches(&format!("/{QUESTIONS}</bdi>")).count();
    println!("{stored} of {STUDENTS} papers were stored whole.");
    stored == STUDENTS
}

/// The scan is of another assignment of the same class.
fn answers_during_a_scan(app: &App, folder: &Path) -> Fallible<bool> {
    let (_, children) = seated_class(app, "Meanwhile");
    let table = folder.join("marks.csv");
    std::fs::write(&table, "student,sheet,wrong\nChild 1,03,none")?;
    let mut grade = Command::new(env!("CARGO_BIN_EXE_xqsheet"));
    grade
        .arg("grade")
        .arg(format!("{SAVED_PAGES}/week1"))
        .arg(table)
        .args(["--date", "2999-01-01"]);
    grade.arg("--class").arg(folder.join("3B.xqclass")).output()?;
    let latest = between(&app.teacher.get("/classes/3B").ok(), "/assignments/", "\"").to_owned();
    let pdf = std::fs::read(format!("{SAVED_PAGES}/week1.pdf"))?;
    let pile = [("five-pages.pdf", pdf.as_slice()); 100];
    let mut times = Vec::new();
    let scan_ms = std::thread::scope(|scope| {
        let upload =
            || app.teacher.upload(&format!("/classes/3B/assignments/{latest}/photos"), &[], &pile);
        let scan = scope.spawn(move || milliseconds(upload));
        while !scan.is_finished() {
            times.push(answer(
                &children[times.len() % STUDENTS],
                times.len() / STUDENTS % QUESTIONS,
            ));
            std::thread::sleep(Duration::from_millis(100));
        }
        scan.join().unwrap_or(f64::NAN)
    });
    println!(
        "500 pages were scanned in {:.1} s, with {} answers meanwhile.",
        scan_ms / 1e3,
        times.len()
    );
    let is_quick = scan_ms.is_finite() && times.iter().all(|time| *time <= MOST_MILLISECONDS);
    report("an answer during the scan", times);
    Ok(is_quick)
}

/// At the bell, each of 22 pairs makes a move, which the other's device is waiting for.
fn moves_show_quickly(app: &App) -> bool {
    const MOVES: [&str; 4] = ["b0-c2", "b9-c7", "c2-b0", "c7-b9"];
    let state = |(device, page): &(Client, String), seen: &str| {
        device.get(&format!("{page}/state?wait=true&seen={seen}")).json()
    };
    let mut children = app.pair("first-game", &[]);
    children.sort_by_cached_key(|child| {
        let table = state(child, "");
        (table["game"].as_i64(), table["mayMove"] != true)
    });
    let pairs = children.chunk_by(|a, b| state(a, "")["game"] == state(b, "")["game"]);
    let pairs = Vec::from_iter(pairs.filter(|it| it.len() == 2));
    let bell = Barrier::new(pairs.len());
    let one_move = |pair: &[(Client, String)], count: usize| {
        let (mover, waiter) = (&pair[count % 2], &pair[1 - count % 2]);
        let seen = state(waiter, "");
        let [game, revision] = ["game", "revision"].map(|key| seen[key].to_string());
        std::thread::scope(|scope| {
            let shown = scope.spawn(|| {
                let now = state(waiter, seen["version"].as_str().unwrap_or_default());
                (now["mayMove"] == true).then(Instant::now)
            });
            std::thread::sleep(Duration::from_millis(200));
            bell.wait();
            let start = Instant::now();
            let fields = [("game", &*game), ("revision", &revision), ("move", MOVES[count % 4])];
            mover.0.post(&format!("{}/move", mover.1), &fields).ok();
            shown
                .join()
                .ok()
                .flatten()
                .map_or(f64::INFINITY, |end| (end - start).as_secs_f64() * 1e3)
        })
    };
    let times: Vec<f64> = std::thread::scope(|scope| {
        let play = |pair| scope.spawn(move || Vec::from_iter((0..40).map(|it| one_move(pair, it))));
        let threads = Vec::from_iter(pairs.iter().copied().map(play));
        threads.into_iter().flat_map(|it| it.join().unwrap_or(vec![f64::INFINITY])).collect()
    });
    let is_quick = times.iter().all(|time| *time <= 2.0 * MOST_MILLISECONDS);
    report(&format!("a move in one of {} games", pairs.len()), times);
    is_quick
}

/// At the bell, every child moves against the strongest opponent, and waits for its reply.
fn the_computer_replies_quickly(app: &App) -> bool {
    unlock_everyone(app);
    let mut children = app.pair("real-game", &[("strength", "3"), ("agreed", &last_game(app))]);
    children.truncate(STUDENTS - 1);
    let bell = Barrier::new(children.len());
    let turn = |(device, page): &(Client, String), mv: &str| {
        let seen = device.get(&format!("{page}/state")).json();
        let [game, revision] = ["game", "revision"].map(|key| seen[key].to_string());
        bell.wait();
        milliseconds(|| {
            let fields = [("game", &*game), ("revision", &revision), ("move", mv)];
            let moved = device.post(&format!("{page}/move"), &fields).json();
            let version = moved["version"].as_str().unwrap_or_default();
            device.get(&format!("{page}/state?wait=true&seen={version}"))
        })
    };
    let times: Vec<f64> = std::thread::scope(|scope| {
        let play =
            |child| scope.spawn(move || ["b0-c2", "h0-g2", "a0-a1"].map(|it| turn(child, it)));
        let threads = Vec::from_iter(children.iter().map(play));
        threads.into_iter().flat_map(|it| it.join().unwrap_or([f64::INFINITY; 3])).collect()
    });
    let is_quick = times.iter().all(|time| *time <= MOST_REPLY_MILLISECONDS);
    report("strength 3, in 44 games", times);
    is_quick
}

/// What agrees to ending the games that are going on.
fn last_game(app: &App) -> String {
    let form = [("name", "real-game"), ("student", &app.students()[0])];
    between(&app.teacher.post("/classes/3B/games", &form).body, "\"agreed\":\"", "\"").to_owned()
}

/// Each page is opened once, in an app that has read nothing yet.
fn a_long_class_opens_quickly() -> Fallible<bool> {
    let folder = tempfile::tempdir()?;
    let assignment = fill_folder(folder.path(), 1, 10 * WEEKS)?;
    let report = format!("{assignment}/report");
    println!("A class of {} weeks, each page in a new app:", 10 * WEEKS);
    let mut times = Vec::new();
    for page in ["/classes/3B", &assignment, &report, "/classes/3B/progress", "/classes/3B/backup"]
    {
        let app = App::start(folder.path());
        times.push(milliseconds(|| app.teacher.get(page)));
        let megabytes = usage(&app).map_or(0, |(_, megabytes)| megabytes);
        println!("{page:<56}{:>7.1} ms and {megabytes} MB", times[times.len() - 1]);
    }
    Ok(times[..2].iter().all(|time| *time <= 3.0 * MOST_MILLISECONDS))
}

fn main() -> Fallible<ExitCode> {
    let folder = tempfile::tempdir()?;
    let assignment = fill_folder(folder.path(), CLASSES, WEEKS)?;
    let (app, is_light) = starts_lightly(folder.path());
    let goals = [
        is_light,
        pages_are_quick(&app, &assignment),
        stores_every_hand_in(&app),
        moves_show_quickly(&app),
        the_computer_replies_quickly(&app),
        answers_during_a_scan(&app, folder.path())?,
        a_long_class_opens_quickly()?,
    ];
    Ok(ExitCode::from(u8::from(goals.contains(&false))))
}
