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
fn games_are_read_as_people_write_them() {
    let files = [
        "4453",
        "4453 -2",
        "3,3,4,2,0\n3,3,4,2",
        "ddec",
        "Game 1: D D E C",
        "d1 d2 e1 c1",
        "R4 Y4 R5 Y3",
        "Red plays column 4\nYellow plays column 4\nRed plays column 5\nYellow plays column 3",
        "🔴 plays d\n🟡 plays d\n🔴 plays e\n🟡 plays c",
        "id,moves,winner\na,ddec,none",
        "game,ply,player,row,column\n1,1,R,1,4\n1,2,Y,2,4\n1,3,R,1,5\n1,4,Y,1,3",
        r#"{"moves":["d","d","e","c"]}"#,
        r#"{"moves":[{"ply":1,"column":4},{"ply":2,"column":4},{"ply":3,"column":5},{"ply":4,"column":3}]}"#,
    ];
    for file in files {
        let read = run("analyze --file - --json", file);
        assert_eq!(read.code, 0, "{file}: {}", read.err);
        assert_eq!(digits(&read.objects().last().unwrap()["history"]), "4453", "{file}");
    }
    let from_zero = run("analyze --file - --json --numbering 0", "3342");
    assert_eq!(digits(&from_zero.objects()[0]["history"]), "4453");
    run("review", "44\n445\n").says(0, &["columns were read as numbered from 1", "2 games"]);
}

#[test]
fn boards_are_read_as_people_write_them() {
    let upwards = |column: usize| BOARD.rsplit('/').map(move |row| &row[column..=column]);
    let uci =
        (0..7).flat_map(upwards).collect::<Vec<_>>().join(",").replace('.', "b").to_lowercase();
    let names = ('a'..='g').flat_map(|column| (1..=6).map(move |row| format!("{column}{row},")));
    let numbered: String = (1..=42).map(|number| format!("pos_{number:02},")).collect();
    let codes = spelt(["1", "-1", "0"], ",");
    let files = [
        BOARD.replace('/', ""),
        spelt(["R", "Y", "-"], " "),
        spelt(["🔴", "🟡", "⚪"], ""),
        format!("Q1.\n1 2 3 4 5 6 7\n{}", spelt(["1", "2", "0"], " ")),
        format!("|{}|", spelt(["X", "O", " "], "|").trim_end_matches('\n').replace('\n', "|\n|")),
        format!("{{\"board\":[[{}]]}}", codes.trim().replace('\n', "],[")),
        format!("{numbered}winner\n{}1", codes.replace('\n', ",")),
        format!("{uci},win"),
        format!("{}class\n{uci},win", names.collect::<String>()),
        format!("id,board\n7,{BOARD}"),
        run("analyze 4453", "").out.split("\n\n").next().unwrap().into(),
    ];
    for file in files {
        let read = run("check --json", &file);
        let boards: Vec<Value> = read.objects().iter().map(|it| it["board"].clone()).collect();
        assert_eq!(boards, [BOARD.replace('/', "")], "{file}\n{}", read.out);
    }
    run("check --symbols 2,1,0", &spelt(["2", "1", "0"], "")).says(0, &["| .  .  O  X  X  .  . |"]);
    run("check", &spelt(["R", "Y", "."], "")).says(0, &["R was read as X and Y as O"]);
}

#[test]
fn bad_text_is_named_and_the_run_goes_on() {
    let rows_of_six = ["......"; 7].join("/");
    let lines = [
        ("4444444", "move 7 (X in column 4) is illegal: column 4 is full"),
        ("12121212", "move 8 (O in column 2) is illegal: the game is over"),
        ("4483", "move 3 (\"8\") is not a column"),
        ("44x5", "move 3 (\"x5\") is not a column"),
        ("4 4 x 5", "move 3 (\"x\") is not a column"),
        ("ddhc", "\"ddhc\" is not a move"),
        ("d1 d3 e1", "that disc lands in row 2"),
        (&BOARD[1..], "found 41 places"),
        (&BOARD.replacen('O', "Z", 1), "\"Z\" in column 4, row 2"),
        (&BOARD.replacen('O', "B", 1), "--symbols"),
        (&rows_of_six, "not seven places long"),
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

/// The moves of each record in a file, or `!` for one that is refused.
fn histories(file: &str) -> Vec<String> {
    let history = |object: &Value| object.get("history").map_or("!".into(), digits);
    run("analyze --file - --json", file).objects().iter().map(history).collect()
}

#[test]
fn words_are_not_games() {
    assert_eq!(histories("id,moves\n1,4455\n2,#DIV/0!\n3,4453\n"), ["4455", "!", "4453"]);
    assert_eq!(histories("ann,4453\ned,4455\nada: 4 4 5\n"), ["4453", "4455", "445"]);
    assert_eq!(histories("Ada\n4455\n\nDeb\n4453\n"), ["4455", "4453"]);
    assert_eq!(
        histories("id,moves\n1,a draw\n2,Ada\n3,a bad loss\n4,DDEC\n"),
        ["!", "!", "!", "4453"]
    );
}

#[test]
fn a_score_is_not_a_move() {
    for (text, moves) in
        [("4453 -2", "4453"), ("[4,4,5,3,-1,-1]", "4453"), ("4455 3", "4455"), ("44 1", "44")]
    {
        let typed = run(&format!("analyze --json --moves {}", text.replace(' ', "\t")), "");
        assert_eq!(digits(&typed.objects()[0]["history"]), moves, "{text}");
        assert_eq!(histories(text), [moves]);
    }
    assert_eq!(histories("4 -1\n3 0\n2 1\n"), ["4", "3", "2"]);
    assert_eq!(histories("1 2\n2 1\n3 0\n4 -1\n"), ["1", "2", "3", "4"]);
    run("analyze --file - --json", "2 1").says(0, &["[2,1]", "not as a move and its score"]);
    for line in ["1,4455", "4455,18", "4453,-1", "4453 -2 11 5"] {
        run("analyze --file -", line).says(2, &["other fields", "id,moves"]);
    }
}

#[test]
fn rows_are_games_or_a_board_and_never_lost() {
    let six = "1122112\n1212121\n1122112\n1212121\n2121212\n2211221\n";
    assert_eq!(histories(six), six.lines().collect::<Vec<_>>());
    assert_eq!(run("check --json", six).objects().len(), 1);
    assert_eq!(run("review --json", &format!("4455\n{six}\n4453\n")).objects().len(), 8);

    let five = "0,0,0,0,0,0,0\n".repeat(3) + "0,0,0,2,0,0,0\n0,0,0,1,0,0,0\n";
    run("analyze --file -", &five).says(2, &["found 5 rows"]);

    let drawn = spelt(["X", "O", "."], " ");
    run("review", &drawn).says(2, &["this is a drawn board"]);
    for file in [format!("4453\n{drawn}"), format!("{drawn}4453\n")] {
        run("review", &file).says(0, &["taken for an illustration"]);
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
