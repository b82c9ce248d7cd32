//! One child's copy, from however many pictures of its pages there are.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::sync::Arc;

use super::page::Reading;
use super::pile::ReadPage;
use super::{Crop, PictureOrigin};
use crate::base::job::Job;
use crate::mark::scan::ScanProblem;
use crate::sheet::question::Answer;
use crate::sheet::worksheet::{Question, SheetFile};

pub(crate) struct ScannedCopy {
    pub(crate) file: Arc<SheetFile>,
    /// One for each of the sheet's questions.
    pub(crate) outcomes: Vec<ScannedAnswer>,
    /// And a picture of each, if pictures were kept.
    pub(crate) crops: Vec<Option<Crop>>,
    /// Those that were seen, from 1.
    pub(crate) pages: Vec<usize>,
    pub(crate) missing_pages: Vec<usize>,
}

pub(crate) enum ScannedAnswer {
    Blank,
    Given(Answer),
    /// With a view for each different way in which it was read.
    Doubtful(Vec<Sighting>),
    /// On this page, of which there is no picture.
    Missing(usize),
}

/// One question in one picture.
pub(crate) struct Sighting {
    pub(crate) origin: PictureOrigin,
    pub(crate) crop: Option<Crop>,
    reading: Reading,
}

/// A copy with no name goes by its sheet's.
pub(super) fn whose(file: &SheetFile) -> String {
    file.sheet.owner().map_or(file.stem.clone(), |owner| owner.to_string())
}

impl ScannedCopy {
    /// `None` if there are no pictures.
    pub(super) fn merged(
        file: &Arc<SheetFile>,
        pictures: &[(PictureOrigin, ReadPage)],
        job: &Job,
    ) -> Option<Self> {
        let mut views: HashMap<&str, Vec<Sighting>> = HashMap::new();
        for (origin, page) in pictures {
            for (label, reading, crop) in &page.readings {
                let views = views.entry(label).or_default();
                if views.iter().all(|view| view.reading != *reading) {
                    let origin = origin.clone();
                    let reading = reading.clone();
                    views.push(Sighting { origin, crop: crop.clone(), reading });
                }
            }
        }
        let mut outcomes = Vec::new();
        let mut crops = Vec::new();
        let mut missing_pages = Vec::new();
        for (cells, page) in pictures.first()?.1.setup.pages(&file.sheet).iter().zip(1..) {
            for question in cells.iter().flat_map(|cell| cell.questions).filter(|it| it.is_marked())
            {
                let views = views.remove(&*question.label).unwrap_or_default();
                missing_pages.extend(views.is_empty().then_some(page));
                crops.push(views.last().and_then(|view| view.crop.clone()));
                outcomes.push(match &views[..] {
                    [] => ScannedAnswer::Missing(page),
                    [Sighting { reading: Reading::Blank, .. }] => ScannedAnswer::Blank,
                    [Sighting { reading: Reading::Given(answer), .. }] => {
                        ScannedAnswer::Given(answer.clone())
                    }
                    // A clear picture does not overrule a doubtful one, which may show a later
                    // correction, or a faint mark that the other lost.
                    _ => ScannedAnswer::Doubtful(views),
                });
            }
        }
        missing_pages.dedup();
        note_repeats(file, pictures, job);
        let pages = BTreeSet::from_iter(pictures.iter().map(|(_, page)| page.number));
        let pages = pages.into_iter().collect();
        Some(Self { file: Arc::clone(file), outcomes, crops, pages, missing_pages })
    }

    /// The student's name and id, or the sheet's name.
    pub(crate) fn whose(&self) -> String {
        whose(&self.file)
    }

    pub(crate) fn questions(&self) -> impl Iterator<Item = (&Question, &ScannedAnswer)> {
        self.file.sheet.questions().map(|(_, question)| question).zip(&self.outcomes)
    }

    pub(crate) fn doubtful(&self) -> impl Iterator<Item = (&Question, &[Sighting])> {
        self.questions().filter_map(|(question, outcome)| match outcome {
            ScannedAnswer::Doubtful(views) => Some((question, &views[..])),
            _ => None,
        })
    }
}

fn note_repeats(file: &SheetFile, pictures: &[(PictureOrigin, ReadPage)], job: &Job) {
    let mut by_page: BTreeMap<usize, Vec<&(PictureOrigin, ReadPage)>> = BTreeMap::new();
    pictures.iter().for_each(|it| by_page.entry(it.1.number).or_default().push(it));
    for (page, repeats) in by_page.into_iter().filter(|(_, repeats)| repeats.len() > 1) {
        let readings = |at: usize| repeats[at].1.readings.iter().map(|it| (&it.0, &it.1));
        let count = repeats.len();
        let whose = whose(file).into();
        let other = (1..count).find(|at| readings(*at).ne(readings(0)));
        let first = repeats[0].0.to_string();
        let problem = match (other, &file.sheet.student) {
            (None, Some(_)) => ScanProblem::PageRepeated { count, page, whose, first },
            (Some(_), Some(_)) => ScanProblem::PicturesDiffer { count, page, whose, first },
            (None, None) => ScanProblem::UnnamedPageRepeated { count, page, whose, first },
            (Some(_), None) => ScanProblem::Photocopies { count, page, whose, first },
        };
        job.note(repeats[other.unwrap_or(1)].0.note(problem));
    }
}
