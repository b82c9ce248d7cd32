//! A position being built: each idea adds the pieces that it needs, and keeps the earlier ones true.

use super::dice::Dice;
use super::idea::{Idea, Shape};
use crate::rules::{Holds, Kind, Move, Piece, Point, Position, Side};

#[derive(Clone)]
pub(super) struct Draft {
    pub(super) position: Position,
    /// The side that moves.
    pub(super) side: Side,
    pub(super) shown: Vec<(Idea, Move)>,
}

/// Generals are never extras: one under attack would raise questions that a sheet does not ask.
const EXTRAS: [Kind; 9] = [
    Kind::Soldier,
    Kind::Soldier,
    Kind::Soldier,
    Kind::Horse,
    Kind::Chariot,
    Kind::Cannon,
    Kind::Elephant,
    Kind::Advisor,
    Kind::Soldier,
];

impl Draft {
    pub(super) fn new(dice: &mut Dice) -> Self {
        Self {
            position: Position::default(),
            side: [Side::Red, Side::Black][dice.below(2)],
            shown: Vec::new(),
        }
    }

    /// Puts a piece on an empty point, if a game could have it there.
    pub(super) fn put(&mut self, point: Point, piece: Piece) -> bool {
        if self.position.at(point).is_some() || !piece.can_stand_on(point) {
            return false;
        }
        self.position.set(point, Some(piece));
        let is_possible = self.position.oddities().next().is_none();
        self.position.set(point, Some(piece).filter(|_| is_possible));
        is_possible
    }

    /// Puts the mover on any point that it could stand on.
    pub(super) fn put_mover(&mut self, kind: Kind, dice: &mut Dice) -> Option<Point> {
        let piece = Piece::new(self.side, kind);
        dice.pick_from(Point::all().filter(|point| piece.can_stand_on(*point)))
            .filter(|from| self.put(*from, piece))
    }

    /// Makes a point hold what is wanted, with any kind of piece.
    pub(super) fn fill(&mut self, point: Point, wanted: Holds, dice: &mut Dice) -> bool {
        let side = if wanted == Holds::Friendly { self.side } else { self.side.other() };
        if let Some(piece) = self.position.at(point) {
            return wanted != Holds::Empty && piece.side == side;
        }
        let mut kinds = EXTRAS;
        dice.shuffle(&mut kinds);
        wanted == Holds::Empty
            || kinds.into_iter().any(|kind| self.put(point, Piece::new(side, kind)))
    }

    /// Puts a piece of either side on an empty point, unless that spoils an idea.
    pub(super) fn add_extra(&mut self, point: Point, dice: &mut Dice) -> bool {
        let whose = [Holds::Friendly, Holds::Enemy][dice.below(2)];
        if self.position.at(point).is_some() || !self.fill(point, whose, dice) {
            return false;
        }
        let is_harmless = self.shows_everything();
        if !is_harmless {
            self.position.set(point, None);
        }
        is_harmless
    }

    /// Adds pieces that change no answer, every other one close to `focus`.
    pub(super) fn add_bystanders(
        &mut self,
        count: usize,
        focus: Point,
        keep_empty: Option<Point>,
        dice: &mut Dice,
    ) {
        let mut added = 0;
        for _ in 0..count * 8 {
            let point = match added % 2 {
                _ if added == count => break,
                0 if count > 1 => focus.offset(dice.below(7) as i32 - 3, dice.below(7) as i32 - 3),
                _ => Point::new(dice.below(9) as i32, dice.below(10) as i32),
            };
            added += usize::from(
                point.is_some_and(|point| Some(point) != keep_empty && self.add_extra(point, dice)),
            );
        }
    }

    fn shows_everything(&self) -> bool {
        self.shown.iter().all(|(idea, mv)| idea.holds(&self.position, *mv))
    }

    /// Shows an idea with a move of the piece on `from`.
    pub(super) fn show_from(
        &mut self,
        idea: Idea,
        kind: Kind,
        from: Point,
        dice: &mut Dice,
    ) -> Option<()> {
        let moves =
            idea.displacements(kind).into_iter().map(|(files, ranks)| Move::by(from, files, ranks));
        self.show(idea, kind, moves.collect(), dice)
    }

    /// Shows an idea with a new piece that aims at `to`.
    pub(super) fn show_toward(
        &mut self,
        idea: Idea,
        kind: Kind,
        to: Point,
        dice: &mut Dice,
    ) -> Option<()> {
        let starts = idea
            .displacements(kind)
            .into_iter()
            .filter_map(|(files, ranks)| to.offset(files.into(), ranks.into()));
        let moves = starts
            .filter(|from| self.position.at(*from).is_none())
            .map(|from| Move::new(from, to))
            .collect();
        self.show(idea, kind, moves, dice)
    }

    fn show(
        &mut self,
        idea: Idea,
        kind: Kind,
        mut moves: Vec<Move>,
        dice: &mut Dice,
    ) -> Option<()> {
        let piece = Piece::new(self.side, kind);
        // Two moves along one line would have one label in the other's way.
        let direction =
            |mv: Move| (mv.from(), mv.displacement().0.signum(), mv.displacement().1.signum());
        let is_new = |mv: Move| {
            self.shown.iter().all(|(_, other)| {
                *other != mv && (!kind.slides() || direction(*other) != direction(mv))
            })
        };
        moves.retain(|mv| piece.can_stand_on(mv.from()) && idea.fits(piece, *mv) && is_new(*mv));
        dice.shuffle(&mut moves);
        *self = moves.into_iter().find_map(|mv| self.clone().with(idea, piece, mv, dice))?;
        Some(())
    }

    fn with(mut self, idea: Idea, piece: Piece, mv: Move, dice: &mut Dice) -> Option<Self> {
        let mut way: Vec<Point> =
            mv.path(piece.kind).filter(|_| !matches!(idea.shape, Shape::Like(_))).collect();
        while way.len() > idea.between.len() {
            way.remove(dice.below(way.len()));
        }
        let placed = (self.position.at(mv.from()).is_some() || self.put(mv.from(), piece))
            && way
                .into_iter()
                .zip(idea.between)
                .all(|(point, whose)| self.fill(point, *whose, dice))
            && mv.to().is_none_or(|to| self.fill(to, idea.target, dice));
        let near = idea.near_points(piece.kind, mv);
        if placed && near.iter().all(|point| self.position.at(*point).is_none()) {
            dice.pick(&near).map(|point| self.add_extra(point, dice));
        }
        self.shown.push((idea, mv));
        (placed && self.shows_everything()).then_some(self)
    }
}
