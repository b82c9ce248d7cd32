//! `find`: where do these pieces stand, where do they start a game, where is a palace, or who
//! has crossed the river?

use std::fmt;

use super::{
    Asks, Facts, Fields, Form, FormValue, Judge, Medium, Scene, Solution, Task, points_where,
};
use crate::base::catalog::Fillers;
use crate::base::diagnostic::{FileProblem, Phrase};
use crate::base::words::{Choice, comparable};
use crate::sheet::SheetProblem;
use crate::sheet::sentences::Explainer;
use crate::xiangqi::notation::{read_name, set_off_characters};
use crate::xiangqi::rules::{Kind, Piece, Point, Position, Record, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Find {
    Piece(Named),
    Home(Named),
    Palace(Side),
    Crossed(Side),
}

/// `red horse`, or `horse` for those of either side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Named {
    pub(crate) side: Option<Side>,
    pub(crate) kind: Kind,
}

pub(super) const FORM: Form = Form {
    about: "Where do pieces stand or start, where is the palace, or who has crossed the river?",
    example: "{piece: red horse}",
    keys: &["piece", "home", "palace", "crossed", "expect", "slot"],
    one_of: &["piece", "home", "palace", "crossed"],
    read: |fields| {
        let given = Vec::from_iter(FORM.one_of.iter().copied().filter(|key| fields.has(key)));
        let find = match given[..] {
            [one, other, ..] => {
                return fields.fail(other, SheetProblem::BothKeys { one, other }.into());
            }
            ["piece"] => Find::Piece(Named::read(fields, "piece")?),
            ["home"] => Find::Home(Named::read(fields, "home")?),
            ["palace"] => Find::Palace(fields.side("palace")?),
            ["crossed"] => Find::Crossed(fields.side("crossed")?),
            _ => return fields.fail("piece", SheetProblem::NothingToFind.into()),
        };
        Some(vec![Task::Find(find)])
    },
    ..Form::POINTS
};

impl Named {
    fn read(fields: &mut dyn Fields, key: &'static str) -> Option<Self> {
        let text = fields.text(key, "red horse")?;
        let typed = set_off_characters(&comparable(&text).replace(['-', '_'], " "));
        let found = read_name(typed.split_whitespace()).map(|(side, kind)| Self { side, kind });
        if found.is_none() {
            let sides = [None, Some(Side::Red), Some(Side::Black)].into_iter();
            let all = sides.flat_map(|side| Kind::ALL.iter().map(move |&kind| Self { side, kind }));
            let names: Vec<String> = all.map(|it| it.to_string()).collect();
            let fix = Phrase::suggest(&text, names.iter().map(String::as_str));
            fields.fail(key, FileProblem::UnknownValue { text: text.into(), fix }.into());
        }
        found
    }

    pub(crate) fn name(self, explainer: Explainer<'_>) -> &str {
        explainer.words.word(self.side.map_or("kind", Side::code), self.kind.code())
    }

    fn covers(self, piece: Piece) -> bool {
        piece.kind == self.kind && self.side.is_none_or(|side| side == piece.side)
    }

    fn starts_on(self, point: Point) -> bool {
        let (rank, files): (i32, &[i32]) = match self.kind {
            Kind::General => (0, &[4]),
            Kind::Advisor => (0, &[3, 5]),
            Kind::Elephant => (0, &[2, 6]),
            Kind::Horse => (0, &[1, 7]),
            Kind::Chariot => (0, &[0, 8]),
            Kind::Cannon => (2, &[1, 7]),
            Kind::Soldier => (3, &[0, 2, 4, 6, 8]),
        };
        point.rank_for(self.side.unwrap_or(point.half())) == rank && files.contains(&point.file())
    }
}

impl fmt::Display for Named {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.side.iter().try_for_each(|side| write!(f, "{} ", side.code()))?;
        f.write_str(self.kind.code())
    }
}

impl Find {
    /// Its key and value in a worksheet file.
    pub(crate) fn entry(self) -> (&'static str, String) {
        match self {
            Self::Piece(named) => ("piece", named.to_string()),
            Self::Home(named) => ("home", named.to_string()),
            Self::Palace(side) => ("palace", side.code().to_owned()),
            Self::Crossed(side) => ("crossed", side.code().to_owned()),
        }
    }

    fn catalog_key(self) -> String {
        format!("find-{}", self.entry().0)
    }

    fn includes(self, position: &Position, point: Point) -> bool {
        match self {
            Self::Piece(named) => position.at(point).is_some_and(|piece| named.covers(piece)),
            Self::Home(named) => named.starts_on(point),
            Self::Palace(side) => point.in_palace(side),
            Self::Crossed(side) => {
                point.half() != side && position.at(point).is_some_and(|piece| piece.side == side)
            }
        }
    }

    /// A sentence that may name what is sought, and some points.
    fn say(self, explainer: Explainer, section: &str, key: &str, points: &str) -> String {
        let name = match self {
            Self::Piece(it) | Self::Home(it) => it.name(explainer),
            Self::Palace(side) | Self::Crossed(side) => explainer.side(side),
        };
        let fillers: &Fillers =
            &[("piece", &name), ("side", &name), ("point", &points), ("points", &points)];
        explainer.words.say(section, key, fillers)
    }
}

impl Asks for Find {
    fn needs_pieces(&self) -> bool {
        matches!(self, Self::Piece(_) | Self::Crossed(_))
    }

    fn signature(&self) -> String {
        let (key, value) = self.entry();
        format!("{key} {value}")
    }

    fn given(&self) -> Facts {
        let (key, value) = self.entry();
        vec![(key, FormValue::Text(value))]
    }

    fn solve_by(&self, position: &Position, _: Judge) -> Solution {
        points_where(|point| self.includes(position, point))
    }

    fn ask(&self, explainer: Explainer, _: &Position) -> String {
        self.say(explainer, "ask", &self.catalog_key(), "")
    }

    fn ask_briefly(&self, explainer: Explainer, _: &Position, medium: Medium) -> Option<String> {
        Some(self.say(explainer, "ask", &medium.key(&self.catalog_key()), ""))
    }

    fn why(&self, explainer: Explainer, position: &Position) -> Vec<String> {
        let points = self.solve(position).points();
        let key = match (self, points.is_empty()) {
            (Self::Crossed(_), true) => "find-none-crossed".to_owned(),
            (_, true) => "find-none".to_owned(),
            (_, false) => self.catalog_key(),
        };
        vec![self.say(explainer, "why", &key, &explainer.words.list(points))]
    }

    fn hint(&self, explainer: Explainer, _: &Position) -> String {
        explainer.words.word("hint", &self.catalog_key()).to_owned()
    }

    fn probe(
        &self,
        explainer: Explainer,
        position: &Position,
        point: Point,
    ) -> (String, Option<Record>) {
        let key = match (self, self.includes(position, point)) {
            (Self::Crossed(side), false)
                if position.at(point).is_some_and(|it| it.side == *side) =>
            {
                "point-not-crossed"
            }
            (Self::Piece(_) | Self::Crossed(_), _) => {
                return (explainer.on_point(position, point, "point-holds"), None);
            }
            (Self::Home(_), true) => "point-home",
            (Self::Home(_), false) => "point-not-home",
            (Self::Palace(_), true) => "point-in-palace",
            (Self::Palace(_), false) => "point-outside-palace",
        };
        (self.say(explainer, "practice", key, &point.to_string()), None)
    }

    fn reveal(&self, scene: &mut Scene, _: usize) {
        scene.tick(self.solve(scene.position));
    }
}
