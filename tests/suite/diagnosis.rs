//! The diagnosis, measured on simulated pupils.

use serde_json::{Value, json};

use crate::pupils::{Dice, PIECES, beliefs_about, results};
use crate::support::Desk;

const SHEETS: usize = 10;

/// Medium sheets about one piece, in the folder `week`.
struct Week {
    desk: Desk,
    exercises: Vec<Value>,
}

/// A pupil's sheet, beliefs, and the places of the answers that they turn round.
type Pupil<'a> = (usize, Vec<&'a str>, Vec<usize>);

impl Week {
    fn new(piece: &str) -> Self {
        let desk = Desk::new();
        desk.run(&format!("generate --piece {piece} --variants {SHEETS} --seed 1 --out week")).ok();
        let exercises =
            desk.run("check week --format json").json()["exercises"].as_array().unwrap().clone();
        Self { desk, exercises }
    }

    /// What `grade` names for each pupil, from their results or from the `wrong` column alone.
    fn named(&self, pupils: &[Pupil], wrong_alone: bool) -> Vec<Value> {
        let sheet = |index: usize| &self.exercises[index * 12..][..12];
        let labels: Vec<&str> = results(sheet(0), &[]).iter().map(|it| it.0).collect();
        let mut table = format!("student,sheet,wrong,{}\n", labels.join(","));
        for (number, (index, beliefs, slips)) in pupils.iter().enumerate() {
            let given = results(sheet(*index), beliefs).into_iter().enumerate();
            let given = given.map(|(place, (_, passes))| passes != slips.contains(&place));
            let cells = if wrong_alone {
                let wrong = given
                    .zip(results(sheet(*index), &[]))
                    .filter(|(given, right)| *given != right.1);
                Some(wrong.map(|it| it.1.0).collect::<Vec<_>>().join(" "))
                    .filter(|it| !it.is_empty())
            } else {
                Some(given.map(|passes| if passes { ",yes" } else { ",no" }).collect())
            };
            table += &format!("P{number},{},{}\n", index + 1, cells.unwrap_or("none".into()));
        }
        self.desk.write("t.csv", table);
        let report = self.desk.run("grade week t.csv --format json").json();
        report["students"]
            .as_array()
            .unwrap()
            .iter()
            .map(|it| it["misconceptions"].clone())
            .collect()
    }
}

#[test]
fn one_belief_is_named_and_one_slip_is_not() {
    for piece in PIECES {
        let week = Week::new(piece);
        let believers = beliefs_about(piece).into_iter().map(|belief| (vec![belief], vec![]));
        let habits = believers.chain((0..=18).map(|slip| (vec![], vec![slip])));
        let pupils: Vec<Pupil> = habits
            .flat_map(|(held, slips)| (0..SHEETS).map(move |it| (it, held.clone(), slips.clone())))
            .collect();
        for wrong_alone in [false, true] {
            for (pupil, named) in pupils.iter().zip(week.named(&pupils, wrong_alone)) {
                assert_eq!(named, json!(pupil.1), "{piece}: {pupil:?}");
            }
        }
    }
}

#[test]
fn a_belief_shows_through_a_slip_and_guessing_is_seldom_taken_for_one() {
    let (mut dice, mut shown, mut believers, mut guessers_named) = (Dice(1), 0, 0, 0);
    for piece in PIECES {
        let week = Week::new(piece);
        let pupils: Vec<Pupil> = beliefs_about(piece)
            .into_iter()
            .flat_map(|belief| (0..18).map(move |slip| (slip % SHEETS, vec![belief], vec![slip])))
            .collect();
        let named = week.named(&pupils, false);
        shown += pupils.iter().zip(named).filter(|(pupil, named)| *named == json!(pupil.1)).count();
        believers += pupils.len();
        let guesser =
            |it: usize| (it % SHEETS, vec![], (0..18).filter(|_| dice.below(2) == 0).collect());
        let guessers: Vec<Pupil> = (0..200).map(guesser).collect();
        guessers_named +=
            week.named(&guessers, false).iter().filter(|it| **it != json!([])).count();
    }
    println!("with a slip: {shown} of {believers}; guessers: {guessers_named} of 1400");
    assert!(shown * 100 >= believers * 85 && guessers_named <= 14);
}
