//! Simulated pupils. Their rules, right and wrong, are written here and share no code with the
//! product's.

use std::collections::{HashMap, HashSet};

use serde_json::Value;

/// A file and a rank.
pub type Spot = (i32, i32);
/// Whether each piece is Red's, and its letter.
pub type Board = HashMap<Spot, (bool, char)>;

pub const PIECES: [&str; 7] =
    ["general", "advisor", "elephant", "horse", "chariot", "cannon", "soldier"];

pub fn beliefs_about(piece: &str) -> Vec<&'static str> {
    let own = match piece {
        "horse" => {
            "ignores-leg own-piece-never-blocks enemy-never-blocks diagonal-leg any-neighbour-blocks \
             nearby-piece-blocks horse-moves-like-elephant horse-stops-at-river"
        }
        "elephant" => "ignores-eye elephant-crosses-river",
        "chariot" => "chariot-jumps",
        "cannon" => "cannon-needs-no-screen cannon-jumps-to-empty cannon-any-screens",
        "soldier" => "soldier-retreats soldier-early-sideways",
        _ => "ignores-palace",
    };
    own.split(' ').chain(["lands-on-friend"]).collect()
}

pub fn spot(name: &str) -> Spot {
    (i32::from(name.as_bytes()[0] - b'a'), name[1..].parse().unwrap())
}

pub fn board(exercise: &Value) -> Board {
    let piece = |code: &str| (code.starts_with('r'), code.chars().nth(1).unwrap());
    let pieces = exercise["pieces"].as_object().unwrap();
    pieces.iter().map(|(name, code)| (spot(name), piece(code.as_str().unwrap()))).collect()
}

/// Whether a pupil who holds `beliefs` says that the move can be made.
pub fn allows(board: &Board, (x, y): Spot, (dx, dy): Spot, beliefs: &[&str]) -> bool {
    let holds = |belief: &str| beliefs.contains(&belief);
    let Some(&(red, letter)) = board.get(&(x, y)) else { return false };
    let (to_x, to_y) = (x + dx, y + dy);
    let owner = |x: i32, y: i32| board.get(&(x, y)).map(|piece| piece.0);
    let on_board = (0..9).contains(&to_x) && (0..10).contains(&to_y) && (dx, dy) != (0, 0);
    if !on_board || (owner(to_x, to_y) == Some(red) && !holds("lands-on-friend")) {
        return false;
    }
    let depth = |y: i32| if red { y } else { 9 - y };
    let in_palace = ((3..6).contains(&to_x) && depth(to_y) < 3) || holds("ignores-palace");
    let steps = 1..dx.abs().max(dy.abs());
    let jumped =
        steps.filter(|n| owner(x + n * dx.signum(), y + n * dy.signum()).is_some()).count();
    let crowded = |spots: &[Spot]| spots.iter().any(|(a, b)| owner(x + a, y + b).is_some());
    let (beside, corners) =
        ([(0, 1), (0, -1), (1, 0), (-1, 0)], [(1, 1), (1, -1), (-1, 1), (-1, -1)]);
    match (letter, dx.abs(), dy.abs()) {
        ('G', 1, 0) | ('G', 0, 1) | ('A', 1, 1) => in_palace,
        ('E', 2, 2) => {
            (jumped == 0 || holds("ignores-eye"))
                && (depth(to_y) < 5 || holds("elephant-crosses-river"))
        }
        ('H', 2, 2) => holds("horse-moves-like-elephant"),
        ('H', 1, 2) | ('H', 2, 1) => {
            let leg = match dx.abs() {
                _ if holds("diagonal-leg") => owner(x + dx.signum(), y + dy.signum()),
                2 => owner(x + dx.signum(), y),
                _ => owner(x, y + dy.signum()),
            };
            let excuse =
                if leg == Some(red) { "own-piece-never-blocks" } else { "enemy-never-blocks" };
            let stopped = (leg.is_some() && !holds("ignores-leg") && !holds(excuse))
                || (holds("any-neighbour-blocks") && crowded(&beside))
                || (holds("nearby-piece-blocks") && (crowded(&beside) || crowded(&corners)))
                || (holds("horse-stops-at-river") && (y < 5) != (to_y < 5));
            !stopped
        }
        ('R', 0, _) | ('R', _, 0) => jumped == 0 || holds("chariot-jumps"),
        ('C', 0, _) | ('C', _, 0) => match (owner(to_x, to_y).is_some(), jumped) {
            (false, 0) | (true, 1) => true,
            (false, 1) => holds("cannon-jumps-to-empty"),
            (false, _) => false,
            (true, 0) => holds("cannon-needs-no-screen"),
            (true, _) => holds("cannon-any-screens"),
        },
        ('S', 0, 1) => depth(to_y) > depth(y) || holds("soldier-retreats"),
        ('S', 1, 0) => depth(y) > 4 || holds("soldier-early-sideways"),
        _ => false,
    }
}

/// Each proposal of some exercises from `check --format json`: its label, and the pupil's result.
pub fn results<'a>(exercises: &'a [Value], beliefs: &[&str]) -> Vec<(&'a str, bool)> {
    let mut results = Vec::new();
    for exercise in exercises {
        let board = board(exercise);
        for proposal in exercise["proposals"].as_array().into_iter().flatten() {
            let by = |axis: usize| proposal["by"][axis].as_i64().unwrap() as i32;
            let from = spot(proposal["from"].as_str().unwrap());
            results.push((
                proposal["label"].as_str().unwrap(),
                allows(&board, from, (by(0), by(1)), beliefs),
            ));
        }
    }
    results
}

/// A small seeded generator, so that a simulation repeats.
pub struct Dice(pub u64);

impl Dice {
    pub fn below(&mut self, bound: usize) -> usize {
        self.0 =
            self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (self.0 >> 33) as usize % bound
    }
}

pub fn spots() -> impl Iterator<Item = Spot> + Clone {
    (0..9).flat_map(|x| (0..10).map(move |y| (x, y)))
}

/// A pupil's answer to an exercise of one question that is not a proposal.
pub fn answer(exercise: &Value, kind: &str, beliefs: &[&str]) -> String {
    let (board, question) = (board(exercise), &exercise[kind]);
    let at = |key: &str| spot(question[key].as_str().unwrap());
    let goes = |board: &Board, from: Spot, to: Spot| {
        allows(board, from, (to.0 - from.0, to.1 - from.1), beliefs)
    };
    let named = |keep: &dyn Fn(Spot) -> bool| {
        let names =
            spots().filter(|it| keep(*it)).map(|(x, y)| format!("{}{y}", (b'a' + x as u8) as char));
        Some(Vec::from_iter(names).join(" ")).filter(|it| !it.is_empty())
    };
    let fewest = |goals: Vec<Spot>| {
        let (mut rest, mut reached) = (board.clone(), HashSet::from([(at("from"), 0_usize)]));
        let piece = rest.remove(&at("from")).unwrap();
        (1..20).find_map(|count| {
            let steps = reached.iter().flat_map(|(from, stars)| {
                let mut now = rest.clone();
                now.insert(*from, piece);
                let ends = spots().filter(|to| {
                    goes(&now, *from, *to)
                        && (!now.contains_key(to) || (kind == "route" && *to == goals[0]))
                });
                Vec::from_iter(ends.map(|to| {
                    (to, stars | goals.iter().position(|it| *it == to).map_or(0, |star| 1 << star))
                }))
            });
            reached = steps.collect();
            reached.iter().any(|it| it.1 + 1 == 1 << goals.len()).then(|| count.to_string())
        })
    };
    let answer = match kind {
        "destinations" => named(&|to| goes(&board, at("from"), to)),
        "attackers" => named(&|from| goes(&board, from, at("of"))),
        "captures" => {
            let is_own =
                |it: &Spot| board.get(it).map(|piece| piece.0 == (question["by"] == "red"));
            named(&|to| {
                is_own(&to) == Some(false)
                    && spots().any(|from| is_own(&from) == Some(true) && goes(&board, from, to))
            })
        }
        "protectors" => {
            let mut taken = board.clone();
            taken.entry(at("of")).and_modify(|piece| piece.0 = !piece.0);
            named(&|from| goes(&taken, from, at("of")))
        }
        "block" => named(&|spot| {
            let is_stopped_by = |is_red: bool| {
                let mut now = board.clone();
                now.insert(spot, (is_red, 'S'));
                !goes(&now, at("from"), at("to"))
            };
            let is_on_the_way = !board.contains_key(&spot) && spot != at("to");
            is_on_the_way && (is_stopped_by(true) || is_stopped_by(false))
        }),
        "route" => fewest(vec![at("to")]),
        _ => fewest(
            question["stars"]
                .as_array()
                .unwrap()
                .iter()
                .map(|it| spot(it.as_str().unwrap()))
                .collect(),
        ),
    };
    answer.unwrap_or("none".into())
}
