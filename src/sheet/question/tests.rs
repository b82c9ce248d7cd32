//! Seeded properties of every kind of question.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::*;
use crate::xiangqi::rules::{Piece, Side};

fn points() -> impl Strategy<Value = Point> {
    (0..9, 0..10).prop_map(|(file, rank)| Point::new(file, rank).unwrap())
}

fn positions() -> impl Strategy<Value = Position> {
    let piece = (prop::sample::select(Side::ALL), prop::sample::select(Kind::ALL));
    prop::collection::btree_map(points(), piece, 1..30).prop_map(|pieces| {
        let mut position = Position::default();
        for (point, (side, kind)) in pieces {
            position.set(point, Some(Piece::new(side, kind)));
        }
        position
    })
}

/// Questions of every kind about the piece on `from`.
fn tasks(position: &Position, from: Point, other: Point) -> Vec<Task> {
    let Piece { side, kind } = position.at(from).unwrap();
    let passing = Task::Destinations(Destinations { from, shape_alone: false });
    let ends = passing.solve(position).points();
    let stars = ends.iter().copied().take(2).chain([other]).filter(|it| position.at(*it).is_none());
    let mut tasks = vec![
        Move::new(from, other).into(),
        Move::by(from, -2, 1).into(),
        passing,
        Task::Destinations(Destinations { from, shape_alone: true }),
        Task::Attackers(Attackers(from)),
        Task::Route(Route { from, to: other }),
        Task::Find(Find::Piece(Named { side: Some(side), kind })),
        Task::Find(Find::Piece(Named { side: None, kind })),
        Task::Find(Find::Home(Named { side: Some(side), kind })),
        Task::Find(Find::Palace(side)),
        Task::Find(Find::Crossed(side)),
        Task::Captures(Captures(side)),
        Task::Protectors(Protectors(from)),
    ];
    tasks.extend(Tour::new(from, &stars.collect()).map(Task::Tour));
    for mv in ends.last().map(|to| Move::new(from, *to)).into_iter() {
        tasks.extend([mv.into(), Task::Block(Block(mv)), Task::Read(Read(mv))]);
    }
    tasks
}

proptest! {
    #![proptest_config(Config {
        cases: 100, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default()
    })]

    #[test]
    fn a_turned_question_has_the_turned_answer(position in positions(), pick: usize, other in points()) {
        let (from, _) = position.pieces().nth(pick % position.pieces().count()).unwrap();
        for (mirror, swap) in [(false, false), (true, false), (false, true), (true, true)] {
            let image = |it: Point| {
                let file = if mirror { 8 - it.file() } else { it.file() };
                Point::new(file, if swap { 9 - it.rank() } else { it.rank() }).unwrap()
            };
            let board = position.turned(mirror, swap);
            for task in tasks(&position, from, other) {
                let twin = task.turned(mirror, swap);
                prop_assert_eq!(twin.turned(mirror, swap), task);
                let expected = match Answer::from(&task.solve(&position)) {
                    Answer::Points(points) => Answer::Points(points.into_iter().map(image).collect()),
                    Answer::Verdict(it) => Answer::Verdict(Verdict { via: it.via.map(|via| via.map(image)), ..it }),
                    moves => moves,
                };
                prop_assert_eq!(Answer::from(&twin.solve(&board)), expected, "{:?}", task);
            }
        }
    }
}

#[test]
fn no_misconception_moves_a_piece_further_than_a_tour_looks() {
    let from = Point::new(4, 5).unwrap();
    for (side, kind) in Side::ALL.iter().flat_map(|it| Kind::ALL.iter().map(move |kind| (it, kind)))
    {
        let mut position = Position::default();
        position.set(from, Some(Piece::new(*side, *kind)));
        let task = Task::Destinations(Destinations { from, shape_alone: false });
        let looked_at = tour::reach(from, kind.slides()).collect();
        for belief in Misconception::ALL {
            assert!(
                Misconception::solve(&[*belief], task, &position).points().is_subset(&looked_at),
                "{belief:?}"
            );
        }
    }
}
