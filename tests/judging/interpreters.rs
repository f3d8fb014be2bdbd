//! An interpreter that is missing, or is only a stub, is no fault of a bot's.

use std::{fs, os::unix::fs::PermissionsExt, path::Path};

use tempfile::TempDir;

use crate::{LOWEST, assert_says, noughts, objects, printed};

/// Each way to name a bot in Python.
const COMMANDS: [&[&str]; 7] = [
    &["audit", "--", "a.py"],
    &["audit", "--", "python3", "a.py"],
    &["score", "--", "a.py"],
    &["match", "queen", "a.py"],
    &["play", "--opponent", "a.py"],
    &["tournament", "a.py", "b.py"],
    &["tournament", "queen", "ada=python3 a.py"],
];

/// A folder of two bots that speak the protocol.
fn class() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for name in ["a.py", "b.py"] {
        fs::write(folder.path().join(name), "sys.stdin").unwrap();
    }
    folder
}

fn install(program: &Path, script: &str) {
    fs::create_dir_all(program.parent().unwrap()).unwrap();
    fs::write(program, format!("#!/bin/sh\n{script}\n")).unwrap();
    fs::set_permissions(program, fs::Permissions::from_mode(0o755)).unwrap();
}

#[test]
fn with_none_that_works_nothing_is_graded() {
    let class = class();
    let (empty, stubs) = (class.path().join("empty"), class.path().join("stubs"));
    install(&stubs.join("python3"), "echo 'Python was not found' >&2; exit 49");
    for (path, why) in [(empty, "needs Python 3"), (stubs, "stubs/python3 does not run Python 3")] {
        for words in COMMANDS {
            let said = printed(noughts("").args(words).env("PATH", &path).current_dir(&class), 2);
            assert_says(&said, &[why]);
            assert!(!said.contains("broken"), "{said}");
        }
    }
}

#[test]
fn a_stub_is_tried_once_and_passed_over() {
    let class = class();
    let [stubs, real] = ["stubs", "real"].map(|name| class.path().join(name));
    install(&stubs.join("python3"), "echo tried >> trials; exit 49");
    install(&real.join("python3"), LOWEST);
    let mut command = noughts("tournament --json --games 2 a.py b.py");
    command.env("PATH", std::env::join_paths([stubs, real]).unwrap()).current_dir(&class);
    let verdicts: Vec<_> =
        objects(&mut command, 0).iter().map(|it| it["verdict"].clone()).collect();
    assert_eq!(verdicts, ["beatable", "beatable"]);
    assert_eq!(fs::read_to_string(class.path().join("trials")).unwrap(), "tried\n");
}
