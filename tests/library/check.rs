//! The position check, on every board and for both starters.

use noughts::{
    Board, Game, Mark, Outcome, Rules, Square,
    app::games::Taught,
    check::{Fault, Verdict, check, faults, is_reachable, verify},
};

/// How many legal orders of moves reach each board, by playing them all.
fn histories(first: Mark) -> Vec<u32> {
    let mut counts = vec![0; Board::COUNT];
    let mut open = vec![Game::new(Rules::Classic, first).position()];
    while let Some(position) = open.pop() {
        counts[position.board().index()] += 1;
        open.extend(position.moves().into_iter().map(|square| position.play(square).unwrap()));
    }
    counts
}

fn replayed(game: &Game, first: Mark) -> Game {
    Game::replay(Rules::Classic, first, game.moves()).unwrap()
}

#[test]
fn every_verdict_agrees_with_playing_every_game() {
    for first in Mark::ALL {
        let (counts, other_counts) = (histories(first), histories(!first));
        let (mut reachable, mut games) = (0, 0);
        for board in Board::all() {
            match check(board, first) {
                Verdict::Reachable(proof) => {
                    let position = replayed(&proof.history, first).position();
                    assert_eq!((position.board(), proof.histories), (board, counts[board.index()]));
                    reachable += 1;
                    games += if position.is_over() { proof.histories } else { 0 };
                }
                Verdict::Unreachable(why) => {
                    assert_eq!(counts[board.index()], 0, "{board}");
                    assert_eq!(why.reachable_if_other_starts, other_counts[board.index()] > 0);
                    assert_eq!(why.late_move.is_some(), why.faults == [Fault::MovedAfterWin]);
                    if let Some(late) = why.late_move {
                        let end = replayed(&late.history, first).position();
                        assert_eq!(end.outcome(), Some(Outcome::Won(!end.turn())), "{board}");
                        assert_eq!(end.board().with(late.square, Some(end.turn())), board);
                    }
                }
            }
        }
        assert_eq!((reachable, games), (5_478, 255_168));
    }
}

/// The boards that differ from this one on exactly so many of these squares.
fn changed(board: Board, changes: usize, squares: &[Square], found: &mut Vec<Board>) {
    match (changes, squares) {
        (0, _) => found.push(board),
        (_, []) => {}
        (_, &[square, ref rest @ ..]) => {
            for content in [None, Some(Mark::X), Some(Mark::O)] {
                let left = changes - usize::from(content != board.get(square));
                changed(board.with(square, content), left, rest, found);
            }
        }
    }
}

#[test]
fn repairs_are_what_trying_every_change_finds() {
    for first in Mark::ALL {
        let counts = histories(first);
        for board in Board::all() {
            let Verdict::Unreachable(mut why) = check(board, first) else { continue };
            assert!(why.repairs.is_sorted_by_key(|repair| 9 - repair.empty_squares().len()));
            let nearest = (1..=9).find_map(|changes| {
                let mut found = Vec::new();
                changed(board, changes, &Square::ALL, &mut found);
                found.retain(|other| counts[other.index()] > 0);
                found.sort_by_key(|other| other.index());
                (!found.is_empty()).then_some(found)
            });
            why.repairs.sort_by_key(|repair| repair.index());
            assert_eq!(Some(why.repairs), nearest, "{board}");
        }
    }
}

#[test]
fn the_seven_examples_get_their_verdicts() {
    let said = Game::examples().into_iter().map(|(_, board)| {
        format!("{board} {:?} {}", faults(board, Mark::X), Game::finding(board, Mark::X).summary)
    });
    assert_eq!(
        said.collect::<Vec<_>>(),
        [
            "......... [] X is next.",
            "XX....... [TurnCounts] The turns do not add up.",
            "XXXOOO... [BothHaveLines] Both sides have a line.",
            "XXXOO...O [MovedAfterWin] Play went on after a win.",
            "XO..X...O [] X is next.",
            "XOXOXOXOX [] X won on the diagonal 1-5-9 and the diagonal 3-5-7, so nobody is next.",
            "XOXXOOOXX [] A draw, so nobody is next.",
        ]
    );
}

#[test]
fn every_fault_that_applies_is_reported() {
    let board = "XXXOOOXX.".parse().unwrap();
    assert_eq!(faults(board, Mark::X), [Fault::TurnCounts, Fault::BothHaveLines]);
}

#[test]
fn the_search_finds_a_check_that_is_wrong_on_one_board() {
    let slip: Board = "XOXOXOXOX".parse().unwrap();
    let comparison = verify(Mark::X, |board, first| is_reachable(board, first) && board != slip);
    assert_eq!((comparison.reached, comparison.accepted), (5_478, 5_477));
    assert_eq!(comparison.disagreements, [slip]);
}
