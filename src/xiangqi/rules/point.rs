use std::fmt;

use super::Side;

/// One of the 90 points. Points sort by file, then rank.
///
/// ```
/// let point: xqsheet::Point = "e4".parse()?;
/// assert_eq!((point.file(), point.rank()), (4, 4));
/// assert_eq!(point.offset(5, 0), None); // nothing wraps round an edge
/// # Ok::<(), xqsheet::ReadError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Point(u8);

impl Point {
    /// The point on a file (0 is `a`) and a rank (0 is Red's back rank), if it is on the board.
    pub fn new(file: i32, rank: i32) -> Option<Self> {
        ((0..9).contains(&file) && (0..10).contains(&rank)).then(|| Self((file * 10 + rank) as u8))
    }

    /// Every point, in order.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..90).map(Self)
    }

    /// The file, from 0 (`a`) to 8 (`i`).
    pub fn file(self) -> i32 {
        i32::from(self.0 / 10)
    }

    /// The rank, from 0 to 9.
    pub fn rank(self) -> i32 {
        i32::from(self.0 % 10)
    }

    /// The point so many files to the right and ranks up, if it is on the board.
    pub fn offset(self, files: i32, ranks: i32) -> Option<Self> {
        Self::new(self.file().checked_add(files)?, self.rank().checked_add(ranks)?)
    }

    pub(crate) fn index(self) -> usize {
        usize::from(self.0)
    }

    /// Its bit, in a set of points that is held as one number.
    pub(crate) fn bit(self) -> u128 {
        1 << self.0
    }

    /// The points of such a set, in order.
    pub(crate) fn all_in(mut set: u128) -> impl Iterator<Item = Self> {
        std::iter::from_fn(move || {
            let lowest = (set != 0).then(|| Self(set.trailing_zeros() as u8))?;
            set &= set - 1;
            Some(lowest)
        })
    }

    /// The side whose half of the board this is.
    pub(crate) fn half(self) -> Side {
        if self.rank() < 5 { Side::Red } else { Side::Black }
    }

    /// The rank, counted from `side`'s own back rank.
    pub(crate) fn rank_for(self, side: Side) -> i32 {
        if side == Side::Red { self.rank() } else { 9 - self.rank() }
    }

    pub(crate) fn in_palace(self, side: Side) -> bool {
        (3..=5).contains(&self.file()) && self.rank_for(side) <= 2
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a' + self.0 / 10), self.rank())
    }
}

impl serde::Serialize for Point {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl fmt::Debug for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// A proposed move: a start and a displacement, which may lead off the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    from: Point,
    files: i8,
    ranks: i8,
}

impl Move {
    /// The move between two points.
    pub fn new(from: Point, to: Point) -> Self {
        Self::by(from, (to.file() - from.file()) as i8, (to.rank() - from.rank()) as i8)
    }

    /// The move so many files to the right and ranks up.
    pub fn by(from: Point, files: i8, ranks: i8) -> Self {
        Self { from, files, ranks }
    }

    /// Where the move starts.
    pub fn from(self) -> Point {
        self.from
    }

    /// Where the move ends, or `None` off the board.
    pub fn to(self) -> Option<Point> {
        self.from.offset(self.files.into(), self.ranks.into())
    }

    /// Files to the right and ranks up.
    pub fn displacement(self) -> (i32, i32) {
        (self.files.into(), self.ranks.into())
    }

    /// The longer and the shorter displacement, whatever their directions.
    pub(crate) fn size(self) -> (i32, i32) {
        let (files, ranks) = self.displacement();
        (files.abs().max(ranks.abs()), files.abs().min(ranks.abs()))
    }

    /// The file and rank of the destination, on the board or not.
    pub(crate) fn end(self) -> (i32, i32) {
        (self.from.file() + i32::from(self.files), self.from.rank() + i32::from(self.ranks))
    }

    /// The first point in the move's direction; for a horse, its diagonal neighbour.
    pub(crate) fn first_step(self) -> Option<Point> {
        self.from.offset(self.files.signum().into(), self.ranks.signum().into())
    }
}
