//! Building `read` questions.

use super::Level;
use super::draft::Draft;
use super::idea::Idea;
use crate::sheet::question::{Read, Task};
use crate::xiangqi::notation::Notation;
use crate::xiangqi::rules::{Kind, Move, Piece, Point};

/// What a reader of the move has to get right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(super) enum ReadingSkill {
    Forward,
    Backward,
    Sideways,
    /// A like piece stands on the file that counting from the wrong side reaches.
    WhichFile,
    /// A like piece shares the file, so the move names the front or the rear one.
    FrontOrRear,
}

impl ReadingSkill {
    pub(super) fn cycle(piece: Kind, level: Level) -> impl Iterator<Item = Self> + Clone {
        use ReadingSkill::*;
        let moves_straight = piece.slides() || matches!(piece, Kind::General | Kind::Soldier);
        let applies = move |reading: &Self| match reading {
            Forward => true,
            Backward => piece != Kind::Soldier,
            Sideways => moves_straight,
            WhichFile => piece != Kind::General,
            // Books tell two advisors or elephants apart in more than one way.
            FrontOrRear => level > Level::Easy && piece > Kind::Elephant,
        };
        [Forward, WhichFile, Backward, Sideways, FrontOrRear].into_iter().filter(applies)
    }
}

pub(super) fn build(
    draft: &mut Draft,
    kind: Kind,
    (reading, idea): (ReadingSkill, Idea),
    bystanders: usize,
) -> Option<Task> {
    let piece = Piece::new(draft.side, kind);
    let from = draft.put_mover(kind)?;
    let goes_right_way = |mv: &Move| {
        let forward = mv.displacement().1 * piece.side.forward();
        match reading {
            ReadingSkill::Forward => forward > 0,
            ReadingSkill::Backward => forward < 0,
            ReadingSkill::Sideways => forward == 0,
            ReadingSkill::WhichFile | ReadingSkill::FrontOrRear => true,
        }
    };
    draft.show(idea, kind, idea.moves(kind, from).filter(goes_right_way).collect())?;
    let mv = draft.shown[0].1;
    let twin_file = match reading {
        ReadingSkill::WhichFile => Some(8 - from.file()),
        ReadingSkill::FrontOrRear => Some(from.file()),
        _ => None,
    };
    if let Some(file) = twin_file {
        let places = Point::all().filter(|it| it.file() == file && piece.can_stand_on(*it));
        let place = draft.dice.pick(places)?;
        (draft.put(place, piece) && draft.shows_everything()).then_some(())?;
    }
    draft.add_bystanders(bystanders, from, &[]);
    let position = &draft.position;
    let shares_file =
        |one: &Point| position.points_of(piece).any(|it| it != *one && it.file() == one.file());
    let stacked = position.points_of(piece).filter(shares_file).count();
    let is_plain = stacked == if reading == ReadingSkill::FrontOrRear { 2 } else { 0 };
    let notations =
        [Notation::Wxf, Notation::Chinese, Notation::TraditionalChinese, Notation::Vietnamese];
    let is_written = || notations.iter().all(|it| position.write_move(mv, *it).is_some());
    (is_plain && is_written()).then_some(Task::Read(Read(mv)))
}
