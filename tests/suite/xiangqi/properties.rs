use proptest::prelude::*;
use xqsheet::{Move, Piece, Point, Position};

use crate::support::{positions, seeded};

/// The reasons and `via` of every move near each piece must survive a reflection of the board.
fn assert_symmetric(
    position: &Position,
    mirror: fn(Point) -> Point,
    piece: fn(Piece) -> Piece,
    signs: (i8, i8),
) {
    let mut image = Position::default();
    position.pieces().for_each(|(point, it)| _ = image.set(mirror(point), Some(piece(it))));
    for (from, _) in position.pieces() {
        let near = (-3..=3).flat_map(|files| (-3..=3).map(move |ranks| (files, ranks)));
        for (files, ranks) in near.chain((-9..=9).flat_map(|n| [(n, 0), (0, n)])) {
            let record = position.check(Move::by(from, files, ranks));
            let twin = image.check(Move::by(mirror(from), files * signs.0, ranks * signs.1));
            assert_eq!((record.reason(), record.via().map(mirror)), (twin.reason(), twin.via()));
            assert!(record.faults().eq(twin.faults()));
        }
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn mirroring_the_board_mirrors_the_verdict(position in positions()) {
        assert_symmetric(&position, |it| Point::new(8 - it.file(), it.rank()).unwrap(), |it| it, (-1, 1));
    }

    #[test]
    fn swapping_the_sides_mirrors_the_verdict(position in positions()) {
        let swap = |it: Piece| Piece::new(it.side().other(), it.kind());
        assert_symmetric(&position, |it| Point::new(it.file(), 9 - it.rank()).unwrap(), swap, (1, -1));
    }

    #[test]
    fn a_printed_position_reads_back(position in positions()) {
        prop_assert_eq!(position.to_string().parse(), Ok(position.clone()));
        prop_assert_eq!(position.to_fen().parse(), Ok(position));
    }
}
