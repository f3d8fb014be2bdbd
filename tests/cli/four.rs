//! The commands with `--rules four`.

use noughts::{Mark, four::notation::read_game};
use serde_json::{Value, json};

use crate::run::Run;

/// The board after 4453.
const BOARD: &str = "......./......./......./......./...O.../..OXX..";

fn run(words: &str, input: &str) -> Run {
    let words = words.split(' ');
    Run::new(words.clone().take(1).chain(["--rules", "four"]).chain(words.skip(1)), input)
}

fn digits(moves: &Value) -> String {
    moves.as_array().unwrap().iter().map(Value::to_string).collect()
}

/// The board with these three for X, O and an empty place, a row to a line.
fn spelt(symbols: [&str; 3], gap: &str) -> String {
    let row = |row: &str| {
        row.chars().map(|c| symbols["XO.".find(c).unwrap()]).collect::<Vec<_>>().join(gap) + "\n"
    };
    BOARD.split('/').map(row).collect()
}

#[test]
fn two_friends_play_and_the_start_changes_sides() {
    let played = run("play --opponent friend", "4\n4\n8\ne\n5\n6\n6\n3\n1\n1\n1\n1\n1\n1\n1\n");
    played.says(
        0,
        &[
            "That is not a column.",
            "| .  . [X][X][X][X] . |",
            "X wins. Tally: X 1 O 0 Draws 0",
            "Move 4. O played column 5",
            "Match 2. O starts.",
            "Column 1 is full. Choose another.",
        ],
    );
}

#[test]
fn help_makes_a_match_against_a_bot_practice() {
    let typed = "hint\n4\nundo\nundo\n";
    let played = run("play --opponent queen --seed 1", typed);
    played.says(
        0,
        &[
            "Try column 4.",
            "(practice)",
            "Queen plays 4.",
            "Move taken back.",
            "no move to take back",
        ],
    );
    assert_eq!(played.out, run("play --opponent queen --seed 1", typed).out);
}

#[test]
fn a_match_is_legal_repeatable_and_read_back() {
    let played = run("match ash random --games 6 --seed 3 --json", "");
    assert_eq!(played.out, run("match ash random --games 6 --seed 3 --json", "").out);
    let (games, read) = (played.objects(), run("analyze --file - --json", &played.out).objects());
    assert_eq!((games.len(), read.len()), (6, 6));
    for ((game, read), first) in games.iter().zip(read).zip(Mark::ALL.into_iter().cycle()) {
        let end = read_game(&digits(&game["moves"]), first).unwrap().position();
        assert_eq!(game["first"], json!(first));
        assert_eq!(game["winner"], json!(end.outcome().unwrap().winner()));
        assert_eq!(read["board"], json!(end.board()));
    }
    run("match queen random --games 1 --seed 1", "")
        .says(0, &["1 game of Four in a Row", "Queen (X) won."]);
}

#[test]
fn a_bot_answers_until_a_question_disagrees_with_itself() {
    let questions = format!("{} X -\n{BOARD} O 4453\n", ".".repeat(42));
    let asked = run("bot queen", &questions);
    assert_eq!(asked.out, "4\n");
    asked.says(2, &["line 2", "send X as the mark"]);
}

#[test]
fn analyze_values_each_column() {
    let analysis = &run("analyze --moves 4455 --json", "").objects()[0];
    assert_eq!((&analysis["result"], &analysis["plies"]), (&json!("win"), &json!(3)));
    let quickest = analysis["moves"].as_array().unwrap().iter().filter(|it| it["plies"] == 3);
    assert_eq!(quickest.map(|it| &it["column"]).collect::<Vec<_>>(), [3, 6]);
    run("analyze 4455", "").says(0, &["| .  .  .  O (O) .  . |", "win in 2 moves"]);
    run(&format!("analyze --moves 4453 {BOARD}"), "").says(0, &["X to move."]);
    run(&format!("analyze {BOARD} --moves 44"), "").says(2, &["make them agree"]);
    run(&format!("analyze {}", BOARD.replace('O', "X")), "").says(1, &["Unreachable."]);
}

#[test]
fn review_finds_the_mistake() {
    let grade = &run("review 4455673 --json", "").objects()[0]["moves"][3];
    assert_eq!((&grade["column"], &grade["after"]), (&json!(5), &json!("loss")));
    assert_eq!(grade["mistake"], true);
    run("review 4455673", "").says(0, &["4.  O in column 5  mistake  X wins", "X has a fork"]);
    run(&format!("review {BOARD}"), "").says(0, &["just one game that reaches it"]);
}

#[test]
fn check_proves_or_faults_a_board() {
    let boards = "......./......./......./......./......./XOXOXOX\n\
        ......./......./......./......./...X.../...O...\n\
        ...O.../...X.O./..OOXXO/..OXOXX/O.XOXXX/O.XXOOX\n";
    let checked = run("check --json", boards);
    let [open, faulty, won] = &checked.objects()[..] else { panic!("{}", checked.out) };
    assert_eq!(checked.code, 1);
    assert_eq!((&open["histories"], &open["next"]), (&json!(144), &json!("O")));
    assert_eq!(faulty["faults"], json!(["no_order"]));
    assert_eq!((&won["histories"], &won["winner"]), (&json!(157_403_904), &json!("X")));
    run("check", boards).says(1, &["3 boards: 2 reachable, 1 unreachable."]);
}

#[test]
fn each_guess_is_stated() {
    run("check --symbols 2,1,0", &spelt(["2", "1", "0"], "")).says(0, &["| .  .  O  X  X  .  . |"]);
    run("check", &spelt(["R", "Y", "."], "")).says(0, &["R was read as X and Y as O"]);
    run("review", "44\n445\n").says(0, &["columns were read as numbered from 1", "2 games"]);
    run("analyze --file - --json", "2 1").says(0, &["[2,1]", "not as a move and its score"]);
    let from_zero = run("analyze --file - --json --numbering 0", "3342");
    assert_eq!(digits(&from_zero.objects()[0]["history"]), "4453");
}

#[test]
fn bad_text_is_named_and_the_run_goes_on() {
    let rows_of_six = ["......"; 7].join("/");
    let lines = [
        ("4444444", "move 7 (X in column 4) is illegal: column 4 is full"),
        ("12121212", "move 8 (O in column 2) is illegal: the game is over"),
        ("4483", "move 3 (\"8\") is not a column"),
        ("44x5", "\"44x5\" is not a move"),
        ("4 4 x 5", "the sides do not take turns at move 3"),
        ("ddhc", "\"ddhc\" is not a move"),
        ("d1 d3 e1", "that disc lands in row 2"),
        (&BOARD[1..], "found 41 places"),
        (&BOARD.replacen('O', "Z", 1), "\"Z\" in column 4, row 2"),
        (&BOARD.replacen('O', "B", 1), "--symbols"),
        (&rows_of_six, "rows differ in length"),
        ("...X...", "found 1 row"),
    ];
    let file: String = lines.iter().map(|(line, _)| format!("{line}\n")).collect();
    let read = run("analyze --file - --json", &(file + "4455\n"));
    let objects = read.objects();
    assert_eq!((read.code, objects.len()), (2, lines.len() + 1), "{}", read.out);
    for ((number, (_, cause)), object) in (1..).zip(lines).zip(&objects) {
        assert_eq!(object["line"], number);
        assert!(object["error"].as_str().unwrap().contains(cause), "{object}");
    }
    assert_eq!(objects[lines.len()]["result"], "win");
    run("check 4453", "").says(2, &["these are moves, not a board"]);
    run("review", "").says(2, &["no game found"]);
}

#[test]
fn what_cannot_play_it_says_so() {
    run("table", "").says(2, &["Four in a Row has too many"]);
    run("match steps ash", "").says(2, &["steps cannot play Four in a Row"]);
}

#[test]
fn a_typed_score_is_not_a_move() {
    for (text, moves) in
        [("4453 -2", "4453"), ("[4,4,5,3,-1,-1]", "4453"), ("4455 3", "4455"), ("44 1", "44")]
    {
        let typed = run(&format!("analyze --json --moves {}", text.replace(' ', "\t")), "");
        assert_eq!(digits(&typed.objects()[0]["history"]), moves, "{text}");
    }
}

#[test]
fn an_analysis_is_read_back_with_who_started() {
    for moves in ["4455", "-"] {
        let written = run(&format!("analyze --moves {moves} --first O --json"), "");
        assert_eq!(written.objects()[0]["first"], "O");
        assert_eq!(run("analyze --file - --json", &written.out).out, written.out);
        run("check --json", &written.out).says(0, &["\"next\":\"O\""]);
    }
}

#[test]
fn the_ladder_plays_the_games_of_its_table() {
    let row = run("match level2 level1 --games 1000 --seed 1", "");
    assert!(row.out.contains("701  70.1%"), "{}", row.out);
    assert!(include_str!("../../docs/four.md").contains("| `level1` | 701 | 299 | 0 | 70.1% |"));
}
