//! Cutting a sheet down to the boards that tell most about a child.

use std::cmp::Reverse;

use crate::base::words::Choice;
use crate::sheet::grid::cells_for;
use crate::sheet::question::Misconception;
use crate::sheet::worksheet::Exercise;

const TIMES_WANTED: usize = 2;

/// Chooses the exercises among `places` that show the most misconceptions and fit on `boards` boards.
/// They keep their order, and the first always stays, since it is the easiest.
pub(crate) fn most_telling(all: &[Exercise], places: &[usize], boards: usize) -> Vec<usize> {
    let size = |place: usize| cells_for(&all[place..=place]);
    let mut left = Vec::from_iter(places.iter().map(|place| (*place, times_shown(&all[*place]))));
    let mut chosen = Vec::new();
    let mut room = boards;
    let mut wanted = [TIMES_WANTED; Misconception::ALL.len()];
    loop {
        left.retain(|(place, _)| size(*place) <= room);
        let worth = |at: &usize| {
            let (place, shown) = &left[*at];
            let gain: usize =
                shown.iter().zip(wanted).map(|(shown, wanted)| wanted.min(*shown)).sum();
            let gap = chosen.iter().map(|other: &usize| other.abs_diff(*place)).min();
            (gap.map(|gap| (gain / size(*place), gap)), Reverse(*at))
        };
        let Some(best) = (0..left.len()).max_by_key(worth) else { break };
        let (place, shown) = left.remove(best);
        wanted
            .iter_mut()
            .zip(shown)
            .for_each(|(wanted, shown)| *wanted = wanted.saturating_sub(shown));
        room -= size(place);
        chosen.push(place);
    }
    places.iter().copied().filter(|place| chosen.contains(place)).collect()
}

/// For each misconception, how many of the exercise's answers it changes.
fn times_shown(exercise: &Exercise) -> Vec<usize> {
    let shown = |belief: &Misconception| {
        let tasks = exercise.questions.iter().map(|it| it.task);
        tasks.filter(|task| belief.misleads(*task, &exercise.position)).count()
    };
    Misconception::ALL.iter().map(shown).collect()
}
