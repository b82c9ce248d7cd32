//! What a search has found out about the positions that it has met, with the solver to move.

/// The table doubles as it fills, up to 8 MB, so that a short search pays for a small one.
const FIRST_SIZE: usize = 1 << 6;
const LAST_SIZE: usize = 1 << 19;
const KEY_BITS: u128 = u128::MAX >> 16;

/// The fewest moves that are known to win, and the most that are known not to.
#[derive(Clone, Copy)]
pub(super) struct Known {
    pub(super) wins_in: u8,
    pub(super) holds_for: u8,
}

/// Each slot is the low bits of a position's key, under the two bytes of its `Known`.
pub(super) struct Table {
    slots: Vec<u128>,
    writes: usize,
}

impl Table {
    pub(super) fn new() -> Self {
        Self { slots: vec![0; FIRST_SIZE], writes: 0 }
    }

    fn place_of(&self, key: u128) -> usize {
        key as usize & (self.slots.len() - 1)
    }

    pub(super) fn get(&self, key: u128) -> Known {
        let slot = self.slots[self.place_of(key)];
        let [wins_in, holds_for, ..] = slot.to_be_bytes();
        match (slot ^ key) & KEY_BITS {
            0 => Known { wins_in, holds_for },
            _ => Known { wins_in: u8::MAX, holds_for: 0 },
        }
    }

    pub(super) fn set(&mut self, key: u128, known: Known) {
        self.writes += 1;
        if self.writes > self.slots.len() / 2 && self.slots.len() < LAST_SIZE {
            // Each entry is then in both of the places that its key could have.
            self.slots.extend_from_within(..);
        }
        let mut bytes = key.to_be_bytes();
        bytes[..2].copy_from_slice(&[known.wins_in, known.holds_for]);
        let place = self.place_of(key);
        self.slots[place] = u128::from_be_bytes(bytes);
    }
}
