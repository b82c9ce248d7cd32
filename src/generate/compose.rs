//! Following a theme's plot to a board on which the theme holds.

use super::Level;
use super::draft::Draft;
use super::theme::{Placement, TeachingPoint, Theme, ThemeStep};
use crate::base::words::Choice;
use crate::sheet::question::Misconception::ForgetsFacing;
use crate::sheet::question::{
    Ask, Asks, Escapes, Free, Mates, Proposal, Protectors, QuestionKind, Task, WayOut,
};
use crate::xiangqi::referee::{Board, Step};
use crate::xiangqi::rules::Side::{Black, Red};
use crate::xiangqi::rules::{Kind, Move, Piece, Point, Position, Side};

/// A child can find this many points without losing heart.
pub(super) const MOST_POINTS: usize = 6;

struct Composer<'a, 'd> {
    draft: &'a mut Draft<'d>,
    theme: Theme,
}

/// `featured` gets the first part that it can play.
pub(super) fn compose(
    draft: &mut Draft,
    theme: Theme,
    featured: Kind,
    bystanders: usize,
) -> Option<Vec<Task>> {
    let mut composer = Composer { draft, theme };
    composer.put_generals()?;
    for (place, part) in theme.plot.iter().enumerate() {
        match *part {
            ThemeStep::Put(side, _, spot) if theme.part_for(featured) == Some(place) => {
                composer.put(side, &[featured], spot)
            }
            ThemeStep::Put(side, kinds, spot) => composer.put(side, kinds, spot),
            ThemeStep::TakeBack => composer.take_back(),
            ThemeStep::Nudge => composer.nudge(),
        }?;
    }
    composer.holds(&composer.draft.position).then_some(())?;
    composer.add_bystanders(bystanders);
    let tasks = composer.tasks()?;
    let swaps = composer.turn() != draft.side;
    draft.position = draft.position.turned(false, swaps);
    Some(tasks.iter().map(|task| task.turned(false, swaps)).collect())
}

impl Composer<'_, '_> {
    fn turn(&self) -> Side {
        if matches!(self.theme.kind(), QuestionKind::Legal | QuestionKind::Escapes) {
            Black
        } else {
            Red
        }
    }

    /// Most often on their back ranks, as in a game.
    fn put_generals(&mut self) -> Option<()> {
        for side in [Red, Black] {
            let file = 3 + self.draft.dice.below(3) as i32;
            let rank = self.draft.dice.pick([0, 0, 0, 0, 1, 1, 2].into_iter())?;
            let point = Point::new(file, if side == Red { rank } else { 9 - rank })?;
            self.draft.position.set(point, Some(Piece::new(side, Kind::General)));
        }
        Some(())
    }

    fn put(&mut self, side: Side, kinds: &[Kind], spot: Placement) -> Option<()> {
        let piece_limits = self.draft.piece_limits;
        let piece = Piece::new(
            side,
            self.draft.dice.pick(kinds.iter().copied().filter(|it| piece_limits.has(*it)))?,
        );
        let general = self.draft.position.general(Black)?;
        let is_in_place = |point: &Point| match (spot, Move::new(general, *point).size()) {
            (Placement::BesideGeneral, size) => size == (1, 0),
            (Placement::NearGeneral, (long, _)) => long <= 3,
            (Placement::InLine, (long, short)) => short == 0 && long <= 7,
            _ => true,
        };
        let points = Vec::from_iter(Point::all().filter(is_in_place));
        self.put_where(piece, points, |this, position, point| {
            let board = Board::new(position.clone(), Black);
            let is_prey = |it: Point| {
                position.at(it).is_some_and(|it| it.side == Black)
                    && position.is_attacked_by(Red, it)
            };
            let protects = |it: Point| Protectors(it).solve(position).points().contains(&point);
            match spot {
                Placement::Checking => board.checkers(Black).contains(&point),
                Placement::Mating => board.came_legally() && board.is_checkmate(),
                Placement::Attacked => is_prey(point) && !board.is_in_check(Black),
                Placement::Protecting => {
                    !is_prey(point) && Point::all().any(|it| is_prey(it) && protects(it))
                }
                Placement::Completing => this.holds(position),
                _ => true,
            }
        })
    }

    fn put_where(
        &mut self,
        piece: Piece,
        mut points: Vec<Point>,
        suits: impl Fn(&Self, &Position, Point) -> bool,
    ) -> Option<()> {
        points.retain(|it| piece.can_stand_on(*it) && self.draft.position.at(*it).is_none());
        self.draft.dice.shuffle(&mut points);
        self.draft.position = points.into_iter().find_map(|point| {
            let mut position = self.draft.position.clone();
            position.set(point, Some(piece));
            (suits(self, &position, point) && position.oddities().next().is_none())
                .then_some(position)
        })?;
        Some(())
    }

    fn take_back(&mut self) -> Option<()> {
        let mated = Board::new(self.draft.position.clone(), Black);
        let to = self.draft.dice.pick(mated.checkers(Black).into_iter())?;
        let piece = self.draft.position.set(to, None)?;
        self.put_where(piece, Point::all().collect(), |_, position, from| {
            let board = Board::new(position.clone(), Red);
            position.check(Move::new(from, to)).passes() && board.came_legally()
        })?;
        let stalemates =
            |position: &Position| Mates::stalemates(&Board::new(position.clone(), Red)).count();
        if stalemates(&self.draft.position) == 0 {
            return Some(());
        }
        // A spare piece far away gives Black something to move.
        let mut spares =
            [Kind::Soldier, Kind::Elephant, Kind::Horse, Kind::Cannon, Kind::Chariot].into_iter();
        let spare = Piece::new(Black, spares.find(|it| self.draft.piece_limits.has(*it))?);
        let edges =
            Point::all().filter(|it| !(2..7).contains(&it.file()) && it.rank() >= 4).collect();
        self.put_where(spare, edges, |_, position, _| {
            stalemates(position) == 0
                && Mates::steps(&Board::new(position.clone(), Red)).any(|it| it.to == to)
        })
    }

    fn nudge(&mut self) -> Option<()> {
        let red = self.draft.position.pieces().filter(|it| it.1.side == Red);
        let (from, piece) = self.draft.dice.pick(Vec::from_iter(red).into_iter())?;
        self.draft.position.set(from, None);
        let around = Point::all().filter(|to| Move::new(from, *to).size().0 == 1);
        self.put_where(piece, around.collect(), |this, position, _| this.holds(position))
    }

    fn add_bystanders(&mut self, count: usize) {
        const TRIES: usize = 4;
        let wanted = self.draft.position.pieces().count() + count;
        for _ in 0..TRIES * count {
            let side = Side::ALL[self.draft.dice.below(2)];
            let kinds = Kind::ALL
                .iter()
                .filter(|it| **it != Kind::General && self.draft.piece_limits.has(**it));
            let kinds = Vec::from_iter(kinds.copied());
            let Some(piece) =
                self.draft.dice.pick(kinds.into_iter()).map(|kind| Piece::new(side, kind))
            else {
                return;
            };
            let homes = Point::all().filter(|point| piece.can_stand_on(*point));
            let points = (0..TRIES).filter_map(|_| self.draft.dice.pick(homes.clone())).collect();
            self.put_where(piece, points, |this, position, _| this.holds(position));
            if self.draft.position.pieces().count() == wanted {
                return;
            }
        }
    }

    /// The one question of a kind whose answer is points.
    fn task(&self) -> Task {
        match self.theme.kind() {
            QuestionKind::Escapes => Task::Escapes(Escapes(Black)),
            QuestionKind::Mates => Task::Mates(Mates(Red)),
            _ => Task::Free(Free(Red)),
        }
    }

    fn tasks(&mut self) -> Option<Vec<Task>> {
        if self.theme.trials().is_empty() {
            return Some(vec![self.task()]);
        }
        let board = Board::new(self.draft.position.clone(), Black);
        let mut chosen = Vec::<Step>::new();
        for trial in self.theme.trials() {
            let mut steps = trial.steps(&board);
            // One label must not lie on another move's way.
            let way = |step: &Step| step.as_move().path(Kind::Chariot).chain([step.to]);
            steps.retain(|step| {
                chosen.iter().all(|other| way(step).all(|it| way(other).all(|theirs| it != theirs)))
            });
            chosen.push(self.draft.dice.pick(steps.into_iter())?);
        }
        // Choosing a reason takes reading.
        let ask = Ask { reason: self.draft.piece_limits.level != Level::Starter, ..Ask::USUAL };
        let task = |step: Step| Task::Proposal(Proposal { mv: step.as_move(), ask, in_game: true });
        Some(chosen.into_iter().map(task).collect())
    }

    fn holds(&self, position: &Position) -> bool {
        let board = Board::new(position.clone(), self.turn());
        let Theme { teaching_point, shows, .. } = self.theme;
        let is_about_a_check =
            matches!(teaching_point, TeachingPoint::Escape(_) | TeachingPoint::NoEscape);
        if !board.came_legally() {
            return false;
        } else if let TeachingPoint::Moves(trials) = teaching_point {
            return trials.iter().all(|trial| !trial.steps(&board).is_empty());
        } else if board.is_in_check(board.turn) != is_about_a_check {
            return false;
        }
        let task = self.task();
        let level = self.draft.piece_limits.level;
        let answer = task.solve(position).points();
        let most = match teaching_point {
            TeachingPoint::Mate if level <= Level::Easy => 1,
            TeachingPoint::Mate => 2,
            _ if level <= Level::Easy => 4,
            _ => MOST_POINTS,
        };
        let is_local = || Free(Red).by_local_check(position) == answer;
        let has_teaching_point = || match teaching_point {
            TeachingPoint::Escape(way) => {
                board.legal_steps().any(|step| WayOut::of(&board, step) == Some(way))
            }
            TeachingPoint::Mate | TeachingPoint::NoMate => {
                !task.records(position).is_empty() && Mates::stalemates(&board).next().is_none()
            }
            TeachingPoint::Free(count) => answer.len() == count && is_local(),
            TeachingPoint::SeemsProtected => {
                answer.iter().any(|it| seems_protected(position, *it)) && is_local()
            }
            TeachingPoint::PinnedProtector => {
                !answer.is_subset(&Free(Red).by_local_check(position))
            }
            TeachingPoint::NoEscape | TeachingPoint::Moves(_) => true,
        };
        let has_one_idea = || {
            level > Level::Easy
                || shows.contains(&ForgetsFacing)
                || !ForgetsFacing.misleads(task, position)
        };
        answer.len() <= most
            && answer.is_empty() == self.theme.answer_is_none()
            && has_teaching_point()
            && shows.iter().all(|belief| belief.misleads(task, position))
            && has_one_idea()
    }
}

/// Whether a friend has the shape to reach this piece, and just one thing is wrong with its way.
fn seems_protected(position: &Position, point: Point) -> bool {
    let records = Protectors(point).records(position);
    records.iter().any(|it| {
        it.is_candidate() && it.piece.is_some_and(|piece| !piece.kind.has_zone()) && it.between <= 1
    })
}
