use std::collections::HashMap;

use noughts::{
    Mark, Outcome,
    app::games::Taught,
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
        sentences.push(Game::finding(board(rows), Mark::X).sentences.join(" "));
    }
    insta::assert_snapshot!(sentences.join("\n"));
}

/// By taking off a top disc of the last mover's, in every way.
fn count_orders(board: Board, last: Mark, known: &mut HashMap<Board, u128>) -> u128 {
    if let Some(&orders) = known.get(&board) {
        return orders;
    }
    let top = |column| board.occupied().iter().filter(|disc| disc.column() == column).last();
    let tops = Column::ALL.into_iter().filter_map(top).filter(|&it| board.get(it) == Some(last));
    let earlier = tops.map(|disc| board.with(disc, None)).filter(|it| it.lines().next().is_none());
    let orders = earlier.map(|board| count_orders(board, !last, known)).sum();
    known.insert(board, orders);
    orders
}

#[test]
fn it_counts_the_orders_of_long_games_as_plain_recursion_does() {
    for game in games(18, 12) {
        let (board, last) = (game.position().board(), !game.position().turn());
        let Verdict::Reachable(proof) = check(board, game.first()) else { panic!("{game}") };
        let orders = count_orders(board, last, &mut HashMap::from([(Board::EMPTY, 1)]));
        assert_eq!(proof.histories, orders, "{game}");
    }
}

#[test]
fn every_example_is_what_its_name_says() {
    assert_eq!(Game::examples().len(), Game::EXAMPLES.len());
    for (name, board) in Game::examples() {
        let (outcome, orders) = match check(board, Mark::X) {
            Verdict::Reachable(proof) => (proof.history.position().outcome(), proof.histories),
            Verdict::Unreachable(_) => (None, 0),
        };
        let only = |fault| faults(board, Mark::X) == [fault];
        let is_true = match name {
            "Just two orders" => orders == 2,
            "A win for X" => outcome == Some(Outcome::Won(Mark::X)),
            "A draw" => outcome == Some(Outcome::Draw),
            "A floating disc" => only(Fault::Floating),
            "Too many X" => {
                only(Fault::TurnCounts) && board.places(Mark::X).len() > board.places(Mark::O).len()
            }
            "Two winners" => only(Fault::BothHaveLines),
            "Play after a win" => only(Fault::MovedAfterWin),
            "No order of moves" => only(Fault::NoOrder),
            _ => false,
        };
        assert!(is_true, "{name}");
    }
}

/// The smallest boards left by taking discs off in turn, where no board has a line.
fn dead_ends(board: Board, due: Mark) -> Vec<Board> {
    let ends = tops(board).filter(|&top| board.get(top) == Some(due));
    let ends: Vec<_> = ends.flat_map(|top| dead_ends(board.with(top, None), !due)).collect();
    let fewest = ends.iter().map(|end| end.occupied().len()).min();
    let ends = ends.into_iter().filter(|end| Some(end.occupied().len()) == fewest);
    if fewest.is_some() { ends.collect() } else { vec![board] }
}

fn tops(board: Board) -> impl Iterator<Item = Place> {
    Column::ALL
        .into_iter()
        .filter_map(move |it| board.occupied().iter().filter(|place| place.column() == it).last())
}

#[test]
fn a_board_with_no_order_marks_the_discs_that_cannot_come_off() {
    let (mut boards, mut buried) = (Vec::new(), 0);
    piles(Board::EMPTY, &Column::ALL, 1, 6, &mut boards);
    boards.retain(|&board| faults(board, Mark::X) == [Fault::NoOrder]);
    for board in boards.into_iter().step_by(5) {
        let Verdict::Unreachable(why) = check(board, Mark::X) else { panic!("{board:?}") };
        let (marked, _) = why.culprits().unwrap();
        let ends = dead_ends(board, Mark::ALL[(board.occupied().len() + 1) % 2]);
        assert!(ends.iter().any(|&end| tops(end).eq(marked.iter())), "{board:?} {marked:?}");
        buried += usize::from(!tops(board).eq(marked.iter()));
    }
    assert!(buried > 100);
}
