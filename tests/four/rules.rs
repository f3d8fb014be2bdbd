//! Rules, tactics and notation.

use noughts::{
    Mark, Outcome,
    four::{
        Board, Column, IllegalMove, Position,
        notation::{read_board, read_game},
        tactics,
    },
};

use crate::{cells, children, game, games, indexes, layers, positions};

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
    let counts = layers()
        .take(10)
        .skip(6)
        .map(|layer| (layer.len(), layer.iter().filter(|position| position.is_over()).count()));
    let published = [(16_422, 0), (54_859, 728), (184_275, 1_892), (558_186, 19_412)];
    assert_eq!(counts.collect::<Vec<_>>(), published);

    fn sequences(position: Position, plies: u8) -> usize {
        match plies {
            1 => position.moves().len(),
            _ => children(position).map(|child| sequences(child, plies - 1)).sum(),
        }
    }
    let counts = [6, 7, 8, 9].map(|plies| sequences(Position::new(Mark::X), plies));
    assert_eq!(counts, [117_649, 823_536, 5_673_234, 39_394_572]);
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
