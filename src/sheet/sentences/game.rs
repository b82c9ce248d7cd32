//! A game in words: whose turn it is, how it ended, how it is won, and why a move is refused.

use super::Explainer;
use crate::xiangqi::referee::{Board, Ending, Game, Goal, Outcome, Refusal, RuleSet, Rules, Step};
use crate::xiangqi::rules::{Danger, Move, Point, Side};

impl Explainer<'_> {
    pub(crate) fn of_side(self, key: &str, side: Side) -> String {
        self.words.say(
            "game",
            key,
            &[("side", &self.side(side)), ("loser", &self.side(side.other()))],
        )
    }

    fn of_piece(self, key: &str, board: &Board, from: Point) -> String {
        self.say("game", key, &[("piece", &self.piece(board.position.at(from))), ("from", &from)])
    }

    /// Why a move that was tried on this board is refused.
    pub(crate) fn refusal(self, refusal: Refusal, board: &Board, mv: Option<Move>) -> String {
        match (refusal, mv.and_then(Step::of)) {
            (Refusal::Local(record), _) => self.why(&record),
            (Refusal::GeneralExposed, Some(step)) => self.why_illegal(board.after(step).danger()),
            _ => self.of_side(refusal.code(), board.turn),
        }
    }

    pub(crate) fn why_illegal(self, danger: Danger) -> String {
        match danger.threat.filter(|_| !danger.generals_face) {
            Some((from, piece)) => {
                self.say("game", "exposed", &[("piece", &self.piece(Some(piece))), ("from", &from)])
            }
            None => self.words.word("game", "generals-facing").to_owned(),
        }
    }

    /// A sentence for each piece that checks the side to move.
    pub(crate) fn checks(self, board: &Board) -> Vec<String> {
        board
            .checkers(board.turn)
            .iter()
            .map(|from| self.of_piece("checked-by", board, *from))
            .collect()
    }

    /// How it ended, or that it has not.
    pub(crate) fn outcome(self, game: &Game) -> String {
        let is_table = game.rules.table.is_some();
        let word = |key: &str| self.words.word("game", key).to_owned();
        match (game.ending(), game.outcome()) {
            (Some(Ending::GeneralCaptured), outcome) => word(outcome.code()),
            (Some(ending), Outcome::Won(side)) => self.of_side(ending.code(), side),
            (Some(Ending::MoveLimit), _) => word(if is_table { "out-of-moves" } else { "draw" }),
            (Some(ending), _) => word(ending.code()),
            _ => word(if is_table || game.rules.set == RuleSet::Standard {
                "going-on"
            } else {
                "unfinished"
            }),
        }
    }

    /// Whose turn it is and what they must know, or how the game ended.
    pub(crate) fn standing(self, game: &Game) -> Vec<String> {
        if game.is_over() {
            return vec![self.outcome(game)];
        }
        let turns_left = (game.rules.most_moves - game.past.len()).div_ceil(2);
        let is_counted = game.rules.holder().is_some() || turns_left <= 5;
        let sentences = [
            Some(self.of_side("to-move", game.turn())),
            game.board.is_in_check(game.turn()).then(|| self.of_side("in-check", game.turn())),
            game.looming_end().map(|end| match end {
                (Ending::PerpetualChase, Outcome::Won(side)) => self.of_side("chase-warning", side),
                (_, Outcome::Won(side)) => self.of_side("check-warning", side),
                _ => self.words.word("game", "repeated").to_owned(),
            }),
            is_counted.then(|| self.words.say("game", "turns-left", &[("count", &turns_left)])),
        ];
        sentences.into_iter().flatten().collect()
    }

    /// Each way in which a side wins.
    pub(crate) fn goals(self, rules: &Rules, side: Side) -> Vec<String> {
        let sentence = |goal: &Goal| {
            let (key, count) = match *goal {
                Goal::General if rules.set == RuleSet::Standard => ("goal-mate", 0),
                Goal::General => ("goal-general", 0),
                Goal::TakeAll => ("goal-take-all", 0),
                Goal::Take(1) => ("goal-take-one", 1),
                Goal::Take(count) => ("goal-take", count.into()),
                Goal::FarRank => ("goal-far-rank", 0),
                Goal::Stars(count) => ("goal-stars", count.into()),
                Goal::HoldOut => ("goal-hold-out", rules.most_moves / 2),
            };
            self.words.say("game", key, &[("count", &count)])
        };
        rules.goals[side as usize].iter().map(sentence).collect()
    }

    /// The same as one text.
    pub(crate) fn how_to_win(self, rules: &Rules, side: Side) -> String {
        self.goals(rules, side).join(&format!(" {} ", self.words.word("game", "or")))
    }
}
