//! What a cell has printed on it. A length on a board is in gaps between two lines, and holds for
//! every page of that version.

use super::{Xy, distance};
use crate::sheet::grid::{BoxMeaning, Cell, Rect, TickBox, Version};
use crate::xiangqi::rules::{Move, Side};

/// Where the river lies, in ranks.
const RIVER: (i32, i32) = (4, 5);
/// How far a line runs on, where the board does and its part does not.
const OPEN_END: f32 = 0.39;

/// A place on a printed line.
#[derive(Clone, Copy)]
pub(super) struct Probe {
    pub(super) place: Xy,
    pub(super) is_upright: bool,
}

impl Probe {
    pub(super) fn aside(self, by: f32) -> Xy {
        let (x, y) = self.place;
        if self.is_upright { (x + by, y) } else { (x, y + by) }
    }
}

/// To the outside of a piece's rim.
pub(super) fn piece_radius(cell: &Cell) -> f32 {
    cell.pitch()
        * match cell.version {
            Version::One => 0.46,
            Version::Two if cell.is_circled() => 0.37,
            Version::Two => 0.425,
        }
}

/// The spaces between a board's lines.
pub(super) fn squares(cell: &Cell) -> impl Iterator<Item = Rect> {
    let (files, ranks) = cell.window.size();
    let pitch = cell.pitch();
    let Rect { x, y, .. } = cell.board;
    (0..(files - 1) * (ranks - 1)).map(move |at| Rect {
        x: x + (at % (files - 1)) as f32 * pitch,
        y: y + (at / (files - 1)) as f32 * pitch,
        w: pitch,
        h: pitch,
    })
}

/// Places on a board's inner lines, clear of crossings, pieces and labels.
pub(super) fn board_probes(cell: &Cell) -> Vec<Probe> {
    let pieces = cell.exercise.position.pieces().map(|(point, _)| point);
    let ends = cell
        .questions
        .iter()
        .flat_map(|it| it.task.aim().and_then(|mv| mv.to()).into_iter().chain(it.task.stars()));
    let covered = Vec::from_iter(pieces.chain(ends).map(|point| cell.point(point)));
    let [_, (last_file, last_rank)] = cell.window.corners();
    let mut probes = Vec::new();
    for point in cell.points() {
        let (x, y) = cell.point(point);
        let goes_up =
            (1..8).contains(&point.file()) && ![RIVER.0, last_rank].contains(&point.rank());
        let goes_right = (1..9).contains(&point.rank()) && point.file() != last_file;
        for along in [0.3, 0.5, 0.7].map(|share| share * cell.pitch()) {
            probes.extend(goes_up.then_some(Probe { place: (x, y - along), is_upright: true }));
            probes.extend(goes_right.then_some(Probe { place: (x + along, y), is_upright: false }));
        }
    }
    probes
        .retain(|probe| covered.iter().all(|at| distance(*at, probe.place) > 0.66 * cell.pitch()));
    probes
}

pub(super) fn box_probes(Rect { x, y, w, h }: Rect) -> impl Iterator<Item = Probe> {
    [0.2, 0.35, 0.5, 0.65, 0.8].into_iter().flat_map(move |share| {
        let upright = [x, x + w].map(|x| Probe { place: (x, y + share * h), is_upright: true });
        upright
            .into_iter()
            .chain([y, y + h].map(|y| Probe { place: (x + share * w, y), is_upright: false }))
    })
}

/// For each side of a board, the probes that are nearest to it. Were the board taken to be one line
/// off, one side's would lie on blank paper. A side that is crowded with pieces has too few to tell.
pub(super) fn border_probes(cell: &Cell) -> Vec<Vec<Probe>> {
    let inner = cell.board.grown((OPEN_END + 0.05 - 1.0) * cell.pitch());
    let probes = board_probes(cell);
    let side = |is_beyond: &dyn Fn(Xy) -> bool| {
        Vec::from_iter(probes.iter().copied().filter(|it| is_beyond(it.place)))
    };
    let sides = [
        side(&|(x, _)| x < inner.x),
        side(&|(x, _)| x > inner.x + inner.w),
        side(&|(_, y)| y < inner.y),
        side(&|(_, y)| y > inner.y + inner.h),
    ];
    sides.into_iter().filter(|side| side.len() >= 3).collect()
}

pub(super) enum Print {
    /// With half its width. A thin one has none to speak of.
    Line(Xy, Xy, f32),
    Disc(Xy, f32),
    /// Anything may be printed here.
    Block(Rect),
}

fn outline(Rect { x, y, w, h }: Rect, half_width: f32) -> [Print; 4] {
    let corners = [(x, y), (x + w, y), (x + w, y + h), (x, y + h)];
    std::array::from_fn(|at| Print::Line(corners[at], corners[(at + 1) % 4], half_width))
}

/// All that is printed round the board, but for the question, whose length a page does not give.
pub(super) fn beside_board(cell: &Cell) -> Vec<Print> {
    let Rect { y, h, .. } = cell.area;
    let mut prints = Vec::from(outline(Rect { y, h, ..cell.area.grown(1.5) }, 0.0));
    prints.push(Print::Block(cell.number.grown(0.3)));
    prints.extend(cell.letters.iter().map(|it| Print::Block(middle_of(*it, it.w, 4.0))));
    for tick_box in cell.boxes.iter().flatten() {
        prints.extend(outline(tick_box.place.grown(0.05), 0.05));
        prints.extend(caption_prints(cell, *tick_box));
    }
    prints
}

fn middle_of(place: Rect, w: f32, h: f32) -> Rect {
    Rect { x: place.centre().0 - w / 2.0, y: place.centre().1 - h / 2.0, w, h }
}

/// Version 1 leaves room for two lines, and does not say whether it used it. Ink there may be a child's.
fn caption_prints(cell: &Cell, tick_box: TickBox) -> Vec<Print> {
    let Some(place) = tick_box.caption else { return Vec::new() };
    let words = match (cell.version, tick_box.choice) {
        (Version::Two, _) => place.grown(-0.3),
        (Version::One, BoxMeaning::Passes(_)) => Rect { y: place.y + 4.6, h: 3.4, ..place },
        (Version::One, BoxMeaning::Number(number)) => {
            let numeral = if number < 10 { middle_of(place, 2.0, 3.0) } else { place };
            return outline(place, 0.0).into_iter().chain([Print::Block(numeral)]).collect();
        }
        (Version::One, _) if cell.is_circled() => middle_of(place, place.w, 3.2),
        (Version::One, _) => place,
    };
    vec![Print::Block(words)]
}

/// All that is on the board's lines, and its labels.
pub(super) fn on_board(cell: &Cell) -> Vec<Print> {
    let pieces = cell.exercise.position.pieces().map(|(point, _)| cell.point(point));
    let mut prints = Vec::from_iter(pieces.map(|at| Print::Disc(at, piece_radius(cell))));
    prints.extend(edge_labels(cell));
    let pitch = cell.pitch();
    let [(_, first_rank), (_, last_rank)] = cell.window.corners();
    let has_river_name = !cell.is_circled() && first_rank <= RIVER.0 && last_rank >= RIVER.1;
    if has_river_name {
        let river = Rect { y: cell.place((0, RIVER.1)).1, h: pitch, ..cell.board };
        prints.push(Print::Block(middle_of(river, river.w + pitch, 0.55 * pitch)));
    }
    let tasks = || cell.questions.iter().map(|it| it.task);
    let stars = tasks().flat_map(|it| it.stars()).map(|it| cell.point(it));
    prints.extend(stars.map(|at| Print::Disc(at, 0.48 * pitch)));
    let subjects = Vec::from_iter(tasks().filter_map(|it| it.subject()).map(|it| cell.point(it)));
    let moves = Vec::from_iter(tasks().filter_map(|it| it.aim()));
    prints.extend(match cell.version {
        Version::One => marks_of_version_1(cell, &subjects, &moves),
        Version::Two => marks_of_version_2(cell, &subjects, &moves),
    });
    prints
}

/// Those of the whole board, of which `extent_of_lines` holds the part that is printed.
pub(super) fn lines(cell: &Cell) -> Vec<Print> {
    let pitch = cell.pitch();
    let ranks = (0..10).map(|rank| [(0, rank), (8, rank)]);
    let files =
        (1..8).flat_map(|file| [[(file, 0), (file, RIVER.0)], [(file, RIVER.1), (file, 9)]]);
    let palaces = [0, 7]
        .into_iter()
        .flat_map(|rank| [[(3, rank), (5, rank + 2)], [(5, rank), (3, rank + 2)]]);
    let line = |[from, to]: [(i32, i32); 2]| Print::Line(cell.place(from), cell.place(to), 0.0);
    let (x, y) = cell.place((0, 9));
    let whole = Rect { x, y, w: 8.0 * pitch, h: 9.0 * pitch };
    let edge = match cell.version {
        Version::One => outline(whole.grown(0.065 * pitch), 0.065 * pitch),
        Version::Two => outline(whole, 0.025 * pitch),
    };
    // Blur rounds the corners where lines cross.
    let crossings = cell.points().map(|it| Print::Disc(cell.point(it), 0.4));
    ranks.chain(files).chain(palaces).map(line).chain(edge).chain(crossings).collect()
}

pub(super) fn extent_of_lines(cell: &Cell) -> Rect {
    cell.board.grown(OPEN_END * cell.pitch() + 1.0)
}

fn edge_labels(cell: &Cell) -> Vec<Print> {
    let has_prose = !cell.exercise.wording.0.is_empty();
    let is_labelled = |side| has_prose || cell.reader() == Some(side);
    let pitch = cell.pitch();
    let Rect { x, y, w, h } = cell.board;
    let row = |middle: f32| {
        Print::Block(middle_of(Rect { x, y: middle, w, h: 0.0 }, w + 0.44 * pitch, 0.5 * pitch))
    };
    let column =
        middle_of(Rect { x: x - 0.7 * pitch, y, w: 0.0, h }, 0.44 * pitch, h + 0.44 * pitch);
    let labels = [
        is_labelled(Side::Black).then(|| row(y - 0.7 * pitch)),
        is_labelled(Side::Red).then(|| row(y + h + 0.68 * pitch)),
        has_prose.then_some(Print::Block(column)),
    ];
    labels.into_iter().flatten().collect()
}

/// A move that leaves the board is followed for one gap past its edge.
fn landing(cell: &Cell, mv: Move) -> Xy {
    let (file, rank) = mv.end();
    let share = |from: i32, to: i32, last: i32| match to.clamp(-1, last + 1) {
        limit if limit == to => 1.0,
        limit => (limit - from) as f32 / (to - from) as f32,
    };
    let share = share(mv.from().file(), file, 8).min(share(mv.from().rank(), rank, 9));
    let from = cell.point(mv.from());
    let to = cell.place((file, rank));
    (from.0 + (to.0 - from.0) * share, from.1 + (to.1 - from.1) * share)
}

pub(super) fn lands_on_piece(cell: &Cell, mv: Move) -> bool {
    mv.to().is_some_and(|end| cell.exercise.position.at(end).is_some())
}

/// A dashed ring round the piece that is asked about, and a square or a label where it goes.
fn marks_of_version_1(cell: &Cell, subjects: &[Xy], moves: &[Move]) -> Vec<Print> {
    let pitch = cell.pitch();
    if subjects.iter().any(|it| *it != subjects[0]) {
        // Several pieces have arrows, which bend as they find room.
        return vec![Print::Block(cell.board.grown(1.2 * pitch))];
    }
    let mut prints = Vec::from_iter(subjects.iter().map(|at| Print::Disc(*at, 0.59 * pitch)));
    for mv in moves {
        let (x, y) = landing(cell, *mv);
        let side = match (cell.is_circled(), lands_on_piece(cell, *mv)) {
            (true, false) => 0.66,
            (true, true) => 1.05,
            (false, _) => 1.7,
        };
        prints.push(Print::Block(Rect::square((x, y), side * pitch)));
        let corners = [(1.0, 1.0), (-1.0, 1.0), (1.0, -1.0), (-1.0, -1.0)];
        let label = |(right, down): Xy| {
            Print::Disc((x + 0.535 * right * pitch, y + 0.535 * down * pitch), 0.28 * pitch)
        };
        prints.extend(corners.map(label).into_iter().filter(|_| lands_on_piece(cell, *mv)));
    }
    prints
}

/// A pointer at the piece that is asked about, and an arrow or a star for where it goes.
fn marks_of_version_2(cell: &Cell, subjects: &[Xy], moves: &[Move]) -> Vec<Print> {
    let pitch = cell.pitch();
    let pointers = subjects.iter().flat_map(|(x, y)| {
        [-0.5, 0.5].map(|right| Print::Disc((x + right * pitch, y - 0.5 * pitch), 0.3 * pitch))
    });
    let mut prints = Vec::from_iter(pointers);
    for mv in moves {
        let end = landing(cell, *mv);
        // Arrows that share a line lie side by side, and a letter stands wherever it finds room.
        let (half_width, round_end) = match (moves.len(), cell.is_circled()) {
            (_, true) => (0.18, 0.2),
            (1, false) => (0.2, if lands_on_piece(cell, *mv) { 1.0 } else { 0.48 }),
            _ => (0.6, 1.15),
        };
        prints.push(Print::Line(cell.point(mv.from()), end, half_width * pitch));
        prints.push(Print::Disc(end, round_end * pitch));
    }
    prints
}
