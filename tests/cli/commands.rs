//! `match`, `analyze`, `review`, `table`, `bot` and `completions`, and what all commands share.

use std::collections::HashSet;

use assert_cmd::Command;
use insta::assert_snapshot;
use noughts::{Game, Mark, Rules, Square, notation::read_game, solver, tactics::winning_squares};
use serde_json::{Value, json};

const NOUGHTS: &str = env!("CARGO_BIN_EXE_noughts");

fn noughts(arguments: &str) -> Command {
    let mut command = Command::new(NOUGHTS);
    command.args(arguments.split_whitespace()).env_remove("NOUGHTS_RULES");
    command
}

fn printed(command: &mut Command, code: i32) -> String {
    String::from_utf8(command.assert().code(code).stderr("").get_output().stdout.clone()).unwrap()
}

fn output(arguments: &str) -> String {
    printed(&mut noughts(arguments), 0)
}

fn object(arguments: &str) -> Value {
    serde_json::from_str(&output(arguments)).unwrap()
}

fn refusal(command: &mut Command) -> String {
    String::from_utf8(command.assert().code(2).stdout("").get_output().stderr.clone()).unwrap()
}

#[test]
fn every_help_has_examples() {
    let help = output("--help");
    assert!(help.contains("Examples:"));
    let listed = help.lines().skip_while(|&line| line != "Commands:").skip(1);
    let names = listed.map_while(|line| line.split_whitespace().next());
    let names: Vec<&str> = names.filter(|&name| name != "help").collect();
    assert!(names.len() >= 8, "{names:?}");
    for name in names {
        let help = output(&format!("{name} --help"));
        let (_, examples) = help.split_once("Examples:").unwrap_or_default();
        assert!(examples.contains(&format!("noughts {name}")), "{name} has no examples");
    }
}

#[test]
fn a_closed_pipe_ends_every_command_quietly() {
    for arguments in [
        "table",
        "match ash rook",
        "match ash rook --json --games 4000000000",
        "analyze",
        "analyze --json",
        "review 1259",
        "play",
        "completions bash",
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut command = std::process::Command::new(NOUGHTS);
        let output = command.args(arguments.split(' ')).stdout(writer).output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{arguments}: {output:?}");
    }
}

#[test]
fn colour_is_for_those_who_want_it() {
    let forced = || {
        let mut command = noughts("analyze XO..X...O");
        command.env("CLICOLOR_FORCE", "1").env_remove("NO_COLOR");
        command
    };
    assert!(printed(&mut forced(), 0).contains('\x1b'));
    assert!(!printed(forced().env("NO_COLOR", "1"), 0).contains('\x1b'));
}

#[test]
fn completions_know_commands_and_their_values() {
    for shell in ["bash", "ZSH", "fish"] {
        let script = output(&format!("completions {shell}"));
        assert!(script.contains("audit") && script.contains("vanishing"), "{shell}");
    }
}

#[test]
fn match_lines_replay_and_their_comments_are_true() {
    for &rules in Rules::ALL {
        let lines = output(&format!("match ASH rook --rules {rules} --games 200 --seed 5 --json"));
        assert_eq!(lines.lines().count(), 200);
        let mut kinds = HashSet::new();
        for (line, first) in lines.lines().zip(Mark::ALL.into_iter().cycle()) {
            let line: Value = serde_json::from_str(line).unwrap();
            let game = read_game(&line["moves"].to_string(), rules, first).unwrap();
            let winner = game.position().outcome().unwrap().winner();
            assert_eq!((&line["first"], &line["winner"]), (&json!(first), &json!(winner)));
            for comment in line["comments"].as_array().unwrap() {
                let (kind, by) = (comment["kind"].as_str().unwrap(), comment["by"].as_str());
                let ply = comment["ply"].as_u64().unwrap() as usize;
                assert!(is_true(kind, Mark::from_name(by.unwrap()).unwrap(), &game, ply), "{line}");
                kinds.insert(kind.to_owned());
            }
        }
        assert!(kinds.len() >= 3, "{kinds:?}");
    }
}

fn is_true(kind: &str, by: Mark, game: &Game, ply: usize) -> bool {
    let turn = game.turns().nth(ply - 1).unwrap();
    let result = turn.after.outcome().map(|outcome| outcome.winner());
    match kind {
        "block" => {
            turn.before.turn() == by && winning_squares(turn.before, !by).contains(turn.square)
        }
        "fork" => winning_squares(turn.after, by).len() >= 2,
        "win" => result == Some(Some(by)),
        "loss" => result == Some(Some(!by)),
        "draw" => result == Some(None),
        _ => false,
    }
}

#[test]
fn match_summary_counts_the_same_games_as_its_json() {
    let games = output("match ash random --seed 9 --json");
    let count = |winner: &str| games.matches(&format!(r#""winner":{winner}"#)).count().to_string();
    let summary = output("match ash random --seed 9");
    let totals: Vec<&str> = summary.lines().last().unwrap().split_whitespace().collect();
    assert_eq!(
        [totals[2], totals[4], totals[6]],
        [count(r#""X""#), count(r#""O""#), count("null")]
    );
}

#[test]
fn match_prints_a_seed_that_repeats_it() {
    let first = output("match ash random --games 10");
    let seed = first.split_once("seed ").unwrap().1.split_once('.').unwrap().0;
    assert_eq!(output(&format!("match ash random --games 10 --seed {seed}")), first);
}

#[test]
fn match_transcript() {
    assert_snapshot!(output("match ash rook --games 4 --seed 2 --json"));
}

#[test]
fn steps_refuses_vanishing() {
    for command in ["match ash steps", "match steps ash", "bot steps"] {
        let error = refusal(&mut noughts(&format!("{command} --rules vanishing")));
        assert!(error.contains("steps cannot play Vanishing"), "{error}");
    }
}

#[test]
fn analyze_values_the_position_and_each_move() {
    let analysis = object("analyse xo..x...o --json");
    let facts = ["board", "next", "result", "plies"].map(|field| analysis[field].clone());
    assert_eq!(json!(facts), json!(["XO..X...O", "X", "win", 3]));
    let moves = analysis["moves"].as_array().unwrap().iter();
    let moves: Vec<Value> = moves.map(|m| json!([m["square"], m["result"], m["plies"]])).collect();
    let (draw, win) = (|square| json!([square, "draw", null]), |square| json!([square, "win", 3]));
    assert_eq!(moves, [draw(3), win(4), draw(6), win(7), draw(8)]);
    for same in ["--moves 1259", "--moves 1,2,5,9 XO..X...O", "AB..A...B --symbols A,B,."] {
        assert_eq!(object(&format!("analyze {same} --json")), analysis);
    }
    assert_eq!(object("analyze O........ --first o --json")["next"], "X");
}

#[test]
fn analyze_takes_finished_positions() {
    let analysis = object("analyze XOXOXOXOX --json");
    let facts = ["next", "result", "plies", "moves", "winner"].map(|field| analysis[field].clone());
    assert_eq!(json!(facts), json!([null, null, null, [], "X"]));
    assert!(output("analyze XOXXOOOXX").contains("draw"));
}

#[test]
fn analyze_reads_boards_as_check_does() {
    for board in ["--X-O----", "-X--O----"] {
        assert_eq!(object(&format!("analyze {board} --json"))["board"], board.replace('-', "."));
    }
    for unreachable in
        ["XXXOO...O", "--XX-----", "X........ --first O", "AA....... --symbols A,B,."]
    {
        let check = printed(&mut noughts(&format!("check {unreachable} --json")), 1);
        assert_eq!(printed(&mut noughts(&format!("analyze {unreachable} --json")), 1), check);
    }
    assert!(printed(&mut noughts("analyze XXXOO...O"), 1).contains("X had already won"));
}

#[test]
fn what_names_no_position_is_refused_with_the_reason() {
    for (arguments, reason) in [
        ("analyze XO..X...O --rules vanishing", "--moves"),
        ("analyze XO..X...O --moves 1258", "make the board XO..X..O."),
        ("analyze --moves 121", "move 3"),
        ("analyze XO", "found 2 squares, needs 9"),
        ("analyze --jsno", "no option"),
        ("review 1 2 banana", "move 3"),
        ("review 142536", "move 6"),
        ("review 1234571 --rules vanishing", "vanishes only after"),
    ] {
        let error = refusal(&mut noughts(arguments));
        assert!(error.contains(reason), "{arguments}: {error}");
    }
}

#[test]
fn review_grades_each_move() {
    let review = object("review 12597 --json");
    let mistakes = review["moves"].as_array().unwrap().iter().map(|grade| &grade["mistake"]);
    assert!(mistakes.eq(&[false, true, false, false, false].map(Value::from)));
    let facts = ["ply", "mark", "square", "before", "after", "best"];
    let facts = facts.map(|field| review["moves"][1][field].clone());
    assert_eq!(json!(facts), json!([2, "O", 2, "draw", "loss", [5]]));
    assert_eq!(object("review R1C1 r1c2 5,9 7 --json"), review);
    assert_eq!(object("review [] --json")["moves"], json!([]));
}

#[test]
fn review_transcript() {
    assert_snapshot!(output("review 12345761 --rules vanishing --first O"));
}

#[test]
fn table_rows_replay_to_their_values() {
    for (rules, positions) in [(Rules::Classic, 5478), (Rules::Vanishing, 128_170)] {
        let table = output(&format!("table --rules {rules}"));
        let (header, rows) = table.split_once('\n').unwrap();
        assert_eq!(header, "history,board,next,result,plies");
        let mut seen = HashSet::new();
        for row in rows.lines() {
            let fields: Vec<&str> = row.split(',').collect();
            let position = read_game(fields[0], rules, Mark::X).unwrap().position();
            assert!(seen.insert((position.key(), position.turn())), "{row}");
            assert_eq!(fields[1], position.board().to_string());
            let value = solver::value(position);
            let plies = value.plies().map(|plies| plies.to_string()).unwrap_or_default();
            let expected =
                position.next().map(|next| [next.to_string(), value.prospect().to_string(), plies]);
            assert_eq!(fields[2..], expected.unwrap_or_default(), "{row}");
        }
        assert_eq!(seen.len(), positions);
    }
}

#[test]
fn bot_answers_each_question_by_its_moves() {
    let questions = "XX.OO.... X 1425\r\n\nxx.oo...x o 14259";
    assert_eq!(printed(noughts("bot queen").write_stdin(questions), 0), "3\n6\n");

    // One board, two orders: only in the first is X's pair on 1 and 2 there to stay.
    for (moves, has_win) in [("941825", true), ("142895", false)] {
        let position = read_game(moves, Rules::Vanishing, Mark::X).unwrap().position();
        let question = format!("{} X {moves}", position.board());
        let answer = printed(noughts("bot queen --rules vanishing").write_stdin(question), 0);
        let square = Square::new(answer.trim().parse().unwrap()).unwrap();
        assert!(solver::best_moves(position).contains(square));
        assert_eq!(position.play(square).unwrap().is_over(), has_win);
    }
}

#[test]
fn moves_need_no_quotes_and_commands_take_any_case() {
    let meant = output("analyze --moves 1259 --json");
    for arguments in [
        "analyze --moves 1 2 5 9 --json",
        "analyze --json --moves R1C1 R1C2 R2C2 R3C3",
        "analyze --moves 1259 XO..X...O --json",
        "ANALYZE --moves 1259 --json",
    ] {
        assert_eq!(output(arguments), meant, "{arguments}");
    }
}

#[test]
fn the_options_of_serve_need_no_command() {
    let taken = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let port = taken.local_addr().unwrap().port();
    let error = refusal(&mut noughts(&format!("--no-open --port {port}")));
    assert!(error.contains(&format!("port {port} is busy")), "{error}");
}

#[test]
fn a_game_won_from_the_start_is_explained() {
    let mut game = read_game("2", Rules::Vanishing, Mark::X).unwrap();
    while let Some(best) = noughts::coach::explain_all(game.position()).max_by_key(|why| why.value)
    {
        game = read_game(&format!("{game}{}", best.square), Rules::Vanishing, Mark::X).unwrap();
    }
    let reason = "X opened at the top edge (2), which wins by force";
    assert!(output(&format!("review {game} --rules vanishing")).contains(reason));

    let moves: String = game.moves().iter().map(|square| format!("{square}\n")).collect();
    let mut play = noughts("play --opponent friend --rules vanishing");
    let transcript = printed(play.write_stdin(moves + "2\nhint\n"), 0);
    assert!(transcript.contains(reason) && transcript.contains("Every move loses"));
}

#[test]
fn bot_refuses_a_bad_question_by_its_line() {
    for (question, reason) in [
        ("\nhello".into(), "line 2 (\"hello\"): a question is BOARD MARK MOVES"),
        ("O.XXOO.X. O 2146358".into(), "use --rules vanishing"),
        ("\x1b[2J".into(), "\u{fffd}[2J"),
        ("X".repeat(5000), "line 1 is over 1024 bytes"),
    ] {
        let error = refusal(noughts("bot ash").write_stdin::<String>(question));
        assert!(error.contains(reason), "{error}");
    }
}

#[test]
fn bot_needs_no_history_in_classic() {
    let questions = "XX.OO.... X\nXX.OO...X\nXX.OO.... O\n";
    assert_eq!(printed(noughts("bot queen").write_stdin(questions), 0), "3\n6\n6\n");
    let error = refusal(noughts("bot queen --rules vanishing").write_stdin("OXXXOO... X"));
    assert!(error.contains("line 1"), "{error}");
}

#[test]
fn perfect_picks_evenly_among_all_sound_moves() {
    // 9 wins at once, and other moves win later.
    let position = read_game("1253", Rules::Classic, Mark::X).unwrap().position();
    let sound = solver::holding_moves(position);
    assert!(sound.len() > solver::best_moves(position).len());
    let questions = format!("{} X\n", position.board()).repeat(1000);
    let answers = printed(noughts("bot perfect --seed 1").write_stdin(questions), 0);
    for square in Square::ALL {
        let expected = usize::from(sound.contains(square)) * 1000 / sound.into_iter().count();
        let given = answers.matches(&square.to_string()).count();
        assert!(given.abs_diff(expected) <= expected / 5, "{square}: {given}");
    }
}

#[test]
fn a_standard_error_that_cannot_be_written_changes_nothing_else() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let boards = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&boards, "XO..X...O\nXO..X\nXXXOO...O\n").unwrap();
    let file = boards.path().to_str().unwrap();
    for arguments in [&["XO"][..], &["--file", file], &["--json", "--file", file]] {
        let mut command = std::process::Command::new(NOUGHTS);
        let usual = command.arg("check").args(arguments).output().unwrap();
        let output = command.stderr(writer.try_clone().unwrap()).output().unwrap();
        assert_eq!((output.status.code(), output.stdout), (Some(2), usual.stdout));
    }
}

/// What a command shows in a window of this width.
#[cfg(unix)]
fn in_a_window(width: usize, arguments: &[&str]) -> String {
    let sized = format!(r#"stty cols {width} rows 24; exec "$@""#);
    let mut command = Command::new("python3");
    command.args(["-c", "import pty, sys; pty.spawn(sys.argv[1:])", "sh", "-c", &sized, "sh"]);
    printed(command.arg(NOUGHTS).args(arguments).env("NO_COLOR", "1").env("TERM", "xterm"), 0)
}

#[test]
#[cfg(unix)]
fn text_is_wrapped_to_the_window_and_loses_no_word() {
    if crate::installed::lacks(&["python3"]) {
        return;
    }
    for arguments in ["analyze XO..X...O", "review 1593748", "check XOXOXOXOX", "verify"] {
        let shown = in_a_window(50, &arguments.split(' ').collect::<Vec<_>>());
        assert!(shown.split_whitespace().eq(output(arguments).split_whitespace()), "{shown}");
        let is_whole = |line: &str| line.chars().count() <= 50 || line.trim().starts_with("http");
        assert!(shown.lines().all(is_whole), "{shown}");
    }
}

#[test]
#[cfg(unix)]
fn the_spinner_counts_one_answer() {
    if crate::installed::lacks(&["python3"]) {
        return;
    }
    let shown = in_a_window(80, &["audit", "--", "sh", "-c", "read q; echo 5; read q; sleep 0.5"]);
    assert!(shown.contains("Auditing, 1 answer:"), "{shown}");
}
