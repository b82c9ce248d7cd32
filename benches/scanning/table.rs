//! The counts by profile, and the bounds that they must keep.

use std::collections::BTreeMap;

#[derive(Clone, Copy)]
pub enum Count {
    Unread,
    Misplaced,
    BoxWrong,
    CircleWrong,
    BoxDoubtful,
    CircleDoubtful,
    /// Every page of a picture was read, and yet it was listed as not read.
    FalseAlarm,
}

const HEADINGS: [&str; 7] = [
    "pages unread",
    "wrong student",
    "box wrong",
    "circled wrong",
    "clean box ?",
    "clean circled ?",
    "false alarm",
];

/// What is bounded, how the names of its profiles start, and the greatest share. They leave room for
/// the chance in a small pile, round the figures in docs/scanning.md.
const BOUNDS: [(Count, &str, f64); 11] = [
    (Count::Unread, "", 0.02),
    (Count::Unread, "photo-four", 0.01),
    (Count::Unread, "photo-four-soft", 0.01),
    (Count::BoxWrong, "", 0.001),
    (Count::CircleWrong, "", 0.004),
    (Count::Misplaced, "", 0.0),
    (Count::FalseAlarm, "", 0.01),
    (Count::BoxDoubtful, "scan", 0.03),
    (Count::BoxDoubtful, "photo", 0.03),
    (Count::CircleDoubtful, "scan", 0.06),
    (Count::CircleDoubtful, "photo", 0.06),
];
const LEAST_QUESTIONS: usize = 5000;
const LEAST_CIRCLED: usize = 1200;

/// For each count: how many, and out of how many.
#[derive(Default)]
pub struct Row([(usize, usize); HEADINGS.len()]);

impl Row {
    pub fn add(&mut self, count: Count, happened: bool) {
        self.0[count as usize].0 += usize::from(happened);
        self.0[count as usize].1 += 1;
    }

    fn share(&self, column: usize) -> f64 {
        self.0[column].0 as f64 / self.0[column].1.max(1) as f64
    }

    fn cell(&self, column: usize) -> String {
        format!("{}/{} {:5.2}%", self.0[column].0, self.0[column].1, self.share(column) * 100.0)
    }

    fn print(&self, name: &str) {
        let cells: String =
            (0..HEADINGS.len()).map(|column| format!("{:>17}", self.cell(column))).collect();
        println!("{name:<18}{cells}");
    }
}

#[derive(Default)]
pub struct Table {
    by_profile: BTreeMap<String, Row>,
    by_pen: BTreeMap<String, Row>,
}

impl Table {
    pub fn row(&mut self, profile: &str) -> &mut Row {
        self.by_profile.entry(profile.to_owned()).or_default()
    }

    pub fn pen(&mut self, pen: &str) -> &mut Row {
        self.by_pen.entry(pen.to_owned()).or_default()
    }

    fn rows(&self, prefix: &str) -> impl Iterator<Item = (&String, &Row)> {
        self.by_profile.iter().filter(move |(name, _)| name.starts_with(prefix))
    }

    fn total(&self, prefix: &str) -> Row {
        let add = |sum: (usize, usize), more: (usize, usize)| (sum.0 + more.0, sum.1 + more.1);
        Row(std::array::from_fn(|at| self.rows(prefix).map(|it| it.1.0[at]).fold((0, 0), add)))
    }

    /// Prints the table, and returns whether every bound holds.
    pub fn report(&self) -> bool {
        println!("{:<18}{}", "", HEADINGS.map(|it| format!("{it:>17}")).concat());
        self.rows("").for_each(|(name, row)| row.print(name));
        println!();
        self.by_pen.iter().for_each(|(name, row)| row.print(name));
        println!();
        for (name, prefix) in [("scans", "scan"), ("photos", "photo"), ("all", "")] {
            self.total(prefix).print(name);
        }
        println!("\nWrong means wrong and not doubtful; ? means doubtful.\n");
        let verdict = |holds| if holds { "ok" } else { "MISSED" };
        let mut all_hold = true;
        for (count, prefix, bound) in BOUNDS {
            let (column, total) = (count as usize, self.total(prefix));
            let holds = total.share(column) <= bound;
            let worst =
                self.rows(prefix).max_by(|a, b| a.1.share(column).total_cmp(&b.1.share(column)));
            let worst = worst.filter(|it| it.1.share(column) > 0.0);
            println!(
                "{:<7}{:<16}{prefix:<16}{:>17}, at most {:>4.1}%{}",
                verdict(holds),
                HEADINGS[column],
                total.cell(column),
                bound * 100.0,
                worst.map_or(String::new(), |(name, row)| format!(
                    "; worst: {name} {}",
                    row.cell(column)
                )),
            );
            all_hold &= holds;
        }
        all_hold
    }

    /// Says whether enough questions were scored for the bounds to mean much.
    pub fn has_enough(&self) -> bool {
        let Row(total) = self.total("");
        let circled = total[Count::CircleWrong as usize].1;
        let questions = total[Count::BoxWrong as usize].1 + circled;
        println!(
            "{questions} questions scored, {circled} circled; at least {LEAST_QUESTIONS} and {LEAST_CIRCLED}"
        );
        questions >= LEAST_QUESTIONS && circled >= LEAST_CIRCLED
    }
}
