//! What a class calls the things in it. A key is never used twice, whatever is renamed or removed.

use std::fmt;

use serde::{Deserialize, Serialize};

macro_rules! key {
    ($(#[$doc:meta])* $visibility:vis $name:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        #[serde(transparent)]
        $visibility struct $name(pub(crate) i64);

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt(f)
            }
        }
    };
}

key! {
    /// One student of a class, under whatever name.
    pub StudentKey
}
key! {
    /// One assignment of a class.
    pub AssignmentKey
}
key! { pub(crate) CopyKey }
key! {
    /// One upload, pile of photos or tap, with all the answers that came in it.
    pub(crate) EntryKey
}
key! { pub(crate) AnswerKey }
key! { pub(crate) GameKey }
key! {
    /// Some answers that were set aside together.
    pub(crate) SetAsideKey
}
