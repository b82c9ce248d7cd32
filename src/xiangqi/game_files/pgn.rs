//! Splits a PGN file or a bare move list into games. Only comments, variations and the free text
//! after a result are skipped; any other word that is no move is a fault.

use super::formats::{
    heading, is_engine_talk, opening_position, spelt_out_move, spelt_out_result, unread_format,
};
use super::movetext::{ends_word, is_all_moves, is_gap, tokens, uses_rank_ten};
use super::text::GameText;
use crate::base::diagnostic::Problem;
use crate::base::words::{comparable, one_line, plain};
use crate::xiangqi::XiangqiProblem;

const DEEPEST_VARIATION: usize = 32;
/// A game is drawn after 400 moves.
const MOST_WORDS: usize = 20_000;

/// Yields the games one at a time, so that a large file is never all in memory as moves.
pub(super) struct Games<'a> {
    text: &'a str,
    at: usize,
    /// In a WXF file each game has lines of tags, and then its moves inside `START{ }END`.
    is_wxf: bool,
    is_engines: bool,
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
        let is_wxf = text.lines().any(|line| line.trim_start().starts_with("START{"));
        let is_engines = text.lines().any(|line| line.trim_start().starts_with("position "));
        Self { text, at: 0, is_wxf, is_engines }
    }

    /// Reads what stands before a game's moves in a file that is not PGN.
    fn preamble(&mut self, game: &mut GameText) {
        if let Some(format) =
            unread_format(self.text.as_bytes()).filter(|_| self.at == 0 && !self.text.is_empty())
        {
            game.fail(0, XiangqiProblem::UnreadFormat { format });
            self.at = self.text.len();
        }
        while self.is_wxf && self.at < self.text.len() {
            let start = self.at;
            let line = self.line();
            if let Some(opening) = line.find("START{") {
                return self.at += opening + "START{".len();
            }
            let (name, value) =
                line.trim().split_once(char::is_whitespace).unwrap_or((line.trim(), ""));
            if name.starts_with("DIAG") {
                game.fail(
                    start,
                    XiangqiProblem::UnreadFormat { format: "WXF with a set-up diagram" },
                );
            }
            let value = one_line(value.split(';').next().unwrap_or_default());
            game.tags.extend((!name.is_empty()).then(|| (start, comparable(name), value)));
            self.skip_past(|c| c == '\n');
        }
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
        self.text[..self.at]
            .trim_end_matches([' ', '\t'])
            .chars()
            .next_back()
            .is_none_or(|c| c == '\n')
    }
}

impl Iterator for Games<'_> {
    type Item = GameText;

    fn next(&mut self) -> Option<GameText> {
        let mut game = GameText::default();
        let mut variations: Vec<usize> = Vec::new();
        self.preamble(&mut game);
        while let Some(c) = self.text[self.at..].chars().next() {
            let start = self.at;
            if game.moves.len() + game.tags.len() + game.numbers.len() > MOST_WORDS {
                game.faults = vec![XiangqiProblem::GameTooLong.at(start)];
                self.at = self.text.len();
                return Some(game);
            }
            if self.is_wxf && self.text[start..].starts_with("}END") {
                self.at += "}END".len();
                break;
            }
            let may_open = !is_gap(c) && variations.is_empty() && self.starts_line();
            if may_open && self.is_engines && is_engine_talk(self.line()) {
                self.skip_past(|c| c == '\n');
                continue;
            }
            if may_open && game.is_restarted_by(self.line()) {
                break;
            }
            if let Some((fen, length)) = may_open.then(|| opening_position(self.line())).flatten() {
                if game.has_ended
                    || !game.moves.is_empty()
                    || game.tags.iter().any(|tag| tag.1 == "fen")
                {
                    break;
                }
                game.tags.push((start, "fen".to_owned(), fen));
                self.at += length;
                continue;
            }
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
            if let Some((name, value)) = may_open.then(|| heading(self.line())).flatten() {
                let opens_a_game = ["event", "red", "black"].contains(&name.as_str());
                if game.moves.is_empty() {
                    game.tags.push((start, name, value));
                    self.skip_past(|c| c == '\n');
                    continue;
                } else if opens_a_game {
                    break;
                }
            }
            if game.has_ended && !self.is_wxf && !is_gap(c) && plain(c) != '{' {
                let starts_game = |line: &str| {
                    is_all_moves(line)
                        && (game.tags.is_empty() || comparable(line).starts_with("1."))
                };
                if self.starts_line() && starts_game(self.line()) {
                    break;
                }
                game.pass_over(start, self.line(), XiangqiProblem::MovesAfterResult);
                self.skip_past(|c| c == '\n');
                continue;
            }
            self.at += c.len_utf8();
            match plain(c) {
                _ if is_gap(c) => {}
                '{' if self.skip_past(|c| plain(c) == '}') => {}
                '{' => game.fail(start, XiangqiProblem::OpenComment),
                ';' if game.semicolons_separate
                    || (game.tags.is_empty() && self.is_in_list(start)) =>
                {
                    game.semicolons_separate = true;
                }
                ';' | '%' => {
                    game.pass_over(start, self.line(), XiangqiProblem::MovesInComment);
                    self.skip_past(|c| c == '\n');
                }
                '(' if variations.len() == DEEPEST_VARIATION => {
                    game.fail(start, XiangqiProblem::DeepVariations);
                    self.at = self.text.len();
                    variations.clear();
                }
                '(' => variations.push(start),
                ')' if variations.pop().is_some() => {}
                '[' if variations.is_empty() => {
                    game.fail(start, XiangqiProblem::NotATag);
                    self.skip_past(|c| c == '\n' || plain(c) == ']');
                }
                _ => {
                    self.at +=
                        self.text[self.at..].find(ends_word).unwrap_or(self.text.len() - self.at);
                    let line =
                        self.text[start..self.text.floor_char_boundary(start + 60)].lines().next();
                    if tokens(&self.text[start..self.at]).is_err() {
                        if let Some(length) = line
                            .and_then(spelt_out_result)
                            .filter(|_| variations.is_empty() && !game.moves.is_empty())
                        {
                            (self.at, game.has_ended) = (start + length, true);
                            continue;
                        }
                        self.at =
                            line.and_then(spelt_out_move).map_or(self.at, |length| start + length);
                    }
                    let word = &self.text[start..self.at];
                    let bracket = self.text[self.at..].chars().next().filter(|c| plain(*c) == ')');
                    let is_count = variations.is_empty() && word.chars().all(char::is_numeric);
                    if let Some(bracket) = bracket.filter(|_| is_count) {
                        self.at += bracket.len_utf8();
                        game.word(start, &format!("{word}."));
                    } else if variations.is_empty() {
                        game.word(start, word);
                    } else if uses_rank_ten(word) {
                        game.fail(start, XiangqiProblem::RankTen { text: word.into() });
                    }
                }
            }
        }
        if let Some(open) = variations.first() {
            game.fail(*open, XiangqiProblem::OpenVariation);
        }
        game.drop_pending();

        (!game.is_empty() || game.has_ended).then_some(game)
    }
}
