//! Composing puzzles, and making a sheet of a collection.

use serde_json::{Value, json};

use crate::support::{Desk, assert_has, run};

const ONE: &str = "3k5/9/9/9/R8/8p/9/9/9/4K4";
const DHTMLXQ: &str = "[DhtmlXQ]\n[DhtmlXQ_title]One[/DhtmlXQ_title]\n\
    [DhtmlXQ_binit]0499999949999999999999999999999999999999309999999999998599999999[/DhtmlXQ_binit]\n\
    [DhtmlXQ_movelist]0434[/DhtmlXQ_movelist]\n[/DhtmlXQ]";

fn exercises(desk: &Desk, sheet: &str) -> Vec<Value> {
    desk.run(&format!("check {sheet} --format json")).json()["exercises"]
        .as_array()
        .unwrap()
        .clone()
}

/// The same puzzle as XQF. From version 11 it is scrambled, here with one key of each sort.
fn xqf(version: u8) -> Vec<u8> {
    let is_scrambled = version > 10;
    // The format's own arithmetic gives these for seeds of 1.
    let [places_key, from_key, to_key]: [u8; 3] =
        if is_scrambled { [19, 105, 203] } else { [0; 3] };
    let mut places = [255_u8; 32];
    (places[0], places[4], places[20], places[27]) = (5, 40, 39, 84);
    places.rotate_left(if is_scrambled { 20 } else { 0 });
    let mut file = vec![0; 1024];
    file[..3].copy_from_slice(&[b'X', b'Q', version]);
    file[13..16].fill(u8::from(is_scrambled));
    file[16..48].copy_from_slice(&places.map(|it| it.wrapping_add(places_key)));
    file[80..84].copy_from_slice(b"\x03One");
    let step = [(5_u8 + 24).wrapping_add(from_key), (35_u8 + 32).wrapping_add(to_key), 0, 0];
    let root: &[u8] = if is_scrambled {
        &[0, 0, 0xa0, 0, 2, 3, 0, 0, b'o', b'k']
    } else {
        &[0, 0, 0xf0, 0, 0, 0, 0, 0]
    };
    [&file, root, &step, &[0; 4]].concat()
}

#[test]
fn a_collection_is_read_in_any_wrapping() {
    let texts = [
        ("a.fen", format!("My list\n\n{ONE} w # One\n")),
        ("a.eglib", format!("One|{ONE} w - - 0 1\r\n")),
        ("a.epd", format!("{ONE} w - - bm a5d5; id \"One\";")),
        ("a.csv", format!("no,FEN,Name\n7,\"{ONE} w\",One\n")),
        ("a.tsv", format!("1\tOne\t{ONE}\t车九平六\n")),
        (
            "a.json",
            json!([{"description": "x", "name": "One", "fen": format!("{ONE} w")}]).to_string(),
        ),
        ("b.json", json!({"One": {"position": ONE, "moves": ["a5d5"]}}).to_string()),
        ("a.jsonl", format!("{}\n\n", json!({"title": "One", "fen": ONE}))),
        ("a.pgn", format!("[Event \"One\"]\n[FEN \"{ONE} w\"]\n\n1. R9=6 1-0")),
        ("a.txt", DHTMLXQ.to_owned()),
    ];
    let files = texts.map(|(name, text)| (name, text.into_bytes()));
    for (name, bytes) in files.into_iter().chain([("a.xqf", xqf(10)), ("b.XQF", xqf(18))]) {
        let desk = Desk::with(&format!("in/{name}"), bytes);
        let made = desk.run("generate --puzzles in");
        assert_eq!(made.err, "", "{name}");
        let pieces = "pieces: a5 rR, d9 bG, e0 rG, i4 bS";
        assert_has(
            &made.ok(),
            &["title: \"One\"", pieces, "mate_in: 1, line: \"a5-d5\", expect: [a5-d5]"],
        );
    }
}

#[test]
fn a_list_as_a_coach_types_it_keeps_its_titles_and_gives_no_answer_away() {
    let desk = Desk::new();
    let two = "4ka3/1R7/9/1N7/9/9/9/9/9/3K5";
    let lines = [
        "三年级 杀法".to_owned(),
        format!("1. 白脸将\n{ONE} w\n答案：车九平六"),
        format!("第2题 答案：车九平六 {ONE} w"),
        format!("{ONE} w 车九平六杀"),
        format!("https://example.com/?fen={ONE}%20w"),
        format!("两步杀|{two} w|马八进七"),
        "黑先胜 4k4/9/9/9/8P/r8/9/9/9/3K5".to_owned(),
    ];
    desk.write("list.txt", lines.join("\n"));
    let ran = desk.run("generate --puzzles list.txt --lang zh-Hans --out sheet.yaml");
    assert_eq!(ran.err, "");
    let sheet = desk.read("sheet.yaml");
    let titles = sheet.lines().filter_map(|line| line.strip_prefix("    title: "));
    let titles = Vec::from_iter(titles.map(|it| it.trim_matches('"')));
    assert_eq!(titles, ["1. 白脸将", "第2题", "两步杀", "黑先胜"]);
    assert!(!sheet.contains("checks_only") && !sheet.contains("study"), "{sheet}");
}

#[test]
fn replay_reads_xqf_and_dhtmlxq_and_names_a_damaged_one() {
    for bytes in [xqf(10), xqf(18), DHTMLXQ.into()] {
        let replayed =
            Desk::with("game", bytes).run("replay game --rules standard --format json").json();
        assert_eq!(replayed["games"][0]["ending"], "checkmate");
    }
    Desk::with("game", &xqf(18)[..1030])
        .run("replay game")
        .refused(&["game", "XQF game is damaged"]);
    Desk::with("game", DHTMLXQ.replace("0434", "043"))
        .run("replay game")
        .refused(&["DhtmlXQ game is damaged"]);
}

#[test]
fn wrong_lengths_are_corrected_the_unproved_kept_and_the_impossible_named() {
    let list = format!(
        "Mate in 3|{ONE} w\nFacing|4k4/9/9/9/9/9/9/9/9/4K4 w\nShort|3k5/9/9/9/9/9/9/9/4K4 w\n\
         Draw|3k5/9/9/9/9/9/9/9/4A4/4K4 w|e1d2 d9d8\n两步杀|4ka3/1R7/9/1N7/9/9/9/9/9/3K5 w\n"
    );
    let desk = Desk::with("list.txt", list);
    let made = desk.run("generate --puzzles list.txt --out a.yaml");
    let notes = [
        "list.txt:2",
        "list.txt:3",
        "left out, for the faults above: 2",
        "length was wrong in these puzzles: ",
        "1 of the 3",
    ];
    assert_has(&made.err, &notes);
    let sheet = desk.read("a.yaml");
    assert!(!sheet.contains("Mate in 3"));
    assert_has(&sheet, &["layout: puzzles", "两步杀", "solve: {by: red, line: \"e1-d2 d9-d8\"}"]);
    desk.run("verify --strict a.yaml").ok();
    let lengths = |sheet| {
        Vec::from_iter(exercises(&desk, sheet).iter().map(|it| it["solve"]["mate_in"].as_u64()))
    };
    assert_eq!(lengths("a.yaml"), [Some(1), None, Some(2)]);
    desk.run("generate --puzzles list.txt --mate-in 2 --out b.yaml").ok();
    assert_eq!(lengths("b.yaml"), [Some(2)]);
    desk.run("generate --puzzles list.txt --mate-in 4").refused(&["none of these puzzles"]);
    Desk::with("x.txt", "Dear parents")
        .run("generate --puzzles x.txt")
        .refused(&["x.txt", "no puzzle"]);
}

#[test]
fn a_composed_puzzle_has_one_first_move_its_name_a_guard_and_no_idle_piece() {
    let desk = Desk::new();
    for (length, count) in [(1, 11), (2, 11), (3, 2)] {
        desk.run(&format!(
            "generate --kind solve --mate-in {length} --count {count} --seed 5 --out a.yaml --force"
        ))
        .ok();
        desk.run("verify --strict a.yaml").ok();
        let mut names = Vec::new();
        for exercise in exercises(&desk, "a.yaml") {
            let solve = &exercise["solve"];
            assert_eq!(
                (solve["mate_in"].as_u64(), solve["answer"].as_array().unwrap().len()),
                (Some(length), 1)
            );
            names.push(solve["name"].as_str().unwrap().to_owned());
            let pieces = Vec::from_iter(
                exercise["pieces"]
                    .as_object()
                    .unwrap()
                    .iter()
                    .map(|(at, it)| format!("{at} {}", it.as_str().unwrap())),
            );
            assert!(
                pieces.len() <= 12 && pieces.iter().any(|it| it.ends_with("9 bG")),
                "{pieces:?}"
            );
            assert!(pieces.iter().any(|it| it.ends_with("bA") || it.ends_with("bE")), "{pieces:?}");
            for gone in pieces.iter().filter(|it| !it.ends_with('G')) {
                let rest =
                    Vec::from_iter(pieces.iter().filter(|it| *it != gone).cloned()).join(", ");
                let claims = format!("{{mate_in: {length}, expect: {}}}", solve["answer"]);
                let without = desk.pipe(
                    "verify -",
                    &format!("exercises: [{{pieces: '{rest}', solve: {claims}}}]"),
                );
                assert_ne!(without.status, 0, "{gone} is idle in {pieces:?}");
            }
        }
        names.sort();
        names.dedup();
        assert_eq!(names.len(), count);
    }
}

#[test]
fn a_pattern_is_picked_by_its_code_or_its_name() {
    let [by_code, by_name] = ["horse-cannon", "马后炮"]
        .map(|it| run(&format!("generate --pattern {it} --count 3 --seed 1")).ok());
    assert_eq!((by_code.matches("slot: solve-horse-cannon").count(), &by_code), (3, &by_name));
    run("generate --pattern smothered").refused(&["smothered-palace"]);
    run("generate --mate-in 4").refused(&["1 to 3"]);
    run("generate --kind mates --mate-in 2").refused(&["--kind solve"]);
}

#[test]
fn puzzles_are_found_in_games_and_a_key_names_only_what_is_on_its_board() {
    let game = "[FEN \"3k5/9/9/9/R8/8p/9/9/9/1N2K4 w\"]\n1. b0c2 *";
    let desk = Desk::with("games/a.pgn", game);
    desk.write("games/b.cbr", "CCBridge Record");
    let puzzle = desk.run("generate --games games --kind solve --mate-in 1 --count 1");
    assert_has(&puzzle.err, &["b.cbr"]);
    assert_has(&puzzle.ok(), &["b0 rH", "expect: [a5-d5]", "went on with b0-c2"]);
    let thinned = desk.run("generate --games games --kind mates --count 1").ok();
    assert!(!thinned.contains("b0") && thinned.contains("are left off"));
    desk.write("games/a.pgn", "[FEN \"4k4/9/9/9/8P/r8/9/9/9/3K5 b\"]\n*");
    desk.run("generate --games games --kind mates --count 1").ok();
    desk.run("generate --games games --kind mates --count 1 --level starter").refused(&["hold 0"]);
}

#[test]
fn the_book_of_mates_has_a_page_for_each_name_and_then_mixed_ones() {
    let desk = Desk::new();
    let all = exercises(&desk, "mates-book");
    let (named, mixed) = all.split_at(66);
    let mut names = Vec::from_iter(named.iter().map(|it| it["solve"]["name"].as_str().unwrap()));
    names.dedup();
    assert_eq!((names.len(), mixed.len()), (11, 63));
    assert!(mixed.is_sorted_by_key(|it| it["solve"]["mate_in"].as_u64()));
    assert!(all.iter().all(|it| it["solve"]["answer"].as_array().unwrap().len() == 1));
}

#[test]
fn broken_json_is_named_and_gives_no_garbled_title() {
    let desk = Desk::with("a.json", format!("[\n{{\"name\": \"One\", \"fen\": \"{ONE} w\"}},\n]"));
    let made = desk.run("generate --puzzles a.json");
    assert_has(&made.err, &["a.json:3", "JSON is broken"]);
    let sheet = made.ok();
    assert!(sheet.contains("mate_in: 1") && !sheet.contains("    title:"), "{sheet}");
}
