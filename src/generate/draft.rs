//! A position being built: each idea adds the pieces that it needs, and keeps the earlier ones true.

use super::Level;
use super::idea::{Idea, MoveShape};
use super::piece_limits::PieceLimits;
use crate::base::dice::Dice;
use crate::xiangqi::rules::Kind::{
    self, Advisor, Cannon, Chariot, Elephant, General, Horse, Soldier,
};
use crate::xiangqi::rules::{Holds, Move, Piece, Point, Position, Side};

pub(super) struct Draft<'a> {
    pub(super) dice: &'a mut Dice,
    pub(super) piece_limits: PieceLimits,
    pub(super) position: Position,
    /// The side that moves.
    pub(super) side: Side,
    pub(super) shown: Vec<(Idea, Move)>,
}

/// A general is an extra only where it was asked for and nothing else can stand: one under attack
/// would raise questions that a sheet does not ask.
const EXTRAS: [Kind; 9] =
    [Soldier, Soldier, Soldier, Horse, Chariot, Cannon, Elephant, Advisor, Soldier];

impl<'a> Draft<'a> {
    pub(super) fn new(piece_limits: PieceLimits, dice: &'a mut Dice) -> Self {
        let sides = if piece_limits.level == Level::Starter { 1 } else { 2 };
        let side = [Side::Red, Side::Black][dice.below(sides)];
        Self { dice, piece_limits, position: Position::default(), side, shown: Vec::new() }
    }

    /// Puts a piece on an empty point, if the limits allow it and a game could have it there.
    pub(super) fn put(&mut self, point: Point, piece: Piece) -> bool {
        let is_piece_limits = self.piece_limits.has(piece.kind) && piece.can_stand_on(point);
        if self.position.at(point).is_some() || !is_piece_limits || self.is_full() {
            return false;
        }
        self.position.set(point, Some(piece));
        let is_possible = self.position.oddities().next().is_none();
        self.position.set(point, Some(piece).filter(|_| is_possible));
        is_possible
    }

    fn is_full(&self) -> bool {
        self.piece_limits.most_pieces.is_some_and(|most| self.position.pieces().count() >= most)
    }

    /// Puts the mover on any point that it could stand on.
    pub(super) fn put_mover(&mut self, kind: Kind) -> Option<Point> {
        self.put_anywhere(Piece::new(self.side, kind))
    }

    pub(super) fn is_extra(&self, kind: Kind) -> bool {
        if kind == General { self.piece_limits.names(kind) } else { self.piece_limits.has(kind) }
    }

    pub(super) fn put_anywhere(&mut self, piece: Piece) -> Option<Point> {
        let homes = Point::all().filter(|point| piece.can_stand_on(*point));
        self.dice.pick(homes).filter(|from| self.put(*from, piece))
    }

    /// Makes a point hold what is wanted, with any kind of piece.
    pub(super) fn fill(&mut self, point: Point, wanted: Holds) -> bool {
        let side = if wanted == Holds::Friendly { self.side } else { self.side.other() };
        if let Some(piece) = self.position.at(point) {
            return wanted != Holds::Empty && piece.side == side;
        }
        if wanted != Holds::Empty && self.is_full() {
            return false;
        }
        let mut kinds = EXTRAS;
        self.dice.shuffle(&mut kinds);
        let is_own = wanted == Holds::Friendly;
        let mut kinds =
            kinds.into_iter().chain((is_own && self.is_extra(General)).then_some(General));
        wanted == Holds::Empty || kinds.any(|kind| self.put(point, Piece::new(side, kind)))
    }

    /// Puts a piece of either side on an empty point, unless that spoils an idea.
    pub(super) fn add_extra(&mut self, point: Point) -> bool {
        let whose = [Holds::Friendly, Holds::Enemy][self.dice.below(2)];
        if self.position.at(point).is_some() || !self.fill(point, whose) {
            return false;
        }
        let is_harmless = self.shows_everything() && !self.threatens_palace(point);
        self.position.set(point, self.position.at(point).filter(|_| is_harmless));
        is_harmless
    }

    /// Adds pieces that change no answer, every other one close to `focus`.
    pub(super) fn add_bystanders(&mut self, count: usize, focus: Point, keep_empty: &[Point]) {
        let mut added = 0;
        for _ in 0..count * 8 {
            let mut below = |bound| self.dice.below(bound) as i32;
            let point = match added % 2 {
                _ if added == count => break,
                0 if count > 1 => focus.offset(below(7) - 3, below(7) - 3),
                _ => Point::new(below(9), below(10)),
            };
            added += usize::from(
                point.is_some_and(|it| !keep_empty.contains(&it) && self.add_extra(it)),
            );
        }
    }

    /// Whether the piece on `point` could capture the moving side's general somewhere in its palace.
    fn threatens_palace(&self, point: Point) -> bool {
        let Some(general) = self.position.general(self.side) else { return false };
        let mut palace = Point::all().filter(|it| it.in_palace(self.side) && *it != point);
        palace.any(|to| {
            self.position.after(Move::new(general, to)).check(Move::new(point, to)).passes()
        })
    }

    pub(super) fn shows_everything(&self) -> bool {
        self.shown.iter().all(|(idea, mv)| idea.holds(&self.position, *mv))
    }

    /// Shows an idea with a move of the piece on `from`.
    pub(super) fn show_from(&mut self, idea: Idea, kind: Kind, from: Point) -> Option<()> {
        self.show(idea, kind, idea.moves(kind, from).collect())
    }

    /// Shows an idea with a new piece that aims at `to`.
    pub(super) fn show_toward(&mut self, idea: Idea, kind: Kind, to: Point) -> Option<()> {
        let starts = idea.moves(kind, to).filter_map(Move::to);
        let free = starts.filter(|from| self.position.at(*from).is_none());
        self.show(idea, kind, free.map(|from| Move::new(from, to)).collect())
    }

    /// Shows an idea with any one of these moves.
    pub(super) fn show(&mut self, idea: Idea, kind: Kind, mut moves: Vec<Move>) -> Option<()> {
        let piece = Piece::new(self.side, kind);
        let needed = 1 + idea.between.len() + usize::from(idea.target != Holds::Empty);
        self.piece_limits.most_pieces.is_none_or(|most| needed <= most).then_some(())?;
        // Two moves along one line would have one label in the other's way.
        let direction =
            |mv: Move| (mv.from(), mv.displacement().0.signum(), mv.displacement().1.signum());
        let clashes = |a: Move, b: Move| a == b || (kind.slides() && direction(a) == direction(b));
        let is_new = |mv: Move| !self.shown.iter().any(|(_, other)| clashes(*other, mv));
        moves.retain(|mv| piece.can_stand_on(mv.from()) && idea.fits(piece, *mv) && is_new(*mv));
        self.dice.shuffle(&mut moves);
        let before = self.position.clone();
        for mv in moves {
            let is_placed = self.place(idea, piece, mv);
            self.shown.push((idea, mv));
            if is_placed && self.shows_everything() {
                return Some(());
            }
            self.shown.pop();
            self.position = before.clone();
        }
        None
    }

    /// Puts down the pieces that the idea needs for this move.
    fn place(&mut self, idea: Idea, piece: Piece, mv: Move) -> bool {
        let has_way = !matches!(idea.shape, MoveShape::Like(_));
        let mut way: Vec<Point> = mv.path(piece.kind).filter(|_| has_way).collect();
        while way.len() > idea.between.len() {
            way.remove(self.dice.below(way.len()));
        }
        let placed = (self.position.at(mv.from()).is_some() || self.put(mv.from(), piece))
            && way.iter().zip(idea.between).all(|(point, whose)| self.fill(*point, *whose))
            && mv.to().is_none_or(|to| self.fill(to, idea.target));
        let near = idea.near_points(piece.kind, mv);
        if placed && near.iter().all(|point| self.position.at(*point).is_none()) {
            self.dice.pick(near.into_iter()).map(|point| self.add_extra(point));
        }
        placed
    }
}
