//! A child answers a page at random, and now and then makes a mess of a question.

use std::f32::consts::TAU;

use serde::{Deserialize, Serialize};

use crate::chance::Chance;
use crate::classes::{Page, Place};
use crate::hand::Hand;
use crate::ink::{Pen, Stroke};
use crate::raster::{Raster, Xy, luma};

const UNCLEAN: f32 = 1.0 / 8.0;
const BLANK: f32 = 0.06;

/// What the child meant, and how it was shown.
#[derive(Serialize, Deserialize)]
pub struct Answer {
    pub label: String,
    /// The question has a board to circle on.
    pub circled: bool,
    /// The choices, sorted; a blank has none.
    pub meant: Vec<String>,
    pub mark: String,
    pub clean: bool,
}

struct Child<'a> {
    hand: &'a Hand,
    printed: &'a Raster,
    /// False where a threshold would leave nothing of a faint mark for anyone to read.
    may_be_faint: bool,
    chance: &'a mut Chance,
    ink: Vec<(Pen, Stroke)>,
}

/// The ink for a page, which is not yet drawn, and the truth about it.
pub fn answer(
    page: &Page,
    printed: &Raster,
    hand: &Hand,
    may_be_faint: bool,
    chance: &mut Chance,
) -> (Vec<(Pen, Stroke)>, Vec<Answer>) {
    let mut child = Child { hand, printed, may_be_faint, chance, ink: Vec::new() };
    let questions: Vec<&[Place]> = page.boxes.chunk_by(|a, b| a.label == b.label).collect();
    let (mut answers, mut messes) = (Vec::new(), Vec::new());
    for places in &questions {
        let (points, boxes): (Vec<&Place>, Vec<&Place>) =
            places.iter().partition(|it| it.is_point());
        let (mut clean, start) = (!child.chance.odds(UNCLEAN), child.ink.len());
        let (mark, mut meant) = match clean {
            true if child.chance.odds(BLANK) => ("blank", Vec::new()),
            true if points.is_empty() || (!boxes.is_empty() && child.chance.odds(0.1)) => {
                child.tick(&boxes)
            }
            true => child.circle(&points),
            false if points.is_empty() => child.tick_badly(&boxes),
            false => child.circle_badly(&points, &boxes),
        };
        if !clean {
            messes.extend(child.ink[start..].iter().flat_map(|it| it.1.clone()));
        }
        // To circle the piece that is asked about is no answer, and alone it is no clean one.
        let marked = meant.len();
        meant.retain(|it| !it.is_asked_about);
        clean &= marked == 0 || !meant.is_empty();
        let mut meant: Vec<String> = meant.iter().map(|it| it.choice.clone()).collect();
        meant.sort();
        let (label, circled) = (places[0].label.clone(), !points.is_empty());
        answers.push(Answer { label, circled, meant, mark: mark.to_owned(), clean });
    }
    for (answer, places) in answers.iter_mut().zip(questions).filter(|it| it.0.clean) {
        if places.iter().any(|place| messes.iter().any(|it| place.holds(*it))) {
            answer.clean = false;
            answer.mark += ", and a neighbour's mess";
        }
    }
    (child.ink, answers)
}

type Marked<'p> = (&'static str, Vec<&'p Place>);

impl Child<'_> {
    fn write(&mut self, strokes: impl IntoIterator<Item = Stroke>) {
        self.ink.extend(strokes.into_iter().map(|stroke| (self.hand.pen, stroke)));
    }

    /// Makes the ink from `start` on faint.
    fn lighten(&mut self, start: usize) {
        let pen = self.hand.pen.lightly(self.chance.between(0.13, 0.2));
        self.ink[start..].iter_mut().for_each(|it| it.0 = pen);
    }

    fn rub_out(&mut self, strokes: Vec<Stroke>) {
        let ghost = self.hand.pen.lightly(self.chance.between(0.05, 0.16));
        for stroke in strokes {
            self.ink.extend([(ghost.smudge(), stroke.clone()), (ghost, stroke)]);
        }
    }

    fn tick<'p>(&mut self, boxes: &[&'p Place]) -> Marked<'p> {
        let chosen = self.chance.pick(boxes);
        let (shape, strokes) = self.hand.mark(chosen.centre(), chosen.w, self.chance);
        self.write(strokes);
        (shape, vec![chosen])
    }

    fn tick_badly<'p>(&mut self, boxes: &[&'p Place]) -> Marked<'p> {
        let (hand, chosen) = (self.hand, self.chance.pick(boxes));
        let mut others: Vec<Xy> =
            boxes.iter().filter(|it| it.choice != chosen.choice).map(|it| it.centre()).collect();
        let (centre, other) = (chosen.centre(), self.chance.pick(&others));
        let (_, mut right) = hand.mark(centre, chosen.w, self.chance);
        let (_, wrong) = hand.mark(other, chosen.w, self.chance);
        let (start, mess) = (self.ink.len(), self.chance.below(7));
        let mark = match mess {
            0 => {
                self.write(wrong);
                "two boxes"
            }
            1 if hand.pen.rubs_out() => {
                self.rub_out(wrong);
                "rubbed out"
            }
            2 if self.may_be_faint => "faint",
            3 => {
                right.push(hand.stray(other, self.chance));
                "stray stroke"
            }
            4 => {
                right = vec![hand.ring(centre, self.chance.between(3.8, 5.5), self.chance)];
                "box circled"
            }
            5 => {
                // The nearest box, of those up and to the right if there are any.
                let cost = |it: &Xy| (*it - centre - Xy(4.0, -3.0)).length();
                others.sort_by(|a, b| cost(a).total_cmp(&cost(b)));
                let end = others[0] + Xy(self.chance.about(2.0), self.chance.between(-2.5, -0.5));
                let back = if end.0 < centre.0 - 4.0 { 2.0 } else { -2.0 };
                let corners = [centre + Xy(back, -0.8), centre + Xy(back / 4.0, 1.8), end];
                right = vec![hand.line(&corners, self.chance)];
                "long tail"
            }
            _ => {
                self.write(wrong);
                right.push(hand.scribble(other, chosen.w * 0.6, self.chance));
                "scribbled out"
            }
        };
        self.write(right);
        if mark == "faint" {
            self.lighten(start);
        }
        (mark, vec![chosen])
    }

    /// Whether something is printed all round a point, between its lines.
    fn has_piece(&self, point: &Place) -> bool {
        let dark = |ray: &usize| {
            let along = Xy::polar(point.w, (*ray as f32 + 0.5) * TAU / 8.0);
            (30..50)
                .any(|it| luma(self.printed.at(point.centre() + along * (it as f32 / 100.0))) < 0.7)
        };
        (0..8).filter(dark).count() >= 7
    }

    fn ring(&mut self, point: &Place) -> Vec<Stroke> {
        self.hand.circle(point.centre(), point.w, self.has_piece(point), self.chance)
    }

    /// Some points, with more neighbours and pieces among them than chance alone would give.
    fn circle<'p>(&mut self, points: &[&'p Place]) -> Marked<'p> {
        let pieces: Vec<&Place> = points.iter().copied().filter(|it| self.has_piece(it)).collect();
        let from = if !pieces.is_empty() && self.chance.odds(0.4) { &pieces } else { points };
        let mut chosen = vec![self.chance.pick(from)];
        for _ in 1..self.chance.pick(&[1, 1, 1, 2, 2, 3, 3, 4, 5, 6, 8, 10]) {
            let last = chosen[chosen.len() - 1].centre();
            let beside = |it: &&Place| (0.5..1.1).contains(&((it.centre() - last).length() / it.w));
            let near: Vec<&Place> = from.iter().copied().filter(beside).collect();
            let from = if !near.is_empty() && self.chance.odds(0.45) { &near } else { from };
            let next = self.chance.pick(from);
            if chosen.iter().all(|it| it.choice != next.choice) {
                chosen.push(next);
            }
        }
        let rings: Vec<Stroke> = chosen.iter().flat_map(|it| self.ring(it)).collect();
        self.write(rings);
        let on_pieces = chosen.iter().any(|it| self.has_piece(it));
        (if on_pieces { "circled pieces" } else { "circled points" }, chosen)
    }

    fn circle_badly<'p>(&mut self, points: &[&'p Place], boxes: &[&'p Place]) -> Marked<'p> {
        let (hand, (_, mut chosen)) = (self.hand, self.circle(points));
        let unused = |it: &&Place| chosen.iter().all(|chosen| chosen.choice != it.choice);
        let free: Vec<&Place> =
            points.iter().copied().filter(unused).filter(|it| !self.has_piece(it)).collect();
        let extra = self.chance.pick(&free);
        let (centre, gap, ring) = (extra.centre(), extra.w, self.ring(extra));
        let (mark, meant, strokes) = match self.chance.below(9) {
            0 if !boxes.is_empty() => {
                ("circles and none", false, hand.mark(boxes[0].centre(), boxes[0].w, self.chance).1)
            }
            1 if hand.pen.rubs_out() => {
                self.rub_out(ring);
                ("rubbed out", false, Vec::new())
            }
            2 if self.may_be_faint => ("faint", true, ring),
            3 => ("stray stroke", false, vec![hand.stray(centre, self.chance)]),
            4 => {
                let dot = [0.3, 0.6, 0.9].map(|radius| hand.ring(centre, radius, self.chance));
                ("dot for a circle", true, dot.to_vec())
            }
            5 => ("cross for a circle", true, hand.shape("cross", centre, gap * 0.7, self.chance)),
            6 => {
                let beside =
                    |it: &&Place| (0.5..1.1).contains(&((it.centre() - centre).length() / gap));
                let near: Vec<&Place> = points.iter().copied().filter(beside).collect();
                let way =
                    (self.chance.pick(&near).centre() - centre) * self.chance.between(0.38, 0.5);
                ("between points", true, hand.circle(centre + way, gap, false, self.chance))
            }
            7 => (
                "scribbled out",
                false,
                [ring, vec![hand.scribble(centre, gap * 0.55, self.chance)]].concat(),
            ),
            _ => {
                let cross = hand.shape("cross", centre, gap * 1.1, self.chance);
                ("crossed out", false, [ring, cross].concat())
            }
        };
        let start = self.ink.len();
        self.write(strokes);
        if mark == "faint" {
            self.lighten(start);
        }
        chosen.extend(meant.then_some(extra));
        (mark, chosen)
    }
}
