//! A board that is changed in place, with the short cuts that a search needs.

use std::sync::LazyLock;

use crate::base::dice::Dice;
use crate::xiangqi::referee::{Board, Step};
use crate::xiangqi::rules::{Kind, Move, Piece, Point, Position, Side};

#[derive(Default)]
pub(super) struct Node {
    pub(super) position: Position,
    /// By side.
    occupied: [u128; 2],
    generals: [Option<Point>; 2],
}

/// The points from which a general on some point can be checked, or shielded from a check.
#[derive(Clone, Copy)]
pub(super) struct Approaches {
    file: u128,
    rank: u128,
    /// Its diagonal neighbours, which are the legs of the horses that could check it.
    legs: u128,
    /// Where a piece that does not slide could check it from.
    near: u128,
}

/// What a move must touch to check one general, given where the other side's pieces are.
#[derive(Clone, Copy)]
pub(super) struct Aim {
    approaches: Approaches,
    /// The lines and legs that a piece already points along, which any move may open or screen.
    loaded: u128,
}

static APPROACHES: LazyLock<Vec<Approaches>> = LazyLock::new(|| {
    let around = |general: Point| {
        let at = |is_wanted: fn(i32, i32) -> bool| {
            let is_one = |point: &Point| {
                let (files, ranks) = Move::new(general, *point).displacement();
                is_wanted(files.abs(), ranks.abs())
            };
            Point::all().filter(is_one).map(Point::bit).sum()
        };
        Approaches {
            file: at(|files, _| files == 0),
            rank: at(|_, ranks| ranks == 0),
            legs: at(|files, ranks| (files, ranks) == (1, 1)),
            near: at(|files, ranks| files <= 2 && ranks <= 2),
        }
    };
    Point::all().map(around).collect()
});

/// A random number for each piece on each point.
static KEYS: LazyLock<Vec<[[u128; 7]; 2]>> = LazyLock::new(|| {
    let mut dice = Dice::new(0);
    let mut key = || (0..8).fold(0, |key, _| key << 16 | dice.below(1 << 16) as u128);
    Point::all().map(|_| [(); 2].map(|()| [(); 7].map(|()| key()))).collect()
});

impl Approaches {
    fn lines(self) -> u128 {
        self.file | self.rank
    }

    /// Whether a move of its own side could end a check. Most moves cannot.
    pub(super) fn are_touched_by(self, step: Step) -> bool {
        step.from.bit() & self.lines() != 0 || step.to.bit() & (self.lines() | self.near) != 0
    }
}

impl Aim {
    pub(super) fn may_check(self, position: &Position, step: Step) -> bool {
        let slides = position.at(step.from).is_some_and(|it| it.kind.slides());
        let reach = if slides { self.approaches.lines() } else { self.approaches.near };
        step.from.bit() & self.loaded != 0 || step.to.bit() & (reach | self.loaded) != 0
    }
}

impl Node {
    pub(super) fn of(board: &Board) -> Self {
        let mut occupied = [0; 2];
        for (point, piece) in board.position.pieces() {
            occupied[piece.side as usize] |= point.bit();
        }
        let generals = [Side::Red, Side::Black].map(|side| board.general(side));
        Self { position: board.position.clone(), occupied, generals }
    }

    /// It stands for the pieces. Two positions share one with a chance of 1 in 2^128.
    pub(super) fn key(&self) -> u128 {
        let keys = &*KEYS;
        let of_point = |point: Point| {
            let piece = self.position.at(point)?;
            Some(keys[point.index()][piece.side as usize][piece.kind as usize])
        };
        Point::all_in(self.occupied[0] | self.occupied[1])
            .filter_map(of_point)
            .fold(0, |all, key| all ^ key)
    }

    /// Returns what was captured, which `take_back` needs.
    pub(super) fn play(&mut self, step: Step) -> Option<Piece> {
        let piece = self.position.set(step.from, None)?;
        self.occupied[piece.side as usize] ^= step.from.bit() | step.to.bit();
        if piece.kind == Kind::General {
            self.generals[piece.side as usize] = Some(step.to);
        }
        let captured = self.position.set(step.to, Some(piece))?;
        self.occupied[captured.side as usize] ^= step.to.bit();
        Some(captured)
    }

    pub(super) fn take_back(&mut self, step: Step, captured: Option<Piece>) {
        self.play(Step { from: step.to, to: step.from });
        if let Some(piece) = captured {
            self.position.set(step.to, captured);
            self.occupied[piece.side as usize] ^= step.to.bit();
        }
    }

    pub(super) fn general(&self, side: Side) -> Option<Point> {
        self.generals[side as usize]
    }

    pub(super) fn pieces_of(&self, side: Side) -> impl Iterator<Item = Point> + use<> {
        Point::all_in(self.occupied[side as usize])
    }

    pub(super) fn approaches(&self, side: Side) -> Approaches {
        APPROACHES[self.general(side).map_or(0, Point::index)]
    }

    /// At this side's general.
    pub(super) fn aim_at(&self, side: Side) -> Aim {
        let approaches = self.approaches(side);
        let enemies = self.occupied[side.other() as usize];
        let has = |points: u128, slides: bool| {
            Point::all_in(points & enemies)
                .filter_map(|it| self.position.at(it))
                .any(|it| it.kind.slides() == slides)
        };
        let loaded = [
            (approaches.file, has(approaches.file, true)),
            (approaches.rank, has(approaches.rank, true)),
            (approaches.legs, has(approaches.near, false)),
        ];
        let loaded = loaded
            .iter()
            .filter(|(_, is_loaded)| *is_loaded)
            .fold(0, |all, (points, _)| all | points);
        Aim { approaches, loaded }
    }

    /// Whether a move of a side that is not in check could still be illegal.
    pub(super) fn may_expose(&self, side: Side, aim: Aim, step: Step) -> bool {
        self.general(side) == Some(step.from)
            || step.from.bit() & aim.approaches.file != 0
            || (step.from.bit() | step.to.bit()) & aim.loaded != 0
    }

    pub(super) fn is_in_check(&self, side: Side) -> bool {
        self.general(side).is_some_and(|it| self.position.is_attacked_by(side.other(), it))
    }

    /// Whether the move that this side has just played keeps the standard rules.
    pub(super) fn is_safe(&self, side: Side) -> bool {
        let [Some(red), Some(black)] = self.generals else { return false };
        !self.position.is_open_file(red.min(black), red.max(black)) && !self.is_in_check(side)
    }

    /// The points on which one enemy move would have to land to leave this side stalemated.
    ///
    /// A move that keeps away from its own general's approaches is legal whenever there is no check.
    /// Only a piece that lands on its way can stop it, so a stalemate needs a point on all such ways.
    pub(super) fn choke_points(&self, side: Side) -> u128 {
        let approaches = self.approaches(side);
        let mut common = u128::MAX;
        for from in self.pieces_of(side) {
            let Some(piece) = self.position.at(from) else { continue };
            if from.bit() & (approaches.lines() | approaches.legs) != 0 {
                continue;
            }
            self.position.visit_steps_from(from, |step| {
                let is_free =
                    step.to.bit() & approaches.lines() == 0 && self.position.at(step.to).is_none();
                if is_free && common != 0 {
                    let way: u128 = step.as_move().path(piece.kind).map(Point::bit).sum();
                    common &= from.bit() | way | step.to.bit();
                }
            });
            if common == 0 {
                break;
            }
        }
        common
    }
}
