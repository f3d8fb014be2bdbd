//! Values the opposite-corner trap, and every reply to it.

use std::error::Error;

use noughts::{
    Mark, Rules, Squares, coach,
    notation::read_game,
    solver::{self, Value},
};

fn main() -> Result<(), Box<dyn Error>> {
    let position = read_game("159", Rules::Classic, Mark::X)?.position();
    println!("{}, {} to move: {}", position.board(), position.turn(), solver::value(position));

    for why in coach::explain_all(position) {
        println!("{}  {:9}  {why}", why.square, why.value);
    }
    assert_eq!(solver::value(position), Value::Draw);
    assert_eq!(solver::best_moves(position), Squares::EDGES);
    Ok(())
}
