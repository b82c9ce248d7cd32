//! Looking ahead: alpha-beta on whole numbers, so that every machine finds the same move.

use super::{Board, Goal, Rules, Step};
use crate::xiangqi::rules::{Kind, Piece, Point, Side};

/// Less the number of moves that it takes. A soldier is 100.
pub(super) const WIN: i32 = 100_000;
const STAR: i32 = 300;
/// Beyond this many moves, not even a capture or a check is followed.
const FURTHEST: usize = 12;

pub(super) struct Search {
    rules: Rules,
    /// Before the game's limit.
    moves_left: usize,
    /// It goes below zero, since a look that has begun must end.
    pub(super) budget: i64,
    /// At each distance, the last quiet move that was too good for the other side to allow.
    refutations: [Option<Step>; FURTHEST + 1],
}

pub(crate) fn worth(kind: Kind) -> i32 {
    match kind {
        Kind::Soldier => 100,
        Kind::Advisor | Kind::Elephant => 200,
        Kind::Horse => 400,
        Kind::Cannon => 450,
        Kind::Chariot | Kind::General => 900,
    }
}

/// What a step takes.
pub(super) fn gain(board: &Board, step: Step) -> i32 {
    board.position.at(step.to).map_or(0, |it| worth(it.kind))
        + STAR * i32::from(board.has_star(step.to))
}

/// How well a piece stands.
pub(super) fn placing(
    rules: &Rules,
    board: &Board,
    point: Point,
    Piece { side, kind }: Piece,
) -> i32 {
    let rank = point.rank_for(side);
    let centre = 4 - (point.file() - 4).abs();
    if rules.goals[side as usize].contains(&Goal::FarRank) {
        return 3 * rank * rank;
    }
    let apart = |it: Point| (it.file() - point.file()).abs() + (it.rank() - point.rank()).abs();
    let nearness =
        board.general(side.other()).map_or(rank.min(5) + centre, |it| 13 - apart(it).max(2));
    match kind {
        Kind::General => -10 * rank,
        Kind::Advisor | Kind::Elephant => 4 * centre,
        Kind::Soldier if rank == 9 => 20,
        Kind::Soldier => 9 * nearness + if rank >= 5 { 60 } else { 0 },
        Kind::Horse => 9 * nearness + 3 * centre,
        Kind::Chariot => 6 * nearness,
        Kind::Cannon => 6 * centre,
    }
}

impl Search {
    pub(super) fn new(rules: Rules, moves_played: usize, budget: i64) -> Self {
        let moves_left = rules.most_moves - moves_played;
        Self { rules, moves_left, budget, refutations: [None; FURTHEST + 1] }
    }

    /// What a step is worth to its mover, looking `depth` moves past it. It is exact only within `window`.
    /// By either rule set, a general that is left open is as good as lost.
    pub(super) fn value_of(
        &mut self,
        step: Step,
        after: &Board,
        depth: i32,
        ply: usize,
        (least, most): (i32, i32),
    ) -> i32 {
        if self.rules.reached(step, after).is_some() {
            WIN - ply as i32
        } else if !after.came_legally() {
            -WIN + ply as i32
        } else {
            -self.best_value(after, depth, ply + 1, (-most, -least))
        }
    }

    fn best_value(
        &mut self,
        board: &Board,
        depth: i32,
        ply: usize,
        (mut least, most): (i32, i32),
    ) -> i32 {
        self.budget -= 1;
        let lost = -WIN + ply as i32;
        // A mate in one must be seen whatever is left of the budget.
        let is_last = ply >= self.moves_left || ply >= FURTHEST || (self.budget < 0 && ply >= 2);
        if (is_last || (ply <= 2 && depth <= 0)) && ply.min(self.moves_left) <= 2 && board.is_lost()
        {
            return lost;
        } else if ply >= self.moves_left {
            return self
                .rules
                .holder()
                .map_or(0, |side| if side == board.turn { -lost } else { lost });
        } else if is_last {
            return self.standing(board);
        }
        let may_rest = depth <= 0 && !board.is_in_check(board.turn);
        let mut best = if may_rest { self.standing(board) } else { lost };
        if best >= most {
            return best;
        }
        let mut steps = board.position.steps(board.turn);
        steps.retain(|step| !may_rest || gain(board, *step) > 0);
        let refutation = self.refutations[ply];
        steps.sort_by_cached_key(|step| match gain(board, *step) {
            0 => -i32::from(Some(*step) == refutation),
            gain => board.position.at(step.from).map_or(0, |it| worth(it.kind)) - 10 * gain,
        });
        for step in steps {
            least = least.max(best);
            best = best.max(self.value_of(step, &board.after(step), depth - 1, ply, (least, most)));
            if best >= most {
                if gain(board, step) == 0 {
                    self.refutations[ply] = Some(step);
                }
                break;
            }
        }
        best
    }

    /// How much better the side to move stands.
    fn standing(&self, board: &Board) -> i32 {
        let sign = |side: Side| if side == board.turn { 1 } else { -1 };
        let piece = |(point, piece): (Point, Piece)| {
            sign(piece.side) * (worth(piece.kind) + placing(&self.rules, board, point, piece))
        };
        let [own, other] =
            [board.turn, board.turn.other()].map(|it| i32::from(board.stars_won[it as usize]));
        board.position.pieces().map(piece).sum::<i32>() + STAR * (own - other)
    }
}
