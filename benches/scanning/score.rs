//! Runs `scan` on a class's pictures, and holds its JSON against the truth.

use std::collections::BTreeMap;
use std::path::Path;

use serde::Deserialize;
use serde_json::Value;

use crate::Fallible;
use crate::child::Answer;
use crate::pile::Picture;
use crate::table::{Count, Table};
use crate::tools::{output, xqsheet};

#[derive(Deserialize)]
pub struct Reading {
    pub students: Vec<Student>,
    pub unread: Vec<Unread>,
}

#[derive(Deserialize)]
pub struct Student {
    student: Option<String>,
    answers: BTreeMap<String, Value>,
    doubtful: Vec<String>,
    missing_pages: Vec<u32>,
}

#[derive(Deserialize)]
pub struct Unread {
    file: String,
    why: String,
}

impl Reading {
    fn owner_of(&self, picture: &Picture) -> Option<&Student> {
        self.students.iter().find(|it| {
            it.student.as_ref() == Some(&picture.student)
                && !it.missing_pages.contains(&picture.page)
        })
    }
}

impl Student {
    /// The choices read for a question, sorted; `None` if it was given no answer.
    fn choices(&self, label: &str) -> Option<Vec<String>> {
        let word = |value: &Value| value.as_str().map_or_else(|| value.to_string(), str::to_owned);
        let mut choices: Vec<String> = match self.answers.get(label)? {
            Value::Null => Vec::new(),
            Value::Array(points) => points.iter().map(word).collect(),
            one => vec![word(one)],
        };
        choices.sort();
        Some(choices)
    }

    fn agrees(&self, answer: &Answer) -> bool {
        self.choices(&answer.label).as_ref() == Some(&answer.meant)
    }

    /// Whether the answers on a page are all another child's, and several are not this one's.
    fn has_anothers(&self, own: &Picture, pictures: &[Picture]) -> bool {
        let differences = |picture: &Picture| {
            let read = picture.answers.iter().filter(|it| !self.doubtful.contains(&it.label));
            read.filter(|it| !self.agrees(it)).count()
        };
        let fits = |it: &Picture| it.page == own.page && differences(it) == 0;
        if own.is_covered {
            return differences(own) >= 2;
        }
        differences(own) >= 3 && pictures.iter().any(fits)
    }
}

/// Adds a class to the table, and returns a line for each miss.
pub fn score(folder: &Path, pictures: &[Picture], table: &mut Table) -> Fallible<Vec<String>> {
    let path = |picture: &Picture| folder.join("pictures").join(&picture.file);
    let mut command = xqsheet();
    command.arg("scan").arg(folder.join("sheets")).args(pictures.iter().map(path));
    let said = output(command.args(["--format", "json"]))?;
    let reading: Reading = serde_json::from_slice(&said.stdout).map_err(|error| {
        format!("scan of {}: {error}: {}", folder.display(), String::from_utf8_lossy(&said.stderr))
    })?;

    let mut misses = Vec::new();
    for picture in pictures {
        let (row, file) = (table.row(&picture.profile), path(picture).display().to_string());
        let owner = reading.owner_of(picture);
        let is_misplaced = owner.is_some_and(|it| it.has_anothers(picture, pictures));
        row.add(Count::Misplaced, is_misplaced);
        if is_misplaced {
            misses
                .push(format!("MISPLACED {file}  is {}'s page {}", picture.student, picture.page));
            continue;
        }
        if !picture.is_covered {
            row.add(Count::Unread, owner.is_none());
        }
        let Some(owner) = owner else {
            let listed =
                reading.unread.iter().find(|it| Path::new(&it.file).ends_with(&picture.file));
            if !picture.is_covered || listed.is_none() {
                let why = listed.map_or("and not listed", |it| &it.why);
                misses.push(format!("UNREAD    {file}  {}: {why}", picture.student));
            }
            continue;
        };
        let mut add = |count, happened| {
            table.row(&picture.profile).add(count, happened);
            table.pen(&picture.pen).add(count, happened);
        };
        for answer in &picture.answers {
            let doubtful = owner.doubtful.contains(&answer.label);
            let wrong = !doubtful && !owner.agrees(answer);
            add(if answer.circled { Count::CircleWrong } else { Count::BoxWrong }, wrong);
            if answer.clean {
                add(
                    if answer.circled { Count::CircleDoubtful } else { Count::BoxDoubtful },
                    doubtful,
                );
            }
            if wrong || (doubtful && answer.clean) {
                let read = owner.choices(&answer.label).map_or("?".to_owned(), |it| it.join(" "));
                misses.push(format!(
                    "{:<10}{file}  {} {}  {}; {}  meant [{}]  read [{read}]",
                    if wrong { "WRONG" } else { "DOUBTFUL" },
                    if answer.circled { "board" } else { "box" },
                    answer.label,
                    picture.pen,
                    answer.mark,
                    answer.meant.join(" "),
                ));
            }
        }
    }
    for pages in pictures.chunk_by(|a, b| a.file == b.file) {
        let file = &pages[0].file;
        let is_listed = reading.unread.iter().any(|it| Path::new(&it.file).ends_with(file));
        let is_needless = is_listed && pages.iter().all(|it| reading.owner_of(it).is_some());
        table.row(&pages[0].profile).add(Count::FalseAlarm, is_needless);
        misses.extend(is_needless.then(|| format!("ALARM     {}", path(&pages[0]).display())));
    }
    // A page that was never handed in can only be somebody else's.
    for student in &reading.students {
        if !pictures.iter().any(|it| student.student.as_ref() == Some(&it.student)) {
            table.row("photo-pile").add(Count::Misplaced, true);
            misses.push(format!(
                "MISPLACED {}  {:?} handed nothing in",
                folder.display(),
                student.student
            ));
        }
    }
    Ok(misses)
}
