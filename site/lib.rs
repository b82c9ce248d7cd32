//! The library, for a browser.

use wasm_bindgen::prelude::wasm_bindgen;

/// Answers one request of the site's scripts.
#[wasm_bindgen]
pub fn answer(request: &str) -> String {
    xqsheet::answer_site(request)
}
