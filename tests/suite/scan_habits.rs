//! Pages as children, teachers and their desks leave them. Places are in millimetres, on the first
//! saved page: question 1's Yes box is at (182, 106), and the numeral 2 of question 5 at (191.5, 238.5).

use std::f32::consts::TAU;

use image::{DynamicImage, GrayImage, Luma, Rgb, RgbImage, imageops};
use serde_json::{Value, json};

use crate::scan::{MEI, OMAR, PIXELS_A_MILLIMETRE, RIGHT, desk, marked};

type Xy = (f32, f32);

const PENCIL: [u8; 3] = [70; 3];
const YES_BOXES: [Xy; 4] = [(182.0, 106.0), (86.5, 165.0), (86.5, 176.0), (86.5, 187.0)];

fn page(marks: &str) -> RgbImage {
    DynamicImage::from(marked(MEI[0], marks)).into()
}

fn draw(picture: &mut RgbImage, colour: [u8; 3], at: impl Fn(f32) -> Xy) {
    for (x, y) in (0..600).map(|step| at(step as f32 / 600.0)) {
        for nib in 0..9 {
            let [x, y] = [x, y].map(|it| (it * PIXELS_A_MILLIMETRE) as u32 - 1);
            let pixel = picture.get_pixel_mut(x + nib % 3, y + nib / 3);
            *pixel = Rgb([0, 1, 2].map(|it| pixel[it].min(colour[it])));
        }
    }
}

fn ring(picture: &mut RgbImage, colour: [u8; 3], (x, y): Xy, radius: f32) {
    draw(picture, colour, |t| (x + radius * (t * TAU).cos(), y + radius * (t * TAU).sin()));
}

fn blot(picture: &mut RgbImage, colour: [u8; 3], (x, y): Xy, radius: f32) {
    (0..=20)
        .for_each(|step| ring(picture, colour, (x + 3.0, y + 3.0), radius * step as f32 / 20.0));
}

fn tick(picture: &mut RgbImage, (x, y): Xy) {
    draw(picture, PENCIL, |t| (x + 1.0 + 1.2 * t, y + 3.0 + 1.8 * t));
    draw(picture, PENCIL, |t| (x + 2.2 + 2.2 * t, y + 4.8 - 3.8 * t));
}

fn scanned(picture: impl Into<DynamicImage>) -> Value {
    let desk = desk();
    picture.into().save(desk.path("a.png")).unwrap();
    desk.run("scan week1 a.png --format json").json()
}

fn doubts(picture: RgbImage) -> Value {
    scanned(picture)["students"][0]["doubtful"].clone()
}

fn on_a_desk(pages: &[(GrayImage, i64, i64)], (width, height): (u32, u32)) -> GrayImage {
    let mut picture = GrayImage::from_pixel(width, height, Luma([120]));
    pages.iter().for_each(|(page, x, y)| imageops::overlay(&mut picture, page, *x, *y));
    picture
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
