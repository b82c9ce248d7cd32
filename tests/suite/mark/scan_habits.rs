//! Pages as children, teachers and their desks leave them. Places are in millimetres, on the first
//! saved page: question 1's Yes box is at (182, 106), and the numeral 2 of question 5 at (191.5, 238.5).

use std::f32::consts::TAU;

use image::{DynamicImage, RgbImage, imageops};
use serde_json::{Value, json};

use crate::mark::scan::{MEI, OMAR, RIGHT, desk, marked};
use crate::support::paper::{PENCIL, Xy, draw, on_a_desk, ring, tick};

const FILE_A: f32 = 112.8;
const RANK_0: f32 = 191.2;
const YES_BOXES: [Xy; 4] = [(182.0, 106.0), (86.5, 165.0), (86.5, 176.0), (86.5, 187.0)];

fn page(marks: &str) -> RgbImage {
    DynamicImage::from(marked(MEI[0], marks)).into()
}

fn blot(picture: &mut RgbImage, colour: [u8; 3], (x, y): Xy, radius: f32) {
    (0..=20)
        .for_each(|step| ring(picture, colour, (x + 3.0, y + 3.0), radius * step as f32 / 20.0));
}

fn scanned(picture: impl Into<DynamicImage>) -> Value {
    let desk = desk();
    picture.into().save(desk.path("a.png")).unwrap();
    desk.run("scan week1 a.png --format json").json()
}

fn doubts(picture: RgbImage) -> Value {
    scanned(picture)["students"][0]["doubtful"].clone()
}

#[test]
fn a_page_on_a_pile_is_its_own_childs_and_the_one_beneath_is_listed() {
    let [beneath, on_top] = [marked(MEI[0], "1=yes"), marked(OMAR[0], "1=no")];
    let scan = scanned(on_a_desk(&[(beneath, 40, 30), (on_top, 30, 240)], (1400, 1960)));
    let read = scan["students"]
        .as_array()
        .unwrap()
        .iter()
        .map(|it| json!([it["student"], it["answers"]["1"]]));
    assert_eq!(Value::from_iter(read), json!([["Omar", "no"]]));
    assert!(scan["unread"][0]["why"].as_str().unwrap().contains("`Mei"));
}

#[test]
fn two_pages_in_one_picture_are_both_read_any_way_up() {
    let pages = [
        (marked(MEI[0], RIGHT), 20, 20),
        (imageops::rotate180(&marked(OMAR[0], "1=yes")), 1320, 60),
    ];
    let scan = scanned(on_a_desk(&pages, (2650, 1830)));
    assert_eq!(json!([0, 1].map(|it| &scan["students"][it]["answers"]["1"])), json!(["no", "yes"]));
    assert_eq!(scan["unread"], json!([]));
}

#[test]
fn a_mark_on_the_word_or_the_numeral_is_no_blank() {
    let mut picture = page("2A=no 2B=yes 2C=yes");
    ring(&mut picture, PENCIL, (185.0, 102.0), 3.8);
    tick(&mut picture, (191.0, 238.5));
    assert_eq!(doubts(picture), json!(["1", "5"]));
}

#[test]
fn a_ring_in_the_teachers_red_is_not_the_childs() {
    let mut picture = page(RIGHT);
    ring(&mut picture, [220, 30, 40], (143.5, 141.0), 3.6);
    assert_eq!(doubts(picture), json!(["3"]));
}

#[test]
fn yellow_crayon_is_ink_in_a_mirror_too() {
    let mut picture = page("");
    YES_BOXES.iter().for_each(|it| blot(&mut picture, [255, 225, 40], *it, 2.5));
    let answers = &scanned(imageops::flip_horizontal(&picture))["students"][0]["answers"];
    assert_eq!(
        json!(["1", "2A", "2B", "2C"].map(|it| &answers[it])),
        json!(["yes", "yes", "yes", "yes"])
    );
}

#[test]
fn crosses_among_ticks_in_the_yes_column_may_mean_no() {
    let mut picture = page("1=yes 2A=yes");
    YES_BOXES[2..].iter().for_each(|it| tick(&mut picture, *it));
    assert_eq!(doubts(picture), json!(["1", "2A"]));
}

#[test]
fn a_punched_hole_is_no_answer() {
    let mut picture = page("2A=no");
    blot(&mut picture, [60; 3], (193.0, 106.0), 2.8);
    assert_eq!(doubts(picture), json!(["1"]));
}

/// A point of question 3's board.
fn point(file: u8, rank: u8) -> Xy {
    (FILE_A + 7.5 * f32::from(file), RANK_0 - 7.5 * f32::from(rank))
}

#[test]
fn circles_are_read_as_people_draw_them() {
    // Oval, askew, off the point, left open or run over, and of many sizes.
    for (colour, first) in [([130; 3], 0), ([30, 40, 150], 1)] {
        let (mut picture, mut meant) = (page(""), Vec::new());
        for turn in 0..20_u8 {
            let (file, rank) = (2 * (turn % 4) + first, 4 + turn / 4);
            let ((x, y), any) =
                (point(file, rank), |salt: f32| (f32::from(turn + 20 * first) * salt).sin());
            let (radius, turns) = (3.0 + 1.0 * any(1.3), 1.08 + 0.22 * any(2.9));
            draw(&mut picture, colour, |t| {
                let angle = 3.0 * any(4.1) + t * turns * TAU;
                let far =
                    radius * (1.0 + 0.2 * any(5.7) * (2.0 * angle + any(0.7)).cos()) + 0.5 * t;
                (x + 0.7 * any(7.3) + far * angle.cos(), y + 0.7 * any(8.9) + far * angle.sin())
            });
            meant.push(format!("{}{rank}", char::from(b'a' + file)));
        }
        meant.sort();
        assert_eq!(scanned(picture)["students"][0]["answers"]["3"], json!(meant));
    }
}

#[test]
fn a_circle_that_is_crossed_out_pale_or_between_points_is_doubtful() {
    let (x, y) = point(6, 6);
    let [mut crossed, mut pale, mut between] = [(); 3].map(|()| page(RIGHT));
    ring(&mut crossed, PENCIL, (x, y), 3.0);
    for slope in [-8.0, 8.0] {
        draw(&mut crossed, PENCIL, |t| (x + 8.0 * (t - 0.5), y + slope * (t - 0.5)));
    }
    ring(&mut pale, [215; 3], (x, y), 3.0);
    ring(&mut between, PENCIL, (x + 3.6, y), 3.0);
    assert_eq!(json!([crossed, pale, between].map(doubts)), json!([["3"], ["3"], ["3"]]));
}

#[test]
fn a_tight_circle_round_a_box_is_no_blank_but_pinyin_is() {
    let mut picture = page("2B=yes");
    ring(&mut picture, PENCIL, (89.5, 168.0), 4.0);
    for x in [182.5, 193.5] {
        draw(&mut picture, [0; 3], |t| (x + 5.0 * t, 99.0 + 0.7 * (40.0 * t).sin()));
    }
    // The ring is also ink in the cell of the blank 2C.
    assert_eq!(doubts(picture), json!(["2A", "2C"]));
}
