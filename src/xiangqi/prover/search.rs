//! The search: the solver needs one move that wins, and the defender one that does not lose.
//! Nothing is pruned on a guess. Its speed comes from trying the likeliest move first.

use std::cmp::Reverse;

use super::Attack;
use super::node::{Aim, Node};
use super::table::Table;
use crate::xiangqi::referee::{Board, Step, worth};
use crate::xiangqi::rules::{Point, Position, Side};

/// A defence that checks leaves the solver only a few moves to try.
const CHECK_MERIT: i32 = 4_000;
const RECENT_MERIT: i32 = 1_000;

pub(super) struct Search {
    attack: Attack,
    solver: Side,
    node: Node,
    table: Table,
    /// Once it is spent the search unwinds, and its answers mean nothing.
    positions_left: u64,
    /// The defence that last held, by the number of moves that the solver had left.
    recent_defences: [Option<Step>; 13],
    /// Lists to fill with moves, so that none is allocated twice.
    spare_lists: Vec<Vec<Candidate>>,
}

#[derive(Clone, Copy)]
struct Candidate {
    step: Step,
    merit: i32,
}

impl Search {
    pub(super) fn new(attack: Attack, budget: u64) -> Self {
        Self {
            attack,
            solver: Side::Red,
            node: Node::default(),
            table: Table::new(),
            positions_left: budget,
            recent_defences: [None; 13],
            spare_lists: Vec::new(),
        }
    }

    pub(super) fn is_over_budget(&self) -> bool {
        self.positions_left == 0
    }

    /// Every move of the side to move that wins within so many, sorted. One search has one solver.
    pub(super) fn winning_moves(&mut self, board: &Board, within: usize) -> Vec<Step> {
        self.start_from(board);
        let mut steps = Vec::from_iter(self.attacks().iter().map(|it| it.step));
        steps.retain(|step| self.with(*step, |search| !search.can_hold(within - 1)));
        steps.sort();
        steps
    }

    /// Whether this move wins within so many, and no other does. Most boards fail at once.
    pub(super) fn is_only_win(&mut self, board: &Board, step: Step, within: usize) -> bool {
        self.start_from(board);
        let attacks = self.attacks();
        let mut wins = |step: Step| self.with(step, |search| !search.can_hold(within - 1));
        attacks.iter().any(|it| it.step == step)
            && wins(step)
            && attacks.iter().all(|it| it.step == step || !wins(it.step))
    }

    pub(super) fn wins(&mut self, board: &Board, within: usize) -> bool {
        self.start_from(board);
        self.can_win(within)
    }

    fn start_from(&mut self, board: &Board) {
        self.node = Node::of(board);
        self.solver = board.turn;
    }

    /// Looks at the board after a move.
    fn with<T>(&mut self, step: Step, look: impl FnOnce(&mut Self) -> T) -> T {
        self.positions_left = self.positions_left.saturating_sub(1);
        let captured = self.node.play(step);
        let seen = look(self);
        self.node.take_back(step, captured);
        seen
    }

    fn can_win(&mut self, within: usize) -> bool {
        if within == 0 || self.is_over_budget() {
            return false;
        } else if within == 1 {
            return self.can_win_at_once();
        }
        let key = self.node.key();
        let mut known = self.table.get(key);
        if usize::from(known.wins_in) <= within || within <= known.holds_for.into() {
            return usize::from(known.wins_in) <= within;
        }
        let attacks = self.attacks();
        let wins =
            attacks.iter().any(|it| self.with(it.step, |search| !search.can_hold(within - 1)));
        self.spare_lists.push(attacks);
        *(if wins { &mut known.wins_in } else { &mut known.holds_for }) = within as u8;
        self.table.set(key, known);
        wins
    }

    /// Most positions are met here, so it plays only the moves that could check or stalemate.
    fn can_win_at_once(&mut self) -> bool {
        let solver = self.solver;
        let defender = solver.other();
        let aim = self.node.aim_at(defender);
        let choke_points = match self.attack {
            Attack::AnyMoves => self.node.choke_points(defender),
            Attack::ChecksOnly => 0,
        };
        let may_stalemate = |step: Step| step.to.bit() & choke_points != 0;
        let tries =
            self.listed(solver, |position, it| aim.may_check(position, it) || may_stalemate(it));
        let wins = tries.iter().any(|it| {
            self.with(it.step, |search| {
                (may_stalemate(it.step) || search.node.is_in_check(defender))
                    && search.node.is_safe(solver)
                    && !search.can_hold(0)
            })
        });
        self.spare_lists.push(tries);
        wins
    }

    /// Whether the defender has a move after which the solver cannot win within so many.
    fn can_hold(&mut self, within: usize) -> bool {
        let defender = self.solver.other();
        // Near the end, listing the moves costs more than trying the one that held last time.
        let recent = self.recent_defences[within].filter(|it| within <= 1 && self.can_play(*it));
        if recent.is_some_and(|step| self.holds(step, within)) {
            return true;
        }
        let defences =
            if within == 0 { self.answers_to_check(defender) } else { self.defences(within) };
        let mut untried = defences.iter().map(|it| it.step).filter(|it| Some(*it) != recent);
        let found = untried.find(|step| self.holds(*step, within));
        self.spare_lists.push(defences);
        self.recent_defences[within] = found.or(self.recent_defences[within]);
        found.is_some()
    }

    fn holds(&mut self, defence: Step, within: usize) -> bool {
        self.with(defence, |it| it.node.is_safe(it.solver.other()) && !it.can_win(within))
    }

    fn can_play(&self, defence: Step) -> bool {
        let position = &self.node.position;
        let mut is_listed = false;
        if position.at(defence.from).is_some_and(|piece| piece.side != self.solver) {
            position.visit_steps_from(defence.from, |step| is_listed |= step == defence);
        }
        is_listed
    }

    fn listed(&mut self, side: Side, keep: impl Fn(&Position, Step) -> bool) -> Vec<Candidate> {
        let mut list = self.spare_lists.pop().unwrap_or_default();
        list.clear();
        for from in self.node.pieces_of(side) {
            self.node.position.visit_steps_from(from, |step| {
                if keep(&self.node.position, step) {
                    list.push(Candidate { step, merit: 0 });
                }
            });
        }
        list
    }

    /// A side's moves, without those that plainly leave it in check.
    fn answers_to_check(&mut self, side: Side) -> Vec<Candidate> {
        let approaches = self.node.approaches(side);
        let is_in_check = self.node.is_in_check(side);
        self.listed(side, |_, step| !is_in_check || approaches.are_touched_by(step))
    }

    fn gain_at(&self, point: Point) -> i32 {
        self.node.position.at(point).map_or(0, |piece| worth(piece.kind))
    }

    fn gives_check(&mut self, step: Step, to: Side, aim: Aim) -> bool {
        aim.may_check(&self.node.position, step) && self.with(step, |it| it.node.is_in_check(to))
    }

    /// The solver's legal moves, checks and captures first.
    fn attacks(&mut self) -> Vec<Candidate> {
        let solver = self.solver;
        let mut list = self.answers_to_check(solver);
        let is_in_check = self.node.is_in_check(solver);
        let [at_solver, at_defender] = [solver, solver.other()].map(|side| self.node.aim_at(side));
        list.retain_mut(|it| {
            let is_check = self.gives_check(it.step, solver.other(), at_defender);
            let is_surely_legal = !is_in_check && !self.node.may_expose(solver, at_solver, it.step);
            it.merit = CHECK_MERIT * i32::from(is_check) + self.gain_at(it.step.to);
            (is_check || self.attack == Attack::AnyMoves)
                && (is_surely_legal || self.with(it.step, |search| search.node.is_safe(solver)))
        });
        list.sort_by_key(|it| Reverse(it.merit));
        list
    }

    /// The defender's moves, the likeliest to hold first. Some are not legal.
    fn defences(&mut self, within: usize) -> Vec<Candidate> {
        let mut list = self.answers_to_check(self.solver.other());
        let aim = self.node.aim_at(self.solver);
        for it in &mut list {
            let is_recent = self.recent_defences[within] == Some(it.step);
            it.merit = CHECK_MERIT * i32::from(self.gives_check(it.step, self.solver, aim))
                + RECENT_MERIT * i32::from(is_recent)
                + 2 * self.gain_at(it.step.to);
        }
        list.sort_by_key(|it| Reverse(it.merit));
        list
    }
}
