//! What an author claims about a puzzle or a study.

use super::fields::{KnownKeys, Reader};
use super::question::Setting;
use super::yaml::Node;
use crate::base::words::items;
use crate::sheet::SheetProblem;
use crate::sheet::question::{Claimed, Task};
use crate::sheet::worksheet::Claim;
use crate::xiangqi::XiangqiProblem;
use crate::xiangqi::game_files::WrittenLine;
use crate::xiangqi::referee::{Board, Step};

impl Reader<'_> {
    pub(super) fn puzzle_claims(
        &mut self,
        task: Task,
        fields: &KnownKeys,
        setting: &Setting,
    ) -> [Option<Claim>; 3] {
        let board =
            setting.position.as_ref().and_then(|it| Some(Board::new(it.clone(), task.turn(it)?)));
        let board = board.filter(|it| it.impossibility().is_none());
        ["mate_in", "line", "expect"].map(|key| {
            let Some(node) = fields.get(key) else {
                return self.fail(fields.bare_key(key)?, SheetProblem::EmptyClaim { key });
            };
            let claimed = match key {
                "mate_in" => Claimed::MateIn(Some(task.puzzle()?.mate_in)),
                "line" => Claimed::Line(self.written_line(node, board.as_ref()?)?),
                _ => Claimed::FirstMoves(self.first_moves(node, board.as_ref()?)?),
            };
            Some(Claim { line: self.line_of(node), claimed })
        })
    }

    /// The texts of a list, or the one text.
    fn texts(&mut self, node: &Node, example: &'static str) -> Option<Vec<String>> {
        node.items().iter().map(|item| self.scalar(item, example, |it| Ok(it.to_owned()))).collect()
    }

    fn written_line(&mut self, node: &Node, board: &Board) -> Option<WrittenLine> {
        const EXAMPLE: &str = "a5-a9 e9-e8 b4-b8";
        let text = self.texts(node, EXAMPLE)?.join(" ");
        let [usual, vietnamese] = [false, true].map(|it| WrittenLine::read(&text, board, it));
        self.has_vietnamese_move |= usual != vietnamese;
        match if self.is_vietnamese { vietnamese } else { usual } {
            Ok(line) if line == WrittenLine::default() => {
                self.fail(node, SheetProblem::EmptyList { key: "line", example: EXAMPLE })
            }
            Ok(line) => Some(line),
            Err(error) => self.fail(node, error),
        }
    }

    fn first_moves(&mut self, node: &Node, board: &Board) -> Option<Vec<Step>> {
        let setting = Setting {
            position: Some(board.position.clone()),
            side: Some(board.turn),
            side_to_move: board.turn,
        };
        let texts = self.texts(node, "[a5-d5]")?;
        let step = |text: &str| {
            let step = Step::of(self.written_move(node, text, &setting)?);
            step.or_else(|| self.fail(node, XiangqiProblem::OffBoard { text: text.into() }))
        };
        let mut steps: Vec<Step> =
            texts.iter().flat_map(|it| items(it)).map(step).collect::<Option<_>>()?;
        steps.sort();
        steps.dedup();
        Some(steps)
    }
}
