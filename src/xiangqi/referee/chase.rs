//! Chasing, by the Asian rules (AXF): a move chases a piece if it newly threatens to win it.
//!
//! A threat that lies deeper than one capture and its recapture is not seen.

use super::{Board, Step};
use crate::xiangqi::rules::{Kind, Point, Side};

/// Whether every move of a side, in these moves and their boards, chases one and the same piece.
pub(super) fn chases_throughout(side: Side, moves: &[(Board, Step)]) -> bool {
    // Where the pieces stand that have been chased by every move so far.
    let mut victims: Option<Vec<Point>> = None;
    for (board, step) in moves {
        if board.turn == side {
            let chased = chased_by(board, *step);
            victims.get_or_insert_with(|| chased.clone()).retain(|it| chased.contains(it));
        } else if let Some(fled) = victims.iter_mut().flatten().find(|it| **it == step.from) {
            *fled = step.to;
        }
    }
    victims.is_some_and(|victims| !victims.is_empty())
}

fn chased_by(board: &Board, step: Step) -> Vec<Point> {
    let after = Board::new(board.after(step).position, board.turn);
    let before = threats(board);
    let is_new = |threat: &Step| {
        let from = if threat.from == step.to { step.from } else { threat.from };
        !before.contains(&Step { from, to: threat.to })
    };
    threats(&after).into_iter().filter(is_new).map(|threat| threat.to).collect()
}

/// The captures with which the side to move would win a piece.
fn threats(board: &Board) -> Vec<Step> {
    let mut steps = board.position.steps(board.turn);
    steps.retain(|step| wins_a_piece(board, *step));
    steps
}

fn wins_a_piece(board: &Board, step: Step) -> bool {
    let (Some(hunter), Some(prey)) = (board.position.at(step.from), board.position.at(step.to))
    else {
        return false;
    };
    // A general and a soldier may chase, and a soldier may be chased until it has crossed the river.
    let is_allowed = matches!(hunter.kind, Kind::General | Kind::Soldier)
        || prey.kind == Kind::General
        || (prey.kind == Kind::Soldier && step.to.half() == prey.side);
    if is_allowed || !exposes_nothing_new(board, step) {
        return false;
    }
    // To attack a piece of the same kind that can strike first is to offer an exchange.
    let theirs = Board::new(board.position.clone(), prey.side);
    let strike = Step { from: step.to, to: step.from };
    let is_offer = hunter.kind == prey.kind
        && theirs.position.check(strike.as_move()).passes()
        && exposes_nothing_new(&theirs, strike);
    // No protector makes up for a chariot that is lost to a horse or a cannon.
    let wins_exchange =
        prey.kind == Kind::Chariot && matches!(hunter.kind, Kind::Horse | Kind::Cannon);
    let is_protected = || board.after(step).legal_steps().any(|reply| reply.to == step.to);
    !is_offer && (wins_exchange || !is_protected())
}

/// Whether a move could be played, but for a check that its side is in already.
fn exposes_nothing_new(board: &Board, step: Step) -> bool {
    let after = board.after(step);
    let checkers = board.checkers(board.turn);
    !after.generals_face() && after.checkers(board.turn).iter().all(|it| checkers.contains(it))
}
