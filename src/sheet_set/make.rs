//! Generating a class set, and its worksheet files.

use std::sync::Arc;

use rayon::prelude::*;

use super::ClassSet;
use crate::base::diagnostic::{Error, Problem};
use crate::base::files::Bundle;
use crate::base::job::{Job, Stage};
use crate::generate::{Generator, MOST_EXERCISES, MOST_VARIANTS, Request, follow_up, lost_reasons};
use crate::mark::grade::{PaperState, Results, StudentResult};
use crate::render;
use crate::render::Renderer;
use crate::sheet::worksheet::{SheetFile, Student, Worksheet};
use crate::sheet_set::SetProblem;

/// How many different sheets a class needs, or `None` for one sheet that is no class's.
pub(super) fn variants_needed(
    students: usize,
    asked: Option<usize>,
    exercises: usize,
) -> Result<Option<usize>, Error> {
    let copies = Some(students).filter(|count| *count > 0).or(asked);
    match asked.or(copies) {
        Some(count) if count > MOST_VARIANTS => SetProblem::TooManyVariants { count }.fail(),
        _ if exercises.saturating_mul(copies.unwrap_or(1)) > MOST_EXERCISES => {
            SetProblem::TooManyExercises.fail()
        }
        variants => Ok(variants.min(copies)),
    }
}

impl ClassSet {
    /// Makes a sheet for each student or, with none, a sheet with no name on it.
    pub fn generate(
        name: &str,
        request: &Request,
        students: &[impl Clone + Into<Student>],
        job: &Job,
    ) -> Result<Self, Error> {
        let variants = variants_needed(students.len(), request.variants, request.count)?;
        let mut generator = Generator::new(request.clone())?;
        lost_reasons(request).into_iter().for_each(|note| job.note(note));
        job.start(Stage::Generating, variants.unwrap_or(1) * request.count);
        let sheets = (0..variants.unwrap_or(1))
            .map(|_| generator.variant(&mut || job.step()))
            .collect::<Result<Vec<_>, _>>()?;
        if generator.reused > 0 {
            job.note(SetProblem::PositionsReused { count: generator.reused });
        }
        Ok(Self::handed_out(name, &request.command_line(), &sheets, variants.is_some(), students))
    }

    /// Gives the students the variants in turn. With no students, there is one copy of each.
    pub(super) fn handed_out(
        name: &str,
        command: &str,
        variants: &[Worksheet],
        is_folder: bool,
        students: &[impl Clone + Into<Student>],
    ) -> Self {
        let copy = |index: usize| {
            let student = students.get(index).cloned().map(Into::into);
            let variant = index % variants.len();
            let which = format!(" (variant {} of {})", variant + 1, variants.len());
            let origin = command.to_owned() + if is_folder { &which } else { "" };
            (origin, variants[variant].clone().for_student(student))
        };
        let copies = (0..students.len().max(variants.len())).map(copy).collect();
        Self { is_folder, ..Self::numbered(name, copies) }
    }

    /// Its sheets in turn, for each student and then for some spares.
    pub(crate) fn dealt(&self, students: &[Student], spares: usize) -> Self {
        let owners = students.iter().cloned().map(Some).chain(std::iter::repeat_n(None, spares));
        let copy = |(sheet, owner): (&Arc<SheetFile>, _)| {
            (String::new(), sheet.sheet.clone().for_student(owner))
        };
        Self::numbered(&self.name, self.files.iter().cycle().zip(owners).map(copy).collect())
    }

    /// A sheet for each student, aimed at their own mistakes. One who was absent gets the sheet
    /// that they missed.
    pub(crate) fn follow_up(results: &Results, renderer: &Renderer) -> Self {
        let sheet = |result: &StudentResult| {
            let original = &result.file.sheet;
            let sheet = match result.state() {
                PaperState::Absent => original.clone().for_student(Some(result.student.clone())),
                _ => follow_up(result, renderer.lang_of(original)),
            };
            (format!("Follows the sheet with the code {}", original.code()), sheet)
        };
        Self::numbered("", results.students().par_iter().map(sheet).collect())
    }

    pub(crate) fn followed_by(self, more: Vec<Worksheet>) -> Self {
        let sheets = self.sheets().cloned().chain(more).map(|sheet| (String::new(), sheet));
        Self::numbered(&self.name, sheets.collect())
    }

    /// For sheets that are about to be given to a class, and can still be shortened.
    pub(crate) fn require_readable(&self) -> Result<(), Error> {
        let renderer = Renderer::default();
        for file in &self.files {
            if let Some(exercise) = render::too_small_in_grid(&renderer, &file.sheet) {
                return SetProblem::QuestionTooSmall { board: (&exercise.id).into() }.fail();
            }
            render::require_room_in_grid(&renderer, file, false)?;
        }
        Ok(())
    }

    fn numbered(name: &str, sheets: Vec<(String, Worksheet)>) -> Self {
        let digits = sheets.len().to_string().len().max(2);
        let file = |((origin, sheet), number): ((String, Worksheet), usize)| {
            let stem = format!("{number:0digits$}");
            Arc::new(SheetFile { origin: Some(origin), ..SheetFile::of(&stem, sheet) })
        };
        Self {
            name: name.to_owned(),
            is_folder: true,
            files: sheets.into_iter().zip(1..).map(file).collect(),
        }
    }

    /// The worksheet files: `01.yaml`, `02.yaml` and so on, for a set that was generated.
    pub fn worksheets(&self) -> Bundle<'_> {
        let mut bundle = Bundle::default();
        self.files
            .iter()
            .for_each(|file| bundle.add(format!("{}.yaml", file.stem).into(), || yaml_of(file)));
        bundle
    }
}

/// With a comment that says how it was made, if it was generated.
pub(crate) fn yaml_of(file: &SheetFile) -> String {
    let origin = file.origin.iter().map(|origin| format!("# {origin}\n"));
    origin.chain([file.sheet.to_yaml()]).collect()
}
