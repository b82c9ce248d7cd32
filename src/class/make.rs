//! Generating a class set, and its worksheet files.

use std::collections::HashSet;
use std::path::Path;
use std::sync::Arc;

use super::ClassSet;
use crate::diagnostic::{Error, Problem};
use crate::files::{Bundle, files_in, shown};
use crate::generate::{Generator, MOST_EXERCISES, MOST_VARIANTS, Request, follow_up};
use crate::grade::{Results, StudentResult};
use crate::job::{Job, Stage};
use crate::render::Renderer;
use crate::worksheet::{SheetFile, Student, Worksheet};

impl ClassSet {
    /// Makes a sheet for each student or, with none, a sheet with no name on it.
    pub fn generate(
        name: &str,
        request: &Request,
        students: &[impl Clone + Into<Student>],
        job: &Job,
    ) -> Result<Self, Error> {
        let copies = Some(students.len()).filter(|count| *count > 0).or(request.variants);
        let (is_folder, copies) = (copies.is_some(), copies.unwrap_or(1));
        let variants = request.variants.unwrap_or(copies);
        if variants > MOST_VARIANTS {
            return Problem::TooManyVariants { count: variants }.fail();
        } else if request.count.saturating_mul(copies) > MOST_EXERCISES {
            return Problem::TooManyExercises.fail();
        }
        let (variants, mut generator) = (variants.min(copies), Generator::new(request.clone())?);
        job.start(Stage::Generating, variants * request.count);
        let sheets = (0..variants)
            .map(|_| generator.variant(&mut || job.step()))
            .collect::<Result<Vec<_>, _>>()?;
        let copy = |index: usize| {
            let student = students.get(index).cloned().map(Into::into);
            let which = format!(" (variant {} of {variants})", index % variants + 1);
            let origin = request.command_line() + if is_folder { &which } else { "" };
            (origin, sheets[index % variants].clone().for_student(student))
        };
        Ok(Self { is_folder, ..Self::numbered(name, (0..copies).map(copy).collect()) })
    }

    /// A sheet for each student, aimed at their own mistakes.
    pub(crate) fn follow_up(results: &Results, renderer: &Renderer) -> Result<Self, Error> {
        let sheet = |result: &StudentResult| {
            let origin = format!("Follows the sheet with the code {}", result.file.sheet.code());
            let sheet = follow_up(result, renderer.lang_of(&result.file.sheet));
            Ok((origin, sheet.map_err(|problem| problem.in_file(result.name()))?))
        };
        Ok(Self::numbered("", results.students().iter().map(sheet).collect::<Result<_, Error>>()?))
    }

    fn numbered(name: &str, sheets: Vec<(String, Worksheet)>) -> Self {
        let digits = sheets.len().to_string().len().max(2);
        let file = |((origin, sheet), number): ((String, Worksheet), usize)| {
            let stem = format!("{number:0digits$}");
            Arc::new(SheetFile { path: format!("{stem}.yaml"), stem, origin: Some(origin), sheet })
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
            .for_each(|file| bundle.add(format!("{}.yaml", file.stem).into(), || file.to_yaml()));
        bundle
    }

    /// After saving the worksheets in a folder, notes any others there, which would join the set.
    pub(crate) fn note_strangers(&self, folder: &Path, job: &Job) {
        let own: HashSet<_> = self.worksheets().under(folder).paths().map(Path::to_owned).collect();
        let all = files_in(folder, &["yaml", "yml"]).unwrap_or_default();
        if let Some(other) = all.iter().find(|path| !own.contains(*path)) {
            job.note(Problem::OlderWorksheets.in_file(&shown(other)));
        }
    }
}

impl SheetFile {
    pub(crate) fn to_yaml(&self) -> String {
        self.origin
            .iter()
            .map(|origin| format!("# {origin}\n"))
            .chain([self.sheet.to_yaml()])
            .collect()
    }
}
