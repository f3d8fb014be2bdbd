//! Runs each `$ ` line in the console blocks of the README and the docs. What it prints must
//! match the lines below it, where a line `...` stands for any lines and `[..]` for any text.

use std::{env, fs, path::Path, time::Duration};

use assert_cmd::Command;
use snapbox::{Assert, Data, assert::Action};

use crate::installed::lacks;

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

#[derive(Debug, PartialEq)]
struct Example {
    line: usize,
    command: String,
    expected: String,
}

fn examples(page: &str) -> Vec<Example> {
    let mut examples: Vec<Example> = Vec::new();
    let mut lines = (1..).zip(page.lines());
    while let Some((_, fence)) = lines.find(|(_, text)| text.trim() == "```console") {
        let indent = fence.trim_end().trim_end_matches("```console");
        let earlier = examples.len();
        for (line, text) in lines.by_ref().take_while(|(_, text)| text.trim() != "```") {
            let text = text.strip_prefix(indent).unwrap_or(text);
            if let Some(command) = text.strip_prefix("$ ") {
                examples.push(Example { line, command: command.into(), expected: String::new() });
            } else {
                assert!(examples.len() > earlier, "line {line} is output with no `$ ` command");
                examples.last_mut().unwrap().expected += &format!("{text}\n");
            }
        }
    }
    examples
}

/// Editors strip the spaces that end a line, so they do not count.
fn tidy(text: &str) -> String {
    text.trim_end().lines().map(|line| format!("{}\n", line.trim_end())).collect()
}

fn mismatch(example: &Example) -> Option<String> {
    let programs = Path::new(env!("CARGO_BIN_EXE_noughts")).parent().unwrap();
    let output = Command::new("sh")
        .args(["-c", &format!("exec 2>&1; {}", example.command)])
        .env("PATH", format!("{}:{}", programs.display(), env::var("PATH").unwrap()))
        .env("NO_COLOR", "1")
        .env_remove("NOUGHTS_RULES")
        .current_dir(ROOT)
        .timeout(Duration::from_secs(120))
        .output()
        .unwrap();
    let actual = Data::text(tidy(&String::from_utf8_lossy(&output.stdout)));
    let matcher = Assert::new().action(Action::Verify).normalize_paths(false);
    matcher
        .try_eq(None, actual, Data::text(tidy(&example.expected)))
        .err()
        .map(|error| error.to_string())
}

#[test]
fn every_example_prints_what_its_page_shows() {
    let docs =
        fs::read_dir(Path::new(ROOT).join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let pages = docs.chain([Path::new(ROOT).join("README.md")]);
    let (mut run, mut failures) = (0, Vec::new());
    for page in pages.filter(|page| page.is_file() && page.extension() == Some("md".as_ref())) {
        for example in examples(&fs::read_to_string(&page).unwrap()) {
            let words = || example.command.split([' ', ':', '\'', '"']);
            let needs =
                |ending, program| words().any(|word| word.ends_with(ending)) && lacks(&[program]);
            if needs(".py", "python3") || needs(".js", "node") {
                continue;
            }
            run += 1;
            let place = format!("{}:{}: $ {}", page.display(), example.line, example.command);
            failures.extend(mismatch(&example).map(|difference| format!("{place}\n{difference}")));
        }
    }
    assert!(run > 0, "no examples were found");
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
fn the_runner_tells_right_from_wrong() {
    let page = "```sh\n$ false\n```\n```console\n\
        $ echo one; echo two >&2; echo three\no[..]\n...\nthree\n\
        $ echo one\ntwo\n\
        $ echo unexpected\n```\n";
    let verdicts: Vec<bool> = examples(page).iter().map(|it| mismatch(it).is_none()).collect();
    assert_eq!(verdicts, [true, false, false]);
}
