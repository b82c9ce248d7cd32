use super::*;
use crate::generate::Level;
use crate::generate::tests::{request, variants};
use crate::rules::Kind;
use crate::words::Choice;
use crate::worksheet::{Misconception, Verdict};

fn classes() -> impl Iterator<Item = (Kind, SheetFile)> {
    let class = |piece: &Kind, seed: u64| {
        let level = if seed == 0 { Level::Hard } else { Level::Medium };
        variants(request(*piece, level, seed), 5)
            .into_iter()
            .map(|sheet| (*piece, SheetFile::unnamed(sheet)))
            .collect::<Vec<_>>()
    };
    Kind::ALL.iter().flat_map(move |piece| (0..4).flat_map(move |seed| class(piece, seed)))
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
            let answer = |place, exercise: &Exercise, task: Task| match Answer::from(
                &task.solve(&exercise.position),
            ) {
                Answer::Verdict(right) if place == slip => {
                    Answer::Verdict(Verdict { passes: right.passes.map(|it| !it), ..right })
                }
                right => right,
            };
            assert_eq!(entered(&file, way, answer), []);
        }
    }
}

#[test]
fn guessing_is_seldom_taken_for_a_belief() {
    let coin = |text: String| crate::words::stable_hash(&text) >> 20 & 1 == 1;
    let guesses = classes().flat_map(|(_, file)| {
        let guess = |student| {
            let flip = |place, it: &Exercise, _| {
                Answer::Verdict(Verdict {
                    passes: Some(coin(format!("{student} {place} {}", it.position))),
                    ..Verdict::default()
                })
            };
            !entered(&file, 0, flip).is_empty()
        };
        (0..10).map(guess).collect::<Vec<bool>>()
    });
    let named = guesses.filter(|is_named| *is_named).count();
    assert!(named * 100 <= 1400 * 10, "{named} of 1400");
}
