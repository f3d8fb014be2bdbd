//! `noughts audit` on real processes, well and badly behaved.
#![cfg(feature = "cli")]
#![cfg(unix)]
#![allow(clippy::unwrap_used)]

use std::{
    fs,
    path::Path,
    process::{Command, Output, Stdio},
    thread,
    time::Duration,
};

use serde_json::{Value, json};

const NOUGHTS: &str = env!("CARGO_BIN_EXE_noughts");

/// An audit of a shell script, in which `$0` is the `noughts` program.
fn audit(options: &[&str], script: &str) -> Command {
    let mut command = Command::new(NOUGHTS);
    command.arg("audit").args(options).args(["--", "sh", "-c", script, NOUGHTS]);
    command
}

fn report(options: &[&str], script: &str) -> (Option<i32>, Value) {
    let output = audit(&[options, &["--json"]].concat(), script).output().unwrap();
    assert_eq!(String::from_utf8_lossy(&output.stderr), "");
    (output.status.code(), serde_json::from_slice(&output.stdout).unwrap())
}

fn fault(options: &[&str], script: &str) -> Value {
    let (code, report) = report(options, script);
    assert_eq!((code, &report["verdict"]), (Some(1), &json!("broken")), "{script}: {report}");
    report["fault"].clone()
}

fn text(output: Output) -> String {
    String::from_utf8([output.stdout, output.stderr].concat()).unwrap()
}

#[test]
fn queen_is_proved_from_outside_under_both_rules() {
    for rules in ["classic", "vanishing"] {
        let (code, report) = report(&["--rules", rules], r#""$0" bot queen --seed 1"#);
        assert_eq!((code, &report["verdict"]), (Some(0), &json!("perfect")), "{report}");
        assert_eq!(report["losing_game"], Value::Null);
    }
}

#[test]
fn a_safe_bot_passes_and_a_beatable_one_fails() {
    let opens_in_the_centre = r#""$0" bot queen --seed 1 | { read opening; echo 5; cat; }"#;
    let (code, safe) = report(&["--rules", "vanishing"], opens_in_the_centre);
    assert_eq!((code, &safe["verdict"]), (Some(0), &json!("safe")));
    assert_eq!((&safe["wins_slipped"], &safe["slipped_game"]["moves"]), (&json!(1), &json!([5])));

    let (code, beatable) = report(&["--tries", "9"], r#""$0" bot rook --seed 1"#);
    assert_eq!((code, &beatable["verdict"]), (Some(1), &json!("beatable")));
    assert_eq!(beatable["losing_game"]["moves"].as_array().unwrap().len(), 7);
}

#[test]
fn padding_blank_lines_chatter_on_stderr_and_a_goodbye_are_fine() {
    let script = r#"head -c 1000000 /dev/zero >&2
        "$0" bot queen | while read square; do printf ' %s\t\r\n\n' $square; done; echo bye"#;
    assert_eq!(report(&[], script).1["verdict"], "perfect");
}

#[test]
fn the_first_answer_may_take_longer_than_the_timeout() {
    let (_, report) = report(&["--timeout", "1"], r#"sleep 1.5; "$0" bot queen"#);
    assert_eq!(report["verdict"], "perfect");
}

#[test]
fn each_fault_is_reported_with_its_question() {
    const FIRST: &str = "......... X -";
    for (script, kind, question) in [
        ("read q; echo banana; read q", "nonsense", FIRST),
        (r"read q; printf '\377\376\n'; read q", "nonsense", FIRST),
        ("while read q; do echo 5; done", "illegal", "....X.... O 5"),
        (r#"echo hello; "$0" bot queen"#, "unasked", FIRST),
        ("yes 5", "unasked", "....X.... O 5"),
        ("cat /dev/zero", "flood", FIRST),
        ("yes ''", "flood", FIRST),
        ("exit 3", "exit", FIRST),
        ("read q; echo 5", "exit", "X........ O 1"),
        ("exec >&-; sleep 60", "exit", FIRST),
    ] {
        let fault = fault(&[], script);
        assert_eq!(
            (&fault["kind"], &fault["question"]),
            (&json!(kind), &json!(question)),
            "{script}"
        );
    }
}

#[test]
fn answering_twice_is_not_mistaken_for_bad_play() {
    let script = r#""$0" bot queen | while read square; do echo $square; echo $square; done"#;
    assert_eq!(fault(&[], script)["kind"], "unasked");
}

#[test]
fn silence_after_an_answer_is_not_blamed_on_flushing_whatever_goes_to_stderr() {
    let fault = fault(&["--timeout", "0.3"], "read q; echo 5; yes thinking >&2");
    assert_eq!((&fault["kind"], &fault["question"]), (&json!("silence"), &json!("X........ O 1")));
    assert!(!fault["message"].as_str().unwrap().contains("flush"));
    let stderr = fault["stderr"].as_str().unwrap();
    assert!(stderr.contains("thinking") && stderr.len() <= 2048);
}

#[test]
fn a_fault_comes_with_its_likely_cure() {
    for (script, cure) in [
        ("read q; read q", "flush"),
        ("read q; echo 0; read q", "numbered 1 to 9"),
        ("read q; echo R1C1; read q", "numbered 1 to 9"),
    ] {
        let fault = fault(&["--timeout", "0.1"], script);
        assert!(fault["message"].as_str().unwrap().contains(cure), "{fault}");
    }
    let plain = tempfile::NamedTempFile::new().unwrap();
    let refused = Command::new(NOUGHTS).args(["audit", "--"]).arg(plain.path()).output().unwrap();
    assert!(text(refused).contains("chmod +x"));
}

#[test]
fn a_bot_that_never_reads_cannot_block_the_audit() {
    assert_eq!(fault(&["--tries", "1000000", "--timeout", "1"], "yes 5")["kind"], "not_reading");
}

#[test]
fn a_crash_is_shown_with_its_last_words_made_harmless() {
    let script = r"read q; echo 5; read q; printf 'Traceback\n\033[2Jno such square\n' >&2; exit 3";
    insta::assert_snapshot!(text(audit(&[], script).output().unwrap()));
}

#[test]
fn what_cannot_be_run_exits_with_2() {
    let missing = Command::new(NOUGHTS).args(["audit", "--", "./no such bot"]).output().unwrap();
    assert_eq!(missing.status.code(), Some(2));
    assert!(text(missing).contains(r#"cannot start "./no such bot""#));
    for timeout in ["0", "-1", "nan", "inf", "1e300", "soon"] {
        let refused = audit(&["--timeout", timeout], "true").output().unwrap();
        assert_eq!(refused.status.code(), Some(2));
        assert!(text(refused).contains("from 0.001 to 86400"), "{timeout}");
    }
    assert_eq!(audit(&["--tries", "0"], "true").output().unwrap().status.code(), Some(2));
}

#[test]
fn a_closed_pipe_does_not_hide_a_bad_verdict() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let output = audit(&[], "exit").stdout(writer).output().unwrap();
    assert_eq!((output.status.code(), text(output).as_str()), (Some(1), ""));
}

/// Starts a grandchild that ignores polite signals, and writes down both process ids.
const STUBBORN: &str = r#"trap '' INT TERM HUP; sleep 60 & echo $$ $! > ids.new; mv ids.new ids"#;

fn eventually(what: &str, mut holds: impl FnMut() -> bool) {
    let mut attempts = (0..1000).inspect(|_| thread::sleep(Duration::from_millis(10)));
    assert!(attempts.any(|_| holds()), "{what}");
}

fn assert_all_gone(folder: &Path) {
    for id in fs::read_to_string(folder.join("ids")).unwrap().split_whitespace() {
        eventually("a process was left running", || {
            let state = text(Command::new("ps").args(["-o", "stat=", "-p", id]).output().unwrap());
            state.trim().is_empty() || state.trim().starts_with('Z')
        });
    }
}

#[test]
fn nothing_is_left_running_after_any_verdict() {
    for rest in [r#""$0" bot queen; wait"#, "echo nonsense; wait", "read q; echo 5"] {
        let folder = tempfile::tempdir().unwrap();
        let script = format!("{STUBBORN}; {rest}");
        audit(&["--timeout", "1"], &script).current_dir(&folder).output().unwrap();
        assert_all_gone(folder.path());
    }
}

#[test]
fn nothing_is_left_running_after_a_signal() {
    for signal in ["INT", "TERM", "HUP"] {
        let folder = tempfile::tempdir().unwrap();
        let mut command = audit(&["--timeout", "60"], &format!("{STUBBORN}; wait"));
        let running = command.current_dir(&folder).stdout(Stdio::piped()).spawn().unwrap();
        eventually("the bot did not start", || folder.path().join("ids").exists());
        let kill = format!("kill -{signal} {}", running.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        let output = running.wait_with_output().unwrap();
        assert_eq!((output.status.code(), text(output).as_str()), (Some(130), ""));
        assert_all_gone(folder.path());
    }
}
