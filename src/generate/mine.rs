//! Questions about check, found in games that were played.

use super::compose::MOST_POINTS;
use super::trial::CheckIdea;
use super::{Level, Request};
use crate::sheet::question::Misconception::{OnlyGeneralEscapes, OverlooksProtector};
use crate::sheet::question::{
    Ask, Escapes, Free, Mates, Misconception, Proposal, QuestionKind, Solution, Solve, Task,
};
use crate::xiangqi::prover::{Attack, Proof, prove};
use crate::xiangqi::referee::{Board, Game, Step};
use crate::xiangqi::rules::{Kind, Position, Side};

/// A position of a game, with the question that it asks.
#[derive(Clone)]
pub(crate) struct Moment {
    pub(crate) board: Board,
    pub(crate) tasks: Vec<Task>,
    /// Counting a move of each side as one, from 1.
    pub(crate) turn: usize,
    /// The move that came next.
    pub(crate) played: Option<Step>,
}

impl Moment {
    /// A chance that lasts for several turns counts once.
    pub(crate) fn all_in(game: &Game, kind: QuestionKind, request: &Request) -> Vec<Self> {
        let boards = game.past.iter().map(|(board, step)| (board, Some(*step)));
        let mut last_answers = [None, None];
        let mut moments = Vec::new();
        for ((board, played), count) in
            boards.chain([(&game.board, None)]).zip(game.start().turn as usize..)
        {
            let may_move = request.level != Level::Starter || board.turn == Side::Red;
            let is_usable = may_move && board.impossibility().is_none();
            let tasks = is_usable.then(|| tasks_for(board, kind, request)).flatten();
            let answer = tasks.as_ref().map(|tasks| tasks[0].solve(&board.position));
            let is_new = std::mem::replace(&mut last_answers[count % 2], answer.clone()) != answer;
            let moment = |tasks| Self { board: board.clone(), tasks, turn: count / 2 + 1, played };
            moments.extend(tasks.filter(|_| is_new).map(moment));
        }
        moments
    }

    pub(crate) fn answer_is_none(&self) -> bool {
        self.tasks[0].solve(&self.board.position) == Solution::Points(Default::default())
    }

    /// Whether the player had a mate or a free piece, and played something else.
    pub(crate) fn was_missed(&self) -> bool {
        let mut good = Vec::from_iter(Mates::steps(&self.board));
        if matches!(self.tasks[0], Task::Free(_)) {
            good.extend(Free::steps(&self.board));
        }
        !self.answer_is_none() && self.played.is_some_and(|played| !good.contains(&played))
    }

    /// The position without the pieces that play no part, unless the level is `hard`.
    pub(crate) fn position(&self, level: Level) -> Position {
        let mut position = self.board.position.clone();
        // A puzzle from a game is the game's own board.
        if self.tasks[0].puzzle().is_some() {
            return position;
        }
        let gist = self.gist(&position, level);
        let is_idle = |position: &Position, point| {
            let mut fewer = position.clone();
            fewer.set(point, None).is_some_and(|piece| piece.kind != Kind::General)
                && self.gist(&fewer, level) == gist
        };
        while let Some(idle) = Vec::from_iter(position.pieces())
            .into_iter()
            .find(|it| level != Level::Hard && is_idle(&position, it.0))
        {
            position.set(idle.0, None);
        }
        position
    }

    /// What must stay the same as pieces are taken off.
    fn gist(&self, position: &Position, level: Level) -> Option<(Vec<Solution>, Vec<Step>)> {
        let board = Board::new(position.clone(), self.board.turn);
        let mut answers = Vec::from_iter(self.tasks.iter().map(|task| task.solve(position)));
        let as_seen_with = |belief| Misconception::solve(&[belief], self.tasks[0], position);
        let steps = match self.tasks[0] {
            Task::Mates(_) if Mates::stalemates(&board).next().is_some() => return None,
            Task::Mates(_) => {
                answers.extend(self.answer_is_none().then(|| as_seen_with(OnlyGeneralEscapes)));
                Mates::steps(&board).collect()
            }
            Task::Free(free) if !is_plain(free, &board) => return None,
            Task::Free(_) => {
                // A protected piece beside the free one is what makes it a question.
                answers.extend((level > Level::Easy).then(|| as_seen_with(OverlooksProtector)));
                Free::steps(&board).collect()
            }
            Task::Escapes(_) if !board.is_in_check(board.turn) => return None,
            Task::Escapes(_) => board.legal_steps().collect(),
            _ => Vec::new(),
        };
        let has_same_check = board.checkers(board.turn) == self.board.checkers(board.turn);
        (board.impossibility().is_none() && has_same_check).then_some((answers, steps))
    }
}

/// Whether no pin or check changes which pieces are free.
fn is_plain(free: Free, board: &Board) -> bool {
    Task::Free(free).solve(&board.position).points() == free.by_local_check(&board.position)
}

fn tasks_for(board: &Board, kind: QuestionKind, request: &Request) -> Option<Vec<Task>> {
    let level = request.level;
    let side = board.turn;
    let position = &board.position;
    let task = match kind {
        QuestionKind::Escapes => board.is_in_check(side).then_some(Task::Escapes(Escapes(side)))?,
        QuestionKind::Mates => Task::Mates(Mates(side)),
        QuestionKind::Free => (!board.is_in_check(side)).then_some(Task::Free(Free(side)))?,
        QuestionKind::Solve => return Some(vec![puzzle_in(board, request.mate_in())?]),
        _ => return moves_to_judge(board, level),
    };
    let count = task.solve(position).points().len();
    let is_worth_asking = match task {
        Task::Mates(_) => {
            let is_near_miss = || OnlyGeneralEscapes.misleads(task, position);
            (count > 0 || is_near_miss()) && Mates::stalemates(board).next().is_none()
        }
        Task::Free(free) => count > 0 && (level == Level::Hard || is_plain(free, board)),
        _ => true,
    };
    (is_worth_asking && count <= MOST_POINTS).then(|| vec![task])
}

/// Nearly every mate in a game is made of checks, and those are quick to find. So only a board that has
/// one is proved in full.
fn puzzle_in(board: &Board, mate_in: usize) -> Option<Task> {
    const BUDGET: u64 = 20_000_000;
    let is_won = |attack| matches!(prove(board, attack, mate_in, BUDGET), Proof::Win { moves, .. } if moves == mate_in);
    let attack = if mate_in <= Attack::AnyMoves.most_moves() {
        Attack::AnyMoves
    } else {
        Attack::ChecksOnly
    };
    let is_puzzle = is_won(Attack::ChecksOnly) && (attack == Attack::ChecksOnly || is_won(attack));
    is_puzzle.then_some(Task::Solve(Solve { by: board.turn, mate_in, attack }))
}

/// A move that only a game forbids, and one that it allows. Below `medium`, one of the two.
fn moves_to_judge(board: &Board, level: Level) -> Option<Vec<Task>> {
    if board.position.steps(board.turn).iter().all(|step| board.after(*step).came_legally()) {
        return None;
    }
    let faults =
        [CheckIdea::Pinned, CheckIdea::TakesProtected, CheckIdea::IntoCheck, CheckIdea::Faces];
    let barred = faults.iter().find_map(|trial| trial.steps(board).pop())?;
    let allowed = board.legal_steps().filter(|step| step.to != barred.to);
    let mut steps = vec![barred, allowed.min_by_key(|step| step.from != barred.from)?];
    // Neither may always come first.
    steps.rotate_left(board.position.pieces().count() % 2);
    steps.truncate(if level <= Level::Easy { 1 } else { 2 });
    let ask = Ask { reason: level != Level::Starter, ..Ask::USUAL };
    Some(
        steps
            .iter()
            .map(|it| Task::Proposal(Proposal { mv: it.as_move(), ask, in_game: true }))
            .collect(),
    )
}
