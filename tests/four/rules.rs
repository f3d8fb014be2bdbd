//! Rules, tactics and notation.

use std::collections::HashMap;

use noughts::{
    Mark, Outcome,
    four::{
        Board, Column, IllegalMove, Position,
        notation::{read_board, read_game},
        tactics,
    },
};

use crate::{cells, children, game, games, indexes, positions};

#[test]
fn rules_and_tactics_agree_with_the_model() {
    let mut draws = 0;
    for (position, model) in positions(1, 1000) {
        assert_eq!(position.board().to_string(), model.text());
        assert_eq!((position.turn(), indexes(position.moves())), (model.turn, model.moves()));
        let outcome = model.winner.map_or(Outcome::Draw, Outcome::Won);
        assert_eq!(position.outcome(), model.moves().is_empty().then_some(outcome));
        assert_eq!(position.board().lines().next().is_some(), model.winner.is_some());
        draws += usize::from(position.outcome() == Some(Outcome::Draw));
        for column in Column::ALL {
            let cause =
                if position.is_over() { IllegalMove::GameOver } else { IllegalMove::Full(column) };
            let is_legal = model.moves().contains(&column.index());
            assert_eq!(position.play(column).err(), (!is_legal).then_some(cause));
        }
        for mark in Mark::ALL {
            assert_eq!(cells(tactics::winning_places(position, mark)), model.winning_places(mark));
            assert_eq!(cells(tactics::threats(position, mark)), model.threats(mark));
            assert_eq!(cells(tactics::stacks(position, mark)), model.stacks(mark));
        }
        assert_eq!(indexes(tactics::safe_moves(position)), model.safe_moves());
    }
    assert!(draws > 0);
}

#[test]
fn the_published_counts_hold() {
    // Each position of a ply, with the number of sequences of moves that reach it.
    let mut layer = HashMap::from([(Position::new(Mark::X), 1)]);
    let mut counts = Vec::new();
    for _ in 1..=10 {
        for (position, sequences) in std::mem::take(&mut layer) {
            children(position).for_each(|child| *layer.entry(child).or_default() += sequences);
        }
        let unfinished = || layer.keys().filter(|position| !position.is_over());
        let (open, symmetric) =
            (unfinished().count(), unfinished().filter(|&&at| at == at.mirrored()).count());
        counts.push([
            layer.values().sum(),
            layer.len(),
            layer.len() - open,
            (open + symmetric) / 2,
        ]);
    }
    // Sequences, positions, the finished among them, and the unfinished up to mirroring.
    let from_ply_6 = [
        [117_649, 16_422, 0, 8_231],
        [823_536, 54_859, 728, 27_109],
        [5_673_234, 184_275, 1_892, 91_295],
        [39_394_572, 558_186, 19_412, 269_531],
        [268_031_646, 1_662_623, 44_225, 809_464],
    ];
    assert_eq!(counts[5..], from_ply_6);
}

#[test]
fn games_and_boards_read_back_as_they_print() {
    for played in games(2, 100) {
        assert_eq!(read_game(&played.to_string(), played.first()).as_ref(), Ok(&played));
        let board = played.position().board();
        let rows = format!("{board:#}").replace('/', "\r\n").to_lowercase();
        assert_eq!((board.to_string().parse(), read_board(&rows)), (Ok(board), Ok(board)));
    }
    assert_eq!(game("[4, 4; 5 3]"), game("4453"));
    for text in [".".repeat(41), ".".repeat(43), "é".repeat(21), format!("./{}", ".".repeat(41))] {
        assert!(text.parse::<Board>().is_err(), "{text}");
    }
}

#[test]
fn a_bad_move_is_named_with_its_number_and_cause() {
    for (moves, error) in [
        ("4444444", "move 7 (X in column 4) is illegal: column 4 is full"),
        ("12121213", "move 8 (O in column 3) is illegal: the game is over"),
        ("44805", "move 3 (\"8\") is not a column: use 1 to 7"),
        ("4 é5 3", "move 2 (\"é5\") is not a column: use 1 to 7"),
    ] {
        assert_eq!(read_game(moves, Mark::X).unwrap_err().to_string(), error);
    }
}
