//! Building `find` questions.

use super::Level;
use super::draft::Draft;
use crate::base::words::Choice;
use crate::sheet::question::{Asks, Find, Named, Task};
use crate::xiangqi::referee::Board;
use crate::xiangqi::rules::{Kind, Piece, Point, Position, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(super) enum Sought {
    /// One side's pieces, among other kinds.
    Kind,
    /// One side's pieces, beside the other side's of that kind.
    Colour,
    BothSides,
    Home,
    Palace,
}

impl Sought {
    /// Homes and palaces have only two answers each, so they come seldom.
    pub(super) fn cycle(piece: Kind, level: Level) -> impl Iterator<Item = Self> {
        (0..12).map(move |turn| match (turn, piece) {
            (1, Kind::General) | (7, Kind::Advisor) => Self::Palace,
            (2, _) => Self::Home,
            (8, _) if level > Level::Starter => Self::Home,
            (4 | 6 | 10, _) if level > Level::Starter => Self::BothSides,
            _ if turn % 2 == 1 => Self::Colour,
            _ => Self::Kind,
        })
    }
}

pub(super) fn build(draft: &mut Draft, kind: Kind, sought: Sought, extras: usize) -> Option<Task> {
    let (side, own) = (draft.side, Named { side: Some(draft.side), kind });
    let find = match sought {
        Sought::Home => {
            set_up_others(draft, kind, extras);
            Find::Home(own)
        }
        Sought::Palace => {
            let inside = draft.put_mover(kind)?;
            draft.add_bystanders(extras, inside, &[]);
            Find::Palace(side)
        }
        Sought::Kind | Sought::Colour | Sought::BothSides => {
            let first = draft.put_mover(kind)?;
            for _ in 0..draft.dice.below(kind.supply().min(3)) {
                draft.put_mover(kind);
            }
            let others = Kind::ALL.iter().copied().filter(|it| *it != kind && draft.is_extra(*it));
            let others = Vec::from_iter(others.filter(|_| sought == Sought::Kind));
            let decoy = draft.dice.pick(others.into_iter()).map(|other| Piece::new(side, other));
            draft.put_anywhere(decoy.unwrap_or(Piece::new(side.other(), kind)))?;
            draft.add_bystanders(extras, first, &[]);
            Find::Piece(Named { side: own.side.filter(|_| sought != Sought::BothSides), kind })
        }
    };
    (!Board::new(draft.position.clone(), draft.side).generals_face()).then_some(Task::Find(find))
}

fn homes(piece: Piece) -> Vec<Point> {
    let named = Named { side: Some(piece.side), kind: piece.kind };
    Find::Home(named).solve(&Position::default()).points().into_iter().collect()
}

/// Puts some other pieces on their starting points. Above easy, the piece itself has left home, for
/// a child who circles where it stands.
fn set_up_others(draft: &mut Draft, kind: Kind, extras: usize) {
    let sought = Piece::new(draft.side, kind);
    let pieces =
        [Side::Red, Side::Black].map(|side| Kind::ALL.iter().map(move |it| Piece::new(side, *it)));
    let others = pieces.into_iter().flatten().filter(|it| *it != sought);
    let others = others.filter(|it| it.kind == kind || draft.is_extra(it.kind));
    let mut places =
        Vec::from_iter(others.flat_map(|it| homes(it).into_iter().map(move |point| (point, it))));
    draft.dice.shuffle(&mut places);
    for (point, piece) in places.into_iter().take(extras + 1 + draft.dice.below(2)) {
        draft.put(point, piece);
    }
    if draft.piece_limits.level > Level::Easy {
        let homes = homes(sought);
        let away = Point::all().filter(|it| sought.can_stand_on(*it) && !homes.contains(it));
        draft.dice.pick(away).map(|point| draft.put(point, sought));
    }
}
