//! What a book has beyond a sheet: chapters, a logo, and exercises that come from other files.

use std::sync::Arc;

use super::{Exercise, Text, Week, Worksheet};

#[derive(Clone, Debug, Default)]
pub(crate) struct Chapter {
    pub(crate) title: Text,
    pub(crate) intro: Text,
    pub(crate) example: Option<Exercise>,
    pub(crate) week: Week,
    /// Its exercises' places among the book's.
    pub(crate) places: std::ops::Range<usize>,
}

#[derive(Clone, Debug)]
pub(crate) struct Logo {
    /// As the author typed it.
    pub(crate) path: String,
    pub(crate) line: usize,
    /// `None` where the sheet was read from text alone, with no folder to look in.
    pub(crate) picture: Option<Arc<crate::base::files::Picture>>,
}

/// An exercise's file, and its id there.
#[derive(Debug)]
pub(crate) struct Origin {
    pub(crate) file: String,
    pub(crate) id: String,
}

impl Worksheet {
    pub(crate) fn is_book(&self) -> bool {
        !self.chapters.is_empty()
    }

    /// The chapter that holds the exercise at this place.
    pub(crate) fn chapter_at(&self, place: usize) -> Option<&Chapter> {
        self.chapters.iter().find(|it| it.places.contains(&place))
    }

    /// One chapter as a sheet of its own, with the book's numbers.
    pub(crate) fn sheet_of(&self, chapter: &Chapter) -> Self {
        Self {
            title: chapter.title.clone(),
            intro: chapter.intro.clone(),
            example: chapter.example.clone(),
            exercises: self.exercises[chapter.places.clone()].to_vec(),
            lang: self.lang,
            style: self.style,
            ..Self::default()
        }
    }

    /// Only the exercises at these places, under their own ids.
    pub(crate) fn only(&self, places: &[usize]) -> Self {
        let mut chapters: Vec<Chapter> = Vec::new();
        let first_place = |place: &usize| self.chapter_at(*place).map(|it| it.places.start);
        for run in places.chunk_by(|a, b| first_place(a) == first_place(b)) {
            let start = chapters.last().map_or(0, |last| last.places.end);
            let moved = |it: &Chapter| Chapter { places: start..start + run.len(), ..it.clone() };
            chapters.extend(self.chapter_at(run[0]).map(moved));
        }
        let exercises = places.iter().map(|place| self.exercises[*place].clone()).collect();
        Self { exercises, chapters, ..self.clone() }
    }
}
