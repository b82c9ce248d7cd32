//! The part of the board that an exercise needs. It depends on the question and never on the answer,
//! so its edges give nothing away.
//!
//! A scannable page's boards are placed by it, so `needed_for` changes only with that page's version.

use crate::sheet::question::{Scene, Task};
use crate::sheet::worksheet::{Exercise, Question, Worksheet};
use crate::xiangqi::rules::{Kind, Move, Piece, Point, Position, Side};

/// In files and ranks. A smaller part no longer looks like a board, and a larger one saves nothing.
const SMALLEST: (i32, i32) = (5, 5);
const LARGEST: (i32, i32) = (7, 7);

/// The first and the last file and rank that are shown.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Window {
    first: (i32, i32),
    last: (i32, i32),
}

/// The size, in files and ranks, that all of a sheet's parts have.
#[derive(Clone, Copy, Debug)]
pub(crate) struct PartSize(i32, i32);

impl PartSize {
    pub(crate) fn of(sheet: &Worksheet) -> Self {
        let sizes = sheet.exercises.iter().map(|it| Window::needed_by(it).size());
        let fitting = sizes.filter(|size| size.0 <= LARGEST.0 && size.1 <= LARGEST.1);
        let (files, ranks) =
            fitting.fold(SMALLEST, |most, it| (most.0.max(it.0), most.1.max(it.1)));
        Self(files, ranks)
    }

    /// With the exercise in its middle, or the whole board if it does not fit.
    pub(crate) fn window_for(self, exercise: &Exercise) -> Window {
        let needed = Window::needed_by(exercise);
        let (files, ranks) = needed.size();
        if files > self.0 || ranks > self.1 {
            return Window::WHOLE;
        }
        let file = (needed.first.0 - (self.0 - files) / 2).clamp(0, 9 - self.0);
        let rank = (needed.first.1 - (self.1 - ranks) / 2).clamp(0, 10 - self.1);
        Window { first: (file, rank), last: (file + self.0 - 1, rank + self.1 - 1) }
    }
}

impl Window {
    pub(crate) const WHOLE: Self = Self { first: (0, 0), last: (8, 9) };

    /// The least that holds some places.
    pub(crate) fn round(places: impl IntoIterator<Item = (i32, i32)>) -> Self {
        let nothing = Self { first: (8, 9), last: (0, 0) };
        let window = places.into_iter().fold(nothing, Self::with);
        if window == nothing { Self::WHOLE } else { window }
    }

    pub(crate) fn holds(self, point: Point) -> bool {
        self.with(place_of(point)) == self
    }

    pub(crate) fn corners(self) -> [(i32, i32); 2] {
        [self.first, self.last]
    }

    /// In files and ranks.
    pub(crate) fn size(self) -> (i32, i32) {
        (self.last.0 - self.first.0 + 1, self.last.1 - self.first.1 + 1)
    }

    /// A place off the board counts as the nearest point on it.
    fn with(self, (file, rank): (i32, i32)) -> Self {
        let file = file.clamp(0, 8);
        let rank = rank.clamp(0, 9);
        Self {
            first: (self.first.0.min(file), self.first.1.min(rank)),
            last: (self.last.0.max(file), self.last.1.max(rank)),
        }
    }

    /// A key may show a reply that lands where no question does.
    pub(crate) fn showing(self, scene: &Scene) -> Self {
        let moves = scene.targets.iter().map(|it| it.mv).chain(scene.all_routes().map(|it| it.mv));
        let judged = scene.verdicts.iter().map(|(point, _)| place_of(*point));
        moves.map(Move::end).chain(judged).fold(self, Self::with)
    }

    fn needed_by(exercise: &Exercise) -> Self {
        let before = exercise.start.pieces().map(|(point, _)| place_of(point));
        let played = exercise.after.iter().map(|mv| mv.end());
        let needed = Self::needed_for(&exercise.position, &exercise.questions);
        before.chain(played).fold(needed, Self::with)
    }

    pub(crate) fn needed_for(position: &Position, questions: &[Question]) -> Self {
        let mut places = Vec::from_iter(position.pieces().map(|(point, _)| place_of(point)));
        for question in questions {
            match places_to_consider(question.task, position) {
                Some(more) => places.extend(more),
                None => return Self::WHOLE,
            }
        }
        Self::round(places)
    }
}

fn place_of(point: Point) -> (i32, i32) {
    (point.file(), point.rank())
}

/// What a question names, and what a child could sensibly choose. `None` is the whole board.
fn places_to_consider(task: Task, position: &Position) -> Option<Vec<(i32, i32)>> {
    let of_side = |side: Side| position.pieces().filter(move |(_, piece)| piece.side == side);
    let on = |point: Point| position.at(point).map(|piece| (point, piece));
    let reach_of =
        |(point, piece)| [landmarks((point, piece)), shape_allows(position, point)].concat();
    Some(match task {
        Task::Route(_) | Task::Tour(_) | Task::Find(_) => return None,
        Task::Proposal(_) | Task::Block(_) => {
            let mv = task.aim()?;
            let (file, rank) = place_of(mv.from());
            // Any neighbour could be taken for the leg or the eye.
            let neighbours = vec![(file - 1, rank - 1), (file + 1, rank + 1), mv.end()];
            [neighbours, on(mv.from()).map(landmarks).unwrap_or_default()].concat()
        }
        Task::Destinations(_) => reach_of(on(task.subject()?)?),
        Task::Read(_) | Task::Escapes(_) | Task::Mates(_) | Task::Solve(_) | Task::Study(_) => {
            of_side(task.side_to_move(position)?).flat_map(reach_of).collect()
        }
        // Their answers are pieces.
        Task::Attackers(_) | Task::Captures(_) | Task::Protectors(_) | Task::Free(_) => {
            position.pieces().flat_map(landmarks).collect()
        }
    })
}

/// The corners of a square that holds every point of the right shape, and those that look like them.
fn shape_allows(position: &Position, from: Point) -> Vec<(i32, i32)> {
    let (file, rank) = place_of(from);
    let steps = match position.at(from).map(|piece| piece.kind) {
        Some(Kind::Chariot | Kind::Cannon) => 9,
        Some(Kind::Horse | Kind::Elephant) => 2,
        _ => 1,
    };
    vec![(file - steps, rank - steps), (file + steps, rank + steps)]
}

/// The river or the palace, for a piece whose move depends on it.
pub(crate) fn landmarks((point, piece): (Point, Piece)) -> Vec<(i32, i32)> {
    let (back, front) = if piece.side == Side::Red { (0, 2) } else { (9, 7) };
    match piece.kind {
        Kind::General | Kind::Advisor => vec![(3, back), (5, front)],
        Kind::Soldier | Kind::Elephant => vec![(point.file(), 4), (point.file(), 5)],
        _ => Vec::new(),
    }
}
