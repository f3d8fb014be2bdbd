//! A deeper search must get a better score.

use std::convert::Infallible;

use noughts::{
    app::games::{Playable, Solved},
    four::{Column, FourInARow, Game, Position},
    judging::{self, Referee, ScorePlan},
};

const WON: i32 = 1_000_000;

/// The usual student's measure: twos and threes with room to become four, and the centre column.
fn promise(position: Position) -> i32 {
    let mut cells = [0; 42];
    for (mark, cell) in [(position.turn(), 1), (!position.turn(), 8)] {
        FourInARow::places(position.board(), mark).for_each(|place| cells[place] = cell);
    }
    let worth = |sum| match sum {
        2 => 2,
        3 => 5,
        16 => -2,
        24 => -5,
        _ => 0,
    };
    let mut total = (0..6).map(|row| [0, 3, 0, 0, 0, 0, 0, 0, -3][cells[7 * row + 3]]).sum();
    for (rows, columns, step) in [(6, 0..4, 1), (3, 0..7, 7), (3, 0..4, 8), (3, 3..7, 6)] {
        for start in (0..rows).flat_map(|row| columns.clone().map(move |it| 7 * row + it)) {
            total += worth((0..4).map(|at| cells[start + at * step]).sum::<usize>());
        }
    }
    total
}

fn search(position: Position, depth: i32, mut alpha: i32, beta: i32) -> (i32, Option<Column>) {
    match position.outcome() {
        Some(outcome) => return (outcome.winner().map_or(0, |_| -WON - depth), None),
        None if depth == 0 => return (promise(position), None),
        None => {}
    }
    let mut best = None;
    for column in [3, 2, 4, 1, 5, 0, 6].map(|index| Column::ALL[index]) {
        let Ok(after) = position.play(column) else { continue };
        let value = -search(after, depth - 1, -beta, -alpha).0;
        if value > alpha {
            (alpha, best) = (value, Some(column));
        }
        if alpha >= beta {
            break;
        }
    }
    (alpha, best)
}

/// The share of sound moves and its margin, for random moves and for depths 1, 2, 4 and 8.
fn scores(sample: usize) -> Vec<(f64, f64)> {
    let mut referee = Referee::new(FourInARow, FourInARow::solver(1));
    let plan = ScorePlan { sample, ..ScorePlan::default() };
    let questions: Vec<Game> = plan.questions(&mut referee);
    let scores = [1, 2, 4, 8].map(|depth| {
        let Ok(score) = judging::score(&mut referee, &questions, |game: &Game| {
            Ok::<_, Infallible>(Ok(search(game.position(), depth, -2 * WON, 2 * WON).1.unwrap()))
        });
        assert!(score.wins.missed == 0 && (score.blocks.missed == 0) == (depth > 1), "{depth}");
        score
    });
    let shares = scores.iter().map(|score| (score.all.share(), score.margin.unwrap()));
    [(scores[0].random_share(), 0.0)].into_iter().chain(shares).collect()
}

#[test]
fn depths_come_out_in_order() {
    let scores = scores(100);
    assert!(scores.is_sorted_by(|lower, higher| lower.0 < higher.0), "{scores:?}");
}

#[test]
#[ignore = "it takes 40 seconds, and prints the figures of docs/grading.md"]
fn in_a_whole_sample_they_are_clear_of_each_others_margins() {
    let scores = scores(1000);
    println!("{scores:.3?}");
    assert!(scores.is_sorted_by(|lower, higher| lower.0 + lower.1 < higher.0 - higher.1));
}
