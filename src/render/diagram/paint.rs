//! Draws a scene's marks. They are drawn before the pieces, so that none can cover one.

use super::arrows::{Arrow, HEAD_LENGTH};
use super::badges::{BADGE_RADIUS, Badge, Sign};
use super::canvas::{BLUE, Canvas, GREEN, INK, PAPER, RED};
use super::drawing::{Colour, Dashes, Figure, Font, Paint};
use super::geometry::{Xy, moved, rounded, through};
use super::marks::{Marks, RING_RADIUS, Tone};
use super::{ORIGIN, Surface};

impl Canvas {
    fn toned(&self, tone: Tone) -> Colour {
        self.colour(match tone {
            Tone::Asked => BLUE,
            Tone::Right => GREEN,
            Tone::Wrong => RED,
            Tone::Reply => INK,
        })
    }

    pub(super) fn marks(&mut self, marks: &Marks) {
        let radius_at = |at: Xy| if marks.covered.contains(&at) { RING_RADIUS } else { 14.0 };
        // A dashed arrow along a line of the board must not let that line show between its dashes.
        for arrow in marks.arrows.iter().filter(|it| dashes(it.tone).is_some()) {
            self.stroke(&through(&arrow.path), PAPER, 4.0);
        }
        marks.subjects.iter().for_each(|at| self.subject(*at, marks));
        marks.goals.iter().for_each(|at| self.goal(*at, radius_at(*at)));
        marks.rings.iter().for_each(|(at, tone)| self.ring(*at, radius_at(*at), *tone));
        marks.arrows.iter().for_each(|arrow| self.arrow(arrow));
        for (at, tone) in &marks.dots {
            self.circle(*at, 4.0, Paint::default().filled(self.toned(*tone)));
        }
        marks.legs.iter().for_each(|at| self.leg(*at));
        for Badge { at, tether, .. } in &marks.badges {
            if let Some(anchor) = tether {
                self.stroke(&through(&[*at, *anchor]), INK, 1.2);
            }
        }
        marks.badges.iter().for_each(|badge| self.badge(badge));
    }

    fn arrow(&mut self, arrow: &Arrow) {
        let colour = self.toned(arrow.tone);
        let dashes = dashes(arrow.tone);
        let mut shaft = arrow.path.clone();
        shaft.pop();
        shaft.push(moved(arrow.tip(), arrow.backward(), HEAD_LENGTH - 2.0));
        let width = if dashes.is_some() { 3.4 } else { 4.8 };
        self.path(through(&shaft), ORIGIN, 1.0, Paint { dashes, ..Paint::pen(colour, width) });
        // A reply's head is hollow, to tell it from a wrong move's where there is no colour.
        let fill = if arrow.tone == Tone::Reply { PAPER } else { colour };
        self.path(through(&arrow.head()) + "z", ORIGIN, 1.0, Paint::pen(colour, 1.6).filled(fill));
    }

    /// Marks the piece that a question is about, toward the corners, where no piece reaches.
    pub(super) fn subject(&mut self, at: Xy, marks: &Marks) {
        const CORNERS: &str = "M-21-11v-10h10m22 0h10v10m0 22v10h-10m-22 0h-10v-10";
        const POINTER_FROM_LEFT: &str = "M-13-13l-17-4.5 12.5-12.5z";
        const POINTER_FROM_RIGHT: &str = "M13-13l17-4.5-12.5-12.5z";
        let colour = self.toned(Tone::Asked);
        if self.look.surface == Surface::Plain {
            return self.path(CORNERS, at, 1.0, Paint::pen(colour, 3.6));
        }
        // Between two pieces, it would look like the head of an arrow from the other.
        let is_left_taken = !marks.leave_room((at.0 - 26.0, at.1 - 26.0), 6.0);
        let pointer = if is_left_taken { POINTER_FROM_RIGHT } else { POINTER_FROM_LEFT };
        self.path(pointer, at, 1.0, Paint::pen(colour, 1.6).filled(colour));
    }

    pub(super) fn goal(&mut self, at: Xy, radius: f32) {
        if self.look.surface != Surface::Plain {
            // On a piece, the star looks out from behind it.
            let aside = if radius < RING_RADIUS { 0.0 } else { 17.0 };
            return self.star((at.0 + aside, at.1 - aside));
        }
        let colour = self.toned(Tone::Asked);
        self.circle(at, radius, Paint::pen(colour, 3.0).filled(PAPER));
        self.circle(at, 6.0, Paint::default().filled(colour));
    }

    pub(super) fn ring(&mut self, at: Xy, radius: f32, tone: Tone) {
        self.circle(at, radius, Paint::pen(self.toned(tone), 3.6));
    }

    pub(super) fn leg(&mut self, at: Xy) {
        self.circle(at, 6.0, Paint::pen(self.toned(Tone::Right), 3.2).filled(PAPER));
    }

    fn badge(&mut self, Badge { sign, at, .. }: &Badge) {
        match sign {
            Sign::Text(text, tone) => {
                let mut colour = self.toned(*tone);
                if self.look.surface == Surface::Plain {
                    self.circle(*at, BADGE_RADIUS - 1.0, Paint::pen(colour, 2.0).filled(PAPER));
                } else {
                    let side = 2.0 * BADGE_RADIUS - 3.0;
                    let paint = Paint::default().filled(colour);
                    self.add(Figure::Box { at: rounded(*at), size: (side, side), paint });
                    colour = PAPER;
                }
                let size = [18.0, 14.0, 10.5][text.chars().count().clamp(1, 3) - 1];
                self.text(*at, text, size, Font::Bold, colour);
            }
            Sign::Tick => {
                self.circle(
                    *at,
                    BADGE_RADIUS - 1.0,
                    Paint::default().filled(self.toned(Tone::Right)),
                );
                self.path("M-5.5 0.5l4 4.5 7-9.5", *at, 1.0, Paint::pen(PAPER, 3.2));
            }
            Sign::Cross => {
                self.circle(*at, BADGE_RADIUS - 1.0, Paint::default().filled(PAPER));
                self.path(
                    "M-7-7l14 14m0-14l-14 14",
                    *at,
                    1.0,
                    Paint::pen(self.toned(Tone::Wrong), 4.4),
                );
            }
        }
    }
}

fn dashes(tone: Tone) -> Option<Dashes> {
    let is_dashed = matches!(tone, Tone::Wrong | Tone::Reply);
    is_dashed.then_some(Dashes { on: 6.0, off: 4.0, are_square: true })
}
