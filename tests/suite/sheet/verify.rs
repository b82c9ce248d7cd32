use serde_json::{Value, json};

use crate::support::{Desk, assert_has, project, run};

const WRONG: &str = "exercises:
  - pieces: e4 rH, f4 bS
    proposals:
      - e4-d6
      - move: e4-g5
        via: f5
        expect: clear
  - pieces: a0 rH, b0 rR
    destinations:
      from: a0
      expect: [c1, b2]
  - pieces: a0 rH
    route:
      from: a0
      to: c4
      expect: 3
";

#[test]
fn each_wrong_claim_has_its_file_line_and_the_truth() {
    let desk = Desk::with("sheets/deep/a,b.yml", WRONG);
    let text = desk.run("verify sheets");
    assert_eq!(text.status, 1);
    assert_has(
        &text.out,
        &[
            "a,b.yml:6: question 1B claims `via: f5`, but the rules give `f4`; it also claims `expect: clear`",
        ],
    );
    assert_has(
        &text.out,
        &[
            ":11: question 2 claims `expect: [b2, c1]`, but the rules give `[b2]`",
            "3 wrong, 1 with no claim",
        ],
    );
    let report: Value = serde_json::from_str(&desk.run("verify sheets --format json").out).unwrap();
    let lines: Vec<_> =
        report["mismatches"].as_array().unwrap().iter().map(|it| &it["line"]).collect();
    assert_eq!(json!([report["checked"], report["unclaimed"], lines]), json!([3, 1, [6, 11, 16]]));
    assert_has(
        &desk.run("verify sheets --format github").out,
        &["::error file=sheets/deep/a%2Cb.yml,line=16::question 3 claims", "a,b.yml:16)\n"],
    );
}

#[test]
fn a_wrong_claim_stops_render() {
    let desk = Desk::with("a.yaml", WRONG);
    assert_eq!(desk.run("render a.yaml").status, 1);
    assert_eq!(desk.list("."), ["a.yaml"]);
}

#[test]
fn strict_fails_on_a_question_with_no_claim() {
    let desk = Desk::with("a.yaml", "exercises:\n  - {pieces: e4 rH, proposals: [e4-f6]}");
    desk.run("verify a.yaml").ok();
    let strict = desk.run("verify --strict a.yaml");
    assert_eq!(strict.status, 1);
    assert_has(&strict.out, &["a.yaml:2: 1 has no claim"]);
}

#[test]
fn finding_no_worksheet_is_an_error() {
    run("verify .").refused(&["no worksheet"]);
}

#[test]
fn everything_that_ships_is_right_and_has_no_notes() {
    let desk = Desk::new();
    desk.run("new starter.yaml").ok();
    desk.run("new starter.yaml").refused(&["--force"]);
    let verified =
        desk.run(&format!("verify --strict starter.yaml '{}'", project("exercises").display()));
    assert_eq!((verified.status, verified.err.as_str()), (0, ""));
    assert_eq!(run("list").ok().lines().count(), crate::support::built_in_sheets().len());
}

#[test]
fn only_a_claim_on_the_answer_satisfies_strict() {
    for (question, unclaimed) in [
        ("proposals: [{move: e4-f6, via: e5}]", 1),
        ("destinations: {from: a0, candidates: [b2, c1]}", 1),
        ("destinations: {from: a0, candidates: [b2, c1]}, ask: [candidates, answer]", 1),
        ("destinations: {from: a0, candidates: [b2, c1]}, ask: candidates", 0),
        ("proposals: [{move: e4-f6, expect: Yes}, {move: e4-e6, expect: no}]", 0),
    ] {
        let sheet = format!("exercises: [{{pieces: 'e4 rH, a0 rH', {question}}}]");
        let run = Desk::new().pipe("verify --strict -", &sheet);
        assert_eq!(run.status, unclaimed, "{question}");
        assert_has(&run.out, &[&format!("0 wrong, {unclaimed} with no claim")]);
    }
}

#[test]
fn a_claim_that_cannot_be_read_gets_a_hint_that_fits_the_piece() {
    let refused = |claim: &str| {
        let sheet = format!(
            "exercises: [{{pieces: g0 rE, proposals: [{{move: g0-e2, expect: {claim}}}]}}]"
        );
        Desk::new().pipe("verify -", &sheet).refused(&["<stdin>:1:"])
    };
    let hint = refused("blocked");
    assert!(hint.contains("did you mean `eye-blocked`") && !hint.contains("leg-"), "{hint}");
    assert_has(&refused(""), &["`expect` has no value"]);
}

#[test]
fn other_yaml_in_a_repository_is_passed_over_and_counted() {
    let desk = Desk::with("mkdocs.yml", "site_name: !ENV [NAME, Club]\nnav: [{exercises: a.md}]");
    desk.write("look/lang/en.yaml", "page: {name: Pupil}");
    desk.write("deploy.yaml", "- hosts: all\n---\nkind: Pod");
    desk.run("verify .").refused(&["no worksheet"]);
    desk.run("new sheets/a.yaml").ok();
    assert_has(&desk.run("verify .").ok(), &["in 1 file", "Passed over 3 YAML files"]);
    desk.run("verify . mkdocs.yml").refused(&["mkdocs.yml:1"]);
    for ours in ["excercises: []", "Chapter: []", "exercises：\n  - pieces：e4", "title: [unclosed"]
    {
        desk.write("b.yaml", ours);
        desk.run("verify .").refused(&["b.yaml:"]);
    }
}

#[test]
fn ignored_folders_and_other_programs_broken_yaml_fail_nothing() {
    let desk = Desk::with(".git/HEAD", "");
    desk.run("new sheets/a.yaml").ok();
    desk.write(".gitignore", "vendor/\n");
    desk.write("vendor/pack/b.yaml", "exercises: [");
    desk.write(
        "chart/pod.yaml",
        "{{- if .Values.on }}\nkind: Pod\nname: {{ .Release.Name }}-x\n{{- end }}",
    );
    desk.write("book/_toc.yml", "format: jb-book\nroot: intro\nchapters:\n- file: moves");
    assert_has(&desk.run("verify .").ok(), &["in 1 file", "Passed over 2 YAML files"]);
    desk.run("verify vendor").refused(&["b.yaml:"]);
    for ours in [
        "teacher: Me\nchapters: [{from: a.yaml}]",
        "teacher: Me\nexercises: [{pieces: e4 rH}]",
        "teacher: [Me\n  exercises:\n  - pieces: e4 rH",
    ] {
        desk.write("c.yaml", ours);
        desk.run("verify .").refused(&["c.yaml:"]);
    }
}

#[test]
fn a_wrong_claim_in_a_books_sheet_is_told_once_under_its_plain_path() {
    let sheet = "exercises: [{pieces: e4 rH, proposals: [{move: e4-e5, expect: clear}]}]";
    let desk = Desk::with("sheets/a.yaml", sheet);
    desk.write("books/b.yaml", "chapters: [{from: ../sheets/a.yaml}]");
    for paths in [".", "books sheets", "books/b.yaml"] {
        let said = desk.run(&format!("verify {paths}")).out;
        assert!(said.matches("a.yaml:1").count() == 1 && !said.contains(".."), "{said}");
    }
}

#[cfg(unix)]
#[test]
fn a_linked_folder_is_searched_once() {
    let desk = Desk::new();
    desk.run("new repo/own/a.yaml").ok();
    desk.run("new outside/b.yaml").ok();
    for (target, link) in
        [("repo/own", "again"), ("repo", "own/up"), ("outside", "x"), ("outside", "y")]
    {
        std::os::unix::fs::symlink(desk.path(target), desk.path("repo").join(link)).unwrap();
    }
    assert_has(&desk.run("verify repo").ok(), &["in 2 files"]);
    desk.run("render repo --format practice").ok();
    assert_eq!(desk.list("out/practice").len(), 2);
}

#[test]
fn a_file_that_would_not_fit_in_memory_is_refused_by_a_limit() {
    let moves = format!("exercises: [{{pieces: e4 rH, proposals: '{}'}}]", "e4-f6,".repeat(1_001));
    let faults = format!("exercises:\n{}", "- 1\n".repeat(10_001));
    for (sheet, limit) in [(moves, "1,000 moves"), (faults, "10,000 problems")] {
        Desk::with("a.yaml", sheet).run("verify a.yaml").refused(&[limit]);
    }
}
