//! A worksheet as JSON, for an editor.

use serde_json::Value as Json;

use super::yaml::{self, Node, Value};
use crate::base::diagnostic::{Diagnostic, Source};
use crate::sheet::worksheet::Worksheet;

impl Worksheet {
    /// The keys of `to_yaml`, with every value as text. As JSON is YAML, it reads back the same.
    pub(crate) fn to_tree(&self) -> Result<Json, Diagnostic> {
        let text = self.to_yaml();
        let mut exercises = Vec::new();
        let mut keep = |node: &Node| {
            exercises.push(json(node));
            Ok(())
        };
        let mut tree = json(&yaml::parse(&Source::new("", &text), &mut keep)?);
        tree["exercises"] = exercises.into();
        Ok(tree)
    }
}

fn json(node: &Node) -> Json {
    match &node.value {
        Value::Empty | Value::Null => Json::Null,
        Value::Text(text) => (**text).into(),
        Value::List(items) => items.iter().map(json).collect(),
        Value::Map(entries) => entries
            .iter()
            .map(|(key, value)| (key.text().unwrap_or_default(), json(value)))
            .collect(),
    }
}
