use noughts::{
    Game, Rules, Square, Squares, every_position,
    solver::{self, Prospect, Solution, Value},
};

use crate::{atlas::Atlas, classic, numbers, vanishing};

#[test]
fn every_value_at_every_ply_is_the_minimax_value() {
    for moment in Atlas::all().flat_map(Atlas::moments) {
        assert_eq!(solver::value(moment.position), moment.value(), "{moment:?}");
    }
}

#[test]
fn every_move_at_every_ply_is_valued_and_ranked() {
    for moment in Atlas::both().into_iter().flat_map(Atlas::moments) {
        let position = moment.position;
        let values = solver::move_values(position).map(|(square, value)| (square.number(), value));
        assert!(values.eq(moment.moves().map(|to| (to, moment.move_value(to)))), "{moment:?}");

        let numbers = |squares: Squares| squares.into_iter().map(Square::number);
        assert!(numbers(solver::best_moves(position)).eq(moment.best_moves()), "{moment:?}");
        assert!(numbers(solver::holding_moves(position)).eq(moment.holding_moves()), "{moment:?}");
    }
}

#[test]
fn won_drawn_and_lost_positions_come_to_the_known_counts() {
    let counts = |rules| {
        let positions = every_position(rules).into_iter().map(|game| game.position());
        let values: Vec<_> = positions.filter(|at| !at.is_over()).map(solver::value).collect();
        [Prospect::Win, Prospect::Draw, Prospect::Loss]
            .map(|prospect| values.iter().filter(|value| value.prospect() == prospect).count())
    };
    assert_eq!(counts(Rules::Classic), [2_836, 1_052, 632]);
    assert_eq!(counts(Rules::Vanishing), [78_613, 13_193, 24_268]);
}

#[test]
fn the_longest_forced_win_in_vanishing_is_17_plies() {
    let games = every_position(Rules::Vanishing);
    let values = games.iter().map(Game::position).map(solver::value);
    let wins = values.filter(|value| value.prospect() == Prospect::Win);
    assert_eq!(wins.min(), Some(Value::Win(17)));
    assert_eq!(solver::value(vanishing("214635")), Value::Win(17));
}

#[test]
fn classic_is_a_draw_with_few_safe_replies() {
    assert!(solver::move_values(classic("")).all(|(_, value)| value == Value::Draw));
    for corner in ["1", "3", "7", "9"] {
        assert_eq!(numbers(solver::holding_moves(classic(corner))), [5]);
    }
    assert_eq!(solver::holding_moves(classic("5")), Squares::CORNERS);
    assert_eq!(solver::holding_moves(classic("159")), Squares::EDGES);
}

#[test]
fn the_starter_wins_vanishing_from_an_edge_alone() {
    for (square, value) in solver::move_values(vanishing("")) {
        let expected = if Squares::EDGES.contains(square) { Value::Win(13) } else { Value::Draw };
        assert_eq!(value, expected, "{square}");
    }
}

#[test]
fn a_solution_answers_for_its_own_rules_alone() {
    let solution = Solution::new(Rules::Classic);
    assert_eq!(solution.value(classic("1259")), Some(Value::Win(3)));
    assert_eq!(solution.value(vanishing("1259")), None);
}

#[test]
fn values_sort_from_worst_to_best_and_print_in_the_winners_moves() {
    use Value::{Draw, Loss, Win};
    let values = [Loss(0), Loss(2), Loss(16), Draw, Win(17), Win(3), Win(1)];
    assert!(values.is_sorted_by(|worse, better| worse < better));
    assert_eq!(
        values.map(|value| value.to_string()),
        ["loss", "loss in 1", "loss in 8", "draw", "win in 9", "win in 2", "win in 1"]
    );
}
