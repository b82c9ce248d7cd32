use serde_json::{Value, json};
use xqsheet::{Game, Move, Point};

use crate::support::{Desk, assert_has, run};

const MIDDLE_GAME: &str = "r1ba1a3/4kn3/2n1b4/pNp1p1p1p/4c4/6P2/P1P2R2P/1CcC5/9/2BAKAB2 w";

/// Counts the sequences of accepted moves that expose no general.
fn perft(game: &Game, depth: u32) -> u64 {
    let own = game.position().pieces().filter(|(_, piece)| piece.side() == game.turn());
    let moves = own.flat_map(|(from, _)| Point::all().map(move |to| Move::new(from, to)));
    let follow = |mv| {
        let mut next = game.clone();
        next.play(mv)
            .ok()
            .filter(|accepted| !accepted.general_exposed)
            .map(|_| if depth == 1 { 1 } else { perft(&next, depth - 1) })
    };
    moves.filter(|mv| game.position().check(*mv).passes()).filter_map(follow).sum()
}

#[test]
fn perft_matches_the_published_figures() {
    assert_eq!([1, 2, 3].map(|depth| perft(&Game::default(), depth)), [44, 1_920, 79_666]);
    assert_eq!(
        [1, 2, 3].map(|depth| perft(&Game::from_fen(MIDDLE_GAME).unwrap(), depth)),
        [38, 1_128, 43_929]
    );
}

#[test]
#[ignore = "slow; .ci/slow runs it"]
fn perft_at_depth_four() {
    assert_eq!(
        [Game::default(), Game::from_fen(MIDDLE_GAME).unwrap()].map(|game| perft(&game, 4)),
        [3_290_240, 1_339_047]
    );
}

/// The exit status, and each game as `moves | outcome | refusal`.
fn played(text: impl AsRef<[u8]>) -> (i32, Vec<String>) {
    let run = Desk::with("g.pgn", text).run("replay g.pgn --format json");
    let report: Value = serde_json::from_str(&run.out).unwrap_or_else(|_| panic!("{run:?}"));
    let game = |game: &Value| {
        let mv = |mv: &Value| {
            format!(
                "{}{}{}",
                mv["from"],
                mv["to"],
                if mv["notes"] == json!(["general-exposed"]) { "!" } else { "" }
            )
        };
        let moves: Vec<String> = game["moves"].as_array().unwrap().iter().map(mv).collect();
        format!(
            "{} | {} | {} {}",
            moves.join(" "),
            game["outcome"],
            game["refused"]["number"],
            game["refused"]["reason"]
        )
    };
    (
        run.status,
        report["games"]
            .as_array()
            .unwrap()
            .iter()
            .map(|it| game(it).replace('"', "").replace(" | null null", ""))
            .collect(),
    )
}

#[test]
fn one_game_in_every_spelling() {
    for text in [
        "h2e2 h9g7 h0g2",
        "1. H2-E2 H9-G7\r\n2. H0-G2 *",
        "1.C2.5 h8+7! 2.N2+3?! $1",
        "1．Ｃ２＝５　Ｈ８＋７ 2．Ｈ２＋３",
        "1、炮二平五马８进７ 2、馬二進三 红胜",
        "h2e2 ; h9g7 ; h0g2",
        "h2e2; the usual start\nh9g7 ; b9c7\nh0g2",
        "[Event \"a\"] h2e2; b9c7\nh9g7 h0g2",
        "h2 e2; h9 to g7, h0–g2",
        "[Event \"The \"Big\" Cup\"] [Format \"WXF\"]\n1. C2=5 {good (very)} (1. P7+1 (1. P3+1) {)} P7+1) 1... H8+7 ; a note\n2. H2+3 1-0\nThanks for reading!\n[see above]",
    ] {
        let expected = (0, vec!["h2e2 h9g7 h0g2 | unfinished".to_owned()]);
        assert_eq!(played(text), expected, "{text}");
    }
    assert_eq!(played("h2e2; h9g7; h0g2").1, ["h2e2 h9g7 h0g2 | unfinished"]);
    assert_eq!(played("C8.5 h2+3").1, ["b2e2 b9c7 | unfinished"]);
}

#[test]
fn gbk_and_big5_are_told_apart_by_their_move_characters() {
    for bytes in [b"\xc2\xed\xb6\xfe\xbd\xf8\xc8\xfd", b"\xb0\xa8\xa4\x47\xb6\x69\xa4\x54"] {
        assert_eq!(played(bytes).1, ["h0g2 | unfinished"]);
    }
}

#[test]
fn each_game_stops_at_its_first_refused_move() {
    let file = "[Event \"a\"]\nh2e2 b2c2 h9g7\n[Event \"b\"]\nH2+4\n[FEN \"4k4/9/9/9/4P4/9/9/9/9/4K4 w\"]\ne5d5 0-1\n\
                [FEN \"3k5/9/9/9/9/9/9/9/4r4/R3K4 b\"]\ne1e2 a0a1 e2e0 R9+1\n";
    let games = [
        "h2e2 | unfinished | 2 wrong-turn",
        " | unfinished | 1 leg-blocked",
        " | unfinished | 1 generals-facing",
        "e1e2 a0a1! e2e0 | black-wins | 4 game-over",
    ];
    assert_eq!(played(file), (1, games.map(String::from).to_vec()));
    insta::assert_snapshot!(Desk::with("g.pgn", file).run("replay g.pgn").out);
}

#[test]
fn four_hundred_moves_are_a_draw() {
    let shuffle = "a0a1 a9a8 a1a0 a8a9 ".repeat(100);
    assert!(played(&shuffle).1[0].ends_with("| draw"));
    assert!(played(shuffle + "a0a1").1[0].ends_with("| draw | 401 game-over"));
}

#[test]
fn text_that_is_no_move_is_a_located_error() {
    for (text, error) in [
        ("h3e3 h10g8", "ranks run 0-9 here"),
        ("a0a1 a9a10", "rank 10"),
        ("1. h2e2 h9g7\n2. hello h0g2", "g.pgn:2:4: error: `hello` is not a move"),
        ("1. C2=5; H8+7; 2. H2+4; R9=88", "`R9=88` is not a move"),
        ("h2e2; oops; h0g2", "`oops` is not a move"),
        ("b2e2; h10g8", "rank 10"),
        ("h2e2 42 h9g7", "`42` is not a move"),
        ("h2e2 e7 h9g7", "`e7` is not a move"),
        ("h2e2 {open h9g7", "never closed"),
        ("h2e2 (h9g7", "never closed"),
        ("H5+4", "fits no red horse"),
        ("[FEN \"9/9/9/9/9/9/9/9/9/4K4\"]", "0 black generals"),
        ("[FEN \"3k5/9/9/9/1C7/9/9/1C7/9/4K4\"] 炮八平五", "b5 or on b2"),
        ("", "no game"),
    ] {
        Desk::with("g.pgn", text).run("replay g.pgn").refused(&[error]);
    }
    assert_eq!(
        played("h3e3 h10g8 *\n1. h2e2"),
        (2, vec![" | unfinished".into(), "h2e2 | unfinished".into()])
    );
}

#[test]
fn pasted_moves_are_explained_in_the_readers_language() {
    assert_has(&run("replay 马二进四 --lang zh-Hans").out, &["leg-blocked", "g0", "(马)"]);
    run("replay missing.pgn").refused(&["cannot read"]);
}

#[test]
fn moves_that_may_not_be_the_ones_meant_earn_a_note() {
    let notes = |text: &str| Desk::with("g.pgn", text).run("replay g.pgn").err;
    assert_has(
        &notes("1. h2e2 2. h9g7"),
        &["g.pgn:1:1: note: the number 1 should have two moves, and has 1"],
    );
    assert_has(
        &notes("1. C2=5 H8+7 * 2. H2+4"),
        &["g.pgn:1:16: note: these moves follow the result"],
    );
    assert_has(&notes("1. C2=5 ; H2+3"), &["g.pgn:1:9: note: these moves are in a comment"]);
    assert_eq!(notes("1. C2=5 {fine} 1... H8+7 2. H2+3 * Well played"), "");
    assert_eq!(notes("[FEN \"3k5/9/9/9/9/9/9/9/9/R3K4 b\"] 7... d9d8 8. a0a1 d8d7 9. a1a2"), "");
}

#[test]
fn vietnamese_notation_and_other_files_are_read() {
    let start = "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR";
    for text in [
        "1. P8-5 M2.3\n2. B3.1 Tg5.1".to_owned(),
        "1. Pháo 8 bình 5, Mã 2 tấn 3 2.Binh 3 tiến 1 tướng 5 tấn 1".to_owned(),
        "FORMAT WXF\nRED  Ana ; 900 ;;\nSTART{\n 1. C8.5 h2+3 2. P3+1 k5+1 }END\n".to_owned(),
        format!("position fen {start} w - - 0 1 moves b2e2 b9c7 g3g4 e9e8"),
        "position startpos moves b2e2 b9c7 g3g4 e9e8".to_owned(),
        format!("FEN: {start} w\n1. C8=5 H2+3 2. P3+1 K5+1"),
    ] {
        assert_eq!(played(&text), (0, vec!["b2e2 b9c7 g3g4 e9e8 | unfinished".into()]), "{text}");
    }
    assert_eq!(played("3k5/9/9/2P3P2/2P6/9/9/9/9/4K4 b d9d8 7+.6").1, ["d9d8 c6d6 | unfinished"]);
    assert_eq!(
        played("START{ C2.5 }END\nRED Bo\nSTART{ H2+4 }END").1[1],
        " | unfinished | 1 leg-blocked"
    );
}

#[test]
fn a_format_that_is_not_read_is_named_once() {
    for (bytes, format) in [
        (&b"CCBridge Record\0\xff"[..], "CCBridge"),
        (b"1. c4 Cbe8 2. Hc3 Hc10 *\n[Event \"b\"]\n1. Rxa7 *", "algebraic"),
    ] {
        let error = Desk::with("g", bytes).run("replay g").refused(&[format, "PGN"]);
        assert_eq!(error.matches("error:").count(), 1, "{error}");
    }
}

#[test]
fn what_stands_around_the_moves_is_passed_over() {
    for text in [
        "1) P2-5 M8.7 (1... M2.3 2) 2) M2.3",
        "1. P2-5 M8.7\n2. M2.3\nĐỏ thắng",
        "ucci\nisready\nposition startpos moves h2e2 h9g7 h0g2\ngo depth 10\nbestmove i9h9",
    ] {
        assert_eq!(played(text), (0, vec!["h2e2 h9g7 h0g2 | unfinished".into()]), "{text}");
    }
    assert_eq!(played("1... 马8进7"), (1, vec![" | unfinished | 1 wrong-turn".into()]));
}

#[test]
fn a_game_with_two_readings_names_the_flag_that_settles_it() {
    for (game, first) in [("1. P2-5 P8-5", "h2"), ("1. B7.1 P2-3", "c3")] {
        assert_has(&run(&format!("replay '{game}'")).err, &["--notation vietnamese"]);
        let report = run(&format!("replay '{game}' --notation vietnamese --format json")).json();
        assert_eq!(report["games"][0]["moves"][0]["from"], first);
    }
    let sideways = "replay P5.4 --fen '3k5/9/9/9/4P4/9/9/9/9/5K3 w'";
    run(&format!("{sideways} --lang vi")).refused(&["fits no red cannon"]);
    assert_eq!(
        [run(sideways).err, run(&format!("{sideways} --lang vi --notation wxf")).err],
        ["", ""]
    );
}

#[test]
fn judgements_headings_and_commas_are_not_taken_for_moves() {
    for (game, moves) in [
        ("1. H2+3 H2+3 =+ 2. P7+1± C8=5 +/- 3. H8+7 ∞ *", 5),
        ("赛事：校内赛\n红方: 小明\n日期: 五月\n\n1. 兵七进一 炮2平3\n2. 炮二平五", 3),
        ("4k4/9/9/9/9/9/9/9/9/R2K5 w, a0a1, e9e8, *", 2),
        ("Position: 4k4/9/9/9/9/9/9/9/9/R2K5 b\ne9e8", 1),
    ] {
        let report = Desk::with("game.txt", game).run("replay game.txt --format json").json();
        assert_eq!(report["games"].as_array().unwrap().len(), 1, "{game}");
        assert_eq!(report["games"][0]["moves"].as_array().unwrap().len(), moves, "{game}");
    }
}

#[test]
fn a_move_in_reds_numerals_is_never_played_for_black() {
    let skipped = run("replay '炮二平五 马8进7 马八进七 车九进一' --format json");
    assert_eq!(skipped.status, 1);
    assert_has(&skipped.out, &["\"number\":4,\"reason\":\"wrong-turn\""]);
    for one_style in ["炮二平五 马八进七 马八进七 车九进一", "炮2平5 马8进7 马8进7 车9进1"]
    {
        let report = run(&format!("replay '{one_style}' --format json")).json();
        assert_eq!(report["games"][0]["moves"][3]["from"], "i9");
    }
}

#[test]
fn an_endless_game_is_refused_by_its_limit() {
    Desk::with("game.txt", "a0a1 a9a8 a1a0 a8a9 ".repeat(6_000))
        .run("replay game.txt")
        .refused(&["20,000"]);
}

#[test]
fn numbers_that_start_again_begin_a_game_and_a_missing_move_is_an_error() {
    let desk = Desk::with("two", "1. h2e2 h9g7\n2. h0g2 i9h9\n\n1. c3c4 g6g5\n2. b0c2 b9c7\n");
    assert_eq!(desk.run("replay two --format json").json()["games"].as_array().unwrap().len(), 2);
    desk.write("gap", "1. C2=5 H8+7 2. H2+3 3. P7+1 P7+1");
    desk.run("replay gap").refused(&["gap:1:14", "the number 2 should have two moves"]);
}
