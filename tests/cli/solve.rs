//! `noughts solve`

use std::{
    io::{BufRead, BufReader, Write},
    process::{self, Stdio},
};

use assert_cmd::{Command, assert::Assert};

const NOUGHTS: &str = env!("CARGO_BIN_EXE_noughts");

fn solve(options: &str, input: impl Into<Vec<u8>>) -> Assert {
    Command::new(NOUGHTS).arg("solve").args(options.split_whitespace()).write_stdin(input).assert()
}

#[test]
fn each_line_comes_back_with_its_score() {
    solve("", "\n4\r\n1\n4 4 5 5\n121212")
        .success()
        .stdout(" 1\n4 -1\n1 2\n4 4 5 5 18\n121212 18\n");
    solve("--weak", "1\n3\n4\n").success().stdout("1 1\n3 0\n4 -1\n");
    solve("--no-book --threads 2 --memory 1", "4455\n").success().stdout("4455 18\n");
}

#[test]
fn analyze_scores_each_column() {
    solve("-a", "\n").success().stdout(" -2 -1 0 1 0 -1 -2\n");
    solve("-aw", "\n").success().stdout(" -1 -1 0 1 0 -1 -1\n");
    let output = solve("--analyze", "444444\n121212\n").success().get_output().stdout.clone();
    let words: Vec<&str> = str::from_utf8(&output).unwrap().split_whitespace().collect();
    assert_eq!((words.len(), words[4], words[9], words[11]), (16, "-1000", "18", "-18"));
}

#[test]
fn a_bad_line_is_reported_and_the_run_goes_on() {
    let long = "4".repeat(5000);
    let input = [b"48\n4444444\n1212121\n4453 -2\n\xff\n", long.as_bytes(), b"\n4\n"].concat();
    solve("", input).code(2).stdout("4 -1\n").stderr(
        "noughts: line 1: move 2 (\"8\") is not a column: use 1 to 7\n\
         noughts: line 2: move 7 (X in column 4) is illegal: column 4 is full\n\
         noughts: line 3: move 7 wins for X, so there is nothing left to solve\n\
         noughts: line 4: the moves seem to be followed by a score: cut it off with cut -d' ' -f1\n\
         noughts: line 5: it has bytes that could not be decoded (--encoding names the input's)\n\
         noughts: line 6: it is too long to be a game\n",
    );
    solve("--threads 0", "").code(2);
    solve("--memory 0", "").code(2);
}

#[test]
fn it_answers_while_its_input_is_open_and_a_closed_pipe_ends_it_quietly() {
    let mut command = process::Command::new(NOUGHTS);
    command.arg("solve").stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let (mut input, mut answer) = (child.stdin.take().unwrap(), String::new());
    input.write_all(b"4\n4").unwrap();
    BufReader::new(child.stdout.take().unwrap()).read_line(&mut answer).unwrap();
    assert_eq!(answer, "4 -1\n");

    input.write_all(b"4\n").unwrap();
    drop(input);
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[test]
fn a_score_is_never_played_as_a_move() {
    for line in ["4453,-2", "4 -1", "4455 3", "4455,3", "44 1", "4453 -2 11 5", "4453 2 11 5"] {
        let refused = solve("", line).code(2).stdout("");
        assert!(
            str::from_utf8(&refused.get_output().stderr).unwrap().contains("a score"),
            "{line}"
        );
    }
    solve("", "4 4 -5").code(2).stdout("");
    solve("", "44 55\n4-4-5-5\n4 - 4 - 5 - 5\n-\n")
        .success()
        .stdout("44 55 18\n4-4-5-5 18\n4 - 4 - 5 - 5 18\n- 1\n");
}

#[test]
fn a_line_may_be_a_link_a_list_or_a_board() {
    let board = "......./......./......./......./...OO../...XX..";
    for line in ["https://connect4.gamesolver.org/?pos=4455", "[4, 4, 5, 5]", board] {
        solve("", line).success().stdout(format!("{line} 18\n"));
    }
}

#[test]
fn a_comment_is_passed_over_and_counted() {
    solve("", "# openings\r\n4\n// a fork\n4455\n")
        .success()
        .stdout("4 -1\n4455 18\n")
        .stderr("noughts: 2 lines of text were passed over, from line 1\n");
}
