//! The site's requests, answered by the library as it is in a browser.

mod links;
mod screens;

use serde_json::{Value, json};

fn ask(lang: &str, mut request: Value) -> Value {
    request["lang"] = json!(lang);
    serde_json::from_str(&xqsheet::answer_site(&request.to_string())).unwrap()
}

/// The text in one field of a reply that succeeded.
#[track_caller]
fn field(reply: &Value, name: &str) -> String {
    reply[name].as_str().unwrap_or_else(|| panic!("no {name} in {reply}")).to_owned()
}

#[track_caller]
fn refusal(reply: &Value) -> String {
    assert_eq!(reply["ok"], false, "{reply}");
    Vec::from_iter(reply["said"].as_array().unwrap().iter().map(|it| it.as_str().unwrap()))
        .join("\n")
}
