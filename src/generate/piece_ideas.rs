//! What each piece's sheet teaches: four exercises of one idea, and eight of two.
//!
//! Nearly half the moves pass, and a pair may be two passes or two failures, so neither guessing
//! nor a pattern pays. Each misconception of the piece gets three ideas wrong, and differs from any
//! other in three, so that it shows through a slip or two; the tests hold each piece's ideas to this.

use std::collections::HashSet;

use super::idea::{Idea, MoveShape, NearMiss};
use crate::xiangqi::rules::Holds::{self, Enemy, Friendly};
use crate::xiangqi::rules::Kind;
use crate::xiangqi::rules::Reason::{self, *};

pub(super) struct PieceIdeas {
    /// A pass and a failure, twice.
    pub(super) singles: [Idea; 4],
    /// Planned in turn with the single ideas, so that a short sheet has pairs too.
    pub(super) pairs: [[Idea; 2]; 8],
    /// Six boards on which each misconception still shows twice or more, and the first three once.
    pub(super) one_side: [Vec<Idea>; 6],
    /// Joins two of the single ideas on a hard sheet.
    pub(super) two_faults: Idea,
    /// Used only when asked for by reason, or on an easy sheet.
    pub(super) spare: Vec<Idea>,
}

const fn idea(name: &'static str, reason: Reason) -> Idea {
    Idea { name, reason, shape: MoveShape::Own, between: &[], target: Holds::Empty, near: None }
}

impl Idea {
    const fn shaped(self, shape: MoveShape) -> Self {
        Self { shape, ..self }
    }

    const fn over(self, between: &'static [Holds]) -> Self {
        Self { between, ..self }
    }

    pub(super) const fn onto(self, target: Holds) -> Self {
        Self { target, ..self }
    }

    const fn past(self, near: NearMiss) -> Self {
        Self { near: Some(near), ..self }
    }
}

const OPEN: Idea = idea("open", Clear);
const TAKE: Idea = idea("capture", Capture).onto(Enemy);
const OWN_PIECE: Idea = idea("own-piece", FriendlyDestination).onto(Friendly);
const EDGE: Idea = idea("edge", OffBoard).shaped(MoveShape::OffBoard);
const RIVER: Idea = idea("over-river", Clear).shaped(MoveShape::AcrossRiver);
const BESIDE: Idea = idea("piece-beside", Clear).past(NearMiss::Beside);
const BEYOND: Idea = idea("piece-beyond", Clear).past(NearMiss::Beyond);
const DIAGONAL_LINE: Idea = wrong_shape(&[(2, 2), (3, 3), (2, 1)]);

const fn wrong_shape(sizes: &'static [(i8, i8)]) -> Idea {
    idea("other-shape", WrongShape).shaped(MoveShape::Like(sizes))
}

impl PieceIdeas {
    pub(super) fn of(kind: Kind) -> Self {
        match kind {
            Kind::General => palace(wrong_shape(&[(1, 1), (2, 0)])),
            Kind::Advisor => palace(wrong_shape(&[(1, 0), (2, 2)])),
            Kind::Elephant => elephant(),
            Kind::Horse => horse(),
            Kind::Chariot => chariot(),
            Kind::Cannon => cannon(),
            Kind::Soldier => soldier(),
        }
    }

    /// Each idea once, simplest first.
    pub(super) fn ideas(&self) -> Vec<Idea> {
        let mut names = HashSet::new();
        let all =
            self.singles.iter().chain(self.pairs.iter().flatten()).chain(&self.spare).copied();
        all.filter(|idea| names.insert(idea.name)).collect()
    }
}

fn horse() -> PieceIdeas {
    let friend = idea("friend-on-leg", LegBlocked).over(&[Friendly]);
    let enemy = idea("enemy-on-leg", LegBlocked).over(&[Enemy]);
    // Most near misses stay on one side of the river, to be told apart from `horse-stops-at-river`.
    let diagonal =
        idea("diagonal-neighbour", Clear).shaped(MoveShape::SameHalf).past(NearMiss::Diagonal);
    let other_leg = idea("other-leg", Clear).shaped(MoveShape::SameHalf).past(NearMiss::OtherLeg);
    let square = idea("elephant-shape", WrongShape).shaped(MoveShape::Like(&[(2, 2)]));
    // Twenty questions cannot test nine misconceptions thrice each unless some test two.
    let across = |name, idea: Idea| Idea { name, ..idea.shaped(MoveShape::AcrossRiver) };
    PieceIdeas {
        singles: [OPEN, friend, across("capture-over-river", TAKE), OWN_PIECE],
        pairs: [
            [enemy, other_leg],
            [diagonal, square],
            [friend, across("other-leg-over-river", other_leg)],
            [diagonal, across("diagonal-over-river", diagonal)],
            [OWN_PIECE, square],
            [enemy, other_leg],
            [friend, enemy],
            [OWN_PIECE, square],
        ],
        one_side: [
            vec![across("capture-over-river", TAKE), OWN_PIECE],
            vec![friend, other_leg],
            vec![diagonal, square, OWN_PIECE],
            vec![enemy, across("other-leg-over-river", other_leg), friend],
            vec![diagonal, across("diagonal-over-river", diagonal), square],
            vec![enemy, other_leg, enemy],
        ],
        two_faults: idea("leg-and-own-piece", LegBlocked).over(&[Enemy]).onto(Friendly),
        spare: vec![TAKE, RIVER, EDGE, wrong_shape(&[(2, 0), (3, 1), (1, 1)])],
    }
}

fn elephant() -> PieceIdeas {
    let friend = idea("friend-on-eye", EyeBlocked).over(&[Friendly]);
    let enemy = idea("enemy-on-eye", EyeBlocked).over(&[Enemy]);
    let river = idea("over-river", CrossesRiver).shaped(MoveShape::OutOfZone);
    let other = wrong_shape(&[(1, 1), (2, 1), (2, 0)]);
    PieceIdeas {
        singles: [OPEN, friend, TAKE, river],
        pairs: [
            [enemy, OPEN],
            [BESIDE, OWN_PIECE],
            [river, TAKE],
            [BESIDE, TAKE],
            [enemy, other],
            [EDGE, OPEN],
            [OWN_PIECE, OPEN],
            [river, OWN_PIECE],
        ],
        one_side: [
            vec![OPEN, friend],
            vec![river, TAKE, OWN_PIECE],
            vec![enemy, BESIDE, river],
            vec![OPEN, TAKE],
            vec![OWN_PIECE, BESIDE, enemy],
            vec![river, OPEN, OWN_PIECE],
        ],
        two_faults: idea("river-and-eye", CrossesRiver).shaped(MoveShape::OutOfZone).over(&[Enemy]),
        spare: Vec::new(),
    }
}

fn chariot() -> PieceIdeas {
    let friend = idea("friend-in-way", PathBlocked).over(&[Friendly]);
    let enemy = idea("enemy-in-way", PathBlocked).over(&[Enemy]);
    let shielded = idea("enemy-behind-piece", PathBlocked).over(&[Enemy]).onto(Enemy);
    PieceIdeas {
        singles: [OPEN, friend, TAKE, OWN_PIECE],
        pairs: [
            [enemy, BESIDE],
            [shielded, OPEN],
            [DIAGONAL_LINE, BEYOND],
            [BESIDE, TAKE],
            [friend, shielded],
            [EDGE, OPEN],
            [OWN_PIECE, TAKE],
            [enemy, OWN_PIECE],
        ],
        one_side: [
            vec![OPEN, friend],
            vec![TAKE, OWN_PIECE],
            vec![enemy, BESIDE, OWN_PIECE],
            vec![OPEN, TAKE],
            vec![shielded, DIAGONAL_LINE, BEYOND],
            vec![OWN_PIECE, TAKE, friend],
        ],
        two_faults: idea("way-and-own-piece", PathBlocked).over(&[Enemy]).onto(Friendly),
        spare: Vec::new(),
    }
}

fn cannon() -> PieceIdeas {
    let over_friend = idea("friend-as-screen", Capture).over(&[Friendly]).onto(Enemy);
    let over_enemy = idea("enemy-as-screen", Capture).over(&[Enemy]).onto(Enemy);
    let bare = idea("no-screen", NoScreen).onto(Enemy);
    let jump = idea("jump-to-empty", PathBlocked).over(&[Enemy]);
    let two = idea("two-screens", TooManyScreens).over(&[Friendly, Enemy]).onto(Enemy);
    let own = OWN_PIECE.over(&[Enemy]);
    PieceIdeas {
        singles: [OPEN, bare, over_friend, jump],
        pairs: [
            [two, over_enemy],
            [own, OPEN],
            [jump.over(&[Friendly]), over_friend],
            [BESIDE, over_enemy],
            [two.over(&[Enemy, Enemy]), own],
            [bare, BEYOND],
            [bare, jump],
            [two, own],
        ],
        one_side: [
            vec![OPEN, bare],
            vec![over_friend, jump, own],
            vec![two, over_enemy, bare],
            vec![OPEN, over_enemy],
            vec![jump.over(&[Friendly]), two, over_friend],
            vec![own, BESIDE, jump],
        ],
        two_faults: Idea { name: "shape-and-own-piece", ..DIAGONAL_LINE.onto(Friendly) },
        spare: vec![DIAGONAL_LINE, EDGE],
    }
}

fn soldier() -> PieceIdeas {
    let back = idea("backward", SoldierBackward).shaped(MoveShape::Backward);
    let early = idea("early-sideways", SoldierSideways).shaped(MoveShape::OutOfZone);
    let sideways = idea("sideways", Clear).shaped(MoveShape::Sideways);
    let side_take = idea("sideways-capture", Capture).shaped(MoveShape::Sideways).onto(Enemy);
    let back_take = Idea { name: "backward-capture", ..back.onto(Enemy) };
    let slant = wrong_shape(&[(1, 1), (2, 0)]).onto(Enemy);
    PieceIdeas {
        singles: [OPEN, back, sideways, early],
        pairs: [
            [OWN_PIECE, side_take],
            [early, RIVER],
            [back, sideways],
            [side_take, TAKE],
            [back_take, slant],
            [EDGE, sideways],
            [OWN_PIECE, sideways],
            [early, OWN_PIECE],
        ],
        one_side: [
            vec![OPEN, early],
            vec![back, sideways, OWN_PIECE],
            vec![early, RIVER, back],
            vec![side_take, TAKE],
            vec![back_take, sideways, OWN_PIECE],
            vec![early, OWN_PIECE],
        ],
        two_faults: Idea { name: "sideways-and-own-piece", ..early.onto(Friendly) },
        spare: Vec::new(),
    }
}

fn palace(other_shape: Idea) -> PieceIdeas {
    let out = idea("out-of-palace", LeavesPalace).shaped(MoveShape::OutOfZone);
    let out_take = Idea { name: "capture-outside", ..out.onto(Enemy) };
    PieceIdeas {
        singles: [OPEN, out, TAKE, OWN_PIECE],
        pairs: [
            [other_shape, OPEN],
            [out_take, TAKE],
            [OWN_PIECE, OPEN],
            [OPEN, TAKE],
            [out, other_shape],
            [EDGE, TAKE],
            [out, OPEN],
            [OWN_PIECE, out],
        ],
        one_side: [
            vec![OPEN, out],
            vec![TAKE, OWN_PIECE],
            vec![out_take, OWN_PIECE],
            vec![OPEN, TAKE],
            vec![other_shape, OPEN, out],
            vec![OWN_PIECE, TAKE],
        ],
        two_faults: Idea { name: "palace-and-own-piece", ..out.onto(Friendly) },
        spare: Vec::new(),
    }
}
