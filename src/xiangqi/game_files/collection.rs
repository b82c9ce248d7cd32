//! A collection of puzzles: games with FEN tags, or a FEN in each line or record of a text or of JSON.

use serde_json::{Map, Value};

use super::WrittenLine;
use super::movetext::is_all_moves;
use super::pgn::Games;
use super::replay::{Assumptions, start_of};
use super::text::GameText;
use crate::base::diagnostic::{Diagnostic, Problem, Source};
use crate::base::job::Job;
use crate::base::words::{comparable, fold, one_line};
use crate::xiangqi::XiangqiProblem;
use crate::xiangqi::notation::read_fen;
use crate::xiangqi::referee::{Board, Game, RuleSet, Step};
use crate::xiangqi::rules::Side;

/// The names that a record may give its title, the likeliest first.
const TITLE_KEYS: [&str; 7] = ["title", "name", "event", "标题", "description", "id", "label"];
const LINE_KEYS: [&str; 5] = ["moves", "line", "solution", "pv", "着法"];
/// What a coach writes before a solution.
const ANSWER_WORDS: [&str; 8] =
    ["答案", "正解", "解法", "着法", "answer", "solution", "đáp án", "lời giải"];
const SIDE_KEYS: [&str; 5] = ["side", "turn", "to move", "by", "side to move"];

/// One puzzle, as a collection has it.
pub(crate) struct Entry {
    /// A game could be played from it.
    pub(crate) board: Board,
    pub(crate) title: Option<String>,
    /// Its stored moves, if all of them are legal.
    pub(crate) line: Vec<Step>,
}

/// What stands with one position.
#[derive(Default)]
struct Record {
    fen: String,
    title: Option<String>,
    moves: GameText,
    /// Where a column of its own gives it.
    side: Option<Side>,
    /// Its offset in the text.
    at: usize,
}

/// For the fuzzer: how many puzzles a file holds, and what is wrong with the rest.
#[doc(hidden)]
pub fn count_puzzles(bytes: &[u8]) -> (usize, Vec<Diagnostic>) {
    match super::readable_text("puzzles", bytes, &Job::default()) {
        Ok(text) => {
            let entries = entries_of("puzzles", &text, false);
            let all = entries.len();
            let faults = Vec::from_iter(entries.into_iter().filter_map(Result::err));
            (all - faults.len(), faults)
        }
        Err(fault) => (0, vec![fault]),
    }
}

/// Each puzzle in its order, or what is wrong with it.
pub(crate) fn entries_of(
    name: &str,
    text: &str,
    is_vietnamese: bool,
) -> Vec<Result<Entry, Diagnostic>> {
    let source = Source::new(name, text);
    let mut records = Vec::new();
    let mut broken = None;
    let json = serde_json::from_str(text);
    if let Ok(json @ (Value::Array(_) | Value::Object(_))) = &json {
        records_in_json(json, None, &mut records);
        let mut searched = 0;
        for record in &mut records {
            // A record is placed by its position, since the parser keeps no places.
            let board = record.fen.split(' ').next().unwrap_or_default();
            searched += text[searched..].find(board).unwrap_or(0);
            record.at = searched;
        }
    } else if is_games(text) {
        let entry = |game| entry_of_game(game, is_vietnamese).map_err(|it| source.locate(it));
        return Games::new(text).map(entry).collect();
    } else {
        records = records_in_lines(text);
        if let Err(error) = json
            && opens_list_of_objects(text)
        {
            // What stands beside a FEN there is JSON's own punctuation.
            records.iter_mut().for_each(|it| it.title = None);
            let lines_before = text.split_inclusive('\n').take(error.line().saturating_sub(1));
            let at = lines_before.map(str::len).sum();
            broken = Some(Err(source.locate(XiangqiProblem::BrokenJson.at(at))));
        }
    }
    let entry = |record: Record| {
        let at = record.at;
        record.into_entry(is_vietnamese).map_err(|it| source.locate(it.at(at)))
    };
    broken.into_iter().chain(records.into_iter().map(entry)).collect()
}

fn opens_list_of_objects(text: &str) -> bool {
    text.split_once('[').is_some_and(|(_, rest)| {
        rest.trim_start().strip_prefix('{').is_some_and(|it| it.trim_start().starts_with('"'))
    })
}

fn is_games(text: &str) -> bool {
    let is_tag = |line: &str| {
        let line = fold(&line[..line.floor_char_boundary(40)]).trim_start().to_ascii_lowercase();
        ["[fen ", "[fen\"", "[event ", "[title ", "[damaged "].iter().any(|it| line.starts_with(it))
    };
    text.lines().any(is_tag)
}

fn entry_of_game(game: GameText, is_vietnamese: bool) -> Result<Entry, Diagnostic> {
    start_of(&game, &Assumptions::default())?;
    let first_word = game.tags.first().map(|it| it.0).or(game.moves.first().map(|it| it.0));
    let Some((at, _, fen)) = game.tag("fen").cloned() else {
        return Err(XiangqiProblem::NoStartingPosition.at(first_word.unwrap_or(0)));
    };
    let title = game.tag("title").or(game.tag("event")).map(|(.., value)| value.clone());
    let record =
        Record { fen, title: title.filter(|it| it != "?"), moves: game, ..Record::default() };
    record.into_entry(is_vietnamese).map_err(|error| error.at(at))
}

impl Record {
    fn into_entry(mut self, is_vietnamese: bool) -> Result<Entry, Diagnostic> {
        self.take_answer_from_title();
        let (position, side) = read_fen(&self.fen)?;
        let has_no_side = !self.fen.contains(' ');
        let in_title = self.title.as_deref().filter(|_| has_no_side).and_then(side_in_title);
        let board = Board::new(position, self.side.or(in_title).unwrap_or(side));
        let board = Game::playable(board, RuleSet::Standard)?.board;
        if board.is_lost() {
            return XiangqiProblem::NoMoveLeft { side: board.turn.into() }.fail();
        }
        self.moves.settle_notation(is_vietnamese);
        let line = WrittenLine::played(&self.moves, &board);
        let is_whole = line.unplayed.is_empty() && self.moves.faults.is_empty();
        Ok(Entry { board, title: self.title, line: if is_whole { line.steps } else { Vec::new() } })
    }

    /// A child sees the title.
    fn take_answer_from_title(&mut self) {
        let Some(whole) = self.title.take() else { return };
        let (title, answer) = split_at_answer(&whole);
        let title = title.trim_matches(|c: char| c.is_whitespace() || ":：,，(（-".contains(c));
        self.title = (!title.is_empty()).then(|| title.to_owned());
        if self.moves.is_empty() && is_all_moves(answer) {
            self.take_moves(answer);
        }
    }

    /// The FEN in a text, and what stands before and after it.
    fn around_fen(text: &str) -> Option<(&str, Self, &str)> {
        let is_in_board = |c: char| c.is_ascii_alphanumeric() || c == '/';
        // One with a rank too few is still meant as a FEN, and is reported.
        let board = text.split(|c| !is_in_board(c)).find(|word| word.matches('/').count() > 6)?;
        let (before, mut after) = text.split_once(board)?;
        let mut fen = board.to_owned();
        for place in 0..5 {
            let rest = after.trim_start_matches("%20").trim_start_matches([' ', '_', '+']);
            let field =
                rest.split(|c: char| !c.is_alphanumeric() && c != '-').next().unwrap_or_default();
            let is_field = match place {
                0 => {
                    ["w", "r", "b", "red", "black"].iter().any(|it| field.eq_ignore_ascii_case(it))
                }
                _ => {
                    field == "-"
                        || (field.parse::<u16>().is_ok() && !rest[field.len()..].starts_with('.'))
                }
            };
            if !is_field {
                break;
            } else if place == 0 {
                fen += if field.starts_with(['b', 'B']) { " b" } else { " w" };
            }
            after = &rest[field.len()..];
        }
        Some((before, Self { fen, ..Self::default() }, after))
    }

    fn take_moves(&mut self, text: &str) {
        self.moves = Games::new(text).next().unwrap_or_default();
    }

    /// Takes the title, the moves and the side from named fields.
    fn take_fields(&mut self, fields: &[(String, String)]) {
        let first_of = |keys: &[&str]| {
            let named = |key: &&str| fields.iter().find(|it| it.0 == *key && !it.1.is_empty());
            keys.iter().find_map(named).map(|(_, value)| value.as_str())
        };
        self.title = first_of(&TITLE_KEYS).map(one_line).or(self.title.take());
        self.side = first_of(&SIDE_KEYS).and_then(side_named);
        if let Some(moves) = first_of(&LINE_KEYS) {
            self.take_moves(moves);
        }
    }
}

/// What stands before a text's first move, or before its word for a solution, and what follows.
fn split_at_answer(text: &str) -> (&str, &str) {
    let answer_from = |start: usize| {
        let rest = &text[start..];
        let starts_with = |word: &&&str| {
            rest.get(..word.len()).is_some_and(|it| it.to_lowercase() == **word)
                && !rest[word.len()..].starts_with(|c: char| c.is_ascii_alphabetic())
        };
        if let Some(word) = ANSWER_WORDS.iter().find(starts_with) {
            return Some(rest[word.len()..].trim_start_matches([':', '：', ' ']));
        }
        // A Chinese move is four characters, with no space round it.
        let four = String::from_iter(rest.chars().take(4));
        let word = if four.is_ascii() { rest.split(' ').next()? } else { &four };
        let is_inside_word = text[..start].ends_with(|c: char| c.is_ascii_alphanumeric());
        let is_move = word.len() >= 4 && !word.contains(' ') && is_all_moves(word);
        (is_move && !is_inside_word).then_some(rest)
    };
    let mut starts = text.char_indices().take(200).map(|(start, _)| start);
    starts.find_map(|start| Some((&text[..start], answer_from(start)?))).unwrap_or((text, ""))
}

fn side_in_title(title: &str) -> Option<Side> {
    let title = comparable(title);
    let names_black = ["黑先", "black to ", "đen đi trước"].iter().any(|it| title.contains(it));
    names_black.then_some(Side::Black)
}

fn side_named(word: &str) -> Option<Side> {
    match comparable(word).as_str() {
        "w" | "r" | "red" | "红" | "紅" | "红先" | "紅先" => Some(Side::Red),
        "b" | "black" | "黑" | "黑先" => Some(Side::Black),
        _ => None,
    }
}

fn field_name(key: &str) -> String {
    comparable(key).replace(['_', '-'], " ")
}

/// `key` is what the value stands under, which may be its only name.
fn records_in_json(value: &Value, key: Option<&str>, records: &mut Vec<Record>) {
    match value {
        Value::String(text) => records.extend(record_in_line(text, &[])),
        Value::Array(items) => items.iter().for_each(|item| records_in_json(item, None, records)),
        Value::Object(fields) => match record_in_object(fields, key) {
            Some(record) => records.push(record),
            None => fields.iter().for_each(|(key, it)| records_in_json(it, Some(key), records)),
        },
        _ => {}
    }
}

/// An object is one record if it has just one FEN of its own.
fn record_in_object(object: &Map<String, Value>, key: Option<&str>) -> Option<Record> {
    let mut fens = object.values().filter_map(|it| Record::around_fen(it.as_str()?));
    let (_, mut record, _) = fens.next().filter(|_| fens.next().is_none())?;
    let text = |value: &Value| match value {
        Value::Array(items) => Vec::from_iter(items.iter().filter_map(Value::as_str)).join(" "),
        _ => value.as_str().unwrap_or_default().to_owned(),
    };
    record.title = key.map(one_line);
    record.take_fields(&Vec::from_iter(object.iter().map(|(key, it)| (field_name(key), text(it)))));
    Some(record)
}

fn records_in_lines(text: &str) -> Vec<Record> {
    let mut records: Vec<Record> = Vec::new();
    let mut header = Vec::new();
    let mut at = 0;
    let mut line_above = None;
    for line in text.split_inclusive('\n') {
        let (before_answer, answer) = split_at_answer(line.trim());
        let moves = if before_answer.is_empty() { answer } else { line };
        let heading = line_above.take();
        let as_object = serde_json::from_str(line).ok().and_then(|it| record_in_object(&it, None));
        if let Some(record) = as_object.or_else(|| record_in_line(line, &header)) {
            records.push(Record { at, title: record.title.or(heading), ..record });
        } else if let Some(last) =
            records.last_mut().filter(|it| it.moves.is_empty() && is_all_moves(moves))
        {
            last.take_moves(moves);
        } else if cells(line).any(|cell| field_name(cell) == "fen") {
            header = cells(line).map(field_name).collect();
        } else if is_numbered(line) {
            line_above = Some(one_line(line));
        }
        at += line.len();
    }
    records
}

/// As a puzzle's own heading is, and the heading of a whole list is not.
fn is_numbered(line: &str) -> bool {
    fold(line).trim_start().trim_start_matches('第').starts_with(|c: char| c.is_ascii_digit())
}

/// A line's cells, whichever sign parts them. One inside quotes does not.
fn cells(line: &str) -> impl Iterator<Item = &str> {
    let mut is_quoted = false;
    let parts = line.split(move |c| {
        is_quoted ^= c == '"';
        !is_quoted && ",;|\t#".contains(c)
    });
    parts.map(|cell| cell.trim_matches(|c: char| c.is_whitespace() || "\"':：".contains(c)))
}

fn record_in_line(line: &str, header: &[String]) -> Option<Record> {
    let (before, mut record, after) = Record::around_fen(line)?;
    if !header.is_empty() {
        record.take_fields(&Vec::from_iter(
            header.iter().cloned().zip(cells(line).map(str::to_owned)),
        ));
        return Some(record);
    }
    // The quotes round a FEN would otherwise open round its neighbours.
    for cell in cells(before.trim_end_matches('"')).chain(cells(after.trim_start_matches('"'))) {
        // An EPD line has operations, and an engine's command has `moves`.
        let (word, rest) = cell.split_once(' ').unwrap_or((cell, ""));
        match word {
            "moves" | "pv" => record.take_moves(rest),
            "id" => record.title = Some(one_line(rest.trim_matches('"'))),
            "bm" | "am" | "dm" | "ce" | "acd" | "position" | "fen" | "FEN" => {}
            _ if is_all_moves(cell) => record.take_moves(cell),
            _ if side_named(cell).is_some() => record.side = side_named(cell),
            _ if cell.contains(char::is_alphabetic) && !cell.starts_with("http") => {
                record.title.get_or_insert_with(|| one_line(cell));
            }
            _ => {}
        }
    }
    Some(record)
}
