use super::*;
use crate::generate::Level;
use crate::generate::tests::{request, variants};
use crate::rules::Kind;
use crate::words::Choice;
use crate::worksheet::{Misconception, Verdict};

/// Twenty sheets about one piece.
fn sheets(piece: Kind) -> impl Iterator<Item = SheetFile> {
    let level = |seed: u64| if seed == 0 { Level::Hard } else { Level::Medium };
    (0..4).flat_map(move |seed| variants(request(piece, level(seed), seed), 5)).map(SheetFile::unnamed)
}

fn classes() -> impl Iterator<Item = (Kind, SheetFile)> {
    Kind::ALL.iter().flat_map(|piece| sheets(*piece).map(|file| (*piece, file)))
}

/// The four ways that a teacher may enter what a student believed.
fn entered(
    file: &SheetFile,
    way: usize,
    believed: impl Fn(usize, &Exercise, Task) -> Answer,
) -> Vec<Misconception> {
    let response = |(place, (exercise, question)): (usize, (&Exercise, &Question))| {
        let (answer, truth) =
            (believed(place, exercise, question.task), question.task.solve(&exercise.position));
        match (way, &answer) {
            (0, Answer::Verdict(given)) => {
                Response::Given(Answer::Verdict(Verdict { passes: given.passes, ..Verdict::default() }))
            }
            (1 | 2, _) => Response::Marked(answer.score(&truth, question.task.marked_parts(way == 1)) == 1.0),
            _ => Response::Given(answer),
        }
    };
    let entry = Entry {
        student: String::new(),
        sheet: 0,
        responses: file.sheet.questions().enumerate().map(response).collect(),
    };
    Marked::new(entry, std::slice::from_ref(file))
        .findings
        .iter()
        .map(|finding| finding.misconception)
        .collect()
}

/// The other result, if there is a slip.
fn slipped(answer: Answer, has_slip: bool) -> Answer {
    match answer {
        Answer::Verdict(given) if has_slip => {
            Answer::Verdict(Verdict { passes: given.passes.map(|it| !it), ..given })
        }
        _ => answer,
    }
}

#[test]
fn a_student_with_one_misconception_gets_exactly_that_one_named() {
    for (piece, file) in classes() {
        for (belief, way) in Misconception::ALL
            .iter()
            .filter(|it| it.concerns(piece))
            .flat_map(|it| (0..4).map(|way| (*it, way)))
        {
            let named = entered(&file, way, |_, exercise, task| {
                Answer::from(&belief.solve(task, &exercise.position))
            });
            assert_eq!(named, [belief], "{piece:?}, way {way}, seed {:?}", file.sheet.seed);
        }
    }
}

#[test]
fn no_mistake_or_one_slip_gets_nothing_named() {
    for (_, file) in classes().step_by(4) {
        for (slip, way) in
            (0..=file.sheet.questions().count()).flat_map(|slip| (0..4).map(move |way| (slip, way)))
        {
            let answer = |place, exercise: &Exercise, task: Task| {
                slipped(Answer::from(&task.solve(&exercise.position)), place == slip)
            };
            assert_eq!(entered(&file, way, answer), []);
        }
    }
}

#[test]
fn a_misconception_still_shows_through_a_slip() {
    let (mut students, mut named) = (0, 0);
    for (piece, file) in classes().step_by(5) {
        for belief in Misconception::ALL.iter().filter(|it| it.concerns(piece)) {
            for slip in 0..file.sheet.questions().count() {
                let answer = |place, exercise: &Exercise, task| {
                    slipped(Answer::from(&belief.solve(task, &exercise.position)), place == slip)
                };
                students += 1;
                named += usize::from(entered(&file, 0, answer).contains(belief));
            }
        }
    }
    println!("with a slip: {named} of {students}");
    assert!(named * 100 >= students * 85);
}

#[test]
fn guessing_is_seldom_taken_for_a_belief() {
    let coin = |text: String| crate::words::stable_hash(&text) >> 20 & 1 == 1;
    let named = |file: &SheetFile, students: usize| {
        let is_named = |student: &usize| {
            let flip = |place, it: &Exercise, task: Task| {
                let truth = Answer::from(&task.solve(&it.position));
                slipped(truth, coin(format!("{student} {place} {}", it.position)))
            };
            !entered(file, 0, flip).is_empty()
        };
        (0..students).filter(is_named).count()
    };
    for kind in Kind::ALL {
        let total: usize = sheets(*kind).map(|file| named(&file, 20)).sum();
        println!("guessers, {kind:?}: {total} of 400");
        assert!(total <= 4);
    }
}
