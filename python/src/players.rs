//! The built-in players, for any game.

use noughts::{
    Rng, Square,
    bots::{self, Bot},
    four::{self, Column, Columns, solver::Solver},
    words::one_of,
};
use pyo3::prelude::*;

use crate::{
    errors::{illegal, invalid, unknown},
    game::Game,
    position::Position,
    rules::Rules,
    search,
};

/// The players of one name. There is one for the rules that it was found under.
#[derive(Clone, Copy)]
pub struct Player {
    three: Option<bots::Player>,
    four: Option<four::bots::Player>,
}

impl Player {
    pub fn named(name: &str, rules: Rules) -> PyResult<Self> {
        let (three, four) = (bots::Player::from_name(name), four::bots::Player::from_name(name));
        match rules {
            Rules::Three(rules) if three.is_some_and(|it| it.plays(rules)) => {
                Ok(Self { three, four })
            }
            Rules::Four if four.is_some() => Ok(Self { three, four }),
            _ if three.is_some() => Err(invalid(format!(
                "{name} does not play {}: use {}",
                rules.name(),
                one_of(names(rules))
            ))),
            _ => Err(unknown("player", name, names(rules))),
        }
    }

    pub fn is_random(self) -> bool {
        self.three == Some(bots::Player::Random)
    }

    /// Its move, which is `None` once the game is over, or else "not yet".
    pub fn choose(
        self,
        position: Position,
        solver: &mut Solver,
        rng: &mut Rng,
    ) -> Option<Option<u8>> {
        match position {
            Position::Three(position) => {
                Some(self.three.and_then(|mut it| it.choose(position, rng)).map(Square::number))
            }
            Position::Four(position) => {
                let Some(player) = self.four else { return Some(None) };
                let mut is_finished = true;
                let candidates = player.candidates(position, rng, || {
                    let values = search::move_values(position, solver);
                    is_finished = values.is_some();
                    values.map_or(Columns::NONE, |values| match player {
                        four::bots::Player::Perfect => values.holding(),
                        _ => values.best(),
                    })
                });
                is_finished.then(|| candidates.pick(rng).map(Column::number))
            }
        }
    }
}

fn names(rules: Rules) -> Vec<&'static str> {
    match rules {
        Rules::Three(rules) => {
            bots::Player::ALL.iter().filter(|it| it.plays(rules)).map(|it| it.name()).collect()
        }
        Rules::Four => four::bots::Player::ALL.iter().map(|it| it.name()).collect(),
    }
}

/// The name of a player of these rules, in lower case.
#[pyfunction]
pub fn player_name(name: &str, rules: &str) -> PyResult<String> {
    Player::named(name, Rules::named(rules)?).map(|_| name.to_ascii_lowercase())
}

#[pyfunction]
pub fn choose(py: Python<'_>, name: &str, game: Game, seed: u64) -> PyResult<u8> {
    let (position, mut rng) = (game.0.position(), Rng::new(seed));
    let player = Player::named(name, position.rules())?;
    let choice = search::one(py, position, |at, solver| player.choose(at, solver, &mut rng))?;
    choice.ok_or_else(|| illegal(noughts::IllegalMove::GameOver))
}
