use std::collections::BTreeSet;

use super::*;
use crate::sheet::question::{Misconception, QuestionKind, Solution};
use crate::xiangqi::rules::{Kind, Move, Reason, Record, Side};

fn request(piece: Kind, level: Level, seed: u64) -> Request {
    Request { level, ..Request::new(&[piece], seed) }
}

fn variants(request: Request, count: usize) -> Vec<Worksheet> {
    let asked = format!("{request:?}");
    let mut generator = Generator::new(request).expect(&asked);
    (0..count).map(|_| generator.variant(&mut || ()).expect(&asked)).collect()
}

fn sheet(request: Request) -> Worksheet {
    variants(request, 1).remove(0)
}

fn proposals(sheet: &Worksheet) -> Vec<(&Position, Move)> {
    sheet.exercises.iter().flat_map(|it| it.proposals().map(|(_, mv)| (&it.position, mv))).collect()
}

fn records(sheet: &Worksheet) -> impl Iterator<Item = Record> {
    proposals(sheet).into_iter().map(|(position, mv)| position.check(mv))
}

fn percent_passing(sheet: &Worksheet) -> usize {
    records(sheet).filter(Record::passes).count() * 100 / records(sheet).count()
}

fn assert_exposes_each_misconception(sheet: &Worksheet, piece: Kind, times: usize) {
    let moves = proposals(sheet);
    let passing = percent_passing(sheet);
    let seed = sheet.seed;
    assert!(moves.len() <= 22 && (36..=60).contains(&passing), "{piece:?}: {passing}%");
    let mut seen = BTreeSet::new();
    for belief in Misconception::ALL.iter().filter(|belief| belief.concerns(piece)) {
        let wrong: Vec<usize> =
            (0..moves.len()).filter(|at| belief.misjudges(moves[*at].0, moves[*at].1)).collect();
        assert!(wrong.len() >= times && seen.insert(wrong), "{piece:?} {belief:?} seed {seed:?}");
    }
}

#[test]
fn every_variant_of_a_default_sheet_tells_the_misconceptions_apart() {
    for (piece, seed) in Kind::ALL.iter().flat_map(|piece| (0..30).map(|seed| (*piece, seed))) {
        let level = if seed % 3 == 0 { Level::Hard } else { Level::Medium };
        for sheet in variants(request(piece, level, seed), 3) {
            assert_exposes_each_misconception(&sheet, piece, 3);
            let shape = (proposals(&sheet).len(), percent_passing(&sheet) / 10);
            assert!(level == Level::Hard || shape == (20, 4), "{piece:?} {shape:?}");
        }
    }
}

#[test]
fn variants_share_labels_slots_and_reasons_but_no_position_and_no_answers() {
    for (piece, level) in pairs(Kind::ALL, Level::ALL) {
        let class = variants(request(piece, level, 5), 30);
        let labels =
            |sheet: &Worksheet| Vec::from_iter(sheet.questions().map(|it| it.1.label.clone()));
        let slots = |sheet: &Worksheet| -> BTreeSet<_> {
            let slot = |it: &Question| (it.slot.clone(), it.claims[0].claimed.to_string());
            sheet.questions().map(|(_, it)| slot(it)).collect()
        };
        for pair in class.windows(2) {
            assert_eq!((labels(&pair[0]), slots(&pair[0])), (labels(&pair[1]), slots(&pair[1])));
            assert_eq!(slots(&pair[0]).len(), labels(&pair[0]).len());
            let both = records(&pair[0]).zip(records(&pair[1]));
            let copied = both.filter(|(a, b)| a.passes() == b.passes()).count();
            assert!(copied * 10 <= labels(&pair[0]).len() * 6);
        }
        let positions: HashSet<_> =
            class.iter().flat_map(|sheet| &sheet.exercises).map(|it| &it.position).collect();
        assert_eq!(positions.len(), 360);
    }
}

fn kinds_for(piece: Kind) -> impl Iterator<Item = QuestionKind> {
    QuestionKind::LOCAL.iter().copied().filter(move |kind| cycle::makes_sense(piece, *kind))
}

#[test]
fn every_kind_gives_possible_positions_and_questions_worth_asking() {
    for (piece, level) in pairs(Kind::ALL, Level::ALL) {
        for kind in kinds_for(piece) {
            let sheet = sheet(Request { kinds: vec![kind], ..request(piece, level, 9) });
            let mut sides = BTreeSet::new();
            let mut answers = BTreeSet::new();
            for (exercise, Question { task, claims, .. }) in sheet.questions() {
                let position = &exercise.position;
                let about = format!("{level:?} {task:?} {position}");
                assert_eq!(position.oddities().count(), 0, "{about}");
                let sizes = &[1..=3, 1..=7, 2..=14, 9..=32][level as usize];
                assert!(sizes.contains(&position.pieces().count()), "{about}");
                let movers = task.records(position).into_iter().filter_map(|it| it.piece);
                sides.extend(movers.map(|piece| piece.side));
                answers.insert(claims[0].claimed.to_string());
                let fewest = usize::from(level != Level::Starter);
                match task.solve(position) {
                    Solution::Points(points) => {
                        assert!((fewest..=9).contains(&points.len()), "{about}")
                    }
                    Solution::Route(Some(moves)) => {
                        assert!((2..=6).contains(&moves.len()), "{about}")
                    }
                    _ => {}
                }
                assert!(level != Level::Starter || exercise.questions.len() == 1, "{about}");
            }
            let about = format!("{piece:?} {level:?} {kind:?}");
            assert!(answers.len() > 1, "{about}");
            if kind != QuestionKind::Find {
                assert_eq!(sides.contains(&Side::Black), level != Level::Starter, "{about}");
            }
        }
    }
}

#[test]
fn only_the_named_pieces_appear() {
    for (turn, piece) in Kind::ALL.iter().copied().enumerate() {
        for (kind, level) in kinds_for(piece).zip(Level::ALL.iter().cycle().skip(turn)) {
            let other = [Kind::Soldier, Kind::Chariot, Kind::Cannon][turn % 3];
            let asked =
                Request { kinds: vec![kind], with: vec![other], ..request(piece, *level, 4) };
            for exercise in sheet(asked).exercises {
                let is_named = |(_, it): (_, crate::Piece)| [piece, other].contains(&it.kind);
                assert!(exercise.position.pieces().all(is_named), "{kind:?} {}", exercise.position);
            }
        }
    }
}

#[test]
fn near_misses_catch_a_child_who_ignores_the_leg() {
    for kind in [QuestionKind::Captures, QuestionKind::Protectors, QuestionKind::Tour] {
        for level in Level::ALL {
            let sheet = sheet(Request { kinds: vec![kind], ..request(Kind::Horse, *level, 6) });
            let caught = sheet.questions().filter(|(on, it)| {
                Claimed::from(Misconception::solve(
                    &[Misconception::IgnoresLeg],
                    it.task,
                    &on.position,
                )) != it.claims[0].claimed
            });
            assert!(caught.count() >= 2, "{kind:?} {level:?}");
        }
    }
}

#[test]
fn a_hard_sheet_has_two_faults_at_once() {
    for piece in Kind::ALL {
        let sheet = sheet(request(*piece, Level::Hard, 1));
        assert_eq!(records(&sheet).filter(|it| it.faults().count() == 2).count(), 2);
    }
}

#[test]
fn a_long_mixed_sheet_uses_every_reason_but_no_piece() {
    for level in Level::ALL {
        let request = Request { level: *level, count: 84, ..Request::new(Kind::ALL, 2) };
        let used: BTreeSet<Reason> = records(&sheet(request)).map(|it| it.reason()).collect();
        // Two screens take four pieces.
        let unused = if *level == Level::Starter { 2 } else { 1 };
        assert_eq!(
            used.len(),
            Reason::ALL.len() - Reason::OF_GAMES.len() - unused,
            "{level:?} {used:?}"
        );
    }
}

#[test]
fn each_exercise_of_an_aimed_sheet_has_the_reason_and_the_results_are_mixed() {
    for (piece, reason) in Kind::ALL.iter().flat_map(|piece| pairs(&[*piece], &piece.reasons())) {
        let sheet = sheet(Request { reasons: vec![reason], ..request(piece, Level::Medium, 3) });
        for exercise in &sheet.exercises {
            let mut checked = exercise.proposals().map(|(_, mv)| exercise.position.check(mv));
            assert!(checked.any(|record| record.reason() == reason));
        }
        let passing = percent_passing(&sheet);
        assert!((30..=70).contains(&passing), "{piece:?} {reason:?} {passing}");
    }
}

#[test]
fn the_course_tells_each_pieces_misconceptions_apart_too() {
    for piece in [Kind::Elephant, Kind::Chariot, Kind::Cannon, Kind::Soldier, Kind::General] {
        let name = if piece == Kind::General { "palace" } else { piece.code() };
        let (_, yaml) =
            crate::sheet::load::BUILT_IN.iter().find(|(known, _)| *known == name).unwrap();
        let sheet = Worksheet::from_yaml(name, yaml).unwrap();
        assert!(sheet.example.is_some() && !sheet.intro.0.is_empty());
        assert_exposes_each_misconception(&sheet, piece, 2);
    }
}

#[test]
fn six_boards_show_each_misconception_twice() {
    for (piece, seed) in Kind::ALL.iter().flat_map(|piece| (0..10).map(|seed| (*piece, seed))) {
        for sheet in variants(Request { count: 6, ..request(piece, Level::Medium, seed) }, 3) {
            assert_exposes_each_misconception(&sheet, piece, 2);
            assert!(sheet.exercises.iter().all(|it| (2..=3).contains(&it.questions.len())));
        }
    }
}
