//! From a printed link to the sheet that it carries.

use proptest::prelude::*;
use serde_json::{Value, json};

use super::{ask, field, refusal};
use crate::support::{Desk, assert_has, built_in_sheets, project, seeded};

const SITE: &str = "https://example.org/xq";

/// What follows the `#` in each of a page's links.
fn links_in(page: &str) -> Vec<String> {
    let page = page.replace("&#x2f;", "/");
    let start = format!("href=\"{SITE}/#");
    let mut links = Vec::from_iter(
        page.split(&start).skip(1).map(|rest| rest.split('"').next().unwrap().to_owned()),
    );
    links.dedup();
    links
}

fn opened(link: &str) -> Value {
    ask("en", json!({"ask": "link", "link": link}))
}

/// Each question's label, pieces, move, reasons and scores, on a practice page.
fn questions_of(page: &str) -> Vec<Value> {
    let data = page.split("type=\"application/json\">").nth(1).unwrap();
    let data: Value = serde_json::from_str(data.split("</script>").next().unwrap()).unwrap();
    let essence = |it: &Value| {
        let marking = &it["marking"];
        json!([
            it["label"],
            it["pieces"],
            it["move"],
            it["why"],
            marking["right"],
            marking["scores"]
        ])
    };
    data["questions"].as_array().unwrap().iter().map(essence).collect()
}

#[track_caller]
fn assert_link_carries(desk: &Desk, stem: &str, flags: &str) {
    desk.run(&format!("render {stem}.yaml --format html,practice --site {SITE} {flags}")).ok();
    let [link] = &links_in(&desk.read(&format!("out/student/{stem}.html")))[..] else {
        panic!("{stem} should have one link")
    };
    let expected = questions_of(&desk.read(&format!("out/practice/{stem}.html")));
    assert_eq!(questions_of(&field(&opened(link), "page")), expected, "{stem} {flags}");
}

#[test]
fn a_link_carries_every_kind_of_question_in_every_language() {
    let desk = Desk::new();
    let kinds = "proposals destinations attackers captures protectors block route tour find read legal escapes mates free solve";
    let langs = ["en", "zh-Hans", "zh-Hant", "vi", "ar"].into_iter().cycle();
    for (kind, lang) in kinds.split(' ').zip(langs) {
        desk.run(&format!(
            "generate --piece all --kind {kind} --count 6 --seed 3 --out {kind}.yaml"
        ))
        .ok();
        assert_link_carries(&desk, kind, &format!("--lang {lang}"));
    }
}

#[test]
fn a_link_carries_each_built_in_sheet_and_both_sides_of_each_week() {
    let desk = Desk::new();
    for path in built_in_sheets() {
        let stem = path.file_stem().unwrap().to_str().unwrap();
        desk.write(&format!("{stem}.yaml"), std::fs::read(&path).unwrap());
        // All 32 pieces on several boards are too much for a code.
        if stem != "setup" {
            assert_link_carries(&desk, stem, "");
        }
    }
    for week in 1..=16 {
        let desk = Desk::new();
        desk.run(&format!("course --week {week} --out . --browser no-such-browser")).ok();
        assert_link_carries(&desk, "sheet", "");
        assert_link_carries(&desk, "more", "");
    }
}

#[test]
fn a_built_in_sheet_is_linked_by_name_and_no_sheet_is_linked_unasked() {
    let desk = Desk::new();
    desk.run(&format!("render horse-leg --site {SITE}/ --format html,practice")).ok();
    assert_eq!(links_in(&desk.read("out/student/horse-leg.html")), ["horse-leg"]);
    assert_eq!(field(&opened("horse-leg"), "page"), desk.read("out/practice/horse-leg.html"));
    desk.run("render horse-leg --format html").ok();
    assert!(!desk.read("out/student/horse-leg.html").contains("class=\"practice\""));
}

#[test]
fn a_link_holds_no_words_name_or_id() {
    let sheet = |words: &str, exercise: &str| {
        let desk = Desk::with(
            "s.yaml",
            format!("{words}exercises:\n  - {{pieces: 'e4 rH', proposals: [e4-f6]{exercise}}}\n"),
        );
        desk.run(&format!("render s.yaml --site {SITE}")).ok();
        links_in(&desk.read("out/student/s.html"))
    };
    let bare = sheet("", "");
    assert_eq!(bare.len(), 1);
    assert_eq!(
        sheet("title: Ours\nstudent: Mei\nstudent_id: '71'\n", ", id: Jun, title: Go"),
        bare
    );
}

#[test]
fn each_copy_of_a_class_and_each_slip_has_its_own_link() {
    let desk = Desk::with("names.txt", "Mei\nJun\n");
    desk.run("generate --roster names.txt --count 6 --seed 1 --out week").ok();
    desk.run(&format!("render week --layout grid --site {SITE}")).ok();
    let links = links_in(&desk.read("out/student/week.html"));
    assert_eq!(links.len(), 2);
    desk.write("marks.csv", "student,wrong\nMei,2\nJun,3\n");
    desk.run(&format!("grade week marks.csv --slips slips.html --site {SITE}")).ok();
    let boards = |link: &String| {
        Vec::from_iter(questions_of(&field(&opened(link), "page")).iter().map(|it| it[1].clone()))
    };
    let on_slips = Vec::from_iter(links_in(&desk.read("slips.html")).iter().map(boards));
    assert_eq!(on_slips, Vec::from_iter(links.iter().map(boards)));
}

#[test]
fn a_sheet_too_large_for_a_code_or_a_bad_address_is_an_error() {
    let desk = Desk::new();
    desk.run("generate --count 60 --level hard --out big.yaml").ok();
    desk.run(&format!("render big.yaml --site {SITE}")).refused(&["big.yaml", "60 exercises"]);
    desk.run("render horse-leg --site javascript:alert(1)").refused(&["--site", "https://"]);
    assert_eq!(desk.files("out"), [""; 0]);
}

#[test]
fn a_damaged_link_gets_a_plain_message() {
    let link = std::fs::read_to_string(project("tests/saved/link-1/link.txt")).unwrap();
    let link = link.trim();
    assert_eq!(opened(&link.to_lowercase()), opened(link));
    for at in 1..link.len() {
        let other = if &link[at..=at] == "7" { "8" } else { "7" };
        let changed = format!("{}{other}{}", &link[..at], &link[at + 1..]);
        assert_has(&refusal(&opened(&changed)), &["link"]);
        assert_has(&refusal(&opened(&link[..at])), &["link"]);
    }
    assert_has(&refusal(&opened(&format!("2{link}"))), &["later release"]);
    assert_has(&refusal(&opened(&"1".repeat(100_000))), &["long"]);
    assert!(!refusal(&opened("<img src=x>")).contains("img"));
}

#[test]
fn a_link_of_version_1_still_opens() {
    let desk = Desk::new();
    let saved = project("tests/saved/link-1");
    desk.run(&format!("render '{}/sheet.yaml' --format practice", saved.display())).ok();
    let link = std::fs::read_to_string(saved.join("link.txt")).unwrap();
    let expected = questions_of(&desk.read("out/practice/sheet.html"));
    assert_eq!(questions_of(&field(&opened(link.trim()), "page")), expected);
}

proptest! {
    #![proptest_config(seeded(2000))]

    /// Anyone can write a right checksum, so the reader cannot lean on it.
    #[test]
    fn any_bits_with_a_right_checksum_give_a_sheet_or_a_message(symbols in "[0-4][0-9A-HJKMNP-TV-Z]{0,40}0{0,3}") {
        let hash = crc32fast::hash(symbols.as_bytes()) as usize;
        let symbol = |place: usize| b"0123456789ABCDEFGHJKMNPQRSTVWXYZ"[(hash >> (5 * place)) % 32] as char;
        let reply = opened(&format!("1{symbols}{}", String::from_iter((0..3).map(symbol))));
        prop_assert!(reply["page"].is_string() || refusal(&reply).contains("damaged"), "{reply}");
    }
}
