//! Choosing, generating or putting together a sheet, and giving it to a class.

use serde_json::{Value, json};

use super::folder::COURSE;
use super::http::{self, encoded};
use super::visit::{Answer, Beside, Refusal, Visit, refuse};
use crate::class::{ClassSet, Selection, Source};
use crate::files::Bundle;
use crate::generate::{Level, MOST_VARIANTS, Request, distinct};
use crate::grade::Term;
use crate::question::QuestionKind;
use crate::record::Date;
use crate::render::{Audience, Document, Renderer};
use crate::rules::Kind;
use crate::words::{Choice, comparable};
use crate::worksheet::{Layout, Student, Style, Worksheet};

const MOST_EXERCISES: usize = 60;
const NOBODY: [Student; 0] = [];

impl Visit<'_> {
    fn title(&self, sheet: &Worksheet) -> String {
        sheet
            .title
            .get(self.lang)
            .unwrap_or(self.lang.catalog().word("page", "untitled"))
            .to_owned()
    }

    pub(super) fn sheet(&self, name: &str) -> Answer<ClassSet> {
        Ok(self.app.folder.sheet(name, &self.job).ok_or(Refusal::NotFound)??)
    }

    fn card(&self, name: &str) -> Value {
        match self.sheet(name) {
            Ok(set) => {
                let ids = Vec::from_iter(
                    set.lead().exercises.iter().take(MOST_EXERCISES).map(|it| &it.id),
                );
                json!({"name": name, "title": self.title(set.lead()), "ids": ids, "count": set.lead().exercises.len()})
            }
            Err(refusal) => {
                json!({"name": name, "title": name, "ids": [], "said": self.sentences(refusal)})
            }
        }
    }

    /// For each lesson, whether the class has had it. A lesson is known by its title.
    fn taught(term: &Term) -> Vec<bool> {
        let titles =
            || term.assignments.iter().filter_map(|it| Some(&it.copies.first()?.file.sheet.title));
        let english =
            |title: &crate::worksheet::Text| title.get(Default::default()).map(str::to_owned);
        COURSE
            .iter()
            .map(|lesson| titles().any(|it| english(it) == english(&lesson.sheet.title)))
            .collect()
    }

    /// The one after the furthest that the class has had.
    pub(super) fn next_lesson(&self, term: &Term) -> Option<Value> {
        let next = Self::taught(term).iter().rposition(|it| *it).map_or(0, |last| last + 1);
        COURSE.get(next).map(|lesson| self.card(&lesson.stem))
    }

    fn shelves(&self) -> Value {
        let course = Vec::from_iter(COURSE.iter().map(|it| self.card(&it.stem)));
        json!({"course": course, "own": Vec::from_iter(self.app.folder.worksheets().iter().map(|it| self.card(it)))})
    }

    /// The request's class, or the only one.
    fn likely_class(&self) -> Option<String> {
        let classes = self.app.folder.classes();
        self.optional("class").or(classes.first().filter(|_| classes.len() == 1).cloned())
    }

    pub(super) fn gallery(&self) -> Answer {
        let term = self
            .likely_class()
            .and_then(|it| self.app.folder.class(&it)?.term().ok())
            .unwrap_or_default();
        self.page("lessons.html", json!({"shelves": self.shelves(), "taught": Self::taught(&term), "next": self.next_lesson(&term)}))
    }

    pub(super) fn thumbnail(&self) -> Answer {
        let set = self.sheet(self.request.text("sheet"))?;
        let (sheet, id) = (set.lead(), self.request.text("id"));
        let exercise = sheet
            .example_and_exercises()
            .find(|it| id.is_empty() || it.id == id)
            .ok_or(Refusal::NotFound)?;
        Ok(http::typed(
            "image/svg+xml",
            self.renderer().snug_board(sheet, exercise, id.is_empty(), false).0,
        ))
    }

    pub(super) fn new_sheet(&self) -> Answer {
        let mode = self.request.path.rsplit('/').next().unwrap_or_default();
        let mut view = json!({
            "mode": mode,
            "classes": self.app.folder.classes(),
            "chosen": self.likely_class(),
            "pieces": Vec::from_iter(Kind::names()),
            "kinds": Vec::from_iter(QuestionKind::names()),
            "levels": Vec::from_iter(Level::names()),
            "sheet_lang": self.lang.name(),
        });
        if mode == "use" {
            let name = self.request.text("from");
            view["sheet_lang"] = self
                .sheet(name)?
                .lead()
                .lang
                .filter(|_| name.contains('.'))
                .unwrap_or(self.lang)
                .name()
                .into();
            view["sheet"] = self.card(name);
        } else if mode == "mix" {
            view["shelves"] = self.shelves();
        }
        self.page("new.html", view)
    }

    /// The sheet that a form describes, or so many variants of it.
    fn described(&self, variants: Option<usize>) -> Answer<ClassSet> {
        let (title, lang) = (self.optional("title"), self.choice("lang").unwrap_or(self.lang));
        let seed = self.number("seed", 0..=999_999_999)?.unwrap_or(1) as u64;
        let mut set = if self.request.text("mode") == "make" {
            let (pieces, kinds) = (self.choices("piece"), distinct(&self.choices("kind")));
            if pieces.is_empty() || kinds.is_empty() {
                return refuse(if pieces.is_empty() { "piece" } else { "kind" }, "choose_one");
            }
            let with = distinct(&self.choices("with"));
            let request = Request {
                kinds,
                with: if with.len() == Kind::ALL.len() {
                    Vec::new()
                } else {
                    distinct(&[with, pieces.clone()].concat())
                },
                level: self.choice("level").unwrap_or(Level::Medium),
                count: self.number("count", 1..=MOST_EXERCISES)?.unwrap_or(12),
                title,
                lang,
                variants,
                ..Request::new(&pieces, seed)
            };
            ClassSet::generate("", &request, &NOBODY, &self.job).beside("kind")?
        } else {
            let (mut sources, mut files) = (Vec::new(), Vec::new());
            for text in self.request.all("from") {
                let (name, ids) = text
                    .split_once('/')
                    .map_or((text, None), |(name, id)| (name, Some(id.to_owned())));
                let set = self.sheet(name)?;
                set.verify()?;
                files.extend(set.files);
                sources.push(Source { sheet: name.into(), ids });
            }
            if sources.is_empty() {
                return refuse("", "choose_exercises");
            }
            let selection = Selection {
                sources,
                title,
                lang: Some(lang),
                seed,
                variants,
                shuffles_own_words: false,
            };
            ClassSet::select_from("", &selection, &files, &NOBODY, &self.job)?
        };
        let layout = self.choice("layout").or(Some(Layout::Grid));
        let style = Style {
            layout,
            paper: self.choice("paper"),
            black_and_white: Some(self.request.has("plain")),
            ..Style::default()
        };
        for file in &mut set.files {
            *file = file
                .with(Worksheet { style: style.or(file.sheet.style), ..file.sheet.clone() })
                .into();
        }
        Ok(set)
    }

    /// The copies or their key, as the request's flags ask.
    pub(super) fn printable(&self, set: ClassSet) -> Document {
        let renderer = Renderer {
            duplex: set.files.len() > 1,
            pinyin: self.request.has("pinyin"),
            ..Renderer::default()
        };
        let audience = if self.request.has("key") { Audience::Teacher } else { Audience::Student };
        Document::html(renderer, set.files, audience)
    }

    pub(super) fn print_document(&self, set: ClassSet, back: String) -> Answer {
        let may_have_pinyin = !self.request.has("key")
            && Renderer { pinyin: true, ..Renderer::default() }.has_pinyin(set.lead());
        let bar = json!({"back": back, "is_paper": true, "pinyin": may_have_pinyin.then(|| self.request.has("pinyin"))});
        self.document(bar, |out| self.printable(set).write(out))
    }

    pub(super) fn preview(&self) -> Answer {
        let mut page = Vec::new();
        self.printable(self.described(None)?).write(&mut page)?;
        Ok(http::json(json!({"page": String::from_utf8_lossy(&page), "said": self.notes()})))
    }

    pub(super) fn print_one(&self) -> Answer {
        self.print_document(self.described(None)?, "/lessons".to_owned())
    }

    pub(super) fn save_sheet(&self) -> Answer {
        let (set, mut bundle) = (self.described(None)?, Bundle::default());
        let name = self.optional("name").unwrap_or(self.title(set.lead()));
        let path = self.app.folder.new_path(&name, "yaml").or_else(|why| refuse("name", why))?;
        bundle.add(path, || set.lead().to_yaml());
        bundle.save(false, &self.job)?;
        self.go(
            format!(
                "/lessons/use?from={}.yaml&class={}",
                encoded(&name),
                encoded(self.request.text("class"))
            ),
            [self.say("saved", &[])],
        )
    }

    pub(super) fn date(&self) -> Answer<Option<Date>> {
        self.optional("date").map(|it| it.parse::<Date>()).transpose().beside("date")
    }

    /// `wanted`, with a number after it if an assignment has that name.
    pub(super) fn free_name(term: &Term, wanted: &str) -> String {
        let names =
            [wanted.to_owned()].into_iter().chain((2..).map(|number| format!("{wanted} {number}")));
        let mut names = names.filter(|name| {
            term.assignments.iter().all(|it| comparable(&it.name) != comparable(name))
        });
        names.next().unwrap_or_default()
    }

    pub(super) fn assign(&self) -> Answer {
        let term = self.term().or_else(|it| {
            if self.request.has("class") { Err(it) } else { refuse("class", "class_needed") }
        })?;
        let pupils = Vec::from_iter(term.enrolled());
        let (students, owners): (Vec<_>, Vec<_>) =
            pupils.iter().map(|it| (it.student.clone(), it.key)).unzip();
        let (spares, date) = (self.number("spares", 0..=100)?.unwrap_or(0), self.date()?);
        if students.is_empty() {
            return refuse("class", "no_students");
        }
        let variants = self
            .number("variants", 1..=MOST_VARIANTS)?
            .unwrap_or(MOST_VARIANTS)
            .min(students.len() + spares);
        let mut set = self.described(Some(variants).filter(|it| *it > 1))?.dealt(&students, spares);
        if self.request.has("review") {
            set = set.with_review(&term, &pupils, self.request.text("mode") == "make")?;
        }
        let key = self.change(|file, term| {
            let typed = self.optional("name");
            let name = Self::free_name(term, &typed.clone().unwrap_or(self.title(set.lead())));
            if typed.is_some_and(|it| it != name) {
                return refuse("name", "name_taken");
            }
            Ok(file.assign(&name, date.as_ref(), &set.files, &owners))
        })?;
        self.go(format!("{}&week={key}", self.link("/week")), [])
    }
}
