//! Which part of `src/` may use which. docs/architecture.md gives the reasons.

use std::collections::BTreeSet;

use crate::support::project;

/// Each part may use only those before it.
const ORDER: [&str; 12] = [
    "base",
    "xiangqi",
    "sheet",
    "mark",
    "generate",
    "render",
    "sheet_set",
    "screens",
    "site",
    "class",
    "app",
    "cli",
];

/// What a file or folder must not use, though the order would let it.
const FORBIDDEN: [(&str, &str); 5] = [
    ("xiangqi/rules", "xiangqi::referee"),
    ("xiangqi/rules", "xiangqi::notation"),
    ("xiangqi/referee", "xiangqi::game_files"),
    ("sheet/question", "sheet::worksheet"),
    ("mark/grade", "mark::scan"),
];

/// Each source file's path from `src/`, with each path that it names from the crate's root.
fn imports() -> Vec<(String, String)> {
    let (source, mut all) = (project("src"), Vec::new());
    for entry in walkdir::WalkDir::new(&source).into_iter().map(Result::unwrap) {
        let file = entry.path().strip_prefix(&source).unwrap().to_string_lossy().replace('\\', "/");
        if !file.contains('/') || !file.ends_with(".rs") || file.contains("tests") {
            continue;
        }
        let text = std::fs::read_to_string(entry.path()).unwrap();
        let without_tests = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
        let code = without_tests.lines().filter(|line| !line.trim_start().starts_with("//"));
        for rest in code.flat_map(|line| line.split("crate::").skip(1)) {
            let is_in_path = |c: &char| c.is_alphanumeric() || matches!(c, '_' | ':');
            all.push((file.clone(), rest.chars().take_while(is_in_path).collect()));
        }
    }
    all
}

#[test]
fn each_part_uses_only_those_before_it() {
    let place = |path: &str| ORDER.iter().position(|it| path.split(['/', ':']).next() == Some(it));
    let mut parts_seen = BTreeSet::new();
    for (file, path) in imports() {
        let own = place(&file).unwrap_or_else(|| panic!("{file} is in no part"));
        let used = place(&path).unwrap_or_else(|| panic!("{file} must name the part of {path}"));
        assert!(used <= own, "{file} uses {path}");
        let is_forbidden =
            |(user, used): &(&str, &str)| file.starts_with(user) && path.starts_with(used);
        assert!(!FORBIDDEN.iter().any(is_forbidden), "{file} uses {path}");
        parts_seen.insert(own);
    }
    assert_eq!(parts_seen.len(), ORDER.len());
}
