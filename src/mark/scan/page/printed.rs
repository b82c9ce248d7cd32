//! What a cell has printed on it. These lengths are the diagram's, in 44ths of the gap between two
//! lines, and hold for every page of this version of the layout.

use super::{Xy, distance};
use crate::sheet::grid::{BoxMeaning, Cell, Rect, TickBox};
use crate::xiangqi::rules::Side;

const DISC: f32 = 20.2 / 44.0;
const RING: f32 = 25.8 / 44.0;
const LABEL: f32 = 14.6 / 44.0;
const FRAME: f32 = 6.3 / 44.0;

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

/// Places on a board's inner lines, clear of crossings, pieces and labels.
pub(super) fn board_probes(cell: &Cell) -> Vec<Probe> {
    let pieces = cell.exercise.position.pieces().map(|(point, _)| point);
    let ends = cell
        .questions
        .iter()
        .flat_map(|it| it.task.aim().and_then(|mv| mv.to()).into_iter().chain(it.task.stars()));
    let covered = Vec::from_iter(pieces.chain(ends).map(|point| cell.point(point)));
    let mut probes = Vec::new();
    for (line, gap, share) in (1..9).flat_map(|line| {
        (0..9).flat_map(move |gap| [0.3, 0.5, 0.7].map(|share| (line, gap, share)))
    }) {
        let across = line as f32 * cell.pitch();
        let along = (gap as f32 + share) * cell.pitch();
        let Rect { x, y, .. } = cell.board;
        probes.extend(
            (line < 8 && gap != 4)
                .then_some(Probe { place: (x + across, y + along), is_upright: true }),
        );
        probes.extend(
            (gap < 8).then_some(Probe { place: (x + along, y + across), is_upright: false }),
        );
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

/// For each side of a board, the probes on the lines that run out to it. Were the board taken to be
/// one line off, one side's would lie on blank paper.
pub(super) fn border_probes(cell: &Cell) -> [Vec<Probe>; 4] {
    let inner = cell.board.grown(-cell.pitch());
    let probes = board_probes(cell);
    let side = |is_upright: bool, is_beyond: &dyn Fn(Xy) -> bool| {
        probes
            .iter()
            .copied()
            .filter(|it| it.is_upright == is_upright && is_beyond(it.place))
            .collect()
    };
    [
        side(false, &|(x, _)| x < inner.x),
        side(false, &|(x, _)| x > inner.x + inner.w),
        side(true, &|(_, y)| y < inner.y),
        side(true, &|(_, y)| y > inner.y + inner.h),
    ]
}

pub(super) enum Print {
    /// A thin line.
    Line(Xy, Xy),
    Disc(Xy, f32),
    /// Anything may be printed here.
    Block(Rect),
}

fn outline(Rect { x, y, w, h }: Rect) -> [Print; 4] {
    let corners = [(x, y), (x + w, y), (x + w, y + h), (x, y + h)];
    std::array::from_fn(|at| Print::Line(corners[at], corners[(at + 1) % 4]))
}

/// All that is printed where a child's mark is looked for.
pub(super) fn prints(cell: &Cell) -> Vec<Print> {
    let Rect { y, h, .. } = cell.area;
    let mut prints = Vec::from(outline(Rect { y, h, ..cell.area.grown(1.5) }));
    prints.push(Print::Block(Rect { y, h: cell.text().y + cell.text().h - y, ..cell.panel }));
    for (index, boxes) in cell.boxes.iter().enumerate() {
        for tick_box in boxes {
            prints.extend(
                outline(tick_box.place).into_iter().chain(outline(tick_box.place.grown(0.1))),
            );
            if let BoxMeaning::Number(_) = tick_box.choice {
                prints.extend(outline(cell.caption(*tick_box)));
            }
            prints.extend((index == 0).then(|| Print::Block(words_of(cell, *tick_box))));
        }
        prints.extend(
            boxes.first().filter(|_| cell.has_letters()).map(|row| Print::Block(cell.letter(*row))),
        );
    }
    if cell.is_circled() {
        prints.extend(board(cell).into_iter().chain(on_board(cell)));
    } else {
        let Rect { x, w, .. } = cell.board;
        prints.extend([x - 6.0, x + w].map(|x| Print::Block(Rect { x, w: 6.0, ..cell.area })));
    }
    prints
}

/// The part of a box's caption that its words can take.
pub(super) fn words_of(cell: &Cell, tick_box: TickBox) -> Rect {
    let place = cell.caption(tick_box);
    let middle = |w: f32, h: f32| Rect {
        x: place.centre().0 - w / 2.0,
        y: place.centre().1 - h / 2.0,
        w,
        h,
    };
    match tick_box.choice {
        BoxMeaning::Passes(_) if cell.exercise.wording.is_empty() => {
            Rect { y: place.y + 4.2, h: 3.8, ..place }
        }
        BoxMeaning::Number(..10) => middle(2.0, 3.0),
        BoxMeaning::None if cell.is_circled() => middle(place.w, 4.4),
        _ => place,
    }
}

/// What a board that is not for circling may have on it besides. `None` if that cannot be told,
/// since arrows bend as they find room.
pub(super) fn on_plain_board(cell: &Cell) -> Option<Vec<Print>> {
    let pitch = cell.pitch();
    let Rect { x, y, w, .. } = cell.board;
    let moves = Vec::from_iter(cell.questions.iter().filter_map(|it| it.task.aim()));
    if moves.iter().any(|it| it.from() != moves[0].from()) {
        return None;
    }
    let mut prints = board(cell);
    prints.push(Print::Block(Rect { x, y: y + 4.2 * pitch, w, h: 0.6 * pitch }));
    let pieces = cell.exercise.position.pieces().map(|(point, _)| cell.point(point));
    prints.extend(pieces.map(|at| Print::Disc(at, RING * pitch)));
    let ends =
        moves.iter().map(|it| (x + it.end().0 as f32 * pitch, y + (9 - it.end().1) as f32 * pitch));
    let stars = cell.questions.iter().flat_map(|it| it.task.stars()).map(|it| cell.point(it));
    prints.extend(ends.chain(stars).map(|at| Print::Block(Rect::square(at, 1.7 * pitch))));
    Some(prints)
}

fn board(cell: &Cell) -> Vec<Print> {
    let Rect { x, y, .. } = cell.board;
    let pitch = cell.pitch();
    let at = |file: i32, row: i32| (x + file as f32 * pitch, y + row as f32 * pitch);
    let ranks = (0..10).map(|row| [0, row, 8, row]);
    let files = (1..8).flat_map(|file| [[file, 0, file, 4], [file, 5, file, 9]]);
    let palaces = [[3, 0, 5, 2], [5, 0, 3, 2], [3, 7, 5, 9], [5, 7, 3, 9]];
    let lines =
        ranks.chain(files).chain(palaces).map(|[a, b, c, d]| Print::Line(at(a, b), at(c, d)));
    let frame = [0.0, 0.45, 0.9]
        .into_iter()
        .flat_map(|share| outline(cell.board.grown(share * FRAME * pitch)));
    // Blur rounds the corners where lines cross.
    let mut prints = Vec::from_iter(
        lines.chain(frame).chain((0..90).map(|it| Print::Disc(at(it % 9, it / 9), 0.4))),
    );

    let has_prose = !cell.exercise.wording.0.is_empty();
    let is_labelled = |side| has_prose || cell.reader() == Some(side);
    let label = |(x, y): Xy, right: f32, down: f32| {
        Print::Block(Rect::square((x + right * pitch, y + down * pitch), 0.44 * pitch))
    };
    prints.extend(
        (0..9).filter(|_| is_labelled(Side::Black)).map(|file| label(at(file, 0), 0.0, -0.7)),
    );
    prints
        .extend((0..9).filter(|_| is_labelled(Side::Red)).map(|file| label(at(file, 9), 0.0, 0.7)));
    prints.extend((0..10).filter(|_| has_prose).map(|row| label(at(0, row), -0.7, 0.0)));
    prints
}

/// The pieces, the ring round the one asked about, and the label of its move.
fn on_board(cell: &Cell) -> Vec<Print> {
    let position = &cell.exercise.position;
    let task = cell.questions[0].task;
    let pitch = cell.pitch();
    let radius = |point| pitch * if task.subject() == Some(point) { RING } else { DISC };
    let mut prints = Vec::from_iter(
        position.pieces().map(|(point, _)| Print::Disc(cell.point(point), radius(point))),
    );
    if let Some(end) = task.aim().and_then(|mv| mv.to()) {
        let (x, y) = cell.point(end);
        let has_piece = position.at(end).is_some();
        prints.push(Print::Block(Rect::square(
            (x, y),
            pitch * if has_piece { 1.05 } else { 2.0 * LABEL },
        )));
        let drop =
            |(right, down): Xy| Print::Disc((x + right * pitch, y + down * pitch), 0.28 * pitch);
        prints.extend(
            [(0.535, 0.535), (-0.535, 0.535), (0.535, -0.535), (-0.535, -0.535)]
                .map(drop)
                .into_iter()
                .filter(|_| has_piece),
        );
    }
    prints
}
