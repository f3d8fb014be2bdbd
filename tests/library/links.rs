use noughts::{Board, Mark, Rules, app::link::Link, every_position};

use crate::game;

#[test]
fn every_board_and_game_survives_its_link() {
    let boards = Board::all()
        .flat_map(|board| Mark::ALL.map(|first| Link::Check { board: Some(board), first }));
    let games = Rules::ALL.iter().flat_map(|&rules| every_position(rules)).map(Link::Analyze);
    for link in boards.chain(games) {
        assert_eq!(Link::parse(&link.to_string()), Ok(link));
    }
}

#[test]
fn links_read_as_people_and_messaging_apps_write_them() {
    let wanted = Ok(Link::Analyze(game(Rules::Vanishing, "2758")));
    for link in [
        "#/analyze?rules=vanishing&first=X&moves=2758",
        "#/Analyse/?MOVES=2%2C7%2C5%2C8&Rules=Vanishing&first=x",
        "#analyze?rules=vanishing&moves=R1C2+r3c1%205+8&utm_source=mail",
    ] {
        assert_eq!(Link::parse(link), wanted);
    }
    for (link, meaning) in [
        ("", "#/play"),
        ("#/analyze?board=XO..X...O", "#/analyze?rules=classic&first=X&moves=1259"),
        ("#/analyze?board=XX.......", "#/check?board=XX.......&first=X"),
        ("#/practice?theme=Daily", "#/practice?theme=daily"),
        ("#/practice?theme=make-fork", "#/practice?theme=make-fork"),
    ] {
        assert_eq!(Link::parse(link).unwrap().to_string(), meaning);
    }
}

#[test]
fn a_bad_link_names_what_is_wrong() {
    for (link, cause) in [
        ("#/analyze?moves=1251", "move 4 (O on 1) is illegal: square 1 is taken"),
        ("#/review?moves=142536", "move 6 (O on 6) is illegal: the game is over"),
        ("#/analyze?moves=12x", "move 3 (\"x\") is not a square"),
        ("#/analyze?rules=gomoku", "\"gomoku\""),
        ("#/check?board=XO", "\"XO\" is not a board"),
        ("#/check?first=Z", "\"Z\" cannot start"),
        ("#/learn?lesson=%26", "no lesson called \"&\""),
        ("#/analyze?rules=vanishing&board=XO.......", "which mark goes next"),
        ("#/nowhere", "\"nowhere\""),
    ] {
        let message = Link::parse(link).unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
}
