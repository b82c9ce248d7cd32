//! The one move generator. Its tables are what the local check allows on an empty board.

use std::fmt;
use std::sync::LazyLock;

use crate::base::words::Choice;
use crate::xiangqi::rules::{Kind, Move, Piece, Point, Position, Side};

/// A move that stays on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Step {
    pub(crate) from: Point,
    pub(crate) to: Point,
}

impl Step {
    pub(crate) fn of(mv: Move) -> Option<Self> {
        Some(Self { from: mv.from(), to: mv.to()? })
    }

    pub(crate) fn as_move(self) -> Move {
        Move::new(self.from, self.to)
    }

    pub(crate) fn turned(self, mirror: bool, swap_sides: bool) -> Self {
        Self { from: self.from.turned(mirror, swap_sides), to: self.to.turned(mirror, swap_sides) }
    }
}

/// As `a5-d5`.
impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.from, self.to)
    }
}

impl serde::Serialize for Step {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// The move of a piece that does not slide.
#[derive(Clone, Copy)]
struct Hop {
    kind: Kind,
    step: Step,
    /// The leg or the eye.
    via: Option<Point>,
}

#[derive(Default)]
struct Ways {
    /// The points along each of the four lines, nearest first.
    lines: [Vec<Point>; 4],
    /// By side and kind.
    leaving: [[Vec<Hop>; 7]; 2],
    /// By side.
    arriving: [Vec<Hop>; 2],
}

/// For each point.
static WAYS: LazyLock<Vec<Ways>> = LazyLock::new(|| {
    let mut all = Vec::from_iter(Point::all().map(|_| Ways::default()));
    for from in Point::all() {
        all[from.index()].lines = [(0, 1), (0, -1), (1, 0), (-1, 0)].map(|(files, ranks)| {
            (1..).map_while(|far| from.offset(far * files, far * ranks)).collect()
        });
        for side in Side::ALL {
            for kind in Kind::ALL.iter().filter(|kind| !kind.slides()) {
                for hop in hops(Piece::new(*side, *kind), from) {
                    all[from.index()].leaving[*side as usize][*kind as usize].push(hop);
                    all[hop.step.to.index()].arriving[*side as usize].push(hop);
                }
            }
        }
    }
    all
});

fn hops(piece: Piece, from: Point) -> impl Iterator<Item = Hop> {
    let mut alone = Position::default();
    alone.set(from, Some(piece));
    let near = (0..25).filter_map(move |at| from.offset(at / 5 - 2, at % 5 - 2));
    near.filter_map(move |to| {
        let record = alone.check(Move::new(from, to));
        record.passes().then_some(Hop {
            kind: piece.kind,
            step: Step { from, to },
            via: record.via,
        })
    })
}

impl Position {
    /// Every move of one side that passes the local check.
    pub(crate) fn steps(&self, side: Side) -> Vec<Step> {
        let mut steps = Vec::with_capacity(48);
        for (from, _) in self.pieces().filter(|(_, piece)| piece.side == side) {
            self.visit_steps_from(from, |step| steps.push(step));
        }
        steps
    }

    /// The same for the one piece on a point.
    pub(crate) fn visit_steps_from(&self, from: Point, mut visit: impl FnMut(Step)) {
        let Some(Piece { side, kind }) = self.at(from) else { return };
        let ways = &WAYS[from.index()];
        for hop in &ways.leaving[side as usize][kind as usize] {
            if self.is_open(hop) && self.at(hop.step.to).is_none_or(|it| it.side != side) {
                visit(hop.step);
            }
        }
        for line in ways.lines.iter().filter(|_| kind.slides()) {
            let free = line.iter().take_while(|to| self.at(**to).is_none());
            let free = free.map(|to| visit(Step { from, to: *to })).count();
            let screens = usize::from(kind == Kind::Cannon);
            let target = self.pieces_along(&line[free..]).nth(screens);
            if let Some((to, _)) = target.filter(|(_, piece)| piece.side != side) {
                visit(Step { from, to });
            }
        }
    }

    /// Whether two points share a file, with nothing between them.
    pub(crate) fn is_open_file(&self, lower: Point, upper: Point) -> bool {
        let above = &WAYS[lower.index()].lines[0];
        lower.file() == upper.file()
            && self.pieces_along(above).next().is_some_and(|(point, _)| point == upper)
    }

    /// Whether a side could capture a piece of the other's on this point, by the local check.
    pub(crate) fn is_attacked_by(&self, side: Side, point: Point) -> bool {
        let ways = &WAYS[point.index()];
        let slides_to_it = |line: &Vec<Point>| {
            let mut pieces = self.pieces_along(line).map(|(_, piece)| piece);
            pieces.next() == Some(Piece::new(side, Kind::Chariot))
                || pieces.next() == Some(Piece::new(side, Kind::Cannon))
        };
        let hops_to_it = |hop: &Hop| {
            self.at(hop.step.from) == Some(Piece::new(side, hop.kind)) && self.is_open(hop)
        };
        ways.lines.iter().any(slides_to_it) || ways.arriving[side as usize].iter().any(hops_to_it)
    }

    fn is_open(&self, hop: &Hop) -> bool {
        hop.via.is_none_or(|via| self.at(via).is_none())
    }

    fn pieces_along(&self, line: &[Point]) -> impl Iterator<Item = (Point, Piece)> {
        line.iter().filter_map(|point| Some((*point, self.at(*point)?)))
    }
}
