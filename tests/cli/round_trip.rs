//! Whatever Noughts writes for programs reads back with the same meaning, whichever side started.

use noughts::{
    Mark, Rng, Rules,
    app::games::{Playable, Ruled},
    four::FourInARow,
};
use serde_json::{Value, json};

use crate::run::Run;

/// Every writer of positions, and every reader.
const COMMANDS: [&str; 3] = ["analyze --file -", "review", "check"];

fn run(command: &str, rules: impl Playable, input: &str) -> Run {
    let run = Run::new(command.split(' ').chain(["--rules", rules.name()]), input);
    assert!(run.code < 2, "{command}: {}\n{input:.500}", run.err);
    run
}

fn as_lines(lines: impl IntoIterator<Item = impl ToString>) -> String {
    lines.into_iter().map(|line| line.to_string() + "\n").collect()
}

/// Seeded games of every length, each side starting half of them.
fn games<R: Playable>(rules: R, count: u32, longest: u32) -> Vec<R::Game> {
    let mut rng = Rng::new(21);
    let game = |number: u32| {
        let mut game = rules.new_game(Mark::ALL[number as usize % 2]);
        for _ in 0..number / 2 * longest / (count / 2 - 1) {
            let moves: Vec<_> = game.legal_moves().collect();
            let choice = moves.get(rng.below(moves.len().max(1) as u32) as usize);
            game = choice.and_then(|&it| game.then(it)).unwrap_or(game);
        }
        game
    };
    (0..count).map(game).collect()
}

/// A line of any command's JSON as the board and the starter that it is about.
fn meaning<R: Playable>(rules: R, object: &Value) -> (String, Mark) {
    let link = object["link"].as_str().unwrap_or_default();
    let first = if object["first"] == "O" || link.contains("first=O") { Mark::O } else { Mark::X };
    let played = link.split_once("moves=").map_or("", |(_, moves)| moves);
    let reached = || rules.read_game(played, first).unwrap().board().to_string();
    (object["board"].as_str().map_or_else(reached, String::from), first)
}

fn reads_back<R: Playable>(rules: R, games: &[R::Game], commands: &[&str]) {
    let meant: Vec<_> = games.iter().map(|it| (it.board().to_string(), it.first())).collect();
    let whole = |it: &R::Game| json!({"first": it.first(), "moves": it.moves(), "board": it.board().to_string()});
    let source = as_lines(games.iter().map(whole));
    let mut texts = Vec::new();
    for writer in commands {
        let written = run(&format!("{writer} --json"), rules, &source);
        let links =
            written.objects().into_iter().filter_map(|it| Some(it["link"].as_str()?.to_owned()));
        texts.extend([as_lines(links), json!(written.objects()).to_string(), written.out]);
    }
    for (text, reader) in texts.iter().flat_map(|text| commands.iter().map(move |it| (text, it))) {
        if !text.is_empty() {
            let read = run(&format!("{reader} --json"), rules, text).objects();
            let read: Vec<_> = read.iter().map(|object| meaning(rules, object)).collect();
            assert_eq!(read, meant, "{reader} on {text:.300}");
        }
    }
}

#[test]
fn json_and_links_read_back_through_every_command() {
    reads_back(Rules::Classic, &games(Rules::Classic, 100, 9), &COMMANDS);
    reads_back(Rules::Vanishing, &games(Rules::Vanishing, 60, 30), &COMMANDS[..2]);
    reads_back(FourInARow, &games(FourInARow, 6, 7), &COMMANDS);
}

#[test]
fn a_match_and_the_scores_of_solve_read_back() {
    fn played<R: Playable>(rules: R) -> Vec<Value> {
        let written = run("match random random --games 20 --seed 2 --json", rules, "");
        let read = run("analyze --file - --json", rules, &written.out).objects();
        let of = |all: &[Value], moves| {
            all.iter().map(|it| json!([it["first"], it[moves]])).collect::<Vec<_>>()
        };
        assert_eq!(of(&read, "history"), of(&written.objects(), "moves"));
        read
    }
    played(Rules::Classic);
    played(Rules::Vanishing);
    played(FourInARow);
    for solve in [&["solve"][..], &["solve", "--analyze"]] {
        let scored = Run::new(solve.iter().copied(), "1\n4\n44\n4455\n").out;
        let read = run("analyze --file - --json", FourInARow, &scored).objects();
        let histories: Vec<&Value> = read.iter().map(|it| &it["history"]).collect();
        assert_eq!(json!(histories), json!([[1], [4], [4, 4], [4, 4, 5, 5]]));
    }
}

#[test]
fn a_drawn_board_reads_back() {
    fn drawn<R: Playable>(rules: R, games: &[R::Game]) {
        for game in games {
            let analysis =
                run(&format!("analyze --first {} --moves [{game}]", game.first()), rules, "");
            let drawing = analysis.out.split("\n\n").next().unwrap();
            assert_eq!(run("check --json", rules, drawing).boards(), [game.board().to_string()]);
        }
    }
    drawn(Rules::Classic, &games(Rules::Classic, 20, 9));
    drawn(FourInARow, &games(FourInARow, 4, 7));
}

#[test]
fn the_table_reads_back_with_and_without_its_moves() {
    for (rules, options) in
        Rules::ALL.iter().flat_map(|&rules| [(rules, ""), (rules, " --per-move")])
    {
        let table = run(&format!("table{options}"), rules, "").out;
        let rows: Vec<&str> = table.lines().skip(1).step_by(41).collect();
        let text = as_lines(table.lines().take(1).chain(rows.iter().copied()));
        let meant: Vec<_> =
            rows.iter().map(|it| (it.split(',').nth(1).unwrap().into(), Mark::X)).collect();
        for reader in &COMMANDS[..if rules == Rules::Classic { 3 } else { 2 }] {
            let read = run(&format!("{reader} --json"), rules, &text).objects();
            assert_eq!(read.iter().map(|it| meaning(rules, it)).collect::<Vec<_>>(), meant);
        }
    }
}
