//! A second, simple implementation of the four kinds that know about check, with the wrong rules
//! that simulated pupils may hold. It shares no code with the product.

use serde_json::Value;

use crate::support::pupils::{Board, Spot, allows, board, spot, spots};

pub const KINDS: [&str; 4] = ["legal", "escapes", "mates", "free"];

type Move = (Spot, Spot);

pub fn beliefs_about(kind: &str) -> &'static [&'static str] {
    match kind {
        "legal" | "escapes" => {
            &["ignores-check", "forgets-facing", "only-general-escapes", "overlooks-protector"]
        }
        "mates" => &["any-check-is-mate", "forgets-facing", "only-general-escapes"],
        _ => &["overlooks-protector"],
    }
}

pub fn name((x, y): Spot) -> String {
    format!("{}{y}", (b'a' + x as u8) as char)
}

fn goes(board: &Board, (from, to): Move) -> bool {
    allows(board, from, (to.0 - from.0, to.1 - from.1), &[])
}

fn general(board: &Board, red: bool) -> Spot {
    *board.iter().find(|(_, piece)| **piece == (red, 'G')).unwrap().0
}

pub fn in_check(board: &Board, red: bool) -> bool {
    let general = general(board, red);
    board.keys().any(|from| goes(board, (*from, general)))
}

pub fn generals_face(board: &Board) -> bool {
    let (low, high) = (general(board, true), general(board, false));
    low.0 == high.0 && (low.1 + 1..high.1).all(|y| !board.contains_key(&(low.0, y)))
}

fn after(board: &Board, (from, to): Move) -> Board {
    let mut later = board.clone();
    let piece = later.remove(&from).unwrap();
    later.insert(to, piece);
    later
}

/// Every move that a piece's own rule allows, lazily.
pub fn moves(board: &Board, red: bool) -> impl Iterator<Item = Move> {
    let own = spots().filter(move |it| board.get(it).is_some_and(|piece| piece.0 == red));
    let is_near =
        |(a, b): &Move| a.0 == b.0 || a.1 == b.1 || (a.0 - b.0).abs().max((a.1 - b.1).abs()) < 3;
    own.flat_map(|from| spots().map(move |to| (from, to)))
        .filter(is_near)
        .filter(|mv| goes(board, *mv))
}

/// What a pupil holds against such a move.
pub fn fault(board: &Board, mv: Move, beliefs: &[&str]) -> Option<&'static str> {
    let holds = |belief| beliefs.contains(&belief);
    let ((red, letter), later) = (board[&mv.0], after(board, mv));
    let is_blind = holds("ignores-check")
        || (holds("overlooks-protector") && letter == 'G' && board.contains_key(&mv.1));
    let must_be_general = holds("only-general-escapes") && letter != 'G' && in_check(board, red);
    if generals_face(&later) && !holds("forgets-facing") {
        Some("generals-facing")
    } else {
        (must_be_general || (!is_blind && in_check(&later, red))).then_some("general-exposed")
    }
}

/// The points that a pupil gives, in order.
pub fn points(board: &Board, kind: &str, red: bool, beliefs: &[&str]) -> Vec<String> {
    let is_answer = |mv: &Move| {
        let later = after(board, *mv);
        let is_allowed = |reply: &Move| fault(&later, *reply, beliefs).is_none();
        match kind {
            "escapes" if board[&mv.0].1 != 'G' && fault(board, *mv, &[]).is_some() => false,
            "escapes" => fault(board, *mv, beliefs).is_none(),
            _ if fault(board, *mv, &[]).is_some() => false,
            "mates" => {
                in_check(&later, !red)
                    && (beliefs.contains(&"any-check-is-mate")
                        || !moves(&later, !red).any(|it| is_allowed(&it)))
            }
            _ => {
                let mut backs =
                    later.keys().map(|from| (*from, mv.1)).filter(|it| goes(&later, *it));
                board.contains_key(&mv.1)
                    && (beliefs.contains(&"overlooks-protector")
                        || !backs.any(|it| is_allowed(&it)))
            }
        }
    };
    let mut points = Vec::from_iter(moves(board, red).filter(is_answer).map(|mv| name(mv.1)));
    points.sort();
    points.dedup();
    points
}

/// Each question of some exercises from `check --format json`: its label, and the pupil's answer.
pub fn answers(exercises: &[Value], kind: &str, beliefs: &[&str]) -> Vec<(String, String)> {
    let text = |value: &Value| value.as_str().unwrap().to_owned();
    let mut answers = Vec::new();
    for exercise in exercises {
        let (board, question) = (board(exercise), &exercise[kind]);
        for record in question.as_array().into_iter().flatten() {
            let mv = (spot(&text(&record["from"])), spot(&text(&record["to"])));
            let is_allowed = goes(&board, mv) && fault(&board, mv, beliefs).is_none();
            answers
                .push((text(&record["label"]), if is_allowed { "yes" } else { "no" }.to_owned()));
        }
        if question.is_object() {
            let red = question["by"] == "red" || question["side"] == "red";
            let given =
                Some(points(&board, kind, red, beliefs).join(" ")).filter(|it| !it.is_empty());
            answers.push((text(&exercise["id"]), given.unwrap_or("none".to_owned())));
        }
    }
    answers
}
