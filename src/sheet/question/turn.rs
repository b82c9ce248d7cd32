//! A question on a board that has been mirrored, or whose sides have changed places.

use super::{
    Attackers, Block, Captures, Destinations, Escapes, Find, Free, Mates, Named, Proposal,
    Protectors, Read, Route, Solve, Study, Task, Tour,
};
use crate::xiangqi::rules::{Move, Point, Side};

impl Task {
    /// The same question about `Position::turned`. Its answer is turned likewise.
    pub(crate) fn turned(self, mirror: bool, swap_sides: bool) -> Self {
        let point = |it: Point| it.turned(mirror, swap_sides);
        let mv = |it: Move| it.turned(mirror, swap_sides);
        let side = |it: Side| it.turned(swap_sides);
        let named = |it: Named| Named { side: it.side.map(side), ..it };
        match self {
            Self::Proposal(it) => Self::Proposal(Proposal { mv: mv(it.mv), ..it }),
            Self::Destinations(it) => {
                Self::Destinations(Destinations { from: point(it.from), ..it })
            }
            Self::Attackers(it) => Self::Attackers(Attackers(point(it.0))),
            Self::Block(it) => Self::Block(Block(mv(it.0))),
            Self::Route(it) => Self::Route(Route { from: point(it.from), to: point(it.to) }),
            Self::Find(Find::Piece(it)) => Self::Find(Find::Piece(named(it))),
            Self::Find(Find::Home(it)) => Self::Find(Find::Home(named(it))),
            Self::Find(Find::Palace(it)) => Self::Find(Find::Palace(side(it))),
            Self::Find(Find::Crossed(it)) => Self::Find(Find::Crossed(side(it))),
            Self::Captures(it) => Self::Captures(Captures(side(it.0))),
            Self::Protectors(it) => Self::Protectors(Protectors(point(it.0))),
            Self::Read(it) => Self::Read(Read(mv(it.0))),
            Self::Escapes(it) => Self::Escapes(Escapes(side(it.0))),
            Self::Mates(it) => Self::Mates(Mates(side(it.0))),
            Self::Free(it) => Self::Free(Free(side(it.0))),
            Self::Solve(it) => Self::Solve(Solve { by: side(it.by), ..it }),
            Self::Study(it) => Self::Study(Study(side(it.0))),
            Self::Tour(it) => {
                let stars = self.stars().into_iter().map(point).collect();
                Tour::new(point(it.from), &stars).map_or(self, Self::Tour)
            }
        }
    }
}
