//! Replays commands that were recorded from the released program.

use assert_cmd::cargo::cargo_bin_cmd;
use serde::Deserialize;
use serde_json::Value;

/// Sentences may be reworded, and times vary, so these fields need only keep their type.
const FREE: [&str; 9] =
    ["why", "text", "error", "message", "stderr", "notes", "first_ms", "slowest_ms", "feedback"];

#[derive(Deserialize)]
struct Recording {
    /// `noughts` stands for the program itself.
    arguments: Vec<String>,
    input: String,
    exit: i32,
    lines: Vec<Value>,
    /// Fields whose meaning has changed, with an upgrade step in the changelog. They too keep their type.
    #[serde(default)]
    changed: Vec<String>,
}

/// Whether all that was there still is. New fields are welcome.
fn keeps(now: &Value, then: &Value, changed: &[String]) -> bool {
    match (now, then) {
        (Value::Object(now), Value::Object(then)) => then.iter().all(|(name, then)| {
            now.get(name).is_some_and(|now| {
                match FREE.contains(&name.as_str()) || changed.contains(name) {
                    true => std::mem::discriminant(now) == std::mem::discriminant(then),
                    false => keeps(now, then, changed),
                }
            })
        }),
        (Value::Array(now), Value::Array(then)) => {
            now.len() == then.len()
                && now.iter().zip(then).all(|(now, then)| keeps(now, then, changed))
        }
        _ => now == then,
    }
}

#[test]
fn every_json_field_and_exit_code_is_kept() {
    for recording in include_str!("../fixtures/released-json.jsonl").lines() {
        let Recording { arguments, input, exit, lines, changed } =
            serde_json::from_str(recording).unwrap();
        let words = arguments.iter().map(|word| match word.as_str() {
            "noughts" => env!("CARGO_BIN_EXE_noughts"),
            word => word,
        });
        let run = cargo_bin_cmd!("noughts").args(words).write_stdin(input).assert().code(exit);
        let printed = serde_json::Deserializer::from_slice(&run.get_output().stdout).into_iter();
        let printed = Value::Array(printed.map(Result::unwrap).collect());
        assert!(
            keeps(&printed, &Value::Array(lines), &changed),
            "{arguments:?} now prints {printed}"
        );
    }
}

#[test]
fn a_lost_or_changed_field_is_noticed() {
    let then = serde_json::json!({"moves": [{"square": 4, "why": "A fork."}]});
    let judge = |now: &str| keeps(&serde_json::from_str(now).unwrap(), &then, &[]);
    assert!(judge(r#"{"moves": [{"square": 4, "why": "Two threats.", "new": 1}]}"#));
    assert!(!judge(r#"{"moves": [{"square": 5, "why": "A fork."}]}"#));
    assert!(!judge(r#"{"moves": [{"square": 4, "why": null}]}"#));
    assert!(!judge(r#"{"moves": [{"square": 4}]}"#));
}

#[test]
fn every_command_keeps_its_flags() {
    for (command, flags) in [
        ("serve", "port host no-open allow-origin max-rooms"),
        ("export", "single-file relay allow-origin"),
        ("play", "opponent mark first rules seed timeout"),
        ("check", "file rules first symbols columns json"),
        ("verify", "json"),
        ("analyze", "moves file rules first symbols numbering columns json"),
        ("analyse", "moves"),
        ("review", "moves file rules first numbering symbols columns json"),
        ("match", "rules games seed timeout restarts json"),
        ("audit", "rules as require tries games seed timeout json"),
        ("score", "rules as sample timeout restarts file answer numbering symbols json"),
        ("tournament", "rules games seed tries sample timeout restarts csv json"),
        ("bot", "rules seed"),
        ("solve", "weak analyze no-book threads memory"),
        ("table", "rules per-move"),
        ("completions", "help"),
    ] {
        let help = cargo_bin_cmd!("noughts").args([command, "--help"]).assert().success();
        let help = String::from_utf8_lossy(&help.get_output().stdout);
        for flag in flags.split(' ') {
            assert!(help.contains(&format!("--{flag}")), "{command} has lost --{flag}");
        }
    }
}

#[test]
fn plain_output_for_programs_starts_as_it_did() {
    let squares = |names: &[&str]| -> String {
        (1..=9).flat_map(|at| names.iter().map(move |name| format!(",{name}_{at}"))).collect()
    };
    let (ages, values) = (squares(&["age"]), squares(&["result", "plies"]));
    for (command, input, start) in [
        ("solve", "4453", "4453 -2\n"),
        ("solve --weak", "4453", "4453 -1\n"),
        ("solve --analyze", "444444", "444444 -1 0 1 -1000 1 0 -1\n"),
        ("bot queen", "XX.OO.... X 1425", "3\n"),
        ("bot queen --rules four", &(".".repeat(42) + " X -"), "4\n"),
        ("table", "", "history,board,next,result,plies\n,.........,X,draw,\n1,X........,O,draw,\n"),
        (
            "table --per-move",
            "",
            &format!("history,board,next,result,plies,winner,symmetry{ages}{values}"),
        ),
        (
            "tournament queen random --games 2 --csv",
            "",
            "name,verdict,rank,points,wins,draws,losses,forfeits,share,positions,sound,\
             wins_slipped,blunders,illegal,losing_game,feedback,",
        ),
    ] {
        let run = cargo_bin_cmd!("noughts").args(command.split(' ')).write_stdin(input).assert();
        let printed = String::from_utf8_lossy(&run.get_output().stdout);
        assert!(printed.starts_with(start), "{command} now prints {printed:.300}");
    }
}
