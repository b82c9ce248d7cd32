//! Times whole commands side by side. `benches/run` installs the peers and runs this.

use std::error::Error;
use std::path::Path;
use std::process::Command;
use std::time::Instant;
use std::{env, fs};

use serde::Deserialize;
use xqsheet::{
    Game, Kind, Move, Notation, Opponent, Piece, Point, Position, RuleSet, Side, Strength,
};

const ROUNDS: usize = 15;
const THOUSAND: &str = "render 1,000 students to HTML";
const WORD: &str = "render those 45 to Word";
const BOOK: &str = "render a book of 2,000";
const CHAPTERS: &str = "render its 20 chapters singly";
const MATES: &str = "compose 45 copies of six mates";
const GAMES: &str = "search 1,000 games";
const WEEK: &str = "write a week for 45 children";
const XQSHEET: &str = env!("CARGO_BIN_EXE_xqsheet");

type Fallible<T> = Result<T, Box<dyn Error>>;

#[derive(Deserialize)]
struct Sheet {
    exercises: Vec<Exercise>,
}

#[derive(Deserialize)]
struct Exercise {
    pieces: String,
    proposals: Vec<Proposal>,
}

#[derive(Deserialize)]
struct Proposal {
    r#move: String,
    expect: String,
}

/// The baseline: serde_yaml into plain typed structs, and nothing more.
fn parse_only(path: &str) -> Fallible<()> {
    let sheet: Sheet = serde_yaml::from_str(&fs::read_to_string(path)?)?;
    let size = |it: &Exercise| {
        it.pieces.len()
            + it.proposals.iter().map(|it| it.r#move.len() + it.expect.len()).sum::<usize>()
    };
    println!("{}", sheet.exercises.iter().map(size).sum::<usize>());
    Ok(())
}

/// Exercises of eight pieces and four proposals, each move of its piece's own shape.
fn workload(exercises: usize) -> String {
    let mut state: u64 = 1;
    let mut below = move |bound: usize| {
        state =
            state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (state >> 33) as usize % bound
    };
    let mut yaml = "exercises:\n".to_owned();
    for _ in 0..exercises {
        let (mut position, mut free): (Position, Vec<Point>) =
            (Position::default(), Point::all().collect());
        for index in 0..8 {
            let piece = Piece::new(
                [Side::Red, Side::Black][index % 2],
                [Kind::Horse, Kind::Chariot, Kind::Cannon][index % 3],
            );
            position.set(free.swap_remove(below(free.len())), Some(piece));
        }
        yaml += &format!("  - pieces: {position}\n    proposals:\n");
        for (from, _) in position.pieces().step_by(2) {
            let reason = |to: Point| position.check(Move::new(from, to)).reason().code();
            let candidates: Vec<Point> =
                Point::all().filter(|to| reason(*to) != "wrong-shape").collect();
            let to = candidates[below(candidates.len())];
            yaml += &format!("      - {{move: {from}-{to}, expect: {}}}\n", reason(to));
        }
    }
    yaml
}

/// Games of up to 120 moves between two beginners, in Chinese notation.
fn games(count: u64) -> Fallible<String> {
    let mut text = String::new();
    for seed in 0..count {
        let (mut game, opponent) =
            (Game::new(RuleSet::Standard), Opponent::new(Strength::One, seed));
        text += "[Game \"Chinese Chess\"]\n";
        for _ in 0..120 {
            let Some(mv) = opponent.choose(&game) else { break };
            let written = [Notation::Chinese, Notation::Coordinates]
                .map(|it| game.position().write_move(mv, it));
            text += &(written.into_iter().flatten().next().unwrap_or_default() + " ");
            game.play(mv).map_err(|refusal| refusal.code())?;
        }
        text += "*\n\n";
    }
    Ok(text)
}

struct Job {
    name: &'static str,
    words: Vec<String>,
    threads: &'static str,
    rounds: usize,
    seconds: Vec<f64>,
}

impl Job {
    fn new(name: &'static str, program: &[&str], arguments: &str) -> Self {
        let words =
            program.iter().copied().chain(arguments.split(' ')).map(str::to_owned).collect();
        Self { name, words, threads: "0", rounds: ROUNDS, seconds: Vec::new() }
    }

    /// For a long job that is here for its memory.
    fn once(self) -> Self {
        Self { rounds: 1, ..self }
    }

    fn five_times(self) -> Self {
        Self { rounds: 5, ..self }
    }

    fn on_one_core(self) -> Self {
        Self { threads: "1", ..self }
    }

    /// Runs the command behind `prefix`, and returns its standard error.
    fn run(&self, prefix: &[&str], folder: &Path) -> Fallible<String> {
        let words: Vec<&str> =
            prefix.iter().copied().chain(self.words.iter().map(String::as_str)).collect();
        let output = Command::new(words[0])
            .args(&words[1..])
            .env("RAYON_NUM_THREADS", self.threads)
            .current_dir(folder)
            .output()?;
        let errors = String::from_utf8_lossy(&output.stderr).into_owned();
        if output.status.success() {
            Ok(errors)
        } else {
            Err(format!("{}: {errors}", self.name).into())
        }
    }
}

fn main() -> Fallible<()> {
    if let [_, flag, path] = env::args().collect::<Vec<String>>().as_slice()
        && flag == "--parse-only"
    {
        return parse_only(path);
    }
    let folder = tempfile::tempdir()?;
    let large = workload(20_000);
    println!(
        "The 20,000 exercises take {:.1} MB. Medians of up to {ROUNDS} interleaved runs:\n",
        large.len() as f64 / 1e6
    );
    fs::write(folder.path().join("20000.yaml"), large)?;
    fs::write(folder.path().join("200000.yaml"), workload(200_000))?;
    fs::write(folder.path().join("board.fen"), "9/9/9/9/9/4Hp3/9/9/9/1R7 w - - 0 1\n")?;
    fs::write(folder.path().join("games.pgn"), games(1000)?)?;
    fs::create_dir(folder.path().join("many"))?;
    let small = workload(100);
    (0..200).try_for_each(|number| {
        fs::write(folder.path().join(format!("many/{number}.yaml")), &small)
    })?;

    let aliased = format!("title: &t Horses\nintro: *t\n{}", workload(240_000));
    println!("The aliased file takes {:.0} MB.", aliased.len() as f64 / 1e6);
    fs::write(folder.path().join("aliased.yaml"), aliased)?;
    for size in [1000, 3000] {
        let names: String = (0..size).map(|number| format!("Pupil {number}\n")).collect();
        fs::write(folder.path().join("names.txt"), names)?;
        let arguments =
            format!("generate --roster names.txt --variants 1000 --seed 1 --out class-{size}");
        Job::new("generate", &[XQSHEET], &arguments).run(&[], folder.path())?;
    }

    let chapters: String = (0..20).map(|it| format!("  - from: many/{it}.yaml\n")).collect();
    fs::write(folder.path().join("book.yaml"), format!("chapters:\n{chapters}"))?;
    let singly = "for it in $(seq 0 19); do \"$0\" render many/$it.yaml \"$@\" || exit; done";

    let names: String = (0..45).map(|number| format!("Pupil {number}\n")).collect();
    fs::write(folder.path().join("45.txt"), names)?;
    let week = "rm -rf week && \"$0\" course --week 14 --browser none --out week \
        && \"$0\" generate --from week/sheet.yaml --roster 45.txt --variants 1 --out week/class \
        && \"$0\" render week/class --out week \"$@\"";

    let capped = ["sh", "-c", "ulimit -v 1048576 && exec \"$0\" \"$@\"", XQSHEET];
    let this = env::current_exe()?.display().to_string();
    let mut jobs = vec![
        Job::new("serde_yaml, parsing only", &[&this], "--parse-only 20000.yaml"),
        Job::new("verify", &[XQSHEET], "verify 20000.yaml"),
        Job::new("verify, one core", &[XQSHEET], "verify 20000.yaml").on_one_core(),
        Job::new("verify, ten times the input", &[XQSHEET], "verify 200000.yaml").five_times(),
        Job::new("verify 200 files", &[XQSHEET], "verify many"),
        Job::new("verify 200 files, one core", &[XQSHEET], "verify many").on_one_core(),
        Job::new(
            "generate a class of 30",
            &[XQSHEET],
            "generate --variants 30 --seed 1 --out class --force",
        ),
        Job::new("render that class to HTML", &[XQSHEET], "render class --format html"),
        Job::new(
            "generate a class of 45",
            &[XQSHEET],
            "generate --variants 45 --seed 2 --out class-45 --force",
        )
        .five_times(),
        Job::new("render those 45 to HTML", &[XQSHEET], "render class-45 --format html"),
        Job::new(WORD, &[XQSHEET], "render class-45 --format docx --out word").five_times(),
        Job::new(
            MATES,
            &[XQSHEET],
            "generate --kind mates --count 6 --variants 45 --out mates --force",
        ),
        Job::new(GAMES, &[XQSHEET], "generate --games games.pgn --kind legal,escapes,mates,free")
            .five_times(),
        Job::new(WEEK, &["sh", "-c", week, XQSHEET], "--format html"),
        Job::new(BOOK, &[XQSHEET], "render book.yaml --out book").five_times(),
        Job::new(CHAPTERS, &["sh", "-c", singly, XQSHEET], "--out chapters").five_times(),
        Job::new(THOUSAND, &[XQSHEET], "render class-1000 --format html").once(),
        Job::new("render 3,000, capped at 1 GiB", &capped, "render class-3000 --format html")
            .once(),
        Job::new("verify aliased, capped at 1 GiB", &capped, "verify aliased.yaml").once(),
    ];
    match (env::var("PEER_SCRIPT"), env::var("XIANGQI_SETUP")) {
        (Ok(script), Ok(program)) => jobs.extend([
            Job::new("Node: js-yaml and elephantops", &["node", &script], "20000.yaml"),
            Job::new("xiangqi-setup, one diagram", &[&program], "board.fen board.svg"),
        ]),
        _ => println!("(without the peers; benches/run adds them)"),
    }
    for round in 0..ROUNDS {
        for job in jobs.iter_mut().filter(|job| round < job.rounds) {
            let start = Instant::now();
            job.run(&[], folder.path())?;
            job.seconds.push(start.elapsed().as_secs_f64());
        }
    }
    let mut is_too_large = false;
    for job in &mut jobs {
        job.seconds.sort_by(f64::total_cmp);
        // GNU time reports the peak in KiB; without it there is no figure.
        let peak = job
            .run(&["time", "-f", "%M"], folder.path())
            .ok()
            .and_then(|said| said.lines().last()?.parse::<f64>().ok());
        let peak = peak.map(|kibibytes| kibibytes * 1024.0 / 1e6);
        let shown = peak.map_or("-".to_owned(), |peak| format!("{peak:.0} MB"));
        println!("{:<32}{:>7.3} s{shown:>10}", job.name, job.seconds[job.rounds / 2]);
        is_too_large |= [THOUSAND, BOOK, WORD].contains(&job.name) && peak > Some(150.0);
        is_too_large |= [MATES, GAMES].contains(&job.name) && peak > Some(100.0);
    }
    for page in ["student/class-45.html", "teacher/class-45-key.html"] {
        println!(
            "{page:<32}{:>7} kB",
            fs::metadata(folder.path().join("out").join(page))?.len() / 1000
        );
    }
    let median =
        |name| jobs.iter().find(|job| job.name == name).map(|job| job.seconds[job.rounds / 2]);
    if is_too_large {
        Err("a class or a book took more than 150 MB, or mates or games more than 100".into())
    } else if median(MATES) > Some(2.0) || median(GAMES) > Some(5.0) {
        Err("the mates took more than 2 s, or the games more than 5".into())
    } else if median(WORD) > Some(2.0) {
        Err("the Word files took more than 2 s".into())
    } else if median(WEEK) > Some(1.0) {
        Err("the week took more than 1 s".into())
    } else if median(BOOK) > median(CHAPTERS) {
        Err("the book took longer than its chapters".into())
    } else {
        Ok(())
    }
}
