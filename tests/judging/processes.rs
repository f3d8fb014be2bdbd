//! No bot outlives the command that started it.

use std::{
    fs,
    path::Path,
    process::{Child, Command, Stdio},
    thread,
    time::Duration,
};

use crate::{NOUGHTS, assert_says, noughts, scripted, text};

/// Starts a grandchild that ignores polite signals, and writes down both process ids.
const STUBBORN: &str =
    r#"trap '' INT TERM HUP QUIT; sleep 60 & echo $$ $! > ids.new; mv ids.new ids"#;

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
        scripted("audit --timeout 1", &script).current_dir(&folder).output().unwrap();
        assert_all_gone(folder.path());
    }
}

/// Sends a signal, once the bot has started.
fn send(signal: &str, running: &Child, folder: &Path) {
    eventually("the bot did not start", || folder.join("ids").exists());
    let kill = format!("kill -{signal} {}", running.id());
    assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
}

#[test]
fn nothing_is_left_running_after_a_signal() {
    // Under `nohup` a child would inherit that hang-ups are ignored. It cannot inherit a handler.
    signal_hook::flag::register(signal_hook::consts::SIGHUP, std::sync::Arc::default()).unwrap();
    for (words, signal) in
        [("audit", "INT"), ("audit", "QUIT"), ("audit", "HUP"), ("score", "TERM")]
    {
        let folder = tempfile::tempdir().unwrap();
        let mut command = scripted(words, &format!("{STUBBORN}; wait"));
        let running = command.current_dir(&folder).stdout(Stdio::piped()).spawn().unwrap();
        send(signal, &running, folder.path());
        let output = running.wait_with_output().unwrap();
        assert_eq!((output.status.code(), text(output).as_str()), (Some(130), ""));
        assert_all_gone(folder.path());
    }
}

#[test]
fn an_interrupted_tournament_prints_what_is_finished() {
    for (format, mark) in [("", "1.  queen  perfect"), ("--json", r#""partial":true"#)] {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("bot"), format!("{STUBBORN}; wait")).unwrap();
        let mut command = noughts(&format!("tournament --threads 1 {format} queen"));
        command.arg("stuck=sh bot").current_dir(&folder);
        let running = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        send("INT", &running, folder.path());
        let output = running.wait_with_output().unwrap();
        assert_eq!(output.status.code(), Some(130));
        let said = text(output);
        assert_says(&said, &["results are partial", "after 1 of 2 bots and 0 of 1 pair", mark]);
        assert!(!said.contains("stuck"), "{said}");
        assert_all_gone(folder.path());
    }
}

#[test]
fn under_nohup_a_hang_up_changes_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let script = r#"touch ids; until [ -e go ]; do sleep 0.05; done; "$0" bot queen"#;
    let mut command = Command::new("nohup");
    command.args([NOUGHTS, "audit", "--", "sh", "-c", script, NOUGHTS]).current_dir(&folder);
    let running = command.stdin(Stdio::null()).stdout(Stdio::piped()).spawn().unwrap();
    send("HUP", &running, folder.path());
    fs::write(folder.path().join("go"), "").unwrap();
    assert_says(&text(running.wait_with_output().unwrap()), &["Verdict: perfect"]);
}
