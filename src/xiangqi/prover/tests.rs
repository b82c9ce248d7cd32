use super::*;
use crate::base::dice::Dice;
use crate::base::words::Choice;
use crate::xiangqi::rules::{Kind, Piece, Point, Position, Side};

fn board(pieces: &str, turn: Side) -> Board {
    Board::new(pieces.parse().unwrap(), turn)
}

/// The definition itself, with no table, no ordering and no short cut.
fn plainly_winning(board: &Board, attack: Attack, within: usize) -> impl Iterator<Item = Step> {
    board.legal_steps().filter(move |step| {
        let after = board.after(*step);
        let loses = |reply| within > 1 && plainly_wins(&after.after(reply), attack, within - 1);
        (attack == Attack::AnyMoves || after.is_in_check(after.turn))
            && after.legal_steps().all(loses)
    })
}

fn plainly_wins(board: &Board, attack: Attack, within: usize) -> bool {
    plainly_winning(board, attack, within).next().is_some()
}

fn plain_proof(board: &Board, attack: Attack, most: usize) -> Proof {
    let win = |moves| {
        let mut first_moves = Vec::from_iter(plainly_winning(board, attack, moves));
        first_moves.sort();
        (!first_moves.is_empty()).then_some(Proof::Win { moves, first_moves })
    };
    (1..=most).find_map(win).unwrap_or(Proof::NoWin)
}

/// A few attackers near a thinly defended general, so that many are mates and some stalemates.
fn random_board(dice: &mut Dice) -> Board {
    let solver = Side::ALL[dice.below(2)];
    let attackers = [Kind::Chariot, Kind::Horse, Kind::Cannon, Kind::Soldier];
    let mut pieces =
        vec![Piece::new(solver, Kind::General), Piece::new(solver.other(), Kind::General)];
    for _ in 0..1 + dice.below(3) {
        pieces.push(Piece::new(solver, attackers[dice.below(4)]));
    }
    for _ in 0..dice.below(4) {
        pieces.push(Piece::new(solver.other(), Kind::ALL[1 + dice.below(6)]));
    }
    let mut position = Position::default();
    for piece in pieces {
        let is_near = |it: &Point| !attackers.contains(&piece.kind) || it.rank_for(solver) >= 4;
        let free = Point::all().filter(|it| piece.can_stand_on(*it) && position.at(*it).is_none());
        let point = dice.pick(free.filter(is_near));
        point.map(|point| position.set(point, Some(piece)));
    }
    let board = Board::new(position, solver);
    if board.impossibility().is_none() { board } else { random_board(dice) }
}

#[test]
fn it_agrees_with_a_plain_search_on_2000_positions() {
    let mut dice = Dice::new(1);
    let mut wins_by_length = [0; 5];
    let mut stalemates = 0;
    for number in 0..2000 {
        let board = random_board(&mut dice);
        let (attack, most) = match number % 8 {
            0 | 1 => (Attack::ChecksOnly, 4),
            2 => (Attack::AnyMoves, 3),
            _ => (Attack::AnyMoves, 2),
        };
        let proof = prove(&board, attack, most, FULL_BUDGET);
        assert_eq!(proof, plain_proof(&board, attack, most), "{board:?} {attack:?}");
        let Proof::Win { moves, first_moves } = proof else { continue };
        wins_by_length[moves] += 1;
        let mut analysis = Analysis::new(attack);
        let line = analysis.main_line(&board, most, &[]);
        assert_eq!((line.len(), first_moves.contains(&line[0])), (2 * moves - 1, true));
        stalemates += usize::from(!board.after_all(&line).is_checkmate());
        for line in analysis.variations(&board, &line).iter().chain([&line]) {
            assert_eq!(analysis.fault_in(&board, moves, line), None, "{board:?} {line:?}");
        }
    }
    assert!(wins_by_length[1..].iter().all(|it| *it > 0) && stalemates > 20, "{wins_by_length:?}");
}

#[test]
fn a_search_past_its_budget_claims_nothing() {
    let opening = crate::xiangqi::referee::Game::default().board;
    assert_eq!(prove(&opening, Attack::AnyMoves, 5, 5_000), Proof::OverBudget { ruled_out: 2 });
}

#[test]
fn each_name_fits_its_mate_from_either_side_and_a_plain_mate_has_none() {
    let mates = [
        (Some(MateName::HorseCannon), "d0 rG, e9 bG, e7 rH, e4 rC"),
        (Some(MateName::DoubleCannon), "d0 rG, e9 bG, d9 bA, f9 bA, e5 rC, e3 rC"),
        (Some(MateName::SmotheredPalace), "d0 rG, e9 bG, e8 bA, f9 bA, h9 rC"),
        (Some(MateName::IronBolt), "d0 rG, e9 bG, e8 bA, f9 bA, e7 bE, e4 rC, d9 rR"),
        (Some(MateName::StableHorse), "d0 rG, e9 bG, e8 bA, f9 bA, c8 rH"),
        (Some(MateName::CornerHorse), "f0 rG, e9 bG, d9 bA, e8 bH, d7 rH"),
        (Some(MateName::AnglerHorse), "f0 rG, e9 bG, f9 bA, c7 rH, d9 rR"),
        (Some(MateName::SideTiger), "e0 rG, e3 rS, f9 bG, e9 bH, g6 rH, f8 rR"),
        (Some(MateName::DoubleChariot), "d0 rG, e9 bG, a9 rR, b8 rR"),
        (Some(MateName::TwoSoldiers), "f0 rG, d9 bG, e9 bH, d8 rS, e8 rS"),
        (Some(MateName::FacingGenerals), "e0 rG, d9 bG, d5 rR"),
        (None, "d0 rG, e9 bG, a9 rR, e7 rS"),
    ];
    for (name, pieces) in mates {
        for (mirror, swap_sides) in [(false, false), (true, false), (true, true)] {
            let position = board(pieces, Side::Black).position.turned(mirror, swap_sides);
            let mated = Board::new(position, Side::Black.turned(swap_sides));
            assert!(mated.is_checkmate(), "{pieces}");
            assert_eq!(MateName::of(&mated), name, "{pieces}");
        }
    }
    assert_eq!(MateName::of(&board("d0 rG, e9 bG, e6 rH, e4 rC", Side::Black)), None);
}
