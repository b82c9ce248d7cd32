//! A course is a book whose chapters are weeks.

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
    /// The boards to try together, after the example.
    pub(crate) show: Vec<Exercise>,
    /// The puzzle for families.
    pub(crate) home: Option<Exercise>,
    /// The name of a table game.
    pub(crate) game: Option<&'static str>,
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
        self.show.iter().chain(&self.home)
    }
}

impl Lesson<'_> {
    /// The example, and then the boards to try together.
    pub(crate) fn shown(&self) -> impl Iterator<Item = &Exercise> {
        self.chapter.example.iter().chain(&self.chapter.week.show)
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
