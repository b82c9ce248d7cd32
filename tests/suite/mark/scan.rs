//! From pictures to marks, on the pages that were once printed into `tests/saved/page-1`.

use image::{GrayImage, Luma, imageops};
use serde_json::{Value, json};

use crate::support::paper::Printed;
use crate::support::{Desk, assert_has, project};

/// Places in the saved PDF. Omar's pages are in Arabic, on Letter paper; the spare has no name.
pub const MEI: [usize; 2] = [0, 1];
pub const OMAR: [usize; 2] = [2, 3];
const SPARE: usize = 4;
pub const RIGHT: &str = "1=no 2A=no 2B=yes 2C=yes 3=a2 3=c2 4=none 5=2";

fn saved(name: &str) -> Vec<u8> {
    std::fs::read(project("tests/saved/page-1").join(name)).unwrap()
}

pub fn marked(page: usize, marks: &str) -> GrayImage {
    Printed::saved("page-1", "week1.pdf", "boxes.json").marked(page, marks)
}

impl Desk {
    /// Adds the class `week1`, and its pages with nothing on them as `scans.pdf`.
    pub fn with_printed_class(self) -> Self {
        for name in ["week1/01.yaml", "week1/02.yaml", "week1/03.yaml"] {
            self.write(name, saved(name));
        }
        self.write("scans.pdf", saved("week1.pdf"));
        self
    }

    pub fn with_photos(self) -> Self {
        self.picture("photos/1.png", &marked(MEI[0], RIGHT));
        self
    }

    pub fn picture(&self, name: &str, picture: &GrayImage) {
        self.write(name, "");
        picture.save(self.path(name)).unwrap();
    }
}

pub fn desk() -> Desk {
    Desk::new().with_printed_class()
}

#[test]
fn saved_pages_are_read_in_any_order_and_graded_from_either_table() {
    let desk = desk();
    desk.picture("pile/a.png", &marked(OMAR[1], ""));
    desk.picture("pile/b.png", &imageops::rotate180(&marked(MEI[1], "6=none 7=no")));
    desk.picture("pile/c.png", &marked(SPARE, "1A=no"));
    desk.picture("pile/d.png", &marked(OMAR[0], "1=yes 2A=yes 2A=no 2B=yes 3=c2 4=c2 5=1 6=none"));
    desk.picture("e.png", &imageops::rotate90(&marked(MEI[0], RIGHT)));
    let scan = desk.run("scan week1 pile e.png --format json --out marks.csv").json();
    let students = json!([
        {"student": "Mei", "id": "0071", "sheet": "01", "doubtful": [], "missing_pages": [],
         "answers": {"1": "no", "2A": "no", "2B": "yes", "2C": "yes", "3": ["a2", "c2"],
                     "4": "none", "5": 2, "6": "none", "7": "no"}},
        {"student": "Omar", "sheet": "02", "doubtful": ["2A", "7"], "missing_pages": [],
         "answers": {"1": "yes", "2B": "yes", "2C": null, "3": ["c2"], "4": ["c2"], "5": 1, "6": "none"}},
        {"student": null, "sheet": "03", "doubtful": [], "missing_pages": [],
         "answers": {"1A": "no", "1B": null}},
    ]);
    assert_eq!(scan, json!({"students": students, "unread": []}));

    let text = desk.run("scan week1 pile e.png --out marks.xlsx --lang zh-Hans").ok();
    assert_has(&text, &["Omar: 6 answered; 1 blank; doubtful: 2A 7", "grade week1 marks.xlsx"]);
    for table in ["marks.csv", "marks.xlsx"] {
        let graded = desk.run(&format!("grade week1 {table} --format json")).json();
        let row = |it: &Value| {
            json!([it["student"], it["id"], it["score"], it["out_of"], it["unmarked"]])
        };
        let rows = Value::from_iter(graded["students"].as_array().unwrap().iter().map(row));
        let meant = json!([
            ["Mei", "0071", 9.0, 9, []],
            ["Omar", null, 2.5, 7, ["2A", "7"]],
            ["03", null, 1.0, 2, []]
        ]);
        assert_eq!(rows, meant, "{table}");
    }
}

#[test]
fn every_page_of_a_pdf_is_read_and_bare_print_is_no_answer() {
    let scan = desk().run("scan week1 scans.pdf --format json").json();
    let answers = scan["students"].as_array().unwrap().iter();
    let answers =
        Vec::from_iter(answers.flat_map(|it| it["answers"].as_object().unwrap().values()));
    assert_eq!(answers, [&Value::Null; 9 + 8 + 2]);
}

#[test]
fn whatever_is_nobodys_page_is_reported_and_the_rest_is_read() {
    let desk = desk().with_photos();
    desk.write("week1/02.yaml", desk.read("week1/02.yaml").replace("Omar", "Jun"));
    desk.write("week1/03.yaml", desk.read("week1/03.yaml").replace("e4-d6", "e4-f6"));
    desk.picture("photos/2.png", &marked(OMAR[1], ""));
    desk.picture("photos/3.png", &marked(SPARE, "1A=no"));
    desk.picture("photos/4.png", &GrayImage::from_pixel(800, 1100, Luma([250])));
    desk.picture(
        "photos/5.png",
        &imageops::crop_imm(&marked(MEI[0], ""), 0, 300, 1200, 1000).to_image(),
    );
    for name in ["6.txt", ".DS_Store", "Thumbs.db"] {
        desk.write(&format!("photos/{name}"), "no picture");
    }
    let ran = desk.run("scan week1 photos ./photos/1.png gone.jpg --format json --out marks.csv");
    assert_eq!(ran.err, "", "one file that is named twice is no repeated page");
    let scan = ran.json();
    assert_eq!(scan["students"].as_array().unwrap().len(), 1);
    assert_eq!(scan["students"][0]["missing_pages"], json!([2]));
    assert_eq!(scan["students"][0]["answers"].as_object().unwrap().len(), 7);
    assert_has(&desk.read("marks.csv"), &[",no,no,yes,yes,a2 c2,none,2,?,?,0071\n"]);
    let unread = scan["unread"].as_array().unwrap();
    let meant = [
        ("2.png", "nobody's copy"),
        ("3.png", "another worksheet"),
        ("4.png", "blank"),
        ("5.png", "QR code"),
        ("6.txt", ""),
        ("gone.jpg", "cannot read"),
    ];
    assert_eq!(unread.len(), meant.len(), "{unread:?}");
    for (picture, (file, why)) in unread.iter().zip(meant) {
        assert_has(&picture.to_string(), &[file, why, "\"page\":1"]);
    }
    let text = desk.run("scan week1 photos/1.png photos/4.png").ok();
    assert_has(
        &text,
        &["missing pages: 2", "read: Jun\n", "4.png\n  the page is blank", "add --out"],
    );
}

#[test]
fn pictures_of_one_page_must_agree() {
    let desk = desk();
    desk.picture("a.png", &marked(MEI[1], "6=3 7=no"));
    desk.picture("again.png", &marked(MEI[1], "6=3 7=no"));
    desk.picture("other.png", &marked(MEI[1], "6=3 7=yes"));
    desk.picture("corrected.png", &marked(MEI[1], "6=3 7=no 7=yes"));
    let ran = desk.run("scan week1 a.png again.png --format json");
    assert_has(&ran.err, &["again.png: note: page 2 of `Mei (0071)`", "count once"]);
    assert_eq!(ran.json()["students"][0]["answers"], json!({"6": 3, "7": "no"}));
    for pictures in ["a.png other.png", "a.png corrected.png", "corrected.png a.png"] {
        let ran = desk.run(&format!("scan week1 {pictures} --format json"));
        assert_has(&ran.err, &["They differ"]);
        let mei = &ran.json()["students"][0];
        assert_eq!((&mei["answers"], &mei["doubtful"]), (&json!({"6": 3}), &json!(["7"])));
    }
}

#[test]
fn photocopies_are_not_told_apart_and_the_review_shows_both() {
    let desk = desk();
    desk.picture("pile/&b&.png", &marked(SPARE, "1A=no 1B=yes"));
    desk.picture("pile/c.png", &marked(SPARE, "1A=yes 1B=yes"));
    desk.picture("pile/d.png", &marked(OMAR[1], ""));
    let ran = desk.run("scan week1 pile --out marks.csv --review review.html --lang en");
    assert_has(&ran.err, &["cannot be told apart", "generate --from SHEET --roster FILE"]);
    assert_has(&ran.ok(), &["03 (no name): 1 answered; doubtful: 1A", "2 doubtful questions"]);
    let review = desk.read("review.html");
    assert_eq!(review.matches("<img src=\"data:image/jpeg;base64,/9j/").count(), 3);
    assert_has(
        &review,
        &[
            "Open marks.csv",
            "Row 2, under the heading 7",
            "Type the number",
            "Row 3, under the heading 1A",
            "&amp;b&amp;.png",
            "photocopies",
            "Page 1: 1, 2A, 2B",
            "Mei (0071)",
        ],
    );
    desk.run("scan week1/02.yaml pile/d.png --review omar.html").ok();
    assert_has(&desk.read("omar.html"), &["<html lang=\"ar\" dir=\"rtl\">", "صفحات ناقصة"]);
}

#[test]
fn with_no_page_read_nothing_is_written() {
    let desk = desk();
    desk.write("empty/Thumbs.db", "");
    let ran = desk.run("scan week1 empty --out marks.csv --review review.html --format json");
    let scan: Value = serde_json::from_str(&ran.out).unwrap();
    assert_has(scan["unread"][0]["why"].as_str().unwrap(), &["holds no pictures"]);
    ran.refused(&["no page was read"]);
    assert_eq!(desk.list("."), ["empty", "scans.pdf", "week1"]);
}

#[test]
fn only_an_untouched_table_is_replaced_unasked() {
    let desk = desk();
    desk.picture("a.png", &marked(SPARE, "1A=no"));
    desk.run("render week1 --format md --out out").ok();
    let (csv, xlsx) = ("out/teacher/week1-answers.csv", "out/teacher/week1-answers.xlsx");
    desk.write("typed.csv", desk.read(csv).replace(",03,", "Jun,03,"));
    for table in [csv, xlsx] {
        desk.run(&format!("scan week1 a.png --out {table}")).ok();
        assert_has(&desk.run(&format!("grade week1 {table}")).ok(), &["03: 1/2"]);
    }
    desk.write("review.html", "mine");
    for (flags, why) in [
        (&*format!("--out {csv}"), "--force"),
        (&*format!("--out {xlsx}"), "--force"),
        ("--out typed.csv", "--force"),
        ("--review review.html", "--force"),
        ("--out a.png --force", ".csv or .xlsx"),
        ("--review a.png --force", ".html"),
        ("--out a.png/marks.csv", "cannot write"),
    ] {
        let ran = desk.run(&format!("scan week1 a.png {flags}"));
        assert_eq!(ran.out, "", "{flags} is refused before any picture is read");
        ran.refused(&[why]);
    }
    desk.run("scan week1 a.png --out typed.csv --force").ok();
    assert_eq!(desk.read("typed.csv"), desk.read(csv));
}
