//! The ways of saving a game other than PGN: those that are read, and those that are only named.

use super::movetext::{is_all_moves, is_gap};
use crate::base::words::{comparable, fold, one_line};
use crate::xiangqi::notation::Written;

/// The name of a format that is not read, from a file's first bytes.
pub(super) fn unread_format(bytes: &[u8]) -> Option<&'static str> {
    let opening = String::from_utf8_lossy(&bytes[..bytes.len().min(4096)]);
    match () {
        () if opening.starts_with("CCBridge") => Some("CCBridge (CBR or CBL)"),
        () if opening.contains("<ChineseChessRecord") => Some("CBF"),
        () => None,
    }
}

/// Whether a word is a move such as `Che2` or `Rxh9`, which names a piece and where it lands.
pub(super) fn is_algebraic(word: &str) -> bool {
    let word = word.trim_start_matches(|c: char| c.is_ascii_digit() || c == '.');
    let word = word.trim_end_matches(['+', '#', '!', '?']);
    let way = word.strip_prefix(|c| "KGAEBHNRCPS".contains(c)).filter(|way| way.len() < 7);
    way.and_then(|way| way.strip_suffix(|c: char| c.is_ascii_digit())).is_some_and(|way| {
        let way = way.strip_suffix('1').unwrap_or(way);
        way.ends_with(|c| ('a'..='i').contains(&c))
            && way.chars().all(|c| "abcdefghix0123456789".contains(c))
    })
}

/// The words at the front of a line, each with the offset of its end.
fn words(line: &str) -> impl Iterator<Item = (&str, usize)> {
    let ends = line.split_inclusive(is_gap).scan(0, |end, piece| {
        let word = piece.trim_end_matches(is_gap);
        *end += piece.len();
        Some((word, *end - (piece.len() - word.len())))
    });
    ends.filter(|(word, _)| !word.is_empty())
}

/// A FEN at the front of a line, bare or in an engine's `position` command, and the length of all
/// that. The FEN is empty for the usual start.
pub(super) fn opening_position(line: &str) -> Option<(String, usize)> {
    let is =
        |word: &str, wanted: &str| fold(word).trim_end_matches(':').eq_ignore_ascii_case(wanted);
    let mut words = words(line).peekable();
    words.next_if(|(word, _)| is(word, "position"));
    words.next_if(|(word, _)| is(word, "fen"));
    let (board, mut end) =
        words.next_if(|(word, _)| is(word, "startpos") || word.matches('/').count() > 6)?;
    let mut fen = if is(board, "startpos") { String::new() } else { board.to_owned() };
    let is_field = |word: &str| {
        ["w", "r", "b", "-"].iter().any(|it| is(word, it)) || word.parse::<u16>().is_ok()
    };
    for _ in 0..5 {
        let Some((field, field_end)) = words.next_if(|(word, _)| !fen.is_empty() && is_field(word))
        else {
            break;
        };
        (fen, end) = (format!("{fen} {field}"), field_end);
    }
    Some((fen, words.next_if(|(word, _)| is(word, "moves")).map_or(end, |(_, end)| end)))
}

/// The tag that a line such as `红方: 甲` or `Date: 5 May` stands for, above a game's moves.
pub(super) fn heading(line: &str) -> Option<(String, String)> {
    const KNOWN: [(&str, &str); 3] = [
        ("event", "title event 标题 標題 赛事 賽事 giải"),
        ("red", "red 红方 紅方 红 紅 đỏ"),
        ("black", "black 黑方 黑 đen"),
    ];
    let (name, value) = line.split_once([':', '：'])?;
    let name = comparable(name);
    let is_word = name.chars().count() < 20 && name.chars().all(|c| c.is_alphabetic() || c == ' ');
    // A position or moves behind a label are part of the game, and are not to be passed over.
    if !is_word || name.is_empty() || is_all_moves(value) {
        return None;
    } else if let Some((fen, _)) = opening_position(value) {
        return Some(("fen".to_owned(), fen));
    }
    let known = KNOWN.iter().find(|(_, names)| names.split(' ').any(|it| it == name));
    Some((known.map_or(name, |(tag, _)| (*tag).to_owned()), one_line(value)))
}

/// Whether a line is one that a program and an engine exchange around a `position` command.
pub(super) fn is_engine_talk(line: &str) -> bool {
    const COMMANDS: &str = "uci ucci uciok ucciok ucinewgame isready readyok id option setoption \
        banmoves go info bestmove nobestmove ponderhit stop quit bye";
    words(line).next().is_some_and(|(first, _)| COMMANDS.split(' ').any(|it| it == first))
}

/// The length of a result in words at the front of a line.
pub(super) fn spelt_out_result(line: &str) -> Option<usize> {
    const RESULTS: &str = "đỏ thắng|đen thắng|đỏ thua|đen thua|tiên thắng|hậu thắng|hòa|hoà|\
        cờ hòa|cờ hoà|red wins|black wins|red resigns|black resigns|draw";
    let mut ends = words(line).take(2).map(|(_, end)| end);
    ends.find(|end| {
        RESULTS.split('|').any(|it| it == comparable(&line[..*end]).trim_end_matches(['.', '!']))
    })
}

/// The length of a Vietnamese move in words at the front of a line, with any number before it.
pub(super) fn spelt_out_move(line: &str) -> Option<usize> {
    let text = line.trim_start_matches(|c: char| c.is_ascii_digit() || c == '.');
    let ends = words(text)
        .take(5)
        .skip(1)
        .map(|(word, end)| end - (word.len() - word.trim_end_matches([',', ';', '.']).len()));
    let mut ends = ends.filter(|_| text.starts_with(char::is_alphabetic));
    ends.find(|end| Written::can_only_be_vietnamese(&text[..*end]))
        .map(|end| line.len() - text.len() + end)
}
