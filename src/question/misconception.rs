//! What beginners get wrong, each as a faulty rule that can be run.

use strum::{IntoStaticStr, VariantArray};

use super::{Solution, Task};
use crate::rules::{Check, Holds, Kind, Move, Piece, Position, Reason, Record, Status};
use crate::words::Choice;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Misconception {
    IgnoresLeg,
    OwnPieceNeverBlocks,
    EnemyNeverBlocks,
    DiagonalLeg,
    AnyNeighbourBlocks,
    NearbyPieceBlocks,
    HorseMovesLikeElephant,
    HorseStopsAtRiver,
    LandsOnFriend,
    IgnoresEye,
    ElephantCrossesRiver,
    ChariotJumps,
    CannonNeedsNoScreen,
    CannonJumpsToEmpty,
    CannonAnyScreens,
    SoldierRetreats,
    SoldierEarlySideways,
    IgnoresPalace,
}

use Misconception::*;

impl Misconception {
    pub(crate) fn concerns(self, kind: Kind) -> bool {
        match self {
            LandsOnFriend => true,
            IgnoresEye | ElephantCrossesRiver => kind == Kind::Elephant,
            ChariotJumps => kind == Kind::Chariot,
            CannonNeedsNoScreen | CannonJumpsToEmpty | CannonAnyScreens => kind == Kind::Cannon,
            SoldierRetreats | SoldierEarlySideways => kind == Kind::Soldier,
            IgnoresPalace => matches!(kind, Kind::General | Kind::Advisor),
            _ => kind == Kind::Horse,
        }
    }

    /// The answer of a student who believes this and is right about everything else.
    pub(crate) fn solve(self, task: Task, position: &Position) -> Solution {
        task.solve_by(position, &|position, mv| self.check(position, mv))
    }

    /// The belief that a wrong result on this question points to most closely.
    pub(crate) fn tested_by(position: &Position, task: Task) -> Option<Self> {
        let mv = task.proposal()?.mv;
        // Two narrower beliefs cover everything that `ignores-leg` does.
        Self::ALL
            .iter()
            .copied()
            .find(|belief| *belief != IgnoresLeg && belief.misjudges(position, mv))
    }

    /// Whether such a student gets this move's result wrong.
    pub(crate) fn misjudges(self, position: &Position, mv: Move) -> bool {
        self.check(position, mv).passes() != position.check(mv).passes()
    }

    /// The record as such a student would fill it in.
    fn check(self, position: &Position, mv: Move) -> Record {
        let mut record = position.check(mv);
        let (Some(piece), Some(to)) =
            (record.piece.filter(|piece| self.concerns(piece.kind)), mv.to())
        else {
            return record;
        };
        let from = mv.from();
        let (files, ranks) = mv.displacement();
        let any_neighbour = |reach: i32| {
            let around =
                (-1..=1).flat_map(|files: i32| (-1..=1).map(move |ranks: i32| (files, ranks)));
            let near =
                around.filter(|(files, ranks)| (1..=reach).contains(&(files.abs() + ranks.abs())));
            near.filter_map(|(files, ranks)| from.offset(files, ranks))
                .any(|point| position.at(point).is_some())
        };
        let fails_with = |reason| record.faults().any(|fault| fault == reason);
        let leg_blocked = Status::Fail(Reason::LegBlocked);
        let (check, status) = match self {
            LandsOnFriend if fails_with(Reason::FriendlyDestination) => {
                let mut as_enemy = position.clone();
                as_enemy.set(to, Some(Piece::new(piece.side.other(), Kind::Soldier)));
                return as_enemy.check(mv);
            }
            HorseMovesLikeElephant if (files.abs(), ranks.abs()) == (2, 2) => {
                (Check::Shape, Status::Pass)
            }
            SoldierRetreats if fails_with(Reason::SoldierBackward) => (Check::Shape, Status::Pass),
            _ if !record.is_candidate() => return record,
            IgnoresLeg | IgnoresEye | ChariotJumps => (Check::Path, Status::Pass),
            OwnPieceNeverBlocks if record.via_holds() == Some(Holds::Friendly) => {
                (Check::Path, Status::Pass)
            }
            EnemyNeverBlocks if record.via_holds() == Some(Holds::Enemy) => {
                (Check::Path, Status::Pass)
            }
            DiagonalLeg => {
                record.via = mv.first_step();
                record.on_via = record.via.and_then(|via| position.at(via));
                (Check::Path, Status::require(record.on_via.is_none(), Reason::LegBlocked))
            }
            AnyNeighbourBlocks if any_neighbour(1) => (Check::Path, leg_blocked),
            NearbyPieceBlocks if any_neighbour(2) => (Check::Path, leg_blocked),
            HorseStopsAtRiver if from.half() != to.half() => {
                (Check::Zone, Status::Fail(Reason::CrossesRiver))
            }
            ElephantCrossesRiver | SoldierEarlySideways | IgnoresPalace => {
                (Check::Zone, Status::Pass)
            }
            CannonNeedsNoScreen if fails_with(Reason::NoScreen) => (Check::Path, Status::Pass),
            CannonJumpsToEmpty if fails_with(Reason::PathBlocked) && record.between == 1 => {
                (Check::Path, Status::Pass)
            }
            CannonAnyScreens if fails_with(Reason::TooManyScreens) => (Check::Path, Status::Pass),
            _ => return record,
        };
        record.checks[check as usize] = status;
        record
    }
}
