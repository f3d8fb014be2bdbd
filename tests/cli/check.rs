//! `noughts check` and `noughts verify`.

use std::{
    io::{BufRead, BufReader, Write},
    process::{Child, Command, Stdio},
};

use noughts::{
    Board, Mark,
    cli::{Exit, compare},
};
use serde_json::json;

use crate::run::Run;

const NOUGHTS: &str = env!("CARGO_BIN_EXE_noughts");

fn run(args: &[&str], input: impl Into<Vec<u8>>) -> Run {
    Run::new(args.iter().copied(), input)
}

fn spawn() -> Child {
    let mut command = Command::new(NOUGHTS);
    command.args(["check", "--json"]).stdin(Stdio::piped()).stdout(Stdio::piped());
    command.stderr(Stdio::piped()).spawn().unwrap()
}

#[test]
fn json_has_an_object_for_each_board_and_each_error() {
    let run = run(&["check", "--json"], "XOXOXOXOX\nXO..X..O\nXXXOO...O\n120000000\n");
    let objects = run.objects();
    assert_eq!(
        objects[0],
        json!({"board": "XOXOXOXOX", "reachable": true, "state": "won", "next": null, "winner": "X",
            "lines": [[1, 5, 9], [3, 5, 7]], "history": [1, 2, 3, 4, 7, 6, 9, 8, 5],
            "histories": 576, "faults": [], "repairs": [], "notes": []})
    );
    assert_eq!(objects[1]["line"], 2);
    assert_eq!(objects[2]["faults"], json!(["moved_after_win"]));
    assert_eq!(objects[2]["repairs"][0], "XXXOO....");
    assert_eq!(objects[2]["late_move"], json!({"after": [1, 4, 2, 5, 3], "square": 9}));
    assert_eq!(objects[3]["notes"], json!(["1 was read as X, 2 as O and 0 as empty"]));
    assert_eq!((objects.len(), run.code), (4, 2));
    assert!(run.err.contains("line 2: found 8 squares"));
}

#[test]
fn the_exit_status_tells_the_worst_finding() {
    for (args, code) in [
        (&["XO..X...O"][..], 0),
        (&["O........"], 1),
        (&["O........", "--first", "o"], 0),
        (&["-O-/-X-/X--"], 0),
        (&["--X-O----", "--json"], 0),
        (&["--json", "---------"], 0),
        (&["X0X0X00X0"], 2),
        (&["X0X0X00X0", "--symbols", "X,0,."], 1),
        (&["[-1,1,0,0,0,0,0,0,0]", "--symbols", "-1,1,0"], 0),
        (&["XO.", ".X.", "..O", "--json"], 0),
        (&["X", "X", ".", ".", "X", ".", ".", ".", "O"], 1),
        (&["XO..X...O", "--rules", "classic"], 0),
        (&[], 2),
    ] {
        assert_eq!(run(&[&["check"], args].concat(), "").code, code, "{args:?}");
    }
}

#[test]
fn a_slip_in_the_arguments_is_named() {
    for (args, cause) in [
        (&["--jsno"][..], "no option \"--jsno\""),
        (&["XO..X...O", "--rules", "vanishing"], "for Classic only"),
        (&["X0X0X00X0"], "--symbols X,O,EMPTY"),
        (&["Cargo.toml"], "put --file before it"),
        (&["--file", "missing.csv"], "cannot open \"missing.csv\""),
        (&["--file", "src"], "\"src\""),
        (&["X........", "--symbols", "X,X"], "three different symbols"),
    ] {
        let run = run(&[&["check"], args].concat(), "");
        assert!(run.code == 2 && run.err.contains(cause), "{args:?}: {}", run.err);
    }
}

#[test]
fn many_boards_get_a_line_each_and_a_summary() {
    let run = run(&["check", "--file", "-"], "XO..X...O\nXO\n\nXX.......\n");
    assert_eq!(
        run.out,
        "line 1    XO..X...O  Reachable. X is next.\n\
         line 4    XX.......  Unreachable. The turns do not add up. X has 2 marks and O has none, \
         but X starts, so X must have as many as O or one more. To repair it, clear R1C2.\n\n\
         With X starting, 2 boards: 1 reachable, 1 unreachable. 1 could not be read.\n"
    );
    assert!(run.err.starts_with("noughts: line 2: found 2 squares"));
}

#[test]
fn our_own_output_reads_back() {
    for board in ["XXXOO....", "XO..X...O", ".........", "XOXOXOXOX"] {
        for args in [&["check", board][..], &["check", board, "--json"]] {
            let again = run(&["check", "--json"], run(args, "").out);
            assert_eq!((again.boards(), again.code), (vec![json!(board)], 0), "{args:?}");
        }
    }
}

#[test]
fn encodings_and_line_ends_make_no_difference() {
    let texts = [
        "XO·\n·X·\n··O\n",
        "×O··×···O",
        "Café\n─────\nX│O│·\n·│X│·\n·│·│O\n",
        "❌⭕⬜⬜❌⬜⬜⬜⭕\n",
    ];
    for (text, line_end) in
        texts.iter().flat_map(|text| ["\n", "\r\n", "\r"].map(|end| (text, end)))
    {
        let text = text.replace('\n', line_end);
        let marked = format!("\u{feff}{text}");
        let little = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let big = marked.encode_utf16().flat_map(u16::to_be_bytes).collect();
        let files: [Vec<u8>; 4] = [little, big, marked.into_bytes(), text.into_bytes()];
        for file in files {
            assert_eq!(run(&["check", "--json"], file.clone()).boards(), ["XO..X...O"], "{file:?}");
        }
    }
}

#[test]
fn colours_saved_from_a_terminal_are_dropped() {
    assert_eq!(run(&["check", "--json"], "\x1b[1;31mX\x1b[0mO..X...O").boards(), ["XO..X...O"]);
}

#[test]
fn an_overlong_line_is_refused_and_the_rest_is_checked() {
    let run = run(&["check", "--json"], "X".repeat(200_000) + "\r\nXO..X..O\r\nX........");
    let objects = run.objects();
    assert!(objects[0]["error"].as_str().unwrap().contains("64 KiB"));
    assert_eq!((&objects[1]["line"], &objects[2]["board"]), (&json!(2), &json!("X........")));
}

#[test]
fn an_endless_line_ends_the_run() {
    let mut child = spawn();
    let mut input = child.stdin.take().unwrap();
    while input.write_all(&[b'X'; 1 << 16]).is_ok() {}
    let output = child.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(String::from_utf8(output.stderr).unwrap().contains("64 KiB"));
}

#[test]
fn each_answer_comes_before_the_input_ends_and_a_closed_pipe_is_quiet() {
    let mut child = spawn();
    let (mut input, mut answer) = (child.stdin.take().unwrap(), String::new());
    input.write_all(b"XO..X...O\r\n").unwrap();
    BufReader::new(child.stdout.take().unwrap()).read_line(&mut answer).unwrap();
    assert!(answer.contains("\"next\":\"X\""));
    while input.write_all(b"XO..X...O\n").is_ok() {}
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}

#[test]
fn a_closed_pipe_does_not_hide_a_finding() {
    for (text, code) in [("XX.......", 1), ("XO..X..O", 2)] {
        let (_, closed) = std::io::pipe().unwrap();
        let status = Command::new(NOUGHTS).args(["check", "--json", text]).stdout(closed).status();
        assert_eq!(status.unwrap().code(), Some(code));

        let mut child = spawn();
        drop(child.stdout.take());
        writeln!(child.stdin.take().unwrap(), "{text}").unwrap();
        assert_eq!(child.wait().unwrap().code(), Some(code));
    }
}

#[test]
fn verify_counts_for_each_starter() {
    let run = run(&["verify", "--json"], "");
    let counted = |first| {
        json!({"first": first, "games": 255_168, "labellings": 19_683, "reached": 5_478,
            "accepted": 5_478, "disagreements": []})
    };
    assert_eq!((run.objects(), run.code), (vec![counted("X"), counted("O")], 0));
}

#[test]
fn a_check_that_only_counts_marks_is_caught() {
    let counts_fit = |board: Board, first: Mark| {
        matches!(board.squares(first).len().checked_sub(board.squares(!first).len()), Some(0 | 1))
    };
    let mut out = Vec::new();
    assert!(compare(counts_fit, false, &mut out).unwrap() == Exit::NegativeFinding);
    // The counts fit on 6,046 boards.
    assert!(String::from_utf8(out).unwrap().contains("They disagree on 568 boards"));

    let (_, mut closed) = std::io::pipe().unwrap();
    assert!(compare(counts_fit, false, &mut closed).unwrap() == Exit::NegativeFinding);
}
