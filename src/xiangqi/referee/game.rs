//! A game in progress.

use super::chase::chases_throughout;
use super::{Board, Goal, RuleSet, Rules, Step};
use crate::xiangqi::rules::{Move, Position, Record, Side};

/// Both sides' moves count.
const MOST_WITHOUT_CAPTURE: usize = 120;

/// A game in progress, by either [`RuleSet`].
///
/// ```
/// use xqsheet::{Ending, Game, Refusal, RuleSet};
///
/// let mut game = Game::from_fen("4k4/9/9/9/4P4/9/9/9/9/4K4 w")?;
/// let sideways = game.position().read_move("e5-d5", None)?;
/// assert!(game.position().check(sideways).passes());
/// assert_eq!(game.play(sideways), Err(Refusal::GeneralsFacing));
///
/// let mated = Game::from_fen_under("R3k4/R8/9/9/9/9/9/9/9/3K5 b", RuleSet::Standard)?;
/// assert_eq!(mated.ending(), Some(Ending::Checkmate));
/// # Ok::<(), xqsheet::ReadError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Game {
    pub(crate) rules: Rules,
    pub(crate) board: Board,
    /// Each move so far, with the board that it was played on.
    pub(crate) past: Vec<(Board, Step)>,
    end: Option<(Ending, Outcome)>,
    /// Written games go on past an ending that leaves a move, and by the capture rules may stop where no move is left.
    is_record: bool,
}

/// How a game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// This side has won.
    Won(Side),
    /// It is over, and neither has.
    Draw,
    /// It is not over.
    Unfinished,
}

/// Why a game is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Ending {
    /// Only the capture rules allow it.
    GeneralCaptured,
    /// The side to move is in check, and has no legal move.
    Checkmate,
    /// It is not in check, and has no move. It loses all the same.
    Stalemate,
    /// A position stands for the third time, and one side alone has checked all along. It loses.
    PerpetualCheck,
    /// The same, where one side alone has chased one piece all along, by the Asian rules.
    PerpetualChase,
    /// A position stands for the third time, which is otherwise a draw.
    Repetition,
    /// Neither side has a chariot, horse, cannon or soldier. It is a draw.
    DeadPosition,
    /// Each side has made sixty moves with no capture. It is a draw.
    NoCapture,
    /// 400 moves were played, or a table game's own number.
    MoveLimit,
    /// A side reached its goal in a table game.
    Goal,
}

/// Why a move cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Refusal {
    /// The game has ended.
    GameOver,
    /// The piece is the other side's.
    WrongTurn,
    /// The move fails the local check.
    Local(Record),
    /// The move leaves the generals on one file with nothing between.
    GeneralsFacing,
    /// Under the standard rules, the move leaves the mover's own general open to capture.
    GeneralExposed,
}

/// A move that was accepted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Accepted {
    /// The move leaves the mover's own general open to capture, which the standard rules forbid.
    pub general_exposed: bool,
}

impl Outcome {
    /// `red-wins`, `black-wins`, `draw` or `unfinished`.
    pub fn code(self) -> &'static str {
        match self {
            Self::Won(Side::Red) => "red-wins",
            Self::Won(Side::Black) => "black-wins",
            Self::Draw => "draw",
            Self::Unfinished => "unfinished",
        }
    }
}

impl Ending {
    /// Its name in JSON, such as `perpetual-check`.
    pub fn code(self) -> &'static str {
        self.into()
    }
}

impl Refusal {
    /// `game-over`, `wrong-turn`, `generals-facing`, `general-exposed`, or the local check's reason code.
    pub fn code(self) -> &'static str {
        match self {
            Self::GameOver => "game-over",
            Self::WrongTurn => "wrong-turn",
            Self::Local(record) => record.reason().code(),
            Self::GeneralsFacing => "generals-facing",
            Self::GeneralExposed => "general-exposed",
        }
    }
}

impl Game {
    pub(crate) fn starting(board: Board, rules: Rules) -> Self {
        let game = Self { rules, board, past: Vec::new(), end: None, is_record: false };
        Self { end: game.judge_end(), ..game }
    }

    pub(crate) fn into_record(self) -> Self {
        let record = Self { is_record: true, ..self };
        Self { end: record.judge_end(), ..record }
    }

    /// A record as a game that is played on.
    pub(crate) fn into_live(self) -> Self {
        let live = Self { is_record: false, ..self };
        Self { end: live.judge_end(), ..live }
    }

    /// The pieces as they stand.
    pub fn position(&self) -> &Position {
        &self.board.position
    }

    /// The side to move.
    pub fn turn(&self) -> Side {
        self.board.turn
    }

    /// How the game stands.
    pub fn outcome(&self) -> Outcome {
        self.end.map_or(Outcome::Unfinished, |(_, outcome)| outcome)
    }

    /// Why it is over, if it is.
    pub fn ending(&self) -> Option<Ending> {
        self.end.map(|(ending, _)| ending)
    }

    /// The moves that the side to move may play.
    pub fn moves(&self) -> Vec<Move> {
        self.steps().filter(|_| !self.is_over()).map(Step::as_move).collect()
    }

    /// Plays a move. A refused move changes nothing.
    pub fn play(&mut self, mv: Move) -> Result<Accepted, Refusal> {
        let (step, after) = self.judge(mv)?;
        let has_won = after.general(after.turn).is_none();
        let general_exposed = !has_won && after.is_in_check(self.turn());
        self.past.push((std::mem::replace(&mut self.board, after), step));
        self.end = self.judge_end();
        Ok(Accepted { general_exposed })
    }

    /// For the benchmark, and for holding the move generator to the published counts.
    #[doc(hidden)]
    pub fn perft(&self, moves: u32) -> u64 {
        self.board.count_games(moves)
    }

    /// The board that a move would lead to.
    pub(crate) fn judge(&self, mv: Move) -> Result<(Step, Board), Refusal> {
        if self.is_over() { Err(Refusal::GameOver) } else { self.judge_by_rules(mv) }
    }

    /// The same, whether or not the game is over.
    pub(crate) fn judge_by_rules(&self, mv: Move) -> Result<(Step, Board), Refusal> {
        let record = self.position().check(mv);
        if record.piece.is_some_and(|piece| piece.side != self.turn()) {
            return Err(Refusal::WrongTurn);
        }
        let step = Step::of(mv).filter(|_| record.passes()).ok_or(Refusal::Local(record))?;
        let after = self.board.after(step);
        if after.generals_face() {
            Err(Refusal::GeneralsFacing)
        } else if !self.rules.allows(&after) {
            Err(Refusal::GeneralExposed)
        } else {
            Ok((step, after))
        }
    }

    pub(crate) fn take_back(&mut self) {
        if let Some((before, _)) = self.past.pop() {
            self.board = before;
            self.end = self.judge_end();
        }
    }

    /// Whether no more moves are taken.
    pub(crate) fn is_over(&self) -> bool {
        match self.ending() {
            Some(
                Ending::PerpetualCheck
                | Ending::PerpetualChase
                | Ending::Repetition
                | Ending::DeadPosition
                | Ending::NoCapture,
            ) => !self.is_record,
            ending => ending.is_some(),
        }
    }

    pub(crate) fn start(&self) -> &Board {
        self.past.first().map_or(&self.board, |(board, _)| board)
    }

    pub(super) fn steps(&self) -> impl Iterator<Item = Step> + '_ {
        let steps = self.position().steps(self.turn()).into_iter();
        steps.filter(|step| self.rules.allows(&self.board.after(*step)))
    }

    /// The places in `past` of the boards that have had as many pieces as this one, the latest first.
    fn since_capture(&self, board: &Board) -> impl Iterator<Item = usize> {
        let places = (0..self.past.len()).rev();
        places.take_while(|place| self.past[*place].0.pieces_left == board.pieces_left)
    }

    /// The places in `past` at which a board has stood, the latest first.
    pub(super) fn times_of(&self, board: &Board) -> impl Iterator<Item = usize> {
        self.since_capture(board).filter(move |place| self.past[*place].0 == *board)
    }

    /// How the game would end if the moves since this position last stood were played once more.
    pub(crate) fn looming_end(&self) -> Option<(Ending, Outcome)> {
        let first = self.times_of(&self.board).next();
        self.judge_repetition(
            first.filter(|_| self.rules.set == RuleSet::Standard && !self.is_over())?,
        )
    }

    /// `first` is where the position that stands now first stood.
    fn judge_repetition(&self, first: usize) -> Option<(Ending, Outcome)> {
        let moves = &self.past[first..];
        let checks_throughout = |side: Side| {
            let mut own = moves.iter().filter(|(board, _)| board.turn == side);
            own.all(|(board, step)| board.after(*step).is_in_check(side.other()))
        };
        let sides = [Side::Red, Side::Black];
        let (ending, at_fault) = match sides.map(checks_throughout) {
            [false, false] => {
                (Ending::PerpetualChase, sides.map(|it| chases_throughout(it, moves)))
            }
            checking => (Ending::PerpetualCheck, checking),
        };
        match at_fault {
            [true, false] => Some((ending, Outcome::Won(Side::Black))),
            [false, true] => Some((ending, Outcome::Won(Side::Red))),
            // Where one side has only to hold out, there are no draws.
            _ => self.rules.holder().is_none().then_some((Ending::Repetition, Outcome::Draw)),
        }
    }

    fn judge_end(&self) -> Option<(Ending, Outcome)> {
        let mover_wins = Outcome::Won(self.turn().other());
        let is_standard = self.rules.set == RuleSet::Standard;
        match self.past.last().and_then(|(_, step)| self.rules.reached(*step, &self.board)) {
            Some(Goal::General) => return Some((Ending::GeneralCaptured, mover_wins)),
            Some(_) => return Some((Ending::Goal, mover_wins)),
            None => {}
        }
        let may_stick = self.is_record && !is_standard && self.rules.table.is_none();
        if !may_stick && self.steps().next().is_none() {
            let is_mate = is_standard && self.board.is_in_check(self.turn());
            return Some((if is_mate { Ending::Checkmate } else { Ending::Stalemate }, mover_wins));
        }
        if self.past.len() >= self.rules.most_moves {
            let holder = self.rules.holder().map(|side| (Ending::Goal, Outcome::Won(side)));
            return Some(holder.unwrap_or((Ending::MoveLimit, Outcome::Draw)));
        }
        if !is_standard {
            None
        } else if let Some(first) = self.times_of(&self.board).nth(1) {
            self.judge_repetition(first)
        } else if self.rules.holder().is_some() {
            None
        } else if self.board.is_dead() {
            Some((Ending::DeadPosition, Outcome::Draw))
        } else {
            let is_stale = self.since_capture(&self.board).count() >= MOST_WITHOUT_CAPTURE;
            is_stale.then_some((Ending::NoCapture, Outcome::Draw))
        }
    }
}
