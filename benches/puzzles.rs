//! Times the prover beside Fairy-Stockfish, on one core. `benches/run puzzles [FILE]` runs this.
//! The puzzles are FILE's, or else the built-in book's.

use std::error::Error;
use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;
use std::{env, fs};

use serde_json::Value;

const XQSHEET: &str = env!("CARGO_BIN_EXE_xqsheet");
const ROUNDS: usize = 5;

type Fallible<T> = Result<T, Box<dyn Error>>;

/// Returns its output, and the seconds that it took.
fn xqsheet(arguments: &[&str]) -> Fallible<(Vec<u8>, f64)> {
    let start = Instant::now();
    let output = Command::new(XQSHEET).args(arguments).env("RAYON_NUM_THREADS", "1").output()?;
    if !output.status.success() {
        return Err(String::from_utf8_lossy(&output.stderr).into());
    }
    Ok((output.stdout, start.elapsed().as_secs_f64()))
}

/// The FEN and the true length of each puzzle that is proved with any moves allowed.
fn puzzles_in(sheet: &str) -> Fallible<Vec<(String, u64)>> {
    let checked: Value =
        serde_json::from_slice(&xqsheet(&["check", sheet, "--format", "json"])?.0)?;
    let puzzle = |exercise: &Value| {
        let solve = Some(&exercise["solve"]).filter(|it| it["checks_only"] == false)?;
        let board = exercise["fen"].as_str()?.split(' ').next()?;
        let side = if solve["by"] == "red" { "w" } else { "b" };
        Some((format!("{board} {side} - - 0 1"), solve["mate_in"].as_u64()?))
    };
    Ok(checked["exercises"].as_array().into_iter().flatten().filter_map(puzzle).collect())
}

/// The seconds in which the peer finds one mate in each, once it has started.
fn peer_seconds(fens: &[&String], length: u64) -> Fallible<f64> {
    let program = env::var("FAIRY_STOCKFISH").unwrap_or("/usr/games/fairy-stockfish".to_owned());
    let mut engine = Command::new(program).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    let mut input = engine.stdin.take().ok_or("no input")?;
    let mut lines = BufReader::new(engine.stdout.take().ok_or("no output")?).lines();
    let mut ask = |commands: String, last_word: &str| -> Fallible<()> {
        writeln!(input, "{commands}")?;
        lines
            .find(|line| line.as_ref().map_or(true, |it| it.starts_with(last_word)))
            .ok_or("it stopped")??;
        Ok(())
    };
    ask("uci\nsetoption name UCI_Variant value xiangqi\nisready".to_owned(), "readyok")?;
    let start = Instant::now();
    for fen in fens {
        // It can miss a mate, and would then never stop.
        ask(format!("position fen {fen}\ngo mate {length} movetime 2000"), "bestmove")?;
    }
    let seconds = start.elapsed().as_secs_f64();
    engine.kill()?;
    engine.wait()?;
    Ok(seconds)
}

fn median(mut seconds: Vec<f64>) -> f64 {
    seconds.sort_by(f64::total_cmp);
    seconds[seconds.len() / 2]
}

fn main() -> Fallible<()> {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("puzzles");
    fs::create_dir_all(&folder)?;
    let path = |name: &str| folder.join(name).display().to_string();
    let mut sheet = "mates-book".to_owned();
    if let Some(collection) = env::args().skip(1).find(|it| !it.starts_with('-')) {
        sheet = path("all.yaml");
        let (yaml, seconds) = xqsheet(&["generate", "--puzzles", &collection])?;
        fs::write(&sheet, yaml)?;
        println!("The collection becomes a sheet in {seconds:.2} s");
    }
    let puzzles = puzzles_in(&sheet)?;
    fs::write(
        path("least.yaml"),
        "exercises: [{fen: 3k5/9/9/9/R8/8p/9/9/9/4K4 w, solve: {mate_in: 1}}]",
    )?;
    println!("Length  Puzzles  xqsheet verify  Fairy-Stockfish  Times as fast");
    for length in 2..=4 {
        let fens = Vec::from_iter(puzzles.iter().filter(|it| it.1 == length).map(|it| &it.0));
        if fens.is_empty() {
            continue;
        }
        let exercise = |fen: &&String| format!("- {{fen: {fen}, solve: {{mate_in: {length}}}}}\n");
        fs::write(
            path("some.yaml"),
            format!("exercises:\n{}", String::from_iter(fens.iter().map(exercise))),
        )?;
        let mut own = Vec::new();
        let mut peer = Vec::new();
        for _ in 0..ROUNDS {
            // Neither program's start is counted.
            let start = xqsheet(&["verify", &path("least.yaml")])?.1;
            own.push(xqsheet(&["verify", &path("some.yaml")])?.1 - start);
            peer.push(peer_seconds(&fens, length)?);
        }
        let [own, peer] = [own, peer].map(median);
        println!("{length:6} {:8} {own:13.3} s {peer:14.3} s {:14.1}", fens.len(), peer / own);
    }
    let compose = |seed: usize| {
        let class = path("class");
        drop(fs::remove_dir_all(&class));
        let seed = seed.to_string();
        xqsheet(&[
            "generate",
            "--mate-in",
            "2",
            "--count",
            "6",
            "--variants",
            "45",
            "--seed",
            &seed,
            "--out",
            &class,
        ])
    };
    let mut seconds = (1..=9).map(|seed| Ok(compose(seed)?.1)).collect::<Fallible<Vec<f64>>>()?;
    seconds.sort_by(f64::total_cmp);
    println!(
        "45 copies of six twos are composed in {:.2} s, and {:.2} s at worst",
        seconds[4], seconds[8]
    );
    Ok(())
}
