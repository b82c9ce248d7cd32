//! Files as people save them, the stated limits, and a machine that lets the program down.

use proptest::prelude::*;
use proptest::sample::Index;
use xqsheet::Worksheet;

use crate::support::parser_checks::PARSERS;
use crate::support::{Desk, assert_has, run, seeded};

const CLEAN: &str = "title: 马的练习
student: 王小明
exercises:
  - pieces: e4 rH, f4 bS
    proposals:
      - {move: e4-g5, expect: leg-blocked}
      - 马五进四
  - {pieces: \"a0 rH, b0 rR\", destinations: {from: a0, expect: [b2]}}
";

fn page(bytes: impl AsRef<[u8]>) -> String {
    let desk = Desk::with("a.yaml", bytes);
    desk.run("render a.yaml --format md").ok();
    desk.read("out/teacher/a-key.md")
}

#[test]
fn a_worksheet_reads_the_same_however_it_was_saved() {
    let utf16 = |text: &str, order: fn(u16) -> [u8; 2]| {
        text.encode_utf16().flat_map(order).collect::<Vec<u8>>()
    };
    let full_width =
        |c: char| if c.is_ascii_graphic() { char::from_u32(c as u32 + 0xfee0).unwrap() } else { c };
    let forms: [Vec<u8>; 14] = [
        format!("```yaml\n{CLEAN}```\n").into(),
        format!("\u{feff}{}", CLEAN.replace('\n', "\r\n")).into(),
        CLEAN.replace('\n', "\r").into(),
        utf16(&format!("\u{feff}{CLEAN}"), u16::to_le_bytes),
        utf16(&format!("\u{feff}{CLEAN}"), u16::to_be_bytes),
        encoding_rs::GBK.encode(CLEAN).0.into(),
        CLEAN.replace(' ', "\u{a0}").into(),
        CLEAN.replace(' ', "\u{3000}").into(),
        CLEAN.replace("  ", "\u{3000}").into(),
        CLEAN.replace(": ", "：").replace(", ", "，").into(),
        CLEAN.replace('-', "–").into(),
        CLEAN.replacen('"', "“", 1).replace('"', "”").into(),
        CLEAN.chars().map(full_width).collect::<String>().into(),
        CLEAN.to_uppercase().into(),
    ];
    for (index, form) in forms.iter().enumerate() {
        assert_eq!(page(form), page(CLEAN), "form {index}");
    }
    let traditional = CLEAN.replace("马的练习", "馬的練習").replace("马五进四", "馬五進四");
    assert_eq!(page(encoding_rs::BIG5.encode(&traditional).0), page(&traditional));
}

#[test]
fn prose_is_never_tidied() {
    let sheet = "title：注意：马，象 – ２\nintro: |\n  – note： “a”\nexercises: [{pieces: e4 rH, proposals: e4-f6}]";
    let desk = Desk::with("a.yaml", sheet);
    desk.run("render a.yaml --format md").ok();
    crate::support::assert_has(
        &desk.read("out/student/a.md"),
        &["# 注意：马，象 – ２", "\n– note： “a”\n"],
    );
}

#[test]
fn mending_the_structure_leaves_every_text_as_it_was_typed() {
    let exercises = "exercises: [{pieces: e4 rH, proposals: e4-f6}]";
    for (sheet, text) in [
        (
            "title：a\nintro:\n  小心（别急）！“对”——吗？\n  question：x\n",
            "小心（别急）！“对”——吗？\nquestion：x",
        ),
        ("title：a\nintro：第一\n  – 第二（２）\n", "第一 – 第二（２）"),
        ("title：a\nintro:\n  zh-Hans：（甲）\n    ［乙］\n", "（甲） ［乙］"),
        ("title：a\nsources:\n– 《书》（第二版）\n", "《书》（第二版）"),
        ("example: {title：Time limit, pieces：e4 rH, proposals：e4-f6}\n", "Time limit"),
        ("title: \"\\ud840\\udc0b \\\\ud840\"\n", "𠀋 \\\\ud840"),
    ] {
        let yaml = Worksheet::from_yaml("a", format!("{sheet}{exercises}")).unwrap().to_yaml();
        assert_has(&yaml, &[&format!("\"{}\"", text.replace('\n', " "))]);
    }
}

#[test]
fn yaml_that_is_loosely_laid_out_or_merged_reads_as_it_is_meant() {
    let read = |text: &str| Worksheet::from_yaml("a", text).unwrap().to_yaml();
    let clean =
        read("exercises:\n- {id: '1.10', title: a b, pieces: e4 rH, proposals: [e4-f6, e4-d6]}");
    for rest in [
        "title: a b\n  proposals: [\n  e4-f6,\ne4-d6\n]",
        "title: \"a\nb\"\n  proposals: [e4-f6,\n\te4-d6]# both",
        "<<: [{title: a b, id: 2}, {title: c, proposals:[e4-f6, e4-d6]}]",
    ] {
        assert_eq!(
            read(&format!("exercises:\n- id: 1.10\n  pieces: e4 rH\n  {rest}\n")),
            clean,
            "{rest}"
        );
    }
    let shared = "example: &base {id: &n 1.10, pieces: e4 rH, proposals: e4-f6}\nexercises: [{<<: *base, title: *n}]";
    assert_has(&read(shared), &["  - id: \"1.10\"\n    title: \"1.10\"\n    pieces: e4 rH"]);
}

#[test]
fn a_guessed_encoding_is_named_and_a_flag_settles_a_doubtful_one() {
    let student = |bytes: &[u8], flags: &str| {
        let desk = Desk::with("class.csv", bytes);
        let run = desk.run(&format!("generate --roster class.csv --out a {flags}"));
        run.err + &if run.status == 0 { desk.read("a/01.yaml") } else { String::new() }
    };
    assert_has(&student(b"Jos\xe9\nZo\xeb\n", ""), &["read as windows-1252", "José"]);
    let (gbk, utf16) = (encoding_rs::GBK.encode("王明\n李华").0, b"M\0e\0i\0");
    assert_has(&student(&gbk, "--lang zh-Hans"), &["read as GBK", "王明"]);
    for (bytes, encoding, name) in [(&*gbk, "gbk", "王明"), (utf16, "utf-16le", "Mei")] {
        assert_has(&student(bytes, ""), &["error", "--encoding"]);
        assert_has(
            &student(bytes, &format!("--encoding {encoding}")),
            &[&format!("student: \"{name}\"")],
        );
    }
}

#[test]
fn each_limit_is_refused_by_name() {
    let bomb = format!("intro: &a {}\nsources: [{}]", "x".repeat(60_000), "*a,".repeat(5_000));
    let laughs: String =
        (1..12).map(|n| format!("k{n}: &k{n} [{}]\n", format!("*k{},", n - 1).repeat(9))).collect();
    let blocks: String = (0..40).map(|depth| format!("{}a:\n", " ".repeat(depth))).collect();
    for (text, limit) in [
        ("[".repeat(3_000_000), "nesting limit"),
        (format!("title: {}", "[\"]\", ".repeat(300_000)), "nesting limit"),
        ("- ".repeat(100_000), "nesting limit"),
        (blocks, "nesting limit"),
        (bomb, "alias limit"),
        (format!("# JSON\n{{\"exercises\": [{}]}}", "{}, ".repeat(1 << 20)), "limit of 4 MiB"),
        (format!("k0: &k0 x\n{laughs}"), "alias limit"),
    ] {
        assert!(Desk::with("a.yaml", text).run("verify a.yaml").refused(&[limit]).len() < 600);
    }
    let desk = Desk::with(
        "look/worksheet.html",
        "{% for a in range(99999) %}{% for b in range(99999) %}{% endfor %}{% endfor %}",
    );
    desk.run("render horse-leg --templates look").refused(&["fuel limit"]);
    std::fs::File::create(desk.path("big")).unwrap().set_len((64 << 20) + 1).unwrap();
    for command in
        ["verify big", "replay big", "grade horse-leg big", "generate --roster big --out a"]
    {
        desk.run(command).refused(&["64 MiB"]);
    }
    run("generate --count 100001").refused(&["100,000"]);
    run("generate --count 101 --variants 1000 --out a").refused(&["100,000"]);
    run("generate --variants 1001 --out a").refused(&["1,000 variants"]);
}

#[test]
fn brackets_in_text_and_a_few_aliases_are_within_the_limits() {
    let brackets = "[".repeat(99);
    let sheet = format!(
        "title: a {brackets} # {brackets}\nintro: |\n  {brackets}\nexercises:\n  - &one\n    lesson: \"{brackets}\"\n    \
         pieces: e4 rH\n    route: {{from: e4, to: f6, expect: 1}}\n  - *one\n"
    );
    assert_eq!(Desk::with("a.yaml", sheet).run("verify a.yaml --format json").json()["checked"], 2);
}

#[test]
fn the_nesting_limit_is_exactly_32_levels() {
    let nested = |lists: usize| {
        Desk::with(
            "a.yaml",
            format!("sources:\n- a:\n    b: {}{}", "[".repeat(lists), "]".repeat(lists)),
        )
        .run("verify a.yaml")
        .err
    };
    assert_eq!([28, 29].map(|lists| nested(lists).contains("nesting limit")), [false, true]);
}

#[test]
fn a_long_file_keeps_its_line_numbers() {
    let sheet = format!(
        "exercises:\n{}",
        "- pieces: e4 rH\n  proposals: [{move: e4-f6, expect: clear}]\n".repeat(3000)
    );
    let desk = Desk::with(
        "a.yaml",
        sheet + "- pieces: e4 rH\n  route:\n    {from: e4, to: f6,\n     expect: 7}\n",
    );
    crate::support::assert_has(
        &desk.run("verify a.yaml").out,
        &["a.yaml:6005: question 3001 claims"],
    );
}

#[test]
fn a_closed_pipe_is_no_panic() {
    for line in [
        "check horse-leg",
        "generate --count 500",
        "completions bash",
        "schema",
        "practice horse-leg",
    ] {
        let desk = Desk::new();
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = desk.command(line).stdout(writer).output().unwrap();
        assert_eq!((output.status.code(), output.stderr.as_slice()), (Some(0), &b""[..]), "{line}");
    }
}

#[cfg(unix)]
#[test]
fn a_failed_write_leaves_the_old_files_and_nothing_else() {
    let desk = Desk::with("out/student/horse-leg.html", "old");
    let script = format!(
        "ulimit -f 40; exec '{}' render horse-leg --format html",
        env!("CARGO_BIN_EXE_xqsheet")
    );
    let output = std::process::Command::new("sh")
        .args(["-c", &script])
        .current_dir(desk.path("."))
        .output()
        .unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert_eq!(
        (desk.list("out/student"), desk.read("out/student/horse-leg.html")),
        (vec!["horse-leg.html".into()], "old".into())
    );
    desk.write("file", "");
    desk.run("render horse-leg --out file/below").refused(&["cannot write"]);
}

proptest! {
    #![proptest_config(seeded(150))]

    /// Each sample, with pieces of it moved about and arbitrary characters put in.
    #[test]
    fn no_parser_breaks_on_a_damaged_sample(edits in prop::collection::vec((any::<[Index; 2]>(), 0..6_usize, any::<Option<char>>()), 0..4)) {
        for (name, sample) in include_str!("../support/parser_samples.txt").lines().filter_map(|line| line.split_once(": ")) {
            let mut text: Vec<char> = sample.replace("\\n", "\n").chars().collect();
            for ([from, to], length, extra) in &edits {
                let from = from.index(text.len() + 1);
                let moved: Vec<char> = text.drain(from..text.len().min(from + length)).chain(*extra).collect();
                let to = to.index(text.len() + 1);
                text.splice(to..to, moved);
            }
            (PARSERS.iter().find(|parser| parser.name == name).unwrap().check)(String::from_iter(text).as_bytes());
        }
    }
}

#[cfg(unix)]
#[test]
fn an_interrupted_render_leaves_nothing() {
    let desk = Desk::new();
    desk.run("generate --variants 200 --seed 1 --out class").ok();
    for signal in ["INT", "TERM", "HUP"] {
        let mut child = desk.command("render class").spawn().unwrap();
        while desk.files("out").is_empty() {
            assert_eq!(child.try_wait().unwrap(), None);
        }
        let script = format!("kill -{signal} {}", child.id());
        std::process::Command::new("sh").args(["-c", &script]).status().unwrap();
        assert_eq!(
            (child.wait().unwrap().code(), desk.files("out")),
            (Some(130), vec![]),
            "{signal}"
        );
    }
}

#[cfg(unix)]
#[test]
fn a_link_cannot_pull_another_file_into_a_page() {
    let desk = Desk::with("look/worksheet.html", "{% include 'notes.txt' %}");
    desk.write("private.txt", "marks");
    std::os::unix::fs::symlink(desk.path("private.txt"), desk.path("look/notes.txt")).unwrap();
    desk.run("render horse-leg --templates look")
        .refused(&["notes.txt", "leads out of the templates folder"]);
}
