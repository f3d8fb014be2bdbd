use std::collections::HashMap;

use noughts::four::{
    Position,
    solver::{Solver, Value},
};

use crate::{game, model::earlier, positions};

fn middle_games(seed: u64, count: usize, ply: u8) -> Vec<Position> {
    positions(seed, count).into_iter().map(|pair| pair.0).filter(|at| at.ply() == ply).collect()
}

#[test]
fn late_values_agree_with_the_model() {
    let (mut solver, mut known, mut checked) = (Solver::new(), HashMap::new(), 0);
    for (position, model) in positions(3, 800).into_iter().filter(|pair| pair.0.ply() >= 31) {
        let (value, values) = (model.value(&mut known), solver.move_values(position));
        assert_eq!((solver.value(position), values.value()), (value, value), "{position:?}");
        assert_eq!(solver.prospect(position), value.prospect());
        assert_eq!(solver.best_moves(position), values.best());
        for (column, value) in values.iter() {
            assert_eq!(value, earlier(model.play(column.index()).value(&mut known)));
        }
        checked += 1;
    }
    assert!(checked > 1000, "{checked}");
}

/// A wrong shortcut would show as a position that differs from its best move or its mirror image.
#[test]
fn middle_values_follow_from_the_moves() {
    for position in middle_games(4, 300, 17).into_iter().chain(middle_games(5, 600, 22)) {
        let value = Solver::new().value(position.mirrored());
        assert_eq!(Solver::new().move_values(position).value(), value, "{position:?}");
    }
}

#[test]
fn threads_and_memory_never_change_a_value() {
    let positions = middle_games(6, 40, 12);
    let values = |mut solver: Solver| -> Vec<Value> {
        positions.iter().map(|&position| solver.value(position)).collect()
    };
    let expected = values(Solver::new());
    assert_eq!(values(Solver::new().with_threads(3)), expected);
    assert_eq!(values(Solver::new().with_memory(0)), expected);
    assert_eq!(values(Solver::new().with_memory(usize::MAX)), expected);
    assert_eq!(Solver::new().with_memory(7).with_threads(2).values(&positions), expected);
}

#[test]
fn a_search_cut_off_by_nodes_goes_on_where_it_stopped() {
    let (position, mut solver) = (game("4444452323").position(), Solver::new());
    let (value, nodes) = (solver.value(position), solver.nodes());
    solver.clear();
    assert_eq!(solver.value_within(position, nodes / 10), None);
    assert!(solver.nodes() < nodes / 2);
    assert_eq!((0..20).find_map(|_| solver.value_within(position, nodes / 10)), Some(value));

    solver.clear();
    assert_eq!((solver.value(position), solver.nodes()), (value, nodes));
}
