//! `class/*.py` as a shell on Windows passes it on: unexpanded.

use std::fs;

use crate::{assert_says, noughts, objects, printed};

#[test]
fn a_pattern_names_the_files_that_a_shell_would() {
    let folder = tempfile::tempdir().unwrap();
    for path in ["ada/a.bot", "bo b/b.bot", "bo b/.hidden.bot", "bo b/notes.txt", "c=d/c.bot"] {
        let file = folder.path().join("class [1]").join(path);
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        fs::write(file, "").unwrap();
    }
    let mut command = noughts("tournament --json --games 1 queen");
    let standings = objects(command.arg("class [1]/*/*.bo?").current_dir(&folder), 0);
    let names = standings.iter().map(|it| it["name"].as_str().unwrap().replace('\\', "/"));
    assert_eq!(
        names.collect::<Vec<_>>(),
        ["queen", "class [1]/ada/a.bot", "class [1]/bo b/b.bot", "class [1]/c=d/c.bot"]
    );
}

#[test]
fn a_pattern_that_fits_no_file_is_refused() {
    let said = printed(&mut noughts("tournament queen nowhere/*.py"), 2);
    assert_says(&said, &["nowhere/*.py", "no file fits this pattern"]);
}

#[test]
fn a_command_may_hold_a_wildcard() {
    let standings = objects(noughts("tournament --json --games 1").arg("who?=./missing *"), 0);
    assert_eq!(standings[0]["name"], "who?");
}
