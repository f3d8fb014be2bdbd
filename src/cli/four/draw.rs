//! Four in a Row for people.

use crate::{
    cli::draw::{BOLD, DIM, WARNING, mark},
    common::words::in_order,
    four::{
        Board, Column, Game, Line, Place, Places,
        coach::{Grade, Reason},
        solver::Solver,
    },
};

/// A board over the numbers of its columns, with any line in square brackets.
pub fn board(board: Board) -> String {
    with_last(board, None)
}

/// As [`board`], with the last disc in round brackets.
pub fn game(game: &Game) -> String {
    let last = game.turns().last().and_then(|turn| turn.before.landing(turn.column));
    with_last(game.position().board(), last)
}

fn with_last(board: Board, last: Option<Place>) -> String {
    let on_a_line: Places = board.lines().flat_map(Line::places).collect();
    let cell = |place| match board.get(place).map(mark) {
        None => format!(" {DIM}.{DIM:#} "),
        Some(mark) if on_a_line.contains(place) => format!("[{mark}]"),
        Some(mark) if last == Some(place) => format!("({mark})"),
        Some(mark) => format!(" {mark} "),
    };
    let cells: Vec<String> = Place::all().map(cell).collect();
    let rows = cells.chunks(Column::ALL.len()).map(|row| format!("|{}|", row.concat()));
    let floor = format!("+{}+", "---".repeat(Column::ALL.len()));
    let numbers = format!("{BOLD}{}{BOLD:#}", Column::ALL.map(|it| format!("{it:>3}")).concat());
    rows.chain([floor, numbers]).collect::<Vec<_>>().join("\n")
}

/// What a mistake cost, why, and what would have held. With no short reason, the line to watch.
pub fn mistake(grade: &Grade, solver: &mut Solver) -> String {
    let cost = format!("{WARNING}Move {}. {}{WARNING:#}", grade.ply, grade.cost());
    let mut lines = vec![cost, grade.why.to_string()];
    lines.extend(grade.remedy());
    if matches!(grade.why.reason, Reason::DeepMistake) {
        lines.push(format!("Best play goes on {}.", in_order(grade.why.continuation(solver))));
    }
    lines.join("\n  ")
}
