//! The words between a game's tags and its result: moves, their numbers, and annotations.

use crate::base::diagnostic::{Diagnostic, Problem};
use crate::base::words::{fold, plain};
use crate::xiangqi::XiangqiProblem;
use crate::xiangqi::notation::Written;
use crate::xiangqi::rules::Point;

const RESULTS: [&str; 15] = [
    "1-0",
    "0-1",
    "1/2-1/2",
    "1⁄2-1⁄2",
    "0.5-0.5",
    "*",
    "红胜",
    "紅勝",
    "黑胜",
    "黑勝",
    "和棋",
    "红先胜",
    "紅先勝",
    "红先负",
    "紅先負",
];

/// How an annotator says who stands better.
const JUDGEMENTS: [&str; 16] = [
    "=", "+=", "=+", "+-", "-+", "+/-", "-/+", "+/=", "=/+", "+--", "--+", "±", "∓", "⩲", "⩱", "∞",
];

pub(super) enum Token {
    Move(String, Written),
    /// A point on its own, which may be half of `h2 e2`.
    Point(String),
    /// A move's number, with its dot.
    Count(usize),
    /// The dots that stand for Red's move in `1... H8+7`.
    Dots,
    /// A number with no dot after it.
    Number(usize),
    Result,
}

/// A word may hold a move number and several Chinese moves with nothing between them.
pub(super) fn tokens(word: &str) -> Result<Vec<Token>, Diagnostic> {
    let folded = fold(word);
    let mut rest: &str = &folded;
    let mut tokens = Vec::new();
    while !rest.is_empty() {
        let digits = rest.bytes().take_while(u8::is_ascii_digit).count();
        let bare =
            if rest.len() < 32 { rest.trim_end_matches(['!', '?', '#', '+', '.']) } else { rest };
        let four = rest.char_indices().nth(4).map_or(rest, |(end, _)| &rest[..end]);
        let is_annotation =
            rest.strip_prefix('$').is_some_and(|number| number.parse::<u8>().is_ok());
        let bare = bare.trim_end_matches(['±', '∓', '⩲', '⩱', '∞']).trim_end_matches(['!', '?']);
        let (token, after) = if JUDGEMENTS.contains(&rest) {
            (None, "")
        } else if RESULTS.contains(&rest) {
            (Some(Token::Result), "")
        } else if let Some(written) = read(bare)? {
            (Some(Token::Move(bare.to_owned(), written)), "")
        } else if rest[digits..].starts_with(['.', '!', '?']) || is_annotation {
            tokens.extend(rest[..digits].parse().ok().map(Token::Count));
            (
                rest[digits..].starts_with("..").then_some(Token::Dots),
                if is_annotation { "" } else { rest[digits..].trim_start_matches(['.', '!', '?']) },
            )
        } else if let Some(written) =
            read(four)?.filter(|_| four.contains(crate::base::words::is_han))
        {
            (Some(Token::Move(four.to_owned(), written)), &rest[four.len()..])
        } else if let Ok(number) = rest.parse() {
            (Some(Token::Number(number)), "")
        } else if bare.parse::<Point>().is_ok() {
            (Some(Token::Point(bare.to_owned())), "")
        } else {
            return Err(not_a_move(word));
        };
        tokens.extend(token);
        rest = after;
    }
    Ok(tokens)
}

pub(super) fn not_a_move(word: &str) -> Diagnostic {
    Diagnostic::from(XiangqiProblem::NotAGameMove { text: word.into() }).underlining(word)
}

/// Whether a word is in coordinates that count the ranks from 1 to 10.
pub(super) fn uses_rank_ten(word: &str) -> bool {
    let is_file = |byte: u8| matches!(byte, b'a'..=b'i' | b'A'..=b'I');
    word.len() < 32
        && fold(word).as_bytes().windows(3).any(|three| is_file(three[0]) && &three[1..] == b"10")
}

/// Such a file's other moves would all be one rank out, so it is never played.
fn read(text: &str) -> Result<Option<Written>, Diagnostic> {
    match text.len() {
        32.. => Ok(None),
        _ if uses_rank_ten(text) => XiangqiProblem::RankTen { text: text.into() }.fail(),
        _ => Ok(Written::read(text).or_else(|_| Written::read_vietnamese(text)).ok()),
    }
}

pub(super) fn is_gap(c: char) -> bool {
    c.is_whitespace() || plain(c) == ','
}

pub(super) fn ends_word(c: char) -> bool {
    is_gap(c) || "{}()[];".contains(plain(c))
}

pub(super) fn is_all_moves(line: &str) -> bool {
    let has_move = |word: &str| match tokens(word) {
        Ok(tokens) => {
            Some(tokens.iter().any(|token| matches!(token, Token::Move(..) | Token::Point(_))))
        }
        Err(_) => uses_rank_ten(word).then_some(true),
    };
    let words =
        line.split(ends_word).filter(|word| !word.is_empty()).take(12).filter(|word| *word != "to");
    words.map(has_move).collect::<Option<Vec<bool>>>().is_some_and(|words| words.contains(&true))
}
