//! Outside bots in `match` and `play`.

use serde_json::json;

use crate::{LOWEST, assert_says, noughts, objects, printed, scripted, text};

fn play(command: std::process::Command, typed: &str, code: i32) -> String {
    let mut command = assert_cmd::Command::from_std(command);
    text(command.write_stdin(typed.replace(' ', "\n")).assert().code(code).get_output().clone())
}

#[test]
fn a_match_puts_every_game_as_if_x_had_started() {
    let only_x_starts = format!(
        r#"strict=sh -c 'while read b m h; do case $m$h in O-) exit;; esac; echo $b; done | {LOWEST}'"#
    );
    let games =
        objects(noughts("match --games 2 --openings 0 --json").args([&only_x_starts; 2]), 0);
    for (game, first) in games.iter().zip(["X", "O"]) {
        assert_eq!((&game["first"], &game["winner"]), (&json!(first), &json!(first)));
        assert_eq!(game["moves"], json!([1, 2, 3, 4, 5, 6, 7]));
    }
}

#[test]
fn bots_without_chance_play_each_opening_from_both_sides() {
    let bots = ["a", "b"].map(|name| format!("{name}=sh -c '{LOWEST}'"));
    let run = |words: &str, code| printed(noughts(words).args(&bots), code);
    assert_says(&run("match", 0), &["openings of 3 seeded moves", "Different games: 100 of 100."]);
    assert_says(&run("match --openings 0", 0), &["Different games: 2 of 100."]);
    assert_says(&run("match --openings 9", 2), &["give fewer --openings"]);
    for pair in objects(noughts("match --games 6 --json").args(&bots), 0).chunks(2) {
        assert_eq!((&pair[0]["moves"], &pair[0]["opening"]), (&pair[1]["moves"], &json!(3)));
        assert_ne!(pair[0]["first"], pair[1]["first"]);
    }
}

#[test]
fn a_bot_that_gives_no_move_forfeits_that_game() {
    let report = printed(&mut noughts("match --games 2 queen dies=false"), 1);
    assert_says(&report, &["Queen (X) won by forfeit", "forfeit: 2 games", "It exited"]);
}

#[test]
fn a_person_plays_an_outside_bot_and_can_take_a_move_back() {
    let transcript = play(scripted("play", LOWEST), "5 undo 5 3 7", 0);
    assert_eq!(transcript.matches("Your bot plays 1.").count(), 3, "{transcript}");
    assert_says(&transcript, &["against Your bot", "Your bot plays 2.", "moves=51327"]);
    assert_says(&play(scripted("play", "read q; echo 5; read q"), "5", 1), &["forfeits", "taken"]);
}
