//! Composing a mate in one, two or three. The mate is set up first, and moves are then taken back
//! until the prover finds just one way to it.

use super::piece_limits::PieceLimits;
use crate::base::dice::Dice;
use crate::xiangqi::prover::{Analysis, Attack, MateName, Proof, is_only_solution, prove};
use crate::xiangqi::referee::{Board, Step};
use crate::xiangqi::rules::Kind::{self, *};
use crate::xiangqi::rules::Side::{Black, Red};
use crate::xiangqi::rules::{Move, Piece, Point, Position};

pub(crate) const LONGEST_COMPOSED: usize = 3;
/// A board of few pieces is proved in far fewer positions.
const BUDGET: u64 = 300_000;
const ATTACKERS: [Kind; 4] = [Chariot, Horse, Cannon, Soldier];
/// Where each guard may stand, a usual point more than once. A dash leaves it off.
const GUARDS: [(Kind, &[&str]); 4] = [
    (Advisor, &["e8", "e8", "e8", "d9", "d9", "f7", "-"]),
    (Advisor, &["f9", "f9", "f9", "d9", "d9", "d7", "-"]),
    (Elephant, &["e7", "e7", "e7", "c9", "-", "-"]),
    (Elephant, &["g9", "c9", "g9", "i7", "-", "-", "-"]),
];
/// Most boards that are set up are no mate, and are given up at once.
const SET_UPS_AN_ATTEMPT: usize = 100;
const TRIES_A_MATE: usize = 3;
/// How many of the moves that could have come before a board are followed further back.
const WAYS_BACK: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct PuzzlePlan {
    pub(super) name: MateName,
    pub(super) mate_in: usize,
}

/// Files from the centre and ranks from Black's back rank, which is how mates are named.
type Place = (i32, i32);

/// What a named mate is made of.
struct Recipe {
    /// One of these gives the check.
    checkers: &'static [Kind],
    /// The other piece that the name needs.
    partner: Option<Kind>,
    /// Whether it may stand in a place, so far from the general.
    is_placed: fn(Place, Place) -> bool,
}

fn recipe(name: MateName) -> Recipe {
    let with =
        |checkers, partner, is_placed| Recipe { checkers, partner: Some(partner), is_placed };
    let alone = |checkers| Recipe { checkers, partner: None, is_placed: |_, _| true };
    match name {
        MateName::HorseCannon => with(&[Cannon], Horse, |_, apart| apart == (2, 0)),
        MateName::DoubleCannon => with(&[Cannon], Cannon, |_, (far, aside)| far < 6 && aside == 0),
        MateName::SmotheredPalace => alone(&[Cannon]),
        MateName::IronBolt => {
            with(&[Chariot, Soldier], Cannon, |(file, rank), _| file == 0 && (3..8).contains(&rank))
        }
        MateName::StableHorse | MateName::CornerHorse => alone(&[Horse]),
        MateName::AnglerHorse => with(&[Chariot], Horse, |place, _| place == (2, 2)),
        MateName::SideTiger => with(&[Chariot], Horse, |place, _| place == (2, 3)),
        MateName::DoubleChariot => with(&[Chariot], Chariot, |_, (_, aside)| aside == 1),
        MateName::TwoSoldiers => with(&[Soldier], Soldier, |(file, rank), _| file < 2 && rank < 3),
        MateName::FacingGenerals => alone(&[Chariot, Chariot, Soldier, Cannon]),
    }
}

impl PuzzlePlan {
    /// Whether Red's pieces in the mate are allowed, and `taught` is among them if one is named.
    pub(super) fn suits(self, limits: PieceLimits, taught: Option<Kind>) -> bool {
        let Recipe { checkers, partner, .. } = recipe(self.name);
        let has = |kind: Kind| checkers[0] == kind || partner == Some(kind);
        limits.has(checkers[0])
            && partner.is_none_or(|it| limits.has(it))
            && limits.has(Advisor)
            && taught.is_none_or(has)
    }

    /// One try at a board with Red to move.
    pub(super) fn attempt(self, limits: PieceLimits, dice: &mut Dice) -> Option<Position> {
        let mut composer = Composer { plan: self, limits, dice };
        (0..SET_UPS_AN_ATTEMPT).find_map(|_| {
            let mate = composer.mate()?;
            (0..TRIES_A_MATE).find_map(|_| composer.puzzle_before(&mate, 1))
        })
    }
}

struct Composer<'a> {
    plan: PuzzlePlan,
    limits: PieceLimits,
    dice: &'a mut Dice,
}

fn place_of(point: Point) -> Place {
    ((point.file() - 4).abs(), point.rank_for(Black))
}

fn is_guard(piece: Piece) -> bool {
    piece.side == Black && matches!(piece.kind, Advisor | Elephant)
}

impl Composer<'_> {
    fn one_of(&mut self, kinds: &[Kind]) -> Option<Kind> {
        let limits = self.limits;
        self.dice.pick(kinds.iter().copied().filter(|kind| limits.has(*kind)))
    }

    /// Tries a few points at random, which is quicker than listing those that fit.
    fn put(
        &mut self,
        position: &mut Position,
        piece: Piece,
        is_fit: impl Fn(Point) -> bool,
    ) -> Option<Point> {
        let mut points = (0..300).filter_map(|_| {
            let place = self.dice.below(90) as i32;
            Point::new(place / 10, place % 10)
        });
        let point = points
            .find(|it| piece.can_stand_on(*it) && position.at(*it).is_none() && is_fit(*it))?;
        position.set(point, Some(piece));
        Some(point)
    }

    /// A board on which Black is mated, in the plan's way.
    fn mate(&mut self) -> Option<Board> {
        let name = self.plan.name;
        let Recipe { checkers, partner, is_placed } = recipe(name);
        let mut position = Position::default();
        let deepest = i32::from(self.plan.mate_in > 1 && self.dice.below(4) == 0);
        let can_be_mated_at = |(file, rank): Place| match name {
            MateName::IronBolt | MateName::CornerHorse => (file, rank) == (0, 0),
            MateName::SmotheredPalace => rank == 0,
            MateName::SideTiger | MateName::FacingGenerals => file == 1 && rank <= deepest,
            _ => rank <= deepest,
        };
        let general = self
            .put(&mut position, Piece::new(Black, General), |it| can_be_mated_at(place_of(it)))?;
        self.put(&mut position, Piece::new(Red, General), |it| {
            it.rank() == 0 && (name != MateName::FacingGenerals || it.file() == 4)
        })?;
        if let Some(kind) = partner {
            let is_fit = |it| is_placed(place_of(it), Move::new(general, it).size());
            self.put(&mut position, Piece::new(Red, kind), is_fit)?;
        }
        for (kind, points) in GUARDS {
            let point = self.dice.pick(points.iter())?.parse().ok();
            if let Some(point) =
                point.filter(|it| self.limits.has(kind) && position.at(*it).is_none())
            {
                position.set(point, Some(Piece::new(Black, kind)));
            }
        }
        // With a partner there is usually enough for the checks that come first.
        if self.dice.below(3) < if partner.is_some() { 1 } else { 2 } {
            let kind = self.one_of(&ATTACKERS)?;
            self.put(&mut position, Piece::new(Red, kind), |it| it.half() == Black)?;
        }
        // A piece that can check Red takes away most of the slower ways to win.
        if self.dice.below(3) > 0 {
            let kind = self.one_of(&ATTACKERS)?;
            let is_fit = |it: Point| kind == Soldier || it.half() == Black || it.rank() < 3;
            self.put(&mut position, Piece::new(Black, kind), is_fit)?;
        }
        let checker = Piece::new(Red, self.one_of(checkers)?);
        let mut checks = origins(&position, checker, general);
        self.dice.shuffle(&mut checks);
        checks.into_iter().find_map(|point| {
            let mut position = position.clone();
            position.set(point, Some(checker));
            let board = Board::new(position, Black);
            (MateName::of(&board) == Some(name) && is_possible(&board)).then_some(board)
        })
    }

    /// `board` has Black to move, and `moves` is how many Red needs before it.
    fn puzzle_before(&mut self, board: &Board, moves: usize) -> Option<Position> {
        for (attacked, step) in self.before_attack(board) {
            let found = if moves == self.plan.mate_in {
                self.finished(attacked, step)
            } else if moves > 1
                && prove(&attacked, Attack::AnyMoves, moves - 1, BUDGET) != Proof::NoWin
            {
                None
            } else {
                self.before_defence(&attacked)
                    .iter()
                    .find_map(|(it, _)| self.puzzle_before(it, moves + 1))
            };
            if found.is_some() {
                return found;
            }
        }
        None
    }

    fn finished(&mut self, board: Board, first_move: Step) -> Option<Position> {
        // A horse or a cannon that starts inside the palace looks like no game.
        let is_intruder = |(point, piece): (Point, Piece)| {
            piece.side == Red && matches!(piece.kind, Horse | Cannon) && point.in_palace(Black)
        };
        let general = board.general(Black).filter(|it| place_of(*it).1 == 0)?;
        if board.position.pieces().any(is_intruder)
            || !is_only_solution(&board, first_move, self.plan.mate_in, BUDGET)
        {
            return None;
        }
        let board = self.without_idle_pieces(board, first_move);
        let guards = Vec::from_iter(board.position.pieces().filter(|(_, piece)| is_guard(*piece)));
        let is_attended = guards.iter().any(|(point, _)| Move::new(general, *point).size().0 <= 2);
        // A lone guard is the commonest result, and is kept only now and then.
        let is_kept = is_attended && (guards.len() > 1 || self.dice.below(3) == 0);
        (is_kept && self.ends_as_planned(&board)).then_some(board.position)
    }

    /// Takes back one of Red's moves, which may have captured a guard.
    fn before_attack(&mut self, board: &Board) -> Vec<(Board, Step)> {
        let captured =
            (self.dice.below(5) == 0).then(|| self.one_of(&[Advisor, Elephant])).flatten();
        let captured = [captured.map(|kind| Piece::new(Black, kind))];
        self.taken_back(board, &captured)
    }

    /// Takes back a move with which Black got out of check. It may have captured a piece that Red gave up.
    fn before_defence(&mut self, board: &Board) -> Vec<(Board, Step)> {
        let captured = [None, self.one_of(&ATTACKERS).map(|kind| Piece::new(Red, kind))];
        self.taken_back(board, &captured)
    }

    /// A few of the other side's moves that lead to this board, each after its own. Each of Black's answers a check.
    fn taken_back(&mut self, board: &Board, captured: &[Option<Piece>]) -> Vec<(Board, Step)> {
        let mover = board.turn.other();
        let mut moves = Vec::new();
        for (to, piece) in board.position.pieces().filter(|(_, piece)| piece.side == mover) {
            for captured in captured.iter().filter(|it| it.is_none_or(|it| it.can_stand_on(to))) {
                let mut position = board.position.clone();
                position.set(to, *captured);
                moves.extend(
                    origins(&position, piece, to)
                        .into_iter()
                        .map(|from| (Step { from, to }, *captured)),
                );
            }
        }
        self.dice.shuffle(&mut moves);
        let before = |(Step { from, to }, captured): (Step, Option<Piece>)| {
            let mut position = board.position.clone();
            let piece = position.set(to, captured);
            position.set(from, piece);
            let general = if piece?.kind == General && mover == Black {
                from
            } else {
                board.general(Black)?
            };
            (position.is_attacked_by(Red, general) == (mover == Black))
                .then(|| (Board::new(position, mover), Step { from, to }))
        };
        let is_fit = |(it, _): &(Board, Step)| is_possible(it) && !it.is_in_check(Red);
        moves.into_iter().filter_map(before).filter(is_fit).take(WAYS_BACK).collect()
    }

    /// A piece is idle if the puzzle has the same length and the same one first move without it.
    fn without_idle_pieces(&self, mut board: Board, first_move: Step) -> Board {
        let without = |board: &Board, point: Point| {
            let mut position = board.position.clone();
            position.set(point, None).filter(|piece| piece.kind != General)?;
            let fewer = Board::new(position, Red);
            (fewer.impossibility().is_none()
                && is_only_solution(&fewer, first_move, self.plan.mate_in, BUDGET))
            .then_some(fewer)
        };
        loop {
            // A guard is the last to go, since it makes the board look like a game's.
            let mut pieces = Vec::from_iter(board.position.pieces());
            pieces.sort_by_key(|(_, piece)| is_guard(*piece));
            match pieces.into_iter().find_map(|(point, _)| without(&board, point)) {
                Some(fewer) => board = fewer,
                None => return board,
            }
        }
    }

    fn ends_as_planned(&self, board: &Board) -> bool {
        let line = Analysis::new(Attack::AnyMoves).main_line(board, self.plan.mate_in, &[]);
        MateName::of(&board.after_all(&line)) == Some(self.plan.name)
    }
}

fn is_possible(board: &Board) -> bool {
    board.came_legally() && board.position.oddities().next().is_none()
}

/// The empty points from which a piece could move to a point, by the local check.
fn origins(position: &Position, piece: Piece, to: Point) -> Vec<Point> {
    let mut position = position.clone();
    let is_in_reach = |from: &Point| {
        let (far, aside) = Move::new(*from, to).size();
        far > 0 && if piece.kind.slides() { aside == 0 } else { far <= 2 }
    };
    let mut points =
        Vec::from_iter(Point::all().filter(|it| piece.can_stand_on(*it)).filter(is_in_reach));
    points.retain(|from| {
        let standing = position.set(*from, Some(piece));
        let passes = standing.is_none() && position.check(Move::new(*from, to)).passes();
        position.set(*from, standing);
        passes
    });
    points
}
