//! Which device is which child, for sheets and games alike. A device has one name at a time, and a
//! name one device, so that no child answers or moves as another.

use super::Class;
use super::tries::sitting;
use crate::base::diagnostic::{Error, Problem};
use crate::base::secret::is_same_secret;
use crate::class::ClassProblem;
use crate::class::store::{Link, NewAnswer, Seat, Store, Taken, Turn};
use crate::mark::grade::{Assignment, AssignmentKey, Holder, StudentKey, Way};
use crate::mark::tables::read_stored;

/// A device that says which child it is.
#[derive(Clone, Copy)]
pub(crate) struct Sitter<'a> {
    pub(crate) student: StudentKey,
    /// Its secret.
    pub(crate) device: &'a str,
}

/// What a child says of the answers that their device gave under the name before theirs.
#[derive(Clone, Copy, Debug, PartialEq, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Whose {
    Theirs,
    Mine,
}

#[derive(Debug, PartialEq)]
pub(crate) enum Picked {
    Seated,
    /// Another device has the name, or the child's answers.
    Taken,
    /// The device has answered under another name, and nobody has said whose those answers are.
    AskWhose,
}

/// What the teacher sees of a child at a shared sheet.
pub(crate) struct Presence {
    pub(crate) is_working: bool,
    pub(crate) is_handed_in: bool,
    /// Whether a new device would be refused the name.
    pub(crate) is_locked: bool,
}

fn is_same_device(one: &str, other: &str) -> bool {
    !other.is_empty() && is_same_secret(one, other)
}

impl Sitter<'_> {
    pub(super) fn require_seat(self, seats: &[Seat]) -> Result<(), Error> {
        let is_own =
            |it: &Seat| it.student == self.student && is_same_device(&it.device, self.device);
        if seats.iter().any(is_own) { Ok(()) } else { ClassProblem::SeatTaken.fail() }
    }

    /// `None` unless this device is that child, and their latest turn at the sheet was on it.
    pub(super) fn turn(self, store: &Store, key: AssignmentKey) -> Result<Option<Turn>, Error> {
        if self.require_seat(&store.seats()?).is_err() {
            return Ok(None);
        }
        let is_own =
            |it: &Turn| it.student == self.student && is_same_device(&it.device, self.device);
        Ok(store.turns(key)?.into_iter().find(is_own))
    }

    pub(super) fn open_turn(
        self,
        store: &Store,
        key: AssignmentKey,
    ) -> Result<Option<Turn>, Error> {
        Ok(self.turn(store, key)?.filter(|turn| !turn.is_handed_in))
    }

    fn may_have_name(self, seats: &[Seat]) -> bool {
        let holder = seats.iter().find(|it| it.student == self.student && it.is_locked);
        holder.is_none_or(|it| is_same_device(&it.device, self.device))
    }

    /// A child's answers open only on the device that was giving them, until the teacher unlocks them.
    fn may_open(self, assignment: &Assignment, turns: &[Turn]) -> bool {
        let may_go_on = |it: &Turn| {
            it.is_unlocked || (!it.is_handed_in && is_same_device(&it.device, self.device))
        };
        assignment.work_of(self.student).is_none()
            || turns.iter().any(|it| it.student == self.student && may_go_on(it))
    }
}

fn child_at(store: &Store, device: &str) -> Result<Option<StudentKey>, Error> {
    let seat = store.seats()?.into_iter().find(|it| is_same_device(&it.device, device));
    Ok(seat.map(|it| it.student))
}

impl Class {
    pub(crate) fn link(
        &self,
        assignment: Option<AssignmentKey>,
        purpose: &str,
    ) -> Result<Option<Link>, Error> {
        self.read(|store| store.link(assignment, purpose))
    }

    pub(crate) fn set_link(
        &self,
        assignment: Option<AssignmentKey>,
        purpose: &str,
        link: &Link,
    ) -> Result<(), Error> {
        self.change(|store| store.set_link(assignment, purpose, link))
    }

    pub(crate) fn seats(&self) -> Result<Vec<Seat>, Error> {
        self.read(|store| store.seats())
    }

    /// The child that a device is.
    pub(crate) fn child_at(&self, device: &str) -> Result<Option<StudentKey>, Error> {
        self.read(|store| child_at(store, device))
    }

    pub(crate) fn turn(&self, key: AssignmentKey, sitter: Sitter) -> Result<Option<Turn>, Error> {
        self.read(|store| sitter.turn(store, key))
    }

    /// For each of the assignment's students.
    pub(crate) fn presences(&self, assignment: &Assignment) -> Result<Vec<Presence>, Error> {
        let (seats, turns) =
            self.read(|store| Ok((store.seats()?, store.turns(assignment.key)?)))?;
        let presence = |student| {
            let turn = turns.iter().find(|it| it.student == student);
            let is_seated =
                |turn: &Turn| Sitter { student, device: &turn.device }.require_seat(&seats).is_ok();
            let stranger = Sitter { student, device: "" };
            Presence {
                is_working: turn.is_some_and(|it| !it.is_handed_in && is_seated(it)),
                is_handed_in: turn.is_some_and(|it| it.is_handed_in),
                is_locked: !stranger.may_have_name(&seats)
                    || !stranger.may_open(assignment, &turns),
            }
        };
        Ok(assignment.students.iter().map(|it| presence(it.key)).collect())
    }

    /// A child picks their name for the games.
    pub(crate) fn take_seat(&self, sitter: Sitter) -> Result<Picked, Error> {
        let picked = self.change(|store| seat(store, sitter))?;
        self.file.news.tell(None);
        Ok(picked)
    }

    /// A child picks their name for a sheet.
    pub(crate) fn take_turn_at(
        &self,
        key: AssignmentKey,
        sitter: Sitter,
        whose: Option<Whose>,
    ) -> Result<Picked, Error> {
        let mut picked = Picked::Taken;
        self.change_marks_unwatched(key, |store, assignment| {
            picked = begin_turn(store, assignment, sitter, whose)?;
            Ok(())
        })?;
        self.file.news.tell(None);
        Ok(picked)
    }

    /// It is another child's turn on this device. Nothing is taken back.
    pub(crate) fn leave_seat(&self, sitter: Sitter) -> Result<(), Error> {
        self.change(|store| match sitter.require_seat(&store.seats()?) {
            Ok(()) => store.end_seat(sitter.student),
            Err(_) => Ok(()),
        })?;
        self.file.news.tell(None);
        Ok(())
    }

    /// The wrong name was picked. What this device has answered since is set aside.
    pub(crate) fn give_up_turn(&self, key: AssignmentKey, sitter: Sitter) -> Result<(), Error> {
        self.change(|store| match sitter.open_turn(store, key)? {
            Some(turn) => give_up(store, key, turn),
            None => Ok(()),
        })
    }

    /// Lets any device pick a child's name and, with an assignment, go on with their answers.
    pub(crate) fn unlock(
        &self,
        assignment: Option<AssignmentKey>,
        student: StudentKey,
    ) -> Result<(), Error> {
        self.change(|store| {
            store.unlock_seat(student)?;
            let Some(key) = assignment else { return Ok(()) };
            let turn = match store.turns(key)?.into_iter().find(|it| it.student == student) {
                Some(turn) => turn,
                None => new_turn(store, Sitter { student, device: "" })?,
            };
            store.set_turn(key, &Turn { is_unlocked: true, ..turn })
        })
    }
}

/// The device's earlier child is free even if the name is refused, or two who have exchanged tablets
/// would each wait for the other.
fn seat(store: &Store, sitter: Sitter) -> Result<Picked, Error> {
    if let Some(earlier) = child_at(store, sitter.device)? {
        store.end_seat(earlier)?;
    }
    if !sitter.may_have_name(&store.seats()?) {
        return Ok(Picked::Taken);
    }
    store.set_seat(sitter.student, sitter.device)?;
    Ok(Picked::Seated)
}

fn new_turn(store: &Store, sitter: Sitter) -> Result<Turn, Error> {
    Ok(Turn {
        student: sitter.student,
        device: sitter.device.to_owned(),
        since: store.last_entry()?,
        is_handed_in: false,
        is_unlocked: false,
    })
}

fn tries_in(turn: &Turn) -> Taken {
    Taken::Tries { student: turn.student, since: turn.since }
}

fn give_up(store: &Store, key: AssignmentKey, turn: Turn) -> Result<(), Error> {
    store.set_aside(key, tries_in(&turn))?;
    store.end_seat(turn.student)?;
    // The name was open to be picked, and is so again.
    store.set_turn(key, &Turn { is_unlocked: true, ..turn })
}

fn begin_turn(
    store: &Store,
    assignment: &Assignment,
    sitter: Sitter,
    whose: Option<Whose>,
) -> Result<Picked, Error> {
    let key = assignment.key;
    sitting(assignment, sitter.student)?;
    let open_turn = match child_at(store, sitter.device)? {
        Some(student) => Sitter { student, ..sitter }.open_turn(store, key)?,
        None => None,
    };
    let mut claimed = None;
    if let Some(turn) = open_turn {
        if turn.student == sitter.student {
            store.set_turn(key, &Turn { is_unlocked: false, ..turn })?;
            return seat(store, sitter);
        }
        let answers = store.would_take(key, tries_in(&turn))?;
        match whose {
            _ if answers.is_empty() => {}
            None => return Ok(Picked::AskWhose),
            Some(Whose::Theirs) => {}
            Some(Whose::Mine) => {
                claimed = Some((turn.student, answers));
                give_up(store, key, turn)?;
            }
        }
    }
    if !sitter.may_open(assignment, &store.turns(key)?) || seat(store, sitter)? == Picked::Taken {
        child_at(store, sitter.device)?.map_or(Ok(()), |earlier| store.end_seat(earlier))?;
        return Ok(Picked::Taken);
    }
    store.set_turn(key, &new_turn(store, sitter)?)?;
    if let Some((from, answers)) = claimed {
        hand_over(store, assignment, from, sitter.student, &answers)?;
    }
    Ok(Picked::Seated)
}

/// Answers given under the wrong name become the child's own, if her sheet has the same questions
/// and nothing on it yet. The teacher sees that, and can move them back.
fn hand_over(
    store: &Store,
    assignment: &Assignment,
    from: StudentKey,
    to: StudentKey,
    answers: &[(String, String)],
) -> Result<(), Error> {
    let own = assignment.own_copy(to)?;
    let sheet = &own.file.sheet;
    if assignment.work_of(to).is_some()
        || assignment.own_copy(from)?.file.sheet.code() != sheet.code()
    {
        return Ok(());
    }
    let as_own = |(label, given): &(String, String)| {
        let (_, question) = sheet.questions().find(|(_, it)| it.label == *label)?;
        let response = read_stored(given, question.task.shape())?;
        Some(NewAnswer::new(Holder::Student(to), own.key, label, &response))
    };
    let Some(moved) = answers.iter().map(as_own).collect::<Option<Vec<_>>>() else { return Ok(()) };
    store.add_entry(assignment.key, Way::Device, &moved)?;
    store.record_move()
}
