use super::*;
use crate::base::dice::Dice;
use crate::base::words::Choice;
use crate::xiangqi::rules::{Kind, Move, Piece, Point, Position, Side};

/// Any pieces anywhere, as no game would have them.
fn scattered(dice: &mut Dice) -> Position {
    let mut position = Position::default();
    for _ in 0..dice.below(45) {
        let piece = Piece::new(Side::ALL[dice.below(2)], Kind::ALL[dice.below(7)]);
        position.set(dice.pick(Point::all()).unwrap(), Some(piece));
    }
    position
}

#[test]
fn the_move_generator_agrees_with_the_local_check() {
    let mut dice = Dice::new(1);
    for position in (0..300).map(|_| scattered(&mut dice)) {
        for side in [Side::Red, Side::Black] {
            let own = position.pieces().filter(|it| it.1.side == side);
            let all = own.flat_map(|(from, _)| Point::all().map(move |to| (from, to)));
            let passing =
                Vec::from_iter(all.filter(|it| position.check(Move::new(it.0, it.1)).passes()));
            let mut steps = Vec::from_iter(position.steps(side).iter().map(|it| (it.from, it.to)));
            steps.sort();
            assert_eq!(steps, passing, "{position}");
            for (point, _) in position.pieces().filter(|it| it.1.side != side) {
                let is_attacked = passing.iter().any(|it| it.1 == point);
                assert_eq!(
                    position.is_attacked_by(side, point),
                    is_attacked,
                    "{point} in {position}"
                );
            }
        }
    }
}

fn game(pieces: &str, turn: Side, set: RuleSet) -> Game {
    Game::starting(Board::new(pieces.parse().unwrap(), turn), set.into())
}

fn play(game: &mut Game, moves: &str) {
    for text in moves.split(' ') {
        game.play(game.position().read_move(text, None).unwrap()).expect(text);
    }
}

#[test]
fn a_side_with_no_legal_move_has_lost_in_check_or_not() {
    for (pieces, ending) in [
        ("d0 rG, e9 bG, a9 rR, a8 rR", Ending::Checkmate),
        ("d0 rG, e9 bG, f8 rR", Ending::Stalemate),
    ] {
        let game = game(pieces, Side::Black, RuleSet::Standard);
        assert_eq!((game.ending(), game.outcome()), (Some(ending), Outcome::Won(Side::Red)));
    }
}

#[test]
fn a_pinned_piece_moves_only_by_the_capture_rules() {
    let pinned = Move::new("e2".parse().unwrap(), "d4".parse().unwrap());
    let play = |set| game("e0 rG, e2 rH, e7 bR, d9 bG", Side::Red, set).play(pinned);
    assert_eq!(play(RuleSet::Standard), Err(Refusal::GeneralExposed));
    assert_eq!(play(RuleSet::Capture), Ok(Accepted { general_exposed: true }));
}

#[test]
fn the_third_time_is_a_draw_unless_one_side_has_checked_all_along() {
    for (round, ending, outcome) in [
        ("a8-a9 e9-e8 a9-a8 e8-e9", Ending::PerpetualCheck, Outcome::Won(Side::Black)),
        ("a8-b8 e9-f9 b8-a8 f9-e9", Ending::Repetition, Outcome::Draw),
    ] {
        let mut game = game("d0 rG, e9 bG, a8 rR", Side::Red, RuleSet::Standard);
        play(&mut game, round);
        assert_eq!((game.looming_end(), game.ending()), (Some((ending, outcome)), None));
        let mut record = game.clone().into_record();
        play(&mut game, round);
        play(&mut record, &format!("{round} {round} a8-a7"));
        assert_eq!(record.ending(), None);
        assert_eq!((game.ending(), game.outcome()), (Some(ending), outcome), "{round}");
    }
}

#[test]
fn a_side_that_chases_one_piece_all_along_loses_unless_the_rules_allow_that_chase() {
    let chase = "b3-a3 a7-b7 a3-b3 b7-a7";
    for (pieces, round, is_lost) in [
        ("b3 rR, a7 bC", chase, true),
        // The cannon is protected, on both of its points.
        ("b3 rR, a7 bC, i7 bR", chase, false),
        // A chariot that can strike first is only offered an exchange.
        ("b3 rR, a7 bR", chase, false),
        // A protected chariot is still lost to a cannon.
        ("b3 rC, a5 rS, b5 rS, a7 bR, i7 bR", chase, true),
        // A soldier may chase.
        ("b6 rS, a7 bC", "b6-a6 a7-b7 a6-b6 b7-a7", false),
        // A soldier that has crossed the river may not be chased.
        ("b1 rR, a3 bS", "b1-a1 a3-b3 a1-b1 b3-a3", true),
        // Two pieces are attacked in turn.
        ("b3 rR, a7 bC, b8 bC, i9 bR", "b3-a3 i9-h9 a3-b3 h9-i9", false),
    ] {
        let mut game = game(&format!("d0 rG, e9 bG, {pieces}"), Side::Red, RuleSet::Standard);
        play(&mut game, &format!("{round} {round}"));
        let end = match is_lost {
            true => (Some(Ending::PerpetualChase), Outcome::Won(Side::Black)),
            false => (Some(Ending::Repetition), Outcome::Draw),
        };
        assert_eq!((game.ending(), game.outcome()), end, "{pieces}");
    }
}

#[test]
fn a_game_with_no_attacker_left_is_drawn_and_its_record_may_go_on() {
    let mut game = game("d0 rG, e9 bG, e8 bA, d7 rS", Side::Black, RuleSet::Standard);
    let mut record = game.clone().into_record();
    play(&mut game, "e8-d7");
    assert!(game.is_over() && game.ending() == Some(Ending::DeadPosition));
    play(&mut record, "e8-d7 d0-d1");
    assert!(record.into_live().is_over());
}

#[test]
fn sixty_moves_each_with_no_capture_are_a_draw() {
    let mut game = game("d0 rG, f9 bG, a1 rH, i8 bH", Side::Red, RuleSet::Standard);
    while !game.is_over() {
        let is_quiet_and_new = |step: &Step| {
            let after = game.board.after(*step);
            game.position().at(step.to).is_none() && game.times_of(&after).next().is_none()
        };
        let step = game.steps().find(is_quiet_and_new).unwrap();
        game.play(step.as_move()).unwrap();
    }
    assert_eq!((game.ending(), game.past.len()), (Some(Ending::NoCapture), 120));
}

#[test]
fn holding_out_is_not_cut_short_by_a_repetition() {
    let mut game =
        crate::xiangqi::table_games::TableGame::named("chase-the-general").unwrap().start();
    (0..5).for_each(|_| play(&mut game, "a0-a1 c9-e7 a1-a0 e7-c9"));
    assert_eq!((game.ending(), game.outcome()), (Some(Ending::Goal), Outcome::Won(Side::Black)));
}

#[test]
fn by_the_capture_rules_a_played_game_never_sticks_and_a_record_does() {
    let stuck = game("e0 rG, d9 bG, d8 bA, e9 bA, e7 bA, f8 bA", Side::Black, RuleSet::Capture);
    assert_eq!(stuck.outcome(), Outcome::Won(Side::Red));
    assert_eq!(stuck.into_record().outcome(), Outcome::Unfinished);
}

#[test]
fn strength_3_takes_a_mate_in_one_and_allows_none_that_it_could_avoid() {
    let wins = |game: &Game, mv: &Move| game.judge(*mv).unwrap().1.legal_steps().next().is_none();
    let allows_win = |game: &Game, mv: &Move| {
        let mut later = game.clone();
        later.play(*mv).unwrap();
        later.moves().iter().any(|reply| wins(&later, reply))
    };
    let mut taken = 0;
    let mut avoided = 0;
    for seed in 0..12 {
        let mut game = Game::new(RuleSet::Standard);
        while let Some(mv) = Opponent::new(Strength::One, seed).choose(&game) {
            game.play(mv).unwrap();
        }
        for _ in 0..2 {
            game.take_back();
            let moves = game.moves();
            let chosen = Opponent::new(Strength::Three, seed).choose(&game).unwrap();
            if moves.iter().any(|it| wins(&game, it)) {
                taken += 1;
                assert!(wins(&game, &chosen), "{}", game.position());
            } else if moves.iter().any(|it| !allows_win(&game, it)) {
                avoided += 1;
                assert!(!allows_win(&game, &chosen), "{}", game.position());
            }
        }
    }
    assert!(taken >= 5 && avoided >= 3, "{taken} {avoided}");
}

#[test]
fn strength_3_takes_a_general_that_is_left_open() {
    let game = game("d0 rG, e9 bG, e4 rR, a4 bR", Side::Red, RuleSet::Capture);
    assert_eq!(
        Opponent::new(Strength::Three, 1).choose(&game).unwrap().to(),
        game.board.general(Side::Black)
    );
}

#[test]
fn no_strength_checks_for_ever() {
    for strength in [Strength::One, Strength::Two, Strength::Three] {
        let mut game =
            game("d0 rG, e9 bG, a8 rR, h1 bR, i2 bR, h5 bH", Side::Red, RuleSet::Standard);
        play(&mut game, "a8-a9 e9-e8 a9-a8 e8-e9 a8-a9 e9-e8");
        let again = game.position().read_move("a9-a8", None).ok();
        assert!(
            (0..4).all(|seed| Opponent::new(strength, seed).choose(&game) != again),
            "{strength:?}"
        );
    }
}
