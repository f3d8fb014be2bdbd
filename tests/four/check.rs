use std::collections::HashMap;

use noughts::{
    Mark,
    four::{
        Board, Column, Game, Place,
        check::{Fault, Verdict, check, faults, is_reachable},
    },
};

use crate::{games, model::Model};

/// Every way to pile up to so many discs in these columns.
fn piles(board: Board, columns: &[Column], row: u8, discs: u8, all: &mut Vec<Board>) {
    let [column, rest @ ..] = columns else { return all.push(board) };
    piles(board, rest, 1, discs, all);
    if let Some(place) = Place::at(*column, row).filter(|_| discs > 0) {
        for mark in Mark::ALL {
            piles(board.with(place, Some(mark)), columns, row + 1, discs - 1, all);
        }
    }
}

fn count_games(model: Model, plies: u8, orders: &mut HashMap<String, u128>) {
    *orders.entry(model.text()).or_default() += 1;
    for column in model.moves().into_iter().filter(|_| plies > 0) {
        count_games(model.play(column), plies - 1, orders);
    }
}

#[test]
fn it_agrees_with_plain_enumeration_up_to_seven_discs() {
    let (mut orders, mut boards) = (HashMap::new(), Vec::new());
    count_games(Model::of(&Game::new(Mark::X)), 7, &mut orders);
    piles(Board::EMPTY, &Column::ALL, 1, 7, &mut boards);
    let mut reached = 0;
    for board in boards {
        let Some(&orders) = orders.get(&board.to_string()) else {
            assert!(!is_reachable(board, Mark::X), "{board:?}");
            continue;
        };
        let Verdict::Reachable(proof) = check(board, Mark::X) else { panic!("{board:?}") };
        assert_eq!((proof.history.position().board(), proof.histories), (board, orders));
        reached += 1;
    }
    assert_eq!(reached, orders.len());
}

#[test]
fn the_end_of_every_game_is_reachable_and_one_change_can_be_repaired() {
    for game in games(17, 40) {
        let (board, first) = (game.position().board(), game.first());
        let Verdict::Reachable(proof) = check(board, first) else { panic!("{game}") };
        assert_eq!(proof.history.position(), game.position());

        let lowest = board.occupied().iter().next().unwrap();
        let spoilt = board.with(lowest, board.get(lowest).map(|mark| !mark));
        let Verdict::Unreachable(why) = check(spoilt, first) else { panic!("{game}") };
        assert!(why.repairs.contains(&board));
    }
}

#[test]
fn known_boards_get_their_verdicts() {
    use Fault::*;
    let board = |rows: &str| format!("{:.>42}", rows.replace('/', "")).parse::<Board>().unwrap();
    let mut sentences = Vec::new();
    for (rows, orders, expected) in [
        ("XOXOXOX", 144, &[][..]),
        ("....O../..X.X../..OXO..", 2, &[]),
        ("...O.../...X.O./..OOXXO/..OXOXX/O.XOXXX/O.XXOOX", 157_403_904, &[]),
        ("...X.../...O...", 0, &[NoOrder]),
        ("..X..../..O..../X.O....", 0, &[NoOrder]),
        ("O....../X....../X....../XO...../XOO...X", 0, &[NoOrder]),
        ("X....../.X.....", 0, &[Floating, TurnCounts]),
        ("OOOO.../XXXX...", 0, &[BothHaveLines]),
        ("OOO..../XXXX..O", 0, &[MovedAfterWin]),
    ] {
        let verdict = check(board(rows), Mark::X);
        let found = if let Verdict::Reachable(proof) = &verdict { proof.histories } else { 0 };
        assert_eq!((found, &faults(board(rows), Mark::X)[..]), (orders, expected), "{rows}");
        sentences.push(verdict.sentences().join(" "));
    }
    insta::assert_snapshot!(sentences.join("\n"));
}
