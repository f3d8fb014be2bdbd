//! The search takes on trust what following up promises, so that must never be too much.

use std::collections::{BTreeSet, HashMap};

use noughts::four::{
    Column, Position,
    solver::{Solver, Value, score, score_by_following_up},
};

use crate::{game, model::earlier, positions};

/// Each move that is promised a score, with that score.
fn promises(position: Position) -> Vec<(Column, i32)> {
    let promise = |column| Some((column, score_by_following_up(position, column)?));
    position.moves().into_iter().filter_map(promise).collect()
}

#[test]
fn the_diagram_is_a_win() {
    let (position, column) = (game("34443454664").position(), Column::new(2).unwrap());
    assert_eq!(score_by_following_up(position, column), Some(1));
    assert!(matches!(Solver::new().move_values(position).get(column), Some(Value::Win(_))));
}

#[test]
fn late_promises_hold_against_every_defence_in_the_model() {
    let (mut known, mut kinds) = (HashMap::new(), BTreeSet::new());
    for (position, model) in positions(11, 1500).into_iter().filter(|pair| pair.0.ply() >= 28) {
        for (column, promised) in promises(position) {
            let real = score(position, earlier(model.play(column.index()).value(&mut known)));
            assert!((0..=real).contains(&promised), "{promised} for {column} in {position:?}");
            kinds.insert((position.ply() % 2 == 0, promised.min(2)));
        }
    }
    // The starter follows up only with a winning place, so it is seldom left with a draw.
    let expected = [(false, 0), (false, 1), (false, 2), (true, 1), (true, 2)];
    assert!(kinds.is_superset(&expected.into()), "{kinds:?}");
}

/// The search of the position after the move does not use this promise, only later ones.
#[test]
fn middle_promises_hold_against_the_search() {
    let (mut solver, mut checked) = (Solver::new(), 0);
    for (position, _) in positions(12, 400).into_iter().filter(|it| (16..28).contains(&it.0.ply()))
    {
        for (column, promised) in promises(position) {
            let after = position.play(column).unwrap();
            assert!(promised <= -score(after, solver.value(after)), "{column} in {position:?}");
            checked += 1;
        }
    }
    assert!(checked > 100, "{checked}");
}
