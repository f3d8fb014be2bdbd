//! A function is graded only once it is known how it takes its board.

use std::fs;

use serde_json::Value;

use crate::{assert_says, installed::lacks, noughts, object, objects, printed};

const FOUR: &str = "tests/judging/bots/four.py";

/// The games that a bot plays against itself, which show what it makes of the board.
fn games(bot: &str) -> Vec<Value> {
    let mut command = noughts("match --rules four --games 4 --seed 1 --json");
    objects(command.args(["a", "b"].map(|name| format!("{name}={bot}"))), 0)
}

fn audit_source(words: &str, source: &str, code: i32) -> String {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("bot.py"), source).unwrap();
    printed(noughts(words).current_dir(&folder), code)
}

#[test]
fn one_strategy_plays_the_same_games_in_every_shape() {
    if lacks(&["python3"]) {
        return;
    }
    let told = games(&format!("{FOUR}:sevens --symbols mine=7,theirs=9,empty=0"));
    // With no function named, it is Kaggle's.
    for shape in [":always_two", ":always_one", ":minimax", ":Player.get_move", ""] {
        assert_eq!(games(&format!("{FOUR}{shape}")), told, "{shape}");
    }
}

#[test]
fn a_function_with_symbols_of_its_own_is_not_graded() {
    if lacks(&["python3"]) {
        return;
    }
    for (words, function) in [("audit", "sevens"), ("score", "half_known")] {
        let said = printed(&mut noughts(&format!("{words} --rules four -- {FOUR}:{function}")), 2);
        assert_says(&said, &["not graded", "1 and -1", "--symbols mine="]);
        assert!(!said.contains("Verdict") && !said.contains("Score"), "{said}");
    }
}

#[test]
fn a_function_that_no_way_suits_is_told_what_came_of_them() {
    if lacks(&["python3"]) {
        return;
    }
    let said = audit_source("audit -- bot.py", "def move(board): return board.index('?')", 2);
    assert_says(
        &said,
        &["how to call move", "it raised ValueError: '?' is not in list", "--board"],
    );
}

#[test]
fn a_function_that_two_ways_suit_differently_is_not_graded() {
    if lacks(&["python3"]) {
        return;
    }
    let source =
        "def move(board): return board.index(None) if None in board else board.rindex('.')";
    let source = source.replace("None in board", "type(board) is list");
    assert_says(&audit_source("audit -- bot.py", &source, 2), &["Several", "flat list", "string"]);
    assert_says(&audit_source("audit -- bot.py --board text", &source, 1), &["beatable"]);
}

#[test]
fn a_function_that_plays_at_random_is_still_graded() {
    if lacks(&["python3"]) {
        return;
    }
    let source = "import random\n\
        def move(board): return random.choice([at for at in range(9) if not board[at]])";
    assert_says(&audit_source("audit -- bot.py", source, 1), &["Verdict: beatable"]);
}

#[test]
fn a_function_that_blocks_before_it_wins_keeps_its_own_mark() {
    if lacks(&["python3"]) {
        return;
    }
    let helpers = include_str!("bots/shapes.py").split("def sides").next().unwrap();
    let source = format!("{helpers}AI = 'O'\ndef move(board): return pick(board, 'X', AI, ' ')");
    for words in ["audit -- bot.py", "audit --as O -- bot.py"] {
        assert_says(&audit_source(words, &source, 1), &[r#""O" for its own marks"#]);
    }
}

#[test]
fn a_search_is_the_bot_unless_another_function_calls_it() {
    if lacks(&["python3"]) {
        return;
    }
    let search = "def minimax(board, depth, alpha, beta, is_max): return board.index(None)\n";
    for (other, chosen) in [
        ("def play(board): return minimax(board, 1, 0, 0, int(input()))", "function minimax"),
        ("def move(board): return minimax(board, 1, 0, 0, True)", "function move"),
    ] {
        assert_says(&audit_source("audit -- bot.py", &[search, other].concat(), 1), &[chosen]);
    }
}

#[test]
fn an_ungraded_bot_plays_no_games_and_gives_no_points_away() {
    if lacks(&["python3"]) {
        return;
    }
    let mut command = noughts("tournament --json --games 2 ash");
    let standings = objects(command.arg("odd=tests/judging/bots/shapes.py:unusual"), 0);
    assert_eq!(
        (&standings[1]["verdict"], &standings[0]["points"]),
        (&"ungraded".into(), &0.0.into())
    );
    assert_says(standings[1]["feedback"].as_str().unwrap(), &["--symbols"]);
}

#[test]
fn a_depth_is_given_to_a_function_that_takes_one() {
    if lacks(&["python3"]) {
        return;
    }
    let audit = |bot: &str| noughts(&format!("audit --rules four --games 1 -- {FOUR}:{bot}"));
    let fixed = "--board upward --symbols 1,2,0 --numbering 0";
    let said = printed(&mut audit(&format!("minimax --depth 5 {fixed}")), 1);
    assert_says(&said, &["It searches to depth 5", "AssertionError"]);
    assert_says(&printed(&mut audit("always_two --depth 5"), 2), &["leave out --depth"]);
}

#[test]
fn a_game_loop_of_pygame_is_not_run() {
    if lacks(&["python3"]) {
        return;
    }
    let bot = "import pygame\nfrom pygame.locals import *\nscreen = pygame.display.set_mode((9, 9))\n\
        def move(board): return board.index(None)\n";
    for game in [
        "while True:\n    1 / 0\npygame.quit()",
        "def main():\n    while True:\n        for event in pygame.event.get(): 1 / 0\nmain()",
    ] {
        let said = audit_source("audit -- bot.py", &[bot, game].concat(), 1);
        assert_says(&said, &["Verdict: beatable"]);
    }
}

#[test]
fn a_page_is_loaded_with_all_its_scripts() {
    if lacks(&["node"]) {
        return;
    }
    let audit = |bot: &str| {
        let mut command = noughts(&format!("audit --json -- {bot}"));
        object(command.current_dir("tests/judging/bots"), 1)["losing_game"].clone()
    };
    let alone = audit("shapes.js");
    assert!(alone.is_object());
    for bot in [
        "page/index.html",
        "page/js/ai.js",
        "page/js/lines.js page/js/ai.js",
        "page/index.html:Computer.choose",
    ] {
        assert_eq!(audit(bot), alone, "{bot}");
    }
}

#[cfg(unix)]
#[test]
fn it_makes_no_difference_that_a_file_is_executable() {
    use std::os::unix::fs::PermissionsExt;

    if lacks(&["python3"]) {
        return;
    }
    let reads_lines = "while True: print(input().index('.') + 1)";
    for (line, source, verdict) in [
        ("/usr/bin/env python3", include_str!("../../examples/minimax.py"), "perfect"),
        ("/usr/bin/env python3\r", include_str!("../../examples/flawed_bot.py"), "beatable"),
        ("/no/such/python", include_str!("../../examples/flawed_bot.py"), "beatable"),
        ("/usr/bin/env python3", reads_lines, "beatable"),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("bot.py");
        fs::write(&file, format!("#!{line}\n{source}")).unwrap();
        fs::set_permissions(&file, fs::Permissions::from_mode(0o755)).unwrap();
        let audit = object(noughts("audit --json --").arg(file), (verdict != "perfect").into());
        assert_eq!(audit["verdict"], verdict, "{line}");
    }
}
