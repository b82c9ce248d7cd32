//! The diagnosis, measured on simulated pupils through the real commands and the library.

use serde_json::Value;
use xqsheet::{ClassSet, Job, StudentResult};

use crate::support::Desk;
use crate::support::pupils::{Dice, PIECES, beliefs_about, results};

const QUESTIONS: usize = 20;

/// Variants of one medium sheet, in a folder named after its seed.
pub struct Week<'a> {
    desk: &'a Desk,
    folder: String,
    boards: usize,
    exercises: Vec<Value>,
    set: ClassSet,
}

/// A pupil's beliefs, and the places of the answers that they turn round.
pub type Pupil<'a> = (Vec<&'a str>, Vec<usize>);

impl<'a> Week<'a> {
    pub fn new(desk: &'a Desk, piece: &str, seed: usize, variants: usize) -> Self {
        Self::of_boards(12, desk, piece, seed, variants)
    }

    fn of_boards(boards: usize, desk: &'a Desk, piece: &str, seed: usize, variants: usize) -> Self {
        let folder = format!("{piece}{seed}");
        desk.run(&format!(
            "generate --piece {piece} --count {boards} --variants {variants} --seed {seed} --out {folder}"
        ))
        .ok();
        let checked = desk.run(&format!("check {folder} --format json")).json();
        let exercises = checked["exercises"].as_array().unwrap().clone();
        let set = ClassSet::open(desk.path(&folder), &Job::default()).unwrap();
        Self { desk, folder, boards, exercises, set }
    }

    /// What `grade` says of each pupil, from their results or from the `wrong` column alone.
    pub fn grade(&self, pupils: &[Pupil], wrong_alone: bool, flags: &str) -> Vec<Value> {
        self.desk.write("t.csv", self.table(pupils, wrong_alone));
        let report =
            self.desk.run(&format!("grade {} t.csv --format json {flags}", self.folder)).json();
        report["students"].as_array().unwrap().clone()
    }

    fn table(&self, pupils: &[Pupil], wrong_alone: bool) -> String {
        let sheets = Vec::from_iter(self.exercises.chunks(self.boards));
        let labels: Vec<&str> = results(sheets[0], &[]).iter().map(|it| it.0).collect();
        let mut table = format!("student,sheet,wrong,{}\n", labels.join(","));
        for (number, (beliefs, slips)) in pupils.iter().enumerate() {
            let variant = number % sheets.len();
            let given = results(sheets[variant], beliefs).into_iter().enumerate();
            let given = given.map(|(place, (_, passes))| passes != slips.contains(&place));
            let cells = if wrong_alone {
                let wrong = given
                    .zip(results(sheets[variant], &[]))
                    .filter(|(given, right)| *given != right.1);
                Some(wrong.map(|it| it.1.0).collect::<Vec<_>>().join(" "))
                    .filter(|it| !it.is_empty())
            } else {
                Some(given.map(|passes| if passes { ",yes" } else { ",no" }).collect())
            };
            table += &format!("P{number},{},{}\n", variant + 1, cells.unwrap_or("none".into()));
        }
        table
    }
}

pub fn codes<'v>(student: &'v Value, list: &str) -> Vec<&'v str> {
    student[list].as_array().unwrap().iter().map(|it| it.as_str().unwrap()).collect()
}

/// What is measured, its bound in percent, and the share in each case.
#[derive(Default)]
pub struct Figures(Vec<(&'static str, f64, Shares)>);

type Shares = Vec<(f64, String)>;

impl Figures {
    pub fn add(
        &mut self,
        (what, bound): (&'static str, f64),
        case: String,
        all: &[Value],
        test: impl Fn(&Value) -> bool,
    ) {
        if self.0.iter().all(|it| it.0 != what) {
            self.0.push((what, bound, Vec::new()));
        }
        let share = 100.0 * all.iter().filter(|it| test(it)).count() as f64 / all.len() as f64;
        self.0.iter_mut().find(|it| it.0 == what).unwrap().2.push((share, case));
    }

    /// A bound under a half is the most, and any other the least.
    pub fn hold(mut self) {
        let mut missed = Vec::new();
        for (what, bound, cases) in &mut self.0 {
            let sign = if *bound < 50.0 { -1.0 } else { 1.0 };
            cases.sort_by(|a, b| (sign * a.0).total_cmp(&(sign * b.0)));
            let (mean, (worst, case)) =
                (cases.iter().map(|it| it.0).sum::<f64>() / cases.len() as f64, &cases[0]);
            println!("{what}: {mean:.1}%, at worst {worst:.1}% ({case}); the bound is {bound}%");
            missed.extend((sign * worst < sign * *bound).then_some(*what));
        }
        assert_eq!(missed, [""; 0]);
    }
}

#[test]
#[ignore = "a minute; .ci/slow runs it"]
fn one_sheet_names_what_is_there_and_little_else() {
    const EACH: usize = 600;
    let (desk, mut dice, mut figures) = (Desk::new(), Dice(1), Figures::default());
    for piece in PIECES {
        let week = Week::new(&desk, piece, 1, 30);
        let mut class = |beliefs: &[&str], count: usize, size: usize| {
            week.grade(
                &Vec::from_iter((0..size).map(|_| {
                    (beliefs.to_vec(), Slips::Exactly(count).among(QUESTIONS, &mut dice))
                })),
                false,
                "",
            )
        };
        let names_any = |it: &Value| !codes(it, "misconceptions").is_empty();
        for count in 1..=QUESTIONS {
            let figure = if count < 3 {
                ("1 or 2 slips: one named", 5.0)
            } else {
                ("3 to 20 slips: one named", 1.5)
            };
            let all = class(&[], count, if count < 7 { 3 * EACH } else { EACH });
            figures.add(figure, format!("{piece}, {count} slips"), &all, names_any);
            match count {
                ..=5 => figures.add(
                    ("up to 5 slips: called a guesser", 5.0),
                    format!("{piece}, {count} slips"),
                    &all,
                    |it| it["guessing"] == true,
                ),
                10 => {
                    figures.add(("half wrong: called a guesser", 60.0), piece.into(), &all, |it| {
                        it["guessing"] == true
                    })
                }
                _ => {}
            }
        }
        for belief in beliefs_about(piece) {
            let has = |it: &Value, list| codes(it, list).contains(&belief);
            let names_another =
                |it: &Value| codes(it, "misconceptions").iter().any(|code| *code != belief);
            figures.add(
                ("a belief: named", 95.0),
                format!("{piece}, {belief}"),
                &class(&[belief], 0, 30),
                |it| has(it, "misconceptions"),
            );
            for count in [1, 2] {
                let (all, case) =
                    (class(&[belief], count, EACH), format!("{piece}, {belief}, {count} slips"));
                figures.add(
                    ("a belief and slips: another named", 3.0),
                    case.clone(),
                    &all,
                    names_another,
                );
                figures.add(("a belief and slips: at least possible", 80.0), case, &all, |it| {
                    has(it, "misconceptions") || has(it, "possible")
                });
            }
        }
    }
    figures.hold();
}

#[test]
#[ignore = "a minute; .ci/slow runs it"]
fn a_term_names_a_belief_through_slips_and_sees_it_go() {
    const EACH: usize = 200;
    let (desk, mut dice, mut figures) = (Desk::new(), Dice(2), Figures::default());
    for piece in PIECES {
        let beliefs = beliefs_about(piece);
        for number in 1..=5 {
            let pupil = |at: usize| {
                let held = Vec::from_iter((number <= 3).then_some(beliefs[at / EACH]));
                (held, (0..QUESTIONS).filter(|_| dice.below(20) == 0).collect())
            };
            let pupils = Vec::from_iter((0..beliefs.len() * EACH).map(pupil));
            Week::new(&desk, piece, number, 20).grade(
                &pupils,
                false,
                &format!("--class {piece}.xqclass"),
            );
            let progress = desk.run(&format!("progress {piece}.xqclass --format json")).json();
            for (all, belief) in progress["students"].as_array().unwrap().chunks(EACH).zip(&beliefs)
            {
                let mut add = |figure, list| {
                    figures.add(figure, format!("{piece}, {belief}"), all, |it| {
                        codes(it, list).contains(belief)
                    })
                };
                if number == 3 {
                    add(("three sheets with it: named", 90.0), "misconceptions");
                } else if number == 5 {
                    add(("two more without: still named", 3.0), "misconceptions");
                    add(("two more without: overcome", 80.0), "overcome");
                }
            }
        }
    }
    figures.hold();
}

/// Classes of 44 on one side of paper, half of whom hold one rule. Each child slips at a rate of 0 to 10%.
#[test]
#[ignore = "a minute; .ci/slow runs it"]
fn six_boards_are_enough_where_half_the_class_holds_one_rule() {
    let seeds = 100..140;
    let (desk, mut dice, mut figures) = (Desk::new(), Dice(seeds.start as u64), Figures::default());
    for piece in PIECES {
        let weeks = Vec::from_iter(seeds.clone().map(|it| Week::of_boards(6, &desk, piece, it, 1)));
        for belief in beliefs_about(piece) {
            let (mut holders, mut others) = (Vec::new(), Vec::new());
            for week in &weeks {
                let pupil = |place: usize| {
                    let percent = dice.below(11);
                    let slips = Slips::Percent(percent).among(QUESTIONS, &mut dice);
                    (Vec::from_iter((place < 22).then_some(belief)), slips)
                };
                let mut said = week.grade(&Vec::from_iter((0..44).map(pupil)), false, "");
                others.extend(said.split_off(22));
                holders.extend(said);
            }
            let case = format!("{piece}, {belief}");
            let names_it = |it: &Value| codes(it, "misconceptions").contains(&belief);
            let names_any = |it: &Value| !codes(it, "misconceptions").is_empty();
            figures.add(("six boards: named", 80.0), case.clone(), &holders, names_it);
            figures.add(("six boards: invented", 2.0), case, &others, names_any);
        }
    }
    figures.hold();
}

/// How a simulated child slips.
#[derive(Clone, Copy, Debug)]
enum Slips {
    Exactly(usize),
    Percent(usize),
}

impl Slips {
    fn among(self, questions: usize, dice: &mut Dice) -> Vec<usize> {
        let mut places = Vec::from_iter(0..questions);
        match self {
            Self::Exactly(count) => {
                (0..count).map(|_| places.swap_remove(dice.below(places.len()))).collect()
            }
            Self::Percent(percent) => {
                places.into_iter().filter(|_| dice.below(100) < percent).collect()
            }
        }
    }
}

impl Week<'_> {
    fn questions(&self) -> usize {
        results(&self.exercises[..self.boards], &[]).len()
    }

    /// Whether each child of a class is given a rule that they do not hold.
    fn wronged(
        &self,
        class: &[(Vec<&str>, Slips)],
        wrong_alone: bool,
        dice: &mut Dice,
    ) -> Vec<Value> {
        let questions = self.questions();
        let pupils = class.iter().map(|(held, slips)| (held.clone(), slips.among(questions, dice)));
        let table = self.table(&Vec::from_iter(pupils), wrong_alone);
        // Starting the program for each of thousands of classes would take most of the time.
        let said = self.set.grade_table("t.csv", table.as_bytes(), &Job::default()).unwrap();
        let is_wronged = |(said, (held, _)): (&StudentResult, &(Vec<&str>, Slips))| {
            Value::from(said.misconceptions().any(|it| !held.contains(&it)))
        };
        said.students().iter().zip(class).map(is_wronged).collect()
    }
}

/// The children of a class share one sheet, which is where chance mistakes most look like a rule.
#[test]
#[ignore = "twenty minutes; .ci/slow runs it"]
fn noise_names_no_rule_in_a_class_of_any_size() {
    const EACH: usize = 720;
    /// The goal is 2%. Chance moves a case of this size by half a point, and there are hundreds.
    const BOUND: f64 = 2.5;
    let (desk, mut dice, mut figures) = (Desk::new(), Dice(4), Figures::default());
    for piece in PIECES {
        for (boards, seeds) in [(12, 200..212), (6, 300..312)] {
            let weeks =
                Vec::from_iter(seeds.map(|it| Week::of_boards(boards, &desk, piece, it, 1)));
            let mut add = |what, case: String, class: Vec<(Vec<&str>, Slips)>| {
                for (wrong_alone, table) in [(false, "results"), (true, "the wrong column")] {
                    let weeks = weeks.iter().cycle().skip(dice.below(12)).take(EACH / class.len());
                    let all = weeks.flat_map(|it| it.wronged(&class, wrong_alone, &mut dice));
                    let case = format!("{piece}, {boards} boards, {case}, from {table}");
                    figures.add((what, BOUND), case, &Vec::from_iter(all), |it| it == true);
                }
            };
            let fewest = weeks.iter().map(Week::questions).min().unwrap();
            let exact = (2..=fewest.div_ceil(2)).map(Slips::Exactly);
            for slips in exact.chain([10, 20, 30, 40, 50].map(Slips::Percent)) {
                for (what, size) in [("10 slip", 10), ("30 slip", 30), ("360 slip", 360)] {
                    add(what, format!("{slips:?}"), vec![(vec![], slips); size]);
                }
            }
            let beliefs = beliefs_about(piece);
            let rates = [(15, 15), (20, 20), (30, 30), (50, 50), (5, 50)];
            for (belief, (own, others)) in beliefs.iter().cycle().zip(rates) {
                for (what, half) in [("half of 10 hold one", 5), ("half of 120 hold one", 60)] {
                    let holders = vec![(vec![*belief], Slips::Percent(own)); half];
                    let class = [holders, vec![(vec![], Slips::Percent(others)); half]].concat();
                    add(what, format!("{belief}, {own}% and {others}%"), class);
                }
            }
        }
    }
    figures.hold();
}

/// The worst case of that simulation, with enough children to tell its rate from chance.
#[test]
fn two_slips_on_six_boards_rarely_name_a_rule_in_a_class_of_ten() {
    let (desk, mut dice) = (Desk::new(), Dice(6));
    let weeks = Vec::from_iter((300..312).map(|seed| Week::of_boards(6, &desk, "horse", seed, 1)));
    let class = vec![(vec![], Slips::Exactly(2)); 10];
    let classes = weeks.iter().cycle().take(720);
    let said = Vec::from_iter(classes.flat_map(|week| week.wronged(&class, false, &mut dice)));
    let wronged = said.iter().filter(|it| **it == true).count();
    println!("{wronged} of {}", said.len());
    assert!(wronged * 50 <= said.len());
}

#[test]
fn a_class_that_slips_often_or_guesses_is_given_no_rule() {
    let (desk, mut dice) = (Desk::new(), Dice(5));
    for piece in ["horse", "chariot"] {
        let week = Week::new(&desk, piece, 2, 1);
        let noisy = [7, 8, 9, 16].map(|count| vec![(vec![], Slips::Exactly(count)); 200]);
        let holders = vec![(vec!["lands-on-friend"], Slips::Exactly(0)); 100];
        let with_guessers = [holders, vec![(vec![], Slips::Percent(50)); 100]].concat();
        for class in noisy.iter().chain([&with_guessers]) {
            for wrong_alone in [false, true] {
                let said = week.wronged(class, wrong_alone, &mut dice);
                let wronged = said.iter().filter(|it| **it == true).count();
                assert!(wronged * 50 <= class.len(), "{piece}, {:?}: {wronged}", class[0]);
            }
        }
    }
}

#[test]
fn answers_with_nothing_false_in_them_are_never_guesses() {
    let mates = "{pieces: 'f9 bG, i6 rR, h2 rR, e1 rG', mates: {by: red}}";
    let moves = "{pieces: e4 rR, destinations: {from: e4}}";
    for (exercise, incomplete, stray) in [(mates, "f6", "a1"), (moves, "e5", "a1")] {
        for count in [1, 4] {
            let exercises = vec![exercise; count].join(", ");
            let desk = Desk::with("a.yaml", format!("exercises: [{exercises}]"));
            let labels = String::from_iter((1..=count).map(|it| format!(",{it}")));
            let [mei, jun] = [incomplete, stray].map(|it| format!(",{it}").repeat(count));
            desk.write("t.csv", format!("student{labels}\nMei{mei}\nJun{jun}"));
            let said = desk.run("grade a.yaml t.csv --format json").json();
            let [mei, jun] = [0, 1].map(|at| &said["students"][at]);
            let score = mei["score"].as_f64().unwrap();
            assert!(score > 0.0 && score < count as f64, "{mei}");
            assert_eq!([&mei["guessing"], &jun["guessing"]], [false, count == 4], "{exercise}");
        }
    }
}

#[test]
fn the_class_tells_what_two_answers_cannot() {
    let desk = Desk::new();
    let week = Week::of_boards(6, &desk, "horse", 1, 1);
    // This rule shows in two answers, and the child slips on two more.
    let child = (vec!["horse-moves-like-elephant"], vec![0, 3]);
    let class =
        |held: &[&'static str]| [vec![child.clone()], vec![(held.to_vec(), vec![]); 20]].concat();
    assert_eq!(codes(&week.grade(&class(&[]), false, "")[0], "misconceptions"), [""; 0]);
    for flags in ["", "--class 3B.xqclass"] {
        assert_eq!(
            codes(&week.grade(&class(&child.0), false, flags)[0], "misconceptions"),
            child.0
        );
    }
}

#[test]
fn one_belief_is_named_and_one_slip_is_not_even_possible() {
    let desk = Desk::new();
    for piece in PIECES {
        let week = Week::new(&desk, piece, 1, 3);
        let believers = beliefs_about(piece).into_iter().flat_map(|it| vec![(vec![it], vec![]); 3]);
        let pupils =
            Vec::from_iter(believers.chain((0..=QUESTIONS).map(|slip| (vec![], vec![slip]))));
        for wrong_alone in [false, true] {
            for (pupil, said) in pupils.iter().zip(week.grade(&pupils, wrong_alone, "")) {
                assert_eq!(codes(&said, "misconceptions"), pupil.0, "{piece}: {pupil:?}");
                assert!(
                    codes(&said, "possible").is_empty() && said["guessing"] == false,
                    "{piece}: {pupil:?}"
                );
            }
        }
    }
}

#[test]
fn several_beliefs_are_named_together() {
    let desk = Desk::new();
    for (piece, held) in [
        ("horse", vec!["ignores-leg", "lands-on-friend"]),
        ("elephant", vec!["ignores-eye", "elephant-crosses-river"]),
        ("cannon", vec!["cannon-needs-no-screen", "cannon-any-screens"]),
    ] {
        let said = Week::new(&desk, piece, 1, 1).grade(&[(held.clone(), vec![])], false, "");
        assert_eq!(codes(&said[0], "misconceptions"), held);
    }
}

#[test]
fn one_answer_throughout_is_a_guess_and_no_belief() {
    let labels = "1,2,3,4,5,6,7A,7B,7C,7D,9,10A,10B";
    let desk = Desk::with(
        "t.csv",
        format!("student,{labels}\nNo{}\nYes{}", ",no".repeat(13), ",yes".repeat(13)),
    );
    for said in
        desk.run("grade horse-leg t.csv --format json").json()["students"].as_array().unwrap()
    {
        assert!(said["guessing"] == true && codes(said, "misconceptions").is_empty(), "{said}");
    }
}

#[test]
fn circled_points_and_counted_moves_show_a_belief() {
    let desk = Desk::new();
    for kind in ["destinations", "attackers", "captures", "protectors", "route", "tour"] {
        desk.run(&format!(
            "generate --kind {kind} --reason leg-blocked --seed 3 --out {kind}.yaml"
        ))
        .ok();
        let checked = desk.run(&format!("check {kind}.yaml --format json")).json();
        let exercises = checked["exercises"].as_array().unwrap();
        let row = |beliefs| {
            Vec::from_iter(
                exercises.iter().map(|it| crate::support::pupils::answer(it, kind, beliefs)),
            )
            .join(",")
        };
        desk.write(
            "t.csv",
            format!(
                "student,1,2,3,4,5,6,7,8,9,10,11,12\nMei,{}\nJun,{}",
                row(&["ignores-leg"]),
                row(&[])
            ),
        );
        let said = desk.run(&format!("grade {kind}.yaml t.csv --format json")).json();
        let [mei, jun] = [0, 1].map(|at| &said["students"][at]);
        // A sheet of blocked legs alone may not tell it from a rival, and then both are possible.
        let (named, possible) = (codes(mei, "misconceptions"), codes(mei, "possible"));
        assert!(
            named == ["ignores-leg"]
                || (named.is_empty() && possible.contains(&"ignores-leg") && possible.len() > 1),
            "{kind}: {named:?} {possible:?}"
        );
        assert_eq!(jun["score"], 12.0, "{kind}");
    }
}
