//! Splits a PGN file or a bare move list into games. Only comments, variations and the free text
//! after a result are skipped; any other word that is no move is a fault.

use super::movetext::{Token, not_a_move, tokens, uses_rank_ten};
use crate::notation::{Written, rank_ten};
use crate::problem::Fault;
use crate::rules::Side;
use crate::words::{ReadError, comparable, one_line, plain};

const DEEPEST_VARIATION: usize = 32;

#[derive(Default)]
pub(super) struct GameText {
    /// Each tag's offset, its name in lower case, and its value.
    pub(super) tags: Vec<(usize, String, String)>,
    pub(super) moves: Vec<(usize, String, Written)>,
    pub(super) faults: Vec<Fault>,
    /// Each new move number's offset, its value, and how many moves come before it.
    numbers: Vec<(usize, usize, usize)>,
    /// The first moves that were passed over, in a comment or after the result.
    unplayed: Option<Fault>,
    semicolons_separate: bool,
    has_ended: bool,
    /// The first point of a move written as two words.
    pending: Option<(usize, String)>,
}

impl GameText {
    fn is_empty(&self) -> bool {
        self.tags.is_empty() && self.moves.is_empty() && self.faults.is_empty() && self.pending.is_none()
    }

    /// What suggests that the moves played are not the moves meant. WXF and Chinese moves name no
    /// side, so after a missing one the rest would pass for the other player's.
    pub(super) fn doubts(&self, first_to_move: Side) -> Vec<Fault> {
        let miscounted = self.numbers.windows(2).enumerate().find_map(|(index, pair)| {
            let ((at, number, before), count) = (pair[0], pair[1].2 - pair[0].2);
            let is_blacks_opening = (index, before, count, first_to_move) == (0, 0, 1, Side::Black);
            let help =
                "the sides take turns whatever the numbers say; check that no move is missing or doubled";
            (count != 2 && !is_blacks_opening).then(|| {
                (
                    at,
                    ReadError::new(
                        format!("the number {number} should have two moves, and has {count}"),
                        help,
                    ),
                )
            })
        });
        miscounted.into_iter().chain(self.unplayed.clone()).collect()
    }

    fn pass_over(&mut self, at: usize, line: &str, place: &str, help: &str) {
        if self.unplayed.is_none() && is_all_moves(line) {
            self.unplayed =
                Some((at, ReadError::new(format!("these moves {place}, and were not played"), help)));
        }
    }

    fn fail(&mut self, at: usize, error: ReadError) {
        // A page of prose is one mistake, not a thousand.
        const MOST: usize = 10;
        if self.faults.len() < MOST {
            self.faults.push((at, error));
        }
    }

    fn drop_pending(&mut self) {
        if let Some((at, point)) = self.pending.take() {
            self.fail(at, not_a_move(&point));
        }
    }

    fn word(&mut self, at: usize, word: &str) {
        if self.pending.is_some() && matches!(comparable(word).as_str(), "to" | "x" | "-" | "->" | "→") {
            return;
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
                Token::Count(number) if self.numbers.last().is_some_and(|last| last.1 == number) => {}
                Token::Count(number) => self.numbers.push((at, number, played)),
                Token::Number(number) if [played + 1, played / 2 + 1].contains(&number) => {}
                Token::Number(_) => self.fail(at, not_a_move(word)),
                Token::Result => self.has_ended = true,
            }
        }
    }
}

/// Yields the games one at a time, so that a large file is never all in memory as moves.
pub(super) struct Games<'a> {
    text: &'a str,
    at: usize,
}

fn is_gap(c: char) -> bool {
    c.is_whitespace() || plain(c) == ','
}

fn ends_word(c: char) -> bool {
    is_gap(c) || "{}()[];".contains(plain(c))
}

fn is_all_moves(line: &str) -> bool {
    let has_move = |word: &str| match tokens(word) {
        Ok(tokens) => Some(tokens.iter().any(|token| matches!(token, Token::Move(..) | Token::Point(_)))),
        Err(_) => uses_rank_ten(word).then_some(true),
    };
    let words = line.split(ends_word).filter(|word| !word.is_empty()).take(12).filter(|word| *word != "to");
    words.map(has_move).collect::<Option<Vec<bool>>>().is_some_and(|words| words.contains(&true))
}

/// The name, value and length of the tag at the start of `line`. The value may hold quotes.
fn tag(line: &str) -> Option<(String, String, usize)> {
    let is_quote = |c: char| matches!(plain(c), '"' | '“' | '”');
    let (name, rest) = line.strip_prefix(|c| plain(c) == '[')?.split_once(is_quote)?;
    let name = Some(comparable(name))
        .filter(|name| !name.is_empty() && name.chars().all(|c| c.is_alphanumeric() || c == '_'))?;
    let closes = |(at, bracket): (usize, &str)| {
        Some((rest[..at].trim_end().strip_suffix(is_quote)?, at + bracket.len()))
    };
    let (value, end) = rest.match_indices([']', '］']).find_map(closes)?;
    Some((name, one_line(&value.replace("\\\"", "\"")), line.len() - rest.len() + end))
}

impl<'a> Games<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        Self { text, at: 0 }
    }

    /// The rest of the line, or as much of it as a tag or a look ahead can need.
    fn line(&self) -> &'a str {
        const LOOK_AHEAD: usize = 2000;
        let rest = &self.text[self.at..];
        let end = rest.char_indices().find(|(at, c)| *c == '\n' || *at > LOOK_AHEAD);
        &rest[..end.map_or(rest.len(), |(at, _)| at)]
    }

    /// Moves past the next character that `ends`, and says whether there was one.
    fn skip_past(&mut self, ends: fn(char) -> bool) -> bool {
        let found = self.text[self.at..].char_indices().find(|(_, c)| ends(*c));
        self.at = found.map_or(self.text.len(), |(offset, c)| self.at + offset + c.len_utf8());
        found.is_some()
    }

    /// Whether the semicolon just passed stands between the moves of a pasted list. In PGN it
    /// starts a comment, which has a space before it, prose after it, and no second semicolon.
    fn is_in_list(&self, semicolon: usize) -> bool {
        let follows_word = self.text[..semicolon].ends_with(|c: char| !c.is_whitespace());
        let mut items = self.line().split(|c| plain(c) == ';');
        let signs = [follows_word, items.next().is_some_and(is_all_moves), items.next().is_some()];
        signs.iter().filter(|sign| **sign).count() >= 2
    }

    fn starts_line(&self) -> bool {
        self.text[..self.at].trim_end_matches([' ', '\t']).chars().next_back().is_none_or(|c| c == '\n')
    }
}

impl Iterator for Games<'_> {
    type Item = GameText;

    fn next(&mut self) -> Option<GameText> {
        let mut game = GameText::default();
        let mut variations: Vec<usize> = Vec::new();
        while let Some(c) = self.text[self.at..].chars().next() {
            let start = self.at;
            if let Some((name, value, length)) =
                Some(c).filter(|c| plain(*c) == '[').and_then(|_| tag(self.line()))
            {
                let is_repeated = matches!(name.as_str(), "event" | "game" | "fen")
                    && game.tags.iter().rev().take(100).any(|tag| tag.1 == name);
                if game.has_ended || !game.moves.is_empty() || is_repeated {
                    break;
                }
                game.tags.push((start, name, value));
                self.at += length;
                continue;
            }
            if game.has_ended && !is_gap(c) && plain(c) != '{' {
                let starts_game = |line: &str| {
                    is_all_moves(line) && (game.tags.is_empty() || comparable(line).starts_with("1."))
                };
                if self.starts_line() && starts_game(self.line()) {
                    break;
                }
                game.pass_over(start, self.line(), "follow the result", "put the result last");
                self.skip_past(|c| c == '\n');
                continue;
            }
            self.at += c.len_utf8();
            match plain(c) {
                _ if is_gap(c) => {}
                '{' if self.skip_past(|c| plain(c) == '}') => {}
                '{' => game.fail(start, ReadError::new("this comment is never closed", "end it with }")),
                ';' if game.semicolons_separate || (game.tags.is_empty() && self.is_in_list(start)) => {
                    game.semicolons_separate = true;
                }
                ';' | '%' => {
                    game.pass_over(
                        start,
                        self.line(),
                        "are in a comment",
                        "to play them, delete the sign before them",
                    );
                    self.skip_past(|c| c == '\n');
                }
                '(' if variations.len() == DEEPEST_VARIATION => {
                    game.fail(
                        start,
                        ReadError::new(
                            "the variations are over the nesting limit of 32 levels",
                            "close each with )",
                        ),
                    );
                    self.at = self.text.len();
                    variations.clear();
                }
                '(' => variations.push(start),
                ')' if variations.pop().is_some() => {}
                '[' if variations.is_empty() => {
                    game.fail(
                        start,
                        ReadError::new("this is not a tag", "write it like [Event \"Club night\"]"),
                    );
                    self.skip_past(|c| c == '\n' || plain(c) == ']');
                }
                _ => {
                    self.at += self.text[self.at..].find(ends_word).unwrap_or(self.text.len() - self.at);
                    let word = &self.text[start..self.at];
                    if variations.is_empty() {
                        game.word(start, word);
                    } else if uses_rank_ten(word) {
                        game.fail(start, rank_ten(word));
                    }
                }
            }
        }
        if let Some(open) = variations.first() {
            game.fail(*open, ReadError::new("this variation is never closed", "end it with )"));
        }
        game.drop_pending();
        (!game.is_empty() || game.has_ended).then_some(game)
    }
}
