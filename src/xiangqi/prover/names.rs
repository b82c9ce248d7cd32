//! The names of mates. Each is a rule on the final position, and most mates fit none.

use strum::{IntoStaticStr, VariantArray};

use crate::base::words::Choice;
use crate::xiangqi::referee::{Board, Step};
use crate::xiangqi::rules::{Kind, Move, Piece, Point, Side};

/// Where two fit, the earlier is the name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum MateName {
    /// 马后炮: a cannon checks over its own horse, which stands two points from the general.
    HorseCannon,
    /// 重炮: a cannon checks over its own other cannon.
    DoubleCannon,
    /// 闷宫: a cannon checks over an advisor, and the general's own pieces fill every way out.
    SmotheredPalace,
    /// 铁门栓: a cannon pins two guards on the centre file, and the check comes beside the general.
    IronBolt,
    /// 卧槽马: a horse checks from the point in front of an elephant's home.
    StableHorse,
    /// 挂角马: a horse checks the general at home from a front corner of the palace.
    CornerHorse,
    /// 钓鱼马: a horse on the third file and rank shuts the general in for a chariot.
    AnglerHorse,
    /// 侧面虎: the same from the soldiers' rank, against a general on that side of the palace.
    SideTiger,
    /// 双车错: one chariot checks, and the other holds the next line.
    DoubleChariot,
    /// 二鬼拍门: one soldier checks, and a second in the palace shuts the general in.
    TwoSoldiers,
    /// 对面笑: only the other general's open file keeps the general from stepping aside.
    FacingGenerals,
}

/// A checkmate, and one of the pieces that give it.
struct Mate<'a> {
    board: &'a Board,
    loser: Side,
    general: Point,
    checker: Point,
}

impl MateName {
    pub(crate) fn of(board: &Board) -> Option<Self> {
        let general = board.general(board.turn).filter(|_| board.is_checkmate())?;
        let mate = |checker: Point| Mate { board, loser: board.turn, general, checker };
        let mates = Vec::from_iter(board.checkers(board.turn).into_iter().map(mate));
        Self::ALL.iter().copied().find(|name| mates.iter().any(|mate| mate.fits(*name)))
    }
}

impl Mate<'_> {
    fn fits(&self, name: MateName) -> bool {
        use Kind::{Advisor, Cannon, Chariot, Horse, Soldier};
        let checks = |kind| self.is_winners(self.checker, kind);
        let screen = self.between(self.checker).next().filter(|_| checks(Cannon));
        let horse_at =
            |place| self.winners(Horse).any(|it| self.place_of(it) == place && self.shuts_in(it));
        match name {
            MateName::HorseCannon => screen.is_some_and(|it| {
                self.is_winners(it, Horse) && Move::new(it, self.general).size() == (2, 0)
            }),
            MateName::DoubleCannon => screen.is_some_and(|it| self.is_winners(it, Cannon)),
            MateName::SmotheredPalace => {
                screen.is_some_and(|it| self.at(it) == Some(Piece::new(self.loser, Advisor)))
                    && self.ways_out().iter().all(|it| self.is_on_line_of_check(it.to))
            }
            MateName::IronBolt => {
                (checks(Chariot) || checks(Soldier))
                    && self.place_of(self.general) == (0, 0)
                    && self.place_of(self.checker) == (1, 0)
                    && self.winners(Cannon).any(|it| self.pins_two_guards(it))
            }
            MateName::StableHorse => checks(Horse) && self.place_of(self.checker) == (2, 1),
            MateName::CornerHorse => {
                checks(Horse)
                    && self.place_of(self.checker) == (1, 2)
                    && self.place_of(self.general) == (0, 0)
            }
            MateName::AnglerHorse => checks(Chariot) && horse_at((2, 2)),
            MateName::SideTiger => {
                let is_on_its_side = |it: Point| (it.file() - self.general.file()).abs() == 1;
                checks(Chariot) && horse_at((2, 3)) && self.winners(Horse).any(is_on_its_side)
            }
            MateName::DoubleChariot => {
                let holds_next_line = |it: Point| {
                    let (files, ranks) = Move::new(self.general, it).displacement();
                    let apart =
                        if self.checker.rank() == self.general.rank() { ranks } else { files };
                    apart.abs() == 1 && self.shuts_in(it)
                };
                checks(Chariot) && self.winners(Chariot).any(holds_next_line)
            }
            MateName::TwoSoldiers => {
                checks(Soldier)
                    && self.winners(Soldier).any(|it| it.in_palace(self.loser) && self.shuts_in(it))
            }
            MateName::FacingGenerals => self.ways_out().iter().any(|step| {
                let danger = self.board.after(*step).danger();
                danger.generals_face && danger.threat.is_none() && step.to != self.checker
            }),
        }
    }

    fn at(&self, point: Point) -> Option<Piece> {
        self.board.position.at(point)
    }

    fn is_winners(&self, point: Point, kind: Kind) -> bool {
        self.at(point) == Some(Piece::new(self.loser.other(), kind))
    }

    /// The winner's pieces of a kind, but for the one that checks.
    fn winners(&self, kind: Kind) -> impl Iterator<Item = Point> {
        let all = self.board.position.points_of(Piece::new(self.loser.other(), kind));
        all.filter(|point| *point != self.checker)
    }

    /// Files from the centre, and ranks from the loser's back rank.
    fn place_of(&self, point: Point) -> (i32, i32) {
        ((point.file() - 4).abs(), point.rank_for(self.loser))
    }

    /// The pieces between the general and a point on one of its lines.
    fn between(&self, point: Point) -> impl Iterator<Item = Point> {
        Move::new(point, self.general).path(Kind::Chariot).filter(|it| self.at(*it).is_some())
    }

    fn is_on_line_of_check(&self, point: Point) -> bool {
        Move::new(self.checker, point).size().1 == 0
    }

    fn pins_two_guards(&self, cannon: Point) -> bool {
        let is_guard = |point| self.at(point).is_some_and(|it| it.side == self.loser);
        cannon.file() == self.general.file()
            && self.between(cannon).count() == 2
            && self.between(cannon).all(is_guard)
    }

    /// The general's moves by the local check. None of them is legal.
    fn ways_out(&self) -> Vec<Step> {
        let mut steps = Vec::new();
        self.board.position.visit_steps_from(self.general, |step| steps.push(step));
        steps
    }

    /// Whether this piece alone closes one of the general's ways out.
    fn shuts_in(&self, point: Point) -> bool {
        self.ways_out()
            .into_iter()
            .any(|step| self.board.after(step).checkers(self.loser) == [point])
    }
}
