//! A child's pages: the drawing, and the words to lay over it.

use minijinja::Value;
use serde::Serialize;

use super::fit::{MM_A_POINT, SMALLEST, size_for, width};
use super::ink::Ink;
use super::number;
use crate::paper::{Cell, Choice, Rect, Setup, Stamp};
use crate::question::Answer;
use crate::render::page::{LegendItem, Markup, Page};
use crate::render::text::escape_markdown;
use crate::render::{Renderer, plain_text};
use crate::worksheet::{SheetFile, Text, Worksheet};

#[derive(Serialize)]
pub(in crate::render) struct PagesView {
    width: f32,
    height: f32,
    heading: Rect,
    footer: Rect,
    qr_code: Rect,
    title_size: f32,
    name_size: f32,
    legend_size: f32,
    pages: Vec<PageView>,
    blank_back: bool,
}

#[derive(Serialize)]
struct PageView {
    ink: Value,
    texts: Vec<TextView>,
}

#[derive(Clone, Serialize)]
struct TextView {
    /// `rule`, `number`, `question`, `letter`, or what a box stands for.
    role: &'static str,
    place: Rect,
    /// In points.
    size: f32,
    html: Value,
    #[serde(skip)]
    fits: bool,
}

impl Renderer {
    pub(in crate::render) fn grid_pages(
        &self,
        page: Page,
        file: &SheetFile,
        setup: Setup,
    ) -> PagesView {
        let (sheet, (w, h), heading) = (&file.sheet, setup.size(), setup.heading());
        let (mut example, stamp) = (setup.example(sheet), Stamp::new(file, setup, 1));
        let view = |(cells, number): (&Vec<Cell>, usize)| {
            let mut ink = Ink::new(&Stamp { page: number, ..stamp.clone() });
            let mut texts = Vec::from_iter(page.rule(sheet, setup));
            if let Some(cell) = example.take() {
                let solutions =
                    cell.questions.iter().map(|it| it.task.solve(&cell.exercise.position));
                let ticked =
                    Vec::from_iter(solutions.map(|it| Choice::all_for(&Answer::from(&it))));
                ink.cell(&cell, &page.board(&cell, true), &ticked);
                let name = page.voice.words.word("page", "example");
                texts.extend(page.texts(&cell, name).into_iter().chain([page.explained(&cell)]));
            }
            for cell in cells {
                ink.cell(cell, &page.board(cell, false), &[]);
                texts.extend(
                    page.texts(cell, super::number(cell)).into_iter().chain([page.question(cell)]),
                );
            }
            PageView { ink: Value::from_safe_string(ink.close()), texts }
        };
        let pages: Vec<PageView> = setup.pages(sheet).iter().zip(1..).map(view).collect();
        // In ems, as grid.css lays it out.
        let item = |it: &LegendItem| width(&it.name, false) + 1.9 * it.pictures.len() as f32 + 0.9;
        let legend: f32 = page.legend(sheet, false).iter().map(item).sum();
        let size = |text: Option<String>, w, largest| {
            size_for(&text.unwrap_or_default(), Rect { w, ..heading }, largest, false)
                .unwrap_or(SMALLEST)
        };
        PagesView {
            title_size: size(page.plain(&sheet.title), 56.0, 16.0),
            name_size: size(sheet.owner().map(|it| it.to_string()), 44.0, 13.0),
            blank_back: self.needs_blank_back(pages.len()),
            footer: setup.footer(),
            qr_code: setup.qr_code(),
            legend_size: (setup.footer().w / MM_A_POINT / legend).min(8.5),
            width: w,
            height: h,
            heading,
            pages,
        }
    }

    /// The places, each `intro` or an exercise's label, whose text is too long for these pages.
    pub(crate) fn too_long_for_grid(&self, sheet: &Worksheet) -> Vec<String> {
        let Some(setup) = self.setup(sheet) else { return Vec::new() };
        let page = self.childs_page(sheet, Markup::Html);
        let rule = page.rule(sheet, setup).filter(|it| !it.fits).map(|_| "intro".to_owned());
        let cells = setup.pages(sheet).into_iter().flatten().filter(|it| !page.question(it).fits);
        rule.into_iter().chain(cells.map(|cell| number(&cell).to_owned())).collect()
    }
}

impl Page<'_> {
    fn words(self, role: &'static str, text: &str, place: Rect, largest: f32) -> TextView {
        let size = size_for(text, place, largest, self.pinyin);
        TextView {
            role,
            place,
            size: size.unwrap_or(SMALLEST),
            html: self.paragraph(text),
            fits: size.is_some(),
        }
    }

    fn prose(self, role: &'static str, text: &Text, place: Rect) -> Option<TextView> {
        let plain = plain_text(text.get(self.voice.words.lang)?, self.voice.words);
        Some(TextView {
            html: self.rich(text)?,
            ..self.words(role, &plain, place, if role == "rule" { 12.0 } else { 11.0 })
        })
    }

    fn rule(self, sheet: &Worksheet, setup: Setup) -> Option<TextView> {
        self.prose("rule", &sheet.intro, setup.rule())
    }

    /// The author's question, unless it has to serve two boards that ask different things.
    fn question(self, cell: &Cell) -> TextView {
        let Cell { exercise, questions, .. } = cell;
        let brief = self.voice.ask_briefly(&exercise.position, questions[0].task);
        let mut wording = exercise.wording.clone();
        let gives_move = questions[0].task.written().is_some();
        if gives_move || (cell.is_circled() && exercise.questions.len() > 1) {
            wording.0.iter_mut().for_each(|(_, text)| *text += &format!("\n\n{brief}"));
        }
        let own = self.prose("question", &wording, cell.text());
        own.unwrap_or_else(|| self.words("question", &brief, cell.text(), 11.0))
    }

    /// The worked example's question and, where there is room, its explanation.
    fn explained(self, cell: &Cell) -> TextView {
        let (example, lang) = (cell.exercise, self.voice.words.lang);
        let brief =
            escape_markdown(&self.voice.ask_briefly(&example.position, cell.questions[0].task));
        let why = example
            .explanation
            .get(lang)
            .map(str::to_owned)
            .or(example.lesson.get(lang).map(escape_markdown));
        let own = example.wording.get(lang).filter(|_| cell.questions[0].task.written().is_none());
        let both = why.map(|why| format!("{}\n\n{why}", own.unwrap_or(&brief)));
        let both =
            both.and_then(|both| self.prose("question", &Text(vec![(None, both)]), cell.text()));
        both.filter(|it| it.size >= 8.0).unwrap_or_else(|| self.question(cell))
    }

    fn texts(self, cell: &Cell, number: &str) -> Vec<TextView> {
        let (words, bare) = (self.voice.words, Self { pinyin: false, ..self });
        let badge = Rect { h: 7.0, ..cell.panel };
        let size = bare.words("number", number, Rect { w: badge.w - 4.0, ..badge }, 13.0);
        let mut texts = vec![TextView { place: badge, ..size }];
        for (index, (question, boxes)) in cell.questions.iter().zip(&cell.boxes).enumerate() {
            for tick_box in boxes {
                let place = cell.caption(*tick_box);
                texts.extend(match tick_box.choice {
                    Choice::Passes(_) if index > 0 => None,
                    Choice::Passes(passes) => {
                        let clear_of_the_next =
                            Rect { x: place.x + 0.7, w: place.w - 1.4, ..place };
                        Some(self.words(
                            "result",
                            self.voice.yes_or_no(passes),
                            clear_of_the_next,
                            11.0,
                        ))
                    }
                    Choice::Number(count) => {
                        Some(bare.words("count", &count.to_string(), place, 11.0))
                    }
                    _ if cell.is_circled() => {
                        Some(self.words("none", words.word("answer", "no-points"), place, 10.0))
                    }
                    _ => Some(bare.words("none", words.word("answer", "cannot"), place, 9.0)),
                });
            }
            let mark = question.task.proposal().map(|_| self.mark(cell.exercise, question));
            if let Some((mark, row)) = mark.filter(|it| !it.is_empty()).zip(boxes.first()) {
                texts.push(bare.words("letter", &mark, cell.letter(*row), 12.0));
            }
        }
        texts
    }
}
