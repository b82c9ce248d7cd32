//! Word files. The browser tests open them in LibreOffice, and count their pages.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{Cursor, Read};

use roxmltree::{Document, Node};

use crate::support::{Desk, assert_has};

pub struct WordFile(BTreeMap<String, Vec<u8>>);

impl WordFile {
    /// Fails unless every part is well formed, and all that the document names is there.
    pub fn read(bytes: Vec<u8>) -> Self {
        let mut zip = zip::ZipArchive::new(Cursor::new(bytes)).unwrap();
        let mut parts = BTreeMap::new();
        for index in 0..zip.len() {
            let mut file = zip.by_index(index).unwrap();
            let mut bytes = Vec::new();
            file.read_to_end(&mut bytes).unwrap();
            parts.insert(file.name().unwrap().to_string(), bytes);
        }
        let file = Self(parts);
        for name in file.0.keys().filter(|it| !it.contains("/media/")) {
            Document::parse(&file.xml(name)).expect(name);
        }
        file.assert_complete();
        file
    }

    fn of(desk: &Desk, path: &str) -> Self {
        Self::read(std::fs::read(desk.path(path)).unwrap())
    }

    fn xml(&self, name: &str) -> String {
        String::from_utf8(self.0[name].clone()).unwrap()
    }

    /// Of the elements with one of these names, in order.
    fn values(&self, part: &str, elements: &[&str], attribute: &str) -> Vec<String> {
        let xml = self.xml(part);
        let document = Document::parse(&xml).unwrap();
        let found = document.descendants().filter(|it| elements.contains(&it.tag_name().name()));
        found
            .map(|it| it.attributes().find(|it| it.name() == attribute).unwrap().value().to_owned())
            .collect()
    }

    fn assert_complete(&self) {
        let (body, links) = ("word/document.xml", "word/_rels/document.xml.rels");
        for target in self.values(links, &["Relationship"], "Target") {
            assert!(self.0.contains_key(&format!("word/{target}")), "{target}");
        }
        let ids = self.values(links, &["Relationship"], "Id");
        for id in
            [self.values(body, &["blip"], "embed"), self.values(body, &["footerReference"], "id")]
                .concat()
        {
            assert!(ids.contains(&id), "{id}");
        }
        let styles = self.values("word/styles.xml", &["style"], "styleId");
        for style in self.values(body, &["pStyle", "rStyle", "tblStyle"], "val") {
            assert!(styles.contains(&style), "{style}");
        }
        let numbers = self.values(body, &["docPr"], "id");
        assert_eq!(BTreeSet::from_iter(&numbers).len(), numbers.len());

        let xml = self.xml(body);
        let document = Document::parse(&xml).unwrap();
        let is =
            |node: Option<Node>, name: &str| node.is_some_and(|it| it.tag_name().name() == name);
        for node in document.descendants() {
            let is_loose = node.is_text()
                && !is(node.parent(), "t")
                && !node.text().unwrap().trim().is_empty();
            assert!(!is_loose, "{node:?} is outside a run");
            assert!(
                !is(Some(node), "tc") || is(node.last_element_child(), "p"),
                "a cell must end in a paragraph"
            );
            assert!(!is(Some(node), "p") || is(node.parent(), "tc") || is(node.parent(), "body"));
        }
    }

    pub fn text(&self) -> String {
        let xml = self.xml("word/document.xml");
        let document = Document::parse(&xml).unwrap();
        let texts = document.descendants().filter(|it| it.tag_name().name() == "t");
        texts.filter_map(|it| it.text()).collect::<String>().replace('\u{a0}', " ")
    }
}

#[test]
fn every_layout_is_a_whole_file_and_only_the_key_has_answers() {
    let desk = Desk::new();
    for flags in
        ["", "--blank-forms 1", "--per-page 12 --window part --practice-url https://example.org"]
    {
        desk.run(&format!("render horse-leg --format docx {flags}")).ok();
        let sheet = WordFile::of(&desk, "out/student/horse-leg.docx");
        assert_has(
            &sheet.text(),
            &["The horse's leg", "May a horse pass a friend?", "e4 → f6", "☐"],
        );
        let alternatives = sheet.values("word/document.xml", &["docPr"], "descr");
        assert_has(&alternatives.concat(), &["red soldier on e5"]);
        for answer in ["is free, and so is", "Answer", "diagonal neighbour"] {
            assert!(!sheet.xml("word/document.xml").contains(answer), "{flags}: {answer}");
        }
        assert_has(&sheet.xml("word/footer1.xml"), &["PXNKC"]);
        let key = WordFile::of(&desk, "out/teacher/horse-leg-key.docx");
        assert_has(&key.text(), &["The red soldier on e5 blocks the leg.", "diagonal neighbour"]);
    }
}

#[test]
fn a_young_childs_sheet_asks_only_what_its_boxes_and_lines_can_answer() {
    let desk = Desk::new();
    desk.run("course --week 2 --out week --browser none").ok();
    desk.run("render week/sheet.yaml --format docx").ok();
    let week = WordFile::of(&desk, "out/student/sheet.docx").text();
    assert_eq!(week.matches("Can the chariot go there?").count(), 3, "the example and two boards");
    assert_has(&week, &["Circle where the chariot can go.", "What is the smallest number"]);
    assert!(!week.contains("Tick the fewest") && !week.contains("c1\u{a0}→"));
    desk.run("render horse-leg --layout grid --format docx").ok();
    assert!(!WordFile::of(&desk, "out/student/horse-leg.docx").text().contains("Which point"));
}

#[test]
fn a_class_has_a_section_for_each_child_and_the_same_bytes_every_time() {
    let desk = Desk::with("names.csv", "name\nMei\nJun & <Jo>");
    desk.run("generate --roster names.csv --count 2 --seed 1 --out class").ok();
    for out in ["one", "two"] {
        desk.run(&format!("render class --format docx --duplex --out {out}")).ok();
    }
    let bytes = |out: &str| std::fs::read(desk.path(&format!("{out}/student/class.docx"))).unwrap();
    assert!(bytes("one") == bytes("two"));
    let class = WordFile::read(bytes("one"));
    assert_has(&class.text(), &["Mei", "Jun & <Jo>"]);
    assert_has(&class.xml("word/footer2.xml"), &["Jun &amp; &lt;Jo&gt;"]);
    assert_eq!(class.values("word/document.xml", &["type"], "val"), ["oddPage"; 2]);
    desk.run("render class --format docx --duplex --out one --check").ok();
}

#[test]
fn children_who_have_one_sheet_share_a_key_whose_legend_has_its_marks() {
    let sheet = |name: &str, to: &str| {
        format!("student: {name}\nexercises: [{{pieces: 'e4 rH, e5 bS', proposals: e4-{to}}}]")
    };
    let desk = Desk::with("class/1.yaml", sheet("Mei", "f6"));
    desk.write("class/2.yaml", sheet("Jun", "g5"));
    desk.write("class/3.yaml", sheet("Lan", "f6"));
    desk.run("render class --format docx").ok();
    let key = WordFile::read(std::fs::read(desk.path("out/teacher/class-key.docx")).unwrap());
    assert_eq!(key.values("word/document.xml", &["type"], "val").len(), 2);
    assert_has(&key.text(), &["Mei, Lan"]);
    assert!(!key.xml("word/footer1.xml").contains("Mei"));
    assert_has(&key.xml("word/footer2.xml"), &["Jun"]);
    let pictures = key.values("word/document.xml", &["docPr"], "descr");
    assert!(pictures.iter().any(|it| it == "in the way"), "{pictures:?}");
}

#[test]
fn an_authors_words_stay_words() {
    let sheet = r#"
title: "A </w:t> & \"B\" {{ 1 }}"
author: "<w:p/>"
intro: |
  **Bold**, *slanted* and <w:r>raw</w:r> &amp; [a link](https://example.org/?a=1&b=2).

  1. One
  2. Two

  | a | b |
  |---|---|
  | <wp:docPr id="0" | |

  ```board
  e4 rH
  ```
sources: ["</w:t>"]
exercises:
- {id: "<1>", title: "\a bell", pieces: e4 rH, proposals: [e4-f6], question: '<w:pStyle w:val="Normal"/>', lesson: "<b>"}
"#;
    let desk = Desk::with("a.yaml", sheet);
    desk.run("render a.yaml --format docx").ok();
    let file = WordFile::of(&desk, "out/student/a.docx");
    assert_has(
        &file.text(),
        &[
            "A </w:t> & \"B\" {{ 1 }}",
            "<w:p/>",
            "Bold, slanted and <w:r>raw</w:r> & a link (https://example.org/?a=1&b=2).",
            "1. One2. Two",
            "<wp:docPr id=\"0\"",
            "<1>",
            "<w:pStyle w:val=\"Normal\"/>",
        ],
    );
    assert_eq!(file.values("word/document.xml", &["docPr"], "id"), ["1", "2"]);
    assert_has(&WordFile::of(&desk, "out/teacher/a-key.docx").text(), &["</w:t>", "Lesson: <b>"]);
}

#[test]
fn arabic_runs_from_the_right_and_chinese_can_have_pinyin() {
    let desk = Desk::with("a.yaml", "exercises: [{pieces: e4 rH, destinations: {from: e4}}]");
    desk.run("render a.yaml --format docx --lang ar").ok();
    let arabic = WordFile::of(&desk, "out/student/a.docx");
    assert_has(
        &arabic.xml("word/document.xml"),
        &["<w:bidiVisual/>", "<w:rtl/>", "\u{200e}e4\u{200e}"],
    );
    assert!(
        arabic.xml("word/styles.xml").contains("<w:bidi/>") && !arabic.text().contains('\u{2066}')
    );
    desk.run("render a.yaml --format docx --lang zh-Hans --pinyin").ok();
    assert_has(&WordFile::of(&desk, "out/student/a.docx").text(), &["hóng红mǎ马"]);
}

#[test]
fn a_book_has_its_cover_logo_and_chapters() {
    let desk = Desk::with(
        "book.yaml",
        "title: Our book\nlogo: logo.png\nchapters: [{title: Legs, from: 'horse-leg:1-2'}, {from: 'cannon:1'}]",
    );
    desk.run("diagram 'e4 rH' --out logo.png").ok();
    desk.run("render book.yaml --format docx").ok();
    let book = WordFile::of(&desk, "out/student/book.docx");
    assert_has(&book.text(), &["Our book", "Contents", "Chapter 1 · Legs", "Chapter 2"]);
    assert!(book.0.keys().any(|it| it.starts_with("word/media/logo")));
    assert_has(&WordFile::of(&desk, "out/teacher/book-key.docx").text(), &["Legs", "Cannot go."]);

    desk.run("diagram 'e4 rH' --out logo.svg").ok();
    desk.write("book.yaml", desk.read("book.yaml").replace("logo.png", "logo.svg"));
    assert_has(&desk.run("render book.yaml --format docx").err, &["the Word files have no logo"]);
}
