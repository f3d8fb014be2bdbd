//! Other people's bots: their audit and score, and games between them.
#![cfg(feature = "cli")]
#![allow(clippy::unwrap_used)]

mod adapters;
#[cfg(unix)]
mod audit;
mod conventions;
mod depths;
mod four;
#[cfg(unix)]
mod games;
#[path = "../support/installed.rs"]
mod installed;
#[cfg(unix)]
mod interpreters;
mod patterns;
#[cfg(unix)]
mod processes;
mod ranking;
mod recorded;
#[cfg(unix)]
mod score;
#[cfg(unix)]
mod tournament;
mod walk;

use std::process::{Command, Output};

use serde_json::Value;

const NOUGHTS: &str = env!("CARGO_BIN_EXE_noughts");

/// A shell script that takes the lowest free square.
#[cfg(unix)]
const LOWEST: &str = "while read board rest; do taken=${board%%.*}; echo $((${#taken} + 1)); done";

fn noughts(words: &str) -> Command {
    let mut command = Command::new(NOUGHTS);
    command.args(words.split_whitespace()).env_remove("NOUGHTS_RULES");
    command
}

/// With a bot that is a shell script, in which `$0` is the `noughts` program.
#[cfg(unix)]
fn scripted(words: &str, script: &str) -> Command {
    let mut command = noughts(words);
    command.args(["--", "sh", "-c", script, NOUGHTS]);
    command
}

fn text(output: Output) -> String {
    String::from_utf8([output.stdout, output.stderr].concat()).unwrap()
}

/// All that a command prints, which must exit with this code.
#[track_caller]
fn printed(command: &mut Command, code: i32) -> String {
    let output = command.output().unwrap();
    let (status, text) = (output.status, text(output));
    assert_eq!(status.code(), Some(code), "{text}");
    text
}

#[track_caller]
fn objects(command: &mut Command, code: i32) -> Vec<Value> {
    let Output { status, stdout, stderr } = command.output().unwrap();
    assert_eq!(status.code(), Some(code), "{}", String::from_utf8_lossy(&stderr));
    String::from_utf8(stdout)
        .unwrap()
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

#[track_caller]
fn object(command: &mut Command, code: i32) -> Value {
    serde_json::from_str(&printed(command, code)).unwrap()
}

/// How many answers there were, and how many were sound, slips, blunders and illegal.
fn counts(score: &Value) -> [u64; 5] {
    ["positions", "sound", "wins_slipped", "blunders", "illegal"]
        .map(|name| score[name].as_u64().unwrap())
}

#[track_caller]
fn assert_says(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "no \"{part}\" in:\n{text}");
    }
}
