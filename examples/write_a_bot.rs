//! A bot that wins, blocks or forks when it can, in a thousand games against Rook.

use std::error::Error;

use noughts::{
    Mark, Position, Rng, Rules, Square,
    bots::{Bot, Player, duel},
    tactics::{forking_squares, winning_squares},
};

struct Forker;

impl Bot for Forker {
    fn choose(&mut self, position: Position, rng: &mut Rng) -> Option<Square> {
        let me = position.turn();
        let wishes = [
            winning_squares(position, me),
            winning_squares(position, !me),
            forking_squares(position, me),
            position.moves() & Square::CENTRE,
            position.moves(),
        ];
        wishes.into_iter().find_map(|squares| rng.pick(squares))
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut rng = Rng::new(1);
    let (mut wins, mut losses, mut draws) = (0, 0, 0);
    for first in Mark::ALL.into_iter().cycle().take(1000) {
        let game = duel(&mut Forker, &mut Player::Rook, Rules::Classic, first, &mut rng)?;
        match game.position().outcome().and_then(|outcome| outcome.winner()) {
            Some(Mark::X) => wins += 1,
            Some(Mark::O) => losses += 1,
            None => draws += 1,
        }
    }
    println!("Against Rook: {wins} wins, {losses} losses and {draws} draws");
    assert!(wins > 0 && losses > 0, "neither bot always sees a fork coming");
    Ok(())
}
