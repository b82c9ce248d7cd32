use std::collections::BTreeSet;

use super::*;
use crate::question::{Misconception, Solution};
use crate::rules::{Move, Record};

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

fn assert_exposes_each_misconception(sheet: &Worksheet, piece: Kind) {
    let (moves, passing, seed) = (proposals(sheet), percent_passing(sheet), sheet.seed);
    assert!(moves.len() <= 20 && (40..=60).contains(&passing), "{piece:?}: {passing}%");
    let mut seen = BTreeSet::new();
    for belief in Misconception::ALL.iter().filter(|belief| belief.concerns(piece)) {
        let wrong: Vec<usize> =
            (0..moves.len()).filter(|at| belief.misjudges(moves[*at].0, moves[*at].1)).collect();
        assert!(wrong.len() >= 2 && seen.insert(wrong), "{piece:?} {belief:?} seed {seed:?}");
    }
}

#[test]
fn every_variant_of_a_default_sheet_tells_the_misconceptions_apart() {
    for (piece, seed) in Kind::ALL.iter().flat_map(|piece| (0..30).map(|seed| (*piece, seed))) {
        let level = if seed % 3 == 0 { Level::Hard } else { Level::Medium };
        for sheet in variants(request(piece, level, seed), 3) {
            assert_exposes_each_misconception(&sheet, piece);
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

#[test]
fn every_kind_gives_possible_positions_and_questions_worth_asking() {
    for (piece, level) in pairs(Kind::ALL, Level::ALL) {
        let makes_sense = |kind: &&QuestionKind| **kind != QuestionKind::Block || piece.has_path();
        for kind in QuestionKind::ALL.iter().filter(makes_sense) {
            let sheets = variants(Request { kinds: vec![*kind], ..request(piece, level, 9) }, 2);
            let mut sides = BTreeSet::new();
            for (exercise, question) in sheets.iter().flat_map(Worksheet::questions) {
                let position = &exercise.position;
                assert_eq!(position.oddities().count(), 0, "{position}");
                let sizes = &[1..=7, 2..=14, 9..=32][level as usize];
                let size = position.pieces().count();
                assert!(sizes.contains(&size), "{level:?} {kind:?} {position}");
                sides.insert(position.at(question.task.subject().unwrap()).unwrap().side);
                match question.task.solve(position) {
                    Solution::Points(points) => {
                        assert!((1..=9).contains(&points.len()), "{kind:?} {position}")
                    }
                    Solution::Route(Some(moves)) => assert!((2..=5).contains(&moves.len())),
                    _ => {}
                }
            }
            assert_eq!(sides.len(), 2);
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
        assert_eq!(used.len(), Reason::ALL.len() - 1, "{level:?} {used:?}");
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
        let (_, yaml) = crate::load::BUILT_IN.iter().find(|(known, _)| *known == name).unwrap();
        let sheet = Worksheet::from_yaml(name, yaml).unwrap();
        assert!(sheet.example.is_some() && !sheet.intro.0.is_empty());
        assert_exposes_each_misconception(&sheet, piece);
    }
}
