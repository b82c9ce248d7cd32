//! A collection's puzzle as an exercise: with its true length if that can be proved, and else as a study.

use super::proved;
use crate::base::words::{comparable, fold};
use crate::sheet::question::{Claimed, Solve, Study, Task};
use crate::sheet::worksheet::{Claim, Exercise, Question, Text};
use crate::xiangqi::game_files::Entry;
use crate::xiangqi::prover::{Attack, Proof, prove};
use crate::xiangqi::referee::Board;

/// In positions. Most of a collection's long puzzles cannot be proved at all, so each gets little,
/// unless its own length says that a proof is near.
const BUDGET: u64 = 2_500_000;
const BUDGET_FOR_STATED_LENGTH: u64 = 30_000_000;

pub(crate) struct Collected {
    pub(crate) exercise: Exercise,
    pub(crate) mate_in: Option<usize>,
    /// Whether its title or its stored line gave a length that is proved false.
    pub(crate) was_misstated: bool,
}

/// The shortest win by some moves, and how many moves are known not to be enough.
struct Search {
    attack: Attack,
    mate_in: Option<usize>,
    ruled_out: usize,
}

impl Search {
    fn of(board: &Board, attack: Attack, stated: Option<usize>) -> Self {
        let most = attack.most_moves();
        let mut proof = prove(board, attack, most, BUDGET);
        if let (Proof::OverBudget { ruled_out }, Some(stated)) = (&proof, stated)
            && (ruled_out + 1..=most).contains(&stated)
        {
            proof = match prove(board, attack, stated, BUDGET_FOR_STATED_LENGTH) {
                Proof::NoWin => Proof::OverBudget { ruled_out: stated },
                proof => proof,
            };
        }
        let (mate_in, ruled_out) = match proof {
            Proof::Win { moves, .. } => (Some(moves), moves - 1),
            Proof::NoWin => (None, most),
            Proof::OverBudget { ruled_out } => (None, ruled_out),
        };
        Self { attack, mate_in, ruled_out }
    }
}

pub(crate) fn collected(entry: &Entry) -> Collected {
    let Entry { board, title, line } = entry;
    let in_title = title.as_deref().and_then(length_in);
    let end = board.after_all(line);
    let in_line = (end.turn != board.turn && end.is_lost()).then_some(line.len().div_ceil(2));
    let stated = in_title.or(in_line);
    let is_check = |count: usize| board.after_all(&line[..count]).is_in_check(board.turn.other());
    // A first move alone, or a line of another length than the title's, does not show what is meant.
    let is_whole_line = in_line.is_some_and(|moves| moves > 1) && in_line == stated;
    let is_all_checks = is_whole_line && (1..=line.len()).step_by(2).all(is_check);
    let [likelier, other] = match is_all_checks {
        true => [Attack::ChecksOnly, Attack::AnyMoves],
        false => [Attack::AnyMoves, Attack::ChecksOnly],
    };
    let first = Search::of(board, likelier, stated);
    let is_false =
        |length: usize| length <= first.ruled_out || first.mate_in.is_some_and(|it| it < length);
    let second = first.mate_in.is_none().then(|| Search::of(board, other, stated));
    let found = second.as_ref().unwrap_or(&first);
    let is_false = |length| found.mate_in.map_or(is_false(length), |it| it != length);

    let question = match found.mate_in {
        Some(mate_in) => {
            proved(Solve { by: board.turn, mate_in, attack: found.attack }, &board.position, line)
        }
        None => {
            let claim = Claim { line: 0, claimed: Claimed::Line(line.clone().into()) };
            let claims = Vec::from_iter((!line.is_empty()).then_some(claim));
            Question { claims, ..Question::new(Task::Study(Study(board.turn))) }
        }
    };
    // A title that gives a false length would be printed beside the true one.
    let title = title.as_deref().filter(|it| !in_title.is_some_and(is_false) && !it.contains("{{"));
    Collected {
        exercise: Exercise {
            title: title.map(Text::from).unwrap_or_default(),
            ..Exercise::new(String::new(), board.position.clone(), vec![question])
        },
        mate_in: found.mate_in,
        was_misstated: stated.is_some_and(is_false),
    }
}

/// The length in a title such as `Mate in 3` or `三步杀`.
fn length_in(title: &str) -> Option<usize> {
    const NUMERALS: [&str; 9] = ["一", "二两兩", "三", "四", "五", "六", "七", "八", "九"];
    let title = comparable(&fold(title));
    if let Some((_, rest)) = title.split_once("mate in ").or(title.split_once("win in ")) {
        return rest.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok();
    }
    let before = ["步杀", "步殺"].iter().find_map(|it| Some(title.split_once(it)?.0))?;
    let digits = before.rsplit(|c: char| !c.is_ascii_digit()).next()?;
    let mut characters = before.chars().rev();
    let last = characters.next()?;
    // 十 would make it a number of two figures.
    let numeral = NUMERALS
        .iter()
        .position(|it| it.contains(last))
        .filter(|_| characters.next() != Some('十'));
    digits.parse().ok().or(numeral.map(|place| place + 1))
}
