//! The manual's examples are run, in order, in an empty folder for each page. A fenced block with
//! `title="name"` is a file; `sh` commands must succeed; `console` ones must print what is shown,
//! where `…` stands for more.

use std::fs;

use pulldown_cmark::{CodeBlockKind, Event, Tag};

use crate::support::{Desk, assert_has, project, run};

/// The arguments of an example, unless it needs a browser or a font. Other tests cover those.
fn arguments(line: &str) -> Option<String> {
    let line = line.strip_prefix("xqsheet ").or(line.strip_prefix("cargo run -- "))?;
    Some(line.split(" #").next()?.split(" > ").next()?.replace('"', "'")).filter(|it| {
        let needs_more = it.contains("pdf") || it.ends_with(".png") || it.starts_with("serve");
        if it.starts_with("scan") { cfg!(feature = "scan") } else { !needs_more }
    })
}

/// Examples of scanning start with a class that has been printed and photographed.
#[cfg_attr(not(feature = "scan"), expect(unused_variables))]
fn desk_for(topic: &str) -> Desk {
    #[cfg(feature = "scan")]
    if topic.starts_with("scan") {
        return Desk::new().with_printed_class().with_photos();
    }
    Desk::new()
}

fn fenced_blocks(markdown: &str) -> Vec<(String, String)> {
    let mut blocks: Vec<(String, String)> = Vec::new();
    let mut is_inside = false;
    for event in pulldown_cmark::Parser::new(markdown) {
        match event {
            Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(info))) => {
                blocks.push((info.to_string(), String::new()));
                is_inside = true;
            }
            Event::Text(text) if is_inside => blocks.last_mut().unwrap().1 += &text,
            _ => is_inside = false,
        }
    }
    blocks
}

#[test]
fn the_manuals_examples_work() {
    let pages = fs::read_dir(project("docs"))
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .chain([project("README.md")]);
    let mut commands = 0;
    for page in pages.filter(|path| path.extension().is_some_and(|it| it == "md")) {
        let topic = page.file_stem().unwrap().to_str().unwrap();
        if topic == "scanning" && !cfg!(feature = "scan") {
            continue;
        }
        let (desk, text) = (desk_for(topic), fs::read_to_string(&page).unwrap());
        for (info, body) in &fenced_blocks(&text) {
            if let Some(name) = info.split('"').nth(1) {
                desk.write(name, body);
                if name.starts_with("docs/") {
                    assert_eq!(&fs::read_to_string(project(name)).unwrap(), body);
                }
            }
            for line in body.lines().filter(|_| info == "sh").filter_map(arguments) {
                desk.run(&line).ok();
                commands += 1;
            }
            for transcript in body.split("$ ").skip(1).filter(|_| info == "console") {
                let ran = desk.run(&arguments(transcript.lines().next().unwrap()).unwrap());
                let said = (ran.out + &ran.err).replace(std::path::MAIN_SEPARATOR, "/");
                assert_has(
                    &said,
                    &Vec::from_iter(transcript.lines().skip(1).filter(|it| *it != "…")),
                );
            }
        }
        for link in text
            .split("](")
            .skip(1)
            .filter_map(|rest| rest.split([')', '#']).next())
            .filter(|it| !it.contains("://"))
        {
            assert!(page.parent().unwrap().join(link).exists(), "{link} in {page:?}");
        }
    }
    assert!(commands > 25);
}

#[test]
fn every_commands_help_has_examples_that_work() {
    let help = run("--help").ok();
    let listed =
        help.split("Commands:\n").nth(1).unwrap().lines().take_while(|line| !line.is_empty());
    for command in listed
        .filter(|line| !line.starts_with("   "))
        .filter_map(|line| line.split_whitespace().next())
        .filter(|it| !["help", "serve"].contains(it))
    {
        let desk = desk_for(command);
        desk.write("answers.csv", "student,wrong\nMei,2");
        desk.run("new exercises/a.yaml").ok();
        desk.run("grade horse-leg answers.csv --class 3B.xqclass").ok();
        let examples: Vec<String> = run(&format!("{command} --help"))
            .ok()
            .lines()
            .filter_map(|line| arguments(line.trim()))
            .collect();
        assert!(!examples.is_empty(), "{command}");
        examples.iter().for_each(|example| drop(desk.run(example).ok()));
    }
}
