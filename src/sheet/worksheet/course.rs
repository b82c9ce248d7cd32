//! A course is a book whose chapters are weeks.

use strum::{IntoStaticStr, VariantArray};

use super::{Chapter, Exercise, Layout, SheetFile, Style, Text, Worksheet};
use crate::base::catalog::Lang;
use crate::base::words::Choice;
use crate::xiangqi::rules::Kind;

/// What a chapter holds for its lesson. A plain book's is empty.
#[derive(Clone, Debug, Default)]
pub(crate) struct Week {
    /// The pieces whose moves are new.
    pub(crate) teaches: Vec<Kind>,
    pub(crate) goal: Text,
    pub(crate) say: Text,
    pub(crate) watch: Text,
    pub(crate) play: Text,
    /// What families are asked to do at home.
    pub(crate) family: Text,
    /// A second, harder side for those who finish. It earns no marks.
    pub(crate) more: Vec<Exercise>,
    pub(crate) handout: Option<Handout>,
    /// The boards to try together, after the example.
    pub(crate) show: Vec<Exercise>,
    /// The puzzle for families.
    pub(crate) home: Option<Exercise>,
    /// The name of a table game.
    pub(crate) game: Option<&'static str>,
}

/// A page that the class keeps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Handout {
    Pieces,
    Moves,
    Setup,
}

/// One week of a course, ready to give.
pub(crate) struct Lesson<'a> {
    /// From 1.
    pub(crate) number: usize,
    pub(crate) chapter: &'a Chapter,
    /// The children's sheet, numbered from 1, with the week in its title.
    pub(crate) file: SheetFile,
}

impl Week {
    pub(crate) fn boards(&self) -> impl Iterator<Item = &Exercise> {
        self.show.iter().chain(&self.home).chain(&self.more)
    }
}

impl Lesson<'_> {
    /// The example, and then the boards to try together.
    pub(crate) fn shown(&self) -> impl Iterator<Item = &Exercise> {
        self.chapter.example.iter().chain(&self.chapter.week.show)
    }

    /// The second side, whose numbers go on from the first's.
    pub(crate) fn more(&self) -> Option<SheetFile> {
        let first = &self.file.sheet;
        let numbered = |(exercise, number): (&Exercise, usize)| {
            let mut exercise = Exercise { id: number.to_string(), ..exercise.clone() };
            exercise.label_questions();
            exercise
        };
        let boards = self.chapter.week.more.iter().zip(first.exercises.len() + 1..);
        let subtitle =
            |lang: &Lang| (Some(*lang), lang.catalog().word("lesson", "more").to_owned());
        let sheet = Worksheet {
            subtitle: Text(Lang::ALL.iter().map(subtitle).collect()),
            exercises: boards.map(numbered).collect(),
            ..first.clone()
        };
        (!sheet.exercises.is_empty()).then(|| SheetFile::of("more", sheet))
    }

    pub(crate) fn has_title_of(&self, sheet: &Worksheet) -> bool {
        sheet.title.get(Lang::English) == self.file.sheet.title.get(Lang::English)
    }

    /// With these print choices in place of the course's own.
    pub(crate) fn styled(mut self, style: Style, lang: Option<Lang>) -> Self {
        let sheet = &mut self.file.sheet;
        (sheet.style, sheet.lang) = (style.or(sheet.style), lang.or(sheet.lang));
        self
    }
}

impl Worksheet {
    /// Every board that may have a claim.
    pub(crate) fn all_boards(&self) -> impl Iterator<Item = &Exercise> {
        self.example_and_exercises().chain(self.chapters.iter().flat_map(|it| it.week.boards()))
    }

    pub(crate) fn is_course(&self) -> bool {
        self.chapters.iter().any(|it| !it.week.teaches.is_empty())
    }

    pub(crate) fn lessons(&self) -> impl Iterator<Item = Lesson<'_>> {
        (1..=self.chapters.len()).filter_map(|week| self.lesson(week))
    }

    /// `number` counts from 1.
    pub(crate) fn lesson(&self, number: usize) -> Option<Lesson<'_>> {
        let chapter = self.chapters.get(number.checked_sub(1)?)?;
        let title = |lang: &Lang| {
            let words = lang.catalog();
            let week = words.say("lesson", "week", &[("number", &number)]);
            let named = |own| words.say("join", "pair", &[("name", &week), ("value", &own)]);
            (Some(*lang), chapter.title.get(*lang).map_or(week.clone(), named))
        };
        let sheet = Self {
            title: Text(Lang::ALL.iter().map(title).collect()),
            style: Style { layout: Some(Layout::Grid), ..self.style },
            ..self.sheet_of(chapter).renumbered()
        };
        Some(Lesson { number, chapter, file: SheetFile::of("sheet", sheet) })
    }
}
