//! Written moves, played from a given board by the standard rules.

use std::fmt;

use super::movetext::not_a_move;
use super::pgn::Games;
use super::replay::meaning_in;
use super::text::GameText;
use crate::base::diagnostic::Diagnostic;
use crate::base::words::join;
use crate::xiangqi::referee::{Board, Game, Refusal, RuleSet, Step};
use crate::xiangqi::rules::Move;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct WrittenLine {
    /// As far as they can be played.
    pub(crate) steps: Vec<Step>,
    /// The rest, as they were written.
    pub(crate) unplayed: Vec<String>,
    /// Why the first of those is refused. It is `None` too where no piece could make it.
    pub(crate) refused: Option<(Move, Refusal)>,
}

impl From<Vec<Step>> for WrittenLine {
    fn from(steps: Vec<Step>) -> Self {
        Self { steps, ..Self::default() }
    }
}

impl WrittenLine {
    /// Only a word that is no move at all is an error.
    pub(crate) fn read(text: &str, board: &Board, is_vietnamese: bool) -> Result<Self, Diagnostic> {
        let mut games = Games::new(text);
        let mut game = games.next().unwrap_or_default();
        game.settle_notation(is_vietnamese);
        let second = games.next().and_then(|it| Some(not_a_move(&it.moves.first()?.1)));
        match game.faults.first().cloned().or(second) {
            Some(fault) => Err(fault),
            None => Ok(Self::played(&game, board)),
        }
    }

    pub(super) fn played(text: &GameText, board: &Board) -> Self {
        let mut game = Game::starting(board.clone(), RuleSet::Standard.into()).into_record();
        let mut line = Self::default();
        for (written_side, (_, word, written)) in text.written_sides().into_iter().zip(&text.moves)
        {
            let Ok(mv) = meaning_in(&game, *written, word, written_side) else { break };
            if let Err(refusal) = game.play(mv) {
                line.refused = Some((mv, refusal));
                break;
            }
            line.steps.extend(Step::of(mv));
        }
        line.unplayed = text.moves[line.steps.len()..].iter().map(|it| it.1.clone()).collect();
        line
    }
}

impl fmt::Display for WrittenLine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let played = self.steps.iter().map(Step::to_string);
        f.write_str(&join(played.chain(self.unplayed.iter().cloned()), " "))
    }
}
