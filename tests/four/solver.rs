use std::{
    collections::{HashMap, HashSet},
    convert::Infallible,
};

use noughts::{
    app::games::Solved,
    crew::{Worker, share_out},
    four::{
        Column, FourInARow, Position, coach,
        solver::{Solver, Value},
    },
};

use crate::{game, games, model::earlier, positions, solver};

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

/// Each number of plies is another deadline, and the last plies before one have a search of their own.
#[test]
fn a_win_is_in_sight_from_its_distance_on() {
    let (mut solver, mut known, mut distances) =
        (FourInARow::solver(1), HashMap::new(), HashSet::new());
    for (position, model) in positions(14, 800).into_iter().filter(|pair| pair.0.ply() >= 29) {
        let value = model.value(&mut known);
        for plies in (0..=14).chain([u8::MAX]) {
            let expected = matches!(value, Value::Win(needed) if needed <= plies);
            let found = FourInARow::wins_within(position, plies, &mut solver);
            assert_eq!(found, expected, "{plies} plies from {position:?}");
        }
        distances.insert(value);
    }
    assert!([1, 3, 5, 7, 9].iter().all(|&plies| distances.contains(&Value::Win(plies))));
}

/// Late positions share an entry of the table if they have the same lines left to make. They are
/// likeliest to meet there if they come from one game, so this goes through every way to end some.
#[test]
fn every_ending_of_a_game_agrees_with_the_model() {
    let starts = positions(13, 60).into_iter().filter(|pair| pair.0.ply() == 29).take(12);
    let (mut solver, mut known, mut seen) = (Solver::new(), HashMap::new(), HashSet::new());
    let mut waiting: Vec<_> = starts.collect();
    while let Some((position, model)) = waiting.pop() {
        if seen.insert(position) {
            assert_eq!(solver.value(position), model.value(&mut known), "{position:?}");
            let after = |it: Column| (position.play(it).unwrap(), model.play(it.index()));
            waiting.extend(position.moves().into_iter().map(after));
        }
    }
    assert!(seen.len() > 10_000, "{}", seen.len());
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

    let (mut solver, mut shared) = (Solver::new().with_memory(7), Vec::new());
    let solve = |&position: &Position, solver: &mut Solver| solver.value_within(position, 5_000);
    let Ok(()) = share_out(&mut solver, 3, &positions, solve, |ready| {
        shared.extend(ready);
        Ok::<_, Infallible>(())
    });
    assert_eq!(shared, expected);
    assert_eq!(values(solver), expected);
}

#[test]
fn a_colleague_shares_what_is_found_even_when_the_other_forgets() {
    let (position, mut solver) = (game("27772261717").position(), Solver::new().with_memory(4));
    let mut colleague = solver.colleague(1);
    let value = solver.value(position);
    assert!(solver.nodes() > 1_000);
    assert_eq!((colleague.value(position), colleague.nodes()), (value, 0));
    solver.clear();
    assert_eq!(colleague.value(position), value);
    assert_eq!((solver.value(position), solver.nodes()), (value, 0));
}

#[test]
fn a_review_finds_what_the_values_of_all_moves_show() {
    for game in games(8, 12) {
        let mut whole = solver();
        for grade in coach::review(&game, &mut solver()) {
            let values = whole.move_values(grade.why.position);
            assert_eq!((grade.best, grade.holding), (values.best(), values.holding()), "{game}");
            assert_eq!(Ok(grade.why), coach::explain(&values, grade.column), "{game}");
        }
    }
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
