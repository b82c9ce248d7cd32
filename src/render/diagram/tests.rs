//! Holds diagrams to their promises: nothing covers a piece, no two labels touch, and a part of the
//! board shows all that is asked and nothing of the answer.

use super::badges::BADGE_RADIUS;
use super::drawing::Figure;
use super::geometry::{CELL, Xy, distance};
use super::marks::PIECE_RADIUS;
use super::*;
use crate::base::dice::Dice;
use crate::base::job::Job;
use crate::base::words::{Choice, letter};
use crate::generate::{Generator, Level, Request};
use crate::sheet::question::{QuestionKind, Showing, Task};
use crate::sheet::window::PartSize;
use crate::sheet::worksheet::{Exercise, Question, Worksheet};
use crate::sheet_set::ClassSet;
use crate::xiangqi::rules::{Move, Point, Position};

fn built_in_boards() -> Vec<Exercise> {
    let names = crate::sheet::load::BUILT_IN.iter().map(|it| it.0).chain(["course"]);
    let sets = names.map(|name| ClassSet::open(name, &Job::default()).unwrap());
    sets.flat_map(|set| Vec::from_iter(set.lead().all_boards().cloned())).collect()
}

fn generated_sheets(boards: usize) -> Vec<Worksheet> {
    let mut dice = Dice::new(31);
    let mut sheets = Vec::new();
    while sheets.iter().map(|it: &Worksheet| it.exercises.len()).sum::<usize>() < boards {
        let piece = dice.pick(Kind::ALL.iter().copied()).unwrap();
        let kind = dice
            .pick(QuestionKind::ALL.iter().chain(&[QuestionKind::Proposals; 5]).copied())
            .unwrap();
        let level = dice.pick([Level::Easy, Level::Medium, Level::Hard].into_iter()).unwrap();
        let pieces = if kind.knows_check() { Vec::new() } else { vec![piece] };
        let request = Request {
            kinds: vec![kind],
            level,
            mate_in: Some(1),
            ..Request::new(&pieces, dice.below(1 << 30) as u64)
        };
        // Not every piece can be asked every kind of question.
        sheets.extend(Generator::new(request).and_then(|mut it| it.variant(&mut || ())));
    }
    sheets
}

/// Up to 32 pieces close together, and up to six moves of any shape, on or off the board.
fn crowded_board(dice: &mut Dice) -> Exercise {
    let mut position = Position::default();
    for _ in 0..8 + dice.below(40) {
        let piece = Piece::new(Side::ALL[dice.below(2)], Kind::ALL[dice.below(7)]);
        position.set(Point::new(dice.below(7) as i32, dice.below(7) as i32).unwrap(), Some(piece));
    }
    let movers =
        [0, 1].map(|_| dice.pick(Vec::from_iter(position.pieces()).into_iter()).unwrap().0);
    let mut moves = Vec::new();
    for _ in 0..=dice.below(6) {
        let [files, ranks] = [0, 1].map(|_| [-3, -2, -1, 0, 0, 0, 1, 2, 3][dice.below(9)]);
        moves.push(Move::by(movers[dice.below(2)], files, ranks));
    }
    Exercise::new(
        "1".into(),
        position,
        moves.into_iter().map(|mv| Question::new(mv.into())).collect(),
    )
}

fn scene_of(exercise: &Exercise, showing: Showing) -> Scene<'_> {
    let mark = |index| if exercise.questions.len() > 1 { letter(index) } else { String::new() };
    let tasks = Vec::from_iter(
        exercise.questions.iter().enumerate().map(|(index, it)| (it.task, mark(index))),
    );
    Scene::of(&exercise.position, &tasks, showing)
}

/// The middle and the radius of each edge label.
fn edge_labels(drawing: &Drawing) -> Vec<(Xy, f32)> {
    let Figure::Shared { figures, .. } = &drawing.figures[0] else {
        panic!("the board comes first")
    };
    let label = |figure: &Figure| match *figure {
        Figure::Text { at, size, .. } => Some(((at.0, at.1 - 0.35 * size), 0.4 * size)),
        Figure::Path { at, scale, .. } if scale < 1.0 => {
            Some(((at.0 + 50.0 * scale, at.1 + 50.0 * scale), 50.0 * scale))
        }
        _ => None,
    };
    figures.iter().filter_map(label).collect()
}

fn assert_clear(exercise: &Exercise, look: Look, showing: Showing) -> Marks {
    let scene = scene_of(exercise, showing);
    let about = format!(
        "{} {:?} {showing:?}",
        exercise.position,
        Vec::from_iter(exercise.questions.iter().map(|it| it.task))
    );
    let drawing = look.draw(&scene, "");
    let marks = Marks::of(&scene, Look { window: look.window.showing(&scene), ..look });
    let pieces = Vec::from_iter(scene.position.pieces().map(|(point, _)| look.centre(point)));

    let on_top = &drawing.figures[drawing.figures.len() - pieces.len()..];
    for (figure, piece) in on_top.iter().zip(&pieces) {
        let is_piece = matches!(figure, Figure::Shared { at, .. } if at == piece);
        assert!(is_piece, "a mark is drawn after a piece: {about}");
    }
    let labels = [
        Vec::from_iter(marks.badges.iter().map(|it| (it.at, BADGE_RADIUS))),
        edge_labels(&drawing),
    ]
    .concat();
    let [left, top, width, height] = drawing.bounds;
    for (index, (at, radius)) in labels.iter().enumerate() {
        assert!(
            pieces.iter().all(|it| distance(*it, *at) > PIECE_RADIUS + radius),
            "a label is on a piece: {about}"
        );
        assert!(
            labels[..index].iter().all(|(it, other)| distance(*it, *at) > radius + other),
            "two labels touch: {about}"
        );
        let is_inside = (left + radius..=left + width - radius).contains(&at.0)
            && (top + radius..=top + height - radius).contains(&at.1);
        assert!(is_inside || look.snug, "a label is cut off: {about}");
    }
    marks
}

fn looks(exercise: &Exercise) -> [Look; 3] {
    let usual = Look::new(Style::default(), Lang::English);
    let window =
        PartSize::of(&Worksheet { exercises: vec![exercise.clone()], ..Worksheet::default() })
            .window_for(exercise);
    [
        usual,
        Look { snug: true, ..usual },
        Look { bottom: Side::Black, notation: Notation::Chinese, window, ..usual },
    ]
}

#[test]
fn no_mark_covers_a_piece_and_no_two_labels_touch() {
    let generated = generated_sheets(2000).into_iter().flat_map(|it| it.exercises);
    for exercise in built_in_boards().into_iter().chain(generated) {
        for look in looks(&exercise) {
            assert_clear(&exercise, look, Showing::Answers);
            let marks = assert_clear(&exercise, look, Showing::Questions);
            for arrow in &marks.arrows {
                let [tail, next] = [arrow.path[0], arrow.path[1]];
                let runs_beside_its_line = tail.0 == next.0 || tail.1 == next.1;
                assert!(
                    arrow.path.len() == 2
                        || runs_beside_its_line && distance(next, arrow.end) < CELL,
                    "a bent arrow shows the leg: {}",
                    exercise.position
                );
                assert!(
                    arrow.hidden_by(&marks.covered) < 1.0,
                    "a head is hidden: {}",
                    exercise.position
                );
            }
        }
    }
}

#[test]
fn nor_on_a_crowded_board_with_moves_of_any_shape() {
    let mut dice = Dice::new(7);
    for exercise in (0..500).map(|_| crowded_board(&mut dice)) {
        for look in looks(&exercise) {
            assert_clear(&exercise, look, Showing::Questions);
            assert_clear(&exercise, look, Showing::Answers);
        }
    }
}

#[test]
fn arrows_along_one_line_stay_apart() {
    let yaml = "exercises: [{pieces: 'a4 rR, i4 bR', proposals: [a4-c4, a4-f4, i4-b4]}]";
    let exercise = &Worksheet::from_yaml("", yaml).unwrap().exercises[0];
    let marks = assert_clear(exercise, looks(exercise)[0], Showing::Questions);
    assert_eq!(Vec::from_iter(marks.arrows.iter().map(|it| it.path[0].1)), [220.0, 235.0, 205.0]);
    let letters = Vec::from_iter(marks.badges.iter().map(|it| it.at));
    assert_eq!(letters, [2.0, 5.0, 1.0].map(|file| (file * CELL, 5.0 * CELL)));
}

#[test]
fn a_part_of_the_board_holds_every_piece_and_every_right_point() {
    let mut parts = 0;
    for sheet in generated_sheets(600) {
        let size = PartSize::of(&sheet);
        for exercise in &sheet.exercises {
            let look = Look { window: size.window_for(exercise), ..looks(exercise)[0] };
            parts += usize::from(look.window != Window::WHOLE);
            let of_answer = |task: Task| {
                let solution = task.solve(&exercise.position);
                let via = solution.record().and_then(|it| it.via);
                solution.points().into_iter().chain(via).chain(task.aim().and_then(Move::to))
            };
            let answers = exercise.questions.iter().flat_map(|it| of_answer(it.task));
            for point in exercise.position.pieces().map(|it| it.0).chain(answers) {
                assert!(look.shown().holds(look.centre(point)), "{point} of {}", exercise.position);
            }
        }
    }
    assert!(parts > 100, "{parts}");
}

#[test]
fn a_part_is_the_same_whatever_the_answer() {
    let yaml = "exercises: [{pieces: 'e4 rH, e5 bS', destinations: {from: e4}}, {pieces: 'e4 rH, f5 bS', destinations: {from: e4}}]";
    let sheet = Worksheet::from_yaml("", yaml).unwrap();
    let windows = Vec::from_iter(
        sheet.exercises.iter().map(|it| PartSize::of(&sheet).window_for(it).corners()),
    );
    assert_eq!(windows, [[(2, 2), (6, 6)]; 2]);
}
