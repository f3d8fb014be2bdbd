//! The standards of Four in a Row.

use noughts::{
    Mark,
    four::{FourInARow, Game},
    reading::{Options, Subject, Wanted, read_all},
};

use crate::assert_all;

/// The board after 4453.
const BOARD: &str = "......./......./......./......./...O.../..OXX..";

/// Each game, after `O` if O started, `B` for that board, and `!` for each error.
fn read(wanted: Wanted, text: &str) -> String {
    let all = read_all::<Game>(text, FourInARow, Options::new(wanted, Mark::X)).0;
    let each = all.into_iter().map(|read| match read.map(|it| (it.subject, it.first)) {
        Ok((Subject::Game(game), Mark::X)) => game.to_string(),
        Ok((Subject::Game(game), Mark::O)) => format!("O{game}"),
        Ok((Subject::Board(board), _)) => format!("{board:#}").replace(BOARD, "B"),
        Err(_) => "!".into(),
    });
    each.collect::<Vec<_>>().join(" ")
}

fn assert_games(cases: &[(&str, &str)]) {
    assert_all(|text| read(Wanted::Games, text), cases);
}

/// The board with these three for X, O and an empty place, a row to a line.
fn drawn(symbols: [&str; 3], gap: &str) -> String {
    let symbol = |c| symbols["XO.".find(c).unwrap()];
    BOARD
        .split('/')
        .map(|row| row.chars().map(symbol).collect::<Vec<_>>().join(gap) + "\n")
        .collect()
}

fn around(before: &str, rows: &str, after: &str) -> String {
    rows.lines().map(|row| format!("{before}{row}{after}\n")).collect()
}

#[test]
fn one_game_in_each_notation() {
    let texts = [
        "4453",
        "4453 -2",
        "4453\t3",
        "4453 win",
        "4,4,5,3",
        "[4, 4, 5, 3, -1, -1]",
        "ddec",
        "Game 1: D D E C",
        "d1 d2 e1 c1",
        "1. d1 d2 2. e1 c1",
        "1. 4 4 2. 5 3",
        "1. d d\n2. e c",
        "R4 Y4 R5 Y3",
        "R4 B4 R5 B3",
        "x4 o4 x5 o3",
        "ann,4453",
        "4453 -4 -2 1 0 -1000 2 2",
        "4\n4\n5\n3",
        "d\nd\ne\nc",
        "Red 4\nBlack 4\nRed 5\nBlack 3",
        "Red plays column 4\nYellow plays column 4\nRed plays column 5\nYellow plays column 3",
        "🔴 plays d\n🟡 plays d\n🔴 plays e\n🟡 plays c",
        "[Player 0] [col 4]\n[Player 1] [col 4]\n[Player 0] [col 5]\n[Player 1] [col 3]",
        "@a1b dropped a disc in column 4\n@lu22 dropped a disc in column 4\n@a1b dropped a disc in column 5\n@lu22 dropped a disc in column 3",
        "id,moves,winner\na,ddec,none",
        "position,score\n4453,-2",
        "game,ply,player,row,column\n1,1,R,1,4\n1,2,Y,2,4\n1,3,R,1,5\n1,4,Y,1,3",
        "GameId,MoveNumber,MoveRow,MoveCol\n1,1,6,4\n1,2,5,4\n1,3,6,5\n1,4,6,3",
        r#"{"moves":["d","d","e","c"]}"#,
        r#"{"moves":[{"ply":1,"column":4},{"ply":2,"column":4},{"ply":3,"column":5},{"ply":4,"column":3}]}"#,
        "https://connect4.gamesolver.org/?pos=4453",
        "See [this](https://connect4.gamesolver.org/en/?pos=4453&x=2).",
        "id,url\n7,connect4.gamesolver.org/?pos=4453",
        "http://127.0.0.1:7373/#/review?rules=four&first=X&moves=4453",
    ];
    assert_games(&texts.map(|text| (text, "4453")));
    assert_games(&[
        ("https://connect4.gamesolver.org/?pos=3", "3"),
        ("3,3,4,2,0\n3,3,4,2", "44531 4453"),
        ("Y4 R4", "O44"),
    ]);
}

#[test]
fn one_board_in_each_notation() {
    let upwards = |column: usize| BOARD.rsplit('/').map(move |row| &row[column..=column]);
    let uci =
        (0..7).flat_map(upwards).collect::<Vec<_>>().join(",").replace('.', "b").to_lowercase();
    let names: String =
        ('a'..='g').flat_map(|column| (1..=6).map(move |row| format!("{column}{row},"))).collect();
    let numbered: String = (1..=42).map(|number| format!("pos_{number:02},")).collect();
    let (codes, barred) =
        (drawn(["1", "-1", "0"], ","), around("|", &drawn(["X", "O", " "], "|"), "|"));
    let (spaced, hyphens) = (drawn(["X", "O", "."], " "), drawn(["X", "O", "-"], ""));
    let counted = |order: [u8; 6]| {
        order.iter().zip(spaced.lines()).map(|(n, row)| format!("{n} {row}\n")).collect::<String>()
    };
    let flat = drawn(["1", "2", "0"], ", ").trim().replace('\n', ", ");
    let planes = format!(
        "[[{}]]",
        drawn(["[1, 0]", "[0, 1]", "[0, 0]"], ", ").trim().replace('\n', "],\n [")
    );
    let texts = [
        BOARD.replace('/', ""),
        format!("Is {BOARD} possible?"),
        drawn(["x", "o", "."], ""),
        drawn(["X", "O", ""], "\t"),
        drawn(["R", "Y", "-"], " "),
        drawn(["R", "B", "."], " "),
        drawn(["red", "black", "empty"], ","),
        drawn(["🔴", "🟡", "⚪"], ""),
        drawn(["🔴", "🟡", "⚫"], "") + "1️⃣2️⃣3️⃣4️⃣5️⃣6️⃣7️⃣",
        drawn(["🔴", "⚫", "⚪"], " "),
        format!("Q1.\n1 2 3 4 5 6 7\n{}", drawn(["1", "2", "0"], " ")),
        format!("0 1 2 3 4 5 6\n-------------\n{spaced}"),
        format!("{hyphens}-------\n1234567"),
        format!("{hyphens}======="),
        format!("{}  a b c d e f g", counted([6, 5, 4, 3, 2, 1])),
        counted([0, 1, 2, 3, 4, 5]),
        around("> ", &spaced, ""),
        around("| ", &spaced, " |") + "+---------------+",
        around(
            "",
            &around("| ", &drawn(["X", "O", " "], " | "), " |"),
            "\n+---+---+---+---+---+---+---+",
        ),
        format!("{barred}‾‾‾‾‾‾‾‾‾‾‾‾‾‾‾\n 1 2 3 4 5 6 7"),
        format!("{barred} - - - - - - -"),
        format!("{barred}|_|_|_|_|_|_|_|"),
        format!("|1|2|3|4|5|6|7|\n|-|-|-|-|-|-|-|\n{barred}"),
        barred,
        around("[", &drawn(["X", "O", " "], "]["), "]"),
        around("[", &drawn(["'X'", "'O'", "' '"], ", "), "]"),
        format!("{{\"board\":[[{}]]}}", codes.trim().replace('\n', "],[")),
        format!("{{\"remainingOverageTime\": 60, \"step\": 4, \"board\": [{flat}], \"mark\": 1}}"),
        format!(
            "{{\"board\": [{flat}], \"score\": -2, \"move score\": [-3, -3, -2, -99, -3, -3, -3]}}"
        ),
        format!("{{\"observation\": {{\"board\": [{flat}], \"mark\": 1}}, \"reward\": 0}}"),
        format!("{{\"state\": {:?}}}", drawn(["x", "o", "."], "")),
        format!("array({planes}, dtype=int8)"),
        planes.replace(',', ""),
        format!("{numbered}winner\n{}1", codes.replace('\n', ",")),
        format!("{uci},win"),
        format!("{names}class\n{uci},win"),
        format!("id,board\n7,{BOARD}"),
    ];
    let cases: Vec<_> = texts.iter().map(|text| (&**text, "B")).collect();
    for wanted in [Wanted::Boards, Wanted::Positions, Wanted::Games] {
        assert_all(|text| read(wanted, text), &cases);
    }
    let unclear = [
        uci.replace(',', ""),
        format!("{numbered}class\n{uci},win"),
        drawn(["A", "C", "."], ""),
        drawn([":red_circle:", ":blue_circle:", ":black_circle:"], ""),
        uci.replace(',', "") + "win",
        drawn(["🟢", "🟣", "🟤"], ""),
        around("INFO ", &spaced, ""),
    ];
    for text in unclear {
        let read = read(Wanted::Boards, &format!("{BOARD}\n\n{text}"));
        assert!(read.starts_with("B !") && !read[1..].contains(['B', '.']), "{text}: {read}");
    }
}

#[test]
fn words_are_not_games() {
    assert_games(&[
        ("id,moves\n1,4455\n2,#DIV/0!\n3,4453\n", "4455 ! 4453"),
        ("ann,4453\ned,4455\nada: 4 4 5\n", "4453 4455 445"),
        ("Ada\n4455\n\nDeb\n4453\n", "4455 4453"),
        ("id,moves\n1,a draw\n2,Ada\n3,a bad loss\n4,DDEC\n", "! ! ! 4453"),
        ("4453\nddhc\n44x5\n4 4 x 5\nd1 d3 e1\n4483\n4455", "4453 ! ! ! ! ! 4455"),
        ("<C1>, <C2>", "!"),
    ]);
}

#[test]
fn a_score_is_not_a_move() {
    assert_games(&[
        ("4455 3\n44 1", "4455 44"),
        ("4 -1\n3 0\n2 1\n", "4 3 2"),
        ("1 2\n2 1\n3 0\n4 -1\n", "1 2 3 4"),
        (" 1\n4 -1", " 4"),
        ("2 1", "21"),
        ("4 4 5 3 2 -1 -1 -1", "44532"),
        ("4\n44\n445", "4 44 445"),
        ("1,4455", "!"),
        ("4455,18", "!"),
        ("4453 -2 11 5", "!"),
    ]);
}

#[test]
fn rows_are_games_or_a_board_and_never_lost() {
    let six = "1122112\n1212121\n1122112\n1212121\n2121212\n2211221\n";
    let five = "0,0,0,0,0,0,0\n".repeat(3) + "0,0,0,2,0,0,0\n0,0,0,1,0,0,0\n";
    let drawn = drawn(["X", "O", "."], " ");
    assert_games(&[
        (six, &six.trim().replace('\n', " ")),
        ("1234567", "1234567"),
        (&five, "!"),
        (&format!("4453\n{drawn}"), "4453"),
        (&format!("{drawn}4453"), "B 4453"),
        (&format!("X 3\nO 3\nX 4\nO 2\n{drawn}"), "4453"),
        (&format!("X 4\nO 4\nX 5\nO 6\n{drawn}"), "!"),
    ]);
    assert_eq!(read(Wanted::Boards, six).len(), BOARD.len());
}

#[test]
fn a_name_is_never_a_row_of_discs() {
    for name in ["Bob", "rob", "BOB", "Roy", "Robby", "Bobby", "Bo"] {
        for line in ["@: #", "@ #", "@,#", "@ - #"] {
            let game = [(name, "1"), ("Ann", "2"), (name, "4")]
                .map(|(name, at)| line.replace('#', at).replace('@', name));
            assert_games(&[(&game.join("\n"), "124")]);
        }
    }
    assert_games(&[("Bob: 4\nRob: 4\nBob: 5", "445"), ("Bob: 4453\nRob: 445", "4453 445")]);
}

#[test]
fn lines_of_a_turn_and_its_move_are_no_games() {
    assert_games(&[("1 4\n2 4\n3 5", "! ! !"), ("1,4\n2,4\n3,5", "!")]);
}
