//! One moment of a game, and what the standard rules say of it.

use super::Step;
use crate::xiangqi::XiangqiProblem;
use crate::xiangqi::rules::{Danger, Kind, Piece, Point, Position, Side};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Board {
    pub(crate) position: Position,
    pub(crate) turn: Side,
    /// These are by side.
    pub(super) generals: [Option<Point>; 2],
    pub(super) pieces_left: [u8; 2],
    pub(super) pieces_taken: [u8; 2],
    pub(crate) stars_won: [u8; 2],
    /// A bit for each point that still has a table game's star.
    stars: u128,
}

impl Board {
    pub(crate) fn new(position: Position, turn: Side) -> Self {
        let mut generals = [None; 2];
        let mut pieces_left = [0; 2];
        for (point, Piece { side, kind }) in position.pieces() {
            pieces_left[side as usize] += 1;
            if kind == Kind::General {
                generals[side as usize].get_or_insert(point);
            }
        }
        Self {
            position,
            turn,
            generals,
            pieces_left,
            pieces_taken: [0; 2],
            stars_won: [0; 2],
            stars: 0,
        }
    }

    pub(crate) fn with_stars(self, stars: &[Point]) -> Self {
        Self { stars: stars.iter().map(|star| star.bit()).sum(), ..self }
    }

    pub(super) fn has_star(&self, point: Point) -> bool {
        self.stars & point.bit() != 0
    }

    pub(crate) fn stars(&self) -> impl Iterator<Item = Point> {
        Point::all_in(self.stars)
    }

    pub(crate) fn general(&self, side: Side) -> Option<Point> {
        self.generals[side as usize]
    }

    /// The step must be one of the side to move's.
    pub(crate) fn after(&self, Step { from, to }: Step) -> Self {
        let own = self.turn as usize;
        let other = self.turn.other() as usize;
        let mut later = self.clone();
        let piece = later.position.set(from, None);
        if later.position.set(to, piece).is_some() {
            later.pieces_taken[own] += 1;
            later.pieces_left[other] -= 1;
            later.generals[other].take_if(|general| *general == to);
        }
        if self.generals[own] == Some(from) {
            later.generals[own] = Some(to);
        }
        later.stars_won[own] += u8::from(self.has_star(to));
        later.stars &= !to.bit();
        later.turn = self.turn.other();
        later
    }

    pub(crate) fn after_all(&self, steps: &[Step]) -> Self {
        steps.iter().fold(self.clone(), |board, step| board.after(*step))
    }

    pub(crate) fn generals_face(&self) -> bool {
        let [Some(red), Some(black)] = self.generals else { return false };
        self.position.is_open_file(red.min(black), red.max(black))
    }

    pub(crate) fn is_in_check(&self, side: Side) -> bool {
        self.general(side).is_some_and(|it| self.position.is_attacked_by(side.other(), it))
    }

    /// The points of the pieces that give check to a side.
    pub(crate) fn checkers(&self, side: Side) -> Vec<Point> {
        let checks = self.position.steps(side.other()).into_iter();
        checks.filter(|it| Some(it.to) == self.general(side)).map(|it| it.from).collect()
    }

    /// Whether the move that led here keeps the standard rules.
    pub(crate) fn came_legally(&self) -> bool {
        !self.generals_face() && !self.is_in_check(self.turn.other())
    }

    /// What is wrong with the move that led here.
    pub(crate) fn danger(&self) -> Danger {
        let mover = self.turn.other();
        let checker = self.is_in_check(mover).then(|| self.checkers(mover).first().copied());
        let threat = checker.flatten().and_then(|from| Some((from, self.position.at(from)?)));
        Danger { generals_face: self.generals_face(), threat }
    }

    pub(crate) fn legal_steps(&self) -> impl Iterator<Item = Step> + '_ {
        self.position.steps(self.turn).into_iter().filter(|step| self.after(*step).came_legally())
    }

    pub(crate) fn is_checkmate(&self) -> bool {
        self.is_in_check(self.turn) && self.is_lost()
    }

    /// A side with no legal move has lost, in check or not.
    pub(crate) fn is_lost(&self) -> bool {
        // The general is the likeliest to have a move, and is quick to try.
        let mut has_move = false;
        if let Some(general) = self.general(self.turn) {
            self.position.visit_steps_from(general, |step| {
                has_move = has_move || self.after(step).came_legally()
            });
        }
        !has_move && self.legal_steps().next().is_none()
    }

    /// Whether no piece is left that could cross the river.
    pub(super) fn is_dead(&self) -> bool {
        let stays_home = |kind| matches!(kind, Kind::General | Kind::Advisor | Kind::Elephant);
        self.position.pieces().all(|(_, piece)| stays_home(piece.kind))
    }

    /// Why it cannot be this side's turn under the standard rules.
    pub(crate) fn impossibility(&self) -> Option<XiangqiProblem> {
        let waiting = self.turn.other();
        for side in [Side::Red, Side::Black] {
            let general = Piece::new(side, Kind::General);
            let count = self.position.points_of(general).count();
            if count != 1 {
                return Some(XiangqiProblem::NeedsOneGeneral { count, piece: general.into() });
            }
        }
        if self.generals_face() {
            return Some(XiangqiProblem::GeneralsFace);
        }
        let from = self.checkers(waiting).first()?.to_string();
        Some(XiangqiProblem::WaitingSideInCheck {
            piece: Piece::new(waiting, Kind::General).into(),
            from,
        })
    }

    /// How many games go on from here for so many moves, by the standard rules.
    pub(super) fn count_games(&self, moves: u32) -> u64 {
        match moves {
            0 => 1,
            1 => self.legal_steps().count() as u64,
            _ => self.legal_steps().map(|step| self.after(step).count_games(moves - 1)).sum(),
        }
    }
}
