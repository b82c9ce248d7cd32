//! Measures the move generator, the opponent's strengths and speed, and how the table games go.

use std::process::{Command, ExitCode};
use std::time::Instant;

use serde_json::Value;
use xqsheet::{Game, Opponent, Outcome, RuleSet, Side, Strength};

type Fallible<T> = Result<T, Box<dyn std::error::Error>>;

const PEER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/peers/perft.mjs");
/// Each with its published count of games of four moves.
const POSITIONS: [(&str, u64); 2] = [
    ("rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w", 3_290_240),
    ("r1ba1a3/4kn3/2n1b4/pNp1p1p1p/4c4/6P2/P1P2R2P/1CcC5/9/2BAKAB2 w", 1_339_047),
];
const GAMES: u64 = 100;
const TABLE_GAMES: usize = 30;

fn output(command: &mut Command) -> Fallible<String> {
    let output = command.output()?;
    match output.status.success() {
        true => Ok(String::from_utf8(output.stdout)?),
        false => Err(String::from_utf8_lossy(&output.stderr).into()),
    }
}

fn perft_is_quick() -> Fallible<bool> {
    let mut holds = true;
    for (fen, published) in POSITIONS {
        let game = Game::from_fen_under(fen, RuleSet::Standard)?;
        let start = Instant::now();
        let count = game.perft(4);
        let seconds = start.elapsed().as_secs_f64();
        let peer = output(Command::new("node").args([PEER, fen, "4"]))?;
        let (peers_count, peers_seconds) = peer.trim().split_once(' ').ok_or("no figures")?;
        let peers_seconds: f64 = peers_seconds.parse()?;
        println!(
            "Perft 4: {count} in {seconds:.3} s; elephantops {peers_count} in {peers_seconds:.3} s."
        );
        holds &= count == published && peers_seconds >= 3.0 * seconds;
    }
    Ok(holds)
}

/// Adds the milliseconds of each of the stronger one's moves to `times`.
fn play(stronger: Strength, weaker: Strength, seed: u64, times: &mut Vec<f64>) -> Outcome {
    let mut game = Game::new(RuleSet::Standard);
    loop {
        let is_stronger = game.turn() == side_of_stronger(seed);
        let opponent = Opponent::new(if is_stronger { stronger } else { weaker }, seed);
        let start = Instant::now();
        let Some(mv) = opponent.choose(&game) else { return game.outcome() };
        times.extend(is_stronger.then(|| start.elapsed().as_secs_f64() * 1e3));
        if game.play(mv).is_err() {
            return Outcome::Unfinished;
        }
    }
}

fn side_of_stronger(seed: u64) -> Side {
    if seed.is_multiple_of(2) { Side::Red } else { Side::Black }
}

fn each_strength_beats_the_one_below() -> bool {
    let mut holds = true;
    for pair in [Strength::Random, Strength::One, Strength::Two, Strength::Three].windows(2) {
        let (mut won, mut drawn, mut times) = (0, 0, Vec::new());
        for seed in 0..GAMES {
            let outcome = play(pair[1], pair[0], seed, &mut times);
            won += u64::from(outcome == Outcome::Won(side_of_stronger(seed)));
            drawn += u64::from(outcome == Outcome::Draw);
        }
        times.sort_by(f64::total_cmp);
        let (median, worst) = (times[times.len() / 2], times[times.len() - 1]);
        println!(
            "{:?} against {:?}: {won} of {GAMES} won, {drawn} drawn; {median:.1} ms a move, at worst {worst:.1}.",
            pair[1], pair[0]
        );
        holds &= 4 * won >= 3 * GAMES && worst <= 100.0;
    }
    holds
}

/// Red's wins, Black's, draws, and the fewest and the median moves.
fn table_game(name: &str, red: &str, black: &str) -> Fallible<String> {
    let (mut outcomes, mut lengths) = (Vec::new(), Vec::new());
    for seed in 0..TABLE_GAMES {
        let flags =
            format!("play --game {name} --red {red} --black {black} --seed {seed} --format json");
        let report: Value = serde_json::from_str(&xqsheet(&flags)?)?;
        outcomes.push(report["games"][0]["outcome"].clone());
        lengths.extend(report["games"][0]["moves"].as_array().map(Vec::len));
    }
    lengths.sort_unstable();
    let [red, black, draws] = ["red-wins", "black-wins", "draw"]
        .map(|wanted| outcomes.iter().filter(|it| *it == wanted).count());
    Ok(format!("{red:>3}{black:>3}{draws:>3} in{:>4}{:>4}", lengths[0], lengths[lengths.len() / 2]))
}

fn xqsheet(arguments: &str) -> Fallible<String> {
    output(Command::new(env!("CARGO_BIN_EXE_xqsheet")).args(arguments.split(' ')))
}

fn show_table_games() -> Fallible<()> {
    println!(
        "\nOf {TABLE_GAMES} games: Red's wins, Black's, draws; the fewest moves and the median."
    );
    println!("{:<22}{:>20} |{:>20} |{:>20} |{:>20}", "Red, Black", "1, 1", "2, 2", "2, 1", "1, 2");
    for name in xqsheet("games")?.lines().filter_map(|line| line.split(' ').next()) {
        let pairs = [("1", "1"), ("2", "2"), ("2", "1"), ("1", "2")].into_iter();
        let cells = pairs.map(|(red, black)| table_game(name, red, black));
        println!("{name:<22}{}", cells.collect::<Fallible<Vec<_>>>()?.join(" |"));
    }
    Ok(())
}

fn main() -> Fallible<ExitCode> {
    let goals = [perft_is_quick()?, each_strength_beats_the_one_below()];
    show_table_games()?;
    Ok(ExitCode::from(u8::from(goals.contains(&false))))
}
