//! What a class should hold after some steps. It is written from the manual, and shares no code
//! with the product.

pub const KEY: [&str; 3] = ["no", "yes", "yes"];

/// `yes`, `no`, `right`, `wrong`, a blank, `?`, or `keep` for "Keep my mark".
pub type Said = &'static str;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Whose {
    pub week: usize,
    pub child: usize,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Event {
    Photo([Said; 3]),
    Table([Said; 3]),
    AbsentInTable,
    Tap(usize, Said),
    Device(usize, Said),
    /// A question, the reply, and the place among the events of the photo that was asked about.
    Settled(usize, Said, usize),
}

/// One question of one child.
#[derive(Default)]
pub struct Cell {
    pub answer: Option<Said>,
    /// The photo that the teacher is asked about.
    pub asked_about: Option<usize>,
    is_teachers: bool,
    in_photos: Vec<Said>,
    later_tries: Vec<Said>,
}

impl Cell {
    fn set(&mut self, answer: Option<Said>) {
        self.answer = answer;
        self.asked_about = None;
        self.later_tries.clear();
    }

    fn is_open(&self) -> bool {
        matches!(self.answer, None | Some("")) && !self.is_teachers
    }

    fn see_photo(&mut self, photo: usize, seen: Said, key: Said) {
        let is_repeat = self.in_photos.contains(&seen);
        self.in_photos.push(seen);
        if is_repeat || self.asked_about.is_some() {
            return;
        }
        let as_mark = if seen == key { "right" } else { "wrong" };
        match seen {
            "?" if self.is_teachers => {}
            "?" if self.is_open() => {
                self.set(None);
                self.asked_about = Some(photo);
            }
            "?" => self.asked_about = Some(photo),
            _ if self.is_open() => self.set(Some(seen)),
            "" => {}
            _ if [Some(seen), Some(as_mark)].contains(&self.answer) => {}
            _ => self.asked_about = Some(photo),
        }
    }

    fn takes_try(&self, key: Said) -> bool {
        let first = self.answer.filter(|it| !it.is_empty());
        let tries = Vec::from_iter(first.into_iter().chain(self.later_tries.iter().copied()));
        tries.len() < 2 && !tries.iter().any(|it| ["right", key].contains(it))
    }
}

/// Some events that were taken back together.
struct Set {
    week: usize,
    events: Vec<usize>,
    is_upload: bool,
    is_restored: bool,
    /// The event that gave them to another child.
    moved_to: Option<usize>,
}

/// All that has happened. Nothing is ever removed from `events`.
#[derive(Default)]
pub struct Model {
    events: Vec<(Whose, Event)>,
    sets: Vec<Set>,
}

impl Model {
    /// The places of a child's events that are not set aside.
    pub fn counting(&self, whose: Whose) -> Vec<usize> {
        let holds = |set: &Set, at: &usize| match set.is_restored {
            true => set.moved_to == Some(*at),
            false => set.events.contains(at),
        };
        let is_aside = |at: &usize| self.sets.iter().any(|set| holds(set, at));
        (0..self.events.len()).filter(|at| self.events[*at].0 == whose && !is_aside(at)).collect()
    }

    pub fn cell(&self, whose: Whose, question: usize) -> Cell {
        let counting = self.counting(whose);
        let absence = counting.iter().rfind(|at| self.events[**at].1 == Event::AbsentInTable);
        let mut cell = Cell::default();
        for &at in &counting {
            match self.events[at].1 {
                Event::Photo(seen) => cell.see_photo(at, seen[question], KEY[question]),
                Event::Table(_) if Some(&at) < absence => {}
                Event::Table(row) if row[question] != "?" && !cell.is_teachers => {
                    cell.set(Some(row[question]))
                }
                Event::Settled(place, "keep", photo) if place == question => {
                    cell.asked_about = cell.asked_about.filter(|it| *it != photo);
                }
                Event::Tap(place, said) | Event::Settled(place, said, _) if place == question => {
                    cell.set(Some(said));
                    cell.is_teachers = true;
                }
                Event::Device(place, said) if place == question && cell.is_open() => {
                    cell.set(Some(said))
                }
                Event::Device(place, said) if place == question => cell.later_tries.push(said),
                _ => {}
            }
        }
        cell
    }

    pub fn has_work(&self, whose: Whose) -> bool {
        (0..KEY.len())
            .map(|at| self.cell(whose, at))
            .any(|it| it.answer.is_some() || it.asked_about.is_some())
    }

    pub fn add(&mut self, whose: Whose, event: Event) {
        self.events.push((whose, event));
    }

    /// Returns whether the question had a try left.
    pub fn try_on_device(&mut self, whose: Whose, question: usize, said: Said) -> bool {
        let is_taken = self.cell(whose, question).takes_try(KEY[question]);
        if is_taken {
            self.add(whose, Event::Device(question, said));
        }
        is_taken
    }

    fn set_aside(&mut self, week: usize, events: Vec<usize>, is_upload: bool) {
        if !events.is_empty() {
            self.sets.push(Set { week, events, is_upload, is_restored: false, moved_to: None });
        }
    }

    pub fn take_back_last(&mut self, week: usize) {
        self.set_aside(week, vec![self.events.len() - 1], false);
    }

    /// Gives the answer that was last taken back to another child.
    pub fn move_to(&mut self, whose: Whose, event: Event) {
        self.sets.last_mut().unwrap().moved_to = Some(self.events.len());
        self.add(whose, event);
    }

    pub fn undo_hand_in(&mut self, whose: Whose) {
        self.set_aside(whose.week, self.counting(whose), false);
    }

    /// Counting back from the week's latest.
    pub fn undo_upload(&mut self, week: usize, back: usize) {
        let is_upload = |at: &usize| {
            let (whose, event) = self.events[*at];
            let is_upload =
                matches!(event, Event::Photo(_) | Event::Table(_) | Event::AbsentInTable);
            is_upload && whose.week == week && self.counting(whose).contains(at)
        };
        let Some(upload) = (0..self.events.len()).rev().filter(is_upload).nth(back) else { return };
        let goes = |at: &usize| {
            *at == upload
                || matches!(self.events[*at].1, Event::Settled(.., photo) if photo == upload)
        };
        self.set_aside(week, (0..self.events.len()).filter(goes).collect(), true);
    }

    /// Restores a set, or sets it aside again. It counts back from the week's latest.
    pub fn turn_over(&mut self, week: usize, back: usize) {
        if let Some(set) = self.sets.iter_mut().rev().filter(|it| it.week == week).nth(back) {
            set.is_restored = !set.is_restored;
        }
        self.sets.retain(|it| !(it.is_upload && it.is_restored));
    }

    pub fn restore_all(&mut self) {
        self.sets.retain(|it| it.moved_to.is_some());
        self.sets.iter_mut().for_each(|it| it.is_restored = true);
    }
}
