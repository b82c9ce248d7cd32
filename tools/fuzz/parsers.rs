//! Runs the check of `tests/suite/parser_checks.rs` that the PARSER variable names.

#![no_main]

#[path = "../../tests/suite/support/parser_checks.rs"]
mod parser_checks;

use std::sync::LazyLock;

static CHECK: LazyLock<fn(&[u8])> = LazyLock::new(|| {
    let name = std::env::var("PARSER").expect("PARSER names a parser");
    parser_checks::PARSERS
        .iter()
        .find(|parser| parser.name == name)
        .expect("PARSER is a known parser")
        .check
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| CHECK(bytes));
