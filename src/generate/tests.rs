use std::collections::BTreeSet;

use super::*;
use crate::question::{Misconception, Solution};
use crate::rules::Move;

fn request(piece: Kind, level: Level, seed: u64) -> Request {
    Request { level, ..Request::new(&[piece], seed) }
}

fn variants(request: Request, count: usize) -> Vec<Worksheet> {
    let mut generator =
        Generator::new(request.clone()).unwrap_or_else(|error| panic!("{request:?}: {error:?}"));
    (0..count)
        .map(|_| {
            generator.variant(&mut || ()).unwrap_or_else(|error| panic!("{request:?}: {error:?}"))
        })
        .collect()
}

fn proposals(sheet: &Worksheet) -> Vec<(&Position, Move)> {
    sheet.exercises.iter().flat_map(|it| it.proposals().map(|(_, mv)| (&it.position, mv))).collect()
}

fn results(sheet: &Worksheet) -> Vec<bool> {
    proposals(sheet).iter().map(|(position, mv)| position.check(*mv).passes()).collect()
}

fn assert_exposes_each_misconception(sheet: &Worksheet, piece: Kind) {
    let moves = proposals(sheet);
    let passing = results(sheet).iter().filter(|passes| **passes).count();
    assert!(
        moves.len() <= 20 && (40..=60).contains(&(passing * 100 / moves.len())),
        "{piece:?}: {passing}"
    );
    let mut seen = BTreeSet::new();
    for belief in Misconception::ALL.iter().filter(|belief| belief.concerns(piece)) {
        let wrong: Vec<usize> =
            (0..moves.len()).filter(|at| belief.misjudges(moves[*at].0, moves[*at].1)).collect();
        assert!(
            wrong.len() >= 2 && seen.insert(wrong),
            "{piece:?} {belief:?} seed {:?}",
            sheet.seed
        );
    }
}

#[test]
fn every_variant_of_a_default_sheet_tells_the_misconceptions_apart() {
    for (piece, seed) in Kind::ALL.iter().flat_map(|piece| (0..30).map(|seed| (*piece, seed))) {
        let level = if seed % 3 == 0 { Level::Hard } else { Level::Medium };
        variants(request(piece, level, seed), 3)
            .iter()
            .for_each(|sheet| assert_exposes_each_misconception(sheet, piece));
    }
}

#[test]
fn variants_share_labels_slots_and_reasons_but_no_position_and_no_answers() {
    for (piece, level) in
        Kind::ALL.iter().flat_map(|piece| Level::ALL.iter().map(|level| (*piece, *level)))
    {
        let class = variants(request(piece, level, 5), 30);
        let labels = |sheet: &Worksheet| {
            sheet.questions().map(|(_, it)| it.label.clone()).collect::<Vec<_>>()
        };
        let slots = |sheet: &Worksheet| -> BTreeSet<_> {
            sheet
                .questions()
                .map(|(_, it)| (it.slot.clone(), it.claims[0].claimed.to_string()))
                .collect()
        };
        for pair in class.windows(2) {
            assert_eq!((labels(&pair[0]), slots(&pair[0])), (labels(&pair[1]), slots(&pair[1])));
            assert_eq!(slots(&pair[0]).len(), labels(&pair[0]).len());
            let copied = results(&pair[0])
                .into_iter()
                .zip(results(&pair[1]))
                .filter(|(a, b)| a == b)
                .count();
            assert!(copied * 10 <= labels(&pair[0]).len() * 6);
        }
        let positions: HashSet<_> =
            class.iter().flat_map(|sheet| &sheet.exercises).map(|it| &it.position).collect();
        assert_eq!(positions.len(), 360);
    }
}

#[test]
fn every_kind_gives_possible_positions_and_questions_worth_asking() {
    for (piece, level) in
        Kind::ALL.iter().flat_map(|piece| Level::ALL.iter().map(|level| (*piece, *level)))
    {
        for kind in QuestionKind::ALL
            .iter()
            .filter(|kind| **kind != QuestionKind::Block || piece.has_path())
        {
            let sheets = variants(Request { kinds: vec![*kind], ..request(piece, level, 9) }, 2);
            let mut sides = BTreeSet::new();
            for (exercise, question) in sheets.iter().flat_map(Worksheet::questions) {
                let position = &exercise.position;
                assert_eq!(position.oddities().count(), 0, "{position}");
                let sizes = [1..=7, 2..=14, 9..=32];
                assert!(
                    sizes[level as usize].contains(&position.pieces().count()),
                    "{level:?} {kind:?} {position}"
                );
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
        let sheet = &variants(request(*piece, Level::Hard, 1), 1)[0];
        assert_eq!(
            proposals(sheet)
                .iter()
                .filter(|(position, mv)| position.check(*mv).faults().count() == 2)
                .count(),
            2
        );
    }
}

#[test]
fn a_long_mixed_sheet_uses_every_reason_but_no_piece() {
    for level in Level::ALL {
        let sheet = &variants(
            Request { pieces: Kind::ALL.to_vec(), count: 84, ..request(Kind::Horse, *level, 2) },
            1,
        )[0];
        let used: BTreeSet<Reason> =
            proposals(sheet).iter().map(|(position, mv)| position.check(*mv).reason()).collect();
        assert_eq!(used.len(), Reason::ALL.len() - 1, "{level:?} {used:?}");
    }
}

#[test]
fn each_exercise_of_an_aimed_sheet_has_the_reason_and_the_results_are_mixed() {
    for (piece, reason) in Kind::ALL
        .iter()
        .flat_map(|piece| piece.reasons().into_iter().map(|reason| (*piece, reason)))
    {
        let sheet =
            &variants(Request { reasons: vec![reason], ..request(piece, Level::Medium, 3) }, 1)[0];
        assert!(
            sheet.exercises.iter().all(|it| it.proposals().any(|(_, mv)| it
                .position
                .check(mv)
                .reason()
                == reason))
        );
        let passing =
            results(sheet).iter().filter(|passes| **passes).count() * 100 / results(sheet).len();
        assert!((30..=70).contains(&passing), "{piece:?} {reason:?} {passing}");
    }
}

#[test]
fn the_course_tells_each_pieces_misconceptions_apart_too() {
    use Kind::*;
    for (name, piece) in [
        ("elephant", Elephant),
        ("chariot", Chariot),
        ("cannon", Cannon),
        ("soldier", Soldier),
        ("palace", General),
    ] {
        let (_, yaml) = crate::load::BUILT_IN.iter().find(|(known, _)| *known == name).unwrap();
        let sheet = Worksheet::from_yaml(name, yaml).unwrap();
        assert!(sheet.example.is_some() && !sheet.intro.0.is_empty());
        assert_exposes_each_misconception(&sheet, piece);
    }
}
