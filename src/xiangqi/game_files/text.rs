//! One game as it is written, gathered word by word.

use super::formats::is_algebraic;
use super::movetext::{Token, is_all_moves, not_a_move, tokens};
use crate::base::diagnostic::{Diagnostic, Problem};
use crate::base::words::comparable;
use crate::xiangqi::XiangqiProblem;
use crate::xiangqi::notation::Written;
use crate::xiangqi::rules::Side;

#[derive(Default)]
pub(super) struct GameText {
    /// Each tag's offset, its name in lower case, and its value.
    pub(super) tags: Vec<(usize, String, String)>,
    pub(super) moves: Vec<(usize, String, Written)>,
    pub(super) faults: Vec<Diagnostic>,
    /// Each new move number's offset, its value, and how many moves come before it.
    pub(super) numbers: Vec<(usize, usize, usize)>,
    /// The moves that dots give to Black, by their places.
    blacks: Vec<usize>,
    /// The first moves that were passed over, in a comment or after the result.
    pub(super) unplayed: Option<Diagnostic>,
    pub(super) semicolons_separate: bool,
    pub(super) has_ended: bool,
    /// The first point of a move written as two words.
    pending: Option<(usize, String)>,
    /// Where the first move in algebraic notation is.
    algebraic: Option<usize>,
}

impl GameText {
    pub(super) fn is_empty(&self) -> bool {
        self.tags.is_empty()
            && self.moves.is_empty()
            && self.faults.is_empty()
            && self.pending.is_none()
    }

    /// The first tag of this name that has a value.
    pub(super) fn tag(&self, wanted: &str) -> Option<&(usize, String, String)> {
        self.tags.iter().find(|(_, name, value)| name == wanted && !value.is_empty())
    }

    /// The first number that has not a move of each side.
    pub(super) fn miscounted(&self, first_to_move: Side) -> Option<Diagnostic> {
        self.numbers.windows(2).enumerate().find_map(|(index, pair)| {
            let (at, number, before) = pair[0];
            let count = pair[1].2 - pair[0].2;
            let is_blacks_opening = (index, before, count, first_to_move) == (0, 0, 1, Side::Black);
            (count != 2 && !is_blacks_opening)
                .then(|| XiangqiProblem::Miscounted { number, count }.at(at))
        })
    }

    /// Whether some move does not say whose it is. After a missing one, it would pass for the other side's.
    pub(super) fn has_unsided_move(&self) -> bool {
        let mut moves = self.moves.iter().zip(self.written_sides());
        moves.any(|((.., written), side)| side.is_none() && matches!(written, Written::Relative(_)))
    }

    /// Whether a line begins the numbering afresh, as the next game of a file with no tags does.
    pub(super) fn is_restarted_by(&self, line: &str) -> bool {
        let first_word = line.split_whitespace().next().unwrap_or_default();
        self.numbers.last().is_some_and(|(_, number, _)| *number > 1)
            && matches!(tokens(first_word).as_deref(), Ok([Token::Count(1), ..]))
    }

    /// Whose each move is, where the writing says: by dots before it, or by Chinese numerals in a
    /// game that has digits for the other side.
    pub(super) fn written_sides(&self) -> Vec<Option<Side>> {
        let implied = || self.moves.iter().map(|(.., written)| written.implied_side());
        let tells_sides =
            [Side::Red, Side::Black].iter().all(|side| implied().any(|it| it == Some(*side)));
        let side = |(place, implied): (usize, Option<Side>)| match self.blacks.binary_search(&place)
        {
            Ok(_) => Some(Side::Black),
            Err(_) => implied.filter(|_| tells_sides),
        };
        implied().enumerate().map(side).collect()
    }

    pub(super) fn pass_over(&mut self, at: usize, line: &str, problem: XiangqiProblem) {
        if self.unplayed.is_none() && is_all_moves(line) {
            self.unplayed = Some(problem.at(at));
        }
    }

    pub(super) fn fail(&mut self, at: usize, error: impl Into<Diagnostic>) {
        // A page of prose is one mistake, not a thousand.
        const MOST: usize = 10;
        if self.faults.len() < MOST {
            self.faults.push(error.into().at(at));
        }
    }

    /// `P2-5` is a move in WXF too, so one that can only be Vietnamese settles the whole game.
    pub(super) fn settle_notation(&mut self, is_vietnamese: bool) {
        if is_vietnamese
            || self.moves.iter().any(|(_, text, _)| Written::can_only_be_vietnamese(text))
        {
            for (_, text, written) in &mut self.moves {
                *written = Written::read_vietnamese(text).unwrap_or(*written);
            }
        }
        if let Some(at) = self.algebraic {
            self.faults =
                vec![XiangqiProblem::UnreadFormat { format: "algebraic notation" }.at(at)];
        }
    }

    /// A note for a game that reads both as WXF and as Vietnamese.
    pub(super) fn other_reading(&self) -> Option<Diagnostic> {
        let (at, text, _) = self.moves.first()?;
        let note = XiangqiProblem::MaybeVietnamese { text: text.into() }.at(*at).into_note();
        self.moves.iter().all(|(_, text, _)| Written::has_two_readings(text)).then_some(note)
    }

    pub(super) fn drop_pending(&mut self) {
        if let Some((at, point)) = self.pending.take() {
            self.fail(at, not_a_move(&point));
        }
    }

    pub(super) fn word(&mut self, at: usize, word: &str) {
        if self.pending.is_some()
            && matches!(comparable(word).as_str(), "to" | "x" | "-" | "->" | "→")
        {
            return;
        }
        if is_algebraic(word) && tokens(word).is_err() {
            self.algebraic.get_or_insert(at);
        }
        for token in tokens(word).map_err(|error| self.fail(at, error)).unwrap_or_default() {
            if let (Token::Point(to), Some((at, from))) = (&token, &self.pending) {
                let text = format!("{from}-{to}");
                self.moves.extend(Written::read(&text).ok().map(|written| (*at, text, written)));
                self.pending = None;
                continue;
            }
            self.drop_pending();
            let played = self.moves.len();
            match token {
                Token::Move(text, written) => self.moves.push((at, text, written)),
                Token::Point(from) => self.pending = Some((at, from)),
                Token::Count(number)
                    if self.numbers.last().is_some_and(|last| last.1 == number) => {}
                Token::Count(number) => self.numbers.push((at, number, played)),
                Token::Dots if self.numbers.last().is_some_and(|last| last.2 == played) => {
                    self.blacks.extend((self.blacks.last() != Some(&played)).then_some(played));
                }
                Token::Dots => {}
                Token::Number(number) if [played + 1, played / 2 + 1].contains(&number) => {}
                Token::Number(_) => self.fail(at, not_a_move(word)),
                Token::Result => self.has_ended = true,
            }
        }
    }
}
