//! Files as people have them, through every command that reads one.

use std::{
    io::Write,
    process::{Command, Stdio},
    thread,
    time::Duration,
};

use serde_json::{Value, json};

use crate::run::Run;

fn run(args: &str, input: impl Into<Vec<u8>>) -> Run {
    Run::new(args.split(' '), input)
}

/// A line of output as a case would mean it: its board or its moves, or null for an error.
fn meaning(object: &Value) -> Value {
    let choice = |it: &Value| it.get("square").unwrap_or(&it["column"]).to_string();
    match (object.get("board"), object["moves"].as_array()) {
        (Some(board), _) => board.clone(),
        (None, Some(moves)) => moves.iter().map(choice).collect::<String>().into(),
        (None, None) => Value::Null,
    }
}

/// Each case has its text, and what that means or scores. One that `may_refuse` may get errors in
/// place of records, and one that `says` an option must name it.
fn is_met(case: &Value) -> bool {
    let command = [case.get("command").cloned().unwrap_or(json!("check"))];
    let args = case["args"].as_array().map_or(&command[..], |args| args);
    let args = args.iter().map(|it| it.as_str().unwrap()).chain(["--json"]);
    let run = Run::new(args, case["text"].as_str().unwrap());
    let objects = run.objects();
    let read: Vec<Value> = objects.iter().map(meaning).collect();
    let means = case["means"].as_array().map_or(&[][..], |means| means);
    let names = |option: &Value| option.as_str().is_some_and(|it| run.out.contains(it));
    let is_refused = run.code == 2 && read.iter().all(|it| it.is_null() || means.contains(it));
    let has_note = || objects[0]["notes"] != json!([]);
    let is_right = match case["counts"].as_object() {
        Some(counts) => run.code == 0 && counts.iter().all(|(name, it)| objects[0][name] == *it),
        None if means.is_empty() => is_refused,
        None => read == means && (case["note"].is_null() || has_note()),
    };
    let is_named = case["says"].is_null() || names(&case["says"]);
    is_right && is_named || names(&case["or_says"]) || case["may_refuse"] == true && is_refused
}

#[test]
fn each_sample_reads_as_it_is_meant() {
    for file in [
        include_str!("../fixtures/notations.json"),
        include_str!("../fixtures/samples.json"),
        include_str!("../fixtures/files.json"),
    ] {
        let file: Value = serde_json::from_str(file).unwrap();
        let unmet = file["cases"].as_array().unwrap().iter().filter(|case| !is_met(case));
        assert_eq!(unmet.map(|case| &case["name"]).collect::<Vec<_>>(), [&Value::Null; 0]);
    }
}

#[test]
fn another_convention_is_named_and_never_taken() {
    let upside_down = "...X.../...O.../......./......./......./.......\n".repeat(2);
    let from_two = "0,0,0,0,2,0,0,0,0\n0,0,0,0,2,0,1,0,2\n";
    for (command, text, option, code) in [
        ("check", "O........\nOX..O....\n", "--first O", 1),
        ("check", "O........\nX........\n", "--first either", 1),
        ("check", from_two, "--symbols 2,1,0", 1),
        ("analyze --file -", from_two, "--symbols 2,1,0", 1),
        ("check --rules four", &upside_down, "--rows up", 1),
        ("review", "5 1 2 8 4 6 0\n1 4 2 5 8 6 0\n", "--numbering 0", 2),
    ] {
        run(command, text).says(code, &["very record is legal", option]);
        run(&format!("{command} --json"), text).says(code, &["very record is legal", option]);
        let told = run(&format!("{command} {option}"), text);
        assert_eq!((told.code, told.out.contains("--")), (0, false), "{option}: {}", told.out);
    }
    assert!(!run("check", "O........\nXX.......\n").out.contains("--first"));
}

#[test]
fn the_totals_count_the_lines_that_were_passed_over() {
    let sheet = "\nHomework\n--------\nX........\n# later\nXO.......\n";
    run("check", sheet).says(0, &["2 lines of text were passed over, from line 2."]);
    run("check --json", sheet).says(0, &["2 lines of text were passed over, from line 2"]);
    run("score --file -", "Run two\nboard,move\nX........,5\n").says(0, &["passed over: line 1"]);
}

#[test]
fn a_pause_in_a_pipe_changes_nothing() {
    for (start, end) in
        [("5 1 3\n", "4 0 8\n"), ("game,move\n1,5\n", "1,0\n"), ("XO.\n.X", ".\n..O")]
    {
        let mut command = Command::new(env!("CARGO_BIN_EXE_noughts"));
        command.args(["review", "--json"]).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = command.spawn().unwrap();
        let mut input = child.stdin.take().unwrap();
        input.write_all(start.as_bytes()).unwrap();
        thread::sleep(Duration::from_millis(400));
        input.write_all(end.as_bytes()).unwrap();
        drop(input);
        let at_once = run("review --json", [start, end].concat()).out;
        assert_eq!(child.wait_with_output().unwrap().stdout, at_once.as_bytes());
    }
}

#[test]
fn every_command_reads_every_encoding_that_it_is_told_or_shown() {
    for (command, text) in [
        ("check", "Café\n×O··×···O\n"),
        ("review", "name,moves\r\nZoë,1593\r\n"),
        ("analyze --file -", "Zoë: 1593\r"),
        ("score --file -", "board,move\n×O··×···O,4\n"),
        ("solve", "4455\u{a0}\r\n4\r"),
    ] {
        let (meant, marked) = (run(command, text), format!("\u{feff}{text}"));
        let little =
            |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
        let big = marked.encode_utf16().flat_map(u16::to_be_bytes).collect();
        // Windows-1252 agrees with Unicode on these.
        let windows: Vec<u8> = text.chars().map(|c| c as u8).collect();
        assert_eq!(meant.code, 0, "{command}");
        for bytes in [little(&marked), big, marked.into_bytes()] {
            assert_eq!(run(command, bytes).out, meant.out, "{command}");
        }
        for (name, bytes) in [("windows-1252", windows), ("utf-16le", little(text))] {
            run(command, bytes.clone()).says(2, &["--encoding"]);
            assert_eq!(run(&format!("{command} --encoding {name}"), bytes).out, meant.out);
        }
    }
}

#[test]
fn the_format_can_be_overruled() {
    assert_eq!(
        run("check --json --format text", "board,note\nX........\n").boards(),
        ["X........"]
    );
    assert_eq!(run("check --json --format table", "7,X........\n").boards(), ["X........"]);
    run("check --format json", "X........\n").says(2, &["JSON"]);
}

#[test]
fn an_illegal_game_is_never_read_in_another_notation() {
    for (args, text) in
        [("review 11", ""), ("review 1 1", ""), ("review", "11\n"), ("analyze 22", "")]
    {
        run(args, text).says(2, &["move 2", "is illegal"]);
    }
}

#[test]
fn a_count_is_never_taken_for_a_position() {
    for name in ["TotalMoves", "moves", "n_moves"] {
        let table = format!("{name},Status,Response\n12,XX.OO....,3\n14,X........,5\n");
        let score = run("score --file - --json", table).objects().remove(0);
        assert_eq!((&score["positions"], &score["sound"]), (&json!(2), &json!(2)), "{name}");
    }
    run("review", "player,moves\nann,7\nbob,15\n").says(2, &["only count"]);
}

#[test]
fn answers_from_zero_are_refused_though_none_is_zero() {
    let answers = "board,move\nXX.OO....,2\nX........,4\n";
    run("score --file -", answers).says(2, &["--numbering 0"]);
    run("score --file -", "XX.OO.... 2\n").says(2, &["--numbering 0"]);
    run("score --file - --numbering 0", answers).says(0, &["100.0% sound"]);
    run("score --file - --numbering 1", answers).says(0, &["0.0% sound"]);
}

#[test]
fn a_line_past_the_limit_ends_solve_too() {
    let mut command = Command::new(env!("CARGO_BIN_EXE_noughts"));
    let mut child =
        command.arg("solve").stdin(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    while input.write_all(&[b'4'; 1 << 16]).is_ok() {}
    assert_eq!(child.wait().unwrap().code(), Some(2));
}

#[test]
fn four_in_a_row_has_its_link_and_the_fields_score() {
    let analysis = run("analyze --rules four --json 4455", "").objects().remove(0);
    let scores = analysis["moves"].as_array().unwrap().iter().map(|it| format!(" {}", it["score"]));
    assert_eq!(format!("4455{}\n", scores.collect::<String>()), run("solve -a", "4455").out);
    assert_eq!(analysis["score"], 18);
    assert!(
        analysis["link"].as_str().unwrap().ends_with("#/analyze?rules=four&first=X&moves=4455")
    );
    run("review --rules four 4455", "").says(0, &["#/review?rules=four&first=X&moves=4455"]);
}
