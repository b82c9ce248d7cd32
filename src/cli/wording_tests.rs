//! Holds `templates/problems/` and the app's words to every part's problems. Only the commands may
//! import them all.

use std::collections::BTreeSet;

use serde::Serialize;
use serde_json::Value;
use strum::IntoEnumIterator;

use crate::base::catalog::{Lang, placeholders};
use crate::base::diagnostic::{FileProblem, Phrase, WORDING};
use crate::base::words::Choice;

fn kinds<T: IntoEnumIterator + Serialize>() -> Vec<Value> {
    T::iter().map(|it| serde_json::to_value(it).unwrap()).collect()
}

fn names(text: &str) -> BTreeSet<&str> {
    placeholders(text).into_iter().filter_map(|it| it.split('|').next()).collect()
}

#[test]
fn every_kind_is_worded_with_exactly_its_own_values() {
    let parts = [
        kinds::<Phrase>(),
        kinds::<FileProblem>(),
        kinds::<crate::xiangqi::XiangqiProblem>(),
        kinds::<crate::sheet::SheetProblem>(),
        kinds::<crate::mark::tables::TableProblem>(),
        kinds::<crate::mark::scan::ScanProblem>(),
        kinds::<crate::mark::grade::GradeProblem>(),
        kinds::<crate::generate::GenerateProblem>(),
        kinds::<crate::render::RenderProblem>(),
        kinds::<crate::sheet_set::SetProblem>(),
        kinds::<crate::class::ClassProblem>(),
        kinds::<crate::app::AppProblem>(),
        kinds::<super::CommandProblem>(),
    ];
    let mut known = BTreeSet::new();
    for values in parts.iter().flatten().filter(|values| values["kind"] != "word") {
        let kind = values["kind"].as_str().unwrap();
        let own = values.as_object().unwrap().keys().map(String::as_str).skip(1);
        assert_eq!(names(WORDING.get(kind).expect(kind)), own.collect(), "{values}");
        known.insert(kind);
    }
    assert_eq!(known, WORDING.keys().map(String::as_str).collect());
}

#[test]
fn the_app_words_only_kinds_and_values_that_there_are() {
    for lang in Lang::ALL {
        for (kind, text) in &crate::screens::words(*lang).sections["problem"] {
            assert!(names(text).is_subset(&names(WORDING.get(kind).expect(kind))), "{kind}");
        }
    }
}
