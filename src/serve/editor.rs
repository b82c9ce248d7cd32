//! The board editor. Its page holds a worksheet as JSON, and asks here what each exercise means.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::http::{self, encoded};
use super::view::worded;
use super::visit::{Answer, Beside, Refusal, Visit, refuse};
use crate::class::ClassSet;
use crate::diagnostic::Error;
use crate::files::Bundle;
use crate::generate::claimed;
use crate::job::locked;
use crate::load::placement_notes;
use crate::rules::{Kind, Piece, Position, Side};
use crate::words::{Choice, stable_hash};
use crate::worksheet::{Exercise, Worksheet};

/// Tells one state of a file from another.
fn version(bytes: &[u8]) -> String {
    stable_hash(&bytes.escape_ascii().to_string()).to_string()
}

/// Whether some `#` would be gone if the file were written again.
fn has_comments(bytes: &[u8], sheet: &Worksheet) -> bool {
    let count = |bytes: &[u8]| bytes.iter().filter(|it| **it == b'#').count();
    count(bytes) > count(sheet.to_yaml().as_bytes())
        || bytes.split(|it| *it == b'\n').any(|it| it.trim_ascii().starts_with(b"#"))
}

/// The sheet's own keys, with one exercise.
fn with_only(frame: &Value, exercise: &Value) -> Result<Worksheet, Error> {
    let mut alone = json!({"exercises": [exercise]});
    for key in ["lang", "notation", "piece_set"].into_iter().filter(|it| !frame[it].is_null()) {
        alone[key] = frame[key].clone();
    }
    Worksheet::from_yaml("", alone.to_string())
}

impl Visit<'_> {
    pub(super) fn editor(&self) -> Answer {
        let name = self.request.text("from");
        // Read before the sheet, so that a change in between counts as one made outside.
        let bytes =
            self.app.folder.worksheet_path(name).map(|it| self.job.read(&it)).transpose()?;
        let set = self.request.has("from").then(|| self.sheet(name)).transpose()?;
        let sheet = set.as_ref().map(ClassSet::lead);
        // A book's exercises are edited as a new sheet, since saving would lose its chapters.
        let bytes = bytes.filter(|_| !sheet.is_some_and(Worksheet::is_book));
        let pieces = Side::ALL.iter().flat_map(|side| Kind::ALL.iter().map(|kind| Piece::new(*side, *kind))).map(|piece| {
            let svg = self.renderer().icon(sheet.unwrap_or(&Worksheet::default()), piece);
            json!({"code": piece.to_string(), "side": piece.side.code(), "kind": piece.kind.code(), "svg": svg})
        });
        let data = json!({
            "sheet": sheet.map(Worksheet::to_tree).transpose()?,
            "file": bytes.as_ref().map(|_| name),
            "version": bytes.as_deref().map(version),
        });
        let view = json!({
            "data": data.to_string(),
        "file": name,
            "name": bytes.as_ref().and(name.rsplit_once('.')).map(|it| it.0),
            "has_comments": bytes.as_ref().zip(sheet).is_some_and(|(bytes, sheet)| has_comments(bytes, sheet)),
            "pieces": Vec::from_iter(pieces),
        });
        self.page("editor.html", view)
    }

    fn json(&self, field: &str) -> Answer<Value> {
        serde_json::from_str(self.request.text(field))
            .ok()
            .filter(Value::is_object)
            .ok_or(Refusal::Word("not_arrived"))
    }

    /// A board's picture, its answers, and whatever is wrong with it.
    pub(super) fn check_exercise(&self) -> Answer {
        let (frame, given) = (self.json("frame")?, self.json("exercise")?);
        let start: Position = given["pieces"].as_str().unwrap_or_default().parse().beside("fen")?;
        let (read, renderer) = (with_only(&frame, &given), self.renderer());
        let bare = Exercise::new(String::new(), start.clone(), Vec::new());
        let sheet =
            read.clone().or_else(|_| with_only(&frame, &json!({"find": {"palace": "red"}})))?;
        let exercise = if read.is_ok() { &sheet.exercises[0] } else { &bare };
        let (voice, position) = (renderer.voice(&sheet), &exercise.position);
        let answers = exercise.questions.iter().map(|it| {
            json!({
                "letter": exercise.letter(it),
                "question": voice.ask_with_move(position, it.task),
                "answer": voice.answer(&it.task.solve(position)),
                "why": it.task.why(voice, position),
            })
        });
        let odd = placement_notes(&start)
            .filter(|_| given["any_placement"].is_null())
            .map(|it| worded(self.lang, &it.1.into()));
        let (svg, area) = renderer.snug_board(&sheet, exercise, true, true);
        let on = |position: &Position| {
            BTreeMap::from_iter(
                position
                    .pieces()
                    .map(|(at, piece)| (at, [piece.to_string(), voice.piece_on(at, piece)])),
            )
        };
        Ok(http::json(json!({
            "svg": svg,
            "area": area,
            "start": on(&start),
            "position": on(position),
            "startSvg": (!exercise.after.is_empty()).then(|| renderer.snug_board(&sheet, &bare, false, true).0),
            "after": voice.after(exercise),
            "answers": Vec::from_iter(answers),
            "isMisclaimed": exercise.mismatches().next().is_some(),
            "problems": read.clone().err().map(|it| self.sentences(it.into())).unwrap_or_default(),
            "notes": Vec::from_iter(odd),
        })))
    }

    /// The worksheet in the form. Each exercise that was changed gains the computed answers as claims.
    fn edited(&self) -> Answer<Worksheet> {
        let tree = self.json("sheet")?;
        let listed = tree["exercises"].as_array().into_iter().flatten().zip(1..);
        let example = tree
            .get("example")
            .map(|it| (it, self.lang.catalog().word("page", "example").to_owned()));
        let numbered = listed
            .map(|(it, number)| (it, it["id"].as_str().map_or(format!("{number}"), str::to_owned)));
        for (exercise, name) in example.into_iter().chain(numbered) {
            with_only(&tree, exercise).map_err(|error| {
                let within =
                    |said: String| self.say("in_exercise", &[("name", &name), ("said", &said)]);
                Refusal::Sentences(self.sentences(error.into()).into_iter().map(within).collect())
            })?;
        }
        let mut sheet = Worksheet::from_yaml("", tree.to_string())?;
        let changed = Vec::from_iter(self.request.all("changed").flat_map(str::parse::<usize>));
        let all = sheet.example.iter_mut().chain(&mut sheet.exercises).enumerate();
        for (_, Exercise { position, questions, .. }) in all.filter(|it| changed.contains(&it.0)) {
            // Two questions in one mapping share their claims.
            let shares = questions.len() > 1 && questions[0].task.proposal().is_none();
            questions
                .iter_mut()
                .skip(usize::from(shares))
                .for_each(|it| it.claims = claimed(it.task, position, "").claims);
        }
        Ok(sheet)
    }

    pub(super) fn save_edit(&self) -> Answer {
        static SAVING: std::sync::Mutex<()> = std::sync::Mutex::new(());
        let (sheet, name, file, _turn) =
            (self.edited()?, self.line("name"), self.request.text("file"), locked(&SAVING));
        let opened = self
            .app
            .folder
            .worksheet_path(file)
            .filter(|_| file.rsplit_once('.').is_some_and(|it| it.0 == name));
        if let Some(path) = &opened {
            let now = crate::Job::default().read(path)?;
            if version(&now) != self.request.text("version")
                && version(&now) != self.request.text("replaces")
            {
                let said = [self.say("changed_outside", &[])];
                return Ok(http::with_status(
                    axum::http::StatusCode::CONFLICT,
                    http::json(json!({"field": "name", "said": said, "theirs": version(&now)})),
                ));
            }
        }
        let replaces = opened.is_some();
        let path = opened.map_or_else(
            || self.app.folder.new_path(&name, "yaml").or_else(|why| refuse("name", why)),
            Ok,
        )?;
        let (mut bundle, file) = (
            Bundle::default(),
            path.file_name().unwrap_or_default().to_string_lossy().into_owned(),
        );
        bundle.add(path, || sheet.to_yaml());
        bundle.save(replaces, &self.job).beside("name")?;
        self.go(format!("/editor?from={}", encoded(&file)), [self.say("saved", &[])])
    }
}
