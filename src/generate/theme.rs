//! The boards of the four kinds that know about check. Each theme is a plot for putting pieces
//! down, and what must then be true. Red attacks in all of them, and the board is turned afterwards.

use super::Level;
use super::trial::CheckIdea::{self, *};
use crate::sheet::question::Misconception::{self, *};
use crate::sheet::question::{QuestionKind, WayOut};
use crate::xiangqi::rules::Kind::{self, *};
use crate::xiangqi::rules::Side::{self, Black, Red};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Theme {
    pub(super) name: &'static str,
    pub(super) teaching_point: TeachingPoint,
    pub(super) plot: &'static [ThemeStep],
    /// Each of these must get it wrong.
    pub(super) shows: &'static [Misconception],
}

/// What a theme is there to teach.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum TeachingPoint {
    Moves(&'static [CheckIdea]),
    Escape(WayOut),
    NoEscape,
    Mate,
    NoMate,
    /// So many pieces are free.
    Free(usize),
    /// A piece is free though another points at it.
    SeemsProtected,
    /// A piece is free because its protector may not move.
    PinnedProtector,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum ThemeStep {
    /// A piece of one of these kinds.
    Put(Side, &'static [Kind], Placement),
    /// Undoes a move that gave the mate that stands.
    TakeBack,
    /// Moves one piece by one point, so that the theme holds.
    Nudge,
}

/// Where a piece goes. The general is Black's.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Placement {
    Anywhere,
    BesideGeneral,
    NearGeneral,
    /// On the general's file or rank.
    InLine,
    Checking,
    Mating,
    /// Where Red could capture it.
    Attacked,
    /// Where it protects a piece that Red could capture.
    Protecting,
    /// Where the theme then holds.
    Completing,
}

use Placement::*;
use ThemeStep::{Nudge, Put, TakeBack};

const ATTACKERS: &[Kind] = &[Chariot, Horse, Cannon, Soldier, Chariot, Horse];
const CHECKERS: &[Kind] = &[Chariot, Horse, Chariot, Soldier];
const DEFENDERS: &[Kind] = &[Chariot, Horse, Cannon, Elephant, Advisor];
const ANY: &[Kind] = &[Chariot, Horse, Cannon, Soldier, Elephant, Advisor];
const GUARD: ThemeStep = Put(Black, &[Advisor], BesideGeneral);
const RESCUER: ThemeStep = Put(Black, DEFENDERS, Completing);
const HUNTER: ThemeStep = Put(Red, ATTACKERS, Anywhere);
const PREY: ThemeStep = Put(Black, ANY, Attacked);

const fn theme(
    name: &'static str,
    teaching_point: TeachingPoint,
    plot: &'static [ThemeStep],
) -> Theme {
    Theme { name, teaching_point, plot, shows: &[] }
}

impl Theme {
    const fn showing(self, shows: &'static [Misconception]) -> Self {
        Self { shows, ..self }
    }

    pub(super) fn kind(self) -> QuestionKind {
        match self.teaching_point {
            TeachingPoint::Moves(_) => QuestionKind::Legal,
            TeachingPoint::Escape(_) | TeachingPoint::NoEscape => QuestionKind::Escapes,
            TeachingPoint::Mate | TeachingPoint::NoMate => QuestionKind::Mates,
            _ => QuestionKind::Free,
        }
    }

    pub(super) fn answer_is_none(self) -> bool {
        matches!(
            self.teaching_point,
            TeachingPoint::NoEscape | TeachingPoint::NoMate | TeachingPoint::Free(0)
        )
    }

    pub(super) fn trials(self) -> &'static [CheckIdea] {
        if let TeachingPoint::Moves(trials) = self.teaching_point { trials } else { &[] }
    }

    /// The place in the plot of the first part that a piece could play.
    pub(super) fn part_for(self, piece: Kind) -> Option<usize> {
        self.plot.iter().position(|part| matches!(part, Put(_, kinds, _) if kinds.contains(&piece)))
    }

    /// At `medium`, each misconception that the kind can show is shown twice by the first six,
    /// and three times by all twelve.
    pub(super) fn all(kind: QuestionKind, level: Level) -> Vec<Self> {
        match kind {
            QuestionKind::Legal => legal(level),
            QuestionKind::Escapes => escapes(level),
            QuestionKind::Mates => mates(level),
            _ => free(level),
        }
    }
}

fn legal(level: Level) -> Vec<Theme> {
    const PIN: &[ThemeStep] = &[Put(Black, DEFENDERS, InLine), Put(Red, &[Chariot], Completing)];
    const OPEN: &[ThemeStep] = &[Put(Red, CHECKERS, Completing)];
    const FACE: &[ThemeStep] = &[Put(Black, DEFENDERS, Completing)];
    const CHECK: &[ThemeStep] = &[Put(Red, CHECKERS, Checking), RESCUER];
    const CLOSE: &[ThemeStep] =
        &[Put(Red, ATTACKERS, BesideGeneral), Put(Red, ATTACKERS, Completing)];
    let rows: &[(&[ThemeStep], &[CheckIdea])] = match level {
        // A move that may be played stands on a board like that of one that may not.
        Level::Starter | Level::Easy => &[
            (OPEN, &[IntoCheck]),
            (CHECK, &[Safe]),
            (PIN, &[Pinned]),
            (CHECK, &[Rescues]),
            (FACE, &[Faces]),
            (CLOSE, &[TakesLoose]),
            (CHECK, &[CheckIdea::IgnoresCheck]),
            (PIN, &[Safe]),
            (CLOSE, &[TakesProtected]),
            (CHECK, &[Rescues]),
            (FACE, &[Faces]),
            (FACE, &[Safe]),
        ],
        _ => &[
            (PIN, &[Pinned, Safe]),
            (CHECK, &[Rescues, Safe]),
            (CLOSE, &[TakesProtected, Faces, Safe]),
            (CHECK, &[Rescues, CheckIdea::IgnoresCheck, Faces]),
            (CLOSE, &[TakesProtected, Safe]),
            (CHECK, &[Rescues, IntoCheck, Faces]),
            (FACE, &[Faces, Safe]),
            (CLOSE, &[TakesLoose]),
            (CLOSE, &[TakesProtected]),
            (CHECK, &[Rescues]),
            (PIN, &[Pinned]),
            (OPEN, &[Safe]),
        ],
    };
    rows.iter().map(|(plot, trials)| theme("", TeachingPoint::Moves(trials), plot)).collect()
}

fn escapes(level: Level) -> Vec<Theme> {
    use TeachingPoint::{Escape, NoEscape};
    const CHECK: ThemeStep = Put(Red, CHECKERS, Checking);
    const LAST_CHECK: ThemeStep = Put(Red, CHECKERS, Completing);
    let step = theme("step", Escape(WayOut::Step), &[LAST_CHECK]);
    let step = step.showing(&[Misconception::IgnoresCheck]);
    let helped = |name, way, plot| theme(name, Escape(way), plot).showing(&[OnlyGeneralEscapes]);
    let block = helped("block", WayOut::Block, &[Put(Red, &[Chariot], Checking), RESCUER]);
    let capture = helped("capture", WayOut::Capture, &[CHECK, RESCUER]);
    let leg = helped("leg", WayOut::Block, &[Put(Red, &[Horse], Checking), RESCUER]);
    let screen = &[Put(Black, &[Advisor, Elephant], InLine), Put(Red, &[Cannon], Completing)];
    let screen = helped("screen", WayOut::Screen, screen);
    let facing = Theme { name: "facing", ..step }.showing(&[ForgetsFacing]);
    let close = &[Put(Red, &[Chariot, Soldier], BesideGeneral), Put(Red, ATTACKERS, Completing)];
    let protected = theme("protected", Escape(WayOut::Step), close).showing(&[OverlooksProtector]);
    let mated = theme("mated", NoEscape, &[CHECK, Put(Red, ATTACKERS, Mating)]);
    if level <= Level::Easy {
        return vec![step, block, capture, facing, leg, screen, protected, mated];
    }
    let block = block.showing(&[OnlyGeneralEscapes, Misconception::IgnoresCheck]);
    let capture = capture.showing(&[OnlyGeneralEscapes, ForgetsFacing]);
    vec![
        block, protected, capture, facing, screen, protected, step, leg, mated, facing, protected,
        step,
    ]
}

fn mates(level: Level) -> Vec<Theme> {
    const CHARIOT: ThemeStep = Put(Red, &[Chariot], Checking);
    const LAST_CHARIOT: ThemeStep = Put(Red, &[Chariot], Mating);
    const LAST_CANNON: ThemeStep = Put(Red, &[Cannon], Mating);
    const HORSE: ThemeStep = Put(Red, &[Horse], InLine);
    const CANNON: ThemeStep = Put(Red, &[Cannon], InLine);
    const NEAR: ThemeStep = Put(Red, &[Horse, Soldier], NearGeneral);
    const ADVISOR: ThemeStep = Put(Black, &[Advisor], NearGeneral);
    let mate = |name, plot| theme(name, TeachingPoint::Mate, plot);
    let chariots = mate("two-chariots", &[CHARIOT, LAST_CHARIOT, TakeBack]);
    let cannons = mate("two-cannons", &[GUARD, GUARD, CANNON, LAST_CANNON, TakeBack]);
    let horse_cannon = mate("cannon-behind-horse", &[HORSE, LAST_CANNON, TakeBack]);
    let smothered = mate("smothered", &[GUARD, ADVISOR, LAST_CANNON, TakeBack]);
    let facing = mate("facing", &[LAST_CHARIOT, TakeBack]).showing(&[ForgetsFacing]);
    let horse = mate("chariot-and-horse", &[Put(Red, &[Horse], Checking), LAST_CHARIOT, TakeBack]);
    let helped = mate("facing-and-more", &[NEAR, LAST_CHARIOT, TakeBack]).showing(&[ForgetsFacing]);
    let rescued =
        |plot| theme("rescued", TeachingPoint::NoMate, plot).showing(&[OnlyGeneralEscapes]);
    let rescued_from_chariots = rescued(&[CHARIOT, LAST_CHARIOT, TakeBack, RESCUER]);
    let rescued_from_cannon = rescued(&[HORSE, LAST_CANNON, TakeBack, RESCUER]);
    let gap = theme("gap", TeachingPoint::NoMate, &[CHARIOT, LAST_CHARIOT, TakeBack, Nudge]);
    if level <= Level::Easy {
        return vec![
            chariots,
            facing,
            gap,
            horse_cannon,
            smothered,
            cannons,
            rescued_from_chariots,
        ];
    }
    let tempting = |theme: Theme| theme.showing(&[AnyCheckIsMate]);
    vec![
        tempting(chariots),
        facing,
        rescued_from_cannon,
        horse_cannon,
        helped,
        rescued_from_chariots,
        smothered,
        cannons,
        rescued(&[NEAR, LAST_CHARIOT, TakeBack, RESCUER]),
        tempting(horse),
        helped,
        gap,
    ]
}

fn free(level: Level) -> Vec<Theme> {
    const PROTECTOR: ThemeStep = Put(Black, ANY, Protecting);
    const LAST: ThemeStep = Put(Black, ANY, Completing);
    let loose = theme("loose", TeachingPoint::Free(1), &[HUNTER, LAST]);
    let with_protector = |name, count, plot| {
        theme(name, TeachingPoint::Free(count), plot).showing(&[OverlooksProtector])
    };
    let one_of_two = with_protector("one-of-two", 1, &[HUNTER, PREY, PROTECTOR, LAST]);
    let protected = with_protector("protected", 0, &[HUNTER, PREY, LAST]);
    let two = theme("two", TeachingPoint::Free(2), &[HUNTER, PREY, LAST]);
    if level <= Level::Easy {
        return vec![loose, one_of_two, protected, two, one_of_two, protected];
    }
    let two_of_three =
        with_protector("two-of-three", 2, &[HUNTER, HUNTER, PREY, PROTECTOR, PREY, LAST]);
    let beside = &[
        HUNTER,
        PREY,
        Put(Black, &[Horse, Cannon, Chariot], Anywhere),
        Put(Black, ANY, Completing),
    ];
    let seeming = theme("seems-protected", TeachingPoint::SeemsProtected, beside);
    let pin = &[Put(Black, DEFENDERS, InLine), Put(Red, &[Chariot], InLine), HUNTER, LAST];
    let last = if level == Level::Hard {
        theme("pinned-protector", TeachingPoint::PinnedProtector, pin)
    } else {
        two
    };
    vec![one_of_two, seeming, protected, two_of_three, one_of_two, last]
}
