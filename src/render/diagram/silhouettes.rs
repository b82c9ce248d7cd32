//! The picture pieces. Each is one solid shape with no thin line, so that it survives a photocopier.

use crate::xiangqi::rules::Kind;

/// Drawn round the middle of a disc of radius 19, above the room for its character.
pub(super) fn outline(kind: Kind) -> &'static str {
    match kind {
        // A crown.
        Kind::General => "M-10 2l-3-14 7 5.5 6-10 6 10 7-5.5-3 14z",
        // A shield with a cross, like the palace's.
        Kind::Advisor => {
            "M0-17l10 3v6q0 7-10 11q-10-4-10-11v-6z\
             M-3.5-12.5l-1.8 1.8 3.5 3.5-3.5 3.5 1.8 1.8 3.5-3.5 3.5 3.5 \
             1.8-1.8-3.5-3.5 3.5-3.5-1.8-1.8-3.5 3.5z"
        }
        Kind::Elephant => {
            "M-15 0v-7q0-7 7-7q2 0 4 1q3-1.5 8-1q9 1 9 9v7.5h-5v-5h-7v5h-5v-7q-3.5 0-5.5-1.5v6z\
             M-10.5-9.5a1.3 1.3 0 1 0 0-0.1z"
        }
        Kind::Horse => {
            "M-6 2.5q0-5 4-8.5l-7 3-3.5-4 7.5-6.5 1-4 3.5 3q10.5 1 10.5 17z\
             M-5.5-10a1.3 1.3 0 1 0 0-0.1z"
        }
        // A wheel.
        Kind::Chariot => {
            "M-10-7a10 10 0 1 0 20 0a10 10 0 1 0-20 0z\
             M1.3-8.3v-5.6a7 7 0 0 1 5.6 5.6zM1.3-5.7h5.6a7 7 0 0 1-5.6 5.6z\
             M-1.3-5.7v5.6a7 7 0 0 1-5.6-5.6zM-1.3-8.3h-5.6a7 7 0 0 1 5.6-5.6z"
        }
        Kind::Cannon => {
            "M-14-5a4.5 4.5 0 0 1 2.5-5l18-6.5 3 7-7 2.6a6 6 0 1 1-10.5 3.9q-5 1.5-6-2z\
             M-4.5-4.5a2.2 2.2 0 1 0 0-0.1z"
        }
        // A small person.
        Kind::Soldier => "M-4.5-12.5a4.5 4.5 0 1 0 0-0.1zM-8 2.5q0-9.5 8-9.5t8 9.5z",
    }
}
