//! Whole runs of `noughts play`, as transcripts.

use assert_cmd::Command;
use insta::assert_snapshot;

fn play(options: &str, input: impl Into<Vec<u8>>) -> String {
    let mut command = Command::new(env!("CARGO_BIN_EXE_noughts"));
    command.args(["play", "--seed", "1"]).args(options.split_whitespace()).write_stdin(input);
    String::from_utf8(command.assert().success().stderr("").get_output().stdout.clone()).unwrap()
}

/// Each word on a line of its own.
fn typed(words: &str) -> String {
    words.replace(' ', "\n") + "\n"
}

#[test]
fn two_friends_take_turns_to_start() {
    assert_snapshot!(play("--opponent friend", typed("1 4 2 5 3 R1C1 r2c1 2 5 3 quit 9")));
}

#[test]
fn queen_comments_and_wins() {
    assert_snapshot!(play("--opponent QUEEN --mark o", typed("1 2 3 4 5 6 7")));
}

#[test]
fn vanishing_names_the_mark_that_goes_next() {
    assert_snapshot!(play("--opponent friend --rules vanishing", typed("1 2 3 4 5 7 1 6 1")));
}

#[test]
fn help_makes_a_match_practice() {
    assert_snapshot!(play("--opponent friend", typed("undo 1 9 undo 4 2 5 hint 3")));
}

#[test]
fn the_ply_limit_ends_a_match_in_a_draw() {
    let game = "435891724683179468217395481627549862714536827945683724591682";
    let input: String = game.chars().flat_map(|square| [square, '\n']).collect();
    let transcript = play("--opponent friend --rules vanishing", input);
    assert!(transcript.contains("Move 60 of 60."));
    assert!(transcript.contains("Draw. Tally: X 0 O 0 Draws 1"));
}

#[test]
fn an_abandoned_match_counts_for_nothing() {
    let transcript = play("", typed("5 new"));
    assert_eq!(transcript.matches("Match 1. You start.").count(), 2);
    assert!(transcript.ends_with("Tally: Wins 0 Losses 0 Draws 0\n"));
}

#[test]
fn no_slip_costs_a_turn() {
    let endless = "7".repeat(3_000_000);
    let slips: [&[u8]; 8] =
        [b"0", b"10", b"78", b"R4C1", b"", b"\xff\xfe", b"\x1b[2J", endless.as_bytes()];
    let mut input = b"\xef\xbb\xbf1\r\n1\n".to_vec();
    for square in ["4", "2", " 5 "] {
        input.extend(slips.iter().flat_map(|slip| [slip, &b"\n"[..]].concat()));
        input.extend(format!("{square}\r\n").bytes());
    }
    input.push(b'3');
    let transcript = play("--opponent friend", input);
    assert!(transcript.contains("moves=14253\n"), "{transcript}");
    assert!(!transcript.contains('\x1b'));
}

#[test]
fn a_level_names_a_bot_and_either_side_may_start() {
    for (level, bot) in [("easy", "Ash"), ("Medium", "Rook"), ("hard", "Queen")] {
        let transcript = play(&format!("--opponent {level} --first o"), "");
        assert!(transcript.contains(&format!("Match 1. {bot} starts.")), "{transcript}");
    }
}

#[test]
fn review_and_score_are_words_at_the_prompt() {
    assert_snapshot!(play("--opponent friend", typed("review 1 4 2 5 3 score review 1 2 review")));
}
