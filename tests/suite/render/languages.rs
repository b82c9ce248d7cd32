//! Languages, layouts and the other choices of how a sheet is printed.

use std::collections::BTreeMap;

use crate::support::{Desk, assert_has, project, run};

#[test]
fn a_built_in_worksheet_never_mixes_languages() {
    let desk = Desk::new();
    for name in run("list").ok().lines().map(|line| line.split(' ').next().unwrap()) {
        for lang in ["zh-Hans", "zh-Hant", "vi", "ar"] {
            let rendered =
                desk.run(&format!("render {name} --lang {lang} --format md --layout record"));
            assert_eq!(
                (rendered.status, rendered.err.as_str()),
                (0, ""),
                "{name} lacks a text in {lang}"
            );
            let page = desk.read(&format!("out/student/{name}.md"))
                + &desk.read(&format!("out/teacher/{name}-key.md"));
            let english = page.split(' ').find(|word| {
                ["the", "The", "is", "on", "of", "and", "red", "black"].contains(word)
            });
            assert_eq!(english, None, "{name} in {lang}");
        }
    }
}

#[test]
fn the_notation_follows_the_language_and_arabic_keeps_it_left_to_right() {
    assert_has(&run("check horse-leg --lang zh-Hans").ok(), &["马五进四"]);
    assert_has(&run("check horse-leg --lang zh-Hant").ok(), &["馬五進四"]);
    assert_has(&run("check horse-leg --lang vi").ok(), &["M5.4"]);
    let desk = Desk::with(
        "a.yaml",
        "intro: انقل +R=5 ثم\nexercises: [{pieces: 'b2 rC, b5 rC', proposals: [b5-e5]}]",
    );
    desk.run("render a.yaml --lang ar --notation wxf").ok();
    assert_has(
        &desk.read("out/student/a.html"),
        &["dir=\"rtl\"", "\u{2066}C+=5\u{2069}", "\u{2066}+R=5\u{2069}"],
    );
}

#[test]
fn a_file_holds_its_print_choices_and_flags_override_them() {
    let sheet = "title: {en: Legs, vi: Chân}\nlayout: grid\npaper: letter\npiece_set: letters\nblack_and_white: true\n";
    let desk = Desk::with(
        "a.yaml",
        format!("{sheet}exercises: [{{pieces: e4 rH, proposals: [e4-f6, e4-d6]}}]"),
    );
    desk.run("render a.yaml").ok();
    let page = desk.read("out/student/a.html");
    assert_has(&page, &["class=\"paper\"", "size: letter", ">H</text>", ">1A</text>"]);
    assert!(!page.contains("stroke=\"#a4161a\""));
    assert_has(
        &desk.run("render a.yaml --paper a4 --colour --blank-forms 1 --lang ar").err,
        &["no `ar` version"],
    );
    assert_has(
        &desk.read("out/student/a.html"),
        &["<table>", "size: a4", "stroke=\"#a4161a\"", "Legs"],
    );
}

#[test]
fn without_a_browser_the_other_formats_are_still_written() {
    let desk = Desk::new();
    desk.run("render horse-leg --format md,pdf --browser no-such-browser")
        .refused(&["no PDF", "print it"]);
    assert_eq!(desk.list("out/student"), ["horse-leg-diagrams", "horse-leg.html", "horse-leg.md"]);
    #[cfg(unix)]
    desk.run("render horse-leg --format pdf --browser false")
        .refused(&["ended without writing one"]);
    assert_eq!(desk.list("out"), [".checksums", "student", "teacher"]);
}

#[test]
fn a_diagram_shows_answers_only_when_asked() {
    let plain = run("diagram --position 'e4 rH, f4 bS' e4-g5 e4-f6").ok();
    assert!(plain.starts_with("<svg") && plain.contains(">B</text>") && !plain.contains("Answer"));
    assert_has(
        &run("diagram 'e4 rH, f4 bS' e4-g5 e4-f6 --answers").ok(),
        &["1A: No, 1B: Yes", "M176 212L176 176L"],
    );
    assert_has(&run("diagram 9/9/9/9/9/4N4/9/9/9/9").ok(), &["red horse on e4"]);
}

#[test]
fn a_move_left_in_coordinates_is_as_likely_to_pass_as_to_fail() {
    let exercise = |mv: &str| format!("- {{pieces: e4 rH, proposals: [{mv}]}}\n");
    let in_coordinates = |first: &str| {
        let desk = Desk::with(
            "a.yaml",
            "exercises:\n".to_owned() + &[first, "e4-d6", "e4-g5"].map(exercise).concat(),
        );
        desk.run("render a.yaml --lang zh-Hans").ok();
        let page = desk.read("out/student/a.html");
        ["e4-g6", "e4-d6", "e4-g5"].map(|mv| {
            page.contains(&format!("class=\"move\">{}", mv.replace('-', "\u{a0}→\u{a0}")))
        })
    };
    assert_eq!(in_coordinates("e4-g6"), [true, false, true]);
    assert_eq!(in_coordinates("e4-g6, e4-f6"), [true, false, false]);
}

/// One section of a built-in catalog.
fn section(lang: &str, name: &str) -> BTreeMap<String, String> {
    let text = std::fs::read_to_string(project(&format!("templates/lang/{lang}.yaml"))).unwrap();
    serde_yaml::from_str::<BTreeMap<String, _>>(&text).unwrap().remove(name).unwrap()
}

#[test]
fn a_childs_words_fit_their_places_on_the_page() {
    for lang in ["en", "zh-Hans", "zh-Hant", "vi", "ar"] {
        let longest = |name| section(lang, name).into_values().max_by_key(|it| it.chars().count());
        let side = &section(lang, "black")["side"];
        for (name, prefix, letters, han) in [
            ("reason", "", 22, 9),
            ("ask", "short-", 62, 22),
            ("answer", "yes", 5, 2),
            ("rule", "", 170, 55),
        ] {
            for (key, text) in section(lang, name).iter().filter(|it| it.0.starts_with(prefix)) {
                // Only a question that seeks a piece gives its colour.
                let piece = longest(if key.contains("find") { "black" } else { "kind" }).unwrap();
                let text = text.replace("{piece}", &piece).replace("{side}", side);
                let text = text.replace("{move}", "C2=5").replace('*', "");
                let (length, most) = match lang.starts_with("zh") {
                    true => (text.chars().filter(|c| c.is_alphanumeric()).count(), han),
                    false => (text.chars().count(), letters),
                };
                // A puzzle has no boxes, so its words have the whole panel.
                let most = if key.starts_with("short-solve") { 2 * most } else { most };
                assert!(length <= most, "{lang} {name}.{key}: {length}");
            }
        }
    }
}

#[test]
fn a_translation_has_no_english_and_chinese_has_its_own_punctuation() {
    for name in ["reason", "answer", "why", "ask", "page", "rule", "practice", "hint", "advice"] {
        let english = section("en", name);
        for lang in ["zh-Hans", "zh-Hant", "vi", "ar"] {
            for (key, text) in section(lang, name) {
                assert_ne!(text, english[&key], "{lang}");
                let is_narrow = text.contains([',', '.', '?', '!', ':', ';', '(', '"']);
                assert!(!(lang.starts_with("zh") && is_narrow), "{lang} {name}.{key}");
            }
        }
    }
}

#[test]
fn a_saved_catalog_may_word_a_reason_in_its_own_way() {
    let check = "render horse-leg --lang zh-Hans --format md";
    let desk = Desk::with(
        "t/lang/zh-Hans.yaml",
        "why: {clear-horse: '马腿{via}没有棋子，{to}也是空位。'}",
    );
    desk.run(check).ok();
    assert_has(&desk.read("out/teacher/horse-leg-key.md"), &["马腿e5上没有棋子，f6也是空位。"]);
    desk.run(&format!("{check} --templates t")).ok();
    assert_has(&desk.read("out/teacher/horse-leg-key.md"), &["马腿e5没有棋子，f6也是空位。"]);
}
