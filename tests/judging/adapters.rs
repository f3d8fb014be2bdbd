//! Functions that run as bots with no glue.

use std::fs;

use serde_json::Value;

use crate::{assert_says, counts, installed::lacks, noughts, object, printed, text};

const SHAPES: &str = "tests/judging/bots/shapes";
const PERFECT: &str = "tests/judging/bots/perfect.py";

/// What an audit finds, without the times.
fn findings(bot: &str) -> [Value; 4] {
    let audit = object(&mut noughts(&format!("audit --json -- {bot}")), 1);
    ["verdict", "positions", "losing_game", "wins_slipped"].map(|name| audit[name].clone())
}

fn audit_file(name: &str, source: &str, code: i32) -> String {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(name), source).unwrap();
    printed(noughts("audit --").arg(name).current_dir(&folder), code)
}

#[test]
fn one_strategy_is_judged_alike_in_every_shape() {
    if lacks(&["python3", "node"]) {
        return;
    }
    let told = findings(&format!("{SHAPES}.py:unusual --board flat --symbols a,b,? --numbering 0"));
    assert_eq!(told[0], "beatable");
    let python = "rows_of_none flat_spaces from_one signs ones_and_twos own_view text padded";
    let python = python.split(' ').map(|function| format!("py:{function}"));
    for bot in python.chain(
        ["js", "js:rows", "js:indexed", "js:across", "js:down", "py:upward --board upward"]
            .map(String::from),
    ) {
        assert_eq!(findings(&format!("{SHAPES}.{bot}")), told, "{bot}");
    }
}

#[test]
fn a_function_that_never_tries_to_win_is_still_given_its_own_symbols() {
    if lacks(&["python3"]) {
        return;
    }
    let report = printed(&mut noughts(&format!("audit -- {SHAPES}.py:only_blocks")), 1);
    assert_says(&report, &[r#"a flat list, with "X" for X, "O" for O and " " for empty"#]);
}

#[test]
fn cs50s_minimax_is_perfect_and_is_told_how_it_was_called() {
    if lacks(&["python3"]) {
        return;
    }
    let report = printed(&mut noughts("audit --require perfect -- examples/minimax.py"), 0);
    assert_says(&report, &["minimax is given a list of rows", "null for empty", "count from 0"]);
}

#[test]
fn a_file_that_speaks_the_protocol_needs_no_interpreter() {
    if lacks(&["python3"]) {
        return;
    }
    assert_eq!(findings("examples/flawed_bot.py"), findings("python3 examples/flawed_bot.py"));
}

#[test]
fn a_function_may_be_exported_in_any_way() {
    if lacks(&["node"]) {
        return;
    }
    let function = "(board) => board.indexOf(null)";
    for (name, source) in [
        ("bot.cjs", format!("module.exports = {function};")),
        ("bot.js", format!("exports.choose = {function};")),
        ("page.js", format!("document.querySelector('p').id = 1;\nconst bestMove = {function};")),
        ("bot.mjs", format!("export default {function};")),
    ] {
        assert_says(&audit_file(name, &source, 1), &["Verdict: beatable", "a flat list"]);
    }
}

#[test]
fn a_function_plays_four_in_a_row_too() {
    if lacks(&["python3"]) {
        return;
    }
    let words = format!("audit --rules four --as X --games 2 --json -- {SHAPES}.py:lowest_column");
    assert_eq!(object(&mut noughts(&words), 1)["losing_game"]["moves"][0], 1);
}

#[test]
fn an_exception_costs_one_position_and_shows_its_traceback() {
    if lacks(&["python3"]) {
        return;
    }
    let score = object(&mut noughts(&format!("score --as X --json -- {SHAPES}.py:fragile")), 0);
    assert_eq!((counts(&score)[4], score["restarts"].as_u64()), (1, Some(0)));
    assert_says(score["fault"]["stderr"].as_str().unwrap(), &["in fragile", "ZeroDivisionError"]);
}

#[test]
fn a_file_that_cannot_serve_says_why() {
    if lacks(&["python3", "node"]) {
        return;
    }
    for (name, source, why) in [
        ("bot.py", "def minimax(board:\n", "SyntaxError"),
        ("bot.py", "import no_such_module\n", "no_such_module"),
        ("bot.py", "def a(x): pass\ndef b(x): pass\n", "The file has: a(x), b(x)."),
        ("bot.py", "def minimax(b, p, q, r): pass\n", "loaded, but no one function fits"),
        ("bot.py", "def minimax(board): raise NotImplementedError\n", "NotImplementedError"),
        ("bot.js", "function minimax(b, depth, p, q) {}", "has: minimax(b, depth, p, q)."),
        ("bot.js", "const move = (b) => ({ spot: 1 });", r#"{"spot":1}"#),
        ("bot.py", "def move(board): return 4\n", "is taken"),
        ("bot.py", "def minimax(board): pass\n", "returned null"),
        ("bot.js", "const a = 1;", "The file has: no functions."),
    ] {
        assert_says(&audit_file(name, source, 1), &["Verdict: broken", why]);
    }
    assert_says(&printed(&mut noughts("audit -- missing.py"), 2), &["cannot open"]);
}

#[test]
fn a_function_that_is_run_as_a_program_is_pointed_to_the_adapters() {
    if lacks(&["python3"]) {
        return;
    }
    let report = printed(&mut noughts("audit -- python3 examples/minimax.py"), 1);
    assert_says(&report, &["name the file alone"]);
}

#[test]
fn a_perfect_function_is_perfect_in_every_shape() {
    if lacks(&["python3"]) {
        return;
    }
    for (function, guess) in [
        (":keyed", r#"item 0 is unused, with "X" for X"#),
        ("", "minimax is given a list of rows, with 1 for X, -1 for O"),
        (":column_first", "column first"),
        (":scored", "after a score"),
        (":scored_last", "before a score"),
        (":only_o", r#""O" for its own marks"#),
    ] {
        let mut command = noughts(&format!("audit --require perfect -- {PERFECT}{function}"));
        assert_says(&printed(&mut command, 0), &[guess]);
    }
}

#[test]
fn the_convention_comes_before_the_losing_game() {
    if lacks(&["node"]) {
        return;
    }
    for command in ["audit --", "tournament"] {
        let report = text(noughts(&format!("{command} {SHAPES}.js")).output().unwrap());
        assert!(report.find("is given").unwrap() < report.find("losing game").unwrap());
    }
}

#[test]
fn rows_may_run_upward_in_four_in_a_row() {
    if lacks(&["python3"]) {
        return;
    }
    let words = format!("audit --rules four --as X --games 2 -- {SHAPES}.py:lowest_column_upward");
    assert_says(&printed(&mut noughts(&words), 1), &["beatable", "bottom up", "0 for empty"]);
}

#[test]
fn a_bot_that_is_sound_on_one_side_only_is_pointed_to_as() {
    if lacks(&["python3"]) {
        return;
    }
    let report = printed(&mut noughts(&format!("audit -- {PERFECT}:never_starts")), 1);
    assert_says(&report, &["Verdict: beatable", "As O alone it is perfect", "--as O"]);
    let unsound = audit_file("bot.py", "def move(board): return board.index(None)\n", 1);
    assert!(!unsound.contains("--as"), "{unsound}");
}
