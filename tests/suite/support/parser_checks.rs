//! What must hold for any input at all. The seeded tests and the fuzzer both run these.

use std::sync::LazyLock;

use xqsheet::{Game, Lang, Notation, Position, Side, Worksheet, count_puzzles, replay};

pub struct Parser {
    pub name: &'static str,
    pub check: fn(&[u8]),
}

pub const PARSERS: [Parser; 9] = [
    Parser { name: "pieces", check: position },
    Parser { name: "fen", check: position },
    Parser { name: "moves", check: written_move },
    Parser { name: "notation", check: written_move },
    Parser { name: "pgn", check: games },
    Parser { name: "puzzles", check: puzzles },
    Parser { name: "xqf", check: xqf },
    Parser { name: "cells", check: cells },
    Parser { name: "worksheet", check: worksheet },
];

fn position(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    match text.parse::<Position>() {
        Ok(position) => {
            assert_eq!(position.to_string().parse().as_ref(), Ok(&position));
            assert_eq!(position.to_fen().parse(), Ok(position));
        }
        Err(error) => assert!(error.to_string().len() < 1000 && Game::from_fen(&text).is_err()),
    }
}

fn written_move(bytes: &[u8]) {
    static STACKED: LazyLock<Position> = LazyLock::new(|| {
        "2bakab1r/9/1c4n1r/2P3P2/2P3P2/1CB1N1p2/6p2/1C4p2/4A4/R1B1KA3".parse().unwrap()
    });
    for side in [None, Some(Side::Red), Some(Side::Black)] {
        let Ok(mv) = STACKED.read_move(&String::from_utf8_lossy(bytes), side) else { continue };
        let side = STACKED.at(mv.from()).map(|piece| piece.side());
        for notation in [Notation::Coordinates, Notation::Wxf, Notation::Chinese] {
            match STACKED.write_move(mv, notation) {
                Some(text) => assert_eq!(STACKED.read_move(&text, side), Ok(mv)),
                None => assert!(!STACKED.check(mv).passes()),
            }
        }
    }
}

fn games(bytes: &[u8]) {
    for played in replay("fuzz", &String::from_utf8_lossy(bytes), Game::default()) {
        assert!(played.error().is_none() || played.refusal().is_none());
        assert!(played.error().is_none_or(|error| error.to_string().starts_with("fuzz")));
    }
}

fn puzzles(bytes: &[u8]) {
    let (_, faults) = count_puzzles(bytes);
    assert!(faults.iter().all(|fault| fault.file() == "puzzles" && fault.to_string().len() < 3000));
}

/// The first bytes are the part of the header that matters, and the rest are the moves.
fn xqf(bytes: &[u8]) {
    let (header, moves) = bytes.split_at(bytes.len().min(100));
    let mut file = [b"XQ", header].concat();
    file.resize(1024, 0);
    puzzles(&[&file, moves].concat());
}

/// The bytes as the cell under each sort of column, and as a whole table.
fn cells(bytes: &[u8]) {
    static SHEET: LazyLock<Worksheet> = LazyLock::new(|| {
        let questions = [
            "proposals: e4-f6, ask: [result, reason, via]",
            "destinations: {from: e4}",
            "route: {from: e4, to: f6}",
        ];
        let exercises =
            questions.map(|question| format!("{{pieces: e4 rH, {question}}}")).join(",");
        Worksheet::from_yaml("fuzz", format!("exercises: [{exercises}]")).unwrap()
    });
    let cell = String::from_utf8_lossy(bytes).replace('"', "\"\"");
    let tables = ["1", "2", "3", "wrong"]
        .map(|column| format!("student,{column}\nMei,\"{cell}\"").into_bytes());
    for table in tables.iter().map(Vec::as_slice).chain([bytes]) {
        match SHEET.scores("fuzz", table) {
            Ok(scores) => assert!(scores.iter().all(|(_, score)| (0.0..=3.0).contains(score))),
            Err(error) => assert!(error.to_string().starts_with("fuzz")),
        }
    }
}

fn worksheet(bytes: &[u8]) {
    match Worksheet::from_yaml("fuzz", bytes) {
        Ok(sheet) => {
            // A wrong claim's line has something on it, in a file whose lines are easy to count.
            let text = str::from_utf8(bytes).ok().filter(|text| !text.contains('\r'));
            for (mismatch, text) in sheet.mismatches().iter().zip(text.into_iter().cycle()) {
                let line = text.lines().nth(mismatch.line() - 1).unwrap().trim_start();
                assert!(!line.is_empty() && !line.starts_with('#'));
            }
            let again = Worksheet::from_yaml("again", sheet.to_yaml()).unwrap();
            assert_eq!((again.to_yaml(), again.code()), (sheet.to_yaml(), sheet.code()));
            for page in [sheet.to_html(Lang::Arabic), sheet.to_key_html(Lang::English)] {
                let page = page.unwrap();
                assert!(
                    !page.contains("<script") && !page.contains("<img") && !page.contains("NaN ")
                );
            }
        }
        Err(error) => assert!(error.to_string().starts_with("fuzz")),
    }
}
