//! `noughts audit` on real processes, well and badly behaved.

use std::process::Command;

use serde_json::{Value, json};

use crate::{LOWEST, NOUGHTS, assert_says, object, printed, scripted, text};

fn audit(options: &[&str], script: &str) -> Command {
    scripted(&format!("audit {}", options.join(" ")), script)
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
fn a_safe_bot_falls_short_when_perfect_is_required() {
    let opens_in_the_centre = r#""$0" bot queen --seed 1 | { read opening; echo 5; cat; }"#;
    let mut command =
        scripted("audit --rules vanishing --as X --require perfect", opens_in_the_centre);
    assert_says(&printed(&mut command, 1), &["Verdict: safe", "as X only", "falls short"]);
    printed(&mut scripted("audit --require perfect", r#""$0" bot queen --seed 1"#), 0);
}

#[test]
fn a_bot_that_plays_one_side_is_asked_about_no_other() {
    let only_o = r#"while read b m h && [ $m = O ]; do echo $b $m $h; done | "$0" bot queen"#;
    assert_eq!(report(&["--as", "o"], only_o).1["verdict"], "perfect");
    assert_eq!(fault(&[], only_o)["question"], "......... X -");
}

#[test]
fn different_answers_to_one_question_are_noticed_without_being_looked_for() {
    let varied = object(&mut scripted("audit --json", r#""$0" bot perfect --seed 1"#), 0);
    assert_eq!(varied["verdict"], "perfect");
    let answers = varied["inconsistent"]["answers"].as_array().unwrap();
    assert_ne!(answers[0], answers[1]);
    assert_eq!(report(&[], LOWEST).1["inconsistent"], Value::Null);
}

#[test]
fn a_line_may_fill_its_limit_and_no_more() {
    let padded =
        |width| format!(r#""$0" bot queen | while read s; do printf '%{width}s\r\n' $s; done"#);
    assert_eq!(report(&[], &padded(1024)).1["verdict"], "perfect");
    assert_eq!(fault(&[], &padded(1025))["kind"], "flood");
}

#[test]
fn padding_blank_lines_chatter_on_stderr_and_a_goodbye_are_fine() {
    let script = r#"head -c 1000000 /dev/zero >&2
        "$0" bot queen | while read square; do printf ' %s\t\r\n\n' $square; done; echo bye"#;
    assert_eq!(report(&[], script).1["verdict"], "perfect");
}

#[test]
fn the_first_answer_may_take_longer_than_the_timeout() {
    let (_, report) = report(&["--timeout", "0.5"], r#"sleep 0.7; "$0" bot queen"#);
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
fn a_slow_bot_is_told_from_a_silent_one_whatever_goes_to_stderr() {
    let slow =
        fault(&["--timeout", "0.2"], "read q; echo 5; yes thinking | head -9999 >&2; sleep 60");
    assert_eq!((&slow["kind"], &slow["question"]), (&json!("slow"), &json!("X........ O 1")));
    assert!(slow["message"].as_str().unwrap().starts_with("Raise --timeout"));
    let stderr = slow["stderr"].as_str().unwrap();
    assert!(stderr.contains("thinking") && stderr.len() <= 2048);

    let silent = fault(&["--timeout", "0.2"], "read q; echo 5; cat > /dev/null");
    assert_eq!(silent["kind"], "silence");
    assert!(!silent["message"].as_str().unwrap().contains("flush"));
}

#[test]
fn a_fault_comes_with_its_likely_cure() {
    for (script, cure) in [
        ("read q; echo 5; cat > /dev/null; echo 5", "flush"),
        ("echo 'Your move?'; cat > /dev/null", "an adapter can run it"),
        ("exit", "an adapter can run it"),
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
