//! Pairing a class for a round of games.

use std::collections::HashSet;

use super::Class;
use crate::base::diagnostic::Error;
use crate::base::dice::Dice;
use crate::class::store::{Computer, Match, Round, Which};
use crate::mark::grade::StudentKey;
use crate::xiangqi::referee::Strength;
use crate::xiangqi::rules::Side;
use crate::xiangqi::table_games::TableGame;

/// A child or, as `None`, the computer that plays whoever is left over.
type Player = Option<StudentKey>;

/// How many pairs one search may try. A class needs about one for each child.
const PAIRS_TRIED: usize = 20_000;

impl Class {
    /// How the class was last paired today, or else the usual choices.
    pub(crate) fn round(&self) -> Result<Round, Error> {
        self.read(|store| store.round())
    }

    /// Closes every game, and gives another to each student who is not away.
    pub(crate) fn pair(
        &self,
        table: &'static TableGame,
        round: &Round,
        seed: u64,
    ) -> Result<(), Error> {
        self.change(|store| {
            let earlier =
                Vec::from_iter(store.games(Which::Today)?.iter().map(|it| it.between.students));
            store.games(Which::Open)?.iter().try_for_each(|it| store.close_game(it.key))?;
            store.set_round(round)?;
            let mut present = store.students()?;
            present.retain(|it| !it.has_left && !round.away.contains(&it.key));
            let mut players = Vec::from_iter(present.iter().map(|it| Some(it.key)));
            Dice::new(seed).shuffle(&mut players);
            let pairs = match round.strength {
                Some(_) => players.into_iter().map(|it| [it, None]).collect(),
                None => pairs_of(players, &earlier),
            };
            for students in pairs {
                let strength = round.strength.unwrap_or(Strength::One);
                let computer =
                    students[1].is_none().then_some(Computer { side: Side::Black, strength });
                let shares_device = round.shares_device;
                store.add_game(&Match { table, students, computer, shares_device })?;
            }
            // A name that is still on another tablet must not keep a partner from moving.
            let mut sharing = present.iter().filter(|_| round.shares_device);
            sharing.try_for_each(|it| store.unlock_seat(it.key))
        })?;
        self.file.news.tell(None);
        Ok(())
    }
}

/// No two who have met are paired. If that cannot be done, the oldest meetings are allowed again.
fn pairs_of(mut players: Vec<Player>, earlier: &[[Player; 2]]) -> Vec<[Player; 2]> {
    if players.len() % 2 == 1 {
        players.push(None);
    }
    let avoiding = |meetings: &[[Player; 2]]| {
        let met =
            meetings.iter().flat_map(|[one, other]| [[*one, *other], [*other, *one]]).collect();
        strangers(&players, &met)
    };
    let round = (players.len() / 2).max(1);
    let mut starts = (0..earlier.len()).step_by(round).chain([earlier.len()]);
    starts.find_map(|start| avoiding(&earlier[start..])).unwrap_or_default()
}

/// A depth-first search. Each pair is in the order of `players`, so the computer never has Red.
fn strangers(players: &[Player], met: &HashSet<[Player; 2]>) -> Option<Vec<[Player; 2]>> {
    let mut waiting = players.to_vec();
    // Each pair, with the place among those waiting that its second player had.
    let mut chosen: Vec<([Player; 2], usize)> = Vec::new();
    let mut first_place = 1;
    let mut tries_left = PAIRS_TRIED;
    while let Some(&first) = waiting.first() {
        tries_left = tries_left.checked_sub(1)?;
        match (first_place..waiting.len()).find(|at| !met.contains(&[first, waiting[*at]])) {
            Some(place) => {
                chosen.push(([first, waiting.remove(place)], place));
                waiting.remove(0);
                first_place = 1;
            }
            None => {
                let ([one, other], place) = chosen.pop()?;
                waiting.insert(0, one);
                waiting.insert(place, other);
                first_place = place + 1;
            }
        }
    }
    Some(chosen.into_iter().map(|(pair, _)| pair).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn nobody_meets_twice_while_another_pairing_exists() {
        // However the first rounds fall, a class of this size always has so many more.
        for (size, rounds) in [(4, 3), (5, 3), (6, 3), (7, 4), (45, 20)] {
            for seed in 0..40 {
                let mut dice = Dice::new(seed);
                let mut players = Vec::from_iter((1..=size).map(|it| Some(StudentKey(it))));
                let mut earlier = Vec::new();
                for _ in 0..rounds {
                    dice.shuffle(&mut players);
                    let pairs = pairs_of(players.clone(), &earlier);
                    assert_eq!(pairs.iter().flatten().flatten().count(), players.len());
                    for [red, black] in &pairs {
                        assert!(red.is_some());
                        assert!(
                            !earlier.contains(&[*red, *black])
                                && !earlier.contains(&[*black, *red])
                        );
                    }
                    earlier.extend(pairs);
                }
            }
        }
    }

    #[test]
    fn once_all_have_met_the_oldest_pairs_come_again() {
        let [a, b, c, d] = [1, 2, 3, 4].map(|it| Some(StudentKey(it)));
        let earlier = [[a, c], [b, d], [a, b], [c, d], [a, d], [b, c]];
        assert_eq!(pairs_of(vec![a, b, c, d], &earlier), [[a, c], [b, d]]);
    }
}
