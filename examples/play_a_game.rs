//! Plays Vanishing a move at a time, with Rook as X and Queen as O, and then reviews the game.

use std::error::Error;

use noughts::{
    Game, Mark, Outcome, Rng, Rules,
    bots::{Bot, Player},
    coach,
};

fn main() -> Result<(), Box<dyn Error>> {
    let mut rng = Rng::new(7);
    let mut game = Game::new(Rules::Vanishing, Mark::X);

    while let Some(mark) = game.position().next() {
        let mut player = if mark == Mark::X { Player::Rook } else { Player::Queen };
        let square = player.choose(game.position(), &mut rng).ok_or("the bot had no move")?;
        game.play(square)?;
        println!("{player} plays {square}: {}", game.position().board());
    }
    assert_eq!(game.position().outcome(), Some(Outcome::Won(Mark::O)));

    for grade in coach::review(&game).iter().filter(|grade| grade.is_mistake()) {
        println!("Move {} was a mistake. {}", grade.ply, grade.why);
    }
    Ok(())
}
