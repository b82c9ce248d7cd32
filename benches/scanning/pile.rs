//! Takes each printed page through a child's hands and a device, and records the truth.

use std::fs;
use std::path::Path;

use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use crate::chance::Chance;
use crate::child::{self, Answer};
use crate::classes::{self, Class, Recipe};
use crate::hand::Hand;
use crate::paper::{self, Sheet};
use crate::profiles::{Device, FOUR, PILE, PROFILES, Profile, SOFT, Wear};
use crate::raster::{Raster, Xy};
use crate::spread::Spread;
use crate::tools::{self, Format};
use crate::{Fallible, scanner};

/// Pages that are never handed in, so that a page given to the wrong student shows.
const WITHHELD: f32 = 0.04;

#[derive(Serialize, Deserialize)]
pub struct Picture {
    pub file: String,
    pub profile: String,
    pub student: String,
    pub page: u32,
    pub pen: String,
    pub answers: Vec<Answer>,
    /// Another page lies on it, so it need not be read.
    pub is_covered: bool,
}

#[derive(Serialize, Deserialize)]
pub struct Truth {
    pub seed: u64,
    pub students: usize,
    pub pictures: Vec<Picture>,
}

/// Writes a class's `sheets/`, `pictures/` and, last, `truth.json`.
pub fn make(recipe: Recipe, students: usize, seed: u64, folder: &Path) -> Fallible<()> {
    let (folder_of_pictures, name) = (folder.join("pictures"), recipe.0);
    let together = if name.starts_with("four") || name.starts_with("soft") {
        4
    } else if name.starts_with("pile") {
        2
    } else {
        1
    };
    let class = classes::print(recipe, students * together, seed, folder)?;
    let mut chance = Chance::new(seed, class.name);
    let first = chance.below(PROFILES.len());
    let mut handed_in = class.filled_pages();
    handed_in.retain(|_| !chance.odds(WITHHELD));
    let pictures =
        handed_in.par_chunks_exact(together).enumerate().map(|(turn, pages)| match pages {
            [page] => {
                let profile = &PROFILES[(first + turn) % PROFILES.len()];
                Ok(vec![picture(&class, *page, profile, seed, &folder_of_pictures)?])
            }
            _ => photo_of_several(&class, pages, seed, &folder_of_pictures),
        });
    let truth = Truth {
        seed,
        students,
        pictures: pictures.collect::<Fallible<Vec<_>>>()?.into_iter().flatten().collect(),
    };
    Ok(fs::write(folder.join("truth.json"), serde_json::to_vec(&truth)?)?)
}

impl Class {
    pub fn filled_pages(&self) -> Vec<usize> {
        (0..self.pages.len()).filter(|index| !self.pages[*index].boxes.is_empty()).collect()
    }
}

/// Saves a picture of one page of the class's PDF in `folder`.
pub fn picture(
    class: &Class,
    index: usize,
    profile: &Profile,
    seed: u64,
    folder: &Path,
) -> Fallible<Picture> {
    let (page, wear) = (&class.pages[index], profile.wear);
    let student = page.student.clone().unwrap_or_default();
    let hand = Hand::any(&mut Chance::new(seed, &format!("{} {student}", class.name)));
    let chance = &mut Chance::new(seed, &format!("{} {index}", class.name));
    let (dpi, colour) = match &profile.device {
        Device::Scanner { dpi, colour, .. } => ((dpi * 1.25).clamp(200.0, 300.0) as u32, *colour),
        Device::Phone(camera) => (if camera.framing.pixels > 3000.0 { 300 } else { 200 }, true),
    };
    let mut paper = tools::rasterise(&class.pdf, index, dpi, colour)?;
    let bilevel = profile.format == Format::Fax;
    let may_be_faint = !bilevel && wear != Wear::CopiedAfter;
    let (ink, answers) = child::answer(page, &paper, &hand, may_be_faint, chance);

    paper::print(&mut paper, chance);
    let copies = if let Wear::Copied(copies) = wear { copies } else { 0 };
    let threshold = chance.between(0.56, 0.78);
    (0..copies).for_each(|_| paper::photocopy(&mut paper, threshold, chance));
    ink.iter().for_each(|(pen, stroke)| pen.draw(stroke, &mut paper, chance));
    // A teacher who sees that the pencil has not come out sets the machine darker.
    let threshold = chance.between(0.55, 0.75).max(hand.pen.least_threshold());
    let corner = chance.below(4);
    match wear {
        Wear::CopiedAfter => paper::photocopy(&mut paper, threshold, chance),
        Wear::ShowThrough => {
            paper::show_through(&mut paper, &back(class, index, &hand, chance)?, chance)
        }
        Wear::Stapled => paper::staple(&mut paper, corner, chance),
        _ => {}
    }
    let scale = if wear == Wear::Shrunk { 0.94 } else { 1.0 };
    let mut sheet = Sheet::new(paper, scale, f32::from(copies + 1), chance);
    if wear == Wear::Torn {
        sheet.tear(corner, chance);
    }
    let taken = match &profile.device {
        Device::Scanner { dpi, skew, .. } => {
            scanner::scan(&sheet, *dpi, *skew, bilevel.then_some(threshold), chance)
        }
        Device::Phone(camera) => {
            let round = [Xy(-5.0, -5.0), Xy(5.0, -5.0), Xy(-5.0, 5.0), Xy(5.0, 5.0)];
            let boxes: Vec<Xy> =
                page.boxes.iter().flat_map(|it| round.map(|by| it.centre() + by)).collect();
            camera.photograph(
                Spread::of_one(sheet),
                (wear == Wear::OutOfFrame).then_some((corner, &boxes)),
                chance,
            )
        }
    };
    let file = format!("{}-{:03}.{}", profile.name, index + 1, profile.format.extension());
    fs::create_dir_all(folder)?;
    tools::save(&taken, profile.format, &folder.join(&file))?;
    let (profile, pen) = (profile.name.to_owned(), hand.pen.name.to_owned());
    Ok(Picture {
        file,
        profile,
        student,
        page: page.page.unwrap_or(0),
        pen,
        answers,
        is_covered: false,
    })
}

/// Saves one photo: of two pages in a pile, or of four side by side.
pub fn photo_of_several(
    class: &Class,
    pages: &[usize],
    seed: u64,
    folder: &Path,
) -> Fallible<Vec<Picture>> {
    let is_pile = pages.len() == 2;
    let (profile, camera) = match class.name {
        _ if is_pile => ("photo-pile", &PILE),
        name if name.starts_with("soft") => ("photo-four-soft", &SOFT),
        _ => ("photo-four", &FOUR),
    };
    let file = format!("{profile}-{:03}.jpg", pages[0] + 1);
    let chance = &mut Chance::new(seed, &format!("{} {file}", class.name));
    let (mut sheets, mut pictures) = (Vec::new(), Vec::new());
    for (place, index) in pages.iter().enumerate() {
        let (page, hand) = (&class.pages[*index], Hand::any(chance));
        let mut paper = tools::rasterise(&class.pdf, *index, 200, true)?;
        let (ink, answers) = child::answer(page, &paper, &hand, true, chance);
        paper::print(&mut paper, chance);
        ink.iter().for_each(|(pen, stroke)| pen.draw(stroke, &mut paper, chance));
        sheets.push(Sheet::new(paper, 1.0, 1.0, chance));
        pictures.push(Picture {
            file: file.clone(),
            profile: profile.to_owned(),
            student: page.student.clone().unwrap_or_default(),
            page: page.page.unwrap_or(0),
            pen: hand.pen.name.to_owned(),
            answers,
            is_covered: is_pile && place > 0,
        });
    }
    let spread = match is_pile {
        true => Spread::piled(sheets.remove(0), sheets.remove(0), chance),
        false => Spread::side_by_side(sheets, chance),
    };
    fs::create_dir_all(folder)?;
    tools::save(&camera.photograph(spread, None, chance), Format::Jpeg(90), &folder.join(&file))?;
    Ok(pictures)
}

/// Another page, with answers of its own, for the other side of the paper.
fn back(class: &Class, index: usize, hand: &Hand, chance: &mut Chance) -> Fallible<Raster> {
    let other = (index ^ 1).min(class.pages.len() - 1);
    let mut back = tools::rasterise(&class.pdf, other, 100, false)?;
    let (ink, _) = child::answer(&class.pages[other], &back, hand, false, chance);
    ink.iter().for_each(|(pen, stroke)| pen.draw(stroke, &mut back, chance));
    Ok(back)
}
