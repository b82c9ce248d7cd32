//! Pages of version 2, as they were printed into `tests/saved/page-2` for Mei, Jun, Lan and Sam.

use image::{GrayImage, Luma, imageops};
use serde_json::{Value, json};

use crate::support::paper::{PENCIL, Printed, as_png, draw, ring, soft_photo};
use crate::support::{Desk, assert_has, project};

const NAMES: [&str; 4] = ["Mei", "Jun", "Lan", "Sam"];
const RIGHT: &str = "1=no 2A=no 2B=yes 2C=no 3=a2 3=c2 4=none 5=2 6=b4 6=d4";

fn pages() -> Printed {
    Printed::saved("page-2", "class.pdf", "boxes.json")
}

fn sheet() -> String {
    std::fs::read_to_string(project("tests/saved/page-2/sheet.yaml")).unwrap()
}

fn class_of(names: &[&str]) -> Desk {
    let desk = Desk::new();
    for (name, number) in names.iter().zip(1..) {
        desk.write(&format!("class/0{number}.yaml"), format!("{}student: {name}", sheet()));
    }
    desk
}

/// The last child's code is under a thumb.
fn photo_with_a_hidden_code() -> GrayImage {
    let mut all = [0, 1, 2, 3].map(|page| pages().marked(page, RIGHT));
    imageops::overlay(&mut all[3], &GrayImage::from_pixel(110, 110, Luma([170])), 1090, 150);
    soft_photo(all, 1.2)
}

#[test]
fn four_saved_pages_in_a_soft_photo_give_every_kind_of_answer() {
    let desk = class_of(&NAMES);
    desk.picture("a.png", &soft_photo([0, 1, 2, 3].map(|page| pages().marked(page, RIGHT)), 2.0));
    let scan = desk.run("scan class a.png --format json").json();
    let right = json!({
        "1": "no", "2A": "no", "2B": "yes", "2C": "no", "3": ["a2", "c2"], "4": "none", "5": 2, "6": "b4-d4",
    });
    let read =
        scan["students"].as_array().unwrap().iter().map(|it| json!([it["student"], it["answers"]]));
    assert_eq!(Value::from_iter(read), json!(NAMES.map(|name| json!([name, right]))));
}

#[test]
fn blank_means_no_ink_in_the_whole_cell() {
    let (desk, pages) = (class_of(&NAMES), pages());
    let mut picture = pages.inked(0, "");
    let (x, y) = pages.place(0, "1=yes").0;
    draw(&mut picture, PENCIL, |t| (x + 9.0 * t, y - 25.0 + 1.5 * (25.0 * t).sin()));
    let (x, y) = pages.place(0, "4=none").0;
    ring(&mut picture, PENCIL, (x + 10.0, y), 5.0);
    desk.write("a.png", as_png(picture));
    let mei = &desk.run("scan class a.png --format json").json()["students"][0];
    assert_eq!(mei["doubtful"], json!(["1", "4"]));
    assert!(mei["answers"].as_object().unwrap().values().all(Value::is_null), "{mei}");
}

#[test]
fn a_ring_with_a_neat_x_over_it_is_asked_about() {
    let (desk, pages) = (class_of(&NAMES), pages());
    let mut picture = pages.inked(0, "3=a2 3=c2 4=c2");
    for (x, y) in ["3=a2", "4=c2"].map(|it| pages.place(0, it).0) {
        for way in [-14.0, 14.0] {
            draw(&mut picture, PENCIL, |t| (x + 14.0 * (t - 0.5), y + way * (t - 0.5)));
        }
    }
    desk.write("a.png", as_png(picture));
    let mei = &desk.run("scan class a.png --format json").json()["students"][0];
    assert_eq!(mei["doubtful"], json!(["3", "4"]));
}

#[test]
fn a_namesakes_page_from_another_class_is_nobodys() {
    let desk = class_of(&["Mei", "Ava", "Omar"]);
    desk.picture("a.png", &pages().marked(0, RIGHT));
    let ran = desk.run("scan class a.png");
    assert_has(&ran.out, &["nobody's copy"]);
    ran.refused(&["no page was read"]);
}

#[test]
fn a_page_whose_code_is_hidden_is_pointed_out() {
    let desk = class_of(&NAMES);
    desk.picture("a.png", &photo_with_a_hidden_code());
    let said = desk.run("scan class a.png --review review.html").ok();
    assert_has(&said, &["Lan: 8 answered", "could be read: Sam", "QR code"]);
    assert_eq!(desk.read("review.html").matches("<img src=\"data:image/jpeg").count(), 1);
}

#[test]
fn knots_in_a_dark_desk_are_no_page() {
    let page = pages().marked(0, RIGHT);
    let mut photo = GrayImage::from_pixel(page.width() * 2, page.height() + 200, Luma([40]));
    imageops::overlay(&mut photo, &page, 100, 100);
    for top in [500, 1100] {
        let knot = GrayImage::from_pixel(32, 32, Luma([12]));
        imageops::overlay(&mut photo, &knot, i64::from(page.width()) + 600, top);
    }
    let desk = class_of(&NAMES);
    desk.picture("a.png", &photo);
    let scan = desk.run("scan class a.png --format json").json();
    assert_eq!((&scan["students"][0]["student"], &scan["unread"]), (&json!("Mei"), &json!([])));
}

#[cfg(feature = "serve")]
mod in_the_app {
    use super::*;
    use crate::support::http::App;

    fn assigned() -> (Desk, App, String) {
        let desk = Desk::with("sheet.yaml", sheet());
        let app = App::start(&desk.path(""));
        app.add_class(&NAMES);
        let assignment = app.assign(&[("from", "sheet.yaml"), ("layout", "grid")]);
        (desk, app, assignment)
    }

    fn upload(app: &App, assignment: &str, photo: GrayImage) -> String {
        app.teacher.upload(&format!("{assignment}/photos"), &[], &[("a.png", &as_png(photo))]).ok()
    }

    #[test]
    fn a_page_that_is_sent_again_or_to_another_assignment_is_called_so() {
        let (_desk, app, assignment) = assigned();
        assert!(!upload(&app, &assignment, pages().marked(0, RIGHT)).contains("read before"));
        assert_has(&upload(&app, &assignment, pages().marked(0, RIGHT)), &["read before", "Mei"]);
        let other = app.assign(&[("from", "palace"), ("layout", "grid")]);
        upload(&app, &other, pages().marked(1, RIGHT));
        assert_has(&app.teacher.get(&other).plain(), &["It belongs to “Week 2”"]);
    }

    #[test]
    fn the_note_on_an_unread_page_names_who_is_missing_and_goes_when_it_is_in() {
        let (_desk, app, assignment) = assigned();
        upload(&app, &assignment, photo_with_a_hidden_code());
        let page = app.teacher.get(&assignment).ok();
        let note = crate::support::http::between(&page, "note row unread", "</div>");
        assert_has(note, &["pointed-out", "Sam"]);
        upload(&app, &assignment, pages().marked(3, RIGHT));
        assert!(!app.teacher.get(&assignment).ok().contains("note row unread"));
    }

    #[test]
    fn two_photos_that_differ_are_both_shown_under_the_words_of_the_page() {
        let (_desk, app, assignment) = assigned();
        upload(&app, &assignment, pages().marked(0, RIGHT));
        upload(&app, &assignment, pages().marked(0, &RIGHT.replace("1=no", "1=yes")));
        let doubts = app.teacher.get(&format!("{assignment}/doubts")).ok();
        assert_eq!(doubts.matches("loading=\"lazy\"").count(), 2);
        assert_has(&doubts, &[">Can go</button>", ">Cannot go</button>"]);
    }
}
