//! `noughts tournament`

use std::fs;

use serde_json::{Value, json};

use crate::{LOWEST, NOUGHTS, assert_says, counts, noughts, objects, printed};

fn lowest(name: &str) -> String {
    format!("{name}=sh -c '{LOWEST}'")
}

fn standing<'a>(standings: &'a [Value], name: &str) -> &'a Value {
    standings.iter().find(|standing| standing["name"] == name).unwrap()
}

#[test]
fn a_broken_bot_forfeits_and_changes_nothing_for_the_others() {
    let run = |more: &[&str]| {
        let mut command =
            noughts("tournament --json --games 20 --timeout 1 --restarts 2 ash queen");
        objects(command.arg(lowest("low")).args(more), 0)
    };
    let alone = run(&[]);
    let names: Vec<&Value> = alone.iter().map(|standing| &standing["name"]).collect();
    assert_eq!(names, ["queen", "ash", "low"]);
    assert_eq!((&alone[0]["verdict"], &alone[0]["losses"]), (&json!("perfect"), &json!(0)));
    assert_eq!(counts(&alone[2]["score"]), [4520, 2651, 338, 1531, 0]);

    let broken = [
        "gone=./no-such-bot",
        "dies=false",
        "floods=yes 5",
        "hangs=sh -c 'read q; echo 5; sleep 60'",
    ];
    let all = run(&broken);
    for before in &alone {
        let after = standing(&all, before["name"].as_str().unwrap());
        assert_eq!(
            after["against"].as_array().unwrap()[..2],
            before["against"].as_array().unwrap()[..]
        );
        assert_eq!(after["wins"], before["wins"].as_u64().unwrap() + 4 * 20);
        assert_eq!(after["rating"], before["rating"]);
        assert_eq!(after["feedback"], before["feedback"]);
    }
    for last in &all[3..] {
        assert_eq!((&last["verdict"], &last["forfeits"]), (&json!("broken"), &json!(6 * 20)));
    }
    assert_says(standing(&all, "gone")["feedback"].as_str().unwrap(), &["no-such-bot"]);
}

#[test]
fn threads_change_nothing_and_no_bot_is_started_for_each_pair() {
    let run = |threads: u8| {
        let folder = tempfile::tempdir().unwrap();
        // Each has a seed, so its answers depend on all that it was asked before.
        let bots = (1..=4).map(|seed| {
            format!(
                "ash{seed}=sh -c 'echo >> starts; exec \"$0\" bot ash --seed {seed}' '{NOUGHTS}'"
            )
        });
        let mut command = noughts(&format!("tournament --games 20 --threads {threads} rook"));
        let report = printed(command.args(bots).current_dir(&folder), 0);
        (report, fs::read(folder.path().join("starts")).unwrap().len())
    };
    let (report, starts) = run(1);
    assert_eq!(starts, 4 * 3, "each starts for its audit, its score and its games");
    assert_says(&report, &["2=  ash"]);
    assert_eq!(run(4), (report, starts));
}

#[test]
fn the_table_has_feedback_that_needs_no_server() {
    let report = printed(noughts("tournament --games 10 queen").arg(lowest("low")), 0);
    assert!(!report.contains("http"));
    insta::assert_snapshot!(report);
}

#[test]
fn names_stay_text_in_a_spreadsheet() {
    let names = ["=1+1", "@sum", "-2", "007", "1/2", "TRUE", "Lee, \"Jo\"", "Zoë"];
    let mut command = noughts("tournament --csv --games 1 --");
    let table = printed(command.args(names.map(|name| format!("{name}=./no-such-bot"))), 0);
    assert!(table.starts_with("name,verdict,"));
    for cell in ["'=1+1", "'@sum", "'-2", "'007", "'1/2", "'TRUE", r#""Lee, ""Jo""""#, "Zoë"] {
        assert_says(&table, &[&format!("\n{cell},broken,")]);
    }
}

#[test]
fn a_row_of_csv_has_what_the_json_has() {
    let table = printed(&mut noughts("tournament --csv --games 10 ash random"), 0);
    let best = &objects(&mut noughts("tournament --json --games 10 ash random"), 0)[0];
    assert_says(&table, &[",points against ash,points against random,rating,"]);
    assert_says(
        &table,
        &[&format!("\",,{},{},", best["points"].as_f64().unwrap(), best["rating"])],
    );
    let [header, row] = [0, 1].map(|line| table.lines().nth(line).unwrap().split(','));
    for (name, cell) in header.zip(row).take_while(|&(name, _)| name != "losing_game") {
        match best.get(name).unwrap_or(&best["score"][name]) {
            Value::String(text) => assert_eq!(cell, text),
            number => {
                assert!((cell.parse::<f64>().unwrap() - number.as_f64().unwrap()).abs() < 1e-5)
            }
        }
    }
}

#[test]
fn a_bad_list_of_bots_is_refused_before_any_is_run() {
    for (bots, why) in [
        ("ash ash", "two bots are called \"ash\""),
        ("ash king", "NAME=COMMAND"),
        ("ash ada=", "put a command after the ="),
        ("--rules four steps ash", "steps cannot play"),
    ] {
        assert_says(&printed(&mut noughts(&format!("tournament {bots}")), 2), &[why]);
    }
}
