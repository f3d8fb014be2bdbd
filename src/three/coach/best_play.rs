use crate::three::{Position, Square, solver, tactics::winning_squares};

/// Best play by both sides, to the end of the game.
pub fn best_line(mut position: Position) -> impl Iterator<Item = Square> {
    std::iter::from_fn(move || {
        let square = best_move(position)?;
        position = position.after(square);
        Some(square)
    })
}

/// Where best moves tie, a block or the centre is the one that a person expects to see.
pub(super) fn best_move(position: Position) -> Option<Square> {
    let best = solver::best_moves(position);
    let blocks = winning_squares(position, !position.turn());
    (best & blocks).or(best & Square::CENTRE).or(best).first()
}
