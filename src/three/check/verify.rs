//! Holds the check against a search of every game.
//!
//! The search shares no logic with the check, nor with the rules that the check stands on: it has
//! its own grid, its own turns and its own idea of a line. That is what makes agreement evidence.

use crate::{
    common::Mark,
    three::{Board, Square},
};

type Grid = [[Option<Mark>; 3]; 3];

/// What a comparison counted, for one starter.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Comparison {
    /// The side that started every game.
    pub first: Mark,
    /// The complete games that the search played.
    pub games: u32,
    /// The boards compared.
    pub boards: u32,
    /// The boards that the search met.
    pub reached: u32,
    /// The boards that the check called reachable.
    pub accepted: u32,
    /// The boards on which the two differ.
    pub disagreements: Vec<Board>,
}

/// Compares a check, such as [`is_reachable`](super::is_reachable), with the search.
pub fn verify(first: Mark, check: impl Fn(Board, Mark) -> bool) -> Comparison {
    let mut met = vec![false; 1 << 18];
    let games = search(&mut Grid::default(), first, &mut met);
    let mut comparison =
        Comparison { first, games, boards: 0, reached: 0, accepted: 0, disagreements: Vec::new() };
    for board in Board::all() {
        let grid = [1, 2, 3].map(|row| [1, 2, 3].map(|column| board.get(Square::at(row, column)?)));
        let (reached, accepted) = (met[code(&grid)], check(board, first));
        comparison.boards += 1;
        comparison.reached += u32::from(reached);
        comparison.accepted += u32::from(accepted);
        if reached != accepted {
            comparison.disagreements.push(board);
        }
    }
    comparison
}

/// Plays every game on from here, notes each grid met, and counts the games.
fn search(grid: &mut Grid, mover: Mark, met: &mut [bool]) -> u32 {
    met[code(grid)] = true;
    if three_in_a_row(grid, !mover) {
        return 1;
    }
    let mut games = 0;
    for row in 0..3 {
        for column in 0..3 {
            if grid[row][column].is_none() {
                grid[row][column] = Some(mover);
                games += search(grid, !mover, met);
                grid[row][column] = None;
            }
        }
    }
    // A full grid is itself the end of one game.
    games.max(1)
}

fn three_in_a_row(grid: &Grid, mark: Mark) -> bool {
    let at = |row: usize, column: usize| grid[row][column] == Some(mark);
    (0..3).any(|i| at(i, 0) && at(i, 1) && at(i, 2) || at(0, i) && at(1, i) && at(2, i))
        || at(1, 1) && (at(0, 0) && at(2, 2) || at(0, 2) && at(2, 0))
}

/// Two bits for each cell.
fn code(grid: &Grid) -> usize {
    grid.as_flattened()
        .iter()
        .fold(0, |code, cell| code << 2 | cell.map_or(0, |mark| mark as usize + 1))
}
